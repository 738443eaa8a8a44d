//! The emulated handheld, on which the shipped firmware is played beside the host's core.
//!
//! [`firmware`] builds an image, [`emulator`] runs it, and a [`Session`] compares the two and
//! keeps the figures. `docs/handheld.md` describes the commands.

pub mod benchmark;
pub mod budget;
pub mod campaign;
pub mod emulator;
pub mod firmware;
mod session;
pub mod veteran;

pub use self::session::{Session, Spread, Tally};
