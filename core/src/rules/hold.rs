//! The ship's hold, where the creatures outside the party are kept.

use core::mem;
use core::ops::Deref;

use heapless::Vec;

use super::creature::Creature;
use super::party::{BerthError, Party, Slot};

/// The most creatures in the hold.
pub(crate) const HOLD_SIZE: usize = 120;

/// A place in the hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place(pub(crate) u8);

/// Where a new creature went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Berth {
    Party(Slot),
    Hold(Place),
}

/// Creatures in the order that they came. It reads as a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hold(Vec<Creature, HOLD_SIZE>);

impl Hold {
    pub(crate) const fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.is_full()
    }

    pub(crate) fn creature_mut(&mut self, place: Place) -> Option<&mut Creature> {
        self.0.get_mut(usize::from(place.0))
    }

    pub(crate) fn add(&mut self, creature: Creature) -> Result<Place, BerthError> {
        self.0.push(creature).map_err(|_| BerthError::HoldFull)?;
        Ok(Place(self.0.len() as u8 - 1))
    }

    /// Puts a catch in the party, or here if the party is full.
    pub(crate) fn take_aboard(
        &mut self,
        party: &mut Party,
        catch: Creature,
    ) -> Result<Berth, BerthError> {
        party
            .add(catch)
            .map(Berth::Party)
            .or_else(|_| self.add(catch).map(Berth::Hold))
    }

    pub(crate) fn deposit(&mut self, party: &mut Party, slot: Slot) -> Result<Place, BerthError> {
        if self.is_full() {
            return Err(BerthError::HoldFull);
        }
        self.add(party.release(slot)?)
    }

    pub(crate) fn withdraw(&mut self, party: &mut Party, place: Place) -> Result<Slot, BerthError> {
        if party.is_full() {
            return Err(BerthError::PartyFull);
        }
        party.add(self.release(place)?)
    }

    /// Trades a member of the party for a creature here, which works when both are full.
    pub(crate) fn swap(
        &mut self,
        party: &mut Party,
        slot: Slot,
        place: Place,
    ) -> Result<(), BerthError> {
        let stowed = self.creature_mut(place).ok_or(BerthError::NoSuchCreature)?;
        if !stowed.can_fight() {
            party.check_release(slot)?;
        }
        mem::swap(
            party.member_mut(slot).ok_or(BerthError::NoSuchCreature)?,
            stowed,
        );
        Ok(())
    }

    pub(crate) fn release(&mut self, place: Place) -> Result<Creature, BerthError> {
        self.creature_mut(place).ok_or(BerthError::NoSuchCreature)?;
        Ok(self.0.remove(place.0.into()))
    }
}

impl Deref for Hold {
    type Target = [Creature];

    fn deref(&self) -> &[Creature] {
        &self.0
    }
}
