//! The first ten minutes: a chain of steps, each taught by doing it.
//!
//! None can bar the way. The skipper takes a challenger at any time and parts with the sloop
//! whoever wins, and the sea fight counts however it ends.

mod creatures;
mod guidance;

use brinebound_tables::bestiary::{Bestiary, Species};

use self::creatures::is_young;
use super::archipelago::journal::Knowledge;
use super::archipelago::{IsleId, NodeId};
use super::island::{Island, Knack, MAX_CHESTS};
use super::rival::Rivalry;
use super::voyage::{STARTER_LEVEL, Voyage};
use crate::rules::Level;
use crate::rules::creature::Creature;
use crate::rules::gold::Gold;
use crate::rules::grid::Cell;
use crate::rules::naval::{Class, Stranger};
use crate::rules::ship::{Faction, Fight};

/// About what the chest, the skipper and the smuggler would have paid.
pub(crate) const SKIPPED_GOLD: Gold = Gold::new(250);
/// The first tall grass lies within this many cells of the wreck, each way.
const GRASS_REACH: i8 = 8;
const SMUGGLER: Stranger = Stranger {
    class: Class::Sloop,
    faction: Faction::Brethren,
    hands: 1,
    danger: 0,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Fight,
    Tame,
    Chest,
    Sloop,
    Board,
    Helm,
    Smuggler,
    /// It lasts until the rival has been met.
    Dock,
    Route,
    #[default]
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Prologue {
    pub(crate) stage: Stage,
    /// Whether the words that open the stage have yet to be read.
    pub(crate) is_news: bool,
    /// What the chest by the wreck takes. `None` if the starter is not outdone by anything.
    pub(crate) knack: Option<Knack>,
    pub(crate) beat_skipper: bool,
}

impl Prologue {
    pub(super) fn reach(&mut self, stage: Stage) {
        if self.stage != stage {
            // Sinking back a stage, by letting the helper go, is not announced as a success.
            (self.is_news, self.stage) = (stage > self.stage && stage != Stage::Over, stage);
        }
    }

    /// Whether the sloop is still the skipper's.
    pub(crate) fn is_marooned(self) -> bool {
        self.stage <= Stage::Sloop
    }

    pub(crate) fn has_skipper_in_boat(self) -> bool {
        self.is_marooned() || self.stage == Stage::Board && self.is_news
    }

    /// The place of its knack in a list of words.
    pub(crate) fn wording(self) -> usize {
        usize::from(self.knack == Some(Knack::Swim))
    }

    fn is_helped_by(self, species: &Species) -> bool {
        self.knack.is_none_or(|knack| knack.is_in(species.movement))
    }

    /// The number and the place of the chest that the helper is wanted for.
    fn chest(self, island: &Island) -> Option<(u8, Cell)> {
        let troves = (MAX_CHESTS as u8..).zip(&island.troves);
        troves
            .filter(|(_, trove)| Some(trove.knack) == self.knack)
            .map(|(number, trove)| (number, trove.cell))
            .min_by_key(|(_, cell)| cell.distance(island.start.cell))
    }
}

impl Voyage {
    /// Starts a new game's story, with the party's one creature as its starter.
    pub(crate) fn wash_up(&mut self, bestiary: &Bestiary) {
        let starter = self.party[self.companion()].species;
        let is_lesson = |knack: &Knack| {
            let mut wild = bestiary.species.iter();
            !knack.is_in(bestiary[starter].movement)
                && wild.any(|species| is_young(species) && knack.is_in(species.movement))
        };
        self.rival = Rivalry::against(bestiary, starter);
        self.prologue = Prologue {
            stage: Stage::Fight,
            is_news: true,
            knack: [Knack::Climb, Knack::Swim].into_iter().find(is_lesson),
            beat_skipper: false,
        };
    }

    /// Gives what the prologue would have. The rival still waits at the first landfall.
    pub(crate) fn skip_prologue(&mut self, bestiary: &'static Bestiary) {
        let helper = self.hatch_helper(bestiary);
        self.logbook.catch(helper.species);
        self.cards.collection.catch(helper.species);
        let joined = self.party.add(helper);
        debug_assert!(joined.is_ok());
        self.gold = self.gold.saturating_add(SKIPPED_GOLD);
        self.prologue = Prologue::default();
    }

    /// The member of the party who can reach the chest.
    pub(crate) fn helper(&self, bestiary: &Bestiary) -> Option<&Creature> {
        let mut members = self.party.iter().filter(|_| self.party.len() > 1);
        members.find(|member| self.prologue.is_helped_by(&bestiary[member.species]))
    }

    /// The helper, while the chest waits and the companion is no use for it.
    pub(crate) fn idle_helper(&self, bestiary: &Bestiary) -> Option<&Creature> {
        let companion = &bestiary[self.party[self.companion()].species];
        let is_wanted =
            self.prologue.stage == Stage::Chest && !self.prologue.is_helped_by(companion);
        self.helper(bestiary).filter(|_| is_wanted)
    }

    /// Works the stage out from what has been done on the first island, in whatever order.
    pub(crate) fn advance_prologue_ashore(&mut self, bestiary: &Bestiary, island: &Island) {
        if self.prologue.stage >= Stage::Sloop {
            return;
        }
        let lead = &self.party[self.companion()];
        let untried = Level::clamped(STARTER_LEVEL).experience(bestiary[lead.species].growth);
        let chest = self.prologue.chest(island);
        let stage = match (self.helper(bestiary), chest) {
            (_, Some((chest, _))) if self.deeds().has_opened(chest) => Stage::Sloop,
            (Some(_), Some(_)) => Stage::Chest,
            (Some(_), None) => Stage::Sloop,
            _ if self.party.len() == 1 && lead.experience == untried => Stage::Fight,
            _ => Stage::Tame,
        };
        // No haven has been found yet, so each lesson starts with a rested party.
        if stage > self.prologue.stage {
            self.party.rest(bestiary);
        }
        self.prologue.reach(stage);
    }

    /// Works the stage out from what the ship is doing. `is_offshore` is whether she is well away.
    pub(super) fn advance_prologue_aboard(&mut self, is_offshore: bool) {
        let prologue = &mut self.prologue;
        match prologue.stage {
            Stage::Board => prologue.reach(Stage::Helm),
            Stage::Helm if is_offshore => prologue.reach(Stage::Smuggler),
            Stage::Smuggler if !prologue.is_news => prologue.reach(Stage::Dock),
            Stage::Route if self.passage.is_some() => prologue.reach(Stage::Over),
            _ => {}
        }
    }

    /// The smuggler is the only threat of the first passage.
    pub(super) fn shelter_newcomer(&mut self) {
        if self.prologue.stage <= Stage::Dock {
            (self.ship.pending).retain(|happening| !happening.event.hostile);
        }
    }

    /// The words that open the stage have been read.
    pub(super) fn heed_prologue(&mut self) {
        self.prologue.is_news = false;
        if self.prologue.stage == Stage::Smuggler {
            self.ship.fight = Some(Fight::Naval(SMUGGLER));
        }
    }

    pub(super) fn offer_routes(&mut self) {
        self.prologue.reach(Stage::Route);
        for node in self.sea.neighbours(self.at) {
            self.journal[self.sea[node].isle].learn(Knowledge::Rumoured);
        }
    }

    /// Two ways on from here. The way home is one only if there is no other.
    pub(crate) fn fork(&self) -> Option<[NodeId; 2]> {
        let mut ways = self.sea.neighbours(self.at);
        let mut onward = ways.clone().filter(|&to| self.sea[to].isle != IsleId::HOME);
        let one = onward.next()?;
        Some([one, onward.next().or(ways.find(|&to| to != one))?])
    }
}
