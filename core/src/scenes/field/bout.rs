//! A fight from turn to turn: minds for some units, buttons for the others, and the stage.

use super::{Command, Controls, Entry, Field, Icon, Stage};
use crate::assets::text::fray as words;
use crate::rules::fray::{Events, Fray, Intent, Mind, TurnId, Verb};
use crate::rules::grid::CellSet;
use crate::rules::movement::{Finder, Ground};
use crate::shell::Shell;
use crate::world::voyage::Voyage;

/// The steps of a mind's path that are made in one tick.
const STRIDES: usize = 3;

/// The entry that lets a mind play a commanded unit's turn. No scene may use its number.
const AUTO: u8 = u8::MAX;

pub(crate) struct Bout {
    pub(crate) stage: Stage,
    pub(crate) controls: Controls,
    pub(crate) finder: Finder,
    mind: Mind,
    /// The turn that the player has left to a mind: whose it is, and when.
    delegated: Option<TurnId>,
}

/// What a fight is fought on.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub(crate) ground: &'a dyn Ground,
    /// The cells that have been seen, where some have not.
    pub(crate) seen: Option<&'a CellSet>,
}

impl<'a> Site<'a> {
    pub(crate) fn field(self, fray: &'a Fray, voyage: &'a Voyage) -> Field<'a> {
        Field {
            fray,
            ground: self.ground,
            bag: &voyage.bag,
            seen: self.seen,
        }
    }
}

impl Bout {
    pub(crate) fn new() -> Self {
        Self {
            stage: Stage::default(),
            controls: Controls::default(),
            finder: Finder::new(),
            mind: Mind::default(),
            delegated: None,
        }
    }

    /// Starts on a fight, or goes on with one that others have joined.
    pub(crate) fn start(&mut self, fray: &Fray) {
        self.stage.settle(fray);
        self.stage.rest();
        self.controls.reset();
        (self.mind, self.delegated) = (Mind::default(), None);
    }

    fn is_commanded(&self, fray: &Fray) -> bool {
        fray[fray.actor()].commanded && self.delegated != Some(fray.turn_id())
    }

    /// Whether the player is being waited for, with nothing open.
    pub(crate) fn is_waiting(&self, fray: &Fray) -> bool {
        self.is_commanded(fray) && self.stage.is_idle() && self.controls.is_free()
    }

    /// Moves the stage and the camera on by a tick.
    pub(crate) fn animate(&mut self, shell: &mut Shell, fray: &Fray) {
        self.stage.update(shell, fray);
        self.stage.follow(fray, self.controls.focus());
    }

    /// Lets the actor act, if it is time. Gives the number of an entry that the player picked.
    pub(crate) fn act(
        &mut self,
        shell: &mut Shell,
        voyage: &mut Voyage,
        (fray, site): (&mut Fray, Site),
        added: &[Entry],
        events: &mut Events,
    ) -> Option<u8> {
        if self.is_commanded(fray) {
            if !self.stage.is_idle() {
                self.controls.listen(shell, site.field(fray, voyage));
                return None;
            }
            let auto = Entry {
                number: AUTO,
                icon: Icon::Auto.picture(),
                label: words::AUTO,
                about: words::AUTO_ABOUT,
                is_urgent: false,
            };
            let entries: heapless::Vec<Entry, 5> =
                added.iter().copied().take(4).chain([auto]).collect();
            let field = site.field(fray, voyage);
            let verb = match self.controls.update(
                shell,
                field,
                &mut self.stage,
                &mut self.finder,
                &entries,
            )? {
                Command::Do(verb) => verb,
                Command::Use(item, verb) => voyage.bag.take(item, 1).map(|()| verb).ok()?,
                Command::Added(AUTO) => {
                    self.delegated = Some(fray.turn_id());
                    self.controls.reset();
                    return None;
                }
                Command::Added(number) => return Some(number),
            };
            _ = fray.perform(verb, site.ground, &mut voyage.dice, events);
            self.stage.cue_all(fray, events);
            return None;
        }
        self.controls.reset();
        self.stage.has_room().then_some(())?;
        for _ in 0..STRIDES {
            let (mut own, actor) = (Events::default(), fray.actor());
            let verb = self
                .mind
                .think(fray, site.ground, None, &mut self.finder, &mut own)
                .map(|intent| match intent {
                    Intent::Do(verb) => verb,
                    Intent::Work => Verb::EndTurn,
                });
            if verb.is_some_and(|verb| {
                fray.perform(verb, site.ground, &mut voyage.dice, &mut own)
                    .is_err()
            }) {
                _ = fray.perform(Verb::EndTurn, site.ground, &mut voyage.dice, &mut own);
            }
            self.stage.cue_all(fray, &own);
            own.iter().for_each(|&event| events.add(event));
            if !matches!(verb, Some(Verb::Step(_))) || own.len() > 1 || fray.actor() != actor {
                break;
            }
        }
        None
    }
}
