//! An event that has befallen this ship: who is in it, and what the captain can do about it.

use brinebound_tables::bestiary::Bestiary;

use super::event::{Choice, Condition, Cost, Event, Risk};
use super::{Faction, Job, Name, Pirate, Regard, Ship, Waters};
use crate::assets::events::ALL;
use crate::rules::creature::Creature;
use crate::rules::dice::Dice;
use crate::rules::gold::Gold;
use crate::rules::naval::Stranger;
use crate::rules::party::{Party, Slot};

/// The chance of an event on a day at sea, in percent.
const EVENT_CHANCE: u32 = 60;
/// No gamble is hopeless, and none is safe.
const ODDS: (i32, i32) = (5, 95);

/// With fewer peaceful events than this left unseen, those that were seen may come again.
const FEWEST_FRESH: u32 = 3;

/// The pirates whom an event is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cast {
    pub(crate) hand: Option<Name>,
    pub(crate) other: Option<Name>,
}

impl Cast {
    pub(super) fn includes(self, name: Name) -> bool {
        [self.hand, self.other].contains(&Some(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Happening {
    pub(crate) event: &'static Event,
    /// Which of the event's tellings is used.
    pub(crate) telling: u8,
    pub(crate) cast: Cast,
    /// Whose ship or whose business it is.
    pub(crate) faction: Faction,
    pub(crate) waters: Waters,
}

/// The party, for an event to look at.
#[derive(Clone, Copy)]
pub(crate) struct Onlookers<'a> {
    pub(crate) bestiary: &'a Bestiary,
    pub(crate) party: &'a Party,
}

impl Onlookers<'_> {
    /// The strongest creature that is fit to fight and meets all that the conditions ask of one.
    pub(crate) fn beast(self, conditions: &[Condition]) -> Option<Slot> {
        let meets = |creature: &Creature, condition: &Condition| match *condition {
            Condition::Type(element) => creature.is_of(self.bestiary, element),
            Condition::Level(level) => creature.level.get() >= level,
            _ => true,
        };
        let fit = self
            .party
            .slots()
            .filter(|&slot| self.party[slot].can_fight());
        fit.filter(|&slot| {
            conditions
                .iter()
                .all(|condition| meets(&self.party[slot], condition))
        })
        .max_by_key(|&slot| self.party[slot].level.get())
    }
}

/// Why a choice cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    NoSuchChoice,
    Needs(Condition),
    Costs(Cost),
}

impl Happening {
    pub(super) fn new(event: &'static Event, cast: Cast, waters: Waters) -> Self {
        Self {
            event,
            telling: 0,
            cast,
            faction: waters.faction.unwrap_or(Faction::Brethren),
            waters,
        }
    }

    pub(crate) fn words(&self) -> &'static str {
        self.event.tellings[usize::from(self.telling)]
    }

    /// The other ship, in an event that has one.
    pub(crate) fn stranger(&self) -> Stranger {
        Stranger::of(self.faction, self.waters.danger)
    }

    /// A sum from the event files, half as much again for each step of danger.
    pub(super) fn scaled(&self, gold: u16) -> Gold {
        Gold::new(u32::from(gold) * (2 + u32::from(self.waters.danger)) / 2)
    }

    /// The gold that a cost comes to, if it is in gold.
    pub(crate) fn gold_for(&self, cost: Cost, ship: &Ship) -> Option<Gold> {
        match cost {
            Cost::Gold(gold) => Some(self.scaled(gold)),
            Cost::Shares(each) => Some(Gold::new(u32::from(each) * ship.crew.len() as u32)),
            Cost::Goods(..) | Cost::Cargo(_) => None,
        }
    }

    pub(crate) fn holds(&self, condition: Condition, ship: &Ship, onlookers: Onlookers) -> bool {
        match condition {
            Condition::Weather(weather) => self.waters.weather == weather,
            Condition::Waters(faction) => self.waters.faction == Some(faction),
            Condition::Danger(least) => self.waters.danger >= least,
            Condition::Type(_) | Condition::Level(_) => onlookers.beast(&[condition]).is_some(),
            Condition::Trait(_) | Condition::Job(_) => ship.hand_for(&[condition]).is_some(),
            Condition::Crew(least) => ship.crew.len() >= usize::from(least),
            Condition::Berth => !ship.crew.is_full(),
            Condition::Bold => ship.is_bold(),
            Condition::Stronger => self.stranger().is_outmatched_by(ship),
            Condition::Duellist => self.stranger().will_duel() && onlookers.beast(&[]).is_some(),
            Condition::Morale(least) => ship.morale.get() >= least,
            Condition::Boredom(least) => ship.boredom.get() >= least,
            Condition::HullBelow(limit) => ship.hull.get() < limit,
            Condition::Standing(least) => ship.standing.with(self.faction) >= least,
            Condition::Has(goods, least) => ship.stowage.count(goods) >= least,
            Condition::Cargo(least) => ship.stowage.crates() >= least,
            Condition::Verdict(sentence) => self
                .cast
                .hand
                .is_some_and(|hand| ship.verdict(hand, self.cast.other) == sentence),
        }
    }

    /// Whether a choice can be taken.
    pub(crate) fn check(
        &self,
        choice: &Choice,
        ship: &Ship,
        onlookers: Onlookers,
        purse: Gold,
    ) -> Result<(), Refusal> {
        if let Some(&need) = choice
            .needs
            .iter()
            .find(|&&need| !self.holds(need, ship, onlookers))
        {
            return Err(Refusal::Needs(need));
        }
        let affords = |cost| match cost {
            Cost::Goods(goods, count) => ship.stowage.count(goods) >= count,
            Cost::Cargo(count) => ship.stowage.crates() >= count,
            Cost::Gold(_) | Cost::Shares(_) => self.gold_for(cost, ship) <= Some(purse),
        };
        choice
            .costs
            .iter()
            .find(|&&cost| !affords(cost))
            .map_or(Ok(()), |&cost| Err(Refusal::Costs(cost)))
    }

    /// The chance in percent that a choice succeeds, if it is left to the dice.
    pub(crate) fn odds(&self, choice: &Choice, ship: &Ship, onlookers: Onlookers) -> Option<u8> {
        let Some((Risk::Odds(base, edges), _)) = choice.risk else {
            return None;
        };
        let edges = edges
            .iter()
            .filter(|&&(_, condition)| self.holds(condition, ship, onlookers));
        Some(
            edges
                .fold(i32::from(base), |odds, &(edge, _)| odds + i32::from(edge))
                .clamp(ODDS.0, ODDS.1) as u8,
        )
    }
}

impl Ship {
    /// The pirate who has the first trait or job that the conditions ask for.
    pub(super) fn hand_for(&self, conditions: &[Condition]) -> Option<&Pirate> {
        conditions.iter().find_map(|condition| match *condition {
            Condition::Trait(wanted) => self.one_who_is(wanted),
            Condition::Job(job) => self
                .crew
                .iter()
                .find(|pirate| pirate.job == job && pirate.effort() > 0),
            _ => None,
        })
    }

    /// An event may come. None but a threat comes twice until nearly all that could come have.
    pub(super) fn draw_event(
        &mut self,
        waters: Waters,
        onlookers: Onlookers,
        dice: &mut impl Dice,
    ) {
        if !dice.chance(EVENT_CHANCE, 100) {
            return;
        }
        let faction = waters
            .faction
            .unwrap_or_else(|| Faction::ALL[dice.below(4) as usize]);
        let setting = |event| Happening {
            faction,
            ..Happening::new(event, Cast::default(), waters)
        };
        let possible = ALL.iter().filter(|event| {
            event.weight > 0
                && event
                    .when
                    .iter()
                    .all(|&when| setting(event).holds(when, self, onlookers))
        });
        let possible = possible.fold(0u128, |bits, event| bits | 1 << event.number);
        let peaceful = ALL
            .iter()
            .filter(|event| !event.hostile)
            .fold(0, |bits, event| bits | 1 << event.number);
        if (possible & peaceful & !self.seen).count_ones() < FEWEST_FRESH {
            self.seen &= !possible;
        }
        let weight = |event: &Event| match (possible & !self.seen) >> event.number & 1 {
            0 => 0,
            _ if event.hostile => u32::from(event.weight) * self.menace(waters) / 4,
            _ => event.weight.into(),
        };
        let mut roll = dice.below(ALL.iter().map(|event| weight(event)).sum());
        let mut falls_on = |event| {
            roll.checked_sub(weight(event))
                .map(|rest| roll = rest)
                .is_none()
        };
        let Some(event) = ALL.iter().copied().find(|event| falls_on(event)) else {
            return;
        };
        self.seen |= peaceful & 1 << event.number;
        let hand = self
            .hand_for(event.when)
            .or_else(|| dice.pick(&self.crew))
            .map(|pirate| pirate.name);
        let telling = dice.below(event.tellings.len() as u32) as u8;
        self.raise(Happening {
            telling,
            cast: Cast { hand, other: None },
            ..setting(event)
        });
    }

    /// How likely a threat is, in quarters of its weight.
    pub(super) fn menace(&self, waters: Waters) -> u32 {
        let grudge = match self.standing.regard(waters.faction) {
            Regard::Hunted => 8,
            Regard::Disliked => 5,
            Regard::Unknown => 3,
            Regard::Liked => 2,
            Regard::Honoured => 1,
        };
        grudge + u32::from(waters.danger) - u32::from(self.effort(Job::Lookout) > 0)
    }
}
