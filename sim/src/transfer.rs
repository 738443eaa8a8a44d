//! `brinebound save`: moves a voyage between the desktop and a handheld.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use brinebound_core::Bestiary;
use brinebound_core::save::{Age, MAX_BYTES, ReadError, Record, Slot, Storage};
use brinebound_flash::Board;
use clap::builder::TypedValueParser;
use clap::{Args, Subcommand};

use crate::cli::{self, WorldOptions, one_of, output_file};
use crate::folders::Folders;
use crate::saves::{Policy, RecordFile, readable_voyage, slot_path};
use crate::{console, files};

/// The largest flash, written as UF2, takes half of this.
const MAX_DUMP_BYTES: u64 = 64 << 20;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Write a voyage as a UF2 file to drop on a handheld
    Export(Export),
    /// Take a voyage from a dump of a handheld's flash
    Import(Import),
}

#[derive(Args)]
pub(crate) struct Export {
    /// The file to write
    #[arg(value_name = "FILE.uf2", value_parser = output_file())]
    file: PathBuf,
    /// The handheld that it is for
    #[arg(long, default_value_t, ignore_case = true,
        value_parser = one_of(Board::ALL.iter().map(|&board| (board, board.name()))))]
    board: Board,
    /// The desktop's slot [default: the only one in use]
    #[arg(long, value_name = "N", value_parser = slot_number())]
    slot: Option<Slot>,
    /// Read this save file instead of a slot
    #[arg(long, value_name = "FILE", conflicts_with = "slot")]
    save: Option<PathBuf>,
    /// The handheld's slot, which it replaces [default: the same, or 1 with --save]
    #[arg(long, value_name = "N", value_parser = slot_number())]
    into: Option<Slot>,
}

#[derive(Args)]
pub(crate) struct Import {
    /// A UF2 or raw dump of the flash, or - for standard input
    dump: PathBuf,
    /// The handheld's slot [default: the only one in use]
    #[arg(long, value_name = "N", value_parser = slot_number())]
    slot: Option<Slot>,
    /// The desktop's slot [default: the same]
    #[arg(long, value_name = "N", value_parser = slot_number())]
    into: Option<Slot>,
    /// Write this save file instead of a slot
    #[arg(long, value_name = "FILE", value_parser = output_file(), conflicts_with = "into")]
    save: Option<PathBuf>,
    /// Take the place of a voyage that is there, and keep that under another name
    #[arg(long)]
    replace: bool,
}

pub(crate) fn run(command: &Command, world: &WorldOptions) -> Result<()> {
    let bestiary = cli::bestiary(world.pokedex.as_deref())?;
    match command {
        Command::Export(options) => export(options, bestiary),
        Command::Import(options) => import(options, bestiary),
    }
}

fn export(options: &Export, bestiary: &'static Bestiary) -> Result<()> {
    let (source, slot) = match &options.save {
        Some(file) => (file.clone(), Slot::ALL[0]),
        None => {
            let folder = Folders::find()?.data;
            let in_use = |slot| slot_path(&folder, slot).exists();
            let slot =
                choose_slot(options.slot, in_use).with_context(|| folder.display().to_string())?;
            (slot_path(&folder, slot), slot)
        }
    };
    files::ensure_apart(&options.file, [&source])?;
    let name = console::input_name(&source);
    let voyage = if console::is_stdin(&source) {
        let bytes = console::read(&source, MAX_BYTES as u64)?;
        let copy = |age| {
            (age == Age::Latest)
                .then(|| bytes.clone())
                .ok_or(ReadError::Empty)
        };
        readable_voyage(copy, bestiary).with_context(|| format!("cannot open {name}"))?
    } else {
        RecordFile::open(&source, Policy::Continue).voyage(bestiary)?
    };
    warn_if_older(voyage.age, &name);

    let (board, slot) = (options.board, options.into.unwrap_or(slot));
    let uf2 = brinebound_flash::export(board, slot, &voyage.bytes)?;
    // Not by a draft and a rename: the place may be the handheld itself, which restarts at once.
    let output = options.file.display();
    fs::write(&options.file, uf2).with_context(|| format!("cannot write {output}"))?;
    console::print(format_args!(
        "Dropping {output} on a {board} replaces its slot {slot} with {name}."
    ))
}

fn import(options: &Import, bestiary: &'static Bestiary) -> Result<()> {
    let name = console::input_name(&options.dump);
    let dump = console::read(&options.dump, MAX_DUMP_BYTES)?;
    let mut flash = brinebound_flash::import(&dump).with_context(|| name.clone())?;
    let mut copy = |slot, age| {
        let mut buffer = vec![0; MAX_BYTES];
        let length = flash.read(Record::Voyage(slot), age, &mut buffer)?;
        Ok(buffer[..length].to_vec())
    };
    let in_use = |slot| copy(slot, Age::Latest) != Err(ReadError::Empty);
    let slot = choose_slot(options.slot, in_use).with_context(|| name.clone())?;
    let name = format!("slot {slot} of {name}");
    let voyage = readable_voyage(|age| copy(slot, age), bestiary)
        .with_context(|| format!("cannot open {name}"))?;
    warn_if_older(voyage.age, &name);

    let path = match &options.save {
        Some(file) => file.clone(),
        None => {
            let folder = Folders::find()?.data;
            fs::create_dir_all(&folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
            slot_path(&folder, options.into.unwrap_or(slot))
        }
    };
    let mut file = RecordFile::open(&path, Policy::Displace);
    let found = file.copy(Age::Latest);
    if found.as_ref() != Ok(&voyage.bytes) {
        ensure!(
            options.replace || found == Err(ReadError::Empty),
            "{} is in use: choose another place with --into or --save, or give --replace",
            path.display()
        );
        file.write(&voyage.bytes)
            .map_err(|trouble| anyhow!(trouble.message))?;
    }
    console::print(format_args!("{} now holds {name}.", path.display()))
}

fn choose_slot(asked: Option<Slot>, mut in_use: impl FnMut(Slot) -> bool) -> Result<Slot> {
    let used: Vec<Slot> = Slot::ALL.into_iter().filter(|&slot| in_use(slot)).collect();
    match (asked, &used[..]) {
        (Some(slot), _) | (None, &[slot]) => Ok(slot),
        (None, []) => bail!("no voyage is saved there"),
        (None, _) => {
            let numbers: Vec<String> = used.iter().map(Slot::to_string).collect();
            bail!(
                "slots {} are in use: choose one with --slot",
                numbers.join(" and ")
            )
        }
    }
}

fn warn_if_older(age: Age, name: &str) {
    if age == Age::Previous {
        console::warn(format_args!(
            "{name} is damaged, so the save before it was used"
        ));
    }
}

fn slot_number() -> impl TypedValueParser<Value = Slot> {
    let numbers = clap::value_parser!(u8).range(1..=Slot::ALL.len() as i64);
    numbers.map(|number| Slot::ALL[usize::from(number) - 1])
}
