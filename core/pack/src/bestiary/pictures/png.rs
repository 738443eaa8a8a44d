//! `.png` files of any colour type.

use std::io::Cursor;

use brinebound_tables::picture::Colour;

use crate::picture::Image;

pub(super) const MAX_BYTES: u64 = 32 << 20;
const MAX_SIDE: u32 = 4096;

pub(super) fn read(file: &[u8]) -> Result<Image, String> {
    if !file.starts_with(b"\x89PNG") {
        return Err("it is not a PNG, whatever its name says: export it as one".into());
    }
    let broken = |error: png::DecodingError| {
        let complaint = error.to_string().replace(char::is_control, "?");
        format!("it is not a sound PNG: {complaint}")
    };
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    // These are compressed apart from the pixels, and may swell to any size.
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    if width.max(height) > MAX_SIDE {
        return Err(format!(
            "it is {width} by {height}, and the limit is {MAX_SIDE} each way"
        ));
    }
    let mut reader = decoder.read_info().map_err(broken)?;
    let size = reader.output_buffer_size().expect("its sides are limited");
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
