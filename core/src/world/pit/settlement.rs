//! A bout is fought and paid out at the bell. What the player then watches is a replay, so that
//! switching off in the middle of it takes nothing back.

use super::{Bout, Corner, ENTRIES_IN_DAY, Entrant};
use crate::rules::dice::SeededDice;
use crate::rules::gold::Gold;
use crate::rules::pit::{Odds, TavernBrawl, Turns, rank_for};
use crate::rules::ship::Pirate;
use crate::rules::ship::harbour::HarbourError;
use crate::world::voyage::Voyage;

/// A winning creature's experience, for each fighter and each of their levels.
const EXPERIENCE: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wager {
    /// A place in the roster.
    pub(crate) fighter: usize,
    pub(crate) stake: Gold,
    pub(crate) odds: Odds,
}

/// What one of the captain's own has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Laurels {
    pub(crate) entrant: Entrant,
    pub(crate) purse: Gold,
    /// A creature has yet to be given this, as a new level may bring a choice.
    pub(crate) experience: u32,
    pub(crate) new_rank: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settlement {
    /// Dice from this seed fight the same bout again.
    pub(crate) seed: u64,
    pub(crate) winner: Option<usize>,
    /// The bet, if the house took it.
    pub(crate) wager: Option<Wager>,
    pub(crate) had_entrants: bool,
    pub(crate) laurels: Option<Laurels>,
    /// Whether the champion fell while one of the captain's own still stood.
    pub(crate) outlasted_champion: bool,
}

impl Voyage {
    /// The most that can be staked on a bout.
    pub(crate) fn top_stake(&self, bout: &Bout) -> Gold {
        self.gold.min(self.pit_terms(bout.billing).top_stake)
    }

    pub(crate) fn settle(
        &mut self,
        bout: &Bout,
        wager: Option<Wager>,
        brawl: &mut TavernBrawl,
    ) -> Settlement {
        let wager = wager.filter(|wager| wager.stake <= self.top_stake(bout));
        // An earlier save that is played again foretells the fight for the very same bet at most.
        let bet = wager.map_or(0, |wager| {
            u64::from(wager.stake.get()) << 8 | wager.fighter as u64
        });
        let seed = self.dice.next_seed() ^ bet;
        let (winner, outlasted_champion) = fight(bout, seed, brawl);
        self.pit.bouts = self.pit.bouts.wrapping_add(1);
        if let (
            Some(Wager {
                fighter,
                stake,
                odds,
            }),
            Some(winner),
        ) = (wager, winner)
        {
            let paid = if fighter == winner {
                odds.on(stake)
            } else {
                Gold::ZERO
            };
            self.gold = self.gold.saturating_sub(stake).saturating_add(paid);
        }

        let (mut had_entrants, mut laurels) = (false, None);
        for (fighter, contender) in bout.contenders.iter().enumerate() {
            let Corner::Captain(entrant) = contender.corner else {
                continue;
            };
            had_entrants = true;
            let place = brawl
                .places()
                .iter()
                .find(|place| place.fighter as usize == fighter);
            let left = place.map_or(0, |place| place.hp);
            match entrant {
                Entrant::Creature(slot) => self.party[slot].leave_pit(left),
                Entrant::Hand(hand) => self.ship.crew[usize::from(hand)].leave_pit(left),
            }
            if winner == Some(fighter) {
                laurels = Some(self.crown(bout, entrant));
            }
        }
        if had_entrants {
            self.pit.entries = ENTRIES_IN_DAY - self.pit_entries_left().saturating_sub(1);
            self.pit.day = self.day;
        }
        Settlement {
            seed,
            winner,
            wager,
            had_entrants,
            laurels,
            outlasted_champion,
        }
    }

    fn crown(&mut self, bout: &Bout, entrant: Entrant) -> Laurels {
        let terms = self.pit_terms(bout.billing);
        let fighters = u16::from(terms.fighters);
        let (experience, new_rank) = match entrant {
            Entrant::Creature(_) => (EXPERIENCE * fighters * u16::from(terms.level.get()), None),
            Entrant::Hand(hand) => {
                let points = 1 + fighters * (1 + u16::from(rank_for(terms.level))) / 3;
                let body = &mut self.ship.crew[usize::from(hand)].body;
                (points, body.learn(points).then(|| body.rank()))
            }
        };
        self.gold = self.gold.saturating_add(terms.purse);
        self.pit.purses = self.pit.purses.saturating_add(1);
        Laurels {
            entrant,
            purse: terms.purse,
            experience: experience.into(),
            new_rank,
        }
    }

    /// What the champion asks to sign on.
    pub(crate) fn champions_fee(&self) -> Gold {
        self.pit_terms(super::Billing::Title).purse.half()
    }

    pub(crate) fn hire_champion(&mut self) -> Result<Pirate, HarbourError> {
        let rest = self
            .gold
            .checked_sub(self.champions_fee())
            .ok_or(HarbourError::TooDear)?;
        let hand = self
            .ship
            .sign_on(self.champion())
            .ok_or(HarbourError::NoBerth)?;
        (self.gold, self.pit.champions) = (rest, self.pit.champions.wrapping_add(1));
        Ok(hand)
    }
}

/// Returns the winner, and whether the champion was outlasted.
fn fight(bout: &Bout, seed: u64, brawl: &mut TavernBrawl) -> (Option<usize>, bool) {
    let dice = &mut SeededDice::from_seed(seed);
    let mut outlasted = false;
    brawl.begin(&bout.roster, dice);
    loop {
        if let Some(verdict) = brawl.verdict() {
            return (verdict.winner.map(|winner| winner as usize), outlasted);
        }
        brawl.open_round(&bout.roster, Turns::All, dice);
        while let Some(turn) = brawl.take_turn() {
            let corner = |fighter: u32| bout.contenders[fighter as usize].corner;
            let places = brawl.places();
            let target = places.get(turn.to as usize);
            if target.is_some_and(|target| {
                !target.stands() && corner(target.fighter) == Corner::Champion
            }) {
                let mut standing = places.iter().filter(|place| place.stands());
                outlasted |=
                    standing.any(|place| matches!(corner(place.fighter), Corner::Captain(_)));
            }
        }
        brawl.close_round();
    }
}
