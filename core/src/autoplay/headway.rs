//! Noticing that a battle is getting nowhere.

use std::vec::Vec;

use brinebound_tables::bestiary::SpeciesId;

use super::seat::Foe;

/// The turns that a creature is given to bring a foe's bar lower than it has yet.
const FRUITLESS_TURNS: u16 = 8;

#[derive(Default)]
pub(super) struct Headway {
    /// The foe's species and level.
    foe: Option<(SpeciesId, u8)>,
    member: usize,
    /// The lowest that this member has brought the bar, and in which turn.
    lowest: u32,
    turn: u16,
    /// The members who got nowhere, as they do against one that heals faster than they harm it.
    baffled: Vec<usize>,
}

impl Headway {
    pub(super) fn note(&mut self, turn: u16, member: usize, foe: &Foe) {
        let who = Some((foe.id, foe.level));
        let is_new_foe = core::mem::replace(&mut self.foe, who) != who || turn == 0;
        if is_new_foe {
            self.baffled.clear();
        }
        if is_new_foe || member != self.member || foe.percent < self.lowest {
            (self.member, self.lowest, self.turn) = (member, foe.percent, turn);
        } else if turn >= self.turn + FRUITLESS_TURNS && !self.has_baffled(member) {
            self.baffled.push(member);
        }
    }

    pub(super) fn has_baffled(&self, member: usize) -> bool {
        self.baffled.contains(&member)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_member_is_baffled_by_a_bar_that_gets_no_lower_until_another_foe_comes() {
        let foe = |species, percent| Foe {
            id: SpeciesId(species),
            level: 9,
            percent,
            is_wild: false,
        };
        let mut headway = Headway::default();
        for turn in 0..=20 {
            headway.note(turn, 2, &foe(0, 100 - u32::from(turn)));
        }
        for turn in 21..=20 + FRUITLESS_TURNS {
            assert!(!headway.has_baffled(2));
            headway.note(turn, 2, &foe(0, 80 + u32::from(turn % 2)));
        }
        headway.note(29, 3, &foe(0, 90));
        assert!(headway.has_baffled(2) && !headway.has_baffled(3));
        headway.note(30, 3, &foe(1, 100));
        assert!(!headway.has_baffled(2));
    }
}
