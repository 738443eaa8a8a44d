//! Getting an ailment, suffering from it, and getting over it.

use brinebound_tables::bestiary::{AbilityEffect, Ailment, Bestiary, Element};

use super::attack::Attack;
use super::combatant::{Corner, Stance};
use super::strike::{Matchup, Strike};
use super::{EventKind, Events, Harm};
use crate::rules::dice::Dice;
use crate::rules::formula::battle_damage;

/// What keeps an ailment off a creature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shield {
    Type,
    Ability,
    /// It has a lasting ailment already, or is confused already.
    Ailing,
}

impl Stance<'_> {
    #[inline]
    pub(super) fn shield(self, bestiary: &Bestiary, ailment: Ailment) -> Option<Shield> {
        let immune = match ailment {
            Ailment::Poison => Some(Element::Venom),
            Ailment::Burn => Some(Element::Fire),
            Ailment::Paralysis => Some(Element::Lightning),
            Ailment::Freeze => Some(Element::Frost),
            Ailment::Sleep | Ailment::Confusion => None,
        };
        let ailing = match ailment {
            Ailment::Confusion => self.is_confused(),
            _ => self.fighter.condition.ailment.is_some(),
        };
        if immune.is_some_and(|element| self.active.has_element(bestiary, element)) {
            Some(Shield::Type)
        } else if self.has(AbilityEffect::Ward(ailment)) {
            Some(Shield::Ability)
        } else {
            ailing.then_some(Shield::Ailing)
        }
    }
}

impl<D: Dice, E: Events> Attack<'_, D, E> {
    /// Plays out all that can cost the user its move.
    #[inline(always)]
    pub(super) fn can_move(&mut self, flinched: bool) -> bool {
        let user = &mut self.user;
        if let Some(ailment @ (Ailment::Sleep | Ailment::Paralysis | Ailment::Freeze)) =
            user.fighter.condition.ailment
            && user.is_hindered(ailment, self.dice, self.events)
        {
            user.report(EventKind::Hindered(ailment), self.events);
            return false;
        }
        if flinched {
            user.report(EventKind::Flinched, self.events);
            return false;
        }
        !(user.is_confused() && user.blunders(self.dice, self.events))
    }
}

impl Corner<'_> {
    #[inline(always)]
    pub(super) fn afflict(
        &mut self,
        ailment: Ailment,
        dice: &mut impl Dice,
        events: &mut impl Events,
    ) {
        if ailment == Ailment::Confusion {
            let muddled_moves = dice.range(2..=4) as u8;
            self.active.confusion = muddled_moves + 1;
        } else {
            self.fighter.condition.ailment = Some(ailment);
        }
        if ailment == Ailment::Sleep {
            self.fighter.sleep = dice.range(1..=3) as u8;
        }
        self.report(EventKind::Afflicted(ailment), events);
    }

    /// Whether sleep, paralysis or a freeze costs it this move. The first and last may end here.
    #[inline(always)]
    fn is_hindered(
        &mut self,
        ailment: Ailment,
        dice: &mut impl Dice,
        events: &mut impl Events,
    ) -> bool {
        let lasts = if ailment == Ailment::Sleep {
            let sleep = &mut self.fighter.sleep;
            core::mem::replace(sleep, sleep.saturating_sub(1)) > 0
        } else {
            let one_in_four = dice.chance(1, 4);
            if ailment == Ailment::Paralysis {
                return one_in_four;
            }
            !one_in_four
        };
        if !lasts {
            self.recover(ailment, events);
        }
        lasts
    }

    /// A confused creature may turn the fallback on itself.
    #[inline(always)]
    fn blunders(&mut self, dice: &mut impl Dice, events: &mut impl Events) -> bool {
        self.active.confusion -= 1;
        if !self.is_confused() {
            self.report(EventKind::Cured(Ailment::Confusion), events);
            return false;
        }
        self.report(EventKind::Confused, events);
        let blunders = dice.chance(1, 3);
        if blunders {
            let blow = Matchup {
                user: self.stance(),
                target: self.stance(),
                strike: &Strike::FALLBACK,
            }
            .blow();
            self.hurt(battle_damage(blow), Harm::Confusion, events);
        }
        blunders
    }

    /// Ends a lasting ailment.
    #[inline]
    pub(super) fn recover(&mut self, ailment: Ailment, events: &mut impl Events) {
        self.fighter.condition.ailment = None;
        self.report(EventKind::Cured(ailment), events);
    }

    /// What an ailment does at the end of a turn.
    #[inline]
    pub(super) fn suffer(&mut self, events: &mut impl Events) {
        match self.fighter.condition.ailment {
            Some(Ailment::Poison) => self.hurt(self.part_of_hp(8), Harm::Poison, events),
            Some(Ailment::Burn) => self.hurt(self.part_of_hp(16), Harm::Burn, events),
            _ => {}
        }
    }
}
