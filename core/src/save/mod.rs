//! Saved voyages and settings: one checksummed, versioned format on every host.

mod envelope;
mod error;
mod storage;

pub use self::envelope::{MAX_BYTES, is_intact};
pub use self::error::{LoadError, SaveError, Warning};
pub use self::storage::{Age, NoStorage, ReadError, Record, Slot, Storage, WriteError};
