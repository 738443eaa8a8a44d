//! News from outside the game's world, shown over any scene: saves and the battery.

use crate::Buttons;
use crate::assets::art::sprites::ui::BATTERY;
use crate::assets::palette::INK;
use crate::assets::sound::effects;
use crate::assets::text::saves as words;
use crate::gfx::{Frame, Pen, Point, SCREEN};
use crate::math::Progress;
use crate::shell::Shell;
use crate::ui::{Dialog, Emblem, GOLDEN, HINTS};

const TOAST_TICKS: u8 = 90;
const TOAST_WIDTH: i32 = 58;
const EMBLEM_WIDTH: i32 = 18;
/// What can be spared of the space after the last hint.
const HINT_GAP: i32 = 5;

#[derive(Debug, Default)]
pub(crate) struct Alerts {
    /// Holds the game up until it has been read.
    notice: Option<Dialog>,
    battery_low: bool,
    /// The ticks that "Saved" has left to show.
    toast: u8,
}

impl Alerts {
    pub(crate) fn saved(&mut self) {
        self.toast = TOAST_TICKS;
    }

    pub(crate) fn battery_ran_low(&mut self) {
        self.battery_low = true;
    }

    /// Whether none of them is moving or waiting to be read.
    pub(crate) fn is_quiet(&self) -> bool {
        self.notice.is_none() && self.toast == 0
    }

    /// Opens a notice, if there is news and none is open.
    pub(crate) fn gather(&mut self, shell: &mut Shell) {
        if self.notice.is_some() {
            return;
        }
        if let Some(warning) = shell.purser.take_warning_for_player() {
            self.notice = Some(Dialog::refusal(shell, warning));
        } else if core::mem::take(&mut self.battery_low) {
            shell.audio.effect(&effects::LOW_BATTERY);
            self.notice = Some(Dialog::new(words::BATTERY_LOW).shown_at_once());
        }
    }

    /// Returns whether a notice has taken this tick's buttons.
    pub(crate) fn update(&mut self, shell: &mut Shell) -> bool {
        // It would seem to speak of whatever the button does.
        let dismissed = shell.pad.pressed(Buttons::A | Buttons::X | Buttons::Y);
        self.toast = if dismissed {
            0
        } else {
            self.toast.saturating_sub(1)
        };
        let open = self.notice.is_some();
        self.notice.take_if(|notice| notice.update(shell));
        open
    }

    /// It takes only what the hints leave of their line, so its word may be left out, or all of it.
    fn draw_toast(&self, frame: &mut Frame) {
        let shown = Progress::of(self.toast.min(TOAST_TICKS - self.toast + 4).into(), 8);
        let room = SCREEN - i32::from(frame.hints_end) + HINT_GAP;
        let Some(width) = [TOAST_WIDTH, EMBLEM_WIDTH]
            .into_iter()
            .find(|&width| width <= room)
        else {
            return;
        };
        let area = HINTS.part(
            SCREEN - width,
            shown.between(HINTS.height, 0),
            width,
            HINTS.height,
        );
        frame.fill(area, INK[0]);
        frame.emblem(Emblem::Save, area.at(1, -1));
        if width == TOAST_WIDTH {
            frame.write(
                Pen::new(area.at(EMBLEM_WIDTH + 1, 1), width - EMBLEM_WIDTH - 1).ink(GOLDEN),
                words::SAVED,
            );
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell) {
        if self.toast > 0 {
            self.draw_toast(frame);
        }
        if shell.power.is_low() && shell.phase(40, 2) == 0 {
            frame.sprite(&BATTERY[0], Point::new(222, 2));
        }
        if let Some(notice) = &self.notice {
            notice.draw(frame, shell);
        }
    }
}

#[cfg(test)]
#[test]
fn the_note_of_a_save_gives_way_to_the_hints() {
    let mut alerts = Alerts::default();
    alerts.saved();
    let shown_beside = |hint| {
        let mut frame = Frame::new();
        frame.hints(&[(crate::ui::Key::A, hint)]);
        let room = frame.room();
        alerts.draw_toast(&mut frame);
        (
            frame.room() < room,
            frame.texts().any(|text| text == words::SAVED),
        )
    };
    assert_eq!(shown_beside("Next"), (true, true));
    assert_eq!(
        shown_beside("A hint that takes most of a line"),
        (true, false)
    );
    assert_eq!(
        shown_beside("A hint that takes the whole of a line"),
        (false, false)
    );
}
