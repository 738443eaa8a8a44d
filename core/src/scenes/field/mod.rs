//! What every fight on foot shows and asks, on whatever ground: a dungeon, a street or a deck.
//!
//! A scene hands the rules' events to a [`Stage`], which plays them. When the stage is idle and a
//! commanded unit is to act, it asks its [`Controls`] for a verb.

mod bout;
mod controls;
mod figure;
mod gaze;
mod lineup;
mod menu;
mod notes;
mod options;
mod reckoning;
mod route;
mod stage;

pub(crate) use self::bout::{Bout, Site};
pub(crate) use self::controls::{Command, Controls, direction};
pub(crate) use self::figure::{
    Costume, HANDS, Pose, corner, draw_bust, draw_crown, draw_pose, draw_wounds, name,
};
pub(crate) use self::menu::{Entry, Icon};
pub(crate) use self::notes::{draw_bar, draw_note, obstacle};
pub(crate) use self::reckoning::Reckoning;
pub(crate) use self::stage::{Relief, Stage};
use crate::rules::bag::Bag;
use crate::rules::fray::Fray;
use crate::rules::grid::{Cell, CellSet};
use crate::rules::movement::Ground;

/// A fight as the player may know it.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub(crate) fray: &'a Fray,
    pub(crate) ground: &'a dyn Ground,
    pub(crate) bag: &'a Bag,
    /// The cells that have been seen, where some have not.
    pub(crate) seen: Option<&'a CellSet>,
}

impl Field<'_> {
    fn shows(&self, cell: Cell) -> bool {
        self.seen.is_none_or(|seen| seen.contains(cell))
    }
}
