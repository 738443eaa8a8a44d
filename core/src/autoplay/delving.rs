//! Dungeons, and fights on foot.

use std::collections::BTreeSet;
use std::vec::Vec;

use super::care::has_food;
use super::manners::button;
use super::seat::{Flow, Senses};
use super::{Bot, pace, trail};
use crate::Buttons;
use crate::assets::text::{common, dungeon as words, fray};
use crate::rules::fray::{Unit, is_in_reach};
use crate::rules::grid::{Cell, Direction};
use crate::rules::movement::Spot;
use crate::world::dungeon::Fitting;

/// The steps that a point of harm is worth going round for.
const HARM: u32 = 12;
/// Harm that is not worth searching the whole floor to avoid.
const SCRATCH: u16 = 8;
/// No step takes longer to begin.
const STEP_FRAMES: u32 = 40;

/// What is kept in mind about the floor that the party is on.
#[derive(Default)]
pub(super) struct Descent {
    depth: Option<u8>,
    is_lair: bool,
    /// Where nothing more is to be seen or opened from.
    trodden: BTreeSet<Cell>,
    opened: Vec<Cell>,
    /// Whether the last turn went on a meal, so that the next goes on the fight.
    has_eaten: bool,
}

fn health(unit: &Unit) -> u32 {
    100 * u32::from(unit.hp) / u32::from(unit.max_hp)
}

/// The safest way to a spot. Stairs are taken by stepping on them, so it leads over none.
fn way_to(
    senses: Senses,
    most_harm: u16,
    is_goal: impl Fn(Spot) -> bool,
) -> Option<Vec<(Buttons, Spot)>> {
    let (start, stairs) = (senses.whereabouts()?, senses.stairs());
    let moves = |from: Spot| {
        let walks = [false, true]
            .into_iter()
            .flat_map(|runs| Direction::ALL.map(|way| Some((way, runs))));
        let steps = walks.chain([None]).filter_map(|way| {
            let step = senses
                .stride(from, way)
                .filter(|step| step.damage <= most_harm)?;
            let buttons = way.map_or(Buttons::NONE, |(way, runs)| {
                button(way) | if runs { Buttons::B } else { Buttons::NONE }
            });
            let is_off_stairs = step.to.cell == from.cell || !stairs.contains(&Some(step.to.cell));
            let cost = u32::from(step.ap) + 1 + HARM * u32::from(step.damage);
            (is_off_stairs || stairs[1] == Some(step.to.cell) && is_goal(step.to))
                .then_some((buttons, step.to, cost))
        });
        steps.collect()
    };
    trail::nearest(start, moves, &is_goal)
}

impl Bot<'_> {
    pub(super) fn stand_at_threshold(&mut self) -> Flow {
        self.seat.wait(pace::PLAN)?;
        let (senses, strength) = (self.seat.senses(), self.strength());
        let Some((level, is_lair)) = senses.threshold() else {
            return self.seat.press(Buttons::B);
        };
        let dares = is_lair || level <= strength;
        if !is_lair {
            // A dungeon that is left unfinished waits until the captain is stronger.
            self.notes.page(senses.here()).dungeon = if dares { strength + 4 } else { level };
        }
        self.visit.descents += u8::from(dares);
        self.visit.done.clear();
        self.descent = Descent {
            is_lair,
            ..Descent::default()
        };
        self.seat.press(if dares { Buttons::A } else { Buttons::B })
    }

    pub(super) fn dares_brawl(&self) -> bool {
        let ship = self.seat.senses().ship();
        ship.captain.hurt == 0 && ship.crew.len() >= 5
    }

    pub(super) fn delve(&mut self) -> Flow {
        let screen = &self.seat.screen;
        if screen.hints(fray::ACT) && screen.hints(fray::LOOK) {
            self.take_turn()
        } else if screen.hints(common::MENU) {
            self.explore_floor()
        } else if screen.hints(common::BACK) {
            self.seat.press(Buttons::B)
        } else {
            self.seat.wait(pace::GLANCE)
        }
    }

    fn take_turn(&mut self) -> Flow {
        self.seat.wait(pace::TURN)?;
        let senses = self.seat.senses();
        let is_bleeding = senses
            .squad()
            .first()
            .is_some_and(|captain| health(captain) < 45);
        let verb =
            if is_bleeding && has_food(senses) && !core::mem::take(&mut self.descent.has_eaten) {
                fray::PATCH_UP
            } else {
                fray::AUTO
            };
        self.descent.has_eaten = verb == fray::PATCH_UP;
        self.seat.press(Buttons::A)?;
        for _ in 0..12 {
            if !self.seat.screen.has(verb) {
                self.seat.press(Buttons::LEFT)?;
            }
        }
        if !self.seat.screen.has(verb) {
            return self.seat.press(Buttons::B);
        }
        // The list of patients starts on the captain.
        self.seat
            .press_often(Buttons::A, 1 + usize::from(verb == fray::PATCH_UP))
    }

    fn run_errand(&mut self, errand: &str) -> Flow {
        self.seat.wait(pace::SKIM)?;
        self.seat.press(Buttons::A)?;
        if self.seat.screen.has(words::TURN_BACK) {
            self.pick(errand)?;
        }
        Ok(())
    }

    fn explore_floor(&mut self) -> Flow {
        let senses = self.seat.senses();
        let (squad, Some(here)) = (senses.squad(), senses.whereabouts()) else {
            return self.seat.wait(pace::GLANCE);
        };
        if self.descent.depth != senses.depth() {
            self.descent = Descent {
                depth: senses.depth(),
                is_lair: self.descent.is_lair,
                ..Descent::default()
            };
        }
        self.descent.trodden.insert(here.cell);
        let worst = squad.iter().map(|unit| health(unit)).min().unwrap_or(0);
        // Beside something that opens, A does not bring up the menu.
        let has_menu = self.seat.screen.hints(fray::ACT);
        let is_spent =
            health(squad[0]) < 40 || squad.len() < if self.descent.is_lair { 2 } else { 3 };
        let is_done = !self.descent.is_lair && senses.deeds().has_hoard();
        let mut fixtures = senses.fixtures();
        fixtures.retain(|(it, _)| {
            let is_wanted = match it.fitting {
                Fitting::Door => senses.keys() > 0,
                Fitting::Spring => worst < 75,
                Fitting::Hoard => senses.guardian().is_none(),
                Fitting::Key | Fitting::Chest(..) => true,
                Fitting::Trap | Fitting::Junk(_) => false,
            };
            is_wanted
                && self
                    .descent
                    .opened
                    .iter()
                    .filter(|&&cell| cell == it.cell)
                    .count()
                    < 3
        });
        let in_reach = |spot: Spot| {
            let mut near = fixtures.iter().filter(|(it, height)| match it.fitting {
                Fitting::Key => spot.cell == it.cell,
                _ => spot.cell.distance(it.cell) == 1 && (height - spot.z).abs() <= 1,
            });
            near.next().map(|(it, _)| it.cell)
        };
        if let Some(cell) = in_reach(here) {
            self.descent.opened.push(cell);
            self.seat.wait(pace::GLANCE)?;
            return self.seat.press(Buttons::A);
        } else if worst < 55 && has_menu && has_food(senses) && !is_done {
            return self.run_errand(fray::PATCH_UP);
        }
        let is_edge = |spot: Spot| {
            !self.descent.trodden.contains(&spot.cell)
                && Direction::ALL
                    .into_iter()
                    .any(|way| !senses.is_mapped(spot.cell.beside(way)))
        };
        let (down, guardian) = (senses.stairs()[1], senses.guardian());
        let onward = |most_harm| {
            let goals: [(bool, &dyn Fn(Spot) -> bool); 4] = [
                (!fixtures.is_empty(), &|spot| in_reach(spot).is_some()),
                (down.is_some(), &|spot| {
                    Some(spot.cell) == down && spot.cell != here.cell
                }),
                (guardian.is_some(), &|spot| {
                    guardian.is_some_and(|post| is_in_reach(spot, post))
                }),
                (true, &is_edge),
            ];
            let mut goals = goals.into_iter().filter(|&(is_known, _)| is_known);
            goals.find_map(|(_, is_goal)| {
                way_to(senses, most_harm, |spot| spot != here && is_goal(spot))
            })
        };
        // A leap may show what a walk has not.
        let anywhere = || way_to(senses, 0, |spot| !self.descent.trodden.contains(&spot.cell));
        let trail = (!is_spent && !is_done).then(|| {
            onward(0)
                .or_else(|| onward(SCRATCH))
                .or_else(anywhere)
                .or_else(|| onward(u16::from(squad[0].hp) / 2))
        });
        let aside = || way_to(senses, 0, |spot| spot.cell != here.cell).filter(|_| !has_menu);
        match trail.flatten().or_else(aside) {
            Some(trail) => self.stride_along(&trail),
            None => self.run_errand(words::TURN_BACK),
        }
    }

    fn stride_along(&mut self, trail: &[(Buttons, Spot)]) -> Flow {
        for &(buttons, to) in trail.iter().take(4) {
            let from = self.seat.senses().whereabouts();
            // A rash step has to be asked for twice.
            for frame in 0..2 * STEP_FRAMES {
                if self.seat.senses().whereabouts() != from || self.seat.senses().is_fighting() {
                    break;
                }
                self.seat.tick(if frame == STEP_FRAMES {
                    Buttons::NONE
                } else {
                    buttons
                })?;
            }
            if self.seat.senses().whereabouts() != Some(to) {
                return self.seat.wait(pace::GLANCE);
            }
            self.descent.trodden.insert(to.cell);
        }
        Ok(())
    }
}
