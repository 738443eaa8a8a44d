//! The desktop simulator.
fn main() {}
