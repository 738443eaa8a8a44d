//! The comments in which a recording keeps what it started from.
//!
//! After the line `# Brinebound recording`, a comment of the form `#: name value` is a setting.
//! A stored record is written in hexadecimal, over as many lines of its name as it needs.

use std::io::{self, Write};

use brinebound_core::save::{Age, MAX_BYTES, ReadError, Record, Slot, Storage, WriteError};
use brinebound_core::{Seed, Start};

use crate::command::number;
use crate::text::quote;
use crate::{Opening, RULE_SETS, VERSION};

const MARK: &str = "Brinebound recording";
const BYTES_A_LINE: usize = 32;
const READ_ERRORS: [(ReadError, &str); 2] = [
    (ReadError::Damaged, "damaged"),
    (ReadError::Unreadable, "unreadable"),
];
const WRITE_ERRORS: [(WriteError, &str); 4] = [
    (WriteError::Full, "full"),
    (WriteError::ReadOnly, "read-only"),
    (WriteError::Conflict, "conflict"),
    (WriteError::Failed, "failed"),
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Header {
    version: Option<String>,
    pub(crate) opening: Opening,
}

impl Header {
    /// Takes in what follows the `#` of a comment line.
    pub(crate) fn read_comment(header: &mut Option<Self>, comment: &str) -> Result<(), String> {
        let is_mark = || {
            comment
                .split_whitespace()
                .map(str::to_lowercase)
                .eq(MARK.split(' ').map(str::to_lowercase))
        };
        match (header.as_mut(), comment.strip_prefix(':').map(str::trim)) {
            (None, _) if is_mark() => *header = Some(Self::default()),
            (Some(_), None) if is_mark() => {
                return Err("a second recording starts here: play one at a time".to_owned());
            }
            (Some(header), Some(setting)) => {
                let (name, value) = setting
                    .split_once(char::is_whitespace)
                    .unwrap_or((setting, ""));
                header.set(&name.to_lowercase(), value.trim())?;
            }
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn foreign_version(&self) -> Option<&str> {
        self.version
            .as_deref()
            .filter(|&version| version != VERSION)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let opening = &mut self.opening;
        let slot_count = Slot::ALL.len() as u64;
        match name {
            "version" => self.version = Some(value.to_owned()),
            "seed" if value.eq_ignore_ascii_case("random") => opening.seed = None,
            "seed" => opening.seed = Some(Seed::from_text(value)),
            "entropy" => opening.entropy = number(value, "entropy", u64::MAX)?,
            "rules" => opening.rules = named(value, "rule set", RULE_SETS)?,
            "start" => {
                let starts = Start::ALL.iter().map(|&start| (start, start.name()));
                opening.start = Some(named(value, "scene", starts)?);
            }
            "resume" => {
                let slots = Slot::ALL.map(|slot| (slot, slot.to_string()));
                opening.resume = Some(named(value, "slot", slots)?);
            }
            "pokedex" => opening.pokedex = Some(value.into()),
            "bestiary" => opening.bestiary = number(value, "a bestiary", u32::MAX.into())? as u32,
            "slots" => opening
                .storage
                .limit_slots(number(value, "a count", slot_count)? as usize),
            "failed-write" => {
                let (which, why) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
                let which = number(which, "the number of a write", u64::MAX)?;
                opening
                    .storage
                    .fail_write(which, named(why.trim(), "failure", WRITE_ERRORS)?);
            }
            _ => match named(name, "setting", copies()) {
                Ok((record, age)) => self.add_to_copy(record, age, value)?,
                // Other versions have other settings, and are warned about as a whole.
                Err(_) if self.foreign_version().is_some() => {}
                Err(unknown) => return Err(unknown),
            },
        }
        Ok(())
    }

    fn add_to_copy(&mut self, record: Record, age: Age, value: &str) -> Result<(), String> {
        let storage = &mut self.opening.storage;
        if let Ok(error) = named(value, "fault", READ_ERRORS) {
            storage.set(record, age, Err(error));
            return Ok(());
        }
        let more =
            hex::decode(value).map_err(|_| format!("{} is not hexadecimal", quote(value)))?;
        let bytes = [storage.get(record, age).unwrap_or_default(), &more].concat();
        if bytes.len() > MAX_BYTES {
            return Err(format!("a save is at most {MAX_BYTES} bytes"));
        }
        storage.set(record, age, Ok(bytes));
        Ok(())
    }
}

pub(crate) fn write(out: &mut impl Write, opening: &Opening) -> io::Result<()> {
    writeln!(out, "# {MARK}\n#: version {VERSION}")?;
    match opening.seed {
        Some(seed) => writeln!(out, "#: seed {seed}")?,
        None => writeln!(out, "#: seed random")?,
    }
    writeln!(out, "#: entropy {}", opening.entropy)?;
    writeln!(out, "#: rules {}", name_of(opening.rules, &RULE_SETS))?;
    if let Some(start) = opening.start {
        writeln!(out, "#: start {}", start.name())?;
    }
    if let Some(slot) = opening.resume {
        writeln!(out, "#: resume {slot}")?;
    }
    if let Some(folder) = &opening.pokedex {
        let folder = folder.to_string_lossy().replace(['\n', '\r'], "?");
        writeln!(out, "#: pokedex {folder}\n#: bestiary {}", opening.bestiary)?;
    }
    writeln!(out, "#: slots {}", opening.storage.slots().len())?;
    for ((record, age), name) in copies() {
        match opening.storage.get(record, age) {
            Err(ReadError::Empty) => {}
            Err(error) => writeln!(out, "#: {name} {}", name_of(error, &READ_ERRORS))?,
            Ok([]) => writeln!(out, "#: {name}")?,
            Ok(bytes) => {
                for line in bytes.chunks(BYTES_A_LINE) {
                    writeln!(out, "#: {name} {}", hex::encode(line))?;
                }
            }
        }
    }
    let mut failures = opening.storage.failures();
    failures.try_for_each(|(number, error)| write_failure(out, number, error))
}

pub(crate) fn write_failure(
    out: &mut impl Write,
    number: u64,
    error: WriteError,
) -> io::Result<()> {
    writeln!(
        out,
        "#: failed-write {number} {}",
        name_of(error, &WRITE_ERRORS)
    )
}

/// Each copy of each record, with its name.
fn copies() -> impl Iterator<Item = ((Record, Age), String)> {
    let voyages = Slot::ALL.map(|slot| (Record::Voyage(slot), format!("slot-{slot}")));
    let records = [(Record::Settings, "settings".to_owned())]
        .into_iter()
        .chain(voyages);
    records.flat_map(|(record, name)| {
        let previous = format!("{name}-previous");
        [
            ((record, Age::Latest), name),
            ((record, Age::Previous), previous),
        ]
    })
}

fn named<T>(
    word: &str,
    what: &str,
    table: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) -> Result<T, String> {
    let found = table
        .into_iter()
        .find(|(_, name)| name.as_ref().eq_ignore_ascii_case(word));
    found
        .map(|(value, _)| value)
        .ok_or_else(|| format!("unknown {what} {}", quote(word)))
}

/// The last name in a table stands for anything that is not in it.
fn name_of<T: PartialEq>(value: T, table: &[(T, &'static str)]) -> &'static str {
    let row = table
        .iter()
        .find(|(known, _)| *known == value)
        .or(table.last());
    row.map_or("", |(_, name)| name)
}

#[cfg(test)]
mod tests {
    use brinebound_core::RuleSet;

    use super::*;
    use crate::Script;

    fn written(opening: &Opening) -> String {
        let mut text = Vec::new();
        write(&mut text, opening).unwrap();
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn every_part_of_an_opening_comes_back() {
        let mut opening = Opening {
            seed: Some(Seed::from_text("kraken")),
            entropy: u64::MAX,
            rules: RuleSet::Classic,
            start: Some(Start::Battle),
            resume: Some(Slot::ALL[1]),
            pokedex: Some("/My Tables/#2".into()),
            bestiary: 77,
            ..Opening::default()
        };
        let (storage, voyage) = (&mut opening.storage, Record::Voyage(Slot::ALL[1]));
        storage.limit_slots(2);
        storage.set(voyage, Age::Latest, Ok(Vec::new()));
        storage.set(voyage, Age::Previous, Ok((0..=255).collect()));
        storage.set(Record::Settings, Age::Latest, Err(ReadError::Unreadable));
        storage.fail_write(3, WriteError::ReadOnly);
        for opening in [opening, Opening::default()] {
            let script = Script::parse(&written(&opening)).unwrap();
            assert_eq!(
                (script.opening(), script.foreign_version()),
                (Some(&opening), None)
            );
        }
    }

    #[test]
    fn only_another_version_may_have_unknown_settings() {
        let text = written(&Opening::default()) + "#: weather foul\n";
        let error = Script::parse(&text).unwrap_err();
        assert_eq!(error.to_string(), "line 7: unknown setting `weather`");
        let foreign = Script::parse(&text.replace(VERSION, "99.0.0")).unwrap();
        assert_eq!(foreign.foreign_version(), Some("99.0.0"));
    }

    #[test]
    fn a_bad_header_names_its_cause() {
        for (line, cause) in [
            ("#: slot-1 abc", "not hexadecimal"),
            ("#: start moon", "unknown scene `moon`"),
            ("#: resume 4", "unknown slot `4`"),
            ("# Brinebound recording", "a second recording"),
        ] {
            let error = Script::parse(&format!("# {MARK}\n{line}"))
                .unwrap_err()
                .to_string();
            assert!(
                error.starts_with("line 2: ") && error.contains(cause),
                "{error}"
            );
        }
    }
}
