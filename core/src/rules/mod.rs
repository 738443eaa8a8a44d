//! The rules: a state, an action and dice give events. Nothing here knows of pixels or buttons.
#![allow(dead_code)]

pub mod dice;
