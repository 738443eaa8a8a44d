//! A battle in motion, and the small changes that every part of a turn is made of.

use brinebound_tables::bestiary::{AbilityEffect, Stat};

use super::team::MAX_STAGE;
use super::{Battle, Event, EventKind, Events, Harm, Remedy, Side, Team};
use crate::rules::party::Slot;

/// A battle, with the dice that drive it and the place where its events go.
pub(super) struct Play<'a, D, E> {
    pub battle: &'a mut Battle,
    pub dice: &'a mut D,
    pub events: &'a mut E,
}

impl<D, E: Events> Play<'_, D, E> {
    #[inline]
    pub(super) fn team(&mut self, side: Side) -> &mut Team {
        &mut self.battle.teams[side as usize]
    }

    /// Reports on the creature that is fighting.
    #[inline]
    pub(super) fn report(&mut self, side: Side, kind: EventKind) {
        self.report_on(side, self.battle[side].active_slot(), kind);
    }

    #[inline]
    pub(super) fn report_on(&mut self, side: Side, slot: Slot, kind: EventKind) {
        self.events.push(Event { side, slot, kind });
    }

    #[inline]
    pub(super) fn report_ability(&mut self, side: Side) {
        self.report(
            side,
            EventKind::Ability(self.battle[side].active.species.ability),
        );
    }

    /// A part of a creature's full HP, and at least 1.
    #[inline]
    pub(super) fn part_of_hp(&self, side: Side, parts: u16) -> u16 {
        (self.battle[side].fighter().stats.hp / parts).max(1)
    }

    pub(super) fn hurt(&mut self, side: Side, amount: u16, cause: Harm) {
        let condition = &mut self.team(side).fighter_mut().condition;
        if condition.can_fight() {
            let hp = condition.hp.saturating_sub(amount);
            condition.hp = hp;
            self.report(side, EventKind::Hurt { cause, hp });
        }
    }

    pub(super) fn is_wounded(&self, side: Side) -> bool {
        let fighter = self.battle[side].fighter();
        (1..fighter.stats.hp).contains(&fighter.condition.hp)
    }

    /// Returns whether there was anything to heal.
    pub(super) fn heal(&mut self, side: Side, amount: u16, cause: Remedy) -> bool {
        if !self.is_wounded(side) {
            return false;
        }
        let fighter = self.team(side).fighter_mut();
        let hp = fighter
            .condition
            .hp
            .saturating_add(amount)
            .min(fighter.stats.hp);
        fighter.condition.hp = hp;
        self.report(side, EventKind::Healed { cause, hp });
        true
    }

    pub(super) fn shift_stage(&mut self, side: Side, stat: Stat, stages: i8) {
        let before = self.battle[side].stage(stat);
        let stage = before.saturating_add(stages).clamp(-MAX_STAGE, MAX_STAGE);
        self.team(side).active.stages[stat as usize] = stage;
        self.report(
            side,
            EventKind::StageChanged {
                stat,
                by: stage - before,
                stage,
            },
        );
    }

    /// A change that the foe of `side` makes.
    pub(super) fn impose_stage(&mut self, side: Side, stat: Stat, stages: i8) {
        if stages < 0 && self.battle[side].has(AbilityEffect::Steadfast) {
            self.report_ability(side);
        } else {
            self.shift_stage(side, stat, stages);
        }
    }

    /// An ability raises a stat by a stage, or keeps quiet at the limit.
    pub(super) fn raise_by_ability(&mut self, side: Side, stat: Stat) {
        if self.battle[side].stage(stat) < MAX_STAGE {
            self.report_ability(side);
            self.shift_stage(side, stat, 1);
        }
    }
}
