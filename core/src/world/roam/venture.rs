//! The captain's steps, on foot or by a companion's knack.

use brinebound_tables::bestiary::Movement;

use super::{Ground, Roam, Urge};
use crate::rules::grid::{Cell, Stance};
use crate::world::island::{Footing, Island, Knack};
use crate::world::walker::{Pace, Walker};

/// What came of an urge to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Venture {
    Stepped,
    /// The captain is at the other end of a crossing already.
    Crossed,
    Lacks(Knack),
    Blocked,
}

/// An island, with all that the captain can step to from one cell counted as sand.
struct Reach<'a> {
    island: &'a Island,
    on_high: bool,
    scores: Movement,
    swum: Option<Knack>,
}

impl Ground for Reach<'_> {
    fn footing(&self, cell: Cell) -> Footing {
        let is_open = match self.island.water(cell) {
            _ if self.on_high => self.island.is_ledge(cell),
            Some(knack) => knack.is_in(self.scores) || Some(knack) <= self.swum,
            None => return self.island.footing(cell),
        };
        if is_open {
            Footing::Sand
        } else {
            Footing::Blocked
        }
    }
}

impl Roam {
    /// Turns the captain, and starts a step or takes a crossing if the `scores` allow.
    pub(crate) fn venture(
        &mut self,
        island: &Island,
        scores: Movement,
        urge: Urge,
        spare: Option<Pace>,
    ) -> Venture {
        let from = self.captain.cell;
        let reach = Reach {
            island,
            on_high: island.is_on_high(from),
            scores,
            swum: self.swum,
        };
        if self.start_step(&reach, urge, spare) {
            let to = self.captain.cell;
            self.swum = self
                .swum
                .max(island.water(to))
                .filter(|_| !island.is_mainland(to));
            return Venture::Stepped;
        }
        let here = Stance {
            cell: from,
            facing: self.captain.facing,
        };
        let way = island
            .crossings
            .iter()
            .find_map(|crossing| match crossing.far() {
                far if crossing.near == here => Some((far.cell, crossing.knack)),
                far => (far == here).then_some((crossing.near.cell, None)),
            });
        match way {
            Some((_, Some(knack))) if !knack.is_in(scores) => Venture::Lacks(knack),
            Some((cell, _)) if self.person_at(cell).is_none() => {
                self.captain = Walker::standing(Stance { cell, ..here });
                Venture::Crossed
            }
            _ => island
                .water(self.captain.ahead())
                .map_or(Venture::Blocked, Venture::Lacks),
        }
    }
}
