//! `.png` files of any colour type.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use brinebound_tables::picture::Colour;

use crate::picture::Image;

const MAX_SIDE: u32 = 4096;

pub(super) fn read(path: &Path) -> Result<Image, String> {
    let broken = |error| format!("it is not a sound PNG: {error}");
    let file = File::open(path).map_err(|error| error.to_string())?;
    let mut decoder = png::Decoder::new(BufReader::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(broken)?;
    let (width, height) = reader.info().size();
    let size = (reader.output_buffer_size())
        .filter(|_| width.max(height) <= MAX_SIDE)
        .ok_or_else(|| {
            format!("it is {width} by {height}, and the limit is {MAX_SIDE} each way")
        })?;
    let mut bytes = vec![0; size];
    let frame = reader.next_frame(&mut bytes).map_err(broken)?;
    let pixel = |samples: &[u8]| match *samples {
        [grey] | [grey, 128..=255] => Some(Colour::from_rgb([grey; 3])),
        [red, green, blue] | [red, green, blue, 128..=255] => {
            Some(Colour::from_rgb([red, green, blue]))
        }
        _ => None,
    };
    let samples = bytes[..frame.buffer_size()].chunks(frame.color_type.samples());
    let mut image = Image {
        width: frame.width as usize,
        height: frame.height as usize,
        pixels: samples.map(pixel).collect(),
    };
    clear_backdrop(&mut image);
    Ok(image)
}

/// In a picture with no transparency, a colour that all four corners share is the paper. It is
/// cleared from the edges inwards, so that the whites of the eyes stay.
fn clear_backdrop(image: &mut Image) {
    let (right, bottom) = (image.width - 1, image.height - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    let paper = image.get(0, 0);
    if image.pixels.contains(&None)
        || corners.iter().any(|&(x, y)| image.get(x, y) != paper)
        || image.pixels.iter().all(|&pixel| pixel == paper)
    {
        return;
    }
    let mut frontier: Vec<_> = (0..=right).flat_map(|x| [(x, 0), (x, bottom)]).collect();
    frontier.extend((0..=bottom).flat_map(|y| [(0, y), (right, y)]));
    while let Some((x, y)) = frontier.pop() {
        if image.get(x, y) == paper {
            image.pixels[y * image.width + x] = None;
            let beside = [
                (x.wrapping_sub(1), y),
                (x + 1, y),
                (x, y.wrapping_sub(1)),
                (x, y + 1),
            ];
            frontier.extend(
                beside
                    .into_iter()
                    .filter(|&(x, y)| image.get(x, y) == paper),
            );
        }
    }
}
