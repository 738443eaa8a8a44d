//! Plain registers, and the four ways in which the RP2040 lets them be written.

use std::ops::{Index, IndexMut};

/// A write to a peripheral. Address bits 12 and 13 choose whether it replaces, flips, sets or
/// clears bits.
#[derive(Clone, Copy)]
pub(super) struct Write {
    pub offset: u32,
    pub value: u32,
    alias: u32,
}

impl Write {
    pub(super) fn new(address: u32, value: u32) -> Self {
        Self {
            offset: address & 0xFFF,
            value,
            alias: address >> 12 & 3,
        }
    }

    pub(super) fn apply(self, register: &mut u32) {
        match self.alias {
            0 => *register = self.value,
            1 => *register ^= self.value,
            2 => *register |= self.value,
            _ => *register &= !self.value,
        }
    }
}

/// A peripheral's registers, indexed by byte offset, that read back what was written.
#[derive(Clone)]
pub(super) struct Registers(Box<[u32; 1024]>);

impl Registers {
    pub(super) fn write(&mut self, write: Write) {
        write.apply(&mut self[write.offset]);
    }
}

impl Default for Registers {
    fn default() -> Self {
        Self(Box::new([0; 1024]))
    }
}

impl Index<u32> for Registers {
    type Output = u32;

    fn index(&self, offset: u32) -> &u32 {
        &self.0[offset as usize / 4]
    }
}

impl IndexMut<u32> for Registers {
    fn index_mut(&mut self, offset: u32) -> &mut u32 {
        &mut self.0[offset as usize / 4]
    }
}

pub(super) fn bit(value: u32, index: u8) -> bool {
    value >> index & 1 != 0
}
