//! What a move can be expected to do, worked out without dice.

use core::cmp::Reverse;

use super::event::MAX_HITS;
use super::{Action, Battle, Side};

/// The middle of the damage roll.
const MEAN_ROLL: u8 = 93;

impl Battle {
    /// The mean damage of an action to the present foe, in 256ths of an HP. Damage beyond what
    /// knocks the foe out counts for nothing, so the surest of several finishing moves is best.
    pub(crate) fn expected_damage(&self, side: Side, action: Action) -> u32 {
        let Some(choice) = self.choice(side, action) else {
            return 0;
        };
        let strike = choice.strike(self.bestiary, self.rules);
        let matchup = self.matchup(side, &strike);
        if !strike.does_damage() || matchup.is_absorbed() {
            return 0;
        }
        let aim = matchup.aim();
        if aim.blow.type_x100 == 0 {
            return 0;
        }
        let (fewest, most) = strike.effect.hits;
        let twice_mean_hits = u32::from(fewest.min(MAX_HITS) + most.min(MAX_HITS));
        let plain = u32::from(aim.damage(false, MEAN_ROLL)) * twice_mean_hits / 2;
        let total = plain * (256 + matchup.critical_chance().min(256) / 2);
        let useful = total.min(u32::from(self[side.other()].fighter().condition.hp) * 256);
        useful * matchup.hit_chance().min(100) / 100
    }

    /// The first of the attacks with the most [`expected_damage`](Self::expected_damage).
    pub(crate) fn best_attack(&self, side: Side) -> (Action, u32) {
        let rated = self
            .attacks(side)
            .map(|action| (action, self.expected_damage(side, action)));
        rated
            .min_by_key(|&(_, damage)| Reverse(damage))
            .unwrap_or((Action::Fallback, 0))
    }
}
