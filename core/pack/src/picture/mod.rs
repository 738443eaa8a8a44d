//! Pictures on their way from a file to a table.

mod creature;
mod grid;
mod palette;
pub(crate) mod svg;

use std::collections::BTreeSet;
use std::path::Path;

use brinebound_tables::picture::{Colour, Run, Sprite};

pub(crate) use self::creature::creature_pictures;
pub(crate) use self::palette::Palette;
use crate::AssetError;
use crate::file::TextFile;

/// The colour of outlines.
pub(crate) const OUTLINE: Colour = Colour(0x223);

/// Pixels in rows. `None` is transparent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Image {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<Option<Colour>>,
}

/// What a picture file holds.
#[derive(Debug)]
pub(crate) struct Drawing {
    /// At least one, all of one size.
    pub(crate) frames: Vec<Image>,
    /// What shows through its transparent pixels: a path below `stamps`, or for a prop the name of
    /// a biome's ground.
    pub(crate) ground: Option<String>,
}

impl Drawing {
    /// Reads a `.pix` grid or an `.svg`. A colour outside the palette is an error.
    pub(crate) fn read(path: &Path, palette: &Palette) -> Result<Self, AssetError> {
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("pix") => grid::parse(&TextFile::read(path)?, palette),
            Some("svg") => svg::render(&TextFile::read(path)?, palette),
            _ => Err(AssetError::new(path, "a picture is a .pix or an .svg file")),
        }
    }
}

impl Image {
    pub(crate) fn from_fn(
        width: usize,
        height: usize,
        mut pixel: impl FnMut(usize, usize) -> Option<Colour>,
    ) -> Self {
        let pixels = (0..width * height)
            .map(|i| pixel(i % width, i / width))
            .collect();
        Self {
            width,
            height,
            pixels,
        }
    }

    /// The pixel at a place. Outside the image all is transparent.
    pub(crate) fn get(&self, x: usize, y: usize) -> Option<Colour> {
        (x < self.width && y < self.height).then(|| self.pixels[y * self.width + x])?
    }

    pub(crate) fn crop(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |x, y| self.get(left + x, top + y))
    }

    /// Cuts away the transparent margins.
    pub(crate) fn trimmed(&self) -> Self {
        let columns = |x: &usize| (0..self.height).any(|y| self.get(*x, y).is_some());
        let rows = |y: &usize| (0..self.width).any(|x| self.get(x, *y).is_some());
        let left = (0..self.width).find(columns).unwrap_or(0);
        let right = (0..self.width).rfind(columns).unwrap_or(0);
        let top = (0..self.height).find(rows).unwrap_or(0);
        let bottom = (0..self.height).rfind(rows).unwrap_or(0);
        self.crop(left, top, right - left + 1, bottom - top + 1)
    }

    /// Closes the outline: a transparent pixel beside a colour other than `ink` becomes `ink`.
    pub(crate) fn outlined(&self, ink: Colour) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            let beside = [
                (x.wrapping_sub(1), y),
                (x + 1, y),
                (x, y.wrapping_sub(1)),
                (x, y + 1),
            ];
            let bare = |(x, y)| self.get(x, y).is_some_and(|colour| colour != ink);
            self.get(x, y)
                .or_else(|| beside.into_iter().any(bare).then_some(ink))
        })
    }

    /// Fills the transparent pixels from `ground`, repeated.
    pub(crate) fn over(&self, ground: &Self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            self.get(x, y)
                .or_else(|| ground.get(x % ground.width, y % ground.height))
        })
    }

    pub(crate) fn colours(&self) -> BTreeSet<Colour> {
        self.pixels.iter().flatten().copied().collect()
    }

    /// As [`Sprite::runs`] holds it, by place in `palette`. It is at most 255 pixels wide.
    fn runs(&self, palette: &[Option<Colour>]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in self.pixels.chunks(self.width) {
            let start = bytes.len();
            bytes.push(0);
            let shown = row.iter().rposition(Option::is_some).map_or(0, |x| x + 1);
            for run in row[..shown].chunk_by(PartialEq::eq) {
                let index = palette.iter().position(|entry| *entry == run[0]);
                let index = index.expect("the palette has every colour") as u8;
                match run.len().checked_sub(Run::SHORT + 1) {
                    None => bytes.push((run.len() as u8) << 4 | index),
                    Some(over) => bytes.extend([index, over as u8]),
                }
            }
            bytes[start] = (bytes.len() - start - 1) as u8;
        }
        bytes
    }

    /// The sprite, leaked: assets last as long as the program.
    pub(crate) fn to_sprite(&self) -> Result<Sprite, String> {
        let (Ok(width), Ok(height)) = (u8::try_from(self.width), u8::try_from(self.height)) else {
            return Err("a sprite is at most 255 pixels each way".into());
        };
        let colours = self.colours();
        if colours.len() > Sprite::COLOURS {
            return Err(format!(
                "it has {} colours, and a sprite may have {}",
                colours.len(),
                Sprite::COLOURS
            ));
        }
        let mut palette = [None; 16];
        for (entry, colour) in palette[1..].iter_mut().zip(colours) {
            *entry = Some(colour);
        }
        Ok(Sprite {
            width,
            height,
            runs: self.runs(&palette).leak(),
            palette: Box::leak(Box::new(palette.map(|entry| entry.unwrap_or(Sprite::HOLE)))),
        })
    }

    pub(crate) fn from_sprite(sprite: &Sprite) -> Self {
        Self::from_fn(sprite.width.into(), sprite.height.into(), |x, y| {
            sprite.pixel(x, y)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_keeps_runs_of_every_length() {
        let image = Image::from_fn(255, 255, |x, y| {
            let index = x / (y + 1) % 3;
            (index != y % 4).then_some(Colour(index as u16))
        });
        assert!(Image::from_sprite(&image.to_sprite().unwrap()) == image);
    }
}
