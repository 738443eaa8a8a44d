//! How far the captain has got in a dungeon. A save holds this, and the floors are made again.

use super::floor::{MAX_BAND, MAX_BANDS, MAX_CHESTS, MAX_FIXTURES};
use crate::rules::grid::{CellSet, Direction};
use crate::rules::movement::Spot;
use crate::world::archipelago::Dungeon;
use crate::world::campaign::Chapter;
use crate::world::squad::Squad;
use crate::world::voyage::{Deeds, Voyage};

pub(crate) const MAX_FLOORS: usize = 5;

const _: () = assert!(MAX_FIXTURES <= 32 && MAX_BANDS * MAX_BAND <= 32 && MAX_BANDS <= 8);

/// What has been done on one floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The fingerprint of the floor that the rest is true of.
    pub(crate) layout: u32,
    /// A bit for each fixture.
    pub(crate) used: u32,
    /// [`MAX_BAND`] bits for each band: those of it who have fallen or fled.
    pub(crate) beaten: u32,
    /// A bit for each band that has lost interest, until the party next comes down to the floor.
    pub(crate) bored: u8,
    pub(crate) seen: CellSet,
}

impl Progress {
    pub(crate) const NONE: Self = Self {
        layout: 0,
        used: 0,
        beaten: 0,
        bored: 0,
        seen: CellSet::EMPTY,
    };
}

/// Where the captain is on a floor, which may not have been made yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    StairsUp,
    StairsDown,
    At(Spot, Direction),
}

/// A visit to the dungeon of the island that the captain is on. Leaving lets it fill up again,
/// but what was taken stays taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Delve {
    pub(crate) squad: Squad,
    /// Whether it is an adversary's lair, rather than the island's own dungeon.
    pub(crate) is_lair: bool,
    /// Whether the player chooses the crew's verbs too.
    pub(crate) commands_crew: bool,
    /// From 0.
    pub(crate) depth: u8,
    pub(crate) whereabouts: Whereabouts,
    pub(crate) floors: [Progress; MAX_FLOORS],
}

impl Delve {
    pub(crate) fn new(squad: Squad) -> Self {
        Self {
            squad,
            is_lair: false,
            commands_crew: false,
            depth: 0,
            whereabouts: Whereabouts::StairsUp,
            floors: [Progress::NONE; MAX_FLOORS],
        }
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.floors[usize::from(self.depth)]
    }

    pub(super) fn progress_mut(&mut self) -> &mut Progress {
        &mut self.floors[usize::from(self.depth)]
    }
}

impl Deeds {
    pub(super) fn chest_bit(depth: u8, chest: u8) -> u32 {
        1 << (depth * MAX_CHESTS + chest)
    }

    /// The bit after those of the chests.
    pub(super) const HOARD_BIT: u32 = 1 << (MAX_FLOORS as u8 * MAX_CHESTS);
    /// Set once the guardian has paid its exploit. It comes back until the hoard is taken.
    pub(super) const EXPLOIT_BIT: u32 = Self::HOARD_BIT << 1;

    /// Whether the island's dungeon has lost its guardian and its prize.
    pub(crate) fn has_hoard(self) -> bool {
        self.looted & Self::HOARD_BIT != 0
    }
}

impl Voyage {
    /// How many have been taken, from the islands' dungeons and from lairs.
    pub(crate) fn hoards(&self) -> u32 {
        let islands = (self.sea.isle_ids()).map(|isle| self.journal[isle].deeds.looted);
        let all = islands.chain(self.campaign.looted);
        all.filter(|looted| looted & Deeds::HOARD_BIT != 0).count() as u32
    }

    /// The lair that the captain is in, or else the dungeon of the island.
    pub(crate) fn dungeon(&self) -> Option<Dungeon> {
        self.lair().map(Chapter::lair).or(self.isle().dungeon)
    }

    /// The island's deeds, with what has been taken from the lair if the captain is in one.
    pub(super) fn deeds_below(&self) -> Deeds {
        let mut deeds = self.deeds();
        if let Some(chapter) = self.lair() {
            deeds.looted = self.campaign.looted[chapter.adversary as usize];
        }
        deeds
    }

    /// Goes down or up the stairs. Up from the first floor is out.
    pub(crate) fn take_stairs(&mut self, down: bool) {
        if let Some(delve) = &mut self.delve
            && let Some(depth) = delve.depth.checked_add_signed(if down { 1 } else { -1 })
        {
            delve.depth = depth.min(MAX_FLOORS as u8 - 1);
            delve.whereabouts = if down {
                delve.progress_mut().bored = 0;
                Whereabouts::StairsUp
            } else {
                Whereabouts::StairsDown
            };
            let depth = delve.depth;
            if self
                .lair()
                .is_some_and(|lair| lair.number == self.campaign.finished)
            {
                self.campaign.foothold = self.campaign.foothold.max(depth);
            }
        } else {
            self.delve = None;
        }
    }
}
