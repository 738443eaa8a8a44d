//! The wave that washes over the screen between scenes.

use super::canvas::{Canvas, fill_span, visible_columns};
use super::{Colour, SCREEN};
use crate::assets::palette::{BLUE, GREY};
use crate::math::Angle;

/// The stripes from the foam inwards, with their widths.
const CREST: [(Colour, i32); 3] = [(GREY[5], 5), (BLUE[4], 9), (BLUE[2], 18)];
const DEEP: Colour = BLUE[0];
const RIPPLE: i32 = 7;
/// How far the foot of the wave trails behind its head.
const SLANT: i32 = SCREEN / 4;
const TRAVEL: i32 = SCREEN + SLANT + 2 * RIPPLE + CREST[0].1 + CREST[1].1 + CREST[2].1;

/// A wave that crosses from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tide {
    /// How much of the screen it covers, out of 255.
    pub(crate) cover: u8,
    /// Whether it is leaving, so that its crest is at its back.
    pub(crate) ebbing: bool,
}

impl Canvas<'_> {
    pub(super) fn tide(&mut self, tide: Tide) {
        let reach = TRAVEL * i32::from(tide.cover) / 255 - RIPPLE;
        let top = self.top;
        for (row, y) in self.rows(0..SCREEN).1.iter_mut().zip(top..) {
            let mut edge = reach - y / 4 + Angle::from_steps(y * 5 + reach).sine_of(RIPPLE);
            for (colour, width) in CREST.into_iter().chain([(DEEP, TRAVEL)]) {
                let stripe = if tide.ebbing {
                    SCREEN - edge..SCREEN - edge + width
                } else {
                    edge - width..edge
                };
                fill_span(&mut row[visible_columns(stripe)], colour);
                edge -= width;
            }
        }
    }
}
