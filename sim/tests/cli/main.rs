//! The real binary, run as a player would run it.

mod autoplay;
mod cards;
mod first_release;
mod lab;
mod naval;
mod path;
mod pit;
mod play;
mod sandbox;
mod saves;
mod script;
mod transfer;
#[cfg(target_os = "linux")]
mod window;
mod world;
