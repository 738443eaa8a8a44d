//! Equal temperament, with A above middle C at 440 Hz.

use brinebound_tables::sound::SEMITONE;
use fixed::types::U24F8;

/// A frequency.
pub(super) type Hertz = U24F8;

/// The frequencies of keys 120 to 132, in 256ths of a hertz. Each lower octave is a shift.
const TOP_OCTAVE: [u32; 13] = [
    2_143_237, 2_270_680, 2_405_702, 2_548_752, 2_700_309, 2_860_878, 3_030_994, 3_211_227,
    3_402_176, 3_604_480, 3_818_814, 4_045_892, 4_286_473,
];
const TOP_OCTAVE_NUMBER: u32 = 10;

/// A MIDI key number, in parts of a [`SEMITONE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pitch(u16);

impl Pitch {
    const LOWEST: Self = Self::of_key(12);
    const HIGHEST: Self = Self::of_key(120);

    pub(super) const fn of_key(key: u8) -> Self {
        Self(key as u16 * SEMITONE as u16)
    }

    /// Raised by parts of a semitone, but kept within hearing.
    pub(super) fn bent(self, parts: i32) -> Self {
        let bent = i32::from(self.0).saturating_add(parts);
        Self(bent.clamp(Self::LOWEST.0.into(), Self::HIGHEST.0.into()) as u16)
    }

    /// A straight line between two keys is within a cent of the true curve.
    pub(super) fn hertz(self) -> Hertz {
        let (pitch, semitone) = (u32::from(self.min(Self::HIGHEST).0), SEMITONE as u32);
        let (key, parts) = (pitch / semitone, pitch % semitone);
        let (octave, degree) = (key / 12, (key % 12) as usize);
        let (below, above) = (TOP_OCTAVE[degree], TOP_OCTAVE[degree + 1]);
        let top = below + (above - below) * parts / semitone;
        Hertz::from_bits(top >> (TOP_OCTAVE_NUMBER - octave))
    }
}
