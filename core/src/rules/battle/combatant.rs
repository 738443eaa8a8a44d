//! The creature that is fighting for a side, looked up once and then reached directly.

use core::ops::Deref;

use brinebound_tables::bestiary::{AbilityEffect, Ailment, Stat};

use super::team::{Active, Fighter, MAX_STAGE};
use super::{Battle, Event, EventKind, Events, Harm, Remedy, Side};

/// What each stage multiplies a stat by, from the lowest, in 65,536ths. Each stage up adds a half;
/// each stage down does the reverse. Rounding these up makes every stat's product exact.
const STAGE_FACTORS: [u32; 2 * MAX_STAGE as usize + 1] = {
    let (mut factors, mut steps) = ([0; _], 0);
    while steps <= MAX_STAGE as usize {
        let halves = 2 + steps as u32;
        factors[MAX_STAGE as usize + steps] = halves << 15;
        factors[MAX_STAGE as usize - steps] = (2u32 << 16).div_ceil(halves);
        steps += 1;
    }
    factors
};

/// Both halves of a fighting creature's state: what it keeps, and what it loses on leaving.
#[derive(Clone, Copy)]
pub(super) struct Combatant<F, A> {
    pub(super) side: Side,
    pub(super) fighter: F,
    pub(super) active: A,
}

/// A combatant to look at.
pub(super) type Stance<'a> = Combatant<&'a Fighter, &'a Active>;
/// A combatant to change.
pub(super) type Corner<'a> = Combatant<&'a mut Fighter, &'a mut Active>;

impl Battle {
    #[inline]
    pub(super) fn stance(&self, side: Side) -> Stance<'_> {
        Stance {
            side,
            fighter: self[side].fighter(),
            active: &self[side].active,
        }
    }

    #[inline]
    pub(super) fn corner(&mut self, side: Side) -> Corner<'_> {
        self.teams[side as usize].corner(side)
    }

    /// That of `side`, then that of its foe.
    #[inline]
    pub(super) fn corners(&mut self, side: Side) -> [Corner<'_>; 2] {
        let teams = self
            .teams
            .get_disjoint_mut([side as usize, side.other() as usize]);
        let [ours, theirs] = teams.expect("the two sides differ");
        [ours.corner(side), theirs.corner(side.other())]
    }
}

impl<F: Deref<Target = Fighter>, A: Deref<Target = Active>> Combatant<F, A> {
    #[inline]
    pub(super) fn stance(&self) -> Stance<'_> {
        Stance {
            side: self.side,
            fighter: &self.fighter,
            active: &self.active,
        }
    }

    #[inline]
    pub(super) fn is_standing(&self) -> bool {
        self.fighter.condition.can_fight()
    }

    #[inline]
    pub(super) fn is_wounded(&self) -> bool {
        (1..self.fighter.stats.hp).contains(&self.fighter.condition.hp)
    }

    #[inline]
    pub(super) fn is_confused(&self) -> bool {
        self.active.confusion > 0
    }

    #[inline]
    pub(super) fn has(&self, ability: AbilityEffect) -> bool {
        self.active.ability == Some(ability)
    }

    #[inline]
    pub(super) fn suffers(&self, ailment: Ailment) -> bool {
        self.fighter.condition.ailment == Some(ailment)
    }

    #[inline]
    pub(super) fn stage(&self, stat: Stat) -> i8 {
        self.active.stages[stat as usize]
    }

    /// A part of its full HP, and at least 1.
    #[inline]
    pub(super) fn part_of_hp(&self, parts: u16) -> u16 {
        (self.fighter.stats.hp / parts).max(1)
    }

    #[inline]
    pub(super) fn report(&self, kind: EventKind, events: &mut impl Events) {
        let (side, slot) = (self.side, self.active.slot);
        events.push(Event { side, slot, kind });
    }

    #[inline]
    pub(super) fn report_ability(&self, events: &mut impl Events) {
        self.report(EventKind::Ability(self.active.species.ability), events);
    }
}

impl Corner<'_> {
    #[inline]
    pub(super) fn hurt(&mut self, amount: u16, cause: Harm, events: &mut impl Events) {
        if self.is_standing() {
            let hp = self.fighter.condition.hp.saturating_sub(amount);
            self.fighter.condition.hp = hp;
            self.report(EventKind::Hurt { cause, hp }, events);
        }
    }

    /// Returns whether there was anything to heal.
    #[inline]
    pub(super) fn heal(&mut self, amount: u16, cause: Remedy, events: &mut impl Events) -> bool {
        if !self.is_wounded() {
            return false;
        }
        let hp = self
            .fighter
            .condition
            .hp
            .saturating_add(amount)
            .min(self.fighter.stats.hp);
        self.fighter.condition.hp = hp;
        self.report(EventKind::Healed { cause, hp }, events);
        true
    }

    #[inline]
    pub(super) fn shift_stage(&mut self, stat: Stat, stages: i8, events: &mut impl Events) {
        let before = self.stage(stat);
        let stage = before.saturating_add(stages).clamp(-MAX_STAGE, MAX_STAGE);
        self.active.stages[stat as usize] = stage;
        let by = stage - before;
        self.report(EventKind::StageChanged { stat, by, stage }, events);
    }

    /// A change that its foe makes.
    #[inline]
    pub(super) fn impose_stage(&mut self, stat: Stat, stages: i8, events: &mut impl Events) {
        if self.has(AbilityEffect::Steadfast) && stages < 0 {
            self.report_ability(events);
        } else {
            self.shift_stage(stat, stages, events);
        }
    }

    /// An ability raises a stat by a stage, or keeps quiet at the limit.
    #[inline]
    pub(super) fn raise_by_ability(&mut self, stat: Stat, events: &mut impl Events) {
        if self.stage(stat) < MAX_STAGE {
            self.report_ability(events);
            self.shift_stage(stat, 1, events);
        }
    }
}

/// A stat at a stage, and at least 1.
#[inline]
pub(super) fn staged(value: u16, stage: i8, halved: bool) -> u16 {
    let factor = STAGE_FACTORS[(stage + MAX_STAGE) as usize];
    ((u32::from(value) * factor) >> (16 + u32::from(halved))).max(1) as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stage_factors_give_the_same_as_dividing() {
        for (value, steps) in (1..1000).flat_map(|value| (0..=MAX_STAGE).map(move |n| (value, n))) {
            let halves = 2 + steps as u16;
            for (stage, exact) in [(steps, value * halves / 2), (-steps, value * 2 / halves)] {
                assert_eq!(staged(value, stage, false), exact.max(1));
                assert_eq!(staged(value, stage, true), (exact / 2).max(1));
            }
        }
    }
}
