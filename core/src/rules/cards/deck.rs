//! A deck, and what makes one legal.

use brinebound_tables::bestiary::Bestiary;
use heapless::Vec;

use super::card::{Card, Suit};
use super::crew::Crew;

pub(crate) const DECK_SIZE: usize = 60;
/// Of one name, energy aside.
pub(crate) const MAX_COPIES: u8 = 4;

pub(super) const STARTER_CREW: [(Crew, u8); 7] = [
    (Crew::CabinKid, 4),
    (Crew::Lookout, 1),
    (Crew::Purser, 2),
    (Crew::Cook, 3),
    (Crew::Bosun, 2),
    (Crew::Cutpurse, 2),
    (Crew::Gunner, 2),
];

/// Cards in their order, with repeats.
pub(crate) type Cards = Vec<Card, DECK_SIZE, u8>;

/// Puts a card in its place among sorted ones, if there is room.
#[inline(never)]
pub(super) fn file(cards: &mut Cards, card: Card) -> bool {
    let place = cards.iter().take_while(|&&held| held <= card).count();
    cards.insert(place, card).is_ok()
}

/// Why a deck cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Short,
    NoBasic,
}

/// It never has too many cards, or too many of a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deck(Cards);

impl Deck {
    /// The three starters, what they become, and energy of their types.
    #[inline(never)]
    pub(crate) fn starter(bestiary: &Bestiary) -> Self {
        let mut deck = Self::default();
        for id in bestiary.starters {
            let mut id = id;
            while let Some(earlier) = Card::Creature(id).earlier_form(bestiary) {
                id = earlier;
            }
            for copies in [4, 2] {
                deck.add(Card::Creature(id), copies);
                match bestiary[id].evolutions.first() {
                    Some(evolution) => id = evolution.into,
                    None => break,
                }
            }
        }
        for (crew, copies) in STARTER_CREW {
            deck.add(Card::Crew(crew), copies);
        }
        deck.fill_with_energy(bestiary);
        deck
    }

    pub(crate) fn cards(&self) -> &[Card] {
        &self.0
    }

    #[inline(never)]
    pub(crate) fn copies(&self, card: Card) -> u8 {
        self.0.iter().filter(|&&held| held == card).count() as u8
    }

    /// Gives how many there was room for.
    #[inline(never)]
    pub(crate) fn add(&mut self, card: Card, copies: u8) -> u8 {
        let mut added = 0;
        while added < copies
            && (card.is_energy() || self.copies(card) < MAX_COPIES)
            && file(&mut self.0, card)
        {
            added += 1;
        }
        added
    }

    /// Whether there was one to take out.
    pub(crate) fn remove(&mut self, card: Card) -> bool {
        let place = self.0.iter().position(|&held| held == card);
        place.map(|place| self.0.remove(place)).is_some()
    }

    /// Shares the room that is left among the types of its creatures.
    #[inline(never)]
    pub(super) fn fill_with_energy(&mut self, bestiary: &Bestiary) {
        let mut need = [0i16; Suit::ALL.len()];
        for &card in &self.0 {
            if let Some(suit) = card.suit(bestiary).filter(|_| !card.is_energy()) {
                need[suit as usize] += 1;
            }
        }
        let total: i16 = need.iter().sum();
        // A weighted round robin: each card goes to the type that is owed the most so far.
        let mut owed = [0; Suit::ALL.len()];
        while !self.0.is_full() {
            let mut neediest = 0;
            for index in 0..owed.len() {
                owed[index] += need[index];
                if owed[index] > owed[neediest] {
                    neediest = index;
                }
            }
            owed[neediest] -= total;
            self.add(Card::Energy(Suit::ALL[neediest]), 1);
        }
    }

    pub(crate) fn flaw(&self, bestiary: &Bestiary) -> Option<Flaw> {
        if !self.0.is_full() {
            Some(Flaw::Short)
        } else if !self.0.iter().any(|card| card.is_basic(bestiary)) {
            Some(Flaw::NoBasic)
        } else {
            None
        }
    }
}
