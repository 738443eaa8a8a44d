//! The number by which a save knows its bestiary.

use super::moves::Moves;
use super::species::Draft;
use super::{keyed, words};
use crate::AssetError;
use crate::table::Table;

const OWN_SPECIES: &[u8] = include_bytes!("../../../assets/bestiary/pokemon_species.csv");
const OWN_MOVES: &[u8] = include_bytes!("../../../assets/bestiary/moves.csv");

/// Ids with their identifiers, in order.
type List = Vec<(u32, String)>;

/// 0 for the game's own species and moves, and otherwise a hash that is never 0.
pub(super) fn of(species: &[Draft], moves: &Moves) -> u32 {
    let species: List = (species.iter())
        .map(|it| (it.number.into(), it.identifier.clone()))
        .collect();
    let moves: List = (moves.0.iter())
        .filter(|(_, it)| it.rules.is_some())
        .map(|(number, it)| (number, it.identifier.clone()))
        .collect();
    let is_own = |list: &List, table| own(table).is_ok_and(|own| own == *list);
    if is_own(&species, OWN_SPECIES) && is_own(&moves, OWN_MOVES) {
        return 0;
    }
    let mut text = String::new();
    for list in [species, moves] {
        text.extend(
            list.iter()
                .map(|(number, name)| format!("{number} {name}\n")),
        );
        text.push('\n');
    }
    fnv1a(text.as_bytes()).max(1)
}

fn own(bytes: &[u8]) -> Result<List, AssetError> {
    let (mut table, [id, identifier]) =
        Table::from_bytes("", bytes.to_vec(), ["id", "identifier"])?;
    let mut list = List::new();
    while let Some(row) = table.next_row()? {
        list.push((keyed::id(&row, id)?, words::identifier(&row, identifier)?));
    }
    list.sort();
    Ok(list)
}

/// Saves hold this hash, so it must never change.
fn fnv1a(bytes: &[u8]) -> u32 {
    (bytes.iter()).fold(0x811c_9dc5, |hash, &byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}
