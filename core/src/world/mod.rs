//! The sea, its islands, and the voyage through them. Nothing here knows of buttons or frames.

pub(crate) mod grid;
pub(crate) mod island;
pub(crate) mod noise;
