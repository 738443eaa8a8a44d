//! The numbers of one move against one foe, which play and forecasts share.
//!
//! Conditions that vary from move to move are joined with `&` and `|`, and chosen between with
//! `select_unpredictable`: a branch that the processor guesses wrongly costs more than both arms.

use core::hint::select_unpredictable;
use core::num::NonZeroU16;

use brinebound_tables::bestiary::{
    AbilityEffect, Ailment, Bestiary, Element, Move, MoveClass, MoveEffect, MoveId, Stat, Type,
    TypeId,
};

use super::combatant::{Stance, staged};
use super::team::MAX_STAGE;
use super::{Action, Battle, Effectiveness, Side};

use crate::rules::formula::battle_damage;
use crate::rules::moves::{KnownMove, MoveSlot};
use crate::rules::{Blow, RuleSet};

pub(crate) const FALLBACK_POWER: u8 = 30;

/// Its type is never read.
const FALLBACK: Move = Move {
    number: 0,
    name: "",
    type_id: TypeId(0),
    class: MoveClass::Physical,
    power: FALLBACK_POWER,
    accuracy: 0,
    pp: 1,
    priority: 0,
    effect: MoveEffect::NONE,
};

/// The move that an action names.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// `None` for the fallback.
    pub(super) known: Option<(MoveSlot, KnownMove)>,
    pub(super) entry: &'static Move,
}

impl Choice {
    #[inline]
    pub(super) fn strike(self, bestiary: &Bestiary, rules: RuleSet) -> Strike {
        match self.known {
            Some((_, known)) => Strike::with_entry(bestiary, rules, known.id, self.entry),
            None => Strike::FALLBACK,
        }
    }
}

/// A move as the rules in force see it: the Classic rules drop its class and its effect.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    /// `None` for the fallback.
    pub(super) id: Option<MoveId>,
    entry: &'static Move,
    /// `None` for the fallback.
    move_type: Option<&'static Type>,
    pub(super) effect: &'static MoveEffect,
    pub(super) special: bool,
}

impl Strike {
    pub(super) const FALLBACK: Self = Self {
        id: None,
        entry: &FALLBACK,
        move_type: None,
        effect: &MoveEffect::NONE,
        special: false,
    };

    #[inline]
    pub(super) fn new(bestiary: &Bestiary, rules: RuleSet, id: MoveId) -> Self {
        Self::with_entry(bestiary, rules, id, &bestiary.moves[usize::from(id.0)])
    }

    #[inline]
    fn with_entry(bestiary: &Bestiary, rules: RuleSet, id: MoveId, entry: &'static Move) -> Self {
        let standard = rules == RuleSet::Standard;
        Self {
            id: Some(id),
            entry,
            move_type: Some(&bestiary.types[usize::from(entry.type_id.0)]),
            effect: if standard {
                &entry.effect
            } else {
                &MoveEffect::NONE
            },
            special: standard & (entry.class == MoveClass::Special),
        }
    }

    #[inline]
    pub(super) fn element(&self) -> Option<Element> {
        self.move_type.map(|move_type| move_type.element)
    }

    #[inline]
    pub(super) fn does_damage(&self) -> bool {
        self.entry.power > 0
    }
}

/// A damaging move, aimed: all but the dice.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) blow: Blow,
    /// The attacker's ability adds half.
    pub(super) boosted: bool,
    /// The defender's ability takes half off.
    pub(super) resisted: bool,
}

impl Aim {
    #[inline]
    pub(super) fn damage(&self, critical: bool, roll: u8) -> u16 {
        let plain = battle_damage(Blow {
            critical,
            roll,
            ..self.blow
        });
        let hp = plain.saturating_add(select_unpredictable(self.boosted, plain / 2, 0));
        (hp >> u8::from(self.resisted)).max(1)
    }
}

/// One creature's move against another. A confused creature may be its own target.
#[derive(Clone, Copy)]
pub(super) struct Matchup<'a> {
    pub(super) user: Stance<'a>,
    pub(super) target: Stance<'a>,
    pub(super) strike: &'a Strike,
}

impl Battle {
    /// The type hint for a move against a side's present foe. `None` if it does no damage.
    pub(crate) fn effectiveness(&self, side: Side, id: MoveId) -> Option<Effectiveness> {
        let strike = Strike::new(self.bestiary, self.rules, id);
        let matchup = self.matchup(side, &strike);
        strike.does_damage().then(|| match matchup.gets_through() {
            true => Effectiveness::of(matchup.type_x100()),
            false => Effectiveness::Immune,
        })
    }

    /// `None` if the action is no move.
    #[inline]
    pub(super) fn choice(&self, side: Side, action: Action) -> Option<Choice> {
        match action {
            Action::Move(slot) => {
                let known = self[side].fighter().condition.moves.get(slot)?;
                Some(Choice {
                    known: Some((slot, known)),
                    entry: &self.bestiary[known.id],
                })
            }
            Action::Fallback => Some(Choice {
                known: None,
                entry: &FALLBACK,
            }),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn matchup<'a>(&'a self, side: Side, strike: &'a Strike) -> Matchup<'a> {
        Matchup {
            user: self.stance(side),
            target: self.stance(side.other()),
            strike,
        }
    }
}

impl Matchup<'_> {
    /// Whether neither the target's types nor its ability make it immune.
    #[inline]
    pub(super) fn gets_through(&self) -> bool {
        let [first, second] = self.efficacies();
        first > 0 && second > 0 && !self.is_absorbed()
    }

    #[inline]
    pub(super) fn is_absorbed(&self) -> bool {
        self.is_of(self.target.active.affinities.absorbs)
    }

    #[inline]
    fn is_of(&self, element: Option<Element>) -> bool {
        self.strike
            .move_type
            .is_some_and(|move_type| Some(move_type.element) == element)
    }

    /// Against the target's two types, which are the same if it has but one.
    #[inline]
    fn efficacies(&self) -> [u16; 2] {
        let Some(move_type) = self.strike.move_type else {
            return [100; 2];
        };
        let [first, second] = self.target.active.types;
        let against = |defending: TypeId| move_type.efficacy[usize::from(defending.0)].into();
        [against(first), against(second)]
    }

    #[inline]
    fn type_x100(&self) -> u16 {
        let ([first, second], types) = (self.efficacies(), self.target.active.types);
        first * select_unpredictable(types[0] == types[1], 100, second) / 100
    }

    /// In percent, which may pass 100.
    #[inline]
    pub(super) fn hit_chance(&self) -> u32 {
        let accuracy = self.strike.entry.accuracy;
        let mut chance = u32::from(accuracy);
        let edge = self.user.stage(Stat::Accuracy) - self.target.stage(Stat::Evasion);
        if edge != 0 {
            let steps = 3 + u32::from(edge.clamp(-MAX_STAGE, MAX_STAGE).unsigned_abs());
            chance = if edge > 0 {
                chance * steps / 3
            } else {
                (chance * 3 / steps).max(1)
            };
        }
        chance = select_unpredictable(self.user.has(AbilityEffect::Keen), chance * 13 / 10, chance);
        select_unpredictable(accuracy == 0, 100, chance)
    }

    /// Out of 256, which it may pass.
    #[inline]
    pub(super) fn critical_chance(&self) -> u32 {
        if self.target.has(AbilityEffect::Armoured) {
            return 0;
        }
        u32::from(self.user.active.species.base.speed / 2)
            << self.strike.effect.critical_stage.min(8)
    }

    #[inline(always)]
    pub(super) fn aim(&self) -> Aim {
        let (user, condition) = (self.user, &self.user.fighter.condition);
        let surges =
            self.is_of(user.active.affinities.surges) & (condition.hp * 3 <= user.fighter.stats.hp);
        let grits =
            user.has(AbilityEffect::Grit) & (condition.ailment.is_some() | user.is_confused());
        Aim {
            blow: self.blow(),
            boosted: surges | grits,
            resisted: self.is_of(self.target.active.affinities.resists),
        }
    }

    /// A plain hit with the highest roll.
    #[inline(always)]
    pub(super) fn blow(&self) -> Blow {
        let Self {
            user,
            target,
            strike,
        } = *self;
        let (ours, theirs) = (&user.fighter.stats, &target.fighter.stats);
        let special = strike.special;
        let weakened = !special & user.suffers(Ailment::Burn) & !user.has(AbilityEffect::Grit);
        let attack = staged(
            select_unpredictable(special, ours.special_attack, ours.attack),
            user.stage(select_unpredictable(
                special,
                Stat::SpecialAttack,
                Stat::Attack,
            )),
            weakened,
        );
        let defense = staged(
            select_unpredictable(special, theirs.special_defense, theirs.defense),
            target.stage(select_unpredictable(
                special,
                Stat::SpecialDefense,
                Stat::Defense,
            )),
            false,
        );
        Blow {
            level: user.fighter.level,
            power: strike.entry.power.into(),
            attack,
            defense: NonZeroU16::new(defense).unwrap_or(NonZeroU16::MIN),
            critical: false,
            roll: 100,
            stab: strike.move_type.is_some() & user.active.has_type(strike.entry.type_id),
            type_x100: self.type_x100(),
        }
    }
}
