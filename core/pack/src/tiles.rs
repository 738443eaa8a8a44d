//! Cuts opaque pictures into tiles, and shares their pixels and palettes.

use std::collections::BTreeSet;
use std::fmt::Write;

use brinebound_tables::picture::{Colour, TILE_FRAMES, TILE_SIZE, TileId};

use crate::picture::Image;
use crate::source;

const HALF: usize = TILE_SIZE / 2;
/// The size of a terrain sheet, in pixels.
const SHEET: (usize, usize) = (2 * TILE_SIZE, 3 * TILE_SIZE);

/// Every distinct tile so far, each as its frames.
#[derive(Default)]
pub(crate) struct TileSet {
    tiles: Vec<Vec<Image>>,
}

impl TileSet {
    /// Adds a stamp, and gives its tiles row by row.
    pub(crate) fn add_stamp(&mut self, frames: &[Image]) -> Result<Vec<TileId>, String> {
        let Image { width, height, .. } = frames[0];
        if !width.is_multiple_of(TILE_SIZE) || !height.is_multiple_of(TILE_SIZE) {
            return Err(format!(
                "each side of a stamp is a multiple of {TILE_SIZE} pixels"
            ));
        }
        let mut ids = Vec::new();
        for y in (0..height).step_by(TILE_SIZE) {
            for x in (0..width).step_by(TILE_SIZE) {
                let tile = frames
                    .iter()
                    .map(|frame| frame.crop(x, y, TILE_SIZE, TILE_SIZE));
                let id = self.add(tile.collect());
                ids.push(id.map_err(|cause| format!("the tile at {x}, {y}: {cause}"))?);
            }
        }
        Ok(ids)
    }

    /// Adds a terrain, and gives its tile for each set of like neighbours.
    pub(crate) fn add_terrain(&mut self, sheets: &[Image]) -> Result<Vec<TileId>, String> {
        if (sheets[0].width, sheets[0].height) != SHEET {
            return Err(format!(
                "a terrain sheet is {} by {} pixels",
                SHEET.0, SHEET.1
            ));
        }
        (0..=u8::MAX)
            .map(|like| {
                self.add(
                    sheets
                        .iter()
                        .map(|sheet| terrain_tile(sheet, like))
                        .collect(),
                )
            })
            .collect()
    }

    fn add(&mut self, frames: Vec<Image>) -> Result<TileId, String> {
        if !TILE_FRAMES.is_multiple_of(frames.len()) {
            return Err(format!("tiles have 1, 2 or {TILE_FRAMES} frames"));
        }
        if frames.iter().any(|frame| frame.pixels.contains(&None)) {
            return Err("it has transparent pixels, and nothing to stand `on`".into());
        }
        let count = colours(&frames).len();
        if count > 16 {
            return Err(format!("it has {count} colours, and a tile may have 16"));
        }
        let id = u16::try_from(intern(&mut self.tiles, frames));
        id.map(TileId)
            .map_err(|_| "there are too many tiles".into())
    }

    /// `TILES`, and the pixels and pair tables that it points to.
    pub(crate) fn source(&self) -> String {
        let palettes = self.palettes();
        let mut pixels = Vec::new();
        let mut tiles = Vec::new();
        for frames in &self.tiles {
            let needed = colours(frames);
            let table = palettes
                .iter()
                .position(|palette| palette.is_superset(&needed));
            let table = table.expect("every tile's colours went into a palette");
            let palette: Vec<_> = palettes[table].iter().copied().map(Some).collect();
            let frames =
                frames.iter().cycle().take(TILE_FRAMES).map(|frame| {
                    format!("&PIXELS[{}]", intern(&mut pixels, frame.packed(&palette)))
                });
            tiles.push(format!(
                "Tile {{ pairs: &PAIRS[{table}], frames: {} }}",
                source::array(frames)
            ));
        }

        let mut out = String::new();
        let mut table = |declaration: &str, rows: Vec<String>| {
            let _ = writeln!(
                out,
                "{declaration}; {}] = {};",
                rows.len(),
                source::array(rows)
            );
        };
        table(
            "static PAIRS: [PairTable",
            palettes.iter().map(pair_table).collect(),
        );
        table(
            "static PIXELS: [TilePixels",
            pixels
                .iter()
                .map(|bytes| format!("*{}", source::bytes(bytes)))
                .collect(),
        );
        table("pub(crate) static TILES: [Tile", tiles);
        out
    }

    /// Few palettes that cover all tiles. Each costs a kilobyte of flash, and of its cache.
    fn palettes(&self) -> Vec<BTreeSet<Colour>> {
        let mut needs: Vec<_> = self.tiles.iter().map(|frames| colours(frames)).collect();
        needs.sort_by_key(|need| std::cmp::Reverse(need.len()));
        let mut palettes: Vec<BTreeSet<Colour>> = Vec::new();
        for need in needs {
            let roomy = palettes
                .iter_mut()
                .filter(|palette| palette.union(&need).count() <= 16);
            match roomy.min_by_key(|palette| need.difference(palette).count()) {
                Some(palette) => palette.extend(need),
                None => palettes.push(need),
            }
        }
        palettes
    }
}

fn intern<T: PartialEq>(known: &mut Vec<T>, item: T) -> usize {
    known
        .iter()
        .position(|other| *other == item)
        .unwrap_or_else(|| {
            known.push(item);
            known.len() - 1
        })
}

fn colours(frames: &[Image]) -> BTreeSet<Colour> {
    frames.iter().flat_map(Image::colours).collect()
}

fn pair_table(palette: &BTreeSet<Colour>) -> String {
    let colour = |index: usize| {
        palette
            .iter()
            .nth(index)
            .map_or(0, |colour| u32::from(colour.0))
    };
    source::array((0..256).map(|byte| (colour(byte & 15) | colour(byte >> 4) << 16).to_string()))
}

/// Puts a tile together from four quarters of a sheet.
///
/// The lower 32 × 32 of a sheet is a patch with edges all round, and the upper right 16 × 16 has
/// an inner corner in each of its own corners. The upper left is a lone tile.
fn terrain_tile(sheet: &Image, like: u8) -> Image {
    const SIDES: u8 = 0b0101_0101;
    if like & SIDES == 0 {
        return sheet.crop(0, 0, TILE_SIZE, TILE_SIZE);
    }
    Image::from_fn(TILE_SIZE, TILE_SIZE, |x, y| {
        let (east, south) = (x >= HALF, y >= HALF);
        let has = |bit: u8| like >> bit & 1 != 0;
        let beside = has(if east { 2 } else { 6 });
        let above = has(if south { 4 } else { 0 });
        let corner = has([[7, 1], [5, 3]][usize::from(south)][usize::from(east)]);
        if beside && above && !corner {
            return sheet.get(TILE_SIZE + x, y);
        }
        // An edge comes from its own side of the patch, and the inside from the opposite half.
        let column = usize::from(east != beside) * TILE_SIZE;
        let row = usize::from(south != above) * TILE_SIZE;
        sheet.get(column + x, TILE_SIZE + row + y)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const EDGE: Option<Colour> = Some(Colour(1));
    const INSIDE: Option<Colour> = Some(Colour(2));

    fn sheet() -> Image {
        Image::from_fn(32, 48, |x, y| {
            let inner_corner = [16, 31].contains(&x) && [0, 15].contains(&y);
            let rim = y >= 16 && ([0, 31].contains(&x) || [16, 47].contains(&y));
            if inner_corner || rim { EDGE } else { INSIDE }
        })
    }

    #[test]
    fn edges_face_unlike_neighbours() {
        let open_to_north = terrain_tile(&sheet(), 0b0111_1100);
        let expected = Image::from_fn(16, 16, |_, y| if y == 0 { EDGE } else { INSIDE });
        assert_eq!(open_to_north, expected);

        let open_to_south_east = terrain_tile(&sheet(), !(1 << 3));
        let expected = Image::from_fn(16, 16, |x, y| if x + y == 30 { EDGE } else { INSIDE });
        assert_eq!(open_to_south_east, expected);
    }

    #[test]
    fn a_terrain_has_forty_seven_shapes() {
        let mut tiles = TileSet::default();
        let mut sheet = sheet();
        sheet.pixels[8] = EDGE;
        tiles.add_terrain(&[sheet]).unwrap();
        assert_eq!(tiles.tiles.len(), 47);
    }
}
