//! Music and sound effects, in the notation of `docs/sound.md`.

mod band;
mod score;
mod stave;
#[cfg(test)]
mod tests;

use std::fmt::Write;
use std::path::Path;

use brinebound_tables::sound::Note;

use self::band::Band;
use self::score::{Role, Score};
use crate::file::{self, TextFile};
use crate::{AssetError, source};

/// The instruments, and a module each of tunes and effects.
pub(crate) fn source(folder: &Path) -> Result<String, AssetError> {
    let band = Band::parse(&TextFile::read(&folder.join("instruments.txt"))?)?;
    let mut out = band.source();
    for (name, role) in [("tunes", Role::Music), ("effects", Role::Effect)] {
        let folder = folder.join(name);
        let mut scores = Vec::new();
        for path in file::entries(&folder)? {
            score::parse(&TextFile::read(&path)?, &band, role, &mut scores)?;
        }
        let statics: String = scores.iter().map(tune).collect();
        out += &source::module(name, &statics).map_err(|cause| AssetError::new(&folder, cause))?;
    }
    Ok(out)
}

fn tune(score: &Score) -> String {
    let mut sections = String::new();
    for voices in &score.sections {
        let voices = source::array(voices.iter().map(|notes| voice(notes)));
        let _ = write!(sections, "Section {{ voices: {voices} }}, ");
    }
    format!(
        "pub(crate) static {}: Tune = Tune {{ instruments: &INSTRUMENTS, sections: &[{sections}], \
         order: &{:?}, loop_start: {:?}, is_fanfare: {} }};\n",
        score.name, score.order, score.loop_start, score.is_fanfare,
    )
}

fn voice(notes: &[Note]) -> String {
    format!("&{notes:?}")
}

/// Reads the value of a setting, which must be a whole number from `least` to `most`.
fn number<T: TryFrom<i32>>(setting: &str, word: &str, least: i32, most: i32) -> Result<T, String> {
    word.parse()
        .ok()
        .filter(|value| (least..=most).contains(value))
        .and_then(|value| T::try_from(value).ok())
        .ok_or_else(|| format!("`{setting}` takes a number from {least} to {most}, not `{word}`"))
}
