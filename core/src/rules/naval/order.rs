//! What a captain can tell the crew: a whole plan, or one order.

use core::fmt::{self, Display};

use super::{Battle, Crossing, Shot};
use crate::assets::text::orders as words;
use crate::rules::fray::{UnitId, Who};
use crate::rules::ship::Job;

/// A captain's aim, which the planner breaks into tasks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Close to where level guns tell, and hole her.
    Sink,
    /// Cripple her, sweep her deck and board.
    Take,
    /// Crowd on sail, and shoot at her rigging.
    Run,
    /// No plan. The crew only defends itself, and follows orders.
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Gunners,
    Helmsman,
    Topmen,
    Carpenters,
}

impl Role {
    pub(crate) const ALL: [Self; 4] = [
        Self::Gunners,
        Self::Helmsman,
        Self::Topmen,
        Self::Carpenters,
    ];

    pub(super) fn of(job: Job) -> Self {
        match job {
            Job::Cannon => Self::Gunners,
            Job::Helm => Self::Helmsman,
            Job::Sails | Job::Lookout => Self::Topmen,
            Job::Pumps | Job::Repairs => Self::Carpenters,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Everyone,
    /// Those who have the job or are doing it. For want of any, whoever is nearest.
    Role(Role),
    Hand(UnitId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    FireAt,
    Steer,
    Sail,
    Board,
    Repair,
    Repel,
}

/// What a command is aimed at. Each belongs to one command, which its place in this list tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Hull,
    Mast,
    Crew,
    /// With hot shot.
    Deck,
    Guns,
    Rudder,
    Alongside,
    CloseRange,
    LongRange,
    Away,
    Abreast,
    /// Astern, where our guns bear and hers do not.
    Quarter,
    FullSail,
    Standstill,
    AnyWay,
    Jumping,
    Plank,
    Swinging,
    Swimming,
    Fires,
    Holes,
    Water,
    Rigging,
    Gear,
    Boarders,
}

impl Command {
    pub(crate) const ALL: [Self; 6] = [
        Self::FireAt,
        Self::Steer,
        Self::Sail,
        Self::Board,
        Self::Repair,
        Self::Repel,
    ];

    pub(crate) fn targets(self) -> &'static [Target] {
        use Target::*;
        match self {
            Self::FireAt => &[Hull, Mast, Crew, Deck, Guns, Rudder],
            Self::Steer => &[Alongside, CloseRange, LongRange, Away],
            Self::Sail => &[Abreast, Quarter, FullSail, Standstill],
            Self::Board => &[AnyWay, Jumping, Plank, Swinging, Swimming],
            Self::Repair => &[Fires, Holes, Water, Rigging, Gear],
            Self::Repel => &[Boarders],
        }
    }

    /// Whom it is usually given to.
    pub(crate) fn subject(self) -> Subject {
        match self {
            Self::FireAt => Subject::Role(Role::Gunners),
            Self::Steer => Subject::Role(Role::Helmsman),
            Self::Sail => Subject::Role(Role::Topmen),
            Self::Repair => Subject::Role(Role::Carpenters),
            Self::Board | Self::Repel => Subject::Everyone,
        }
    }
}

impl Target {
    pub(crate) fn command(self) -> Command {
        match self as u8 {
            rank if rank < Self::Alongside as u8 => Command::FireAt,
            rank if rank < Self::Abreast as u8 => Command::Steer,
            rank if rank < Self::AnyWay as u8 => Command::Sail,
            rank if rank < Self::Fires as u8 => Command::Board,
            rank if rank < Self::Boarders as u8 => Command::Repair,
            _ => Command::Repel,
        }
    }

    /// What gunners load for it.
    pub(crate) fn shot(self) -> Shot {
        match self {
            Self::Mast => Shot::Chain,
            Self::Crew => Shot::Canister,
            Self::Deck => Shot::Hot,
            _ => Shot::Round,
        }
    }

    /// The one way of boarding that it names.
    pub(super) fn crossing(self) -> Option<Crossing> {
        match self {
            Self::Jumping => Some(Crossing::Jump),
            Self::Plank => Some(Crossing::Plank),
            Self::Swinging => Some(Crossing::Swing),
            Self::Swimming => Some(Crossing::Swim),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Manner {
    #[default]
    UntilDone,
    /// One volley, or one go at the work from each hand.
    Once,
    /// A quarter quicker, with wider and weaker shots, and weaker work.
    AtTheDouble,
    /// A quarter slower, with closer and harder shots, and stronger work.
    WithCare,
}

impl Manner {
    pub(crate) const ALL: [Self; 4] = [
        Self::UntilDone,
        Self::Once,
        Self::AtTheDouble,
        Self::WithCare,
    ];
}

/// Its verb is the [command](Target::command) of its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub(crate) subject: Subject,
    pub(crate) target: Target,
    pub(crate) manner: Manner,
}

impl Battle {
    /// What the subject of an order is called.
    pub(crate) fn call(&self, subject: Subject) -> &'static str {
        match subject {
            Subject::Role(role) => words::ROLES[role as usize],
            Subject::Hand(id) if let Who::Hand(name, _) = self.fray[id].who => name.as_str(),
            _ => words::EVERYONE,
        }
    }

    /// An order as it is shouted. That it holds until it is done mostly goes without saying.
    pub(crate) fn shout(&self, order: Order) -> impl Display + use<> {
        let Order { target, manner, .. } = order;
        let subject = self.call(order.subject);
        let manner = fmt::from_fn(move |f| match (manner, target) {
            (Manner::UntilDone, Target::Mast) => write!(f, " {}", words::UNTIL_IT_FALLS),
            (Manner::UntilDone, _) => Ok(()),
            _ => write!(f, ", {}", words::MANNERS[manner as usize]),
        });
        fmt::from_fn(move |f| {
            let (verb, target) = (
                words::VERBS[target.command() as usize],
                words::TARGETS[target as usize],
            );
            words::SHOUT
                .with([&subject, &verb, &target, &manner])
                .fmt(f)
        })
    }
}
