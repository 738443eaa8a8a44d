//! Whose turn it is. A turn's durations add up to a cooldown, and the lowest cooldown acts next.

use super::{Event, Events, Fray, Gun, Peril, Refusal, State, Task, Unit, UnitId};
use crate::rules::movement::{Ap, Ground};

/// What it costs to end a turn on a wall or afloat.
pub(super) const UPKEEP: Ap = 1;
/// Added to every turn's cooldown, so that doing nothing lets others act.
const BREATH: u16 = 6;
/// The duration of a turn that is lost to a daze.
const DAZE: u16 = 10;

/// What an action takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effort {
    pub(crate) ap: Ap,
    pub(crate) duration: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn {
    pub(super) ap: Ap,
    duration: u16,
    /// One who only floats has drifted this turn's tile.
    pub(super) adrift: bool,
    /// The actor has fallen or fled, and the next in the queue has yet to start.
    lapsed: bool,
}

impl Fray {
    /// Adds a unit whose first turn comes after a wait. `None` if the fight is full.
    pub(crate) fn join(&mut self, unit: Unit, wait: u8) -> Option<UnitId> {
        let id = UnitId(self.units.len() as u8);
        self.units.push(unit).ok()?;
        if self.queue.is_empty() {
            self.enqueue(id, 0, 0);
            self.refresh();
        } else {
            self.enqueue(id, wait.into(), 1);
        }
        Some(id)
    }

    /// Whose turn it is. Somebody has to have joined.
    pub(crate) fn actor(&self) -> UnitId {
        self.queue.first().copied().unwrap_or_default()
    }

    /// The order of the turns to come, from the actor on.
    pub(crate) fn queue(&self) -> &[UnitId] {
        &self.queue
    }

    /// The time that has passed, in the units of a duration. A busy turn is about 20.
    pub(crate) fn clock(&self) -> u32 {
        self.clock
    }

    /// The AP in hand.
    pub(crate) fn ap(&self) -> Ap {
        self.turn.ap
    }

    /// How many would act before the actor's next turn, if this one ended now.
    pub(crate) fn place_if_ended(&self) -> usize {
        let ready_at = self.clock + u32::from(self.turn.duration + BREATH);
        let others = self.standing().skip(1);
        others.filter(|(_, unit)| unit.ready_at <= ready_at).count()
    }

    /// Gives the actor a whole turn again: out of combat, nobody counts.
    pub(crate) fn refresh(&mut self) {
        self.turn = Turn {
            ap: self[self.actor()].full_ap(),
            ..Turn::default()
        };
    }

    /// Takes an action's AP from the actor, and adds its duration to the turn.
    pub(crate) fn spend(&mut self, Effort { ap, duration }: Effort) -> Result<(), Refusal> {
        self.turn.ap = self.turn.ap.checked_sub(ap).ok_or(Refusal::NoAp)?;
        self.turn.duration += u16::from(duration);
        Ok(())
    }

    /// Starts a task, which ends the turn. It is finished when the actor's next one comes.
    pub(crate) fn begin(
        &mut self,
        task: Task,
        effort: Effort,
        ground: &dyn Ground,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        self.spend(effort)?;
        let id = self.actor();
        self[id].task = Some(task);
        events.add(Event::Began(id, task));
        self.end_turn(ground, events);
        Ok(())
    }

    /// Takes a unit out of the fight. If it was acting, [`Self::carry_on`] starts the next turn.
    pub(crate) fn retire(&mut self, id: UnitId, state: State) {
        self.turn.lapsed |= self.queue.first() == Some(&id);
        self.queue.retain(|&other| other != id);
        let unit = &mut self[id];
        (unit.state, unit.task, unit.drowning, unit.dazed) = (state, None, false, false);
    }

    /// Starts the next turn if the actor has fallen or fled. Every verb ends with this.
    pub(crate) fn carry_on(&mut self, events: &mut Events) {
        if self.turn.lapsed {
            self.start_turn(events);
        }
    }

    pub(super) fn end_turn(&mut self, ground: &dyn Ground, events: &mut Events) {
        let id = self.actor();
        if self.peril(ground, self[id].spot, self.turn.ap) == Some(Peril::Falling) {
            let fall = self[id].mover().fall(ground, self[id].spot);
            self.travel(id, fall, ground, events);
        }
        if !self.turn.lapsed {
            self.breathe(id, ground, events);
        }
        if !self.turn.lapsed {
            self.queue.remove(0);
            self.enqueue(id, self.turn.duration + BREATH, 0);
        }
        self.start_turn(events);
    }

    /// One who cannot pay to stay afloat, or who has sunk, drowns a little.
    fn breathe(&mut self, id: UnitId, ground: &dyn Ground, events: &mut Events) {
        let Unit { spot, max_hp, .. } = self[id];
        let drowning = self.peril(ground, spot, self.turn.ap) == Some(Peril::Drowning);
        self[id].drowning = drowning;
        if drowning {
            events.add(Event::Drowning(id));
            self.harm(id, max_hp.div_ceil(10).into(), events);
        }
    }

    fn start_turn(&mut self, events: &mut Events) {
        let Some(&id) = self.queue.first() else {
            return;
        };
        self.clock = self[id].ready_at.max(self.clock);
        self.refresh();
        events.add(Event::Turn(id));
        if let Some(task) = self[id].task.take() {
            if task == Task::Reload {
                self[id].gun = Some(Gun::Loaded);
            }
            events.add(Event::Finished(id, task));
        }
        if core::mem::take(&mut self[id].dazed) {
            (self.turn.ap, self.turn.duration) = (0, DAZE);
        }
    }

    /// Of those with the same cooldown, whoever has waited longest acts first. `earliest` is the
    /// first place in the queue that it may take.
    fn enqueue(&mut self, id: UnitId, cooldown: u16, earliest: usize) {
        let ready_at = self.clock + u32::from(cooldown);
        self[id].ready_at = ready_at;
        let sooner = self
            .standing()
            .filter(|(_, unit)| unit.ready_at <= ready_at);
        let place = sooner.count().max(earliest);
        // The queue is as long as the list of units.
        _ = self.queue.insert(place, id);
    }
}
