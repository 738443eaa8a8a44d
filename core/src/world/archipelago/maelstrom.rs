//! The one place that no surveyor finds. The sea keeps room for it.

use brinebound_tables::bestiary::Biome;

use super::name::Name;
use super::{Archipelago, Dungeon, Isle, IsleId, Node, NodeId, Route};
use crate::rules::grid::Direction;
use crate::world::island::plan::{IslandSize, Landing};

/// It is not far, but the only way in is round and round.
const DAYS: u8 = 4;

impl Isle {
    pub(crate) fn is_maelstrom(&self) -> bool {
        self.name == Name::MAELSTROM
    }
}

impl Archipelago {
    /// The rock in its eye, once it has been revealed.
    pub(crate) fn maelstrom(&self) -> Option<IsleId> {
        let last = IsleId(self.isles.len() as u8 - 1);
        self[last].is_maelstrom().then_some(last)
    }

    /// Whether there is room for it, as there is in any sea that a surveyor made.
    pub(crate) fn has_room_for_maelstrom(&self) -> bool {
        !(self.isles.is_full() || self.nodes.is_full() || self.routes.is_full())
    }

    /// Puts it where the kraken was drawn, with a route from a landing nearby.
    pub(in crate::world) fn reveal_maelstrom(&mut self, dungeon: Dungeon) {
        let at = self.ornaments.kraken;
        let (isle, node) = (self.isles.len() as u8, self.nodes.len() as u8);
        self.isles.extend([Isle {
            name: Name::MAELSTROM,
            biome: Biome::Crag,
            level: dungeon.level,
            dungeon: Some(dungeon),
            ..Isle::bare(at, IslandSize::Small)
        }]);
        self.nodes.extend([Node {
            at,
            isle: IsleId(isle),
            landing: Landing {
                side: Direction::South,
                dock: false,
            },
        }]);
        let ends = self.clear_way_to(NodeId(node));
        self.routes.extend([Route { ends, days: DAYS }]);
    }
}
