//! One frame of sound, and what a piezo makes of it.

use brinebound_tables::sound::{SEMITONE, VOICES, Wave};

use super::pitch::Pitch;
use super::voice::Voice;

/// A piezo cannot hiss, but a tone that leaps by a wide, sour interval each frame is heard as a
/// crunch. These are the leaps, in semitones from the noise's own key.
const SCATTER: [i8; 16] = [6, -7, 3, -10, 8, -3, 10, -5, 1, -9, 5, -6, 9, -2, 4, -8];

/// A piezo only ticks below this, so lower notes are raised by octaves.
const LOWEST_ON_PIEZO: Pitch = Pitch::of_key(48);

/// What the voices do during one frame. The default is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sound {
    /// Lead, harmony, bass and drums.
    pub(super) music: [Voice; VOICES],
    /// Present through an effect's rests too, so the lead does not break into them on a piezo.
    pub(super) effect: Option<Voice>,
    /// Picks the leap of a noise, so that an effect always sounds the same.
    pub(super) effect_age: u8,
}

impl Sound {
    /// The one tone for a buzzer to play: the effect if there is one, or else the lead voice.
    #[must_use]
    pub fn piezo(&self) -> Option<Tone> {
        let [lead, ..] = self.music;
        let voice = self.effect.unwrap_or(lead);
        if voice.is_silent() {
            return None;
        }
        let mut pitch = voice.pitch;
        if voice.wave == Wave::Noise {
            let leap = SCATTER[usize::from(self.effect_age) % SCATTER.len()];
            pitch = pitch.bent(i32::from(leap) * SEMITONE);
        }
        while pitch < LOWEST_ON_PIEZO {
            pitch = pitch.bent(12 * SEMITONE);
        }
        Some(Tone {
            hertz: pitch.hertz().round().to_num(),
            loudness: voice.level.div_ceil(Voice::FULL / 100) as u8,
        })
    }
}

/// A single steady tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tone {
    hertz: u16,
    loudness: u8,
}

impl Tone {
    /// Its frequency, from 131 to 8,372 Hz.
    #[must_use]
    pub fn hertz(self) -> u32 {
        self.hertz.into()
    }

    /// Its loudness, from 1 to 100 percent.
    #[must_use]
    pub fn loudness(self) -> u8 {
        self.loudness
    }
}
