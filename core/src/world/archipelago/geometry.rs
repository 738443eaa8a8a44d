//! Points and straight lines on the sea, in whole leagues. No product is wider than 32 bits.

use crate::rules::grid::Direction;

/// A place, east and south of the sea's north-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) x: i16,
    pub(crate) y: i16,
}

/// The way from one spot to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offset {
    pub(crate) east: i32,
    pub(crate) south: i32,
}

impl Spot {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self {
            x: x as i16,
            y: y as i16,
        }
    }

    #[inline]
    pub(crate) const fn to(self, other: Self) -> Offset {
        Offset {
            east: other.x as i32 - self.x as i32,
            south: other.y as i32 - self.y as i32,
        }
    }

    pub(crate) const fn moved(self, by: Offset) -> Self {
        Self::new(self.x as i32 + by.east, self.y as i32 + by.south)
    }

    #[inline]
    pub(crate) const fn is_within(self, leagues: i32, of: Self) -> bool {
        self.to(of).squared() < leagues * leagues
    }
}

impl Offset {
    pub(crate) const fn towards(direction: Direction, leagues: i32) -> Self {
        let (east, south) = direction.offset();
        Self {
            east: east as i32 * leagues,
            south: south as i32 * leagues,
        }
    }

    #[inline]
    pub(crate) const fn dot(self, other: Self) -> i32 {
        self.east * other.east + self.south * other.south
    }

    /// Positive if `other` turns clockwise from it.
    #[inline]
    pub(crate) const fn cross(self, other: Self) -> i32 {
        self.east * other.south - self.south * other.east
    }

    #[inline]
    pub(crate) const fn squared(self) -> i32 {
        self.dot(self)
    }

    pub(crate) const fn length(self) -> i32 {
        self.squared().isqrt()
    }

    /// The way that it mostly points.
    pub(crate) const fn direction(self) -> Direction {
        match (
            self.east.abs() > self.south.abs(),
            self.east > 0,
            self.south < 0,
        ) {
            (true, true, _) => Direction::East,
            (true, false, _) => Direction::West,
            (false, _, true) => Direction::North,
            (false, _, false) => Direction::South,
        }
    }
}

/// A straight stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) from: Spot,
    pub(crate) to: Spot,
}

impl Line {
    #[inline]
    pub(crate) const fn offset(self) -> Offset {
        self.from.to(self.to)
    }

    /// A test for the spots that it passes within so many leagues of.
    pub(crate) fn passes_within(self, leagues: i32) -> impl Fn(Spot) -> bool {
        let along = self.offset();
        let (squared, width) = (along.squared(), leagues * (along.length() + 1));
        move |spot| {
            let out = self.from.to(spot);
            along.cross(out).abs() < width
                && match along.dot(out) {
                    ..=0 => spot.is_within(leagues, self.from),
                    ahead => ahead < squared || spot.is_within(leagues, self.to),
                }
        }
    }

    /// Whether each has its ends on the two sides of the other. Sharing an end is not crossing.
    #[inline]
    pub(crate) fn crosses(self, other: Self) -> bool {
        self.parts(other) && other.parts(self)
    }

    #[inline]
    fn parts(self, other: Self) -> bool {
        let side = |spot| self.offset().cross(self.from.to(spot));
        let (one, two) = (side(other.from), side(other.to));
        (one < 0 && two > 0) || (one > 0 && two < 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(from: (i32, i32), to: (i32, i32)) -> Line {
        Line {
            from: Spot::new(from.0, from.1),
            to: Spot::new(to.0, to.1),
        }
    }

    #[test]
    fn a_line_is_near_spots_beside_it_and_round_its_ends() {
        let is_near = line((10, 10), (110, 10)).passes_within(5);
        let spots = [(60, 14), (60, 16), (7, 7), (6, 6), (114, 10), (116, 10)];
        assert_eq!(
            spots.map(|(x, y)| is_near(Spot::new(x, y))),
            [true, false, true, false, true, false]
        );
    }

    #[test]
    fn lines_that_meet_at_an_end_or_fall_short_do_not_cross() {
        let across = line((0, 5), (10, 5));
        assert!(across.crosses(line((5, 0), (5, 9))));
        assert!(!across.crosses(line((5, 0), (5, 4))));
        assert!(!across.crosses(line((10, 5), (0, 0))));
    }
}
