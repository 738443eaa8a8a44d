//! The small item that says which pieces make up a record. Storing it is the moment of saving.
//!
//! | bytes | holds |
//! |---|---|
//! | 4 | the generation, which counts saves |
//! | 8 | the latest [`Edition`]: bank, whether intact, length (2), CRC-32C (4) |
//! | 8 or 0 | the previous one, if there is one |
//!
//! Numbers are little-endian.

use sequential_storage::map::{SerializationError, Value};

use crate::layout::BANKS;

/// One stored copy of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edition {
    pub bank: u8,
    /// Whether the bytes were a whole record when they were written.
    pub intact: bool,
    pub length: u16,
    pub checksum: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Commit {
    pub generation: u32,
    pub latest: Edition,
    pub previous: Option<Edition>,
}

impl Edition {
    fn to_bytes(self) -> [u8; 8] {
        let ([l0, l1], [c0, c1, c2, c3]) = (self.length.to_le_bytes(), self.checksum.to_le_bytes());
        [self.bank, self.intact.into(), l0, l1, c0, c1, c2, c3]
    }

    fn from_bytes([bank, intact, l0, l1, checksum @ ..]: [u8; 8]) -> Option<Self> {
        (bank < BANKS).then_some(Self {
            bank,
            intact: intact != 0,
            length: u16::from_le_bytes([l0, l1]),
            checksum: u32::from_le_bytes(checksum),
        })
    }
}

impl Commit {
    /// A bank that holds neither copy.
    pub(crate) fn free_bank(&self) -> u8 {
        let next = (self.latest.bank + 1) % BANKS;
        match self.previous {
            Some(previous) if previous.bank == next => (next + 1) % BANKS,
            _ => next,
        }
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let (&generation, rest) = bytes.split_first_chunk()?;
        let (&latest, rest) = rest.split_first_chunk()?;
        Some(Self {
            generation: u32::from_le_bytes(generation),
            latest: Edition::from_bytes(latest)?,
            previous: rest.first_chunk().copied().and_then(Edition::from_bytes),
        })
    }
}

impl Value<'_> for Commit {
    fn serialize_into(&self, buffer: &mut [u8]) -> Result<usize, SerializationError> {
        let room = buffer.get_mut(..20);
        let room = room.ok_or(SerializationError::BufferTooSmall)?;
        room[..4].copy_from_slice(&self.generation.to_le_bytes());
        room[4..12].copy_from_slice(&self.latest.to_bytes());
        let Some(previous) = self.previous else {
            return Ok(12);
        };
        room[12..].copy_from_slice(&previous.to_bytes());
        Ok(20)
    }

    fn deserialize_from(buffer: &[u8]) -> Result<(Self, usize), SerializationError> {
        let commit = Self::parse(buffer).ok_or(SerializationError::InvalidFormat)?;
        Ok((commit, buffer.len()))
    }
}
