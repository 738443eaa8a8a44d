//! Compiles the editable assets into static tables.

use std::env;
use std::path::{Path, PathBuf};

use brinebound_pack::{AssetError, bestiary};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed=assets");
    if let Err(error) = compile(Path::new("assets"), &out) {
        println!("cargo::error={error}");
    }
    // Tests on the real veekun tables are ignored unless this says where they are.
    println!("cargo::rustc-check-cfg=cfg(test_pokedex)");
    if folder_in("BRINEBOUND_TEST_POKEDEX").is_some() {
        println!("cargo::rustc-cfg=test_pokedex");
    }
}

fn compile(assets: &Path, out: &Path) -> Result<(), AssetError> {
    let pokedex = folder_in("BRINEBOUND_POKEDEX");
    brinebound_pack::compile(assets, out)?;
    let import = bestiary::compile(assets, pokedex.as_deref(), out)?;
    if pokedex.is_some() {
        println!("cargo::rerun-if-changed={}", import.folder.display());
        for note in import.notes {
            println!("cargo::warning={note}");
        }
    }
    Ok(())
}

/// The folder that an environment variable names. Cargo runs this script in the crate's folder,
/// so a relative path is taken from where the shell was, or else from the project's root.
fn folder_in(variable: &str) -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={variable}");
    let folder = env::var_os(variable).filter(|value| !value.is_empty())?;
    Some(
        env::var_os("PWD")
            .map_or_else(|| PathBuf::from(".."), PathBuf::from)
            .join(folder),
    )
}
