//! Two ships side by side, and the water between them.
//!
//! The arena sails with our ship, whose stern's north corner is its origin. Hers lies to the north.

use super::{Fabric, Fitting, Part, Tile, Vessel};
use crate::rules::fray::Side;
use crate::rules::grid::Cell;
use crate::rules::movement::{Column, Ground};

/// The ships have lost each other with this much water between them, or one this far ahead.
const PARTING_GAP: i8 = 13;
const PARTING_LEAD: i8 = 16;
/// Fine positions are in hundredths of a tile.
const TILE: i16 = 100;
/// What stepping into a fire does.
pub(super) const SCORCH: u16 = 2;

const SEA: Column = Column {
    floor: -2,
    liquid: 2,
    cost: 3,
    ..Column::FLAT
};
const PLANK: Column = Column {
    floor: 3,
    cost: 3,
    ..Column::FLAT
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arena {
    vessels: [Vessel; 2],
    /// How far her stern is ahead of ours, and the water between the hulls.
    fine_lead: i16,
    fine_gap: i16,
    /// The corner of her stern, which follows from those.
    hers: Cell,
    /// The column of the plank that each side has laid.
    pub(super) planks: [Option<i8>; 2],
    /// How many tiles sooner the ships lose each other, as the light fails.
    pub(super) dusk: i8,
    /// The sea is open only to an actor who is already in it. Others cross by boarding.
    pub(super) open_sea: bool,
}

impl Arena {
    /// She starts `gap` tiles off, and `lead` ahead of where their middles would be abreast.
    pub(super) fn new(fabrics: [Fabric; 2], gap: i8, lead: i8) -> Self {
        let lead = lead + (fabrics[0].class.length() - fabrics[1].class.length()) / 2;
        let mut arena = Self {
            vessels: fabrics.map(Vessel::new),
            fine_lead: i16::from(lead) * TILE + TILE / 2,
            fine_gap: i16::from(gap) * TILE + TILE / 2,
            hers: Cell::default(),
            planks: [None; 2],
            dusk: 0,
            open_sea: false,
        };
        arena.drift(0, 0);
        arena
    }

    pub(crate) fn vessel(&self, side: Side) -> &Vessel {
        &self.vessels[side as usize]
    }

    pub(super) fn vessel_mut(&mut self, side: Side) -> &mut Vessel {
        &mut self.vessels[side as usize]
    }

    /// The north corner of a ship's stern.
    pub(crate) fn origin(&self, side: Side) -> Cell {
        match side {
            Side::Ours => Cell::new(0, 0),
            Side::Theirs => self.hers,
        }
    }

    /// The rows of water between the hulls. There is always one.
    pub(crate) fn gap(&self) -> i8 {
        -self.hers.y - self.vessel(Side::Theirs).class().beam()
    }

    /// Whether the ships are so close as to take each other's wind, and so part a third as fast.
    pub(super) fn is_blanketed(&self) -> bool {
        self.gap() <= 2
    }

    /// Moves her ahead and away by hundredths of a tile. Returns the whole cells that she moved.
    pub(super) fn drift(&mut self, ahead: i16, away: i16) -> (i8, i8) {
        self.fine_lead += ahead;
        self.fine_gap = (self.fine_gap + away).max(TILE);
        let beam = self.vessel(Side::Theirs).class().beam();
        let now = Cell::new(
            self.fine_lead.div_euclid(TILE) as i8,
            -((self.fine_gap / TILE) as i8) - beam,
        );
        let before = core::mem::replace(&mut self.hers, now);
        (now.x - before.x, now.y - before.y)
    }

    /// How near the ships are to losing each other, from 0 to 100.
    pub(crate) fn parting(&self) -> u8 {
        let [ours, hers] = [0, 1].map(|side| self.vessels[side].class().length());
        let lead = self.hers.x + (hers - ours) / 2;
        let share = |part: i8, whole: i8| 100 * u16::from(part.unsigned_abs()) / whole as u16;
        let most = share(self.gap(), PARTING_GAP - self.dusk).max(share(lead, PARTING_LEAD));
        most.min(100) as u8
    }

    /// The columns that a plank lies across.
    pub(crate) fn planks(&self) -> impl Iterator<Item = i8> + use<> {
        self.planks.into_iter().flatten()
    }

    pub(super) fn is_plank(&self, cell: Cell) -> bool {
        self.planks.contains(&Some(cell.x)) && (-self.gap()..0).contains(&cell.y)
    }

    /// A cell of the arena, as a ship counts it.
    #[inline(always)]
    pub(super) fn local(&self, side: Side, cell: Cell) -> Cell {
        let origin = self.origin(side);
        // Whatever wraps round is far from any ship.
        Cell::new(cell.x.wrapping_sub(origin.x), cell.y.wrapping_sub(origin.y))
    }

    /// A cell of a ship, as the arena counts it.
    pub(crate) fn global(&self, side: Side, cell: Cell) -> Cell {
        self.origin(side).moved((cell.x, cell.y))
    }

    fn nearer(cell: Cell) -> Side {
        if cell.y >= 0 {
            Side::Ours
        } else {
            Side::Theirs
        }
    }

    pub(super) fn tile(&self, cell: Cell) -> Option<Tile> {
        let side = Self::nearer(cell);
        self.vessel(side).class().tile(self.local(side, cell))
    }

    /// Whose ship a cell is on.
    pub(crate) fn aboard(&self, cell: Cell) -> Option<Side> {
        self.tile(cell).map(|_| Self::nearer(cell))
    }

    pub(super) fn is_burning(&self, cell: Cell) -> bool {
        let side = Self::nearer(cell);
        self.vessel(side).is_burning(self.local(side, cell))
    }

    /// The way from a ship toward the other, in rows.
    pub(crate) fn outward(side: Side) -> i8 {
        match side {
            Side::Ours => -1,
            Side::Theirs => 1,
        }
    }

    /// The cell in an arena's column that is on the row of a ship's side that faces the other.
    pub(super) fn rail(&self, side: Side, x: i8) -> Cell {
        match side {
            Side::Ours => Cell::new(x, 0),
            Side::Theirs => Cell::new(x, -self.gap() - 1),
        }
    }

    /// Whether a cell is a gunwale that faces the other ship.
    pub(super) fn is_rail(&self, cell: Cell) -> bool {
        cell == self.rail(Self::nearer(cell), cell.x)
            && self
                .tile(cell)
                .is_some_and(|tile| tile.fitting == Fitting::Gunwale)
    }

    /// Where in the arena a fitting on a ship's keel is.
    pub(super) fn find(&self, side: Side, fitting: Fitting) -> Cell {
        self.global(side, self.vessel(side).class().find(fitting))
    }

    /// Where in the arena a part is worked and mended.
    pub(crate) fn site(&self, side: Side, part: Part) -> Cell {
        let class = self.vessel(side).class();
        let on_rail = |x| self.rail(side, self.origin(side).x + x);
        match part {
            Part::Hull(section) => on_rail(1 + section as i8 * class.length() / 3),
            Part::Gun(gun) => on_rail(class.guns()[usize::from(gun)]),
            Part::Mast(mast) | Part::Sail(mast) => self.global(
                side,
                Cell::new(class.masts()[usize::from(mast)], class.keel()),
            ),
            Part::Rudder => self.find(side, Fitting::Rudder),
            Part::Helm => self.find(side, Fitting::Wheel),
            Part::Magazine => self.find(side, Fitting::Magazine),
        }
    }

    /// The part other than the hull that is in a cell of the arena.
    pub(super) fn part_at(&self, cell: Cell) -> Option<Part> {
        let side = Self::nearer(cell);
        let (class, x) = (self.vessel(side).class(), self.local(side, cell).x);
        let among = |columns: &[i8]| Some(columns.iter().position(|&at| at == x)? as u8);
        match self.tile(cell)?.fitting {
            Fitting::Gun if cell == self.rail(side, cell.x) => among(class.guns()).map(Part::Gun),
            Fitting::Mast => among(class.masts()).map(Part::Mast),
            Fitting::Wheel => Some(Part::Helm),
            Fitting::Magazine => Some(Part::Magazine),
            // It hangs behind the whole of the stern.
            _ if x == 0 => Some(Part::Rudder),
            _ => None,
        }
    }
}

impl Ground for Arena {
    /// A search asks this hundreds of times in a tick, so the ship is found only once.
    fn column(&self, cell: Cell) -> Column {
        let side = Self::nearer(cell);
        let (vessel, local) = (self.vessel(side), self.local(side, cell));
        match vessel.class().tile(local) {
            Some(tile) => Column {
                floor: tile.floor().into(),
                wall: tile.fitting.is_solid(),
                face: (self.open_sea && tile.fitting == Fitting::Gunwale).then_some(2),
                ..Column::FLAT
            }
            .harming(SCORCH * u16::from(vessel.is_burning(local))),
            None if self.is_plank(cell) => PLANK,
            None => Column {
                wall: !self.open_sea,
                ..SEA
            },
        }
    }

    fn sky(&self) -> i16 {
        5
    }
}
