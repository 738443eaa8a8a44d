//! Scripts of button presses: how to read, play and record them.
//!
//! The simulator, the emulated handheld and the whole-game tests all play scripts through this
//! crate, so a script means the same to each. `docs/command-line.md` describes the language.
//!
//! ```
//! use brinebound_core::Buttons;
//! use brinebound_script::{Script, Step};
//!
//! let script = Script::parse("hold Right+B 2  # run\nstate")?;
//! let run = Step::Frame(Buttons::RIGHT | Buttons::B);
//! assert!(script.steps().eq([(1, run), (1, run), (2, Step::State)]));
//! # Ok::<(), brinebound_script::ScriptError>(())
//! ```

mod command;
mod header;
mod mash;
mod memory;
mod opening;
mod recorder;
mod script;
mod state;
pub mod text;

pub use self::mash::Mash;
pub use self::memory::{MemoryStorage, Stored};
pub use self::opening::{Opening, RULE_SETS};
pub use self::recorder::Recorder;
pub use self::script::{Script, ScriptError, Step};
pub use self::state::state_line;

/// The version that recordings are stamped with. Another may play them differently.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
