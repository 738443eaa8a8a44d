//! Each kind of file that a player brings. Whatever a reader accepts is then put to use, since
//! the fault may be to have accepted it.

use std::fmt::Display;

use brinebound_core::rules::dice::SeededDice;
use brinebound_core::rules::movement::Preference;
use brinebound_core::rules::pit::{Brawl, Place, Turn};
use brinebound_core::save::{Age, MAX_BYTES, Record, Slot, Storage};
use brinebound_core::{BESTIARY, Game};
use brinebound_flash::Board;
use brinebound_readers::map::Map;
use brinebound_readers::{blows, controls, roster};
use brinebound_script::{MemoryStorage, Script};

use crate::sitting::rattle;
use crate::{Sitting, bestiary, save};

/// A reader, and what to feed it.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    /// As `fuzz/run` takes it.
    pub name: &'static str,
    /// Files that it accepts.
    pub samples: fn() -> Vec<Vec<u8>>,
    /// Whether it accepts some bytes. It panics if the game does, or if a refusal has no fit message.
    pub accepts: fn(&[u8]) -> bool,
}

macro_rules! reader {
    ($name:ident, $sample:literal) => {
        reader!($name, || vec![include_bytes!($sample).to_vec()])
    };
    ($name:ident, $samples:expr) => {
        Reader {
            name: stringify!($name),
            samples: $samples,
            accepts: |bytes| $name(bytes).is_some(),
        }
    };
}

impl Reader {
    /// Every one of them.
    pub const ALL: [Self; 10] = [
        reader!(save, save::samples),
        reader!(dump, dumps),
        reader!(script, "../samples/script.txt"),
        reader!(tables, bestiary::table_samples),
        reader!(png, bestiary::png_samples),
        reader!(svg, bestiary::svg_samples),
        reader!(roster, "../samples/roster.csv"),
        reader!(blows, "../samples/blows.csv"),
        reader!(map, "../samples/map.json"),
        reader!(controls, "../../sim/src/window/controls.conf"),
    ];
}

/// A refusal must be one short line, with nothing in it that a terminal would obey.
fn explained<T>(outcome: Result<T, impl Display>) -> Option<T> {
    let check = |error: &dyn Display| {
        let message = format!("{error:#}");
        let is_fit = (8..600).contains(&message.len()) && !message.contains(char::is_control);
        assert!(is_fit, "refused with {message:?}");
    };
    outcome.map_err(|error| check(&error)).ok()
}

fn save(bytes: &[u8]) -> Option<()> {
    save::open(&save::resealed(bytes)).map(drop)
}

fn dumps() -> Vec<Vec<u8>> {
    let uf2 = brinebound_flash::export(Board::ALL[0], Slot::ALL[0], save::FIXTURE);
    vec![uf2.expect("the sample fits a slot")]
}

fn dump(bytes: &[u8]) -> Option<()> {
    let mut flash = explained(brinebound_flash::import(bytes))?;
    for age in [Age::Latest, Age::Previous] {
        _ = flash.read(Record::Voyage(Slot::ALL[0]), age, &mut [0; MAX_BYTES]);
    }
    Some(())
}

fn script(bytes: &[u8]) -> Option<()> {
    let script = explained(Script::read(bytes))?;
    let length = script.length().min(200) as usize;
    assert_eq!(script.frames().take(200).count(), length);
    let mut opening = script.opening().cloned().unwrap_or_default();
    // Making a sea for each would leave little time for the reader.
    opening.start = None;
    let mut game = Game::new(opening.setup(&BESTIARY), &mut opening.storage);
    for buttons in script.frames().take(length) {
        game.tick(buttons, &mut opening.storage);
    }
    Some(())
}

fn tables(bytes: &[u8]) -> Option<()> {
    let folder = bestiary::unpacked(bytes);
    let bestiary = explained(brinebound_pack::bestiary::import(folder.path()))?.bestiary;
    let seed = bytes.iter().map(|&byte| u64::from(byte)).sum();
    let mut storage = MemoryStorage::default();
    let mut game = Sitting(seed).stage(bestiary, &mut storage);
    rattle(&mut game, &mut storage, seed);
    Some(())
}

fn png(bytes: &[u8]) -> Option<()> {
    picture("1.png", &bestiary::resealed_png(bytes))
}

fn svg(bytes: &[u8]) -> Option<()> {
    picture("1.svg", bytes)
}

fn picture(name: &str, bytes: &[u8]) -> Option<()> {
    let (picture, icon) = explained(brinebound_pack::bestiary::picture(name.as_ref(), bytes))?;
    for (sprite, side) in [(picture, 64), (icon, 24)] {
        let widths = sprite.lines().map(|runs| runs.map(|run| run.length).sum());
        let widths: Vec<usize> = widths.collect();
        assert_eq!(widths.len(), side);
        assert!(
            widths
                .iter()
                .max()
                .is_some_and(|it| (1..=side).contains(it))
        );
    }
    Some(())
}

fn roster(bytes: &[u8]) -> Option<()> {
    let fighters = explained(roster::read("roster.csv", bytes))?.fighters;
    // A fight takes as long as its hit points last.
    if fighters.iter().all(|fighter| fighter.hp.max() <= 20_000) {
        let (places, turns) = (fighters.len(), 2 * fighters.len());
        let mut brawl = Brawl::new(vec![Place::default(); places], vec![Turn::default(); turns]);
        let verdict = brawl.fight(&fighters, &mut SeededDice::from_seed(1));
        assert!(verdict.winner.is_none_or(|it| (it as usize) < places));
    }
    Some(())
}

fn blows(bytes: &[u8]) -> Option<()> {
    for blow in explained(blows::read("blows.csv", bytes))? {
        let damage = brinebound_core::rules::damage(blow);
        assert!(blow.type_x100 > 0 || damage == 0);
    }
    Some(())
}

fn map(bytes: &[u8]) -> Option<()> {
    let map = explained(Map::read(bytes))?;
    for prefer in [Preference::Quickest, Preference::Safest, Preference::Mixed] {
        let steps = explained(map.path([(0, 0), (1, 1)], prefer))?;
        let end = steps.as_ref().and_then(|steps| steps.last());
        assert!(end.is_none_or(|step| step.to.coordinates()[..2] == [1, 1]));
    }
    Some(())
}

fn controls(bytes: &[u8]) -> Option<()> {
    let text = explained(controls::read(bytes))?;
    // The names of real keys come with the window.
    let named = |name: &str| name.is_ascii().then(|| name.to_ascii_lowercase());
    let read = explained(controls::parse(&text, named).map_err(|(_, cause)| cause))?;
    assert!(read.bound.values().all(|it| read.actions.contains(it)));
    Some(())
}
