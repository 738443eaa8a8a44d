//! Experience, given out down the party, with a stop at each new level.

use super::Grown;
use super::menus::lesson::Lesson;
use super::menus::summary::draw_picture;
use crate::assets::sound::effects;
use crate::assets::text::{battle as words, growth};
use crate::gfx::{Frame, Rect};
use crate::rules::award::Award;
use crate::rules::party::{Party, Slot};
use crate::shell::Shell;
use crate::ui::{DIALOG, Dialog, PANEL, look_of};
use crate::world::voyage::Voyage;

/// The pupil stands on the dialog box, beside its new stats.
const MOUNT: Rect = Rect::new(0, DIALOG.y - 75, 105, 76);

pub(super) struct Schooling {
    award: Award,
    /// Who is being given it, and how much is still to come.
    pupil: Slot,
    points: u32,
    lesson: Option<Lesson>,
}

impl Schooling {
    /// Says who earns what.
    pub(super) fn announce(shell: &Shell, party: &Party, award: Award) -> Dialog {
        let mut fighters = party.slots().filter(|&slot| award.fought(slot));
        let who = match (fighters.next(), fighters.next()) {
            (Some(only), None) => party[only].name(shell.bestiary),
            _ => words::EACH_FIGHTER,
        };
        match party.slots().find(|&slot| !award.fought(slot)) {
            Some(idler) => Dialog::new(words::EARNS_AND_SHARES.with([
                &who,
                &award.points,
                &award.share(idler),
            ])),
            None => Dialog::new(words::EARNS.with([&who, &award.points])),
        }
    }

    pub(super) fn fills_screen(&self) -> bool {
        self.lesson.as_ref().is_some_and(Lesson::fills_screen)
    }

    /// Returns whether all has been given. Until then there is a lesson to draw.
    pub(super) fn update(
        &mut self,
        shell: &mut Shell,
        voyage: &mut Voyage,
        grown: &mut Grown,
    ) -> bool {
        let rules = voyage.rules();
        let party = &mut voyage.party;
        (self.lesson).take_if(|lesson| lesson.update(shell, rules, &mut party[self.pupil]));
        while self.lesson.is_none() {
            let pupil = &mut party[self.pupil];
            if let Some(growth) = pupil.gain_experience(shell.bestiary, &mut self.points) {
                grown.add(self.pupil);
                shell.audio.effect(&effects::LEVEL_UP);
                let name = pupil.name(shell.bestiary);
                let news = Dialog::new(growth::LEVEL_UP.with([&name, &growth.level]));
                self.lesson = Some(Lesson::new(growth, news));
            } else if let Some(next) = party.slots().nth(self.pupil.index() + 1) {
                (self.pupil, self.points) = (next, self.award.share(next));
            } else {
                return true;
            }
        }
        false
    }

    /// Gives as far as the first new level. `None` if there is none, and so all has been given.
    pub(super) fn begin(
        shell: &mut Shell,
        voyage: &mut Voyage,
        award: Award,
        grown: &mut Grown,
    ) -> Option<Self> {
        let mut schooling = Self {
            award,
            pupil: Slot(0),
            points: award.share(Slot(0)),
            lesson: None,
        };
        (!schooling.update(shell, voyage, grown)).then_some(schooling)
    }

    /// Draws the pupil too, for a scene that does not show it.
    pub(super) fn draw_with_pupil(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        if !self.fills_screen() {
            let pupil = &voyage.party[self.pupil];
            frame.plate(MOUNT, PANEL);
            draw_picture(
                frame,
                MOUNT.at(18, 4),
                &shell.bestiary[pupil.species],
                look_of(pupil),
            );
        }
        self.draw(frame, shell, voyage);
    }

    pub(super) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        if let Some(lesson) = &self.lesson {
            lesson.draw(frame, shell, voyage.rules(), &voyage.party[self.pupil]);
        }
    }
}
