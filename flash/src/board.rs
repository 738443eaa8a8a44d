//! The handhelds that the game runs on.

use core::fmt;
use core::str::FromStr;

/// A handheld. Saves lie at the end of flash, so their place depends on which it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// A Raspberry Pi Pico under a Waveshare Pico-LCD-1.3.
    #[default]
    PicoLcd,
    /// A Pimoroni PicoSystem.
    PicoSystem,
}

impl Board {
    /// Every board.
    pub const ALL: &[Self] = &[Self::PicoLcd, Self::PicoSystem];

    /// Its name on the command line, and the firmware's feature for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::PicoLcd => "pico-lcd",
            Self::PicoSystem => "picosystem",
        }
    }

    /// The size of its flash chip.
    pub const fn flash_bytes(self) -> u32 {
        match self {
            Self::PicoLcd => 2 << 20,
            Self::PicoSystem => 16 << 20,
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Board {
    type Err = UnknownBoard;

    fn from_str(name: &str) -> Result<Self, UnknownBoard> {
        let mut boards = Self::ALL.iter().copied();
        let board = boards.find(|board| board.name().eq_ignore_ascii_case(name.trim()));
        board.ok_or(UnknownBoard)
    }
}

/// A name that no [`Board`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct UnknownBoard;

impl fmt::Display for UnknownBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the boards are")?;
        let mut separator = " ";
        for board in Board::ALL {
            write!(f, "{separator}{board}")?;
            separator = ", ";
        }
        Ok(())
    }
}
