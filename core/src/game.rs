//! The calls that a host makes.

use crate::audio::Player;
use crate::input::Pad;
use crate::power::Power;
use crate::save::{LoadError, SaveError, Slot, Storage, Warning};
use crate::{Battery, Buttons, Frame, Report, Setup, Sound};

/// The whole game. A [`Setup`], what is in storage and the buttons decide every frame.
pub struct Game {
    pad: Pad,
    power: Power,
    audio: Player,
    clock: u32,
}

impl Game {
    /// Reads the settings, and looks at what each slot holds. It writes nothing.
    pub fn new(_setup: Setup, _storage: &mut dyn Storage) -> Self {
        Self {
            pad: Pad::default(),
            power: Power::default(),
            audio: Player::new(),
            clock: 0,
        }
    }

    /// Moves on by a sixtieth of a second, with these buttons down.
    pub fn tick(&mut self, buttons: Buttons, _storage: &mut dyn Storage) {
        self.clock += 1;
        self.pad.update(buttons);
        self.power.tick(buttons != Buttons::NONE);
        self.audio.play(Some(&crate::assets::sound::tunes::TITLE));
        self.audio.tick();
    }

    /// Describes the screen as it is now. Leaving this out changes nothing in the game.
    pub fn compose(&self, frame: &mut Frame) {
        frame.notice(format_args!(
            "Brinebound\n{} {}",
            self.clock,
            self.pad.held.bits()
        ));
    }

    /// What is heard during this tick.
    pub fn sound(&self) -> Sound {
        self.audio.sound(70)
    }

    /// How bright the screen should be, in percent.
    pub fn backlight(&self) -> u8 {
        self.power.backlight(100)
    }

    /// Tells the game how full the battery is. A host without one never calls this.
    pub fn set_battery(&mut self, battery: Battery) {
        self.power.battery = Some(battery);
    }

    /// Saves the voyage to its slot, as the menu does.
    ///
    /// # Errors
    /// Where the game cannot be saved, or if the storage fails.
    pub fn save(&mut self, _storage: &mut dyn Storage) -> Result<(), SaveError> {
        Err(SaveError::NoVoyage)
    }

    /// Goes on with the voyage in a slot, as *Continue* does.
    ///
    /// # Errors
    /// If there is none that can be opened. The game is then as it was.
    pub fn resume(&mut self, _slot: Slot, _storage: &mut dyn Storage) -> Result<(), LoadError> {
        Err(LoadError::Empty)
    }

    /// The next piece of trouble with saves that the host has not logged yet.
    pub fn take_warning(&mut self) -> Option<Warning> {
        None
    }

    /// The state of play.
    pub fn report(&self) -> Report<'_> {
        Report {
            scene: "title",
            party: &[],
        }
    }
}
