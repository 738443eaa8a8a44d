//! Where the card game meets the captain's purse and chart.

use brinebound_tables::bestiary::{Bestiary, SpeciesId};
use heapless::Vec;

use super::archipelago::journal::Knowledge;
use super::archipelago::name::Name;
use super::voyage::Voyage;
use crate::rules::cards::Outcome;
use crate::rules::cards::card::Card;
use crate::rules::cards::collection::Collection;
use crate::rules::cards::crew::{Crew, Rarity};
use crate::rules::cards::deck::{Deck, MAX_COPIES};
use crate::rules::cards::duel::Duel;
use crate::rules::cards::record::{FEAT_PURSE, Record, Stake};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::gold::Gold;

pub(crate) const PRIZE_COPIES: u8 = 2;
const LESSON_PRIZES: u8 = 2;
/// Seeds the lesson's shuffle. No card that this one deals early leads the hints the long way round.
const LESSON_DEAL: u64 = 24;
const MOST_CHARTED: usize = 6;
const ON_SALE: usize = 6;
/// Keeps a stall's dice apart from the others that come from its island's seed.
const STALL_SALT: u64 = 0xca4d;

/// The cards that a winner picks one of.
pub(crate) type Offer = Vec<Card, 3, u8>;

/// A game that has not been paid out yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sitting {
    pub(crate) duel: Duel,
    pub(crate) stake: Stake,
    /// False once the captain has stepped away. Any automaton takes the game up again.
    pub(crate) is_attended: bool,
}

/// All that the captain has to do with cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CardCase {
    pub(crate) collection: Collection,
    /// It is legal, and the collection has all of it.
    pub(crate) deck: Deck,
    pub(crate) record: Record,
    pub(crate) sitting: Option<Sitting>,
}

impl CardCase {
    #[inline(never)]
    pub(crate) fn new(bestiary: &Bestiary) -> Self {
        let (deck, mut collection) = (Deck::starter(bestiary), Collection::EMPTY);
        for &card in deck.cards() {
            collection.add(card, 1);
        }
        Self {
            collection,
            deck,
            record: Record::default(),
            sitting: None,
        }
    }

    pub(crate) fn is_at_table(&self) -> bool {
        self.sitting.as_ref().is_some_and(|game| game.is_attended)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ParlourError {
    TooDear,
    TooFewWins,
    HasEnough,
}

/// What came of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Winnings {
    /// With the purses of the feats.
    pub(crate) gold: Gold,
    pub(crate) charted: Vec<Name, MOST_CHARTED, u8>,
    /// A bit for each new feat.
    pub(crate) feats: u8,
}

impl Card {
    #[inline(never)]
    pub(crate) fn rarity(self, bestiary: &Bestiary) -> Rarity {
        match self {
            Self::Energy(_) => Rarity::Common,
            Self::Crew(crew) => crew.rarity(),
            Self::Creature(id) => {
                let stats = bestiary[id].base.into_array();
                match stats.into_iter().map(u16::from).sum::<u16>() {
                    505.. => Rarity::Rare,
                    350.. => Rarity::Uncommon,
                    _ => Rarity::Common,
                }
            }
        }
    }

    pub(crate) fn price(self, bestiary: &Bestiary) -> Gold {
        Gold::new(match self.rarity(bestiary) {
            Rarity::Common => 30,
            Rarity::Uncommon | Rarity::Rare => 90,
        })
    }
}

/// The first that is found, going round from a place that the dice pick.
#[inline(never)]
fn find(count: usize, dice: &mut SeededDice, at: &dyn Fn(usize) -> Option<Card>) -> Option<Card> {
    let start = dice.below(count as u32) as usize;
    (start..count).chain(0..start).find_map(at)
}

impl Voyage {
    /// Puts up the wager, and deals.
    #[inline(never)]
    pub(crate) fn sit_down(
        &mut self,
        bestiary: &Bestiary,
        stake: Stake,
    ) -> Result<(), ParlourError> {
        let terms = stake.terms();
        if self.cards.record.won < terms.wins {
            return Err(ParlourError::TooFewWins);
        }
        self.gold = self
            .gold
            .checked_sub(terms.wager)
            .ok_or(ParlourError::TooDear)?;
        self.cards.sitting = Some(Sitting {
            duel: match stake {
                Stake::Lesson => Duel::lesson(
                    bestiary,
                    LESSON_PRIZES,
                    &mut SeededDice::from_seed(LESSON_DEAL),
                ),
                _ => Duel::deal(bestiary, &self.cards.deck, &mut self.dice),
            },
            stake,
            is_attended: true,
        });
        Ok(())
    }

    /// The stake of a game that is won and has a prize to give.
    fn stake_won(&self) -> Option<Stake> {
        let Sitting { duel, stake, .. } = self.cards.sitting.as_ref()?;
        let pays = *stake != Stake::Lesson || !self.cards.record.is_taught;
        (pays && duel.outcome() == Some(Outcome::Won)).then_some(*stake)
    }

    /// A crew card, a later form of a creature that is owned, and any creature: each one that the
    /// collection has room for. The dice are left as they were, so a reload offers the same.
    #[inline(never)]
    pub(crate) fn offer(&self, bestiary: &Bestiary) -> Offer {
        let (mut offer, mut dice) = (Offer::new(), self.dice.clone());
        let Some(stake) = self.stake_won() else {
            return offer;
        };
        let (owned, rarity) = (&self.cards.collection, stake.terms().rarity);
        for kind in 0..offer.capacity() {
            let count = if kind == 0 {
                Crew::ALL.len()
            } else {
                bestiary.species.len()
            };
            let candidate = |index: usize, is_exact: bool| {
                let species = SpeciesId(index as u16);
                let card = match kind {
                    0 => Card::Crew(Crew::ALL[index]),
                    1 if owned.copies(Card::Creature(species)) == 0 => return None,
                    1 => Card::Creature(bestiary[species].evolutions.first()?.into),
                    _ => Card::Creature(species),
                };
                let is_legend = matches!(card, Card::Creature(id) if bestiary[id].legendary);
                let suits_stake = match stake {
                    Stake::Admiral if kind == 2 && is_exact => is_legend,
                    _ if is_legend => false,
                    _ if is_exact => card.rarity(bestiary) == rarity,
                    _ => card.rarity(bestiary) <= rarity.max(Rarity::Uncommon),
                };
                (suits_stake && owned.copies(card) < MAX_COPIES && !offer.contains(&card))
                    .then_some(card)
            };
            let found = find(count, &mut dice, &|index| candidate(index, true))
                .or_else(|| find(count, &mut dice, &|index| candidate(index, false)));
            offer.extend(found);
        }
        offer
    }

    /// Pays out a game that is over, with the card that was picked from its offer.
    #[inline(never)]
    pub(crate) fn settle_game(&mut self, prize: Option<Card>) -> Winnings {
        let (mut winnings, won) = (Winnings::default(), self.stake_won());
        let Some(Sitting { duel, stake, .. }) = &self.cards.sitting else {
            return winnings;
        };
        winnings.feats = self.cards.record.enter(duel, *stake);
        if duel.outcome() == Some(Outcome::Drawn) {
            winnings.gold = stake.terms().wager;
        }
        self.cards.sitting = None;
        if let Some(terms) = won.map(Stake::terms) {
            let feats = FEAT_PURSE.get() * winnings.feats.count_ones();
            winnings.gold = Gold::new(terms.purse.get() + feats);
            for _ in 0..terms.islands {
                winnings.charted.extend(self.chart_nearest_isle());
            }
        }
        if let Some(card) = prize {
            self.cards.collection.add(card, PRIZE_COPIES);
        }
        self.gold = self.gold.saturating_add(winnings.gold);
        winnings
    }

    fn chart_nearest_isle(&mut self) -> Option<Name> {
        let here = self.sea[self.at].at;
        let isles = self.sea.isle_ids();
        let isle = isles
            .filter(|&isle| self.journal[isle].knowledge < Knowledge::Charted)
            .min_by_key(|&isle| here.to(self.sea[isle].centre).squared())?;
        self.journal[isle].learn(Knowledge::Charted);
        Some(self.sea[isle].name)
    }

    /// The crew cards that this tavern always sells. Rare ones are only won.
    #[inline(never)]
    pub(crate) fn stall(&self) -> Vec<Card, ON_SALE, u8> {
        let mut dice = SeededDice::from_seed(self.port().seed ^ STALL_SALT);
        let sold = Crew::ALL
            .into_iter()
            .filter(|crew| crew.rarity() < Rarity::Rare);
        let (mut stall, mut left) = (Vec::new(), sold.clone().count() as u32);
        for crew in sold {
            if dice.chance((ON_SALE - stall.len()) as u32, left) {
                stall.extend(Some(Card::Crew(crew)));
            }
            left -= 1;
        }
        stall
    }

    pub(crate) fn buy_card(&mut self, bestiary: &Bestiary, card: Card) -> Result<(), ParlourError> {
        let change = self.gold.checked_sub(card.price(bestiary));
        let change = change.ok_or(ParlourError::TooDear)?;
        if self.cards.collection.add(card, 1) == 0 {
            return Err(ParlourError::HasEnough);
        }
        self.gold = change;
        Ok(())
    }
}
