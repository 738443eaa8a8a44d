//! The pins: their functions, pulls, levels and latched edges.

use super::Fault;
use super::registers::{Registers, Write, bit};

const PINS: u8 = 30;

#[derive(Clone, Copy)]
pub(super) enum Function {
    Spi = 1,
    Pwm = 4,
    Software = 5,
}

const NO_FUNCTION: u32 = 0x1F;
const OUTPUT_FORCED_OFF: u32 = 2;

// Four bits a pin: low, high, fell and rose.
const INTR: u32 = 0x0F0;
const INTE: u32 = 0x100;
const INTF: u32 = 0x110;
const INTS: u32 = 0x120;
const INTS_END: u32 = 0x130;
const FELL: u128 = 4;
const ROSE: u128 = 8;

const PAD_AT_RESET: u32 = 0x56;
const PULL_DOWN: u8 = 2;
const PULL_UP: u8 = 3;
const INPUT_ENABLE: u8 = 6;

// In the single-cycle I/O block. Set, clear and flip follow each of the last two.
const IN: u32 = 0x04;
const OUT: u32 = 0x10;
const OUTPUT_ENABLE: u32 = 0x20;

#[derive(Clone, Default)]
pub(super) struct Gpio {
    control: Registers,
    pub pads: Registers,
    out: u32,
    output_enable: u32,
    /// Pins that the board holds low, and high.
    held_low: u32,
    held_high: u32,
    levels: u32,
    edges: u128,
}

impl Gpio {
    pub(super) fn new() -> Self {
        let mut gpio = Self::default();
        gpio.reset_control();
        gpio.reset_pads();
        gpio
    }

    pub(super) fn reset_control(&mut self) {
        self.control = Registers::default();
        self.edges = 0;
        for pin in 0..PINS {
            self.control[control_of(pin)] = NO_FUNCTION;
        }
    }

    pub(super) fn reset_pads(&mut self) {
        for pin in 0..PINS {
            self.pads[pad_of(pin)] = PAD_AT_RESET;
        }
    }

    pub(super) fn read(&self, offset: u32) -> u32 {
        match offset {
            INTR..INTE => (self.edges >> ((offset - INTR) * 8)) as u32,
            INTS..INTS_END => self.read(offset - INTS + INTR) & self.control[offset - INTS + INTE],
            _ => self.control[offset],
        }
    }

    pub(super) fn write(&mut self, write: Write) -> Result<(), Fault> {
        match write.offset {
            INTR..INTE => self.edges &= !(u128::from(write.value) << ((write.offset - INTR) * 8)),
            INTE..INTF if write.value & 0x3333_3333 != 0 => {
                return Err(Fault::Unmodelled("interrupts on a pin's level".into()));
            }
            _ => self.control.write(write),
        }
        Ok(())
    }

    pub(super) fn read_software(&self, offset: u32) -> Result<u32, Fault> {
        match offset {
            IN => Ok(self.levels),
            OUT => Ok(self.out),
            OUTPUT_ENABLE => Ok(self.output_enable),
            _ => Err(Fault::unmodelled_register("SIO", offset)),
        }
    }

    pub(super) fn write_software(&mut self, offset: u32, value: u32) -> Result<(), Fault> {
        let register = match offset & !0xF {
            OUT => &mut self.out,
            OUTPUT_ENABLE => &mut self.output_enable,
            _ => return Err(Fault::unmodelled_register("SIO", offset)),
        };
        match offset & 0xF {
            0x0 => *register = value,
            0x4 => *register |= value,
            0x8 => *register &= !value,
            _ => *register ^= value,
        }
        Ok(())
    }

    /// Drives a pin from outside the chip, or with `None` lets it float.
    pub(super) fn hold(&mut self, pin: u8, level: Option<bool>) {
        let others = !(1 << pin);
        self.held_low = self.held_low & others | u32::from(level == Some(false)) << pin;
        self.held_high = self.held_high & others | u32::from(level == Some(true)) << pin;
        self.settle();
    }

    /// Works out each pin's level after a change, and latches the edges.
    pub(super) fn settle(&mut self) {
        for pin in 0..PINS {
            let pad = self.pads[pad_of(pin)];
            let undriven =
                bit(self.held_high, pin) || bit(pad, PULL_UP) && !bit(self.held_low, pin);
            let high = bit(pad, INPUT_ENABLE) && self.output(pin).unwrap_or(undriven);
            if high != bit(self.levels, pin) {
                self.levels ^= 1 << pin;
                self.edges |= if high { ROSE } else { FELL } << (4 * pin);
            }
        }
    }

    pub(super) fn has_function(&self, pin: u8, function: Function) -> bool {
        self.control[control_of(pin)] & NO_FUNCTION == function as u32
    }

    /// The level that software drives a pin to, if it does.
    pub(super) fn output(&self, pin: u8) -> Option<bool> {
        let driven = self.has_function(pin, Function::Software)
            && bit(self.output_enable, pin)
            && self.control[control_of(pin)] >> 12 & 3 != OUTPUT_FORCED_OFF;
        driven.then(|| bit(self.out, pin))
    }

    /// Fails if the chip drives one of the pins in a mask.
    pub(super) fn check_inputs(&self, mask: u32) -> Result<(), Fault> {
        let driven =
            |&pin: &u8| self.output(pin).is_some() || self.has_function(pin, Function::Pwm);
        match (0..PINS).filter(|&pin| bit(mask, pin)).find(driven) {
            Some(pin) => Err(Fault::Pin(pin, "is driven, but must stay an input")),
            None => Ok(()),
        }
    }

    pub(super) fn is_pulled(&self, pin: u8) -> bool {
        let pad = self.pads[pad_of(pin)];
        bit(pad, PULL_UP) || bit(pad, PULL_DOWN)
    }

    pub(super) fn interrupt(&self) -> bool {
        (INTS..INTS_END).step_by(4).any(|at| self.read(at) != 0)
    }
}

fn control_of(pin: u8) -> u32 {
    u32::from(pin) * 8 + 4
}

fn pad_of(pin: u8) -> u32 {
    u32::from(pin) * 4 + 4
}
