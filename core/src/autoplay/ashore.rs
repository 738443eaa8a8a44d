//! A visit to an island: explore it, beat its tamers, open its chests, and see to the ship.

use std::vec::Vec;

use super::judgement::{party_fitness, party_level};
use super::seat::Flow;
use super::{Bot, System, pace};
use crate::RuleSet;
use crate::assets::text::common;
use crate::rules::grid::{Cell, Stance};
use crate::world::archipelago::IsleId;
use crate::world::campaign::Stage;
use crate::world::island::Building;

/// The steps in tall grass that a new island is given. They meet about four creatures.
const STEPS_TO_HUNT: u32 = 40;
/// What has been done since the last landfall or defeat.
#[derive(Default)]
pub(super) struct Visit {
    began: Option<(IsleId, u16, u32)>,
    /// The houses that need not be entered again.
    pub(super) done: Vec<Building>,
    pub(super) tried: Vec<Cell>,
    pub(super) steps_in_grass: u32,
    pub(super) is_explored: bool,
    /// The party's experience when its order was last thought about.
    sorted_at: Option<u32>,
    /// How often a lair or a dungeon has been entered.
    pub(super) descents: u8,
    pub(super) has_put_off_duel: bool,
    pub(super) has_played_cards: bool,
    pub(super) bouts: u8,
    /// Whether the last thing that the captain did was out in the open.
    pub(super) is_among_tamers: bool,
}

impl Bot<'_> {
    pub(super) fn go_about_island(&mut self) -> Flow {
        if !self.seat.screen.hints(common::MENU) {
            return self.seat.wait(pace::GLANCE);
        }
        self.take_stock();
        let senses = self.seat.senses();
        let began = Some((senses.here(), senses.day(), senses.defeats()));
        if self.visit.began != began {
            self.visit = Visit {
                began,
                ..Visit::default()
            };
            return self.land();
        }
        let here = senses.captain().cell;
        self.visit.is_among_tamers = senses.tamers().any(|tamer| tamer.distance(here) <= 12);
        let is_busy = self.recover()?
            || self.follow_arrow()?
            || self.roam()?
            || self.try_dungeon()?
            || self.try_lair()?
            || self.train()?
            || self.shop()?
            || self.board()?;
        if !is_busy {
            // Somebody is in the way, and will stroll off.
            self.visit.is_explored = false;
            self.seat.wait(pace::SECOND)?;
        }
        Ok(())
    }

    fn wild_level(&self) -> u8 {
        let senses = self.seat.senses();
        senses
            .charted(senses.here())
            .map_or(0, |isle| isle.level.get())
    }

    fn land(&mut self) -> Flow {
        if self.seat.senses().rules() == RuleSet::Classic
            && self.plays(System::Catching)
            && self.is_a_match()
        {
            self.make_room(self.wild_level())?;
        }
        Ok(())
    }

    fn is_a_match(&self) -> bool {
        let senses = self.seat.senses();
        let tamers = self.notes.on(senses.here()).tamers;
        party_level(senses) >= tamers.unwrap_or(self.wild_level().saturating_sub(1))
    }

    /// Whether the party wants a fight.
    pub(super) fn is_spoiling(&self) -> bool {
        party_fitness(self.seat.senses()) >= 55 && self.is_a_match() && !self.is_in_a_hurry()
    }

    fn recover(&mut self) -> Flow<bool> {
        let senses = self.seat.senses();
        let experience = senses
            .party()
            .iter()
            .map(|it| u32::from(it.level.get()) + u32::from(!it.can_fight()))
            .sum::<u32>();
        if party_fitness(senses) < 70 && (self.enter(Building::Haven)? || self.treat(60)?) {
            return Ok(true);
        }
        // The order is worth a thought when the party has gained a level each.
        if self
            .visit
            .sorted_at
            .is_none_or(|then| experience.abs_diff(then) >= 6)
        {
            self.visit.sorted_at = Some(experience);
            return self.pick_leader(self.wild_level());
        }
        Ok(false)
    }

    /// The prologue's lessons in the grass. The rest of it is what the bot would do anyway.
    fn follow_arrow(&mut self) -> Flow<bool> {
        let senses = self.seat.senses();
        let is_taming = senses.party().len() == 1 && self.plays(System::Catching);
        let is_grass = senses
            .arrow()
            .is_some_and(|cell| senses.is_tall_grass(cell));
        Ok(is_taming && is_grass && self.wade()?)
    }

    fn roam(&mut self) -> Flow<bool> {
        let senses = self.seat.senses();
        if !self.is_spoiling() {
            // All that is worth finding then is the town.
            let has_town = senses
                .charted(senses.here())
                .is_some_and(|isle| isle.town.is_some());
            return Ok(has_town && senses.door(Building::Haven).is_none() && self.explore()?);
        }
        let (chests, tamers) = (senses.shut_chests().collect(), senses.tamers().collect());
        let treasure = senses
            .buried_treasure()
            .filter(|spot| !self.visit.tried.contains(spot));
        let is_hunting = self.is_first_visit() && self.visit.steps_in_grass < STEPS_TO_HUNT;
        if let Some(spot) = treasure {
            self.visit
                .tried
                .extend((senses.captain().cell == spot).then_some(spot));
            if self.use_from(spot, senses.captain().facing)? {
                return Ok(true);
            }
        }
        Ok(is_hunting && self.wade()?
            || self.use_nearest(chests)?
            || self.use_nearest(tamers)?
            || self.explore()?)
    }

    /// Rests, shops and picks a companion before a door that leads to a fight.
    fn prepare(&mut self) -> Flow<bool> {
        let senses = self.seat.senses();
        let is_worn = party_fitness(senses) < 90 || senses.ship().captain.hurt > 0;
        Ok(self.shop()?
            || is_worn && self.enter(Building::Haven)?
            || self.treat(75)?
            || self.pick_champion()?)
    }

    fn try_dungeon(&mut self) -> Flow<bool> {
        let senses = self.seat.senses();
        // Whoever beat the party may stand on the way to the door.
        let is_barred = self.notes.on(senses.here()).has_lost && !self.is_a_match();
        let is_worth_it = self.plays(System::Dungeons)
            && !is_barred
            && senses.door(Building::Dungeon).is_some()
            && !senses
                .charted(senses.here())
                .is_some_and(|isle| isle.is_maelstrom())
            && !senses.deeds().has_hoard()
            && !self.is_in_a_hurry()
            && self.visit.descents == 0
            && senses.ship().crew.len() >= 3
            && self.notes.on(senses.here()).dungeon <= self.strength();
        Ok(is_worth_it && (self.prepare()? || self.enter(Building::Dungeon)?))
    }

    fn try_lair(&mut self) -> Flow<bool> {
        let senses = self.seat.senses();
        let is_eye = senses
            .charted(senses.here())
            .is_some_and(|isle| isle.is_maelstrom());
        let is_open = matches!(senses.progress().1, Stage::Lair | Stage::Duel);
        let is_here = senses
            .adversary()
            .is_some_and(|(isle, _)| isle == senses.here());
        if !(is_here
            && is_open
            && self.visit.descents < 2
            && (is_eye || self.is_party_ready())
            && (!self.is_short_handed()
                || self.notes.refits > 0
                || senses.progress().1 == Stage::Duel))
        {
            return Ok(false);
        }
        let door = if is_eye {
            Building::Dungeon
        } else {
            Building::Base
        };
        Ok(self.prepare()? || self.enter(door)? || self.explore()?)
    }

    /// Tall grass is the last resort of a party that is too weak and has nowhere new to go.
    fn train(&mut self) -> Flow<bool> {
        let is_fit = party_fitness(self.seat.senses()) >= 45;
        Ok(is_fit
            && self.visit.steps_in_grass < 4 * STEPS_TO_HUNT
            && self.must_train()
            && self.wade()?)
    }

    fn shop(&mut self) -> Flow<bool> {
        for building in [
            Building::Chandlery,
            Building::Shipwright,
            Building::Tavern,
            Building::Haven,
        ] {
            if !self.visit.done.contains(&building)
                && self.has_business_in(building)
                && self.enter(building)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn board(&mut self) -> Flow<bool> {
        let leg = self.next_leg();
        let senses = self.seat.senses();
        let dock = leg.map_or(senses.lies_at(), |leg| leg.from);
        let [wanted, own] = [dock, senses.lies_at()].map(|dock| senses.mooring(dock));
        let take = |bot: &mut Self, boat: Option<Stance>| {
            boat.map_or(Ok(false), |at| bot.use_from(at.cell, at.facing.opposite()))
        };
        Ok(take(self, wanted)? || self.explore()? || take(self, own)?)
    }
}
