//! One island, as its plan lays it out. What the player changes on it is kept elsewhere.

pub(crate) mod plan;

use brinebound_tables::picture::TileId;
use heapless::Vec;

use self::plan::{Landing, MAX_LANDINGS, Plan};
use super::grid::{Cell, Direction, Stance};

/// The side of the map, in tiles. All beyond it is open sea.
pub(crate) const SIDE: usize = 64;
pub(crate) const MAX_DOORS: usize = 20;
pub(crate) const MAX_SIGNS: usize = 8;
pub(crate) const MAX_CHESTS: usize = 8;
pub(crate) const MAX_PEOPLE: usize = 24;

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

/// A generated island.
pub(crate) struct Island {
    footing: [[Footing; SIDE]; SIDE],
    tiles: [[TileId; SIDE]; SIDE],
    pub(crate) doors: Vec<Door, MAX_DOORS>,
    pub(crate) signs: Vec<Sign, MAX_SIGNS>,
    /// Each is drawn as a sprite, over plain ground.
    pub(crate) chests: Vec<Cell, MAX_CHESTS>,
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
            footing: [[Footing::Water; SIDE]; SIDE],
            tiles: [[TileId(0); SIDE]; SIDE],
            doors: Vec::new(),
            signs: Vec::new(),
            chests: Vec::new(),
            residents: Vec::new(),
            moorings: Vec::new(),
            start: nowhere,
            beside_grass: nowhere,
        }
    }

    #[inline]
    pub(crate) fn footing(&self, cell: Cell) -> Footing {
        // A negative coordinate wraps far out of range.
        let row = self.footing.get(cell.y as usize);
        row.and_then(|row| row.get(cell.x as usize))
            .copied()
            .unwrap_or_default()
    }

    /// The picture of a cell. The map's corner is open sea, and stands for all beyond the map.
    #[inline]
    pub(crate) fn tile(&self, x: i32, y: i32) -> TileId {
        let row = self.tiles.get(y as usize);
        *row.and_then(|row| row.get(x as usize))
            .unwrap_or(&self.tiles[0][0])
    }

    pub(crate) fn district(&self, _cell: Cell) -> District {
        District::Meadow
    }

    /// Changes whenever the layout does, so that a save can tell whether its places still hold.
    pub(crate) fn fingerprint(&self) -> u32 {
        0
    }
}

/// Makes an island a little at a time, so that no tick runs long.
pub(crate) struct Builder(Plan);

impl Builder {
    pub(crate) fn new(plan: Plan) -> Self {
        Self(plan)
    }

    /// Does the next part of the work, and says whether the island is finished.
    pub(crate) fn step(&mut self, _island: &mut Island) -> bool {
        true
    }
}
