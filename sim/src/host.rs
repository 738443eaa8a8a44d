//! A running game, with the desktop's side of everything that it asks for.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use brinebound_core::save::{Record, SaveError, Warning};
use brinebound_core::{Bestiary, Buttons, Frame, Game, Sound};
use brinebound_script::{Opening, Recorder, state_line};

use crate::console;
use crate::saves::{SaveFiles, Saves};
use crate::screen::{Picture, Screen};
use crate::wav::Wav;

pub(crate) struct Host {
    game: Box<Game>,
    saves: Saves,
    /// Autosaves that go on failing in the same way are logged once.
    last_trouble: String,
    frames_played: u64,
    frame: Box<Frame>,
    screen: Box<Screen>,
    recording: Option<(PathBuf, Recorder<File>)>,
    wav: Option<Wav>,
}

/// A `save` that did not happen.
pub(crate) struct NotSaved {
    pub(crate) error: SaveError,
    /// For the player, with all that the disk had to say.
    pub(crate) message: String,
}

impl Host {
    pub(crate) fn start(
        opening: &Opening,
        bestiary: &'static Bestiary,
        files: SaveFiles,
    ) -> Result<Self> {
        let mut saves = Saves::new(opening.storage.clone(), files);
        let mut game = Box::new(Game::new(opening.setup(bestiary), &mut saves));
        if let Some(slot) = opening.resume {
            let resumed = game.resume(slot, &mut saves);
            resumed.map_err(|error| anyhow!("cannot continue the recording's voyage: {error}"))?;
        }
        let mut host = Self {
            game,
            saves,
            last_trouble: String::new(),
            frames_played: 0,
            frame: Box::new(Frame::new()),
            screen: Box::new(Screen::new()),
            recording: None,
            wav: None,
        };
        host.log_warnings();
        Ok(host)
    }

    /// Call this before the first frame, with what the game was started from.
    pub(crate) fn record(&mut self, path: &Path, opening: &Opening) -> Result<()> {
        let recorder = File::create(path).and_then(|file| Recorder::new(file, opening));
        let recorder = recorder.with_context(|| format!("cannot record to {}", path.display()))?;
        self.recording = Some((path.to_owned(), recorder));
        Ok(())
    }

    pub(crate) fn listen(&mut self, wav: Wav) {
        self.wav = Some(wav);
    }

    pub(crate) fn tick(&mut self, buttons: Buttons) -> Result<()> {
        // Before the tick, so that a recording of a crash holds the frame that caused it.
        self.add_to_recording(|recorder| recorder.frame(buttons));
        self.game.tick(buttons, &mut self.saves);
        self.frames_played += 1;
        for (number, error) in self.saves.take_failed_writes() {
            self.add_to_recording(|recorder| recorder.failed_write(number, error));
        }
        self.log_warnings();
        match &mut self.wav {
            Some(wav) => wav.add_frame(&self.game.sound()),
            None => Ok(()),
        }
    }

    pub(crate) fn save(&mut self) -> Result<(), NotSaved> {
        self.game.save(&mut self.saves).map_err(|error| {
            // The caller reports it, so the game's own warning would say it twice.
            while self.game.take_warning().is_some() {}
            let message = self
                .saves
                .take_trouble()
                .unwrap_or_else(|| error.to_string());
            NotSaved { error, message }
        })
    }

    pub(crate) fn state(&mut self) -> String {
        self.game.compose(&mut self.frame);
        state_line(self.frames_played, &self.game, &self.frame)
    }

    pub(crate) fn picture(&mut self) -> Picture {
        self.game.compose(&mut self.frame);
        self.screen.draw(&self.frame)
    }

    pub(crate) fn sound(&self) -> Sound {
        self.game.sound()
    }

    /// In percent.
    pub(crate) fn backlight(&self) -> u8 {
        self.game.backlight()
    }

    pub(crate) fn finish(self) -> Result<()> {
        self.wav.map_or(Ok(()), Wav::finish)
    }

    /// A recording that cannot go on does not stop play.
    fn add_to_recording(&mut self, add: impl FnOnce(&mut Recorder<File>) -> io::Result<()>) {
        if let Some((path, recorder)) = &mut self.recording
            && let Err(error) = add(recorder)
        {
            console::warn(format_args!(
                "recording to {} has stopped: {error}",
                path.display()
            ));
            self.recording = None;
        }
    }

    fn log_warnings(&mut self) {
        // The game knows only what kind of failure it was. This names the file and the cause.
        let trouble = self.saves.take_trouble();
        if let Some(trouble) = trouble
            .as_ref()
            .filter(|&trouble| *trouble != self.last_trouble)
        {
            console::warn(format_args!("not saved: {trouble}"));
            self.last_trouble.clone_from(trouble);
        }
        while let Some(warning) = self.game.take_warning() {
            match warning {
                Warning::NotSaved(SaveError::Write(_)) if trouble.is_some() => {}
                Warning::FellBack(record) | Warning::NotLoaded(record, _) => {
                    self.warn_of(record, warning)
                }
                _ => console::warn(warning),
            }
        }
    }

    fn warn_of(&mut self, record: Record, warning: Warning) {
        match self.saves.path(record) {
            Some(path) => console::warn(format_args!("{}: {warning}", path.display())),
            None => console::warn(warning),
        }
    }
}
