//! A fight on foot: units, the queue of their turns, and the verbs that all of them act through.
//!
//! It holds no map. A dungeon, a street or two decks lend it their [`Ground`], and may add verbs
//! of their own with [`Fray::spend`] and [`Fray::begin`].

mod blow;
mod body;
mod event;
mod mind;
pub(crate) mod muster;
mod queue;
#[cfg(test)]
pub(crate) mod tests;
mod unit;
mod verb;
mod weapon;

use core::ops::{Index, IndexMut};

use heapless::Vec;

pub(crate) use self::blow::{Forecast, in_cone, is_in_reach};
pub(crate) use self::body::{Body, Part, Wound};
pub(crate) use self::event::{Event, Events, Task};
pub(crate) use self::mind::{Intent, Mind};
pub(crate) use self::queue::Effort;
use self::queue::Turn;
pub(crate) use self::unit::{Side, State, Unit, UnitId, Who};
pub(crate) use self::verb::{Refusal, Treatment, Verb};
pub(crate) use self::weapon::{Gun, Weapon};
use super::grid::{Cell, CellSet};
use super::movement::{Ap, Footing, Ground, Preference, Query, Spot};

/// Two full crews, their captains and a creature each.
pub(crate) const MAX_UNITS: usize = 28;
/// When more than this lies about, the oldest is kicked aside.
const MAX_LITTER: usize = 12;

/// Something that lies on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Litter {
    Weapon(Weapon),
    Arm,
    Leg,
}

/// Tells one turn of a fight from every other, even from the same unit's next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnId(UnitId, u32);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fray {
    /// Those who have fallen or fled keep their places.
    units: Vec<Unit, MAX_UNITS, u8>,
    /// Everyone who is in the fight, by cooldown. The first is acting.
    queue: Vec<UnitId, MAX_UNITS, u8>,
    turn: Turn,
    clock: u32,
    pub(crate) litter: Vec<(Cell, Litter), MAX_LITTER, u8>,
}

impl Fray {
    pub(crate) fn ids(&self) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.units.len() as u8).map(UnitId)
    }

    pub(crate) fn turn_id(&self) -> TurnId {
        TurnId(self.actor(), self.clock)
    }

    /// Everyone who is still in the fight.
    pub(crate) fn standing(&self) -> impl Iterator<Item = (UnitId, &Unit)> + Clone {
        self.queue.iter().map(|&id| (id, &self[id]))
    }

    /// Those of one side who are still in the fight.
    pub(crate) fn of(&self, side: Side) -> impl Iterator<Item = (UnitId, &Unit)> + Clone {
        self.standing().filter(move |(_, unit)| unit.side == side)
    }

    pub(crate) fn unit_at(&self, cell: Cell) -> Option<UnitId> {
        let mut standing = self.standing();
        standing.find_map(|(id, unit)| (unit.spot.cell == cell).then_some(id))
    }

    /// Whether nobody but the actor is in a cell, so that a move may end there.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.standing()
            .skip(1)
            .all(|(_, unit)| unit.spot.cell != cell)
    }

    /// Moves a unit by a force that is not its own.
    pub(crate) fn place(&mut self, id: UnitId, spot: Spot) {
        self[id].spot = spot;
    }

    pub(crate) fn drop_litter(&mut self, cell: Cell, litter: Litter) {
        if self.litter.is_full() {
            self.litter.remove(0);
        }
        self.litter.extend([(cell, litter)]);
    }

    /// A search for the actor. Friends can be passed, and enemies cannot.
    pub(crate) fn query(&self, prefer: Preference, budget: Option<Ap>) -> Query {
        let actor = &self[self.actor()];
        let mut blocked = CellSet::EMPTY;
        for (_, enemy) in self.of(actor.side.other()) {
            blocked.insert(enemy.spot.cell);
        }
        Query {
            mover: actor.mover(),
            from: actor.spot,
            prefer,
            budget,
            blocked,
        }
    }

    /// The AP that the actor can still move with.
    pub(crate) fn legs(&self) -> Ap {
        if self.turn.adrift { 0 } else { self.turn.ap }
    }

    /// What would become of the actor if the turn ended at a spot with this much AP left.
    pub(crate) fn peril(&self, ground: &dyn Ground, spot: Spot, left: Ap) -> Option<Peril> {
        let actor = &self[self.actor()];
        let mover = actor.mover();
        let footing = mover.footing(ground, spot);
        let submerged = mover.is_submerged(&ground.column(spot.cell), spot.z);
        let is_spent = left < queue::UPKEEP;
        match footing {
            Footing::Falling => Some(Peril::Falling),
            Footing::Wall(_) if is_spent => Some(Peril::Falling),
            _ if actor.gills => None,
            _ if submerged && mover.scores.swim < 0 => Some(Peril::Drowning),
            _ => (is_spent && (submerged || footing == Footing::Afloat)).then_some(Peril::Drowning),
        }
    }
}

/// What ending a turn in the wrong place brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Peril {
    Falling,
    Drowning,
}

impl Index<UnitId> for Fray {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        &self.units[id.index()]
    }
}

impl IndexMut<UnitId> for Fray {
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.units[id.index()]
    }
}
