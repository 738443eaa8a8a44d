//! The steps that can be made from a spot, and what each costs.

use super::mover::{arrival, face, hold};
use super::{Ap, Column, Footing, Ground, Movement, Mover, Spot, Step, Way};
use crate::rules::grid::Direction;

const JUMP_AP: Ap = 2;
const AIR_COST: u16 = 3;
/// What one who sinks pays more for a step along the bottom.
const BOTTOM_AP: Ap = 2;

/// A cost less a score, and at least 1.
fn price(cost: u16, score: i8) -> Ap {
    cost.saturating_add_signed(-i16::from(score)).max(1)
}

impl Mover {
    /// Every step that can be made from a spot.
    pub(crate) fn steps(&self, ground: &dyn Ground, from: Spot, each: &mut dyn FnMut(Step)) {
        let footing = self.footing(ground, from);
        if matches!(footing, Footing::Wall(_) | Footing::Falling) {
            each(self.fall(ground, from));
        }
        if footing == Footing::Falling {
            return;
        }
        let stride = Stride {
            mover: self,
            ground,
            from,
            here: self.known(ground.column(from.cell)),
            footing,
        };
        let mut is_by_face = false;
        for direction in Direction::ALL {
            let there = self.known(ground.column(from.cell.beside(direction)));
            is_by_face |= there.face.is_some();
            if !there.wall {
                stride.across(direction, &there, each);
                stride.jumps(direction, &there, each);
            }
        }
        stride.up_and_down(is_by_face, each);
    }

    /// The way and the cost of stepping onto a floor.
    fn tread(&self, column: &Column) -> (Way, Ap) {
        let Movement { walk, swim, .. } = self.scores;
        let drag = if column.liquid > 0 && swim < 0 {
            BOTTOM_AP
        } else {
            0
        };
        if column.fits(column.floor, self.scores.height) {
            (Way::Walk, price(column.cost, walk) + drag)
        } else {
            (Way::Crawl, price(column.cost, walk.div_euclid(2)) + drag)
        }
    }
}

/// A mover at a spot, about to step.
struct Stride<'a> {
    mover: &'a Mover,
    ground: &'a dyn Ground,
    from: Spot,
    here: Column,
    footing: Footing,
}

impl Stride<'_> {
    /// A flier has no need to, unless it has sunk.
    fn can_climb(&self) -> bool {
        let Movement { climb, fly, .. } = self.mover.scores;
        climb > 0 && (fly.is_none() || self.from.z < self.here.surface())
    }

    fn is_on_wall(&self) -> bool {
        matches!(self.footing, Footing::Wall(_))
    }

    /// A jump needs dry feet on the floor, and room to stand.
    fn can_spring(&self) -> bool {
        self.footing == Footing::Floor
            && self.mover.scores.jump > 0
            && self.here.liquid == 0
            && self.here.fits(self.from.z, self.mover.scores.height)
    }

    /// The steps into the next column.
    fn across(&self, direction: Direction, there: &Column, each: &mut dyn FnMut(Step)) {
        let (scores, z) = (self.mover.scores, self.from.z);
        if self.is_on_wall() && !self.can_climb() {
            return;
        }
        let cell = self.from.cell.beside(direction);
        let mut offer = |z, way, ap| each(arrival(there, Spot::new(cell, z), way, ap));
        let (tread, tread_ap) = self.mover.tread(there);
        let rise = there.floor - z;
        let glides_over = self.footing == Footing::Flying && rise < 0;
        if rise.abs() <= 1 && there.fits(there.floor, 1) && !glides_over {
            match there.face.filter(|_| self.is_on_wall() && rise == 1) {
                Some(cost) => offer(there.floor, Way::Climb, price(cost, scores.climb)),
                None => offer(there.floor, tread, tread_ap),
            }
        }
        if rise >= 0 {
            return;
        }

        let clearance = z - there.surface();
        if let Some(fly) = scores.fly
            && clearance > 0
        {
            if there.fits(z, scores.height) {
                offer(z, Way::Fly, price(AIR_COST, fly));
            }
            return;
        }
        let floats = there.liquid > 0 && scores.swim >= 0;
        let swim_ap = price(there.cost, scores.swim);
        // One who is on a face can keep to it however low; others take to it only over a drop.
        let least_drop = if self.is_on_wall() { 1 } else { 2 };
        let drop = if floats { clearance } else { -rise };
        if self.can_climb() && drop >= least_drop && there.fits(z, 1) {
            let sides = [direction.right(), direction.right().opposite()];
            let along = sides.map(|side| face(self.ground, cell, side, z));
            if let Some(cost) = along.into_iter().flatten().min() {
                offer(z, Way::Climb, price(cost, scores.climb));
            }
            if let Some(cost) = self.here.face.filter(|_| self.footing == Footing::Floor) {
                offer(z - 1, Way::Climb, price(cost, scores.climb));
            }
        }
        if floats && clearance <= 1 {
            let depth = z.min(there.surface());
            if there.fits(depth, 1) {
                offer(depth, Way::Swim, swim_ap);
            }
            return;
        }
        if drop > 1 && there.fits(z, 1) && !self.is_on_wall() {
            let ap = if floats { swim_ap } else { tread_ap };
            each(self.mover.descent(there, cell, z, Way::Fall, ap));
        }
    }

    /// The jumps from a ledge, from in front of something that is better jumped, or off a wall.
    fn jumps(&self, direction: Direction, next: &Column, each: &mut dyn FnMut(Step)) {
        let (Movement { jump, height, .. }, Spot { mut cell, z }) = (self.mover.scores, self.from);
        let invited = if self.is_on_wall() {
            z > self.here.surface() && face(self.ground, cell, direction.opposite(), z).is_some()
        } else {
            ((next.floor - z).abs() > 1 || next.hazard.is_some() || next.liquid > 0)
                && self.can_spring()
        };
        if !invited {
            return;
        }
        for _ in 0..2 * i16::from(jump) {
            cell = cell.beside(direction);
            let there = self.mover.known(self.ground.column(cell));
            let top = there.surface();
            if there.wall || top > z + i16::from(jump) || !there.fits(top.max(z), height) {
                return;
            }
            each(self.mover.descent(&there, cell, z, Way::Jump, JUMP_AP));
        }
    }

    /// The steps within this column.
    fn up_and_down(&self, is_by_face: bool, each: &mut dyn FnMut(Step)) {
        let (scores, Spot { cell, z }, here) = (self.mover.scores, self.from, &self.here);
        let mut offer = |z, way, ap| each(arrival(here, Spot::new(cell, z), way, ap));
        let surface = here.surface();
        if scores.swim >= 0 && z <= surface {
            let ap = price(here.cost, scores.swim);
            if z < surface && here.fits(z + 1, 1) {
                offer(z + 1, Way::Swim, ap);
            }
            if z > here.floor && scores.swim > 0 {
                offer(z - 1, Way::Swim, ap);
            }
            if z < surface {
                return;
            }
        }
        if let Some(fly) = scores.fly.filter(|_| z >= surface) {
            let ap = price(AIR_COST, fly);
            if z < self.ground.sky() && here.fits(z + 1, scores.height) {
                offer(z + 1, Way::Fly, ap);
            }
            let would_sink = z - 1 == surface && here.liquid > 0 && scores.swim < 0;
            if z > surface && !would_sink {
                offer(z - 1, Way::Fly, ap);
            }
            return;
        }

        if !is_by_face {
            return;
        }
        let springs = self.can_spring();
        let above = z + if springs { scores.jump.into() } else { 1 };
        if scores.climb >= 0
            && z < self.ground.sky()
            && let Some((cost, _)) = hold(self.ground, cell, above)
            && here.fits(above, scores.height)
        {
            if springs {
                offer(above, Way::Jump, JUMP_AP);
            } else if self.can_climb() {
                offer(above, Way::Climb, price(cost, scores.climb));
            }
        }
        if self.is_on_wall()
            && self.can_climb()
            && let Some((cost, _)) = hold(self.ground, cell, z)
        {
            offer(z - 1, Way::Climb, price(cost, scores.climb));
        }
    }
}
