//! Yes or no.

use core::fmt::Display;

use super::{DIALOG_CORNER, Dialog, Key, Popup, Step};
use crate::Buttons;
use crate::assets::text::common;
use crate::gfx::Frame;
use crate::shell::Shell;

/// The ticks that A must rest before a grave question takes it.
const CALM: u8 = 20;

#[derive(Clone, Debug)]
pub(crate) struct Question {
    dialog: Dialog,
    answers: Popup<bool>,
    until_calm: u8,
}

impl Question {
    /// A harmless question, which starts on *Yes*.
    pub(crate) fn new(words: impl Display) -> Self {
        let answers = Popup::new([(true, common::YES), (false, common::NO)]);
        Self {
            dialog: Dialog::new(words),
            answers,
            until_calm: 0,
        }
    }

    pub(crate) fn starting_on_no(self) -> Self {
        Self {
            answers: self.answers.starting_at(1),
            ..self
        }
    }

    /// One that destroys something. It starts on *No*, and ignores an A that was being mashed.
    pub(crate) fn grave(words: impl Display) -> Self {
        Self {
            until_calm: CALM,
            ..Self::new(words).starting_on_no()
        }
    }

    /// Whether all of its words show, and with them the answers.
    pub(crate) fn is_asked(&self) -> bool {
        self.dialog.is_whole()
    }

    /// The answer, once there is one. B means no.
    #[inline(never)]
    pub(crate) fn update(&mut self, shell: &mut Shell) -> Option<bool> {
        if self.until_calm > 0 {
            self.until_calm = if shell.pad.pressed(Buttons::A) {
                CALM
            } else {
                self.until_calm - 1
            };
        }
        if !self.is_asked() {
            self.dialog.update(shell);
            return None;
        }
        if self.until_calm > 0 && shell.pad.pressed(Buttons::A) {
            return None;
        }
        match self.answers.update(shell) {
            Step::Stay => None,
            Step::Back => Some(false),
            Step::Pick(answer) => Some(answer),
        }
    }

    #[inline(never)]
    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell) {
        if self.is_asked() {
            self.dialog.draw_words(frame);
            self.answers.draw_entries(frame, DIALOG_CORNER);
            frame.hints(&[(Key::A, common::CHOOSE), (Key::B, common::NO)]);
        } else {
            self.dialog.draw(frame, shell);
        }
    }
}
