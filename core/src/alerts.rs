//! News from outside the game's world, shown over any scene: saves and the battery.

use crate::Buttons;
use crate::assets::art::sprites::ui::BATTERY;
use crate::assets::sound::effects;
use crate::assets::text::saves as words;
use crate::gfx::{Frame, Pen, Point, Rect};
use crate::math::Progress;
use crate::shell::Shell;
use crate::ui::{DARK, Dialog, Emblem, LIGHT};

const TOAST_TICKS: u8 = 90;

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
        // It would cover the title of a menu that a button opens.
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

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell) {
        if self.toast > 0 {
            let shown = Progress::of(self.toast.min(TOAST_TICKS - self.toast + 4).into(), 8);
            let plate = Rect::new(3, shown.between(-22, 3), 68, 22);
            frame.plate(plate, DARK);
            frame.emblem(Emblem::Save, plate.at(4, 3));
            frame.write(Pen::within(plate).indent(24).ink(LIGHT), words::SAVED);
        }
        if shell.power.is_low() && shell.phase(40, 2) == 0 {
            frame.sprite(&BATTERY[0], Point::new(222, 2));
        }
        if let Some(notice) = &self.notice {
            notice.draw(frame, shell);
        }
    }
}
