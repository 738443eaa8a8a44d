//! Which species the captain has seen and caught.

use brinebound_tables::bestiary::{MAX_SPECIES, SpeciesId};

/// How well a species is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Acquaintance {
    Unknown,
    Seen,
    Caught,
}

type Bits = [u32; MAX_SPECIES.div_ceil(32)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Logbook {
    seen: Bits,
    caught: Bits,
}

fn place(species: SpeciesId) -> (usize, u32) {
    (usize::from(species.0) / 32, 1 << (species.0 % 32))
}

impl Logbook {
    pub(crate) const EMPTY: Self = Self {
        seen: [0; _],
        caught: [0; _],
    };

    pub(crate) fn get(&self, species: SpeciesId) -> Acquaintance {
        let (word, bit) = place(species);
        match (self.seen[word] & bit, self.caught[word] & bit) {
            (0, _) => Acquaintance::Unknown,
            (_, 0) => Acquaintance::Seen,
            _ => Acquaintance::Caught,
        }
    }

    pub(crate) fn see(&mut self, species: SpeciesId) {
        let (word, bit) = place(species);
        self.seen[word] |= bit;
    }

    pub(crate) fn catch(&mut self, species: SpeciesId) {
        self.see(species);
        let (word, bit) = place(species);
        self.caught[word] |= bit;
    }

    pub(crate) fn count_seen(&self) -> u32 {
        self.seen.iter().map(|word| word.count_ones()).sum()
    }

    pub(crate) fn count_caught(&self) -> u32 {
        self.caught.iter().map(|word| word.count_ones()).sum()
    }
}
