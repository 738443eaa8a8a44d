//! Bringing a ship's company aboard, each near their work.

use super::task::Hand;
use super::{Battle, Fitting, Part, Role};
use crate::rules::fray::{Side, Unit, UnitId};
use crate::rules::grid::{Cell, Direction};
use crate::rules::movement::Ground;
use crate::rules::ship::Job;

impl Battle {
    /// Puts someone aboard their side's ship, near their job. The first of a side is its captain,
    /// and the first of all has the first turn. `None` if the fight is full.
    pub(crate) fn enlist(
        &mut self,
        mut unit: Unit,
        job: Option<Job>,
        effort: u8,
    ) -> Option<UnitId> {
        let (side, arena) = (unit.side, &self.arena);
        let (class, number) = (arena.vessel(side).class(), self.fray.of(side).count());
        let wanted = match job {
            None | Some(Job::Helm) => arena.find(side, Fitting::Wheel).moved((1, 0)),
            Some(Job::Pumps | Job::Repairs) => arena.find(side, Fitting::Pump),
            Some(Job::Cannon) => arena.site(side, Part::Gun((number % class.guns().len()) as u8)),
            Some(Job::Sails | Job::Lookout) => {
                arena.site(side, Part::Mast((number % class.masts().len()) as u8))
            }
        };
        let cell = self.vacancy(side, wanted)?;
        let is_captain = self.captains[side as usize].is_none();
        unit.commanded = is_captain && side == Side::Ours;
        unit.facing = if side == Side::Ours {
            Direction::North
        } else {
            Direction::South
        };
        // A ship's side is hung with ropes, or whoever fell in the sea would stay there.
        unit.lend_rope();
        // The only jump is the one to board, which can fail.
        let spring = core::mem::take(&mut unit.scores.jump).clamp(0, 3) as u8;
        let id = self
            .fray
            .join(unit.at(arena.spot(cell)), 1 + (number * 3 / 2) as u8)?;
        self.hands[id.index()] = Hand {
            role: job.map(Role::of),
            effort: effort.max(1),
            spring,
            ..Hand::default()
        };
        self.captains[side as usize].get_or_insert(id);
        Some(id)
    }

    /// The free cell aboard that is nearest to another, keeping off the sides and towards the rail.
    fn vacancy(&self, side: Side, wanted: Cell) -> Option<Cell> {
        let (arena, mut best) = (&self.arena, None::<(u16, Cell)>);
        let (class, rail) = (arena.vessel(side).class(), arena.rail(side, 0).y);
        for distance in 0..class.length() + class.beam() {
            if best.is_some_and(|(score, _)| score < 8 * distance as u16) {
                break;
            }
            let ring = (-distance..=distance)
                .flat_map(|x| [(x, distance - x.abs()), (x, x.abs() - distance)]);
            for cell in ring.map(|by| wanted.moved(by)) {
                if let Some(tile) = class.tile(arena.local(side, cell))
                    && !tile.fitting.is_solid()
                    && self.fray.unit_at(cell).is_none()
                {
                    let steps = distance as u16 + 4 * u16::from(tile.fitting.is_side());
                    let found = (8 * steps + u16::from(cell.y.abs_diff(rail)), cell);
                    best = Some(best.map_or(found, |best| best.min(found)));
                }
            }
        }
        best.map(|(_, cell)| cell)
    }
}
