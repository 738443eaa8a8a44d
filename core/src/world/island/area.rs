//! Rectangles of cells.

use crate::rules::grid::{Cell, Direction};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Area {
    /// Its north-west cell.
    pub(super) corner: Cell,
    pub(super) width: i8,
    pub(super) height: i8,
}

impl Area {
    pub(super) const fn new(corner: Cell, width: i8, height: i8) -> Self {
        Self {
            corner,
            width,
            height,
        }
    }

    pub(super) const fn square(corner: Cell, side: i8) -> Self {
        Self::new(corner, side, side)
    }

    /// The smallest area that holds both cells.
    pub(super) fn spanning(a: Cell, b: Cell) -> Self {
        let corner = Cell::new(a.x.min(b.x), a.y.min(b.y));
        Self::new(corner, (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    }

    /// Its south-east cell.
    pub(super) const fn last(self) -> Cell {
        self.corner.moved((self.width - 1, self.height - 1))
    }

    pub(super) const fn centre(self) -> Cell {
        self.corner.moved((self.width / 2, self.height / 2))
    }

    pub(super) const fn grown(self, by: i8) -> Self {
        let corner = self.corner.moved((-by, -by));
        Self::new(corner, self.width + 2 * by, self.height + 2 * by)
    }

    #[inline]
    pub(super) const fn contains(self, cell: Cell) -> bool {
        (cell.x.wrapping_sub(self.corner.x) as u8) < self.width as u8
            && (cell.y.wrapping_sub(self.corner.y) as u8) < self.height as u8
    }

    /// How many steps, diagonals included, lead to the nearest cell of another area.
    pub(super) fn gap(self, other: Self) -> i8 {
        let (near, far) = (self.last(), other.last());
        let across = (other.corner.x - near.x).max(self.corner.x - far.x);
        let down = (other.corner.y - near.y).max(self.corner.y - far.y);
        across.max(down).max(0)
    }

    /// Row by row.
    #[inline]
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let (left, last) = (self.corner.x, self.last());
        let mut next = self.corner;
        core::iter::from_fn(move || {
            let cell = next;
            next = if cell.x < last.x {
                Cell::new(cell.x + 1, cell.y)
            } else {
                Cell::new(left, cell.y + 1)
            };
            (cell.y <= last.y).then_some(cell)
        })
    }

    /// Whether all open ground next to the area is joined up around it. If so, filling the area
    /// cuts nothing off from anything, and no search of the map is needed to know it.
    pub(super) fn can_be_skirted(self, open: impl Fn(Cell) -> bool) -> bool {
        let mut cell = self.corner.moved((-1, -1));
        let mut was_open = open(cell);
        let mut changes = 0;
        for (direction, length) in [
            (Direction::East, self.width),
            (Direction::South, self.height),
            (Direction::West, self.width),
            (Direction::North, self.height),
        ] {
            for _ in 0..=length {
                cell = cell.beside(direction);
                let is_open = open(cell);
                changes += u8::from(is_open != was_open);
                was_open = is_open;
            }
        }
        changes <= 2
    }
}

impl From<Cell> for Area {
    fn from(cell: Cell) -> Self {
        Self::square(cell, 1)
    }
}

/// The cell that lies `ahead` of another in a direction, and `aside` to the east or the south.
pub(super) const fn offset(from: Cell, direction: Direction, ahead: i8, aside: i8) -> Cell {
    let (x, y) = direction.offset();
    from.moved((x * ahead + y.abs() * aside, y * ahead + x.abs() * aside))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_can_be_filled_but_not_a_corridor() {
        let spot = Area::from(Cell::new(0, 0));
        assert!(spot.can_be_skirted(|_| true));
        assert!(spot.can_be_skirted(|cell| cell.x >= 0 && cell.y >= 0));
        assert!(!spot.can_be_skirted(|cell| cell.y == 0));
    }
}
