//! The expert: it tries each promising action on copies of the battle, and takes the best.
//!
//! It never sees the battle's dice. Its trials use dice of its own, the same for each action, so
//! that luck cancels out between them. It assumes that the foe makes its hardest hit.

use brinebound_tables::bestiary::Ailment;
use brinebound_tables::item::{ItemEffect, ItemId};
use heapless::Vec;

use crate::rules::RuleSet;
use crate::rules::bag::{Bag, all_items, item};
use crate::rules::battle::{Action, Battle, Fighter, Order, Side, Team, Unseen};
use crate::rules::dice::SeededDice;
use crate::rules::moves::MAX_MOVES;
use crate::rules::party::Slot;
use crate::rules::stand_in::POTION;

/// How often each action is tried.
const TRIALS: u8 = 6;
/// A trial stops after this many turns, or at a knock-out.
const HORIZON: u8 = 4;
/// Trials in one tick of the handheld.
const TRIALS_PER_POLL: u8 = 3;
/// Switches in one battle. With a limit, two experts cannot dodge each other for ever.
const SWITCHES: u8 = 8;
/// Healing items in one battle.
const STOCK: u8 = 2;
/// The worth of all of one creature's HP.
const FULL_HP: i32 = 256;
/// The worth of being able to fight at all.
const STANDING: i32 = 64;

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
        if self.candidates.is_empty() {
            self.list_candidates(battle, side);
            return None;
        }
        for _ in 0..TRIALS_PER_POLL {
            let (index, trial) = (self.trials_done / TRIALS, self.trials_done % TRIALS);
            let Some((action, score)) = self.candidates.get_mut(usize::from(index)) else {
                return Some(self.commit());
            };
            let seed = u64::from(battle.turns()) << 8 | u64::from(trial);
            *score += try_out(*battle, side, *action, &mut SeededDice::from_seed(seed));
            self.trials_done += 1;
        }
        None
    }

    /// The hardest hit comes first, and so wins a tie.
    fn list_candidates(&mut self, battle: &Battle, side: Side) {
        let (hardest, _) = battle.best_attack(side);
        let others = battle
            .attacks(side)
            .into_iter()
            .filter(|&action| action != hardest);
        let switch = best_reserve(battle, side)
            .filter(|_| self.switches > 0)
            .map(Action::Switch);
        let actions = [hardest]
            .into_iter()
            .chain(others)
            .chain(switch)
            .chain(self.healing(battle, side));
        self.candidates.extend(actions.map(|action| (action, 0)));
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

/// Plays an action and then the hardest hits, and scores where that leads.
fn try_out(mut battle: Battle, side: Side, action: Action, dice: &mut SeededDice) -> i32 {
    let mut opening = Some(action);
    for _ in 0..HORIZON {
        let orders = Side::BOTH.map(|mover| {
            let planned = opening.take_if(|_| mover == side);
            Order(planned.unwrap_or_else(|| battle.best_attack(mover).0))
        });
        battle.turn(orders, dice, &mut Unseen);
        if !battle.awaits_turn() {
            return material(&battle, side);
        }
    }
    material(&battle, side) + prospects(&battle, side)
}

/// The reserve that does best against the present foe.
pub(super) fn best_reserve(battle: &Battle, side: Side) -> Option<Slot> {
    battle[side]
        .reserves()
        .max_by_key(|&slot| prospects(&battle.with_active(side, slot), side))
}

fn material(battle: &Battle, side: Side) -> i32 {
    let total = |team: &Team| team.fighters().iter().map(worth).sum::<i32>();
    total(&battle[side]) - total(&battle[side.other()])
}

fn worth(fighter: &Fighter) -> i32 {
    if !fighter.condition.can_fight() {
        return 0;
    }
    let whole = STANDING + FULL_HP * i32::from(fighter.condition.hp) / i32::from(fighter.stats.hp);
    match fighter.condition.ailment {
        None => whole,
        Some(Ailment::Sleep | Ailment::Freeze) => whole - whole / 4,
        Some(_) => whole - whole / 8,
    }
}

/// What a side stands to gain if the two that are fighting trade their hardest hits to the end.
fn prospects(battle: &Battle, side: Side) -> i32 {
    if !battle.awaits_turn() {
        return 0;
    }
    let blows_to_win = |side: Side| {
        let hp = u32::from(battle[side.other()].fighter().condition.hp);
        (hp * 256).div_ceil(battle.best_attack(side).1.max(1)) as i32
    };
    let (ours, theirs) = (blows_to_win(side), blows_to_win(side.other()));
    let (us, them) = (
        worth(battle[side].fighter()),
        worth(battle[side.other()].fighter()),
    );
    let lead = i32::from(battle[side].speed() > battle[side.other()].speed());
    if ours - lead < theirs {
        them - us * (ours - lead) / theirs
    } else {
        them * (theirs + lead - 1) / ours - us
    }
}
