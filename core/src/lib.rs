//! The whole game.
#![no_std]

mod assets;
mod audio;
pub mod rules;

pub use self::audio::{Sound, Synth, Tone};
