//! The microsecond timer and its four alarms.

use super::registers::Write;
use super::{Cycles, Fault, MICROSECOND, NEVER};

const ALARM_0: u32 = 0x10;
const ALARM_3: u32 = 0x1C;
const ARMED: u32 = 0x20;
const TIME_HIGH: u32 = 0x24;
const TIME_LOW: u32 = 0x28;
const INTR: u32 = 0x34;
const INTE: u32 = 0x38;

#[derive(Clone)]
pub(super) struct Timer {
    started: Cycles,
    alarms: [Cycles; 4],
    fired: u32,
    enabled: u32,
}

impl Timer {
    pub(super) fn new(now: Cycles) -> Self {
        Self {
            started: now,
            alarms: [NEVER; 4],
            fired: 0,
            enabled: 0,
        }
    }

    pub(super) fn read(&self, offset: u32, now: Cycles) -> Result<u32, Fault> {
        Ok(match offset {
            TIME_HIGH => (self.microseconds(now) >> 32) as u32,
            TIME_LOW => self.microseconds(now) as u32,
            INTR => self.fired,
            INTE => self.enabled,
            _ => return Err(Fault::unmodelled_register("timer", offset)),
        })
    }

    pub(super) fn write(&mut self, write: Write, now: Cycles) -> Result<(), Fault> {
        match write.offset {
            ALARM_0..=ALARM_3 => {
                // An alarm fires on equality, so one set in the past waits for the count to wrap.
                let count = self.microseconds(now);
                let wait = write.value.wrapping_sub(count as u32);
                self.alarms[(write.offset - ALARM_0) as usize / 4] =
                    self.started + (count + u64::from(wait)) * MICROSECOND;
            }
            ARMED => (0..4)
                .filter(|alarm| write.value >> alarm & 1 != 0)
                .for_each(|alarm| self.alarms[alarm] = NEVER),
            INTR => self.fired &= !write.value,
            INTE => write.apply(&mut self.enabled),
            offset => return Err(Fault::unmodelled_register("timer", offset)),
        }
        Ok(())
    }

    pub(super) fn next_event(&self) -> Cycles {
        self.alarms.into_iter().fold(NEVER, Cycles::min)
    }

    pub(super) fn advance(&mut self, now: Cycles) {
        for (index, alarm) in self.alarms.iter_mut().enumerate() {
            if *alarm <= now {
                *alarm = NEVER;
                self.fired |= 1 << index;
            }
        }
    }

    /// Interrupt lines 0 to 3.
    pub(super) fn interrupts(&self) -> u32 {
        self.fired & self.enabled & 0xF
    }

    fn microseconds(&self, now: Cycles) -> u64 {
        (now - self.started) / MICROSECOND
    }
}
