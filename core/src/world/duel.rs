//! A duel of creatures between two captains, in place of a battle.

use brinebound_tables::bestiary::Bestiary;

use super::voyage::Voyage;
use super::wildlife::{Lineup, Wildlife};
use crate::rules::Grade;
use crate::rules::gold::Gold;
use crate::rules::naval::Stranger;
use crate::rules::party::Party;
use crate::rules::ship::Fight;

impl Voyage {
    /// The other captain's creatures, which come from the island ahead.
    pub(crate) fn duellist(&mut self, bestiary: &'static Bestiary, stranger: Stranger) -> Lineup {
        let ahead = self.sea.isle(self.bound_for());
        let wildlife = Wildlife {
            biome: ahead.biome,
            lowest: self.charter.difficulty.level(ahead.level),
            ..self.wildlife(bestiary)
        };
        let mut draw = || wildlife.creature(wildlife.lowest, &mut self.dice);
        let mut party = Party::new(draw());
        for _ in 0..=stranger.danger {
            let joined = party.add(draw());
            debug_assert!(joined.is_ok());
        }
        let grade = if stranger.danger < 2 {
            Grade::Greedy
        } else {
            Grade::Expert
        };
        Lineup { party, grade }
    }

    /// She pays, and goes her way with some respect.
    pub(crate) fn win_duel(&mut self, prize: Gold) {
        if let Some(Fight::Duel(stranger)) = self.ship.fight.take() {
            self.gold = self.gold.saturating_add(prize);
            self.ship.standing.win_duel(stranger.faction);
            self.end_hunt(true);
        }
    }

    /// It comes to cannon after all. One creature comes round, for a party always needs a leader.
    pub(crate) fn lose_duel(&mut self) {
        if let Some(Fight::Duel(stranger)) = self.ship.fight {
            self.ship.fight = Some(Fight::Naval(stranger));
        }
        self.party.rouse();
    }
}
