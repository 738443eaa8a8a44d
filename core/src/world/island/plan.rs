//! What an island is made from.

use brinebound_tables::bestiary::Biome;
use heapless::Vec;

use crate::rules::grid::Direction;
pub(crate) use crate::rules::ship::Faction;

/// The most places to land on one island.
pub(crate) const MAX_LANDINGS: usize = 3;

/// All that the generator is told. The same plan always gives the same island.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) seed: u64,
    pub(crate) biome: Biome,
    pub(crate) size: IslandSize,
    /// At least one, each on a different side. The town lies behind the first.
    pub(crate) landings: Vec<Landing, MAX_LANDINGS>,
    pub(crate) town: Option<TownSize>,
    pub(crate) dungeon: Option<DungeonKind>,
    pub(crate) base: Option<Base>,
    /// Whether the captain's wreck lies on its shore. It needs a town with a south landing.
    pub(crate) wreck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum IslandSize {
    Small,
    Medium,
    Large,
}

/// Where a ship puts in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Landing {
    pub(crate) side: Direction,
    /// Without a dock, a boat is pulled up on the beach.
    pub(crate) dock: bool,
}

/// A hamlet has a haven, a village a chandlery too, a town a tavern, and a city a shipwright.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TownSize {
    Hamlet,
    Village,
    Town,
    City,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DungeonKind {
    SeaCave,
    DrownedTemple,
    Fort,
    Volcano,
}

/// A faction's foothold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Base {
    pub(crate) faction: Faction,
    pub(crate) size: BaseSize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BaseSize {
    Outpost,
    Stronghold,
}

impl Plan {
    /// The island that the captain washes up on.
    pub(crate) fn home(seed: u64) -> Self {
        Self {
            seed,
            biome: Biome::Tropic,
            size: IslandSize::Large,
            landings: Vec::from_array([Landing {
                side: Direction::South,
                dock: true,
            }]),
            town: Some(TownSize::Town),
            dungeon: None,
            base: None,
            wreck: true,
        }
    }
}
