//! Flash as the first release wrote it. The fixtures stay for ever, and are never made again.

use std::io::Read;

use brinebound_core::save::{ReadError, Record, Slot, Storage};
use brinebound_flash::{Board, FlashStorage, MemoryFlash, export, import};
use flate2::read::GzDecoder;

use crate::{FIRST, copies, voyage};

const VOYAGE: &[u8] = include_bytes!("../../../core/tests/fixtures/voyage-1.sav");
const SETTINGS: &[u8] = include_bytes!("../../../core/tests/fixtures/settings-1.sav");
/// The last 384 KiB of a chip. Slot 1 has been saved to so often that its ring has turned.
const SAVES: &[u8] = include_bytes!("../fixtures/saves-1.bin.gz");
/// [`VOYAGE`], exported to slot 2 of a Pico-LCD.
const EXPORT: &[u8] = include_bytes!("../fixtures/export-1.uf2.gz");

fn unzipped(file: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
fn its_saves_open_at_the_end_of_each_board_and_can_be_saved_over() {
    let (saves, none) = (unzipped(SAVES), || Err(ReadError::Empty));
    let [_, second, third] = Slot::ALL.map(Record::Voyage);
    for (board, size) in [(Board::PicoLcd, 2 << 20), (Board::PicoSystem, 16 << 20)] {
        assert_eq!(board.flash_bytes(), size);
        let flash = [vec![0xFF; size as usize - saves.len()], saves.clone()].concat();
        let mut storage = FlashStorage::new(MemoryFlash(flash));
        for (record, held) in [
            (FIRST, [Ok(VOYAGE.to_vec()), Ok(voyage(1, 1500))]),
            (second, [none(), none()]),
            (third, [Ok(voyage(3, 4100)), none()]),
            (Record::Settings, [Ok(SETTINGS.to_vec()), none()]),
        ] {
            assert_eq!(copies(&mut storage, record), held, "{record:?}");
            storage.write(record, &voyage(9, 2500)).unwrap();
            let expected = [Ok(voyage(9, 2500)), held[0].clone()];
            assert_eq!(copies(&mut storage, record), expected, "{record:?}");
        }
    }
}

#[test]
fn its_export_imports_and_is_what_a_board_is_still_given() {
    let (file, slot) = (unzipped(EXPORT), Slot::ALL[1]);
    let found = copies(&mut import(&file).unwrap(), Record::Voyage(slot));
    assert_eq!(found, [Ok(VOYAGE.to_vec()), Err(ReadError::Empty)]);
    // A newer desktop may export to a handheld that still has the first firmware.
    assert!(export(Board::PicoLcd, slot, VOYAGE).unwrap() == file);
}
