//! Finding the tables, in the folder given or below it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::AssetError;
use crate::table::{Column, MAX_BYTES, Table};

/// The tables that a bestiary cannot do without.
const REQUIRED: [&str; 9] = [
    "pokemon_species.csv",
    "pokemon.csv",
    "pokemon_stats.csv",
    "pokemon_types.csv",
    "pokemon_moves.csv",
    "moves.csv",
    "types.csv",
    "type_efficacy.csv",
    "experience.csv",
];
const OPTIONAL: [&str; 8] = [
    "pokemon_species_names.csv",
    "move_names.csv",
    "type_names.csv",
    "move_meta.csv",
    "move_meta_stat_changes.csv",
    "pokemon_evolution.csv",
    "extra_species.csv",
    "extra_abilities.csv",
];
/// A folder with this many of the required tables is meant as a bestiary, whatever it lacks.
const TELLTALE: usize = 3;
const MAX_DEPTH: usize = 8;
/// How many files and folders the search looks at before it gives up.
const MAX_ENTRIES: usize = 200_000;

/// A table with the columns that were asked for.
pub(super) type Opened<const N: usize> = (Table, [Column; N]);

/// A folder and what it holds. Names match in any case, as they would on Windows.
pub(super) struct Folder {
    pub(super) path: PathBuf,
    entries: BTreeMap<String, PathBuf>,
}

impl Folder {
    pub(super) fn list(path: &Path) -> Result<Self, AssetError> {
        let fault = |error| AssetError::new(path, error);
        let mut paths = (fs::read_dir(path).map_err(fault)?.take(MAX_ENTRIES))
            .map(|entry| entry.map(|entry| entry.path()).map_err(fault))
            .collect::<Result<Vec<_>, _>>()?;
        // Of names that differ only in case, the lower-case one sorts last and so is kept.
        paths.sort();
        let key = |path: &Path| Some(path.file_name()?.to_string_lossy().to_lowercase());
        Ok(Self {
            path: path.to_owned(),
            entries: (paths.into_iter())
                .filter_map(|path| Some((key(&path)?, path)))
                .collect(),
        })
    }

    /// The shallowest folder of tables at or below `dir`, checked for completeness and size.
    pub(super) fn find(dir: &Path) -> Result<Self, AssetError> {
        if dir.is_file() {
            let cause = "it is a file: give the folder that holds the tables";
            return Err(AssetError::new(dir, cause));
        }
        let mut level = vec![Self::list(dir)?];
        let mut seen = 0;
        for _ in 0..=MAX_DEPTH {
            let (mut found, rest): (Vec<_>, Vec<_>) = level.into_iter().partition(Self::has_tables);
            if let [one, other, ..] = &found[..] {
                let (one, other) = (one.path.display(), other.path.display());
                let cause = format!("both {one} and {other} hold tables: give one of them");
                return Err(AssetError::new(dir, cause));
            }
            if let Some(folder) = found.pop() {
                return folder.checked();
            }
            level = Vec::new();
            // A folder that cannot be read is no reason to stop looking in the others.
            for folder in (rest.iter().flat_map(Self::subfolders)).flat_map(Self::list) {
                seen += 1 + folder.entries.len();
                if seen > MAX_ENTRIES {
                    let cause = "it holds too much to search: give a folder nearer to the tables";
                    return Err(AssetError::new(dir, cause));
                }
                level.push(folder);
            }
        }
        let tables = REQUIRED.join(", ");
        let cause = format!("no bestiary is in it or up to {MAX_DEPTH} folders down ({tables})");
        Err(AssetError::new(dir, cause))
    }

    pub(super) fn get(&self, name: &str) -> Option<&Path> {
        self.entries.get(name).map(PathBuf::as_path)
    }

    /// Where a table is, or would be.
    pub(super) fn file(&self, name: &str) -> PathBuf {
        (self.get(name)).map_or_else(|| self.path.join(name), Path::to_owned)
    }

    pub(super) fn table<const N: usize>(
        &self,
        name: &str,
        columns: [&'static str; N],
    ) -> Result<Opened<N>, AssetError> {
        debug_assert!(REQUIRED.contains(&name) || OPTIONAL.contains(&name));
        Table::open(self.file(name), columns)
    }

    pub(super) fn optional_table<const N: usize>(
        &self,
        name: &str,
        columns: [&'static str; N],
    ) -> Result<Option<Opened<N>>, AssetError> {
        (self.get(name).map(|_| self.table(name, columns))).transpose()
    }

    fn has_tables(&self) -> bool {
        REQUIRED.iter().filter_map(|name| self.get(name)).count() >= TELLTALE
    }

    fn subfolders(&self) -> impl Iterator<Item = &Path> {
        let is_clutter =
            |name: &str| name.starts_with('.') || ["__macosx", "node_modules"].contains(&name);
        (self.entries.iter())
            .filter(move |(name, path)| !is_clutter(name) && path.is_dir())
            .map(|(_, path)| path.as_path())
    }

    /// Refuses what is missing or too big before anything is read.
    fn checked(self) -> Result<Self, AssetError> {
        if let Some(name) = REQUIRED.iter().find(|name| self.get(name).is_none()) {
            let cause = "this table is missing, and a bestiary needs it";
            return Err(AssetError::new(self.file(name), cause));
        }
        let mut total = 0_u64;
        for path in REQUIRED.iter().chain(&OPTIONAL).filter_map(|n| self.get(n)) {
            total = total.saturating_add(file_size(path)?);
            if total > MAX_BYTES {
                let limit = MAX_BYTES >> 20;
                let cause = format!("it takes the tables over the limit of {limit} MiB in all");
                return Err(AssetError::new(path, cause));
            }
        }
        Ok(self)
    }
}

/// The size of an ordinary file. Reading anything else, such as a pipe, might never end.
pub(super) fn file_size(path: &Path) -> Result<u64, AssetError> {
    match fs::metadata(path) {
        Ok(about) if about.is_file() => Ok(about.len()),
        Ok(_) => Err(AssetError::new(path, "it is not a file")),
        Err(error) => Err(AssetError::new(path, error)),
    }
}
