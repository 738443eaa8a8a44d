//! What the bot keeps in mind from one island to the next.

use std::collections::{BTreeMap, BTreeSet};
use std::string::String;

use super::Bot;
use super::judgement::party_level;
use crate::rules::naval::Class;
use crate::world::archipelago::IsleId;
use crate::world::campaign::Stage;

/// Whom the party has last faced, in case it ends in a defeat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opponent {
    Tamer(IsleId),
    Adversary,
}

/// What is known of one island.
#[derive(Clone, Copy, Default)]
pub(super) struct Page {
    /// The party's level when it last left.
    pub(super) left_at: Option<u8>,
    /// Whether it was left with nobody to beat.
    pub(super) is_cleared: bool,
    /// The level that its tamers call for, going by those that have been met.
    pub(super) tamers: Option<u8>,
    /// Whether one of them has beaten the party.
    pub(super) has_lost: bool,
    /// The strength to come back to its dungeon with.
    pub(super) dungeon: u8,
    pub(super) has_played_in_tavern: bool,
}

#[derive(Default)]
pub(super) struct Notes {
    /// The gist of all that has been read.
    pub(super) read: BTreeSet<String>,
    pages: BTreeMap<u8, Page>,
    pub(super) opponent: Option<Opponent>,
    /// Where the ship is bound. It is kept to, or two wishes could pull her to and fro for ever.
    pub(super) goal: Option<IsleId>,
    /// Whether that is for the ship's sake.
    pub(super) is_refitting: bool,
    /// The calls at port that have been made for the ship's sake since the last setback or success.
    pub(super) refits: u8,
    /// The levels that the chapter's lost duels have taught the bot to add.
    pub(super) respect: u8,
    /// The class of the ship that was last fought.
    pub(super) prize: Option<Class>,
    progress: (u8, Stage),
    defeats: u32,
}

impl Notes {
    pub(super) fn on(&self, isle: IsleId) -> Page {
        self.pages.get(&isle.0).copied().unwrap_or_default()
    }

    pub(super) fn page(&mut self, isle: IsleId) -> &mut Page {
        self.pages.entry(isle.0).or_default()
    }
}

impl Bot<'_> {
    pub(super) fn is_first_visit(&self) -> bool {
        self.notes.on(self.seat.senses().here()).left_at.is_none()
    }

    /// Learns from whatever has happened since the captain last stood on an island.
    pub(super) fn take_stock(&mut self) {
        let (senses, notes) = (self.seat.senses(), &mut self.notes);
        let before = core::mem::replace(&mut notes.progress, senses.progress());
        let was_beaten =
            core::mem::replace(&mut notes.defeats, senses.defeats()) < senses.defeats();
        match notes.opponent.take().filter(|_| was_beaten) {
            Some(Opponent::Tamer(isle)) => {
                let page = notes.page(isle);
                page.tamers = Some(party_level(senses) + 2).max(page.tamers);
                page.has_lost = true;
                // What lay beyond has to wait too.
                if let Some(goal) = notes.goal {
                    let known = &mut notes.page(goal).tamers;
                    *known = Some(party_level(senses)).max(*known);
                }
            }
            Some(Opponent::Adversary) => notes.respect += 2,
            None => {}
        }
        if before.0 != notes.progress.0 {
            notes.respect = 0;
        }
        if was_beaten || before != notes.progress {
            (notes.goal, notes.refits) = (None, 0);
        }
        notes.goal.take_if(|&mut goal| goal == senses.here());
    }

    pub(super) fn take_leave(&mut self) {
        let senses = self.seat.senses();
        let page = self.notes.page(senses.here());
        page.left_at = Some(party_level(senses));
        page.is_cleared |= self.visit.is_explored && senses.tamers().next().is_none();
    }
}
