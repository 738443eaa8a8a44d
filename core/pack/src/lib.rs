//! Brinebound's asset compiler.
//!
//! The core's build script calls [`compile`] to turn the editable assets into Rust statics. A bad
//! asset is an [`AssetError`] that names its file and line.

mod art;
pub mod bestiary;
mod decode;
mod error;
mod events;
mod file;
mod font;
mod ground;
mod items;
mod picture;
mod preview;
mod rooms;
mod sound;
mod source;
pub mod table;
mod text;
mod tiles;

use std::fs;
use std::path::Path;

pub use self::error::AssetError;
use self::file::TextFile;
use self::font::Glyphs;
use self::picture::Palette;
pub use self::preview::preview;

/// Compiles the folder `assets` into Rust source files in the folder `out`.
///
/// # Errors
/// At the first asset that is bad.
pub fn compile(assets: &Path, out: &Path) -> Result<(), AssetError> {
    let write = |name: &str, source: String| {
        let path = out.join(name);
        fs::write(&path, source).map_err(|error| AssetError::new(&path, error))
    };
    let art = assets.join("art");
    let palette = Palette::read(&art.join("palette.txt"))?;
    let glyphs = Glyphs::parse(&TextFile::read(&art.join("font.txt"))?)?;
    write("palette.rs", palette.source())?;
    write("art.rs", art::source(&art, &palette)? + &glyphs.source())?;
    write(
        "text.rs",
        text::source(&assets.join("text"), &|c| glyphs.covers(c))?,
    )?;
    let items = items::source(&assets.join("items.csv"), &|c| glyphs.covers(c))?;
    let is_item = |constant: &str| items.contains(&format!("const {constant}: ItemId"));
    write(
        "events.rs",
        events::source(&assets.join("events"), &|c| glyphs.covers(c), &is_item)?,
    )?;
    write("items.rs", items)?;
    write("rooms.rs", rooms::source(&assets.join("dungeons"))?)?;
    write("sound.rs", sound::source(&assets.join("sound"))?)?;
    Ok(())
}
