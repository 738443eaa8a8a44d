//! Music and sound effects.
//!
//! The [`Player`] walks through tunes a frame at a time and says what each voice is doing, as a
//! [`Sound`]. A host with a piezo plays one [`Tone`] of it, and one with a speaker gives it to a
//! [`Synth`].

mod pitch;
mod playback;
mod player;
mod sound;
mod synth;
#[cfg(test)]
mod tests;
mod voice;

pub(crate) use self::player::Player;
pub use self::sound::{Sound, Tone};
pub use self::synth::Synth;
