//! The static tables that the build makes from the `assets` folder.

/// The ramps of the game's palette, each from dark to light.
#[allow(dead_code, reason = "some ramps are used only by pictures")]
pub(crate) mod palette {
    use brinebound_tables::picture::Colour;

    include!(concat!(env!("OUT_DIR"), "/palette.rs"));
}

/// Sprites, stamps, terrain and the font.
pub(crate) mod art {
    use brinebound_tables::picture::*;

    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

/// Music and sound effects.
pub(crate) mod sound {
    use brinebound_tables::sound::*;

    include!(concat!(env!("OUT_DIR"), "/sound.rs"));
}
