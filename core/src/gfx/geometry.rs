//! Rectangles for layout.

use core::ops::Range;

use super::{Point, SCREEN};

/// A part of the screen. Unlike embedded-graphics' rectangle it is all signed and all `const`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    pub(crate) const SCREEN: Self = Self::new(0, 0, SCREEN, SCREEN);

    pub(crate) const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub(crate) const fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) const fn rows(self) -> Range<i32> {
        self.y..self.bottom()
    }

    /// The point this far from the top left corner.
    pub(crate) const fn at(self, x: i32, y: i32) -> Point {
        Point::new(self.x + x, self.y + y)
    }

    pub(crate) const fn inset(self, x: i32, y: i32) -> Self {
        Self::new(
            self.x + x,
            self.y + y,
            self.width - 2 * x,
            self.height - 2 * y,
        )
    }

    /// A part of it, placed from the top left corner.
    pub(crate) const fn part(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::new(self.x + x, self.y + y, width, height)
    }

    /// One of a stack of equal rows.
    pub(crate) const fn row(self, index: usize, height: i32) -> Self {
        self.part(0, index as i32 * height, self.width, height)
    }
}
