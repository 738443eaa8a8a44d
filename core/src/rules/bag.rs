//! What a tamer carries.

use brinebound_tables::bestiary::Bestiary;
use brinebound_tables::item::{Item, ItemId};

use super::condition::ItemRefusal;
use super::creature::Creature;
use crate::assets::items::{BOTTLE, ITEMS, POTION, REVIVE};

/// The most of one item that a bag holds.
pub(crate) const MAX_STACK: u8 = 99;

/// What a new player has, and what a chandlery tops up for free.
pub(crate) const KIT: [(ItemId, u8); 3] = [(POTION, 5), (REVIVE, 2), (BOTTLE, 5)];

const KINDS: usize = ITEMS.len();

/// The row of the item table.
pub(crate) fn item(id: ItemId) -> &'static Item {
    &ITEMS[usize::from(id.0)]
}

/// Every kind of item, in the table's order.
pub(crate) fn all_items() -> impl Iterator<Item = ItemId> {
    (0..KINDS as u8).map(ItemId)
}

/// A count of each kind of item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bag([u8; KINDS]);

impl Bag {
    pub(crate) const EMPTY: Self = Self([0; KINDS]);

    pub(crate) fn starting_kit() -> Self {
        let mut bag = Self::EMPTY;
        bag.top_up();
        bag
    }

    pub(crate) fn count(&self, id: ItemId) -> u8 {
        self.0.get(usize::from(id.0)).copied().unwrap_or(0)
    }

    /// How many more of an item would fit.
    pub(crate) fn room_for(&self, id: ItemId) -> u8 {
        MAX_STACK - self.count(id)
    }

    /// Each kind that it holds, with the count.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (ItemId, u8)> {
        all_items()
            .map(|id| (id, self.count(id)))
            .filter(|&(_, count)| count > 0)
    }

    /// Adds as many as fit, and returns that number.
    pub(crate) fn add(&mut self, id: ItemId, count: u8) -> u8 {
        let added = count.min(self.room_for(id));
        self.0[usize::from(id.0)] += added;
        added
    }

    /// Takes that many, or none.
    pub(crate) fn take(&mut self, id: ItemId, count: u8) -> Result<(), ItemRefusal> {
        let held = self
            .0
            .get_mut(usize::from(id.0))
            .ok_or(ItemRefusal::NotInBag)?;
        *held = held.checked_sub(count).ok_or(ItemRefusal::NotInBag)?;
        Ok(())
    }

    /// Brings the [`KIT`] up to its numbers, and returns how many of each that took.
    pub(crate) fn top_up(&mut self) -> [(ItemId, u8); KIT.len()] {
        KIT.map(|(id, due)| (id, self.add(id, due.saturating_sub(self.count(id)))))
    }

    /// Uses an item outside battle.
    pub(crate) fn use_on(
        &mut self,
        bestiary: &Bestiary,
        id: ItemId,
        patient: &mut Creature,
    ) -> Result<(), ItemRefusal> {
        if self.count(id) == 0 {
            return Err(ItemRefusal::NotInBag);
        }
        let max_hp = patient.stats(bestiary).hp;
        patient.0.condition = patient
            .condition
            .treated(bestiary, item(id).effect, max_hp)?;
        self.take(id, 1)
    }
}
