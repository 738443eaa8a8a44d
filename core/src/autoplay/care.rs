//! Looking after the party and the crew between fights.

use brinebound_tables::item::{ItemEffect, ItemId, Remedy};

use super::judgement::{best_member, fitness, worth};
use super::seat::{Flow, Senses};
use super::{Bot, pace};
use crate::Buttons;
use crate::assets::text::{hold, menus};
use crate::rules::bag::item;
use crate::rules::creature::Creature;
use crate::rules::party::PARTY_SIZE;

pub(super) fn has_food(senses: Senses) -> bool {
    (senses.bag().iter()).any(|(id, _)| matches!(item(id).effect, ItemEffect::Heal(_)))
}

/// The smallest meal that makes up a lack of HP, or else the largest, with what it gives.
pub(super) fn best_food(senses: Senses, lack: u16) -> Option<(ItemId, u16)> {
    let meals = senses
        .bag()
        .iter()
        .filter_map(|(id, _)| match item(id).effect {
            ItemEffect::Heal(hp) => Some((id, hp)),
            ItemEffect::Restore => Some((id, u16::MAX)),
            _ => None,
        });
    meals
        .map(|(id, hp)| (id, hp.min(lack)))
        .max_by_key(|&(id, gain)| (gain, core::cmp::Reverse(item(id).price)))
}

/// Whether anyone aboard has a wound that a remedy mends.
pub(super) fn is_needed(senses: Senses, remedy: Remedy) -> bool {
    let ship = senses.ship();
    let mut bodies = ship.crew.iter().map(|it| &it.body).chain([&ship.captain]);
    bodies.any(|body| body.needs(remedy).is_some())
}

/// The next thing from the bag to use, and on which member.
fn next_treatment(senses: Senses, least_fitness: u32) -> Option<(ItemId, Option<usize>)> {
    let find = |suits: &dyn Fn(ItemEffect) -> bool| {
        senses
            .bag()
            .iter()
            .map(|(id, _)| id)
            .find(|&id| suits(item(id).effect))
    };
    let for_member = |(place, member): (usize, &Creature)| {
        let (hp, most) = (member.condition.hp, member.stats(senses.bestiary).hp);
        let id = match hp {
            0 => find(&|effect| matches!(effect, ItemEffect::Revive(_))),
            _ if 100 * u32::from(hp) < least_fitness * u32::from(most) => {
                best_food(senses, most - hp).map(|(id, _)| id)
            }
            _ => None,
        };
        Some((id?, Some(place)))
    };
    let remedy =
        find(&|effect| matches!(effect, ItemEffect::Mend(remedy) if is_needed(senses, remedy)));
    (remedy.map(|id| (id, None))).or_else(|| senses.party().iter().enumerate().find_map(for_member))
}

/// A creature of the hold that should take the place of a member, or join them.
pub(super) fn next_swap(senses: Senses) -> Option<(usize, usize)> {
    let party = senses.party();
    // A type that the party has already is worth less.
    let value = |creature: &Creature, but: usize| {
        let kind = senses.bestiary[creature.species].primary;
        let others = party.iter().enumerate().filter(|&(place, _)| place != but);
        let alike = others
            .filter(|(_, it)| senses.bestiary[it.species].primary == kind)
            .count();
        worth(senses, creature) * (10 - alike as u32) / 10
    };
    let (place, least) = match party.len() {
        PARTY_SIZE => (party
            .iter()
            .enumerate()
            .map(|(place, it)| (place, value(it, place))))
        .min_by_key(|&(_, value)| value)?,
        count => (count, 0),
    };
    let stowed = senses
        .hold()
        .iter()
        .enumerate()
        .map(|(berth, it)| (berth, value(it, place)));
    let (berth, best) = stowed.max_by_key(|&(_, value)| value)?;
    (best > least + least / 8).then_some((berth, place))
}

impl Bot<'_> {
    /// Treats one who needs it from the bag. Returns whether there was one.
    pub(super) fn treat(&mut self, least_fitness: u32) -> Flow<bool> {
        let scene = self.seat.scene();
        if next_treatment(self.seat.senses(), least_fitness).is_none() {
            return Ok(false);
        }
        self.seat.press(Buttons::Y)?;
        if self.seat.scene() == "bag"
            && let Some((id, patient)) = next_treatment(self.seat.senses(), least_fitness)
        {
            self.pick(item(id).name)?;
            patient.map_or(Ok(()), |place| self.pick_member(place))?;
            self.back_to(scene)?;
        }
        Ok(true)
    }

    /// Picks a command for a member, and then the other member that it asks for, if it does.
    pub(super) fn order_member(
        &mut self,
        place: usize,
        command: &str,
        other: Option<usize>,
    ) -> Flow {
        self.seat.press(Buttons::X)?;
        if self.seat.scene() != "menu" {
            return Ok(());
        }
        self.pick(menus::PARTY)?;
        self.pick_member(place)?;
        self.pick(command)?;
        other.map_or(Ok(()), |other| self.pick_member(other))?;
        self.back_to("island")
    }

    /// Puts in front the lowest that is a match for an island's creatures, since fighters learn
    /// most. Returns whether that took a change.
    pub(super) fn pick_leader(&mut self, against: u8) -> Flow<bool> {
        let senses = self.seat.senses();
        let fit = senses
            .party()
            .iter()
            .enumerate()
            .filter(|(_, it)| fitness(senses, it) > 50);
        let strongest = fit.clone().max_by_key(|(_, it)| worth(senses, it));
        let best = strongest.map_or(0, |(_, it)| worth(senses, it));
        let able =
            fit.filter(|(_, it)| it.level.get() >= against + 3 && 4 * worth(senses, it) > 3 * best);
        match able.min_by_key(|(_, it)| it.level).or(strongest) {
            Some((place @ 1.., _)) => self
                .order_member(place, menus::MOVE, Some(0))
                .map(|()| true),
            _ => Ok(false),
        }
    }

    /// Makes the strongest the companion. Returns whether that took a change.
    pub(super) fn pick_champion(&mut self) -> Flow<bool> {
        let senses = self.seat.senses();
        match best_member(senses, |_, it| worth(senses, it)) {
            Some(place) if place != senses.party().companion().index() => self
                .order_member(place, menus::COMPANION, None)
                .map(|()| true),
            _ => Ok(false),
        }
    }

    /// With no hold, the only way to a better party is to let the worst go.
    pub(super) fn make_room(&mut self, wild_level: u8) -> Flow {
        let senses = self.seat.senses();
        let members = senses.party().iter().enumerate();
        match members.min_by_key(|(_, it)| worth(senses, it)) {
            Some((place, worst)) if senses.party().is_full() && worst.level.get() < wild_level => {
                self.order_member(place, menus::RELEASE, None)
            }
            _ => Ok(()),
        }
    }

    /// From a haven's menu.
    pub(super) fn sort_hold(&mut self) -> Flow {
        for _ in 0..PARTY_SIZE {
            let Some((berth, place)) = next_swap(self.seat.senses()) else {
                break;
            };
            self.pick(hold::TITLE)?;
            self.seat.wait(pace::PLAN)?;
            self.seat
                .press_often(Buttons::DOWN, 1 + berth / PARTY_SIZE)?;
            self.seat.press_often(Buttons::RIGHT, berth % PARTY_SIZE)?;
            self.seat.press(Buttons::A)?;
            self.pick(hold::FETCH)?;
            if self.seat.screen.hints(menus::SWAP) {
                self.seat.press_often(Buttons::RIGHT, place)?;
                self.seat.press(Buttons::A)?;
            }
            self.back_to("haven")?;
        }
        Ok(())
    }
}
