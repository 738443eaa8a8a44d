//! Shaded, outlined shapes, for generated pictures.
//!
//! It uses only arithmetic that IEEE 754 defines exactly, so that every host draws the same.

use brinebound_tables::picture::Colour;

use super::SIDE;
use crate::picture::{Image, OUTLINE};

/// Across and down, on a full-grown creature's 64 by 64.
pub(super) type Point = (f32, f32);
/// A shadow, a colour and a highlight.
pub(super) type Ramp = [u16; 3];

/// The point that stays put when a creature is drawn smaller.
const FEET: Point = (32.0, 62.0);

/// How a shape meets what is already drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edge {
    /// In front, with a line round it.
    Lined,
    /// Run together with it.
    Joined,
    /// A marking, only where there is already a body.
    Within,
}

pub(super) struct Brush {
    pub(super) image: Image,
    scale: f32,
}

impl Brush {
    pub(super) fn new(scale: f32) -> Self {
        Self {
            image: Image::from_fn(SIDE, SIDE, |_, _| None),
            scale,
        }
    }

    pub(super) fn oval(&mut self, centre: Point, radii: Point, ramp: Ramp, edge: Edge) {
        let (x, y) = self.place(centre);
        let (across, down) = (radii.0 * self.scale, radii.1 * self.scale);
        self.fill(
            (x - across, y - down),
            (x + across, y + down),
            ramp,
            edge,
            |(px, py), grow| ((px - x) / (across + grow), (py - y) / (down + grow)),
        );
    }

    /// A limb, horn or tail through `joints`, each with its radius.
    pub(super) fn limb(&mut self, joints: &[(Point, f32)], ramp: Ramp, edge: Edge) {
        // The line goes round the whole, and not round each bone.
        if edge == Edge::Lined {
            self.bones(joints, ramp, Edge::Lined);
        }
        if edge != Edge::Lined || joints.len() > 2 {
            self.bones(
                joints,
                ramp,
                if edge == Edge::Lined {
                    Edge::Joined
                } else {
                    edge
                },
            );
        }
    }

    /// An eye that looks left. It shrinks less than the body, as a young animal's does.
    pub(super) fn eye(&mut self, centre: Point, fierce: bool) {
        const MILD: [&str; 6] = [" ### ", "#ooo#", "##oo#", "###o#", "###o#", " ### "];
        const FIERCE: [&str; 5] = ["   ###", " ##oo#", "###oo#", "###oo#", " #### "];
        let (x, y) = self.place(centre);
        let rows = if fierce { &FIERCE[..] } else { &MILD[..] };
        for (down, row) in rows.iter().enumerate() {
            for (across, mark) in row.bytes().enumerate().filter(|&(_, mark)| mark != b' ') {
                let (x, y) = ((x - 2.0) as usize + across, (y - 2.5) as usize + down);
                if x < SIDE && y < SIDE {
                    let colour = if mark == b'o' { Colour(0xfff) } else { OUTLINE };
                    self.image.pixels[y * SIDE + x] = Some(colour);
                }
            }
        }
    }

    /// A thin dark line, such as a mouth.
    pub(super) fn crease(&mut self, points: &[Point]) {
        let joints: Vec<_> = points.iter().map(|&point| (point, 0.0)).collect();
        self.bones(&joints, [OUTLINE.0; 3], Edge::Within);
    }

    fn bones(&mut self, joints: &[(Point, f32)], ramp: Ramp, edge: Edge) {
        for bone in joints.windows(2) {
            let ((ax, ay), (bx, by)) = (self.place(bone[0].0), self.place(bone[1].0));
            let [from, to] = [bone[0].1, bone[1].1].map(|radius| (radius * self.scale).max(0.6));
            let (dx, dy) = (bx - ax, by - ay);
            let length_squared = (dx * dx + dy * dy).max(0.01);
            let least = ((ax - from).min(bx - to), (ay - from).min(by - to));
            let most = ((ax + from).max(bx + to), (ay + from).max(by + to));
            self.fill(least, most, ramp, edge, |(x, y), grow| {
                let along = (((x - ax) * dx + (y - ay) * dy) / length_squared).clamp(0.0, 1.0);
                let radius = from + (to - from) * along + grow;
                (
                    (x - ax - dx * along) / radius,
                    (y - ay - dy * along) / radius,
                )
            });
        }
    }

    /// Fills where `offset`, a pixel's place from the shape's core in radii, is within 1. Its
    /// second argument is how much to grow the shape by. Light comes from the top left.
    fn fill(
        &mut self,
        least: Point,
        most: Point,
        ramp: Ramp,
        edge: Edge,
        offset: impl Fn(Point, f32) -> Point,
    ) {
        // The outermost pixels are kept for the outline.
        let span = |from: f32, to: f32| {
            ((from - 1.0) as usize).max(1)..((to + 2.0) as usize).min(SIDE - 1)
        };
        let is_inside = |(x, y): Point| x * x + y * y <= 1.0;
        for y in span(least.1, most.1) {
            for x in span(least.0, most.0) {
                let pixel = &mut self.image.pixels[y * SIDE + x];
                let is_body = pixel.is_some_and(|colour| colour != OUTLINE);
                let centre = (x as f32 + 0.5, y as f32 + 0.5);
                let (across, down) = offset(centre, 0.0);
                if is_inside((across, down)) && (is_body || edge != Edge::Within) {
                    let shade = if !is_inside((across + 0.2, down + 0.35)) && across + down > 0.0 {
                        0
                    } else if is_inside(((across + 0.35) * 2.4, (down + 0.5) * 2.8)) {
                        2
                    } else {
                        1
                    };
                    *pixel = Some(Colour(ramp[shade]));
                } else if edge == Edge::Lined && is_body && is_inside(offset(centre, 1.0)) {
                    *pixel = Some(OUTLINE);
                }
            }
        }
    }

    fn place(&self, (x, y): Point) -> Point {
        (
            FEET.0 + (x - FEET.0) * self.scale,
            FEET.1 + (y - FEET.1) * self.scale,
        )
    }
}
