//! From a plan and its broad tasks to tasks that one pirate can do.

use super::deed::EARSHOT;
use super::doctrine::Tactics;
use super::muster::Muster;
use super::{Command, Crossing, Deed, Load, Part, Plan, Target, Task};
use crate::rules::fray::Side;

/// With this much water in her, the leaks come before the guns.
const DANGEROUS_WATER: u8 = 45;
/// Those who are sent to a plank at once. More would only stand in line.
const FILE: u8 = 4;
/// A plan has parts mended that are in a worse state than this.
const WORN: u8 = 50;

impl Muster<'_> {
    pub(super) fn follow(&mut self, plan: Plan, tactics: Tactics) {
        let (battle, side) = (&*self.battle, self.side);
        let vessel = battle.arena.vessel(side);
        let is_sinking = vessel.water().get() >= DANGEROUS_WATER || vessel.holes.count_ones() > 2;
        if plan == Plan::Take
            && side == Side::Ours
            && battle.is_wavering()
            && battle.arena.gap() <= EARSHOT
        {
            self.give(Task::Work(Deed::Hail), 1);
        }
        self.split(Target::Fires);
        if tactics.boards && self.battle.arena.gap() == 1 {
            self.split(Target::AnyWay);
        }
        if is_sinking {
            self.split(Target::Holes);
        }
        self.split(tactics.helm);
        self.split(tactics.sails);
        if tactics.boards {
            self.split(Target::AnyWay);
        }
        for &target in &[
            tactics.guns,
            Target::Holes,
            Target::Water,
            Target::Gear,
            Target::Rigging,
        ] {
            self.split(target);
        }
    }

    /// Breaks a broad task into tasks for one, and hands those out.
    pub(super) fn split(&mut self, target: Target) {
        if self.is_done() {
            return;
        }
        let (battle, side) = (&*self.battle, self.side);
        let vessel = battle.arena.vessel(side);
        let class = vessel.class();
        match target {
            _ if target.command() == Command::FireAt => self.man_guns(target),
            _ if target.command() == Command::Board => self.board(target),
            _ if target.command() == Command::Steer => {
                if let Some(helm) = battle.helm_for(target).filter(|_| vessel.can_steer()) {
                    self.give(Task::Work(Deed::Steer(helm)), 1);
                }
            }
            _ if target.command() == Command::Sail => self.man_sails(target),
            Target::Boarders => {
                let (boarders, is_ordered) = (battle.boarders(side.other()), self.order.is_some());
                if battle.arena.planks[side.other() as usize].is_some()
                    && battle.plan(side) != Plan::Take
                {
                    self.give(Task::Work(Deed::ThrowOff), 1);
                }
                self.give(Task::Fight, if is_ordered { u8::MAX } else { 2 * boarders });
            }
            Target::Fires => {
                let every = if self.order.is_some() { 1 } else { 2 };
                for local in vessel.fires().step_by(every).take(8) {
                    self.give(Task::Douse(self.battle.arena.global(side, local)), 1);
                }
            }
            Target::Water => {
                let hands = match vessel.water().get() {
                    0 => 0,
                    1..15 if self.order.is_none() => 0,
                    water => 1 + u8::from(water >= DANGEROUS_WATER || self.order.is_some()),
                };
                self.give(Task::Work(Deed::Pump), hands);
            }
            _ => {
                let holes = vessel.holes * u32::from(target == Target::Holes);
                for x in (0..class.length()).filter(|x| holes >> x & 1 != 0) {
                    self.give(Task::Work(Deed::Patch(x)), 1);
                }
                for &part in Part::ALL.iter().rev().filter(|&&part| class.has(part)) {
                    let health = self.battle.arena.vessel(side).fabric.health(part).get();
                    if (health < WORN || self.order.is_some())
                        && self.battle.wants_mending(side, part, target)
                    {
                        self.give(Task::Work(Deed::Mend(part)), 1);
                    }
                }
            }
        }
    }

    fn man_guns(&mut self, target: Target) {
        let side = self.side;
        let vessel = self.battle.arena.vessel(side);
        // Nobody fires into their own boarders unless told to.
        if vessel.powder() == 0 || self.order.is_none() && self.battle.boarders(side) > 0 {
            return;
        }
        let guns = vessel.class().guns().len() as u8;
        for wants_bearing in [true, false] {
            for gun in 0..guns {
                let vessel = self.battle.arena.vessel(side);
                let bears = self.battle.bears(side, gun, target.shot());
                let has_work = bears || vessel.gun(gun) != Load::Ready(target.shot());
                if bears == wants_bearing && has_work && vessel.fabric.works(Part::Gun(gun)) {
                    self.give(Task::Gun(gun, target), 1);
                }
            }
        }
    }

    /// Enough hands to shift the canvas in one round, spread over the masts.
    fn man_sails(&mut self, target: Target) {
        let (battle, side) = (&*self.battle, self.side);
        let vessel = battle.arena.vessel(side);
        let in_person = self.tasks_given().find_map(|task| match task {
            Task::Work(Deed::Haul(_, trim)) => Some(trim),
            _ => None,
        });
        let Some(trim) = in_person.or_else(|| battle.trim_for(side, target)) else {
            return;
        };
        let fabric = vessel.fabric;
        let wanted = vessel.class().design().haul.div_ceil(2);
        let spare = if target == Target::FullSail || self.order.is_some() {
            wanted
        } else {
            self.free_hands().div_ceil(3).min(wanted)
        };
        let each = spare.div_ceil(vessel.standing_masts().max(1));
        let mut left = spare;
        for mast in fabric.standing_masts() {
            self.give(Task::Work(Deed::Haul(mast, trim)), each.min(left));
            left = left.saturating_sub(each);
        }
    }

    fn board(&mut self, target: Target) {
        let side = self.side;
        let is_taken = |muster: &Self, way| {
            let battle = &*muster.battle;
            battle.is_open(side, way).is_ok()
                && battle.count(side.other(), side.other()) > 0
                && target
                    .crossing()
                    .map_or_else(|| battle.is_prudent(side, way), |only| only == way)
        };
        let [jumps, walks, swings, swims] = Crossing::ALL.map(|way| is_taken(self, way));
        let has_plank = self.battle.arena.planks().next().is_some();
        if walks && !has_plank {
            self.give(Task::Work(Deed::LayPlank), 1);
        }
        for mast in 0..self.battle.arena.vessel(side).class().masts().len() as u8 {
            let vessel = self.battle.arena.vessel(side);
            let x = self.battle.arena.site(side, Part::Mast(mast)).x;
            if swings
                && vessel.fabric.works(Part::Mast(mast))
                && self.battle.foothold(side.other(), x, 1).is_some()
            {
                self.give(Task::Swing(mast), vessel.ropes[usize::from(mast)]);
            }
        }
        if walks && has_plank {
            self.give(Task::Cross(Crossing::Plank), FILE);
        }
        if jumps {
            self.give(Task::Cross(Crossing::Jump), u8::MAX);
        } else if swims {
            self.give(Task::Cross(Crossing::Swim), u8::MAX);
        }
    }
}
