//! `.svg` files, rasterised without anti-aliasing.
//!
//! The root element may carry `data-frames` (how many frames stand side by side), `data-outline`
//! (a colour to close the outline with) and `data-on` (the stamp underneath).

use std::path::Path;

use brinebound_tables::picture::Colour;
use resvg::tiny_skia::{IntSize, Pixmap, Transform};
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use resvg::usvg::{self, Tree};

use super::{Drawing, Image, Palette};
use crate::AssetError;
use crate::file::TextFile;

/// The longest side of a drawing, all of its frames together.
const MAX_SIDE: u32 = 2048;
/// The parser's complaints quote the file, at any length.
const MAX_COMPLAINT: usize = 120;

pub(super) fn render(file: &TextFile, palette: &Palette) -> Result<Drawing, AssetError> {
    let document = parse(&file.path, &file.text)?;
    for node in document.descendants() {
        check_paint(node, palette).map_err(|cause| fault(&file.path, node, cause))?;
    }
    let root = document.root_element();
    let frames = sheet(&document).and_then(|sheet| split(&sheet, root, palette));
    Ok(Drawing {
        frames: frames.map_err(|cause| fault(&file.path, root, cause))?,
        ground: root.attribute("data-on").map(str::to_owned),
    })
}

pub(crate) fn parse<'a>(file: &Path, text: &'a str) -> Result<Document<'a>, AssetError> {
    let options = ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    Document::parse_with_options(text, options).map_err(|error| {
        let complaint = error.to_string().replace(char::is_control, "?");
        let complaint = &complaint[..complaint.floor_char_boundary(MAX_COMPLAINT)];
        AssetError::new(file, format!("it is not sound XML: {complaint}"))
            .at_line(error.pos().row.into())
    })
}

/// A fault on the line where an element starts.
pub(crate) fn fault(file: &Path, node: Node, cause: String) -> AssetError {
    let place = node.document().text_pos_at(node.range().start);
    AssetError::new(file, cause).at_line(place.row.into())
}

pub(crate) fn shapes(document: &Document) -> Result<Tree, String> {
    let options = usvg::Options {
        shape_rendering: usvg::ShapeRendering::CrispEdges,
        // A picture must not reach for other files.
        image_href_resolver: usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _| None),
            resolve_string: Box::new(|_, _| None),
        },
        ..usvg::Options::default()
    };
    Tree::from_xmltree(document, &options).map_err(|error| match error {
        usvg::Error::ParsingFailed(_) => "its root element is not `<svg>`".to_owned(),
        other => other.to_string(),
    })
}

/// Paints shapes on a canvas, which must be of a size that fits in memory.
pub(crate) fn rasterise(tree: &Tree, canvas: IntSize, view: Transform) -> Image {
    let (width, height) = canvas.dimensions();
    let mut pixmap = Pixmap::new(width, height).expect("the caller limits the size");
    resvg::render(tree, view, &mut pixmap.as_mut());
    let pixels = pixmap.pixels().iter().map(|pixel| {
        let pixel = pixel.demultiply();
        (pixel.alpha() >= 128).then(|| Colour::from_rgb([pixel.red(), pixel.green(), pixel.blue()]))
    });
    Image {
        width: width as usize,
        height: height as usize,
        pixels: pixels.collect(),
    }
}

/// Only flat palette colours are let in, so that no pixel can come out as a blend.
fn check_paint(node: Node, palette: &Palette) -> Result<(), String> {
    for attribute in node.attributes() {
        match (attribute.name(), attribute.value()) {
            ("fill" | "stroke", "none") => {}
            ("fill" | "stroke", paint) => {
                palette.colour(paint.trim_start_matches('#'))?;
            }
            (name @ ("opacity" | "fill-opacity" | "stroke-opacity" | "style" | "filter"), _) => {
                return Err(format!("`{name}` could make colours outside the palette"));
            }
            _ => {}
        }
    }
    Ok(())
}

/// All of the frames, side by side.
fn sheet(document: &Document) -> Result<Image, String> {
    let tree = shapes(document)?;
    let size = tree.size().to_int_size();
    if size.width().max(size.height()) > MAX_SIDE {
        return Err(format!("a drawing is at most {MAX_SIDE} pixels each way"));
    }
    Ok(rasterise(&tree, size, Transform::identity()))
}

fn split(sheet: &Image, root: Node, palette: &Palette) -> Result<Vec<Image>, String> {
    if let Some(stray) = sheet.colours().into_iter().find(|c| !palette.contains(*c)) {
        return Err(format!(
            "a shape came out as {:03x}, which is not in palette.txt: has it no `fill`?",
            stray.0
        ));
    }
    let count = root
        .attribute("data-frames")
        .map_or(Ok(1), str::parse::<usize>)
        .ok()
        .filter(|&count| count > 0 && sheet.width.is_multiple_of(count))
        .ok_or("`data-frames` must be a number that divides the width")?;
    let outline = root
        .attribute("data-outline")
        .map(|paint| palette.colour(paint.trim_start_matches('#')))
        .transpose()?;
    let width = sheet.width / count;
    Ok((0..count)
        .map(|index| sheet.crop(index * width, 0, width, sheet.height))
        .map(|frame| outline.map_or_else(|| frame.clone(), |ink| frame.outlined(ink)))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(root: &str, body: &str) -> Result<Drawing, String> {
        let palette = Palette::parse(&TextFile::new("palette.txt", "inks 223 e44")).unwrap();
        let text = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='6' height='1' {root}>\n{body}\n</svg>"
        );
        render(&TextFile::new("a.svg", &text), &palette).map_err(|error| error.to_string())
    }

    #[test]
    fn frames_are_cut_and_outlined_apart() {
        let body = "<rect x='2' width='1' height='1' fill='#e44'/>";
        let drawing = read("data-frames='2' data-outline='#223'", body).unwrap();
        assert_eq!(
            drawing.frames[0].pixels,
            [None, Some(Colour(0x223)), Some(Colour(0xe44))]
        );
        assert_eq!(drawing.frames[1].pixels, [None; 3]);
    }

    #[test]
    fn faults_name_their_line() {
        let stray = read("", "<rect width='1' height='1' fill='#123'/>").unwrap_err();
        assert_eq!(stray, "a.svg:2: the colour 123 is not in palette.txt");
        assert!(read("", "<rect").unwrap_err().starts_with("a.svg:3: "));
        assert!(
            read("", "<rect width='1' height='1'/>")
                .unwrap_err()
                .contains("no `fill`")
        );
    }
}
