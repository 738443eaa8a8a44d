//! Where the ship is sailing, and in what weather.

use super::Faction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weather {
    /// Sun and a good wind.
    Fair,
    /// No wind at all.
    Calm,
    Fog,
    Rain,
    Storm,
}

/// Where the ship is sailing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waters {
    pub(crate) weather: Weather,
    /// Who holds them, if anyone does.
    pub(crate) faction: Option<Faction>,
    /// From 0 to [`Waters::MAX_DANGER`].
    pub(crate) danger: u8,
}

impl Waters {
    pub(crate) const MAX_DANGER: u8 = 4;
}
