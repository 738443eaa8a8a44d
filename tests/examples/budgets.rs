//! Holds the emulated handheld to its budgets for far longer than the tests do.
//! `docs/handheld.md` describes it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};
use brinebound_core::{BESTIARY, Bestiary, Buttons, Seed, Setup};
use brinebound_flash::Board;
use brinebound_tests::campaign::{self, Console};
use brinebound_tests::emulator::{Cycles, Image};
use brinebound_tests::veteran::Veteran;
use brinebound_tests::{Session, budget, firmware};
use clap::{Parser, Subcommand};
use rayon::prelude::*;

const MINUTE: usize = 60 * 60;
const STRETCHES: usize = 20;

#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    command: Command,
    /// Build these tables in, and play only on the PicoSystem, which has room for them
    #[arg(long, value_name = "DIR", global = true)]
    pokedex: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play twenty two-minute stretches of the bot's campaign, each from its save
    Bot {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Only the stretch that starts in this minute
        #[arg(long)]
        minute: Option<usize>,
    },
    /// Press random buttons in made-up late voyages
    Mash {
        /// The number of the first voyage
        #[arg(long, default_value_t = 0)]
        from: u64,
        /// How many to try. Those that cannot be saved are passed over
        #[arg(long, default_value_t = 216)]
        voyages: u64,
        /// For each
        #[arg(long, default_value_t = 1200)]
        frames: usize,
    },
}

fn main() -> Result<()> {
    let Options { command, pokedex } = Options::parse();
    let (bestiary, boards): (_, &[_]) = match &pokedex {
        Some(folder) => (
            brinebound_pack::bestiary::import(folder)?.bestiary,
            &[Board::PicoSystem],
        ),
        None => (&BESTIARY, Board::ALL),
    };
    let build = |&board| Ok((board, Arc::new(firmware::build(board, pokedex.as_deref())?)));
    let bench = Bench {
        bestiary,
        images: boards.iter().map(build).collect::<Result<_>>()?,
        scenes: Mutex::default(),
    };
    let outcomes = match command {
        Command::Bot { seed, minute } => bench.follow_bot(Seed::new(seed), minute)?,
        Command::Mash {
            from,
            voyages,
            frames,
        } => (from..from + voyages)
            .into_par_iter()
            .filter_map(|number| bench.mash(number, frames))
            .collect(),
    };
    println!("| scene | frames | busiest |\n|---|---|---|");
    for (scene, Load { frames, busiest }) in &*bench.scenes.lock().unwrap() {
        println!("| {scene} | {frames} | {busiest} |");
    }
    let faults = outcomes.iter().filter_map(|outcome| outcome.as_ref().err());
    let faults = faults.inspect(|fault| eprintln!("{fault:#}")).count();
    let all = outcomes.len();
    ensure!(all > 0, "nothing was played");
    ensure!(faults == 0, "{faults} of {all} went wrong");
    println!("all {all} showed the host's frames and kept the budgets");
    Ok(())
}

struct Bench {
    bestiary: &'static Bestiary,
    images: Vec<(Board, Arc<Image>)>,
    scenes: Mutex<BTreeMap<&'static str, Load>>,
}

#[derive(Default)]
struct Load {
    frames: u64,
    busiest: Cycles,
}

impl Bench {
    /// The boards take turns.
    fn board(&self, turn: usize) -> &(Board, Arc<Image>) {
        &self.images[turn % self.images.len()]
    }

    fn follow_bot(&self, seed: Seed, minute: Option<usize>) -> Result<Vec<Result<()>>> {
        let setup = Setup::new(self.bestiary).seed(seed);
        let run = campaign::play(setup, None);
        let (mut console, mut from, mut saves) = (Console::new(setup), 0, Vec::new());
        for start in campaign::pauses(&run, STRETCHES) {
            console.play(&run.buttons[from..start]);
            saves.push((start, console.scene(), console.save()?));
            from = start;
        }
        let stretches = saves
            .par_iter()
            .enumerate()
            .filter(|(_, (start, ..))| minute.is_none_or(|minute| start / MINUTE == minute))
            .map(|(turn, &(start, scene, ref save))| {
                let (board, image) = self.board(turn);
                let name = format!("minute {} on {board}", start / MINUTE);
                let play = || {
                    let mut session = Session::continuing(*board, image, save, self.bestiary)?;
                    session.wait_for(scene)?;
                    let buttons = run.buttons[start..].iter().copied();
                    self.play(&name, session, buttons.take(2 * MINUTE))
                };
                play().with_context(|| name.clone())
            });
        Ok(stretches.collect())
    }

    fn mash(&self, number: u64, frames: usize) -> Option<Result<()>> {
        let veteran = Veteran::new(number, self.bestiary)?;
        // The rules alternate from one voyage to the next, so the boards do so half as often.
        let (board, image) = self.board(number as usize / 2);
        let name = format!("voyage {number} on {board}");
        let session = veteran.continued(*board, image);
        let buttons = veteran.buttons().take(frames);
        let outcome = session.and_then(|session| self.play(&name, session, buttons));
        Some(outcome.context(name))
    }

    fn play(
        &self,
        name: &str,
        mut session: Session,
        buttons: impl Iterator<Item = Buttons>,
    ) -> Result<()> {
        for held in buttons {
            let cost = session.step(held)?.cost;
            let mut scenes = self.scenes.lock().unwrap();
            let load = scenes.entry(session.game().report().scene()).or_default();
            load.frames += 1;
            if !cost.wrote_flash {
                load.busiest = load.busiest.max(cost.busy);
            }
        }
        let tally = session.take_tally();
        // This keeps the name with the figures that the check prints.
        let _turn = std::io::stdout().lock();
        print!("{name}: ");
        budget::check(&mut session, &tally)
    }
}
