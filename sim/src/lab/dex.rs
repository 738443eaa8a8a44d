//! `lab dex`: a bestiary, as the game has understood it.

use std::path::Path;

use anyhow::Result;
use brinebound_core::Bestiary;
use serde_json::{Value, json};

use super::sheet;
use crate::console;

pub(super) fn run(bestiary: &Bestiary, png: Option<&Path>) -> Result<()> {
    if let Some(path) = png {
        sheet::draw(bestiary).write_png(path)?;
    }
    let species = bestiary.species.iter().map(|species| {
        let types = [species.primary].into_iter().chain(species.secondary);
        let base = species.base;
        json!({
            "id": species.number,
            "name": species.name,
            "types": types.map(|id| bestiary[id].name).collect::<Value>(),
            "stats": [base.hp, base.attack, base.defense, base.special_attack, base.special_defense, base.speed],
        })
    });
    let moves = bestiary.moves.iter().map(|known| {
        json!({
            "id": known.number,
            "name": known.name,
            "power": known.power,
            "accuracy": known.accuracy,
            "priority": known.priority,
        })
    });
    console::print(json!({
        "species": species.collect::<Value>(),
        "moves": moves.collect::<Value>(),
        "types": bestiary.types.iter().map(|known| known.name).collect::<Value>(),
    }))
}
