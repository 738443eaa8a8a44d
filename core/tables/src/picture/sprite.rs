//! Pictures with holes, kept as runs of one colour: that is smaller than a grid, and quicker to
//! draw, since a run of holes is one step.

use super::Colour;

/// A picture with holes: index 0 is transparent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    /// In pixels.
    pub width: u8,
    /// In pixels.
    pub height: u8,
    /// The colour of each index. Index 0, and those past the last colour, have [`Self::HOLE`].
    pub palette: &'static [Colour; 16],
    /// Each row from the top: the number of its bytes, and then its runs up to the last that shows.
    ///
    /// A run is a byte, with its index in the low half and its length in the high half. If that
    /// length is 0, the run is long, and the next byte holds what it has over [`Run::SHORT`] + 1.
    pub runs: &'static [u8],
}

impl Sprite {
    /// The most colours that one may have.
    pub const COLOURS: usize = 15;

    /// In a palette, no colour. Its sign is the quickest thing to test.
    pub const HOLE: Colour = Colour(0x8000);

    /// Its rows, from the top.
    #[inline]
    pub fn lines(&self) -> Lines {
        Lines(self.runs)
    }

    /// The colour at a place, unless that is a hole or outside. This is not the quick way to draw.
    pub fn pixel(&self, x: usize, y: usize) -> Option<Colour> {
        let run = self.lines().nth(y)?.cut(x)?;
        (run.index != 0).then(|| self.palette[run.index])
    }
}

/// The rows of a sprite.
#[derive(Clone, Debug)]
pub struct Lines(&'static [u8]);

impl Lines {
    /// The rows after the next few.
    #[inline]
    #[must_use]
    pub fn after(self, rows: usize) -> Self {
        let next = |at: usize| Some(at + 1 + usize::from(*self.0.get(at)?));
        // A tall picture is gone through again for each band, so the loop takes four rows a turn.
        let at = (0..rows / 4).try_fold(0, |at, _| next(next(next(next(at)?)?)?));
        let at = at.and_then(|at| (0..rows % 4).try_fold(at, |at, _| next(at)));
        Self(at.and_then(|at| self.0.get(at..)).unwrap_or_default())
    }
}

impl Iterator for Lines {
    type Item = Runs;

    #[inline]
    fn next(&mut self) -> Option<Runs> {
        let bytes = *self.0.split_off_first()?;
        let row = self.0.split_off(..usize::from(bytes))?;
        Some(Runs(row.iter()))
    }
}

/// Pixels of one colour, side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// A place in the palette.
    pub index: usize,
    /// At least 1.
    pub length: usize,
}

impl Run {
    /// The longest that takes one byte.
    pub const SHORT: usize = 15;
}

/// One row of a sprite, from the left.
#[derive(Clone, Debug)]
pub struct Runs(core::slice::Iter<'static, u8>);

impl Runs {
    /// Begins on the next run. A long one has a length of 0 here, and [`Self::long_length`] must
    /// be called next.
    #[inline]
    pub fn begin(&mut self) -> Option<Run> {
        let byte = usize::from(*self.0.next()?);
        let (index, length) = (byte & 15, byte >> 4);
        Some(Run { index, length })
    }

    /// Finishes a long run.
    #[inline]
    pub fn long_length(&mut self) -> Option<usize> {
        Some(Run::SHORT + 1 + usize::from(*self.0.next()?))
    }

    /// Passes over some pixels, and gives what is left of the run that comes to.
    #[inline]
    pub fn cut(&mut self, mut pixels: usize) -> Option<Run> {
        loop {
            let Run { index, length } = self.next()?;
            if length > pixels {
                let length = length - pixels;
                return Some(Run { index, length });
            }
            pixels -= length;
        }
    }
}

impl Iterator for Runs {
    type Item = Run;

    #[inline]
    fn next(&mut self) -> Option<Run> {
        let mut run = self.begin()?;
        if run.length == 0 {
            run.length = self.long_length()?;
        }
        Some(run)
    }
}
