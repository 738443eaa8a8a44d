//! The benchmarks of the campaign, which `docs/campaign.md` describes.

use std::path::PathBuf;

use anyhow::Result;
use brinebound_core::autoplay::{Run, System};
use brinebound_core::{BESTIARY, RuleSet, Seed, Setup};
use brinebound_tests::campaign;
use clap::Parser;
use rayon::prelude::*;

const MINUTE: usize = 60 * 60;
/// In minutes.
const LONGEST_GRIND: f64 = 10.0;

/// Play seeds from 1 up, and print a table of how they went
#[derive(Parser)]
struct Options {
    /// For each rule set and bestiary
    #[arg(long, default_value_t = 100)]
    seeds: u64,
    /// For each system that is left out
    #[arg(long, default_value_t = 40)]
    seeds_without: u64,
    /// Also play with these veekun or PokeAPI tables
    #[arg(long)]
    pokedex: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Options {
        seeds,
        seeds_without,
        pokedex,
    } = Options::parse();
    let own = Setup::new(&BESTIARY);
    println!(
        "| game | won | hours: mean | least | most | in 5 to 8 | defeats | longest grind, minutes: median | most | over 10 |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|");
    row("Standard", own, None, seeds);
    row("Classic", own.rules(RuleSet::Classic), None, seeds);
    if let Some(folder) = pokedex {
        let bestiary = brinebound_pack::bestiary::import(&folder)?.bestiary;
        row(
            "Standard, with the tables",
            Setup::new(bestiary),
            None,
            seeds,
        );
    }
    for &(system, name) in System::NAMED {
        row(&format!("without {name}"), own, Some(system), seeds_without);
    }
    Ok(())
}

/// The figures are of the runs that were won. Each other is told of on standard error, and so is
/// each that grinds for too long.
fn row(name: &str, setup: Setup, without: Option<System>, seeds: u64) {
    let play = |seed| {
        let Run {
            failure,
            buttons,
            defeats,
            longest_grind,
            ..
        } = campaign::play(setup.seed(Seed::new(seed)), without);
        failure
            .inspect(|why| eprintln!("{name}, seed {seed}: {why}"))
            .is_none()
            .then(|| {
                let [minutes, grind] =
                    [buttons.len(), longest_grind as usize].map(|it| it as f64 / MINUTE as f64);
                if grind > LONGEST_GRIND {
                    eprintln!("{name}, seed {seed}: nothing was new for {grind:.1} minutes");
                }
                [minutes / 60.0, defeats.into(), grind]
            })
    };
    let wins: Vec<[f64; 3]> = (1..=seeds).into_par_iter().filter_map(play).collect();
    let [hours, defeats, grinds] = [0, 1, 2].map(|figure| {
        let mut all: Vec<_> = wins.iter().map(|win| win[figure]).collect();
        all.sort_by(f64::total_cmp);
        all
    });
    let (won, mean) = (wins.len(), |all: &[f64]| {
        all.iter().sum::<f64>() / all.len() as f64
    });
    if won == 0 {
        return println!("| {name} | 0 of {seeds} |");
    }
    let spread: Vec<_> = hours.iter().map(|it| (it - mean(&hours)).powi(2)).collect();
    println!(
        "| {name} | {won} of {seeds} | {:.2} ± {:.2} | {:.1} | {:.1} | {} | {:.1} | {:.0} | {:.0} | {} |",
        mean(&hours),
        (mean(&spread) / won as f64).sqrt(),
        hours[0],
        hours[won - 1],
        hours.iter().filter(|it| (5.0..=8.0).contains(*it)).count(),
        mean(&defeats),
        grinds[won / 2],
        grinds[won - 1],
        grinds.iter().filter(|&&it| it > LONGEST_GRIND).count(),
    );
}
