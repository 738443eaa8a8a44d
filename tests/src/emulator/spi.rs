//! The SPI block's timing. Words reach the panel when they are queued, and this keeps the time
//! at which the last of them has really left.

use super::registers::{Registers, bit};
use super::{Cycles, Fault};

const CR0: u32 = 0x00;
const CR1: u32 = 0x04;
pub(super) const DATA: u32 = 0x08;
const STATUS: u32 = 0x0C;
const PRESCALE: u32 = 0x10;
const DMA_CONTROL: u32 = 0x24;

const QUEUE_WORDS: u64 = 8;

#[derive(Clone, Default)]
pub(super) struct Spi {
    pub registers: Registers,
    idle_at: Cycles,
    /// Words that will have come in by `idle_at`, and have not been read.
    unread: u64,
}

impl Spi {
    pub(super) fn read(&mut self, offset: u32, now: Cycles) -> u32 {
        let unsent = self.unsent(now);
        let received = self.unread.saturating_sub(unsent).min(QUEUE_WORDS);
        match offset {
            DATA => {
                self.unread = unsent + received.saturating_sub(1);
                0
            }
            // One word of those unsent is in the shift register, not the queue.
            STATUS => [
                unsent <= 1,
                unsent <= QUEUE_WORDS,
                received > 0,
                received == QUEUE_WORDS,
                unsent > 0,
            ]
            .into_iter()
            .rfold(0, |flags, flag| flags << 1 | u32::from(flag)),
            _ => self.registers[offset],
        }
    }

    /// Queues one word from the processor.
    pub(super) fn push(&mut self, now: Cycles) -> Result<(), Fault> {
        if self.unsent(now) > QUEUE_WORDS {
            return Err(Fault::SpiOverflow);
        }
        self.queue(1, now).map(drop)
    }

    /// Queues words from DMA, and returns when the last of them will have found room.
    pub(super) fn stream(&mut self, words: u64, now: Cycles) -> Result<Cycles, Fault> {
        if !bit(self.registers[DMA_CONTROL], 1) {
            return Err(Fault::Unmodelled("DMA to an SPI that asks for none".into()));
        }
        self.queue(words, now)
    }

    /// DMA has stopped, so only the words already in the queue still go out.
    pub(super) fn stop_stream(&mut self, now: Cycles) {
        self.idle_at = self.idle_at.min(now + (QUEUE_WORDS + 1) * self.word_time());
    }

    pub(super) fn idle_at(&self) -> Cycles {
        self.idle_at
    }

    pub(super) fn word_bits(&self) -> u32 {
        (self.registers[CR0] & 0xF) + 1
    }

    fn queue(&mut self, words: u64, now: Cycles) -> Result<Cycles, Fault> {
        // The panel samples on the rising edge, which is modes 0 and 3.
        let format = self.registers[CR0] >> 4 & 0xF;
        if self.registers[CR1] != 2 || !matches!(format, 0b0000 | 0b1100) {
            return Err(Fault::PanelSetup(
                "the SPI is not an enabled master in mode 0 or 3".into(),
            ));
        }
        if self.bit_time() < 2 {
            return Err(Fault::Clock("the SPI is faster than 62.5 MHz"));
        }
        self.idle_at = self.idle_at.max(now) + words * self.word_time();
        self.unread += words;
        let backlog = (QUEUE_WORDS + 1) * self.word_time();
        Ok(self.idle_at.saturating_sub(backlog).max(now))
    }

    fn bit_time(&self) -> Cycles {
        Cycles::from((self.registers[PRESCALE] & 0xFE) * ((self.registers[CR0] >> 8 & 0xFF) + 1))
    }

    /// The block leaves a clock and a half between words.
    fn word_time(&self) -> Cycles {
        (2 * Cycles::from(self.word_bits()) + 3) * self.bit_time() / 2
    }

    fn unsent(&self, now: Cycles) -> u64 {
        let left = self.idle_at.saturating_sub(now);
        left.div_ceil(self.word_time().max(1))
    }
}
