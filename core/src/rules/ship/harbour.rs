//! What a port does for a ship: shore leave, hands, rum, repairs and charity.

use heapless::Vec;

use super::market::Port;
use super::{Gauge, Goods, LOOKS, Pirate, Ration, Ship, Trait};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fray::Body;
use crate::rules::gold::Gold;

/// The sailors who are looking for a berth in a tavern.
pub(crate) const SEATS: usize = 4;
/// A captain with less gold than this may be given charity.
const POOR: Gold = Gold::new(25);
/// The days of food and rum that charity gives.
const ALMS_DAYS: u8 = 6;
const GOLD_PER_DRINK: u32 = 4;

/// Why a port did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HarbourError {
    TooDear,
    /// There is no room for a hand, or a ship has none for the cargo.
    NoBerth,
    /// There is no such sailor, nobody to drink, or nothing to mend.
    NoCall,
    /// The crew has had its round.
    HadEnough,
}

/// A sailor in a tavern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Applicant {
    pub(crate) seat: u8,
    pub(crate) pirate: Pirate,
    pub(crate) fee: Gold,
}

/// What a harbour gave to a destitute captain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alms {
    pub(crate) food: u8,
    pub(crate) rum: u8,
    pub(crate) hand: Option<Pirate>,
}

impl Ship {
    /// Dry land ends boredom. It does not end a grudge.
    pub(crate) fn take_shore_leave(&mut self) {
        self.boredom = Gauge::EMPTY;
        self.morale.shift(2);
    }

    /// A fair price, with what the port adds for the captain's standing.
    pub(super) fn marked_up(&self, port: Port, fair: u32) -> Gold {
        let markup = self.standing.regard(port.faction).markup();
        port.difficulty
            .price(Gold::new((fair * (100 + markup)).div_ceil(100)))
    }

    /// Who is in a port's tavern on a day, and has not signed on yet.
    pub(crate) fn applicants(&self, port: Port, day: u32) -> Vec<Applicant, SEATS> {
        let mut dice = SeededDice::from_seed(port.seed ^ u64::from(day) << 32);
        let mut all = Vec::<Applicant, SEATS>::new();
        for seat in 0..SEATS as u8 {
            let mut pirate = Pirate::random(&mut dice);
            while all.iter().any(|earlier| earlier.pirate.name == pirate.name) {
                pirate.name = pirate.name.next();
            }
            if let Some(first) = all.first() {
                pirate.look = (first.pirate.look + seat) % LOOKS;
            }
            // The last is always green, for a captain who can afford no better.
            let rank = port.rank * (SEATS as u8 - 1 - seat).min(2) / 2;
            pirate.body = Body::of_rank(rank);
            let prized = matches!(pirate.merit, Trait::Handy | Trait::Loyal | Trait::Sober);
            let shunned = matches!(pirate.flaw, Trait::Lazy | Trait::Sot | Trait::Hothead);
            let fair = 50 + 30 * u32::from(prized) - 20 * u32::from(shunned);
            let fee = self.marked_up(port, fair * (1 + u32::from(rank)));
            all.extend([Applicant { seat, pirate, fee }]);
        }
        all.retain(|applicant| {
            self.today.hired >> applicant.seat & 1 == 0
                && self.pirate(applicant.pirate.name).is_none()
        });
        all
    }

    /// Signs on the sailor in a seat, and returns them with the job that they were given.
    pub(crate) fn hire(
        &mut self,
        port: Port,
        day: u32,
        seat: u8,
        purse: &mut Gold,
    ) -> Result<Pirate, HarbourError> {
        let applicant = self
            .applicants(port, day)
            .into_iter()
            .find(|applicant| applicant.seat == seat)
            .ok_or(HarbourError::NoCall)?;
        let rest = purse
            .checked_sub(applicant.fee)
            .ok_or(HarbourError::TooDear)?;
        let pirate = self
            .sign_on(applicant.pirate)
            .ok_or(HarbourError::NoBerth)?;
        self.today.hired |= 1 << seat;
        *purse = rest;
        Ok(pirate)
    }

    /// What a round would cost, if the crew can have one.
    pub(crate) fn price_of_round(&self, port: Port) -> Result<Gold, HarbourError> {
        match self.crew.len() as u32 {
            0 => Err(HarbourError::NoCall),
            _ if self.today.caroused => Err(HarbourError::HadEnough),
            count => Ok(self.marked_up(port, GOLD_PER_DRINK * count)),
        }
    }

    /// A round in a tavern lifts morale, and takes the crew a step back from mutiny.
    pub(crate) fn stand_round(&mut self, port: Port, purse: &mut Gold) -> Result<(), HarbourError> {
        *purse = purse
            .checked_sub(self.price_of_round(port)?)
            .ok_or(HarbourError::TooDear)?;
        self.today.caroused = true;
        self.morale.shift(15);
        self.unrest = self.unrest.eased();
        self.crew.iter_mut().for_each(Pirate::tipple);
        Ok(())
    }

    /// A captain with no gold and no cargo is given a hand if there is none, and enough food and
    /// rum to reach another port. It happens once between days at sea.
    pub(crate) fn beg(&mut self, purse: Gold, dice: &mut impl Dice) -> Option<Alms> {
        if purse >= POOR || self.stowage.crates() > 0 || self.today.begged {
            return None;
        }
        let hand = if self.crew.is_empty() {
            self.sign_on(self.newcomer(dice))
        } else {
            None
        };
        let needs = [
            (Goods::Food, self.daily_food()),
            (Goods::Rum, self.daily_rum(Ration::Full)),
        ];
        let [food, rum] = needs.map(|(goods, daily)| {
            self.stowage.add(
                goods,
                (daily * ALMS_DAYS).saturating_sub(self.stowage.count(goods)),
            )
        });
        self.today.begged = food > 0 || rum > 0 || hand.is_some();
        self.today.begged.then_some(Alms { food, rum, hand })
    }
}
