//! Abilities: a folder's own, or else the game's.

use brinebound_tables::bestiary::{Ability, AbilityEffect, Ailment, Element, Stat};

use super::folder::Folder;
use super::keyed::Once;
use super::words;
use crate::AssetError;
use crate::table::{Column, Row, Table};

const FILE: &str = "extra_abilities.csv";
const OWN: &[u8] = include_bytes!("../../../assets/bestiary/extra_abilities.csv");
const COLUMNS: [&str; 5] = ["identifier", "name", "effect", "subject", "about"];
const MAX_ABILITIES: usize = 255;
const NAME_BYTES: usize = 14;
const ABOUT_BYTES: usize = 60;

pub(super) struct Abilities {
    /// In the order of `table`.
    pub(super) identifiers: Vec<String>,
    /// Never empty.
    pub(super) table: &'static [Ability],
}

pub(super) fn read(folder: &Folder, notes: &mut Vec<String>) -> Result<Abilities, AssetError> {
    let (mut table, [identifier, name, effect, subject, about]) =
        match folder.optional_table(FILE, COLUMNS)? {
            Some(opened) => opened,
            None => Table::from_bytes(FILE, OWN.to_vec(), COLUMNS)?,
        };
    let (mut identifiers, mut abilities) = (Vec::new(), Vec::new());
    let (mut once, mut cuts) = (Once::new(), Vec::new());
    while let Some(row) = table.next_row()? {
        if abilities.len() == MAX_ABILITIES {
            let cause = format!("this is past the limit of {MAX_ABILITIES} abilities");
            return Err(row.error(identifier, cause));
        }
        let key = words::identifier(&row, identifier)?;
        once.check(key.clone(), &row, identifier)?;
        identifiers.push(key);
        abilities.push(Ability {
            name: words::fitted(row.required_text(name)?, NAME_BYTES, &mut cuts),
            about: words::fitted(row.required_text(about)?, ABOUT_BYTES, &mut cuts),
            effect: read_effect(&row, effect, subject)?,
        });
    }
    if abilities.is_empty() {
        return Err(AssetError::new(table.name(), "it has no rows"));
    }
    words::note(notes, "texts of abilities cut to fit", &cuts);
    Ok(Abilities {
        identifiers,
        table: abilities.leak(),
    })
}

fn read_effect(row: &Row, effect: Column, subject: Column) -> Result<AbilityEffect, AssetError> {
    let element = || row.word(subject, &Element::ALL, Element::identifier);
    let ailment = || row.word(subject, &Ailment::ALL, Ailment::identifier);
    let stat = || row.word(subject, &Stat::ALL, Stat::identifier);
    let effects = [
        ("surge", element().map(AbilityEffect::Surge)),
        ("absorb", element().map(AbilityEffect::Absorb)),
        ("resist", element().map(AbilityEffect::Resist)),
        ("ward", ailment().map(AbilityEffect::Ward)),
        ("barbs", ailment().map(AbilityEffect::Barbs)),
        ("menace", stat().map(AbilityEffect::Menace)),
        ("rally", stat().map(AbilityEffect::Rally)),
        ("thorns", Ok(AbilityEffect::Thorns)),
        ("quicken", Ok(AbilityEffect::Quicken)),
        ("mend", Ok(AbilityEffect::Mend)),
        ("unsinkable", Ok(AbilityEffect::Unsinkable)),
        ("armoured", Ok(AbilityEffect::Armoured)),
        ("grit", Ok(AbilityEffect::Grit)),
        ("steadfast", Ok(AbilityEffect::Steadfast)),
        ("keen", Ok(AbilityEffect::Keen)),
        ("reckless", Ok(AbilityEffect::Reckless)),
    ];
    let (_, effect) = row.word(effect, &effects.each_ref(), |&(word, _)| word)?;
    effect.clone()
}
