//! Roads between the lots.

use super::Builder;
use super::blocks::{Block, Claim, Route, USABLE, cells_of, crossing};
use super::lots::Gate;
use super::stamp::list;
use crate::rules::grid::{Cell, Direction};
use crate::world::island::Island;
use crate::world::island::area::{Area, offset};
use crate::world::island::plot::{Ground, Mark};

/// The most tries at a road that is laid only so that a walk can come round again.
const LOOP_TRIES: usize = 4;

impl Builder {
    /// Lets roads start from a gate.
    pub(super) fn open_gate(&mut self, gate: Gate, depth: u8, branch: u8) {
        if self.blocks[gate.block].claim == Claim::Free {
            self.blocks[gate.block] = Block {
                claim: Claim::Gate,
                depth,
                branch,
                homeward: gate.inward,
                ..self.blocks[gate.block]
            };
        } else if self.blocks[gate.block].is_passable() {
            // Another road has the block, or will have it.
            list(&mut self.side_gates, gate);
        }
    }

    /// Lays a road from a gate to the nearest one that leads home, and says whether it did.
    /// Unless it is `needed`, it is not laid the long way round.
    pub(super) fn connect(&mut self, island: &mut Island, gate: Gate, needed: bool) -> bool {
        let budget = if needed { u16::MAX } else { self.budget() };
        let roughness = (self.noise(), self.style.winding);
        let Some(route) = self
            .blocks
            .route(gate.block, budget, roughness, &Block::leads_home)
        else {
            self.stuck |= needed;
            return false;
        };
        self.lay_road(island, &route);
        self.pave(island, gate.block, gate.inward, 1);
        true
    }

    /// The most that a road may cost if the island could do without it.
    fn budget(&self) -> u16 {
        60 + 4 * u16::from(self.style.winding)
    }

    /// Joins gates that have no road to roads that come from other gates.
    pub(super) fn lay_loops(&mut self, island: &mut Island) {
        let mut tries = 0;
        for block in USABLE.cells() {
            let gate = self.blocks[block];
            if gate.claim != Claim::Gate || !gate.dry || tries == LOOP_TRIES {
                continue;
            }
            let is_goal = |other: Block| {
                other.claim == Claim::Road
                    && other.branch != gate.branch
                    && other.depth + gate.depth >= 3
            };
            tries += 1;
            let roughness = (self.noise(), self.style.winding);
            if let Some(route) = self.blocks.route(block, self.budget(), roughness, &is_goal) {
                self.lay_road(island, &route);
            }
        }
        for gate in self.side_gates.clone() {
            if self.blocks[gate.block].claim == Claim::Road {
                self.pave(island, gate.block, gate.inward, 1);
            }
        }
    }

    /// Lays a route backwards, from the end that leads home.
    fn lay_road(&mut self, island: &mut Island, route: &Route) {
        let mut block = route.end;
        loop {
            let here = self.blocks[block];
            if here.claim == Claim::Gate {
                self.pave(island, block, here.homeward, 1);
            }
            self.blocks[block].claim = Claim::Road;
            let Some(direction) = route.back_from(block) else {
                return;
            };
            self.pave(island, block, direction, 4);
            block = block.beside(direction);
            let next = &mut self.blocks[block];
            if !next.leads_home() {
                (next.depth, next.branch) = (here.depth + 1, here.branch);
                next.homeward = direction.opposite();
            }
        }
    }

    /// Paves the middle of a block and `length` cells on from it, and keeps the verges clear.
    fn pave(&self, island: &mut Island, block: Cell, direction: Direction, length: i8) {
        let middle = crossing(block);
        let moved = Area {
            corner: offset(middle.corner, direction, length, 0),
            ..middle
        };
        let (a, b) = (
            middle.corner.min(moved.corner),
            middle.last().max(moved.last()),
        );
        let road = Area::spanning(a, b);
        // A trail is the north or west lane, and widens at a gate.
        let trail = Area::new(road.corner, road.width - 1, road.height - 1);
        let paved = if self.style.trails && length > 1 {
            trail
        } else {
            road
        };
        let blocks = Area::spanning(block, offset(block, direction, length / 4, 0));
        for cell in cells_of(blocks).cells() {
            let plot = island.plot_mut(cell);
            if paved.contains(cell) {
                plot.cover(Ground::Path);
            } else if plot.ground() == Ground::Deep {
                plot.cover(Ground::Lawn);
            }
            if paved.grown(1).contains(cell) {
                plot.mark(Mark::Kept);
            }
        }
    }
}
