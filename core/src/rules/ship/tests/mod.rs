//! The ship's rules, with scripted dice wherever a rule rolls them.

mod days;
mod decisions;
mod ports;
mod spoils;
mod voyages;
mod yard;

use super::event::Event;
use super::happening::{Cast, Happening, Onlookers, Refusal};
use super::market::Port;
use super::outcome::{Belongings, Change, Outcome};
use super::*;
use crate::BESTIARY;
use crate::assets::events::{self, ship as notices};
use crate::rules::bag::Bag;
use crate::rules::creature::Creature;
use crate::rules::dice::{ScriptedDice, SeededDice};
use crate::rules::gold::Gold;
use crate::rules::party::Party;
use crate::rules::{Level, RuleSet};

const FAIR: Waters = Waters {
    weather: Weather::Fair,
    faction: Some(Faction::Crown),
    danger: 0,
};
const PORT: Port = Port {
    rank: 0,
    difficulty: crate::rules::difficulty::Difficulty::Normal,
    number: 3,
    seed: 77,
    faction: Some(Faction::Crown),
};
/// The roll that keeps an event, a quarrel or a blow from coming.
const NO: (u32, u32) = (99, 100);

/// A ship and all that her captain owns.
struct Venture {
    ship: Ship,
    party: Party,
    bag: Bag,
    gold: Gold,
}

impl Venture {
    /// A sound ship with 50 food and 50 rum, and a hand on the sails for each merit and flaw.
    fn with(crew: &[(Trait, Trait)]) -> Self {
        let mut ship = Ship {
            hull: Gauge::FULL,
            ..Ship::deserted()
        };
        ship.crew
            .extend((0..).zip(crew).map(|(number, &(merit, flaw))| Pirate {
                name: Name::new(number).unwrap(),
                look: 0,
                merit,
                flaw,
                job: Job::Sails,
                drink: Drink::Clear,
                laid_up: 0,
                offences: 0,
                body: crate::rules::fray::Body::default(),
            }));
        ship.stowage.add(Goods::Food, 50);
        ship.stowage.add(Goods::Rum, 50);
        let starter = Creature::new(
            &BESTIARY,
            RuleSet::Standard,
            BESTIARY.starters[0],
            Level::clamped(5),
            &mut SeededDice::from_seed(0),
        );
        Self {
            ship,
            party: Party::new(starter),
            bag: Bag::EMPTY,
            gold: Gold::new(100),
        }
    }

    /// Hands whose traits leave a day in fair weather alone.
    fn plain(hands: usize) -> Self {
        Self::with(&[(Trait::Brave, Trait::Cruel); MAX_CREW][..hands])
    }

    fn sail(&mut self, waters: Waters, dice: &mut impl Dice) {
        self.ship.pass_day(
            waters,
            Onlookers {
                bestiary: &BESTIARY,
                party: &self.party,
            },
            dice,
        );
    }

    /// A day for one hand or none, on which no event comes.
    fn quiet_day(&mut self) {
        self.sail(FAIR, &mut ScriptedDice::new(&[NO]));
    }

    fn face(&mut self, event: &'static Event) {
        let name = |index: usize| self.ship.crew.get(index).map(|pirate| pirate.name);
        self.ship.raise(Happening::new(
            event,
            Cast {
                hand: name(0),
                other: name(1),
            },
            FAIR,
        ));
    }

    fn decide(&mut self, choice: usize, dice: &mut impl Dice) -> Result<Outcome, Refusal> {
        let mut own = Belongings {
            bestiary: &BESTIARY,
            party: &mut self.party,
            bag: &mut self.bag,
            gold: &mut self.gold,
        };
        self.ship.decide(choice, &mut own, dice)
    }

    fn choose(&mut self, choice: usize, rolls: &[(u32, u32)]) -> Result<Outcome, Refusal> {
        self.decide(choice, &mut ScriptedDice::new(rolls))
    }

    fn awaits(&self, event: &Event) -> bool {
        self.ship
            .pending
            .iter()
            .any(|happening| happening.event == event)
    }

    fn count(&self, goods: Goods) -> u8 {
        self.ship.stowage.count(goods)
    }
}
