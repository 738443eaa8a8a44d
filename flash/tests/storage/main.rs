//! The flash storage, on a chip that loses power, is damaged and wears out.

mod chip;
mod damage;
mod first_layout;
mod power_cuts;
mod transfer;

use brinebound_core::save::{Age, MAX_BYTES, ReadError, Record, Slot, Storage, WriteError};
use brinebound_flash::FlashStorage;
use rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use self::chip::Chip;

const FIRST: Record = Record::Voyage(Slot::ALL[0]);
const SECTOR: usize = 4096;
/// The sectors of the first slot. The last two hold its spare commit.
const FIRST_SECTORS: usize = 24;

type Stored = Result<Vec<u8>, ReadError>;

fn dice(seed: u64) -> Xoshiro128PlusPlus {
    Xoshiro128PlusPlus::seed_from_u64(seed)
}

/// A record of `length` bytes that the core takes to be intact.
fn voyage(seed: u64, length: usize) -> Vec<u8> {
    let mut body = vec![0; length - 14];
    dice(seed).fill_bytes(&mut body);
    let mut bytes = [
        &b"BRNV\x01\0"[..],
        &(body.len() as u32).to_le_bytes(),
        &body,
    ]
    .concat();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes);
    bytes.extend(checksum.to_le_bytes());
    assert!(brinebound_core::save::is_intact(&bytes));
    bytes
}

fn read(storage: &mut impl Storage, record: Record, age: Age) -> Stored {
    let mut buffer = [0; MAX_BYTES];
    let length = storage.read(record, age, &mut buffer)?;
    Ok(buffer[..length].to_vec())
}

/// The latest and the previous copy.
fn copies(storage: &mut impl Storage, record: Record) -> [Stored; 2] {
    [Age::Latest, Age::Previous].map(|age| read(storage, record, age))
}

/// A chip whose first slot has been saved to `saves` times, with voyages 0, 1 and so on.
fn used_chip(saves: u64, length: usize) -> Chip {
    let mut storage = FlashStorage::new(Chip::blank());
    for seed in 0..saves {
        storage.write(FIRST, &voyage(seed, length)).unwrap();
    }
    storage.into_flash()
}

#[test]
fn each_record_keeps_its_last_two_copies() {
    let records = Slot::ALL.map(Record::Voyage).into_iter();
    let records: Vec<_> = records.chain([Record::Settings]).collect();
    let mut storage = FlashStorage::new(Chip::blank());
    let mut expected = vec![[Err(ReadError::Empty), Err(ReadError::Empty)]; records.len()];
    let lengths = [14, 1999, 2000, 2001, 4000, MAX_BYTES, 700];
    for (round, length) in lengths.into_iter().cycle().take(120).enumerate() {
        let index = round % records.len();
        let bytes = voyage(round as u64, length);
        storage.write(records[index], &bytes).unwrap();
        expected[index] = [Ok(bytes), expected[index][0].clone()];
        for (&record, expected) in records.iter().zip(&expected) {
            assert_eq!(&copies(&mut storage, record), expected);
        }
    }
}

#[test]
fn a_copy_that_is_not_intact_never_becomes_the_previous_one() {
    let mut storage = FlashStorage::new(used_chip(1, 500));
    storage.write(FIRST, b"not a record").unwrap();
    storage.write(FIRST, &voyage(1, 500)).unwrap();
    let expected = [Ok(voyage(1, 500)), Ok(voyage(0, 500))];
    assert_eq!(copies(&mut storage, FIRST), expected);
}

#[test]
fn what_does_not_fit_is_refused() {
    let mut storage = FlashStorage::new(used_chip(1, 500));
    let too_long = voyage(1, MAX_BYTES + 1);
    assert_eq!(storage.write(FIRST, &too_long), Err(WriteError::Full));
    let too_short = storage.read(FIRST, Age::Latest, &mut [0; 499]);
    assert_eq!(too_short, Err(ReadError::Unreadable));
    assert_eq!(read(&mut storage, FIRST, Age::Latest), Ok(voyage(0, 500)));
}

#[test]
fn wear_is_spread_over_the_slots_sectors() {
    let chip = used_chip(1000, 1500);
    let (used, others) = chip.erases.split_at(FIRST_SECTORS);
    let (least, most) = (used[..22].iter().min(), used.iter().max());
    assert!(least >= Some(&21) && most <= Some(&23), "{used:?}");
    assert!(others.iter().all(|&erases| erases == 0));
}

#[test]
fn reading_writes_nothing() {
    let chip = used_chip(70, 1500);
    let mut storage = FlashStorage::new(chip.clone());
    assert!(copies(&mut storage, FIRST).iter().all(Result::is_ok));
    assert_eq!(
        read(&mut storage, Record::Settings, Age::Latest),
        Err(ReadError::Empty)
    );
    assert_eq!(storage.flash().steps, chip.steps);
}
