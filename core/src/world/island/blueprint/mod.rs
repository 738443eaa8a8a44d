//! Places that are drawn by hand, a character to a cell, and fitted into the generated land.
//!
//! A blueprint covers whole blocks. A road that meets its edge in the two middle cells of a block
//! is a gate. Any blueprint may be mirrored, so each door has open ground all along its wall.

pub(super) mod bases;
pub(super) mod towns;
pub(super) mod troves;
pub(super) mod wilds;

use super::plot::Ground;
use super::scenery::Prop;
use super::{Building, Knack, Role, Tactic};
use crate::rules::grid::Cell;

/// The side of a block, in cells: a road two cells wide, and a verge on each side.
pub(super) const BLOCK: i8 = 4;

/// Rows of equal length.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blueprint {
    rows: &'static [&'static str],
    mirrored: bool,
}

/// What a character stands for. A picture's character fills all the cells that it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// Left to the generator.
    Wild,
    Bare(Ground),
    /// One of these, on ground that stays open.
    Trim(&'static [Prop]),
    /// One of these, on that ground.
    Thing(&'static [Prop], Ground),
    House(&'static [Prop], Building),
    /// The plan says which.
    DungeonMouth,
    /// The plan says whose.
    Hall,
    Flag,
    Sign,
    Chest,
    /// A way up the face of a bluff, or on from its east edge.
    Crossing(Option<Knack>),
    /// On the same ground as the cell before. So are the next three.
    Trove,
    Person(Role),
    Start,
    BesideGrass,
}

impl Symbol {
    const fn of(character: u8) -> Self {
        use Ground::{Lawn, Paving, Sand};
        match character {
            b' ' => Self::Wild,
            b':' => Self::Bare(Sand),
            b'.' => Self::Bare(Lawn),
            b',' => Self::Bare(Ground::Path),
            b'=' => Self::Bare(Paving),
            b';' => Self::Bare(Ground::TallGrass),
            b'%' => Self::Bare(Ground::Bog),
            b'~' => Self::Bare(Ground::Pond),
            b'#' => Self::Bare(Ground::Cliff),
            b'^' => Self::Bare(Ground::Peak),
            b'0' => Self::Bare(Ground::Crater),
            b'+' => Self::Bare(Ground::Ledge),
            b'-' => Self::Bare(Ground::Face),
            b'z' => Self::Crossing(None),
            b'v' => Self::Crossing(Some(Knack::Climb)),
            b'}' => Self::Crossing(Some(Knack::Jump)),
            b'&' => Self::Trove,
            b'*' => Self::Trim(&[Prop::Flowers, Prop::Blooms]),
            b't' => Self::Thing(&[Prop::Tree], Lawn),
            b'o' => Self::Thing(&[Prop::FruitTree], Lawn),
            b'y' => Self::Thing(&[Prop::GrassPalm], Lawn),
            b'u' => Self::Thing(&[Prop::Bush], Lawn),
            b'n' => Self::Thing(&[Prop::Stump], Lawn),
            b'r' => Self::Thing(&[Prop::Rock], Lawn),
            b'R' => Self::Thing(&[Prop::Boulder], Lawn),
            b'b' => Self::Thing(&[Prop::Barrel, Prop::Crate], Lawn),
            b'p' => Self::Thing(&[Prop::Planter], Lawn),
            b'f' => Self::Thing(&[Prop::Fence], Lawn),
            b'l' => Self::Thing(&[Prop::Lamp], Lawn),
            b'_' => Self::Thing(&[Prop::Palisade], Lawn),
            b'|' => Self::Thing(&[Prop::PalisadeSide], Lawn),
            b'c' => Self::Thing(&[Prop::Cannon], Lawn),
            b'e' => Self::Thing(&[Prop::Tent], Lawn),
            b'w' => Self::Thing(&[Prop::Watchtower], Lawn),
            b'F' => Self::Thing(&[Prop::Fountain], Paving),
            b'A' => Self::Thing(&[Prop::Stall], Paving),
            b'X' => Self::Thing(&[Prop::Wreck], Sand),
            b'Y' => Self::Thing(&[Prop::Palm], Sand),
            b'd' => Self::Thing(&[Prop::Driftwood], Sand),
            b'H' => Self::House(&[Prop::Haven], Building::Haven),
            b'C' => Self::House(&[Prop::Chandlery], Building::Chandlery),
            b'T' => Self::House(&[Prop::Tavern], Building::Tavern),
            b'S' => Self::House(&[Prop::Shipwright], Building::Shipwright),
            b'h' => Self::House(&[Prop::Cottage], Building::Home),
            b'a' => Self::House(&[Prop::Hut, Prop::Hut, Prop::Cottage], Building::Home),
            b'm' => Self::House(&[Prop::House], Building::Home),
            b'M' => Self::House(&[Prop::Manor], Building::Home),
            b'W' => Self::House(&[Prop::Warehouse], Building::Home),
            b'D' => Self::DungeonMouth,
            b'B' => Self::Hall,
            b'!' => Self::Flag,
            b's' => Self::Sign,
            b'$' => Self::Chest,
            b'i' => Self::Person(Role::Idler),
            b'j' => Self::Person(Role::Stroller),
            b'g' => Self::Person(Role::Tamer(Tactic::Guard)),
            b'k' => Self::Person(Role::Tamer(Tactic::Pace)),
            b'@' => Self::Start,
            b'>' => Self::BesideGrass,
            _ => panic!("a blueprint has a character that stands for nothing"),
        }
    }
}

impl Blueprint {
    /// A mistake in the rows stops the build.
    const fn new(rows: &'static [&'static str]) -> Self {
        let width = rows[0].len();
        let whole =
            width.is_multiple_of(BLOCK as usize) && rows.len().is_multiple_of(BLOCK as usize);
        assert!(whole, "a blueprint covers whole blocks");
        let mut at = 0;
        while at < width * rows.len() {
            let row = rows[at / width].as_bytes();
            assert!(row.len() == width, "a blueprint's rows differ in length");
            Symbol::of(row[at % width]);
            at += 1;
        }
        Self {
            rows,
            mirrored: false,
        }
    }

    pub(super) const fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }

    /// Its width and height in blocks.
    pub(super) const fn blocks(self) -> (i8, i8) {
        (
            self.rows[0].len() as i8 / BLOCK,
            self.rows.len() as i8 / BLOCK,
        )
    }

    pub(super) fn symbol(self, cell: Cell) -> Symbol {
        let row = self.rows[cell.y as usize].as_bytes();
        let x = cell.x as usize;
        Symbol::of(row[if self.mirrored { row.len() - 1 - x } else { x }])
    }

    /// What lies under a cell's symbol. `None` if that is left to the generator.
    pub(super) fn ground(self, cell: Cell) -> Option<Ground> {
        match self.symbol(cell) {
            Symbol::Wild => None,
            Symbol::Bare(ground) | Symbol::Thing(_, ground) => Some(ground),
            Symbol::Crossing(Some(Knack::Jump)) => Some(Ground::Ledge),
            Symbol::Crossing(_) => Some(Ground::Face),
            Symbol::Trove | Symbol::Person(_) | Symbol::Start | Symbol::BesideGrass => {
                self.ground(cell.moved((if self.mirrored { 1 } else { -1 }, 0)))
            }
            _ => Some(Ground::Lawn),
        }
    }
}
