//! Compiles a folder of tables in the veekun pokedex schema into a [`Bestiary`].
//!
//! The build does this for the game's own folder, and a host does it at run time for a player's.
//! `docs/modding.md` describes the tables.

mod abilities;
mod effects;
mod evolution;
mod extras;
mod folder;
mod growth;
mod guess;
mod identity;
mod keyed;
mod learnsets;
mod moves;
mod pictures;
mod source;
mod species;
mod types;
mod words;

use std::fs;
use std::path::{Path, PathBuf};

pub use brinebound_tables::bestiary::MAX_SPECIES;
use brinebound_tables::bestiary::{Bestiary, Species};

use self::folder::Folder;
use self::pictures::Gallery;
pub use self::pictures::picture;
use crate::AssetError;
use crate::picture::Palette;

/// The most moves that a bestiary may have.
pub const MAX_MOVES: usize = 2048;

/// A compiled bestiary, and what the compiler has to say about it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    /// It lasts as long as the program.
    pub bestiary: &'static Bestiary,
    /// What was left out, shortened or made up, a sentence each.
    pub notes: Vec<String>,
    /// Where the tables were found.
    pub folder: PathBuf,
}

/// Compiles the tables in `dir`, or in the nearest folder below it that has them.
///
/// The result is leaked, so import once and keep it.
///
/// # Errors
/// At the first fault in a table or a picture, or past one of the limits.
pub fn import(dir: &Path) -> Result<Import, AssetError> {
    read(dir, None)
}

/// For a build script: writes `bestiary.rs` in the folder `out`, from `pokedex` if there is one
/// and otherwise from the game's own tables below `assets`.
///
/// # Errors
/// As [`import`]. The game's own pictures must also keep to its palette.
pub fn compile(assets: &Path, pokedex: Option<&Path>, out: &Path) -> Result<Import, AssetError> {
    let import = match pokedex {
        Some(dir) => import(dir)?,
        None => {
            let palette = Palette::read(&assets.join("art/palette.txt"))?;
            read(&assets.join("bestiary"), Some(&palette))?
        }
    };
    let path = out.join("bestiary.rs");
    fs::write(&path, source::bestiary(import.bestiary))
        .map_err(|error| AssetError::new(&path, error))?;
    Ok(import)
}

fn read(dir: &Path, palette: Option<&Palette>) -> Result<Import, AssetError> {
    let folder = Folder::find(dir)?;
    let mut notes = Vec::new();

    let types = types::read(&folder, &mut notes)?;
    let moves = moves::read(&folder, &types, &mut notes)?;
    let abilities = abilities::read(&folder, &mut notes)?;
    let mut roster = species::read(&folder, &types, &mut notes)?;
    evolution::read(&folder, &mut roster.species, &mut notes)?;
    learnsets::read(&folder, &mut roster, &moves)?;
    extras::read(&folder, &mut roster.species, &abilities, &mut notes)?;

    let drafts: Vec<_> = roster.species.into_values().collect();
    let identity = identity::of(&drafts, &moves);
    let moves = moves.into_table();
    let habitats = guess::habitats(&drafts, &mut notes);
    let starters = guess::starters(&drafts, moves);
    let pictures = Gallery::open(&folder, palette)?.pictures(&drafts, &mut notes)?;

    let species = (drafts.iter().zip(habitats).zip(pictures))
        .map(|((draft, habitat), (picture, icon))| Species {
            number: draft.number,
            name: draft.name,
            lore: draft.extras.lore.unwrap_or_else(|| guess::lore(draft)),
            primary: draft.primary.id,
            secondary: draft.secondary.map(|kind| kind.id),
            base: draft.base,
            base_experience: (draft.base_experience).unwrap_or(draft.total().div_ceil(4)),
            capture_rate: (draft.capture_rate).unwrap_or_else(|| guess::capture_rate(draft)),
            growth: draft.growth,
            learnset: draft.learnset.clone().leak(),
            evolutions: draft.evolutions.clone().leak(),
            first_level: draft.first_level,
            ability: (draft.extras.ability)
                .unwrap_or_else(|| guess::ability(draft, abilities.table)),
            habitat,
            movement: draft.extras.movement(guess::movement(draft)),
            legendary: draft.legendary,
            picture,
            icon,
        })
        .collect::<Vec<_>>();

    let bestiary = Box::leak(Box::new(Bestiary {
        identity,
        types: types.table,
        species: species.leak(),
        moves,
        abilities: abilities.table,
        starters,
    }));
    words::note_missing_glyphs(bestiary, &mut notes)?;
    Ok(Import {
        bestiary,
        notes,
        folder: folder.path,
    })
}
