//! The layer of tiles at the back of every frame, and its blitter.

use brinebound_tables::picture::{Backing, PairTable, TILE_FRAMES, TILE_SIZE, TileId};

use super::{Band, Point, SCREEN_SIZE};
use crate::assets::art::{HALVES, PAIRS, TILES};

/// The side of a tile, as a coordinate.
pub(crate) const TILE: i32 = TILE_SIZE as i32;
/// The tiles across a screen that has scrolled by part of one.
const SPAN: usize = SCREEN_SIZE / TILE_SIZE + 1;
const WORDS_IN_TILE: usize = TILE_SIZE / 2;
const ROWS_IN_HALF: usize = TILE_SIZE / 2;
const WORDS_IN_ROW: usize = SCREEN_SIZE / 2;
/// Each frame of a tile shows for this many ticks.
const TICKS_PER_PHASE: u32 = 16;

type TileRow = [u8; WORDS_IN_TILE];

pub(super) struct TileLayer {
    grid: [[TileId; SPAN]; SPAN],
    /// How much of the first column and row has scrolled off.
    hidden: (usize, usize),
    phase: usize,
}

impl TileLayer {
    pub(super) const fn new() -> Self {
        Self {
            grid: [[TileId(0); SPAN]; SPAN],
            hidden: (0, 0),
            phase: 0,
        }
    }

    #[inline]
    pub(super) fn set(&mut self, corner: Point, clock: u32, tile_at: impl Fn(i32, i32) -> TileId) {
        self.hidden = (
            corner.x.rem_euclid(TILE) as usize,
            corner.y.rem_euclid(TILE) as usize,
        );
        self.phase = (clock / TICKS_PER_PHASE) as usize % TILE_FRAMES;
        for (row, y) in self.grid.iter_mut().zip(corner.y.div_euclid(TILE)..) {
            for (tile, x) in row.iter_mut().zip(corner.x.div_euclid(TILE)..) {
                *tile = tile_at(x, y);
            }
        }
    }

    /// Covers a whole band, with two strips of half tiles and perhaps parts of a third.
    pub(super) fn paint(&self, index: usize, band: &mut Band) {
        let (left, top) = self.hidden;
        band.skewed = left % 2 == 1;
        let mut band_row = 0;
        while band_row < Band::ROWS {
            let y = index * Band::ROWS + top + band_row;
            let first = y % ROWS_IN_HALF;
            let rows = first..ROWS_IN_HALF.min(first + Band::ROWS - band_row);
            let (tiles, half) = (&self.grid[y / TILE_SIZE], y / ROWS_IN_HALF % 2);
            self.paint_strip(tiles, half, rows.clone(), band_row, band);
            band_row += rows.len();
        }
    }

    fn paint_strip(
        &self,
        tiles: &[TileId; SPAN],
        half: usize,
        rows: core::ops::Range<usize>,
        band_row: usize,
        band: &mut Band,
    ) {
        let left = self.hidden.0;
        let source = |id: TileId| {
            let tile = &TILES[usize::from(id.0)];
            (
                &HALVES[tile.halves[half].frame(self.phase)][rows.clone()],
                &PAIRS[usize::from(tile.palettes[half])],
                tile.backing,
            )
        };
        let [first, whole @ .., last] = tiles;
        let mut word = band_row * WORDS_IN_ROW + left % 2;

        let (first, pairs, backing) = source(*first);
        let visible = left.div_ceil(2)..WORDS_IN_TILE;
        part_tile(
            &mut band.words[word..],
            first,
            visible.clone(),
            pairs,
            backing,
        );
        word += visible.len();
        if band.skewed {
            let column = &mut band.pixels_mut()[band_row * SCREEN_SIZE..];
            half_pair(column, first, left / 2, |byte| {
                (backing.behind(pairs[byte]) >> 16) as u16
            });
        }

        for id in whole {
            let (pixels, pairs, backing) = source(*id);
            let words = &mut band.words[word..];
            if backing == Backing::NONE {
                whole_tile(words, pixels, |byte| pairs[usize::from(byte)]);
            } else {
                whole_tile(words, pixels, move |byte| {
                    backing.behind(pairs[usize::from(byte)])
                });
            }
            word += WORDS_IN_TILE;
        }

        let (last, pairs, backing) = source(*last);
        part_tile(&mut band.words[word..], last, 0..left / 2, pairs, backing);
        if band.skewed {
            let column = &mut band.pixels_mut()[(band_row + 1) * SCREEN_SIZE - 1..];
            half_pair(column, last, left / 2, |byte| {
                backing.behind(pairs[byte]) as u16
            });
        }
    }
}

/// Paints some rows of a half across its whole width.
#[inline]
fn whole_tile(words: &mut [u32], pixels: &[TileRow], pair: impl Fn(u8) -> u32) {
    match (words.first_chunk_mut(), pixels.first_chunk()) {
        (Some(words), Some(half)) => all_rows(words, half, pair),
        _ => some_rows(words, pixels, pair),
    }
}

/// The hottest loop of the game. Kept out of line, so that it has all the registers to itself.
#[inline(never)]
fn all_rows(
    words: &mut [u32; (ROWS_IN_HALF - 1) * WORDS_IN_ROW + WORDS_IN_TILE],
    pixels: &[TileRow; ROWS_IN_HALF],
    pair: impl Fn(u8) -> u32,
) {
    for (y, bytes) in pixels.iter().enumerate() {
        for (x, &byte) in bytes.iter().enumerate() {
            words[y * WORDS_IN_ROW + x] = pair(byte);
        }
    }
}

#[inline(never)]
fn some_rows(mut words: &mut [u32], pixels: &[TileRow], pair: impl Fn(u8) -> u32) {
    for bytes in pixels {
        let Some(row) = words.first_chunk_mut::<WORDS_IN_TILE>() else {
            return;
        };
        for (word, &byte) in row.iter_mut().zip(bytes) {
            *word = pair(byte);
        }
        let Some(below) = words.get_mut(WORDS_IN_ROW..) else {
            return;
        };
        words = below;
    }
}

/// Goes down each column, for a tile at the screen's edge may have only one.
#[inline(never)]
fn part_tile(
    words: &mut [u32],
    pixels: &[TileRow],
    part: core::ops::Range<usize>,
    pairs: &PairTable,
    backing: Backing,
) {
    for (x, column) in part.enumerate() {
        for (y, bytes) in pixels.iter().enumerate() {
            let byte = bytes[column % WORDS_IN_TILE];
            words[y * WORDS_IN_ROW + x] = backing.behind(pairs[usize::from(byte)]);
        }
    }
}

/// One column of single pixels, where the screen's edge splits a pair.
fn half_pair(column: &mut [u16], pixels: &[TileRow], pair: usize, half: impl Fn(usize) -> u16) {
    for (y, bytes) in pixels.iter().enumerate() {
        column[y * SCREEN_SIZE] = half(bytes[pair].into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scroll_position_matches_a_plain_lookup() {
        let tile_at =
            |x: i32, y: i32| TileId((x * 37 + y * 311).rem_euclid(TILES.len() as i32) as u16);
        let (mut layer, mut band) = (TileLayer::new(), Band::new());
        for corner in (0..TILE * TILE).map(|i| Point::new(i % TILE - 20, i / TILE + 3)) {
            layer.set(corner, TICKS_PER_PHASE, tile_at);
            for index in [0, Band::COUNT - 1] {
                layer.paint(index, &mut band);
                for (i, &pixel) in band.pixels().iter().enumerate() {
                    let x = corner.x + (i % SCREEN_SIZE) as i32;
                    let y = corner.y + (i / SCREEN_SIZE + index * Band::ROWS) as i32;
                    let tile = &TILES[usize::from(tile_at(x >> 4, y >> 4).0)];
                    let half = (y >> 3 & 1) as usize;
                    let pixels = &HALVES[tile.halves[half].frame(1)];
                    let byte = pixels[(y & 7) as usize][(x & 15) as usize / 2];
                    let pairs = &PAIRS[usize::from(tile.palettes[half])];
                    let expected = pairs[usize::from(byte)] >> (16 * (x & 1));
                    let is_hole = expected as u16 == Backing::HOLE.0;
                    let expected = if is_hole {
                        tile.backing.0 ^ Backing::HOLE.0
                    } else {
                        expected as u16
                    };
                    assert!(pixel < 0x1000, "a hole shows at {x}, {y}");
                    assert_eq!(pixel, expected, "{x}, {y} from {corner:?}");
                }
            }
        }
    }
}
