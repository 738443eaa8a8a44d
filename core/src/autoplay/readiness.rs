//! Whether the party, the ship and the captain are up to what lies ahead.

use super::judgement::{party_fitness, party_level};
use super::notes::Opponent;
use super::{Bot, System};
use crate::rules::naval::Class;
use crate::rules::ship::{Goods, Ship};
use crate::world::campaign::{CHAPTERS, Stage};

/// The ship and the hands that the bot would like for each chapter.
const FLEET: [(Class, usize); CHAPTERS as usize] = [
    (Class::Sloop, 6),
    (Class::Brig, 9),
    (Class::Frigate, 12),
    (Class::Frigate, 12),
    (Class::Galleon, 12),
];

/// Whether there is enough for a battle, in the magazine or in crates.
pub(super) fn has_powder(ship: &Ship) -> bool {
    ship.fabric.powder >= 60 || ship.stowage.count(Goods::Powder) >= 3
}

impl Bot<'_> {
    pub(super) fn wanted_fleet(&self) -> (Class, usize) {
        FLEET[usize::from(self.seat.senses().progress().0).min(FLEET.len() - 1)]
    }

    fn wanted_level(&self) -> u8 {
        let level = self.seat.senses().adversary().map_or(0, |(_, level)| level);
        level + self.notes.respect
    }

    pub(super) fn is_party_ready(&self) -> bool {
        party_level(self.seat.senses()) + 2 >= self.wanted_level()
    }

    /// With levels and gold to spare there is no call to stop for tamers, chests or dungeons.
    pub(super) fn is_in_a_hurry(&self) -> bool {
        let (senses, wanted) = (self.seat.senses(), self.wanted_level());
        party_level(senses) > wanted && senses.gold() >= 100 * u32::from(wanted)
    }

    pub(super) fn is_short_handed(&self) -> bool {
        let senses = self.seat.senses();
        let wanted = match senses.progress().1 {
            Stage::Flagship if self.is_party_ready() => self.wanted_fleet().1 * 3 / 4,
            Stage::Lair => 5,
            _ => 3,
        };
        senses.ship().crew.len() < wanted && self.plays(System::Tavern)
    }

    pub(super) fn is_seaworthy(&self) -> bool {
        let ship = self.seat.senses().ship();
        ship.hull.get() >= 65 && has_powder(ship)
    }

    /// The answer to an adversary's hail or challenge.
    pub(super) fn dares_adversary(&mut self) -> bool {
        let senses = self.seat.senses();
        if senses.progress().1 != Stage::Duel {
            let has_refitted = self.notes.refits > 0 && !self.notes.is_refitting;
            let is_sought =
                self.is_party_ready() && has_refitted || senses.progress().0 == CHAPTERS - 1;
            return is_sought || self.is_seaworthy() && !self.is_short_handed();
        }
        self.notes.opponent = Some(Opponent::Adversary);
        party_fitness(senses) >= 95 || core::mem::replace(&mut self.visit.has_put_off_duel, true)
    }

    /// The level of dungeon that the captain and the companion should be able to take.
    pub(super) fn strength(&self) -> u8 {
        let senses = self.seat.senses();
        (party_level(senses) + 5 * senses.ship().captain.rank()) / 2 + 8
    }
}
