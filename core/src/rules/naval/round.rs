//! What happens by itself, once a round: the ships sail on, water rises, and fire spreads.

use brinebound_tables::bestiary::Element;

use super::arena::SCORCH;
use super::vessel::ROPES;
use super::{Battle, Ending, Event, Events, Fitting, Part, Plan};
use crate::rules::dice::Dice;
use crate::rules::fray::{self, Side};
use crate::rules::grid::Direction;
use crate::rules::ship::{Gauge, Weather};

/// The time of a round, which is that of a turn of ordinary work.
pub(super) const ROUND: u32 = 24;
/// A round is played out in this many steps: fire, water and people for each side, then sailing.
pub(super) const STEPS: u8 = 7;
/// After this round the light fails, by a tile of sight every other round, until this many are
/// lost. So no chase goes on for ever.
const SUNSET: u16 = 44;
const GLOOM: u16 = 8;
const DARK: u16 = 90;
/// The chance in percent that a fire spreads in a round, and the most that catch on one ship.
const SPREAD: u32 = 45;
const MAX_CATCHING: u8 = 5;
/// The force with which a fire eats the hull each round, and a part that stands in it.
const CHARRING: u16 = 6;
const BURNING: u16 = 18;
/// The water that a Water creature with no fire to fight pumps out in a round.
const BAILING: u16 = 5;

impl Battle {
    /// The rounds that have been played.
    pub(crate) fn round(&self) -> u16 {
        self.steps / u16::from(STEPS)
    }

    pub(super) fn is_round_due(&self) -> bool {
        self.fray.clock() >= (u32::from(self.round()) + 1) * ROUND
    }

    pub(super) fn play_round(&mut self, dice: &mut dyn Dice, events: &mut Events) {
        let step = self.steps % u16::from(STEPS);
        let side = [Side::Ours, Side::Theirs][usize::from(step % 2)];
        match step / 2 {
            0 => self.burn(side, dice, events),
            1 => self.flood(side, events),
            2 => self.try_people(side, dice, events),
            _ => self.sail_on(events),
        }
        self.steps += 1;
    }

    fn sail_on(&mut self, events: &mut Events) {
        let is_rope_round = self.round() % 3 == 1;
        let [ours, hers] = [Side::Ours, Side::Theirs].map(|side| {
            let vessel = self.arena.vessel_mut(side);
            vessel.speed = (vessel.speed + vessel.speed_under(vessel.canvas)) / 2;
            if is_rope_round {
                vessel.ropes.fill(ROPES);
            }
            vessel.speed as i16
        });
        let share = if self.arena.is_blanketed() { 3 } else { 1 };
        self.shift((hers - ours) / share, 0, events);
        self.take_stock(events);
        self.arena.dusk = (self.round().saturating_sub(SUNSET) / 2).min(GLOOM) as i8;
        if self.arena.parting() >= 100 {
            let is_ours = self.plan(Side::Ours) == Plan::Run
                || self.plan(Side::Theirs) != Plan::Run && ours > hers;
            self.end(
                Ending::Escaped(if is_ours { Side::Ours } else { Side::Theirs }),
                events,
            );
        } else if self.round() + 1 >= DARK {
            self.end(Ending::Nightfall, events);
        }
    }

    /// Moves her, with all that is aboard, by hundredths of a tile.
    pub(super) fn shift(&mut self, ahead: i16, away: i16, events: &mut Events) {
        let before = self.arena.clone();
        let by = self.arena.drift(ahead, away);
        if by == (0, 0) {
            return;
        }
        events.add(Event::Shifted { by });
        for planks in &mut self.arena.planks {
            if let Some(x) = planks.take() {
                events.add(Event::PlankLost(x));
            }
        }
        for (cell, _) in &mut self.fray.litter {
            if before.aboard(*cell) == Some(Side::Theirs) {
                *cell = cell.moved(by);
            }
        }
        let mut swimmers = 0u32;
        for id in self.fray.ids() {
            let unit = &mut self.fray[id];
            match before.aboard(unit.spot.cell) {
                Some(Side::Theirs) => unit.spot.cell = unit.spot.cell.moved(by),
                Some(Side::Ours) => {}
                None => swimmers |= u32::from(unit.is_fighting()) << id.0,
            }
        }
        for id in self.fray.ids().filter(|id| swimmers >> id.0 & 1 != 0) {
            let is_run_down = self.arena.aboard(self.fray[id].spot.cell).is_some();
            self.duck(id, is_run_down, events);
        }
    }

    fn burn(&mut self, side: Side, dice: &mut dyn Dice, events: &mut Events) {
        let first = self.arena.vessel(side).fires().next();
        if let Some(cell) = first.filter(|_| self.is_helped(side, Element::Water, events)) {
            self.arena.vessel_mut(side).set_burning(cell, false);
        }
        let is_wet = matches!(self.weather, Weather::Rain | Weather::Storm);
        let (class, mut caught, mut charring) = (self.arena.vessel(side).class(), 0, [0; 3]);
        for local in self.arena.vessel(side).fires() {
            let cell = self.arena.global(side, local);
            if let Part::Hull(section) = class.section(local.x) {
                charring[usize::from(section)] += CHARRING;
            }
            if let Some(part) = self.arena.part_at(cell) {
                self.batter(side, part, BURNING, cell, true, events);
            }
            let is_hatch = class
                .tile(local)
                .is_some_and(|tile| tile.fitting == Fitting::Hatch);
            self.arena
                .vessel_mut(side)
                .burnt
                .shift(if is_hatch { 12 } else { 2 });
            if caught < MAX_CATCHING && dice.chance(SPREAD >> u8::from(is_wet), 100) {
                let next = cell.beside(Direction::ALL[dice.below(4) as usize]);
                caught += u8::from(self.ignite(side, next, events));
            }
        }
        for (section, force) in (0..).map(Part::Hull).zip(charring) {
            self.batter(
                side,
                section,
                force,
                self.arena.site(side, section),
                true,
                events,
            );
        }
    }

    fn flood(&mut self, side: Side, events: &mut Events) {
        let holes = self.arena.vessel(side).holes;
        if holes != 0 && self.round() % 3 == 2 && self.is_helped(side, Element::Grass, events) {
            self.arena.vessel_mut(side).holes &= holes - 1;
        }
        let vessel = self.arena.vessel(side);
        let mut leaks = vessel.leaks();
        if leaks > 0 && self.is_helped(side, Element::Frost, events) {
            leaks -= leaks / 3;
        }
        let bilge = vessel.bilge + leaks;
        let is_free = bilge > 0 && vessel.fires().next().is_none();
        let pumped = BAILING * u16::from(is_free && self.is_helped(side, Element::Water, events));
        let vessel = self.arena.vessel_mut(side);
        vessel.bilge = bilge.saturating_sub(pumped);
        if vessel.water() == Gauge::FULL {
            self.end(Ending::Sunk(side), events);
        }
    }

    /// Fire scorches those who stand in it, and the sea now and then takes a swimmer under.
    fn try_people(&mut self, side: Side, dice: &mut dyn Dice, events: &mut Events) {
        for id in self.fray.ids() {
            let unit = &mut self.fray[id];
            if unit.side != side || !unit.is_fighting() {
                continue;
            }
            // An arm may have been broken since they came aboard.
            unit.lend_rope();
            if self.arena.is_burning(unit.spot.cell) {
                self.fray.harm(id, SCORCH, events.fray());
            } else if unit.spot.z <= 0 && !unit.gills && dice.chance(1, 3) {
                let damage = unit.max_hp.div_ceil(4);
                events.add(Event::Fray(fray::Event::Drowning(id)));
                self.fray.harm(id, damage.into(), events.fray());
            }
        }
    }
}
