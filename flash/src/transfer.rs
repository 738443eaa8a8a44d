//! Moves a voyage between a desktop and a handheld.

use alloc::vec;
use alloc::vec::Vec;

use brinebound_core::save::{Record, Slot, Storage, WriteError};

use crate::layout::{SAVE_BYTES, range_of};
use crate::uf2::{self, Uf2Error};
use crate::{Board, FlashStorage, MemoryFlash};

/// Why a flash dump was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DumpError {
    /// It is a UF2 file, but a bad one.
    #[error(transparent)]
    Uf2(#[from] Uf2Error),
    /// It is a UF2 file that does not cover a whole slot.
    #[error("the UF2 file does not reach the saves, which are in the last 384 KiB of flash")]
    NoSaves,
    /// It is not a UF2 file, and has the wrong length for a raw dump.
    #[error("{0} bytes is neither the whole of a board's flash nor its last 384 KiB")]
    Length(usize),
}

const _: () = assert!(SAVE_BYTES == 384 * 1024, "the messages above name it");

/// A UF2 file that replaces one slot on a board with `voyage`, and leaves the firmware, the
/// settings and the other slots as they are.
///
/// # Errors
/// If `voyage` is longer than any save.
pub fn export(board: Board, slot: Slot, voyage: &[u8]) -> Result<Vec<u8>, WriteError> {
    let record = Record::Voyage(slot);
    let mut storage = FlashStorage::new(MemoryFlash(vec![0xFF; SAVE_BYTES as usize]));
    storage.write(record, voyage)?;
    let written = range_of(record, SAVE_BYTES);
    Ok(uf2::encode(
        range_of(record, board.flash_bytes()).start,
        &storage.flash().0[written.start as usize..written.end as usize],
    ))
}

/// The saves in a flash dump from any board. The dump is a UF2 file, or the raw bytes of the
/// whole flash or of its last [`SAVE_BYTES`]. A slot that a UF2 file leaves out is empty.
///
/// # Errors
/// If the file is none of those.
pub fn import(dump: &[u8]) -> Result<impl Storage + use<>, DumpError> {
    let mut sizes = Board::ALL.iter().map(|board| board.flash_bytes());
    let mut flash = if uf2::is_uf2(dump) {
        let pages = uf2::decode(dump)?;
        let covers = |size, slot| {
            let range = range_of(Record::Voyage(slot), size);
            let inside = pages.iter().filter(|p| range.contains(&(p.offset as u32)));
            inside.count() >= range.len() / uf2::PAGE
        };
        // A dump of a large chip also covers the place where a small one keeps its saves.
        let fitting = sizes.filter(|&size| Slot::ALL.into_iter().any(|slot| covers(size, slot)));
        let mut flash = vec![0xFF; fitting.max().ok_or(DumpError::NoSaves)? as usize];
        uf2::install(dump, &mut flash)?;
        flash
    } else if dump.len() == SAVE_BYTES as usize || sizes.any(|size| size as usize == dump.len()) {
        dump.to_vec()
    } else {
        return Err(DumpError::Length(dump.len()));
    };
    let saves = flash.split_off(flash.len() - SAVE_BYTES as usize);
    Ok(FlashStorage::new(MemoryFlash(saves)))
}
