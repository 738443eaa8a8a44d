//! What each species learns as it levels up.

use std::collections::BTreeMap;

use brinebound_tables::bestiary::{Lesson, MoveId};

use super::folder::Folder;
use super::keyed;
use super::moves::Moves;
use super::species::Roster;
use crate::AssetError;

/// The `pokemon_move_method_id` of a move that comes with a level.
const LEVEL_UP: u32 = 1;

pub(super) fn read(folder: &Folder, roster: &mut Roster, moves: &Moves) -> Result<(), AssetError> {
    let (mut table, [form, move_id, method, level]) = folder.table(
        "pokemon_moves.csv",
        ["pokemon_id", "move_id", "pokemon_move_method_id", "level"],
    )?;
    // Rows repeat for each edition of a game, and the lowest level wins.
    let mut lowest = BTreeMap::<(u32, MoveId), u8>::new();
    while let Some(row) = table.next_row()? {
        let species = *roster.forms.find(&row, form)?;
        let teaches = moves.0.find(&row, move_id)?.teachable;
        let level = row.optional_number(level, 0..=100)?.unwrap_or(1).max(1);
        if keyed::id(&row, method)? == LEVEL_UP
            && let Some(key) = species.zip(teaches)
        {
            let known = lowest.entry(key).or_insert(level);
            *known = level.min(*known);
        }
    }
    for ((number, teaches), level) in lowest {
        if let Some(species) = roster.species.get_mut(number) {
            species.learnset.push(Lesson { level, teaches });
        }
    }
    for species in roster.species.values_mut() {
        species.learnset.sort_by_key(|lesson| lesson.level);
    }
    Ok(())
}
