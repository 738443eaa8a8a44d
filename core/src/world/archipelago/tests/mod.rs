//! What holds for every sea.

mod geometry;
mod isles;
mod survey;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::format;
use std::string::{String, ToString};
use std::sync::LazyLock;
use std::vec::Vec;

use super::journal::{Journal, Knowledge};
use super::rumour::Rumour;
use super::*;
use crate::rules::dice::SeededDice;
use crate::world::island::plan::TownSize;

const SEEDS: u64 = 1000;
const MOST_STEPS: usize = 25;

pub(crate) static SEAS: LazyLock<Vec<Archipelago>> = LazyLock::new(|| {
    let survey = |seed| {
        let (mut sea, mut surveyor) = (Archipelago::unsurveyed(seed), Surveyor::new(seed));
        assert!(
            (0..MOST_STEPS).any(|_| surveyor.step(&mut sea)),
            "seed {seed} takes too many steps"
        );
        sea
    };
    (0..SEEDS).map(Seed::new).map(survey).collect()
});

#[test]
fn weather_is_the_same_both_ways_and_changes_by_the_day() {
    let sea = &SEAS[0];
    let mut seen = BTreeSet::new();
    for &Route {
        ends: [one, other], ..
    } in &sea.routes
    {
        let month: BTreeSet<_> = (0..30).map(|day| sea.weather(one, other, day)).collect();
        assert!(
            month.len() > 1
                && (0..30).all(|day| sea.weather(one, other, day) == sea.weather(other, one, day))
        );
        seen.extend(month);
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn each_rumour_marks_the_island_that_it_names_until_none_is_left() {
    let (sea, mut journal, dice) = (&SEAS[1], Journal::default(), &mut SeededDice::from_seed(1));
    for _ in sea.isle_ids() {
        let before = journal.clone();
        let words = Rumour::hear(sea, NodeId::HOME, &mut journal, dice)
            .unwrap()
            .to_string();
        let marked: Vec<_> = sea
            .isle_ids()
            .filter(|&id| journal[id] != before[id])
            .collect();
        assert!(
            matches!(marked[..], [id] if journal[id].knowledge == Knowledge::Rumoured && words.contains(&*sea[id].name.spelt()))
        );
    }
    assert_eq!(Rumour::hear(sea, NodeId::HOME, &mut journal, dice), None);
}

#[test]
fn the_catalogue_of_seas_is_unchanged() {
    let mut table = String::from(
        "seed isles nodes routes reefs ports cities dungeons bases   layout  home, and the far end\n",
    );
    for sea in &SEAS[..25] {
        let count = |test: fn(&Isle) -> bool| sea.isles.iter().filter(|isle| test(isle)).count();
        let farthest = sea
            .isles
            .iter()
            .max_by_key(|isle| isle.level.get())
            .unwrap();
        writeln!(
            table,
            "{:4} {:5} {:5} {:6} {:5} {:5} {:6} {:8} {:5} {:08x}  {}, {}",
            sea.seed,
            sea.isles.len(),
            sea.nodes.len(),
            sea.routes.len(),
            sea.reefs.len(),
            count(|isle| isle.town.is_some()),
            count(|isle| isle.town == Some(TownSize::City)),
            count(|isle| isle.dungeon.is_some()),
            count(|isle| isle.base.is_some()),
            Seed::from_text(&format!("{sea:?}")).get() as u32,
            sea[IsleId::HOME].name,
            farthest.name,
        )
        .unwrap();
    }
    expect_test::expect_file!["catalogue.txt"].assert_eq(&table);
}
