//! The captain and the islanders on foot.

mod islander;
#[cfg(test)]
mod tests;
mod venture;

use heapless::Vec;

pub(crate) use self::islander::Islander;
pub(crate) use self::venture::Venture;
use super::island::{Footing, Island, Knack, MAX_PEOPLE};
use super::walker::{Pace, RUN, WALK, Walker};
use crate::rules::dice::SeededDice;
use crate::rules::grid::{Cell, Direction, Stance};

/// The ground that people walk on.
pub(crate) trait Ground {
    fn footing(&self, cell: Cell) -> Footing;
}

impl Ground for Island {
    #[inline]
    fn footing(&self, cell: Cell) -> Footing {
        Island::footing(self, cell)
    }
}

/// Which way the captain is told to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Urge {
    /// -1, 0 or 1 across and down.
    pub(crate) axes: (i8, i8),
    pub(crate) running: bool,
}

/// A place among an island's residents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PersonId(pub(crate) u8);

/// Where everyone is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Roam {
    /// The fingerprint of the island that these places belong to.
    pub(crate) layout: u32,
    pub(crate) captain: Walker,
    /// The hardest water crossed since the captain left the mainland. It can be crossed again with
    /// any companion or none, so there is always a way back.
    pub(crate) swum: Option<Knack>,
    pub(crate) people: Vec<Islander, MAX_PEOPLE>,
    /// Apart from the dice of play, so that dawdling changes no encounter.
    pub(crate) dice: SeededDice,
}

impl Roam {
    /// No one anywhere, on no island yet.
    pub(crate) fn new(dice: SeededDice) -> Self {
        Self {
            layout: 0,
            captain: Walker::default(),
            swum: None,
            people: Vec::new(),
            dice,
        }
    }

    /// Puts the captain down, and everyone else at their post.
    pub(crate) fn arrive(&mut self, island: &Island, at: Stance) {
        self.layout = island.fingerprint();
        (self.captain, self.swum) = (Walker::standing(at), None);
        self.people = island
            .residents
            .iter()
            .map(|resident| Islander::at(resident.post))
            .collect();
    }

    /// Whether these places, from a save, make sense on this island.
    pub(crate) fn fits(&self, island: &Island) -> bool {
        let is_ground = |cell| island.footing(cell).cost().is_some();
        let here = self.captain.cell;
        let has_swum_to = island
            .water(here)
            .is_some_and(|knack| Some(knack) <= self.swum);
        self.layout == island.fingerprint()
            && self.people.len() == island.residents.len()
            && (self.people.iter()).all(|person| is_ground(person.walker.cell))
            && (is_ground(here) || island.is_ledge(here) || has_swum_to)
    }

    pub(crate) fn person_at(&self, cell: Cell) -> Option<PersonId> {
        let index = self
            .people
            .iter()
            .position(|person| person.walker.cell == cell)?;
        Some(PersonId(index as u8))
    }

    pub(crate) fn person(&self, id: PersonId) -> &Islander {
        &self.people[usize::from(id.0)]
    }

    fn is_free(&self, ground: &impl Ground, cell: Cell) -> bool {
        ground.footing(cell).cost().is_some()
            && cell != self.captain.cell
            && self.person_at(cell).is_none()
    }

    /// Moves the captain along the step under way. Returns the pace to spare if that ends it.
    pub(crate) fn finish_step(&mut self, urge: Urge) -> Option<Pace> {
        self.captain
            .is_moving()
            .then(|| self.captain.advance(urge.pace()))?
    }

    /// Turns the captain and starts a step, if the way is free.
    fn start_step(&mut self, ground: &impl Ground, urge: Urge, spare: Option<Pace>) -> bool {
        let mut captain = self.captain;
        let stepped = captain.steer(urge.axes, |cell| self.is_free(ground, cell));
        if stepped {
            captain.advance(spare.unwrap_or(urge.pace()));
        }
        self.captain = captain;
        stepped
    }

    /// Turns the captain and someone else to face each other.
    pub(crate) fn meet(&mut self, id: PersonId) {
        let other = &mut self.people[usize::from(id.0)].walker;
        let direction: Direction = self.captain.cell.towards(other.cell);
        (self.captain.facing, other.facing) = (direction, direction.opposite());
        other.behind = Pace::ZERO;
    }
}

impl Urge {
    fn pace(self) -> Pace {
        if self.running { RUN } else { WALK }
    }
}
