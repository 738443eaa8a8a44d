//! The things that a frame lays over its tiles.

use core::ops::Range;

use brinebound_blit::Segment;
use brinebound_tables::picture::Sprite;
use embedded_graphics::primitives::Circle;

use super::{Band, Coast, Colour, Decals, Look, Nib, Plate, Point, Rect, Tide};

pub(super) enum Shape {
    Fill(Rect, Colour),
    Shade(Rect),
    Glaze(Point, u16, Colour),
    Decals(Decals, (i16, i16)),
    Blocks(Point, u32, Colour),
    Plate(Rect, Plate),
    Sprite(&'static Sprite, Point, Look),
    Text(Range<u16>, Point, Colour),
    Ring(Circle, Colour),
    Tide(Tide),
    Stroke(Segment, Nib),
    Coast(Coast, (i16, i16)),
}

pub(super) struct Mark {
    /// A bit for each band that the shape touches.
    pub(super) bands: u16,
    /// The rows of the screen outside which it is hidden, if it has any there.
    pub(super) rows: Range<u8>,
    pub(super) shape: Shape,
}

/// A bit for each band that some rows of the screen touch.
#[inline(always)]
pub(super) fn bands_touching(rows: Range<usize>) -> u16 {
    (1_u16 << rows.end.div_ceil(Band::ROWS)).saturating_sub(1 << (rows.start / Band::ROWS))
}
