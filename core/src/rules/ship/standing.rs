//! What the four powers of the sea think of the captain.

/// The four powers of the sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Faction {
    /// The navy.
    Crown,
    /// Merchants with cannon.
    Company,
    /// Pirates.
    Brethren,
    /// Those who came back from the bottom.
    Drowned,
}

impl Faction {
    pub(crate) const ALL: [Self; 4] = [Self::Crown, Self::Company, Self::Brethren, Self::Drowned];

    pub(crate) fn rival(self) -> Self {
        match self {
            Self::Crown => Self::Brethren,
            Self::Company => Self::Drowned,
            Self::Brethren => Self::Crown,
            Self::Drowned => Self::Company,
        }
    }
}

/// A standing, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Regard {
    Hunted,
    Disliked,
    Unknown,
    Liked,
    Honoured,
}

impl Regard {
    /// What a faction's ports add to a fair price, and take off what they pay, in percent.
    pub(crate) fn markup(self) -> u32 {
        [24, 16, 10, 6, 3][self as usize]
    }
}

/// A number from -100 to 100 for each faction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing([i8; Faction::ALL.len()]);

impl Standing {
    pub(crate) const LIMIT: i8 = 100;
    /// What a duel won in a faction's waters gains with it.
    const DUEL: i8 = 4;

    pub(crate) fn with(&self, faction: Faction) -> i8 {
        self.0[faction as usize]
    }

    /// A free port has no opinion.
    pub(crate) fn regard(&self, faction: Option<Faction>) -> Regard {
        match faction.map_or(0, |faction| self.with(faction)) {
            ..=-50 => Regard::Hunted,
            -49..=-15 => Regard::Disliked,
            -14..=14 => Regard::Unknown,
            15..=49 => Regard::Liked,
            50.. => Regard::Honoured,
        }
    }

    /// Moves it, and returns how far it went.
    pub(crate) fn shift(&mut self, faction: Faction, by: i8) -> i8 {
        let before = self.with(faction);
        self.0[faction as usize] = before.saturating_add(by).clamp(-Self::LIMIT, Self::LIMIT);
        self.with(faction) - before
    }

    /// Leaves a better standing as it is.
    pub(crate) fn raise_to(&mut self, faction: Faction, least: i8) {
        self.0[faction as usize] = self.with(faction).max(least.min(Self::LIMIT));
    }

    /// A duel won on a faction's island earns its respect, and its rival's suspicion.
    pub(crate) fn win_duel(&mut self, host: Faction) {
        self.shift(host, Self::DUEL);
        self.shift(host.rival(), -Self::DUEL / 2);
    }
}
