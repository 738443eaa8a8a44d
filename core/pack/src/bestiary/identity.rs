//! The number by which a save knows its bestiary.

use super::moves::Moves;
use super::species::Draft;
use super::{keyed, words};
use crate::AssetError;
use crate::table::Table;

const OWN_SPECIES: &[u8] = include_bytes!("../../../assets/bestiary/pokemon_species.csv");
const OWN_MOVES: &[u8] = include_bytes!("../../../assets/bestiary/moves.csv");

/// The [`hash`] of the game's own species and moves in each release. A copy of those tables goes on
/// opening its saves after the game has gained a creature, so this list only grows.
const RELEASED: [u32; 1] = [0x8585_eb6a];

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
    match hash([species, moves]) {
        hash if RELEASED.contains(&hash) || own_hash() == Ok(hash) => 0,
        hash => hash,
    }
}

fn own_hash() -> Result<u32, AssetError> {
    Ok(hash([own(OWN_SPECIES)?, own(OWN_MOVES)?]))
}

/// Saves hold this, so it must never change.
fn hash(lists: [List; 2]) -> u32 {
    let mut text = String::new();
    for list in lists {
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

fn fnv1a(bytes: &[u8]) -> u32 {
    (bytes.iter()).fold(0x811c_9dc5, |hash, &byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_own_tables_are_listed_for_later_releases() {
        let hash = own_hash().unwrap();
        assert!(RELEASED.contains(&hash), "add {hash:#x} to RELEASED");
    }
}
