//! A creature's picture for battle, and the small one made from it for maps and lists.

use std::collections::BTreeMap;

use brinebound_tables::picture::{Colour, Sprite};

use super::{Image, OUTLINE};

/// The side of a picture in battle.
const PICTURE_SIDE: usize = 64;
/// The side of the small picture.
const ICON_SIDE: usize = 24;

/// The battle picture and the icon, both outlined.
pub(crate) fn creature_pictures(image: &Image) -> Result<(Sprite, Sprite), String> {
    if (image.width, image.height) != (PICTURE_SIDE, PICTURE_SIDE) {
        return Err(format!(
            "a creature is {PICTURE_SIDE} by {PICTURE_SIDE} pixels"
        ));
    }
    let picture = image.outlined(OUTLINE);
    Ok((picture.to_sprite()?, icon(&picture).to_sprite()?))
}

fn icon(picture: &Image) -> Image {
    let body = picture.trimmed();
    let longest = body.width.max(body.height);
    // Small creatures shrink less, or nothing of them would be left. The outline needs a margin.
    let side = (longest / 2).clamp(1, ICON_SIDE - 2);
    let width = (body.width * side).div_ceil(longest);
    let height = (body.height * side).div_ceil(longest);
    let (left, top) = ((ICON_SIDE - width) / 2, ICON_SIDE - 1 - height);
    Image::from_fn(ICON_SIDE, ICON_SIDE, |x, y| {
        let x = x.checked_sub(left).filter(|&x| x < width)?;
        let y = y.checked_sub(top).filter(|&y| y < height)?;
        let span = |at: usize| at * longest / side..((at + 1) * longest / side).max(at + 1);
        strongest(&body, span(y).flat_map(|y| span(x).map(move |x| (x, y))))
    })
    .outlined(OUTLINE)
}

/// The colour that best stands for a patch. Thin lines would clog so small a picture and count
/// for little, while solid ink, which is mostly an eye, counts for much.
fn strongest(body: &Image, patch: impl Iterator<Item = (usize, usize)>) -> Option<Colour> {
    let is_ink = |x, y| body.get(x, y) == Some(OUTLINE);
    let mut votes = BTreeMap::<Option<Colour>, u32>::new();
    for (x, y) in patch {
        let beside = [
            (x.wrapping_sub(1), y),
            (x + 1, y),
            (x, y.wrapping_sub(1)),
            (x, y + 1),
        ];
        let on_edge = beside.iter().any(|&(x, y)| body.get(x, y).is_none());
        let inks = beside.iter().filter(|&&(x, y)| is_ink(x, y)).count();
        let (vote, weight) = match body.get(x, y) {
            Some(OUTLINE) if on_edge => (None, 1),
            Some(OUTLINE) if inks >= 3 => (Some(OUTLINE), 8),
            pixel @ (Some(OUTLINE) | None) => (pixel, 2),
            pixel => (pixel, 5),
        };
        *votes.entry(vote).or_default() += weight;
    }
    votes.into_iter().max_by_key(|&(_, weight)| weight)?.0
}
