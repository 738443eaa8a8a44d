//! How much work a frame is, for tests that hold a scene to a limit.

use brinebound_tables::picture::Sprite;

use super::Frame;
use crate::gfx::mark::Shape;
use crate::gfx::{Decals, SCREEN, TILE};

impl Frame {
    /// How many marks it has, and how many pixels its sprites and decals cover, holes and all.
    pub(crate) fn load(&self) -> (usize, i32) {
        let span =
            |at: i32, size: u8| (at + i32::from(size)).clamp(0, SCREEN) - at.clamp(0, SCREEN);
        let area = |sprite: &Sprite, x, y| span(x, sprite.width) * span(y, sprite.height);
        let mut pixels = 0;
        for mark in &self.marks {
            match mark.shape {
                Shape::Sprite(sprite, at, _) => pixels += area(sprite, at.x, at.y),
                Shape::Decals(Decals { kinds, tiles }, (x, y)) => {
                    for (decal, tiles) in kinds.iter().zip(tiles) {
                        for tile in (0..16).filter(|tile| tiles >> tile & 1 != 0) {
                            pixels += area(decal.sprite, i32::from(x) + tile * TILE, y.into());
                        }
                    }
                }
                _ => {}
            }
        }
        (self.marks.len(), pixels)
    }
}
