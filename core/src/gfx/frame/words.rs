//! Laying text out.

use core::fmt::{Display, Write};
use core::ops::Range;

use brinebound_tables::picture::GLYPH_HEIGHT;

use super::{END, Frame};
use crate::gfx::font::{self, LINE_HEIGHT};
use crate::gfx::mark::Shape;
use crate::gfx::{Colour, Pen, Point};

const ELLIPSIS: &str = "…";

impl Frame {
    /// Writes one line, ending in an ellipsis if it does not fit. Returns its width.
    pub(crate) fn write(&mut self, pen: Pen, text: impl Display) -> i32 {
        self.write_line(pen, &text)
    }

    #[inline(never)]
    fn write_line(&mut self, pen: Pen, text: &dyn Display) -> i32 {
        let start = self.record(text);
        let mut width = font::text_width(&self.text[start..]);
        if width > pen.width {
            let room = pen.width - font::text_width(ELLIPSIS) - 1;
            self.text
                .truncate(start + font::fitting(&self.text[start..], room));
            self.record(&ELLIPSIS);
            self.abridged = true;
            width = font::text_width(&self.text[start..]);
        }
        self.push_text(start..self.text.len(), pen.start(width), pen.colour);
        self.record(&END);
        width
    }

    /// Writes wrapped text on at most `max_lines` lines.
    pub(crate) fn paragraph(&mut self, pen: Pen, max_lines: usize, text: impl Display) {
        self.part_of_paragraph(pen, max_lines, &text, usize::MAX);
    }

    /// Lays all of a paragraph out, but shows only its first bytes, so words don't jump lines.
    #[inline(never)]
    pub(crate) fn part_of_paragraph(
        &mut self,
        mut pen: Pen,
        max_lines: usize,
        text: &dyn Display,
        shown: usize,
    ) {
        let start = self.record(text);
        let shown = start + self.text[start..].floor_char_boundary(shown);
        let mut next = start;
        for _ in 0..max_lines {
            let Some(line) = font::wrap(&self.text[next..], pen.width).next() else {
                break;
            };
            let end = next + line.end;
            let at = pen.start(font::text_width(&self.text[next..end]));
            self.push_text(next..end.min(shown), at, pen.colour);
            next = end + usize::from(self.text[end..].starts_with([' ', '\n']));
            pen = pen.down(LINE_HEIGHT);
        }
        self.abridged |= next < self.text.len();
        self.text.truncate(shown.min(next));
        self.record(&END);
    }

    /// Adds to the text, and says where it starts.
    #[inline(never)]
    fn record(&mut self, text: &dyn Display) -> usize {
        let start = self.text.len();
        self.abridged |= write!(self.text, "{text}").is_err();
        start
    }

    fn push_text(&mut self, bytes: Range<usize>, at: Point, colour: Colour) {
        if !bytes.is_empty() {
            let shape = Shape::Text(bytes.start as u16..bytes.end as u16, at, colour);
            self.push(at.y..at.y + GLYPH_HEIGHT as i32, shape);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pen(fits: &str) -> Pen {
        Pen::new(Point::zero(), font::text_width(fits))
    }

    #[test]
    fn a_long_line_ends_in_an_ellipsis() {
        let mut frame = Frame::new();
        frame.write(pen("Ahoy"), "Ahoy");
        assert!(!frame.is_abridged());
        frame.write(pen("Ah…"), "Ahoy there");
        assert!(frame.is_abridged());
        assert!(frame.texts().eq(["Ahoy", "Ah…"]));
    }

    #[test]
    fn a_paragraph_reports_only_what_shows() {
        let mut frame = Frame::new();
        frame.part_of_paragraph(pen("yo ho"), 2, &"yo ho hé", 8);
        assert!(!frame.is_abridged());
        frame.paragraph(pen("yo ho"), 1, "yo ho ho");
        assert!(frame.is_abridged());
        assert!(frame.texts().eq(["yo ho h", "yo ho "]));
    }
}
