//! The fuzz target for saves. `docs/saves.md` has the command.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    brinebound_fuzz::open_save(&brinebound_fuzz::resealed(bytes));
});
