//! The harm that shot and fire do to a ship.

use super::{Battle, Ending, Event, Events, Part};
use crate::rules::dice::Dice;
use crate::rules::fray::Side;
use crate::rules::grid::Cell;
use crate::rules::ship::Gauge;

impl Battle {
    /// Harms the section of the hull that a cell is in.
    pub(super) fn stave(&mut self, side: Side, cell: Cell, force: u16, events: &mut Events) {
        let section = self
            .arena
            .vessel(side)
            .class()
            .section(self.arena.local(side, cell).x);
        self.batter(side, section, force, cell, false, events);
    }

    /// The harder the ball and the lighter her timbers, the likelier a hole.
    pub(super) fn hole(
        &mut self,
        side: Side,
        cell: Cell,
        force: u16,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) {
        let (vessel, stern) = (self.arena.vessel(side), self.arena.origin(side).x);
        let planking = 40 + vessel.fabric.strength(Part::Hull(0)) / 16;
        let mut columns = [0, -1, 1, -2, -3]
            .into_iter()
            .map(|by| self.arena.rail(side, cell.x + by));
        let sound =
            columns.find(|&at| self.arena.aboard(at).is_some() && !vessel.is_holed(at.x - stern));
        if let Some(at) = sound.filter(|_| dice.chance(force.into(), planking.into())) {
            self.arena.vessel_mut(side).holes |= 1 << (at.x - stern);
            events.add(Event::Holed(at));
        }
    }

    /// Harms a part. A magazine that is broken by heat blows up, and otherwise is only swamped.
    pub(super) fn batter(
        &mut self,
        side: Side,
        part: Part,
        force: u16,
        cell: Cell,
        is_hot: bool,
        events: &mut Events,
    ) {
        let fabric = &mut self.arena.vessel_mut(side).fabric;
        let share = (100 * force).div_ceil(fabric.strength(part)).min(100);
        if fabric.health_mut(part).shift(-(share as i8)) == 0 {
            return;
        }
        let broken = !fabric.works(part);
        if let (Part::Mast(mast), true) = (part, broken) {
            *fabric.health_mut(Part::Sail(mast)) = Gauge::EMPTY;
        }
        events.add(Event::Damaged {
            side,
            part,
            cell,
            broken,
        });
        if broken && is_hot && part == Part::Magazine && fabric.powder > 0 {
            events.add(Event::Exploded(side));
            self.end(Ending::Sunk(side), events);
        }
    }

    pub(super) fn ignite(&mut self, side: Side, cell: Cell, events: &mut Events) -> bool {
        let local = self.arena.local(side, cell);
        let catches = self.arena.vessel_mut(side).set_burning(local, true);
        if catches {
            events.add(Event::Ignited(cell));
        }
        catches
    }
}
