//! UF2, the file format that an RP2040 takes when it is plugged in as a drive.
//!
//! A file is 512-byte blocks. Each has eight little-endian words (two magic numbers, flags, an
//! address, a length, its number, the number of blocks, and the chip's family), then its bytes,
//! and ends in a third magic number.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::layout::SECTOR;

const BLOCK: usize = 512;
const HEADER: usize = 32;
/// The RP2040 takes exactly this many bytes from each block.
pub(crate) const PAGE: usize = 256;
const MAGIC: [u32; 3] = [0x0A32_4655, 0x9E5D_5157, 0x0AB1_6F30];
const NOT_FOR_FLASH: u32 = 0x0001;
const NAMES_FAMILY: u32 = 0x2000;
const RP2040: u32 = 0xE48B_FF56;
/// Where flash appears in the RP2040's memory.
const FLASH_START: u32 = 0x1000_0000;

/// Why a UF2 file was refused. Blocks are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Uf2Error {
    /// It does not end with its last block.
    #[error("the UF2 file is cut short, or has bytes after its last block")]
    CutShort,
    /// A block is not in the format.
    #[error("block {0} of the UF2 file is damaged")]
    Damaged(usize),
    /// A block names another family of chips.
    #[error("the UF2 file is for a chip other than the RP2040")]
    OtherChip,
    /// A block's address is not in this board's flash.
    #[error("block {0} of the UF2 file lies outside the board's flash")]
    OutsideFlash(usize),
}

/// A file that writes `bytes` at `offset` from the start of flash. The offset must begin a 4 KiB
/// sector, and the rest of the last sector is left blank.
pub fn encode(offset: u32, bytes: &[u8]) -> Vec<u8> {
    let mut padded = bytes.to_vec();
    padded.resize(bytes.len().next_multiple_of(SECTOR as usize), 0xFF);
    let count = (padded.len() / PAGE) as u32;
    let mut file = Vec::new();
    for (number, page) in (0..).zip(padded.chunks(PAGE)) {
        let address = FLASH_START + offset + number * PAGE as u32;
        let [first, second, last] = MAGIC;
        let length = PAGE as u32;
        let header = [
            first,
            second,
            NAMES_FAMILY,
            address,
            length,
            number,
            count,
            RP2040,
        ];
        file.extend(header.into_iter().flat_map(u32::to_le_bytes));
        file.extend(page);
        file.extend([0; BLOCK - HEADER - PAGE - 4]);
        file.extend(last.to_le_bytes());
    }
    file
}

/// Does to `flash` what dropping the file on a board does: each sector that it touches is
/// erased, and then programmed.
///
/// # Errors
/// If the file is damaged or is not for this flash, which is then unchanged.
pub fn install(file: &[u8], flash: &mut [u8]) -> Result<(), Uf2Error> {
    let pages = decode(file)?;
    if let Some(page) = pages.iter().find(|page| page.offset + PAGE > flash.len()) {
        return Err(Uf2Error::OutsideFlash(page.block));
    }
    let (sector, mut erased) = (SECTOR as usize, BTreeSet::new());
    for Page { offset, bytes, .. } in pages {
        if erased.insert(offset / sector) {
            let cells = flash[offset / sector * sector..].iter_mut().take(sector);
            cells.for_each(|cell| *cell = 0xFF);
        }
        flash[offset..][..PAGE].copy_from_slice(bytes);
    }
    Ok(())
}

pub(crate) struct Page<'a> {
    block: usize,
    /// From the start of flash.
    pub offset: usize,
    bytes: &'a [u8],
}

pub(crate) fn is_uf2(file: &[u8]) -> bool {
    file.starts_with(&MAGIC[0].to_le_bytes())
}

pub(crate) fn decode(file: &[u8]) -> Result<Vec<Page<'_>>, Uf2Error> {
    let (blocks @ [_, ..], []) = file.as_chunks::<BLOCK>() else {
        return Err(Uf2Error::CutShort);
    };
    let mut pages = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let word = |index: usize| u32::from_le_bytes(block.as_chunks().0[index]);
        let [first, second, flags, address, length, _, count, family] = core::array::from_fn(word);
        if [first, second, word(BLOCK / 4 - 1)] != MAGIC {
            return Err(Uf2Error::Damaged(index));
        } else if flags & NOT_FOR_FLASH != 0 {
            continue;
        } else if flags & NAMES_FAMILY == 0 || family != RP2040 {
            return Err(Uf2Error::OtherChip);
        } else if length != PAGE as u32 || !address.is_multiple_of(length) {
            return Err(Uf2Error::Damaged(index));
        } else if count as usize > blocks.len() {
            return Err(Uf2Error::CutShort);
        }
        let offset = address.checked_sub(FLASH_START);
        pages.push(Page {
            block: index,
            offset: offset.ok_or(Uf2Error::OutsideFlash(index))? as usize,
            bytes: &block[HEADER..][..PAGE],
        });
    }
    Ok(pages)
}
