//! Naval battle: two ships made of parts, and their companies in one [fray](super::fray).

mod arena;
mod battle;
mod beast;
mod boarding;
mod cannon;
mod class;
mod company;
mod damage;
mod deed;
mod doctrine;
mod errand;
mod event;
mod flight;
mod gunnery;
mod muster;
mod order;
mod part;
mod planner;
mod round;
mod seamanship;
mod standing;
mod stranger;
mod task;
#[cfg(test)]
mod tests;
mod trial;
mod vessel;
mod work;

pub(crate) use self::arena::Arena;
pub(crate) use self::battle::{Action, Battle, Status};
pub use self::boarding::Crossing;
pub use self::cannon::{Aim, Area, Landing, Lay, Measure, Shot};
pub(crate) use self::class::{Class, Fitting, Tile};
pub(crate) use self::deed::{Deed, Helm, Refusal, Trim};
pub(crate) use self::event::{Ending, Event, Events};
pub use self::order::Plan;
pub(crate) use self::order::{Command, Manner, Order, Role, Subject, Target};
pub(crate) use self::part::{Fabric, Part, System, Upgrade};
pub(crate) use self::stranger::Stranger;
pub(crate) use self::task::Task;
pub use self::trial::Trials;
pub(crate) use self::vessel::{Canvas, Load, Vessel};
