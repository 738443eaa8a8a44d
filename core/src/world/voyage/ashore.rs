//! The voyage on an island: where the captain turns up, and its tamers and chests.

use brinebound_tables::bestiary::Bestiary;

use super::Voyage;
use crate::rules::gold::Gold;
use crate::rules::grid::Direction;
use crate::seed::Seed;
use crate::world::archipelago::IsleId;
use crate::world::campaign::{CHAPTERS, Chapter};
use crate::world::island::plan::Plan;
use crate::world::island::{Building, Island, MAX_CHESTS, MAX_PEOPLE, MAX_TROVES, Resident, Role};
use crate::world::roam::PersonId;
use crate::world::wildlife::{Lineup, Loot, Wildlife};

/// What the captain has changed on an island: a bit for each tamer and each chest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deeds {
    pub(crate) beaten: u32,
    pub(crate) opened: u8,
    /// The chests of its dungeon, the hoard, and the exploit of beating its guardian.
    pub(crate) looted: u32,
}

const _: () = assert!(MAX_PEOPLE <= 32 && MAX_CHESTS + MAX_TROVES <= 8);

impl Deeds {
    pub(crate) fn has_beaten(self, id: PersonId) -> bool {
        self.beaten >> id.0 & 1 != 0
    }

    pub(crate) fn has_opened(self, chest: u8) -> bool {
        self.opened >> chest & 1 != 0
    }
}

/// Where on an island the captain turns up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Wreck,
    BesideGrass,
    /// At the mooring of the node that the ship lies at.
    Dock,
    /// Outside the haven, or on the first beach for one who has not found it yet.
    Waking,
    /// Where the save says, or at the dock if that spot is gone.
    AsSaved,
}

impl Voyage {
    pub(crate) fn deeds(&self) -> Deeds {
        self.journal[self.isle_id()].deeds
    }

    pub(in crate::world) fn deeds_mut(&mut self) -> &mut Deeds {
        let isle = self.isle_id();
        &mut self.journal[isle].deeds
    }

    /// The plan of the island that the captain is on.
    pub(crate) fn plan(&self) -> Plan {
        self.sea.plan(self.isle_id())
    }

    pub(crate) fn wildlife(&self, bestiary: &'static Bestiary) -> Wildlife {
        Wildlife {
            bestiary,
            rules: self.rules(),
            biome: self.isle().biome,
            lowest: self.isle().level,
            seed: Seed::new(self.sea.isle_seed(self.isle_id())),
        }
    }

    pub(crate) fn arrive(&mut self, island: &Island, arrival: Arrival) {
        let at = match (arrival, island.door(Building::Haven)) {
            (Arrival::AsSaved, _) if self.roam.fits(island) => return,
            (Arrival::AsSaved | Arrival::Dock, _) => {
                let mut moorings = self.sea.landings(self.isle_id()).zip(&island.moorings);
                moorings
                    .find(|&(node, _)| node == self.at)
                    .map_or(island.start, |(_, mooring)| mooring.ashore)
            }
            (Arrival::BesideGrass, _) => island.beside_grass,
            (Arrival::Waking, Some(door)) if self.haven.is_some() => door.step(Direction::South),
            (Arrival::Wreck | Arrival::Waking, _) => island.start,
        };
        self.roam.arrive(island, at);
    }

    /// Whether this is a tamer who has yet to be beaten.
    pub(crate) fn is_keen(&self, island: &Island, id: PersonId) -> bool {
        matches!(island.residents[usize::from(id.0)].role, Role::Tamer(_))
            && !self.deeds().has_beaten(id)
    }

    pub(crate) fn lineup(
        &self,
        bestiary: &'static Bestiary,
        island: &Island,
        id: PersonId,
    ) -> Lineup {
        let (before, rest) = island.residents.split_at(id.0.into());
        let tamers = |some: &[_]| {
            some.iter()
                .filter(|resident: &&Resident| matches!(resident.role, Role::Tamer(_)))
                .count()
        };
        let inland = island.inland(rest[0].post.cell);
        // At home they are met by a castaway with a creature or two.
        let inland = if self.isle_id() == IsleId::HOME {
            inland / 3
        } else {
            inland
        };
        let wildlife = self.wildlife(bestiary);
        let keeper = (0..CHAPTERS)
            .filter_map(|number| Chapter::numbered(&self.sea, number))
            .find(|chapter| chapter.isle == self.isle_id());
        let lowest = keeper.map_or(wildlife.lowest, |it| {
            it.followers_level().min(wildlife.lowest)
        });
        let lowest = self.charter.difficulty.level(lowest);
        Wildlife { lowest, ..wildlife }.lineup(tamers(before) as u8, tamers(rest) == 1, inland)
    }

    pub(crate) fn beat(&mut self, id: PersonId, prize: Gold) {
        self.deeds_mut().beaten |= 1 << id.0;
        self.gold = self.gold.saturating_add(prize);
        if let Some(host) = self.isle().faction {
            self.ship.standing.win_duel(host);
        }
    }

    /// Takes a chest's loot. If the bag has no room for it, the chest stays shut.
    pub(crate) fn open_chest(
        &mut self,
        bestiary: &'static Bestiary,
        island: &Island,
        chest: u8,
    ) -> Option<Loot> {
        let (_, cell) = island.all_chests().find(|&(number, _)| number == chest)?;
        let inland = cell.distance(island.start.cell);
        let loot = self.wildlife(bestiary).loot(chest, inland);
        if loot.item.is_some_and(|item| self.bag.add(item, 1) == 0) {
            return None;
        }
        self.gold = self.gold.saturating_add(loot.gold);
        self.deeds_mut().opened |= 1 << chest;
        Some(loot)
    }
}
