//! The sea, its islands, and the voyage through them. Nothing here knows of buttons or frames.

pub(crate) mod affray;
pub(crate) mod archipelago;
pub(crate) mod campaign;
pub(crate) mod chase;
pub(crate) mod companion;
pub(crate) mod cue;
pub(crate) mod deck;
mod duel;
pub(crate) mod dungeon;
pub(crate) mod island;
pub(crate) mod logbook;
pub(crate) mod noise;
pub(crate) mod objective;
pub(crate) mod parlour;
pub(crate) mod passage;
pub(crate) mod pit;
pub(crate) mod prologue;
pub(crate) mod quest;
pub(crate) mod rival;
pub(crate) mod roam;
pub(crate) mod score;
mod sea_fight;
mod seafaring;
pub(crate) mod squad;
pub(crate) mod voyage;
pub(crate) mod walker;
pub(crate) mod wildlife;
