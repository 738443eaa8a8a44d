//! The outline, and the shore that is drawn from it.

use fixed::types::I8F8;

use super::Builder;
use super::blocks::{Claim, USABLE, cells_of, crossing};
use super::stamp::UNPAINTED;
use crate::math::Angle;
use crate::rules::dice::Dice;
use crate::rules::grid::Cell;
use crate::world::island::area::Area;
use crate::world::island::mask::Mask;
use crate::world::island::plot::{Ground, Mark, Plot};
use crate::world::island::{Island, SIDE};

pub(super) const MAP: Area = Area::square(Cell::new(0, 0), SIDE as i8);
/// Where there may be lawn, leaving room for a rim, a beach and shallows.
const INLAND: Area = cells_of(USABLE);

impl Island {
    #[inline(never)]
    pub(super) fn cells_where(&self, test: impl Fn(Plot) -> bool) -> Mask {
        let mut mask = Mask::EMPTY;
        mask.add_where(&self.plots, test);
        mask
    }

    /// Covers whatever part of a mask is still sea.
    fn reclaim(&mut self, mask: &Mask, ground: Ground) {
        mask.for_each(|cell| {
            let plot = self.plot_mut(cell);
            if plot.ground() == Ground::Deep {
                plot.cover(ground);
            }
        });
    }

    /// Empties it in place, for it is too big to pass over the stack.
    fn flood(&mut self) {
        self.plots.as_flattened_mut().fill(Plot::SEA);
        self.tiles.as_flattened_mut().fill(UNPAINTED);
        (self.town, self.base, self.fingerprint) = (None, None, 0);
        self.flags.clear();
        self.doors.clear();
        self.signs.clear();
        self.chests.clear();
        self.troves.clear();
        self.crossings.clear();
        self.residents.clear();
        self.moorings.clear();
    }
}

/// An oval made of squares of two by two, so that no stretch of its edge is shorter than that.
pub(super) fn oval(centre: Cell, across: i8, down: i8, mut bulge: impl FnMut(Cell) -> i32) -> Mask {
    let mut mask = Mask::EMPTY;
    let (wide, high) = (across + across / 3 + 1, down + down / 3 + 1);
    mask.fill(Area::spanning(
        centre.moved((-wide, -high)),
        centre.moved((wide, high)),
    ));
    let weight = |radius: i8| (1 << 16) / (i32::from(radius) * i32::from(radius));
    let (across, down) = (weight(across), weight(down));
    mask.retain_squares(|cell| {
        let (x, y) = (
            i32::from(cell.x + 1 - centre.x),
            i32::from(cell.y + 1 - centre.y),
        );
        // In 256ths of the radius squared.
        let out = (x * x * across + y * y * down) >> 8;
        out < 80 || (out < 450 && out < 256 + bulge(cell))
    });
    mask.keep_whole_squares();
    mask
}

impl Builder {
    pub(super) fn sketch_outline(&mut self, island: &mut Island) {
        island.flood();
        island.biome = self.plan.biome;
        let radius = self.scale.radius;
        let stretch = self.roll(-1, 1) * (27 - radius).min(3);
        let (across, down) = (radius + stretch, radius - stretch);
        let (capes, coves) = (self.noise(), self.noise());
        let sway = 2 * 256 * i32::from(self.style.raggedness) / i32::from(radius);
        self.land = oval(MAP.centre(), across, down, |cell| {
            let swell = capes.swell(cell, 4) + coves.swell(cell, 3) * 3 / 4;
            (i32::from(swell.to_bits()) * sway) >> 8
        });
    }

    /// Finishes the outline.
    pub(super) fn cut_bays(&mut self) {
        let radius = self.scale.radius;
        let mut bearing = self.dice.range(0..=255);
        for _ in 0..self.scale.bays {
            bearing += self.dice.range(45..=90);
            let angle = Angle::from_steps(bearing);
            let (x, y) = (angle.cosine_of(radius.into()), angle.sine_of(radius.into()));
            let size = [(); 2].map(|()| self.roll(radius / 5 + 2, radius / 4 + 3));
            let bay = oval(
                MAP.centre().moved((x as i8, y as i8)),
                size[0],
                size[1],
                |_| 0,
            );
            self.land.remove(&bay);
        }
        self.land.crop(INLAND);
        self.land.open(1);
        self.land.keep_joined_to(MAP.centre());
        for block in USABLE.cells() {
            self.blocks[block].dry = crossing(block).cells().all(|cell| self.land.has(cell));
        }
    }

    /// Settles where the grass is: within the outline, round all that is built, and out of the
    /// way of boats.
    pub(super) fn draw_turf(&mut self, island: &mut Island) {
        let built = island.cells_where(|plot| plot.ground() >= Ground::Lawn);
        // What is built outside the outline gets a ragged margin.
        let mut margin = built.clone();
        (0..3).for_each(|_| margin.swell());
        margin.remove(&self.land);
        let noise = self.noise();
        margin.retain_squares(|cell| noise.swell(cell, 3) > 0);
        self.land.add(&margin);
        self.land.add(&built);
        self.land.close(2);

        for harbour in &self.harbours {
            let mouth = harbour.cell(10, 1);
            self.land.remove(&oval(mouth, 11, 11, |_| 0));
            self.land.clear(harbour.span(1, 30, 7));
        }
        if let Some(lot) = self.wreck {
            let beach = Area::new(lot.corner.moved((-1, lot.height / 2)), lot.width + 2, 30);
            self.land.clear(beach);
        }
        for block in USABLE
            .cells()
            .filter(|&block| self.blocks[block].claim == Claim::Sea)
        {
            self.land.clear(cells_of(block.into()));
        }
        self.land.crop(INLAND);
        self.land.add(&built);
        self.land.open(1);
        self.land.bevel();
        self.land.add(&built);
        self.land.keep_joined_to(
            self.harbours
                .first()
                .map_or(MAP.centre(), |first| first.cell(0, 0)),
        );
        self.land.fill_holes();
        island.reclaim(&self.land, Ground::Lawn);
    }

    /// Rings the lawn with its rim, a beach and islets.
    pub(super) fn draw_beaches(&mut self, island: &mut Island) {
        let mut shore = self.land.clone();
        shore.grow();
        let mut ring = shore.clone();
        ring.remove(&self.land);
        island.reclaim(&ring, Ground::Rim);

        shore.add_where(&island.plots, |plot| {
            plot.ground() == Ground::Sand && plot.is(Mark::Designed)
        });
        shore.grow();
        self.widen(&mut shore, self.style.beaches);
        if let Some(lot) = self.wreck {
            shore.clear(Area::new(lot.corner.moved((0, lot.height)), lot.width, 30));
        }
        shore.close(1);
        shore.crop(MAP.grown(-3));
        shore.bevel();
        for harbour in &self.harbours {
            shore.fill(harbour.span(1, 3, 4));
            shore.clear(harbour.water());
        }
        self.add_islets(island, &mut shore);
        shore.fill_holes();
        ring.clone_from(&shore);
        ring.remove(&self.land);
        island.reclaim(&ring, Ground::Sand);
        self.land = shore;
    }

    pub(super) fn draw_shallows(&mut self, island: &mut Island) {
        let mut ring = self.land.clone();
        ring.grow();
        ring.swell();
        self.widen(&mut ring, I8F8::ZERO);
        self.harbours
            .iter()
            .for_each(|harbour| ring.fill(harbour.shoal()));
        ring.close(1);
        Self::dredge(island, &mut ring);
        ring.crop(MAP.grown(-1));
        ring.clear(Area::square(MAP.corner, 2));
        ring.remove(&self.land);
        island.reclaim(&ring, Ground::Shallows);
        self.raise_bluffs(island);
    }

    /// Pushes a share of an edge out by about two cells. The share runs from -1 to 1.
    fn widen(&mut self, mask: &mut Mask, share: I8F8) {
        let noise = self.noise();
        let mut fringe = mask.clone();
        fringe.grow();
        fringe.swell();
        fringe.remove(mask);
        fringe.retain_squares(|cell| noise.swell(cell, 3) < share);
        mask.add(&fringe);
        mask.trim();
    }

    /// An islet with a chest, and sandbanks or floes.
    fn add_islets(&mut self, island: &mut Island, shore: &mut Mask) {
        let mut taken = shore.clone();
        taken.grow();
        taken.grow();
        self.harbours
            .iter()
            .for_each(|harbour| taken.fill(harbour.water()));
        self.maroon_chest(island, shore, &mut taken);
        let mut left = self.style.islets;
        for _ in 0..6 * self.style.islets {
            let corner = Cell::new(self.roll(3, 56), self.roll(3, 57));
            let islet = Area::new(corner, self.roll(2, 4), self.roll(2, 3));
            let lobe = Area {
                corner: corner.moved((1, self.roll(0, 1))),
                ..islet
            };
            let whole = Area::spanning(corner, lobe.last());
            if left > 0 && !whole.cells().any(|cell| taken.has(cell)) {
                shore.fill(islet);
                shore.fill(lobe);
                taken.fill(whole.grown(2));
                left -= 1;
            }
        }
    }
}
