//! Where things lie in flash. Saves outlive the firmware, so none of these numbers may change.

use core::ops::Range;

use brinebound_core::save::{MAX_BYTES, Record, Slot};

pub(crate) const SECTOR: u32 = 4096;
/// Three voyages, then the settings.
pub(crate) const RECORDS: usize = Slot::ALL.len() + 1;
/// Each record has its own sectors, so that it can be replaced without touching the others.
const RECORD_BYTES: u32 = 24 * SECTOR;
/// The last sectors of a record hold the spare of its commit.
pub(crate) const SPARE_BYTES: u32 = 2 * SECTOR;

/// How much of the end of flash is kept for saves.
pub const SAVE_BYTES: u32 = RECORDS as u32 * RECORD_BYTES;

/// Two pieces and a commit fill a sector.
pub(crate) const PIECE_BYTES: usize = 2000;
pub(crate) const MAX_PIECES: usize = MAX_BYTES.div_ceil(PIECE_BYTES);
/// One for the latest copy, one for the previous, and one for the copy being written.
pub(crate) const BANKS: u8 = 3;

// Full banks must leave sectors free for the ring to turn.
const _: () = assert!(BANKS as u32 * MAX_PIECES as u32 / 2 + 4 <= 22);

/// This also names the layout. A later one must give its commit another key, so that this one
/// finds none, calls the record damaged and leaves it alone.
pub(crate) const COMMIT_KEY: u8 = 0;

pub(crate) fn piece_key(bank: u8, piece: usize) -> u8 {
    (bank + 1) << 4 | piece as u8
}

pub(crate) fn index_of(record: Record) -> usize {
    match record {
        Record::Voyage(slot) => slot.index(),
        Record::Settings => RECORDS - 1,
    }
}

/// A record's sectors in a flash of this size.
pub(crate) fn range_of(record: Record, flash_bytes: u32) -> Range<u32> {
    let start = flash_bytes - SAVE_BYTES + index_of(record) as u32 * RECORD_BYTES;
    start..start + RECORD_BYTES
}
