//! `.svg` files, rasterised without anti-aliasing.
//!
//! The root element may carry `data-frames` (how many frames stand side by side), `data-outline`
//! (a colour to close the outline with) and `data-on` (the stamp underneath).

use brinebound_tables::picture::Colour;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, roxmltree};

use super::{Drawing, Image, Palette, palette};
use crate::AssetError;
use crate::file::TextFile;

/// The longest side of a drawing, all of its frames together.
const MAX_SIDE: u32 = 2048;

pub(super) fn render(file: &TextFile, palette: Option<&Palette>) -> Result<Drawing, AssetError> {
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    let document = roxmltree::Document::parse_with_options(&file.text, options)
        .map_err(|error| file.error(&error).at_line(error.pos().row.into()))?;
    let fault = |node: roxmltree::Node, cause: String| {
        file.error(cause)
            .at_line(document.text_pos_at(node.range().start).row.into())
    };
    if palette.is_some() {
        for node in document.descendants() {
            check_paint(node, palette).map_err(|cause| fault(node, cause))?;
        }
    }

    let root = document.root_element();
    let sheet = rasterise(&document).map_err(|cause| fault(root, cause))?;
    let frames = split(&sheet, root, palette).map_err(|cause| fault(root, cause))?;
    Ok(Drawing {
        frames,
        ground: root.attribute("data-on").map(str::to_owned),
    })
}

/// Only flat palette colours are let in, so that no pixel can come out as a blend.
fn check_paint(node: roxmltree::Node, palette: Option<&Palette>) -> Result<(), String> {
    for attribute in node.attributes() {
        match (attribute.name(), attribute.value()) {
            ("fill" | "stroke", "none") => {}
            ("fill" | "stroke", paint) => {
                palette::colour(paint.trim_start_matches('#'), palette)?;
            }
            (name @ ("opacity" | "fill-opacity" | "stroke-opacity" | "style" | "filter"), _) => {
                return Err(format!("`{name}` could make colours outside the palette"));
            }
            _ => {}
        }
    }
    Ok(())
}

fn rasterise(document: &roxmltree::Document) -> Result<Image, String> {
    let options = usvg::Options {
        shape_rendering: usvg::ShapeRendering::CrispEdges,
        // A modder's picture must not reach for other files.
        image_href_resolver: usvg::ImageHrefResolver {
            resolve_string: Box::new(|_, _| None),
            ..Default::default()
        },
        ..usvg::Options::default()
    };
    let tree = usvg::Tree::from_xmltree(document, &options).map_err(|error| error.to_string())?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut pixmap = (width.max(height) <= MAX_SIDE)
        .then(|| Pixmap::new(width, height))
        .flatten()
        .ok_or_else(|| format!("a drawing is at most {MAX_SIDE} pixels each way"))?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    let pixels = pixmap.pixels().iter().map(|pixel| {
        let pixel = pixel.demultiply();
        (pixel.alpha() >= 128).then(|| Colour::from_rgb([pixel.red(), pixel.green(), pixel.blue()]))
    });
    Ok(Image {
        width: width as usize,
        height: height as usize,
        pixels: pixels.collect(),
    })
}

fn split(
    sheet: &Image,
    root: roxmltree::Node,
    palette: Option<&Palette>,
) -> Result<Vec<Image>, String> {
    if let Some(palette) = palette
        && let Some(stray) = sheet.colours().into_iter().find(|c| !palette.contains(*c))
    {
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
        .map(|paint| palette::colour(paint.trim_start_matches('#'), palette))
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
        render(&TextFile::new("a.svg", &text), Some(&palette)).map_err(|error| error.to_string())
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
