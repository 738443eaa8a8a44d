//! The course of a turn: who goes first, switching, running, and the moves in their order.

use core::hint::{cold_path, select_unpredictable};
use core::mem;

use super::attack::{Attack, Flinch};
use super::play::Play;

use super::strike::Choice;
use super::team::Active;
use super::{Action, Battle, EventKind, Events, Order, Outcome, Refusal, Side};
use crate::rules::dice::Dice;
use crate::rules::party::Slot;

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
    #[inline]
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

    /// Plays all of a turn's actions that are no moves.
    #[cold]
    fn manoeuvre(
        &mut self,
        first: Side,
        actions: [Action; 2],
        dice: &mut impl Dice,
        events: &mut impl Events,
    ) {
        let mut play = Play {
            battle: self,
            dice,
            events,
        };
        for side in [first, first.other()] {
            play.manoeuvre(side, actions[side as usize]);
        }
        play.greet();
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
    #[inline(always)]
    fn turn(&mut self, actions: [Action; 2]) {
        let choices = [
            self.battle.choice(Side::Player, actions[0]),
            self.battle.choice(Side::Foe, actions[1]),
        ];
        let first = if let [Some(ours), Some(theirs)] = &choices {
            self.first_to_move(ours.entry.priority, theirs.entry.priority)
        } else {
            let first = if choices[0].is_some() {
                Side::Foe
            } else {
                Side::Player
            };
            self.battle
                .manoeuvre(first, actions, self.dice, self.events);
            first
        };
        if self.battle.outcome.is_none()
            && let Some(user) = self.trade_moves(first, &choices)
        {
            self.settle_move(user);
        }
        if self.battle.is_standard() && (self.lingers(Side::Player) | self.lingers(Side::Foe)) {
            self.end_turn(first);
            self.end_turn(first.other());
        }
        self.award_experience();
        self.report_end();
    }

    #[inline(always)]
    fn first_to_move(&mut self, our_priority: i8, their_priority: i8) -> Side {
        if our_priority != their_priority {
            cold_path();
            return select_unpredictable(our_priority > their_priority, Side::Player, Side::Foe);
        }
        let (ours, theirs) = (
            self.battle[Side::Player].speed(),
            self.battle[Side::Foe].speed(),
        );
        let leads = if ours == theirs {
            self.dice.coin()
        } else {
            ours > theirs
        };
        select_unpredictable(leads, Side::Player, Side::Foe)
    }

    /// Plays the moves, if there are any. Returns the side whose move brought a creature down.
    #[inline(always)]
    fn trade_moves(&mut self, first: Side, choices: &[Option<Choice>; 2]) -> Option<Side> {
        let (bestiary, rules) = (self.battle.bestiary, self.battle.rules);
        let [user, target] = self.battle.corners(first);
        let mut attack = Attack {
            bestiary,
            rules,
            user,
            target,
            dice: self.dice,
            events: self.events,
        };
        let mut flinch = Flinch::Possible;
        loop {
            let side = attack.user.side;
            if let Some(choice) = choices[side as usize] {
                attack.act(choice, &mut flinch);
            }
            if !attack.target.is_standing() || !attack.user.is_standing() {
                return Some(side);
            }
            if side != first {
                return None;
            }
            if flinch == Flinch::Possible {
                flinch = Flinch::TooLate;
            }
            mem::swap(&mut attack.user, &mut attack.target);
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

    #[inline]
    fn send_out(&mut self, side: Side, slot: Slot) {
        let fighter = &self.battle[side].fighters[slot.index()];
        let (hp, max_hp, ailment) = (
            fighter.condition.hp,
            fighter.stats.hp,
            fighter.condition.ailment,
        );
        self.team(side).active = Active::new(
            self.battle.bestiary,
            self.battle.rules,
            slot,
            fighter.species,
        );
        self.battle.fought = select_unpredictable(side == Side::Foe, 0, self.battle.fought);
        let player = &self.battle[Side::Player];
        self.battle.fought |= u8::from(player.is_standing()) << player.active_slot().0;
        self.report(
            side,
            EventKind::SentOut {
                hp,
                max_hp,
                ailment,
            },
        );
    }

    /// Follows every arrival and item. Abilities that work on coming in wait until both sides have
    /// someone to face.
    #[inline]
    fn greet(&mut self) {
        self.battle.relist_attacks();
        for side in Side::BOTH {
            if let Some(stat) = self.battle[side].active.menace
                && self.battle.awaits_turn()
            {
                let [owner, mut foe] = self.battle.corners(side);
                owner.active.menace = None;
                owner.report_ability(self.events);
                foe.impose_stage(stat, -1, self.events);
            }
        }
    }
}
