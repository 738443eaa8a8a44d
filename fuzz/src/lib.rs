//! Tries to break Brinebound: with random buttons, and with files that its readers should refuse.
//! `docs/robustness.md` has the commands and the figures.

mod bestiary;
mod readers;
mod save;
mod sitting;

pub use self::readers::Reader;
pub use self::sitting::{Fault, Sitting, Tally};
