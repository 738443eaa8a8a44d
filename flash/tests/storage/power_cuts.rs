use brinebound_core::save::{MAX_BYTES, Storage};
use brinebound_flash::FlashStorage;
use rand_core::Rng;

use crate::chip::Chip;
use crate::{FIRST, FIRST_SECTORS, SECTOR, Stored, copies, dice, used_chip, voyage};

/// Saves with the power set to fail, switches on again, and checks that both copies are wholly as
/// they were or wholly as they should become. Returns the chip, and the copies that it now holds.
fn save_through_cut(chip: Chip, old: &[Stored; 2], bytes: &[u8]) -> (Chip, [Stored; 2]) {
    let mut storage = FlashStorage::new(chip);
    let promised = storage.write(FIRST, bytes).is_ok();
    let chip = storage.into_flash();
    assert!(promised || chip.was_cut(), "a save failed with power on");

    let step = chip.steps;
    let mut storage = FlashStorage::new(chip.switched_on());
    let found = copies(&mut storage, FIRST);
    let new = [Ok(bytes.to_vec()), old[0].clone()];
    assert!(
        found == new || found == *old && !promised,
        "a cut at step {step} left {:?}",
        found.map(|copy| copy.map(|bytes| bytes.len()))
    );
    (storage.into_flash(), found)
}

/// Returns the number of sectors that the save erases.
fn cut_at_every_step(chip: &Chip, length: usize) -> u32 {
    let (bytes, next) = (voyage(1000, length), voyage(1001, 100));
    let old = copies(&mut FlashStorage::new(chip.clone()), FIRST);
    let (finished, _) = save_through_cut(chip.clone(), &old, &bytes);
    let mut kept_old = 0;
    for step in 0..finished.steps - chip.steps {
        let (chip, found) = save_through_cut(chip.clone().cut_after(step), &old, &bytes);
        kept_old += usize::from(found == old);
        _ = save_through_cut(chip, &found, &next);
    }
    assert!(kept_old > length);
    finished.erases.iter().sum::<u32>() - chip.erases.iter().sum::<u32>()
}

#[test]
fn a_first_save_cut_at_any_byte_leaves_the_slot_empty_or_whole() {
    cut_at_every_step(&Chip::blank(), 2100);
}

#[test]
fn a_first_save_over_another_programs_data_can_be_cut_anywhere() {
    let mut chip = Chip::blank();
    for sector in [0, 5, FIRST_SECTORS - 1] {
        dice(2).fill_bytes(&mut chip.bytes[sector * SECTOR..][..SECTOR]);
    }
    assert_eq!(cut_at_every_step(&chip, 100), 3);
}

#[test]
fn a_save_of_several_pieces_cut_at_any_byte_leaves_the_old_or_the_new() {
    assert!(cut_at_every_step(&used_chip(25, 4100), 4100) > 0);
}

#[test]
fn a_save_that_turns_the_spare_ring_can_be_cut_at_any_byte() {
    assert!(cut_at_every_step(&used_chip(127, 100), 100) > 0);
}

#[test]
fn ten_thousand_random_cuts_in_long_runs_lose_nothing() {
    let (mut dice, mut saves) = (dice(1), 0);
    // Where nearly every save is cut, the ring turns under the good copy, which must be moved.
    for (longest, patience) in [(300, 3), (3000, 3), (3000, 1), (MAX_BYTES, 1), (2000, 2)] {
        let mut chip = used_chip(2, longest);
        let mut held = copies(&mut FlashStorage::new(chip.clone()), FIRST);
        while chip.cuts < 2000 {
            let length = 14 + dice.next_u32() as usize % (longest - 13);
            let step = dice.next_u64() % (patience * (length as u64 + 300));
            let bytes = voyage(saves, length);
            (chip, held) = save_through_cut(chip.cut_after(step), &held, &bytes);
            saves += 1;
        }
        assert!(chip.erases[..22].iter().all(|&erases| erases > 5));
        assert!(held.iter().all(Result::is_ok));
    }
}
