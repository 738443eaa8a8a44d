//! The two ways to play: by hand, and from a script.

use std::hash::{BuildHasher, RandomState};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use brinebound_script::text::quote;
use brinebound_script::{Opening, Script, Step, VERSION};

use crate::cli::{self, PlayOptions, ScriptOptions, VoyageOptions, WorldOptions};
use crate::folders::Folders;
use crate::host::Host;
use crate::playback::Playback;
use crate::saves::SaveFiles;
use crate::wav::Wav;
use crate::window::{Bindings, Cockpit, Desktop, Pilot};
use crate::{console, files};

pub(crate) fn in_window(options: &PlayOptions, world: &WorldOptions) -> Result<()> {
    let mut opening = Opening::default();
    opening.entropy = RandomState::new().hash_one("the system's random keys");
    choose(&mut opening, &options.voyage, world);
    let bestiary = cli::bestiary(world.pokedex.as_deref())?;
    opening.bestiary = bestiary.identity;

    let folders = Folders::find()?;
    let mut saves = SaveFiles::default();
    saves.open_settings(&folders.data, &mut opening.storage);
    match &options.voyage.save {
        Some(file) => {
            opening.storage.limit_slots(1);
            saves.open_named(file, &mut opening, bestiary)?;
        }
        None => saves.open_slots(&folders.data, &mut opening.storage),
    }
    if let Some(file) = &options.record {
        files::ensure_apart(file, saves.paths().chain([&*folders.controls()]))?;
    }

    let cockpit = Cockpit {
        pilot: Pilot::Player,
        options: &options.window,
        bindings: Bindings::load(&folders.controls())?,
        screenshots: folders.screenshots(),
    };
    let desktop = Desktop::connect()?;
    Bindings::offer_defaults(&folders.controls());
    let mut host = Host::start(&opening, bestiary, saves)?;
    if let Some(file) = &options.record {
        host.record(file, &opening)?;
    }
    desktop.play(&mut host, cockpit)?;
    host.finish()
}

pub(crate) fn script(options: &ScriptOptions, world: &WorldOptions) -> Result<()> {
    let name = console::input_name(&options.file);
    let script = Script::read(console::open(&options.file)?).with_context(|| name.clone())?;
    check_outputs(&script, options).with_context(|| name.clone())?;

    if script.steps().next().is_none() {
        console::warn(format_args!("{name} has nothing to play"));
    }

    let mut opening = script.opening().cloned().unwrap_or_default();
    choose(&mut opening, &options.voyage, world);
    let mut bestiary = cli::bestiary(opening.pokedex.as_deref());
    if world.pokedex.is_none() {
        let advice =
            || format!("{name} was recorded with tables that do not open, so give --pokedex");
        bestiary = bestiary.with_context(advice);
    }
    let bestiary = bestiary?;
    opening.bestiary = bestiary.identity;
    let mut saves = SaveFiles::default();
    if let Some(file) = &options.voyage.save {
        if script.opening().is_none() {
            opening.storage.limit_slots(1);
        }
        saves.open_named(file, &mut opening, bestiary)?;
    } else if script.instants().any(|(_, step)| step == Step::Save) {
        console::warn("without --save FILE, what is saved lasts only until the script ends");
    }
    warn_of_differences(&name, &script, &opening);

    let desktop = options.watch.then(Desktop::connect).transpose()?;
    let mut host = Host::start(&opening, bestiary, saves)?;
    if let Some(file) = &options.wav {
        host.listen(Wav::create(file, script.length())?);
    }
    let mut playback = Playback::new(&name, &script);
    if let Some(desktop) = desktop {
        let cockpit = Cockpit {
            pilot: Pilot::Script(playback),
            options: &options.window,
            bindings: Bindings::default(),
            screenshots: PathBuf::from("."),
        };
        desktop.play(&mut host, cockpit)?;
    } else {
        while let Some(buttons) = playback.next_frame(&mut host)? {
            host.tick(buttons)?;
        }
    }
    host.finish()
}

/// Puts the command line's choices into an opening.
fn choose(opening: &mut Opening, voyage: &VoyageOptions, world: &WorldOptions) {
    opening.seed = world.seed.or(opening.seed);
    opening.rules = world.rules.unwrap_or(opening.rules);
    if let Some(start) = voyage.start {
        (opening.start, opening.resume) = (Some(start), None);
    }
    if let Some(folder) = &world.pokedex {
        // A recording may be replayed from another folder.
        opening.pokedex = Some(path::absolute(folder).unwrap_or_else(|_| folder.clone()));
    }
}

/// Refuses, before anything plays, to write over the script, the save or the sound.
fn check_outputs(script: &Script, options: &ScriptOptions) -> Result<()> {
    let mut kept: Vec<&Path> = options
        .voyage
        .save
        .iter()
        .chain([&options.file])
        .map(|p| &**p)
        .collect();
    if let Some(wav) = &options.wav {
        files::ensure_apart(wav, &kept)?;
        kept.push(wav);
    }
    for (line, step) in script.instants() {
        if let Step::Shot(file) = step {
            files::ensure_apart(file, &kept).with_context(|| format!("line {line}"))?;
        }
    }
    Ok(())
}

fn warn_of_differences(name: &str, script: &Script, opening: &Opening) {
    if let Some(version) = script.foreign_version() {
        console::warn(format_args!(
            "{name} was recorded by version {} and this is version {VERSION}, so it may play differently",
            quote(version)
        ));
    }
    let Some(recorded) = script.opening() else {
        return;
    };
    let differences = [
        ("seed", recorded.seed != opening.seed),
        ("rule set", recorded.rules != opening.rules),
        ("start", recorded.start != opening.start),
        ("bestiary", recorded.bestiary != opening.bestiary),
        ("save", recorded.storage != opening.storage),
    ];
    for (what, _) in differences.into_iter().filter(|&(_, differs)| differs) {
        console::warn(format_args!(
            "{name} was recorded with another {what}, so it may play differently"
        ));
    }
}
