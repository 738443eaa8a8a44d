//! The PWM slices, as the waves that they put out.

use super::SECOND;
use super::registers::{Registers, Write, bit};

const SLICE_BYTES: u32 = 0x14;
const CSR: u32 = 0x00;
const DIV: u32 = 0x04;
const CC: u32 = 0x0C;
const TOP: u32 = 0x10;

/// A square wave on a pin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    /// Its frequency.
    pub hertz: f64,
    /// The share of the time for which it is high, from 0 to 1.
    pub duty: f64,
}

#[derive(Clone)]
pub(super) struct Pwm(Registers);

impl Pwm {
    pub(super) fn new() -> Self {
        let mut registers = Registers::default();
        for slice in 0..8 {
            registers[slice * SLICE_BYTES + DIV] = 0x10;
            registers[slice * SLICE_BYTES + TOP] = 0xFFFF;
        }
        Self(registers)
    }

    pub(super) fn read(&self, offset: u32) -> u32 {
        self.0[offset]
    }

    pub(super) fn write(&mut self, write: Write) {
        self.0.write(write);
    }

    /// The wave offered to a pin, unless it stays low.
    pub(super) fn wave(&self, pin: u8) -> Option<Wave> {
        let register = |offset| self.0[u32::from(pin / 2 % 8) * SLICE_BYTES + offset];
        let high = register(CC) >> (16 * (pin % 2)) & 0xFFFF;
        let counts = f64::from((register(TOP) & 0xFFFF) + 1);
        let sixteenths = match register(DIV) & 0xFFF {
            fraction @ ..0x10 => 0x1000 + fraction,
            divider => divider,
        };
        // In phase-correct mode the counter runs up and then down.
        let sweeps = if bit(register(CSR), 1) { 2.0 } else { 1.0 };
        (bit(register(CSR), 0) && high > 0).then(|| Wave {
            hertz: SECOND as f64 * 16.0 / (f64::from(sixteenths) * counts * sweeps),
            duty: (f64::from(high) / counts).min(1.0),
        })
    }
}
