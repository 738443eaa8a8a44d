//! The list of what a choice or a battle changed.

use brinebound_tables::item::ItemId;
use heapless::Vec;

use super::{Faction, Goods, Name, Stowage};
use crate::rules::gold::Gold;
use crate::rules::party::Slot;

/// The most lines in a list. The event compiler keeps a choice within it, and a prize fills it.
pub(crate) const MAX_CHANGES: usize = 7;

pub(crate) type Changes = Vec<Change, MAX_CHANGES, u8>;

/// Something that really changed, by as much as it really did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Gold(i32),
    Goods(Goods, i16),
    Cargo(i16),
    Item(ItemId),
    Hull(i8),
    Morale(i8),
    Boredom(i8),
    Standing(Faction, i8),
    Hours(i8),
    Joined(Name),
    Injured(Name),
    Left(Name),
    Deserted(u8),
    Healed,
    Tired(Slot),
    /// A find that there was no room for.
    NoRoom,
}

impl Change {
    /// Leaves out what came to nothing, and adds up gold or morale that changed twice.
    pub(super) fn note_in(self, changes: &mut Changes) {
        use Change::{Boredom, Cargo, Gold, Goods, Hull, Morale, NoRoom, Standing};
        if matches!(
            self,
            Gold(0) | Goods(_, 0) | Cargo(0) | Hull(0) | Morale(0) | Boredom(0) | Standing(_, 0)
        ) {
            return;
        }
        for known in changes.iter_mut() {
            match (known, self) {
                (Gold(sum), Gold(more)) => return *sum += more,
                (Morale(sum), Morale(more)) => return *sum += more,
                (NoRoom, NoRoom) => return,
                _ => {}
            }
        }
        let noted = changes.push(self);
        debug_assert!(noted.is_ok(), "too many things changed at once");
    }
}

/// Stows as much of a find as fits.
pub(super) fn stow(stowage: &mut Stowage, goods: Goods, count: u8) -> Change {
    match stowage.add(goods, count) {
        0 => Change::NoRoom,
        added => Change::Goods(goods, added.into()),
    }
}

/// Adds a sum, or as much as the purse holds.
pub(super) fn earn(purse: &mut Gold, sum: Gold) -> Change {
    let before = core::mem::replace(purse, purse.saturating_add(sum));
    Change::Gold((purse.get() - before.get()) as i32)
}

/// Takes a sum, or all that there is.
pub(super) fn spend(purse: &mut Gold, sum: Gold) -> Change {
    let paid = sum.min(*purse);
    *purse = purse.saturating_sub(paid);
    Change::Gold(-(paid.get() as i32))
}
