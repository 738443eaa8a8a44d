//! What can go wrong with a save, in words for the player.

use core::fmt;

use super::{ReadError, Record, WriteError};

/// Why a record was not loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LoadError {
    /// Nothing is there.
    #[error("nothing is saved there")]
    Empty,
    /// Neither copy is whole.
    #[error("it is damaged, or is not a Brinebound save")]
    Damaged,
    /// The host could not read it.
    #[error("it cannot be read")]
    Unreadable,
    /// Its format is one that this version does not know.
    #[error("it is from a newer version of Brinebound")]
    Newer,
    /// Its creatures are not these.
    #[error("it belongs to another bestiary")]
    OtherBestiary,
}

impl From<ReadError> for LoadError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Empty => Self::Empty,
            ReadError::Damaged => Self::Damaged,
            ReadError::Unreadable => Self::Unreadable,
        }
    }
}

/// Why the game was not saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SaveError {
    /// Only a voyage under way can be saved.
    #[error("no voyage has begun")]
    NoVoyage,
    /// A fight has to be finished first.
    #[error("the game cannot be saved during a fight")]
    InFight,
    /// The voyage has no slot of its own, and none is empty.
    #[error("there is no free slot")]
    NoSlot,
    /// The slot holds something that must not be lost.
    #[error("what the slot holds is kept, as {0}")]
    Kept(LoadError),
    /// The host could not write.
    #[error(transparent)]
    Write(#[from] WriteError),
}

/// Trouble that the player has been shown, and that a host should log as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Warning {
    /// The latest copy was damaged, so the one before was loaded.
    FellBack(Record),
    /// A record could not be loaded, and is left as it is.
    NotLoaded(Record, LoadError),
    /// Something could not be saved, and play goes on.
    NotSaved(SaveError),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |f: &mut fmt::Formatter<'_>, record| match record {
            Record::Settings => f.write_str("The settings file"),
            Record::Voyage(slot) => write!(f, "The save in slot {slot}"),
        };
        match *self {
            Self::FellBack(record) => {
                name(f, record)?;
                f.write_str(" was damaged, so the one before it was loaded.")
            }
            Self::NotLoaded(record, error) => {
                name(f, record)?;
                write!(f, " was not opened: {error}. It is kept as it is.")
            }
            Self::NotSaved(error) => write!(f, "Not saved: {error}."),
        }
    }
}
