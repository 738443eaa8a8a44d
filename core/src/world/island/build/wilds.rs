//! What grows and lies between the roads.

use super::blocks::{Claim, USABLE, crossing};
use super::coast::oval;
use super::{Best, Builder};
use crate::rules::dice::Dice;
use crate::rules::grid::{Cell, Direction};
use crate::world::island::Island;
use crate::world::island::area::{Area, offset};
use crate::world::island::mask::Mask;
use crate::world::island::plot::{Ground, Mark};
use crate::world::island::scenery::Prop;

/// The fewest cells that are worth calling a pond or a meadow.
const SMALLEST_PATCH: u32 = 10;

/// As many as one stage has time for.
const MOST_PATCHES: u8 = 5;

impl Builder {
    /// A style's count of patches, for this size of island.
    fn patches(&self, count: u8) -> u8 {
        (count * self.scale.patches).min(MOST_PATCHES)
    }

    pub(super) fn raise_cliffs(&mut self, island: &mut Island) {
        if self.style.cliffs == 0 {
            return;
        }
        let mut room = island.cells_where(|plot| plot.is_bare(Ground::Lawn));
        room.keep_whole_squares();
        room.open(1);
        for _ in 0..self.patches(self.style.cliffs) {
            if let Some(mut patch) = self.patch(&mut room, (5, 10)) {
                patch.for_each(|cell| island.plot_mut(cell).cover(Ground::Cliff));
                patch.shrink();
                patch.shrink();
                patch.open(1);
                patch.for_each(|cell| island.plot_mut(cell).cover(Ground::Peak));
            }
        }
    }

    pub(super) fn fill_pools(&mut self, island: &mut Island) {
        let mut room = island.cells_where(|plot| plot.is_bare(Ground::Lawn));
        room.open(1);
        let is_dry = !island
            .plots
            .as_flattened()
            .iter()
            .any(|plot| plot.ground() == Ground::Pond);
        for _ in 0..(self.style.ponds * self.scale.patches)
            .div_ceil(2)
            .max(is_dry.into())
        {
            if let Some(patch) = self.patch(&mut room, (3, 5)) {
                patch.for_each(|cell| island.plot_mut(cell).cover(Ground::Pond));
            }
        }
    }

    /// An oval of random size, cut to fit the room, which it takes up along with a margin.
    fn patch(&mut self, room: &mut Mask, (least, most): (i8, i8)) -> Option<Mask> {
        let whim = self.noise();
        let mut best = Best::NONE;
        for block in USABLE.cells() {
            let middle = crossing(block).last();
            if room.has(middle) {
                let around = Direction::ALL.map(|way| room.has(offset(middle, way, least, 0)));
                let space: i16 = around.into_iter().map(i16::from).sum();
                best.offer(100 * space + i16::from(whim.speck(block)), middle);
            }
        }
        let centre = best.winner()?;
        let mut patch = self.blot(centre, least, most);
        patch.keep(room);
        patch.open(1);
        patch.bevel();
        patch.keep_joined_to(centre);
        let mut margin = patch.clone();
        margin.fill(centre.into());
        margin.grow();
        margin.grow();
        room.remove(&margin);
        (patch.count() >= SMALLEST_PATCH).then_some(patch)
    }

    fn blot(&mut self, centre: Cell, least: i8, most: i8) -> Mask {
        let noise = self.noise();
        let (across, down) = (self.roll(least + 1, most), self.roll(least, most - 1));
        oval(centre, across, down, |cell| {
            i32::from(noise.speck(cell)) - 128
        })
    }

    pub(super) fn sow_meadows(&mut self, island: &mut Island) {
        self.spread(island, Ground::TallGrass, self.style.meadows, (3, 6));
    }

    pub(super) fn soak_bogs(&mut self, island: &mut Island) {
        self.spread(island, Ground::Bog, self.style.bogs, (4, 8));
    }

    /// Patches of ground that can be walked through, beside the roads or right across them.
    fn spread(&mut self, island: &mut Island, ground: Ground, count: u8, size: (i8, i8)) {
        let mut room = island.cells_where(|plot| {
            matches!(plot.ground(), Ground::Lawn | Ground::Path) && !plot.is(Mark::Designed)
        });
        for lot in [island.town, island.base, self.first_walk()]
            .into_iter()
            .flatten()
        {
            room.clear(lot.grown(2));
        }
        for harbour in &self.harbours {
            room.clear(harbour.span(-4, 0, 3));
        }
        for _ in 0..self.patches(count) {
            self.sow(island, &mut room, ground, size);
        }
    }

    fn sow(
        &mut self,
        island: &mut Island,
        room: &mut Mask,
        ground: Ground,
        (least, most): (i8, i8),
    ) {
        let whim = self.noise();
        let mut best = Best::NONE;
        for block in USABLE
            .cells()
            .filter(|&block| self.blocks[block].claim == Claim::Free)
        {
            let middle = crossing(block).last();
            if room.has(middle) {
                let is_road =
                    |&way: &Direction| self.blocks[block.beside(way)].claim == Claim::Road;
                let road = Direction::ALL.into_iter().find(is_road);
                best.offer(
                    200 * i16::from(road.is_some()) + i16::from(whim.speck(block)),
                    (middle, road),
                );
            }
        }
        let Some((middle, road)) = best.winner() else {
            return;
        };
        let across_road = road.filter(|_| self.dice.chance(2, 5));
        let centre = across_road.map_or(middle, |way| offset(middle, way, 3, 0));
        let mut patch = self.blot(centre, least, most);
        patch.keep(room);
        let mut road = Mask::EMPTY;
        patch.for_each(|cell| {
            if across_road.is_none() && island.plot(cell).ground() == Ground::Path {
                road.fill(cell.into());
            }
        });
        patch.remove(&road);
        patch.open(1);
        patch.bevel();
        patch.keep_joined_to(middle);
        if patch.count() >= SMALLEST_PATCH {
            patch.for_each(|cell| island.plot_mut(cell).cover(ground));
        }
        patch.fill(middle.into());
        patch.grow();
        patch.grow();
        room.remove(&patch);
    }

    /// Woods are solid masses, so the open ground between them is never a maze.
    pub(super) fn plant_woods(&mut self, island: &mut Island) {
        let mut room = island.cells_where(|plot| plot.is_bare(Ground::Lawn));
        room.keep_whole_squares();
        let mut woods = room.clone();
        let (noise, kinds) = (self.noise(), self.noise());
        woods.retain_squares(|cell| noise.swell(cell, 3) < self.style.woods);
        woods.close(1);
        woods.keep(&room);
        // A single file of trees is kept only where it leans on a deeper wood.
        room.clone_from(&woods);
        if self.style.woods < 1 {
            room.open(1);
            (0..4).for_each(|_| room.grow());
            woods.keep(&room);
        }
        let trees = self.style.trees;
        woods.retain_squares(|cell| {
            island.erect(
                trees[(usize::from(kinds.speck(cell)) * trees.len()) >> 8],
                cell,
            );
            true
        });
        woods.open(1);
        woods.grow();
        woods.grow();
        woods.for_each(|cell| island.plot_mut(cell).mark(Mark::Wooded));
    }

    /// Fills in the ground that woods, cliffs and ponds have shut off.
    pub(super) fn stop_up_pockets(&mut self, island: &mut Island) {
        let mut pockets = island.cells_where(|plot| plot.is_open());
        self.land.clone_from(&pockets);
        self.land.keep_joined_to(island.start.cell);
        island.mainland.clone_from(&self.land);
        pockets.remove(&self.land);
        pockets.for_each(|cell| {
            let plot = island.plot(cell);
            if plot.ground() < Ground::Lawn || !plot.is_open() {
                return;
            }
            let fits = |cell| pockets.has(cell) && island.plot(cell).is_bare(Ground::Lawn);
            if Area::square(cell, 2).cells().all(fits) {
                island.erect(self.style.trees[0], cell);
            } else if plot.is_bare(Ground::Lawn) {
                island.erect(Prop::Bush, cell);
            }
        });
    }
}
