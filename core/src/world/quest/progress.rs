//! Seeing a commission through: ashore, in a haven and at sea.

use brinebound_tables::bestiary::{Bestiary, TypeId};

use super::{CRATES, Hunt, Quest, Task};
use crate::rules::creature::Creature;
use crate::rules::gold::Gold;
use crate::rules::grid::Cell;
use crate::rules::hold::{Berth, Place};
use crate::rules::naval::Stranger;
use crate::rules::ship::{Faction, Fight, MAX_CREW};
use crate::world::island::{Building, Footing, Island, Role, SIDE};
use crate::world::roam::PersonId;
use crate::world::voyage::Voyage;

/// Treasure lies at least this many steps from the first landing.
const BURIED_AFAR: u16 = 14;
/// Being odd, a stride comes to every cell of the map.
const STRIDE: u32 = 1237;

/// The island's best tamer, who is the furthest inland.
fn expert(island: &Island) -> Option<PersonId> {
    let mut residents = island.residents.iter();
    let place = residents.rposition(|resident| matches!(resident.role, Role::Tamer(_)))?;
    Some(PersonId(place as u8))
}

/// A cell of beach that can be walked to.
fn burial(island: &Island, quest: Quest) -> Cell {
    const CELLS: u32 = (SIDE * SIDE) as u32;
    let first = island.fingerprint() % CELLS + 97 * u32::from(quest.town.0);
    (0..CELLS)
        .map(|step| (first + step * STRIDE) % CELLS)
        .map(|index| Cell::new((index % SIDE as u32) as i8, (index / SIDE as u32) as i8))
        .find(|&cell| {
            island.footing(cell) == Footing::Sand
                && island.is_mainland(cell)
                && cell.distance(island.start.cell) >= BURIED_AFAR
        })
        .unwrap_or(island.start.cell)
}

impl Voyage {
    /// The place in hand of the first commission that passes a test.
    #[inline(never)]
    fn find_quest(&self, test: &dyn Fn(Quest) -> bool) -> Option<usize> {
        self.quests.in_hand.iter().position(|&quest| test(quest))
    }

    fn finish(&mut self, place: usize) -> Quest {
        let quest = self.quests.abandon(place);
        self.quests.finished = self.quests.finished.saturating_add(1);
        self.gold = self.gold.saturating_add(Gold::new(quest.pay.into()));
        quest
    }

    /// Where a commission is to be done, if that is on the captain's island.
    pub(crate) fn spot(&self, island: &Island, quest: Quest) -> Option<Cell> {
        let door = |building| Some(island.door(building)?.cell);
        (quest.isle == self.isle_id()).then_some(())?;
        match quest.task {
            Task::Treasure => Some(burial(island, quest)),
            Task::Tamer => Some(self.roam.person(expert(island)?).walker.cell),
            Task::Guardian => door(Building::Dungeon),
            Task::Letter | Task::Cargo(_) => door(Building::Haven),
            Task::Ship(_) | Task::Creature(_) => None,
        }
    }

    /// The spot of the commission that is followed. A treasure is left to be found from its map.
    pub(crate) fn errand(&self, island: &Island) -> Option<Cell> {
        let quest = self.quests.in_hand[usize::from(self.quests.followed?)];
        match quest.task {
            Task::Treasure => None,
            Task::Cargo(goods) if self.ship.stowage.count(goods) < CRATES => None,
            _ => self.spot(island, quest),
        }
    }

    /// The islander with a price on their head.
    pub(crate) fn wanted_tamer(&self, island: &Island) -> Option<PersonId> {
        self.find_quest(&|quest| quest.task == Task::Tamer && quest.isle == self.isle_id())?;
        expert(island)
    }

    /// Pays a bounty that has been earned on this island.
    pub(crate) fn claim_bounty(&mut self, island: &Island) -> Option<Quest> {
        let place = self.find_quest(&|quest| {
            quest.isle == self.isle_id()
                && match quest.task {
                    Task::Tamer => expert(island).is_none_or(|id| self.deeds().has_beaten(id)),
                    Task::Guardian => self.deeds().has_hoard(),
                    _ => false,
                }
        })?;
        Some(self.finish(place))
    }

    fn map_of_here(&self) -> Option<usize> {
        self.find_quest(&|quest| quest.task == Task::Treasure && quest.isle == self.isle_id())
    }

    /// Whether the captain stands on a beach that they have a map of.
    pub(crate) fn can_dig(&self, island: &Island) -> bool {
        island.footing(self.roam.captain.cell) == Footing::Sand && self.map_of_here().is_some()
    }

    /// Digs up the treasure from within a step of it, or else tells where it is.
    pub(crate) fn dig(&mut self, island: &Island) -> Option<Result<Quest, Cell>> {
        let place = self.map_of_here().filter(|_| self.can_dig(island))?;
        let (here, there) = (
            self.roam.captain.cell,
            burial(island, self.quests.in_hand[place]),
        );
        let is_near = here.x.abs_diff(there.x) <= 1 && here.y.abs_diff(there.y) <= 1;
        Some(is_near.then(|| self.finish(place)).ok_or(there))
    }

    /// Hands over a letter or a cargo that this haven is waiting for.
    pub(crate) fn deliver(&mut self) -> Option<Quest> {
        let place = self.find_quest(&|quest| {
            quest.isle == self.isle_id()
                && match quest.task {
                    Task::Cargo(goods) => self.ship.stowage.count(goods) >= CRATES,
                    task => task == Task::Letter,
                }
        })?;
        let quest = self.finish(place);
        if let Task::Cargo(goods) = quest.task {
            self.ship.stowage.take(goods, CRATES);
        }
        Some(quest)
    }

    /// The weakest creature of a type that can be spared. The companion never can.
    pub(super) fn spare(&self, bestiary: &Bestiary, wanted: TypeId) -> Option<(Berth, &Creature)> {
        let party = &self.party;
        let stowed = (0..)
            .map(|place| Berth::Hold(Place(place)))
            .zip(&*self.hold);
        let free = (party.slots())
            .filter(|&slot| slot != party.companion() && party.check_release(slot).is_ok())
            .map(|slot| (Berth::Party(slot), &party[slot]));
        stowed
            .chain(free)
            .filter(|(_, creature)| {
                let species = &bestiary[creature.species];
                species.primary == wanted || species.secondary == Some(wanted)
            })
            .min_by_key(|(_, creature)| creature.level.get())
    }

    /// A commission for a creature that this haven could have now, and that creature.
    fn adoption(&self, bestiary: &Bestiary) -> Option<(usize, (Berth, &Creature))> {
        let mut quests = self.quests.in_hand.iter().enumerate();
        quests.find_map(|(place, quest)| match quest.task {
            Task::Creature(wanted) if quest.town == self.isle_id() => {
                Some((place, self.spare(bestiary, wanted)?))
            }
            _ => None,
        })
    }

    /// The creature that this haven would take.
    pub(crate) fn adoptee(&self, bestiary: &Bestiary) -> Option<&Creature> {
        self.adoption(bestiary).map(|(_, (_, creature))| creature)
    }

    /// Parts with the [`adoptee`](Self::adoptee).
    pub(crate) fn hand_over(&mut self, bestiary: &Bestiary) -> Option<Quest> {
        let (place, (berth, _)) = self.adoption(bestiary)?;
        let left = match berth {
            Berth::Party(slot) => self.party.release(slot),
            Berth::Hold(place) => self.hold.release(place),
        };
        left.ok().map(|_| self.finish(place))
    }

    /// Looks out for pirates, while nothing else is afoot. Gives the commission of one who has
    /// been paid for, or who has just been sighted and must now be fought.
    pub(crate) fn keep_lookout(&mut self) -> Option<Quest> {
        if self.ship.fight.is_some() || !self.ship.pending.is_empty() {
            return None;
        } else if let Some(place) = self.find_quest(&|quest| quest.task == Task::Ship(Hunt::Won)) {
            return Some(self.finish(place));
        }
        let danger = self.danger() as u8;
        let route = (self.passage)
            .filter(|passage| passage.progress >= passage.length() / 2)
            .map(|passage| [passage.from, passage.to].map(|end| self.sea[end].isle));
        for quest in &mut self.quests.in_hand {
            let haunts = [[quest.town, quest.isle], [quest.isle, quest.town]];
            match (&mut quest.task, route) {
                // Only at anchor, for an event can set the ship back to before half way.
                (Task::Ship(hunt), _) if self.passage.is_none() => *hunt = Hunt::Seeking,
                (Task::Ship(hunt @ Hunt::Engaged), _) => *hunt = Hunt::Missed,
                (Task::Ship(hunt @ Hunt::Seeking), Some(route)) if haunts.contains(&route) => {
                    *hunt = Hunt::Engaged;
                    let mut pirate = Stranger::of(Faction::Brethren, danger);
                    pirate.hands = (pirate.hands + 1).min(MAX_CREW as u8);
                    self.ship.fight = Some(Fight::Naval(pirate));
                    return Some(*quest);
                }
                _ => {}
            }
        }
        None
    }

    /// Notes how a fight at sea ended, in case it was with a wanted pirate.
    pub(in crate::world) fn end_hunt(&mut self, has_won: bool) {
        for quest in &mut self.quests.in_hand {
            if let Task::Ship(hunt @ Hunt::Engaged) = &mut quest.task {
                *hunt = if has_won { Hunt::Won } else { Hunt::Missed };
            }
        }
    }
}
