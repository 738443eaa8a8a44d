//! The deck's place in a voyage: coming aboard, and the clock of a passage.

use brinebound_tables::bestiary::Bestiary;

use super::{Aim, DAY_TICKS, Deck, Mate, Rig, Station, Watch};
use crate::rules::dice::SeededDice;
use crate::rules::grid::{Direction, Stance};
use crate::rules::ship::{Drink, Goods, Job, Pirate, Ship};
use crate::seed::Stream;
use crate::world::archipelago::NodeId;
use crate::world::passage::Passage;
use crate::world::voyage::Voyage;
use crate::world::walker::Walker;

/// The ship makes way once in this many ticks, whether they are waited out or skipped.
const BELL: u16 = 30;
const BELLS_IN_DAY: u32 = (DAY_TICKS / BELL) as u32;

/// How the captain comes to be on deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boarding {
    /// Up the ladder, from one of the island's moorings.
    From(u8),
    AtHelm,
    /// Bound for the nearest neighbour.
    UnderWay,
}

impl Watch {
    pub(crate) fn of(ship: &Ship) -> Self {
        let mates = ship.crew.iter().map(|pirate| Mate {
            key: pirate.name.number(),
            posts: match pirate.job {
                _ if pirate.laid_up > 0 => &[],
                Job::Sails => &[Station::Mast, Station::Bitts],
                Job::Cannon => &Station::GUNS,
                Job::Helm => &[Station::Helm],
                Job::Lookout => &[Station::Shrouds],
                Job::Pumps => &[Station::Pump],
                Job::Repairs => &[Station::Bench],
            },
            slow: pirate.laid_up > 0 || pirate.drink >= Drink::Drunk,
        });
        Self {
            mates: mates.collect(),
            has_rum: ship.stowage.count(Goods::Rum) > 0,
        }
    }
}

impl Voyage {
    pub(crate) fn board(&mut self, boarding: Boarding) {
        let seed = self.charter.seed.stream(Stream::Deck) ^ u64::from(self.day);
        let mut deck = Deck::new(SeededDice::from_seed(seed), &Watch::of(&self.ship));
        match boarding {
            Boarding::From(mooring) => self.board_at(mooring.into()),
            Boarding::AtHelm => {
                deck.captain.walker = Walker::standing(Stance {
                    cell: Station::Helm.cell().beside(Direction::South),
                    facing: Direction::North,
                });
            }
            Boarding::UnderWay => {
                let days = |&to: &NodeId| self.sea.route(self.at, to).map(|route| route.days);
                if let Some(to) = self.sea.neighbours(self.at).min_by_key(days) {
                    self.embark(to);
                    (deck.aim, deck.rig) = (Aim::KeepSailing, Rig::SAILING);
                }
            }
        }
        self.deck = Some(deck);
    }

    /// The pirate that one of the hands on deck is, unless they have just left the ship.
    pub(crate) fn hand(&self, index: u8) -> Option<&Pirate> {
        let hand = self.deck.as_ref()?.hands.get(usize::from(index))?;
        self.ship.pirate_numbered(hand.key)
    }

    /// Sets out for a neighbour, and calls all hands. Returns whether there was such a route and
    /// the ship was free to take it.
    pub(crate) fn set_course(&mut self, to: NodeId) -> bool {
        let was_at_anchor = self.passage.is_none();
        self.embark(to);
        let deck = self
            .deck
            .as_mut()
            .filter(|_| was_at_anchor && self.passage.is_some());
        deck.map(|deck| deck.order(Aim::MakeReady)).is_some()
    }

    /// The mornings until landfall at the speed that the ship makes now. Land is always raised at
    /// dawn, so even the shortest passage has its day.
    pub(crate) fn days_to_go(&self) -> Option<u32> {
        let (passage, deck) = self.passage.zip(self.deck.as_ref())?;
        let left = u32::from(passage.length() - passage.progress);
        let daily = u32::from(Passage::DAY) * u32::from(self.ship.speed()) / 100;
        let bells = u32::from(deck.time / BELL) + left * BELLS_IN_DAY / daily;
        Some(((bells + BELLS_IN_DAY / 2) / BELLS_IN_DAY).max(1))
    }

    /// Lets a tick of a passage go by, or when skipping, all of them up to the next bell. Returns
    /// whether that brought the morning, and with it whatever the day had in store.
    pub(crate) fn sail(&mut self, bestiary: &Bestiary, skipping: bool) -> bool {
        let (
            Some(days),
            Some(passage),
            Some(
                deck @ Deck {
                    aim: Aim::KeepSailing,
                    ..
                },
            ),
        ) = (self.days_to_go(), &mut self.passage, &mut self.deck)
        else {
            return false;
        };
        let bells_to_go = days * BELLS_IN_DAY - u32::from(deck.time / BELL);
        deck.time += if skipping { BELL - deck.time % BELL } else { 1 };
        if deck.time.is_multiple_of(BELL) {
            passage.progress += (passage.length() - passage.progress) / bells_to_go as u16;
        }
        let morning = deck.time == DAY_TICKS;
        if morning {
            deck.time = 0;
            if passage.progress == passage.length() {
                deck.order(Aim::ComeToAnchor);
            }
            self.pass_day(bestiary);
        }
        morning
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;
    use crate::world::archipelago::Archipelago;
    use crate::world::voyage::Charter;
    use crate::{BESTIARY, Seed};

    fn under_way(seed: u64, days: u8) -> Voyage {
        let charter = Charter::new(Seed::new(seed), RuleSet::Standard);
        let mut voyage = Voyage::new(&BESTIARY, charter, &BESTIARY.starters);
        voyage.sea = Archipelago::surveyed(charter.seed);
        voyage.board(Boarding::UnderWay);
        voyage.passage.as_mut().unwrap().days = days;
        voyage
    }

    fn sail_to_land(voyage: &mut Voyage, skips: impl Fn(u32) -> bool) {
        for tick in 0..20 * u32::from(DAY_TICKS) {
            voyage.sail(&BESTIARY, skips(tick));
        }
        assert_eq!(voyage.deck.as_ref().unwrap().aim, Aim::ComeToAnchor);
    }

    #[test]
    fn skipping_changes_nothing() {
        for seed in 1..=4 {
            let [mut watched, mut skipped] = [(); 2].map(|()| under_way(seed, seed as u8));
            sail_to_land(&mut watched, |_| false);
            sail_to_land(&mut skipped, |tick| tick % 7 < 3);
            assert_eq!(watched, skipped);
        }
    }

    #[test]
    fn a_ship_with_no_crew_or_stores_gets_there_late() {
        let mut voyage = under_way(1, 3);
        voyage.ship = Ship::deserted();
        assert_eq!(voyage.days_to_go(), Some(5));
        sail_to_land(&mut voyage, |_| true);
        assert_eq!(voyage.day, 5);
    }

    #[test]
    fn a_course_cannot_be_changed_at_sea() {
        let mut voyage = under_way(1, 3);
        let to = voyage.passage.unwrap().to;
        assert!(!voyage.set_course(to));
        assert_eq!(voyage.deck.unwrap().aim, Aim::KeepSailing);
    }
}
