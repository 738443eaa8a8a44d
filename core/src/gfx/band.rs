//! The strip of pixels that is drawn while the last one is sent.

use super::SCREEN_SIZE;

const PIXELS: usize = SCREEN_SIZE * Band::ROWS;

/// Sixteen rows of the screen.
pub struct Band {
    /// Two pixels to a word, and one word to spare for `skewed`.
    pub(super) words: [u32; PIXELS / 2 + 1],
    /// Whether the pixels start half a word in. That keeps tiles on whole words, and so twice as
    /// quick to store, when the map has scrolled by an odd number of pixels.
    pub(super) skewed: bool,
}

// Tiles store a pair of pixels as one word, with the left one in the low half.
const _: () = assert!(cfg!(target_endian = "little"));

impl Band {
    /// The rows in a band.
    pub const ROWS: usize = 16;
    /// The bands in a screen.
    pub const COUNT: usize = SCREEN_SIZE / Self::ROWS;

    /// A black band.
    pub const fn new() -> Self {
        Self {
            words: [0; PIXELS / 2 + 1],
            skewed: false,
        }
    }

    /// Its pixels as `0x0RGB`, row by row. Their address may differ from one drawing to the next.
    #[inline]
    pub fn pixels(&self) -> &[u16] {
        &bytemuck::cast_slice(&self.words)[usize::from(self.skewed)..][..PIXELS]
    }

    #[inline]
    pub(super) fn pixels_mut(&mut self) -> &mut [u16] {
        &mut bytemuck::cast_slice_mut(&mut self.words)[usize::from(self.skewed)..][..PIXELS]
    }
}

impl Default for Band {
    fn default() -> Self {
        Self::new()
    }
}
