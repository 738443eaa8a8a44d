//! The coarse grid on which lots are given out and roads are routed.

use core::ops::{Index, IndexMut};

use heapless::binary_heap::{BinaryHeap, Min};

use crate::rules::grid::{Cell, Direction};
use crate::world::island::area::Area;
use crate::world::island::blueprint::BLOCK;
use crate::world::noise::Noise;

const SIDE: usize = 15;
/// The blocks that may be land. The rest of the map is for beaches and sea.
pub(super) const USABLE: Area = Area::square(Cell::new(1, 1), SIDE as i8 - 2);
pub(super) const MIDDLE: Cell = USABLE.centre();

/// The cells that some blocks cover.
pub(super) const fn cells_of(blocks: Area) -> Area {
    let corner = Cell::new(blocks.corner.x * BLOCK + 2, blocks.corner.y * BLOCK + 2);
    Area::new(corner, blocks.width * BLOCK, blocks.height * BLOCK)
}

/// The four cells in the middle of a block, where roads meet.
pub(super) const fn crossing(block: Cell) -> Area {
    cells_of(Area::square(block, 1)).grown(-1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Free,
    /// Kept for a road that is still to come.
    Approach,
    /// Outside a gate that can be reached from within, and that a road may start from.
    Gate,
    Road,
    Lot,
    /// Open water, for boats.
    Sea,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub(super) claim: Claim,
    /// Whether it is within the outline.
    pub(super) dry: bool,
    /// The blocks from here to the town, or to the first landing.
    pub(super) depth: u8,
    /// The gate that the way home ends at.
    pub(super) branch: u8,
    pub(super) homeward: Direction,
}

impl Block {
    pub(super) const fn is_passable(self) -> bool {
        !matches!(self.claim, Claim::Lot | Claim::Sea)
    }

    pub(super) const fn leads_home(self) -> bool {
        matches!(self.claim, Claim::Gate | Claim::Road)
    }
}

pub(super) struct Blocks([[Block; SIDE]; SIDE]);

/// The way back from where a search ended to where it began.
pub(super) struct Route {
    pub(super) end: Cell,
    /// The direction in which each block was entered.
    entered: [[Option<Direction>; SIDE]; SIDE],
}

impl Route {
    /// `None` at the beginning.
    pub(super) fn back_from(&self, block: Cell) -> Option<Direction> {
        self.entered[block.y as usize][block.x as usize].map(Direction::opposite)
    }
}

impl Blocks {
    pub(super) fn new() -> Self {
        let sea = Block {
            claim: Claim::Sea,
            dry: false,
            depth: 0,
            branch: 0,
            homeward: Direction::South,
        };
        let mut blocks = Self([[sea; SIDE]; SIDE]);
        blocks.claim(USABLE, Claim::Free);
        blocks
    }

    pub(super) fn claim(&mut self, area: Area, claim: Claim) {
        for block in area.cells().filter(|&block| USABLE.contains(block)) {
            self[block].claim = claim;
        }
    }

    /// Whether an area is unclaimed, and taking it leaves a way round.
    pub(super) fn can_spare(&self, area: Area) -> bool {
        area.cells()
            .all(|block| self[block].claim == Claim::Free || !USABLE.contains(block))
            && area.can_be_skirted(|block| self[block].is_passable())
    }

    /// The cheapest way to a goal, if one costs at most `budget`. A straight block on dry land
    /// costs 4, and `roughness` up to 15 more. It passes no other part of the roads.
    pub(super) fn route(
        &self,
        from: Cell,
        budget: u16,
        roughness: (Noise, u8),
        is_goal: &dyn Fn(Block) -> bool,
    ) -> Option<Route> {
        let mut entered = [[None; SIDE]; SIDE];
        let mut costs = [[u16::MAX; SIDE]; SIDE];
        let mut frontier = BinaryHeap::<(u16, Cell), Min, 128>::new();
        costs[from.y as usize][from.x as usize] = 0;
        frontier.push((0, from)).ok()?;
        while let Some((cost, block)) = frontier.pop() {
            let (x, y) = (block.x as usize, block.y as usize);
            if is_goal(self[block]) {
                return Some(Route {
                    end: block,
                    entered,
                });
            } else if cost > costs[y][x] || (block != from && self[block].claim == Claim::Road) {
                continue;
            }
            for direction in Direction::ALL {
                let next = block.beside(direction);
                if !self[next].is_passable() {
                    continue;
                }
                let turn = entered[y][x].is_some_and(|last| last != direction);
                let rough = (u16::from(roughness.0.speck(next)) * u16::from(roughness.1)) >> 8;
                let cost = cost + 4 + rough + 2 * u16::from(turn) + 20 * u16::from(!self[next].dry);
                let (x, y) = (next.x as usize, next.y as usize);
                if cost < costs[y][x] && cost <= budget {
                    (costs[y][x], entered[y][x]) = (cost, Some(direction));
                    frontier.push((cost, next)).ok()?;
                }
            }
        }
        None
    }
}

/// The corner block is sea, and stands for all beyond the grid.
impl Index<Cell> for Blocks {
    type Output = Block;

    #[inline]
    fn index(&self, block: Cell) -> &Block {
        let row = self.0.get(block.y as usize);
        row.and_then(|row| row.get(block.x as usize))
            .unwrap_or(&self.0[0][0])
    }
}

impl IndexMut<Cell> for Blocks {
    fn index_mut(&mut self, block: Cell) -> &mut Block {
        &mut self.0[block.y as usize][block.x as usize]
    }
}
