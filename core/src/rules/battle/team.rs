//! One side of a battle.

use core::hint::select_unpredictable;

use brinebound_tables::bestiary::{
    AbilityEffect, Ailment, Bestiary, Element, Species, SpeciesId, Stat, Stats, TypeId,
};

use super::Side;
use super::combatant::{Corner, staged};
use super::repertoire::Attacks;
use crate::rules::condition::Condition;
use crate::rules::creature::Creature;

use crate::rules::party::{PARTY_SIZE, Slot};
use crate::rules::{Level, RuleSet};

/// A stat rises and falls by at most this many stages.
pub(super) const MAX_STAGE: i8 = 6;
/// How many moves a creature loses if it comes to the battle asleep.
const CARRIED_SLEEP: u8 = 1;

/// As much of a creature as a battle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fighter {
    pub(crate) species: SpeciesId,
    pub(crate) level: Level,
    pub(crate) stats: Stats<u16>,
    pub(crate) condition: Condition,
    /// How many more moves it will lose, if it is asleep.
    pub(super) sleep: u8,
}

impl Fighter {
    #[inline]
    pub(super) fn new(bestiary: &Bestiary, creature: &Creature) -> Self {
        Self {
            species: creature.species,
            level: creature.level,
            stats: creature.stats(bestiary),
            condition: creature.condition,
            sleep: CARRIED_SLEEP,
        }
    }
}

/// The elements that an ability cares about, each of which one comparison can test.
#[derive(Clone, Copy, Debug)]
pub(super) struct Affinities {
    pub(super) surges: Option<Element>,
    pub(super) absorbs: Option<Element>,
    pub(super) resists: Option<Element>,
}

impl Affinities {
    #[inline]
    fn of(ability: Option<AbilityEffect>) -> Self {
        use AbilityEffect::{Absorb, Resist, Surge};
        let element = match ability {
            Some(Surge(element) | Absorb(element) | Resist(element)) => Some(element),
            _ => None,
        };
        let only_if = |holds| select_unpredictable(holds, element, None);
        Self {
            surges: only_if(matches!(ability, Some(Surge(_)))),
            absorbs: only_if(matches!(ability, Some(Absorb(_)))),
            resists: only_if(matches!(ability, Some(Resist(_)))),
        }
    }
}

/// The creature that is fighting, and all that it loses on leaving.
#[derive(Clone, Copy, Debug)]
pub(super) struct Active {
    pub(super) slot: Slot,
    pub(super) species: &'static Species,
    /// The same twice if it has but one.
    pub(super) types: [TypeId; 2],
    /// `None` under the Classic rules.
    pub(super) ability: Option<AbilityEffect>,
    pub(super) affinities: Affinities,
    /// Against the present foe.
    pub(super) attacks: Attacks,
    pub(super) stages: [i8; Stat::ALL.len()],
    /// It comes to its senses on the move that brings this to 0.
    pub(super) confusion: u8,
    /// The foe's stat that its ability has yet to lower.
    pub(super) menace: Option<Stat>,
}

impl Active {
    #[inline]
    pub(super) fn new(bestiary: &Bestiary, rules: RuleSet, slot: Slot, species: SpeciesId) -> Self {
        let species = &bestiary.species[usize::from(species.0)];
        let ability = (rules == RuleSet::Standard).then(|| bestiary[species.ability].effect);
        Self {
            slot,
            species,
            types: [
                species.primary,
                species.secondary.unwrap_or(species.primary),
            ],
            ability,
            affinities: Affinities::of(ability),
            attacks: Attacks::FALLBACK,
            stages: [0; Stat::ALL.len()],
            confusion: 0,
            menace: match ability {
                Some(AbilityEffect::Menace(stat)) => Some(stat),
                _ => None,
            },
        }
    }

    #[inline]
    pub(super) fn has_type(&self, type_id: TypeId) -> bool {
        (self.types[0] == type_id) | (self.types[1] == type_id)
    }

    #[inline]
    pub(super) fn has_element(&self, bestiary: &Bestiary, element: Element) -> bool {
        let is = |type_id: TypeId| bestiary[type_id].element == element;
        is(self.types[0]) | is(self.types[1])
    }
}

/// A party in a battle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Team {
    /// Those past `size` have no HP.
    pub(super) fighters: [Fighter; PARTY_SIZE],
    size: u8,
    pub(super) active: Active,
    pub(super) escape_attempts: u8,
}

impl Team {
    /// There are from one to six members.
    pub(super) fn new(bestiary: &Bestiary, rules: RuleSet, members: &[Creature]) -> Self {
        let empty = Fighter {
            species: SpeciesId(0),
            level: Level::MIN,
            stats: Stats::default(),
            condition: Condition::default(),
            sleep: 0,
        };
        let mut fighters = [empty; PARTY_SIZE];
        for (fighter, member) in fighters.iter_mut().zip(members) {
            *fighter = Fighter::new(bestiary, member);
        }
        let first = members.iter().position(Creature::can_fight).unwrap_or(0);
        Self {
            fighters,
            size: members.len() as u8,
            active: Active::new(bestiary, rules, Slot(first as u8), members[first].species),
            escape_attempts: 0,
        }
    }

    #[inline]
    pub(crate) fn fighters(&self) -> &[Fighter] {
        &self.fighters[..self.size.into()]
    }

    #[inline]
    pub(crate) fn active_slot(&self) -> Slot {
        self.active.slot
    }

    /// The one that is fighting.
    #[inline]
    pub(crate) fn fighter(&self) -> &Fighter {
        &self.fighters[self.active.slot.index()]
    }

    #[inline]
    pub(super) fn corner(&mut self, side: Side) -> Corner<'_> {
        Corner {
            side,
            fighter: &mut self.fighters[self.active.slot.index()],
            active: &mut self.active,
        }
    }

    /// Those that could be switched in.
    #[inline]
    pub(crate) fn reserves(&self) -> impl Iterator<Item = Slot> {
        let fighters = self.fighters.iter().rev();
        let standing = fighters.fold(0u8, |bits, fighter| {
            bits << 1 | u8::from(fighter.condition.can_fight())
        });
        set_bits(standing & !(1 << self.active.slot.0)).map(Slot)
    }

    #[inline]
    pub(crate) fn stage(&self, stat: Stat) -> i8 {
        self.active.stages[stat as usize]
    }

    #[inline]
    pub(crate) fn is_confused(&self) -> bool {
        self.active.confusion > 0
    }

    /// Whether the one that is fighting is still on its feet.
    #[inline]
    pub(super) fn is_standing(&self) -> bool {
        self.fighter().condition.can_fight()
    }

    #[inline]
    pub(super) fn is_beaten(&self) -> bool {
        self.fighters
            .iter()
            .fold(0, |any, fighter| any | fighter.condition.hp)
            == 0
    }

    /// Speed after stages and paralysis.
    #[inline]
    pub(crate) fn speed(&self) -> u16 {
        let fighter = self.fighter();
        let paralysed = fighter.condition.ailment == Some(Ailment::Paralysis);
        staged(fighter.stats.speed, self.stage(Stat::Speed), paralysed)
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
fn set_bits(mut bits: u8) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as u8;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}
