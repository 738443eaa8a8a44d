//! All that a player has won, and where they are.

mod ashore;
mod charter;
mod creatures;

use brinebound_tables::bestiary::{Bestiary, SpeciesId};

pub(crate) use self::ashore::{Arrival, Deeds};
pub(crate) use self::charter::{Charter, Mode};
use super::archipelago::journal::{Journal, Knowledge};
use super::archipelago::{Archipelago, Isle, IsleId, NodeId};
use super::campaign::Campaign;
use super::deck::Deck;
use super::dungeon::Delve;
use super::logbook::Logbook;
use super::parlour::CardCase;
use super::passage::Passage;
use super::pit::PitRecord;
use super::prologue::Prologue;
use super::quest::Quests;
use super::rival::Rivalry;
use super::roam::Roam;
use super::score::Death;
use crate::rules::bag::Bag;
use crate::rules::creature::Creature;
use crate::rules::dice::SeededDice;
use crate::rules::gold::Gold;
use crate::rules::hold::Hold;
use crate::rules::party::Party;
use crate::rules::ship::Ship;
use crate::rules::{Level, RuleSet};
use crate::seed::Stream;

const STARTING_GOLD: Gold = Gold::new(100);
pub(crate) const STARTER_LEVEL: i32 = 5;

/// A game in progress. A save holds exactly this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Voyage {
    pub(crate) charter: Charter,
    /// The time played.
    pub(crate) ticks: u32,
    pub(crate) dice: SeededDice,
    pub(crate) party: Party,
    pub(crate) hold: Hold,
    pub(crate) bag: Bag,
    pub(crate) gold: Gold,
    pub(crate) logbook: Logbook,
    pub(crate) sea: Archipelago,
    pub(crate) journal: Journal,
    /// Where the ship lies, or last lay.
    pub(crate) at: NodeId,
    /// The days spent at sea.
    pub(crate) day: u16,
    /// Where the ship lay when the captain last went into a haven.
    pub(crate) haven: Option<NodeId>,
    pub(crate) passage: Option<Passage>,
    pub(crate) cards: CardCase,
    pub(crate) pit: PitRecord,
    pub(crate) quests: Quests,
    /// What ended a voyage in Roguelike mode, which is never saved again.
    pub(crate) death: Option<Death>,
    pub(crate) campaign: Campaign,
    pub(crate) prologue: Prologue,
    pub(crate) rival: Rivalry,
    pub(crate) ship: Ship,
    /// Only while the captain is aboard.
    pub(crate) deck: Option<Deck>,
    pub(crate) roam: Roam,
    /// Only while the captain is in a dungeon.
    pub(crate) delve: Option<Delve>,
    /// Where the menus' cursors are.
    pub(crate) menu_rows: [u16; 5],
}

impl Voyage {
    /// A voyage with these species for a party, which must be from one to six.
    pub(crate) fn new(bestiary: &Bestiary, charter: Charter, starters: &[SpeciesId]) -> Self {
        let mut dice = SeededDice::from_seed(charter.seed.stream(Stream::Play));
        let mut logbook = Logbook::EMPTY;
        let mut hatch = |species| {
            logbook.catch(species);
            Creature::new(
                bestiary,
                charter.rules,
                species,
                Level::clamped(STARTER_LEVEL),
                &mut dice,
            )
        };
        let mut party = Party::new(hatch(starters[0]));
        for &species in &starters[1..] {
            let joined = party.add(hatch(species));
            debug_assert!(joined.is_ok());
        }
        Self {
            charter,
            ticks: 0,
            dice,
            party,
            hold: Hold::new(),
            bag: Bag::starting_kit(),
            gold: STARTING_GOLD,
            logbook,
            sea: Archipelago::unsurveyed(charter.seed),
            journal: Journal::default(),
            at: NodeId::HOME,
            day: 0,
            haven: None,
            passage: None,
            cards: CardCase::new(bestiary),
            pit: PitRecord::default(),
            quests: Quests::NONE,
            death: None,
            campaign: Campaign::default(),
            prologue: Prologue::default(),
            rival: Rivalry::ACQUAINTED,
            ship: Ship::new(&mut SeededDice::from_seed(
                charter.seed.stream(Stream::Crew),
            )),
            deck: None,
            delve: None,
            menu_rows: [0; 5],
            roam: Roam::new(SeededDice::from_seed(
                charter.seed.stream(Stream::Strolling),
            )),
        }
    }

    pub(crate) fn rules(&self) -> RuleSet {
        self.charter.rules
    }

    /// Marks home on the chart of a sea that has just been made, and what is said of its neighbours.
    pub(crate) fn open_chart(&mut self) {
        self.journal[IsleId::HOME].learn(Knowledge::Visited);
        for node in self.sea.neighbours(NodeId::HOME) {
            self.journal[self.sea[node].isle].learn(Knowledge::Rumoured);
        }
    }

    /// The island that the captain is on, or last left.
    pub(crate) fn isle_id(&self) -> IsleId {
        self.sea[self.at].isle
    }

    pub(crate) fn isle(&self) -> &Isle {
        self.sea.isle(self.at)
    }

    /// Whether the captain's death would be the end.
    pub(crate) fn is_mortal(&self) -> bool {
        self.charter.mode == Mode::Roguelike
    }

    /// A beaten captain loses half the gold, and the party comes round. The ship brings them back
    /// to the last haven, or else to home, and that island has yet to be made.
    /// Only a `death` ends a voyage, and only in Roguelike mode: a beaten party is none.
    pub(crate) fn suffer_defeat(&mut self, bestiary: &Bestiary, death: Option<Death>) {
        self.death = death.filter(|_| self.is_mortal());
        if self.death.is_some() {
            return;
        }
        self.gold = self.gold.saturating_sub(self.gold.half());
        self.party.rest(bestiary);
        self.campaign.note_defeat();
        (self.ship.captain.hurt, self.delve) = (0, None);
        (self.at, self.passage) = (self.haven.unwrap_or(NodeId::HOME), None);
    }
}
