//! A box with a border and clipped corners, which panels, tags and bars are made of.

use super::canvas::{Canvas, Row, fill_span};
use super::{Colour, Rect, SCREEN};

/// Its colours from the outside in. The edge and the rim are a pixel wide each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plate {
    pub(crate) edge: Colour,
    pub(crate) rim: Colour,
    pub(crate) face: Colour,
}

impl Plate {
    pub(crate) const fn flat(edge: Colour, face: Colour) -> Self {
        Self {
            edge,
            rim: face,
            face,
        }
    }
}

impl Canvas<'_> {
    /// A plate that crosses the side of the screen ends there.
    pub(super) fn plate(&mut self, area: Rect, plate: Plate) {
        let columns = area.x.clamp(0, SCREEN) as usize..area.right().clamp(0, SCREEN) as usize;
        let (skipped, rows): (_, &mut [Row]) = self.rows(area.rows());
        for (row, down) in rows.iter_mut().zip(skipped as i32..) {
            let Some([left, inner_left, middle @ .., inner_right, right]) =
                row.get_mut(columns.clone())
            else {
                return;
            };
            let from_end = down.min(area.height - 1 - down);
            let (inner, between) = match from_end {
                0 => (plate.edge, plate.edge),
                1 => (plate.rim, plate.rim),
                _ => (plate.rim, plate.face),
            };
            if from_end > 0 {
                (*left, *right) = (plate.edge.0, plate.edge.0);
            }
            (*inner_left, *inner_right) = (inner.0, inner.0);
            fill_span(middle, between);
        }
    }
}
