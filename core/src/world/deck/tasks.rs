//! What the captain wants, and how that comes down to work for one pair of hands.

use heapless::Vec;

use super::plan::Station;
use super::{Deck, Goal, Watch};

/// The strokes of work that raise or lower one piece of gear.
pub(crate) const STROKES: u8 = 5;
const MAX_TASKS: usize = 4;

/// What the captain wants of the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    LieAtAnchor,
    MakeReady,
    KeepSailing,
    ComeToAnchor,
}

/// What must be up for the ship to sail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gear {
    Anchor,
    Mainsail,
    Jib,
}

/// How far up each piece of gear is, from 0 to [`STROKES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rig(pub(crate) [u8; 3]);

/// Work for one pirate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Raise(Gear),
    Lower(Gear),
    Steer,
    KeepLookout,
}

/// A part of an aim: a task, or something broader that splits further.
#[derive(Clone, Copy)]
enum Order {
    One(Task),
    Several(&'static [Order]),
}

const MAKE_SAIL: Order = Order::Several(&[
    Order::One(Task::Raise(Gear::Mainsail)),
    Order::One(Task::Raise(Gear::Jib)),
]);
const TAKE_IN_SAIL: Order = Order::Several(&[
    Order::One(Task::Lower(Gear::Mainsail)),
    Order::One(Task::Lower(Gear::Jib)),
]);
const STEER: Order = Order::One(Task::Steer);

impl Order {
    fn split(self, tasks: &mut Vec<Task, MAX_TASKS>) {
        match self {
            Self::One(task) => {
                let added = tasks.push(task);
                debug_assert!(added.is_ok(), "an aim has more than {MAX_TASKS} tasks");
            }
            Self::Several(parts) => parts.iter().for_each(|part| part.split(tasks)),
        }
    }
}

impl Aim {
    const fn orders(self) -> &'static [Order] {
        match self {
            Self::LieAtAnchor => &[],
            Self::MakeReady => &[MAKE_SAIL, Order::One(Task::Raise(Gear::Anchor)), STEER],
            Self::KeepSailing => &[STEER, Order::One(Task::KeepLookout)],
            Self::ComeToAnchor => &[TAKE_IN_SAIL, Order::One(Task::Lower(Gear::Anchor)), STEER],
        }
    }

    /// Whether it calls for all hands, at a run.
    pub(crate) const fn is_urgent(self) -> bool {
        matches!(self, Self::MakeReady | Self::ComeToAnchor)
    }
}

impl Rig {
    pub(super) const SAILING: Self = Self([STROKES; 3]);

    pub(crate) const fn height(self, gear: Gear) -> u8 {
        self.0[gear as usize]
    }

    fn has_done(self, task: Task) -> bool {
        match task {
            Task::Raise(gear) => self.height(gear) == STROKES,
            Task::Lower(gear) => self.height(gear) == 0,
            Task::Steer | Task::KeepLookout => false,
        }
    }
}

impl Task {
    pub(crate) const fn station(self) -> Station {
        match self {
            Self::Raise(gear) | Self::Lower(gear) => match gear {
                Gear::Anchor => Station::Capstan,
                Gear::Mainsail => Station::Mast,
                Gear::Jib => Station::Bitts,
            },
            Self::Steer => Station::Helm,
            Self::KeepLookout => Station::Shrouds,
        }
    }

    /// Whether it comes to an end, and the ship waits for that. The rest are watches to stand.
    pub(crate) const fn is_chore(self) -> bool {
        matches!(self, Self::Raise(_) | Self::Lower(_))
    }
}

impl Deck {
    /// What is left of the captain's aim, with the most pressing first.
    pub(crate) fn tasks(&self) -> Vec<Task, MAX_TASKS> {
        let mut tasks = Vec::new();
        Order::Several(self.aim.orders()).split(&mut tasks);
        tasks.retain(|&task| !self.rig.has_done(task));
        tasks
    }

    /// The chore that is waiting at a station.
    pub(crate) fn chore_at(&self, station: Station) -> Option<Task> {
        let mut tasks = self.tasks().into_iter();
        tasks.find(|task| task.is_chore() && task.station() == station)
    }

    /// Puts one stroke into the chore at a station. Returns whether there is more of it to do.
    pub(super) fn haul(&mut self, station: Station) -> bool {
        match self.chore_at(station) {
            Some(Task::Raise(gear)) => self.rig.0[gear as usize] += 1,
            Some(Task::Lower(gear)) => self.rig.0[gear as usize] -= 1,
            _ => {}
        }
        self.chore_at(station).is_some()
    }

    /// Takes back the tasks that are over, and gives the first that nobody has to the best hand:
    /// one whose job it is, or else the nearest.
    pub(super) fn hand_out(&mut self, watch: &Watch) {
        let tasks = self.tasks();
        for hand in &mut self.hands {
            if hand.task().is_some_and(|task| !tasks.contains(&task)) {
                hand.take_up(Goal::Idle, 0);
            }
        }
        let is_held = |task| self.hands.iter().any(|hand| hand.task() == Some(task));
        let Some(task) = tasks.into_iter().find(|&task| !is_held(task)) else {
            return;
        };
        let station = task.station();
        let best = (self.hands.iter().zip(&watch.mates).enumerate())
            .filter(|(_, (hand, _))| hand.can_take(task))
            .min_by_key(|(_, (hand, mate))| {
                let distance = hand.body.walker.cell.distance(station.post());
                // A hand with a job elsewhere is missed there, so the idle go first.
                let (unsuited, missed) = (!mate.posts.contains(&station), !mate.posts.is_empty());
                (unsuited, unsuited && missed, distance)
            });
        let Some((chosen, _)) = best else {
            return;
        };
        for (index, hand) in self.hands.iter_mut().enumerate() {
            if index == chosen {
                hand.take_up(Goal::Duty(task), u8::MAX);
            } else if hand.goal.station() == Some(station) {
                hand.take_up(Goal::Idle, 0);
            }
        }
    }
}
