//! Someone who steps from cell to cell, and is seen to glide.

use brinebound_tables::picture::TILE_SIZE;
use fixed::types::U8F8;

use crate::rules::grid::{Cell, Direction, Stance};

/// Pixels, or pixels a tick.
pub(crate) type Pace = U8F8;

pub(crate) const STROLL: Pace = Pace::lit("0.75");
pub(crate) const WALK: Pace = Pace::lit("1.5");
/// Quicker than a walk, and slower than a run.
pub(crate) const PURSUE: Pace = Pace::lit("2");
pub(crate) const RUN: Pace = Pace::lit("3");
pub(crate) const STEP: Pace = Pace::const_from_int(TILE_SIZE as u16);
/// A diagonal is longer, so each axis goes slower along it.
const DIAGONAL: Pace = Pace::lit("0.75");

/// For all the rules a walker is at the end of a step as soon as it starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Walker {
    pub(crate) cell: Cell,
    pub(crate) facing: Direction,
    /// The step under way, across and down.
    pub(crate) heading: (i8, i8),
    /// How much of it is left.
    pub(crate) behind: Pace,
}

impl Walker {
    pub(crate) const fn standing(Stance { cell, facing }: Stance) -> Self {
        Self {
            cell,
            facing,
            heading: (0, 0),
            behind: Pace::ZERO,
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.behind > 0
    }

    pub(crate) fn ahead(&self) -> Cell {
        self.cell.beside(self.facing)
    }

    /// The cell that most of it is seen in.
    pub(crate) fn nearest(&self) -> Cell {
        if self.behind > STEP / 2 {
            self.cell.moved((-self.heading.0, -self.heading.1))
        } else {
            self.cell
        }
    }

    pub(crate) fn start(&mut self, heading: (i8, i8)) {
        (self.cell, self.heading, self.behind) = (self.cell.moved(heading), heading, STEP);
    }

    pub(crate) fn start_towards(&mut self, direction: Direction) {
        self.facing = direction;
        self.start(direction.offset());
    }

    /// Turns, and starts a step if the way is free. A blocked diagonal slides along whichever side
    /// is open, and no corner is cut.
    pub(crate) fn steer(&mut self, axes: (i8, i8), is_free: impl Fn(Cell) -> bool) -> bool {
        let from = self.cell;
        let (across, down) = axes;
        let open = |heading| heading != (0, 0) && is_free(from.moved(heading));
        let heading = match (open((across, 0)), open((0, down))) {
            (true, true) if open(axes) => Some(axes),
            (true, _) => Some((across, 0)),
            (_, true) => Some((0, down)),
            _ => None,
        };
        let (across, down) = heading.unwrap_or(axes);
        // On a diagonal a walker keeps facing either way that is part of it.
        if ![(across, 0), (0, down)].contains(&self.facing.offset()) && axes != (0, 0) {
            self.facing = from.towards(from.moved((across * 2, down)));
        }
        if let Some(heading) = heading {
            self.start(heading);
        }
        heading.is_some()
    }

    /// Moves on. If that ends the step, it returns the pace left over, which keeps a walk even.
    pub(crate) fn advance(&mut self, pace: Pace) -> Option<Pace> {
        let diagonal = self.heading.0 != 0 && self.heading.1 != 0;
        let travel = if diagonal { pace * DIAGONAL } else { pace };
        let spare = travel.checked_sub(self.behind);
        self.behind = self.behind.saturating_sub(travel);
        spare
    }

    /// The top left corner of the tile-sized square that it fills, in pixels.
    pub(crate) fn position(&self) -> (i32, i32) {
        let behind: i32 = self.behind.to_num();
        let axis = |cell: i8, heading: i8| {
            i32::from(cell) * TILE_SIZE as i32 - i32::from(heading) * behind
        };
        (
            axis(self.cell.x, self.heading.0),
            axis(self.cell.y, self.heading.1),
        )
    }
}
