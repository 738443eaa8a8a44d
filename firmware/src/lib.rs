//! The devices of an RP2040 handheld. Nothing here knows how the game is played.
//!
//! One core runs with interrupts masked. An interrupt never has a handler: it only wakes the
//! processor. So nothing is shared, and nothing can run from flash while flash is being written.
#![no_std]

mod backlight;
mod board;
mod clock;
mod display;
mod fault;
mod flash;
mod gauge;
mod handheld;
mod keypad;
mod pacer;
mod panel;
mod piezo;
mod sleep;

use defmt_rtt as _;

pub use self::backlight::Backlight;
pub use self::board::BOARD;
pub use self::display::Display;
pub use self::flash::Flash;
pub use self::gauge::Gauge;
pub use self::handheld::Handheld;
pub use self::keypad::Keypad;
pub use self::pacer::Pacer;
pub use self::piezo::Piezo;
