//! Cuts a large picture into strips of runs.

use std::collections::BTreeSet;

use brinebound_tables::picture::{Sprite, TILE_SIZE};

use super::{crop, without_repeats};
use crate::picture::Image;

/// A picture with fewer columns or tiles may be part of a map, or come several times across the
/// screen. There strips are slower to draw than tiles, which can be copied.
const LEAST_COLUMNS: usize = 6;
const LEAST_TILES: usize = 40;

/// The frames of each strip in reading order, if the picture is large and has long runs.
pub(super) fn cut(frames: &[Image]) -> Option<Vec<Vec<Sprite>>> {
    let (columns, rows) = (frames[0].width / TILE_SIZE, frames[0].height / TILE_SIZE);
    if columns < LEAST_COLUMNS || columns * rows < LEAST_TILES {
        return None;
    }
    let mut strips = Vec::new();
    for top in (0..rows).map(|row| row * TILE_SIZE) {
        let part = |column: usize, count: usize| {
            let area = (column * TILE_SIZE, top, count * TILE_SIZE, TILE_SIZE);
            without_repeats(crop(frames, area))
        };
        let tiles: Vec<_> = (0..columns).map(|column| part(column, 1)).collect();
        let mut column = 0;
        while column < columns {
            let count = fitting(&tiles[column..]);
            let sprites = part(column, count).into_iter();
            let sprites = sprites.map(|frame| changes(&frame).to_sprite().ok());
            strips.push(sprites.collect::<Option<Vec<_>>>()?);
            column += count;
        }
    }
    let sum = |count: fn(&Sprite) -> usize| strips.iter().flatten().map(count).sum::<usize>();
    // With more runs than this, quarters are quicker to draw.
    let pixels = sum(|strip| usize::from(strip.width) * TILE_SIZE);
    (sum(|strip| strip.runs.len()) <= pixels / 4).then_some(strips)
}

/// How many tiles from the first move alike and fit in one sprite. At least one.
fn fitting(tiles: &[Vec<Image>]) -> usize {
    let mut colours = BTreeSet::new();
    let fit = tiles.iter().take_while(|tile| {
        colours.extend(tile.iter().flat_map(Image::colours));
        tile.len() == tiles[0].len() && colours.len() <= Sprite::COLOURS
    });
    fit.count().clamp(1, usize::from(u8::MAX) / TILE_SIZE)
}

/// Makes holes of the pixels that are like those above them, wherever that gives a longer run.
fn changes(image: &Image) -> Image {
    let mut changes = image.clone();
    let rows = image.pixels.chunks(image.width);
    for (row, above) in changes.pixels.chunks_mut(image.width).skip(1).zip(rows) {
        let mut x = 0;
        while x < row.len() {
            let rest = x..row.len();
            let alike = rest.clone().take_while(|&at| row[at] == above[at]).count();
            let run = rest.take_while(|&at| row[at] == row[x]).count();
            if alike >= run {
                row[x..x + alike].fill(None);
            }
            x += alike.max(run);
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use brinebound_tables::picture::Colour;

    use super::*;

    #[test]
    fn strips_add_up_to_the_picture() {
        // Twenty colours across, which no one strip can have.
        let picture = Image::from_fn(320, 32, |x, y| Some(Colour((x + y / 3) as u16 / 16)));
        let strips = cut(std::slice::from_ref(&picture)).unwrap();
        assert_eq!(strips.len(), 4);
        let (mut left, mut top) = (0, 0);
        for strip in strips.iter().map(|frames| frames[0]) {
            let width = usize::from(strip.width);
            let drawn = Image::from_fn(width, TILE_SIZE, |x, y| {
                (0..=y).rev().find_map(|y| strip.pixel(x, y))
            });
            assert_eq!(drawn, picture.crop(left, top, width, TILE_SIZE));
            left = (left + width) % picture.width;
            top += TILE_SIZE * usize::from(left == 0);
        }
    }

    #[test]
    fn small_or_speckled_pictures_are_not_cut_into_strips() {
        let plain = Image::from_fn(80, 160, |_, _| Some(Colour(1)));
        let speckled = Image::from_fn(112, 96, |x, y| Some(Colour((x + y) as u16 % 2)));
        assert_eq!([cut(&[plain]), cut(&[speckled])], [None, None]);
    }
}
