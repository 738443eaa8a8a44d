//! Who and what is met on an island: wild creatures, tamers' parties and the loot in chests.

use brinebound_tables::bestiary::{Bestiary, Biome, Species, SpeciesId};
use brinebound_tables::item::ItemId;

use super::island::is_trove;
use crate::rules::bag::{all_items, item};
use crate::rules::creature::Creature;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::gold::Gold;
use crate::rules::party::Party;
use crate::rules::{Grade, Level, RuleSet};
use crate::seed::{Seed, Stream};

/// One step in tall grass in this many meets a creature.
const STEPS_PER_ENCOUNTER: u32 = 10;
/// Creatures gain a level for this many cells from where the captain first set foot.
const CELLS_PER_LEVEL: u16 = 14;
/// No trove has to hold anything dearer than this, so that late ones still differ.
const TROVE_PRICE: i32 = 500;

/// What decides the creatures of an island.
#[derive(Clone, Copy)]
pub(crate) struct Wildlife {
    pub(crate) bestiary: &'static Bestiary,
    pub(crate) rules: RuleSet,
    pub(crate) biome: Biome,
    /// The level at the shore, which rises with the island's distance from home.
    pub(crate) lowest: Level,
    /// The island's own, so that a tamer's party is the same at every meeting.
    pub(crate) seed: Seed,
}

/// A tamer's creatures, and how well they are led.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lineup {
    pub(crate) party: Party,
    pub(crate) grade: Grade,
}

/// What a chest holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loot {
    pub(crate) gold: Gold,
    pub(crate) item: Option<ItemId>,
}

impl Wildlife {
    /// Rolls for one step in tall grass, `inland` cells from the nearest landing.
    pub(crate) fn encounter(&self, inland: u16, dice: &mut impl Dice) -> Option<Creature> {
        dice.chance(1, STEPS_PER_ENCOUNTER)
            .then(|| self.creature(self.level(inland), dice))
    }

    pub(crate) fn level(&self, inland: u16) -> Level {
        Level::clamped(i32::from(self.lowest.get()) + i32::from(inland / CELLS_PER_LEVEL))
    }

    /// A creature of this level or one more. The easier a species is to catch, the commoner it is.
    pub(crate) fn creature(&self, level: Level, dice: &mut impl Dice) -> Creature {
        let level = Level::clamped(i32::from(level.get()) + dice.range(0..=1));
        let species = self.species(level, &|_| true, dice);
        Creature::new(self.bestiary, self.rules, species, level, dice)
    }

    /// A species that can be met at a level and suits a purpose: of this biome, if one does.
    pub(crate) fn species(
        &self,
        level: Level,
        suits: &dyn Fn(&Species) -> bool,
        dice: &mut impl Dice,
    ) -> SpeciesId {
        let tame = |species: &Species| {
            !species.legendary && species.first_level <= level.get() && suits(species)
        };
        // A small bestiary may have nothing in this biome, or nothing but legends.
        self.draw(dice, |species| {
            species.habitat == self.biome && tame(species)
        })
        .or_else(|| self.draw(dice, tame))
        .unwrap_or(self.bestiary.starters[0])
    }

    fn draw(&self, dice: &mut impl Dice, allowed: impl Fn(&Species) -> bool) -> Option<SpeciesId> {
        let weights = self.bestiary.species.iter().map(|species| {
            if allowed(species) {
                u32::from(species.capture_rate)
            } else {
                0
            }
        });
        let mut roll = dice.below(weights.clone().sum());
        let mut ids = (0..).map(SpeciesId).zip(weights);
        let (id, _) = ids.find(|&(_, weight)| {
            let hit = roll < weight;
            roll = roll.saturating_sub(weight);
            hit
        })?;
        Some(id)
    }

    /// The lineup of the `rank`th tamer from the start. The last of them is an expert.
    pub(crate) fn lineup(&self, rank: u8, is_last: bool, inland: u16) -> Lineup {
        let dice = &mut SeededDice::from_seed(self.seed.stream(Stream::Tamer(rank)));
        let level = Level::clamped(i32::from(self.level(inland).get()) + i32::from(rank / 3));
        let grade = match rank {
            _ if is_last => Grade::Expert,
            0 | 1 => Grade::Random,
            _ => Grade::Greedy,
        };
        let mut party = Party::new(self.creature(level, dice));
        for _ in 0..(rank + 1) / 3 + self.lowest.get() / 15 {
            if party.add(self.creature(level, dice)).is_err() {
                break;
            }
        }
        Lineup { party, grade }
    }

    /// Under the Classic rules, which have only three items, a chest holds only gold.
    pub(crate) fn loot(&self, chest: u8, inland: u16) -> Loot {
        let dice = &mut SeededDice::from_seed(self.seed.stream(Stream::Chest(chest)));
        let level = i32::from(self.level(inland).get());
        let dearest = 100 + 40 * level;
        let (share, prices) = if is_trove(chest) {
            (3, dearest.min(TROVE_PRICE)..=3 * dearest)
        } else {
            (1, 1..=dearest)
        };
        let gold = Gold::new(share * (20 + dice.range(2 * level..=4 * level)).unsigned_abs());
        let goods = || all_items().filter(|&id| prices.contains(&i32::from(item(id).price)));
        let item = goods().nth(dice.below(goods().count() as u32) as usize);
        Loot {
            gold,
            item: item.filter(|_| self.rules == RuleSet::Standard),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BESTIARY;
    use crate::rules::dice::ScriptedDice;

    fn wildlife(biome: Biome) -> Wildlife {
        let (rules, lowest) = (RuleSet::Standard, Level::clamped(2));
        Wildlife {
            bestiary: &BESTIARY,
            rules,
            biome,
            lowest,
            seed: Seed::new(1),
        }
    }

    #[test]
    fn one_step_in_ten_meets_a_creature() {
        let tropic = wildlife(Biome::Tropic);
        for roll in 1..10 {
            assert_eq!(
                tropic.encounter(0, &mut ScriptedDice::new(&[(roll, 10)])),
                None
            );
        }
        let mut locals = BESTIARY.species.iter().filter(|species| {
            species.habitat == Biome::Tropic && !species.legendary && species.first_level <= 6
        });
        let weight = locals
            .clone()
            .map(|species| u32::from(species.capture_rate))
            .sum();
        let mut rolls = std::vec![(0, 10), (1, 2), (weight - 1, weight)];
        rolls.extend([(0, 16); 6].into_iter().chain([(1, 8192)]));
        let met = tropic
            .encounter(3 * CELLS_PER_LEVEL, &mut ScriptedDice::new(&rolls))
            .unwrap();
        assert_eq!(met.level.get(), 2 + 3 + 1);
        assert_eq!(
            BESTIARY[met.species].number,
            locals.next_back().unwrap().number
        );
    }

    #[test]
    fn species_keep_to_their_biome_and_their_levels() {
        let dice = &mut SeededDice::from_seed(3);
        for (biome, level) in Biome::ALL
            .into_iter()
            .flat_map(|biome| (1..60).map(move |l| (biome, l)))
        {
            let met = wildlife(biome).creature(Level::clamped(level), dice);
            let species = &BESTIARY[met.species];
            assert_eq!(species.habitat, biome);
            assert!(!species.legendary && species.first_level <= met.level.get());
        }
    }
}
