//! A battle in motion.

use super::{Battle, Event, EventKind, Events, Side, Team};
use crate::rules::party::Slot;

/// A battle, with the dice that drive it and the place where its events go.
pub(super) struct Play<'a, D, E> {
    pub(super) battle: &'a mut Battle,
    pub(super) dice: &'a mut D,
    pub(super) events: &'a mut E,
}

impl<D, E: Events> Play<'_, D, E> {
    #[inline]
    pub(super) fn team(&mut self, side: Side) -> &mut Team {
        &mut self.battle.teams[side as usize]
    }

    /// Reports on the creature that is fighting.
    #[inline]
    pub(super) fn report(&mut self, side: Side, kind: EventKind) {
        self.report_on(side, self.battle[side].active_slot(), kind);
    }

    #[inline]
    pub(super) fn report_on(&mut self, side: Side, slot: Slot, kind: EventKind) {
        self.events.push(Event { side, slot, kind });
    }
}
