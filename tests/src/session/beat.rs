//! Counts missed frames from what the panel receives, without the firmware's word for it.

use crate::emulator::{Cycles, FRAME, Shown};

/// Cuts time into sixtieths of a second. Each must see a frame finish.
#[derive(Default)]
pub(super) struct Beat {
    /// When the last frame's sixtieth ended.
    last_end: Option<Cycles>,
}

impl Beat {
    /// How many sixtieths passed with no new frame. A flash write starts the count afresh.
    pub(super) fn missed_before(&mut self, shown: &Shown) -> u64 {
        // A frame's sixtieth cannot begin later than the frame does.
        let latest_end = shown.began + FRAME;
        let due = match self.last_end {
            Some(last_end) if !shown.cost.wrote_flash => latest_end.min(last_end + FRAME),
            _ => latest_end,
        };
        let missed = shown.ends.saturating_sub(due).div_ceil(FRAME);
        self.last_end = Some(due + missed * FRAME);
        missed
    }
}
