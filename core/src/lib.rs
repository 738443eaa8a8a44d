//! The whole game.
#![no_std]

mod assets;
