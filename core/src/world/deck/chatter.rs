//! Who is saying something. The words are the scene's business.

use super::verbs::Activity;
use super::{Deck, Who};
use crate::rules::dice::Dice;

/// The ticks that a remark hangs in the air.
const HEARD: u8 = 100;
/// The ticks from one remark to the next, at least.
const SPACING: u8 = 220;

/// The ticks that a shanty lasts: four lines of three seconds, as its tune has.
pub(crate) const SONG_TICKS: u16 = 720;

/// Something said aloud, not long ago.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub(crate) speaker: Who,
    /// What the speaker was doing. An order, or the answer to one, has none.
    pub(crate) about: Option<Activity>,
    /// Picks among the things that could be said.
    pub(crate) wording: u8,
    pub(crate) age: u8,
}

impl Deck {
    pub(crate) fn heard(&self) -> Option<Remark> {
        self.remark.filter(|remark| remark.age < HEARD)
    }

    pub(super) fn say(&mut self, speaker: Who, about: Option<Activity>) {
        self.remark = Some(Remark {
            speaker,
            about,
            wording: self.dice.below(256) as u8,
            age: 0,
        });
    }

    /// Work is begun far more often than the rest, and is seldom worth a word.
    pub(super) fn remark_on(&mut self, who: Who, activity: Activity) {
        let rarity = if activity == Activity::Work { 30 } else { 2 };
        if self.remark.is_none() && self.song.is_none() && self.dice.chance(1, rarity) {
            self.say(who, Some(activity));
        }
    }

    pub(super) fn let_remark_fade(&mut self) {
        let Some(remark) = &mut self.remark else {
            return;
        };
        remark.age = remark.age.saturating_add(1);
        if remark.age >= SPACING {
            self.remark = None;
        } else if remark.age == HEARD
            && remark.speaker == Who::Captain
            && let Some(index) = self.hands.iter().position(|hand| hand.task().is_some())
        {
            self.say(Who::Hand(index as u8), None);
        }
    }
}
