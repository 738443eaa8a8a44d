//! Opening a voyage outside a running game, by asking the game whether it could.

use anyhow::{Context, Result, anyhow};
use brinebound_core::save::{Age, LoadError, Record, Slot};
use brinebound_core::{Bestiary, Game, Setup};
use brinebound_script::{MemoryStorage, Stored};

use super::RecordFile;

/// A copy of a voyage that the game can open.
pub(crate) struct Voyage {
    pub(crate) bytes: Vec<u8>,
    pub(crate) age: Age,
}

/// The latest of a record's copies, or if that is damaged the one before.
pub(crate) fn readable_voyage(
    mut copy: impl FnMut(Age) -> Stored,
    bestiary: &'static Bestiary,
) -> Result<Voyage> {
    let mut open = |age| {
        let (bytes, slot) = (copy(age)?, Slot::ALL[0]);
        let mut memory = MemoryStorage::default();
        memory.set(Record::Voyage(slot), Age::Latest, Ok(bytes.clone()));
        Game::new(Setup::new(bestiary), &mut memory).resume(slot, &mut memory)?;
        Ok(Voyage { bytes, age })
    };
    match open(Age::Latest) {
        Err(LoadError::Damaged) => open(Age::Previous).or(Err(LoadError::Damaged.into())),
        Err(error @ LoadError::OtherBestiary) => Err(anyhow!(
            "{error}: give the same --pokedex as when it was played, or none"
        )),
        opened => Ok(opened?),
    }
}

impl RecordFile {
    pub(crate) fn voyage(&self, bestiary: &'static Bestiary) -> Result<Voyage> {
        let opened = match self.obstacle() {
            Some(obstacle) => Err(obstacle.into()),
            None => readable_voyage(|age| self.copy(age), bestiary),
        };
        opened.with_context(|| format!("cannot open {}", self.path.display()))
    }
}
