//! The town, and the places to land.

use super::blocks::{Claim, MIDDLE, USABLE, cells_of, crossing};
use super::lots::{Gate, gates};
use super::stamp::list;
use super::{Best, Builder};
use crate::rules::dice::Dice;
use crate::rules::grid::{Cell, Direction, Stance};
use crate::world::island::area::{Area, offset};
use crate::world::island::blueprint::towns;
use crate::world::island::plan::{Landing, TownSize};
use crate::world::island::plot::{Ground, Mark};
use crate::world::island::scenery::Prop;
use crate::world::island::{Island, Mooring};

/// The blocks of open water on each side of a landing.
const BERTH: i8 = 2;
/// How far past the end of the road the water begins, in cells.
const WATERLINE: i8 = 4;
const PIER_LENGTH: i8 = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Harbour {
    pub(super) landing: Landing,
    /// The last block of land.
    block: Cell,
}

impl Harbour {
    /// The blocks between it and the edge of the map.
    fn channel(self) -> Area {
        let side = self.landing.side;
        let near = offset(self.block, side, 1, -BERTH);
        let mut ahead = 1;
        while USABLE.contains(offset(self.block, side, ahead + 1, 0)) {
            ahead += 1;
        }
        Area::spanning(near, offset(self.block, side, ahead, BERTH))
    }

    /// A cell so far past the end of the road, in line with its north or west lane.
    pub(super) fn cell(self, ahead: i8, aside: i8) -> Cell {
        let side = self.landing.side;
        let to_edge = 1 + i8::from(matches!(side, Direction::East | Direction::South));
        offset(crossing(self.block).corner, side, to_edge + ahead, aside)
    }

    /// The cells from `near` to `far` past the end of the road, and `wings` to each side of it.
    pub(super) fn span(self, near: i8, far: i8, wings: i8) -> Area {
        Area::spanning(self.cell(near, -wings), self.cell(far, 1 + wings))
    }

    /// Where there must be water.
    pub(super) fn water(self) -> Area {
        self.span(WATERLINE, 30, 4)
    }

    /// Where the water must be shallow.
    pub(super) fn shoal(self) -> Area {
        let length = if self.landing.dock { PIER_LENGTH } else { 1 };
        self.span(WATERLINE, WATERLINE + length, 2)
    }

    fn build(self, island: &mut Island) {
        let side = self.landing.side;
        for (area, ground) in [
            (self.span(0, 0, 2), Ground::Lawn),
            (self.span(2, WATERLINE - 1, 3), Ground::Sand),
        ] {
            for cell in area.cells() {
                let plot = island.plot_mut(cell);
                if plot.ground() == Ground::Deep {
                    plot.cover(ground);
                }
                plot.mark(Mark::Kept);
            }
        }
        let mut ahead = WATERLINE - 1;
        if self.landing.dock {
            let [root, middle, end] = match side {
                Direction::North => [Prop::PierRootNorth, Prop::Pier, Prop::PierEndNorth],
                Direction::East => [Prop::PierRootEast, Prop::PierAcross, Prop::PierEndEast],
                Direction::South => [Prop::PierRootSouth, Prop::Pier, Prop::PierEndSouth],
                Direction::West => [Prop::PierRootWest, Prop::PierAcross, Prop::PierEndWest],
            };
            let pier: [_; PIER_LENGTH as usize] = [root, middle, middle, end];
            for prop in pier {
                ahead += 1;
                for cell in island.lay(prop, self.cell(ahead, 0)).cells() {
                    island.plot_mut(cell).cover(Ground::Pier);
                }
            }
        }
        let ashore = Stance {
            cell: self.cell(ahead, 0),
            facing: side.opposite(),
        };
        let landing = self.landing;
        list(&mut island.moorings, Mooring { landing, ashore });
    }
}

impl Builder {
    pub(super) fn settle(&mut self, island: &mut Island) {
        self.cut_bays();
        for landing in self.plan.landings.clone() {
            let harbour = match self.plan.town.filter(|_| self.harbours.is_empty()) {
                Some(size) => self.found_town(island, size, landing),
                None => self.find_harbour(landing),
            };
            self.stuck |= harbour.is_none();
            if let Some(harbour) = harbour {
                harbour.build(island);
                list(&mut self.harbours, harbour);
            }
        }
        if let Some(first) = island.moorings.first() {
            island.start = first.ashore;
        }
    }

    /// Joins the landings to the town, or to the first of them.
    pub(super) fn lay_harbour_roads(&mut self, island: &mut Island) {
        let in_town = usize::from(self.plan.town.is_some());
        for harbour in self.harbours.clone().into_iter().skip(in_town) {
            let gate = Gate {
                block: harbour.block,
                inward: harbour.landing.side,
            };
            self.connect(island, gate, true);
        }
    }

    /// Builds the town on the waterfront, with a gate that opens on the landing.
    fn found_town(
        &mut self,
        island: &mut Island,
        size: TownSize,
        landing: Landing,
    ) -> Option<Harbour> {
        let blueprint = self.choose(match size {
            TownSize::Hamlet => towns::HAMLETS,
            TownSize::Village => towns::VILLAGES,
            TownSize::Town => towns::TOWNS,
            TownSize::City => towns::CITIES,
        });
        let blueprint = blueprint.mirrored(self.dice.coin());
        let (width, height) = blueprint.blocks();
        let reach = self.scale.waterfront + i8::from(size == TownSize::City);
        // A wreck needs the shore to one side of the town.
        let shift = if self.plan.wreck {
            self.choose(&[-1, 2])
        } else {
            self.roll(-1, 1)
        };
        let (x, y) = (MIDDLE.x - width / 2 + shift, MIDDLE.y - height / 2 + shift);
        let corner = match landing.side {
            Direction::North => Cell::new(x, MIDDLE.y - reach),
            Direction::East => Cell::new(MIDDLE.x + reach + 1 - width, y),
            Direction::South => Cell::new(x, MIDDLE.y + reach + 1 - height),
            Direction::West => Cell::new(MIDDLE.x - reach, y),
        };
        let lot = Area::new(corner, width, height);
        let gates = gates(blueprint, corner);
        let seaward = gates
            .iter()
            .rfind(|gate| gate.inward == landing.side.opposite())?;
        let block = seaward.block.beside(seaward.inward);
        let harbour = Harbour { landing, block };

        self.blocks.claim(harbour.channel(), Claim::Sea);
        self.blocks.claim(lot, Claim::Lot);
        list(&mut self.lots, lot);
        island.town = Some(cells_of(lot));
        self.build(island, blueprint, cells_of(lot));
        for (gate, branch) in gates.into_iter().zip(1..) {
            self.open_gate(gate, 0, branch);
        }
        Some(harbour)
    }

    /// Picks a place on the outline, near the middle of its side.
    fn find_harbour(&mut self, landing: Landing) -> Option<Harbour> {
        let (side, wish) = (landing.side, self.roll(-1, 1));
        let mut best = Best::NONE;
        for (ahead, aside) in (2..=5).flat_map(|ahead| (-5..=5).map(move |aside| (ahead, aside))) {
            let block = offset(MIDDLE, side, ahead, aside);
            let harbour = Harbour { landing, block };
            let dry = |ahead| i16::from(self.blocks[offset(block, side, ahead, 0)].dry);
            let score = 4 * (dry(-1) + dry(0) - dry(1) - dry(2)) - i16::from((aside - wish).abs());
            if best.is_beaten_by(score)
                && self.blocks[block].claim == Claim::Free
                && (-1..=1)
                    .all(|aside| self.blocks[offset(block, side, 0, aside)].claim != Claim::Sea)
                && self.blocks.can_spare(harbour.channel())
            {
                best.offer(score, harbour);
            }
        }
        let harbour = best.winner()?;
        self.blocks.claim(harbour.channel(), Claim::Sea);
        if self.harbours.is_empty() {
            let gate = Gate {
                block: harbour.block,
                inward: side,
            };
            self.open_gate(gate, 0, 0);
        } else {
            self.blocks[harbour.block].claim = Claim::Approach;
        }
        Some(harbour)
    }
}
