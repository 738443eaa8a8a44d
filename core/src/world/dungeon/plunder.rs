//! Doors, chests, springs and the hoard.

use brinebound_tables::bestiary::{Bestiary, Species};
use brinebound_tables::item::{ItemEffect, ItemId};

use super::expedition::Expedition;
use super::{Fitting, garrison};
use crate::rules::RuleSet;
use crate::rules::bag::{all_items, item};
use crate::rules::creature::Creature;
use crate::rules::dice::SeededDice;
use crate::rules::fray::{Events, Side, Treatment};
use crate::rules::gold::Gold;
use crate::rules::naval::Upgrade;
use crate::rules::ship::Goods;
use crate::seed::{Seed, Stream};
use crate::world::archipelago::Dungeon;
use crate::world::voyage::{Deeds, Voyage};
use crate::world::wildlife::{Loot, Wildlife};

/// A species with a capture rate of at most this is rare.
const RARE: u8 = 60;
/// The streams of the floors come after those of the island's own chests.
const BELOW_GROUND: u8 = 64;
/// That of a hoard's creature comes after those of all the sentries.
const IN_HOARD: u8 = u8::MAX;
const HOARD_TIMBER: u8 = 4;
/// What the hoard of each kind of dungeon has for the ship.
const PARTS: [Upgrade; 4] = [
    Upgrade::ChainPump,
    Upgrade::Copper,
    Upgrade::Sights,
    Upgrade::Oak,
];

/// What came of using a fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Find {
    Unlocked,
    Locked,
    Refreshed,
    Chest(Loot),
    /// With the timber that there was room for, whether the ship gained a part, and a creature if
    /// there was a berth.
    Hoard(Loot, u8, bool, Option<Creature>),
    Guarded,
    NoRoom,
}

/// The dearest treasure that suits a level.
fn treasure(wildlife: &Wildlife, limit: u16) -> Option<ItemId> {
    let treasures = all_items()
        .filter(|&id| item(id).effect == ItemEffect::Treasure && item(id).price <= limit);
    treasures
        .max_by_key(|&id| item(id).price)
        .filter(|_| wildlife.rules == RuleSet::Standard)
}

impl Expedition {
    /// A fixture that the actor could use from where it stands: the one ahead, for choice.
    pub(crate) fn within_reach(&self, voyage: &Voyage) -> Option<(usize, Fitting)> {
        let (actor, used) = (
            &self.fray[self.fray.actor()],
            voyage.delve.as_ref()?.progress().used,
        );
        let near = self
            .floor
            .fixtures
            .iter()
            .enumerate()
            .filter(|&(index, fixture)| {
                matches!(
                    fixture.fitting,
                    Fitting::Door | Fitting::Chest(..) | Fitting::Hoard | Fitting::Spring
                ) && used >> index & 1 == 0
                    && fixture.cell.distance(actor.spot.cell) == 1
                    && (i16::from(self.floor.tile(fixture.cell).height) - actor.spot.z).abs() <= 1
            });
        let (index, fixture) =
            near.max_by_key(|(_, fixture)| fixture.cell == actor.spot.cell.beside(actor.facing))?;
        Some((index, fixture.fitting))
    }

    /// Uses the fixture that is [within reach](Self::within_reach).
    pub(crate) fn open(
        &mut self,
        bestiary: &'static Bestiary,
        voyage: &mut Voyage,
        events: &mut Events,
    ) -> Option<Find> {
        let (index, fitting) = self.within_reach(voyage)?;
        let delve = voyage.delve.as_ref()?;
        let (depth, level) = (delve.depth, garrison::level(self.dungeon, delve.depth));
        let wildlife = Wildlife {
            lowest: level,
            ..voyage.wildlife(bestiary)
        };
        let find = match fitting {
            Fitting::Door if self.keys(delve) == 0 => return Some(Find::Locked),
            Fitting::Hoard if self.is_guarded(voyage) => return Some(Find::Guarded),
            Fitting::Chest(chest, is_remote) => {
                let bit = Deeds::chest_bit(depth, chest);
                let seed = Seed::new(wildlife.seed.stream(Stream::Chest(depth + BELOW_GROUND)));
                let mut loot = Wildlife { seed, ..wildlife }.loot(chest, 0);
                if is_remote {
                    loot.gold = loot.gold.saturating_add(loot.gold);
                    loot.item = treasure(&wildlife, 100 + 20 * u16::from(level.get()));
                }
                voyage
                    .pocket(loot, bit)
                    .map_or(Find::NoRoom, |()| Find::Chest(loot))
            }
            Fitting::Hoard => voyage.take_hoard(&wildlife, self.dungeon),
            Fitting::Spring => {
                for id in self.fray.ids() {
                    if self.fray[id].side == Side::Ours && self.fray[id].is_fighting() {
                        self.fray.treat(id, Treatment::Heal(u8::MAX), events);
                    }
                }
                Find::Refreshed
            }
            _ => Find::Unlocked,
        };
        if find != Find::NoRoom {
            self.mark_used(voyage.delve.as_mut()?, index);
            self.look(voyage, self.fray.actor());
        }
        Some(find)
    }
}

impl Voyage {
    /// Takes loot, and notes by its bit that it has been. `None` if the bag has no room.
    fn pocket(&mut self, loot: Loot, bit: u32) -> Option<()> {
        loot.item
            .is_none_or(|item| self.bag.add(item, 1) > 0)
            .then_some(())?;
        self.gold = self.gold.saturating_add(loot.gold);
        match self.lair() {
            Some(chapter) => self.campaign.looted[chapter.adversary as usize] |= bit,
            None => self.deeds_mut().looted |= bit,
        }
        Some(())
    }

    /// Gold, a treasure, timber and a part for the ship, and a rare creature in a bottle. A lair
    /// has its owner in place of a part.
    fn take_hoard(&mut self, wildlife: &Wildlife, Dungeon { kind, floors, .. }: Dungeon) -> Find {
        let level = wildlife.lowest;
        let loot = Loot {
            gold: Gold::new((20 + 10 * u32::from(floors)) * u32::from(level.get())),
            item: treasure(wildlife, 200 + 30 * u16::from(level.get())),
        };
        if self.pocket(loot, Deeds::HOARD_BIT).is_none() {
            return Find::NoRoom;
        }
        let dice = &mut SeededDice::from_seed(wildlife.seed.stream(Stream::Sentry(IN_HOARD)));
        let species = wildlife.species(
            level,
            &|species: &Species| species.capture_rate <= RARE,
            dice,
        );
        let creature = Creature::new(wildlife.bestiary, wildlife.rules, species, level, dice);
        let (part, is_lair) = (PARTS[kind as usize], self.lair().is_some());
        let has_part = !is_lair && !self.ship.fabric.has(part);
        if is_lair {
            self.campaign.note_lair_hoard();
        } else {
            self.ship.fabric.fit(part);
        }
        Find::Hoard(
            loot,
            self.ship.stowage.add(Goods::Timber, HOARD_TIMBER),
            has_part,
            self.welcome(creature).then_some(creature),
        )
    }
}
