//! The command line. These doc comments are its `--help`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use brinebound_core::{BESTIARY, Bestiary, RuleSet, Seed, Start};
use brinebound_script::RULE_SETS;
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};

use crate::{console, lab, transfer};

const SCRIPT_LINES: &str = "\
A script has one command a line, and # comments. The buttons are Up Down Left Right A B X Y.
  press A          4 frames down, then 4 frames up
  hold Right+B 30  Hold buttons for that many frames
  wait 60          Hold none
  mash 10000 7     10,000 frames of random presses, from seed 7
  shot FILE.png    Write the screen
  save             Save as the menu does
  state            Print the state as one line of JSON";

/// A pirate creature-taming roguelike. With no command, it plays in a window.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) play: PlayOptions,
    #[command(flatten)]
    pub(crate) world: WorldOptions,
}

impl Cli {
    /// Reads the program's arguments. At a mistake it says so, and exits with 2.
    pub(crate) fn from_arguments() -> Self {
        let cli = Self::parse();
        if cli.command.is_some() && cli.play != PlayOptions::default() {
            let mistake = "a command's options go after its name";
            <Self as CommandFactory>::command()
                .error(ErrorKind::ArgumentConflict, mistake)
                .exit();
        }
        cli
    }
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play a script of button presses, or replay a recording
    #[command(after_help = SCRIPT_LINES)]
    Script(ScriptOptions),
    /// Have a bot play the campaign by the buttons
    Autoplay(crate::autoplay::Options),
    /// Move a voyage between the desktop and a handheld
    #[command(subcommand)]
    Save(transfer::Command),
    /// Run one of the game's systems on its own
    #[command(subcommand)]
    Lab(lab::Command),
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub(crate) struct WorldOptions {
    /// A number, or any other text
    #[arg(long, global = true, allow_negative_numbers = true)]
    pub(crate) seed: Option<Seed>,
    /// The battle rules [default: standard]
    #[arg(long, global = true, ignore_case = true, value_parser = one_of(RULE_SETS))]
    pub(crate) rules: Option<RuleSet>,
    /// Take creatures and moves from these veekun or PokeAPI tables
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) pokedex: Option<PathBuf>,
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct PlayOptions {
    #[command(flatten)]
    pub(crate) voyage: VoyageOptions,
    /// Write what is played as a script
    #[arg(long, value_name = "FILE", value_parser = output_file())]
    pub(crate) record: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) window: WindowOptions,
}

#[derive(Args)]
pub(crate) struct ScriptOptions {
    /// The script, or - for standard input
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) voyage: VoyageOptions,
    /// Write what would be heard
    #[arg(long, value_name = "FILE", value_parser = output_file())]
    pub(crate) wav: Option<PathBuf>,
    /// Show it in a window, at the speed of play
    #[arg(long)]
    pub(crate) watch: bool,
    #[command(flatten)]
    pub(crate) window: WindowOptions,
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct VoyageOptions {
    /// Skip the title screen, and start here with a ready-made party
    #[arg(long, value_name = "SCENE", ignore_case = true,
        value_parser = one_of(Start::ALL.iter().map(|&start| (start, start.name()))))]
    pub(crate) start: Option<Start>,
    /// Save to this file. If it exists it is continued, unless --start is given
    #[arg(long, value_name = "FILE", value_parser = output_file())]
    pub(crate) save: Option<PathBuf>,
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct WindowOptions {
    /// The window's pixels to each of the game's [default: to suit the monitor]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=32))]
    pub(crate) scale: Option<u32>,
    /// Fill the monitor. F11 and Alt+Enter switch
    #[arg(long)]
    pub(crate) fullscreen: bool,
    /// Make no sound
    #[arg(long)]
    pub(crate) mute: bool,
}

/// The tables in a `--pokedex` folder, or else the game's own.
pub(crate) fn bestiary(pokedex: Option<&Path>) -> Result<&'static Bestiary> {
    let Some(folder) = pokedex else {
        return Ok(&BESTIARY);
    };
    let import = brinebound_pack::bestiary::import(folder)?;
    for note in &import.notes {
        console::note(format_args!("note: {note}"));
    }
    Ok(import.bestiary)
}

/// Parses a name from a table, and lists the names in help and in errors.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    table: impl IntoIterator<Item = (T, &'static str)>,
) -> impl TypedValueParser<Value = T> {
    let table: Vec<_> = table.into_iter().collect();
    PossibleValuesParser::new(table.iter().map(|&(_, name)| name)).try_map(move |word| {
        let row = table
            .iter()
            .find(|(_, name)| name.eq_ignore_ascii_case(&word));
        row.map(|&(value, _)| value).ok_or("unknown name")
    })
}

/// Parses the name of a file that is written.
pub(crate) fn output_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match console::is_stdin(&path) {
        true => Err("this file is written, so it cannot be standard input"),
        false => Ok(path),
    })
}
