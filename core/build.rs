//! Compiles the editable assets into static tables.

use std::env;
use std::path::{Path, PathBuf};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed=assets");
    if let Err(error) = brinebound_pack::compile(Path::new("assets"), &out) {
        println!("cargo::error={error}");
    }
}
