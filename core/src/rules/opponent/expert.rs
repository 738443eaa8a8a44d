//! The expert: it tries each promising action on copies of the battle, and takes the best.
//!
//! It never sees the battle's dice. Its trials use dice of its own, the same for each action, so
//! that luck cancels out between them. It assumes that the foe makes its hardest hit.

use brinebound_tables::item::{ItemEffect, ItemId};
use heapless::Vec;

use super::judge::Judge;
use crate::assets::items::POTION;
use crate::rules::RuleSet;
use crate::rules::bag::{Bag, all_items, item};
use crate::rules::battle::{Action, Battle, Order, Side, Unseen};
use crate::rules::dice::SeededDice;
use crate::rules::moves::MAX_MOVES;

/// How often each action is tried.
const TRIALS: u8 = 12;
/// A trial stops after this many turns, or at a knock-out.
const HORIZON: u8 = 4;
/// Trials in one tick. A long one takes the handheld about 70,000 cycles.
const TRIALS_PER_POLL: u8 = 2;
/// Switches in one battle. With a limit, two experts cannot dodge each other for ever.
const SWITCHES: u8 = 8;
/// Healing items in one battle.
const STOCK: u8 = 2;
/// By how much another action must beat the hardest hit in a trial, lest luck decide.
const DOUBT: i32 = 7;
/// What an item is worth if it is kept for later.
const THRIFT: i32 = 14;

/// The moves, the fallback, a switch and an item.
const MAX_CANDIDATES: usize = MAX_MOVES + 3;

#[derive(Clone, Debug)]
pub(super) struct Expert {
    remedy: ItemId,
    remedies: u8,
    switches: u8,
    /// The actions being weighed, with their scores so far. Empty between choices.
    candidates: Vec<(Action, i32), MAX_CANDIDATES, u8>,
    trials_done: u8,
}

impl Expert {
    pub(super) fn new(battle: &Battle, side: Side) -> Self {
        let is_wild = battle.is_wild() && side == Side::Foe;
        Self {
            remedy: remedy_for(battle, side),
            remedies: if is_wild { 0 } else { STOCK },
            switches: SWITCHES,
            candidates: Vec::new(),
            trials_done: 0,
        }
    }

    /// Does one tick's share of the work.
    pub(super) fn poll(&mut self, battle: &Battle, side: Side) -> Option<Action> {
        let judge = Judge::new(battle, side);
        if self.candidates.is_empty() {
            self.list_candidates(battle, side, &judge);
            return (self.candidates.len() == 1).then(|| self.commit());
        }
        for _ in 0..TRIALS_PER_POLL {
            let (index, trial) = (self.trials_done / TRIALS, self.trials_done % TRIALS);
            let Some((action, score)) = self.candidates.get_mut(usize::from(index)) else {
                return Some(self.commit());
            };
            let seed = u64::from(battle.turns()) << 8 | u64::from(trial);
            let mut copy = *battle;
            try_out(&mut copy, side, *action, &mut SeededDice::from_seed(seed));
            *score += judge.score(&copy);
            self.trials_done += 1;
        }
        None
    }

    fn list_candidates(&mut self, battle: &Battle, side: Side, judge: &Judge) {
        let (hardest, _) = battle.best_attack(side);
        let switch = judge
            .best_reserve(battle)
            .filter(|_| self.switches > 0)
            .map(Action::Switch);
        let actions = battle
            .attacks(side)
            .chain(switch)
            .chain(self.healing(battle, side));
        self.candidates.extend(actions.map(|action| {
            let head_start = match action {
                Action::Item { .. } => -THRIFT,
                _ if action == hardest => DOUBT,
                _ => 0,
            };
            (action, head_start * i32::from(TRIALS))
        }));
        self.trials_done = 0;
    }

    /// Healing waits until half of the HP is gone, so that little of it is wasted.
    fn healing(&self, battle: &Battle, side: Side) -> Option<Action> {
        let fighter = battle[side].fighter();
        let action = Action::Item {
            item: self.remedy,
            target: battle[side].active_slot(),
        };
        let mut bag = Bag::EMPTY;
        bag.add(self.remedy, self.remedies);
        let needed = fighter.condition.hp * 2 <= fighter.stats.hp;
        (needed && battle.check(side, action, &bag).is_ok()).then_some(action)
    }

    fn commit(&mut self) -> Action {
        let best = self.candidates.iter().rev().max_by_key(|(_, score)| score);
        let action = best.map_or(Action::Fallback, |&(action, _)| action);
        match action {
            Action::Switch(_) => self.switches -= 1,
            Action::Item { .. } => self.remedies -= 1,
            _ => {}
        }
        self.candidates.clear();
        action
    }
}

/// The strongest healing item that is no stronger than the party's toughest creature.
fn remedy_for(battle: &Battle, side: Side) -> ItemId {
    let toughest = battle[side]
        .fighters()
        .iter()
        .map(|fighter| fighter.stats.hp)
        .max();
    let suitable = all_items().filter_map(|id| match item(id).effect {
        ItemEffect::Heal(hp) if battle.rules() == RuleSet::Standard && Some(hp) <= toughest => {
            Some((hp, id))
        }
        _ => None,
    });
    suitable.max().map_or(POTION, |(_, id)| id)
}

/// Plays an action, and then the hardest hits.
fn try_out(battle: &mut Battle, side: Side, action: Action, dice: &mut SeededDice) {
    for turn in 0..HORIZON {
        let order = |mover| match turn {
            0 if mover == side => Order(action),
            _ => Order(battle.best_attack(mover).0),
        };
        let orders = [order(Side::Player), order(Side::Foe)];
        battle.turn(orders, dice, &mut Unseen);
        if !battle.awaits_turn() {
            break;
        }
    }
}
