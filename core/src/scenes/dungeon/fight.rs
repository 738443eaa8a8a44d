//! A fight in a dungeon, from the alarm to its end.

use heapless::Vec;

use super::ramble::file_in;
use super::{DungeonScene, Mode};
use crate::assets::art::sprites::dungeon::KEY;
use crate::assets::sound::effects;
use crate::assets::text::{dungeon as words, fray, story};
use crate::rules::fray::{Effort, Events, Side};
use crate::scenes::Next;
use crate::scenes::epitaph::last_words;
use crate::scenes::field::{Entry, Icon, Reckoning, Site, name};
use crate::scenes::guide::is_new_to_fights;
use crate::shell::Shell;
use crate::ui::Dialog;
use crate::world::dungeon::{CAPTAIN, Expedition, Outcome, Sentry};
use crate::world::voyage::Voyage;

pub(super) const ALARM_TICKS: u16 = 36;

/// The verbs that a dungeon adds.
#[derive(Clone, Copy)]
enum Extra {
    Open,
    Stairs,
    Map,
    Orders,
}

const EXTRAS: [Extra; 4] = [Extra::Open, Extra::Stairs, Extra::Map, Extra::Orders];

impl DungeonScene {
    pub(super) fn raise_alarm(&mut self, shell: &mut Shell, voyage: &mut Voyage, sentry: Sentry) {
        let before = self.ramble.whereabouts(&self.expedition.fray);
        self.expedition
            .form_up(shell.bestiary, voyage, sentry.cell, &mut self.bout.finder);
        file_in(&mut self.bout.stage, &self.expedition.fray, &before);
        self.bout.stage.hush();
        shell.audio.effect(&effects::ENCOUNTER);
        (self.mode, self.banner) = (Mode::Alarm(sentry, 0), 0);
    }

    pub(super) fn engage(&mut self, shell: &Shell, voyage: &mut Voyage, sentry: Sentry) -> Mode {
        let is_first = !self.expedition.is_fighting();
        let guardian = (self.expedition.sentries(voyage).copied())
            .find(|other| other.is_guardian && other.band() == sentry.band());
        self.expedition.rouse(shell.bestiary, voyage, sentry);
        let units = &self.expedition.fray;
        self.bout.start(units);
        let woken = guardian
            .and_then(|guardian| units.unit_at(guardian.cell))
            .filter(|&id| units[id].side == Side::Theirs);
        if let Some(id) = woken {
            self.bout.stage.crowned = woken;
            let waking = match self.expedition.keeper {
                Some(who) => story::GUARDIANS[who as usize],
                None => words::GUARDIANS[self.expedition.dungeon.kind as usize],
            };
            let name = name(shell.bestiary, units[id].who);
            Mode::Talking(Dialog::new(words::CROWNED.with([&waking, &name])))
        } else if is_first && is_new_to_fights(voyage) {
            Mode::Talking(Dialog::new(fray::FIRST_FIGHT))
        } else {
            Mode::Playing
        }
    }

    fn entries(&self, voyage: &Voyage) -> Vec<Entry, 4> {
        let (expedition, fray) = (&self.expedition, &self.expedition.fray);
        let commands_crew = voyage
            .delve
            .as_ref()
            .is_some_and(|delve| delve.commands_crew);
        let entry = |extra: Extra| {
            let (icon, label, about) = match extra {
                Extra::Open => {
                    expedition
                        .within_reach(voyage)
                        .filter(|_| fray.ap() >= Effort::HANDLE.ap)?;
                    (&KEY, words::OPEN, words::OPEN_ABOUT)
                }
                Extra::Stairs => {
                    let down = expedition.stairs().filter(|_| fray.actor() == CAPTAIN)?;
                    (
                        Icon::Stairs.picture(),
                        if down { words::GO_DOWN } else { words::GO_UP },
                        words::STAIRS_ABOUT,
                    )
                }
                Extra::Map => (Icon::Map.picture(), words::MAP, words::MAP_ABOUT),
                Extra::Orders if commands_crew => {
                    (Icon::Orders.picture(), words::RELEASE, words::RELEASE_ABOUT)
                }
                Extra::Orders => (Icon::Orders.picture(), words::COMMAND, words::COMMAND_ABOUT),
            };
            Some(Entry {
                number: extra as u8,
                icon,
                label,
                about,
                is_urgent: false,
            })
        };
        EXTRAS.into_iter().filter_map(entry).collect()
    }

    pub(super) fn fight(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        let is_waiting = self.bout.is_waiting(&self.expedition.fray);
        if is_waiting && let Some(sentry) = self.expedition.alarm(voyage) {
            shell.audio.effect(&effects::ALERT);
            self.bout.stage.say(&words::MORE_FOES);
            self.mode = Mode::Alarm(sentry, 0);
            return None;
        }
        let entries = if is_waiting {
            self.entries(voyage)
        } else {
            Vec::new()
        };
        let seen = voyage.delve.as_ref()?.progress().seen.clone();
        let (Expedition { fray, floor, .. }, mut events) =
            (&mut self.expedition, Events::default());
        let site = Site {
            ground: floor,
            seen: Some(&seen),
        };
        let picked = self
            .bout
            .act(shell, voyage, (fray, site), &entries, &mut events);
        self.digest(shell, voyage, &events);
        match EXTRAS.get(usize::from(picked?))? {
            Extra::Open => {
                self.expedition.fray.spend(Effort::HANDLE).ok()?;
                self.open(shell, voyage);
            }
            Extra::Stairs => return self.take_stairs(shell, voyage),
            Extra::Map => self.mode = Mode::Map,
            Extra::Orders => {
                let delve = voyage.delve.as_mut()?;
                delve.commands_crew = !delve.commands_crew;
                self.expedition.obey(delve.commands_crew);
            }
        }
        None
    }

    pub(super) fn conclude(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Mode {
        self.bout.controls.reset();
        match self.expedition.conclude(shell.bestiary, voyage) {
            Outcome::Won(winnings) => Mode::Reckoning(Reckoning::new(shell, fray::WON, winnings)),
            Outcome::Lost => {
                shell.audio.effect(&effects::DEFEAT);
                Mode::Beaten(last_words(voyage, &fray::FALLEN))
            }
            Outcome::BrokenOff => {
                self.regroup(shell, voyage);
                Mode::Talking(Dialog::new(words::BROKEN_OFF))
            }
        }
    }
}
