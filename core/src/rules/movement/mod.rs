//! Moving with action points, over ground that has height, ceilings, liquid and hazards.
//!
//! [`Mover::steps`] is the only place that knows what a step costs. The path finder, the d-pad and
//! the fight all go through it, so a preview cannot differ from what then happens.

mod finder;
mod ground;
mod mover;
mod search;
mod sight;
mod steering;
mod stride;
mod survey;
#[cfg(test)]
pub(crate) mod tests;

pub use brinebound_tables::bestiary::Movement;

pub use self::finder::Preference;
pub(crate) use self::finder::{Finder, Path, Query, Reached};
pub use self::ground::{Column, Spot};
pub(crate) use self::ground::{Ground, Hazard};
pub(crate) use self::mover::{Footing, Mover};
pub use self::mover::{Step, Way};
pub use self::search::Waypoint;
pub(crate) use self::sight::is_in_sight;
pub use self::survey::{Survey, SurveyError};

/// The action points of a turn, or of a step.
pub(crate) type Ap = u16;
