//! A Pimoroni PicoSystem. GPIO 2 stays an input, since the maker's sources disagree on what it
//! is. The LED's pins, 13 to 15, stay pulled down, which keeps it dark.

use brinebound_flash::Board;
use rp2040_hal::gpio::bank0::{Gpio6, Gpio7};
use rp2040_hal::gpio::{FunctionSpi, Pin, PinState, Pins, PullDown};
use rp2040_hal::pac::{SPI0, SPI1};
use rp2040_hal::pwm::{Pwm5, Pwm6, Slices};

use super::{BatteryWiring, Glass, PanelWiring, Wiring, output, switch};

/// The board that this firmware is built for.
pub const BOARD: Board = Board::PicoSystem;

pub(crate) const GLASS: Glass = Glass {
    orientation: 0x04,
    gate_voltages: 0x14,
    common_voltage: 0x25,
};

pub(crate) type SpiBlock = SPI0;
/// Data, then clock.
pub(crate) type SpiPins = (
    Pin<Gpio7, FunctionSpi, PullDown>,
    Pin<Gpio6, FunctionSpi, PullDown>,
);
pub(super) type BacklightSlice = Pwm6;
pub(super) type PiezoSlice = Pwm5;

pub(crate) fn wire(pins: Pins, spi: SPI0, _: SPI1, mut slices: Slices) -> Wiring {
    slices.pwm6.channel_a.output_to(pins.gpio12);
    slices.pwm5.channel_b.output_to(pins.gpio11);
    Wiring {
        panel: PanelWiring {
            spi,
            spi_pins: (pins.gpio7.into_function(), pins.gpio6.into_function()),
            chip_select: output(pins.gpio5, PinState::High),
            data_command: output(pins.gpio9, PinState::Low),
            reset: output(pins.gpio4, PinState::Low),
        },
        tearing: Some(pins.gpio8.into_pull_down_input().into_dyn_pin()),
        buttons: [
            switch(pins.gpio23),
            switch(pins.gpio20),
            switch(pins.gpio22),
            switch(pins.gpio21),
            switch(pins.gpio18),
            switch(pins.gpio19),
            switch(pins.gpio17),
            switch(pins.gpio16),
        ],
        backlight: slices.pwm6,
        piezo: slices.pwm5,
        battery: Some(BatteryWiring {
            level: pins.gpio26.into_floating_input().into_dyn_pin(),
            charging: switch(pins.gpio24),
        }),
    }
}
