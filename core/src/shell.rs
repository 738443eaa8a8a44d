//! What every scene works with, whether or not a voyage is under way.

use brinebound_tables::sound::Tune;

use crate::assets::sound::effects;
use crate::audio::Player;
use crate::input::Pad;
use crate::power::Power;
use crate::save::{Purser, Slot, Storage};
use crate::seed::Entropy;
use crate::settings::{Animation, Settings};
use crate::ui::Bookmarks;
use crate::world::score::Score;
use crate::world::voyage::{Charter, Voyage};
use crate::{Bestiary, Buttons, Setup};

/// Work on the storage that a scene wants done when its tick is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    SaveVoyage(Slot),
    SaveSettings,
}

pub(crate) struct Shell {
    pub(crate) bestiary: &'static Bestiary,
    pub(crate) setup: Setup,
    pub(crate) pad: Pad,
    /// Counts ticks for things that blink and bob. It stops while they show behind the pause menu.
    pub(crate) clock: u32,
    pub(crate) entropy: Entropy,
    pub(crate) settings: Settings,
    pub(crate) audio: Player,
    pub(crate) power: Power,
    pub(crate) purser: Purser,
    pub(crate) errand: Option<Errand>,
    pub(crate) bookmarks: Bookmarks,
}

impl Shell {
    pub(crate) fn new(setup: Setup, storage: &mut dyn Storage) -> Self {
        let mut settings = Settings::default();
        Self {
            bestiary: setup.bestiary,
            setup,
            pad: Pad::default(),
            clock: 0,
            entropy: Entropy::new(setup.entropy),
            purser: Purser::open(setup.bestiary, storage, &mut settings),
            settings,
            audio: Player::new(),
            power: Power::default(),
            errand: None,
            bookmarks: Bookmarks::default(),
        }
    }

    /// The seed and the rules on offer.
    pub(crate) fn charter(&self) -> Charter {
        Charter::new(
            self.setup.seed.unwrap_or(self.entropy.seed()),
            self.setup.rules,
        )
    }

    /// Enters a voyage in the score table: as a win, unless its captain is dead. Returns its
    /// score, and its place from 0 if it earned one.
    pub(crate) fn enter_score(&mut self, voyage: &Voyage) -> (Score, Option<usize>) {
        let score = voyage.score();
        self.errand = Some(Errand::SaveSettings);
        (score, self.purser.scores.enter(score))
    }

    /// Whether A was pressed, which is then heard.
    pub(crate) fn confirmed(&mut self) -> bool {
        self.heard(Buttons::A, &effects::CONFIRM)
    }

    /// Whether B was pressed, which is then heard.
    pub(crate) fn cancelled(&mut self) -> bool {
        self.heard(Buttons::B, &effects::BACK)
    }

    /// Whether one of these was pressed to open or close a menu, which is then heard.
    pub(crate) fn toggled(&mut self, buttons: Buttons) -> bool {
        self.heard(buttons, &effects::MENU)
    }

    #[inline(never)]
    fn heard(&mut self, buttons: Buttons, effect: &'static Tune) -> bool {
        let pressed = self.pad.pressed(buttons);
        if pressed {
            self.audio.effect(effect);
        }
        pressed
    }

    pub(crate) fn is_hurried(&self) -> bool {
        self.pad.held.contains(Buttons::B)
    }

    /// How many ticks of an animation pass in this one.
    pub(crate) fn animation_pace(&self) -> u16 {
        let hurry = if self.is_hurried() { 2 } else { 1 };
        match self.settings.animation {
            Animation::Off => u16::MAX,
            Animation::Normal => hurry,
            Animation::Fast => 2 * hurry,
        }
    }

    /// Which of `count` pictures shows now, if each lasts `ticks`.
    #[inline(never)]
    pub(crate) fn phase(&self, ticks: u32, count: usize) -> usize {
        (self.clock / ticks % count as u32) as usize
    }
}
