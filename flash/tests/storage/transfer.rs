use brinebound_core::save::{Age, MAX_BYTES, ReadError, Record, Slot, Storage};
use brinebound_flash::uf2::{self, Uf2Error};
use brinebound_flash::{Board, DumpError, FlashStorage, MemoryFlash, SAVE_BYTES, export, import};
use rand_core::Rng;

use crate::{FIRST, copies, dice, read, voyage};

/// A board's flash with a program in it, and voyages 0, 1 and 2 in the slots.
fn played_on(board: Board) -> Vec<u8> {
    let mut flash = vec![0xFF; board.flash_bytes() as usize];
    dice(9).fill_bytes(&mut flash[..10_000]);
    let mut storage = FlashStorage::new(MemoryFlash(flash));
    for slot in Slot::ALL.into_iter().cycle().take(30) {
        let bytes = voyage(slot.index() as u64, 3000);
        storage.write(Record::Voyage(slot), &bytes).unwrap();
    }
    storage.into_flash().0
}

#[test]
fn an_export_replaces_one_slot_and_nothing_else() {
    for &board in Board::ALL {
        let (before, bytes) = (played_on(board), voyage(7, MAX_BYTES));
        let mut flash = before.clone();
        uf2::install(&export(board, Slot::ALL[1], &bytes).unwrap(), &mut flash).unwrap();

        let slot =
            before.len() - SAVE_BYTES as usize * 3 / 4..before.len() - SAVE_BYTES as usize / 2;
        assert!(flash[..slot.start] == before[..slot.start]);
        assert!(flash[slot.end..] == before[slot.end..]);
        let mut storage = FlashStorage::new(MemoryFlash(flash));
        let found = copies(&mut storage, Record::Voyage(Slot::ALL[1]));
        assert_eq!(found, [Ok(bytes), Err(ReadError::Empty)]);
    }
}

#[test]
fn every_kind_of_dump_imports() {
    for &board in Board::ALL {
        let flash = played_on(board);
        let start = board.flash_bytes() - SAVE_BYTES;
        let saves = &flash[start as usize..];
        let exported = export(board, Slot::ALL[0], &voyage(0, 3000)).unwrap();
        let (whole, part) = (uf2::encode(0, &flash), uf2::encode(start, saves));
        for dump in [&flash, saves, &whole, &part, &exported] {
            let found = read(&mut import(dump).unwrap(), FIRST, Age::Latest);
            assert_eq!(found, Ok(voyage(0, 3000)));
        }
    }
}

#[test]
fn a_pico_with_a_larger_chip_keeps_its_saves_where_any_pico_does() {
    for mebibytes in [4, 16] {
        let mut flash = played_on(Board::PicoLcd);
        flash.resize(mebibytes << 20, 0xFF);
        for dump in [&flash, &uf2::encode(0, &flash)] {
            let found = read(&mut import(dump).unwrap(), FIRST, Age::Latest);
            assert_eq!(found, Ok(voyage(0, 3000)));
        }
    }
}

#[test]
fn a_bad_dump_names_its_fault() {
    let good = export(Board::PicoLcd, Slot::ALL[0], &voyage(0, 100)).unwrap();
    let changed = |at: usize, byte: u8| {
        let mut file = good.clone();
        file[at] = byte;
        file
    };
    for (dump, expected) in [
        (Vec::new(), DumpError::Length(0)),
        (vec![0xFF; 1 << 20], DumpError::Length(1 << 20)),
        (uf2::encode(0, &[1; 5000]), DumpError::NoSaves),
        (good[..1000].to_vec(), Uf2Error::CutShort.into()),
        (good[..1024].to_vec(), Uf2Error::CutShort.into()),
        (changed(1023, 0), Uf2Error::Damaged(1).into()),
        (changed(512 + 16, 1), Uf2Error::Damaged(1).into()),
        (changed(28, 0x59), Uf2Error::OtherChip.into()),
        (changed(15, 0), Uf2Error::OutsideFlash(0).into()),
    ] {
        assert_eq!(import(&dump).err(), Some(expected));
    }
}

#[test]
fn a_file_for_a_larger_flash_changes_nothing() {
    let file = export(Board::PicoSystem, Slot::ALL[0], &voyage(0, 100)).unwrap();
    let mut flash = played_on(Board::PicoLcd);
    assert_eq!(
        uf2::install(&file, &mut flash),
        Err(Uf2Error::OutsideFlash(0))
    );
    assert!(flash == played_on(Board::PicoLcd));
}
