//! Drawing.
//!
//! A scene describes the screen once, as a [`Frame`]: a layer of tiles, and a list of things on
//! top. The host then has the frame painted one [`Band`] at a time, so the handheld needs no frame
//! buffer, and words are formatted once rather than once a band.

mod band;
#[cfg(feature = "bench")]
pub(crate) mod bench;
mod canvas;
mod changes;
mod decal;
mod font;
mod frame;
mod geometry;
mod glaze;
mod mark;
mod paint;
mod pen;
mod plate;
mod sprite;
mod tide;
mod tiles;

pub(crate) use brinebound_blit::{Coast, Hatching, Nib, Outline};
pub use brinebound_tables::picture::Colour;
pub(crate) use embedded_graphics::geometry::Point;

pub use self::band::Band;
pub use self::changes::Changes;
pub(crate) use self::decal::{Decal, Decals};
pub(crate) use self::font::{LINE_HEIGHT, text_width, wrap};
pub use self::frame::Frame;
pub(crate) use self::geometry::Rect;
pub(crate) use self::glaze::BLOCK;
pub(crate) use self::paint::Paint;
pub(crate) use self::pen::Pen;
pub(crate) use self::plate::Plate;
pub(crate) use self::sprite::{Look, Tint};
pub(crate) use self::tide::Tide;
pub(crate) use self::tiles::TILE;

/// The width and the height of the screen, in pixels.
pub const SCREEN_SIZE: usize = brinebound_blit::WIDTH;
/// [`SCREEN_SIZE`] as a coordinate.
pub(crate) const SCREEN: i32 = SCREEN_SIZE as i32;
