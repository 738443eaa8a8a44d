//! Turns a second, over whole battles of six against six. Making the parties is counted too.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use brinebound_core::BESTIARY;
use brinebound_core::rules::dice::SeededDice;
use brinebound_core::rules::{Grade, RuleSet, play_battle};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

/// Plays the same battles on each call, and returns their turns.
fn play(rules: RuleSet, grade: Grade, battles: u32) -> u64 {
    let mut dice = SeededDice::from_seed(std::hint::black_box(1));
    (0..battles)
        .map(|_| u64::from(play_battle(&BESTIARY, rules, [grade; 2], &mut dice).turns))
        .sum()
}

fn turns(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("turns");
    for (rules, grade, battles) in [
        (RuleSet::Standard, Grade::Random, 1000),
        (RuleSet::Classic, Grade::Random, 1000),
        (RuleSet::Standard, Grade::Greedy, 1000),
        (RuleSet::Standard, Grade::Expert, 10),
    ] {
        group.throughput(Throughput::Elements(play(rules, grade, battles)));
        let name = format!("{rules:?}/{grade:?}").to_lowercase();
        group.bench_function(name, |bencher| bencher.iter(|| play(rules, grade, battles)));
    }
    group.finish();
}

criterion_group!(benches, turns);
criterion_main!(benches);
