//! Reading the plain-text assets, with line numbers for their errors.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use crate::AssetError;

/// A text file, held whole.
pub(crate) struct TextFile {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
}

/// One line of a [`TextFile`], trimmed.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    path: &'a Path,
    number: u64,
    pub(crate) text: &'a str,
}

impl TextFile {
    pub(crate) fn read(path: &Path) -> Result<Self, AssetError> {
        let text = fs::read_to_string(path).map_err(|error| AssetError::new(path, error))?;
        Ok(Self::new(path, &text))
    }

    pub(crate) fn new(path: impl AsRef<Path>, text: &str) -> Self {
        Self {
            path: path.as_ref().to_owned(),
            text: text.trim_start_matches('\u{feff}').to_owned(),
        }
    }

    /// Every line, blank ones and comments too.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (1..).zip(self.text.lines()).map(|(number, text)| Line {
            path: &self.path,
            number,
            text: text.trim(),
        })
    }

    /// The lines that say something.
    pub(crate) fn statements(&self) -> impl Iterator<Item = Line<'_>> {
        self.lines().filter(|line| !line.is_remark())
    }

    pub(crate) fn error(&self, cause: impl Display) -> AssetError {
        AssetError::new(&self.path, cause)
    }
}

impl Line<'_> {
    /// Whether it is blank or a `# comment`.
    pub(crate) fn is_remark(&self) -> bool {
        self.text.is_empty() || self.text == "#" || self.text.starts_with("# ")
    }

    pub(crate) fn error(&self, cause: impl Display) -> AssetError {
        AssetError::new(self.path, cause).at_line(self.number)
    }
}

/// What a folder holds, in order, without hidden files. A missing folder holds nothing.
pub(crate) fn entries(folder: &Path) -> Result<Vec<PathBuf>, AssetError> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut paths = fs::read_dir(folder)
        .and_then(|entries| {
            entries
                .map(|entry| Ok(entry?.path()))
                .collect::<Result<Vec<_>, _>>()
        })
        .map_err(|error| AssetError::new(folder, error))?;
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

/// A file's name without its extension.
pub(crate) fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
