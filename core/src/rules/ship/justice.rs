//! Quarrels, blows, and what the crew thinks a blow deserves.

use super::day::TEDIUM;
use super::event::Sentence;
use super::happening::{Cast, Happening};
use super::{Name, Pirate, Ship, Trait, Waters};
use crate::assets::events::ship as notices;
use crate::rules::dice::Dice;

/// The days that a hurt pirate cannot work.
pub(super) const DAYS_LAID_UP: u8 = 2;

impl Ship {
    /// Two of the crew may fall out. Returns whether it came to blows, and so to a trial.
    pub(super) fn quarrel(&mut self, waters: Waters, dice: &mut impl Dice) -> bool {
        let count = self.crew.len() as u32;
        if count < 2 {
            return false;
        }
        let first = dice.below(count);
        let second = (first + 1 + dice.below(count - 1)) % count;
        let (starter, victim) = (self.crew[first as usize], self.crew[second as usize]);
        let temper = u32::from(starter.temper()) + 2 * u32::from(self.boredom.get() >= TEDIUM);
        if !dice.chance(25 + 5 * temper, 100) {
            return false;
        }
        let cast = Cast {
            hand: Some(starter.name),
            other: Some(victim.name),
        };
        let peacemaker = self.one_who_is(Trait::Kind).is_some();
        let blows = dice.chance(3 * temper, if peacemaker { 200 } else { 100 });
        if blows {
            self.crew[first as usize].offences = starter.offences.saturating_add(1);
            self.crew[second as usize].laid_up = DAYS_LAID_UP;
            self.raise(Happening::new(&notices::TRIAL, cast, waters));
        } else {
            self.morale.shift(-1);
            self.raise(Happening::new(&notices::QUARREL, cast, waters));
        }
        blows
    }

    /// The sentence that the middle of the crew wants, the milder if they are evenly split.
    ///
    /// A first blow deserves a pardon, a second marooning and a third the plank. The victim and
    /// the cruel go one harsher, and the kind one milder.
    pub(crate) fn verdict(&self, culprit: Name, victim: Option<Name>) -> Sentence {
        let deserved = self
            .pirate(culprit)
            .map_or(0, |pirate| i32::from(pirate.offences) - 1);
        let wish = |juror: &Pirate| {
            deserved + i32::from(Some(juror.name) == victim) + i32::from(juror.is(Trait::Cruel))
                - i32::from(juror.is(Trait::Kind))
        };
        let jury = self.crew.iter().filter(|pirate| pirate.name != culprit);
        let most_want = |least| {
            2 * jury.clone().filter(|juror| wish(juror) >= least).count() > jury.clone().count()
        };
        match (most_want(1), most_want(2)) {
            (_, true) => Sentence::Plank,
            (true, _) => Sentence::Maroon,
            _ => Sentence::Pardon,
        }
    }
}
