//! A tavern's pit: what is on the bill, who fights, and what comes of it.

mod bout;
mod settlement;
#[cfg(test)]
mod tests;

pub(crate) use self::bout::{Bout, Corner, Entrant, Entrants, MAX_ENTRANTS};
pub(crate) use self::settlement::{Settlement, Wager};
use super::island::plan::TownSize;
use super::voyage::Voyage;
use crate::rules::Level;
use crate::rules::gold::Gold;
use crate::rules::pit::MAX_FIGHTERS;

/// The bouts that the captain's own may fight between two days at sea. Havens heal for nothing, so
/// with no limit a purse would be free gold.
pub(crate) const ENTRIES_IN_DAY: u8 = 3;

/// The three bouts that every pit offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Billing {
    Scrap,
    Brawl,
    /// The town's champion is in it.
    Title,
}

impl Billing {
    pub(crate) const ALL: [Self; 3] = [Self::Scrap, Self::Brawl, Self::Title];
}

/// What a town makes of a billing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) fighters: u8,
    /// Of the house's own fighters, more or less.
    pub(crate) level: Level,
    pub(crate) purse: Gold,
    pub(crate) top_stake: Gold,
}

/// What the pits remember of the captain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PitRecord {
    /// Each bout that is fought brings new rosters.
    pub(crate) bouts: u16,
    /// The last day on which the captain's own fought, and in how many bouts.
    pub(crate) day: u16,
    pub(crate) entries: u8,
    pub(crate) purses: u16,
    /// Each that is hired brings a new champion.
    pub(crate) champions: u8,
}

impl Voyage {
    pub(crate) fn pit_terms(&self, billing: Billing) -> Terms {
        let (sizes, top_stake) = match self.isle().town {
            Some(TownSize::City) => ([9, 20, MAX_FIGHTERS as u8], 1000),
            _ => ([5, 9, 16], 200),
        };
        let fighters = sizes[billing as usize];
        let level = (i32::from(self.isle().level.get()) + 3) * [8, 10, 12][billing as usize] / 10;
        Terms {
            fighters,
            level: Level::clamped(level),
            purse: Gold::new(u32::from(fighters) * (level.unsigned_abs() + 10) / 10 * 10),
            top_stake: Gold::new(top_stake),
        }
    }

    pub(crate) fn pit_entries_left(&self) -> u8 {
        ENTRIES_IN_DAY
            - if self.pit.day == self.day {
                self.pit.entries
            } else {
                0
            }
    }
}
