//! The creatures that travel with a tamer.

use core::ops::{Deref, Index, IndexMut};

use brinebound_tables::bestiary::Bestiary;
use heapless::Vec;

use super::creature::Creature;

/// The most creatures in a party.
pub(crate) const PARTY_SIZE: usize = 6;

/// A place in a party.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slot(pub(crate) u8);

impl Slot {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// Why creatures stayed where they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BerthError {
    NoSuchCreature,
    /// The party would have none left that can fight.
    LastFighter,
    PartyFull,
    HoldFull,
}

/// From one to six creatures. It reads as a slice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Party {
    members: Vec<Creature, PARTY_SIZE>,
    /// Always a member.
    companion: Slot,
}

impl Party {
    pub(crate) fn new(first: Creature) -> Self {
        Self {
            members: Vec::from_array([first]),
            companion: Slot(0),
        }
    }

    /// `None` unless there are from one to six.
    pub(crate) fn from_members(members: &[Creature]) -> Option<Self> {
        Vec::from_slice(members)
            .ok()
            .filter(|members| !members.is_empty())
            .map(|members| Self {
                members,
                companion: Slot(0),
            })
    }

    pub(crate) fn is_full(&self) -> bool {
        self.members.is_full()
    }

    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        (0..self.members.len() as u8).map(Slot)
    }

    pub(crate) fn member_mut(&mut self, slot: Slot) -> Option<&mut Creature> {
        self.members.get_mut(slot.index())
    }

    pub(crate) fn members_mut(&mut self) -> &mut [Creature] {
        &mut self.members
    }

    /// The first that can fight, which starts a battle.
    pub(crate) fn leader(&self) -> Option<Slot> {
        self.slots().find(|&slot| self[slot].can_fight())
    }

    /// The one that walks with the captain. If it leaves, the first takes over.
    pub(crate) fn companion(&self) -> Slot {
        self.companion
    }

    /// Makes a member the companion. Returns whether there is such a member.
    pub(crate) fn befriend(&mut self, slot: Slot) -> bool {
        let exists = slot.index() < self.members.len();
        if exists {
            self.companion = slot;
        }
        exists
    }

    pub(crate) fn add(&mut self, creature: Creature) -> Result<Slot, BerthError> {
        self.members
            .push(creature)
            .map_err(|_| BerthError::PartyFull)?;
        Ok(Slot(self.members.len() as u8 - 1))
    }

    /// Makes two members trade places.
    pub(crate) fn swap(&mut self, one: Slot, other: Slot) -> Result<(), BerthError> {
        self.members
            .get(one.index().max(other.index()))
            .ok_or(BerthError::NoSuchCreature)?;
        self.members.swap(one.index(), other.index());
        if self.companion == one {
            self.companion = other;
        } else if self.companion == other {
            self.companion = one;
        }
        Ok(())
    }

    /// A member may leave if another can fight.
    pub(crate) fn check_release(&self, leaver: Slot) -> Result<(), BerthError> {
        self.members
            .get(leaver.index())
            .ok_or(BerthError::NoSuchCreature)?;
        let covered = self
            .slots()
            .any(|slot| slot != leaver && self[slot].can_fight());
        if covered {
            Ok(())
        } else {
            Err(BerthError::LastFighter)
        }
    }

    pub(crate) fn release(&mut self, slot: Slot) -> Result<Creature, BerthError> {
        self.check_release(slot)?;
        if self.companion == slot {
            self.companion = Slot(0);
        } else if self.companion.0 > slot.0 {
            self.companion.0 -= 1;
        }
        Ok(self.members.remove(slot.index()))
    }

    /// If all are down, the first comes round with 1 HP.
    pub(crate) fn rouse(&mut self) {
        if self.leader().is_none() {
            self.members[0].0.condition.hp = 1;
        }
    }

    /// What a haven does: revives and fully heals every member.
    pub(crate) fn rest(&mut self, bestiary: &Bestiary) {
        self.members
            .iter_mut()
            .for_each(|member| member.rest(bestiary));
    }
}

impl Deref for Party {
    type Target = [Creature];

    fn deref(&self) -> &[Creature] {
        &self.members
    }
}

impl Index<Slot> for Party {
    type Output = Creature;

    fn index(&self, slot: Slot) -> &Creature {
        &self.members[slot.index()]
    }
}

impl IndexMut<Slot> for Party {
    fn index_mut(&mut self, slot: Slot) -> &mut Creature {
        &mut self.members[slot.index()]
    }
}
