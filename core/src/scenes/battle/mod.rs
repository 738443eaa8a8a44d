//! A creature battle on the screen.

mod aftermath;
mod arena;
pub(super) mod blast;
mod fight;
mod intel;
mod log;
mod moves;
mod narration;
mod orders;
mod show;

use brinebound_tables::sound::Tune;

use self::aftermath::{Ending, Reward};
use self::arena::Arena;
pub(crate) use self::fight::Foe;
use self::fight::{Fight, Tamer};
use self::log::Log;
use self::orders::Orders;
use self::show::Show;
use super::{Grown, Next};
use crate::assets::sound::{effects, tunes};
use crate::assets::text::{battle as text, common};
use crate::gfx::Frame;
use crate::rules::Grade;
use crate::rules::battle::{Event, EventKind, EventQueue, Order, Side};
use crate::rules::opponent::Opponent;
use crate::shell::Shell;
use crate::ui::{Dialog, Key};
use crate::world::island::Island;
use crate::world::voyage::Voyage;

enum Phase {
    /// Shows the events one by one. The flag is set once the words have been read.
    Telling {
        show: Option<Show>,
        read: bool,
    },
    /// A bottle rocks on the ground, and what came of it is told only afterwards.
    Rocking(Show, bool),
    Ordering,
    /// The player has chosen, and the opponent is thinking.
    Waiting(Order),
    Rewarding(Reward),
    Ending(Ending),
}

const NEXT_EVENT: Phase = Phase::Telling {
    show: None,
    read: true,
};

pub(crate) struct BattleScene {
    fight: Fight,
    opponent: Opponent,
    events: EventQueue,
    arena: Arena,
    /// The last thing said, which stays until there is something new.
    dialog: Dialog,
    log: Log,
    orders: Orders,
    grown: Grown,
    phase: Phase,
}

impl BattleScene {
    #[cfg(any(feature = "autoplay", feature = "bench"))]
    pub(crate) fn battle(&self) -> &crate::rules::battle::Battle {
        &self.fight.battle
    }

    pub(crate) fn new(shell: &Shell, voyage: &mut Voyage, island: &Island, foe: Foe) -> Self {
        let mut fight = Fight::new(shell.bestiary, voyage, island, foe);
        let mut events = EventQueue::new();
        fight.battle.begin(&mut events);
        let grade = fight.tamer.map_or(Grade::Random, |tamer| tamer.grade);
        Self {
            opponent: Opponent::new(grade, &fight.battle, Side::Foe),
            arena: Arena::new(voyage, island, &fight),
            fight,
            events,
            dialog: Dialog::default(),
            log: Log::default(),
            orders: Orders::default(),
            grown: Grown::default(),
            phase: NEXT_EVENT,
        }
    }

    pub(crate) fn music(&self) -> Option<&'static Tune> {
        match &self.phase {
            Phase::Ending(ending) => ending.is_happy().then_some(&tunes::VICTORY),
            _ if let Some(Tamer {
                foe: Foe::Adversary(_),
                ..
            }) = self.fight.tamer =>
            {
                Some(&tunes::ADMIRAL)
            }
            _ if self.fight.tamer.is_some() => Some(&tunes::DUEL),
            _ => Some(&tunes::BATTLE),
        }
    }

    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        let settled = self.arena.update(shell, voyage);
        let battle = &mut self.fight.battle;
        match &mut self.phase {
            Phase::Telling { show, read } => {
                *read = *read || self.dialog.play(shell);
                show.take_if(|show| show.advance(shell));
                if *read && show.is_none() && settled {
                    self.phase = self.next_phase(shell, voyage);
                }
            }
            Phase::Rocking(show, caught) => {
                let caught = show.advance(shell).then_some(*caught)?;
                self.dialog = Dialog::new(if caught {
                    text::CAUGHT
                } else {
                    text::BREAKS_OUT
                });
                shell.audio.effect(if caught {
                    &effects::CAUGHT
                } else {
                    &effects::BREAK_OUT
                });
                self.phase = Phase::Telling {
                    show: None,
                    read: false,
                };
            }
            Phase::Ordering => match self.orders.update(shell, voyage, battle, &self.log)? {
                orders::Choice::Order(order) => self.phase = Phase::Waiting(order),
                orders::Choice::Replacement(slot) => {
                    battle.replace(Side::Player, slot, &mut self.events).ok()?;
                    self.phase = self.next_phase(shell, voyage);
                }
            },
            Phase::Waiting(order) => {
                let answer = self.opponent.poll_order(battle, &mut voyage.dice)?;
                battle.turn([*order, answer], &mut voyage.dice, &mut self.events);
                self.phase = self.next_phase(shell, voyage);
            }
            Phase::Rewarding(reward) => {
                if reward.update(shell, voyage, &mut self.grown) {
                    battle.reload(Side::Player, &voyage.party);
                    self.phase = NEXT_EVENT;
                }
                self.arena.refresh_player(shell, voyage);
            }
            Phase::Ending(ending) => return ending.update(shell, voyage, self.grown),
        }
        None
    }

    /// Takes up the next event, or else whatever the battle is waiting for.
    fn next_phase(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Phase {
        let battle = &mut self.fight.battle;
        if self.events.is_empty()
            && battle.must_replace(Side::Foe)
            && let Some(slot) = self.opponent.replacement(battle)
        {
            let replaced = battle.replace(Side::Foe, slot, &mut self.events);
            debug_assert_eq!(replaced, Ok(()));
        }
        let event = self.events.pop_front();
        // The party is brought up to date only now, so that nothing is given away early.
        if event
            .is_none_or(|event| matches!(event.kind, EventKind::Yielded(_) | EventKind::Ended(_)))
        {
            battle.store(Side::Player, voyage.party.members_mut());
            battle.store(Side::Foe, self.fight.foes.members_mut());
        }
        match event {
            None => {
                self.orders.open(voyage, battle);
                self.dialog = Dialog::default();
                Phase::Ordering
            }
            Some(Event {
                kind: EventKind::Yielded(award),
                ..
            }) => Phase::Rewarding(Reward::new(shell, voyage, award)),
            Some(Event {
                kind: EventKind::Ended(outcome),
                ..
            }) => Phase::Ending(Ending::new(shell, voyage, &self.fight, outcome)),
            Some(event) => self.tell(shell, voyage, event),
        }
    }

    fn tell(&mut self, shell: &mut Shell, voyage: &mut Voyage, event: Event) -> Phase {
        let creature = self.fight.members(voyage, event.side)[event.slot];
        voyage.logbook.see(creature.species);
        let words = narration::words(shell.bestiary, &self.fight, event, &creature);
        self.log
            .note(shell.bestiary, event, &creature, words.as_ref());
        let read = words.is_none();
        if let Some(words) = words {
            self.dialog = words;
        }
        let is_shown = self.arena.follow(shell, event, &creature);
        let show = is_shown
            .then(|| Show::begin(shell, event, self.events.front().copied()))
            .flatten();
        match (show, event.kind) {
            (Some(show), EventKind::Bottled { caught, .. }) => Phase::Rocking(show, caught),
            (show, _) => Phase::Telling { show, read },
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let (covered, show) = match &self.phase {
            Phase::Telling { show, .. } => (false, show.as_ref()),
            Phase::Rocking(show, _) => (false, Some(show)),
            Phase::Ordering => (self.orders.fills_screen(), None),
            Phase::Waiting(_) => (false, None),
            Phase::Rewarding(reward) => (reward.fills_screen(), None),
            Phase::Ending(ending) => (ending.fills_screen(), None),
        };
        if !covered {
            self.arena.draw(frame, shell, voyage, &self.fight, show);
        }
        match &self.phase {
            Phase::Telling { .. } | Phase::Rocking(..) | Phase::Waiting(_) => {
                self.dialog.draw_words(frame);
                frame.hints(&[(Key::A, common::NEXT), (Key::B, common::HURRY)]);
            }
            Phase::Ordering => self
                .orders
                .draw(frame, shell, voyage, &self.fight, &self.log),
            Phase::Rewarding(reward) => reward.draw(frame, shell, voyage),
            Phase::Ending(ending) => ending.draw(frame, shell, voyage),
        }
    }
}
