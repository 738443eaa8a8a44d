//! The attacks that a creature can choose from.
//!
//! They are asked for on every turn and seldom change, so a battle keeps them listed.

use brinebound_tables::bestiary::Bestiary;

use super::combatant::Stance;
use super::strike::{Matchup, Strike};
use super::{Action, Battle, Side};
use crate::rules::RuleSet;
use crate::rules::dice::Dice;
use crate::rules::moves::{MAX_MOVES, MoveSlot};

/// Some attacks: a bit for each move slot, then one for the fallback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attacks(u8);

/// For each value of [`Attacks`], how many bits are set, and the place of each.
static PLACES: [(u8, [u8; MAX_MOVES + 1]); 2 << MAX_MOVES] = {
    let (mut table, mut bits) = ([(0u8, [0; MAX_MOVES + 1]); 2 << MAX_MOVES], 0usize);
    while bits < 2 << MAX_MOVES {
        let ((count, places), mut rest) = (&mut table[bits], bits);
        while rest != 0 {
            places[*count as usize] = rest.trailing_zeros() as u8;
            *count += 1;
            rest &= rest - 1;
        }
        bits += 1;
    }
    table
};

impl Attacks {
    pub(super) const FALLBACK: Self = Self(1 << MAX_MOVES);

    #[inline(always)]
    pub(super) fn list(bestiary: &Bestiary, rules: RuleSet, user: Stance, target: Stance) -> Self {
        let moves = &user.fighter.condition.moves;
        let usable = match rules {
            RuleSet::Standard => moves.ready_bits(),
            RuleSet::Classic => moves.known_bits(),
        };
        for (slot, known) in moves.iter() {
            let strike = &Strike::new(bestiary, rules, known.id);
            if usable >> slot.0 & 1 != 0
                && strike.does_damage()
                && (Matchup {
                    user,
                    target,
                    strike,
                })
                .gets_through()
            {
                return Self(usable);
            }
        }
        Self(usable | Self::FALLBACK.0)
    }

    #[inline]
    pub(super) fn has_fallback(self) -> bool {
        self.0 & Self::FALLBACK.0 != 0
    }

    /// Any one of them.
    #[inline]
    pub(crate) fn pick(self, dice: &mut impl Dice) -> Action {
        let (count, places) = &PLACES[usize::from(self.0)];
        Self::at(places[dice.below((*count).into()) as usize])
    }

    #[inline]
    fn at(place: u8) -> Action {
        if usize::from(place) < MAX_MOVES {
            Action::Move(MoveSlot(place))
        } else {
            Action::Fallback
        }
    }
}

impl Iterator for Attacks {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        let first = Self::at(self.0.trailing_zeros() as u8);
        self.0 &= self.0.checked_sub(1)?;
        Some(first)
    }
}

impl Battle {
    /// The usable moves, then the fallback if it is on offer. There is always at least one.
    #[inline]
    pub(crate) fn attacks(&self, side: Side) -> Attacks {
        debug_assert_eq!(self[side].active.attacks, self.list_attacks(side));
        self[side].active.attacks
    }

    /// Call it after a change of creature or of moves, and when a move runs out of PP or regains it.
    pub(super) fn relist_attacks(&mut self) {
        self.teams[0].active.attacks = self.list_attacks(Side::Player);
        self.teams[1].active.attacks = self.list_attacks(Side::Foe);
    }

    #[inline(always)]
    fn list_attacks(&self, side: Side) -> Attacks {
        Attacks::list(
            self.bestiary,
            self.rules,
            self.stance(side),
            self.stance(side.other()),
        )
    }
}
