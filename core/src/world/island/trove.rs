//! Chests that are out of the captain's own reach, and what lies in the way.

use brinebound_tables::bestiary::{Biome, Movement};
use brinebound_tables::picture::Sprite;

use super::area::{Area, offset};
use super::plot::{Ground, Mark};
use super::{Island, SIDE};
use crate::assets::art::sprites::island::{BRIDGE, LADDER, VINES};
use crate::gfx::{Frame, Look, Point, TILE};
use crate::rules::grid::{Cell, Stance};

/// What a companion must be good at. A flier has them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Knack {
    Climb,
    Jump,
    Swim,
    DeepSwim,
}

impl Knack {
    pub(crate) fn is_in(self, scores: Movement) -> bool {
        scores.fly.is_some()
            || match self {
                Self::Climb => scores.climb >= 1,
                Self::Jump => scores.jump >= 2,
                Self::Swim => scores.swim >= 1,
                Self::DeepSwim => scores.swim >= 3,
            }
    }
}

/// A chest with better loot than most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trove {
    pub(crate) cell: Cell,
    pub(crate) knack: Knack,
}

/// A way up a bluff, or from one to the next. The way back is open to anyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crossing {
    pub(crate) near: Stance,
    /// `None` for a ladder.
    pub(crate) knack: Option<Knack>,
}

impl Crossing {
    /// Its other end, facing back.
    pub(crate) fn far(self) -> Stance {
        let length = 2 + i8::from(self.knack == Some(Knack::Jump));
        Stance {
            cell: offset(self.near.cell, self.near.facing, length, 0),
            facing: self.near.facing.opposite(),
        }
    }

    /// Draws its vines, its ladder or its broken bridge, on a map whose corner is at `origin`.
    pub(crate) fn draw(self, frame: &mut Frame, origin: Point) {
        let mut put = |sprite: &'static Sprite, end: Stance, shift: i32| {
            let cell = end.cell.beside(end.facing);
            let at = origin + Point::new(cell.x.into(), cell.y.into()) * TILE;
            let look = Look::PLAIN.mirrored(shift > 0);
            frame.sprite_with(sprite, at + Point::new(shift, -3), look);
        };
        match self.knack {
            None => put(&LADDER, self.near, 0),
            Some(Knack::Jump) => {
                put(&BRIDGE, self.near, -4);
                put(&BRIDGE, self.far(), 4);
            }
            Some(_) => put(&VINES, self.near, 0),
        }
    }
}

impl Island {
    /// Whether a cell is the top of a bluff, with nothing on it.
    pub(crate) fn is_ledge(&self, cell: Cell) -> bool {
        self.is_on_high(cell) && !self.plot(cell).is(Mark::Solid)
    }

    pub(crate) fn is_on_high(&self, cell: Cell) -> bool {
        self.plot(cell).ground() == Ground::Ledge
    }

    /// Whether a cell can be walked to from the moorings.
    pub(crate) fn is_mainland(&self, cell: Cell) -> bool {
        self.mainland.has(cell)
    }

    /// What it takes to swim in a cell. `None` for land, lava, a boat and all beyond the map.
    pub(crate) fn water(&self, cell: Cell) -> Option<Knack> {
        let knack = match self.plot(cell).ground() {
            Ground::Shallows => Knack::Swim,
            Ground::Pond if self.biome != Biome::Volcano => Knack::Swim,
            Ground::Deep if Area::square(Cell::new(0, 0), SIDE as i8).contains(cell) => {
                Knack::DeepSwim
            }
            _ => return None,
        };
        let mut shores = self.moorings.iter().map(|mooring| mooring.ashore);
        let boat = |shore: Stance| [-1, -2].map(|back| offset(shore.cell, shore.facing, back, 0));
        (!shores.any(|shore| boat(shore).contains(&cell))).then_some(knack)
    }
}
