//! The course of a turn: who goes first, switching, running, the end of the turn, and the outcome.

use core::cmp::Ordering;

use brinebound_tables::bestiary::{AbilityEffect, Stat};

use super::attack::Flinch;
use super::play::Play;
use super::team::{Active, Fighter};
use super::{Action, Award, Battle, EventKind, Events, Order, Outcome, Refusal, Remedy, Side};
use crate::rules::dice::Dice;
use crate::rules::party::Slot;

/// Mending stops after this many turns. All other healing runs out with PP or items, and the
/// fallback always does damage, so no battle lasts for ever.
pub(super) const MENDING_TURNS: u16 = 200;

impl Battle {
    /// Sends out the first creatures.
    pub(crate) fn begin(&mut self, events: &mut impl Events) {
        let mut play = Play {
            battle: self,
            dice: &mut (),
            events,
        };
        for side in [Side::Foe, Side::Player] {
            play.send_out(side, play.battle[side].active_slot());
        }
        play.decide();
        play.greet();
        play.report_end();
    }

    /// Brings a creature in for one that is knocked out. This takes no turn.
    pub(crate) fn replace(
        &mut self,
        side: Side,
        slot: Slot,
        events: &mut impl Events,
    ) -> Result<(), Refusal> {
        if !self.must_replace(side) {
            return Err(Refusal::NotNow);
        }
        self.check_switch(side, slot)?;
        let mut play = Play {
            battle: self,
            dice: &mut (),
            events,
        };
        play.send_out(side, slot);
        play.greet();
        Ok(())
    }

    /// Plays a turn with the player's order and the foe's.
    #[inline]
    pub(crate) fn turn(
        &mut self,
        orders: [Order; 2],
        dice: &mut impl Dice,
        events: &mut impl Events,
    ) {
        debug_assert!(self.awaits_turn());
        self.turns = self.turns.saturating_add(1);
        Play {
            battle: self,
            dice,
            events,
        }
        .turn([orders[0].0, orders[1].0]);
    }

    /// A copy in which another creature has come in, for weighing a replacement.
    pub(crate) fn with_active(&self, side: Side, slot: Slot) -> Self {
        let mut copy = *self;
        let mut play = Play {
            battle: &mut copy,
            dice: &mut (),
            events: &mut super::Unseen,
        };
        play.send_out(side, slot);
        play.greet();
        copy
    }
}

impl<D: Dice, E: Events> Play<'_, D, E> {
    #[inline]
    fn turn(&mut self, actions: [Action; 2]) {
        let strikes = [
            self.battle.strike(Side::Player, actions[0]),
            self.battle.strike(Side::Foe, actions[1]),
        ];
        let first = match &strikes {
            [Some(ours), Some(theirs)] => self.first_to_move(ours.priority, theirs.priority),
            [Some(_), None] => Side::Foe,
            [None, _] => Side::Player,
        };
        let order = [first, first.other()];
        if strikes[first as usize].is_none() {
            for side in order {
                self.manoeuvre(side, actions[side as usize]);
            }
            self.greet();
        }
        let mut flinch = Flinch::TooLate;
        for side in order {
            let Some(strike) = &strikes[side as usize] else {
                continue;
            };
            if !self.battle.awaits_turn() {
                break;
            }
            if self.can_move(side, flinch == Flinch::Flinched) {
                flinch = if side == first {
                    Flinch::Possible
                } else {
                    Flinch::TooLate
                };
                self.use_move(side, actions[side as usize], strike, &mut flinch);
            }
            self.settle_move(side);
        }
        if self.battle.is_standard() {
            self.end_turn(first);
            self.end_turn(first.other());
        }
        self.award_experience();
        self.report_end();
    }

    #[inline]
    fn first_to_move(&mut self, our_priority: i8, their_priority: i8) -> Side {
        let [ours, theirs] = &self.battle.teams;
        match (our_priority, ours.speed()).cmp(&(their_priority, theirs.speed())) {
            Ordering::Greater => Side::Player,
            Ordering::Equal if self.dice.coin() => Side::Player,
            _ => Side::Foe,
        }
    }

    /// Anything but a move.
    fn manoeuvre(&mut self, side: Side, action: Action) {
        match action {
            _ if self.battle.outcome.is_some() => {}
            Action::Move(_) | Action::Fallback => {}
            Action::Item { item, target } => self.use_item(side, item, target),
            Action::Switch(slot) => {
                self.report(side, EventKind::Withdrew);
                self.send_out(side, slot);
            }
            Action::Run => self.try_to_flee(side),
        }
    }

    fn try_to_flee(&mut self, side: Side) {
        let team = self.team(side);
        team.escape_attempts = team.escape_attempts.saturating_add(1);
        let (speed, attempts) = (u32::from(team.speed()), u32::from(team.escape_attempts));
        let pursuit = u32::from(self.battle[side.other()].speed()) / 4 % 256;
        if pursuit == 0 || self.dice.chance(speed * 32 / pursuit + 30 * attempts, 256) {
            self.flee(side);
        } else {
            self.report(side, EventKind::FailedToFlee);
        }
    }
}

impl<D, E: Events> Play<'_, D, E> {
    pub(super) fn flee(&mut self, side: Side) {
        self.report(side, EventKind::Fled);
        self.battle.outcome = Some(match side {
            Side::Player => Outcome::Escaped,
            Side::Foe => Outcome::FoeFled,
        });
    }

    fn send_out(&mut self, side: Side, slot: Slot) {
        let Fighter {
            species,
            stats,
            condition,
            ..
        } = self.battle[side].fighters[slot.index()];
        self.team(side).active =
            Active::new(self.battle.bestiary, self.battle.rules, slot, species);
        if side == Side::Foe {
            self.battle.fought = 0;
        }
        let player = &self.battle[Side::Player];
        self.battle.fought |= u8::from(player.is_standing()) << player.active_slot().0;
        let (hp, ailment) = (condition.hp, condition.ailment);
        self.report(
            side,
            EventKind::SentOut {
                hp,
                max_hp: stats.hp,
                ailment,
            },
        );
    }

    /// Abilities that work on coming in wait until both sides have someone to face.
    fn greet(&mut self) {
        if !self.battle.awaits_turn() {
            return;
        }
        for side in Side::BOTH {
            let active = &mut self.team(side).active;
            if core::mem::take(&mut active.arriving)
                && let Some(AbilityEffect::Menace(stat)) = active.ability
            {
                self.report_ability(side);
                self.impose_stage(side.other(), stat, -1);
            }
        }
    }

    /// A move is played out before anyone falls, so its recoil can bring both sides down at once.
    #[inline]
    fn settle_move(&mut self, user: Side) {
        if self.battle.awaits_turn() {
            return;
        }
        for side in [user.other(), user] {
            if !self.battle[side].is_standing() {
                self.knock_out(side);
            }
        }
        self.decide();
        if self.is_fighting_on(user)
            && let Some(AbilityEffect::Rally(stat)) = self.battle[user].active.ability
        {
            self.raise_by_ability(user, stat);
        }
    }

    #[inline]
    fn end_turn(&mut self, side: Side) {
        if !self.is_fighting_on(side) {
            return;
        }
        self.suffer(side);
        if !self.battle[side].is_standing() {
            self.knock_out(side);
            return self.decide();
        }
        match self.battle[side].active.ability {
            Some(AbilityEffect::Quicken) => self.raise_by_ability(side, Stat::Speed),
            Some(AbilityEffect::Mend)
                if self.battle.turns <= MENDING_TURNS && self.is_wounded(side) =>
            {
                self.report_ability(side);
                self.heal(side, self.part_of_hp(side, 16), Remedy::Ability);
            }
            _ => {}
        }
    }

    #[inline]
    fn is_fighting_on(&self, side: Side) -> bool {
        self.battle.outcome.is_none() && self.battle[side].is_standing()
    }

    fn knock_out(&mut self, side: Side) {
        let team = self.team(side);
        team.fighter_mut().condition.ailment = None;
        team.active.confusion = 0;
        self.report(side, EventKind::KnockedOut);
    }

    fn decide(&mut self) {
        self.battle.outcome = match [
            self.battle[Side::Player].is_beaten(),
            self.battle[Side::Foe].is_beaten(),
        ] {
            [true, true] => Some(Outcome::BothFell),
            [true, false] => Some(Outcome::Lost),
            [false, true] => Some(Outcome::Won),
            [false, false] => None,
        };
    }

    /// This comes last, so that a new level makes no event of the turn out of date.
    #[inline]
    fn award_experience(&mut self) {
        let (foe, outcome) = (&self.battle[Side::Foe], self.battle.outcome);
        let overcome = !foe.is_standing() || outcome == Some(Outcome::Caught);
        if overcome && !outcome.is_some_and(Outcome::is_defeat) {
            let worth = u32::from(foe.active.species.base_experience);
            let points = worth * u32::from(foe.fighter().level.get()) / 7;
            let award = Award {
                points,
                fighters: self.battle.fought,
            };
            self.report(Side::Foe, EventKind::Yielded(award));
        }
    }

    #[inline]
    fn report_end(&mut self) {
        if let Some(outcome) = self.battle.outcome {
            self.report(Side::Player, EventKind::Ended(outcome));
        }
    }
}
