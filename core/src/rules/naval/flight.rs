//! What a shot meets on its way.

use brinebound_tables::bestiary::Element;

use super::{Aim, Arena, Battle, Event, Events, Landing, Lay, Load, Manner, Part, Shot};
use crate::rules::dice::Dice;
use crate::rules::fray::{Side, UnitId, Wound};
use crate::rules::grid::Cell;

/// A mast's rigging spreads this far to each side of it.
const YARD: u8 = 3;
/// A raised shot is down among the rigging for the last few tiles of its flight.
const DESCENT: i8 = 3;
/// The force that a ball loses to a ship's side, to a part, to a person and to a tile of deck.
const LOST_TO_SIDE: u16 = 20;
const LOST_TO_PART: u16 = 22;
const LOST_TO_PERSON: u16 = 8;
const LOST_TO_DECK: u16 = 2;
/// The most people whom one canister hits.
const PELLETS: u8 = 4;

/// A shot on its way.
struct Flight {
    side: Side,
    aim: Aim,
    muzzle: Cell,
    landing: Landing,
    /// The row that it would come down in, where 1 is the first beyond the muzzle.
    rows: i8,
    force: u16,
}

impl Flight {
    fn cell(&self, row: i8) -> Cell {
        let aside = self.landing.y * i32::from(row) / i32::from(self.rows);
        let aside = aside.round().saturating_to_num();
        self.muzzle.moved((aside, Arena::outward(self.side) * row))
    }

    fn is_level(&self) -> bool {
        self.aim.lay.elevation() == 0
    }

    /// Takes up to this much of its force, and returns what was taken.
    fn spend(&mut self, force: u16) -> u16 {
        let spent = force.min(self.force);
        self.force -= spent;
        spent
    }
}

impl Battle {
    pub(super) fn fire(&mut self, gun: u8, lay: Lay, dice: &mut dyn Dice, events: &mut Events) {
        let (side, aim) = (self.actor().side, self.aim(gun, lay));
        let (muzzle, landing) = (self.arena.site(side, Part::Gun(gun)), aim.fire(dice));
        let vessel = self.arena.vessel_mut(side);
        vessel.guns[usize::from(gun)] = Load::Empty;
        vessel.fabric.powder -= lay.powder();
        self.is_helped(side, Element::Wind, events);
        self.is_helped(side.other(), Element::Psychic, events);
        let powder = u16::from(lay.powder());
        let mut flight = Flight {
            side,
            aim,
            muzzle,
            landing,
            rows: landing.x.ceil().saturating_to_num::<i8>().max(1),
            force: if lay.elevation() == 0 {
                (20 + 16 * powder).saturating_sub(2 * self.arena.gap() as u16)
            } else {
                16 + 6 * powder
            },
        };
        flight.force = match self.hand().manner() {
            Manner::AtTheDouble => flight.force * 3 / 4,
            Manner::WithCare => flight.force * 5 / 4,
            Manner::UntilDone | Manner::Once => flight.force,
        };
        let fired = |end: Option<Cell>, fall| Event::Fired {
            side,
            gun,
            aim,
            landing,
            end: end.unwrap_or(fall),
            struck: end.is_some(),
        };
        let fall = flight.cell(flight.rows);
        let place = events.add(fired(None, fall));
        let end = match aim.shot {
            Shot::Round | Shot::Hot => self.ball(&mut flight, dice, events),
            Shot::Chain => self.chain(&flight, events),
            Shot::Canister => self.canister(&flight, dice, events),
        };
        *events.get_mut(place) = fired(end, fall);
    }

    fn is_hers(&self, flight: &Flight, cell: Cell) -> bool {
        self.arena.aboard(cell) == Some(flight.side.other())
    }

    /// A level ball goes on through her until its force is spent. A raised one goes down through
    /// the cell that it falls on. Returns the last cell of hers that it was in.
    fn ball(
        &mut self,
        flight: &mut Flight,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) -> Option<Cell> {
        let (her, is_hot) = (flight.side.other(), flight.aim.shot == Shot::Hot);
        let first = if flight.is_level() { 1 } else { flight.rows };
        let entry = (first..=flight.rows).find(|&row| self.is_hers(flight, flight.cell(row)))?;
        if is_hot {
            flight.force = flight.force * 2 / 3;
        }
        let (impact, mut end) = (flight.force, flight.cell(entry));
        for row in entry.. {
            let cell = flight.cell(row);
            if flight.force == 0 || !self.is_hers(flight, cell) {
                break;
            }
            end = cell;
            if let Some(id) = self.fray.unit_at(cell).filter(|_| dice.coin()) {
                let damage = flight.spend(LOST_TO_PERSON) / 2 + flight.force / 10 + 1;
                self.fray
                    .smite(id, damage as u8, Wound::Broken, dice, events.fray());
            }
            let part = self.arena.part_at(cell);
            if let Some(part) = part.filter(|&part| self.arena.vessel(her).fabric.works(part)) {
                // Half is kept for the hull, if this is the first thing that the ball meets.
                let force = flight.spend(LOST_TO_PART.min(impact / 2));
                self.batter(her, part, force, cell, is_hot, events);
            }
            if row == entry {
                let spared = self.is_helped(her, Element::Stone, events);
                let force = flight.force - flight.force / 4 * u16::from(spared);
                self.stave(her, cell, force, events);
                let odds = if is_hot { 0 } else { force };
                self.hole(her, cell, odds, dice, events);
                flight.spend(if flight.is_level() {
                    LOST_TO_SIDE
                } else {
                    u16::MAX
                });
            }
            flight.spend(LOST_TO_DECK);
        }
        if is_hot && (self.is_helped(flight.side, Element::Fire, events) || dice.chance(3, 4)) {
            self.ignite(her, end, events);
            self.ignite(her, end.moved((0, Arena::outward(flight.side))), events);
        }
        Some(end)
    }

    /// Chain flies high, and fouls the nearest mast and sail that it passes.
    fn chain(&mut self, flight: &Flight, events: &mut Events) -> Option<Cell> {
        let her = flight.side.other();
        let first = if flight.is_level() {
            1
        } else {
            flight.rows - DESCENT
        };
        let mut cells = (first..=flight.rows).map(|row| flight.cell(row));
        let cell = cells.rfind(|&cell| self.is_hers(flight, cell))?;
        let vessel = self.arena.vessel(her);
        let off = |mast| self.arena.site(her, Part::Mast(mast)).x.abs_diff(cell.x);
        let nearest = vessel.fabric.standing_masts().min_by_key(|&mast| off(mast));
        if let Some((mast, off)) = nearest
            .map(|mast| (mast, off(mast)))
            .filter(|&(_, off)| off <= YARD)
        {
            let at = self.arena.site(her, Part::Mast(mast));
            self.batter(
                her,
                Part::Sail(mast),
                flight.force * 2 / 3,
                at,
                false,
                events,
            );
            let force = flight.force * u16::from(YARD + 2 - off) / u16::from(YARD + 2);
            self.batter(her, Part::Mast(mast), force, at, false, events);
        }
        Some(cell)
    }

    /// Canister hits friend or foe, within a tile of its path or two of where it falls.
    fn canister(
        &mut self,
        flight: &Flight,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) -> Option<Cell> {
        let fall = flight.cell(flight.rows);
        let is_swept = |cell: Cell| {
            let row = (cell.y - flight.muzzle.y) * Arena::outward(flight.side);
            let is_in_path =
                (1..=flight.rows + 1).contains(&row) && flight.cell(row).x.abs_diff(cell.x) <= 1;
            row > 0 && (flight.is_level() && is_in_path || cell.distance(fall) <= 2)
        };
        let mut victims = heapless::Vec::<UnitId, { PELLETS as usize }, u8>::new();
        for id in self.fray.ids() {
            if self.fray[id].is_fighting() && is_swept(self.fray[id].spot.cell) && dice.chance(4, 5)
            {
                _ = victims.push(id);
            }
        }
        let is_poisoned =
            !victims.is_empty() && self.is_helped(flight.side, Element::Venom, events);
        let least = 1 + flight.aim.lay.powder() + 2 * u8::from(is_poisoned);
        for &id in &victims {
            let damage = least + dice.below(3) as u8;
            self.fray.smite(id, damage, Wound::Cut, dice, events.fray());
        }
        Some(fall).filter(|&cell| !victims.is_empty() || self.is_hers(flight, cell))
    }
}
