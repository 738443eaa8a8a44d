//! One creature, as it is between battles.

use core::array;
use core::ops::Deref;

use brinebound_tables::bestiary::{Ailment, Bestiary, Element, MoveId, SpeciesId, Stats};

use super::condition::Condition;
use super::dice::Dice;
use super::growth::teachable;
use super::moves::{MAX_MOVES, Moves};
use super::nickname::Nickname;
use super::{Level, RuleSet, formula};

/// The highest individual value of a stat.
pub(crate) const MAX_IV: u8 = 15;
const SHINY_ONE_IN: u32 = 8192;

/// What a creature is made of. A [`Creature`] lets anyone read these, and only the rules write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parts {
    pub(crate) species: SpeciesId,
    pub(crate) nickname: Option<Nickname>,
    pub(crate) level: Level,
    /// The total, which lies within its level.
    pub(crate) experience: u32,
    pub(crate) ivs: Stats<u8>,
    pub(crate) condition: Condition,
    pub(crate) shiny: bool,
}

/// Why some parts make no creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartsError {
    UnknownSpecies,
    UnknownMove,
    IvTooHigh,
}

/// A creature whose parts agree with each other and with the bestiary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Creature(pub(super) Parts);

const _: () = assert!(size_of::<Option<Creature>>() <= 48);

impl Deref for Creature {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl Creature {
    /// A healthy creature that knows the last four moves that its level has brought.
    #[inline]
    pub(crate) fn new(
        bestiary: &Bestiary,
        rules: RuleSet,
        species: SpeciesId,
        level: Level,
        dice: &mut impl Dice,
    ) -> Self {
        let ivs = Stats::from_array(array::from_fn(|_| dice.below(u32::from(MAX_IV) + 1) as u8));
        Self(Parts {
            species,
            nickname: None,
            level,
            experience: level.experience(bestiary[species].growth),
            ivs,
            condition: Condition {
                hp: formula::stats(bestiary[species].base, ivs, level).hp,
                ailment: None,
                moves: latest_moves(bestiary, rules, species, level),
            },
            shiny: dice.chance(1, SHINY_ONE_IN),
        })
    }

    /// A creature from a save. The bestiary may have been rebalanced since, so HP, PP and
    /// experience are brought within their limits rather than refused.
    pub(crate) fn from_parts(bestiary: &Bestiary, mut parts: Parts) -> Result<Self, PartsError> {
        let species = bestiary.species.get(usize::from(parts.species.0));
        let species = species.ok_or(PartsError::UnknownSpecies)?;
        let condition = &mut parts.condition;
        if condition
            .moves
            .iter()
            .any(|(_, known)| usize::from(known.id.0) >= bestiary.moves.len())
        {
            return Err(PartsError::UnknownMove);
        }
        if parts.ivs.into_array().iter().any(|&iv| iv > MAX_IV) {
            return Err(PartsError::IvTooHigh);
        }
        condition.hp = condition
            .hp
            .min(formula::stats(species.base, parts.ivs, parts.level).hp);
        condition.moves.refresh(bestiary, 0);
        if !condition.can_fight() || condition.ailment == Some(Ailment::Confusion) {
            condition.ailment = None;
        }
        let least = parts.level.experience(species.growth);
        let most = parts
            .level
            .next()
            .map_or(least, |next| next.experience(species.growth) - 1);
        parts.experience = parts.experience.clamp(least, most);
        Ok(Self(parts))
    }

    /// Whether either of its types is of an element.
    pub(crate) fn is_of(&self, bestiary: &Bestiary, element: Element) -> bool {
        let species = &bestiary[self.species];
        let mut types = [Some(species.primary), species.secondary]
            .into_iter()
            .flatten();
        types.any(|id| bestiary[id].element == element)
    }

    /// Its nickname, or else the name of its species.
    pub(crate) fn name(&self, bestiary: &Bestiary) -> &str {
        self.nickname
            .as_ref()
            .map_or(bestiary[self.species].name, Nickname::as_str)
    }

    pub(crate) fn rename(&mut self, nickname: Option<Nickname>) {
        self.0.nickname = nickname;
    }

    #[inline]
    pub(crate) fn stats(&self, bestiary: &Bestiary) -> Stats<u16> {
        formula::stats(bestiary[self.species].base, self.ivs, self.level)
    }

    pub(crate) fn can_fight(&self) -> bool {
        self.condition.can_fight()
    }

    /// Revives it, with all its HP and PP and no ailment.
    pub(crate) fn rest(&mut self, bestiary: &Bestiary) {
        self.0.condition.hp = self.stats(bestiary).hp;
        self.0.condition.ailment = None;
        self.0.condition.moves.refresh(bestiary, u8::MAX);
    }
}

#[inline]
fn latest_moves(bestiary: &Bestiary, rules: RuleSet, species: SpeciesId, level: Level) -> Moves {
    let learnset = bestiary[species].learnset;
    let lessons = &learnset[..learnset.partition_point(|lesson| lesson.level <= level.get())];
    if let Some(last) = lessons.last_chunk::<MAX_MOVES>()
        && last
            .iter()
            .all(|lesson| teachable(bestiary, rules, lesson.teaches))
    {
        return Moves::fresh(bestiary, &last.map(|lesson| lesson.teaches));
    }
    let (mut latest, mut first) = ([MoveId(0); MAX_MOVES], MAX_MOVES);
    for lesson in lessons.iter().rev() {
        if teachable(bestiary, rules, lesson.teaches) {
            first -= 1;
            latest[first] = lesson.teaches;
            if first == 0 {
                break;
            }
        }
    }
    Moves::fresh(bestiary, &latest[first..])
}
