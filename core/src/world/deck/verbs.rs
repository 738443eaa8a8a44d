//! All that anyone on deck can do. The captain and the crew have the very same verbs.

use super::plan::{self, Station};
use super::{Deck, Watch, Who};
use crate::rules::grid::{Cell, Direction};
use crate::world::walker::{Pace, RUN, WALK, Walker};

/// The ticks that a stroke of work takes, for most hands and for a slow one.
const STROKE_TICKS: [u8; 2] = [18, 27];
const PASTIME_TICKS: u8 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    /// Turns, and takes a step if the way is free. The axes are -1, 0 or 1 across and down.
    Step {
        axes: (i8, i8),
        running: bool,
    },
    Face(Direction),
    /// Changes places with whoever is ahead.
    SqueezePast,
    Begin(Activity),
}

/// What is done standing still, and takes time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    /// At the station ahead. A chore is kept at until it is done.
    Work,
    /// To whoever is ahead.
    Talk,
    /// From the cask ahead.
    Drink,
    Rest,
}

/// Someone on deck, as far as can be seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Body {
    pub(crate) walker: Walker,
    pub(crate) running: bool,
    /// With the ticks that it has left.
    pub(crate) busy: Option<(Activity, u8)>,
}

impl Body {
    pub(crate) fn activity(&self) -> Option<Activity> {
        self.busy.map(|(activity, _)| activity)
    }

    /// The station that is being worked.
    pub(crate) fn working(&self) -> Option<Station> {
        (self.activity() == Some(Activity::Work)).then(|| Station::at(self.walker.ahead()))?
    }

    pub(super) fn is_ready(&self) -> bool {
        !self.walker.is_moving() && self.busy.is_none()
    }

    fn pace(&self) -> Pace {
        if self.running { RUN } else { WALK }
    }
}

impl Deck {
    pub(crate) fn body(&self, who: Who) -> &Body {
        match who {
            Who::Captain => &self.captain,
            Who::Hand(index) => &self.hands[usize::from(index)].body,
        }
    }

    fn body_mut(&mut self, who: Who) -> &mut Body {
        match who {
            Who::Captain => &mut self.captain,
            Who::Hand(index) => &mut self.hands[usize::from(index)].body,
        }
    }

    pub(crate) fn who_at(&self, cell: Cell) -> Option<Who> {
        if self.captain.walker.cell == cell {
            return Some(Who::Captain);
        }
        let mut hands = self.hands.iter();
        let index = hands.position(|hand| hand.body.walker.cell == cell)?;
        Some(Who::Hand(index as u8))
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        plan::is_planked(cell) && self.who_at(cell).is_none()
    }

    /// Does something, in place of whatever was being done. Returns whether it could be done:
    /// nothing can in the middle of a step.
    pub(crate) fn perform(&mut self, who: Who, verb: Verb, watch: &Watch) -> bool {
        let mut body = *self.body(who);
        if body.walker.is_moving() {
            return false;
        }
        body.busy = None;
        let done = match verb {
            Verb::Step { axes, running } => {
                body.running = running;
                body.walker.steer(axes, |cell| self.is_free(cell))
            }
            Verb::Face(direction) => {
                body.walker.facing = direction;
                true
            }
            Verb::SqueezePast => self.squeeze_past(&mut body.walker),
            Verb::Begin(activity) => {
                body.busy = self.begin(who, activity, watch);
                body.busy.is_some()
            }
        };
        *self.body_mut(who) = body;
        done
    }

    fn squeeze_past(&mut self, walker: &mut Walker) -> bool {
        let Some(other) = self.who_at(walker.ahead()) else {
            return false;
        };
        let other = self.body_mut(other);
        if other.walker.is_moving() {
            return false;
        }
        other.busy = None;
        other.walker.start_towards(walker.facing.opposite());
        walker.start_towards(walker.facing);
        true
    }

    fn begin(&mut self, who: Who, activity: Activity, watch: &Watch) -> Option<(Activity, u8)> {
        let walker = self.body(who).walker;
        let station = Station::at(walker.ahead());
        let ticks = match activity {
            // The view is worth staying for.
            Activity::Work if station == Some(Station::Shrouds) => PASTIME_TICKS,
            Activity::Work => station.map(|_| STROKE_TICKS[usize::from(watch.is_slow(who))])?,
            Activity::Drink if station == Some(Station::Cask) && watch.has_rum => PASTIME_TICKS,
            Activity::Drink => return None,
            Activity::Rest => PASTIME_TICKS,
            Activity::Talk => {
                // Only a hand at leisure stops to listen.
                if let Who::Hand(index) = self.who_at(walker.ahead())?
                    && let listener = &mut self.hands[usize::from(index)]
                    && !listener.body.walker.is_moving()
                    && listener.body.working().is_none()
                {
                    listener.body.walker.facing = walker.facing.opposite();
                    listener.body.busy = Some((Activity::Talk, PASTIME_TICKS));
                }
                PASTIME_TICKS
            }
        };
        Some((activity, ticks))
    }

    /// Gives someone's step or activity its tick. Returns the activity that this finishes.
    pub(super) fn carry_on(&mut self, who: Who, watch: &Watch) -> Option<Activity> {
        let body = self.body_mut(who);
        if body.walker.is_moving() {
            body.walker.advance(body.pace());
        }
        let (activity, left) = body.busy.as_mut()?;
        *left = left.saturating_sub(1);
        let finished = (*left == 0).then_some(*activity)?;
        let station = body.working();
        body.busy = None;
        if station.is_some_and(|station| self.haul(station)) {
            self.perform(who, Verb::Begin(Activity::Work), watch);
        }
        Some(finished)
    }
}
