//! What the prologue wants done next, and where.

use super::{GRASS_REACH, Stage};
use crate::assets::text::prologue as words;
use crate::rules::grid::Cell;
use crate::world::archipelago::{IsleId, NodeId};
use crate::world::island::{Footing, Island};
use crate::world::objective::Objective;
use crate::world::voyage::Voyage;

impl Voyage {
    /// Where on the island the captain is wanted.
    pub(crate) fn waypoint(&self, island: &Island) -> Option<Cell> {
        match self.prologue.stage {
            Stage::Fight | Stage::Tame => {
                let around = |y| (-GRASS_REACH..=GRASS_REACH).map(move |x| (x, y));
                (-GRASS_REACH..0)
                    .flat_map(around)
                    .map(|by| island.start.cell.moved(by))
                    .filter(|&cell| island.footing(cell) == Footing::TallGrass)
                    .min_by_key(|cell| cell.distance(island.start.cell))
            }
            Stage::Chest => {
                let (_, chest) = self.prologue.chest(island)?;
                let vines = (island.crossings.iter()).find(|crossing| {
                    crossing.knack == self.prologue.knack
                        && !island.is_on_high(self.roam.captain.cell)
                });
                Some(vines.map_or(chest, |way| way.near.cell.beside(way.near.facing)))
            }
            Stage::Over => None,
            _ => {
                let boats = island.moorings.iter().map(|mooring| mooring.boat());
                boats.min_by_key(|boat| boat.distance(self.roam.captain.cell))
            }
        }
    }

    /// The best first landfall: a town, with a choice of ways on, and near.
    fn first_port(&self) -> Option<IsleId> {
        let drawbacks = |&to: &NodeId| {
            let days = self.sea.route(self.at, to).map_or(0, |route| route.days);
            let is_poky = self.sea.neighbours(to).count() < 3;
            days + 4 * u8::from(self.sea.isle(to).town.is_none()) + 2 * u8::from(is_poky)
        };
        let best = || self.sea.neighbours(self.at).min_by_key(drawbacks);
        Some(self.sea[self.passage.map(|way| way.to).or_else(best)?].isle)
    }

    /// `None` once the prologue is over.
    pub(crate) fn lesson(&self) -> Option<Objective> {
        let (prologue, home) = (self.prologue, Some(IsleId::HOME));
        let (what, isle) = match prologue.stage {
            Stage::Over => return None,
            Stage::Fight => (words::TO_FIGHT, home),
            Stage::Tame => (words::TO_TAME, home),
            Stage::Chest => (words::TO_REACH[prologue.wording()], home),
            Stage::Sloop => (words::TO_WIN_SLOOP, home),
            Stage::Board => (words::TO_BOARD, home),
            Stage::Smuggler => (words::TO_TAKE, None),
            Stage::Route if self.deck.is_some() => (words::TO_STEER, None),
            Stage::Route => (words::TO_CHOOSE, None),
            _ if self.deck.is_none() => (words::TO_SET_OUT, self.first_port()),
            _ if self.passage.is_none() => (words::TO_STEER, self.first_port()),
            _ => (words::TO_SAIL, self.first_port()),
        };
        Some(Objective::new(&what, isle))
    }
}
