//! Every battle ends, whatever the bestiary, the rules and the grades.

use std::env;
use std::path::Path;

use brinebound_core::BESTIARY;
use brinebound_core::rules::dice::SeededDice;
use brinebound_core::rules::{Grade, RuleSet, play_battle};
use brinebound_tables::bestiary::Bestiary;

/// Far more than a real battle takes.
const TOO_LONG: u32 = 2000;

fn all_end(bestiary: &'static Bestiary, rules: RuleSet) {
    let mut dice = SeededDice::from_seed(1);
    for (grade, battles) in [
        (Grade::Random, 100_000),
        (Grade::Greedy, 2000),
        (Grade::Expert, 100),
    ] {
        for battle in 0..battles {
            let report = play_battle(bestiary, rules, [grade; 2], &mut dice);
            assert!(
                report.turns < TOO_LONG,
                "{grade:?} battle {battle}: {report:?}"
            );
        }
    }
}

fn imported() -> &'static Bestiary {
    let folder =
        env::var_os("BRINEBOUND_TEST_POKEDEX").expect("BRINEBOUND_TEST_POKEDEX is not set");
    brinebound_pack::bestiary::import(Path::new(&folder))
        .unwrap()
        .bestiary
}

#[test]
fn standard_battles_end() {
    all_end(&BESTIARY, RuleSet::Standard);
}

#[test]
fn classic_battles_end() {
    all_end(&BESTIARY, RuleSet::Classic);
}

#[test]
#[cfg_attr(
    not(test_pokedex),
    ignore = "set BRINEBOUND_TEST_POKEDEX to a folder of veekun tables"
)]
fn standard_battles_end_with_an_imported_bestiary() {
    all_end(imported(), RuleSet::Standard);
}

#[test]
#[cfg_attr(
    not(test_pokedex),
    ignore = "set BRINEBOUND_TEST_POKEDEX to a folder of veekun tables"
)]
fn classic_battles_end_with_an_imported_bestiary() {
    all_end(imported(), RuleSet::Classic);
}
