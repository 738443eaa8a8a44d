//! A game against the automaton: where each card lies, and what may be done next.

mod action;
mod crew;
mod turn;

use brinebound_tables::bestiary::Bestiary;

pub(crate) use self::action::{Action, Aim, Need, Refusal};
use super::automaton::Automaton;
use super::card::{Card, Suit};
use super::deck::{self, Cards, DECK_SIZE, Deck, MAX_COPIES};
use super::event::Side;
use super::face::{Attack, Face};
use super::health::Health;
use super::tables::CREATURES;
use crate::rules::dice::Dice;

const HAND_SIZE: u8 = 7;
pub(crate) const PRIZES: u8 = CREATURES;
/// The player loses with this many creatures knocked out.
pub(crate) const LOSSES: u8 = 6;
pub(crate) const BENCH_SIZE: u8 = 5;

/// How a game of cards ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last prize was taken.
    Won,
    /// Six creatures were knocked out, or there was none left in play, or no card to draw.
    Lost,
    /// Both at once.
    Drawn,
}

/// The active place, or one on the bench.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot(u8);

impl Spot {
    pub(crate) const ACTIVE: Self = Self(0);

    /// The active one, and then the bench from its left.
    pub(crate) fn new(index: usize) -> Option<Self> {
        (index <= usize::from(BENCH_SIZE)).then_some(Self(index as u8))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..BENCH_SIZE + 1).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Deck,
    Hand,
    Prizes,
    Discards,
    InPlay(Spot),
}

/// A creature in play. Its earlier forms and its energy lie at its spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fighter {
    pub(crate) face: Face,
    pub(crate) health: Health,
    /// Whether it came into play, or evolved, in this turn.
    pub(crate) is_new: bool,
}

/// The energy on a creature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Charge {
    pub(crate) total: u8,
    /// How much is of its own type.
    pub(crate) own: u8,
}

impl Charge {
    /// How many more cards an attack needs.
    pub(crate) fn short_of(self, attack: Attack) -> u8 {
        let short = attack.cost.saturating_sub(self.total);
        short.max(attack.own.saturating_sub(self.own))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The automaton has yet to field a creature.
    Dealt,
    /// The active place must be filled, and then it is this side's turn.
    Vacant(Side),
    Playing,
    Over(Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Duel {
    /// Cards are only ever moved from place to place. The top of the deck is the first in it.
    pub(crate) cards: [(Card, Place); DECK_SIZE],
    pub(crate) fighters: [Option<Fighter>; BENCH_SIZE as usize + 1],
    pub(crate) automaton: Automaton,
    pub(crate) stage: Stage,
    /// The player's turns so far, with this one. Reshuffles can stretch a game to over 200.
    pub(crate) turn: u8,
    /// The player's creatures that have been knocked out.
    pub(crate) losses: u8,
    /// The energy cards that may still be attached in this turn.
    pub(crate) attachments: u8,
    /// Added to this turn's attack.
    pub(crate) edge: u16,
    /// Taken off the automaton's next hit.
    pub(crate) guard: u16,
    pub(crate) best_hit: u16,
}

impl Duel {
    /// With every card of a full deck in the deck, in order.
    pub(crate) fn unshuffled(deck: &Deck) -> Self {
        let mut cards = [(Card::Energy(Suit::Fire), Place::Deck); DECK_SIZE];
        for (slot, &card) in cards.iter_mut().zip(deck.cards()) {
            slot.0 = card;
        }
        Self {
            cards,
            fighters: [None; _],
            automaton: Automaton::new(),
            stage: Stage::Dealt,
            turn: 0,
            losses: 0,
            attachments: 0,
            edge: 0,
            guard: 0,
            best_hit: 0,
        }
    }

    /// The deck must be legal, or no hand might ever hold a basic creature.
    #[inline(never)]
    pub(crate) fn deal(bestiary: &Bestiary, deck: &Deck, dice: &mut dyn Dice) -> Self {
        debug_assert_eq!(deck.flaw(bestiary), None);
        let mut duel = Self::unshuffled(deck);
        loop {
            duel.shuffle(dice);
            let hand = &duel.cards[..HAND_SIZE.into()];
            if hand.iter().any(|(card, _)| card.is_basic(bestiary)) {
                break;
            }
        }
        duel.deal_to(Place::Hand, HAND_SIZE);
        duel.deal_to(Place::Prizes, PRIZES);
        duel
    }

    /// A short game with the starter deck, whose first hand has one of everything to be learnt.
    pub(crate) fn lesson(bestiary: &Bestiary, prizes: u8, dice: &mut dyn Dice) -> Self {
        let deck = Deck::starter(bestiary);
        let mut duel = Self::unshuffled(&deck);
        duel.shuffle(dice);
        let basics = || deck.cards().iter().filter(|card| card.is_basic(bestiary));
        if let (Some(&first @ Card::Creature(id)), Some(&other)) =
            (basics().next(), basics().next_back())
        {
            let energy = Card::Energy(first.suit(bestiary).unwrap_or(Suit::Fire));
            let evolved = bestiary[id].evolutions.first();
            let evolved = evolved.map_or(first, |later| Card::Creature(later.into));
            let crew = Card::Crew(deck::STARTER_CREW[0].0);
            for card in [first, other, evolved, crew, energy, energy, energy] {
                duel.shift(card, Place::Deck, Place::Hand);
            }
        }
        duel.deal_to(Place::Hand, HAND_SIZE - duel.count(Place::Hand));
        duel.deal_to(Place::Prizes, prizes);
        duel
    }

    /// The cards in a place, in no useful order.
    pub(crate) fn at(&self, place: Place) -> impl Iterator<Item = Card> + Clone {
        let there = self.cards.iter().filter(move |(_, lies)| *lies == place);
        there.map(|&(card, _)| card)
    }

    #[inline(never)]
    pub(crate) fn count(&self, place: Place) -> u8 {
        self.at(place).count() as u8
    }

    #[inline(never)]
    pub(crate) fn copies(&self, card: Card, place: Place) -> u8 {
        self.at(place).filter(|&held| held == card).count() as u8
    }

    /// One of each name in a place, sorted, which tells nothing of the deck's order.
    #[inline(never)]
    pub(crate) fn names(&self, place: Place) -> Cards {
        let mut names = Cards::new();
        for card in self.at(place) {
            if !names.contains(&card) {
                deck::file(&mut names, card);
            }
        }
        names
    }

    pub(crate) fn fighter(&self, spot: Spot) -> Option<&Fighter> {
        self.fighters[spot.index()].as_ref()
    }

    pub(crate) fn has_bench(&self) -> bool {
        self.fighters[1..].iter().any(Option::is_some)
    }

    pub(crate) fn active(&self) -> Option<&Fighter> {
        self.fighter(Spot::ACTIVE)
    }

    #[inline(never)]
    pub(crate) fn charge(&self, spot: Spot) -> Charge {
        let own = self.fighter(spot).and_then(|fighter| fighter.face.suit);
        let mut charge = Charge::default();
        for card in self.at(Place::InPlay(spot)) {
            if let Card::Energy(suit) = card {
                charge.total += 1;
                charge.own += u8::from(Some(suit) == own);
            }
        }
        charge
    }

    /// What an attack would do to the automaton's creature, before any coin.
    #[inline(never)]
    pub(crate) fn forecast(&self, face: &Face, attack: Attack) -> u16 {
        let edge = if attack.damage > 0 { self.edge } else { 0 };
        let defences = self.automaton.defences;
        defences.against(face.suit, attack.damage + edge).0
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.stage {
            Stage::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Whether play can go on from this state. A loaded game is held to it.
    pub(crate) fn is_sound(&self, bestiary: &Bestiary) -> bool {
        let spots_are_sound = Spot::all().all(|spot| match self.fighter(spot) {
            None => self.count(Place::InPlay(spot)) == 0,
            Some(Fighter { face, health, .. }) => {
                self.copies(Card::Creature(face.species), Place::InPlay(spot)) > 0
                    && health.is_sound()
                    && health.hp > 0
                    && (spot == Spot::ACTIVE || !health.is_ailing())
            }
        });
        let copies = |card| self.cards.iter().filter(|held| held.0 == card).count();
        let mut all = self.cards.iter().map(|&(card, _)| card);
        let has_bench = self.has_bench();
        let can_open = self.at(Place::Hand).any(|card| card.is_basic(bestiary));
        let prizes = self.count(Place::Prizes);
        let goes_on = self.losses < LOSSES
            && (1..=PRIZES.saturating_sub(self.automaton.fallen())).contains(&prizes)
            && (self.automaton.health.hp > 0) == (self.stage != Stage::Dealt);
        spots_are_sound
            && self.automaton.is_sound()
            && self.losses <= LOSSES
            && all.all(|card| card.is_energy() || copies(card) <= usize::from(MAX_COPIES))
            && match self.stage {
                Stage::Over(_) => true,
                Stage::Playing => goes_on && self.active().is_some(),
                Stage::Dealt | Stage::Vacant(_) => {
                    let can_fill = has_bench || (self.turn == 0 && can_open);
                    goes_on && self.active().is_none() && can_fill
                }
            }
    }

    #[inline(never)]
    fn shuffle(&mut self, dice: &mut dyn Dice) {
        for last in 1..DECK_SIZE {
            self.cards.swap(last, dice.roll(last as u32 + 1) as usize);
        }
    }

    /// Moves the first card of a place that is `wanted`.
    #[inline(never)]
    fn shift_first(
        &mut self,
        from: Place,
        to: Place,
        wanted: &dyn Fn(Card) -> bool,
    ) -> Option<Card> {
        let mut all = self.cards.iter_mut();
        let (card, place) = all.find(|(card, place)| *place == from && wanted(*card))?;
        *place = to;
        Some(*card)
    }

    fn shift(&mut self, card: Card, from: Place, to: Place) {
        self.shift_first(from, to, &|held| held == card);
    }

    fn shift_top(&mut self, from: Place, to: Place) -> Option<Card> {
        self.shift_first(from, to, &|_| true)
    }

    fn shift_all(&mut self, from: Place, to: Place) {
        while self.shift_top(from, to).is_some() {}
    }

    /// Gives how many the deck had of those.
    #[inline(never)]
    fn deal_to(&mut self, place: Place, cards: u8) -> u8 {
        let dealt = (0..cards).filter_map(|_| self.shift_top(Place::Deck, place));
        dealt.count() as u8
    }
}
