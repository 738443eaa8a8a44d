//! The game's storage, in the end of a flash chip.

use brinebound_core::save::{Age, MAX_BYTES, ReadError, Record, Slot, Storage, WriteError};
use embedded_storage::nor_flash::NorFlash;

use crate::layout::{RECORDS, SAVE_BYTES, SECTOR, index_of, range_of};
use crate::shelf::Shelf;

/// Keeps the settings and three voyages in the last [`SAVE_BYTES`] of a flash chip.
///
/// The chip must allow a byte to be programmed more than once between erases, as NOR flash
/// without error correction does.
pub struct FlashStorage<F> {
    flash: F,
    shelves: [Shelf; RECORDS],
}

impl<F: NorFlash> FlashStorage<F> {
    /// Takes the chip, without touching it yet.
    ///
    /// # Panics
    /// If the chip is smaller than [`SAVE_BYTES`], or is not a whole number of 4 KiB sectors.
    pub fn new(flash: F) -> Self {
        let size = flash.capacity() as u32;
        assert!(size >= SAVE_BYTES && size.is_multiple_of(SECTOR));
        let [first, second, third] = Slot::ALL.map(Record::Voyage);
        let records = [first, second, third, Record::Settings];
        Self {
            flash,
            shelves: records.map(|record| Shelf::new(range_of(record, size))),
        }
    }

    /// The chip.
    pub fn flash(&self) -> &F {
        &self.flash
    }

    /// Gives the chip back.
    pub fn into_flash(self) -> F {
        self.flash
    }
}

impl<F: NorFlash> Storage for FlashStorage<F> {
    fn read(&mut self, record: Record, age: Age, buffer: &mut [u8]) -> Result<usize, ReadError> {
        self.shelves[index_of(record)]
            .open(&mut self.flash, &mut [0; SECTOR as usize])
            .read(age, buffer)
    }

    fn write(&mut self, record: Record, bytes: &[u8]) -> Result<(), WriteError> {
        if bytes.len() > MAX_BYTES {
            return Err(WriteError::Full);
        }
        self.shelves[index_of(record)]
            .open(&mut self.flash, &mut [0; SECTOR as usize])
            .write(bytes)
            .or(Err(WriteError::Failed))
    }
}
