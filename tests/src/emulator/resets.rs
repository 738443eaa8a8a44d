//! The reset controller, and the peripherals' places in the memory map.

use super::registers::{Write, bit};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Block {
    Adc,
    Clocks,
    Crystal,
    Dma,
    FlashInterface,
    FlashPads,
    Pads,
    Pins,
    Pll(usize),
    Pwm,
    Resets,
    Spi(usize),
    Timer,
    Watchdog,
}

/// Each block's base address, and its bit in the reset controller if it starts in reset.
const MAP: [(u32, Block, Option<u8>); 16] = [
    (0x5000_0000, Block::Dma, Some(2)),
    (0x4005_4000, Block::Timer, Some(21)),
    (0x4003_C000, Block::Spi(0), Some(16)),
    (0x4004_0000, Block::Spi(1), Some(17)),
    (0x4001_4000, Block::Pins, Some(5)),
    (0x4001_C000, Block::Pads, Some(8)),
    (0x4005_0000, Block::Pwm, Some(14)),
    (0x4004_C000, Block::Adc, Some(0)),
    (0x4000_8000, Block::Clocks, None),
    (0x4000_C000, Block::Resets, None),
    (0x4002_0000, Block::FlashPads, None),
    (0x4002_4000, Block::Crystal, None),
    (0x4002_8000, Block::Pll(0), Some(12)),
    (0x4002_C000, Block::Pll(1), Some(13)),
    (0x4005_8000, Block::Watchdog, None),
    (0x1800_0000, Block::FlashInterface, None),
];

const ALL: u32 = (1 << 25) - 1;
const RESET: u32 = 0x0;
const RESET_DONE: u32 = 0x8;

#[derive(Clone)]
pub(super) struct Resets {
    held: u32,
}

impl Resets {
    pub(super) fn new() -> Self {
        Self { held: ALL }
    }

    /// The block at an address, and whether it is held in reset.
    pub(super) fn locate(&self, address: u32) -> Option<(Block, bool)> {
        let &(_, block, line) = MAP.iter().find(|entry| entry.0 == address & !0x3FFF)?;
        Some((block, line.is_some_and(|line| bit(self.held, line))))
    }

    pub(super) fn read(&self, offset: u32) -> u32 {
        match offset {
            RESET => self.held,
            RESET_DONE => !self.held & ALL,
            _ => 0,
        }
    }

    /// Returns the blocks that this write puts into reset.
    pub(super) fn write(&mut self, write: Write) -> impl Iterator<Item = Block> + use<> {
        let before = self.held;
        if write.offset == RESET {
            write.apply(&mut self.held);
        }
        let entered = self.held & !before;
        MAP.into_iter()
            .filter(move |(_, _, line)| line.is_some_and(|line| bit(entered, line)))
            .map(|(_, block, _)| block)
    }
}
