//! The flash as `sequential-storage` sees it, with an erase that is safe to interrupt.
//!
//! That library tells a sector's state from a marker word at each end, and expects an
//! interrupted erase to have cleared the first. A real chip raises bits all over the sector at
//! once. So the first word is split here: one half is the marker, and the other is cleared to
//! condemn the sector just before its erase. However far an erase gets, the sector is either
//! still condemned or no longer marked. Such a sector is shown as unused at both ends, and is
//! erased only when it is next needed, so reading never destroys anything.

use embedded_storage::nor_flash::NorFlash;
use embedded_storage_async::nor_flash as library;

use crate::layout::SECTOR;

const WORD: usize = 8;
const HALF: usize = WORD / 2;
const LAST_WORD: u32 = SECTOR - WORD as u32;
/// This many stray bits in half a word do not change its meaning.
const TOLERANCE: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    /// Blank, condemned, half erased or another program's.
    Unused,
    Filling,
    Full,
}

pub(crate) struct Sectors<'a, F>(pub &'a mut F);

impl<F: NorFlash> Sectors<'_, F> {
    const FITS: () = assert!(
        WORD.is_multiple_of(F::READ_SIZE)
            && HALF.is_multiple_of(F::WRITE_SIZE)
            && (SECTOR as usize).is_multiple_of(F::ERASE_SIZE),
        "the flash must read 8 bytes, write 4 and erase 4,096 at a time"
    );

    pub(crate) fn state(&mut self, sector: u32) -> Result<State, F::Error> {
        let (mut first, mut last) = ([0; WORD], [0; WORD]);
        self.0.read(sector, &mut first)?;
        self.0.read(sector + LAST_WORD, &mut last)?;
        let halves = u64::from_le_bytes(first);
        let marked = (halves as u32).count_ones() <= TOLERANCE;
        let condemned = ((halves >> 32) as u32).count_zeros() > TOLERANCE;
        Ok(if !marked || condemned {
            State::Unused
        } else if u64::from_le_bytes(last).count_zeros() <= TOLERANCE {
            State::Filling
        } else {
            State::Full
        })
    }

    pub(crate) fn is_blank(&mut self, sector: u32) -> Result<bool, F::Error> {
        let mut chunk = [0; 256];
        for start in (sector..sector + SECTOR).step_by(chunk.len()) {
            self.0.read(start, &mut chunk)?;
            if chunk != [0xFF; 256] {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Erases a sector, unless it is blank already.
    pub(crate) fn clear(&mut self, sector: u32) -> Result<(), F::Error> {
        let () = Self::FITS;
        if !self.is_blank(sector)? {
            self.0.write(sector + HALF as u32, &[0; HALF])?;
            self.0.erase(sector, sector + SECTOR)?;
        }
        Ok(())
    }
}

impl<F: NorFlash> library::ErrorType for Sectors<'_, F> {
    type Error = F::Error;
}

impl<F: NorFlash> library::ReadNorFlash for Sectors<'_, F> {
    const READ_SIZE: usize = WORD;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), F::Error> {
        self.0.read(offset, bytes)?;
        let within = offset % SECTOR;
        if within == 0 || within == LAST_WORD {
            match self.state(offset - within)? {
                State::Unused => bytes.fill(0xFF),
                State::Filling if within == LAST_WORD => bytes.fill(0xFF),
                State::Filling | State::Full => bytes.fill(0),
            }
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.capacity()
    }
}

impl<F: NorFlash> library::NorFlash for Sectors<'_, F> {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = SECTOR as usize;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), F::Error> {
        let mut sectors = (from..to).step_by(SECTOR as usize);
        sectors.try_for_each(|sector| self.clear(sector))
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), F::Error> {
        if !offset.is_multiple_of(SECTOR) {
            return self.0.write(offset, bytes);
        }
        // Marking a sector begins its use, and an unmarked one may be only half erased.
        self.clear(offset)?;
        self.0.write(offset, &[0; HALF])
    }
}
