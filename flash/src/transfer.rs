//! Moves a voyage between a desktop and a handheld.

use alloc::vec;
use alloc::vec::Vec;

use brinebound_core::save::{Age, MAX_BYTES, ReadError, Record, Slot, Storage, WriteError};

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
    #[error("it is not UF2, and {0} bytes is neither a whole flash chip nor its last 384 KiB")]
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
    let mut sizes: Vec<u32> = Board::ALL.iter().map(|it| it.flash_bytes()).collect();
    sizes.sort_unstable();
    let (smallest, largest) = (sizes[0] as usize, sizes[sizes.len() - 1] as usize);
    let mut installed;
    let flash = if uf2::is_uf2(dump) {
        let pages = uf2::decode(dump)?;
        let covers = |size, slot| {
            let range = range_of(Record::Voyage(slot), size);
            let inside = pages.iter().filter(|p| range.contains(&(p.offset as u32)));
            inside.count() >= range.len() / uf2::PAGE
        };
        sizes.retain(|&size| Slot::ALL.into_iter().any(|slot| covers(size, slot)));
        installed = vec![0xFF; largest];
        uf2::install(dump, &mut installed)?;
        &installed
    } else if dump.len() == SAVE_BYTES as usize {
        sizes = vec![SAVE_BYTES];
        dump
    } else if dump.len().is_power_of_two() && (smallest..=largest).contains(&dump.len()) {
        dump
    } else {
        return Err(DumpError::Length(dump.len()));
    };
    // A board may have a larger chip than its firmware knows of, as many copies of the Pico do. So
    // the saves are in the last place that holds any.
    let mut places = sizes.into_iter().filter_map(|size| {
        let saves = flash.get((size - SAVE_BYTES) as usize..size as usize)?;
        Some(FlashStorage::new(MemoryFlash(saves.to_vec())))
    });
    let mut found = places.next().ok_or(DumpError::NoSaves)?;
    for mut later in places {
        if holds_a_voyage(&mut later) {
            found = later;
        }
    }
    Ok(found)
}

fn holds_a_voyage(storage: &mut impl Storage) -> bool {
    let mut buffer = vec![0; MAX_BYTES];
    let mut read = |slot| storage.read(Record::Voyage(slot), Age::Latest, &mut buffer);
    Slot::ALL
        .into_iter()
        .any(|slot| read(slot) != Err(ReadError::Empty))
}
