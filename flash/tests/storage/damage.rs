use brinebound_core::save::{Age, ReadError, Storage, WriteError};
use brinebound_flash::FlashStorage;
use rand_core::Rng;

use crate::chip::Chip;
use crate::{FIRST, FIRST_SECTORS, SECTOR, copies, dice, read, used_chip, voyage};

const LENGTH: usize = 2500;

/// Checks that each copy is right or is called damaged, and that the slot can be saved to again.
/// Returns which of the two copies survived.
fn survivors(chip: Chip, saves: u64) -> [bool; 2] {
    let steps = chip.steps;
    let mut storage = FlashStorage::new(chip);
    let found = copies(&mut storage, FIRST);
    assert_eq!(storage.flash().steps, steps, "reading changed the flash");
    for (copy, seed) in found
        .iter()
        .zip([saves.checked_sub(1), saves.checked_sub(2)])
    {
        let right = seed
            .map(|seed| voyage(seed, LENGTH))
            .ok_or(ReadError::Empty);
        let length = copy.as_ref().map(Vec::len);
        assert!(
            *copy == right || *copy == Err(ReadError::Damaged),
            "{length:?} after {saves} saves"
        );
    }
    storage.write(FIRST, &voyage(999, LENGTH)).unwrap();
    let mut restarted = FlashStorage::new(storage.into_flash());
    assert_eq!(
        read(&mut restarted, FIRST, Age::Latest),
        Ok(voyage(999, LENGTH))
    );
    found.map(|copy| copy.is_ok())
}

/// Flips a bit in the middle of a voyage's first piece.
fn spoil(chip: &mut Chip, seed: u64) {
    let sample = &voyage(seed, LENGTH)[100..116];
    let at = chip.bytes.windows(16).position(|bytes| bytes == sample);
    chip.bytes[at.unwrap()] ^= 1;
}

#[test]
fn a_damaged_copy_is_reported_and_the_one_before_is_kept() {
    let mut chip = used_chip(5, LENGTH);
    spoil(&mut chip, 4);
    let mut storage = FlashStorage::new(chip);
    let before = Ok(voyage(3, LENGTH));
    assert_eq!(
        copies(&mut storage, FIRST),
        [Err(ReadError::Damaged), before.clone()]
    );
    storage.write(FIRST, &voyage(5, LENGTH)).unwrap();
    assert_eq!(copies(&mut storage, FIRST), [Ok(voyage(5, LENGTH)), before]);
}

#[test]
fn no_flipped_bit_passes_for_an_older_save_or_an_empty_slot() {
    let chip = used_chip(2, LENGTH);
    let written = (0..FIRST_SECTORS * SECTOR).filter(|&at| chip.bytes[at] != 0xFF);
    // Every header and commit lies near the end of a sector, or of a run of written bytes.
    let near_an_edge = |&at: &usize| {
        at % SECTOR < 64 || at % 7 == 0 || chip.bytes[at..at + 64].ends_with(&[0xFF; 8])
    };
    let mut noticed = 0;
    for at in written.filter(near_an_edge) {
        let mut damaged = chip.clone();
        damaged.bytes[at] ^= 1 << (at % 8);
        noticed += u32::from(survivors(damaged, 2) != [true; 2]);
    }
    assert!(noticed > 500, "{noticed}");
}

#[test]
fn no_lost_sector_passes_for_an_older_save_or_an_empty_slot() {
    let fills: [fn(&mut [u8]); 3] = [|s| s.fill(0), |s| s.fill(0xFF), |s| dice(7).fill_bytes(s)];
    for saves in [1, 2, 31, 32, 33, 50] {
        let chip = used_chip(saves, LENGTH);
        let mut noticed = 0;
        for (sector, fill) in (0..FIRST_SECTORS).flat_map(|s| fills.map(|fill| (s, fill))) {
            let mut damaged = chip.clone();
            fill(&mut damaged.bytes[sector * SECTOR..][..SECTOR]);
            noticed += u32::from(!survivors(damaged, saves)[0]);
        }
        assert!(noticed >= 3, "{noticed}");
    }
}

#[test]
fn another_programs_data_is_no_save_and_can_be_saved_over() {
    for seed in 0..20 {
        let mut chip = Chip::blank();
        dice(seed).fill_bytes(&mut chip.bytes);
        let found = read(&mut FlashStorage::new(chip.clone()), FIRST, Age::Latest);
        assert_eq!(found, Err(ReadError::Empty));
        survivors(chip, 0);
    }
}

#[test]
fn a_slot_that_has_lost_both_commits_is_damaged_and_not_empty() {
    let mut chip = used_chip(1, LENGTH);
    dice(3).fill_bytes(&mut chip.bytes[LENGTH..FIRST_SECTORS * SECTOR]);
    let found = copies(&mut FlashStorage::new(chip), FIRST);
    assert_eq!(found, [Err(ReadError::Damaged), Err(ReadError::Damaged)]);
}

#[test]
fn a_worn_out_chip_fails_the_save_and_keeps_the_old_one() {
    let mut chip = used_chip(2, LENGTH);
    chip.worn_out = true;
    let mut storage = FlashStorage::new(chip);
    assert_eq!(
        storage.write(FIRST, &voyage(2, LENGTH)),
        Err(WriteError::Failed)
    );
    let old = [Ok(voyage(1, LENGTH)), Ok(voyage(0, LENGTH))];
    assert_eq!(copies(&mut storage, FIRST), old);
}
