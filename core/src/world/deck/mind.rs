//! How a hand weighs goals, and which verb brings the chosen one nearer.

use super::plan::{self, Station};
use super::tasks::{Aim, Task};
use super::verbs::{Activity, Body, Verb};
use super::{Deck, Watch, Who};
use crate::rules::dice::Dice;
use crate::rules::grid::Cell;
use crate::world::chase;

/// The weight of a watch to stand. A hand who needs something more than this leaves it.
const WATCH_WEIGHT: u16 = 200;
/// The weight of a chore, and of one's post while there are chores: above any need.
const ALL_HANDS_WEIGHT: u16 = 500;
/// The weight of a hand's own job by day. It is half as much at night or at anchor.
const JOB_WEIGHT: u16 = 150;
const SLEEPINESS: u16 = 70;
/// A hand whose needs are all below this is fit to be given a watch.
const FRESH: u8 = 170;
/// The beats that a goal is kept before all are weighed again.
const RESOLVE: core::ops::RangeInclusive<i32> = 25..=45;
/// The cost of going through a shipmate, where an open cell costs 1.
const SQUEEZE_COST: u8 = 6;
/// The cost of going through the captain, which only a chore is worth.
const LAST_RESORT: u8 = 200;
/// How far along the deck a path is looked for at once.
const HORIZON: i8 = 7;

/// What a hand is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Idle,
    Duty(Task),
    Job(Station),
    Rum,
    Rest(Cell),
    /// A word with the hand at this place in the crew.
    Company(u8),
}

impl Goal {
    /// The station that it takes up.
    pub(super) fn station(self) -> Option<Station> {
        match self {
            Self::Duty(task) => Some(task.station()),
            Self::Job(station) => Some(station),
            Self::Rum => Some(Station::Cask),
            Self::Idle | Self::Rest(_) | Self::Company(_) => None,
        }
    }
}

/// What grows on a hand until it is seen to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Needs {
    pub(crate) rum: u8,
    pub(crate) rest: u8,
    pub(crate) company: u8,
}

/// One of the crew, on deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hand {
    /// Which [`Mate`](super::Mate) this is.
    pub(crate) key: u8,
    pub(crate) body: Body,
    pub(crate) needs: Needs,
    pub(crate) goal: Goal,
    /// The beats until goals are weighed again.
    pub(crate) resolve: u8,
}

impl Hand {
    pub(crate) fn task(&self) -> Option<Task> {
        match self.goal {
            Goal::Duty(task) => Some(task),
            _ => None,
        }
    }

    /// A chore comes before a watch, and before any need.
    pub(super) fn can_take(&self, task: Task) -> bool {
        match self.task() {
            Some(held) => task.is_chore() && !held.is_chore(),
            None => task.is_chore() || self.needs.rest.max(self.needs.company) < FRESH,
        }
    }

    pub(super) fn take_up(&mut self, goal: Goal, resolve: u8) {
        (self.goal, self.resolve, self.body.busy) = (goal, resolve, None);
    }

    /// Lets a beat of time pass.
    pub(super) fn age(&mut self) {
        let Needs { rum, rest, company } = &mut self.needs;
        for need in [rum, rest, company] {
            *need = need.saturating_add(1);
        }
        self.resolve = self.resolve.saturating_sub(1);
    }

    /// Takes the good of an activity that is over.
    pub(super) fn enjoy(&mut self, activity: Activity) {
        match activity {
            Activity::Work => {}
            Activity::Drink => self.needs.rum = 0,
            Activity::Talk => self.needs.company = 0,
            Activity::Rest => self.needs.rest = self.needs.rest.saturating_sub(100),
        }
        if matches!(
            (self.goal, activity),
            (Goal::Rum, Activity::Drink) | (Goal::Company(_), Activity::Talk)
        ) {
            self.resolve = 0;
        }
    }
}

impl Deck {
    /// Has a hand who is ready do the next thing. Returns whether that took a search for a path.
    pub(super) fn act(&mut self, index: u8, watch: &Watch) -> bool {
        let (who, place) = (Who::Hand(index), usize::from(index));
        if self.hands[place].resolve == 0 {
            let goal = self.weigh(place, watch);
            self.hands[place].take_up(goal, self.dice.range(RESOLVE) as u8);
        }
        let here = self.hands[place].body.walker.cell;
        let (target, post, activity) = match self.hands[place].goal {
            Goal::Idle => return false,
            Goal::Rest(cell) => (cell, Some(cell), Activity::Rest),
            Goal::Company(other) => (
                self.body(Who::Hand(other)).walker.cell,
                None,
                Activity::Talk,
            ),
            Goal::Rum => (Station::Cask.cell(), None, Activity::Drink),
            Goal::Duty(task) => (
                task.station().cell(),
                Some(task.station().post()),
                Activity::Work,
            ),
            Goal::Job(station) => (station.cell(), Some(station.post()), Activity::Work),
        };
        // With the captain in the way, any side will do.
        let post = post.filter(|&post| post != self.captain.walker.cell);
        if post.map_or(here.distance(target) == 1, |post| here == post) {
            self.perform(who, Verb::Face(here.towards(target)), watch);
            if self.perform(who, Verb::Begin(activity), watch) {
                self.remark_on(who, activity);
            } else {
                self.hands[place].resolve = 0;
            }
            return false;
        }
        let has_chore = self.hands[place].task().is_some_and(Task::is_chore);
        self.walk(who, post.unwrap_or(target), has_chore, watch);
        true
    }

    fn walk(&mut self, who: Who, to: Cell, has_chore: bool, watch: &Watch) {
        let here = self.body(who).walker.cell;
        let x = to.x.clamp(here.x - HORIZON, here.x + HORIZON);
        let waypoint = Cell::new(x, if x == to.x { to.y } else { plan::ROWS / 2 });
        // The search asks about every cell, so it is quicker to go through the crew first.
        let mut crowd = [0_u16; plan::ROWS as usize];
        for cell in self.hands.iter().map(|hand| hand.body.walker.cell) {
            crowd[cell.y as usize] |= 1 << cell.x;
        }
        let cost = |cell: Cell| match cell {
            _ if !plan::is_planked(cell) => None,
            _ if cell == self.captain.walker.cell => has_chore.then_some(LAST_RESORT),
            _ if crowd[cell.y as usize] >> cell.x & 1 != 0 => Some(SQUEEZE_COST),
            _ => Some(1),
        };
        if let Some(direction) = chase::first_step(here, waypoint, cost) {
            let (axes, running) = (direction.offset(), self.aim.is_urgent());
            let stepped = self.perform(who, Verb::Step { axes, running }, watch);
            // Two who both want one cell would otherwise change places for ever.
            if !stepped && !self.is_hauling(here.beside(direction)) && self.dice.chance(1, 4) {
                self.perform(who, Verb::SqueezePast, watch);
            }
        }
    }

    /// Whether a hand is at a chore there. To push past would undo the stroke, and the ship waits.
    fn is_hauling(&self, cell: Cell) -> bool {
        let worker = self.who_at(cell).map(|who| self.body(who));
        (worker.and_then(Body::working)).is_some_and(|station| self.chore_at(station).is_some())
    }

    /// The goal that weighs most with a hand now.
    fn weigh(&mut self, place: usize, watch: &Watch) -> Goal {
        let hand = self.hands[place];
        let others = || {
            (0..)
                .zip(&self.hands)
                .filter(|&(index, _)| usize::from(index) != place)
        };
        let is_vacant = |station| others().all(|(_, other)| other.goal.station() != Some(station));
        let night = self.is_night();

        let duty = hand.task().map(|task| {
            let weight = if task.is_chore() {
                ALL_HANDS_WEIGHT + 1
            } else {
                WATCH_WEIGHT
            };
            (weight, Goal::Duty(task))
        });
        let mut posts = watch.mates[place].posts.iter().copied();
        let job = posts
            .find(|&post| duty.is_none() && is_vacant(post))
            .map(|post| {
                let weight = match self.aim {
                    Aim::MakeReady | Aim::ComeToAnchor => ALL_HANDS_WEIGHT,
                    Aim::KeepSailing if !night => JOB_WEIGHT,
                    Aim::KeepSailing | Aim::LieAtAnchor => JOB_WEIGHT / 2,
                };
                (weight, Goal::Job(post))
            });
        let rum = (watch.has_rum && is_vacant(Station::Cask))
            .then_some((hand.needs.rum.into(), Goal::Rum));
        let company = others()
            .min_by_key(|(_, other)| other.body.walker.cell.distance(hand.body.walker.cell))
            .map(|(index, _)| (hand.needs.company.into(), Goal::Company(index)));
        let sleepiness = if night { SLEEPINESS } else { 0 };
        let rest = (
            u16::from(hand.needs.rest) + sleepiness,
            Goal::Rest(self.nook(place)),
        );

        let goals = [duty, job, rum, company].into_iter().flatten();
        goals
            .fold(rest, |best, goal| if goal.0 > best.0 { goal } else { best })
            .1
    }

    /// Somewhere to doze that is nobody's post, if a few tries find one.
    fn nook(&mut self, place: usize) -> Cell {
        let hand = self.hands[place];
        if let Goal::Rest(cell) = hand.goal {
            return cell;
        }
        (0..4)
            .find_map(|_| {
                let x = self.dice.below(plan::COLUMNS as u32) as i8;
                let cell = Cell::new(x, self.dice.below(plan::ROWS as u32) as i8);
                let is_post = Station::all().any(|station| station.post() == cell);
                (self.is_free(cell) && !is_post).then_some(cell)
            })
            .unwrap_or(hand.body.walker.cell)
    }
}
