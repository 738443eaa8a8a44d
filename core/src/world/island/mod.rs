//! One island, as its plan lays it out. What the player changes on it is kept elsewhere.

mod area;
mod blueprint;
mod build;
mod mask;
pub(crate) mod plan;
mod plot;
pub(crate) mod portrait;
mod scenery;
#[cfg(test)]
mod tests;
mod trove;

use brinebound_tables::bestiary::Biome;
use brinebound_tables::picture::{Sprite, TileId};
use heapless::Vec;

use self::area::Area;
pub(crate) use self::build::Builder;
use self::mask::Mask;
use self::plan::{Faction, Landing, MAX_LANDINGS};
use self::plot::{Ground, Mark, Plot};
pub(crate) use self::trove::{Crossing, Knack, Trove};
use crate::assets::art::sprites;
use crate::rules::grid::{Cell, Direction, Stance};

/// The side of the map, in tiles. All beyond it is open sea.
pub(crate) const SIDE: usize = 64;
const MAX_DOORS: usize = 20;
const MAX_SIGNS: usize = 8;
pub(crate) const MAX_CHESTS: usize = 5;
pub(crate) const MAX_TROVES: usize = 3;
const MAX_CROSSINGS: usize = 3;
pub(crate) const MAX_PEOPLE: usize = 24;
const MAX_FLAGS: usize = 4;
/// No tamer has a post within this many cells of a mooring, or of the way from the wreck.
const PEACE: i8 = 7;

/// What a tile is like to walk on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Footing {
    #[default]
    Water,
    /// Trees, cliffs, buildings with their doors, signs and chests.
    Blocked,
    /// Paths, streets and piers.
    Road,
    Sand,
    Grass,
    Marsh,
    TallGrass,
}

impl Footing {
    /// What a step onto it costs someone who is choosing a path. `None` if it bars the way.
    pub(crate) const fn cost(self) -> Option<u8> {
        match self {
            Self::Water | Self::Blocked => None,
            Self::Road => Some(2),
            Self::Sand | Self::Grass => Some(3),
            Self::Marsh | Self::TallGrass => Some(5),
        }
    }
}

/// The part of an island that a place belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum District {
    Shore,
    Town,
    Forest,
    Meadow,
    Base,
}

/// What lies behind a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Building {
    Haven,
    Chandlery,
    Tavern,
    Shipwright,
    Home,
    Dungeon,
    Base,
}

/// A door, which is entered from the cell to its south.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Door {
    pub(crate) cell: Cell,
    pub(crate) building: Building,
}

impl Door {
    pub(crate) const fn step(self, facing: Direction) -> Stance {
        Stance {
            cell: self.cell.beside(Direction::South),
            facing,
        }
    }
}

/// A signpost, which tells the way to the town.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sign {
    pub(crate) cell: Cell,
    /// `None` at the town itself.
    pub(crate) town_lies: Option<Direction>,
}

/// Where the ship's boat waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mooring {
    pub(crate) landing: Landing,
    /// Where the captain steps ashore, facing inland. The cell behind is water.
    pub(crate) ashore: Stance,
}

impl Mooring {
    /// The near end of the boat.
    pub(crate) const fn boat(self) -> Cell {
        self.ashore.cell.beside(self.ashore.facing.opposite())
    }
}

/// How a tamer looks for a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// Stands still, and watches the way ahead.
    Guard,
    /// Walks up to three cells ahead of the post, and back.
    Pace,
    /// Strolls within three cells of the post.
    Wander,
    /// Runs down whoever comes near.
    Chase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Stands still, to be talked to.
    Idler,
    /// Strolls within three cells of the post, to be talked to.
    Stroller,
    Tamer(Tactic),
}

/// Someone who lives here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resident {
    pub(crate) post: Stance,
    pub(crate) role: Role,
}

/// A faction's colours, on a pole that bars the way. It is drawn as a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flag {
    pub(crate) cell: Cell,
    pub(crate) faction: Faction,
}

impl Flag {
    /// Its two waving frames.
    pub(crate) fn frames(self) -> &'static [Sprite; 2] {
        &sprites::island::FLAGS.as_chunks().0[self.faction as usize]
    }
}

/// Whether the chest of this number is a trove.
pub(crate) const fn is_trove(chest: u8) -> bool {
    chest as usize >= MAX_CHESTS
}

/// A generated island.
pub(crate) struct Island {
    plots: [[Plot; SIDE]; SIDE],
    tiles: [[TileId; SIDE]; SIDE],
    biome: Biome,
    town: Option<Area>,
    base: Option<Area>,
    fingerprint: u32,
    mainland: Mask,
    pub(crate) flags: Vec<Flag, MAX_FLAGS>,
    pub(crate) doors: Vec<Door, MAX_DOORS>,
    pub(crate) signs: Vec<Sign, MAX_SIGNS>,
    /// Each is drawn as a sprite, over plain ground.
    pub(crate) chests: Vec<Cell, MAX_CHESTS>,
    pub(crate) troves: Vec<Trove, MAX_TROVES>,
    pub(crate) crossings: Vec<Crossing, MAX_CROSSINGS>,
    /// Tamers come in the order of their distance from the `start`.
    pub(crate) residents: Vec<Resident, MAX_PEOPLE>,
    /// One for each landing of the plan, in its order.
    pub(crate) moorings: Vec<Mooring, MAX_LANDINGS>,
    /// Beside the wreck, or else at the first mooring.
    pub(crate) start: Stance,
    /// Facing a wide patch of tall grass from its west, out of every tamer's sight.
    pub(crate) beside_grass: Stance,
}

impl Island {
    /// Open sea, for a [`Builder`] to work on.
    pub(crate) const fn new() -> Self {
        let nowhere = Stance {
            cell: Cell::new(0, 0),
            facing: Direction::South,
        };
        Self {
            plots: [[Plot::SEA; SIDE]; SIDE],
            biome: Biome::Tropic,
            town: None,
            base: None,
            fingerprint: 0,
            flags: Vec::new(),
            tiles: [[TileId(0); SIDE]; SIDE],
            doors: Vec::new(),
            signs: Vec::new(),
            chests: Vec::new(),
            troves: Vec::new(),
            crossings: Vec::new(),
            mainland: Mask::EMPTY,
            residents: Vec::new(),
            moorings: Vec::new(),
            start: nowhere,
            beside_grass: nowhere,
        }
    }

    #[inline]
    fn plot(&self, cell: Cell) -> Plot {
        // A negative coordinate wraps far out of range.
        let row = self.plots.get(cell.y as usize);
        *row.and_then(|row| row.get(cell.x as usize))
            .unwrap_or(&Plot::SEA)
    }

    #[inline]
    pub(crate) fn footing(&self, cell: Cell) -> Footing {
        self.plot(cell).footing()
    }

    /// The picture of a cell. The map's corner is open sea, and stands for all beyond the map.
    #[inline]
    pub(crate) fn tile(&self, x: i32, y: i32) -> TileId {
        let row = self.tiles.get(y as usize);
        *row.and_then(|row| row.get(x as usize))
            .unwrap_or(&self.tiles[0][0])
    }

    /// The steps to a cell from the nearest landing. The start stands for the first, so that at home
    /// the wilds grow wilder from the wreck.
    pub(crate) fn inland(&self, cell: Cell) -> u16 {
        let docks = (self.moorings.iter().skip(1)).map(|mooring| mooring.ashore.cell);
        docks.fold(cell.distance(self.start.cell), |least, dock| {
            least.min(cell.distance(dock))
        })
    }

    pub(crate) fn district(&self, cell: Cell) -> District {
        let plot = self.plot(cell);
        let within = |area: Option<Area>| area.is_some_and(|area| area.contains(cell));
        match plot.ground() {
            ground if ground <= Ground::Sand => District::Shore,
            _ if within(self.town) => District::Town,
            _ if within(self.base) => District::Base,
            _ if plot.is(Mark::Wooded) => District::Forest,
            _ => District::Meadow,
        }
    }

    /// The first of its kind.
    pub(crate) fn door(&self, building: Building) -> Option<Door> {
        self.doors
            .iter()
            .copied()
            .find(|door| door.building == building)
    }

    /// Every chest with its number, which says whether it is a trove.
    pub(crate) fn all_chests(&self) -> impl Iterator<Item = (u8, Cell)> {
        let troves = self.troves.iter().map(|trove| trove.cell);
        (0..)
            .zip(self.chests.iter().copied())
            .chain((MAX_CHESTS as u8..).zip(troves))
    }

    /// The blades that hide the legs of someone in tall grass: still, then rustling.
    pub(crate) fn grass_front(&self) -> &'static [Sprite; 2] {
        scenery::grass_front(self.biome)
    }

    /// Changes whenever the layout does, so that a save can tell whether its places still hold.
    pub(crate) const fn fingerprint(&self) -> u32 {
        self.fingerprint
    }
}
