//! Compiles the assets.
fn main() {}
