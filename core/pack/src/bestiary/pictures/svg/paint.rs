//! Limits on the work of painting an SVG's shapes.

use resvg::tiny_skia::{IntSize, Rect, Transform};
use resvg::usvg::{Group, Node, Path, Tree};

const MAX_POINTS: f32 = 20_000.0;
const MAX_PIXELS: f32 = 50_000_000.0;
/// How far from the canvas a shape may reach, in pixels. The renderer counts them in 16 bits.
const MAX_REACH: f32 = 10_000.0;
/// A clipped or translucent group is painted apart, on up to this many canvases each way.
const LAYER_CANVASES: u32 = 5;

/// Refuses a drawing that would take long to paint on a canvas of this size.
pub(super) fn check(tree: &Tree, canvas: IntSize, view: Transform) -> Result<(), String> {
    // A style can ask for one without a `<filter>`.
    if !tree.filters().is_empty() {
        return Err("a filter cannot be drawn: remove it, or save the picture as a PNG".into());
    }
    let mut work = Work {
        largest: (canvas.width() * canvas.height() * LAYER_CANVASES.pow(2)) as f32,
        points: 0.0,
        pixels: 0.0,
    };
    work.add_group(tree.root(), view)
}

struct Work {
    /// The most pixels that one shape can cover.
    largest: f32,
    points: f32,
    pixels: f32,
}

impl Work {
    fn add_group(&mut self, group: &Group, outer: Transform) -> Result<(), String> {
        let transform = outer.pre_concat(group.transform());
        if group.should_isolate() {
            self.cover(group.layer_bounding_box().to_rect(), transform)?;
        }
        let mut clip = group.clip_path();
        while let Some(path) = clip {
            self.cover(group.layer_bounding_box().to_rect(), transform)?;
            self.add_group(path.root(), transform.pre_concat(path.transform()))?;
            clip = path.clip_path();
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => self.add_group(group, transform),
            Node::Path(path) => self.add_path(path, transform),
            Node::Image(_) | Node::Text(_) => Ok(()),
        })
    }

    fn add_path(&mut self, path: &Path, transform: Transform) -> Result<(), String> {
        let points = path.data().points();
        self.points += points.len() as f32;
        if let Some(dashes) = path.stroke().and_then(|stroke| stroke.dasharray()) {
            let legs = points.iter().zip(points.iter().cycle().skip(1));
            let length: f32 = legs.map(|(from, to)| from.distance(*to)).sum();
            self.points += length / dashes.iter().sum::<f32>() * dashes.len() as f32;
        }
        if self.points > MAX_POINTS {
            return Err(format!(
                "its outlines are over the limit of {MAX_POINTS} points and dashes"
            ));
        }
        on_canvas(path.data().bounds(), transform)?;
        self.cover(path.stroke_bounding_box(), transform)
    }

    fn cover(&mut self, area: Rect, transform: Transform) -> Result<(), String> {
        let area = on_canvas(area, transform)?;
        self.pixels += (area.width() * area.height()).min(self.largest);
        if self.pixels > MAX_PIXELS {
            return Err(format!(
                "its shapes are over the limit of {MAX_PIXELS} pixels in all"
            ));
        }
        Ok(())
    }
}

fn on_canvas(area: Rect, transform: Transform) -> Result<Rect, String> {
    let is_near = |area: &Rect| {
        let edges = [area.left(), area.top(), area.right(), area.bottom()];
        edges.iter().all(|edge| edge.abs() <= MAX_REACH)
    };
    (area.transform(transform).filter(is_near))
        .ok_or_else(|| format!("a shape reaches over {MAX_REACH} pixels from the picture"))
}
