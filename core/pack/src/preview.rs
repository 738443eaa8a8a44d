//! Contact sheets, for judging pictures by eye.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use brinebound_tables::picture::Colour;

use crate::picture::{Image, Palette, creature_pictures};
use crate::tiles::TileSet;
use crate::{AssetError, art};

const PAPER: Colour = Colour(0xeda);
const SHEET_WIDTH: usize = 400;
const GAP: usize = 4;

/// Writes picture files, as the build would compile them, to one enlarged PNG.
///
/// # Errors
/// If the build would refuse one of them, or the sheet cannot be written.
pub fn preview(assets: &Path, pictures: &[PathBuf], sheet: &Path) -> Result<(), AssetError> {
    let art = assets.join("art");
    let palette = Palette::read(&art.join("palette.txt"))?;
    let mut images = Vec::new();
    for path in pictures {
        let frames = art::frames(&art, path, &palette)?;
        images.extend(compiled(path, frames).map_err(|cause| AssetError::new(path, cause))?);
    }
    write_png(&contact_sheet(&images), 4, sheet)
}

fn compiled(path: &Path, frames: Vec<Image>) -> Result<Vec<Image>, String> {
    let is_in = |folder: &str| path.iter().any(|part| part == folder);
    if is_in("bestiary") {
        let (picture, icon) = creature_pictures(&frames[0])?;
        return Ok(vec![
            Image::from_sprite(&picture),
            Image::from_sprite(&icon),
        ]);
    } else if is_in("stamps") || is_in("props") {
        TileSet::default().add_stamp(&frames)?;
    } else if is_in("terrain") {
        TileSet::default().add_terrain(&frames)?;
    } else {
        frames
            .iter()
            .try_for_each(|frame| frame.to_sprite().map(drop))?;
    }
    Ok(frames)
}

/// Lays images out in rows.
fn contact_sheet(images: &[Image]) -> Image {
    let width = images
        .iter()
        .map(|image| image.width + 2 * GAP)
        .fold(SHEET_WIDTH, usize::max);
    let mut sheet = Image {
        width,
        height: 0,
        pixels: Vec::new(),
    };
    let (mut left, mut top) = (GAP, GAP);
    for image in images {
        if left + image.width > width {
            (left, top) = (GAP, sheet.height);
        }
        sheet.height = sheet.height.max(top + image.height + GAP);
        sheet.pixels.resize(width * sheet.height, None);
        for (y, row) in image.pixels.chunks(image.width).enumerate() {
            sheet.pixels[(top + y) * width + left..][..row.len()].copy_from_slice(row);
        }
        left += image.width + GAP;
    }
    sheet
}

/// Writes an image on paper, each pixel `scale` across.
fn write_png(image: &Image, scale: usize, path: &Path) -> Result<(), AssetError> {
    let (width, height) = (image.width * scale, image.height * scale);
    let bytes: Vec<u8> = (0..width * height)
        .flat_map(|i| {
            image
                .get(i % width / scale, i / width / scale)
                .unwrap_or(PAPER)
                .to_rgb()
        })
        .collect();
    let file = File::create(path).map_err(|error| AssetError::new(path, error))?;
    let mut encoder = png::Encoder::new(BufWriter::new(file), width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&bytes).and(writer.finish()))
        .map_err(|error| AssetError::new(path, error))
}
