//! Lines of evolution.

use std::collections::BTreeMap;

use brinebound_tables::bestiary::Evolution;

use super::folder::Folder;
use super::keyed::{self, Keyed};
use super::species::Draft;
use super::{MAX_SPECIES, words};
use crate::AssetError;

/// For an evolution that the tables tie to something other than a level.
const DEFAULT_LEVEL: u8 = 32;
const PARENT_COLUMN: &str = "evolves_from_species_id";

pub(super) fn read(
    folder: &Folder,
    species: &mut Keyed<Draft>,
    notes: &mut Vec<String>,
) -> Result<(), AssetError> {
    let levels = read_levels(folder, species, notes)?;
    let numbers: Vec<u32> = species.iter().map(|(number, _)| number).collect();
    for number in numbers {
        let line = ancestry(species, number)?;
        let (into, root, stage) = (line[0].id, line[line.len() - 1].id, line.len() - 1);
        let Some(parent) = line[0].evolves_from else {
            continue;
        };
        let level = levels.get(&number).copied().unwrap_or(DEFAULT_LEVEL);
        if let Some(draft) = species.get_mut(number) {
            (draft.root, draft.stage, draft.first_level) = (root, stage, level);
        }
        if let Some(parent) = species.get_mut(parent) {
            parent.evolutions.push(Evolution { level, into });
            parent.evolutions.sort_by_key(|evolution| evolution.level);
        }
    }
    Ok(())
}

/// A species, then each earlier form back to the first.
fn ancestry(species: &Keyed<Draft>, number: u32) -> Result<Vec<&Draft>, AssetError> {
    let mut line = Vec::from_iter(species.get(number));
    while let Some(&last) = line.last()
        && let Some(parent) = last.evolves_from
    {
        let fault = |cause| Err(species.error(last.number.into(), PARENT_COLUMN, cause));
        // A line longer than there can be species has run into a circle further back.
        if parent == number || line.len() > MAX_SPECIES {
            return fault(format!("{} evolves from itself, in a circle", last.name));
        }
        match species.get(parent) {
            Some(parent) => line.push(parent),
            None => return fault(format!("pokemon_species.csv has no id {parent}")),
        }
    }
    Ok(line)
}

/// The lowest level that is given for each evolved species.
fn read_levels(
    folder: &Folder,
    species: &Keyed<Draft>,
    notes: &mut Vec<String>,
) -> Result<BTreeMap<u32, u8>, AssetError> {
    let mut levels = BTreeMap::new();
    let Some((mut table, [evolved, minimum])) = folder.optional_table(
        "pokemon_evolution.csv",
        ["evolved_species_id", "minimum_level"],
    )?
    else {
        return Ok(levels);
    };
    let mut orphans = Vec::new();
    while let Some(row) = table.next_row()? {
        let draft = species.find(&row, evolved)?;
        if draft.evolves_from.is_none() {
            orphans.push(draft.name.to_owned());
        }
        if let Some(level @ 1..) = row.optional_number(minimum, 0..=100)? {
            let lowest = levels.entry(keyed::id(&row, evolved)?).or_insert(level);
            *lowest = level.min(*lowest);
        }
    }
    let what = format!("evolutions ignored because the species has no `{PARENT_COLUMN}`");
    words::note(notes, &what, &orphans);
    Ok(levels)
}
