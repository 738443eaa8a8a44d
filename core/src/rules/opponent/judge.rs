//! How the expert scores a position.

use brinebound_tables::bestiary::Ailment;

use crate::rules::RuleSet;
use crate::rules::battle::{Battle, Fighter, Side};
use crate::rules::party::{PARTY_SIZE, Slot};

/// The worth of all of the HP of the strongest creature in the battle.
const FULL_HP: i32 = 256;
/// The worth of its being able to fight at all.
const STANDING: i32 = 64;
/// A race that takes more blows than this is as good as never won.
const MOST_BLOWS: u32 = 64;

/// Scores positions of one battle for one side. Higher is better.
pub(super) struct Judge {
    side: Side,
    /// What each creature counts for beside the strongest, in 256ths.
    weights: [[i32; PARTY_SIZE]; 2],
}

impl Judge {
    pub(super) fn new(battle: &Battle, side: Side) -> Self {
        let mut weights = [[0; PARTY_SIZE]; 2];
        for (weights, side) in weights.iter_mut().zip(Side::BOTH) {
            for (weight, fighter) in weights.iter_mut().zip(battle[side].fighters()) {
                *weight = strength(battle.rules(), fighter);
            }
        }
        let strongest = weights
            .as_flattened()
            .iter()
            .fold(1, |most, &one| most.max(one));
        for weight in weights.as_flattened_mut() {
            // Squared, because a stronger creature both hits harder and lasts longer.
            *weight = ((*weight * 256 / strongest).pow(2) / 256).max(1);
        }
        Self { side, weights }
    }

    pub(super) fn score(&self, battle: &Battle) -> i32 {
        let total = |side: Side| {
            let slots = (0..battle[side].fighters().len() as u8).map(Slot);
            slots
                .map(|slot| self.worth(battle, side, slot))
                .sum::<i32>()
        };
        total(self.side) - total(self.side.other()) + self.prospects(battle)
    }

    /// The reserve that does best against the present foe.
    pub(super) fn best_reserve(&self, battle: &Battle) -> Option<Slot> {
        let reserves = battle[self.side].reserves();
        reserves.max_by_key(|&slot| self.prospects(&battle.with_active(self.side, slot)))
    }

    fn worth(&self, battle: &Battle, side: Side, slot: Slot) -> i32 {
        let fighter = &battle[side].fighters()[slot.index()];
        if !fighter.condition.can_fight() {
            return 0;
        }
        let health =
            STANDING + FULL_HP * i32::from(fighter.condition.hp) / i32::from(fighter.stats.hp);
        let whole = health * self.weights[side as usize][slot.index()] / 256;
        match fighter.condition.ailment {
            None => whole,
            Some(Ailment::Sleep | Ailment::Freeze) => whole - whole / 4,
            Some(_) => whole - whole / 8,
        }
    }

    /// What there is to gain if the two that are fighting trade their hardest hits to the end.
    fn prospects(&self, battle: &Battle) -> i32 {
        if !battle.awaits_turn() {
            return 0;
        }
        let sides = [self.side, self.side.other()];
        let [blows_to_win, blows_to_lose] = sides.map(|side| {
            let hp = u32::from(battle[side.other()].fighter().condition.hp);
            (hp * 256)
                .div_ceil(battle.best_attack(side).1.max(1))
                .min(MOST_BLOWS) as i32
        });
        let [us, them] = sides.map(|side| self.worth(battle, side, battle[side].active_slot()));
        let lead = i32::from(battle[sides[0]].speed() > battle[sides[1]].speed());
        let (taken, given) = (blows_to_win - lead, blows_to_lose + lead - 1);
        if taken < blows_to_lose {
            them - us * taken / blows_to_lose
        } else {
            them * given / blows_to_win - us
        }
    }
}

/// A rough measure of a creature, from the stats that the rules use.
fn strength(rules: RuleSet, fighter: &Fighter) -> i32 {
    let stats = fighter.stats;
    let (attack, defense) = match rules {
        RuleSet::Standard => (
            stats.attack.max(stats.special_attack),
            stats.defense.midpoint(stats.special_defense),
        ),
        RuleSet::Classic => (stats.attack, stats.defense),
    };
    i32::from(2 * attack + defense + stats.speed + stats.hp)
}
