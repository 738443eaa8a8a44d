//! Writing files so that a crash leaves the whole old one or the whole new one.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::NamedTempFile;

/// Replaces a file in one step, and waits until the disk has it.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes)?.persist(path)?;
    sync_folder(path);
    Ok(())
}

/// Like [`replace`], but fails with [`io::ErrorKind::AlreadyExists`] rather than replace a file.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes)?.persist_noclobber(path)?;
    sync_folder(path);
    Ok(())
}

/// Creates the first of `name(1)`, `name(2)` and so on that is not taken.
pub(crate) fn create_numbered(name: impl Fn(u32) -> PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    for path in (1..=u32::MAX).map(name).filter(|path| !path.exists()) {
        match create(&path, bytes) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return created.map(|()| path),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// A finished file beside `path`, which is deleted unless it is given a name.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let open = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new()
        .prefix(".draft-")
        .make_in(folder_of(path), open)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Makes a rename last. Windows and some file systems cannot, and the file is in place regardless.
fn sync_folder(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    let parent = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// `path`, with more on the end of its name.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}

/// Whether an error means that there is no such file, rather than that it cannot be read.
pub(crate) fn is_absent(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

/// The file that a path leads to through any links, whether or not it exists yet.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    let in_real_folder = |_| {
        let name = path.file_name().ok_or(io::ErrorKind::NotFound)?;
        io::Result::Ok(fs::canonicalize(folder_of(path))?.join(name))
    };
    let resolved = fs::canonicalize(path).or_else(in_real_folder);
    resolved.unwrap_or_else(|_| path.to_owned())
}

/// Refuses to write `output` where it would destroy one of the command's other files.
pub(crate) fn ensure_apart<P: AsRef<Path>>(
    output: &Path,
    others: impl IntoIterator<Item = P>,
) -> Result<()> {
    let target = resolve(output);
    let clash = others
        .into_iter()
        .any(|other| resolve(other.as_ref()) == target);
    ensure!(
        !clash,
        "{} is needed for something else: choose another name",
        output.display()
    );
    Ok(())
}
