//! Pictures: four bits a pixel, with the left pixel of each pair in the low half of its byte.

use embedded_graphics_core::pixelcolor::{PixelColor, Rgb888};

/// The side of a map tile, in pixels.
pub const TILE_SIZE: usize = 16;
/// How many pictures an animated tile cycles through. A still tile repeats one.
pub const TILE_FRAMES: usize = 4;
/// The rows of a glyph, from the top of an accent to the bottom of a descender.
pub const GLYPH_HEIGHT: usize = 12;

/// A colour as the panel takes it: `0x0RGB`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub u16);

impl Colour {
    /// Red, green and blue, each from 0 to 255.
    pub const fn to_rgb(self) -> [u8; 3] {
        let [high, low] = self.0.to_be_bytes();
        [(high & 15) * 17, (low >> 4) * 17, (low & 15) * 17]
    }

    /// The nearest colour to red, green and blue from 0 to 255.
    pub const fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        const fn nibble(channel: u8) -> u16 {
            (channel as u16 + 8) / 17
        }
        Self(nibble(red) << 8 | nibble(green) << 4 | nibble(blue))
    }
}

impl PixelColor for Colour {
    type Raw = ();
}

impl From<Colour> for Rgb888 {
    fn from(colour: Colour) -> Self {
        let [red, green, blue] = colour.to_rgb();
        Self::new(red, green, blue)
    }
}

/// A picture with holes: index 0 is transparent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    /// In pixels.
    pub width: u8,
    /// In pixels.
    pub height: u8,
    /// The colour of each index.
    pub palette: &'static [Colour; 16],
    /// Rows from the top, each padded to a whole byte.
    pub pixels: &'static [u8],
}

/// The two pixels that each byte of a tile stands for, ready to be stored as one word.
pub type PairTable = [u32; 256];
/// One frame of the upper or the lower half of a tile.
pub type HalfPixels = [[u8; TILE_SIZE / 2]; TILE_SIZE / 2];

/// Where half of a tile is in the table of all pixels. The frames of an animation lie in a run.
///
/// The low two bits are the number of frames less one, which is also the mask of a phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Half(pub u16);

impl Half {
    /// A run of 1, 2 or 4 frames, unless it starts too far into the table.
    pub fn new(first: usize, frames: usize) -> Option<Self> {
        u16::try_from(first << 2 | (frames - 1)).ok().map(Self)
    }

    /// The place of the frame that shows in a phase.
    #[inline]
    pub const fn frame(self, phase: usize) -> usize {
        (self.0 as usize >> 2) + (self.0 as usize & 3 & phase)
    }
}

/// An opaque square of the map. Tiles share halves far more often than they are wholly alike.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    /// The upper, then the lower.
    pub halves: [Half; 2],
    /// The place of each half's colours in the table of all pair tables.
    pub palettes: [u8; 2],
    /// What shows through its holes.
    pub backing: Backing,
}

/// The colour behind a tile. It lets a house on any biome's ground use the same pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Backing(pub u16);

impl Backing {
    /// In a palette, the stand-in for the backing. No real colour has this bit.
    pub const HOLE: Colour = Colour(0x1000);
    /// For a tile that has no holes.
    pub const NONE: Self = Self(0);

    /// Holds the bits that turn a hole into the colour.
    pub const fn new(colour: Colour) -> Self {
        Self(colour.0 ^ Self::HOLE.0)
    }

    /// Fills the holes in a pair of pixels, without a branch.
    #[inline]
    pub const fn behind(self, pair: u32) -> u32 {
        pair ^ ((pair >> 12 & 0x0001_0001) * self.0 as u32)
    }
}

/// A place in the table of all tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileId(pub u16);

/// An opaque picture cut into tiles: a tree, a house, a backdrop.
#[derive(Debug)]
pub struct Stamp {
    /// Its width in tiles.
    pub columns: u8,
    /// Row by row.
    pub tiles: &'static [TileId],
}

/// Ground that draws its own edges.
#[derive(Debug)]
pub struct Terrain {
    /// A tile for each shape.
    pub tiles: [TileId; Self::SHAPES],
}

impl Terrain {
    /// The sets of like neighbours that look different. A corner matters only between two sides.
    pub const SHAPES: usize = 47;

    /// The shape for a set of like neighbours. Bit 0 is north, and the rest follow clockwise.
    #[inline]
    pub fn shape(like: u8) -> usize {
        static SHAPE_OF: [u8; 256] = {
            let (mut shapes, mut count, mut set) = ([0; 256], 0, 0);
            while set < shapes.len() {
                let like = set as u8;
                let plain = like & (0b0101_0101 | like.rotate_left(1) & like.rotate_right(1));
                shapes[set] = if plain == like {
                    count
                } else {
                    shapes[plain as usize]
                };
                count += (plain == like) as u8;
                set += 1;
            }
            assert!(count as usize == Terrain::SHAPES);
            shapes
        };
        SHAPE_OF[usize::from(like)].into()
    }

    /// The tile for a set of like neighbours.
    #[inline]
    pub fn tile(&self, like: u8) -> TileId {
        self.tiles[Self::shape(like)]
    }
}

/// One character of the font.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    /// In pixels, without the gap that follows it.
    pub width: u8,
    /// Bit 0 is the leftmost pixel.
    pub rows: [u16; GLYPH_HEIGHT],
}

/// A proportional one-bit font.
#[derive(Debug)]
pub struct Font {
    /// The glyphs from space to `~`.
    pub ascii: [Glyph; 95],
    /// The rest, sorted by character.
    pub others: &'static [(char, Glyph)],
}
