//! The whole of Brinebound, with no standard library, allocator, floats or `unsafe`.
//!
//! A host makes a [`Game`], ticks it sixty times a second with the buttons, and shows what it
//! composes. The game owns no clock, file or device: all of those are arguments.
#![no_std]
#![allow(dead_code, unused_imports)]

#[cfg(test)]
extern crate std;

mod assets;
mod audio;
mod game;
mod gfx;
mod input;
mod math;
mod power;
mod report;
pub mod rules;
pub mod save;
mod seed;
mod setup;
mod world;

pub use brinebound_tables::bestiary::Bestiary;

pub use self::assets::BESTIARY;
pub use self::audio::{Sound, Synth, Tone};
pub use self::game::Game;
pub use self::gfx::{Band, Colour, Frame, SCREEN_SIZE};
pub use self::input::Buttons;
pub use self::power::Battery;
pub use self::report::{Member, Report};
pub use self::seed::Seed;
pub use self::setup::{Setup, Start};
pub use self::world::island::portrait::IslandPortrait;

/// Which battle rules a voyage is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    /// The default.
    Standard,
    /// The plain rules.
    Classic,
}
