//! The interrupt controller and the processor's other private registers.

use rp2040_emu::bus::ppb::Ppb;
use rp2040_emu::core::Nvic;

use super::Fault;

pub(super) const DMA_LINE: u32 = 11;
pub(super) const GPIO_LINE: u32 = 13;

const SET_ENABLE: u32 = 0xE100;
const CLEAR_ENABLE: u32 = 0xE180;
const SET_PENDING: u32 = 0xE200;
const CLEAR_PENDING: u32 = 0xE280;
const VECTOR_TABLE: u32 = 0xED08;
const SYSTEM_CONTROL: u32 = 0xED10;
const EVENT_ON_PENDING: u32 = 1 << 4;

#[derive(Clone, Default)]
pub(super) struct Interrupts {
    pub nvic: Nvic,
    pub system: Ppb,
    /// The flag that ends a `WFE`.
    pub event: bool,
    control: u32,
}

impl Interrupts {
    /// Follows the peripherals' lines. A line does not pend again while its handler runs.
    pub(super) fn follow(&mut self, lines: u32) {
        self.pend(lines & !((self.system.active >> 16) as u32));
    }

    pub(super) fn read(&self, offset: u32) -> Result<u32, Fault> {
        Ok(match offset {
            SET_ENABLE | CLEAR_ENABLE => self.nvic.enabled,
            SET_PENDING | CLEAR_PENDING => self.nvic.pending,
            VECTOR_TABLE => self.system.vtor,
            SYSTEM_CONTROL => self.control,
            _ => return Err(Fault::unmodelled_register("processor", offset)),
        })
    }

    pub(super) fn write(&mut self, offset: u32, value: u32) -> Result<(), Fault> {
        match offset {
            SET_ENABLE => self.nvic.enabled |= value,
            CLEAR_ENABLE => self.nvic.enabled &= !value,
            SET_PENDING => self.pend(value),
            CLEAR_PENDING => self.nvic.pending &= !value,
            VECTOR_TABLE => self.system.vtor = value,
            SYSTEM_CONTROL => self.control = value,
            _ => return Err(Fault::unmodelled_register("processor", offset)),
        }
        Ok(())
    }

    fn pend(&mut self, lines: u32) {
        self.event |= self.control & EVENT_ON_PENDING != 0 && lines & !self.nvic.pending != 0;
        self.nvic.pending |= lines;
    }
}
