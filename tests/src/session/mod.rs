//! The firmware and the host's core, played side by side.

mod beat;
mod host;
mod tally;

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use brinebound_core::{Battery, Bestiary, Buttons, Frame, Game};
use brinebound_flash::{Board, export, uf2};
use brinebound_script::Opening;

use self::beat::Beat;
use self::host::Host;
pub use self::tally::{Spread, Tally};
use crate::campaign::SLOT;
use crate::emulator::{Cycles, Image, Machine, Shown};
use crate::firmware;

const PATIENCE_FRAMES: usize = 600;
const WAVE_FRAMES: usize = 13;
const EMPTY_MILLIVOLTS: u32 = 2800;
const MILLIVOLTS_IN_PERCENT: u32 = 13;

/// An emulated handheld and the host's core, which are given the same saves, buttons and battery
/// and must agree on every frame.
pub struct Session {
    machine: Machine,
    host: Box<Host>,
    bestiary: &'static Bestiary,
    battery: Battery,
    beat: Beat,
    frames: u64,
    booted_at: Option<Cycles>,
    tally: Tally,
}

impl Session {
    /// Switches on a board whose flash holds `flash`, with `image` at its start. The bestiary
    /// must be the one that the image was built with.
    pub fn switch_on(
        board: Board,
        image: Arc<Image>,
        flash: Vec<u8>,
        bestiary: &'static Bestiary,
    ) -> Result<Self> {
        let mut session = Self {
            host: Box::new(Host::new(bestiary, &flash)),
            machine: Machine::switch_on(board, image, flash)?,
            bestiary,
            battery: Battery::new(0, false),
            beat: Beat::default(),
            frames: 0,
            booted_at: None,
            tally: Tally::default(),
        };
        session.set_battery(80, false);
        if std::env::var_os("BRINEBOUND_PROFILE").is_some() {
            session.machine.start_profiling();
        }
        Ok(session)
    }

    /// Switches on a new board that has been given a save, and chooses *Continue*.
    pub fn continuing(
        board: Board,
        image: &Arc<Image>,
        save: &[u8],
        bestiary: &'static Bestiary,
    ) -> Result<Self> {
        let mut flash = firmware::new_flash(board, image)?;
        uf2::install(&export(board, SLOT, save)?, &mut flash)?;
        let mut session = Self::switch_on(board, Arc::clone(image), flash, bestiary)?;
        session.play([Buttons::NONE, Buttons::A])?;
        Ok(session)
    }

    /// Plays one frame on both. The firmware's log goes to standard error.
    ///
    /// # Errors
    /// A [`Fault`](crate::emulator::Fault) if the board stops. A mismatch is only counted.
    pub fn step(&mut self, buttons: Buttons) -> Result<Shown> {
        self.machine.hold(buttons);
        let outcome = self.machine.run_frame();
        for line in self.machine.take_log() {
            eprintln!("firmware: {line}");
        }
        self.frames += 1;
        let shown = outcome.with_context(|| {
            let (frame, place) = (self.frames, self.machine.whereabouts());
            format!("the handheld stopped in frame {frame} from power-on, at {place}")
        })?;
        self.host
            .step(buttons, shown.read_battery.then_some(self.battery));

        // The first frame includes starting up, which has a budget of its own.
        let is_first = self.booted_at.is_none();
        self.booted_at.get_or_insert(shown.ends);
        let place = || {
            format!(
                "frame {} from power-on ({})",
                self.frames,
                self.host.scene()
            )
        };
        let difference = self.host.difference(&self.machine, is_first);
        let missed = self.beat.missed_before(&shown);
        self.tally
            .count(&shown.cost, is_first, missed, difference, place);
        Ok(shown)
    }

    /// Saves on both, between two frames.
    ///
    /// # Errors
    /// Where the game cannot be saved, if the board stops, or if the two saves differ.
    pub fn save(&mut self) -> Result<()> {
        self.host.save().context("not saved")?;
        self.machine.save()?;
        // The game stands still for a flash write.
        self.beat = Beat::default();
        ensure!(
            self.host.has_the_saves_of(&self.machine),
            "the handheld's save differs from the host's"
        );
        Ok(())
    }

    /// Plays a frame for each set of buttons.
    pub fn play(&mut self, frames: impl IntoIterator<Item = Buttons>) -> Result<()> {
        frames
            .into_iter()
            .try_for_each(|buttons| self.step(buttons).map(drop))
    }

    /// Chooses an opening's seed, rules and start in the title's menus, from power-on.
    pub fn enter(&mut self, opening: &Opening) -> Result<()> {
        self.play(opening.menu_frames(self.bestiary))?;
        opening
            .start
            .map_or(Ok(()), |start| self.wait_for(start.name()))
    }

    /// Waits until the game is in a scene, and the wave that brought it has passed.
    pub fn wait_for(&mut self, scene: &str) -> Result<()> {
        self.wait_until(scene, |now| now == scene)
    }

    /// The same, for any scene that suits. The `goal` names them in an error.
    pub fn wait_until(&mut self, goal: &str, suits: impl Fn(&str) -> bool) -> Result<()> {
        for _ in 0..PATIENCE_FRAMES {
            if suits(self.host.scene()) {
                return self.play([Buttons::NONE; WAVE_FRAMES]);
            }
            self.step(Buttons::NONE)?;
        }
        let texts: Vec<_> = self.host.frame.texts().collect();
        bail!("the game did not reach `{goal}`, and shows {texts:?}")
    }

    /// Sets the battery to the middle of the voltages that mean `percent`.
    pub fn set_battery(&mut self, percent: u8, charging: bool) {
        let above_empty = u32::from(percent) * MILLIVOLTS_IN_PERCENT + MILLIVOLTS_IN_PERCENT / 2;
        self.machine
            .set_battery(EMPTY_MILLIVOLTS + above_empty, charging);
        self.battery = Battery::new(percent, charging);
    }

    /// The figures for the frames since the last call.
    pub fn take_tally(&mut self) -> Tally {
        std::mem::take(&mut self.tally)
    }

    /// When the first frame had reached the panel.
    pub fn booted_at(&self) -> Option<Cycles> {
        self.booted_at
    }

    /// The emulated board.
    pub fn machine(&mut self) -> &mut Machine {
        &mut self.machine
    }

    /// The host's game.
    pub fn game(&self) -> &Game {
        &self.host.game
    }

    /// The host's screen.
    pub fn screen(&self) -> &Frame {
        &self.host.frame
    }
}
