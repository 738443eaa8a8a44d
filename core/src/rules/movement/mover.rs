//! One who moves: what holds them up, what they know of the ground, and what harms them.

use super::{Ap, Column, Ground, Movement, Spot};
use crate::rules::grid::{Cell, Direction};

/// How a step is made. The terrain picks it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Way {
    /// Onto solid ground that is at most 1 higher or lower.
    #[default]
    Walk,
    /// The same, under something low.
    Crawl,
    /// In a straight line, or up to a hold on a face.
    Jump,
    /// One unit up, down or along a face. The last unit goes over the top.
    Climb,
    /// Through liquid.
    Swim,
    /// Through the air.
    Fly,
    /// Off a ledge or a hold, all the way down.
    Fall,
}

/// One step of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where it ends.
    pub to: Spot,
    /// How it is made.
    pub way: Way,
    /// What it costs.
    pub ap: u16,
    /// The harm of its fall, and of a hazard that the mover knows of.
    pub damage: u16,
}

/// What keeps someone where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    Floor,
    /// In liquid, with no floor underfoot.
    Afloat,
    Flying,
    /// Holding on to the face that lies this way.
    Wall(Direction),
    /// Nothing does.
    Falling,
}

/// Someone who moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mover {
    pub(crate) scores: Movement,
    /// Whether they live here, and so know of the hidden hazards.
    pub(crate) native: bool,
}

/// What climbing the face beside a cell costs, if it reaches above a height.
pub(super) fn face(ground: &dyn Ground, cell: Cell, side: Direction, z: i16) -> Option<u16> {
    let column = ground.column(cell.beside(side));
    column.face.filter(|_| column.wall || column.floor > z)
}

/// The easiest of the faces round a cell that reach above a height.
pub(super) fn hold(ground: &dyn Ground, cell: Cell, z: i16) -> Option<(u16, Direction)> {
    Direction::ALL
        .into_iter()
        .filter_map(|side| Some((face(ground, cell, side, z)?, side)))
        .min_by_key(|&(cost, _)| cost)
}

impl Mover {
    /// One who knows of no hidden hazard.
    pub(crate) const fn stranger(scores: Movement) -> Self {
        Self {
            scores,
            native: false,
        }
    }

    pub(crate) fn footing(&self, ground: &dyn Ground, at: Spot) -> Footing {
        let here = ground.column(at.cell);
        let in_liquid = at.z <= here.surface();
        if at.z <= here.floor {
            Footing::Floor
        } else if in_liquid && self.scores.swim >= 0 {
            Footing::Afloat
        } else if !in_liquid && self.scores.fly.is_some() {
            Footing::Flying
        } else {
            hold(ground, at.cell, at.z)
                .filter(|_| self.scores.climb >= 0)
                .map_or(Footing::Falling, |(_, side)| Footing::Wall(side))
        }
    }

    /// Whether a turn's moving ends at a spot, for one who only floats drifts a tile a turn.
    pub(crate) fn drifts_at(&self, ground: &dyn Ground, at: Spot) -> bool {
        self.scores.swim == 0 && self.footing(ground, at) == Footing::Afloat
    }

    /// Whether this is a flier in the air, with a wall or a cliff beside it.
    pub(crate) fn can_cling(&self, ground: &dyn Ground, at: Spot) -> bool {
        self.footing(ground, at) == Footing::Flying
            && Direction::ALL.into_iter().any(|side| {
                let column = ground.column(at.cell.beside(side));
                column.wall || column.floor > at.z
            })
    }

    /// Whether the head is under the surface.
    pub(crate) fn is_submerged(&self, column: &Column, z: i16) -> bool {
        z + i16::from(self.scores.height) <= column.surface()
    }

    /// Whether standing on this floor means crawling.
    pub(crate) fn crawls_in(&self, column: &Column) -> bool {
        !self.known(*column).fits(column.floor, self.scores.height)
    }

    /// The drop from a spot to whatever is below it, which costs no AP.
    pub(crate) fn fall(&self, ground: &dyn Ground, from: Spot) -> Step {
        let below = self.known(ground.column(from.cell));
        self.descent(&below, from.cell, from.z, Way::Fall, 0)
    }

    /// A column as this mover takes it to be: a known trap at head height is a low ceiling.
    pub(super) fn known(&self, mut column: Column) -> Column {
        column.hazard = column.hazard.filter(|hazard| self.native || !hazard.hidden);
        if column.hazard.is_some_and(|hazard| hazard.overhead) {
            column.ceiling = Some(column.ceiling.map_or(1, |room| room.min(1)));
            column.hazard = None;
        }
        column
    }

    /// Ends a step that comes down on a column from a height.
    pub(super) fn descent(&self, column: &Column, cell: Cell, from: i16, way: Way, ap: Ap) -> Step {
        let rest = if self.scores.swim < 0 {
            column.floor
        } else {
            column.surface()
        };
        // In halves of a unit, for a safe fall is one and a half times Jump.
        let too_far = 2 * (from - column.surface()) - 3 * i16::from(self.scores.jump.max(0));
        let impact = (too_far.max(0) as u16)
            .div_ceil(2)
            .saturating_mul(column.landing());
        let step = arrival(column, Spot::new(cell, rest), way, ap);
        Step {
            damage: step.damage.saturating_add(impact),
            ..step
        }
    }
}

/// Ends a step in a column, whose hazard harms whoever touches its floor or its liquid.
pub(super) fn arrival(column: &Column, to: Spot, way: Way, ap: Ap) -> Step {
    let hazard = column.hazard.filter(|_| to.z <= column.surface());
    Step {
        to,
        way,
        ap,
        damage: hazard.map_or(0, |hazard| hazard.damage),
    }
}
