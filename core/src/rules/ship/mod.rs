//! The ship: her crew, her stores, her name among the factions, and what befalls her at sea.

mod carpentry;
mod change;
mod day;
pub(crate) mod event;
mod gauge;
mod goods;
pub(crate) mod happening;
pub(crate) mod harbour;
mod justice;
pub(crate) mod market;
pub(crate) mod outcome;
mod pirate;
mod shanty;
mod sick_bay;
pub(crate) mod slur;
pub(crate) mod spoils;
mod standing;
#[cfg(test)]
mod tests;
mod waters;
pub(crate) mod yard;

use heapless::Vec;

pub(crate) use self::day::{Ration, TEDIUM, Unrest};
pub(crate) use self::gauge::Gauge;
pub(crate) use self::goods::{Goods, Stowage};
use self::happening::Happening;
use self::market::Ledger;
pub(crate) use self::pirate::{Drink, Job, LOOKS, Name, Pirate, Trait};
pub(crate) use self::shanty::{Shanty, SongRefusal};
pub(crate) use self::standing::{Faction, Regard, Standing};
pub(crate) use self::waters::{Waters, Weather};
use super::dice::Dice;
use super::fray::Body;
use super::naval::{Class, Fabric, Stranger, System};

/// The most pirates aboard, not counting the captain.
pub(crate) const MAX_CREW: usize = 12;
/// Room for a day's notices, and for a mutiny, a trial and an event besides.
const MAX_PENDING: usize = 8;
/// A hull in a worse state than this lets in water.
pub(crate) const SOUND_HULL: u8 = 60;

const FIRST_JOBS: [Job; 3] = [Job::Sails, Job::Helm, Job::Pumps];
const FIRST_STORES: [(Goods, u8); 3] = [(Goods::Food, 36), (Goods::Rum, 36), (Goods::Timber, 2)];
const FIRST_HULL: Gauge = Gauge::new(55);
const FIRST_MORALE: Gauge = Gauge::new(60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ship {
    /// No two have the same name.
    pub(crate) crew: Vec<Pirate, MAX_CREW, u8>,
    pub(crate) captain: Body,
    pub(crate) stowage: Stowage,
    pub(crate) hull: Gauge,
    /// Its three sections only say how the damage is spread: `hull` says how much there is.
    pub(crate) fabric: Fabric,
    pub(crate) morale: Gauge,
    pub(crate) boredom: Gauge,
    pub(crate) ration: Ration,
    pub(crate) unrest: Unrest,
    pub(crate) standing: Standing,
    pub(crate) ledger: Ledger,
    /// What has been done since the last day at sea.
    pub(crate) today: Today,
    /// The last shanty that was sung.
    pub(crate) shanty: Shanty,
    /// A bit for the number of each event that came lately, and so will not come again yet.
    pub(crate) seen: u128,
    /// What waits to be read or decided, first things first.
    pub(crate) pending: Vec<Happening, MAX_PENDING, u8>,
    /// What has to be fought before anything else happens. It is cleared once it is settled.
    pub(crate) fight: Option<Fight>,
    /// The naval battles that the captain has fought, up to 255.
    pub(crate) battles: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fight {
    Naval(Stranger),
    /// Of creatures, with her captain.
    Duel(Stranger),
    /// On deck, with its leader.
    Mutiny(Name),
}

/// The things that can be done only once between two days at sea.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Today {
    pub(crate) sung: bool,
    pub(crate) caroused: bool,
    pub(crate) begged: bool,
    /// Whether a rival crew has had its chance to pick a fight.
    pub(crate) jostled: bool,
    /// A bit for each seat in the tavern whose sailor has signed on.
    pub(crate) hired: u8,
}

impl Ship {
    /// A leaky sloop with three hands.
    pub(crate) fn new(dice: &mut impl Dice) -> Self {
        let mut ship = Self::deserted();
        for (look, job) in (0..).zip(FIRST_JOBS) {
            let hand = ship.newcomer(dice);
            ship.crew.extend([Pirate { job, look, ..hand }]);
        }
        for (goods, count) in FIRST_STORES {
            ship.stowage.add(goods, count);
        }
        ship
    }

    /// The sloop with nobody and nothing aboard.
    pub(crate) fn deserted() -> Self {
        Self {
            crew: Vec::new(),
            stowage: Stowage::of(Class::Sloop),
            captain: Body::default(),
            hull: FIRST_HULL,
            fabric: Fabric::new(Class::Sloop),
            morale: FIRST_MORALE,
            boredom: Gauge::EMPTY,
            ration: Ration::Full,
            unrest: Unrest::Content,
            standing: Standing::default(),
            ledger: Ledger::default(),
            today: Today::default(),
            shanty: Shanty::LAST,
            seen: 0,
            pending: Vec::new(),
            fight: None,
            battles: 0,
        }
    }

    pub(crate) fn pirate(&self, name: Name) -> Option<&Pirate> {
        self.crew.iter().find(|pirate| pirate.name == name)
    }

    /// The pirate whose name has this [number](Name::number).
    pub(crate) fn pirate_numbered(&self, number: u8) -> Option<&Pirate> {
        self.pirate(Name::new(number)?)
    }

    pub(crate) fn pirate_mut(&mut self, name: Name) -> Option<&mut Pirate> {
        self.crew.iter_mut().find(|pirate| pirate.name == name)
    }

    /// The first aboard who has a trait.
    pub(crate) fn one_who_is(&self, wanted: Trait) -> Option<&Pirate> {
        self.crew.iter().find(|pirate| pirate.is(wanted))
    }

    /// How much of a job gets done. An ordinary hand gives 2.
    pub(crate) fn effort(&self, job: Job) -> u8 {
        let hands = self.crew.iter().filter(|pirate| pirate.job == job);
        hands.map(Pirate::effort).sum()
    }

    /// Her speed, in percent of what the chart reckons with. It is never below 50.
    pub(crate) fn speed(&self) -> u16 {
        let sails = [60, 75, 90, 95, 100, 105, 110][usize::from(self.effort(Job::Sails).min(6))];
        let helm = 5 * u16::from(self.effort(Job::Helm).min(2));
        let spirit = if self.morale.get() >= 80 && !self.crew.is_empty() {
            5
        } else {
            0
        };
        let is_ragged = self.fabric.condition(System::Sails).get() < 50;
        let drag = if self.hull.get() < SOUND_HULL / 2 || is_ragged {
            10
        } else {
            0
        };
        sails + helm + spirit - drag
    }

    /// Whether the crew as a whole has the nerve for something rash.
    pub(crate) fn is_bold(&self) -> bool {
        let nerve: usize = self
            .crew
            .iter()
            .map(|pirate| usize::from(pirate.nerve()))
            .sum();
        nerve > 3 * self.crew.len()
    }

    /// A sailor whose name nobody aboard has, and whose look as few have as can be.
    fn newcomer(&self, dice: &mut impl Dice) -> Pirate {
        let mut pirate = Pirate::random(dice);
        while self.pirate(pirate.name).is_some() {
            pirate.name = pirate.name.next();
        }
        let looks = (0..LOOKS).map(|step| (pirate.look + step) % LOOKS);
        let twins = |&look: &u8| self.crew.iter().filter(|hand| hand.look == look).count();
        pirate.look = looks.min_by_key(twins).unwrap_or_default();
        pirate
    }

    /// Gives a newcomer the job that most wants doing. `None` if there is no berth.
    pub(crate) fn sign_on(&mut self, mut pirate: Pirate) -> Option<Pirate> {
        let hands = |job| self.crew.iter().filter(|pirate| pirate.job == job).count();
        pirate.job = Job::BY_NEED.into_iter().min_by_key(|&job| hands(job))?;
        self.crew.push(pirate).ok().map(|()| pirate)
    }

    /// Signs on a newcomer, if there is a berth.
    pub(crate) fn recruit(&mut self, dice: &mut impl Dice) -> Option<&mut Pirate> {
        self.sign_on(self.newcomer(dice))?;
        self.crew.last_mut()
    }

    /// Strikes a pirate from the books, along with all that was waiting to happen to them.
    pub(crate) fn discharge(&mut self, name: Name) {
        self.crew.retain(|pirate| pirate.name != name);
        self.pending
            .retain(|happening| !happening.cast.includes(name));
        if self.crew.is_empty() {
            (self.unrest, self.morale, self.boredom) =
                (Unrest::Content, FIRST_MORALE, Gauge::EMPTY);
        }
    }
}
