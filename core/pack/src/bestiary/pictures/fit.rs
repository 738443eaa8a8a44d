//! Making any picture the size, and of as few colours, as the game needs.

use std::collections::BTreeMap;
use std::ops::Range;

use brinebound_tables::picture::Colour;

use super::SIDE;
use crate::picture::{Image, OUTLINE};

/// A sprite's colours, less one for the outline.
const MAX_COLOURS: usize = 14;

/// Pixel art of this size or less would be lost on the screen.
const TINY: usize = 16;
/// The most that it is enlarged to.
const ENLARGED: usize = 48;

/// Trimmed, resized if it must be, and standing in the middle of the bottom edge.
pub(super) fn placed(image: &Image) -> Image {
    let mut body = image.trimmed();
    let longest = body.width.max(body.height);
    if longest > SIDE {
        body = shrunk(&body, SIDE - 2);
    } else if longest <= TINY {
        let times = ENLARGED / longest;
        body = Image::from_fn(body.width * times, body.height * times, |x, y| {
            body.get(x / times, y / times)
        });
    }
    // Where there is room, the last row is left for the outline.
    let (left, top) = (
        (SIDE - body.width) / 2,
        (SIDE - 1).saturating_sub(body.height),
    );
    Image::from_fn(SIDE, SIDE, |x, y| {
        body.get(x.checked_sub(left)?, y.checked_sub(top)?)
    })
}

fn shrunk(image: &Image, side: usize) -> Image {
    let longest = image.width.max(image.height);
    let scaled = |length: usize| (length * side).div_ceil(longest);
    let span =
        |at: usize, length: usize| at * longest / side..((at + 1) * longest / side).min(length);
    Image::from_fn(scaled(image.width), scaled(image.height), |x, y| {
        average(image, span(x, image.width), span(y, image.height))
    })
}

/// The mean colour of a patch, or `None` if most of it is transparent.
fn average(image: &Image, columns: Range<usize>, rows: Range<usize>) -> Option<Colour> {
    let area = columns.len() * rows.len();
    let patch = rows.flat_map(|y| columns.clone().filter_map(move |x| image.get(x, y)));
    let (mut sums, mut count) = ([0; 3], 0);
    for colour in patch {
        count += 1;
        for (sum, channel) in sums.iter_mut().zip(colour.to_rgb()) {
            *sum += usize::from(channel);
        }
    }
    (count > 0 && 2 * count >= area).then(|| Colour::from_rgb(sums.map(|sum| (sum / count) as u8)))
}

/// Keeps the colours that matter most, and turns each other into the nearest of them.
///
/// Each pick is the colour that those so far serve worst, by distance and by area. Distance counts
/// for more, so that a few bright pixels, such as an eye, outlast a shade of a large patch.
pub(super) fn with_few_colours(mut image: Image) -> Image {
    let mut areas = BTreeMap::<Colour, u32>::new();
    for &colour in image.pixels.iter().flatten().filter(|&&it| it != OUTLINE) {
        *areas.entry(colour).or_default() += 1;
    }
    if areas.len() <= MAX_COLOURS {
        return image;
    }
    let mut nearest: BTreeMap<_, _> = areas.keys().map(|&colour| (colour, OUTLINE)).collect();
    for _ in 0..MAX_COLOURS {
        let error =
            |colour: &Colour| distance(*colour, nearest[colour]) * (4 * areas[colour]).isqrt();
        let pick = areas.keys().copied().max_by_key(error).unwrap_or(OUTLINE);
        for (&colour, best) in &mut nearest {
            if distance(colour, pick) < distance(colour, *best) {
                *best = pick;
            }
        }
    }
    for colour in image.pixels.iter_mut().flatten() {
        *colour = nearest.get(colour).copied().unwrap_or(OUTLINE);
    }
    image
}

/// Squared, and weighted as the eye weighs red, green and blue.
fn distance(one: Colour, other: Colour) -> u32 {
    let channels = one.to_rgb().into_iter().zip(other.to_rgb());
    (channels.zip([3, 4, 2]))
        .map(|((one, other), weight)| weight * u32::from(one.abs_diff(other)).pow(2))
        .sum()
}
