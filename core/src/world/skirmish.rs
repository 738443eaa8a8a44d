//! Setting a voyage up for a skirmish, which starts in the middle of things.

use brinebound_tables::bestiary::Bestiary;

use super::archipelago::Isle;
use super::archipelago::journal::Knowledge;
use super::dungeon::Delve;
use super::island::plan::TownSize;
use super::island::{Building, Island};
use super::pit::Billing;
use super::sea_fight::JOBS;
use super::voyage::{Arrival, Voyage};
use crate::assets::items::{BANDAGE, SPLINT};
use crate::rules::creature::Creature;
use crate::rules::fray::Body;
use crate::rules::gold::Gold;
use crate::rules::grid::Direction;
use crate::rules::naval::{Class, Fabric, Stranger, Upgrade};
use crate::rules::pit::rank_for;
use crate::rules::ship::{Faction, Fight, Gauge};
use crate::rules::{Level, RuleSet};

const CREW: usize = 7;
const GOLD_TO_BET: Gold = Gold::new(500);

impl Voyage {
    /// Brings the ship to the node with the lowest level, of those that are given one.
    fn seek_mildest(&mut self, level: &dyn Fn(&Isle) -> Option<Level>) {
        let nodes = self.sea.node_ids();
        let levels = nodes.filter_map(|node| Some((level(self.sea.isle(node))?, node)));
        self.at = levels.min().map_or(self.at, |(_, node)| node);
        let isle = self.isle_id();
        self.journal[isle].learn(Knowledge::Visited);
    }

    /// Brings the ship to the island with the easiest dungeon.
    pub(crate) fn seek_dungeon(&mut self) {
        self.seek_mildest(&|isle| Some(isle.dungeon?.level));
        if self.rules() == RuleSet::Standard {
            self.bag.add(BANDAGE, 2);
            self.bag.add(SPLINT, 1);
        }
    }

    /// Walks up to the dungeon's mouth, and goes in.
    pub(crate) fn walk_into_dungeon(&mut self, island: &Island) {
        let door = island.door(Building::Dungeon);
        let outside = door.map_or(island.start, |door| door.step(Direction::South));
        self.roam.arrive(island, outside);
        self.delve = door.map(|_| Delve::new(self.likely_squad()));
    }

    /// Brings the ship to the mildest city, with a party and a crew to match it.
    pub(crate) fn seek_pit(&mut self, bestiary: &Bestiary) {
        self.seek_mildest(&|isle| (isle.town == Some(TownSize::City)).then_some(isle.level));
        let (level, rules) = (self.pit_terms(Billing::Title).level, self.rules());
        for member in self.party.members_mut() {
            *member = Creature::new(bestiary, rules, member.species, level, &mut self.dice);
        }
        for hand in &mut self.ship.crew {
            hand.body = Body::of_rank(rank_for(level));
        }
        self.gold = GOLD_TO_BET;
    }

    pub(crate) fn arrive_at_tavern(&mut self, island: &Island) {
        match island.door(Building::Tavern) {
            Some(door) => self.roam.arrive(island, door.step(Direction::North)),
            None => self.arrive(island, Arrival::Dock),
        }
    }

    /// A sound brig with a fair crew, and a battle with her match.
    pub(crate) fn fit_out_for_skirmish(&mut self) {
        let mut fabric = Fabric::new(Class::Brig);
        fabric.fit(Upgrade::Sights);
        self.ship.move_into(fabric);
        self.ship.hull = Gauge::FULL;
        while self.ship.crew.len() < CREW {
            let job = JOBS[self.ship.crew.len() - 3];
            if let Some(pirate) = self.ship.recruit(&mut self.dice) {
                pirate.job = job;
            }
        }
        let faction = Faction::ALL[(self.charter.seed.get() % 4) as usize];
        self.ship.fight = Some(Fight::Naval(Stranger {
            class: Class::Brig,
            faction,
            hands: 6,
            danger: 1,
        }));
    }
}
