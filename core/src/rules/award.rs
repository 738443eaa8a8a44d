//! Experience for a party.

use super::Level;
use super::party::Slot;

/// What a party has earned. Those that did not fight for it get half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Award {
    /// For each that fought.
    pub(crate) points: u32,
    /// A bit for each slot.
    pub(super) fighters: u8,
}

impl Award {
    pub(crate) fn new(points: u32, fighters: impl IntoIterator<Item = Slot>) -> Self {
        let fighters = fighters
            .into_iter()
            .fold(0, |bits, slot| bits | 1 << slot.0);
        Self { points, fighters }
    }

    /// The points for a great deed among creatures of a level. They are about one level's worth.
    pub(crate) fn for_exploit(level: Level) -> u32 {
        let level = u32::from(level.get());
        level * (30 + 2 * level)
    }

    pub(crate) fn fought(self, slot: Slot) -> bool {
        self.fighters & (1 << slot.0) != 0
    }

    pub(crate) fn share(self, slot: Slot) -> u32 {
        if self.fought(slot) {
            self.points
        } else {
            self.points / 2
        }
    }
}
