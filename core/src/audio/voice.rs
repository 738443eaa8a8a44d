//! How an instrument shapes a note, frame by frame.

use brinebound_tables::sound::{Instrument, Note, Wave};

use super::pitch::Pitch;

/// One cycle of vibrato, in eighths of its depth. Ten frames make it 6 Hz.
const VIBRATO: [i8; 10] = [0, 5, 8, 8, 5, 0, -5, -8, -8, -5];

/// What one voice does during one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Voice {
    pub(super) wave: Wave,
    pub(super) pitch: Pitch,
    /// From 0 to [`Voice::FULL`].
    pub(super) level: u16,
}

impl Voice {
    /// The greatest level: a percentage of a percentage.
    pub(super) const FULL: u16 = 100 * 100;

    /// A note that has sounded for `age` frames, at a volume from 0 to 100.
    pub(super) fn of(note: Note, instrument: &Instrument, age: u16, volume: u8) -> Self {
        let peak = u32::from(instrument.level) * u32::from(volume);
        let level = envelope(instrument, peak, age.into(), note.frames.into()) as u16;
        if note.key == Note::REST || level == 0 {
            return Self::default();
        }
        Self {
            wave: instrument.wave,
            pitch: Pitch::of_key(note.key).bent(bend(instrument, age)),
            level,
        }
    }

    pub(super) fn is_silent(self) -> bool {
        self.level == 0
    }
}

fn envelope(instrument: &Instrument, peak: u32, age: u32, frames: u32) -> u32 {
    let (attack, decay) = (u32::from(instrument.attack), u32::from(instrument.decay));
    let sustain = peak * u32::from(instrument.sustain) / 100;
    let held = if age < attack {
        peak * (age + 1) / (attack + 1)
    } else if age < attack + decay {
        peak - (peak - sustain) * (age - attack) / decay
    } else {
        sustain
    };
    // The last frame of a release is silent, or a piezo would run repeated notes together.
    let release = u32::from(instrument.release).min(frames / 2);
    let left = frames - 1 - age;
    if left < release {
        held * left / release
    } else {
        held
    }
}

fn bend(instrument: &Instrument, age: u16) -> i32 {
    let wavering = age.saturating_sub(instrument.vibrato_delay.into());
    let swing = VIBRATO[usize::from(wavering) % VIBRATO.len()];
    i32::from(instrument.slide) * i32::from(age)
        + i32::from(instrument.vibrato) * i32::from(swing) / 8
}
