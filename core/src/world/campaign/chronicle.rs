//! What the ending tells that nothing else remembers.

use heapless::Vec;

use crate::rules::fray::Side;
use crate::rules::naval::Ending;
use crate::rules::ship::Name;

/// The dead after these are only counted.
pub(crate) const MAX_MOURNED: usize = 20;

/// Each count stops at 255.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chronicle {
    pub(crate) taken: u8,
    pub(crate) sunk: u8,
    pub(crate) defeats: u8,
    pub(crate) mourned: Vec<Name, MAX_MOURNED, u8>,
    pub(crate) unnamed: u8,
}

impl Chronicle {
    pub(super) fn note_battle(&mut self, ending: Ending) {
        let count = match ending {
            Ending::Sunk(Side::Theirs) => &mut self.sunk,
            Ending::Captured(Side::Theirs) | Ending::Surrendered(Side::Theirs) => &mut self.taken,
            _ => return,
        };
        *count = count.saturating_add(1);
    }

    pub(crate) fn mourn(&mut self, name: Name) {
        // A later hand may bear a dead one's name, but to read it out twice would seem a slip.
        if self.mourned.contains(&name) || self.mourned.push(name).is_err() {
            self.unnamed = self.unnamed.saturating_add(1);
        }
    }
}
