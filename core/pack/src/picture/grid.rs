//! `.pix` files: a legend, a line of `---`, then frames of characters with blank lines between.

use std::collections::HashMap;

use brinebound_tables::picture::Colour;

use super::{Drawing, Image, Palette};
use crate::AssetError;
use crate::file::{Line, TextFile};

type Legend = HashMap<char, Option<Colour>>;

pub(super) fn parse(file: &TextFile, palette: &Palette) -> Result<Drawing, AssetError> {
    let lines: Vec<Line> = file.lines().collect();
    let rule = lines
        .iter()
        .position(|line| line.text == "---")
        .ok_or_else(|| file.error("no line of `---` ends the legend"))?;

    let mut legend = Legend::from([('.', None)]);
    let mut ground = None;
    for line in lines[..rule].iter().filter(|line| !line.is_remark()) {
        let words: Vec<&str> = line.text.split_whitespace().collect();
        match (&words[..], words[0].parse::<char>()) {
            (["on", stamp], _) => ground = Some((*stamp).to_owned()),
            ([_, hex], Ok(key)) => {
                let colour = palette.colour(hex).map_err(|cause| line.error(cause))?;
                if legend.insert(key, Some(colour)).is_some() {
                    return Err(line.error(format!("`{key}` already has a meaning")));
                }
            }
            _ => return Err(line.error("expected a character and its colour, or `on STAMP`")),
        }
    }

    let mut frames: Vec<Image> = Vec::new();
    for rows in lines[rule + 1..]
        .split(Line::is_remark)
        .filter(|rows| !rows.is_empty())
    {
        let frame = frame(rows, &legend)?;
        if frames
            .first()
            .is_some_and(|f| (f.width, f.height) != (frame.width, frame.height))
        {
            return Err(rows[0].error("this frame is not the size of the first"));
        }
        frames.push(frame);
    }
    if frames.is_empty() {
        return Err(lines[rule].error("no pixels follow the legend"));
    }
    Ok(Drawing { frames, ground })
}

fn frame(rows: &[Line], legend: &Legend) -> Result<Image, AssetError> {
    let width = rows[0].text.chars().count();
    let mut pixels = Vec::new();
    for row in rows {
        let length = row.text.chars().count();
        if length != width {
            return Err(row.error(format!(
                "this row has {length} pixels, and the first {width}"
            )));
        }
        for (column, key) in (1..).zip(row.text.chars()) {
            let unknown = || {
                row.error(format!("`{key}` is not in the legend"))
                    .in_column(column)
            };
            pixels.push(*legend.get(&key).ok_or_else(unknown)?);
        }
    }
    Ok(Image {
        width,
        height: rows.len(),
        pixels,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Drawing, String> {
        let palette = Palette::parse(&TextFile::new("palette.txt", "red e44")).unwrap();
        parse(&TextFile::new("a.pix", text), &palette).map_err(|error| error.to_string())
    }

    #[test]
    fn frames_stand_between_blank_lines() {
        let drawing = read("# A dot.\nr e44\non sand\n---\nr.\n\n.r\n").unwrap();
        let red = Some(Colour(0xe44));
        assert_eq!(drawing.frames[0].pixels, [red, None]);
        assert_eq!(drawing.frames[1].pixels, [None, red]);
        assert_eq!(drawing.ground.as_deref(), Some("sand"));
    }

    #[test]
    fn faults_name_their_line() {
        for (text, message) in [
            (
                "r e45\n---\nr",
                "a.pix:1: the colour e45 is not in palette.txt",
            ),
            (
                "r e44\n---\nrr\nr",
                "a.pix:4: this row has 1 pixels, and the first 2",
            ),
            (
                "r e44\n---\nrx",
                "a.pix:3: column 2: `x` is not in the legend",
            ),
            (
                "r e44\n---\nr\n\nrr",
                "a.pix:5: this frame is not the size of the first",
            ),
            ("r e44\nr e44\n---\nr", "a.pix:2: `r` already has a meaning"),
            ("r e44\n---\n", "a.pix:2: no pixels follow the legend"),
        ] {
            assert_eq!(read(text).unwrap_err(), message);
        }
    }
}
