//! One voice's notes: a word to a step, and `|` between bars.

use brinebound_tables::sound::Note;

use super::band::Band;

/// How steps are timed and grouped.
#[derive(Default)]
pub(super) struct Metre {
    /// The frames in each step, used in rotation: two unequal lengths swing.
    pub(super) step_frames: Vec<u16>,
    pub(super) steps_in_bar: Option<usize>,
}

/// The notes of one voice in one section, as far as they have been read.
#[derive(Default)]
pub(super) struct Stave {
    pub(super) notes: Vec<Note>,
    pub(super) steps: usize,
    pub(super) instrument: Option<u8>,
    last_bar: String,
}

impl Stave {
    /// Adds a line of bars.
    pub(super) fn write(&mut self, line: &str, metre: &Metre, band: &Band) -> Result<(), String> {
        if metre.step_frames.is_empty() {
            return Err("set `step` before the first note".into());
        }
        if metre.steps_in_bar.is_none() && line.contains('|') {
            return Err("set `bar` before the first bar line".into());
        }
        let bars = line.split('|').map(str::trim).filter(|bar| !bar.is_empty());
        for (number, bar) in (1..).zip(bars) {
            let bar = match bar {
                "%" if self.last_bar.is_empty() => return Err("`%` has no bar to repeat".into()),
                "%" => self.last_bar.clone(),
                _ => bar.to_owned(),
            };
            let before = self.steps;
            for word in bar.split_whitespace() {
                self.word(word, metre, band)?;
            }
            let steps = self.steps - before;
            if steps == 0 {
                continue;
            }
            if let Some(wanted) = metre.steps_in_bar.filter(|&wanted| wanted != steps) {
                return Err(format!("bar {number} has {steps} steps, not {wanted}"));
            }
            self.last_bar = bar;
        }
        Ok(())
    }

    fn word(&mut self, word: &str, metre: &Metre, band: &Band) -> Result<(), String> {
        if let Some(name) = word.strip_prefix('@') {
            let (index, _) = band
                .find(name)
                .ok_or_else(|| format!("there is no instrument `{name}`"))?;
            self.instrument = Some(index);
            return Ok(());
        }
        let frames = usize::from(metre.step_frames[self.steps % metre.step_frames.len()]);
        let parts = word.split(',').count();
        if parts > frames {
            return Err(format!("`{word}` has more notes than its step has frames"));
        }
        for (index, part) in word.split(',').enumerate() {
            let share = frames * (index + 1) / parts - frames * index / parts;
            self.sound(part, share as u16, band)?;
        }
        self.steps += 1;
        Ok(())
    }

    fn sound(&mut self, word: &str, frames: u16, band: &Band) -> Result<(), String> {
        let is_resting = self.notes.last().is_some_and(|note| note.key == Note::REST);
        let (key, instrument) = match (word, key(word), band.find(word)) {
            ("-", ..) => return self.hold(frames),
            (".", ..) if is_resting => return self.hold(frames),
            (".", ..) => (Note::REST, 0),
            (_, Some(key), _) => {
                let missing = "choose an `@instrument` before the first note";
                (key, self.instrument.ok_or(missing)?)
            }
            (.., Some((drum, Some(key)))) => (key, drum),
            _ => return Err(not_a_note(word)),
        };
        self.notes.push(Note {
            key,
            instrument,
            frames,
        });
        Ok(())
    }

    fn hold(&mut self, frames: u16) -> Result<(), String> {
        let note = self.notes.last_mut().ok_or("`-` has no note to hold")?;
        let longer = note.frames.checked_add(frames);
        note.frames = longer.ok_or("a note lasts at most 65535 frames")?;
        Ok(())
    }
}

/// The MIDI number of a note such as `c4`, `f#5` or `bb2`.
pub(super) fn key(word: &str) -> Option<u8> {
    /// The semitones from C up to each of A to G.
    const NATURALS: [u8; 7] = [9, 11, 0, 2, 4, 5, 7];
    let &[
        letter @ b'a'..=b'g',
        ref accidental @ ..,
        octave @ b'1'..=b'8',
    ] = word.as_bytes()
    else {
        return None;
    };
    let natural = (octave - b'0' + 1) * 12 + NATURALS[usize::from(letter - b'a')];
    match accidental {
        b"" => Some(natural),
        b"#" => Some(natural + 1),
        b"b" => Some(natural - 1),
        _ => None,
    }
}

pub(super) fn not_a_note(word: &str) -> String {
    format!("`{word}` is not a note: write one like c4, f#5 or bb2, in octaves 1 to 8")
}
