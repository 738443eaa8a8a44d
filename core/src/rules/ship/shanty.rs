//! Songs against boredom.

use super::{Ship, Trait, Unrest};
use crate::assets::text::shanties::{BISCUIT, HAUL, MERMAID};

const RELIEF: i8 = 25;
const CHEER: i8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shanty {
    Haul,
    Biscuit,
    Mermaid,
}

impl Shanty {
    pub(crate) const ALL: [Self; 3] = [Self::Haul, Self::Biscuit, Self::Mermaid];
    pub(super) const LAST: Self = Self::Mermaid;

    pub(crate) fn lines(self) -> &'static [&'static str; 4] {
        [&HAUL, &BISCUIT, &MERMAID][self as usize]
    }
}

/// Why nobody sang.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SongRefusal {
    NoCrew,
    /// They have sung today.
    Hoarse,
    /// They are close to mutiny.
    Sullen,
}

impl Ship {
    /// Strikes up the next shanty. It eases boredom and lifts morale, twice as much with a singer.
    pub(crate) fn sing(&mut self) -> Result<Shanty, SongRefusal> {
        if self.crew.is_empty() {
            return Err(SongRefusal::NoCrew);
        } else if self.unrest >= Unrest::Plotting {
            return Err(SongRefusal::Sullen);
        } else if self.today.sung {
            return Err(SongRefusal::Hoarse);
        }
        let gusto = 1 + i8::from(self.one_who_is(Trait::Singer).is_some());
        self.boredom.shift(-RELIEF * gusto);
        self.morale.shift(CHEER * gusto);
        self.today.sung = true;
        self.shanty = Shanty::ALL[(self.shanty as usize + 1) % Shanty::ALL.len()];
        Ok(self.shanty)
    }
}
