//! The numbers of one move against one foe, which play and forecasts share.

use core::num::NonZeroU16;

use brinebound_tables::bestiary::{
    AbilityEffect, Ailment, Element, Move, MoveClass, MoveEffect, MoveId, Stat, TypeId,
};

use super::team::MAX_STAGE;
use super::{Action, Battle, Effectiveness, Side};
use crate::rules::{Blow, damage};

pub(crate) const FALLBACK_POWER: u8 = 30;

/// A move as the rules in force see it: the Classic rules drop its class and its effect.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    /// `None` for the fallback.
    pub id: Option<MoveId>,
    pub type_id: Option<TypeId>,
    pub power: u8,
    pub accuracy: u8,
    pub priority: i8,
    pub special: bool,
    pub effect: &'static MoveEffect,
}

impl Strike {
    pub(super) const FALLBACK: Self = Self {
        id: None,
        type_id: None,
        power: FALLBACK_POWER,
        accuracy: 0,
        priority: 0,
        special: false,
        effect: &MoveEffect::NONE,
    };
}

/// A damaging move, aimed: all but the dice.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub blow: Blow,
    /// The attacker's ability adds half.
    pub boosted: bool,
    /// The defender's ability takes half off.
    pub resisted: bool,
}

impl Aim {
    #[inline]
    pub(super) fn damage(&self, critical: bool, roll: u8) -> u16 {
        let plain = damage(Blow {
            critical,
            roll,
            ..self.blow
        });
        let mut hp = u16::try_from(plain).unwrap_or(u16::MAX);
        if self.boosted {
            hp = hp.saturating_add(hp / 2);
        }
        if self.resisted { (hp / 2).max(1) } else { hp }
    }
}

impl Battle {
    /// The type hint for a move against a side's present foe. `None` if it does no damage.
    pub(crate) fn effectiveness(&self, side: Side, id: MoveId) -> Option<Effectiveness> {
        let entry = &self.bestiary[id];
        (entry.power > 0).then(|| match self.can_damage(side, entry) {
            true => Effectiveness::of(self.type_x100(side, Some(entry.type_id))),
            false => Effectiveness::Immune,
        })
    }

    /// `None` if the action is no move.
    #[inline]
    pub(super) fn strike(&self, side: Side, action: Action) -> Option<Strike> {
        let id = match action {
            Action::Move(slot) => self[side].fighter().condition.moves.get(slot)?.id,
            Action::Fallback => return Some(Strike::FALLBACK),
            _ => return None,
        };
        let entry = &self.bestiary[id];
        Some(Strike {
            id: Some(id),
            type_id: Some(entry.type_id),
            power: entry.power,
            accuracy: entry.accuracy,
            priority: entry.priority,
            special: self.is_standard() && entry.class == MoveClass::Special,
            effect: if self.is_standard() {
                &entry.effect
            } else {
                &MoveEffect::NONE
            },
        })
    }

    #[inline]
    pub(super) fn can_damage(&self, side: Side, entry: &Move) -> bool {
        let type_id = Some(entry.type_id);
        entry.power > 0 && self.type_x100(side, type_id) > 0 && !self.is_absorbed(side, type_id)
    }

    #[inline]
    pub(super) fn is_absorbed(&self, side: Side, type_id: Option<TypeId>) -> bool {
        matches!(self[side.other()].active.ability,
            Some(AbilityEffect::Absorb(element)) if self.is_element(type_id, element))
    }

    #[inline]
    pub(super) fn is_element(&self, type_id: Option<TypeId>, element: Element) -> bool {
        type_id.is_some_and(|type_id| self.bestiary[type_id].element == element)
    }

    #[inline]
    fn type_x100(&self, side: Side, type_id: Option<TypeId>) -> u16 {
        let Some(type_id) = type_id else { return 100 };
        let efficacy = self.bestiary[type_id].efficacy;
        let against = |defending: TypeId| u16::from(efficacy[usize::from(defending.0)]);
        let foe = self[side.other()].active.species;
        let first = against(foe.primary);
        foe.secondary
            .map_or(first, |second| first * against(second) / 100)
    }

    /// In percent, which may pass 100.
    #[inline]
    pub(super) fn hit_chance(&self, side: Side, strike: &Strike) -> u32 {
        if strike.accuracy == 0 {
            return 100;
        }
        let mut chance = u32::from(strike.accuracy);
        let edge = self[side].stage(Stat::Accuracy) - self[side.other()].stage(Stat::Evasion);
        if edge != 0 {
            let steps = 3 + u32::from(edge.clamp(-MAX_STAGE, MAX_STAGE).unsigned_abs());
            chance = if edge > 0 {
                chance * steps / 3
            } else {
                (chance * 3 / steps).max(1)
            };
        }
        if self[side].has(AbilityEffect::Keen) {
            chance * 13 / 10
        } else {
            chance
        }
    }

    /// Out of 256, which it may pass.
    #[inline]
    pub(super) fn critical_chance(&self, side: Side, strike: &Strike) -> u32 {
        if self[side.other()].has(AbilityEffect::Armoured) {
            return 0;
        }
        u32::from(self[side].active.species.base.speed / 2) << strike.effect.critical_stage.min(8)
    }

    #[inline]
    pub(super) fn aim(&self, side: Side, strike: &Strike) -> Aim {
        let user = self[side].fighter();
        let boosted = match self[side].active.ability {
            Some(AbilityEffect::Surge(element)) => {
                user.condition.hp * 3 <= user.stats.hp && self.is_element(strike.type_id, element)
            }
            Some(AbilityEffect::Grit) => {
                user.condition.ailment.is_some() || self[side].is_confused()
            }
            _ => false,
        };
        let resisted = matches!(self[side.other()].active.ability,
            Some(AbilityEffect::Resist(element)) if self.is_element(strike.type_id, element));
        Aim {
            blow: self.blow(side, side.other(), strike),
            boosted,
            resisted,
        }
    }

    /// A plain hit with the highest roll. A confused creature is its own `target`.
    #[inline]
    pub(super) fn blow(&self, side: Side, target: Side, strike: &Strike) -> Blow {
        let (user, target) = (&self[side], &self[target]);
        let (ours, theirs) = (&user.fighter().stats, &target.fighter().stats);
        let (attack, defense) = if strike.special {
            (
                user.staged(Stat::SpecialAttack, ours.special_attack),
                target.staged(Stat::SpecialDefense, theirs.special_defense),
            )
        } else {
            let attack = user.staged(Stat::Attack, ours.attack);
            let weakened = user.suffers(Ailment::Burn) && !user.has(AbilityEffect::Grit);
            (
                if weakened {
                    (attack / 2).max(1)
                } else {
                    attack
                },
                target.staged(Stat::Defense, theirs.defense),
            )
        };
        Blow {
            level: user.fighter().level,
            power: strike.power.into(),
            attack,
            defense: NonZeroU16::new(defense).unwrap_or(NonZeroU16::MIN),
            critical: false,
            roll: 100,
            stab: strike
                .type_id
                .is_some_and(|type_id| user.active.has_type(type_id)),
            type_x100: self.type_x100(side, strike.type_id),
        }
    }
}
