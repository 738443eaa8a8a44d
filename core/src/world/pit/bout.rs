//! Who is on the roster.

use brinebound_tables::bestiary::SpeciesId;
use heapless::Vec;

use super::Billing;
use crate::Bestiary;
use crate::rules::Level;
use crate::rules::creature::Creature;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::party::Slot;
use crate::rules::pit::{Brawler, Fighter, MAX_FIGHTERS};
use crate::rules::ship::Pirate;
use crate::seed::{Seed, Stream};
use crate::world::voyage::Voyage;

/// The most of the captain's own in one bout.
pub(crate) const MAX_ENTRANTS: usize = 3;
/// The species that are looked at for a place, before it goes to a pirate instead.
const AUDITIONS: u32 = 6;

/// One of the captain's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entrant {
    Creature(Slot),
    /// A place among the crew.
    Hand(u8),
}

pub(crate) type Entrants = Vec<Entrant, MAX_ENTRANTS>;

/// Whose a fighter is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Corner {
    House,
    Champion,
    Captain(Entrant),
}

/// A fighter as they were when the roster was drawn up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contender {
    pub(crate) who: Brawler,
    pub(crate) corner: Corner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bout {
    pub(crate) billing: Billing,
    pub(crate) contenders: Vec<Contender, MAX_FIGHTERS>,
    /// The attributes of each contender.
    pub(crate) roster: Vec<Fighter, MAX_FIGHTERS>,
}

impl Bout {
    pub(crate) const fn new() -> Self {
        Self {
            billing: Billing::Scrap,
            contenders: Vec::new(),
            roster: Vec::new(),
        }
    }

    /// The house's fighters stay the same until a bout is fought or a day passes. Entrants take
    /// the places of the last of them.
    pub(crate) fn draw_up(&mut self, bestiary: &Bestiary, voyage: &Voyage, entrants: &[Entrant]) {
        self.contenders.clear();
        self.roster.clear();
        let terms = voyage.pit_terms(self.billing);
        if self.billing == Billing::Title {
            self.add(
                bestiary,
                voyage,
                Brawler::Pirate(voyage.champion()),
                Corner::Champion,
            );
        }
        for &entrant in entrants {
            self.add(
                bestiary,
                voyage,
                voyage.brawler(entrant),
                Corner::Captain(entrant),
            );
        }
        let night = u64::from(voyage.day) << 16 | u64::from(voyage.pit.bouts);
        let dice = &mut voyage.pit_dice(night, self.billing as u8);
        while self.contenders.len() < usize::from(terms.fighters) {
            let level = i32::from(terms.level.get());
            let level = Level::clamped(level + dice.range(-1 - level / 8..=1 + level / 8));
            let who = match self.audition(bestiary, level, dice) {
                Some(species) => Brawler::Creature(Creature::new(
                    bestiary,
                    voyage.rules(),
                    species,
                    level,
                    dice,
                )),
                None => Brawler::Pirate(self.named_apart(voyage, Pirate::bruiser(level, dice))),
            };
            self.add(bestiary, voyage, who, Corner::House);
        }
    }

    #[inline(never)]
    fn add(&mut self, bestiary: &Bestiary, voyage: &Voyage, who: Brawler, corner: Corner) {
        self.roster
            .extend([who.attributes(bestiary, voyage.rules())]);
        self.contenders.extend([Contender { who, corner }]);
    }

    /// At most three times in five, a species of this level that the house has not put in yet.
    fn audition(
        &self,
        bestiary: &Bestiary,
        level: Level,
        dice: &mut SeededDice,
    ) -> Option<SpeciesId> {
        let tries = if dice.chance(3, 5) { AUDITIONS } else { 0 };
        let mut hopefuls =
            (0..tries).map(|_| SpeciesId(dice.below(bestiary.species.len() as u32) as u16));
        hopefuls.find(|&id| {
            let is_in = |other: &Contender| {
                other.corner == Corner::House
                    && matches!(other.who, Brawler::Creature(creature) if creature.species == id)
            };
            let species = &bestiary[id];
            !species.legendary
                && species.first_level <= level.get()
                && !self.contenders.iter().any(is_in)
        })
    }

    /// There are as many names as a full crew and a full pit need.
    fn named_apart(&self, voyage: &Voyage, mut pirate: Pirate) -> Pirate {
        let is_in = |name| {
            let mut others = self.contenders.iter();
            others.any(|other| matches!(other.who, Brawler::Pirate(other) if other.name == name))
        };
        while is_in(pirate.name) || voyage.ship.pirate(pirate.name).is_some() {
            pirate.name = pirate.name.next();
        }
        pirate
    }
}

const _: () =
    assert!(MAX_FIGHTERS + crate::rules::ship::MAX_CREW <= crate::assets::text::crew::NAMES.len());

impl Voyage {
    fn pit_dice(&self, night: u64, card: u8) -> SeededDice {
        SeededDice::from_seed(Seed::new(self.port().seed ^ night).stream(Stream::Pit(card)))
    }

    /// The town keeps its champion from day to day.
    pub(crate) fn champion(&self) -> Pirate {
        let dice = &mut self.pit_dice(self.pit.champions.into(), u8::MAX);
        let level = i32::from(self.pit_terms(Billing::Title).level.get());
        let mut champion = Pirate::bruiser(Level::clamped(level * 5 / 4 + 5), dice);
        while self.ship.pirate(champion.name).is_some() {
            champion.name = champion.name.next();
        }
        champion
    }

    /// The party, and then the crew.
    pub(crate) fn entrant(&self, index: usize) -> Entrant {
        match index.checked_sub(self.party.len()) {
            Some(hand) => Entrant::Hand(hand as u8),
            None => Entrant::Creature(Slot(index as u8)),
        }
    }

    pub(crate) fn brawler(&self, entrant: Entrant) -> Brawler {
        match entrant {
            Entrant::Creature(slot) => Brawler::Creature(self.party[slot]),
            Entrant::Hand(hand) => Brawler::Pirate(self.ship.crew[usize::from(hand)]),
        }
    }
}
