//! What each deed does.

use brinebound_tables::bestiary::Element;

use super::deed::around;
use super::{
    Battle, Canvas, Deed, Ending, Event, Events, Helm, Load, Manner, Part, Refusal, Trim, Upgrade,
};
use crate::rules::dice::Dice;
use crate::rules::fray::{Side, Task, Verb};

/// What each point of a hand's effort pumps out, mends in percent, and adds to full speed.
const PUMPING: u16 = 7;
const MENDING: i8 = 12;
const TRIMMING: u16 = 12;
/// How far each point of effort backs her, in hundredths of a tile.
const BACKING: i16 = 15;

impl Battle {
    /// Has the actor do a deed.
    pub(super) fn work(
        &mut self,
        deed: Deed,
        dice: &mut dyn Dice,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let (unit, cost) = (self.fray.actor(), self.check(deed)?);
        let (side, here, effort) = (self.actor().side, self.actor().spot.cell, self.effort());
        if let Some(cell) = self.workplace(side, deed).filter(|&cell| cell != here) {
            self.fray[unit].facing = here.towards(cell);
        }
        if deed != Deed::StandBy {
            events.add(Event::Worked { unit, deed });
        }
        if let Deed::Load(gun, shot) = deed {
            self.is_helped(side, Element::Lightning, events);
            self.arena.vessel_mut(side).guns[usize::from(gun)] = Load::Loading(shot, unit);
            let begun = self
                .fray
                .begin(Task::Other(gun), cost, &self.arena, events.fray());
            return begun.map_err(Refusal::Fray);
        }
        self.fray.spend(cost).map_err(Refusal::Fray)?;
        let vessel = self.arena.vessel_mut(side);
        match deed {
            Deed::Fire(gun, lay) => {
                self.fire(gun, lay, dice, events);
                return Ok(());
            }
            Deed::Steer(helm) => {
                // Half a tile under plain sail, and a tenth at a standstill.
                let way = i32::from(vessel.speed) * i32::from(vessel.class().design().handiness);
                let by = ((10 + way / 420) * i32::from(2 + effort) / 4) as i16;
                let away = match helm {
                    Helm::Closer => -by - by / 8,
                    Helm::Away if self.arena.is_blanketed() => by / 3,
                    Helm::Away => by,
                };
                self.shift(0, away, events);
            }
            Deed::Haul(_, trim) => self.haul(side, trim, effort, events),
            Deed::Pump => {
                let halves = 2 + u16::from(vessel.fabric.has(Upgrade::ChainPump));
                vessel.bilge = vessel
                    .bilge
                    .saturating_sub(PUMPING * u16::from(effort) * halves / 2);
            }
            Deed::Patch(x) => vessel.holes &= !(1 << x),
            Deed::Douse => {
                for cell in around(here) {
                    if let Some(side) = self.arena.aboard(cell) {
                        let cell = self.arena.local(side, cell);
                        self.arena.vessel_mut(side).set_burning(cell, false);
                    }
                }
            }
            Deed::Mend(part) => {
                // A third of a hull is far more wood than any other part.
                let share = if matches!(part, Part::Hull(_)) { 3 } else { 1 };
                vessel
                    .fabric
                    .health_mut(part)
                    .shift(MENDING * effort as i8 / share);
            }
            Deed::LayPlank => {
                vessel.spare_planks -= 1;
                self.arena.planks[side as usize] = Some(here.x);
                events.add(Event::PlankLaid(here.x));
            }
            Deed::ThrowOff => self.drop_plank(side.other(), events),
            Deed::Board(way) => self.board(way, dice, events)?,
            Deed::Hail if self.is_wavering() => self.end(Ending::Surrendered(Side::Theirs), events),
            Deed::Hail => _ = events.add(Event::Defied),
            Deed::Strike => self.end(Ending::Surrendered(Side::Ours), events),
            Deed::Load(..) | Deed::StandBy => {}
        }
        self.note_footing();
        let ended = self
            .fray
            .perform(Verb::EndTurn, &self.arena, dice, events.fray());
        ended.map_err(Refusal::Fray)
    }

    /// What the actor gives to a piece of work: 2 for an ordinary hand.
    fn effort(&self) -> u8 {
        let effort = self.hand().effort;
        match self.hand().manner() {
            Manner::AtTheDouble => effort.saturating_sub(1).max(1),
            Manner::WithCare => effort + 1,
            Manner::UntilDone | Manner::Once => effort,
        }
    }

    fn haul(&mut self, side: Side, trim: Trim, effort: u8, events: &mut Events) {
        let effort = effort + 2 * u8::from(self.is_helped(side, Element::Fighting, events));
        let vessel = self.arena.vessel_mut(side);
        let sign = if trim == Trim::Set { 1 } else { -1 };
        let next = Canvas::ALL.get((vessel.canvas as i8 + sign) as usize);
        let Some(&canvas) = next else {
            if trim == Trim::TakeIn {
                let by = BACKING * i16::from(effort);
                return self.shift(if side == Side::Ours { by } else { -by }, 0, events);
            }
            let top = vessel.speed_under(Canvas::Full) * 5 / 4;
            vessel.speed = (vessel.speed + TRIMMING * u16::from(effort)).min(top.max(vessel.speed));
            return;
        };
        vessel.haul = sign * ((sign * vessel.haul).max(0) + effort as i8);
        if vessel.haul.unsigned_abs() >= vessel.class().design().haul {
            (vessel.canvas, vessel.haul) = (canvas, 0);
            events.add(Event::Trimmed { side, canvas });
        }
    }
}
