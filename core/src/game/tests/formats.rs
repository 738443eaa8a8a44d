//! Late voyages in each version of the format. Between them they use every part of it.
//!
//! A sample stays here for ever, and is never made again.

use std::format;
use std::string::String;

use expect_test::expect;

use super::hand::{Disk, Hand, setup};
use crate::save::{Age, Record, Slot};
use crate::world::voyage::Voyage;

const SLOT: Slot = Slot::ALL[0];
const LATEST: (Record, Age) = (Record::Voyage(SLOT), Age::Latest);

const FIRST_FORMAT: [&[u8]; 3] = [
    include_bytes!("../../../tests/fixtures/voyage-1-aboard.sav"),
    include_bytes!("../../../tests/fixtures/voyage-1-below.sav"),
    include_bytes!("../../../tests/fixtures/voyage-1-cards.sav"),
];

fn disk_with(record: &[u8]) -> Disk {
    let mut disk = Disk::default();
    disk.copies.insert(LATEST, record.into());
    disk
}

fn facts(voyage: &Voyage) -> String {
    format!(
        "day {}, {} gold, {} chapters, {} + {} creatures, {} caught, {} hands, {} commissions, \
         {} games of cards; sailed {:?}, floor {:?}, at the table {}\n",
        voyage.day,
        voyage.gold.get(),
        voyage.campaign.finished,
        voyage.party.len(),
        voyage.hold.len(),
        voyage.logbook.count_caught(),
        voyage.ship.crew.len(),
        voyage.quests.in_hand.len(),
        voyage.cards.record.played,
        voyage.passage.map(|passage| passage.progress),
        voyage.delve.as_ref().map(|delve| delve.depth),
        voyage.cards.is_at_table(),
    )
}

#[test]
fn late_voyages_of_the_first_format_go_on_where_they_were() {
    let told = FIRST_FORMAT.map(|record| {
        let mut hand = Hand::resumed(&disk_with(record)).unwrap();
        assert_eq!(hand.game.take_warning(), None);
        format!("{}: {}", hand.scene(), facts(hand.voyage()))
    });
    expect![[r#"
        voyage: day 8243, 630 gold, 1 chapters, 1 + 19 creatures, 21 caught, 11 hands, 4 commissions, 380 games of cards; sailed Some(280), floor None, at the table false
        dungeon: day 3676, 6078590 gold, 1 chapters, 6 + 10 creatures, 17 caught, 12 hands, 4 commissions, 999 games of cards; sailed None, floor Some(0), at the table false
        cards: day 8243, 630 gold, 1 chapters, 1 + 19 creatures, 21 caught, 11 hands, 4 commissions, 380 games of cards; sailed None, floor None, at the table true
    "#]].assert_eq(&told.concat());
}

/// A change to a stored type fails here, unless it comes with a new version and its samples.
#[test]
fn the_samples_of_the_newest_format_are_written_back_byte_for_byte() {
    for record in FIRST_FORMAT {
        let mut hand = Hand::new(setup(), disk_with(record));
        let (purser, mut fresh) = (&mut hand.game.shell.purser, Disk::default());
        let voyage = purser.load(&mut hand.disk, SLOT).unwrap();
        purser.save(&mut fresh, None, &voyage).unwrap();
        assert!(fresh.copies[&LATEST] == record);
    }
}

/// Writes the samples of a new format to the folder that `BRINEBOUND_SAMPLES` names, if it is set.
#[cfg(feature = "bench")]
#[test]
fn a_sample_of_each_late_voyage_can_be_made() {
    use crate::rules::dice::{Dice, SeededDice};
    use crate::{BESTIARY, Buttons, Predicament, RuleSet};

    type Wish = fn(&Voyage) -> bool;
    let wishes: [(&str, &str, Wish); 3] = [
        ("aboard", "Passage", |voyage| voyage.passage.is_some()),
        ("below", "Lair", |voyage| voyage.delve.is_some()),
        ("cards", "Cards", |voyage| voyage.cards.is_at_table()),
    ];
    for (name, place, is_wanted) in wishes {
        let is_there = |it: &Predicament| format!("{it:?}").contains(place);
        let predicament = Predicament::ALL.into_iter().find(is_there).unwrap();
        let record = (0..500).find_map(|seed| {
            let mut disk = Disk::default();
            let game = predicament.stage(&BESTIARY, RuleSet::Standard, seed, &mut disk);
            let (mut hand, mut dice) = (Hand { game, disk }, SeededDice::from_seed(seed));
            for _ in 0..40 {
                hand.hold(Buttons::from_bits(1 << dice.below(5)), 9);
                hand.wait(1);
            }
            hand.save().ok()?;
            let voyage = hand.voyage();
            let is_late = voyage.campaign.finished > 0 && !voyage.hold.is_empty();
            let is_busy = !voyage.ship.crew.is_empty() && !voyage.quests.in_hand.is_empty();
            (is_late && is_busy && is_wanted(voyage)).then(|| hand.disk.copies[&LATEST].clone())
        });
        let record = record.expect(name);
        if let Some(folder) = std::env::var_os("BRINEBOUND_SAMPLES") {
            let file = std::path::Path::new(&folder).join(format!("voyage-{name}.sav"));
            std::fs::write(file, record).unwrap();
        }
    }
}
