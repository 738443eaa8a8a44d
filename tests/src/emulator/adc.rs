//! The analogue-to-digital converter, in single conversions.

use super::registers::{Write, bit};
use super::{Cycles, Fault, MICROSECOND};

const CS: u32 = 0x0;
const RESULT: u32 = 0x4;
const ENABLE: u8 = 0;
const START_ONCE: u8 = 2;
const READY: u8 = 8;
const FIRST_PIN: u8 = 26;
const FULL_SCALE_MILLIVOLTS: u32 = 3300;

#[derive(Clone, Default)]
pub(super) struct Adc {
    control: u32,
    result: u32,
    ready_at: Cycles,
}

impl Adc {
    pub(super) fn read(&self, offset: u32, now: Cycles) -> Result<u32, Fault> {
        let ready = bit(self.control, ENABLE) && now >= self.ready_at;
        match offset {
            CS => Ok(self.control | u32::from(ready) << READY),
            RESULT => Ok(self.result),
            _ => Err(Fault::unmodelled_register("ADC", offset)),
        }
    }

    /// Returns the pin to convert, if the write starts a conversion.
    pub(super) fn write(&mut self, write: Write) -> Result<Option<u8>, Fault> {
        if write.offset != CS {
            return Err(Fault::unmodelled_register("ADC", write.offset));
        }
        write.apply(&mut self.control);
        let started = bit(self.control, ENABLE) && bit(self.control, START_ONCE);
        self.control &= !(1 << START_ONCE | 1 << READY);
        Ok(started.then_some(FIRST_PIN + (self.control >> 12 & 7) as u8))
    }

    pub(super) fn convert(&mut self, millivolts: u32, now: Cycles) {
        self.result = (millivolts * 4096 / FULL_SCALE_MILLIVOLTS).min(4095);
        self.ready_at = now + 2 * MICROSECOND;
    }
}
