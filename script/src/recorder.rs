//! Writes play down as a script.

use std::io::{self, Seek, SeekFrom, Write};

use brinebound_core::Buttons;
use brinebound_core::save::WriteError;

use crate::command::{Command, MAX_FRAMES};
use crate::{Opening, header};

/// Records frames as `hold` and `wait` lines.
///
/// The output is a whole script after every call, so nothing is lost however the program ends.
/// For that, the last line is rewritten in place for as long as its buttons stay down.
#[derive(Debug)]
pub struct Recorder<W> {
    out: W,
    last_line: Option<Hold>,
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    buttons: Buttons,
    frames: u32,
    /// The length of its line.
    bytes: i64,
}

impl<W: Write + Seek> Recorder<W> {
    /// Starts a recording with what the game starts from.
    ///
    /// # Errors
    /// If `out` cannot be written to, or cannot seek.
    pub fn new(mut out: W, opening: &Opening) -> io::Result<Self> {
        out.stream_position()?;
        let mut text = Vec::new();
        header::write(&mut text, opening)?;
        out.write_all(&text)?;
        Ok(Self {
            out,
            last_line: None,
        })
    }

    /// Adds a frame.
    ///
    /// # Errors
    /// If writing fails. The recording then ends there.
    pub fn frame(&mut self, buttons: Buttons) -> io::Result<()> {
        let mut frames = 1;
        let goes_on = |hold: &Hold| hold.buttons == buttons && hold.frames < MAX_FRAMES;
        if let Some(hold) = self.last_line.filter(goes_on) {
            // A count never gets shorter, so the new line covers the old.
            self.out.seek(SeekFrom::Current(-hold.bytes))?;
            frames += hold.frames;
        }
        let line = format!("{}\n", Command::Hold(buttons, frames));
        let bytes = line.len() as i64;
        self.last_line = Some(Hold {
            buttons,
            frames,
            bytes,
        });
        self.out.write_all(line.as_bytes())
    }

    /// Notes that the storage failed at a write, counted from 1, so that a replay fails there too.
    ///
    /// # Errors
    /// If writing fails. The recording then ends there.
    pub fn failed_write(&mut self, number: u64, error: WriteError) -> io::Result<()> {
        self.last_line = None;
        let mut line = Vec::new();
        header::write_failure(&mut line, number, error)?;
        self.out.write_all(&line)
    }

    /// What it has been writing to.
    pub fn output(&self) -> &W {
        &self.out
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::{Mash, Script};

    type InMemory = Recorder<Cursor<Vec<u8>>>;

    fn recorder() -> InMemory {
        Recorder::new(Cursor::default(), &Opening::default()).unwrap()
    }

    fn text(recorder: &InMemory) -> &str {
        str::from_utf8(recorder.output().get_ref()).unwrap()
    }

    #[test]
    fn a_recording_is_whole_after_every_frame() {
        let frames: Vec<Buttons> = Mash::new(3).take(600).collect();
        let mut recorder = recorder();
        for (last, &buttons) in frames.iter().enumerate() {
            recorder.frame(buttons).unwrap();
            let script = Script::parse(text(&recorder)).unwrap();
            assert!(script.frames().eq(frames[..=last].iter().copied()));
        }
    }

    #[test]
    fn a_hold_is_one_line_unless_a_failed_write_comes_between() {
        let mut recorder = recorder();
        (0..120).for_each(|_| recorder.frame(Buttons::RIGHT | Buttons::B).unwrap());
        recorder.frame(Buttons::NONE).unwrap();
        recorder.failed_write(2, WriteError::Full).unwrap();
        recorder.frame(Buttons::NONE).unwrap();
        let ending = "#: slots 3\nhold Right+B 120\nwait 1\n#: failed-write 2 full\nwait 1\n";
        assert!(text(&recorder).ends_with(ending), "{}", text(&recorder));
    }
}
