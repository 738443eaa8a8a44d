//! The figures for a run of frames.

use crate::emulator::{Cost, Cycles, Profile};

/// The figures for a run of frames.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// Frames played.
    pub frames: u64,
    /// Frames whose pixels, tone, backlight or saves differed from the host's.
    pub mismatched_frames: u64,
    /// Where and how the first of those differed.
    pub first_mismatch: Option<String>,
    /// Sixtieths of a second that passed with no new frame.
    pub missed_frames: u64,
    /// Where the first of those was.
    pub first_miss: Option<String>,
    /// Frames that wrote to flash. They count in neither the missed frames nor the busy cycles.
    pub flash_frames: u64,
    /// All the frames' cycles by function, if the machine is profiling.
    pub profile: Profile,
    /// Where the busiest frame was, and what it took.
    pub busiest: Option<(String, Cost)>,
    busy: Vec<Cycles>,
    draw: Vec<Cycles>,
}

/// The middle and the top of some frames' cycles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spread {
    /// Half of the frames took no more than this.
    pub median: Cycles,
    /// The worst frame.
    pub max: Cycles,
}

impl Tally {
    /// The cycles for which the processor was awake.
    pub fn busy_cycles(&self) -> Spread {
        Spread::of(&self.busy)
    }

    /// The cycles spent composing frames and drawing their bands.
    pub fn draw_cycles(&self) -> Spread {
        Spread::of(&self.draw)
    }

    pub(super) fn count(
        &mut self,
        cost: &Cost,
        is_first: bool,
        missed: u64,
        difference: Option<String>,
        place: impl Fn() -> String,
    ) {
        self.frames += 1;
        if let Some(difference) = difference {
            self.mismatched_frames += 1;
            self.first_mismatch
                .get_or_insert_with(|| format!("{}: {difference}", place()));
        }
        if missed > 0 {
            self.missed_frames += missed;
            self.first_miss.get_or_insert_with(&place);
        }
        self.draw.push(cost.draw);
        self.flash_frames += u64::from(cost.wrote_flash);
        if cost.wrote_flash || is_first {
            return;
        }
        self.busy.push(cost.busy);
        self.profile.add(&cost.profile);
        if self
            .busiest
            .as_ref()
            .is_none_or(|(_, worst)| cost.busy > worst.busy)
        {
            self.busiest = Some((place(), cost.clone()));
        }
    }
}

impl Spread {
    pub(crate) fn of(cycles: &[Cycles]) -> Self {
        let mut sorted = cycles.to_vec();
        sorted.sort_unstable();
        sorted.last().map_or_else(Self::default, |&max| Self {
            median: sorted[sorted.len() / 2],
            max,
        })
    }
}

impl From<Spread> for serde_json::Value {
    fn from(Spread { median, max }: Spread) -> Self {
        serde_json::json!({"median": median, "max": max})
    }
}
