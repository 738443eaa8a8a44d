//! Plays a fight's events. The rules run ahead, and the stage catches up with them.
//!
//! Each event is given a time. Walks overlap, blows come one after another, and the whole is
//! played fast enough that the player never waits more than two seconds.

mod camera;
mod play;
mod standpoint;
mod view;

use core::fmt::{Display, Write};

use heapless::{String, Vec};

pub(crate) use self::standpoint::Relief;
use super::lineup::Lineup;
use crate::gfx::Point;
use crate::math::Progress;
use crate::rules::fray::{Event, Fray, MAX_UNITS, Unit, UnitId, Weapon};
use crate::rules::grid::Direction;
use crate::rules::movement::{Spot, Step, Way};
use crate::shell::Shell;

/// The stage's time runs in these parts of a tick, so that it can run a little fast.
pub(super) const TICK: u16 = 4;
/// The ticks in which all that is waiting is played.
const PATIENCE: u16 = 108;
const BLOW: u16 = 16 * TICK;
/// How far into a blow it lands.
const IMPACT: u16 = 7 * TICK;
const FADE: u16 = 26 * TICK;
const MAX_CUES: usize = 56;
const POP_TICKS: u8 = 44;
const CAPTION_TICKS: u8 = 110;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Act {
    Idle,
    /// From a spot, to the puppet's own.
    Step(Spot, Way),
    Strike(Option<Weapon>),
    Flinch,
    Fall,
    Flee,
    Gone,
}

/// A unit as it is shown, which may be behind the rules.
#[derive(Clone, Copy, Debug)]
struct Puppet {
    spot: Spot,
    facing: Direction,
    hp: u8,
    act: Act,
    age: u16,
    length: u16,
    /// How long until it has played all that it has been given.
    busy: u16,
}

#[derive(Clone, Copy, Debug)]
enum Pop {
    Damage(u8),
    Healing(u8),
    Miss,
    Splash,
}

#[derive(Clone, Copy, Debug)]
struct Cue {
    wait: u16,
    event: Event,
    /// For a new turn, the place in the queue of whoever had the last.
    place: u8,
}

#[derive(Default)]
pub(crate) struct Stage {
    puppets: Vec<Puppet, MAX_UNITS, u8>,
    lineup: Lineup,
    /// Each with the ticks that it has shown for.
    pops: Vec<(UnitId, Pop, u8), 8, u8>,
    caption: String<60>,
    caption_ticks: u8,
    cues: Vec<Cue, MAX_CUES, u8>,
    /// How long until the next turn or blow can be shown, and until the last blow lands.
    lane: u16,
    impact: u16,
    /// Whose turn the last cue lies in.
    actor: UnitId,
    /// The ticks since the player last had a say.
    waited: u16,
    focus: UnitId,
    /// The map's pixel at the top left of the screen.
    pub(crate) camera: Point,
    pub(crate) relief: Relief,
    /// A hoard's guardian, who is marked out from its band.
    pub(crate) crowned: Option<UnitId>,
}

fn duration(from: Spot, step: Step) -> u16 {
    TICK * match step.way {
        Way::Jump => 10 + 3 * from.cell.distance(step.to.cell),
        Way::Fall => 14,
        Way::Crawl | Way::Climb | Way::Swim => 14,
        Way::Walk | Way::Fly => 8 + 3 * step.ap.saturating_sub(1).min(2),
    }
}

impl Puppet {
    fn of(unit: &Unit) -> Self {
        Self {
            spot: unit.spot,
            facing: unit.facing,
            hp: unit.hp,
            act: if unit.is_fighting() {
                Act::Idle
            } else {
                Act::Gone
            },
            age: 0,
            length: 0,
            busy: 0,
        }
    }

    fn progress(&self) -> Progress {
        Progress::of(self.age.into(), self.length.into())
    }

    fn begin(&mut self, act: Act, length: u16) {
        (self.act, self.age, self.length) = (act, 0, length);
    }
}

impl Stage {
    /// Shows a fight just as it is, dropping whatever was still to be played.
    pub(crate) fn settle(&mut self, fray: &Fray) {
        self.puppets = fray.ids().map(|id| Puppet::of(&fray[id])).collect();
        self.lineup = Lineup::of(fray);
        self.cues.clear();
        (self.actor, self.focus, self.lane, self.impact) = (fray.actor(), fray.actor(), 0, 0);
    }

    /// Whether everything has been played.
    pub(crate) fn is_idle(&self) -> bool {
        self.cues.is_empty() && self.backlog() == 0
    }

    /// Whether a unit has yet to play all that it has been given.
    pub(crate) fn is_busy(&self, id: UnitId) -> bool {
        self.puppets[id.index()].busy > 0
    }

    pub(crate) fn face(&mut self, id: UnitId, facing: Direction) {
        self.puppets[id.index()].facing = facing;
    }

    /// Whether the rules may run further ahead.
    pub(crate) fn has_room(&self) -> bool {
        self.cues.len() < MAX_CUES * 2 / 3
    }

    /// Starts the two seconds afresh. Call it while the player has a say.
    pub(crate) fn rest(&mut self) {
        self.waited = 0;
    }

    /// Has all that is waiting played within this many ticks, for a scene that shares out the two
    /// seconds itself.
    pub(crate) fn allow(&mut self, ticks: u16) {
        self.waited = PATIENCE.saturating_sub(ticks + 1);
    }

    /// Shows a line for a while.
    pub(crate) fn say(&mut self, words: &dyn Display) {
        self.caption.clear();
        let written = write!(self.caption, "{words}");
        debug_assert!(written.is_ok(), "too long for a caption: {}", self.caption);
        self.caption_ticks = CAPTION_TICKS;
    }

    pub(crate) fn hush(&mut self) {
        self.caption.clear();
    }

    /// Takes an event that has just happened, to be played in its turn.
    pub(crate) fn cue(&mut self, fray: &Fray, event: Event) {
        // Those who joined since the last event.
        for id in fray.ids().skip(self.puppets.len()) {
            self.puppets.extend([Puppet::of(&fray[id])]);
        }
        let busy = |id: UnitId| self.puppets[id.index()].busy;
        let mut place = 0;
        let (wait, holds) = match event {
            Event::Turn(id) => {
                let last = core::mem::replace(&mut self.actor, id);
                place = fray
                    .queue()
                    .iter()
                    .position(|&other| other == last)
                    .unwrap_or(0) as u8;
                let wait = self.lane;
                self.lane += Lineup::SHUFFLE;
                (wait, Some((id, busy(id).max(wait + Lineup::SHUFFLE / 2))))
            }
            Event::Stepped(id, from, step) => {
                self.impact = busy(id) + duration(from, step);
                (busy(id), Some((id, self.impact)))
            }
            Event::Struck(id, ..) | Event::Shot(id, _) => {
                let target = if let Event::Struck(_, target, _) = event {
                    target
                } else {
                    id
                };
                let wait = busy(id).max(busy(target));
                (self.impact, self.lane) = (wait + IMPACT, self.lane.max(wait + BLOW));
                (wait, Some((id, wait + BLOW)))
            }
            Event::Down(id) | Event::Fled(id) => {
                let wait = self.impact.max(busy(id));
                // The queue is shown in the order that it changed in.
                self.lane = self.lane.max(wait);
                (self.lane, Some((id, self.lane + FADE)))
            }
            Event::Hurt(id, _) | Event::Missed(id) | Event::Healed(id, _) => {
                let wait = self.impact.max(busy(id));
                (wait, Some((id, wait + BLOW - IMPACT)))
            }
            Event::Trap(_) | Event::Wounded(..) | Event::Dazed(_) => (self.impact, None),
            _ => (busy(self.actor), None),
        };
        if let Some((id, until)) = holds {
            self.puppets[id.index()].busy = until;
        }
        let position = self.cues.partition_point(|cue| cue.wait <= wait);
        if self
            .cues
            .insert(position, Cue { wait, event, place })
            .is_err()
        {
            self.settle(fray);
        }
    }

    pub(crate) fn cue_all(&mut self, fray: &Fray, events: &[Event]) {
        events.iter().for_each(|&event| self.cue(fray, event));
    }

    fn backlog(&self) -> u16 {
        self.puppets
            .iter()
            .map(|puppet| puppet.busy)
            .fold(self.lane, u16::max)
    }

    /// Moves on by a tick.
    pub(crate) fn update(&mut self, shell: &mut Shell, fray: &Fray) {
        self.advance(shell, fray, shell.animation_pace());
    }

    /// Moves on by some ticks of its own.
    pub(crate) fn advance(&mut self, shell: &mut Shell, fray: &Fray, pace: u16) {
        self.waited = self.waited.saturating_add(1);
        let needed = self
            .backlog()
            .div_ceil(PATIENCE.saturating_sub(self.waited).max(1));
        let time = needed.max(TICK).saturating_mul(pace);
        while self.cues.first().is_some_and(|cue| cue.wait < time) {
            let cue = self.cues.remove(0);
            self.play(shell, fray, cue);
        }
        self.cues.iter_mut().for_each(|cue| cue.wait -= time);
        (self.lane, self.impact) = (
            self.lane.saturating_sub(time),
            self.impact.saturating_sub(time),
        );
        self.lineup.update(time);
        for puppet in &mut self.puppets {
            (puppet.busy, puppet.age) = (
                puppet.busy.saturating_sub(time),
                puppet.age.saturating_add(time),
            );
            if puppet.age >= puppet.length {
                puppet.act = match puppet.act {
                    Act::Fall | Act::Flee | Act::Gone => Act::Gone,
                    _ => Act::Idle,
                };
            }
        }
        self.pops.retain_mut(|(_, _, age)| {
            *age += 1;
            *age < POP_TICKS
        });
        self.caption_ticks = self.caption_ticks.saturating_sub(1);
        if self.caption_ticks == 0 {
            self.hush();
        }
    }
}
