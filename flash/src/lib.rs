//! Brinebound's saves in NOR flash: wear-levelled, and whole after a power cut at any moment.
//!
//! [`FlashStorage`] is the game's [`Storage`](brinebound_core::save::Storage) on any
//! [`NorFlash`](embedded_storage::nor_flash::NorFlash). `docs/handheld.md` gives the layout.
//!
//! ```
//! use brinebound_core::save::{Age, MAX_BYTES, Record, Storage};
//! use brinebound_flash::{FlashStorage, MemoryFlash, SAVE_BYTES};
//!
//! let mut storage = FlashStorage::new(MemoryFlash(vec![0xFF; SAVE_BYTES as usize]));
//! storage.write(Record::Settings, b"ahoy")?;
//! let mut buffer = [0; MAX_BYTES];
//! assert_eq!(storage.read(Record::Settings, Age::Latest, &mut buffer), Ok(4));
//! # Ok::<(), brinebound_core::save::WriteError>(())
//! ```
#![no_std]

#[cfg(feature = "transfer")]
extern crate alloc;

mod board;
mod commit;
mod layout;
mod memory;
mod ring;
mod sectors;
mod shelf;
mod storage;
#[cfg(feature = "transfer")]
mod transfer;
#[cfg(feature = "transfer")]
pub mod uf2;

pub use self::board::{Board, UnknownBoard};
pub use self::layout::SAVE_BYTES;
pub use self::memory::MemoryFlash;
pub use self::storage::FlashStorage;
#[cfg(feature = "transfer")]
pub use self::transfer::{DumpError, export, import};
