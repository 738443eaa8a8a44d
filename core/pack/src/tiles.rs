//! Cuts opaque pictures into tiles, and shares their pixels and palettes.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use brinebound_tables::picture::{Backing, Colour, Half, TILE_FRAMES, TILE_SIZE, Terrain, TileId};

use crate::picture::Image;
use crate::source;

const HALF: usize = TILE_SIZE / 2;
/// The size of a terrain sheet, in pixels.
const SHEET: (usize, usize) = (2 * TILE_SIZE, 3 * TILE_SIZE);

type Colours = BTreeSet<Colour>;

/// Distinct things, numbered in the order they came.
struct Numbered<T> {
    items: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            numbers: HashMap::new(),
        }
    }
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}

/// Every distinct tile so far.
#[derive(Default)]
pub(crate) struct TileSet {
    /// Each as its frames.
    halves: Numbered<Vec<Image>>,
    tiles: Numbered<([usize; 2], Backing)>,
}

impl TileSet {
    /// Adds a stamp, and gives its tiles row by row.
    pub(crate) fn add_stamp(&mut self, frames: &[Image]) -> Result<Vec<TileId>, String> {
        self.add_backed(frames, Backing::NONE)
    }

    /// Adds a stamp whose transparent pixels show one colour. It shares its pixels with the same
    /// stamp on any other colour.
    pub(crate) fn add_on(
        &mut self,
        frames: &[Image],
        ground: Colour,
    ) -> Result<Vec<TileId>, String> {
        let hole = Image::from_fn(1, 1, |_, _| Some(Backing::HOLE));
        let frames: Vec<_> = frames.iter().map(|frame| frame.over(&hole)).collect();
        self.add_backed(&frames, Backing::new(ground))
    }

    fn add_backed(&mut self, frames: &[Image], backing: Backing) -> Result<Vec<TileId>, String> {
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
                let id = self.add(tile.collect(), backing);
                ids.push(id.map_err(|cause| format!("the tile at {x}, {y}: {cause}"))?);
            }
        }
        Ok(ids)
    }

    /// Adds a terrain, and gives its tile for each shape.
    pub(crate) fn add_terrain(&mut self, sheets: &[Image]) -> Result<Vec<TileId>, String> {
        if (sheets[0].width, sheets[0].height) != SHEET {
            return Err(format!(
                "a terrain sheet is {} by {} pixels",
                SHEET.0, SHEET.1
            ));
        }
        let mut ids = Vec::new();
        for like in 0..=u8::MAX {
            if Terrain::shape(like) == ids.len() {
                let frames = sheets.iter().map(|sheet| terrain_tile(sheet, like));
                ids.push(self.add(frames.collect(), Backing::NONE)?);
            }
        }
        Ok(ids)
    }

    fn add(&mut self, frames: Vec<Image>, backing: Backing) -> Result<TileId, String> {
        if !TILE_FRAMES.is_multiple_of(frames.len()) {
            return Err(format!("tiles have 1, 2 or {TILE_FRAMES} frames"));
        }
        if frames.iter().any(|frame| frame.pixels.contains(&None)) {
            return Err("it has transparent pixels, and nothing to stand `on`".into());
        }
        let colours = colours(&frames);
        let count = colours.len();
        if count > 16 {
            return Err(format!("it has {count} colours, and a tile may have 16"));
        }
        let halves = [0, HALF].map(|top| {
            let crop = |frame: &Image| frame.crop(0, top, TILE_SIZE, HALF);
            self.halves
                .number(without_repeats(frames.iter().map(crop).collect()))
        });
        let backing = if colours.contains(&Backing::HOLE) {
            backing
        } else {
            Backing::NONE
        };
        let id = u16::try_from(self.tiles.number((halves, backing)));
        id.map(TileId)
            .map_err(|_| "there are too many tiles".into())
    }

    /// `TILES`, and the `HALVES` and `PAIRS` that it refers to.
    pub(crate) fn source(&self) -> Result<String, String> {
        let needs: Vec<_> = self
            .halves
            .items
            .iter()
            .map(|frames| colours(frames))
            .collect();
        let palettes = palettes(&needs);
        let mut pixels: Vec<Vec<u8>> = Vec::new();
        let mut runs = HashMap::new();
        let mut halves = Vec::new();
        for (frames, need) in self.halves.items.iter().zip(&needs) {
            let table = palettes
                .iter()
                .position(|palette| palette.is_superset(need));
            let table = table.expect("every half's colours went into a palette");
            let palette: Vec<_> = palettes[table].iter().copied().map(Some).collect();
            let run: Vec<_> = frames.iter().map(|frame| frame.packed(&palette)).collect();
            let first = *runs.entry(run).or_insert_with_key(|run| {
                pixels.extend_from_slice(run);
                pixels.len() - run.len()
            });
            let half = Half::new(first, frames.len()).ok_or("the tiles have too many pixels")?;
            let table = u8::try_from(table).map_err(|_| "the tiles need too many palettes")?;
            halves.push((half, table));
        }
        let tiles = self.tiles.items.iter().map(|(tile, backing)| {
            let [upper, lower] = tile.map(|half| halves[half]);
            format!(
                "Tile {{ halves: {:?}, palettes: {:?}, backing: {backing:?} }}",
                [upper.0, lower.0],
                [upper.1, lower.1]
            )
        });
        Ok(format!(
            "pub(crate) static PAIRS: [PairTable; {}] = {};\n\
             pub(crate) static HALVES: &[HalfPixels] = {}.as_chunks().0.as_chunks().0;\n\
             pub(crate) static TILES: [Tile; {}] = {};\n",
            palettes.len(),
            source::array(palettes.iter().map(pair_table)),
            source::bytes(&pixels.concat()),
            self.tiles.items.len(),
            source::array(tiles),
        ))
    }
}

/// Few palettes that cover all needs. Each costs a kilobyte of flash, and of its cache.
fn palettes(needs: &[Colours]) -> Vec<Colours> {
    let mut unmet: Vec<_> = needs.iter().collect::<BTreeSet<_>>().into_iter().collect();
    unmet.sort_by_key(|need| std::cmp::Reverse(need.len()));
    let mut palettes = Vec::new();
    while let Some(&largest) = unmet.first() {
        let mut palette = largest.clone();
        let mut fitting = unmet.clone();
        loop {
            fitting.retain(|need| {
                let added = need.difference(&palette).count();
                added > 0 && palette.len() + added <= 16
            });
            // The need that has most in common with the palette, for what it adds.
            let misfit = |need: &Colours| 3 * need.difference(&palette).count() + 16 - need.len();
            match fitting.iter().min_by_key(|need| misfit(need)) {
                Some(&need) => palette.extend(need),
                None => break,
            }
        }
        unmet.retain(|need| !need.is_subset(&palette));
        palettes.push(palette);
    }
    palettes
}

/// The shortest run of frames that gives the same animation.
fn without_repeats(mut frames: Vec<Image>) -> Vec<Image> {
    while frames.len() > 1 && frames[..frames.len() / 2] == frames[frames.len() / 2..] {
        frames.truncate(frames.len() / 2);
    }
    frames
}

fn colours(frames: &[Image]) -> Colours {
    frames.iter().flat_map(Image::colours).collect()
}

fn pair_table(palette: &Colours) -> String {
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
pub(crate) fn terrain_tile(sheet: &Image, like: u8) -> Image {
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
    fn the_shapes_of_a_terrain_share_their_halves() {
        let mut tiles = TileSet::default();
        let mut sheet = sheet();
        sheet.pixels[8] = EDGE;
        let ids = tiles.add_terrain(&[sheet.clone(), sheet.clone()]).unwrap();
        assert_eq!(tiles.tiles.items.len(), 47);
        assert!(tiles.halves.items.len() <= 28);
        for like in 0..=u8::MAX {
            let (halves, _) = tiles.tiles.items[usize::from(ids[Terrain::shape(like)].0)];
            let frames = halves.iter().flat_map(|&half| &tiles.halves.items[half]);
            let pixels: Vec<_> = frames.flat_map(|frame| frame.pixels.clone()).collect();
            assert_eq!(pixels, terrain_tile(&sheet, like).pixels, "{like:08b}");
        }
    }

    #[test]
    fn a_stamp_on_other_ground_costs_no_more_pixels() {
        let mut tiles = TileSet::default();
        let house = [Image::from_fn(
            32,
            16,
            |x, y| if x + y > 3 { EDGE } else { None },
        )];
        let on_grass = tiles.add_on(&house, Colour(0x0f0)).unwrap();
        let halves = tiles.halves.items.len();
        let on_snow = tiles.add_on(&house, Colour(0xfff)).unwrap();
        assert_eq!(tiles.halves.items.len(), halves);
        assert!(on_grass[0] != on_snow[0] && on_grass[1] == on_snow[1]);
    }

    #[test]
    fn needs_that_fit_together_share_a_palette() {
        let needs = [0..10, 20..32, 5..16, 28..34].map(|need| need.map(Colour).collect());
        let expected: [Colours; 2] = [20..34, 0..16].map(|all| all.map(Colour).collect());
        assert_eq!(palettes(&needs), expected);
    }
}
