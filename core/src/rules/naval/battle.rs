//! A battle from first to last: who acts, and when it is over.

use heapless::Vec;

use super::standing::{MAX_ORDERS, Standing};
use super::task::Hand;
use super::{
    Arena, Crossing, Deed, Ending, Event, Events, Fabric, Load, Order, Plan, Refusal, Target, Task,
};
use crate::rules::dice::Dice;
use crate::rules::fray::{Fray, MAX_UNITS, Mind, Side, TurnId, Unit, UnitId, Verb};
use crate::rules::grid::Cell;
use crate::rules::movement::Finder;
use crate::rules::ship::{Faction, Weather};

/// The water between the ships at the first shot.
const OPENING_GAP: i8 = 9;

/// Anything that the actor can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Common(Verb),
    Work(Deed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// It wants to be polled again.
    Busy,
    /// It waits for the player.
    Captain,
    Over(Ending),
}

#[derive(Clone, Debug)]
pub(crate) struct Battle {
    pub(super) arena: Arena,
    pub(super) fray: Fray,
    pub(super) hands: [Hand; MAX_UNITS],
    pub(super) captains: [Option<UnitId>; 2],
    /// Hers, which decides how she fights.
    pub(crate) faction: Faction,
    pub(super) weather: Weather,
    pub(super) plans: [Plan; 2],
    pub(super) orders: Vec<Standing, MAX_ORDERS, u8>,
    pub(super) recent: Vec<Order, MAX_ORDERS, u8>,
    /// The steps of rounds that have been played.
    pub(super) steps: u16,
    pub(super) mind: Mind,
    pub(super) post: Option<Cell>,
    /// The turn for which the tasks were last handed out, and the one that the captain gave away.
    briefed: Option<TurnId>,
    given_away: Option<TurnId>,
    /// The last turn in which a mind was made up.
    decided: Option<TurnId>,
    /// Whether the captain counts as a hand, having last left the turn to the plan.
    pub(super) is_delegating: bool,
    ending: Option<Ending>,
}

const _: () = assert!(size_of::<Battle>() + size_of::<Events>() <= 5 * 1024);

impl Battle {
    /// Our ship and hers, with nobody aboard. Each needs a captain before it is polled.
    pub(crate) fn new(
        fabrics: [Fabric; 2],
        faction: Faction,
        weather: Weather,
        dice: &mut dyn Dice,
    ) -> Self {
        Self {
            arena: Arena::new(fabrics, OPENING_GAP, dice.range(-3..=3) as i8),
            fray: Fray::default(),
            hands: [Hand::default(); MAX_UNITS],
            captains: [None; 2],
            faction,
            weather,
            plans: [Plan::Idle; 2],
            orders: Vec::new(),
            recent: Vec::new(),
            steps: 0,
            mind: Mind::brief(),
            post: None,
            briefed: None,
            given_away: None,
            decided: None,
            is_delegating: true,
            ending: None,
        }
    }

    pub(crate) fn arena(&self) -> &Arena {
        &self.arena
    }

    pub(crate) fn fray(&self) -> &Fray {
        &self.fray
    }

    pub(crate) fn captain(&self, side: Side) -> UnitId {
        self.captains[side as usize].unwrap_or_default()
    }

    pub(super) fn actor(&self) -> &Unit {
        &self.fray[self.fray.actor()]
    }

    pub(super) fn hand(&self) -> &Hand {
        &self.hands[self.fray.actor().index()]
    }

    fn turn(&self) -> Option<TurnId> {
        Some(self.fray.turn_id())
    }

    pub(crate) fn status(&self) -> Status {
        match self.ending {
            Some(ending) => Status::Over(ending),
            None if self.is_round_due() || self.briefed != self.turn() => Status::Busy,
            None if self.actor().commanded && self.given_away != self.turn() => Status::Captain,
            None => Status::Busy,
        }
    }

    /// Whether the next poll may hand out tasks or search for a path. Any other is far quicker.
    pub(crate) fn must_think(&self) -> bool {
        !self.is_round_due() && self.decided != self.turn()
    }

    /// Does one small piece of whatever is not the player's to do.
    pub(crate) fn poll(
        &mut self,
        finder: &mut Finder,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) -> Status {
        events.clear();
        if self.status() != Status::Busy {
            return self.status();
        }
        if self.is_round_due() {
            self.play_round(dice, events);
        } else if self.briefed != self.turn() {
            if self.briefed.is_none() {
                self.take_stock(events);
            }
            self.briefed = self.turn();
            self.hand_out(self.actor().side);
            self.post = self.find_post();
        } else if let Some(action) = self.think(finder, events) {
            let (turn, standing) = (self.turn(), self.fray.queue().len());
            let done = self.act(action, dice, events);
            // One who has felled a target searches for the next.
            self.decided = turn.filter(|_| self.fray.queue().len() == standing);
            debug_assert_eq!(done, Ok(()), "{action:?}");
        }
        self.settle(events);
        self.status()
    }

    /// Leaves the rest of the captain's turn to the plan.
    pub(crate) fn carry_on(&mut self) {
        if self.status() == Status::Captain {
            (self.given_away, self.is_delegating) = (self.turn(), true);
            self.hand_out(Side::Ours);
            self.post = self.find_post();
        }
    }

    /// Has the captain do something. The crew leaves a station to one who works it in person.
    pub(crate) fn perform(
        &mut self,
        action: Action,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        events.clear();
        if self.status() != Status::Captain {
            return Err(Refusal::NotYourTurn);
        }
        let captain = self.fray.actor().index();
        self.hands[captain].order = None;
        self.act(action, dice, events)?;
        self.is_delegating = false;
        self.hands[captain].task = match action {
            Action::Work(Deed::Load(gun, _) | Deed::Fire(gun, _)) => Task::Gun(gun, Target::Hull),
            Action::Work(deed) => Task::Work(deed),
            Action::Common(Verb::EndTurn) => self.hands[captain].task,
            Action::Common(_) => Task::None,
        };
        self.settle(events);
        Ok(())
    }

    fn act(
        &mut self,
        action: Action,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let (unit, from, order) = (self.fray.actor(), self.actor().spot, self.hand().order);
        match action {
            Action::Common(verb) => {
                let done = self.fray.perform(verb, &self.arena, dice, events.fray());
                done.map_err(Refusal::Fray)?;
                let (side, to) = (self.fray[unit].side, self.fray[unit].spot);
                if self.arena.is_plank(from.cell)
                    && self.arena.aboard(to.cell) == Some(side.other())
                {
                    events.add(Event::Crossed {
                        unit,
                        way: Crossing::Plank,
                        from,
                        to,
                        made_it: true,
                    });
                }
            }
            Action::Work(deed) => {
                self.work(deed, dice, events)?;
                let counts = !matches!(deed, Deed::Load(..) | Deed::StandBy);
                for standing in self
                    .orders
                    .iter_mut()
                    .filter(|it| counts && Some(it.order) == order)
                {
                    standing.deeds = standing.deeds.saturating_add(1);
                }
            }
        }
        Ok(())
    }

    /// Opens the sea to an actor who is in it, or on a ship's side above it.
    pub(super) fn note_footing(&mut self) {
        let cell = self.actor().spot.cell;
        self.arena.open_sea = self.arena.aboard(cell).is_none() && !self.arena.is_plank(cell);
    }

    /// Draws the consequences of whatever has just happened.
    fn settle(&mut self, events: &mut Events) {
        self.fray.carry_on(events.fray());
        events.gather();
        self.note_footing();
        if events.is_empty() {
            return;
        }
        for side in [Side::Ours, Side::Theirs] {
            let (fray, vessel) = (&self.fray, self.arena.vessel_mut(side));
            for load in &mut vessel.guns {
                *load = match *load {
                    Load::Loading(_, id) if !fray[id].is_fighting() => Load::Empty,
                    Load::Loading(shot, id) if fray[id].task.is_none() => Load::Ready(shot),
                    load => load,
                };
            }
            vessel
                .beasts
                .retain(|beast| beast.unit.is_none_or(|id| fray[id].is_fighting()));
        }
        if !self.fray[self.captain(Side::Ours)].is_fighting() {
            self.end(Ending::Captured(Side::Ours), events);
        } else if self.fray.of(Side::Theirs).next().is_none() {
            self.end(Ending::Captured(Side::Theirs), events);
        } else if self.ending.is_none() {
            self.review_orders(events);
        }
    }

    /// The first ending holds.
    pub(super) fn end(&mut self, ending: Ending, events: &mut Events) {
        if self.ending.is_none() {
            self.ending = Some(ending);
            events.add(Event::Ended(ending));
        }
    }
}
