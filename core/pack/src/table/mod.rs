//! CSV tables as people and spreadsheets save them, read by column name.
//!
//! The reader finds the encoding, the separator and the header row by itself. It skips titles,
//! blank rows and `#` comments, and ignores the columns that nobody asks for.
//!
//! ```
//! use brinebound_pack::table::Table;
//!
//! let saved = b"My crew\r\n HP ;Name\r\n12.0;Anne\r\n".to_vec();
//! let (mut table, [name, hp]) = Table::from_bytes("crew.csv", saved, ["name", "hp"])?;
//! while let Some(row) = table.next_row()? {
//!     assert_eq!((row.text(name), row.number(hp, 1..=99_u8)?), ("Anne", 12));
//! }
//! # Ok::<(), brinebound_pack::AssetError>(())
//! ```

mod header;
mod number;
mod row;

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use csv::StringRecord;

use self::header::Header;
pub use self::row::Row;
use crate::{AssetError, decode};

/// The most bytes that a table may have.
pub const MAX_BYTES: u64 = 256 << 20;
/// The most bytes in a line. Each cell costs more memory than its separator does.
const MAX_LINE_BYTES: usize = 1 << 20;

/// A table that is being read, a row at a time.
#[derive(Debug)]
pub struct Table {
    name: PathBuf,
    header: Header,
    reader: csv::Reader<Cursor<Vec<u8>>>,
    record: StringRecord,
}

/// A column of a [`Table`].
#[derive(Clone, Copy, Debug)]
pub struct Column {
    name: &'static str,
    /// `None` for an optional column that the table lacks.
    index: Option<usize>,
}

impl Column {
    /// Its name, if it is optional and the table lacks it.
    pub(crate) fn absent(self) -> Option<&'static str> {
        self.index.is_none().then_some(self.name)
    }
}

impl Table {
    /// Opens a file that must have the `required` columns, which are named in lower case.
    ///
    /// # Errors
    /// If it cannot be read, is over [`MAX_BYTES`], is not text, or lacks one of the columns.
    pub fn open<const N: usize>(
        path: impl AsRef<Path>,
        required: [&'static str; N],
    ) -> Result<(Self, [Column; N]), AssetError> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|error| AssetError::new(path, error))?;
        if file.metadata().is_ok_and(|about| about.len() > MAX_BYTES) {
            return Err(too_big(path));
        }
        Self::from_reader(path, file, required)
    }

    /// As [`Table::open`], for a stream such as standard input. Errors call it `name`.
    ///
    /// # Errors
    /// As [`Table::open`].
    pub fn from_reader<const N: usize>(
        name: impl AsRef<Path>,
        reader: impl Read,
        required: [&'static str; N],
    ) -> Result<(Self, [Column; N]), AssetError> {
        let mut bytes = Vec::new();
        (reader.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| AssetError::new(&name, error))?;
        Self::from_bytes(name, bytes, required)
    }

    /// As [`Table::open`], for bytes in hand. Errors call them `name`.
    ///
    /// # Errors
    /// As [`Table::open`].
    pub fn from_bytes<const N: usize>(
        name: impl AsRef<Path>,
        bytes: Vec<u8>,
        required: [&'static str; N],
    ) -> Result<(Self, [Column; N]), AssetError> {
        let name = name.as_ref();
        if bytes.len() as u64 > MAX_BYTES {
            return Err(too_big(name));
        }
        if let [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] = bytes[..] {
            let cause = "it is a workbook or an archive: save it as CSV";
            return Err(AssetError::new(name, cause));
        }
        let mut text = decode::text(name, bytes)?;
        check_lines(name, &text)?;
        let header = Header::find(name, &text, &required)?;
        text.drain(..header.end);
        let table = Self {
            name: name.to_owned(),
            reader: dialect(header.separator).from_reader(Cursor::new(text.into_bytes())),
            header,
            record: StringRecord::new(),
        };
        let columns = table.optional(required)?;
        Ok((table, columns))
    }

    /// More columns. Each cell of one that the table lacks reads as empty.
    ///
    /// # Errors
    /// If the header has one of them twice.
    pub fn optional<const N: usize>(
        &self,
        names: [&'static str; N],
    ) -> Result<[Column; N], AssetError> {
        let mut columns = names.map(|name| Column { name, index: None });
        for column in &mut columns {
            let mut places = self.header.places(column.name);
            column.index = places.next();
            if places.next().is_some() {
                let error = AssetError::new(&self.name, "the header has this column twice");
                return Err(error.at_line(self.header.line).in_column(column.name));
            }
        }
        Ok(columns)
    }

    /// The next row that says something, or `None` at the end.
    ///
    /// # Errors
    /// If the row's cells do not line up with the header.
    pub fn next_row(&mut self) -> Result<Option<Row<'_>>, AssetError> {
        loop {
            let start = self.reader.position().clone();
            let more = (self.reader.read_record(&mut self.record))
                .map_err(|error| AssetError::new(&self.name, error))?;
            if !more {
                return Ok(None);
            }
            let end = self.reader.position().byte() as usize;
            let raw = &self.reader.get_ref().get_ref()[start.byte() as usize..end];
            // The parser counts the empty lines before a row as part of it.
            let blanks = raw.iter().take_while(|&&byte| byte == b'\n').count();
            let line = self.header.line + start.line() + blanks as u64;
            let fault = if self.record.as_slice().contains('\n') {
                self.runaway_quote(&raw[blanks..])
            } else if self.is_remark() {
                continue;
            } else {
                None
            };
            if let Some((index, cause)) = fault.or_else(|| self.misalignment()) {
                let error = AssetError::new(&self.name, cause).at_line(line);
                return Err(error.in_column(self.header.label(index)));
            }
            return Ok(Some(Row { table: self, line }));
        }
    }

    /// The line on which it goes past so many rows, if it does. This is far quicker than reading
    /// them, but rough: a row is any line that says something and does not start with `#`.
    pub fn skim_past(&self, rows: usize) -> Option<u64> {
        let lines = self.reader.get_ref().get_ref().split(|&byte| byte == b'\n');
        let is_row =
            |line: &[u8]| !line.starts_with(b"#") && line.iter().any(u8::is_ascii_alphanumeric);
        let mut found = (self.header.line + 1..)
            .zip(lines)
            .filter(|(_, line)| is_row(line));
        found.nth(rows).map(|(number, _)| number)
    }

    /// The line that names the columns.
    pub fn header_line(&self) -> u64 {
        self.header.line
    }

    /// What errors call it.
    pub fn name(&self) -> &Path {
        &self.name
    }

    /// Whether the row is blank, a comment, or the fence of a table that was copied from Markdown.
    /// A full row is data, even if it starts with `#`.
    fn is_remark(&self) -> bool {
        let mut said = self.record.iter().filter(|cell| !unpadded(cell).is_empty());
        said.next().is_none_or(|first| {
            let is_full = said.next().is_some() && self.record.len() == self.header.cells();
            !is_full && (first.trim_start().starts_with('#') || first.starts_with("```"))
        })
    }

    /// A cell may hold a line break, but a quote that is left open swallows the rows after it.
    fn runaway_quote(&self, raw: &[u8]) -> Option<(usize, String)> {
        let quotes = raw.iter().filter(|&&byte| byte == b'"').count();
        let index = self.record.iter().position(|cell| cell.contains('\n'))?;
        (quotes % 2 == 1).then(|| (index, "a quote opens here and is never closed".into()))
    }

    fn misalignment(&self) -> Option<(usize, String)> {
        let (cells, width) = (self.record.len(), self.header.width());
        if cells < width {
            let cause = format!("the row ends after {cells} of the header's {width} columns");
            return Some((cells, cause));
        }
        let spare = (self.header.cells()..cells).find(|&i| !self.record[i].trim().is_empty())?;
        let separator = char::from(self.header.separator);
        let cause = format!(
            "the row has more cells than the header's {width}: \
             put quotes round text that holds {separator:?}"
        );
        Some((spare, cause))
    }
}

/// As `str::trim`, but quicker for the usual cell, which has no padding.
fn unpadded(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => cell,
        _ => cell.trim(),
    }
}

fn dialect(separator: u8) -> csv::ReaderBuilder {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    builder
}

/// Refuses a line that is too long. It takes long strides, so that a large table costs little.
fn check_lines(name: &Path, text: &str) -> Result<(), AssetError> {
    let (bytes, mut start) = (text.as_bytes(), 0);
    while let Some(stride) = bytes.get(start..=start + MAX_LINE_BYTES) {
        let end = stride.iter().rposition(|&byte| byte == b'\n');
        start += 1 + end.ok_or_else(|| {
            let cause = format!("the line is over the limit of {} MiB", MAX_LINE_BYTES >> 20);
            AssetError::new(name, cause).at_line(decode::line_after(&bytes[..start]))
        })?;
    }
    Ok(())
}

fn too_big(name: &Path) -> AssetError {
    let limit = MAX_BYTES >> 20;
    AssetError::new(name, format!("it is over the limit of {limit} MiB"))
}
