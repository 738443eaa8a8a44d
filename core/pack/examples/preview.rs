//! Shows pictures as the game will, without building it.
//!
//! From the project's root: `cargo run -p brinebound-pack --example preview SHEET.png PICTURE...`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let outcome = match &arguments[..] {
        [sheet, pictures @ ..] if sheet.extension() == Some("png".as_ref()) => {
            brinebound_pack::preview(Path::new("core/assets"), pictures, sheet)
                .map_err(|error| error.to_string())
        }
        _ => Err("usage: preview SHEET.png PICTURE...".to_owned()),
    };
    if let Err(message) = outcome {
        eprintln!("{message}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
