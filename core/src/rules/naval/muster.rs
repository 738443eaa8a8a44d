//! Who does each task.
//!
//! All of a side's tasks are handed out afresh at each of its turns, most pressing first, so those
//! of the fallen never lie idle. Whoever has a task is preferred for it.

use super::{Battle, Crossing, Deed, Order, Plan, Subject, Target, Task};
use crate::rules::fray::{Side, Unit, UnitId};
use crate::rules::grid::Cell;

pub(super) fn is_hurt(unit: &Unit) -> bool {
    5 * u16::from(unit.hp) < 2 * u16::from(unit.max_hp)
}

/// One handing out.
pub(super) struct Muster<'a> {
    pub(super) battle: &'a mut Battle,
    pub(super) side: Side,
    /// A bit for each unit that has no task yet, and for each that has been given one.
    free: u32,
    busy: u32,
    /// The order that is being split, if it is not the plan.
    pub(super) order: Option<Order>,
}

impl Battle {
    pub(super) fn hand_out(&mut self, side: Side) {
        let mut muster = Muster {
            battle: self,
            side,
            free: 0,
            busy: 0,
            order: None,
        };
        muster.call_roll();
        let tactics = muster.battle.tactics(side);
        // Orders come before the plan, and the newest first.
        for place in (0..muster.battle.orders.len())
            .rev()
            .filter(|_| side == Side::Ours)
        {
            let (order, before) = (muster.battle.orders[place].order, muster.busy);
            muster.order = Some(order);
            muster.split(order.target);
            let hands = &mut muster.battle.orders[place].hands;
            *hands = (*hands).max((muster.busy ^ before).count_ones() as u8);
        }
        muster.order = None;
        muster.split(Target::Boarders);
        let plan = muster.battle.plan(side);
        if plan != Plan::Idle {
            muster.follow(plan, tactics);
        }
        let free = muster.free;
        let is_boarded = self.boarders(side.other()) > 0;
        for id in members(free) {
            self.hands[id.index()].assign(if is_boarded { Task::Fight } else { Task::None }, None);
        }
    }
}

impl Muster<'_> {
    /// Finds who is free. Those who are off their ship fight, or make for where the fight is.
    fn call_roll(&mut self) {
        let (battle, side) = (&mut *self.battle, self.side);
        for id in battle.fray.ids() {
            let unit = &battle.fray[id];
            if unit.side != side || !unit.is_fighting() {
                continue;
            }
            let (cell, task) = (unit.spot.cell, battle.hands[id.index()].task);
            let away = match battle.arena.aboard(cell) {
                _ if unit.commanded && !battle.is_delegating => {
                    let post = battle.place_of(side, task);
                    post.filter(|post| post.distance(cell) <= 1)
                        .map_or(Task::None, |_| task)
                }
                Some(ship) if ship == side => {
                    self.free |= 1 << id.0;
                    continue;
                }
                Some(ship) if battle.count(side.other(), ship) > 0 => Task::Fight,
                Some(ship) => {
                    let mut ways = [Crossing::Jump, Crossing::Swim].into_iter();
                    ways.find(|&way| battle.is_open(ship, way).is_ok())
                        .map_or(Task::None, Task::Cross)
                }
                None if battle.arena.is_plank(cell) => Task::Cross(Crossing::Plank),
                None => Task::Cross(Crossing::Swim),
            };
            battle.hands[id.index()].assign(away, None);
            self.busy |= 1 << id.0;
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.free == 0
    }

    pub(super) fn free_hands(&self) -> u8 {
        self.free.count_ones() as u8
    }

    pub(super) fn tasks_given(&self) -> impl Iterator<Item = Task> {
        members(self.busy).map(|id| self.battle.hands[id.index()].task)
    }

    /// Sees that as many as this have a task, if there are hands for it.
    #[inline(never)]
    pub(super) fn give(&mut self, task: Task, hands: u8) {
        if self.is_done() {
            return;
        }
        let place = self.battle.place_of(self.side, task);
        // Those who fight on the other ship are no help against boarders.
        let already = if task == Task::Fight {
            0
        } else {
            self.tasks_given().filter(|it| it.matches(task)).count() as u8
        };
        if already >= hands {
            return;
        }
        // Nobody moves meanwhile, and finding each one's nearest enemy is most of the work.
        let mut distances = [None; u32::BITS as usize];
        for id in members(self.free) {
            distances[id.index()] = self.distance(id, place);
        }
        for _ in already..hands {
            let cost = |id: UnitId| self.cost(id, task, distances[id.index()]?);
            let costs = members(self.free).filter_map(|id| Some((cost(id)?, id)));
            let Some((_, id)) = costs.min_by_key(|&(cost, _)| cost) else {
                return;
            };
            self.battle.hands[id.index()].assign(task, self.order);
            self.free &= !(1 << id.0);
            self.busy |= 1 << id.0;
        }
    }

    /// From someone to a place, or else to the nearest enemy if there is one.
    fn distance(&self, id: UnitId, place: Option<Cell>) -> Option<u16> {
        let (fray, here) = (&self.battle.fray, self.battle.fray[id].spot.cell);
        let enemies = fray.of(self.side.other()).map(|(_, enemy)| enemy.spot.cell);
        match place {
            Some(place) => Some(place.distance(here)),
            None => enemies.map(|cell| cell.distance(here)).min(),
        }
    }

    /// How badly a task suits someone, unless it is not for them at all.
    fn cost(&self, id: UnitId, task: Task, distance: u16) -> Option<i32> {
        let battle = &*self.battle;
        let (unit, hand) = (&battle.fray[id], &battle.hands[id.index()]);
        let plays = |id: UnitId, role| {
            let hand = &battle.hands[id.index()];
            hand.role == Some(role) || hand.task.role() == Some(role)
        };
        let is_meant = match self.order.map(|order| order.subject) {
            Some(Subject::Hand(named)) => named == id,
            Some(Subject::Role(role)) => {
                plays(id, role) || !battle.fray.of(self.side).any(|(id, _)| plays(id, role))
            }
            _ => true,
        };
        let is_fit = match task {
            Task::Work(Deed::Hail) => id == battle.captain(self.side),
            // A captain is not sent over before the crew, for the battle would end with them.
            Task::Cross(_) | Task::Swing(_)
                if unit.commanded
                    && battle.boarders(self.side) == 0
                    && battle
                        .fray
                        .of(self.side)
                        .any(|(other, hand)| other != id && !is_hurt(hand)) =>
            {
                false
            }
            // The badly hurt stay behind, unless they are sent.
            Task::Cross(_) | Task::Swing(_) if self.order.is_none() && is_hurt(unit) => false,
            Task::Cross(Crossing::Swim) => unit.scores.swim > 0,
            Task::Cross(_) | Task::Fight => true,
            _ => unit.is_person(),
        };
        let is_busy = unit.task.is_some() || matches!(hand.task, Task::Gun(..));
        let bias = match task.role() {
            _ if hand.task.matches(task) => -5,
            Some(role) if hand.role == Some(role) => -2,
            _ => 4 * i32::from(is_busy),
        };
        (is_meant && is_fit).then_some(i32::from(distance) + bias)
    }
}

/// The units whose bits are set.
fn members(mut bits: u32) -> impl Iterator<Item = UnitId> {
    core::iter::from_fn(move || {
        let id = (bits != 0).then(|| UnitId(bits.trailing_zeros() as u8));
        bits &= bits.wrapping_sub(1);
        id
    })
}
