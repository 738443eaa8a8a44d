//! How a voyage ended, what it was worth, and the best that there have been.

use heapless::Vec;

use super::archipelago::journal::Knowledge;
use super::voyage::{Charter, Mode, Voyage};

pub(crate) const MAX_SCORES: usize = 6;
const WIN: u32 = 5000;

/// What killed a captain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Death {
    Brawl,
    Dungeon,
    Mutiny,
    Sunk,
    Boarded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) charter: Charter,
    /// `None` for a win.
    pub(crate) death: Option<Death>,
    pub(crate) days: u16,
    pub(crate) points: u32,
}

/// The best first. A charter has only its best, so that one ending cannot fill the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores(Vec<Score, MAX_SCORES, u8>);

impl Scores {
    pub(crate) fn all(&self) -> &[Score] {
        &self.0
    }

    /// Returns its place from 0, if it earned one.
    #[inline(never)]
    pub(crate) fn enter(&mut self, score: Score) -> Option<usize> {
        let place = (self.0.iter())
            .take_while(|other| other.points >= score.points)
            .count();
        let beaten = (self.0.iter())
            .position(|other| other.charter == score.charter)
            .unwrap_or(MAX_SCORES - 1);
        if beaten < place {
            return None;
        } else if beaten < self.0.len() {
            self.0.remove(beaten);
        }
        self.0.insert(place, score).ok().map(|()| place)
    }
}

impl Voyage {
    /// The score so far, which is that of a win unless the captain is dead.
    pub(crate) fn score(&self) -> Score {
        let mut points = 40 * self.logbook.count_caught()
            + 500 * u32::from(self.campaign.finished)
            + 200 * self.hoards()
            + 60 * u32::from(self.quests.finished)
            + self.gold.get().min(40_000) / 20;
        for isle in self.sea.isle_ids() {
            let entry = self.journal[isle];
            points += 50 * u32::from(entry.knowledge == Knowledge::Visited)
                + 15 * entry.deeds.beaten.count_ones();
        }
        points += 20 * u32::from(self.best_level()) + WIN * u32::from(self.death.is_none());
        let Charter {
            mode, difficulty, ..
        } = self.charter;
        let quarters = [3, 4, 6][difficulty as usize] + 2 * u32::from(mode == Mode::Roguelike);
        Score {
            charter: self.charter,
            death: self.death,
            days: self.day,
            points: points * quarters / 4,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{RuleSet, Seed};

    #[test]
    fn the_table_keeps_the_best_six_and_one_of_each_charter() {
        let mut table = Scores::default();
        let mut enter = |seed, points| {
            table.enter(Score {
                charter: Charter::new(Seed::new(seed), RuleSet::Standard),
                death: None,
                days: 0,
                points,
            })
        };
        for seed in 1..=6 {
            assert_eq!(enter(seed, 10 * seed as u32), Some(0));
        }
        assert_eq!(enter(7, 10), None);
        assert_eq!(enter(7, 45), Some(2));
        assert_eq!(enter(5, 49), None);
        assert_eq!(enter(3, 99), Some(0));
        let seeds = table.all().iter().map(|score| score.charter.seed.get());
        assert!(seeds.eq([3, 6, 5, 7, 4, 2]));
    }
}
