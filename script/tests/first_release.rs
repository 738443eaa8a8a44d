//! Scripts and recordings as the first release wrote them. The fixtures stay for ever, and are
//! never made again.

use std::path::Path;

use brinebound_core::save::{Age, ReadError, Record, Slot, Storage, WriteError};
use brinebound_core::{Buttons, RuleSet, Seed, Start};
use brinebound_script::{Script, Step};

#[test]
fn a_recording_of_a_continued_voyage_holds_its_saves_and_its_buttons() {
    let script = Script::parse(include_str!("fixtures/continued-1.txt")).unwrap();
    let mut opening = script.opening().unwrap().clone();
    assert_eq!(
        (opening.seed, opening.entropy, opening.rules),
        (None, 9_182_736_455_463_728_190, RuleSet::Standard)
    );
    assert_eq!((opening.start, opening.resume), (None, Some(Slot::ALL[0])));

    let storage = &mut opening.storage;
    let voyage = include_bytes!("../../core/tests/fixtures/voyage-1.sav");
    let settings = include_bytes!("../../core/tests/fixtures/settings-1.sav");
    let first = Record::Voyage(Slot::ALL[0]);
    assert_eq!(storage.slots().len(), 1);
    assert_eq!(storage.get(first, Age::Latest), Ok(&voyage[..]));
    assert_eq!(
        storage.get(first, Age::Previous),
        Err(ReadError::Unreadable)
    );
    assert_eq!(
        storage.get(Record::Settings, Age::Latest),
        Ok(&settings[..])
    );
    assert_eq!(
        storage.get(Record::Settings, Age::Previous),
        Err(ReadError::Damaged)
    );
    use WriteError::{Conflict, Failed, Full, ReadOnly};
    assert_eq!(
        [(); 5].map(|()| storage.write(first, voyage).err()),
        [
            Some(Full),
            Some(ReadOnly),
            None,
            Some(Conflict),
            Some(Failed)
        ]
    );

    let frames: Vec<_> = script.frames().collect();
    let holds = frames.chunk_by(PartialEq::eq).map(|it| (it[0], it.len()));
    assert_eq!(
        Vec::from_iter(holds),
        [
            (Buttons::NONE, 41),
            (Buttons::RIGHT | Buttons::B, 6),
            (Buttons::from_bits(u8::MAX), 1),
            (Buttons::NONE, 2),
        ]
    );
}

#[test]
fn a_recording_of_a_skirmish_holds_its_options_and_each_kind_of_line() {
    let script = Script::parse(include_str!("fixtures/skirmish-1.txt")).unwrap();
    let opening = script.opening().unwrap();
    assert_eq!(
        (opening.seed, opening.rules, opening.start),
        (Some(Seed::new(7)), RuleSet::Classic, Some(Start::Island))
    );
    assert_eq!(opening.pokedex, Some("/home/anne/My Bestiary".into()));
    assert_eq!(
        (opening.bestiary, opening.storage.slots().len()),
        (2_374_431_489, 3)
    );
    let instants = script.instants().map(|(_, step)| step);
    assert!(instants.eq([
        Step::Save,
        Step::State,
        Step::Shot(Path::new("the end.png"))
    ]));
    assert_eq!(script.length(), 30 + 8 + 20);
}

#[test]
fn mash_presses_the_same_buttons() {
    let script = Script::parse("mash 10000 7").unwrap();
    let bits = script.frames().map(|buttons| u32::from(buttons.bits()));
    let digest = bits.fold(0_u32, |sum, bits| sum.wrapping_mul(31).wrapping_add(bits));
    assert_eq!(digest, 995_610_071);
}
