//! One who fights.

use brinebound_tables::bestiary::SpeciesId;

use super::muster::Kind;
use super::{Body, Gun, Part, Task, Weapon, Wound};
use crate::rules::grid::Direction;
use crate::rules::movement::{Ap, Ground, Movement, Mover, Spot};
use crate::rules::ship::Name;

/// The most AP that Speed gives.
const MAX_AP: Ap = 7;
/// No wounds leave less, or they would leave nothing to do.
const MIN_AP: Ap = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct UnitId(pub(crate) u8);

impl UnitId {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Ours,
    Theirs,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Ours => Self::Theirs,
            Self::Theirs => Self::Ours,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Captain,
    /// One of the crew, and how they look.
    Hand(Name, u8),
    Stranger(Kind),
    Creature(SpeciesId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Fighting,
    /// Dead, or knocked out if it is a creature.
    Down,
    /// Run off, or given up.
    Fled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    pub(crate) who: Who,
    pub(crate) side: Side,
    pub(crate) state: State,
    pub(crate) spot: Spot,
    pub(crate) facing: Direction,
    pub(crate) hp: u8,
    pub(crate) max_hp: u8,
    /// Added to the damage of each blow.
    pub(crate) might: u8,
    /// Each 3 of it are one more AP.
    pub(crate) speed: u8,
    /// Before wounds.
    pub(crate) scores: Movement,
    pub(crate) weapon: Weapon,
    pub(crate) gun: Option<Gun>,
    pub(crate) body: Body,
    /// From 0 to 7, or [`Self::FEARLESS`].
    pub(crate) nerve: u8,
    /// How much stronger than it is its enemies take it to be, in quarters.
    pub(crate) fright: u8,
    /// What drink or bad powder takes off a shot's chance, in percent.
    pub(crate) sway: u8,
    /// Whether it picks the best target, rather than the nearest.
    pub(crate) sharp: bool,
    /// Whether it breathes water, or not at all.
    pub(crate) gills: bool,
    /// Whether the player chooses its verbs.
    pub(crate) commanded: bool,
    /// It loses its next turn.
    pub(crate) dazed: bool,
    pub(crate) drowning: bool,
    /// The turns in a row that it has spent running away.
    pub(crate) panic: u8,
    /// What will be finished when its next turn comes.
    pub(crate) task: Option<Task>,
    /// The time of its next turn.
    pub(super) ready_at: u32,
}

impl Unit {
    pub(crate) const FEARLESS: u8 = u8::MAX;

    pub(crate) fn is_fighting(&self) -> bool {
        self.state == State::Fighting
    }

    pub(crate) fn is_person(&self) -> bool {
        !matches!(self.who, Who::Creature(_))
    }

    /// The AP of a whole turn. A wounded torso or leg costs one each.
    pub(crate) fn full_ap(&self) -> Ap {
        let sore = self
            .body
            .ailing(&[Part::Torso, Part::LeftLeg, Part::RightLeg]);
        let ap = (MIN_AP + Ap::from(self.speed) / 3).min(MAX_AP);
        ap.saturating_sub(sore.into()).max(MIN_AP)
    }

    /// A leg that is out of use ends jumping, and an arm takes one from Climb.
    pub(crate) fn mover(&self) -> Mover {
        let scores = Movement {
            jump: if self.is_lame() { 0 } else { self.scores.jump },
            climb: self.scores.climb - self.body.useless(Part::ARMS) as i8,
            ..self.scores
        };
        Mover {
            scores,
            native: self.side == Side::Theirs,
        }
    }

    /// Gives a Climb of at least 1, whatever state their arms are in now.
    pub(crate) fn lend_rope(&mut self) {
        self.scores.climb = (self.scores.climb).max(1 + self.body.useless(Part::ARMS) as i8);
    }

    pub(crate) fn is_lame(&self) -> bool {
        self.body.useless(Part::LEGS) > 0
    }

    pub(super) fn is_submerged(&self, ground: &dyn Ground) -> bool {
        let column = ground.column(self.spot.cell);
        Mover::stranger(self.scores).is_submerged(&column, self.spot.z)
    }

    /// What it strikes with. With no arm in use that is a kick.
    pub(crate) fn wielded(&self) -> Weapon {
        let is_hook = |arm| self.body.wound(arm) == Some(Wound::Replaced);
        match self.weapon {
            _ if self.body.useless(Part::ARMS) == 2 => Weapon::Fists,
            Weapon::Fists if Part::ARMS.into_iter().any(is_hook) => Weapon::Hook,
            weapon => weapon,
        }
    }

    /// How it weighs in a comparison of two sides.
    pub(crate) fn strength(&self) -> u32 {
        u32::from(self.hp) * u32::from(self.wielded().damage().1 + self.might)
    }
}
