//! Sets of cells, a bit for each, so that a whole row is shaped at once.

use super::SIDE;
use super::area::Area;
use crate::rules::grid::Cell;

/// Half a kilobyte, so it is changed in place rather than passed around. Its loops are kept out of
/// line, because each copy of one costs hundreds of bytes of flash.
#[derive(Clone)]
pub(super) struct Mask([u64; SIDE]);

impl Mask {
    pub(super) const EMPTY: Self = Self([0; SIDE]);

    /// Adds the cells for which a grid's entry passes a test.
    #[inline]
    pub(super) fn add_where<T: Copy>(
        &mut self,
        grid: &[[T; SIDE]; SIDE],
        test: impl Fn(T) -> bool,
    ) {
        let bits = |half: &[T]| {
            let fold = |bits: u32, &entry| bits << 1 | u32::from(test(entry));
            u64::from(half.iter().rev().fold(0, fold))
        };
        for (row, entries) in self.0.iter_mut().zip(grid) {
            let (west, east) = entries.split_at(SIDE / 2);
            *row |= bits(west) | bits(east) << 32;
        }
    }

    /// Keeps or clears whole squares of two by two, by a test of each one's north-west cell.
    pub(super) fn retain_squares(&mut self, mut keep: impl FnMut(Cell) -> bool) {
        self.retain_squares_by(&mut keep);
    }

    #[inline(never)]
    fn retain_squares_by(&mut self, keep: &mut dyn FnMut(Cell) -> bool) {
        for (pair, y) in self.0.as_chunks_mut::<2>().0.iter_mut().zip(0..) {
            let any = pair[0] | pair[1];
            let mut refused = |mut bits: u32, mut x| {
                let (mut refused, mut square) = (0, 3);
                while bits != 0 {
                    if bits & square != 0 && !keep(Cell::new(x, 2 * y)) {
                        refused |= square;
                    }
                    (bits, square, x) = (bits & !square, square << 2, x + 2);
                }
                u64::from(refused)
            };
            let refused = refused(any as u32, 0) | refused((any >> 32) as u32, 32) << 32;
            *pair = pair.map(|row| row & !refused);
        }
    }

    #[inline]
    pub(super) fn has(&self, cell: Cell) -> bool {
        let row = self
            .0
            .get(cell.y as usize)
            .map_or([0; 8], |row| row.to_le_bytes());
        row.get(cell.x as usize / 8)
            .is_some_and(|byte| byte >> (cell.x & 7) & 1 != 0)
    }

    #[inline(never)]
    pub(super) fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// Row by row.
    pub(super) fn for_each(&self, mut visit: impl FnMut(Cell)) {
        self.visit(&mut visit);
    }

    #[inline(never)]
    fn visit(&self, visit: &mut dyn FnMut(Cell)) {
        for (&row, y) in self.0.iter().zip(0..) {
            for (mut bits, mut x) in [(row as u32, 0), ((row >> 32) as u32, 32)] {
                while bits != 0 {
                    if bits & 1 != 0 {
                        visit(Cell::new(x, y));
                    }
                    (bits, x) = (bits >> 1, x + 1);
                }
            }
        }
    }

    /// The rows that an area crosses, each with the area's bits in it.
    fn rows_of(&mut self, area: Area) -> (&mut [u64], u64) {
        let within = |at: i8| at.clamp(0, SIDE as i8) as usize;
        let below = |x: i8| 1u64.unbounded_shl(within(x) as u32).wrapping_sub(1);
        let (first, end) = (area.corner, area.last().moved((1, 1)));
        let rows = &mut self.0[within(first.y)..within(end.y)];
        (rows, below(end.x) & !below(first.x))
    }

    #[inline(never)]
    pub(super) fn fill(&mut self, area: Area) {
        let (rows, bits) = self.rows_of(area);
        rows.iter_mut().for_each(|row| *row |= bits);
    }

    #[inline(never)]
    pub(super) fn clear(&mut self, area: Area) {
        let (rows, bits) = self.rows_of(area);
        rows.iter_mut().for_each(|row| *row &= !bits);
    }

    /// Clears all but an area.
    pub(super) fn crop(&mut self, area: Area) {
        let mut window = Self::EMPTY;
        window.fill(area);
        self.keep(&window);
    }

    fn combine(&mut self, other: &Self, with: impl Fn(u64, u64) -> u64) {
        for (row, &other) in self.0.iter_mut().zip(&other.0) {
            *row = with(*row, other);
        }
    }

    #[inline(never)]
    pub(super) fn add(&mut self, other: &Self) {
        self.combine(other, |a, b| a | b);
    }

    #[inline(never)]
    pub(super) fn keep(&mut self, other: &Self) {
        self.combine(other, |a, b| a & b);
    }

    #[inline(never)]
    pub(super) fn remove(&mut self, other: &Self) {
        self.combine(other, |a, b| a & !b);
    }

    #[inline(never)]
    fn invert(&mut self) {
        self.0.iter_mut().for_each(|row| *row = !*row);
    }

    /// Remakes each row from the one above, itself and the one below.
    fn sweep(&mut self, remake: impl Fn(u64, u64, u64) -> u64) {
        let mut above = 0;
        for y in 0..SIDE {
            let (row, below) = (self.0[y], self.0.get(y + 1).copied().unwrap_or(0));
            self.0[y] = remake(above, row, below);
            above = row;
        }
    }

    /// Adds the eight neighbours of every cell.
    #[inline(never)]
    pub(super) fn grow(&mut self) {
        self.sweep(|above, row, below| widened(above | row | below));
    }

    /// Adds the four neighbours of every cell, which rounds corners off.
    #[inline(never)]
    pub(super) fn swell(&mut self) {
        self.sweep(|above, row, below| above | widened(row) | below);
    }

    /// Keeps the cells that have all eight neighbours.
    #[inline(never)]
    pub(super) fn shrink(&mut self) {
        self.sweep(|above, row, below| !widened(!(above & row & below)));
    }

    /// Fills gaps that are no wider than twice `reach`.
    pub(super) fn close(&mut self, reach: u8) {
        (0..reach).for_each(|_| self.grow());
        (0..reach).for_each(|_| self.shrink());
    }

    /// Clears parts that are no wider than twice `reach`.
    pub(super) fn open(&mut self, reach: u8) {
        (0..reach).for_each(|_| self.shrink());
        (0..reach).for_each(|_| self.grow());
    }

    /// Clears parts that are one cell wide.
    #[inline(never)]
    pub(super) fn trim(&mut self) {
        let squares = |a: u64, b: u64| {
            let west = a & b & (a & b) >> 1;
            west | west << 1
        };
        self.sweep(|above, row, below| squares(above, row) | squares(row, below));
    }

    /// Keeps the squares of two by two, on even coordinates, that are whole.
    #[inline(never)]
    pub(super) fn keep_whole_squares(&mut self) {
        for pair in self.0.as_chunks_mut::<2>().0 {
            let both = pair[0] & pair[1];
            let west = both & both >> 1 & (u64::MAX / 3);
            *pair = [west | west << 1; 2];
        }
    }

    /// Takes the tip off each outer corner whose sides are at least three cells long.
    pub(super) fn bevel(&mut self) {
        let old = self.clone();
        let row = |y: usize, by: isize| old.0.get(y.wrapping_add_signed(by)).map_or(0, |row| *row);
        for (y, new) in self.0.iter_mut().enumerate().filter(|(_, row)| **row != 0) {
            for way in [-1, 1] {
                let (here, outside) = (row(y, 0), row(y, -way));
                let edge = here & !outside;
                let deep = row(y, way) & row(y, 2 * way);
                let near = here | row(y, way) | row(y, 2 * way);
                let west = edge >> 1 & edge >> 2 & !(near << 1);
                let east = edge << 1 & edge << 2 & !(near >> 1);
                *new &= !(edge & deep & (west | east));
            }
        }
    }

    /// Keeps the cells that can be walked to from one of them.
    pub(super) fn keep_joined_to(&mut self, start: Cell) {
        let mut reached = Self::EMPTY;
        reached.fill(start.into());
        reached.keep(self);
        let mut spreading = true;
        while spreading {
            spreading = false;
            for y in (0..SIDE).chain((0..SIDE).rev()).filter(|&y| self.0[y] != 0) {
                let beside = |y: usize| reached.0.get(y).copied().unwrap_or(0);
                let mut row =
                    (widened(beside(y)) | beside(y + 1) | beside(y.wrapping_sub(1))) & self.0[y];
                while row != reached.0[y] {
                    reached.0[y] = row;
                    row = widened(row) & self.0[y];
                    spreading = true;
                }
            }
        }
        *self = reached;
    }

    /// Adds whatever it encloses.
    pub(super) fn fill_holes(&mut self) {
        self.invert();
        self.keep_joined_to(Cell::new(0, 0));
        self.invert();
    }
}

const fn widened(row: u64) -> u64 {
    row | row << 1 | row >> 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(x: i8, side: i8) -> Mask {
        let mut mask = Mask::EMPTY;
        mask.fill(Area::square(Cell::new(x, 30), side));
        mask
    }

    #[test]
    fn shaping_a_square_leaves_the_expected_cells() {
        let shaped = |shape: fn(&mut Mask)| {
            let mut mask = square(29, 5);
            shape(&mut mask);
            mask.count()
        };
        assert_eq!(shaped(Mask::grow), 49);
        assert_eq!(shaped(Mask::swell), 45);
        assert_eq!(shaped(Mask::shrink), 9);
        assert_eq!(shaped(Mask::bevel), 21);
        assert_eq!(shaped(Mask::keep_whole_squares), 16);
    }

    #[test]
    fn areas_are_cut_at_the_edge_of_the_map() {
        assert_eq!((square(-2, 4).count(), square(61, 4).count()), (8, 12));
        assert!(!square(-2, 4).has(Cell::new(-1, 30)));
    }

    #[test]
    fn a_flood_stops_at_a_gap() {
        let mut mask = square(10, 3);
        mask.add(&square(14, 4));
        mask.keep_joined_to(Cell::new(17, 33));
        assert_eq!(mask.count(), 16);
    }
}
