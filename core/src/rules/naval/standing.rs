//! The plan and the orders that are in force: giving them, and striking them off.

use super::{
    Battle, Command, Crossing, Event, Events, Manner, Order, Part, Plan, Refusal, Subject, Target,
};
use crate::rules::fray::Side;

/// A new order pushes out the oldest, if this many stand.
pub(super) const MAX_ORDERS: usize = 4;

/// An order that is in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Standing {
    pub(super) order: Order,
    /// The deeds that have been done under it, and the most hands that it has had at once.
    pub(super) deeds: u8,
    pub(super) hands: u8,
    /// Her masts, when it was given.
    masts: u8,
}

impl Battle {
    pub(crate) fn plan(&self, side: Side) -> Plan {
        self.plans[side as usize]
    }

    /// Sets our plan, in place of all orders.
    pub(crate) fn adopt(&mut self, plan: Plan, events: &mut Events) {
        events.clear();
        self.orders.clear();
        self.plans[Side::Ours as usize] = plan;
        events.add(Event::Planned {
            side: Side::Ours,
            plan,
        });
        self.hand_out(Side::Ours);
    }

    /// Those in force, from the oldest.
    pub(crate) fn orders(&self) -> impl Iterator<Item = Order> {
        self.orders.iter().map(|standing| standing.order)
    }

    /// The last few that were given, from the newest, to be given again.
    pub(crate) fn recent_orders(&self) -> &[Order] {
        &self.recent
    }

    /// Whether an order could ever be carried out, as things stand.
    pub(crate) fn check_order(&self, order: Order) -> Result<(), Refusal> {
        match (order.subject, order.target.crossing()) {
            (Subject::Hand(id), _) if !self.fray.of(Side::Ours).any(|(hand, _)| hand == id) => {
                Err(Refusal::Nobody)
            }
            _ if self.is_fulfilled(self.standing(order)) => Err(Refusal::NothingToDo),
            (_, Some(way)) => self.offers(Side::Ours, way),
            _ => Ok(()),
        }
    }

    /// Shouts an order, which takes nothing from the captain's turn. It replaces those that it
    /// contradicts.
    pub(crate) fn give(&mut self, order: Order, events: &mut Events) -> Result<(), Refusal> {
        events.clear();
        self.check_order(order)?;
        let command = order.target.command();
        self.orders.retain(|&Standing { order: old, .. }| {
            let is_personal = |order: Order| matches!(order.subject, Subject::Hand(_));
            let same_command = old.target.command() == command;
            match command {
                _ if is_personal(order) && old.subject == order.subject => false,
                Command::Steer | Command::Sail => !same_command,
                Command::Repair => old.target != order.target,
                _ => !same_command || is_personal(order),
            }
        });
        if self.orders.is_full() {
            self.orders.remove(0);
        }
        self.orders.extend([self.standing(order)]);
        self.recent.retain(|&old| old != order);
        self.recent.truncate(MAX_ORDERS - 1);
        _ = self.recent.insert(0, order);
        events.add(Event::Ordered(order));
        self.hand_out(Side::Ours);
        Ok(())
    }

    fn standing(&self, order: Order) -> Standing {
        Standing {
            order,
            deeds: 0,
            hands: 1,
            masts: self.arena.vessel(Side::Theirs).standing_masts(),
        }
    }

    /// Strikes off the orders that have been carried out.
    pub(super) fn review_orders(&mut self, events: &mut Events) {
        while let Some(place) = self.orders.iter().position(|&it| self.is_fulfilled(it)) {
            events.add(Event::Fulfilled(self.orders.remove(place).order));
        }
    }

    fn is_fulfilled(&self, standing: Standing) -> bool {
        let (ours, hers) = (
            self.arena.vessel(Side::Ours),
            self.arena.vessel(Side::Theirs),
        );
        let Standing { order, .. } = standing;
        let is_gone = matches!(order.subject, Subject::Hand(id) if !self.fray[id].is_fighting());
        is_gone
            || order.manner == Manner::Once && standing.deeds >= standing.hands
            || match order.target {
                Target::Mast => hers.standing_masts() < standing.masts.max(1),
                Target::Guns => !(0..hers.class().guns().len() as u8)
                    .any(|gun| hers.fabric.works(Part::Gun(gun))),
                Target::Rudder => !hers.can_steer(),
                Target::Fires => ours.fires().next().is_none(),
                Target::Holes => ours.leaks() == 0,
                Target::Water => ours.bilge == 0,
                Target::Rigging | Target::Gear => {
                    let mut parts = ours.class().parts();
                    !parts.any(|part| self.wants_mending(Side::Ours, part, order.target))
                }
                Target::Boarders => {
                    self.boarders(Side::Theirs) == 0 && self.arena.gap() > Crossing::Swing.range()
                }
                _ => false,
            }
    }
}
