//! The shapes of Brinebound's compiled assets.
//!
//! The asset compiler fills these types and the core reads them, so they live apart from both.
//! This crate is that private handshake: its fields may change in any version.
#![no_std]

pub mod bestiary;
pub mod item;
pub mod picture;
pub mod sound;
