//! Finding the row that names the columns, and the separator with it.

use std::path::Path;

use crate::AssetError;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// How many lines of titles and remarks may stand above the header.
const MAX_PREAMBLE: usize = 50;

#[derive(Debug)]
pub(super) struct Header {
    pub(super) line: u64,
    /// The offset of the line after it.
    pub(super) end: usize,
    pub(super) separator: u8,
    names: Vec<String>,
}

impl Header {
    /// The first line that holds all of `required`. Failing that, the error is about the line that
    /// came nearest.
    pub(super) fn find(file: &Path, text: &str, required: &[&str]) -> Result<Self, AssetError> {
        let mut end = 0;
        let lines = (1..).zip(text.split_inclusive('\n')).map(|(line, text)| {
            end += text.len();
            (line, end, text)
        });
        let mut nearest: Option<(Self, Vec<&str>)> = None;
        for (line, end, text) in lines
            .filter(|(_, _, text)| text.contains(char::is_alphanumeric))
            .take(MAX_PREAMBLE + 1)
        {
            for separator in SEPARATORS {
                let header = Self {
                    line,
                    end,
                    separator,
                    names: names(text, separator),
                };
                let mut missing = required.to_vec();
                missing.retain(|name| header.places(name).next().is_none());
                if missing.is_empty() {
                    return Ok(header);
                }
                if (nearest.as_ref()).is_none_or(|(_, fewest)| missing.len() < fewest.len()) {
                    nearest = Some((header, missing));
                }
            }
        }
        let needs = required.join(", ");
        Err(match nearest {
            None => AssetError::new(file, format!("it is empty; it needs the columns {needs}"))
                .at_line(1),
            Some((header, missing)) => AssetError::new(
                file,
                format!("the header has no such column; it needs {needs}"),
            )
            .at_line(header.line)
            .in_column(missing[0]),
        })
    }

    pub(super) fn places(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(move |&index| self.names[index] == name)
    }

    /// How many cells it has, blank ones included.
    pub(super) fn cells(&self) -> usize {
        self.names.len()
    }

    /// How many cells it has, up to the last with a name.
    pub(super) fn width(&self) -> usize {
        let last = self.names.iter().rposition(|name| !name.is_empty());
        last.map_or(0, |index| index + 1)
    }

    /// A column's name, or its number if it has none.
    pub(super) fn label(&self, index: usize) -> String {
        let name = self.names.get(index).filter(|name| !name.is_empty());
        name.cloned().unwrap_or_else(|| (index + 1).to_string())
    }
}

/// The cells of a line, with ` Base Stat ` as `base_stat`.
fn names(line: &str, separator: u8) -> Vec<String> {
    let mut reader = super::dialect(separator).from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok);
    let name = |cell: &str| {
        let words = cell.split(|c: char| !c.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        words.join("_").to_lowercase()
    };
    record.iter().flatten().map(name).collect()
}
