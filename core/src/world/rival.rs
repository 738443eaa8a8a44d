//! The rival, who turns up at the first landfall and again as each admiral falls.

use brinebound_tables::bestiary::{Bestiary, Biome, SpeciesId};

use super::voyage::Voyage;
use super::wildlife::{Lineup, Wildlife};
use crate::rules::dice::SeededDice;
use crate::rules::gold::Gold;
use crate::rules::party::Party;
use crate::rules::ship::Gauge;
use crate::rules::{Grade, Level};
use crate::seed::Stream;

pub(crate) const MEETINGS: u8 = 5;
const PARTING_GIFT: Gold = Gold::new(1000);
/// Her creatures are drawn as they are at this level, and grow up with her.
const HATCHLING_LEVEL: i32 = 10;
/// How far the rest of her party is behind its leader.
const FOLLOWERS_LAG: i32 = 3;

struct Meeting {
    ashore: bool,
    at_sea: bool,
    creatures: u8,
    /// Her leader's level, over that of the captain's best.
    lead: i8,
    grade: Grade,
}

#[rustfmt::skip]
const PLOT: [Meeting; MEETINGS as usize] = [
    Meeting { ashore: true, at_sea: false, creatures: 1, lead: -1, grade: Grade::Random },
    Meeting { ashore: true, at_sea: false, creatures: 3, lead: -1, grade: Grade::Greedy },
    Meeting { ashore: false, at_sea: true, creatures: 4, lead: 0, grade: Grade::Greedy },
    Meeting { ashore: true, at_sea: false, creatures: 5, lead: 0, grade: Grade::Expert },
    // The captain may sail straight for the Maelstrom, so she takes her first chance.
    Meeting { ashore: true, at_sea: true, creatures: 6, lead: 1, grade: Grade::Expert },
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Presence {
    #[default]
    Away,
    Hailing,
    Beaten,
    Gloating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rivalry {
    /// Which of the bestiary's starters is hers.
    pub(crate) starter: u8,
    /// The meetings that are over.
    pub(crate) met: u8,
    pub(crate) presence: Presence,
    /// The day of the last. She never turns up twice in one.
    pub(crate) day: u16,
}

impl Rivalry {
    /// In a skirmish the first meeting is past, with the rest of the prologue.
    pub(super) const ACQUAINTED: Self = Self {
        starter: 0,
        met: 1,
        presence: Presence::Away,
        day: 0,
    };

    /// She has the starter whose type does best against the captain's.
    pub(super) fn against(bestiary: &Bestiary, ours: SpeciesId) -> Self {
        let harm = |by: SpeciesId, to: SpeciesId| {
            let efficacy = bestiary[bestiary[by].primary].efficacy;
            i16::from(efficacy[usize::from(bestiary[to].primary.0)])
        };
        let others = (0..).zip(bestiary.starters).filter(|&(_, id)| id != ours);
        let best = others.max_by_key(|&(_, hers)| harm(hers, ours) - harm(ours, hers));
        Self {
            starter: best.map_or(0, |(index, _)| index),
            met: 0,
            ..Self::ACQUAINTED
        }
    }
}

/// What a species has evolved into by a level.
fn grown(bestiary: &Bestiary, species: SpeciesId, level: i32) -> SpeciesId {
    // No line is longer, and counting keeps a bestiary with a loop from hanging the game.
    (0..3).fold(species, |species, _| {
        let next = bestiary[species].evolutions.first();
        next.filter(|next| i32::from(next.level) <= level)
            .map_or(species, |next| next.into)
    })
}

impl Voyage {
    /// Lets the rival turn up, if a meeting is due and this is the place for it.
    pub(crate) fn look_out_for_rival(&mut self) {
        let (rival, fallen) = (self.rival, self.campaign.finished);
        let is_due = PLOT.get(usize::from(rival.met)).is_some_and(|meeting| {
            let is_the_place = if self.passage.is_some() {
                meeting.at_sea
            } else {
                meeting.ashore
            };
            is_the_place && rival.met <= fallen && rival.day != self.day
        });
        if is_due && rival.presence == Presence::Away && !self.campaign.is_won() {
            self.rival.presence = Presence::Hailing;
        }
    }

    /// She keeps pace with the captain, and has the same creatures each time and some more.
    pub(super) fn rivals_lineup(&mut self, bestiary: &'static Bestiary) -> Lineup {
        let meeting = &PLOT[usize::from(self.rival.met.min(MEETINGS - 1))];
        let level = i32::from(self.best_level()) + i32::from(meeting.lead);
        let starter = bestiary.starters[usize::from(self.rival.starter)];
        let mut party = Party::new(self.hatch(bestiary, grown(bestiary, starter, level), level));
        let dice = &mut SeededDice::from_seed(self.charter.seed.stream(Stream::Rival));
        for place in 1..meeting.creatures {
            let wildlife = Wildlife {
                biome: Biome::ALL[usize::from(place)],
                ..self.wildlife(bestiary)
            };
            let young = wildlife.species(Level::clamped(HATCHLING_LEVEL), &|_| true, dice);
            let level = level - FOLLOWERS_LAG;
            let joined = party.add(self.hatch(bestiary, grown(bestiary, young, level), level));
            debug_assert!(joined.is_ok());
        }
        Lineup {
            party,
            grade: meeting.grade,
        }
    }

    pub(super) fn see_rival_off(&mut self) {
        let rival = &mut self.rival;
        (rival.met, rival.presence, rival.day) = (rival.met + 1, Presence::Away, self.day);
        if rival.met == MEETINGS {
            self.gold = self.gold.saturating_add(PARTING_GIFT);
            self.ship.hull = Gauge::FULL;
        }
    }
}
