//! Life on a flat deck: the captain, the hands, and the work of sailing.
//!
//! The captain has an [`Aim`], which splits into [`Task`]s that are handed out. Each hand weighs
//! a task against a job and some [`Needs`], and goes after the [`Goal`] that wins by the same
//! [`Verb`]s as the player. None of it touches the dice of play or the ship's stores, so watching
//! a day go by and skipping it come to the same thing.

mod chatter;
mod mind;
mod plan;
mod sailing;
mod tasks;
#[cfg(test)]
mod tests;
mod verbs;

use heapless::Vec;

pub(crate) use self::chatter::{Remark, SONG_TICKS};
pub(crate) use self::mind::{Goal, Hand, Needs};
pub(crate) use self::plan::{ROWS, Station, is_planked};
pub(crate) use self::sailing::Boarding;
pub(crate) use self::tasks::{Aim, Gear, Rig, STROKES, Task};
pub(crate) use self::verbs::{Activity, Body, Verb};
use super::walker::{PURSUE, WALK, Walker};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::grid::{Cell, Direction, Stance};
use crate::rules::ship::MAX_CREW;

/// The ticks from one morning to the next.
pub(crate) const DAY_TICKS: u16 = 900;
pub(crate) const NIGHT: core::ops::Range<u16> = 570..810;
/// Needs grow and resolve wanes once in this many ticks.
const BEAT: u8 = 8;
/// The most paths that are looked for in one tick, which keeps a full crew within a frame.
const SEARCHES: usize = 3;
/// How many steps from the captain the companion is content to be.
const HEEL: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Captain,
    /// By place in the crew.
    Hand(u8),
}

/// What the deck must know of one of the crew.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mate {
    /// Tells this pirate from the rest, wherever they stand in the crew's list.
    pub(crate) key: u8,
    /// Where their job is done, best first.
    pub(crate) posts: &'static [Station],
    /// Drunk or hurt.
    pub(crate) slow: bool,
}

/// What the deck must know of the ship.
#[derive(Clone, Debug)]
pub(crate) struct Watch {
    pub(crate) mates: Vec<Mate, MAX_CREW>,
    pub(crate) has_rum: bool,
}

impl Watch {
    fn is_slow(&self, who: Who) -> bool {
        matches!(who, Who::Hand(index) if self.mates[usize::from(index)].slow)
    }
}

/// The end of an aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feat {
    UnderWay,
    Anchored,
}

/// Everything on deck while the captain is aboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deck {
    pub(crate) captain: Body,
    /// In the order of the crew's list.
    pub(crate) hands: Vec<Hand, MAX_CREW>,
    /// The companion, which is small enough to be stepped over.
    pub(crate) pet: Walker,
    pub(crate) aim: Aim,
    pub(crate) rig: Rig,
    /// The ticks since morning. They pass only under way.
    pub(crate) time: u16,
    /// Counts every tick, round and round.
    pub(crate) pulse: u8,
    pub(crate) remark: Option<Remark>,
    /// The ticks that a shanty has been going for.
    pub(crate) song: Option<u16>,
    /// Apart from the dice of play, so that dawdling changes no outcome.
    pub(crate) dice: SeededDice,
}

impl Deck {
    /// At anchor, with the captain just up the ladder.
    pub(crate) fn new(dice: SeededDice, watch: &Watch) -> Self {
        let mut deck = Self {
            captain: Body {
                walker: Walker::standing(plan::GANGWAY),
                ..Body::default()
            },
            hands: Vec::new(),
            pet: Walker::standing(Stance {
                cell: Station::Hatch.post(),
                facing: Direction::West,
            }),
            aim: Aim::LieAtAnchor,
            rig: Rig::default(),
            time: 0,
            pulse: 0,
            remark: None,
            song: None,
            dice,
        };
        deck.muster(watch);
        deck
    }

    /// Shouts an order, at which every hand thinks again.
    pub(crate) fn order(&mut self, aim: Aim) {
        self.aim = aim;
        self.say(Who::Captain, None);
        for hand in &mut self.hands {
            hand.take_up(Goal::Idle, 0);
        }
    }

    pub(crate) fn is_night(&self) -> bool {
        NIGHT.contains(&self.time)
    }

    /// Brings the hands into line with the crew's list, after someone has joined or left.
    pub(crate) fn muster(&mut self, watch: &Watch) {
        let keys = watch.mates.iter().map(|mate| mate.key);
        if keys.clone().eq(self.hands.iter().map(|hand| hand.key)) {
            return;
        }
        // Both name a hand by a place in the list, which may now be another's.
        self.remark.take_if(|remark| remark.speaker != Who::Captain);
        for hand in &mut self.hands {
            if matches!(hand.goal, Goal::Company(_)) {
                hand.take_up(Goal::Idle, 0);
            }
        }
        self.hands
            .retain(|hand| keys.clone().any(|key| key == hand.key));
        for (place, key) in keys.enumerate() {
            match self.hands[place..].iter().position(|hand| hand.key == key) {
                Some(further) => self.hands.swap(place, place + further),
                None => {
                    let hand = self.newcomer(key);
                    // Only one who is no longer on the list can be in the way.
                    self.hands.truncate(MAX_CREW - 1);
                    _ = self.hands.insert(place, hand);
                }
            }
        }
        self.hands.truncate(watch.mates.len());
    }

    fn newcomer(&mut self, key: u8) -> Hand {
        // Forward of the helm, to leave the captain a clear way to it.
        let skipped = self.dice.below(16) as usize;
        let spots =
            plan::planks().filter(|&cell| cell.x > plan::GANGWAY.cell.x && self.is_free(cell));
        let cell = spots.step_by(2).take(skipped + 1).last();
        let [rum, rest, company] = [(); 3].map(|()| self.dice.below(140) as u8);
        Hand {
            key,
            body: Body {
                walker: Walker::standing(Stance {
                    cell: cell.unwrap_or(Station::Hatch.post()),
                    facing: Direction::South,
                }),
                ..Body::default()
            },
            needs: Needs { rum, rest, company },
            goal: Goal::Idle,
            resolve: 0,
        }
    }

    /// Moves everyone on by a tick.
    pub(crate) fn tick(&mut self, watch: &Watch) -> Option<Feat> {
        self.muster(watch);
        self.pulse = self.pulse.wrapping_add(1);
        self.let_remark_fade();
        self.song = self
            .song
            .map(|ticks| ticks + 1)
            .filter(|&ticks| ticks < SONG_TICKS);
        self.carry_on(Who::Captain, watch);
        self.hand_out(watch);
        self.move_hands(watch);
        self.move_pet();

        let (aim, feat) = match self.aim {
            Aim::MakeReady => (Aim::KeepSailing, Feat::UnderWay),
            Aim::ComeToAnchor => (Aim::LieAtAnchor, Feat::Anchored),
            Aim::LieAtAnchor | Aim::KeepSailing => return None,
        };
        (!self.tasks().iter().any(|task| task.is_chore())).then(|| {
            self.aim = aim;
            feat
        })
    }

    fn move_hands(&mut self, watch: &Watch) {
        let count = self.hands.len() as u8;
        // They take turns to go first, so that none is always short of a search.
        let first = self.pulse.checked_rem(count).unwrap_or(0);
        let mut searches = 0;
        for index in (first..count).chain(0..first) {
            let finished = self.carry_on(Who::Hand(index), watch);
            let hand = &mut self.hands[usize::from(index)];
            if let Some(activity) = finished {
                hand.enjoy(activity);
            }
            if self.pulse.is_multiple_of(BEAT) {
                hand.age();
            }
            if hand.body.is_ready() && searches < SEARCHES {
                searches += usize::from(self.act(index, watch));
            }
        }
    }

    /// The companion trots after the captain, and potters about when it has caught up.
    fn move_pet(&mut self) {
        let (here, captain) = (self.pet.cell, self.captain.walker);
        let is_behind = here.distance(captain.cell) > HEEL;
        if self.pet.is_moving() {
            self.pet.advance(if is_behind { PURSUE } else { WALK });
            return;
        }
        let direction = if is_behind {
            plan::first_step(here, captain.cell)
        } else {
            let whim = (self.dice.chance(1, 30) || here == captain.cell)
                .then(|| Direction::ALL[self.dice.below(4) as usize]);
            whim.filter(|&way| {
                let cell = here.beside(way);
                self.is_free(cell) && cell != captain.ahead() && cell.distance(captain.cell) <= HEEL
            })
        };
        if let Some(direction) = direction {
            self.pet.start_towards(direction);
        }
    }

    /// Whether all this, from a save, could have come about.
    pub(crate) fn makes_sense(&self) -> bool {
        let is_aboard =
            |who| !matches!(who, Who::Hand(index) if usize::from(index) >= self.hands.len());
        let stands_alone =
            |who, cell: Cell| plan::is_planked(cell) && self.who_at(cell) == Some(who);
        let hands_do = (0..).zip(&self.hands).all(|(index, hand)| {
            stands_alone(Who::Hand(index), hand.body.walker.cell)
                && match hand.goal {
                    Goal::Company(other) => other != index && is_aboard(Who::Hand(other)),
                    Goal::Rest(cell) => plan::is_planked(cell),
                    Goal::Idle | Goal::Duty(_) | Goal::Job(_) | Goal::Rum => true,
                }
        });
        hands_do
            && stands_alone(Who::Captain, self.captain.walker.cell)
            && plan::is_planked(self.pet.cell)
            && self.time < DAY_TICKS
            && self.song.is_none_or(|ticks| ticks < SONG_TICKS)
            && self.rig.0.iter().all(|&height| height <= STROKES)
            && self.remark.is_none_or(|remark| is_aboard(remark.speaker))
    }
}
