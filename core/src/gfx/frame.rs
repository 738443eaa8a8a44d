//! One screen, described.
//!
//! Scenes call these methods hundreds of times over, so they are kept out of line to save flash.

mod hiding;
#[cfg(test)]
mod load;
#[cfg(test)]
mod misfits;
mod painting;
#[cfg(feature = "autoplay")]
mod reading;
mod words;

use core::fmt::Display;
use core::ops::Range;

use brinebound_blit::Segment;
use brinebound_tables::picture::{Sprite, Stamp, TileId};
use embedded_graphics::primitives::Circle;
use heapless::{String, Vec};

use super::mark::{Mark, Shape, bands_touching};
use super::tiles::TileLayer;
use super::{Coast, Colour, Decals, Look, Nib, Pen, Plate, Point, Rect, SCREEN, Tide};
use crate::assets::palette::{BLUE, GREY};

/// What a scene may draw.
const SCENE_MARKS: usize = 224;
/// The rest is for what may lie over any scene: the curtain, the note of a save and a notice.
const MAX_MARKS: usize = SCENE_MARKS + 24;
const MAX_TEXT_BYTES: usize = 1024;
/// Ends each string in [`Frame::text`].
const END: char = '\0';

/// All that is on the screen at one moment. It borrows nothing from the game.
pub struct Frame {
    pub(super) tiles: TileLayer,
    /// A bit for each band in which no tile shows.
    pub(super) covered: u16,
    pub(super) marks: Vec<Mark, MAX_MARKS>,
    pub(super) text: String<MAX_TEXT_BYTES>,
    abridged: bool,
    /// Where the line of hints leaves off.
    pub(crate) hints_end: u8,
}

impl Frame {
    /// A frame to compose into.
    pub const fn new() -> Self {
        Self {
            tiles: TileLayer::new(),
            covered: 0,
            marks: Vec::new(),
            text: String::new(),
            abridged: false,
            hints_end: 0,
        }
    }

    /// Becomes a plain screen with a message on it, for a host that cannot go on.
    pub fn notice(&mut self, message: impl Display) {
        self.clear();
        self.fill(Rect::SCREEN, BLUE[0]);
        let pen = Pen::new(Point::new(12, 60), SCREEN - 24)
            .centred()
            .ink(GREY[5]);
        self.paragraph(pen, 12, message);
    }

    /// Every string on the screen. A wrapped paragraph is one string.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.text.split(END).filter(|text| !text.is_empty())
    }

    /// Whether any text was too long for its place, and was cut short.
    #[doc(hidden)]
    pub fn is_abridged(&self) -> bool {
        self.abridged
    }

    /// How many more things the scene can draw.
    pub(crate) fn room(&self) -> usize {
        SCENE_MARKS.saturating_sub(self.marks.len())
    }

    /// Whether the scene has kept to its share of the marks.
    pub(crate) fn has_room_for_alerts(&self) -> bool {
        self.marks.len() <= SCENE_MARKS
    }

    pub(crate) fn clear(&mut self) {
        self.covered = 0;
        self.marks.clear();
        self.text.clear();
        self.abridged = false;
        self.hints_end = 0;
    }

    /// Shows a map behind everything, from the pixel `corner` on.
    #[inline]
    pub(crate) fn map(&mut self, corner: Point, clock: u32, tile_at: impl Fn(i32, i32) -> TileId) {
        self.tiles.set(corner, clock, tile_at);
    }

    /// Shows a picture behind everything, repeated if it is smaller than the screen.
    #[inline(never)]
    pub(crate) fn backdrop(&mut self, stamp: &Stamp, corner: Point, clock: u32) {
        self.tiles.repeat(corner, clock, stamp);
    }

    #[inline(never)]
    pub(crate) fn fill(&mut self, area: Rect, colour: Colour) {
        self.cover(area);
        self.push(area.rows(), Shape::Fill(area, colour));
    }

    /// Fills an area, but for a hole in it that something opaque will be drawn over.
    pub(crate) fn fill_around(&mut self, area: Rect, hole: Rect, colour: Colour) {
        self.cover(area);
        let [top, bottom] = [hole.y, hole.bottom()].map(|y| y.clamp(area.y, area.bottom()));
        let [left, right] = [hole.x, hole.right()].map(|x| x.clamp(area.x, area.right()));
        for part in [
            Rect::new(area.x, area.y, area.width, top - area.y),
            Rect::new(area.x, top, left - area.x, bottom - top),
            Rect::new(right, top, area.right() - right, bottom - top),
            Rect::new(area.x, bottom, area.width, area.bottom() - bottom),
        ] {
            self.push(part.rows(), Shape::Fill(part, colour));
        }
    }

    #[inline(never)]
    pub(crate) fn plate(&mut self, area: Rect, plate: Plate) {
        // Its corners are clipped.
        self.cover(area.inset(0, 1));
        self.push(area.rows(), Shape::Plate(area, plate));
    }

    /// Darkens what is already there.
    #[inline(never)]
    pub(crate) fn shade(&mut self, area: Rect) {
        self.push(area.rows(), Shape::Shade(area));
    }

    /// Tints each tile of a row that has its bit set, from bit 0 at a corner.
    pub(crate) fn glaze(&mut self, corner: Point, tiles: u16, colour: Colour) {
        if tiles != 0 {
            self.push(
                corner.y..corner.y + super::TILE,
                Shape::Glaze(corner, tiles, colour),
            );
        }
    }

    /// Lays decals on a row of tiles, from bit 0 at a corner.
    #[inline(never)]
    pub(crate) fn decals(&mut self, decals: Decals, corner: Point) {
        if decals.tiles.iter().any(|&tiles| tiles != 0) {
            self.push(
                corner.y..corner.y + super::TILE,
                Shape::Decals(decals, (corner.x as i16, corner.y as i16)),
            );
        }
    }

    /// Fills a small square for each bit that is set.
    pub(crate) fn blocks(&mut self, corner: Point, blocks: u32, colour: Colour) {
        if blocks != 0 {
            self.push(
                corner.y..corner.y + super::BLOCK,
                Shape::Blocks(corner, blocks, colour),
            );
        }
    }

    pub(crate) fn sprite(&mut self, sprite: &'static Sprite, at: Point) {
        self.sprite_with(sprite, at, Look::PLAIN);
    }

    #[inline(never)]
    pub(crate) fn sprite_with(&mut self, sprite: &'static Sprite, at: Point, look: Look) {
        if at.x < SCREEN && at.x + i32::from(sprite.width) > 0 {
            self.push(
                at.y..at.y + i32::from(sprite.height.min(look.rows)),
                Shape::Sprite(sprite, at, look),
            );
        }
    }

    #[inline(never)]
    pub(crate) fn sprite_around(&mut self, sprite: &'static Sprite, centre: Point, look: Look) {
        let size = Point::new(sprite.width.into(), sprite.height.into());
        self.sprite_with(sprite, centre - size / 2, look);
    }

    pub(crate) fn ring(&mut self, centre: Point, radius: i32, colour: Colour) {
        let circle = Circle::with_center(centre, 2 * radius.unsigned_abs());
        self.push(
            centre.y - radius - 2..centre.y + radius + 3,
            Shape::Ring(circle, colour),
        );
    }

    /// A line, with both of its ends.
    pub(crate) fn stroke(&mut self, from: Point, to: Point, nib: Nib) {
        if from.x.min(to.x) < SCREEN && from.x.max(to.x) >= -1 {
            let segment = Segment::new(from, to);
            let Range { start, end } = segment.rows();
            self.push(
                start..end + i32::from(nib.broad),
                Shape::Stroke(segment, nib),
            );
        }
    }

    pub(crate) fn coast(&mut self, coast: Coast, centre: Point) {
        let reach = coast.reach();
        if (-reach..SCREEN + reach).contains(&centre.x) {
            self.push(
                centre.y - reach..centre.y + reach + 1,
                Shape::Coast(coast, (centre.x as i16, centre.y as i16)),
            );
        }
    }

    pub(crate) fn tide(&mut self, tide: Tide) {
        self.drown(tide);
        self.push(0..SCREEN, Shape::Tide(tide));
    }

    /// The shape is made in its place, since a copy would cost more than all the rest.
    #[inline(always)]
    fn push(&mut self, rows: Range<i32>, shape: Shape) {
        if let Some(place) = self.add_mark(rows) {
            *place = shape;
        }
    }

    /// Adds a mark unless its rows are off the screen, and leaves its shape to be filled in.
    #[inline(never)]
    fn add_mark(&mut self, rows: Range<i32>) -> Option<&mut Shape> {
        let (top, bottom) = (rows.start.max(0), rows.end.min(SCREEN));
        if top >= bottom {
            return None;
        }
        let added = self.marks.push(Mark {
            bands: bands_touching(top as usize..bottom as usize),
            rows: top as u8..bottom as u8,
            shape: Shape::Tide(Tide {
                cover: 0,
                ebbing: false,
            }),
        });
        debug_assert!(added.is_ok(), "a scene drew more than {MAX_MARKS} things");
        added.ok()?;
        self.marks.last_mut().map(|mark| &mut mark.shape)
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self::new()
    }
}
