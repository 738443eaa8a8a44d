//! Finding text that is out of its place.

use std::format;
use std::string::String;
use std::vec::Vec;

use super::{Frame, Shape};
use crate::gfx::{Rect, font};

/// The rows of a line that capitals fill.
const CAPITALS: core::ops::Range<i32> = 1..10;

fn meets(one: Rect, other: Rect) -> bool {
    one.x < other.right()
        && other.x < one.right()
        && one.y < other.bottom()
        && other.y < one.bottom()
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.x <= inner.x
        && inner.right() <= outer.right()
        && outer.y <= inner.y
        && inner.bottom() <= outer.bottom()
}

impl Frame {
    /// Says which text is cut short, leaves the plate that it starts on, or runs into other text.
    pub(crate) fn misfits(&self) -> Vec<String> {
        let mut faults = Vec::new();
        if self.is_abridged() {
            faults.push(format!("cut short: {:?}", self.texts().collect::<Vec<_>>()));
        }
        let (mut grounds, mut lines) = (Vec::new(), Vec::<(Rect, &str)>::new());
        for mark in self.marks.iter().filter(|mark| mark.bands != 0) {
            match mark.shape {
                Shape::Plate(area, _) | Shape::Fill(area, _) => {
                    lines.retain(|&(line, _)| !meets(area, line));
                    grounds.push((area, matches!(mark.shape, Shape::Plate(..))));
                }
                Shape::Text(ref bytes, at, _) => {
                    let text = self.text[bytes.start.into()..bytes.end.into()].trim_end();
                    let (top, height) = (at.y + CAPITALS.start, CAPITALS.len() as i32);
                    let line = Rect::new(at.x, top, font::text_width(text), height);
                    let start = line.part(0, height / 2, 1, 1);
                    let ground = grounds.iter().rfind(|&&(area, _)| holds(area, start));
                    if ground.is_some_and(|&(area, is_plate)| is_plate && !holds(area, line)) {
                        faults.push(format!("{text:?} leaves its plate"));
                    }
                    lines.push((line, text));
                }
                _ => {}
            }
        }
        while let Some((line, text)) = lines.pop() {
            let others = lines.iter().filter(|&&(other, _)| meets(other, line));
            faults.extend(others.map(|(_, other)| format!("{text:?} runs into {other:?}")));
        }
        faults
    }
}

#[test]
fn each_kind_of_misfit_is_found() {
    use crate::gfx::{Pen, Point};
    let faults = |plate: i32, pen: i32, second: i32| {
        let mut frame = Frame::new();
        frame.plate(Rect::new(0, 0, plate, 40), crate::ui::PANEL);
        frame.write(Pen::new(Point::new(4, 4), pen), "Ahoy there");
        frame.write(Pen::new(Point::new(4, second), 40), "Yo");
        frame.misfits().join(", ")
    };
    assert_eq!(faults(100, 90, 20), "");
    assert!(faults(100, 30, 20).starts_with("cut short"));
    assert!(faults(30, 90, 20).ends_with("leaves its plate"));
    assert!(faults(100, 90, 8).contains("runs into"));
}
