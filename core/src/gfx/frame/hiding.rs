//! Sparing the painting of what cannot be seen.

use core::ops::Range;

use super::Frame;
use crate::gfx::mark::{Mark, Shape, bands_touching};
use crate::gfx::{Band, Rect, SCREEN, Tide};

/// An area of fewer pixels hides less than it takes to find what it hides.
const WORTH_COVERING: i32 = 6_000;

impl Frame {
    /// Spares the painting of what is behind an opaque area: of everything in the bands that it
    /// fills, and of the tops and the bottoms of sprites.
    #[inline(never)]
    pub(super) fn cover(&mut self, area: Rect) {
        let columns = area.x..area.right();
        let is_across = columns.start <= 0 && columns.end >= SCREEN;
        if !is_across && area.width * area.height < WORTH_COVERING {
            return;
        }
        let [top, bottom] = [area.y, area.bottom()].map(|y| y.clamp(0, SCREEN) as u8);
        let mut filled = 0;
        if is_across {
            let first = usize::from(top).div_ceil(Band::ROWS);
            filled = (1_u16 << (usize::from(bottom) / Band::ROWS)).saturating_sub(1 << first);
            self.covered |= filled;
        }
        let touched = bands_touching(top.into()..bottom.into());
        for mark in &mut self.marks {
            mark.bands &= !filled;
            if mark.bands & touched != 0 && mark.is_sprite_within(&columns) {
                let Range { start, end } = &mut mark.rows;
                if top <= *start {
                    *start = bottom.max(*start);
                } else if bottom >= *end {
                    *end = top.min(*end);
                }
                mark.bands &= bands_touching((*start).into()..(*end).into());
            }
        }
    }

    /// Spares the painting of the islands and sprites that a wave hides. They are slow to draw, and
    /// it would come on top of that.
    pub(super) fn drown(&mut self, tide: Tide) {
        if tide.cover == u8::MAX {
            self.cover(Rect::SCREEN);
        }
        let hides = tide.hiding();
        for mark in &mut self.marks {
            let columns = match mark.shape {
                Shape::Coast(coast, (x, _)) => {
                    let (x, reach) = (i32::from(x), coast.reach() + 2);
                    x - reach..x + reach
                }
                Shape::Sprite(sprite, at, _) => at.x..at.x + i32::from(sprite.width),
                _ => continue,
            };
            if hides(columns, i32::from(mark.rows.end) + 1) {
                mark.bands = 0;
            }
        }
    }
}

impl Mark {
    /// Whether it is a sprite that keeps to these columns, as far as it is on the screen.
    fn is_sprite_within(&self, columns: &Range<i32>) -> bool {
        matches!(self.shape, Shape::Sprite(sprite, at, _)
            if at.x.max(0) >= columns.start
                && (at.x + i32::from(sprite.width)).min(SCREEN) <= columns.end)
    }
}
