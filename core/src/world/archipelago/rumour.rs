//! What sailors say of islands that the captain has not seen.

use core::fmt::{self, Display};

use brinebound_tables::bestiary::Biome;

use super::journal::{Journal, Knowledge};
use super::name::Name;
use super::{Archipelago, Isle, IsleId, NodeId};
use crate::assets::text::{chart as words, terms};
use crate::rules::dice::Dice;
use crate::rules::grid::Direction;
use crate::world::island::plan::{Base, BaseSize, DungeonKind, TownSize};

/// Talk is of islands this many days further off than the nearest unknown one, at the most.
const EARSHOT: u8 = 4;

/// The one thing that an island is known for. It reads as a noun, such as *a sea cave*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fame {
    Base(Base),
    Town(TownSize),
    Dungeon(DungeonKind),
    Wilds(Biome),
}

impl Isle {
    pub(crate) fn fame(&self) -> Fame {
        match (self.base, self.town, self.dungeon) {
            (Some(base), ..) => Fame::Base(base),
            (_, Some(town), _) => Fame::Town(town),
            (.., Some(dungeon)) => Fame::Dungeon(dungeon.kind),
            _ => Fame::Wilds(self.biome),
        }
    }
}

impl Display for Fame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Base(Base { faction, size }) => {
                let phrase = match size {
                    BaseSize::Outpost => words::OUTPOST,
                    BaseSize::Stronghold => words::STRONGHOLD,
                };
                phrase.with([&words::FACTIONS[faction as usize]]).fmt(f)
            }
            Self::Town(size) => f.write_str(words::FAMED_TOWNS[size as usize]),
            Self::Dungeon(kind) => f.write_str(words::FAMED_DUNGEONS[kind as usize]),
            Self::Wilds(biome) => f.write_str(words::FAMED_WILDS[biome as usize]),
        }
    }
}

/// A true piece of news. It reads as a whole sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rumour {
    name: Name,
    lies: Direction,
    fame: Fame,
}

impl Rumour {
    /// Marks an island near a node that was only an outline. `None` if there is none left.
    pub(crate) fn hear(
        sea: &Archipelago,
        at: NodeId,
        journal: &mut Journal,
        dice: &mut impl Dice,
    ) -> Option<Self> {
        let days = sea.days_from(sea[at].isle);
        let unknown = sea
            .isle_ids()
            .filter(|&isle| journal[isle].knowledge == Knowledge::Outline);
        let nearest = unknown.clone().map(|isle| days[isle]).min()?;
        let mut near = unknown.filter(|&isle| days[isle] - nearest <= EARSHOT);
        let id: IsleId = near.nth(dice.below(near.clone().count() as u32) as usize)?;
        journal[id].learn(Knowledge::Rumoured);
        let isle = &sea[id];
        Some(Self {
            name: isle.name,
            lies: sea[at].at.to(isle.centre).direction(),
            fame: isle.fame(),
        })
    }
}

impl Display for Rumour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        words::RUMOUR
            .with([
                &self.name,
                &terms::DIRECTIONS[self.lies as usize],
                &self.fame,
            ])
            .fmt(f)
    }
}
