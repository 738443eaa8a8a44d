//! The captain's creatures, and how new ones come aboard.

use brinebound_tables::bestiary::{Bestiary, SpeciesId};

use super::Voyage;
use crate::rules::creature::Creature;
use crate::rules::{Level, RuleSet};

impl Voyage {
    /// The Classic rules have no hold.
    pub(crate) fn has_hold(&self) -> bool {
        self.rules() == RuleSet::Standard
    }

    pub(crate) fn has_berth(&self) -> bool {
        !self.party.is_full() || self.has_hold() && !self.hold.is_full()
    }

    /// Takes in a creature that comes of its own accord, if there is a berth. Its cards are kept
    /// in any case.
    pub(in crate::world) fn welcome(&mut self, creature: Creature) -> bool {
        self.cards.collection.catch(creature.species);
        let is_aboard =
            self.has_berth() && self.hold.take_aboard(&mut self.party, creature).is_ok();
        if is_aboard {
            self.logbook.catch(creature.species);
        }
        is_aboard
    }

    /// A new creature, from the dice of play.
    pub(in crate::world) fn hatch(
        &mut self,
        bestiary: &Bestiary,
        species: SpeciesId,
        level: i32,
    ) -> Creature {
        let level = Level::clamped(level);
        Creature::new(bestiary, self.rules(), species, level, &mut self.dice)
    }

    /// The highest level in the party.
    pub(in crate::world) fn best_level(&self) -> u8 {
        let levels = self.party.iter().map(|member| member.level.get());
        levels.fold(0, u8::max)
    }
}
