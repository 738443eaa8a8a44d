//! The rows of a table by id, for the tables that refer to it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use crate::AssetError;
use crate::table::{Column, Row, Table};

/// Values in order of id, each with the line that it came from.
pub(super) struct Keyed<T> {
    file: PathBuf,
    rows: BTreeMap<u32, (u64, T)>,
}

impl<T> Keyed<T> {
    pub(super) fn new(table: &Table) -> Self {
        Self {
            file: table.name().to_owned(),
            rows: BTreeMap::new(),
        }
    }

    /// Adds the value of a row whose id is in `column`.
    pub(super) fn insert(&mut self, row: &Row, column: Column, value: T) -> Result<(), AssetError> {
        let id = id(row, column)?;
        match self.rows.insert(id, (row.line(), value)) {
            Some((line, _)) => Err(row.error(column, format!("line {line} has the id {id} too"))),
            None => Ok(()),
        }
    }

    /// Refuses the row that takes the table past `limit` of `what`.
    pub(super) fn limit(
        &self,
        row: &Row,
        column: Column,
        limit: usize,
        what: &str,
    ) -> Result<(), AssetError> {
        if self.rows.len() > limit {
            return Err(row.error(column, format!("this is past the limit of {limit} {what}")));
        }
        Ok(())
    }

    /// Refuses a table with no rows, which would otherwise be blamed on those that refer to it.
    pub(super) fn unless_empty(self) -> Result<Self, AssetError> {
        if self.rows.is_empty() {
            return Err(AssetError::new(&self.file, "it has no rows"));
        }
        Ok(self)
    }

    /// The value that a cell of another table refers to.
    pub(super) fn find(&self, row: &Row, column: Column) -> Result<&T, AssetError> {
        let id = id(row, column)?;
        self.get(id)
            .ok_or_else(|| row.error(column, dangling(&self.file, id)))
    }

    pub(super) fn find_mut(&mut self, row: &Row, column: Column) -> Result<&mut T, AssetError> {
        let id = id(row, column)?;
        let value = self.rows.get_mut(&id).map(|(_, value)| value);
        value.ok_or_else(|| row.error(column, dangling(&self.file, id)))
    }

    pub(super) fn get(&self, id: u32) -> Option<&T> {
        self.rows.get(&id).map(|(_, value)| value)
    }

    pub(super) fn get_mut(&mut self, id: u32) -> Option<&mut T> {
        self.rows.get_mut(&id).map(|(_, value)| value)
    }

    /// A fault in the row with this id that shows only once other tables are read.
    pub(super) fn error(&self, id: u32, column: &str, cause: impl Display) -> AssetError {
        let error = AssetError::new(&self.file, cause).in_column(column);
        match self.rows.get(&id) {
            Some(&(line, _)) => error.at_line(line),
            None => error,
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        self.rows.iter().map(|(&id, (_, value))| (id, value))
    }

    pub(super) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.rows.values_mut().map(|(_, value)| value)
    }

    pub(super) fn into_values(self) -> impl Iterator<Item = T> {
        self.rows.into_values().map(|(_, value)| value)
    }

    /// The same ids and lines with other values.
    pub(super) fn try_map<U>(
        &self,
        mut change: impl FnMut(u32, &T) -> Result<U, AssetError>,
    ) -> Result<Keyed<U>, AssetError> {
        let rows =
            (self.rows.iter()).map(|(&id, (line, value))| Ok((id, (*line, change(id, value)?))));
        Ok(Keyed {
            file: self.file.clone(),
            rows: rows.collect::<Result<_, AssetError>>()?,
        })
    }
}

/// Catches a row that says again what an earlier one said.
pub(super) struct Once<K>(BTreeMap<K, u64>);

impl<K: Ord> Once<K> {
    pub(super) fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub(super) fn check(&mut self, key: K, row: &Row, column: Column) -> Result<(), AssetError> {
        match self.0.insert(key, row.line()) {
            Some(line) => Err(row.error(column, format!("line {line} already gives this"))),
            None => Ok(()),
        }
    }
}

pub(super) fn id(row: &Row, column: Column) -> Result<u32, AssetError> {
    row.number(column, 1..=u32::MAX)
}

fn dangling(file: &Path, id: u32) -> String {
    let table = file.file_name().unwrap_or_default().display();
    format!("{table} has no id {id}")
}
