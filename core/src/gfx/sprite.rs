//! The sprite blitter.

use brinebound_tables::picture::Sprite;

use super::canvas::{Canvas, visible_columns};
use super::{Colour, Point};

/// How a sprite is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) mirrored: bool,
    pub(crate) tint: Tint,
    /// How many of its rows show, from the top. The rest are sunk into the ground.
    pub(crate) rows: u8,
}

/// A change to a sprite's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    None,
    /// The hues turned a third of the way round.
    Shiny,
    /// Drained of colour.
    Faded,
    /// A silhouette.
    Solid(Colour),
    /// As seen by a light of this colour.
    Lit(Colour),
}

impl Look {
    pub(crate) const PLAIN: Self = Self {
        mirrored: false,
        tint: Tint::None,
        rows: u8::MAX,
    };

    pub(crate) const fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }

    pub(crate) const fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }
}

impl Tint {
    pub(crate) fn apply(self, Colour(rgb): Colour) -> Colour {
        match self {
            Self::None => Colour(rgb),
            Self::Shiny => Colour(rgb >> 4 | (rgb & 15) << 8),
            Self::Faded => Colour(((rgb >> 8) + 2 * (rgb >> 4 & 15) + (rgb & 15)) / 4 * 0x111),
            Self::Solid(colour) => colour,
            Self::Lit(Colour(light)) => {
                let channel = |at: u16| ((rgb >> at & 15) * ((light >> at & 15) + 1)) >> 4 << at;
                Colour(channel(8) | channel(4) | channel(0))
            }
        }
    }
}

impl Canvas<'_> {
    pub(super) fn sprite(&mut self, sprite: &Sprite, at: Point, look: Look) {
        let tinted;
        let palette = if look.tint == Tint::None {
            sprite.palette
        } else {
            tinted = sprite.palette.map(|colour| look.tint.apply(colour));
            &tinted
        };
        let width = usize::from(sprite.width);
        let stride = width.div_ceil(2);
        let columns = visible_columns(at.x..at.x + i32::from(sprite.width));
        let cut_left = (-at.x).max(0) as usize;
        let cut_right = width.saturating_sub(cut_left + columns.len());
        let cut = if look.mirrored { cut_right } else { cut_left };
        let (skipped, rows) = self.rows(at.y..at.y + i32::from(sprite.height.min(look.rows)));
        if rows.is_empty() || columns.is_empty() {
            return;
        }
        let mut start = skipped * stride + cut / 2;
        for row in rows {
            let (span, bytes) = (&mut row[columns.clone()], &sprite.pixels[start..]);
            if look.mirrored {
                leftward(span, bytes, cut % 2 == 1, palette);
            } else {
                rightward(span, bytes, cut % 2 == 1, palette);
            }
            start += stride;
        }
    }
}

#[inline(always)]
fn plot(pixel: &mut u16, index: u8, palette: &[Colour; 16]) {
    if index != 0 {
        *pixel = palette[usize::from(index & 15)].0;
    }
}

/// Draws a row from the left. With `split`, it starts at the second pixel of its first byte.
#[inline(never)]
fn rightward(mut span: &mut [u16], mut bytes: &[u8], split: bool, palette: &[Colour; 16]) {
    if split
        && let (Some(pixel), Some(byte)) = (span.split_off_first_mut(), bytes.split_off_first())
    {
        plot(pixel, byte >> 4, palette);
    }
    let (pairs, odd) = span.as_chunks_mut();
    if let ([pixel], Some(byte)) = (odd, bytes.get(pairs.len())) {
        plot(pixel, byte & 15, palette);
    }
    for ([left, right], &byte) in pairs.iter_mut().zip(bytes) {
        if byte != 0 {
            plot(left, byte & 15, palette);
            plot(right, byte >> 4, palette);
        }
    }
}

/// The mirror image of [`rightward`].
#[inline(never)]
fn leftward(mut span: &mut [u16], mut bytes: &[u8], split: bool, palette: &[Colour; 16]) {
    if split && let (Some(pixel), Some(byte)) = (span.split_off_last_mut(), bytes.split_off_first())
    {
        plot(pixel, byte >> 4, palette);
    }
    let (odd, pairs) = span.as_rchunks_mut();
    if let ([pixel], Some(byte)) = (odd, bytes.get(pairs.len())) {
        plot(pixel, byte & 15, palette);
    }
    for ([left, right], &byte) in pairs.iter_mut().rev().zip(bytes) {
        if byte != 0 {
            plot(right, byte & 15, palette);
            plot(left, byte >> 4, palette);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Band, SCREEN, SCREEN_SIZE};
    use super::*;

    static PALETTE: [Colour; 16] = {
        let mut palette = [Colour(0); 16];
        let mut index = 0;
        while index < 16 {
            palette[index] = Colour(index as u16);
            index += 1;
        }
        palette
    };
    const INDICES: [[u16; 5]; 2] = [[1, 2, 0, 4, 5], [6, 0, 0, 0, 10]];
    static SPRITE: Sprite = Sprite {
        width: 5,
        height: 2,
        palette: &PALETTE,
        pixels: &[0x21, 0x40, 0x05, 0x06, 0, 0x0a],
    };

    #[test]
    fn a_sprite_is_clipped_at_every_edge_either_way_round() {
        for x in (-6..2).chain(SCREEN - 6..SCREEN + 2) {
            for (y, mirrored) in [14, 15, 16, 31, 32]
                .into_iter()
                .flat_map(|y| [(y, false), (y, true)])
            {
                let mut band = Band::new();
                let mut canvas = Canvas {
                    band: &mut band,
                    top: 16,
                };
                canvas.sprite(&SPRITE, Point::new(x, y), Look::PLAIN.mirrored(mirrored));
                for (i, &pixel) in band.pixels().iter().enumerate() {
                    let across = (i % SCREEN_SIZE) as i32 - x;
                    let column = if mirrored { 4 - across } else { across };
                    let row = INDICES.get(((i / SCREEN_SIZE) as i32 + 16 - y) as usize);
                    let expected = row.and_then(|row| row.get(column as usize));
                    assert_eq!(
                        pixel,
                        *expected.unwrap_or(&0),
                        "at {x}, {y}, mirrored: {mirrored}"
                    );
                }
            }
        }
    }
}
