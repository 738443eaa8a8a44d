//! The sea as a graph: islands, the places to land on them, and the routes between those.

mod classify;
pub(crate) mod geometry;
mod isle;
pub(crate) mod journal;
mod maelstrom;
pub(crate) mod name;
pub(crate) mod pilot;
mod route;
pub(crate) mod rumour;
mod survey;
#[cfg(test)]
pub(crate) mod tests;
mod weather;

use core::ops::{Index, IndexMut};

use heapless::Vec;

use self::geometry::{Line, Spot};
pub(crate) use self::isle::{Dungeon, Isle};
pub(crate) use self::route::{Danger, Route};
pub(crate) use self::survey::Surveyor;
use super::island::plan::{IslandSize, Landing, Plan};
use crate::rules::grid::Direction;
pub(crate) use crate::rules::ship::Weather;
use crate::seed::{Seed, Stream};

/// The sea's south-east corner. Its north-west one is the origin.
pub(crate) const EXTENT: Spot = Spot::new(576, 512);
const MIN_ISLES: usize = 32;
/// The last of each of these three is kept for the Maelstrom.
pub(crate) const MAX_ISLES: usize = 37;
const MAX_NODES: usize = 45;
const MAX_ROUTES: usize = 81;
const MAX_REEFS: usize = 16;
/// No coast is further than this from the middle of its island, in leagues.
pub(crate) const LAND_RADIUS: i32 = 22;
const REEF_RADIUS: i32 = 11;
/// No route is longer than this, in leagues.
const LONGEST_ROUTE: i32 = 128;
const LEAGUES_PER_DAY: i32 = 32;
/// The level of the creatures nearest the wreck, and on the shore that is furthest from it.
const HOME_LEVEL: i32 = 2;
const FARTHEST_LEVEL: i32 = 50;
const LEVELS_TO_A_DANGER: u8 = 11;

/// A place among the nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeId(pub(crate) u8);

impl NodeId {
    pub(crate) const HOME: Self = Self(0);
}

/// A place among the islands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct IsleId(pub(crate) u8);

impl IsleId {
    pub(crate) const HOME: Self = Self(0);
}

/// A place to land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    /// The middle of its island, or a point of the shore where the island has several docks.
    pub(crate) at: Spot,
    pub(crate) isle: IsleId,
    pub(crate) landing: Landing,
}

impl Node {
    pub(crate) const fn is_port(self) -> bool {
        self.landing.dock
    }
}

/// The open water that the chart-maker has kept for pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ornaments {
    pub(crate) rose: Spot,
    pub(crate) serpent: Spot,
    pub(crate) kraken: Spot,
}

impl Ornaments {
    const RADIUS: i32 = 28;

    pub(crate) const fn spots(self) -> [Spot; 3] {
        [self.rose, self.serpent, self.kraken]
    }
}

/// The whole sea. Once a [`Surveyor`] has finished with it, only the Maelstrom is ever added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Archipelago {
    /// The voyage's own, which levels and weather follow from.
    pub(crate) seed: Seed,
    pub(crate) isles: Vec<Isle, MAX_ISLES>,
    pub(crate) nodes: Vec<Node, MAX_NODES>,
    pub(crate) routes: Vec<Route, MAX_ROUTES>,
    pub(crate) reefs: Vec<Spot, MAX_REEFS>,
    pub(crate) ornaments: Ornaments,
}

const _: () = assert!(size_of::<Archipelago>() <= 1536);

impl Archipelago {
    /// Home alone, until it has been surveyed.
    pub(crate) fn unsurveyed(seed: Seed) -> Self {
        let at = Spot::default();
        let landing = Landing {
            side: Direction::South,
            dock: true,
        };
        Self {
            seed,
            isles: Vec::from_array([Isle::bare(at, IslandSize::Large)]),
            nodes: Vec::from_array([Node {
                at,
                isle: IsleId::HOME,
                landing,
            }]),
            routes: Vec::new(),
            reefs: Vec::new(),
            ornaments: Ornaments::default(),
        }
    }

    /// Makes the sea in one go, where there is no frame to keep up with.
    pub(crate) fn surveyed(seed: Seed) -> Self {
        let (mut sea, mut surveyor) = (Self::unsurveyed(seed), Surveyor::new(seed));
        while !surveyor.step(&mut sea) {}
        sea
    }

    pub(crate) fn node_ids(&self) -> impl Iterator<Item = NodeId> + Clone + use<> {
        (0..self.nodes.len() as u8).map(NodeId)
    }

    pub(crate) fn isle_ids(&self) -> impl Iterator<Item = IsleId> + Clone + use<> {
        (0..self.isles.len() as u8).map(IsleId)
    }

    /// The island that a node is on.
    pub(crate) fn isle(&self, node: NodeId) -> &Isle {
        &self[self[node].isle]
    }

    /// The nodes of an island, in the order of its moorings.
    pub(crate) fn landings(&self, isle: IsleId) -> impl Iterator<Item = NodeId> + Clone {
        self.node_ids().filter(move |&node| self[node].isle == isle)
    }

    pub(crate) fn neighbours(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        self.routes.iter().filter_map(move |route| route.from(node))
    }

    pub(crate) fn route(&self, from: NodeId, to: NodeId) -> Option<Route> {
        self.routes
            .iter()
            .copied()
            .find(|route| route.from(from) == Some(to))
    }

    pub(crate) fn line(&self, [from, to]: [NodeId; 2]) -> Line {
        Line {
            from: self[from].at,
            to: self[to].at,
        }
    }

    /// It follows the creatures of the wilder end.
    pub(crate) fn danger(&self, from: NodeId, to: NodeId) -> Danger {
        let level = self.isle(from).level.get().max(self.isle(to).level.get());
        Danger::ALL[usize::from(level / LEVELS_TO_A_DANGER).min(Danger::ALL.len() - 1)]
    }

    /// The number that an island's level, creatures and outline follow from.
    pub(crate) fn isle_seed(&self, isle: IsleId) -> u64 {
        self.seed.stream(if isle == IsleId::HOME {
            Stream::Island
        } else {
            Stream::Isle(isle.0)
        })
    }

    /// What an island's level is made from.
    pub(crate) fn plan(&self, id: IsleId) -> Plan {
        let (isle, seed) = (&self[id], self.isle_seed(id));
        if id == IsleId::HOME {
            return Plan::home(seed);
        }
        Plan {
            seed,
            biome: isle.biome,
            size: isle.size,
            landings: self.landings(id).map(|node| self[node].landing).collect(),
            town: isle.town,
            dungeon: isle.dungeon.map(|dungeon| dungeon.kind),
            base: isle.base,
            wreck: false,
        }
    }

    /// The days from each island to the nearest that is wanted. Crossing an island takes none.
    fn days_to(&self, wanted: impl Fn(IsleId) -> bool) -> PerIsle<u8> {
        let mut days = PerIsle([u8::MAX; MAX_ISLES]);
        self.isle_ids()
            .filter(|&isle| wanted(isle))
            .for_each(|isle| days[isle] = 0);
        let mut settled = false;
        while !settled {
            settled = true;
            for route in &self.routes {
                let (one, other) = (self[route.ends[0]].isle, self[route.ends[1]].isle);
                let (near, far) = if days[one] < days[other] {
                    (one, other)
                } else {
                    (other, one)
                };
                let through = days[near].saturating_add(route.days);
                if through < days[far] {
                    (days[far], settled) = (through, false);
                }
            }
        }
        days
    }
}

impl Index<NodeId> for Archipelago {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[usize::from(id.0)]
    }
}

impl IndexMut<NodeId> for Archipelago {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[usize::from(id.0)]
    }
}

impl Index<IsleId> for Archipelago {
    type Output = Isle;

    fn index(&self, id: IsleId) -> &Isle {
        &self.isles[usize::from(id.0)]
    }
}

impl IndexMut<IsleId> for Archipelago {
    fn index_mut(&mut self, id: IsleId) -> &mut Isle {
        &mut self.isles[usize::from(id.0)]
    }
}

/// A value for each island.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PerIsle<T>([T; MAX_ISLES]);

impl<T> Index<IsleId> for PerIsle<T> {
    type Output = T;

    fn index(&self, id: IsleId) -> &T {
        &self.0[usize::from(id.0)]
    }
}

impl<T> IndexMut<IsleId> for PerIsle<T> {
    fn index_mut(&mut self, id: IsleId) -> &mut T {
        &mut self.0[usize::from(id.0)]
    }
}
