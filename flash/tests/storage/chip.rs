//! A flash chip that can lose power in the middle of any byte or erase.

use brinebound_flash::SAVE_BYTES;
use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use rand_core::Rng;
use rand_xoshiro::Xoshiro128PlusPlus;

use crate::{SECTOR, dice};

/// An erase can be cut at this many points.
const ERASE_STEPS: u32 = 256;

#[derive(Clone)]
pub(crate) struct Chip {
    pub bytes: Vec<u8>,
    pub erases: Vec<u32>,
    /// Bytes programmed and steps of erasing done.
    pub steps: u64,
    pub cuts: u32,
    /// Whether cells keep their value, whatever is written.
    pub worn_out: bool,
    cut_at: Option<u64>,
    off: bool,
    dice: Xoshiro128PlusPlus,
}

impl Chip {
    pub(crate) fn blank() -> Self {
        Self {
            bytes: vec![0xFF; SAVE_BYTES as usize],
            erases: vec![0; SAVE_BYTES as usize / SECTOR],
            steps: 0,
            cuts: 0,
            worn_out: false,
            cut_at: None,
            off: false,
            dice: dice(0),
        }
    }

    pub(crate) fn cut_after(mut self, steps: u64) -> Self {
        self.cut_at = Some(self.steps + steps);
        self.dice = dice(self.steps + steps);
        self
    }

    pub(crate) fn was_cut(&self) -> bool {
        self.off
    }

    pub(crate) fn switched_on(mut self) -> Self {
        (self.cut_at, self.off) = (None, false);
        self
    }

    fn powered(&self) -> Result<(), NorFlashErrorKind> {
        (!self.off).then_some(()).ok_or(NorFlashErrorKind::Other)
    }

    /// Returns whether the power went during this step.
    fn step(&mut self) -> bool {
        self.off = self.cut_at == Some(self.steps);
        self.steps += 1;
        self.cuts += u32::from(self.off);
        self.off
    }

    /// Chips differ, so half of the cuts leave a clean start, and half leave bits raised at random.
    fn half_erase(&mut self, start: usize, progress: u32) {
        let sector = &mut self.bytes[start..][..SECTOR];
        if self.dice.next_u32() & 1 == 0 {
            return sector[..progress as usize * SECTOR / ERASE_STEPS as usize].fill(0xFF);
        }
        for cell in sector {
            for bit in 0..8 {
                *cell |= u8::from(self.dice.next_u32() % ERASE_STEPS < progress) << bit;
            }
        }
    }
}

impl ErrorType for Chip {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Chip {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        self.powered()?;
        bytes.copy_from_slice(&self.bytes[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl NorFlash for Chip {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        self.powered()?;
        for start in (from as usize..to as usize).step_by(SECTOR) {
            if let Some(progress) = (0..ERASE_STEPS).find(|_| self.step()) {
                self.half_erase(start, progress);
                return self.powered();
            }
            self.bytes[start..][..SECTOR].fill(0xFF);
            self.erases[start / SECTOR] += 1;
        }
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        for (at, byte) in (offset as usize..).zip(bytes) {
            self.powered()?;
            let unchanged = match self.step() {
                _ if self.worn_out => 0xFF,
                true => self.dice.next_u32() as u8,
                false => 0,
            };
            self.bytes[at] &= byte | unchanged;
        }
        self.powered()
    }
}
