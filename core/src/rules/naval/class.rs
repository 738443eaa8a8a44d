//! The four classes of ship, and their deck plans. Every bow is to the east.

use super::part::Part;
use crate::rules::grid::Cell;

/// The most guns on a side, masts, and rows of deck, of any class.
pub(super) const MAX_GUNS: usize = 5;
pub(super) const MAX_MASTS: usize = 3;
pub(super) const MAX_BEAM: usize = 7;

/// The height of the main deck above the sea. A raised deck and a gunwale are each one higher.
const FREEBOARD: i8 = 2;

/// From the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Class {
    Sloop,
    Brig,
    Frigate,
    Galleon,
}

/// What stands on a tile of a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fitting {
    Planks,
    /// It can be stood on, and is where boarders cross.
    Gunwale,
    /// In a gap in the gunwale.
    Gun,
    Mast,
    Wheel,
    /// The head of the rudder, in the gunwale at the stern.
    Rudder,
    Pump,
    /// The grating over the powder.
    Magazine,
    /// The grating over the cargo.
    Hatch,
}

impl Fitting {
    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Gun | Self::Mast | Self::Wheel | Self::Pump)
    }

    /// Whether it is a piece of the ship's side.
    pub(crate) fn is_side(self) -> bool {
        matches!(self, Self::Gunwale | Self::Gun | Self::Rudder)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) fitting: Fitting,
    /// Whether it belongs to the quarterdeck or the forecastle.
    pub(crate) raised: bool,
}

impl Tile {
    /// What a mark in a [`Design`] stands for. `None` is the sea.
    const fn marked(mark: u8) -> Option<Self> {
        let (fitting, raised) = match mark {
            b'.' => (Fitting::Planks, false),
            b':' => (Fitting::Planks, true),
            b'=' => (Fitting::Gunwale, false),
            b'#' => (Fitting::Gunwale, true),
            b'G' => (Fitting::Gun, false),
            b'M' => (Fitting::Mast, false),
            b'm' => (Fitting::Mast, true),
            b'w' => (Fitting::Wheel, true),
            b'r' => (Fitting::Rudder, true),
            b'P' => (Fitting::Pump, false),
            b'X' => (Fitting::Magazine, false),
            b'H' => (Fitting::Hatch, false),
            _ => return None,
        };
        Some(Self { fitting, raised })
    }

    /// The height of the feet of whoever stands here.
    pub(crate) fn floor(self) -> i8 {
        let rail = matches!(self.fitting, Fitting::Gunwale | Fitting::Rudder);
        FREEBOARD + i8::from(self.raised) + i8::from(rail)
    }
}

/// All that sets a class apart.
pub(crate) struct Design {
    /// From one side to the keel, about which the ship is mirrored. `.` is deck, `=` gunwale, `G`
    /// a gun, `M` a mast, `P` the pump, `X` the magazine and `H` the hatch. On a raised deck they
    /// are `:`, `#` and `m`, with `w` for the wheel and `r` for the rudder.
    rows: &'static [&'static [u8]],
    /// The columns of the guns and of the masts, from the stern.
    guns: Columns,
    masts: Columns,
    /// The water that sinks her. Half as much force again breaks a third of her hull.
    pub(crate) timbers: u16,
    /// Her top speed, and how well she answers the helm, in percent of a brig's.
    pub(crate) speed: u8,
    pub(crate) handiness: u8,
    /// The effort that it takes to set or take in a step of canvas. A hand gives 2 at a time.
    pub(crate) haul: u8,
    /// The charges of powder in a full magazine.
    pub(crate) powder: u8,
    /// The crates that her hold takes.
    pub(crate) hold: u8,
    pub(crate) price: u16,
}

struct Columns([i8; MAX_GUNS], u8);

impl Columns {
    const fn of(row: &[u8], letter: u8) -> Self {
        let (mut found, mut x) = (Self([0; MAX_GUNS], 0), 0);
        while x < row.len() {
            if row[x].to_ascii_uppercase() == letter {
                found.0[found.1 as usize] = x as i8;
                found.1 += 1;
            }
            x += 1;
        }
        found
    }

    fn get(&self) -> &[i8] {
        &self.0[..usize::from(self.1)]
    }
}

const fn drawn(rows: &'static [&'static [u8]]) -> Design {
    Design {
        rows,
        guns: Columns::of(rows[0], b'G'),
        masts: Columns::of(rows[rows.len() - 1], b'M'),
        timbers: 0,
        speed: 0,
        handiness: 0,
        haul: 0,
        powder: 0,
        hold: 0,
        price: 0,
    }
}

#[rustfmt::skip]
static DESIGNS: [Design; 4] = [
    Design {
        timbers: 160, speed: 105, handiness: 115, haul: 4, powder: 120, hold: 40, price: 400,
        ..drawn(&[
            b"####==G=G=  ",
            b"#:::......= ",
            b"r:w:XP.M.H.=",
        ])
    },
    Design {
        timbers: 250, speed: 100, handiness: 100, haul: 5, powder: 160, hold: 60, price: 2400,
        ..drawn(&[
            b"####==G=G=G=  ",
            b"#:::........= ",
            b"r:w:XM.P.HM..=",
        ])
    },
    Design {
        timbers: 350, speed: 110, handiness: 90, haul: 6, powder: 210, hold: 80, price: 7000,
        ..drawn(&[
            b"#####=G=G=G=G=  ",
            b"#::::.........= ",
            b"#::::..........=",
            b"r:w:m.XP.M.H.M.=",
        ])
    },
    Design {
        timbers: 460, speed: 90, handiness: 75, haul: 8, powder: 250, hold: 120, price: 16_000,
        ..drawn(&[
            b"#####=G=G=G=G=G#  ",
            b"#::::..........:# ",
            b"#::::..........::#",
            b"r:w:m.X.P.M.H..m:#",
        ])
    },
];

impl Class {
    pub(crate) const ALL: [Self; 4] = [Self::Sloop, Self::Brig, Self::Frigate, Self::Galleon];

    #[inline(always)]
    pub(crate) fn design(self) -> &'static Design {
        &DESIGNS[self as usize]
    }

    pub(crate) fn length(self) -> i8 {
        self.design().rows[0].len() as i8
    }

    /// Her width, which is odd.
    pub(crate) fn beam(self) -> i8 {
        2 * self.keel() + 1
    }

    /// The middle row.
    pub(crate) fn keel(self) -> i8 {
        self.design().rows.len() as i8 - 1
    }

    /// The columns of the guns, which are the same on both sides.
    pub(crate) fn guns(self) -> &'static [i8] {
        self.design().guns.get()
    }

    /// The columns of the masts, which stand on the keel.
    pub(crate) fn masts(self) -> &'static [i8] {
        self.design().masts.get()
    }

    /// A sloop has no room for one.
    pub(super) fn carries_plank(self) -> bool {
        self != Self::Sloop
    }

    /// What is at a cell, counted from the north corner of her stern. `None` is the sea.
    pub(crate) fn tile(self, cell: Cell) -> Option<Tile> {
        // A search asks this hundreds of times in a tick, and a table is quicker than the match.
        static TILES: [Option<Tile>; 128] = {
            let (mut tiles, mut mark) = ([None; 128], 0);
            while mark < tiles.len() {
                tiles[mark] = Tile::marked(mark as u8);
                mark += 1;
            }
            tiles
        };
        let rows = self.design().rows;
        let keel = rows.len() as i32 - 1;
        let row = rows.get((keel - (i32::from(cell.y) - keel).abs()) as usize)?;
        TILES[usize::from(*row.get(cell.x as usize)?) % TILES.len()]
    }

    /// The first of a fitting along the keel, where all but the guns are.
    pub(crate) fn find(self, fitting: Fitting) -> Cell {
        let mut keel = (0..self.length()).map(|x| Cell::new(x, self.keel()));
        keel.find(|&cell| self.tile(cell).is_some_and(|tile| tile.fitting == fitting))
            .unwrap_or_default()
    }

    /// The third of the hull that a column belongs to.
    pub(crate) fn section(self, x: i8) -> Part {
        let (x, length) = (3 * x, self.length());
        Part::Hull(u8::from(x >= length) + u8::from(x >= 2 * length))
    }

    pub(crate) fn has(self, part: Part) -> bool {
        match part {
            Part::Mast(mast) | Part::Sail(mast) => usize::from(mast) < self.masts().len(),
            Part::Gun(gun) => usize::from(gun) < self.guns().len(),
            _ => true,
        }
    }

    pub(crate) fn parts(self) -> impl Iterator<Item = Part> {
        Part::ALL.into_iter().filter(move |&part| self.has(part))
    }
}
