//! How islanders move, and how tamers catch the captain's eye.

use super::{Ground, PersonId, Roam};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::grid::{Cell, Direction, Stance};
use crate::world::chase;
use crate::world::island::{Resident, Role, Tactic};
use crate::world::walker::{PURSUE, STROLL, WALK, Walker};

/// How far ahead a tamer sees.
const SIGHT: u8 = 4;
/// How far from their post strollers and pacers go.
const RANGE: u16 = 3;
/// A chaser sets off when the captain is this near, and gives up when led this far from the post.
const SCENT: u16 = 5;
const LEASH: u16 = 8;
/// The ticks that a chaser stands startled, and that a pacer waits at each end.
const PAUSE: u8 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Islander {
    pub(crate) walker: Walker,
    /// Ticks until the next move.
    pub(crate) wait: u8,
    pub(crate) chasing: bool,
}

impl Islander {
    pub(crate) const fn at(post: Stance) -> Self {
        Self {
            walker: Walker::standing(post),
            wait: 0,
            chasing: false,
        }
    }

    /// Whether a chaser has only just caught sight of the captain.
    pub(crate) fn is_startled(&self) -> bool {
        self.chasing && self.wait > 0
    }
}

impl Roam {
    /// Moves one islander on by a tick. Only a `keen` one, an unbeaten tamer, gives chase.
    pub(crate) fn move_person(
        &mut self,
        ground: &impl Ground,
        id: PersonId,
        resident: Resident,
        keen: bool,
    ) {
        let mut dice: SeededDice = self.dice.clone();
        self.people[usize::from(id.0)] = self.moved(ground, id, resident, keen, &mut dice);
        self.dice = dice;
    }

    pub(super) fn moved(
        &self,
        ground: &impl Ground,
        id: PersonId,
        Resident { post, role }: Resident,
        keen: bool,
        dice: &mut impl Dice,
    ) -> Islander {
        let mut person = *self.person(id);
        let here = person.walker.cell;
        if person.walker.is_moving() {
            person
                .walker
                .advance(if person.chasing { PURSUE } else { STROLL });
            return person;
        } else if person.wait > 0 {
            person.wait -= 1;
            return person;
        }
        let may_enter =
            |cell: Cell| cell.distance(post.cell) <= RANGE && self.is_free(ground, cell);
        match role {
            Role::Idler | Role::Tamer(Tactic::Guard) => person.walker.facing = post.facing,
            Role::Stroller | Role::Tamer(Tactic::Wander) => {
                person.walker.facing = Direction::ALL[dice.below(4) as usize];
                person.wait = dice.range(30..=120) as u8;
                if may_enter(person.walker.ahead()) {
                    person.walker.start_towards(person.walker.facing);
                }
            }
            Role::Tamer(Tactic::Pace) => {
                let outward = person.walker.facing == post.facing;
                let homeward = person.walker.facing == post.facing.opposite() && here != post.cell;
                if (outward || homeward) && may_enter(person.walker.ahead()) {
                    person.walker.start_towards(person.walker.facing);
                } else {
                    person.walker.facing = if outward {
                        post.facing.opposite()
                    } else {
                        post.facing
                    };
                    person.wait = PAUSE;
                }
            }
            Role::Tamer(Tactic::Chase) => self.chase(ground, &mut person, post, keen),
        }
        person
    }

    fn chase(&self, ground: &impl Ground, person: &mut Islander, post: Stance, keen: bool) {
        let (here, quarry) = (person.walker.cell, self.captain.cell);
        let reach = if person.chasing { LEASH } else { SCENT };
        let hunting = keen
            && self.is_grounded(ground)
            && here.distance(quarry) <= reach
            && quarry.distance(post.cell) <= LEASH;
        let goal = if hunting { quarry } else { post.cell };
        let step = (here != goal)
            .then(|| self.way(ground, here, goal))
            .flatten();
        let was_chasing = core::mem::replace(&mut person.chasing, hunting && step.is_some());
        match step {
            Some(direction) if person.chasing && !was_chasing => {
                (person.walker.facing, person.wait) = (direction, PAUSE);
            }
            Some(direction) if self.is_free(ground, here.beside(direction)) => {
                person.walker.start_towards(direction);
            }
            Some(direction) => person.walker.facing = direction,
            None => (person.walker.facing, person.wait) = (post.facing, PAUSE / 2),
        }
    }

    /// Tamers leave alone a captain who is in the water or up a bluff.
    fn is_grounded(&self, ground: &impl Ground) -> bool {
        ground.footing(self.captain.cell).cost().is_some()
    }

    fn way(&self, ground: &impl Ground, from: Cell, goal: Cell) -> Option<Direction> {
        let cost = |cell| {
            ground
                .footing(cell)
                .cost()
                .filter(|_| self.person_at(cell).is_none())
        };
        chase::first_step(from, goal, cost)
    }

    /// Whether an islander has the captain straight ahead, with nothing between. One who is
    /// chasing has to catch up first.
    pub(crate) fn spots_captain(&self, ground: &impl Ground, id: PersonId) -> bool {
        let Islander {
            walker, chasing, ..
        } = self.person(id);
        let sight = if *chasing { 1 } else { SIGHT };
        if walker.cell.distance(self.captain.cell) > u16::from(sight) || !self.is_grounded(ground) {
            return false;
        }
        let line = core::iter::successors(Some(walker.ahead()), |cell| {
            Some(cell.beside(walker.facing))
        });
        line.take(sight.into())
            .find(|&cell| !self.is_free(ground, cell))
            == Some(self.captain.cell)
    }

    /// Walks one who has spotted the captain a tick nearer. Returns whether they have met.
    pub(crate) fn approach(&mut self, id: PersonId) -> bool {
        let walker = &mut self.people[usize::from(id.0)].walker;
        if !walker.is_moving() {
            if walker.cell.distance(self.captain.cell) <= 1 {
                return true;
            }
            walker.start_towards(walker.facing);
        }
        walker.advance(WALK);
        false
    }

    /// After a duel a tamer is back at the post, and so never stays in the way.
    pub(crate) fn send_back(&mut self, ground: &impl Ground, id: PersonId, post: Stance) {
        if self.is_free(ground, post.cell) {
            self.people[usize::from(id.0)] = Islander::at(post);
        }
    }
}
