//! Saving, loading, and all that can go wrong with them.

use std::vec::Vec;

use brinebound_tables::bestiary::{Bestiary, SpeciesId};

use super::hand::{Disk, Hand, setup};
use crate::rules::bag::all_items;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::gold::Gold;
use crate::rules::nickname::Nickname;
use crate::save::{Age, LoadError, Record, SaveError, Slot, Warning, WriteError};
use crate::scenes::Next;
use crate::world::island::Building;
use crate::{BESTIARY, Battery, Buttons, RuleSet, Setup, Start};

const FIRST: Slot = Slot::ALL[0];
const LATEST: (Record, Age) = (Record::Voyage(FIRST), Age::Latest);
const PREVIOUS: (Record, Age) = (Record::Voyage(FIRST), Age::Previous);

impl Hand {
    pub(super) fn save(&mut self) -> Result<(), SaveError> {
        self.game.save(&mut self.disk)
    }

    pub(super) fn resumed(disk: &Disk) -> Result<Self, LoadError> {
        let mut hand = Self::new(setup(), disk.clone());
        hand.game.resume(FIRST, &mut hand.disk)?;
        Ok(hand)
    }
}

/// Two saves, with 1 gold and then with 2.
fn disk_with_history() -> Disk {
    let mut hand = Hand::on_island(RuleSet::Standard);
    for gold in [1, 2] {
        hand.voyage().gold = Gold::new(gold);
        hand.save().unwrap();
    }
    hand.disk
}

#[test]
fn a_save_holds_the_whole_voyage_wherever_it_is_made() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    let (dice, mut checked) = (&mut SeededDice::from_seed(1), 0);
    for _ in 0..3000 {
        let buttons = Buttons::from_bits(dice.below(64) as u8);
        hand.hold(buttons, dice.range(1..=20) as usize);
        if dice.chance(1, 20) && hand.save().is_ok() {
            assert_eq!(Hand::resumed(&hand.disk).unwrap().voyage(), hand.voyage());
            checked += 1;
        }
    }
    assert!(checked >= 20, "only {checked} saves were made");
}

#[test]
fn the_fullest_voyage_fits_a_record() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    let mut giant = hand.creature("Maelkraken", 100);
    giant.rename(Nickname::new("Twelve bytes"));
    let voyage = hand.voyage();
    while voyage.hold.take_aboard(&mut voyage.party, giant).is_ok() {}
    all_items().for_each(|id| _ = voyage.bag.add(id, 99));
    (0..BESTIARY.species.len() as u16).for_each(|id| voyage.logbook.catch(SpeciesId(id)));
    voyage.gold = Gold::MAX;
    hand.save().unwrap();
    assert_eq!(Hand::resumed(&hand.disk).unwrap().voyage(), hand.voyage());
    // The largest bestiary's sightings take two bytes each.
    let sightings = 2 * brinebound_tables::bestiary::MAX_SPECIES;
    assert!(hand.disk.copies[&LATEST].len() + sightings <= crate::save::MAX_BYTES);
}

/// Writes the samples of a new format to the folder that `BRINEBOUND_SAMPLES` names, if it is set.
#[test]
fn a_sample_of_this_format_opens_as_it_was_saved() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    let stowaway = hand.creature("Bilgerat", 9);
    let voyage = hand.voyage();
    voyage.party.members_mut()[0].rename(Nickname::new("Embers"));
    voyage.hold.add(stowaway).unwrap();
    voyage.logbook.see(SpeciesId(40));
    voyage.bag.add(crate::assets::items::BLACK_PEARL, 3);
    voyage.gold = Gold::new(1234);
    let shell = &mut hand.game.shell;
    (shell.settings.volume, shell.settings.shake) = (3, false);
    shell.errand = Some(crate::shell::Errand::SaveSettings);
    hand.wait(1);
    hand.save().unwrap();
    assert_eq!(Hand::resumed(&hand.disk).unwrap().voyage(), hand.voyage());
    if let Some(folder) = std::env::var_os("BRINEBOUND_SAMPLES").map(std::path::PathBuf::from) {
        for (name, record) in [("voyage.sav", LATEST.0), ("settings.sav", Record::Settings)] {
            std::fs::write(folder.join(name), &hand.disk.copies[&(record, Age::Latest)]).unwrap();
        }
    }
}

/// A sample of each format version stays here for ever, and is never made again.
#[test]
fn the_first_format_opens_whole() {
    let mut disk = Disk::default();
    let voyage = include_bytes!("../../../tests/fixtures/voyage-1.sav");
    let settings = include_bytes!("../../../tests/fixtures/settings-1.sav");
    disk.copies.insert(LATEST, voyage.to_vec());
    disk.copies
        .insert((Record::Settings, Age::Latest), settings.to_vec());
    let mut hand = Hand::resumed(&disk).unwrap();
    assert_eq!(hand.game.take_warning(), None);
    let party: Vec<_> = hand
        .game
        .report()
        .party()
        .map(|member| (member.name, member.level))
        .collect();
    assert_eq!(party, [("Embers", 5), ("Kelpup", 5), ("Cocomite", 5)]);
    assert!(hand.game.report().bag().eq([
        ("Potion", 5),
        ("Revive", 2),
        ("Bottle", 5),
        ("Black Pearl", 3)
    ]));
    assert_eq!(
        (
            hand.game.shell.settings.volume,
            hand.game.shell.settings.shake
        ),
        (3, false)
    );
    let voyage = hand.voyage();
    assert_eq!((voyage.charter.seed.get(), voyage.gold.get()), (7, 1234));
    assert_eq!(
        (voyage.hold.len(), voyage.hold[0].name(&BESTIARY)),
        (1, "Bilgerat")
    );
    assert_eq!(
        (voyage.logbook.count_seen(), voyage.logbook.count_caught()),
        (4, 3)
    );
}

#[test]
fn continue_comes_first_and_goes_on() {
    let mut hand = Hand::new(setup(), disk_with_history());
    assert_eq!(hand.texts()[..2], ["Continue", "New game"]);
    hand.go_to(Buttons::A, "island");
    assert_eq!(hand.game.report().gold(), 2);
}

#[test]
fn any_damage_falls_back_to_the_save_before_and_says_so() {
    let whole = disk_with_history();
    let bytes = &whole.copies[&LATEST];
    let flips = (0..bytes.len()).map(|at| {
        let mut flipped = bytes.clone();
        flipped[at] ^= 1 << (at % 8);
        flipped
    });
    for damaged in flips.chain((0..bytes.len()).map(|length| bytes[..length].to_vec())) {
        let mut disk = whole.clone();
        disk.copies.insert(LATEST, damaged);
        let mut hand = Hand::new(setup(), disk);
        hand.game.enter(Next::Continue(FIRST), &mut hand.disk);
        while hand.game.scene.is_loading() {
            hand.wait(1);
        }
        assert_eq!(hand.game.report().gold(), 1);
        assert_eq!(hand.game.take_warning(), Some(Warning::FellBack(LATEST.0)));
        hand.wait(1);
        assert!(hand.sees("was damaged"));
    }
}

#[test]
fn a_save_that_goes_wrong_half_way_through_leaves_nothing_of_itself() {
    let mut disk = disk_with_history();
    let latest = disk.copies.get_mut(&LATEST).unwrap();
    // A byte too many is found only after all the rest has been read.
    latest.truncate(latest.len() - 3);
    let length = latest.len() as u32 - 10;
    latest[6..10].copy_from_slice(&length.to_le_bytes());
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(latest);
    latest.extend(checksum.to_le_bytes());
    assert_eq!(Hand::resumed(&disk).unwrap().game.report().gold(), 1);

    disk.copies.remove(&PREVIOUS);
    let mut hand = Hand::new(setup(), disk);
    hand.press(&[Buttons::A]);
    hand.wait_for("damaged");
    assert!(hand.sees("New game") && hand.game.voyage.is_none());
    assert_eq!(hand.save(), Err(SaveError::NoVoyage));
}

#[test]
fn what_cannot_be_opened_is_explained_and_never_written_over() {
    let mut disk = disk_with_history();
    let mut newer = disk.copies[&LATEST].clone();
    newer.truncate(newer.len() - 4);
    newer[4] += 1;
    newer.extend(
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC)
            .checksum(&newer)
            .to_le_bytes(),
    );
    let good = disk.copies.insert(LATEST, newer).unwrap();
    disk.copies.insert(
        (Record::Voyage(Slot::ALL[1]), Age::Latest),
        b"rubbish".to_vec(),
    );
    disk.copies
        .insert((Record::Voyage(Slot::ALL[2]), Age::Latest), good);
    assert_eq!(Hand::resumed(&disk).err(), Some(LoadError::Newer));

    let mut hand = Hand::new(setup(), disk.clone());
    hand.press(&[Buttons::A]);
    assert!(hand.sees("newer version") && hand.sees("damaged"));
    hand.look("slots");
    hand.press(&[
        Buttons::B,
        Buttons::DOWN,
        Buttons::A,
        Buttons::UP,
        Buttons::RIGHT,
        Buttons::DOWN,
        Buttons::A,
    ]);
    hand.insist();
    hand.go_to(Buttons::A, "island");
    assert_eq!(hand.disk.writes, disk.writes + 1);
    for kept in [
        LATEST,
        PREVIOUS,
        (Record::Voyage(Slot::ALL[1]), Age::Latest),
    ] {
        assert_eq!(hand.disk.copies[&kept], disk.copies[&kept]);
    }
}

#[test]
fn a_save_is_never_opened_with_another_bestiary() {
    static OTHER: Bestiary = Bestiary {
        identity: 1,
        ..BESTIARY
    };
    let mut hand = Hand::new(Setup::new(&OTHER), disk_with_history());
    assert_eq!(
        hand.game.resume(FIRST, &mut hand.disk),
        Err(LoadError::OtherBestiary)
    );
}

#[test]
fn a_changed_layout_keeps_the_progress_and_moves_the_captain_to_the_dock() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.voyage().roam.layout ^= 1;
    hand.save().unwrap();
    let mut loaded = Hand::resumed(&hand.disk).unwrap();
    assert_eq!(loaded.voyage().party, hand.voyage().party);
    assert_eq!(
        loaded.voyage().roam.captain.cell,
        hand.game.island.moorings[0].ashore.cell
    );
}

#[test]
fn a_full_disk_is_told_once_and_play_goes_on() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.disk.failure = Some(WriteError::Full);
    hand.wait(2);
    assert!(hand.sees("the disk is full"));
    hand.look("disk-full");
    hand.press(&[Buttons::A]);
    hand.hunt();
    hand.go_to(Buttons::A, "island");
    hand.wait(31 * 60);
    let warnings: Vec<_> = core::iter::from_fn(|| hand.game.take_warning()).collect();
    assert_eq!(warnings, [Warning::NotSaved(WriteError::Full.into())]);
    hand.disk.failure = None;
    hand.open(3);
    assert!(hand.sees("Saved") && Hand::resumed(&hand.disk).is_ok());
}

#[test]
fn autosaves_follow_landings_fights_and_havens_half_a_minute_apart() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.wait(1);
    assert_eq!(hand.disk.writes, 1);
    hand.meet("Ropeworm", 1);
    assert_eq!(hand.save(), Err(SaveError::InFight));
    hand.go_to(Buttons::A, "island");
    let so_far = hand.game.shell.clock as usize;
    hand.wait(30 * 60 - so_far);
    assert_eq!(hand.disk.writes, 1);
    hand.wait(1);
    assert_eq!(hand.disk.writes, 2);
    hand.wait(2 * 30 * 60);
    assert_eq!(hand.disk.writes, 2);
    hand.enter(Building::Haven, "haven");
    assert_eq!(hand.disk.writes, 3);
}

#[test]
fn a_low_battery_warns_and_saves_at_once() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.wait(100);
    hand.game.set_battery(Battery::new(9, false));
    hand.wait(20);
    assert!(hand.sees("battery is low") && hand.disk.writes == 2);
    hand.look("low-battery");
}

#[test]
fn skirmishes_leave_a_slot_for_a_new_game() {
    let mut disk = Disk::default();
    for _ in 0..=Slot::ALL.len() {
        let mut hand = Hand::new(setup().start(Start::Island), disk);
        hand.wait(10);
        disk = hand.disk;
    }
    let hand = Hand::new(setup(), disk);
    assert_eq!(
        hand.game.shell.purser.first_empty(),
        Slot::ALL.last().copied()
    );
}
