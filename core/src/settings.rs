//! How the player likes the game to look and sound. None of it changes an outcome.

/// How fast words appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextSpeed {
    Slow,
    Normal,
    Fast,
    Instant,
}

/// How fast animations play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Animation {
    Off,
    Normal,
    Fast,
}

impl TextSpeed {
    pub(crate) const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];
}

impl Animation {
    pub(crate) const ALL: [Self; 3] = [Self::Off, Self::Normal, Self::Fast];
}

/// The notches of the volume and of the brightness.
pub(crate) const NOTCHES: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) text: TextSpeed,
    pub(crate) animation: Animation,
    pub(crate) shake: bool,
    /// From 0 to [`NOTCHES`].
    pub(crate) volume: u8,
    /// From 1 to [`NOTCHES`]: a dark screen could not be turned up again.
    pub(crate) brightness: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            text: TextSpeed::Normal,
            animation: Animation::Normal,
            shake: true,
            volume: 7,
            brightness: NOTCHES,
        }
    }
}
