//! Islets and bluffs, each with a chest in plain sight.

use super::Builder;
use super::blocks::{Claim, USABLE, cells_of};
use super::coast::MAP;
use crate::rules::dice::SeededDice;
use crate::rules::grid::{Cell, Direction};
use crate::world::island::area::{Area, offset};
use crate::world::island::blueprint::{Blueprint, troves};
use crate::world::island::mask::Mask;
use crate::world::island::plan::IslandSize;
use crate::world::island::plot::{Ground, Mark};
use crate::world::island::{Island, Knack};
use crate::world::noise::Noise;

const ISLET_TRIES: i8 = 12;

/// The cells of the islet whose chest is at a cell.
const fn islet_round(chest: Cell) -> Area {
    Area::new(chest.moved((-2, -1)), 4, 3)
}

impl Island {
    /// Adds an islet's sand to a mask, with a margin.
    fn fill_round_sand(&self, mask: &mut Mask, islet: Area, margin: i8) {
        for cell in islet.cells() {
            if self.plot(cell).ground() == Ground::Sand {
                mask.fill(Area::from(cell).grown(margin));
            }
        }
    }
}

impl Builder {
    /// Troves draw none of the builder's dice, so the rest of an island does not depend on them.
    fn whim(&self, question: i8, turn: i8) -> u8 {
        Noise::new(self.plan.seed).speck(Cell::new(question, turn))
    }

    fn build_trove(&mut self, island: &mut Island, blueprint: Blueprint, lot: Area) {
        let dice = core::mem::replace(&mut self.dice, SeededDice::from_seed(self.plan.seed));
        self.build(island, blueprint, lot);
        self.dice = dice;
    }

    /// Puts an islet off the `shore`, clear of all that is `taken`.
    pub(super) fn maroon_chest(&mut self, island: &mut Island, shore: &mut Mask, taken: &mut Mask) {
        let beside_wreck = self.wreck.map(|lot| {
            let chest = lot.corner.moved((lot.width / 2, lot.height + 3));
            (chest, false)
        });
        let offshore = (0..ISLET_TRIES).filter_map(|turn| self.offshore(shore, turn));
        let Some((chest, is_deep)) =
            beside_wreck
                .into_iter()
                .chain(offshore)
                .find(|&(chest, is_deep)| {
                    let room = islet_round(chest).grown(2 * i8::from(is_deep));
                    (room.cells()).all(|cell| MAP.grown(-2).contains(cell) && !taken.has(cell))
                })
        else {
            return;
        };
        let islet = islet_round(chest);
        self.build_trove(island, troves::ISLET, islet);
        taken.fill(islet.grown(2 + 2 * i8::from(is_deep)));
        match island.troves.last_mut() {
            // It is no part of the shore, so the shore's shallows do not reach out to it.
            Some(trove) if is_deep => trove.knack = Knack::DeepSwim,
            _ => island.fill_round_sand(shore, islet, 0),
        }
    }

    /// A place for a chest in sight of the shore, and whether deep water is to lie between.
    fn offshore(&self, shore: &Mask, turn: i8) -> Option<(Cell, bool)> {
        let luck = self.whim(0, turn);
        let side = Direction::ALL[usize::from(luck & 3)];
        let is_deep = turn < ISLET_TRIES / 2 && self.whim(1, 0) < 110;
        let line = |ahead| offset(MAP.centre(), side, ahead, (luck >> 2) as i8 / 2 - 16);
        let beach = (0..MAP.width / 2).rfind(|&ahead| shore.has(line(ahead)))?;
        // More of the islet lies west of its chest than any other way.
        let gap = 4 + 2 * i8::from(is_deep) + i8::from(side == Direction::East);
        Some((line(beach + gap), is_deep))
    }

    /// Digs the channel round a deep islet, outside its own shallows.
    pub(super) fn dredge(island: &Island, shallows: &mut Mask) {
        for trove in island
            .troves
            .iter()
            .filter(|trove| trove.knack == Knack::DeepSwim)
        {
            let islet = islet_round(trove.cell);
            shallows.clear(islet.grown(3));
            island.fill_round_sand(shallows, islet, 1);
        }
    }

    /// Raises bluffs beside the roads: the larger the island, the more.
    pub(super) fn raise_bluffs(&mut self, island: &mut Island) {
        let wanted = 2 + usize::from(self.plan.size == IslandSize::Large);
        let mut kinds = [troves::STACKS, troves::BLUFF];
        kinds.rotate_left(usize::from(self.whim(2, 0) & 1));
        // The wreck brings its own bluff.
        let kinds = if self.plan.wreck {
            &[troves::STACKS][..]
        } else {
            &kinds
        };
        for &blueprint in kinds {
            if island.troves.len() < wanted
                && let Some(lot) = self.roadside(island, blueprint)
            {
                self.build_trove(island, blueprint, lot);
                // A way is kept all round it, and so from its foot to the road.
                for cell in lot.grown(1).cells() {
                    island.plot_mut(cell).mark(Mark::Kept);
                }
            }
        }
    }

    /// Bare lawn that touches a road's verge, with open grass all round it.
    fn roadside(&self, island: &Island, blueprint: Blueprint) -> Option<Area> {
        let (width, height) = blueprint.blocks();
        let is_free = |block| self.blocks[block].claim == Claim::Free;
        let is_grass =
            |cell| island.plot(cell).is_open() && island.plot(cell).ground() >= Ground::Rim;
        // North of a road is best, where the face looks on it.
        for side in [(0, -height), (1, 0), (-width, 0), (0, 1)] {
            for road in USABLE
                .cells()
                .filter(|&block| self.blocks[block].claim == Claim::Road)
            {
                let blocks = Area::new(road.moved(side), width, height);
                let lot = cells_of(blocks);
                if blocks.cells().all(is_free)
                    && lot
                        .cells()
                        .all(|cell| island.plot(cell).is_bare(Ground::Lawn))
                    && lot.grown(1).cells().all(is_grass)
                {
                    return Some(lot);
                }
            }
        }
        None
    }
}
