//! Each rule, tried with scripted dice on creatures made for the purpose.

mod abilities;
mod ailments;
mod arena;
mod belongings;
mod catching;
mod creatures;
mod endings;
mod hits;
mod invariants;
mod items;
mod move_effects;
mod opponents;
mod sketch;
mod turns;

/// What nearly every test needs.
mod prelude {
    pub(super) use brinebound_tables::bestiary::{
        AbilityEffect, AbilityId, Ailment, Bestiary, Element, Move, MoveClass, MoveEffect, MoveId,
        SpeciesId, Stat, Stats,
    };
    pub(super) use brinebound_tables::item::{ItemEffect, ItemId};

    pub(super) use super::arena::*;
    pub(super) use super::sketch::*;
    pub(super) use crate::rules::RuleSet::{Classic, Standard};
    pub(super) use crate::rules::battle::EventKind::*;
    pub(super) use crate::rules::battle::Side::{Foe, Player};
    pub(super) use crate::rules::battle::{
        Action, Effectiveness, EventKind, Harm, Outcome, Refusal, Remedy, Side,
    };
    pub(super) use crate::rules::dice::{Dice, ScriptedDice, SeededDice};
    pub(super) use crate::rules::moves::MoveSlot;
    pub(super) use crate::rules::party::{Party, Slot};
    pub(super) use crate::rules::{Level, RuleSet};
    pub(super) use std::vec::Vec;
}
