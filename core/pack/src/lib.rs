//! The asset compiler.
