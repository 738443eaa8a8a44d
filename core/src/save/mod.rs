//! Saved voyages and settings: one checksummed, versioned format on every host.

mod body;
mod campaign;
mod cards;
mod creatures;
mod deck;
mod delve;
mod envelope;
mod error;
mod fabric;
mod format;
mod loading;
mod pit;
mod prologue;
mod purser;
mod quests;
mod records;
mod scores;
mod sea;
mod ship;
mod storage;
mod voyage;

pub use self::envelope::{MAX_BYTES, is_intact};
pub use self::error::{LoadError, SaveError, Warning};
pub(crate) use self::loading::Loading;
pub(crate) use self::purser::Purser;
pub use self::storage::{Age, NoStorage, ReadError, Record, Slot, Storage, WriteError};
pub(crate) use self::voyage::Glimpse;
