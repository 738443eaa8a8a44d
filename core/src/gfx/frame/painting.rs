//! Turning a frame into pixels.

use core::ops::Range;

use brinebound_blit as blit;
use embedded_graphics::prelude::{Drawable, Primitive};
use embedded_graphics::primitives::PrimitiveStyle;

use super::Frame;
use crate::assets::palette::BROWN;
use crate::gfx::canvas::Canvas;
use crate::gfx::mark::{Mark, Shape};
use crate::gfx::{Band, Point};

impl Frame {
    /// Paints one band, counted from the top.
    ///
    /// # Panics
    /// If `index` is not below [`Band::COUNT`].
    pub fn draw_band(&self, index: usize, band: &mut Band) {
        assert!(index < Band::COUNT);
        if self.covered >> index & 1 == 0 {
            self.tiles.paint(index, band);
        }
        let mut canvas = Canvas::new(band, index);
        for mark in self
            .marks
            .iter()
            .filter(|mark| mark.bands >> index & 1 != 0)
        {
            self.paint(mark, &mut canvas);
        }
    }

    #[inline(never)]
    fn paint(&self, mark: &Mark, canvas: &mut Canvas) {
        match mark.shape {
            Shape::Fill(area, colour) => canvas.fill(area, colour),
            Shape::Shade(area) => canvas.shade(area),
            Shape::Glaze(corner, tiles, colour) => canvas.glaze(corner, tiles, colour),
            Shape::Decals(ref decals, (x, y)) => {
                canvas.decals(decals, Point::new(x.into(), y.into()));
            }
            Shape::Blocks(corner, blocks, colour) => canvas.blocks(corner, blocks, colour),
            Shape::Plate(area, plate) => canvas.plate(area, plate),
            Shape::Sprite(sprite, at, look) => {
                let rows = mark.rows.start.into()..mark.rows.end.into();
                canvas.sprite(sprite, at, look, rows);
            }
            Shape::Text(Range { start, end }, at, colour) => {
                canvas.text(&self.text[start.into()..end.into()], at, colour);
            }
            Shape::Ring(circle, colour) => {
                let Ok(()) = circle
                    .into_styled(PrimitiveStyle::with_stroke(colour, 2))
                    .draw(canvas);
            }
            Shape::Tide(tide) => canvas.tide(tide),
            Shape::Stroke(segment, nib) => {
                blit::stroke(canvas.band.0.rows(), canvas.top, segment, nib)
            }
            Shape::Coast(ref coast, (x, y)) => {
                let centre = Point::new(x.into(), y.into());
                blit::coast(canvas.band.0.rows(), canvas.top, coast, centre, BROWN[0]);
            }
        }
    }
}
