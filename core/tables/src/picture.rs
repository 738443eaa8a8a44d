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
/// One frame of a tile.
pub type TilePixels = [u8; TILE_SIZE * TILE_SIZE / 2];

/// An opaque square of the map.
#[derive(Debug)]
pub struct Tile {
    /// Its sixteen colours, in every pairing.
    pub pairs: &'static PairTable,
    /// Its animation.
    pub frames: [&'static TilePixels; TILE_FRAMES],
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
    /// The tile for each set of like neighbours. Bit 0 is north, and the rest follow clockwise.
    pub tiles: [TileId; 256],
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
