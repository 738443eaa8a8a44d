//! Saves and settings that live in memory, so that a script touches none of the player's.

use std::collections::{BTreeMap, HashMap};

use brinebound_core::save::{Age, ReadError, Record, Slot, Storage, WriteError, is_intact};

/// What reading one copy of a record gives.
pub type Stored = Result<Vec<u8>, ReadError>;

/// A [`Storage`] in memory. The default has three empty slots, as a new handheld does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoryStorage {
    slots: &'static [Slot],
    /// Empty copies are left out.
    copies: HashMap<(Record, Age), Stored>,
    /// How many writes have been tried.
    writes: u64,
    /// Which writes are to fail, counting from 1.
    failures: BTreeMap<u64, WriteError>,
}

impl MemoryStorage {
    /// Leaves it with only the first `count` slots.
    pub fn limit_slots(&mut self, count: usize) {
        self.slots = &Slot::ALL[..count.min(Slot::ALL.len())];
    }

    /// What a copy holds.
    pub fn get(&self, record: Record, age: Age) -> Result<&[u8], ReadError> {
        match self.copies.get(&(record, age)) {
            Some(copy) => copy.as_deref().map_err(|&error| error),
            None => Err(ReadError::Empty),
        }
    }

    /// Sets what a copy holds, whole or not.
    pub fn set(&mut self, record: Record, age: Age, copy: Stored) {
        match copy {
            Err(ReadError::Empty) => self.copies.remove(&(record, age)),
            copy => self.copies.insert((record, age), copy),
        };
    }

    /// How many writes have been tried, failed ones included.
    pub fn writes(&self) -> u64 {
        self.writes
    }

    /// Makes a write fail, as a disk might. The first write is number 1.
    pub fn fail_write(&mut self, number: u64, error: WriteError) {
        self.failures.insert(number, error);
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = (u64, WriteError)> {
        self.failures
            .iter()
            .map(|(&number, &error)| (number, error))
    }
}

impl Default for MemoryStorage {
    fn default() -> Self {
        Self {
            slots: &Slot::ALL,
            copies: HashMap::new(),
            writes: 0,
            failures: BTreeMap::new(),
        }
    }
}

impl Storage for MemoryStorage {
    fn slots(&self) -> &'static [Slot] {
        self.slots
    }

    fn read(&mut self, record: Record, age: Age, buffer: &mut [u8]) -> Result<usize, ReadError> {
        let bytes = self.get(record, age)?;
        let room = buffer.get_mut(..bytes.len()).ok_or(ReadError::Unreadable)?;
        room.copy_from_slice(bytes);
        Ok(bytes.len())
    }

    fn write(&mut self, record: Record, bytes: &[u8]) -> Result<(), WriteError> {
        self.writes += 1;
        if let Some(&error) = self.failures.get(&self.writes) {
            return Err(error);
        }
        let before = self
            .copies
            .insert((record, Age::Latest), Ok(bytes.to_vec()));
        if let Some(intact) = before.filter(|copy| copy.as_deref().is_ok_and(is_intact)) {
            self.set(record, Age::Previous, intact);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_changes_nothing_and_damage_is_never_the_previous_copy() {
        let mut storage = MemoryStorage::default();
        storage.fail_write(2, WriteError::Full);
        let mut write = |bytes: &[u8]| {
            let written = storage.write(Record::Settings, bytes);
            (
                written,
                storage.get(Record::Settings, Age::Latest).unwrap().to_vec(),
            )
        };
        assert_eq!(write(b"one"), (Ok(()), b"one".to_vec()));
        assert_eq!(write(b"two"), (Err(WriteError::Full), b"one".to_vec()));
        assert_eq!(write(b"three"), (Ok(()), b"three".to_vec()));
        assert_eq!(
            storage.get(Record::Settings, Age::Previous),
            Err(ReadError::Empty)
        );
    }

    #[test]
    fn what_does_not_fit_the_buffer_is_unreadable() {
        let mut storage = MemoryStorage::default();
        storage.set(Record::Settings, Age::Latest, Ok(vec![7; 3]));
        let mut read = |buffer: &mut [u8]| storage.read(Record::Settings, Age::Latest, buffer);
        assert_eq!(
            (read(&mut [0; 2]), read(&mut [0; 4])),
            (Err(ReadError::Unreadable), Ok(3))
        );
    }
}
