//! Getting an ailment, suffering from it, and getting over it.

use brinebound_tables::bestiary::{AbilityEffect, Ailment, Element};

use super::play::Play;
use super::strike::Strike;
use super::{Battle, EventKind, Events, Harm, Side};
use crate::rules::damage;
use crate::rules::dice::Dice;

/// What keeps an ailment off a creature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shield {
    Type,
    Ability,
    /// It has a lasting ailment already, or is confused already.
    Ailing,
}

impl Battle {
    pub(super) fn shield(&self, side: Side, ailment: Ailment) -> Option<Shield> {
        let team = &self[side];
        let immune = match ailment {
            Ailment::Poison => Some(Element::Venom),
            Ailment::Burn => Some(Element::Fire),
            Ailment::Paralysis => Some(Element::Lightning),
            Ailment::Freeze => Some(Element::Frost),
            Ailment::Sleep | Ailment::Confusion => None,
        };
        let ailing = match ailment {
            Ailment::Confusion => team.is_confused(),
            _ => team.fighter().condition.ailment.is_some(),
        };
        if immune.is_some_and(|element| team.active.has_element(self.bestiary, element)) {
            Some(Shield::Type)
        } else if team.has(AbilityEffect::Ward(ailment)) {
            Some(Shield::Ability)
        } else {
            ailing.then_some(Shield::Ailing)
        }
    }
}

impl<D: Dice, E: Events> Play<'_, D, E> {
    /// Returns whether it took.
    pub(super) fn try_to_afflict(&mut self, side: Side, ailment: Ailment, percent: u8) -> bool {
        let takes =
            self.battle.shield(side, ailment).is_none() && self.dice.chance(percent.into(), 100);
        if takes {
            self.afflict(side, ailment);
        }
        takes
    }

    pub(super) fn afflict(&mut self, side: Side, ailment: Ailment) {
        if ailment == Ailment::Confusion {
            let muddled_moves = self.dice.range(2..=4) as u8;
            self.team(side).active.confusion = muddled_moves + 1;
        } else {
            self.team(side).fighter_mut().condition.ailment = Some(ailment);
        }
        if ailment == Ailment::Sleep {
            self.team(side).fighter_mut().sleep = self.dice.range(1..=3) as u8;
        }
        self.report(side, EventKind::Afflicted(ailment));
    }

    /// Plays out all that can cost a creature its move.
    #[inline]
    pub(super) fn can_move(&mut self, side: Side, flinched: bool) -> bool {
        if let Some(ailment) = self.battle[side].fighter().condition.ailment
            && self.is_hindered(side, ailment)
        {
            self.report(side, EventKind::Hindered(ailment));
            return false;
        }
        if flinched {
            self.report(side, EventKind::Flinched);
            return false;
        }
        !(self.battle[side].is_confused() && self.blunders(side))
    }

    fn is_hindered(&mut self, side: Side, ailment: Ailment) -> bool {
        let lasts = match ailment {
            Ailment::Paralysis => return self.dice.chance(1, 4),
            Ailment::Poison | Ailment::Burn | Ailment::Confusion => return false,
            Ailment::Freeze => !self.dice.chance(1, 4),
            Ailment::Sleep => {
                let sleep = &mut self.team(side).fighter_mut().sleep;
                core::mem::replace(sleep, sleep.saturating_sub(1)) > 0
            }
        };
        if !lasts {
            self.recover(side, ailment);
        }
        lasts
    }

    /// A confused creature may turn the fallback on itself.
    fn blunders(&mut self, side: Side) -> bool {
        self.team(side).active.confusion -= 1;
        if !self.battle[side].is_confused() {
            self.report(side, EventKind::Cured(Ailment::Confusion));
            return false;
        }
        self.report(side, EventKind::Confused);
        let blunders = self.dice.chance(1, 3);
        if blunders {
            let harm = damage(self.battle.blow(side, side, &Strike::FALLBACK));
            self.hurt(
                side,
                u16::try_from(harm).unwrap_or(u16::MAX),
                Harm::Confusion,
            );
        }
        blunders
    }
}

impl<D, E: Events> Play<'_, D, E> {
    /// Ends a lasting ailment.
    pub(super) fn recover(&mut self, side: Side, ailment: Ailment) {
        self.team(side).fighter_mut().condition.ailment = None;
        self.report(side, EventKind::Cured(ailment));
    }

    /// What an ailment does at the end of a turn.
    #[inline]
    pub(super) fn suffer(&mut self, side: Side) {
        match self.battle[side].fighter().condition.ailment {
            Some(Ailment::Poison) => self.hurt(side, self.part_of_hp(side, 8), Harm::Poison),
            Some(Ailment::Burn) => self.hurt(side, self.part_of_hp(side, 16), Harm::Burn),
            _ => {}
        }
    }
}
