//! Where and how text is written.

use super::{Colour, Point, Rect};
use crate::assets::palette::INK;

/// The height of a capital and of the row above it.
const CAPITAL_HEIGHT: i32 = 11;

#[derive(Clone, Copy, Debug)]
enum Align {
    Left,
    Centre,
    Right,
}

/// A place for a line of text. Text never leaves its width.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    at: Point,
    pub(super) width: i32,
    align: Align,
    pub(super) colour: Colour,
}

impl Pen {
    /// Dark ink from the left.
    pub(crate) const fn new(at: Point, width: i32) -> Self {
        Self {
            at,
            width,
            align: Align::Left,
            colour: INK[1],
        }
    }

    /// A line halfway down an area.
    pub(crate) const fn within(area: Rect) -> Self {
        Self::new(area.at(0, (area.height - CAPITAL_HEIGHT) / 2), area.width)
    }

    pub(crate) const fn centred(self) -> Self {
        Self {
            align: Align::Centre,
            ..self
        }
    }

    pub(crate) const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    pub(crate) const fn ink(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// Gives up some room on the left.
    pub(crate) const fn indent(self, by: i32) -> Self {
        Self {
            at: Point::new(self.at.x + by, self.at.y),
            width: self.width - by,
            ..self
        }
    }

    /// Gives up some room on the right.
    pub(crate) const fn short_by(self, by: i32) -> Self {
        Self {
            width: self.width - by,
            ..self
        }
    }

    pub(crate) const fn down(self, by: i32) -> Self {
        Self {
            at: Point::new(self.at.x, self.at.y + by),
            ..self
        }
    }

    /// Where a line of this width starts.
    pub(crate) const fn start(self, width: i32) -> Point {
        let slack = match self.align {
            Align::Left => 0,
            Align::Centre => (self.width - width) / 2,
            Align::Right => self.width - width,
        };
        Point::new(self.at.x + slack, self.at.y)
    }
}
