//! The flash chip, and the interface that maps it into memory.

use super::registers::{Registers, Write};
use super::{Cycles, Fault, MICROSECOND, MILLISECOND};

const SECTOR: usize = 4096;
const PAGE: usize = 256;
// Typical figures for the W25Q family.
const SECTOR_ERASE: Cycles = 45 * MILLISECOND;
const PAGE_PROGRAM: Cycles = 400 * MICROSECOND;
/// An erase is this many steps, for the purpose of cutting the power part-way.
const ERASE_STEPS: usize = 16;

const CONTROL: u32 = 0x00;
const ENABLE: u32 = 0x08;
const STATUS: u32 = 0x28;
const DATA: u32 = 0x60;
const IDLE: u32 = 0b110;
/// The chip's answer to a status query: not busy, and four data lines enabled.
const QUAD_ENABLED: u32 = 0b10;
const MEMORY_READ_MODE: u32 = 3;

#[derive(Clone)]
pub(super) struct Flash {
    pub bytes: Vec<u8>,
    /// Whether reads work. They do not from leaving that mode until boot2 has run again.
    pub mapped: bool,
    interface: Registers,
    pub pads: Registers,
    cache_is_stale: bool,
    /// Bytes programmed and parts of sectors erased since power-on.
    pub steps: u64,
    pub cut_power_at_step: Option<u64>,
}

impl Flash {
    pub(super) fn new(bytes: Vec<u8>) -> Self {
        Self {
            bytes,
            mapped: false,
            interface: Registers::default(),
            pads: Registers::default(),
            cache_is_stale: false,
            steps: 0,
            cut_power_at_step: None,
        }
    }

    /// The second-stage boot loader, if the boot ROM would accept it.
    pub(super) fn boot_loader(&self) -> Result<&[u8], Fault> {
        let (code, checksum) = self.bytes[..PAGE].split_at(PAGE - 4);
        let expected = crc::Crc::<u32>::new(&crc::CRC_32_MPEG_2).checksum(code);
        (expected.to_le_bytes() == checksum)
            .then(|| &self.bytes[..PAGE])
            .ok_or(Fault::BootChecksum)
    }

    pub(super) fn read_interface(&self, offset: u32) -> u32 {
        match offset {
            STATUS => IDLE,
            DATA => QUAD_ENABLED,
            _ => self.interface[offset],
        }
    }

    pub(super) fn write_interface(&mut self, write: Write) -> Result<(), Fault> {
        self.interface.write(write);
        self.mapped =
            self.interface[ENABLE] == 1 && self.interface[CONTROL] >> 8 & 3 == MEMORY_READ_MODE;
        if self.mapped && self.cache_is_stale {
            return Err(Fault::FlashMisuse(
                "the cache was not flushed after a write",
            ));
        }
        Ok(())
    }

    pub(super) fn flush_cache(&mut self) {
        self.cache_is_stale = false;
    }

    /// Returns the time taken.
    pub(super) fn erase(&mut self, start: usize, length: usize) -> Result<Cycles, Fault> {
        self.begin(start, length, SECTOR)?;
        for part in (start..start + length).step_by(SECTOR / ERASE_STEPS) {
            self.step()?;
            self.bytes[part..][..SECTOR / ERASE_STEPS].fill(0xFF);
        }
        Ok((length / SECTOR) as Cycles * SECTOR_ERASE)
    }

    /// Returns the time taken. Programming can only clear bits.
    pub(super) fn program(&mut self, start: usize, data: &[u8]) -> Result<Cycles, Fault> {
        self.begin(start, data.len(), PAGE)?;
        for (at, byte) in (start..).zip(data).filter(|&(_, &byte)| byte != 0xFF) {
            self.step()?;
            self.bytes[at] &= byte;
        }
        Ok((data.len() / PAGE) as Cycles * PAGE_PROGRAM)
    }

    fn begin(&mut self, start: usize, length: usize, unit: usize) -> Result<(), Fault> {
        self.cache_is_stale = true;
        let problem = if self.mapped {
            "it was written while mapped into memory"
        } else if !start.is_multiple_of(unit) || !length.is_multiple_of(unit) {
            "a write was not aligned"
        } else if start + length > self.bytes.len() {
            "a write went past its end"
        } else {
            return Ok(());
        };
        Err(Fault::FlashMisuse(problem))
    }

    fn step(&mut self) -> Result<(), Fault> {
        if self.cut_power_at_step == Some(self.steps) {
            return Err(Fault::PowerCut);
        }
        self.steps += 1;
        Ok(())
    }
}
