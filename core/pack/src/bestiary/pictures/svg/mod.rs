//! `.svg` files from any editor. The game's own are read by [`Drawing`](crate::picture::Drawing).

mod markup;
mod paint;

use std::path::Path;
use std::thread;

use resvg::tiny_skia::{IntSize, Rect, Transform};
use resvg::usvg::Tree;

use super::{SIDE, fit};
use crate::picture::{Image, svg};
use crate::{AssetError, decode};

pub(super) const MAX_BYTES: u64 = 1 << 20;
/// A larger drawing is scaled to this, since it ends up a quarter of the size.
const MAX_CANVAS: f32 = 256.0;
/// The XML parser recurses, and every tag that [`markup`] allows may be inside the one before.
const STACK_BYTES: usize = 128 << 20;

/// The picture, in its place on the game's 64 by 64.
pub(super) fn read(file: &Path, bytes: &[u8]) -> Result<Image, AssetError> {
    let text = decode::text(file, bytes.to_vec())?;
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let painter = (builder.spawn_scoped(scope, || draw(file, text.trim_start())))
            .map_err(|error| AssetError::new(file, error))?;
        let failed = |_| AssetError::new(file, "the renderer failed on it: save it as a PNG");
        painter.join().map_err(failed)?
    })
}

fn draw(file: &Path, text: &str) -> Result<Image, AssetError> {
    let fault = |cause| AssetError::new(file, cause);
    markup::check_text(text).map_err(fault)?;
    let document = svg::parse(file, text)?;
    markup::check_elements(&document).map_err(|(node, cause)| svg::fault(file, node, cause))?;
    let tree = svg::shapes(&document).map_err(fault)?;
    let (size, view) = view(&tree).ok_or_else(|| fault(super::BLANK.into()))?;
    paint::check(&tree, size, view).map_err(fault)?;
    let image = svg::rasterise(&tree, size, view);
    Ok(match tree.size().to_int_size().dimensions() {
        (width, height) if [width, height] == [SIDE as u32; 2] => image,
        _ => fit::placed(&image),
    })
}

/// The canvas, and how the page lies on it. Of a large page it takes only what is drawn on.
fn view(tree: &Tree) -> Option<(IntSize, Transform)> {
    let page = tree.size();
    if page.width().max(page.height()) <= MAX_CANVAS {
        return Some((page.to_int_size(), Transform::identity()));
    }
    let drawn = drawn_on(tree)?;
    let (left, top) = (drawn.left().floor(), drawn.top().floor());
    let (width, height) = (drawn.right() - left, drawn.bottom() - top);
    let scale = (MAX_CANVAS / width.max(height)).min(1.0);
    let pixels = |length: f32| (length * scale).ceil() as u32;
    Some((
        IntSize::from_wh(pixels(width), pixels(height))?,
        Transform::from_scale(scale, scale).pre_translate(-left, -top),
    ))
}

fn drawn_on(tree: &Tree) -> Option<Rect> {
    let page = tree.size().to_rect(0.0, 0.0)?;
    page.intersect(&tree.root().layer_bounding_box().to_rect())
}
