//! Where everything is on deck, in a ship of any class. Her bow is to the east.

use crate::rules::grid::{Cell, Direction, Stance};

/// `.` is planking that can be stood on.
const PLANKS: [&[u8; COLUMNS as usize]; ROWS as usize] = [
    b"#..#.#..#.##",
    b"...........#",
    b"..#.#.#.#.#.",
    b"............",
    b"#....#..#.##",
];
pub(super) const COLUMNS: i8 = 12;
pub(crate) const ROWS: i8 = 5;

/// At the top of the ladder, looking straight at the helm.
pub(super) const GANGWAY: Stance = Stance {
    cell: Cell::new(2, 4),
    facing: Direction::North,
};

pub(crate) fn is_planked(cell: Cell) -> bool {
    let row = PLANKS.get(cell.y as usize);
    row.and_then(|row| row.get(cell.x as usize)) == Some(&b'.')
}

pub(super) fn planks() -> impl Iterator<Item = Cell> {
    (0..ROWS)
        .flat_map(|y| (0..COLUMNS).map(move |x| Cell::new(x, y)))
        .filter(|&cell| is_planked(cell))
}

/// The first step of the shortest way over the planks, whoever stands on them. It spreads from the
/// goal a whole row at a time, which costs far less than a search.
pub(super) fn first_step(from: Cell, goal: Cell) -> Option<Direction> {
    let mut open = [0u16; ROWS as usize + 2];
    planks().for_each(|cell| open[cell.y as usize + 1] |= 2 << cell.x);
    let mut near = [0; ROWS as usize + 2];
    near[goal.y as usize + 1] = 2 << goal.x;
    for _ in 0..COLUMNS + ROWS {
        let is_near = |cell: Cell| near[(cell.y + 1) as usize] >> (cell.x + 1) & 1 != 0;
        if let Some(way) = Direction::ALL
            .into_iter()
            .find(|&way| is_near(from.beside(way)))
        {
            return Some(way);
        }
        let last = near;
        for y in 1..=ROWS as usize {
            near[y] |= (last[y - 1] | last[y] << 1 | last[y] >> 1 | last[y + 1]) & open[y];
        }
    }
    None
}

/// Something on deck that is used from a cell beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Station {
    /// The way up to the crow's nest.
    Shrouds,
    Log,
    Cask,
    PortAftGun,
    PortForeGun,
    /// Where the jib is worked from.
    Bitts,
    Helm,
    Pump,
    Mast,
    Hatch,
    Capstan,
    Bench,
    StarboardAftGun,
    StarboardForeGun,
    Ladder,
}

/// Each station in order, with its cell and the side that a hand works it from.
const STATIONS: [(Station, Cell, Direction); 15] = {
    use Direction::{East, North, South, West};
    [
        (Station::Shrouds, Cell::new(7, -1), South),
        (Station::Log, Cell::new(0, 0), East),
        (Station::Cask, Cell::new(3, 0), West),
        (Station::PortAftGun, Cell::new(5, 0), West),
        (Station::PortForeGun, Cell::new(8, 0), East),
        (Station::Bitts, Cell::new(11, 1), West),
        (Station::Helm, Cell::new(2, 2), West),
        (Station::Pump, Cell::new(4, 2), East),
        (Station::Mast, Cell::new(6, 2), East),
        (Station::Hatch, Cell::new(8, 2), South),
        (Station::Capstan, Cell::new(10, 2), West),
        (Station::Bench, Cell::new(0, 4), East),
        (Station::StarboardAftGun, Cell::new(5, 4), West),
        (Station::StarboardForeGun, Cell::new(8, 4), East),
        (Station::Ladder, Cell::new(2, 5), North),
    ]
};

impl Station {
    pub(crate) const GUNS: [Self; 4] = [
        Self::StarboardForeGun,
        Self::PortAftGun,
        Self::StarboardAftGun,
        Self::PortForeGun,
    ];

    /// From north to south.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        STATIONS.iter().map(|&(station, ..)| station)
    }

    pub(crate) fn at(cell: Cell) -> Option<Self> {
        Self::all().find(|station| station.cell() == cell)
    }

    pub(crate) const fn cell(self) -> Cell {
        STATIONS[self as usize].1
    }

    /// Where a hand stands to work it.
    pub(super) const fn post(self) -> Cell {
        self.cell().beside(STATIONS[self as usize].2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_station_is_solid_and_has_a_post_of_its_own() {
        for (place, station) in Station::all().enumerate() {
            assert_eq!(station as usize, place);
            assert!(!is_planked(station.cell()), "{station:?}");
            assert!(is_planked(station.post()), "{station:?}");
            let sharing = Station::all().filter(|other| other.post() == station.post());
            assert_eq!(sharing.count(), 1, "{station:?}");
        }
    }
}
