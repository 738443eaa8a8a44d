//! Wear on the ship between battles, and what her own timber does for it.

use super::{Gauge, Goods, Job, SOUND_HULL, Ship};
use crate::rules::naval::{Part, System};

/// The hull that one piece of timber mends.
const HULL_PER_TIMBER: u8 = 5;
/// The same for any other part, which the crew sees to only when it is in a worse state than this.
const GEAR_PER_TIMBER: i8 = 50;
/// Only a fight can sink her.
const WORST_HULL: Gauge = Gauge::new(5);
/// Each point of effort at the pumps keeps up with a hull this much further below sound.
const HULL_PER_PUMPING: u8 = 20;

impl Ship {
    /// Her parts but for the hull.
    pub(super) fn gear(&self) -> impl Iterator<Item = Part> + use<> {
        let parts = self.fabric.class.parts();
        parts.filter(|part| part.system() != System::Hull)
    }

    /// Whether more water comes in than the pumps put out.
    pub(crate) fn is_flooding(&self) -> bool {
        SOUND_HULL
            .saturating_sub(self.hull.get())
            .div_ceil(HULL_PER_PUMPING)
            > self.effort(Job::Pumps)
    }

    /// Mends or harms the hull, and returns by how much.
    pub(super) fn shift_hull(&mut self, by: i8) -> i8 {
        self.hull = self.hull.max(WORST_HULL);
        let spare = self.hull.get().saturating_sub(WORST_HULL.get()) as i8;
        self.hull.shift(by.max(-spare))
    }

    /// A day's work by those on Repairs. Each has time for one piece of timber, gear first.
    pub(super) fn make_repairs(&mut self) {
        let mut jobs = self.effort(Job::Repairs).div_ceil(2);
        while jobs > 0 && self.mend_gear() {
            jobs -= 1;
        }
        self.mend_hull(jobs);
    }

    /// A night in harbour is long enough for all that there is timber for. Returns the pieces used.
    pub(crate) fn careen(&mut self) -> u8 {
        let before = self.stowage.count(Goods::Timber);
        while self.mend_gear() {}
        self.mend_hull(u8::MAX);
        before - self.stowage.count(Goods::Timber)
    }

    /// Spends a piece of timber on a part that is badly worn, if there are both.
    fn mend_gear(&mut self) -> bool {
        let worst = self.gear().min_by_key(|&part| self.fabric.health(part));
        let worst =
            worst.filter(|&part| self.fabric.health(part).get() < GEAR_PER_TIMBER.unsigned_abs());
        worst.is_some_and(|part| {
            self.stowage.take(Goods::Timber, 1) > 0
                && self.fabric.health_mut(part).shift(GEAR_PER_TIMBER) > 0
        })
    }

    /// Spends up to this many pieces of timber on the hull, and none that would be partly wasted.
    fn mend_hull(&mut self, pieces: u8) {
        let wanted = pieces.min(self.hull.lack() / HULL_PER_TIMBER);
        let used = self.stowage.take(Goods::Timber, wanted);
        self.shift_hull((used * HULL_PER_TIMBER) as i8);
    }
}
