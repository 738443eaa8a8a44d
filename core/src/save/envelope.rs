//! The wrapping of every stored record, which is the same in all versions.
//!
//! | bytes | holds |
//! |---|---|
//! | 4 | `BRNV` for a voyage, `BRNS` for settings |
//! | 2 | the format's version |
//! | 4 | the length of the body |
//! | that many | the body, in postcard |
//! | 4 | the CRC-32 of all before it |
//!
//! Numbers are little-endian.

use serde::{Deserialize, Serialize};

use super::{LoadError, Record};

/// The version of the format that is written.
pub(super) const VERSION: u16 = 1;
/// The most bytes that a record takes.
pub const MAX_BYTES: usize = 12 * 1024;

const VOYAGE: [u8; 4] = *b"BRNV";
const SETTINGS: [u8; 4] = *b"BRNS";
pub(super) const HEADER_BYTES: usize = 10;
static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

fn magic(record: Record) -> [u8; 4] {
    match record {
        Record::Settings => SETTINGS,
        Record::Voyage(_) => VOYAGE,
    }
}

struct Envelope<'a> {
    magic: [u8; 4],
    version: u16,
    body: &'a [u8],
}

fn parse(bytes: &[u8]) -> Option<Envelope<'_>> {
    let (covered, checksum) = bytes.split_last_chunk()?;
    let (&magic, rest) = covered.split_first_chunk()?;
    let (&version, rest) = rest.split_first_chunk()?;
    let (&length, body) = rest.split_first_chunk()?;
    ([VOYAGE, SETTINGS].contains(&magic)
        && u32::try_from(body.len()) == Ok(u32::from_le_bytes(length))
        && CRC.checksum(covered) == u32::from_le_bytes(*checksum))
    .then_some(Envelope {
        magic,
        version: u16::from_le_bytes(version),
        body,
    })
}

/// Whether these bytes are a whole record, of this version or any other.
pub fn is_intact(bytes: &[u8]) -> bool {
    parse(bytes).is_some()
}

/// The body of a record that this version can read.
pub(super) fn open(record: Record, bytes: &[u8]) -> Result<&[u8], LoadError> {
    match parse(bytes).filter(|envelope| envelope.magic == magic(record)) {
        Some(Envelope {
            version: VERSION,
            body,
            ..
        }) => Ok(body),
        Some(Envelope { version, .. }) if version > VERSION => Err(LoadError::Newer),
        _ => Err(LoadError::Damaged),
    }
}

/// A body on its way into a record.
pub(super) struct Writer<'a> {
    buffer: &'a mut [u8; MAX_BYTES],
    end: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn new(buffer: &'a mut [u8; MAX_BYTES]) -> Self {
        Self {
            buffer,
            end: HEADER_BYTES,
        }
    }

    #[inline(never)]
    pub(super) fn put(&mut self, value: &impl Serialize) -> postcard::Result<()> {
        self.end += postcard::to_slice(value, &mut self.buffer[self.end..MAX_BYTES - 4])?.len();
        Ok(())
    }

    /// Puts a count, and then each value.
    pub(super) fn put_all<T: Serialize>(
        &mut self,
        mut values: impl Iterator<Item = T> + Clone,
    ) -> postcard::Result<()> {
        self.put(&(values.clone().count() as u32))?;
        values.try_for_each(|value| self.put(&value))
    }

    /// The finished record.
    pub(super) fn seal(self, record: Record) -> &'a [u8] {
        let Self { buffer, end } = self;
        buffer[..4].copy_from_slice(&magic(record));
        buffer[4..6].copy_from_slice(&VERSION.to_le_bytes());
        buffer[6..HEADER_BYTES].copy_from_slice(&((end - HEADER_BYTES) as u32).to_le_bytes());
        let checksum = CRC.checksum(&buffer[..end]);
        buffer[end..end + 4].copy_from_slice(&checksum.to_le_bytes());
        &buffer[..end + 4]
    }
}

/// The part of a body that is yet to be read. Values are taken one by one, so that a load needs
/// no second copy of a voyage in memory.
pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl<'a> Reader<'a> {
    #[inline(never)]
    pub(super) fn take<T: Deserialize<'a>>(&mut self) -> Result<T, LoadError> {
        let (value, rest) = postcard::take_from_bytes(self.0).map_err(|_| LoadError::Damaged)?;
        self.0 = rest;
        Ok(value)
    }

    /// The reverse of [`Writer::put_all`]. `accept` gives `None` for a value that makes no sense.
    pub(super) fn take_all<T: Deserialize<'a>>(
        &mut self,
        mut accept: impl FnMut(T) -> Option<()>,
    ) -> Result<(), LoadError> {
        (0..self.take::<u32>()?).try_for_each(|_| accept(self.take()?).ok_or(LoadError::Damaged))
    }

    /// Bytes left over mean that something was misread.
    pub(super) fn finish(&self) -> Result<(), LoadError> {
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(LoadError::Damaged)
        }
    }
}
