//! A tavern's pit: what is on the bill, who fights, and what comes of it.

mod bout;
mod settlement;
#[cfg(test)]
mod tests;

pub(crate) use self::bout::{Bout, Corner, Entrant, Entrants, MAX_ENTRANTS};
pub(crate) use self::settlement::{Settlement, Wager};
use super::archipelago::NodeId;
use super::archipelago::journal::Knowledge;
use super::island::plan::TownSize;
use super::island::{Building, Island};
use super::voyage::{Arrival, Voyage};
use crate::Bestiary;
use crate::rules::Level;
use crate::rules::creature::Creature;
use crate::rules::fray::Body;
use crate::rules::gold::Gold;
use crate::rules::grid::{Direction, Stance};
use crate::rules::pit::{MAX_FIGHTERS, rank_for};

/// The bouts that the captain's own may fight between two days at sea. Havens heal for nothing, so
/// with no limit a purse would be free gold.
pub(crate) const ENTRIES_IN_DAY: u8 = 3;
const SKIRMISH_GOLD: Gold = Gold::new(500);

/// The three bouts that every pit offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Billing {
    Scrap,
    Brawl,
    /// The town's champion is in it.
    Title,
}

impl Billing {
    pub(crate) const ALL: [Self; 3] = [Self::Scrap, Self::Brawl, Self::Title];
}

/// What a town makes of a billing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) fighters: u8,
    /// Of the house's own fighters, more or less.
    pub(crate) level: Level,
    pub(crate) purse: Gold,
    pub(crate) top_stake: Gold,
}

/// What the pits remember of the captain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PitRecord {
    /// Each bout that is fought brings new rosters.
    pub(crate) bouts: u16,
    /// The last day on which the captain's own fought, and in how many bouts.
    pub(crate) day: u16,
    pub(crate) entries: u8,
    pub(crate) purses: u16,
    /// Each that is hired brings a new champion.
    pub(crate) champions: u8,
}

impl Voyage {
    pub(crate) fn pit_terms(&self, billing: Billing) -> Terms {
        let (sizes, top_stake) = match self.isle().town {
            Some(TownSize::City) => ([9, 20, MAX_FIGHTERS as u8], 1000),
            _ => ([5, 9, 16], 200),
        };
        let fighters = sizes[billing as usize];
        let level = (i32::from(self.isle().level.get()) + 3) * [8, 10, 12][billing as usize] / 10;
        Terms {
            fighters,
            level: Level::clamped(level),
            purse: Gold::new(u32::from(fighters) * (level.unsigned_abs() + 10) / 10 * 10),
            top_stake: Gold::new(top_stake),
        }
    }

    pub(crate) fn pit_entries_left(&self) -> u8 {
        ENTRIES_IN_DAY
            - if self.pit.day == self.day {
                self.pit.entries
            } else {
                0
            }
    }

    /// For a skirmish: moves the ship to the mildest city, with a party and a crew to match it.
    pub(crate) fn seek_pit(&mut self, bestiary: &Bestiary) {
        let cities = (0..self.sea.nodes.len() as u8).map(NodeId).filter(|&node| {
            self.sea[node].is_port() && self.sea.isle(node).town == Some(TownSize::City)
        });
        self.at = cities
            .min_by_key(|&node| self.sea.isle(node).level)
            .unwrap_or(self.at);
        let (isle, rules) = (self.isle_id(), self.rules());
        self.journal[isle].learn(Knowledge::Visited);
        let level = self.pit_terms(Billing::Title).level;
        for member in self.party.members_mut() {
            *member = Creature::new(bestiary, rules, member.species, level, &mut self.dice);
        }
        for hand in &mut self.ship.crew {
            hand.body = Body::of_rank(rank_for(level));
        }
        self.gold = SKIRMISH_GOLD;
    }

    /// For a skirmish: puts the captain at the tavern's door.
    pub(crate) fn arrive_at_tavern(&mut self, island: &Island) {
        match island
            .doors
            .iter()
            .find(|door| door.building == Building::Tavern)
        {
            Some(door) => {
                let (cell, facing) = (door.cell.beside(Direction::South), Direction::North);
                self.roam.arrive(island, Stance { cell, facing });
            }
            None => self.arrive(island, Arrival::Dock),
        }
    }
}
