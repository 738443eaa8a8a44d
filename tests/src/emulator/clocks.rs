//! The crystal, the PLLs and the clock tree: enough to know how fast the processor runs.

use super::registers::{Registers, Write, bit};
use super::{Cycles, Fault, NEVER, SECOND};

const CRYSTAL_HZ: u64 = 12_000_000;
const RING_OSCILLATOR_HZ: u64 = 6_500_000;

const REF_CTRL: u32 = 0x30;
const REF_SELECTED: u32 = 0x38;
const SYS_CTRL: u32 = 0x3C;
const SYS_DIV: u32 = 0x40;
const SYS_SELECTED: u32 = 0x44;
const PERI_CTRL: u32 = 0x48;
const ADC_CTRL: u32 = 0x60;
const CLOCK_ENABLE: u8 = 11;
const UNDIVIDED: u32 = 1 << 8;

const CRYSTAL_CTRL: u32 = 0x00;
const CRYSTAL_STATUS: u32 = 0x04;
const CRYSTAL_STARTUP: u32 = 0x0C;
const CRYSTAL_ENABLE: u32 = 0xFAB;

const WATCHDOG_TICK: u32 = 0x2C;

#[derive(Clone)]
pub(super) struct Clocks {
    tree: Registers,
    crystal: Registers,
    crystal_stable_at: Cycles,
    pub plls: [Pll; 2],
    pub watchdog: Registers,
}

impl Clocks {
    pub(super) fn new() -> Self {
        let mut tree = Registers::default();
        tree[SYS_DIV] = UNDIVIDED;
        Self {
            tree,
            crystal: Registers::default(),
            crystal_stable_at: NEVER,
            plls: [Pll::new(), Pll::new()],
            watchdog: Registers::default(),
        }
    }

    pub(super) fn read(&self, offset: u32) -> u32 {
        match offset {
            REF_SELECTED => 1 << (self.tree[REF_CTRL] & 3),
            SYS_SELECTED => 1 << (self.tree[SYS_CTRL] & 1),
            // The other clocks have one source each, which is always selected.
            ..0x78 if offset % 12 == 8 => 1,
            _ => self.tree[offset],
        }
    }

    pub(super) fn write(&mut self, write: Write) {
        self.tree.write(write);
    }

    pub(super) fn read_crystal(&self, offset: u32, now: Cycles) -> u32 {
        match offset {
            CRYSTAL_STATUS => u32::from(now >= self.crystal_stable_at) << 31,
            _ => self.crystal[offset],
        }
    }

    pub(super) fn write_crystal(&mut self, write: Write, now: Cycles) {
        self.crystal.write(write);
        if self.crystal[CRYSTAL_CTRL] >> 12 == CRYSTAL_ENABLE {
            let periods = u64::from(self.crystal[CRYSTAL_STARTUP] & 0x3FFF) * 256;
            let stable_at = now + periods * SECOND / CRYSTAL_HZ;
            self.crystal_stable_at = self.crystal_stable_at.min(stable_at);
        }
    }

    /// How many 125 MHz cycles one cycle of the processor lasts.
    pub(super) fn slowdown(&self) -> Result<Cycles, Fault> {
        let hertz = if !bit(self.tree[SYS_CTRL], 0) {
            self.reference_hz()
        } else if self.tree[SYS_CTRL] >> 5 & 7 == 0
            && self.tree[SYS_DIV] == UNDIVIDED
            && self.plls[0].hertz() == Some(SECOND)
        {
            SECOND
        } else {
            return Err(Fault::Clock("the system clock is not at 125 MHz"));
        };
        Ok(SECOND / hertz)
    }

    pub(super) fn check_spi(&self) -> Result<(), Fault> {
        let control = self.tree[PERI_CTRL];
        let good = bit(control, CLOCK_ENABLE) && control >> 5 & 7 == 0 && self.slowdown()? == 1;
        require(good, "the SPI's clock is not at 125 MHz")
    }

    pub(super) fn check_timer(&self) -> Result<(), Fault> {
        let good =
            self.reference_hz() == CRYSTAL_HZ && self.watchdog[WATCHDOG_TICK] & 0x3FF == 0x200 | 12;
        require(good, "the timer does not tick once a microsecond")
    }

    pub(super) fn check_adc(&self) -> Result<(), Fault> {
        let good =
            bit(self.tree[ADC_CTRL], CLOCK_ENABLE) && self.plls[1].hertz() == Some(48_000_000);
        require(good, "the ADC's clock is not at 48 MHz")
    }

    fn reference_hz(&self) -> u64 {
        match self.tree[REF_CTRL] & 3 {
            2 => CRYSTAL_HZ,
            _ => RING_OSCILLATOR_HZ,
        }
    }
}

fn require(good: bool, otherwise: &'static str) -> Result<(), Fault> {
    good.then_some(()).ok_or(Fault::Clock(otherwise))
}

/// A phase-locked loop, which locks as soon as it has power.
#[derive(Clone)]
pub(super) struct Pll(Registers);

impl Pll {
    const CS: u32 = 0x0;
    const PWR: u32 = 0x4;
    const FBDIV: u32 = 0x8;
    const PRIM: u32 = 0xC;
    const OSCILLATOR_OFF: u32 = 0x21;
    const DIVIDERS_OFF: u32 = 0x08;

    pub(super) fn new() -> Self {
        let mut registers = Registers::default();
        registers[Self::CS] = 1;
        registers[Self::PWR] = 0x2D;
        registers[Self::PRIM] = 0x7_7000;
        Self(registers)
    }

    pub(super) fn read(&self, offset: u32) -> u32 {
        let locked = offset == Self::CS && self.0[Self::PWR] & Self::OSCILLATOR_OFF == 0;
        self.0[offset] | u32::from(locked) << 31
    }

    pub(super) fn write(&mut self, write: Write) {
        self.0.write(write);
    }

    fn hertz(&self) -> Option<u64> {
        if self.0[Self::PWR] & (Self::OSCILLATOR_OFF | Self::DIVIDERS_OFF) != 0 {
            return None;
        }
        let post = self.0[Self::PRIM];
        let divisor = (self.0[Self::CS] & 0x3F) * (post >> 16 & 7) * (post >> 12 & 7);
        (CRYSTAL_HZ * u64::from(self.0[Self::FBDIV])).checked_div(divisor.into())
    }
}
