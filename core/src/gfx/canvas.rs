//! A band in the screen's coordinates, with everything clipped to it.

use core::convert::Infallible;
use core::ops::Range;

use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Size};
use embedded_graphics::primitives::Rectangle;

use super::{Band, Colour, Rect, SCREEN, SCREEN_SIZE};

pub(super) type Row = [u16; SCREEN_SIZE];

pub(super) struct Canvas<'a> {
    pub(super) band: &'a mut Band,
    /// The screen's row at the top of the band.
    pub(super) top: i32,
}

impl Canvas<'_> {
    /// Those of the screen's rows that lie in the band, and how many were skipped above them.
    #[inline]
    pub(super) fn rows(&mut self, rows: Range<i32>) -> (usize, &mut [Row]) {
        let start = (rows.start - self.top).clamp(0, Band::ROWS as i32);
        let end = (rows.end - self.top).clamp(start, Band::ROWS as i32);
        let skipped = (self.top - rows.start).max(0) as usize;
        (
            skipped,
            &mut self.band.pixels_mut().as_chunks_mut().0[start as usize..end as usize],
        )
    }

    pub(super) fn fill(&mut self, area: Rect, colour: Colour) {
        let columns = visible_columns(area.x..area.right());
        for row in self.rows(area.rows()).1 {
            fill_span(&mut row[columns.clone()], colour);
        }
    }

    /// Halves the brightness.
    pub(super) fn shade(&mut self, area: Rect) {
        let columns = visible_columns(area.x..area.right());
        for row in self.rows(area.rows()).1 {
            let (head, words, tail) =
                bytemuck::pod_align_to_mut::<_, u32>(&mut row[columns.clone()]);
            head.iter_mut()
                .chain(tail)
                .for_each(|pixel| *pixel = *pixel >> 1 & 0x777);
            words
                .iter_mut()
                .for_each(|pair| *pair = *pair >> 1 & 0x0777_0777);
        }
    }
}

#[inline]
pub(super) fn visible_columns(columns: Range<i32>) -> Range<usize> {
    let start = columns.start.clamp(0, SCREEN);
    start as usize..columns.end.clamp(start, SCREEN) as usize
}

/// Stores sixteen pixels a pass where it can: a loop costs more than a store.
#[inline]
pub(super) fn fill_span(span: &mut [u16], colour: Colour) {
    let pair = u32::from(colour.0) * 0x0001_0001;
    let (head, words, tail) = bytemuck::pod_align_to_mut::<_, u32>(span);
    if let [pixel] = head {
        *pixel = colour.0;
    }
    if let [pixel] = tail {
        *pixel = colour.0;
    }
    let (runs, rest) = words.as_chunks_mut::<8>();
    runs.iter_mut().for_each(|run| *run = [pair; 8]);
    rest.fill(pair);
}

impl OriginDimensions for Canvas<'_> {
    fn size(&self) -> Size {
        Size::new_equal(SCREEN_SIZE as u32)
    }
}

impl DrawTarget for Canvas<'_> {
    type Color = Colour;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Colour>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let top = self.top;
        let rows: &mut [Row] = self.band.pixels_mut().as_chunks_mut().0;
        for Pixel(point, colour) in pixels {
            // A negative coordinate wraps far out of range.
            let row = rows.get_mut((point.y - top) as usize);
            if let Some(pixel) = row.and_then(|row| row.get_mut(point.x as usize)) {
                *pixel = colour.0;
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Colour) -> Result<(), Infallible> {
        let Rectangle { top_left, size } = area;
        self.fill(
            Rect::new(
                top_left.x,
                top_left.y,
                size.width as i32,
                size.height as i32,
            ),
            colour,
        );
        Ok(())
    }
}
