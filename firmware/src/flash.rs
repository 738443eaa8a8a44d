//! The end of the flash chip that the program itself runs from.
//!
//! While the chip is erased or programmed it cannot be read. So a write runs from RAM and the
//! boot ROM, with interrupts masked, and DMA only ever reads RAM.

use brinebound_flash::SAVE_BYTES;
use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};
use rp2040_hal::rom_data;

use crate::BOARD;

/// Where flash appears in memory.
const MAPPED_AT: u32 = 0x1000_0000;
const SAVES_OFFSET: u32 = BOARD.flash_bytes() - SAVE_BYTES;
const PAGE: usize = 256;
const SECTOR: usize = 4096;

/// The boot ROM runs this first, to map the chip into memory at its fastest.
// SAFETY: `memory.x` gives this name and section to the boot loader alone.
#[unsafe(no_mangle)]
#[unsafe(link_section = ".boot2")]
static BOOT_LOADER: [u8; PAGE] = rp2040_boot2::BOOT_LOADER_W25Q080;

// Tells `memory.x` where the program must end.
core::arch::global_asm!(
    ".global _saves_start",
    ".set _saves_start, {}",
    const MAPPED_AT + SAVES_OFFSET,
);

/// The part of flash that holds saves. Offsets count from its start, so the program is out of
/// reach.
pub struct Flash(());

impl Flash {
    pub(crate) fn new() -> Self {
        Self(())
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        check_read(self, offset, bytes.len())?;
        let start = (MAPPED_AT + SAVES_OFFSET + offset) as *const u8;
        // SAFETY: The range was checked to lie in mapped flash, which changes only through `self`.
        bytes.copy_from_slice(unsafe { core::slice::from_raw_parts(start, bytes.len()) });
        Ok(())
    }

    fn capacity(&self) -> usize {
        SAVE_BYTES as usize
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        check_erase(self, from, to)?;
        for sector in (from..to).step_by(SECTOR) {
            change(sector, Change::Erase);
        }
        Ok(())
    }

    fn write(&mut self, mut offset: u32, mut bytes: &[u8]) -> Result<(), Self::Error> {
        check_write(self, offset, bytes.len())?;
        while !bytes.is_empty() {
            // The ROM programs whole pages, and programming 0xFF leaves a byte as it was.
            let (mut page, skipped) = ([0xFF; PAGE], offset as usize % PAGE);
            let (part, rest) = bytes.split_at(bytes.len().min(PAGE - skipped));
            page[skipped..][..part.len()].copy_from_slice(part);
            change(offset - skipped as u32, Change::Program(&page));
            (offset, bytes) = (offset + part.len() as u32, rest);
        }
        Ok(())
    }
}

enum Change<'a> {
    Erase,
    Program(&'a [u8; PAGE]),
}

/// Everything that is called while flash is out of use, looked up beforehand.
struct Routines {
    connect: unsafe extern "C" fn(),
    unmap: unsafe extern "C" fn(),
    erase: unsafe extern "C" fn(u32, usize, u32, u8),
    program: unsafe extern "C" fn(u32, *const u8, usize),
    flush_cache: unsafe extern "C" fn(),
    map: unsafe extern "C" fn(),
}

/// Erases the sector, or programs the page, that starts at an offset in the saves.
fn change(offset: u32, change: Change) {
    #[repr(align(4))]
    struct Code([u8; PAGE]);

    // The ROM's own way to map flash again is slow, so a copy of the boot loader does it.
    let boot_loader = Code(BOOT_LOADER);
    // Hiding the address stops the compiler from using the original, which is in flash.
    let entry = core::hint::black_box(&boot_loader.0)
        .as_ptr()
        .map_addr(|thumb| thumb | 1);
    let routines = Routines {
        connect: rom_data::connect_internal_flash::ptr(),
        unmap: rom_data::flash_exit_xip::ptr(),
        erase: rom_data::flash_range_erase::ptr(),
        program: rom_data::flash_range_program::ptr(),
        flush_cache: rom_data::flash_flush_cache::ptr(),
        // SAFETY: The boot loader is Thumb code that runs at any aligned address, and returns to
        // a caller if it has one. The copy outlives the call below.
        map: unsafe { core::mem::transmute::<*const u8, unsafe extern "C" fn()>(entry) },
    };
    // SAFETY: Interrupts are masked, and the second core and DMA do not use flash. The callers
    // checked that the offset is aligned and in the saves, and their page is on the stack.
    cortex_m::interrupt::free(|_| unsafe {
        change_from_ram(&routines, SAVES_OFFSET + offset, change);
    });
}

/// # Safety
/// Nothing else may read flash meanwhile, and the arguments must be in RAM. The body must call
/// nothing but `routines`, which the emulator checks on every save.
#[inline(never)]
#[unsafe(link_section = ".data.change_from_ram")]
unsafe fn change_from_ram(routines: &Routines, address: u32, change: Change) {
    /// Larger than any erase, so that the ROM goes sector by sector.
    const NO_BLOCKS: u32 = 1 << 31;
    // SAFETY: This is the data sheet's order of calls, and the caller promises the rest.
    unsafe {
        (routines.connect)();
        (routines.unmap)();
        match change {
            Change::Erase => (routines.erase)(address, SECTOR, NO_BLOCKS, 0),
            Change::Program(page) => (routines.program)(address, &raw const *page as _, PAGE),
        }
        (routines.flush_cache)();
        (routines.map)();
    }
}
