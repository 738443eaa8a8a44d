//! Where the ship's rules meet the sea and the captain's belongings.

use brinebound_tables::bestiary::Bestiary;

use super::passage::Passage;
use super::voyage::Voyage;
use crate::assets::events::ship::QUARREL;
use crate::rules::ship::Waters;
use crate::rules::ship::happening::{Onlookers, Refusal};
use crate::rules::ship::market::Port;
use crate::rules::ship::outcome::{Belongings, Change, Outcome};

/// A little more than a foe takes, so that a hand who has sailed with the captain is the better.
const LEVELS_TO_A_SAILORS_RANK: u8 = 6;
const PROGRESS_PER_HOUR: i32 = Passage::DAY as i32 / 24;

impl Voyage {
    /// The market of the island that the captain is on.
    pub(crate) fn port(&self) -> Port {
        let id = self.isle_id();
        Port {
            number: id.0,
            seed: self.sea.isle_seed(id),
            faction: self.isle().faction,
            difficulty: self.charter.difficulty,
            rank: self.isle().level.get() / LEVELS_TO_A_SAILORS_RANK,
        }
    }

    /// A route lies in the waters of the island that it leads to, or else of the one it leaves.
    pub(crate) fn waters(&self) -> Waters {
        let ahead = self
            .passage
            .and_then(|passage| self.sea.isle(passage.to).faction);
        Waters {
            weather: self.weather(),
            faction: ahead.or(self.isle().faction),
            danger: self.danger() as u8,
        }
    }

    pub(crate) fn onlookers<'a>(&'a self, bestiary: &'a Bestiary) -> Onlookers<'a> {
        Onlookers {
            bestiary,
            party: &self.party,
        }
    }

    /// Gives the ship her day at sea, in today's weather. Then it is tomorrow.
    pub(crate) fn pass_day(&mut self, bestiary: &Bestiary) {
        let (waters, party) = (self.waters(), &self.party);
        self.ship
            .pass_day(waters, Onlookers { bestiary, party }, &mut self.dice);
        self.word_quarrel();
        self.shelter_newcomer();
        self.watch_for_flagship();
        self.day = self.day.wrapping_add(1);
    }

    /// Quarrels come so often that dice would soon repeat one. So the days take the words in turn.
    fn word_quarrel(&mut self) {
        let turn = u32::from(self.day) + u32::from(self.charter.seed.get() as u16);
        for happening in &mut self.ship.pending {
            if happening.event == &QUARREL {
                happening.telling = (turn % QUARREL.tellings.len() as u32) as u8;
            }
        }
    }

    /// Settles the first happening that is pending, and moves the ship by the time won or lost.
    pub(crate) fn decide(
        &mut self,
        bestiary: &Bestiary,
        choice: usize,
    ) -> Result<Outcome, Refusal> {
        let mut own = Belongings {
            bestiary,
            party: &mut self.party,
            bag: &mut self.bag,
            gold: &mut self.gold,
        };
        let mut outcome = self.ship.decide(choice, &mut own, &mut self.dice)?;
        if let Some(passage) = self
            .passage
            .as_mut()
            .filter(|passage| passage.progress < passage.length())
        {
            let progress = i32::from(passage.progress) + outcome.hours() * PROGRESS_PER_HOUR;
            passage.progress = progress.clamp(0, passage.length().into()) as u16;
        } else {
            // Within sight of land there is no time left to win or lose.
            outcome
                .changes
                .retain(|change| !matches!(change, Change::Hours(_)));
        }
        Ok(outcome)
    }
}
