//! The four ways from one ship to the other, and what stands against each.

use brinebound_tables::bestiary::Element;

use super::deed::{around, require};
use super::{Arena, Battle, Class, Event, Events, Part, Refusal, Upgrade};
use crate::rules::dice::Dice;
use crate::rules::fray::{self, Side, UnitId};
use crate::rules::grid::Cell;
use crate::rules::movement::{Ground, Spot};

/// A way of boarding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    /// From gunwale to gunwale. It can fail.
    Jump,
    /// Sure and slow, for as long as the ships stay side by side.
    Plank,
    /// From a mast, two at a time.
    Swing,
    /// Between ships that have stopped.
    Swim,
}

impl Crossing {
    /// Every way.
    pub(crate) const ALL: [Self; 4] = [Self::Jump, Self::Plank, Self::Swing, Self::Swim];

    /// The most water that it crosses.
    pub(crate) fn range(self) -> i8 {
        [1, 2, 4, i8::MAX][self as usize]
    }
}

impl Battle {
    /// How many of a side are on the other's ship.
    pub(crate) fn boarders(&self, side: Side) -> u8 {
        self.count(side, side.other())
    }

    /// How many of a side are on a ship.
    pub(super) fn count(&self, side: Side, ship: Side) -> u8 {
        let people = self.fray.of(side);
        people
            .filter(|(_, unit)| self.arena.aboard(unit.spot.cell) == Some(ship))
            .count() as u8
    }

    /// Whether a ship has what a way off her needs.
    pub(super) fn offers(&self, ship: Side, way: Crossing) -> Result<(), Refusal> {
        let (from, to) = (self.arena.vessel(ship), self.arena.vessel(ship.other()));
        match way {
            Crossing::Jump => require(
                to.class() != Class::Galleon || from.class() >= Class::Frigate,
                Refusal::TooTall,
            ),
            Crossing::Plank => require(
                from.spare_planks > 0 || self.arena.planks().next().is_some(),
                Refusal::NoPlank,
            ),
            Crossing::Swing => require(from.standing_masts() > 0, Refusal::NoMast),
            Crossing::Swim => Ok(()),
        }
    }

    /// Whether a way off a ship can be taken as the two lie now.
    pub(crate) fn is_open(&self, ship: Side, way: Crossing) -> Result<(), Refusal> {
        self.offers(ship, way)?;
        require(self.arena.gap() <= way.range(), Refusal::TooFar)?;
        let is_stopped = |side| self.arena.vessel(side).is_stopped();
        let is_still = is_stopped(Side::Ours) && is_stopped(Side::Theirs);
        require(way != Crossing::Swim || is_still, Refusal::UnderWay)
    }

    /// Whether both ships have a gunwale in a column, with no plank or swimmer between.
    pub(super) fn takes_plank(&self, x: i8) -> bool {
        let has_rail = |side| self.arena.is_rail(self.arena.rail(side, x));
        has_rail(Side::Ours)
            && has_rail(Side::Theirs)
            && !self.arena.planks.contains(&Some(x))
            && (-self.arena.gap()..0).all(|y| self.fray.unit_at(Cell::new(x, y)).is_none())
    }

    pub(super) fn check_plank(&self) -> Result<(), Refusal> {
        let (side, here) = (self.actor().side, self.actor().spot.cell);
        let is_placed = self.arena.is_rail(here) && self.arena.aboard(here) == Some(side);
        require(is_placed, Refusal::NotHere)?;
        require(
            self.arena.planks[side as usize].is_none(),
            Refusal::NothingToDo,
        )?;
        require(self.arena.vessel(side).spare_planks > 0, Refusal::NoPlank)?;
        self.is_open(side, Crossing::Plank)?;
        require(self.takes_plank(here.x), Refusal::NotAbreast)
    }

    /// The standing mast of a ship that a cell is beside.
    fn mast_beside(&self, ship: Side, cell: Cell) -> Option<u8> {
        let mut masts = self.arena.vessel(ship).fabric.standing_masts();
        masts.find(|&mast| self.arena.site(ship, Part::Mast(mast)).distance(cell) == 1)
    }

    /// A free cell of a ship for someone who comes over her side in a column.
    pub(super) fn foothold(&self, ship: Side, x: i8, depth: i8) -> Option<Cell> {
        let aimed = self
            .arena
            .rail(ship, x)
            .moved((0, -Arena::outward(ship) * depth));
        around(aimed).find(|&cell| {
            self.arena.aboard(cell) == Some(ship)
                && !self.arena.column(cell).wall
                && self.fray.unit_at(cell).is_none()
        })
    }

    /// The ship that the actor would leave, and the cell that they would come down in.
    pub(super) fn landing(&self, way: Crossing) -> Result<(Side, Cell), Refusal> {
        let (actor, here) = (self.actor(), self.actor().spot.cell);
        let ship = self.arena.aboard(here).ok_or(Refusal::NotHere)?;
        if way == Crossing::Swing {
            let mast = self.mast_beside(ship, here).filter(|_| actor.is_person());
            let ropes = self.arena.vessel(ship).ropes[usize::from(mast.ok_or(Refusal::NotHere)?)];
            require(ropes > 0, Refusal::NoRope)?;
        } else {
            require(
                way != Crossing::Plank && self.arena.is_rail(here),
                Refusal::NotHere,
            )?;
        }
        self.is_open(ship, way)?;
        let cell = match way {
            Crossing::Swim => Some(self.water_near(here.moved((0, Arena::outward(ship))))),
            _ => self.foothold(ship.other(), here.x, i8::from(way == Crossing::Swing)),
        };
        Ok((ship, cell.ok_or(Refusal::NotAbreast)?))
    }

    /// The actor's chance in percent of getting over, if a way can be taken from here.
    pub(crate) fn odds(&self, way: Crossing) -> Result<u8, Refusal> {
        let ((ship, cell), actor) = (self.landing(way)?, self.actor());
        let is_opposed = around(cell)
            .filter_map(|cell| self.fray.unit_at(cell))
            .any(|id| self.fray[id].side != actor.side);
        let theirs = self.arena.vessel(ship.other());
        let defences =
            u8::from(theirs.fabric.has(Upgrade::Nets)) + u8::from(theirs.has(Element::Beast));
        let hindrance = 15 * defences * u8::from(ship == actor.side);
        let spring = self.hand().spring * u8::from(!actor.is_lame());
        Ok(match way {
            _ if actor.scores.fly.is_some() => 100,
            Crossing::Jump => 70 + 5 * spring - 15 * u8::from(is_opposed) - hindrance,
            Crossing::Swing => 92 - hindrance,
            Crossing::Plank | Crossing::Swim => 100,
        })
    }

    pub(super) fn board(
        &mut self,
        way: Crossing,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let (unit, from) = (self.fray.actor(), self.actor().spot);
        let ((ship, cell), odds) = (self.landing(way)?, self.odds(way)?);
        if way == Crossing::Swing
            && let Some(mast) = self.mast_beside(ship, from.cell)
        {
            self.arena.vessel_mut(ship).ropes[usize::from(mast)] -= 1;
        }
        let made_it = dice.chance(odds.into(), 100);
        let under_her_side = Cell::new(from.cell.x, self.arena.rail(ship.other(), 0).y)
            .moved((0, Arena::outward(ship.other())));
        let to = self.arena.spot(if made_it {
            cell
        } else {
            self.water_near(under_her_side)
        });
        self.fray.place(unit, to);
        self.fray[unit].facing = from.cell.towards(to.cell);
        events.add(Event::Crossed {
            unit,
            way,
            from,
            to,
            made_it,
        });
        if !made_it {
            self.is_helped(ship.other(), Element::Beast, events);
        } else if way == Crossing::Swing && self.fray[unit].body.rank() == 0 {
            self.fray[unit].dazed = true;
            events.add(Event::Fray(fray::Event::Dazed(unit)));
        }
        Ok(())
    }

    /// The nearest open water to a cell, along a row between the ships.
    fn water_near(&self, cell: Cell) -> Cell {
        let y = cell.y.clamp(-self.arena.gap(), -1);
        // Outwards by turns: 0, -1, 1, -2, 2 and so on.
        let mut cells = (0..64).map(|n: i8| Cell::new(cell.x + (n + 1) / 2 * (1 - n % 2 * 2), y));
        cells
            .find(|&cell| !self.arena.is_plank(cell) && self.fray.unit_at(cell).is_none())
            .unwrap_or(cell)
    }

    /// Puts someone in the sea, where they are if that is open water.
    pub(super) fn duck(&mut self, id: UnitId, is_displaced: bool, events: &mut Events) {
        let spot = self.fray[id].spot;
        let cell = if is_displaced {
            self.water_near(spot.cell)
        } else {
            spot.cell
        };
        if is_displaced || spot.z > 0 {
            self.fray.place(id, Spot::new(cell, 0));
            events.add(Event::Ducked(id));
        }
    }

    /// A side's plank falls, with all who are on it.
    pub(super) fn drop_plank(&mut self, side: Side, events: &mut Events) {
        let Some(x) = self.arena.planks[side as usize].take() else {
            return;
        };
        events.add(Event::PlankLost(x));
        for y in -self.arena.gap()..0 {
            if let Some(id) = self.fray.unit_at(Cell::new(x, y)) {
                self.duck(id, false, events);
            }
        }
    }
}
