//! Counts where the processor's cycles go.

use std::collections::BTreeMap;
use std::fmt;

use super::Cycles;
use super::image::Image;
use super::rom::Routine;

/// The firmware keeps these functions out of line, so that their cycles can be counted.
const DRAWING: [&str; 2] = ["::stage::compose", "::stage::draw_band"];

/// What one frame took.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Cost {
    /// Cycles for which the processor was awake.
    pub busy: Cycles,
    /// Cycles spent composing the frame and drawing its bands.
    pub draw: Cycles,
    /// Whether flash was erased or programmed.
    pub wrote_flash: bool,
    /// The busy cycles by function. It is empty unless profiling is on.
    pub profile: Profile,
}

/// Cycles by function. A function's count includes whatever was inlined into it.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    cycles: BTreeMap<String, Cycles>,
    frames: u64,
}

impl Profile {
    /// Adds another profile's frames to this one.
    pub fn add(&mut self, other: &Self) {
        self.frames += other.frames;
        for (name, cycles) in &other.cycles {
            *self.cycles.entry(name.clone()).or_default() += cycles;
        }
    }
}

/// The costliest functions, with their cycles in an average frame.
impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: Cycles = self.cycles.values().sum();
        let mut rows: Vec<_> = self.cycles.iter().collect();
        rows.sort_by_key(|&(_, &cycles)| std::cmp::Reverse(cycles));
        for (name, &cycles) in rows.into_iter().take(25) {
            let percent = 100.0 * cycles as f64 / total as f64;
            writeln!(f, "{:>10} {percent:5.1}%  {name}", cycles / self.frames)?;
        }
        Ok(())
    }
}

#[derive(Clone)]
pub(super) struct Meter {
    pub cost: Cost,
    drawing: [u32; 2],
    /// Where the drawing function in progress will return to, and when it was called.
    returns_to: u32,
    called_at: Cycles,
    pub profiler: Option<Box<Profiler>>,
}

/// An address that no instruction has.
const NOWHERE: u32 = 1;

impl Meter {
    pub(super) fn new(image: &Image) -> Self {
        Self {
            cost: Cost::default(),
            drawing: DRAWING.map(|name| image.function(name).unwrap_or(NOWHERE)),
            returns_to: NOWHERE,
            called_at: 0,
            profiler: None,
        }
    }

    /// Notes that the processor has jumped to `target`.
    #[inline(always)]
    pub(super) fn jumped(&mut self, target: u32, link: u32, now: Cycles) {
        if target == self.returns_to {
            self.cost.draw += now - self.called_at;
            self.returns_to = NOWHERE;
        } else if target == self.drawing[0] || target == self.drawing[1] {
            (self.returns_to, self.called_at) = (link & !1, now);
        }
    }

    pub(super) fn end_frame(&mut self, image: &Image) -> Cost {
        if let Some(profiler) = &mut self.profiler {
            self.cost.profile = profiler.end_frame(image);
        }
        std::mem::take(&mut self.cost)
    }
}

#[derive(Clone)]
pub(super) struct Profiler {
    by_function: Vec<Cycles>,
    by_routine: BTreeMap<Routine, Cycles>,
}

impl Profiler {
    pub(super) fn new(image: &Image) -> Self {
        Self {
            by_function: vec![0; image.functions.len()],
            by_routine: BTreeMap::new(),
        }
    }

    pub(super) fn charge(&mut self, image: &Image, address: u32, cycles: Cycles) {
        self.by_function[image.function_at(address)] += cycles;
    }

    pub(super) fn charge_rom(&mut self, routine: Routine, cycles: Cycles) {
        *self.by_routine.entry(routine).or_default() += cycles;
    }

    fn end_frame(&mut self, image: &Image) -> Profile {
        let spent = std::mem::replace(self, Self::new(image));
        let mut cycles = BTreeMap::new();
        for (function, spent) in image.functions.iter().zip(spent.by_function) {
            if spent > 0 {
                *cycles.entry(function.name.clone()).or_default() += spent;
            }
        }
        for (routine, spent) in spent.by_routine {
            cycles.insert(format!("boot ROM: {routine:?}"), spent);
        }
        Profile { cycles, frames: 1 }
    }
}
