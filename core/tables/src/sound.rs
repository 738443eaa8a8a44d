//! Music and sound effects. Every length is in frames, 60 to the second.

/// Lead, harmony, bass and drums.
pub const VOICES: usize = 4;

/// Pitch is counted in this many parts of a semitone.
pub const SEMITONE: i32 = 256;

/// A piece of music or a sound effect.
#[derive(Debug, PartialEq, Eq)]
pub struct Tune {
    /// What its notes are played on.
    pub instruments: &'static [Instrument],
    /// Its strains, each stored once.
    pub sections: &'static [Section],
    /// The sections as they are played, by index.
    pub order: &'static [u8],
    /// The place in `order` to go back to at the end, if it loops.
    pub loop_start: Option<u8>,
    /// Whether, as an effect, it takes every voice and makes the music wait.
    pub is_fanfare: bool,
}

/// One strain of a tune.
#[derive(Debug, PartialEq, Eq)]
pub struct Section {
    /// The notes of each voice. The lead always has some, and the others last as long or are empty.
    pub voices: [&'static [Note]; VOICES],
}

/// A note or a rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// Its MIDI number (60 is middle C), or [`Note::REST`].
    pub key: u8,
    /// An index into [`Tune::instruments`].
    pub instrument: u8,
    /// How long it lasts; at least 1.
    pub frames: u16,
}

impl Note {
    /// The key of a silence.
    pub const REST: u8 = 0;
}

/// A timbre, and how a note's loudness and pitch move while it lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Instrument {
    /// The timbre.
    pub wave: Wave,
    /// Its loudness at the peak, in percent.
    pub level: u8,
    /// How long it takes to reach the peak.
    pub attack: u8,
    /// How long it takes to fall from the peak to `sustain`.
    pub decay: u8,
    /// The loudness that it then keeps, in percent of the peak.
    pub sustain: u8,
    /// How long it fades before the note ends, which parts it from the next.
    pub release: u8,
    /// How far the pitch wavers each way, in parts of a [`SEMITONE`].
    pub vibrato: u16,
    /// How long a note is held steady before it wavers.
    pub vibrato_delay: u8,
    /// How far the pitch moves each frame, in parts of a [`SEMITONE`].
    pub slide: i16,
}

/// A timbre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wave {
    /// Pure, like a whistle.
    #[default]
    Sine,
    /// Round, like a flute or a plucked bass.
    Triangle,
    /// Hollow, like a clarinet.
    Square,
    /// Reedy, like a concertina.
    Pulse,
    /// Bright, like a fiddle or a horn.
    Saw,
    /// Unpitched. Low keys rumble and high keys hiss.
    Noise,
}
