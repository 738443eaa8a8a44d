//! Where the units are on the map, and which part of it shows.

use super::{Act, Stage};
use crate::gfx::{Point, SCREEN, TILE};
use crate::rules::fray::{Fray, UnitId};

/// Where the tile that is looked at lies on the screen.
const CENTRE: Point = Point::new((SCREEN - TILE) / 2, (SCREEN - TILE) / 2);
/// Whoever is within this many pixels of the centre is in view.
const IN_VIEW: i32 = 56;
/// The most pixels in a tick that the camera keeps up by.
const PAN: i32 = 6;
/// Enemies who are fewer steps away than this are kept in view too.
const NEAR: u16 = 10;
/// One shows whole, clear of the queue and of a dialog, with the centre this near to a point that
/// lies a little below it.
const FOE_IN_VIEW: Point = Point::new(6 * TILE, 3 * TILE);
const FOE_BIAS: Point = Point::new(0, TILE / 2);

/// The nearest place to a point that is within reach of another, each way.
fn within(point: Point, of: Point, reach: Point) -> Point {
    point.component_max(of - reach).component_min(of + reach)
}

impl Stage {
    /// Puts a unit in the middle of the screen at once.
    pub(crate) fn centre_on(&mut self, id: UnitId) {
        self.camera = self.position(id) - CENTRE;
    }

    /// Keeps a unit in the middle of the screen, sliding there first if it has to.
    pub(crate) fn keep_up_with(&mut self, id: UnitId) {
        let off = self.position(id) - CENTRE - self.camera;
        self.camera += Point::new(off.x.clamp(-PAN, PAN), off.y.clamp(-PAN, PAN));
    }

    /// Slides the camera until a point of the map is in view, or else whoever acted last.
    pub(crate) fn follow(&mut self, fray: &Fray, point: Option<Point>) {
        let (centre, subject) = (
            self.camera + CENTRE,
            point.unwrap_or_else(|| self.position(self.focus)),
        );
        let mut wanted = centre;
        if point.is_none() && self.is_idle() {
            wanted = self.take_in_foes(fray, within(centre, subject, Point::new_equal(TILE)));
        }
        let off = within(wanted, subject, Point::new_equal(IN_VIEW)) - centre;
        let slide = |off: i32| off / 5 + off.signum();
        self.camera += Point::new(slide(off.x), slide(off.y));
    }

    /// Moves the centre so that it shows the enemies of whoever acted last, and above all the nearest.
    fn take_in_foes(&self, fray: &Fray, mut centre: Point) -> Point {
        let Some(actor) = fray
            .standing()
            .find(|&(id, _)| id == self.focus)
            .map(|(_, unit)| unit)
        else {
            return centre;
        };
        let mut nearest = (NEAR, centre);
        for (id, foe) in fray.of(actor.side.other()) {
            let (distance, place) = (
                foe.spot.cell.distance(actor.spot.cell),
                self.position(id) + FOE_BIAS,
            );
            if distance < NEAR {
                centre = within(centre, place, FOE_IN_VIEW);
            }
            if distance < nearest.0 {
                nearest = (distance, place);
            }
        }
        within(centre, nearest.1, FOE_IN_VIEW)
    }

    /// Where on the map a unit's tile is shown, which is between two during a step.
    pub(crate) fn position(&self, id: UnitId) -> Point {
        let Some(puppet) = self.puppets.get(id.index()) else {
            return self.camera + CENTRE;
        };
        let (to, progress) = (self.relief.corner(puppet.spot), puppet.progress());
        match puppet.act {
            Act::Step(from, _) => progress.along(self.relief.corner(from), to),
            _ => to,
        }
    }
}
