//! One use of a move.

use brinebound_tables::bestiary::{AbilityEffect, Ailment, Element, MoveEffect, Stat};

use super::ailment::Shield;
use super::event::MAX_HITS;
use super::play::Play;
use super::strike::{Aim, Strike};
use super::{Action, Effectiveness, EventKind, Events, Harm, Remedy, Side};
use crate::rules::dice::Dice;
use crate::rules::formula::percent_of;

const LOWEST_ROLL: u8 = 85;
const BARBS_PERCENT: u32 = 30;

/// Whether the target of a move can still be made to lose its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flinch {
    Possible,
    Flinched,
    TooLate,
}

impl<D: Dice, E: Events> Play<'_, D, E> {
    #[inline]
    pub(super) fn use_move(
        &mut self,
        side: Side,
        action: Action,
        strike: &Strike,
        flinch: &mut Flinch,
    ) {
        if let Action::Move(slot) = action
            && self.battle.is_standard()
        {
            self.team(side).fighter_mut().condition.moves.spend(slot);
        }
        self.report(side, EventKind::UsedMove(strike.id));
        if !self.dice.chance(self.battle.hit_chance(side, strike), 100) {
            self.report(side, EventKind::Missed);
        } else if strike.power == 0 {
            self.use_status_move(side, strike.effect);
        } else {
            self.use_damaging_move(side, strike, flinch);
        }
    }

    /// A move without power pays no heed to the type chart, and always reports something.
    fn use_status_move(&mut self, side: Side, effect: &MoveEffect) {
        let target = side.other();
        let mut told = self.apply_healing(side, effect);
        if let Some(ailment) = effect.ailment {
            told |= match self.battle.shield(target, ailment) {
                Some(Shield::Type) => {
                    self.report(target, EventKind::Immune);
                    true
                }
                Some(Shield::Ability) => {
                    self.report_ability(target);
                    true
                }
                _ => self.try_to_afflict(target, ailment, effect.ailment_chance),
            };
        }
        told |= self.apply_stat_changes(side, effect);
        if !told {
            self.report(side, EventKind::Failed);
        }
    }

    #[inline]
    fn use_damaging_move(&mut self, side: Side, strike: &Strike, flinch: &mut Flinch) {
        let (target, effect) = (side.other(), strike.effect);
        if self.battle.is_absorbed(side, strike.type_id) {
            self.report_ability(target);
            self.heal(target, self.part_of_hp(target, 4), Remedy::Ability);
            return;
        }
        let aim = self.battle.aim(side, strike);
        if aim.blow.type_x100 == 0 {
            return self.report(target, EventKind::Immune);
        }
        let dealt = self.land_hits(side, strike, &aim);

        self.apply_drain(side, effect.drain, dealt);
        self.apply_healing(side, effect);
        if self.battle[target].is_standing() {
            if self.battle[target].suffers(Ailment::Freeze)
                && self.battle.is_element(strike.type_id, Element::Fire)
            {
                self.recover(target, Ailment::Freeze);
            }
            if let Some(ailment) = effect.ailment {
                self.try_to_afflict(target, ailment, effect.ailment_chance);
            }
            if *flinch == Flinch::Possible && self.dice.chance(effect.flinch_chance.into(), 100) {
                *flinch = Flinch::Flinched;
            }
        }
        self.apply_stat_changes(side, effect);
        if !strike.special {
            self.punish_contact(side);
        }
    }

    /// Returns the HP taken.
    #[inline]
    fn land_hits(&mut self, side: Side, strike: &Strike, aim: &Aim) -> u16 {
        let target = side.other();
        if aim.boosted {
            self.report_ability(side);
        }
        if aim.resisted {
            self.report_ability(target);
        }
        let (fewest, most) = strike.effect.hits;
        let hits =
            self.dice
                .range(fewest.min(MAX_HITS).into()..=most.min(MAX_HITS).into()) as u8;
        let critical_chance = self.battle.critical_chance(side, strike);
        let (mut landed, mut dealt) = (0, 0);
        while landed < hits && self.battle[target].is_standing() {
            let critical = self.dice.chance(critical_chance, 256);
            let roll = LOWEST_ROLL + self.dice.below(u32::from(100 - LOWEST_ROLL) + 1) as u8;
            let unsinkable =
                self.battle[target].has(AbilityEffect::Unsinkable) && !self.is_wounded(target);
            let condition = &mut self.team(target).fighter_mut().condition;
            let mut damage = aim.damage(critical, roll).min(condition.hp);
            let clings_on = unsinkable && damage == condition.hp;
            damage -= u16::from(clings_on);
            condition.hp -= damage;
            let (hp, effectiveness) = (condition.hp, Effectiveness::of(aim.blow.type_x100));
            self.report(
                target,
                EventKind::Hit {
                    damage,
                    hp,
                    critical,
                    effectiveness,
                },
            );
            if clings_on {
                self.report_ability(target);
            }
            landed += 1;
            dealt += damage;
        }
        if most > 1 {
            self.report(side, EventKind::HitCount(landed));
        }
        dealt
    }

    #[inline]
    fn apply_drain(&mut self, side: Side, percent: i8, dealt: u16) {
        if percent > 0 {
            self.heal(
                side,
                percent_of(dealt, percent.unsigned_abs()),
                Remedy::Drain,
            );
        } else if percent < 0 {
            self.recoil(side, percent_of(dealt, percent.unsigned_abs()));
        }
    }

    /// Returns whether it hurt.
    fn recoil(&mut self, side: Side, amount: u16) -> bool {
        let hurts = !self.battle[side].has(AbilityEffect::Reckless);
        if hurts {
            self.hurt(side, amount, Harm::Recoil);
        }
        hurts
    }

    /// Returns whether anything happened.
    #[inline]
    fn apply_healing(&mut self, side: Side, effect: &MoveEffect) -> bool {
        if effect.healing == 0 {
            return false;
        }
        let amount = percent_of(
            self.battle[side].fighter().stats.hp,
            effect.healing.unsigned_abs(),
        );
        if effect.healing > 0 {
            return self.heal(side, amount, Remedy::Move);
        }
        self.recoil(side, amount)
    }

    /// Returns whether anything happened.
    #[inline]
    fn apply_stat_changes(&mut self, side: Side, effect: &MoveEffect) -> bool {
        let subject = if effect.changes_user {
            side
        } else {
            side.other()
        };
        if effect.stat_changes.is_empty()
            || !self.battle[subject].is_standing()
            || !self.dice.chance(effect.stat_chance.into(), 100)
        {
            return false;
        }
        for &(stat, stages) in effect.stat_changes.iter().take(Stat::ALL.len()) {
            if effect.changes_user {
                self.shift_stage(subject, stat, stages);
            } else {
                self.impose_stage(subject, stat, stages);
            }
        }
        true
    }

    /// Works once for a move, however many hits it has, and even if its owner has just fallen.
    #[inline]
    fn punish_contact(&mut self, attacker: Side) {
        let owner = attacker.other();
        match self.battle[owner].active.ability {
            _ if !self.battle[attacker].is_standing() => {}
            Some(AbilityEffect::Thorns) => {
                self.report_ability(owner);
                self.hurt(attacker, self.part_of_hp(attacker, 8), Harm::Thorns);
            }
            Some(AbilityEffect::Barbs(ailment))
                if self.battle.shield(attacker, ailment).is_none()
                    && self.dice.chance(BARBS_PERCENT, 100) =>
            {
                self.report_ability(owner);
                self.afflict(attacker, ailment);
            }
            _ => {}
        }
    }
}
