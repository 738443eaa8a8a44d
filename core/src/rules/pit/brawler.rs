//! Pirates and creatures as fighters: their five ranges, and what a bout does to them.

use brinebound_tables::bestiary::Bestiary;

use super::{Fighter, Interval};
use crate::rules::creature::Creature;
use crate::rules::dice::SeededDice;
use crate::rules::fray::{Body, Side, Unit, Wound, muster};
use crate::rules::ship::{Pirate, Trait};
use crate::rules::{Level, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brawler {
    Pirate(Pirate),
    Creature(Creature),
}

/// The stats that the ranges are made from, on a creature's scale.
struct Prowess {
    speed: i32,
    aim: i32,
    guard: i32,
    might: i32,
    hp: i32,
    /// How far the attack reaches below zero, in eighths of the aim.
    clumsiness: i32,
}

impl Brawler {
    pub(crate) fn name(&self, bestiary: &Bestiary) -> &str {
        match self {
            Self::Pirate(pirate) => pirate.name.as_str(),
            Self::Creature(creature) => creature.name(bestiary),
        }
    }

    /// Their HP outside the pit, and the most that it can be.
    pub(crate) fn health(&self, bestiary: &Bestiary) -> (u16, u16) {
        match self {
            Self::Pirate(pirate) => {
                let unit = pirate.unit();
                (unit.hp.into(), unit.max_hp.into())
            }
            Self::Creature(creature) => (creature.condition.hp, creature.stats(bestiary).hp),
        }
    }

    /// The house takes nobody who is laid up, or below half of their HP.
    pub(crate) fn is_fit(&self, bestiary: &Bestiary) -> bool {
        let (hp, most) = self.health(bestiary);
        2 * hp >= most && !matches!(self, Self::Pirate(pirate) if pirate.laid_up > 0)
    }

    /// Defense may always roll 0 and damage never does, so a tavern's bouts all but never draw.
    pub(crate) fn attributes(&self, bestiary: &Bestiary, rules: RuleSet) -> Fighter {
        let prowess = match self {
            Self::Pirate(pirate) => pirate.prowess(),
            Self::Creature(creature) => creature.prowess(bestiary, rules),
        };
        let Prowess {
            speed,
            aim,
            guard,
            might,
            hp,
            clumsiness,
        } = prowess;
        Fighter {
            initiative: Interval::up_to(speed / 2, speed),
            attack: Interval::up_to(-(aim * clumsiness / 8), aim),
            defense: Interval::up_to(0, guard / 2),
            damage: Interval::up_to(might - might / 2, might),
            hp: Interval::up_to(hp - hp / 4, hp),
        }
    }
}

impl Creature {
    /// It fights with the better of each pair of stats, where the rules have pairs.
    fn prowess(&self, bestiary: &Bestiary, rules: RuleSet) -> Prowess {
        let stats = self.stats(bestiary);
        let better = |plain: u16, special| match rules {
            RuleSet::Standard => i32::from(plain.max(special)),
            RuleSet::Classic => i32::from(plain),
        };
        let attack = better(stats.attack, stats.special_attack);
        Prowess {
            speed: stats.speed.into(),
            aim: attack,
            guard: better(stats.defense, stats.special_defense),
            might: attack,
            hp: self.condition.hp.into(),
            clumsiness: 1,
        }
    }

    /// It keeps the HP that it had left in the ring, and at least 1.
    pub(crate) fn leave_pit(&mut self, left: i32) {
        self.0.condition.hp = self.condition.hp.min(left.max(1) as u16);
    }
}

/// The rank at which a pirate is a match for creatures of a level.
pub(crate) fn rank_for(level: Level) -> u8 {
    level.get().saturating_sub(2) / muster::LEVELS_TO_A_RANK
}

impl Pirate {
    /// A stranger who can stand up to creatures of a level.
    pub(crate) fn bruiser(level: Level, dice: &mut SeededDice) -> Self {
        Self {
            body: Body::of_rank(rank_for(level)),
            ..Self::random(dice)
        }
    }

    fn unit(&self) -> Unit {
        muster::hand(self, Side::Ours)
    }

    /// A creature's HP grows faster than a person's, so each of a pirate's counts for this many
    /// sixths in the pit.
    fn stamina(&self) -> i32 {
        6 + i32::from(self.body.rank())
    }

    fn prowess(&self) -> Prowess {
        let (unit, base) = (self.unit(), 10 + 7 * i32::from(self.body.rank()));
        let is = |quality| i32::from(self.is(quality));
        let wounds = self
            .body
            .marks()
            .filter(|&(_, wound)| wound != Wound::Replaced);
        let eighths = |count: i32| base * count / 8;
        Prowess {
            speed: base * i32::from(unit.speed) / 6,
            aim: eighths(8 + 3 * is(Trait::Handy) - wounds.count() as i32),
            guard: eighths(6 + i32::from(self.nerve())),
            might: eighths(8 + 2 * (is(Trait::Cruel) + is(Trait::Hothead))),
            hp: i32::from(unit.hp) * self.stamina() / 6,
            clumsiness: 1 + is(Trait::Sot) - is(Trait::Sober) + self.drink as i32,
        }
    }

    /// They keep the HP that they had left in the ring, and at least 1.
    pub(crate) fn leave_pit(&mut self, left: i32) {
        let unit = self.unit();
        let hp = (left * 6 / self.stamina()).clamp(1, unit.hp.into());
        self.body.hurt = unit.max_hp - hp as u8;
    }
}
