//! Experience, levels, new moves and evolution, in steps that a scene can show one by one.

use brinebound_tables::bestiary::{Bestiary, Lesson, MoveId, SpeciesId, Stats};

use super::creature::Creature;
use super::moves::{KnownMove, LearnError, MoveSlot};
use super::{Level, RuleSet};

/// How far a creature is through its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Less than `needed`.
    pub(crate) earned: u32,
    pub(crate) needed: u32,
}

/// What a new level or a new form changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Growth {
    pub(crate) level: Level,
    pub(crate) before: Stats<u16>,
    pub(crate) after: Stats<u16>,
    pub(crate) lessons: Lessons,
}

/// The moves that a level brings, which have yet to be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lessons(&'static [Lesson]);

impl Lessons {
    /// Takes the next that the creature could learn.
    pub(crate) fn next(
        &mut self,
        bestiary: &Bestiary,
        rules: RuleSet,
        pupil: &Creature,
    ) -> Option<MoveId> {
        loop {
            let id = self.0.split_off_first()?.teaches;
            if teachable(bestiary, rules, id) && !pupil.condition.moves.knows(id) {
                return Some(id);
            }
        }
    }
}

/// The Classic rules have no use for a move without power.
pub(super) fn teachable(bestiary: &Bestiary, rules: RuleSet, id: MoveId) -> bool {
    rules == RuleSet::Standard || bestiary[id].power > 0
}

impl Creature {
    /// `None` at the top level.
    pub(crate) fn progress(&self, bestiary: &Bestiary) -> Option<Progress> {
        let curve = bestiary[self.species].growth;
        let start = self.level.experience(curve);
        Some(Progress {
            earned: self.experience - start,
            needed: self.level.next()?.experience(curve) - start,
        })
    }

    /// Takes experience from `points`, as far as the next level. Call it until it returns `None`,
    /// when `points` is 0.
    pub(crate) fn gain_experience(
        &mut self,
        bestiary: &Bestiary,
        points: &mut u32,
    ) -> Option<Growth> {
        let Some(next) = self.level.next() else {
            *points = 0;
            return None;
        };
        let lacking = next.experience(bestiary[self.species].growth) - self.experience;
        let taken = lacking.min(*points);
        *points -= taken;
        self.0.experience += taken;
        (taken == lacking).then(|| self.grow(bestiary, self.species, next))
    }

    /// Learns a move, if it has room.
    pub(crate) fn learn(&mut self, bestiary: &Bestiary, id: MoveId) -> Result<(), LearnError> {
        self.0.condition.moves.push(KnownMove::fresh(bestiary, id))
    }

    /// Learns a move in place of another.
    pub(crate) fn learn_instead(
        &mut self,
        bestiary: &Bestiary,
        id: MoveId,
        forget: MoveSlot,
    ) -> Result<(), LearnError> {
        self.0
            .condition
            .moves
            .replace(forget, KnownMove::fresh(bestiary, id))
    }

    /// What it is ready to become. Where a line branches, the sum of its IVs picks the branch.
    pub(crate) fn pending_evolution(&self, bestiary: &Bestiary) -> Option<SpeciesId> {
        let branches = bestiary[self.species].evolutions;
        let nature: u8 = self.ivs.into_array().iter().sum();
        let branch = branches[usize::from(nature).checked_rem(branches.len())?];
        (self.level.get() >= branch.level).then_some(branch.into)
    }

    /// Takes its pending evolution, if it has one.
    pub(crate) fn evolve(&mut self, bestiary: &Bestiary) -> Option<Growth> {
        let into = self.pending_evolution(bestiary)?;
        let earned = self
            .progress(bestiary)
            .map_or(0, |progress| progress.earned);
        let growth = self.grow(bestiary, into, self.level);
        // The new form may have another growth curve.
        self.0.experience = self.level.experience(bestiary[into].growth);
        if let Some(progress) = self.progress(bestiary) {
            self.0.experience += earned.min(progress.needed - 1);
        }
        Some(growth)
    }

    /// Keeps the damage taken, but neither revives the creature nor knocks it out.
    fn grow(&mut self, bestiary: &Bestiary, species: SpeciesId, level: Level) -> Growth {
        let before = self.stats(bestiary);
        (self.0.species, self.0.level) = (species, level);
        let after = self.stats(bestiary);
        if self.can_fight() {
            self.0.condition.hp = after
                .hp
                .saturating_sub(before.hp - self.condition.hp)
                .max(1);
        }
        let learnset = bestiary[species].learnset;
        let first = learnset.partition_point(|lesson| lesson.level < level.get());
        let end = learnset.partition_point(|lesson| lesson.level <= level.get());
        Growth {
            level,
            before,
            after,
            lessons: Lessons(&learnset[first..end]),
        }
    }
}
