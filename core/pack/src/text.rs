//! The game's words: `key = words`, a module for each file.
//!
//! `{name}` leaves a hole for the game to fill, and `\n` breaks a line. Lines of `key[] = words`
//! gather into a list.

use std::fmt::Write;
use std::path::Path;

use crate::file::{self, Line, TextFile};
use crate::{AssetError, source};

/// A hole is stored as the control character of its number, which must stay below line feed.
const MAX_HOLES: usize = 8;

struct Entry {
    name: String,
    is_list: bool,
    wordings: Vec<String>,
    holes: Vec<String>,
}

/// A module for each file of the folder.
pub(crate) fn source(folder: &Path, covers: &dyn Fn(char) -> bool) -> Result<String, AssetError> {
    file::entries(folder)?
        .iter()
        .map(|path| {
            let file = TextFile::read(path)?;
            source::module(&file::stem(path), &constants(&file, covers)?).map_err(|e| file.error(e))
        })
        .collect()
}

fn constants(file: &TextFile, covers: &dyn Fn(char) -> bool) -> Result<String, AssetError> {
    let mut entries: Vec<Entry> = Vec::new();
    for line in file.statements() {
        let entry = parse(line, covers).map_err(|cause| line.error(cause))?;
        match entries.iter_mut().find(|known| known.name == entry.name) {
            None => entries.push(entry),
            Some(list) if list.is_list && entry.is_list => list.wordings.extend(entry.wordings),
            Some(_) => return Err(line.error("this key is already taken")),
        }
    }
    let mut out = String::new();
    for Entry {
        name,
        is_list,
        wordings,
        holes,
    } in entries
    {
        let first = &wordings[0];
        let definition = match holes.len() {
            _ if is_list => format!("[&str; {}] = {wordings:?}", wordings.len()),
            0 => format!("&str = {first:?}"),
            count => format!("Phrase<{count}> = Phrase({first:?})"),
        };
        let _ = writeln!(out, "pub(crate) const {name}: {definition};");
    }
    Ok(out)
}

fn parse(line: Line, covers: &dyn Fn(char) -> bool) -> Result<Entry, String> {
    let (key, words) = line.text.split_once('=').ok_or("expected `key = words`")?;
    let (key, words) = (key.trim(), words.trim().replace("\\n", "\n"));
    if let Some(stray) = words.chars().find(|&c| c != '\n' && !covers(c)) {
        return Err(format!("the font has no {stray:?}"));
    }
    let list_key = key.strip_suffix("[]");

    let mut pieces = words.split('{');
    let mut wording = pieces.next().unwrap_or_default().to_owned();
    let mut holes: Vec<String> = Vec::new();
    for piece in pieces {
        let (hole, rest) = piece.split_once('}').ok_or("a `{` is not closed")?;
        let number = holes
            .iter()
            .position(|known| known == hole)
            .unwrap_or(holes.len());
        if number == holes.len() {
            holes.push(hole.to_owned());
        }
        if list_key.is_some() || number >= MAX_HOLES {
            return Err(format!(
                "a phrase has at most {MAX_HOLES} holes, and a list has none"
            ));
        }
        wording.push(char::from(number as u8));
        wording += rest;
    }
    Ok(Entry {
        name: source::constant_name(list_key.unwrap_or(key))?,
        is_list: list_key.is_some(),
        wordings: vec![wording],
        holes,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compile(text: &str) -> Result<String, String> {
        constants(&TextFile::new("a.txt", text), &|c| c.is_ascii()).map_err(|e| e.to_string())
    }

    #[test]
    fn holes_are_numbered_as_they_first_appear() {
        assert_eq!(
            compile("hit = {who} hit {whom}. Bad {who}!\nhi[] = Ahoy\nhi[] = Avast").unwrap(),
            "pub(crate) const HIT: Phrase<2> = Phrase(\"\\0 hit \\u{1}. Bad \\0!\");\n\
             pub(crate) const HI: [&str; 2] = [\"Ahoy\", \"Avast\"];\n"
        );
    }

    #[test]
    fn faults_name_their_line() {
        for (text, message) in [
            ("# Words.\nno key", "a.txt:2: expected `key = words`"),
            ("a = x\na = y", "a.txt:2: this key is already taken"),
            ("a = {x", "a.txt:1: a `{` is not closed"),
            ("a = ☃", "a.txt:1: the font has no '☃'"),
        ] {
            assert_eq!(compile(text).unwrap_err(), message);
        }
    }
}
