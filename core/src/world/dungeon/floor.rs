//! One floor of a dungeon.

use heapless::Vec;

use crate::rules::fray::muster::Kind;
use crate::rules::grid::{Cell, Direction, Stance};
use crate::rules::movement::{Column, Ground, Hazard};
use crate::world::island::plan::DungeonKind;

/// The tiles across and down.
pub(crate) const SIDE: usize = 32;
pub(super) const MAX_FIXTURES: usize = 32;
pub(super) const MAX_CHESTS: u8 = 4;
pub(super) const MAX_BANDS: usize = 6;
pub(super) const MAX_BAND: usize = 4;
/// No floor is higher than one less than this.
const SKY: i16 = 6;
/// With the captain's Move, a step on it is 1 AP.
const FLOOR_COST: u16 = 2;
const ROUGH_COST: u16 = 3;
const WATER_COST: u16 = 3;
const FACE_COST: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surface {
    Wall,
    Floor,
    Rough,
    /// Two deep.
    Water,
    /// Four deep.
    DeepWater,
    Lava,
    Spikes,
    Miasma,
    /// A trap in the floor.
    Plate,
    /// A trap at head height.
    Blade,
    /// A locked door, which is a wall until it is opened.
    Door,
    /// Something solid that can be seen over: an ornament, a chest or a spring.
    Prop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) surface: Surface,
    /// Of the floor, or of the top of the water.
    pub(crate) height: i8,
    flags: u8,
}

impl Tile {
    pub(crate) const WALL: Self = Self::new(Surface::Wall, 0);
    /// Its sides can be climbed.
    pub(crate) const HOLDS: u8 = 1;
    /// It has to be crawled under. Over water, it comes down to the surface.
    pub(crate) const LOW: u8 = 2;
    /// Its trap has not been found.
    pub(crate) const HIDDEN: u8 = 4;
    /// A [`Surface::Prop`] that is the commoner of its dungeon's two ornaments.
    pub(crate) const ORNAMENT: u8 = 8;
    /// A [`Surface::Prop`] that is the other.
    pub(crate) const RELIC: u8 = 16;

    pub(crate) const fn new(surface: Surface, height: i8) -> Self {
        Self {
            surface,
            height,
            flags: 0,
        }
    }

    #[must_use]
    pub(crate) const fn with(self, flags: u8) -> Self {
        Self {
            flags: self.flags | flags,
            ..self
        }
    }

    pub(crate) const fn has(self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    pub(crate) const fn is_hazard(self) -> bool {
        use Surface::*;
        matches!(self.surface, Lava | Spikes | Miasma | Plate | Blade)
    }

    pub(crate) const fn blocks_sight(self) -> bool {
        matches!(self.surface, Surface::Wall | Surface::Door)
    }
}

/// Something that the captain uses or changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fitting {
    /// On a [`Surface::Door`]. Any key of its floor opens it, and is used up.
    Door,
    /// It lies on the floor, and is taken by stepping on it.
    Key,
    /// A [`Surface::Prop`], with its number on this floor and whether it takes a companion.
    Chest(u8, bool),
    /// The prize, a [`Surface::Prop`] on the last floor.
    Hoard,
    /// A [`Surface::Prop`] that heals everyone once.
    Spring,
    /// On a [`Surface::Plate`] or a [`Surface::Blade`].
    Trap,
    /// A belaying pin, a bottle or a bucket lies here.
    Junk(crate::rules::fray::Weapon),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fixture {
    pub(crate) cell: Cell,
    pub(crate) fitting: Fitting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foe {
    Person(Kind),
    /// A wild creature that suits the tile that it waits on.
    Beast,
}

/// Enemies who wait together, and join a fight together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Band {
    pub(crate) members: Vec<(Cell, Foe), MAX_BAND, u8>,
    /// Whether its first member is the guardian of the hoard.
    pub(crate) guards: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Floor {
    pub(crate) kind: DungeonKind,
    /// From 0, for the rising harm of its hazards.
    pub(crate) danger: u8,
    pub(crate) tiles: [[Tile; SIDE]; SIDE],
    /// The stairs that lead up and out, and the way that one faces on coming down them.
    pub(crate) up: Stance,
    /// The last floor has none.
    pub(crate) down: Option<Stance>,
    pub(crate) fixtures: Vec<Fixture, MAX_FIXTURES, u8>,
    pub(crate) bands: Vec<Band, MAX_BANDS, u8>,
}

impl Floor {
    /// Solid rock.
    pub(crate) const fn new(kind: DungeonKind) -> Self {
        Self {
            kind,
            danger: 0,
            tiles: [[Tile::WALL; SIDE]; SIDE],
            up: Stance {
                cell: Cell::new(0, 0),
                facing: Direction::South,
            },
            down: None,
            fixtures: Vec::new(),
            bands: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn tile(&self, Cell { x, y }: Cell) -> Tile {
        let row = self.tiles.get(y as usize);
        row.and_then(|row| row.get(x as usize))
            .copied()
            .unwrap_or(Tile::WALL)
    }

    pub(super) fn set(&mut self, Cell { x, y }: Cell, tile: Tile) {
        self.tiles[y as usize][x as usize] = tile;
    }

    /// Changes the ground as using a fixture does: a door opens, and a trap shows.
    pub(crate) fn apply(&mut self, Fixture { cell, fitting }: Fixture) {
        let tile = &mut self.tiles[cell.y as usize][cell.x as usize];
        match fitting {
            Fitting::Door => tile.surface = Surface::Floor,
            Fitting::Trap => tile.flags &= !Tile::HIDDEN,
            _ => {}
        }
    }
}

impl Ground for Floor {
    fn column(&self, cell: Cell) -> Column {
        let tile = self.tile(cell);
        let (cost, liquid, harm) = match tile.surface {
            Surface::Wall | Surface::Door | Surface::Prop => return Column::WALL,
            Surface::Floor => (FLOOR_COST, 0, 0),
            Surface::Rough => (ROUGH_COST, 0, 0),
            Surface::Water => (WATER_COST, 2, 0),
            Surface::DeepWater => (WATER_COST, 4, 0),
            Surface::Lava => (ROUGH_COST, 0, 10),
            Surface::Spikes => (FLOOR_COST, 0, 4),
            Surface::Miasma => (FLOOR_COST, 0, 2),
            Surface::Plate | Surface::Blade => (FLOOR_COST, 0, 5),
        };
        Column {
            floor: i16::from(tile.height) - liquid as i16,
            cost,
            hardness: 2,
            ceiling: tile.has(Tile::LOW).then_some(liquid.max(1)),
            liquid,
            face: tile.has(Tile::HOLDS).then_some(FACE_COST),
            wall: false,
            hazard: (harm > 0).then(|| Hazard {
                damage: harm * (8 + u16::from(self.danger)) / 8,
                overhead: tile.surface == Surface::Blade,
                hidden: tile.has(Tile::HIDDEN),
            }),
        }
    }

    fn sky(&self) -> i16 {
        SKY
    }
}
