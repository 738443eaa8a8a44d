//! DMA from memory to an SPI block, one transfer at a time.
//!
//! A transfer's words are taken as it starts. When it ends, they are compared with memory, which
//! catches a buffer that was reused too early.

use super::registers::{Write, bit};
use super::{Cycles, Fault, NEVER};

const CHANNELS_END: u32 = 12 * 0x40;
const INTR: u32 = 0x400;
const INTE0: u32 = 0x404;
const INTS0: u32 = 0x40C;

const READ: usize = 0;
const WRITE: usize = 1;
const COUNT: usize = 2;
const CONTROL: usize = 3;
/// A channel shows its four registers in four orders. Writing the last of a row starts it.
const ALIASES: [[usize; 4]; 4] = [
    [READ, WRITE, COUNT, CONTROL],
    [CONTROL, READ, WRITE, COUNT],
    [CONTROL, COUNT, READ, WRITE],
    [CONTROL, WRITE, COUNT, READ],
];
const BUSY: u8 = 24;

/// A transfer of half-words from consecutive addresses to one register.
pub(super) struct Request {
    pub channel: usize,
    pub from: u32,
    pub to: u32,
    pub words: usize,
    /// The number of the peripheral that sets the pace.
    pub pace: u32,
}

#[derive(Clone)]
pub(super) struct Transfer {
    pub channel: usize,
    pub from: u32,
    pub bytes: Vec<u8>,
    pub done_at: Cycles,
}

#[derive(Clone, Default)]
pub(super) struct Dma {
    channels: [[u32; 4]; 12],
    pub running: Option<Transfer>,
    finished: u32,
    enabled: u32,
}

impl Dma {
    pub(super) fn read(&self, offset: u32) -> Result<u32, Fault> {
        Ok(match offset {
            ..CHANNELS_END => {
                let (channel, register) = locate(offset);
                let busy = self.running.as_ref().is_some_and(|t| t.channel == channel);
                self.channels[channel][register] | u32::from(busy && register == CONTROL) << BUSY
            }
            INTR => self.finished,
            INTE0 => self.enabled,
            INTS0 => self.finished & self.enabled,
            _ => return Err(Fault::unmodelled_register("DMA", offset)),
        })
    }

    /// Returns the transfer that the write starts, if any.
    pub(super) fn write(&mut self, write: Write) -> Result<Option<Request>, Fault> {
        match write.offset {
            ..CHANNELS_END => {
                let (channel, register) = locate(write.offset);
                write.apply(&mut self.channels[channel][register]);
                if write.offset % 16 == 12 && bit(self.channels[channel][CONTROL], 0) {
                    return self.request(channel).map(Some);
                }
            }
            INTR | INTS0 => self.finished &= !write.value,
            INTE0 => write.apply(&mut self.enabled),
            offset => return Err(Fault::unmodelled_register("DMA", offset)),
        }
        Ok(None)
    }

    pub(super) fn next_event(&self) -> Cycles {
        self.running.as_ref().map_or(NEVER, |t| t.done_at)
    }

    /// Returns the transfer that has just ended, if any.
    pub(super) fn advance(&mut self, now: Cycles) -> Option<Transfer> {
        let transfer = self.running.take_if(|transfer| transfer.done_at <= now)?;
        self.finished |= 1 << transfer.channel;
        self.channels[transfer.channel][READ] += transfer.bytes.len() as u32;
        Some(transfer)
    }

    pub(super) fn interrupt(&self) -> bool {
        self.finished & self.enabled != 0
    }

    fn request(&self, channel: usize) -> Result<Request, Fault> {
        const PACE: u32 = 0x3F << 15;
        const HIGH_PRIORITY: u32 = 1 << 1;
        const ENABLED_HALF_WORDS_FROM_MEMORY: u32 = 0b01_0101;
        let registers = self.channels[channel];
        let unchained = (channel as u32) << 11;
        if self.running.is_some()
            || registers[CONTROL] & !(PACE | HIGH_PRIORITY)
                != ENABLED_HALF_WORDS_FROM_MEMORY | unchained
        {
            return Err(Fault::Unmodelled(
                "DMA other than one plain stream of half-words".into(),
            ));
        }
        Ok(Request {
            channel,
            from: registers[READ],
            to: registers[WRITE],
            words: registers[COUNT] as usize,
            pace: (registers[CONTROL] & PACE) >> 15,
        })
    }
}

fn locate(offset: u32) -> (usize, usize) {
    let word = offset as usize / 4;
    (word / 16, ALIASES[word / 4 % 4][word % 4])
}
