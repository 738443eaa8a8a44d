//! Helpers for whole-game tests.
