//! The tavern: hands, rum, the automaton and the pit.

use super::judgement::{fitness, party_level};
use super::seat::Flow;
use super::town::spare_gold;
use super::{Bot, pace};
use crate::Buttons;
use crate::assets::text::{cards, common, pit, port};
use crate::rules::cards::record::Stake;
use crate::world::island::Building;
use crate::world::pit::{Billing, ENTRIES_IN_DAY, MAX_ENTRANTS};

/// Below this the crew is stood a round.
const GLUM: u8 = 55;

impl Bot<'_> {
    fn wants_hands(&self) -> bool {
        let senses = self.seat.senses();
        senses.ship().crew.len() < self.wanted_fleet().1 && senses.gold() >= 100
    }

    fn wants_round(&self) -> bool {
        let senses = self.seat.senses();
        let ship = senses.ship();
        !ship.crew.is_empty()
            && ship.morale.get() < GLUM
            && !ship.today.caroused
            && senses.gold() >= 60
    }

    fn is_new_tavern(&self) -> bool {
        !self
            .notes
            .on(self.seat.senses().here())
            .has_played_in_tavern
    }

    pub(super) fn has_tavern_business(&self) -> bool {
        self.wants_hands() || self.wants_round() || self.is_new_tavern()
    }

    /// It plays one game of cards and a day's bouts in each tavern that it comes to.
    pub(super) fn use_tavern(&mut self) -> Flow {
        if !self.seat.screen.has(common::LEAVE) {
            return self.seat.press(Buttons::B);
        } else if self.is_new_tavern() && !self.visit.has_played_cards {
            return self.pick(cards::CARDS).map(drop);
        } else if self.is_new_tavern() {
            self.notes
                .page(self.seat.senses().here())
                .has_played_in_tavern = true;
            self.pick(port::RUMOURS)?;
            self.attend()?;
            return self.pick(pit::PIT).map(drop);
        }
        if self.wants_hands() {
            self.pick(port::HIRE)?;
            let mut row = 0;
            while let Some(fee) = self
                .seat
                .senses()
                .applicants()
                .get(row)
                .map(|it| it.fee.get())
            {
                let senses = self.seat.senses();
                let hands = senses.ship().crew.len();
                if self.wants_hands() && fee <= spare_gold(senses).max(senses.gold() / 3) {
                    self.seat.wait(pace::PLAN)?;
                    self.seat.press(Buttons::A)?;
                    self.attend()?;
                }
                if self.seat.senses().ship().crew.len() == hands {
                    self.seat.press(Buttons::DOWN)?;
                    row += 1;
                }
            }
            self.seat.press(Buttons::B)?;
        }
        if self.wants_round() {
            self.pick(port::ROUND)?;
            self.attend()?;
        }
        self.visit.done.retain(|&it| it != Building::Haven);
        self.visit.done.push(Building::Tavern);
        self.pick(common::LEAVE).map(drop)
    }

    pub(super) fn play_cards(&mut self) -> Flow {
        let screen = &self.seat.screen;
        let hints = [
            cards::HINT_PLAY,
            cards::HINT_ATTACK,
            cards::HINT_RETREAT,
            cards::HINT_PASS,
        ];
        if screen.has(cards::FEATS) && screen.has(common::LEAVE) {
            self.sit_down()
        } else if screen.has(cards::STAKES_TITLE) {
            self.name_stake()
        } else if screen.hints(common::BACK) || screen.hints(cards::TAKE) {
            // What the hint has opened starts on the right choice.
            self.seat.press(Buttons::A)
        } else if let Some(hint) = hints.into_iter().find(|&hint| screen.has(hint)) {
            self.seat.wait(pace::TURN)?;
            self.seat.press(if hint == cards::HINT_PLAY {
                Buttons::A
            } else {
                Buttons::X
            })
        } else if screen.hints(common::DETAILS) {
            self.seat.press(Buttons::X)?;
            if self.seat.screen.has(cards::MORE) {
                self.pick(cards::MORE)?;
            }
            self.pick(cards::HINT).map(drop)
        } else {
            self.seat.wait(pace::GLANCE)
        }
    }

    fn sit_down(&mut self) -> Flow {
        if core::mem::replace(&mut self.visit.has_played_cards, true) {
            return self.pick(common::LEAVE).map(drop);
        }
        self.pick(cards::DECK)?;
        self.seat.press(Buttons::X)?;
        self.pick(cards::AUTO_BUILD)?;
        self.pick(cards::BEST)?;
        self.seat.wait(pace::PLAN)?;
        while self.seat.screen.has(cards::BUILDING) {
            self.seat.wait(pace::GLANCE)?;
        }
        self.seat.press(Buttons::B)?;
        self.attend()?;
        self.pick(cards::PLAY).map(drop)
    }

    fn name_stake(&mut self) -> Flow {
        let senses = self.seat.senses();
        let is_open = |stake: &Stake| {
            stake.terms().wins <= senses.cards_won()
                && 2 * stake.terms().wager.get() <= senses.gold()
        };
        let row = Stake::ALL[1..].iter().rposition(is_open).unwrap_or(0);
        self.seat.wait(pace::TURN)?;
        self.pick(cards::STAKES[row]).map(drop)
    }

    pub(super) fn use_pit(&mut self) -> Flow {
        let (screen, senses) = (&self.seat.screen, self.seat.senses());
        if screen.hints(pit::SKIP) {
            return self.seat.wait(pace::GLANCE);
        } else if !screen.hints(common::LEAVE) {
            return self.seat.press(Buttons::B);
        }
        let mut fit: std::vec::Vec<_> = (senses.party().iter().enumerate())
            .filter(|(_, it)| fitness(senses, it) >= 60)
            .map(|(place, it)| (core::cmp::Reverse(it.level), place))
            .collect();
        fit.sort_unstable();
        fit.truncate(MAX_ENTRANTS);
        fit.sort_by_key(|&(_, place)| place);
        if fit.is_empty() || self.visit.bouts == ENTRIES_IN_DAY {
            return self.seat.press(Buttons::B);
        }
        let town = senses
            .charted(senses.here())
            .map_or(0, |isle| isle.level.get());
        let billing = match party_level(senses).saturating_sub(town) {
            0..4 => Billing::Scrap,
            4..10 => Billing::Brawl,
            _ => Billing::Title,
        };
        self.visit.bouts += 1;
        self.pick(pit::BILLINGS[billing as usize])?;
        self.seat.press(Buttons::X)?;
        let mut row = 0;
        for (_, place) in fit {
            self.seat
                .press_often(Buttons::DOWN, place - core::mem::replace(&mut row, place))?;
            self.seat.press(Buttons::A)?;
        }
        self.seat.press(Buttons::B)?;
        self.seat.wait(pace::PLAN)?;
        // The slip opens on the least stake, and it bets nothing.
        self.seat.press(Buttons::A)?;
        self.seat.press(Buttons::DOWN)?;
        self.seat.press(Buttons::A)
    }
}
