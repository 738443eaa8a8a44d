//! Seeded tournaments. Their tables are kept as files, so a change of balance is a diff to review.
//!
//! To accept a change, run this test with `UPDATE_EXPECT=1`.

use std::fmt::Write;

use brinebound_core::BESTIARY;
use brinebound_core::rules::dice::SeededDice;
use brinebound_core::rules::{Grade, RuleSet, Winner, play_battle, play_duel};
use brinebound_tables::bestiary::SpeciesId;
use expect_test::expect_file;

const RULE_SETS: [RuleSet; 2] = [RuleSet::Standard, RuleSet::Classic];
const BATTLES: u32 = 1000;
const DUELS_A_PAIR: u32 = 40;

#[test]
fn each_grade_beats_the_one_below() {
    let mut table = String::from("rules     left    right    won  lost  drawn  turns\n");
    for rules in RULE_SETS {
        for (left, right, percent) in [
            (Grade::Greedy, Grade::Random, 75),
            (Grade::Expert, Grade::Greedy, 60),
        ] {
            let mut dice = SeededDice::from_seed(1);
            let (mut won, mut lost, mut drawn, mut turns) = (0, 0, 0, 0);
            for _ in 0..BATTLES {
                let report = play_battle(&BESTIARY, rules, [left, right], &mut dice);
                match report.winner {
                    Some(Winner::Left) => won += 1,
                    Some(Winner::Right) => lost += 1,
                    None => drawn += 1,
                }
                turns += report.turns;
            }
            let [rules, left, right] = [
                format!("{rules:?}"),
                format!("{left:?}"),
                format!("{right:?}"),
            ];
            writeln!(
                table,
                "{rules:9} {left:7} {right:7} {won:4} {lost:5} {drawn:6} {turns:6}"
            )
            .unwrap();
            assert!(
                won * 100 >= BATTLES * percent,
                "{left} wins under {percent}%:\n{table}"
            );
        }
    }
    expect_file!["grades.txt"].assert_eq(&table);
}

/// The percentage that each wins of its duels with all the others, under greedy play.
fn win_rates(rules: RuleSet, field: &[SpeciesId]) -> Vec<f64> {
    let mut wins = vec![0; field.len()];
    for left in 0..field.len() {
        for right in 0..left {
            // Each pair has its own dice, so changing one species leaves the other duels alone.
            let pair = [field[left], field[right]];
            let mut dice = SeededDice::from_seed(u64::from(pair[0].0) << 16 | u64::from(pair[1].0));
            for _ in 0..DUELS_A_PAIR {
                match play_duel(&BESTIARY, rules, pair, Grade::Greedy, &mut dice).winner {
                    Some(Winner::Left) => wins[left] += 1,
                    Some(Winner::Right) => wins[right] += 1,
                    None => {}
                }
            }
        }
    }
    let duels = f64::from(DUELS_A_PAIR) * (field.len() - 1) as f64;
    wins.into_iter()
        .map(|won| 100.0 * f64::from(won) / duels)
        .collect()
}

#[test]
fn no_fully_evolved_species_is_far_from_even() {
    let field: Vec<_> = (0..BESTIARY.species.len() as u16)
        .map(SpeciesId)
        .filter(|&id| BESTIARY[id].evolutions.is_empty() && !BESTIARY[id].legendary)
        .collect();
    let [standard, classic] = RULE_SETS.map(|rules| win_rates(rules, &field));
    let mut table = String::from("species        standard  classic\n");
    for ((&id, standard), classic) in field.iter().zip(&standard).zip(&classic) {
        writeln!(
            table,
            "{:14} {standard:7.1}% {classic:7.1}%",
            BESTIARY[id].name
        )
        .unwrap();
    }
    let even = standard
        .iter()
        .chain(&classic)
        .all(|rate| (30.0..=70.0).contains(rate));
    assert!(even, "a species wins under 30% or over 70%:\n{table}");
    expect_file!["duels.txt"].assert_eq(&table);
}
