//! The calls that a host makes.

#[cfg(feature = "bench")]
pub(crate) mod audit;
mod flow;
#[cfg(feature = "autoplay")]
mod insight;
#[cfg(feature = "bench")]
pub(crate) mod ordeal;
#[cfg(feature = "bench")]
pub(crate) mod predicament;
#[cfg(test)]
mod tests;
#[cfg(feature = "bench")]
mod veteran;

use crate::alerts::Alerts;
use crate::assets::sound::effects;
use crate::curtain::Curtain;
use crate::save::{LoadError, SaveError, Slot, Storage, Warning};
use crate::scenes::{Commission, Next, Scene, Title};
use crate::settings::NOTCHES;
use crate::shell::{Errand, Shell};
use crate::world::island::Island;
use crate::world::voyage::Voyage;
use crate::{Battery, Buttons, Frame, Report, Setup, Sound, Start};

/// The whole game. A [`Setup`], what is in storage and the buttons decide every frame.
pub struct Game {
    shell: Shell,
    scene: Scene,
    curtain: Curtain,
    alerts: Alerts,
    voyage: Option<Voyage>,
    island: Island,
    /// How many ticks in a row have ended with the pause menu waiting for a button.
    waited: u8,
}

const _: () = assert!(size_of::<Game>() <= 52 * 1024 && size_of::<Frame>() <= 12 * 1024);

impl Game {
    /// Reads the settings, and looks at what each slot holds. It writes nothing.
    pub fn new(setup: Setup, storage: &mut dyn Storage) -> Self {
        // Each way is out of line, or its copies would keep their room on the host's stack.
        match setup.start {
            None => Self::at_title(setup, storage),
            Some(start) => Self::in_skirmish(setup, start, storage),
        }
    }

    #[inline(never)]
    fn at_title(setup: Setup, storage: &mut dyn Storage) -> Self {
        let (mut shell, mut alerts) = (Shell::new(setup, storage), Alerts::default());
        let scene = Scene::Title(Title::new(&shell));
        alerts.gather(&mut shell);
        Self {
            shell,
            scene,
            curtain: Curtain::default(),
            alerts,
            voyage: None,
            island: Island::new(),
            waited: 0,
        }
    }

    #[inline(never)]
    fn in_skirmish(setup: Setup, start: Start, storage: &mut dyn Storage) -> Self {
        let mut game = Self::at_title(setup, storage);
        // A host that offers a single slot has named it for this game.
        let slot = match *game.shell.purser.slots() {
            [only] => Some(only),
            _ => game.shell.purser.spare_slot(),
        };
        let charter = game.shell.charter();
        game.enter(Next::Skirmish(Commission { charter, slot }, start), storage);
        game.finish_landing(storage);
        game.alerts.gather(&mut game.shell);
        game
    }

    /// Moves on by a sixtieth of a second, with these buttons down.
    pub fn tick(&mut self, buttons: Buttons, storage: &mut dyn Storage) {
        let shell = &mut self.shell;
        if (self.scene.pause_menu()).is_none_or(|menu| menu.fills_screen()) {
            shell.clock = shell.clock.wrapping_add(1);
        }
        if buttons != shell.pad.held {
            shell.entropy.stir(shell.clock);
        }
        shell.pad.update(buttons);
        if shell.power.tick(buttons != Buttons::NONE) {
            shell.purser.need_autosave();
            self.alerts.battery_ran_low();
        }
        if let (Some(voyage), false) = (&mut self.voyage, self.scene.is_loading()) {
            voyage.ticks = voyage.ticks.saturating_add(1);
        }

        let held_up = self.alerts.update(shell) || self.curtain.heading().is_some();
        if let Some(next) = self.curtain.update(shell) {
            self.enter(next, storage);
        } else if self.scene.is_loading() {
            self.go_on_loading(storage);
        } else if !held_up {
            self.play(storage);
        }
        if let Some(voyage) = &mut self.voyage {
            voyage.menu_rows = self.shell.bookmarks.rows();
        }
        self.run_errands(storage);
        self.alerts.gather(&mut self.shell);
        self.shell.audio.play(self.scene.music());
        self.shell.audio.tick();
        self.waited = if self.is_waiting() {
            self.waited.saturating_add(1)
        } else {
            0
        };
    }

    fn is_waiting(&self) -> bool {
        self.scene
            .pause_menu()
            .is_some_and(|menu| menu.is_waiting())
            && self.shell.pad.held == Buttons::NONE
            && self.curtain.is_open()
            && self.alerts.is_quiet()
    }

    fn run_errands(&mut self, storage: &mut dyn Storage) {
        let saveable = self.check_saveable().is_ok();
        let shell = &mut self.shell;
        match (shell.errand.take(), &self.voyage) {
            (Some(Errand::SaveSettings), _) => shell.purser.save_settings(storage, shell.settings),
            (Some(Errand::SaveVoyage(slot)), Some(voyage)) => {
                match shell.purser.save(storage, Some(slot), voyage) {
                    Ok(()) => {
                        shell.audio.effect(&effects::SAVED);
                        self.alerts.saved();
                    }
                    Err(error) => shell.purser.warn(Warning::NotSaved(error)),
                }
            }
            _ => {}
        }
        // Writing flash stalls the handheld, so an autosave waits for a pause in the walking.
        let calm = shell.pad.held.axes() == (0, 0) || shell.power.is_low();
        if shell
            .purser
            .autosave(storage, self.voyage.as_ref().filter(|_| saveable && calm))
        {
            self.alerts.saved();
        }
    }

    fn check_saveable(&self) -> Result<(), SaveError> {
        match (&self.scene, self.curtain.heading()) {
            (scene, heading)
                if scene.is_fight()
                    || matches!(heading, Some(Next::Battle(_) | Next::Affray(_))) =>
            {
                Err(SaveError::InFight)
            }
            (Scene::Loading(_) | Scene::Landing(_), _) => Err(SaveError::NoVoyage),
            _ => match &self.voyage {
                Some(Voyage { death: None, .. }) => Ok(()),
                _ => Err(SaveError::NoVoyage),
            },
        }
    }

    /// Describes the screen as it is now. Leaving this out changes nothing in the game.
    pub fn compose(&self, frame: &mut Frame) {
        frame.clear();
        self.scene
            .draw(frame, &self.shell, self.voyage.as_ref(), &self.island);
        debug_assert!(frame.has_room_for_alerts(), "the scene drew too much");
        self.curtain.draw(frame);
        self.alerts.draw(frame, &self.shell);
    }

    /// Whether the last tick is known to have left the screen as it found it, as while the game is
    /// paused. A host that composed that screen can save power by not doing so again.
    pub fn is_still(&self) -> bool {
        self.waited > 1
    }

    /// What is heard during this tick.
    pub fn sound(&self) -> Sound {
        self.shell
            .audio
            .sound(self.shell.settings.volume * (100 / NOTCHES))
    }

    /// How bright the screen should be, in percent.
    pub fn backlight(&self) -> u8 {
        self.shell
            .power
            .backlight(self.shell.settings.brightness * (100 / NOTCHES))
    }

    /// Tells the game how full the battery is. A host without one never calls this.
    pub fn set_battery(&mut self, battery: Battery) {
        if self.shell.power.battery.replace(battery) != Some(battery) {
            self.waited = 0;
        }
    }

    /// Saves the voyage to its slot, as the menu does.
    ///
    /// # Errors
    /// Where the game cannot be saved, or if the storage fails.
    pub fn save(&mut self, storage: &mut dyn Storage) -> Result<(), SaveError> {
        self.check_saveable()?;
        self.shell.purser.save(
            storage,
            None,
            self.voyage.as_ref().ok_or(SaveError::NoVoyage)?,
        )
    }

    /// Goes on with the voyage in a slot, as *Continue* does, but all at once.
    ///
    /// # Errors
    /// If there is none that can be opened. The game is then as it was.
    pub fn resume(&mut self, slot: Slot, storage: &mut dyn Storage) -> Result<(), LoadError> {
        self.voyage = Some(self.shell.purser.load(storage, slot)?);
        self.set_out();
        self.waited = 0;
        self.finish_landing(storage);
        self.alerts.gather(&mut self.shell);
        Ok(())
    }

    /// The next piece of trouble with saves that the host has not logged yet.
    pub fn take_warning(&mut self) -> Option<Warning> {
        self.shell.purser.take_warning_for_host()
    }

    /// The state of play.
    pub fn report(&self) -> Report<'_> {
        Report {
            scene: self.scene.name(),
            bestiary: self.shell.bestiary,
            voyage: self.whole_voyage(),
        }
    }

    /// The voyage, unless it is only part of the way out of its save.
    fn whole_voyage(&self) -> Option<&Voyage> {
        self.voyage.as_ref().filter(|_| !self.scene.is_loading())
    }
}
