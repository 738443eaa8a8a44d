//! The whole game.
#![no_std]
