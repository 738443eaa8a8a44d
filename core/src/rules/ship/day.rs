//! A day at sea.

use super::event::Event;
use super::happening::{Cast, Happening, Onlookers};
use super::{Drink, Goods, Job, Ship, Today, Trait, Waters, Weather};
use crate::assets::events::ship as notices;
use crate::rules::dice::Dice;

/// Below this, low spirits alone stir the crew up.
const WRETCHED: u8 = 20;
/// From here on, boredom wears morale down.
pub(crate) const TEDIUM: u8 = 60;
/// What a day adds to boredom before the rum, with a wind and without.
const DAILY_BOREDOM: i8 = 14;
const BECALMED_BOREDOM: i8 = 24;
/// What a storm takes from the hull with nobody at the helm.
const STORM_DAMAGE: i8 = 10;

/// The rum that each drinker gets in a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ration {
    Dry,
    Half,
    Full,
    Double,
}

impl Ration {
    pub(crate) const ALL: [Self; 4] = [Self::Dry, Self::Half, Self::Full, Self::Double];

    fn half_measures(self) -> u8 {
        [0, 1, 2, 4][self as usize]
    }

    /// What it does to morale and to boredom.
    fn cheer(self) -> (i8, i8) {
        [(-6, 0), (-1, -2), (2, -5), (4, -12)][self as usize]
    }
}

/// How near the crew is to mutiny. Each day with a grievance is a step up, and each without a
/// step down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unrest {
    Content,
    Grumbling,
    Plotting,
    /// The last warning.
    BlackSpot,
}

impl Unrest {
    pub(crate) const ALL: [Self; 4] = [
        Self::Content,
        Self::Grumbling,
        Self::Plotting,
        Self::BlackSpot,
    ];

    /// A step back from mutiny.
    #[must_use]
    pub(super) fn eased(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }
}

impl Ship {
    /// Feeds the crew, works the ship, and leaves what came of it [pending](Ship::pending).
    pub(crate) fn pass_day(&mut self, waters: Waters, onlookers: Onlookers, dice: &mut impl Dice) {
        self.pending
            .retain(|happening| happening.event.is_decision());
        let undecided = !self.pending.is_empty();
        self.today = Today::default();
        self.ledger.settle();
        self.work(waters);
        let grievance = self.keep_crew(waters);
        if undecided || self.stir(grievance, waters) {
            return;
        }
        if !self.quarrel(waters, dice) {
            self.draw_event(waters, onlookers, dice);
        }
    }

    /// Drops what the day brought by chance, and raises this event in its place unless a decision
    /// still waits, for there is never more than one. Returns whether it was raised.
    pub(crate) fn forestall(&mut self, event: Option<&'static Event>, waters: Waters) -> bool {
        self.pending.retain(|happening| happening.event.weight == 0);
        let undecided = self.pending.iter().any(|it| it.event.is_decision());
        let raised = event.filter(|_| !undecided);
        if let Some(event) = raised {
            self.notify(event, waters);
        }
        raised.is_some()
    }

    /// The food that a day takes. The captain lives on fish.
    pub(crate) fn daily_food(&self) -> u8 {
        self.crew
            .iter()
            .map(|pirate| 1 + u8::from(pirate.is(Trait::Glutton)))
            .sum()
    }

    /// The rum that a day takes at a ration.
    pub(crate) fn daily_rum(&self, ration: Ration) -> u8 {
        let drinkers = self.crew.iter().filter(|pirate| !pirate.is(Trait::Sober));
        let shares: u8 = drinkers
            .map(|pirate| 1 + u8::from(pirate.is(Trait::Sot)))
            .sum();
        (shares * ration.half_measures()).div_ceil(2)
    }

    /// The whole days that food or rum will last, or `None` if it is not being used up.
    pub(crate) fn days_of(&self, goods: Goods) -> Option<u8> {
        self.stowage.count(goods).checked_div(match goods {
            Goods::Food => self.daily_food(),
            Goods::Rum => self.daily_rum(self.ration),
            _ => 0,
        })
    }

    fn work(&mut self, waters: Waters) {
        if waters.weather == Weather::Storm {
            self.shift_hull(2 * self.effort(Job::Helm).min(4) as i8 - STORM_DAMAGE);
        }
        self.make_repairs();
        if self.is_flooding() && self.stowage.take(Goods::Food, 2) + self.stowage.take_crates(1) > 0
        {
            self.notify(&notices::FLOODING, waters);
        }
    }

    /// Serves food and rum, and returns the first warning that the day has earned, if any.
    fn keep_crew(&mut self, waters: Waters) -> Option<&'static Event> {
        if self.crew.is_empty() {
            return None;
        }
        let is_short = |ship: &Self, goods| ship.days_of(goods).is_some_and(|days| days < 2);
        let were_short = [Goods::Food, Goods::Rum].map(|goods| is_short(self, goods));
        let hungry = self.stowage.take(Goods::Food, self.daily_food()) < self.daily_food();
        let served = self.serve_rum();
        if !were_short[0] && is_short(self, Goods::Food) {
            self.notify(&notices::LOW_FOOD, waters);
        }
        if !were_short[1] && is_short(self, Goods::Rum) {
            self.notify(&notices::LOW_RUM, waters);
        }

        let (cheer, relief) = served.map_or((0, 0), Ration::cheer);
        let boredom = match waters.weather {
            Weather::Calm => BECALMED_BOREDOM,
            _ => DAILY_BOREDOM,
        };
        self.boredom.shift(boredom + relief);
        let has = |wanted| self.one_who_is(wanted).is_some();
        let table = if hungry {
            -8
        } else {
            i8::from(has(Trait::Cook))
        };
        let spooked = has(Trait::Jumpy) && matches!(waters.weather, Weather::Fog | Weather::Storm);
        let bored = self.boredom.get() >= TEDIUM;
        self.morale
            .shift(cheer + table - 2 * i8::from(spooked) - 5 * i8::from(bored));
        for pirate in &mut self.crew {
            pirate.laid_up = pirate.laid_up.saturating_sub(1);
        }
        self.heal_overnight();

        if served == Some(Ration::Dry) {
            Some(&notices::THIRST)
        } else if hungry {
            Some(&notices::HUNGER)
        } else {
            (self.morale.get() < WRETCHED).then_some(&notices::MISERY)
        }
    }

    /// Serves the ration, or the best that the casks allow. `None` if nobody aboard drinks.
    fn serve_rum(&mut self) -> Option<Ration> {
        let in_casks = self.stowage.count(Goods::Rum);
        let mut rations = Ration::ALL[..=self.ration as usize].iter().copied();
        let served = rations.rfind(|&ration| self.daily_rum(ration) <= in_casks)?;
        self.stowage.take(Goods::Rum, self.daily_rum(served));
        for pirate in &mut self.crew {
            pirate.drink = Drink::Clear;
            let extra = u8::from(pirate.is(Trait::Sot) && served != Ration::Dry);
            (0..served.half_measures() / 2 + extra).for_each(|_| pirate.tipple());
        }
        (self.daily_rum(Ration::Full) > 0).then_some(served)
    }

    /// Takes the crew a step toward mutiny or away from it. Returns whether they have risen.
    fn stir(&mut self, grievance: Option<&'static Event>, waters: Waters) -> bool {
        let Some(first_warning) = grievance else {
            if self.unrest == Unrest::Grumbling {
                self.notify(&notices::APPEASED, waters);
            }
            self.unrest = self.unrest.eased();
            return false;
        };
        let (unrest, event) = match self.unrest {
            Unrest::Content => (Unrest::Grumbling, first_warning),
            Unrest::Grumbling => (Unrest::Plotting, &notices::PLOTTING),
            Unrest::Plotting => (Unrest::BlackSpot, &notices::BLACK_SPOT),
            Unrest::BlackSpot => (Unrest::BlackSpot, &notices::MUTINY),
        };
        self.unrest = unrest;
        self.notify(event, waters);
        event.is_decision()
    }

    /// Raises an event in which the ringleader speaks for the crew: the hottest head, and a loyal
    /// or sober one only for want of another.
    fn notify(&mut self, event: &'static Event, waters: Waters) {
        let leader = self.crew.iter().max_by_key(|pirate| {
            (
                !pirate.is(Trait::Loyal),
                !pirate.is(Trait::Sober),
                pirate.temper(),
            )
        });
        let cast = Cast {
            hand: leader.map(|pirate| pirate.name),
            other: None,
        };
        self.raise(Happening::new(event, cast, waters));
    }

    pub(super) fn raise(&mut self, happening: Happening) {
        let raised = self.pending.push(happening);
        debug_assert!(raised.is_ok(), "one day brought too many happenings");
    }
}
