//! What the captain should do next, and where.

use core::fmt::{Display, Write};

use heapless::String;

use super::archipelago::IsleId;
use super::prologue::Stage;
use super::voyage::Voyage;
use crate::assets::text::journal as words;

/// Four lines of the journal hold about this many bytes.
const LONGEST: usize = 120;

/// A thing to do. The journal shows it, and the chart points to its island.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Objective {
    /// A sentence or two.
    pub(crate) what: String<LONGEST, u8>,
    pub(crate) isle: Option<IsleId>,
}

impl Objective {
    pub(crate) fn new(what: &dyn Display, isle: Option<IsleId>) -> Self {
        let mut sentence = String::new();
        let written = write!(sentence, "{what}");
        debug_assert!(written.is_ok(), "an objective is too long");
        Self {
            what: sentence,
            isle,
        }
    }
}

impl Voyage {
    /// The next step of the campaign. There always is one.
    pub(crate) fn objective(&self) -> Objective {
        // The last lesson is to pick a route, for which the captain must know the goal.
        self.lesson()
            .filter(|_| self.prologue.stage != Stage::Route)
            .or_else(|| self.campaign_objective())
            .unwrap_or_else(|| Objective::new(&words::SAIL_FREE, None))
    }
}
