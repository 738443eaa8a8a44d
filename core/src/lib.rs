//! The whole game.
#![no_std]

mod assets;
pub mod rules;
