//! A Raspberry Pi Pico under a Waveshare Pico-LCD-1.3. It has no speaker, but a passive piezo
//! between GPIO 6 and ground gives it one.

use brinebound_flash::Board;
use rp2040_hal::gpio::bank0::{Gpio10, Gpio11};
use rp2040_hal::gpio::{FunctionSpi, Pin, PinState, Pins, PullDown};
use rp2040_hal::pac::{SPI0, SPI1};
use rp2040_hal::pwm::{Pwm3, Pwm6, Slices};

use super::{Glass, PanelWiring, Wiring, output, switch};

/// The board that this firmware is built for.
pub const BOARD: Board = Board::PicoLcd;

pub(crate) const GLASS: Glass = Glass {
    orientation: 0x70,
    gate_voltages: 0x35,
    common_voltage: 0x19,
};

pub(crate) type SpiBlock = SPI1;
/// Data, then clock.
pub(crate) type SpiPins = (
    Pin<Gpio11, FunctionSpi, PullDown>,
    Pin<Gpio10, FunctionSpi, PullDown>,
);
pub(super) type BacklightSlice = Pwm6;
pub(super) type PiezoSlice = Pwm3;

pub(crate) fn wire(pins: Pins, _: SPI0, spi: SPI1, mut slices: Slices) -> Wiring {
    slices.pwm6.channel_b.output_to(pins.gpio13);
    slices.pwm3.channel_a.output_to(pins.gpio6);
    Wiring {
        panel: PanelWiring {
            spi,
            spi_pins: (pins.gpio11.into_function(), pins.gpio10.into_function()),
            chip_select: output(pins.gpio9, PinState::High),
            data_command: output(pins.gpio8, PinState::Low),
            reset: output(pins.gpio12, PinState::Low),
        },
        tearing: None,
        buttons: [
            switch(pins.gpio2),
            switch(pins.gpio18),
            switch(pins.gpio16),
            switch(pins.gpio20),
            switch(pins.gpio15),
            switch(pins.gpio17),
            switch(pins.gpio19),
            switch(pins.gpio21),
        ],
        backlight: slices.pwm6,
        piezo: slices.pwm3,
        battery: None,
    }
}
