//! One side of a battle.

use brinebound_tables::bestiary::{
    AbilityEffect, Ailment, Bestiary, Element, Species, SpeciesId, Stat, Stats, TypeId,
};

use crate::rules::condition::Condition;
use crate::rules::creature::Creature;
use crate::rules::party::{PARTY_SIZE, Slot};
use crate::rules::{Level, RuleSet};

/// A stat rises and falls by at most this many stages.
pub(crate) const MAX_STAGE: i8 = 6;
/// How many moves a creature loses if it comes to the battle asleep.
const CARRIED_SLEEP: u8 = 1;

/// As much of a creature as a battle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fighter {
    pub species: SpeciesId,
    pub level: Level,
    pub stats: Stats<u16>,
    pub condition: Condition,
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

/// The creature that is fighting, and all that it loses on leaving.
#[derive(Clone, Copy, Debug)]
pub(super) struct Active {
    pub slot: Slot,
    pub species: &'static Species,
    /// `None` under the Classic rules.
    pub ability: Option<AbilityEffect>,
    pub stages: [i8; Stat::ALL.len()],
    /// It comes to its senses on the move that brings this to 0.
    pub confusion: u8,
    /// Its ability has yet to greet the foe.
    pub arriving: bool,
}

impl Active {
    pub(super) fn new(bestiary: &Bestiary, rules: RuleSet, slot: Slot, species: SpeciesId) -> Self {
        let species = &bestiary.species[usize::from(species.0)];
        Self {
            slot,
            species,
            ability: (rules == RuleSet::Standard).then(|| bestiary[species.ability].effect),
            stages: [0; Stat::ALL.len()],
            confusion: 0,
            arriving: true,
        }
    }

    #[inline]
    pub(super) fn has_type(&self, type_id: TypeId) -> bool {
        self.species.primary == type_id || self.species.secondary == Some(type_id)
    }

    pub(super) fn has_element(&self, bestiary: &Bestiary, element: Element) -> bool {
        let is = |type_id: TypeId| bestiary[type_id].element == element;
        is(self.species.primary) || self.species.secondary.is_some_and(is)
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
    pub(super) fn fighter_mut(&mut self) -> &mut Fighter {
        &mut self.fighters[self.active.slot.index()]
    }

    /// Those that could be switched in.
    pub(crate) fn reserves(&self) -> impl Iterator<Item = Slot> {
        (0..self.size).map(Slot).filter(|&slot| {
            slot != self.active.slot && self.fighters[slot.index()].condition.can_fight()
        })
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
    pub(crate) fn is_standing(&self) -> bool {
        self.fighter().condition.can_fight()
    }

    #[inline]
    pub(super) fn is_beaten(&self) -> bool {
        self.fighters
            .iter()
            .fold(0, |any, fighter| any | fighter.condition.hp)
            == 0
    }

    #[inline]
    pub(super) fn has(&self, ability: AbilityEffect) -> bool {
        self.active.ability == Some(ability)
    }

    #[inline]
    pub(super) fn suffers(&self, ailment: Ailment) -> bool {
        self.fighter().condition.ailment == Some(ailment)
    }

    /// Speed after stages and paralysis.
    #[inline]
    pub(crate) fn speed(&self) -> u16 {
        let speed = self.staged(Stat::Speed, self.fighter().stats.speed);
        if self.suffers(Ailment::Paralysis) {
            (speed / 2).max(1)
        } else {
            speed
        }
    }

    /// Each stage up adds a half; each stage down does the reverse.
    #[inline]
    pub(super) fn staged(&self, stat: Stat, value: u16) -> u16 {
        let stage = self.stage(stat);
        if stage == 0 {
            return value;
        }
        let steps = 2 + u16::from(stage.unsigned_abs());
        if stage > 0 {
            value * steps / 2
        } else {
            (value * 2 / steps).max(1)
        }
    }
}
