//! Names and lines of text, made fit for the screen.

use std::collections::BTreeSet;

use brinebound_tables::bestiary::{Bestiary, SPECIES_NAME_BYTES};
use unicode_normalization::UnicodeNormalization;

use super::folder::Folder;
use super::keyed::{self, Keyed, Once};
use crate::AssetError;
use crate::file::TextFile;
use crate::font::Glyphs;
use crate::table::{Column, Row};

const ENGLISH: u32 = 9;
/// The most bytes in the name of a species, a move or a type.
const NAME_BYTES: usize = SPECIES_NAME_BYTES;
/// How many examples a note gives.
const EXAMPLES: usize = 3;

/// A row's identifier, spelt one way whatever a spreadsheet did to it.
pub(super) fn identifier(row: &Row, column: Column) -> Result<String, AssetError> {
    let identifier = String::from_iter(row.required_text(column)?.nfc()).to_lowercase();
    if !identifier.contains(char::is_alphanumeric) {
        return Err(row.refuse(column, "an identifier: it needs a letter or a digit"));
    }
    Ok(identifier.replace([' ', '_'], "-"))
}

/// Text on one line, in the font's forms of accents, quotes and dashes, and cut to `most` bytes.
pub(super) fn fitted(text: &str, most: usize, cuts: &mut Vec<String>) -> &'static str {
    let text = String::from_iter(text.nfc())
        .replace(['“', '”', '„'], "\"")
        .replace(['–', '—'], "-");
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let mut line = (words.filter(|word| !word.is_empty()).collect::<Vec<_>>()).join(" ");
    if line.len() > most {
        line = line[..line.floor_char_boundary(most)].trim_end().to_owned();
        cuts.push(format!("`{line}`"));
    }
    line.leak()
}

/// Gives each row of `owners` its English name from the table `file`, or failing that one made
/// from its identifier.
pub(super) fn read_names<T>(
    folder: &Folder,
    (file, owner_column): (&str, &'static str),
    owners: &Keyed<T>,
    identifier: impl Fn(&T) -> &str,
    notes: &mut Vec<String>,
) -> Result<Keyed<&'static str>, AssetError> {
    let mut names = owners.try_map(|_, owner| Ok(title_case(identifier(owner))))?;
    if let Some((mut table, [owner, language, name])) =
        folder.optional_table(file, [owner_column, "local_language_id", "name"])?
    {
        let mut once = Once::new();
        while let Some(row) = table.next_row()? {
            if keyed::id(&row, language)? == ENGLISH {
                let slot = names.find_mut(&row, owner)?;
                once.check(keyed::id(&row, owner)?, &row, owner)?;
                if row
                    .text(name)
                    .contains(|c: char| !c.is_control() && !c.is_whitespace())
                {
                    row.text(name).clone_into(slot);
                }
            }
        }
    }
    let mut cuts = Vec::new();
    let names = names.try_map(|_, name| Ok(fitted(name, NAME_BYTES, &mut cuts)))?;
    note(notes, &format!("names cut to {NAME_BYTES} bytes"), &cuts);
    Ok(names)
}

/// Adds a note that counts `cases` and shows the first few, if there are any.
pub(super) fn note(notes: &mut Vec<String>, what: &str, cases: &[String]) {
    if !cases.is_empty() {
        let shown = cases[..cases.len().min(EXAMPLES)].join(", ");
        let more = if cases.len() > EXAMPLES { ", ..." } else { "" };
        notes.push(format!("{what}: {} ({shown}{more})", cases.len()));
    }
}

pub(super) fn note_missing_glyphs(
    bestiary: &Bestiary,
    notes: &mut Vec<String>,
) -> Result<(), AssetError> {
    let font = TextFile::new("font.txt", include_str!("../../../assets/art/font.txt"));
    let glyphs = Glyphs::parse(&font)?;
    let texts = (bestiary.species.iter().flat_map(|it| [it.name, it.lore]))
        .chain(bestiary.abilities.iter().flat_map(|it| [it.name, it.about]))
        .chain(bestiary.moves.iter().map(|it| it.name))
        .chain(bestiary.types.iter().map(|it| it.name));
    let missing: BTreeSet<_> = (texts.flat_map(str::chars))
        .filter(|&c| !glyphs.covers(c))
        .collect();
    let missing: Vec<_> = missing.iter().map(|c| format!("`{c}`")).collect();
    note(notes, "characters that the font lacks", &missing);
    Ok(())
}

/// `sea-dog` as `Sea Dog`.
fn title_case(identifier: &str) -> String {
    let word = |word: &str| {
        let mut letters = word.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).collect::<String>()
    };
    (identifier.split('-').map(word).collect::<Vec<_>>()).join(" ")
}
