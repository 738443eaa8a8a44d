//! Commissions: treasure maps, bounties and errands.

mod board;
mod progress;
#[cfg(test)]
mod tests;
mod wording;

use brinebound_tables::bestiary::{Bestiary, TypeId};
use heapless::Vec;

pub(crate) use self::board::{Refusal, SHOWN};
use super::archipelago::{IsleId, MAX_ISLES};
use super::voyage::Voyage;
use crate::rules::gold::Gold;
use crate::rules::ship::Goods;

pub(crate) const MAX_IN_HAND: usize = 4;
/// How many crates a town wants.
pub(crate) const CRATES: u8 = 5;
/// A map costs this part of what it leads to.
const MAP_SHARE: u16 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Letter,
    /// The pirate haunts the route between the town and the island.
    Ship(Hunt),
    /// The town wants one, and the island is where they live.
    Creature(TypeId),
    Treasure,
    /// The island's expert.
    Tamer,
    Cargo(Goods),
    Guardian,
}

/// How the search for a pirate stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hunt {
    Seeking,
    Engaged,
    /// There is one meeting to a passage.
    Missed,
    Won,
}

impl Task {
    const KINDS: u8 = 7;

    /// Its place in the lists of words and pictures.
    pub(crate) const fn kind(self) -> usize {
        match self {
            Self::Letter => 0,
            Self::Ship(_) => 1,
            Self::Creature(_) => 2,
            Self::Treasure => 3,
            Self::Tamer => 4,
            Self::Cargo(_) => 5,
            Self::Guardian => 6,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quest {
    pub(crate) task: Task,
    /// Where it was posted.
    pub(crate) town: IsleId,
    pub(crate) isle: IsleId,
    pub(crate) pay: u16,
}

impl Quest {
    /// Whether it is done at one spot of its island.
    pub(crate) const fn has_spot(self) -> bool {
        !matches!(self.task, Task::Ship(_) | Task::Creature(_))
    }

    /// What it costs to take on. Only a map costs anything.
    pub(crate) fn price(self) -> Gold {
        Gold::new(u32::from(self.pay / MAP_SHARE) * u32::from(self.task == Task::Treasure))
    }
}

/// A town posts each kind of task once in a voyage, so none can be done over and over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quests {
    pub(crate) in_hand: Vec<Quest, MAX_IN_HAND, u8>,
    /// For each island, a bit for each kind that has been taken from its board.
    pub(crate) taken: [u8; MAX_ISLES],
    /// The place in hand of the one that the chart points to. `None` for the campaign.
    pub(crate) followed: Option<u8>,
    pub(crate) finished: u8,
}

impl Quests {
    pub(crate) const NONE: Self = Self {
        in_hand: Vec::new(),
        taken: [0; MAX_ISLES],
        followed: None,
        finished: 0,
    };

    /// How many crates of a cargo the commissions in hand ask for.
    pub(crate) fn crates_promised(&self, goods: Goods) -> u8 {
        let asking = self
            .in_hand
            .iter()
            .filter(|quest| quest.task == Task::Cargo(goods));
        CRATES * asking.count() as u8
    }

    /// Strikes one out, for good.
    pub(crate) fn abandon(&mut self, place: usize) -> Quest {
        self.followed = (self.followed)
            .filter(|&followed| usize::from(followed) != place)
            .map(|followed| followed - u8::from(usize::from(followed) > place));
        self.in_hand.remove(place)
    }
}

impl Voyage {
    /// The island that the chart points to.
    pub(crate) fn destination(&self, bestiary: &Bestiary) -> Option<IsleId> {
        match self.quests.followed {
            Some(place) => Some(self.next_stop(bestiary, self.quests.in_hand[usize::from(place)])),
            None => self.objective().isle,
        }
    }

    /// Where a commission takes the captain from here.
    pub(crate) fn next_stop(&self, bestiary: &Bestiary, quest: Quest) -> IsleId {
        let is_homeward = match quest.task {
            Task::Ship(_) => self.isle_id() != quest.town,
            Task::Creature(wanted) => self.spare(bestiary, wanted).is_some(),
            _ => false,
        };
        if is_homeward { quest.town } else { quest.isle }
    }
}
