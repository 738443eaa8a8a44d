//! The one palette that all of the game's pictures keep to.

use std::fmt::Write;
use std::path::Path;

use brinebound_tables::picture::Colour;

use crate::file::TextFile;
use crate::{AssetError, source};

/// Named ramps of colours, each from dark to light.
pub(crate) struct Palette {
    ramps: Vec<(String, Vec<Colour>)>,
}

impl Palette {
    pub(crate) fn read(path: &Path) -> Result<Self, AssetError> {
        Self::parse(&TextFile::read(path)?)
    }

    pub(crate) fn parse(file: &TextFile) -> Result<Self, AssetError> {
        let mut ramps = Vec::new();
        for line in file.statements() {
            let mut words = line.text.split_whitespace();
            let name = source::constant_name(words.next().unwrap_or_default());
            let colours = words.map(colour).collect::<Result<_, _>>();
            ramps.push(
                name.and_then(|name| Ok((name, colours?)))
                    .map_err(|e| line.error(e))?,
            );
        }
        Ok(Self { ramps })
    }

    pub(crate) fn contains(&self, colour: Colour) -> bool {
        self.ramps.iter().any(|(_, ramp)| ramp.contains(&colour))
    }

    /// Reads three hex digits that must be one of its colours.
    pub(super) fn colour(&self, hex: &str) -> Result<Colour, String> {
        Some(colour(hex)?)
            .filter(|&colour| self.contains(colour))
            .ok_or_else(|| format!("the colour {hex} is not in palette.txt"))
    }

    /// A constant for each ramp.
    pub(crate) fn source(&self) -> String {
        self.ramps
            .iter()
            .fold(String::new(), |mut out, (name, ramp)| {
                let _ = writeln!(
                    out,
                    "pub(crate) const {name}: [Colour; {}] = {ramp:?};",
                    ramp.len()
                );
                out
            })
    }
}

fn colour(hex: &str) -> Result<Colour, String> {
    let well_formed = hex.len() == 3 && hex.chars().all(|c| c.is_ascii_hexdigit());
    u16::from_str_radix(hex, 16)
        .ok()
        .filter(|_| well_formed)
        .map(Colour)
        .ok_or_else(|| format!("`{hex}` is not a colour of three hex digits"))
}
