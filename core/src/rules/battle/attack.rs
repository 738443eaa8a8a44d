//! One use of a move.

use core::hint::{cold_path, select_unpredictable};

use brinebound_tables::bestiary::{AbilityEffect, Ailment, Bestiary, Element, MoveEffect, Stat};

use super::ailment::Shield;
use super::combatant::Corner;
use super::event::MAX_HITS;
use super::repertoire::Attacks;
use super::strike::{Aim, Choice, Matchup, Strike};
use super::{Effectiveness, EventKind, Events, Harm, Remedy};
use crate::rules::RuleSet;

use crate::rules::dice::Dice;
use crate::rules::formula::percent_of;
use crate::rules::moves::MoveSlot;

const LOWEST_ROLL: u8 = 85;
const BARBS_PERCENT: u32 = 30;

/// Whether the target of a move can still be made to lose its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flinch {
    Possible,
    Flinched,
    TooLate,
}

/// A creature about to move, and its foe.
///
/// Each step of a move is forced inline: nearly all have one caller, so it costs little flash, and
/// it keeps these fields in registers.
pub(super) struct Attack<'a, D, E> {
    pub(super) bestiary: &'static Bestiary,
    pub(super) rules: RuleSet,
    pub(super) user: Corner<'a>,
    pub(super) target: Corner<'a>,
    pub(super) dice: &'a mut D,
    pub(super) events: &'a mut E,
}

impl<D: Dice, E: Events> Attack<'_, D, E> {
    /// Plays a move, unless something keeps the user from moving.
    #[inline(always)]
    pub(super) fn act(&mut self, choice: Choice, flinch: &mut Flinch) {
        if self.can_move(*flinch == Flinch::Flinched) {
            if let (Some((slot, known)), RuleSet::Standard) = (choice.known, self.rules) {
                self.spend(slot, known.pp);
            }
            self.use_move(&choice.strike(self.bestiary, self.rules), flinch);
        }
    }

    #[inline(always)]
    fn use_move(&mut self, strike: &Strike, flinch: &mut Flinch) {
        self.user
            .report(EventKind::UsedMove(strike.id), self.events);
        let hit_chance = self.matchup(strike).hit_chance();
        if !self.dice.chance(hit_chance, 100) {
            self.user.report(EventKind::Missed, self.events);
        } else if strike.does_damage() {
            self.use_damaging_move(strike, flinch);
        } else {
            self.use_status_move(strike.effect);
        }
    }

    #[inline(always)]
    fn spend(&mut self, slot: MoveSlot, pp: u8) {
        self.user.fighter.condition.moves.spend(slot);
        if pp <= 1 {
            cold_path();
            self.user.active.attacks = Attacks::list(
                self.bestiary,
                self.rules,
                self.user.stance(),
                self.target.stance(),
            );
        }
    }

    #[inline(always)]
    fn matchup<'a>(&'a self, strike: &'a Strike) -> Matchup<'a> {
        Matchup {
            user: self.user.stance(),
            target: self.target.stance(),
            strike,
        }
    }

    /// A move without power pays no heed to the type chart, and always reports something.
    #[inline(always)]
    fn use_status_move(&mut self, effect: &MoveEffect) {
        let mut told = self.apply_healing(effect);
        if let Some(ailment) = effect.ailment {
            told |= match self.target.stance().shield(self.bestiary, ailment) {
                Some(Shield::Type) => {
                    self.target.report(EventKind::Immune, self.events);
                    true
                }
                Some(Shield::Ability) => {
                    self.target.report_ability(self.events);
                    true
                }
                Some(Shield::Ailing) => false,
                None => self.try_to_afflict(ailment, effect.ailment_chance),
            };
        }
        told |= self.apply_stat_changes(effect);
        if !told {
            self.user.report(EventKind::Failed, self.events);
        }
    }

    #[inline(always)]
    fn use_damaging_move(&mut self, strike: &Strike, flinch: &mut Flinch) {
        let (matchup, effect) = (self.matchup(strike), strike.effect);
        if matchup.is_absorbed() {
            self.target.report_ability(self.events);
            self.target
                .heal(self.target.part_of_hp(4), Remedy::Ability, self.events);
            return;
        }
        let aim = matchup.aim();
        if aim.blow.type_x100 == 0 {
            return self.target.report(EventKind::Immune, self.events);
        }
        let dealt = self.land_hits(effect, &aim, matchup.critical_chance());

        self.apply_drain(effect.drain, dealt);
        self.apply_healing(effect);
        if self.target.is_standing() {
            if self.target.suffers(Ailment::Freeze) && strike.element() == Some(Element::Fire) {
                self.target.recover(Ailment::Freeze, self.events);
            }
            if let Some(ailment) = effect.ailment
                && self
                    .target
                    .stance()
                    .shield(self.bestiary, ailment)
                    .is_none()
            {
                self.try_to_afflict(ailment, effect.ailment_chance);
            }
            if *flinch == Flinch::Possible && self.dice.chance(effect.flinch_chance.into(), 100) {
                *flinch = Flinch::Flinched;
            }
        }
        self.apply_stat_changes(effect);
        self.punish_contact(strike);
    }

    /// Returns the HP taken.
    #[inline(always)]
    fn land_hits(&mut self, effect: &MoveEffect, aim: &Aim, critical_chance: u32) -> u16 {
        if aim.boosted {
            self.user.report_ability(self.events);
        }
        if aim.resisted {
            self.target.report_ability(self.events);
        }
        let (fewest, most) = effect.hits;
        if most == 1 {
            return self.land_hit(aim, critical_chance);
        }
        let hits =
            self.dice
                .range(fewest.min(MAX_HITS).into()..=most.min(MAX_HITS).into()) as u8;
        let (mut landed, mut dealt) = (0, 0);
        while landed < hits && self.target.is_standing() {
            dealt += self.land_hit(aim, critical_chance);
            landed += 1;
        }
        self.user.report(EventKind::HitCount(landed), self.events);
        dealt
    }

    /// Returns the HP taken.
    #[inline(always)]
    fn land_hit(&mut self, aim: &Aim, critical_chance: u32) -> u16 {
        let critical = self.dice.chance(critical_chance, 256);
        let roll = LOWEST_ROLL + self.dice.below(u32::from(100 - LOWEST_ROLL) + 1) as u8;
        let target = &mut self.target;
        let before = target.fighter.condition.hp;
        let mut damage = aim.damage(critical, roll).min(before);
        let clings_on = target.has(AbilityEffect::Unsinkable) & (damage >= target.fighter.stats.hp);
        damage -= u16::from(clings_on);
        let (hp, effectiveness) = (before - damage, Effectiveness::of(aim.blow.type_x100));
        target.fighter.condition.hp = hp;
        target.report(
            EventKind::Hit {
                damage,
                hp,
                critical,
                effectiveness,
            },
            self.events,
        );
        if clings_on {
            target.report_ability(self.events);
        }
        damage
    }

    /// For a target that nothing shields. Returns whether it took.
    #[inline(always)]
    fn try_to_afflict(&mut self, ailment: Ailment, percent: u8) -> bool {
        let takes = self.dice.chance(percent.into(), 100);
        if takes {
            self.target.afflict(ailment, self.dice, self.events);
        }
        takes
    }

    #[inline(always)]
    fn apply_drain(&mut self, percent: i8, dealt: u16) {
        if percent != 0 {
            self.heal_or_recoil(percent, dealt, Remedy::Drain);
        }
    }

    /// Returns whether anything happened.
    #[inline(always)]
    fn apply_healing(&mut self, effect: &MoveEffect) -> bool {
        effect.healing != 0
            && self.heal_or_recoil(effect.healing, self.user.fighter.stats.hp, Remedy::Move)
    }

    /// The user gains a percentage of some HP, or loses it. Returns whether anything happened.
    #[inline(always)]
    fn heal_or_recoil(&mut self, percent: i8, hp: u16, cause: Remedy) -> bool {
        let amount = percent_of(hp, percent.unsigned_abs());
        if percent > 0 {
            return self.user.heal(amount, cause, self.events);
        }
        let hurts = !self.user.has(AbilityEffect::Reckless);
        if hurts {
            self.user.hurt(amount, Harm::Recoil, self.events);
        }
        hurts
    }

    /// Returns whether anything happened.
    #[inline(always)]
    fn apply_stat_changes(&mut self, effect: &MoveEffect) -> bool {
        if effect.stat_changes.is_empty() {
            return false;
        }
        let standing = select_unpredictable(
            effect.changes_user,
            self.user.is_standing(),
            self.target.is_standing(),
        );
        if !standing || !self.dice.chance(effect.stat_chance.into(), 100) {
            return false;
        }
        for &(stat, stages) in effect.stat_changes.iter().take(Stat::ALL.len()) {
            if effect.changes_user {
                self.user.shift_stage(stat, stages, self.events);
            } else {
                self.target.impose_stage(stat, stages, self.events);
            }
        }
        true
    }

    /// Works once for a move, however many hits it has, and even if its owner has just fallen.
    #[inline(always)]
    fn punish_contact(&mut self, strike: &Strike) {
        let touched = || !strike.special && self.user.is_standing();
        match self.target.active.ability {
            Some(AbilityEffect::Thorns) if touched() => {
                self.target.report_ability(self.events);
                self.user
                    .hurt(self.user.part_of_hp(8), Harm::Thorns, self.events);
            }
            Some(AbilityEffect::Barbs(ailment))
                if touched()
                    && self.user.stance().shield(self.bestiary, ailment).is_none()
                    && self.dice.chance(BARBS_PERCENT, 100) =>
            {
                self.target.report_ability(self.events);
                self.user.afflict(ailment, self.dice, self.events);
            }
            _ => {}
        }
    }
}
