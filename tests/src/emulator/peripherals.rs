//! Routes register accesses to the devices, and carries signals from one device to another.

use super::adc::Adc;
use super::bus::Bus;
use super::clocks::Pll;
use super::dma::{Dma, Request, Transfer};
use super::gpio::Function;
use super::interrupts::{DMA_LINE, GPIO_LINE};
use super::pwm::{Pwm, Wave};
use super::registers::Write;
use super::resets::Block;
use super::spi::{self, Spi};
use super::timer::Timer;
use super::{Cycles, Fault};

const SIO: u32 = 0xD000;
const PROCESSOR: u32 = 0xE000;
const CORE_NUMBER: u32 = 0x00;
const DIVIDER: u32 = 0x60;
const DIVIDER_END: u32 = 0x7C;

/// Each SPI block's data register, and the number by which it paces DMA.
const SPI_SINKS: [(u32, u32); 2] = [(0x4003_C008, 16), (0x4004_0008, 18)];

/// The levels on the panel's control lines.
#[derive(Clone, Copy, Default)]
pub(super) struct PanelLines {
    selected: bool,
    is_data: bool,
}

impl Bus {
    pub(super) fn read_register(&mut self, address: u32) -> Result<u32, Fault> {
        match (address >> 16, address & 0xFFFF) {
            (SIO, offset @ DIVIDER..DIVIDER_END) => return Ok(self.divider.read(offset)),
            (SIO, CORE_NUMBER) => return Ok(0),
            (SIO, offset) => return self.gpio.read_software(offset),
            (PROCESSOR, offset) => return self.interrupts.read(offset),
            _ => {}
        }
        let (offset, now) = (address & 0xFFF, self.now);
        Ok(match self.block_at(address)? {
            Block::Adc => self.adc.read(offset, now)?,
            Block::Clocks => self.clocks.read(offset),
            Block::Crystal => self.clocks.read_crystal(offset, now),
            Block::Dma => self.dma.read(offset)?,
            Block::FlashInterface => self.flash.read_interface(offset),
            Block::FlashPads => self.flash.pads[offset],
            Block::Pads => self.gpio.pads[offset],
            Block::Pins => self.gpio.read(offset),
            Block::Pll(index) => self.clocks.plls[index].read(offset),
            Block::Pwm => self.pwm.read(offset),
            Block::Resets => self.resets.read(offset),
            Block::Spi(index) => self.spi[index].read(offset, now),
            Block::Timer => {
                self.clocks.check_timer()?;
                self.timer.read(offset, now)?
            }
            Block::Watchdog => self.clocks.watchdog[offset],
        })
    }

    pub(super) fn write_register(&mut self, address: u32, value: u32) -> Result<(), Fault> {
        let (page, offset) = (address >> 16, address & 0xFFFF);
        if page == SIO && (DIVIDER..DIVIDER_END).contains(&offset) {
            self.divider.write(offset, value);
            return Ok(());
        }
        // Any other write may move an event, an interrupt line or the clock.
        self.stop_at = 0;
        match page {
            SIO => {
                self.gpio.write_software(offset, value)?;
                self.pins_changed()
            }
            PROCESSOR => self.interrupts.write(offset, value),
            _ => self.write_block(self.block_at(address)?, Write::new(address, value)),
        }
    }

    /// When a device will next do something by itself.
    pub(super) fn next_event(&self) -> Cycles {
        let timer = self.timer.next_event();
        timer
            .min(self.dma.next_event())
            .min(self.panel.next_event())
    }

    /// Brings the devices and their interrupt lines up to the present.
    pub(super) fn advance(&mut self) -> Result<(), Fault> {
        self.timer.advance(self.now);
        if let Some(Transfer { from, bytes, .. }) = self.dma.advance(self.now)
            && self.ram_at(from, bytes.len()) != Some(&bytes)
        {
            return Err(Fault::DmaBufferChanged);
        }
        if self.panel.advance(self.now)
            && self.tearing_connected
            && let Some(pin) = self.wiring.tearing
        {
            self.gpio.hold(pin, Some(true));
            self.gpio.hold(pin, Some(false));
        }
        self.interrupts.follow(
            self.timer.interrupts()
                | u32::from(self.dma.interrupt()) << DMA_LINE
                | u32::from(self.gpio.interrupt()) << GPIO_LINE,
        );
        Ok(())
    }

    pub(super) fn wave_on(&self, pin: u8) -> Option<Wave> {
        let connected = self.gpio.has_function(pin, Function::Pwm);
        self.pwm.wave(pin).filter(|_| connected)
    }

    fn block_at(&self, address: u32) -> Result<Block, Fault> {
        match self.resets.locate(address) {
            Some((block, false)) => Ok(block),
            Some((_, true)) => Err(Fault::HeldInReset(address)),
            None => Err(Fault::Unmodelled(format!(
                "the register at {address:#010x}"
            ))),
        }
    }

    fn write_block(&mut self, block: Block, write: Write) -> Result<(), Fault> {
        match block {
            Block::Adc => {
                if let Some(pin) = self.adc.write(write)? {
                    self.measure(pin)?;
                }
            }
            Block::Clocks => self.clocks.write(write),
            Block::Crystal => self.clocks.write_crystal(write, self.now),
            Block::Dma => {
                if let Some(request) = self.dma.write(write)? {
                    self.start_dma(&request)?;
                }
            }
            Block::FlashInterface => self.flash.write_interface(write)?,
            Block::FlashPads => self.flash.pads.write(write),
            Block::Pads => {
                self.gpio.pads.write(write);
                self.pins_changed()?;
            }
            Block::Pins => {
                self.gpio.write(write)?;
                self.pins_changed()?;
            }
            Block::Pll(index) => self.clocks.plls[index].write(write),
            Block::Pwm => self.pwm.write(write),
            Block::Resets => self.resets.write(write).for_each(|block| self.reset(block)),
            Block::Spi(index) if write.offset == spi::DATA => {
                self.spi[index].push(self.now)?;
                self.send_to_panel(index, [write.value as u16])?;
            }
            Block::Spi(index) => self.spi[index].registers.write(write),
            Block::Timer => self.timer.write(write, self.now)?,
            Block::Watchdog => self.clocks.watchdog.write(write),
        }
        Ok(())
    }

    fn reset(&mut self, block: Block) {
        match block {
            Block::Adc => self.adc = Adc::default(),
            Block::Dma => {
                self.dma = Dma::default();
                self.spi[self.wiring.spi].stop_stream(self.now);
            }
            Block::Pads => self.gpio.reset_pads(),
            Block::Pins => self.gpio.reset_control(),
            Block::Pll(index) => self.clocks.plls[index] = Pll::new(),
            Block::Pwm => self.pwm = Pwm::new(),
            Block::Spi(index) => self.spi[index] = Spi::default(),
            Block::Timer => self.timer = Timer::new(self.now),
            _ => {}
        }
    }

    fn pins_changed(&mut self) -> Result<(), Fault> {
        self.gpio.settle();
        self.gpio.check_inputs(self.wiring.inputs())?;
        let lines = PanelLines {
            selected: self.gpio.output(self.wiring.chip_select) == Some(false),
            is_data: self.gpio.output(self.wiring.data_command) == Some(true),
        };
        let before = std::mem::replace(&mut self.panel_lines, lines);
        if self.now < self.spi[self.wiring.spi].idle_at() {
            if lines.is_data != before.is_data {
                return Err(Fault::SpiNotDrained("D/C"));
            } else if lines.selected != before.selected {
                return Err(Fault::SpiNotDrained("chip select"));
            }
        }
        if !lines.selected {
            self.panel.deselect();
        }
        let running = self.gpio.output(self.wiring.reset) == Some(true);
        self.panel.set_reset_line(running, self.now)
    }

    fn start_dma(&mut self, request: &Request) -> Result<(), Fault> {
        let sink = (request.to, request.pace);
        let index = SPI_SINKS.iter().position(|&spi| spi == sink);
        let (Some(index), Some(bytes)) = (index, self.ram_at(request.from, request.words * 2))
        else {
            return Err(Fault::Unmodelled(
                "DMA other than from RAM to an SPI".into(),
            ));
        };
        let bytes = bytes.to_vec();
        let done_at = self.spi[index].stream(request.words as u64, self.now)?;
        let words = bytes.as_chunks().0.iter();
        self.send_to_panel(index, words.map(|&pair| u16::from_le_bytes(pair)))?;
        self.dma.running = Some(Transfer {
            channel: request.channel,
            from: request.from,
            bytes,
            done_at,
        });
        Ok(())
    }

    fn send_to_panel(
        &mut self,
        spi: usize,
        words: impl IntoIterator<Item = u16>,
    ) -> Result<(), Fault> {
        self.clocks.check_spi()?;
        for pin in [self.wiring.clock, self.wiring.data] {
            if spi != self.wiring.spi || !self.gpio.has_function(pin, Function::Spi) {
                return Err(Fault::Pin(pin, "is not connected to the SPI in use"));
            }
        }
        let PanelLines { selected, is_data } = self.panel_lines;
        if !selected {
            let pin = self.wiring.chip_select;
            return Err(Fault::Pin(pin, "must be low while the panel is sent to"));
        }
        let bits = self.spi[spi].word_bits();
        words
            .into_iter()
            .try_for_each(|word| self.panel.receive(word, bits, is_data, self.now))
    }

    fn measure(&mut self, pin: u8) -> Result<(), Fault> {
        self.clocks.check_adc()?;
        if self.wiring.battery != Some(pin) {
            return Err(Fault::Pin(pin, "has nothing on it to measure"));
        } else if self.gpio.is_pulled(pin) {
            return Err(Fault::Pin(
                pin,
                "has a pull resistor on, which spoils the reading",
            ));
        }
        self.adc.convert(self.battery_millivolts / 3, self.now);
        self.battery_was_read = true;
        Ok(())
    }
}
