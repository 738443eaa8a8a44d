//! A debugger's reach into the board, with which tests make good firmware misbehave.

use rp2040_emu::core::CoreBus;

use super::{Machine, rom};

/// Reads and writes a [`Machine`]'s memory and registers. A fault shows when it next runs.
pub struct Probe<'a>(pub(super) &'a mut Machine);

impl Probe<'_> {
    /// Reads a word of memory, or a register of a peripheral.
    pub fn read(&mut self, address: u32) -> u32 {
        self.0.bus.read32(address)
    }

    /// Writes a word of memory, or a register of a peripheral.
    pub fn write(&mut self, address: u32, value: u32) {
        self.0.bus.write32(address, value);
    }

    /// Sets one of the processor's registers. Number 13 is the stack pointer.
    pub fn set_register(&mut self, number: usize, value: u32) {
        self.0.cpu.set_reg(number, value);
    }

    /// Makes the processor call an address, and come back to where it is.
    pub fn call(&mut self, address: u32) {
        let registers = &mut self.0.cpu.regs;
        registers.set_lr(registers.pc() | 1);
        registers.set_pc(address);
        self.0.bus.waiting_for_event = false;
    }

    /// Calls the boot ROM's routine with this code.
    ///
    /// # Panics
    /// If there is none.
    pub fn call_rom(&mut self, code: [u8; 2]) {
        self.call(rom::address_of(code).expect("the ROM has the routine"));
    }
}
