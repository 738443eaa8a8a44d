//! Where someone wants to be, and what they dare on the way.

use super::super::blow::CONE;
use super::super::{Effort, Fray, Gun, MAX_UNITS, Part, Unit, UnitId, in_cone};
use super::goal::{Goal, nearest_enemy};
use crate::rules::grid::Direction;
use crate::rules::movement::{Ground, Path, Reached, Spot, Step, Way};

/// The scores of places to attack from, which beat those of all other places.
const IN_REACH: i32 = 10_000;
const THIS_TURN: i32 = 200;
const ON_TARGET: i32 = 100;
/// What a tile nearer or further is worth, in AP.
const TILE: i32 = 16;
/// What a wall to rest on is worth to a flier that is running away.
const PERCH: i32 = 40;

/// A way to shoot from a spot that hits an enemy, and no friend.
pub(super) fn clear_shot(fray: &Fray, ground: &dyn Ground, from: Spot) -> Option<Direction> {
    let actor = &fray[fray.actor()];
    let can_fire = actor.gun == Some(Gun::Loaded)
        && actor.body.useless(Part::ARMS) == 0
        && !ground.column(from.cell).wets(from.z);
    can_fire.then_some(())?;
    // A crowd is gone through once, and not for each way.
    let mut near = heapless::Vec::<&Unit, MAX_UNITS>::new();
    for (id, unit) in fray.standing() {
        if id != fray.actor() && i32::from(unit.spot.cell.distance(from.cell)) < 2 * CONE {
            near.extend([unit]);
        }
    }
    let hits = |aim, side| {
        near.iter().filter(|unit| unit.side == side).any(|unit| {
            in_cone(ground, from, aim, unit.spot.cell).is_some() && !unit.is_submerged(ground)
        })
    };
    let mut aims = Direction::ALL.into_iter();
    aims.find(|&aim| hits(aim, actor.side.other()) && !hits(aim, actor.side))
}

/// Whether a whole turn at a spot pays for this many AP, and for staying there.
fn can_afford(fray: &Fray, ground: &dyn Ground, spot: Spot, ap: u16) -> bool {
    let left = fray[fray.actor()].full_ap().checked_sub(ap);
    left.is_some_and(|left| fray.peril(ground, spot, left).is_none())
}

/// Whether the actor could strike a unit from a spot, and neither fall nor drown for it.
pub(super) fn can_strike(fray: &Fray, ground: &dyn Ground, from: Spot, target: UnitId) -> bool {
    let blow = || fray[fray.actor()].wielded().effort();
    fray.reaches(from, target) && can_afford(fray, ground, from, blow().ap)
}

/// The most harm that the actor will take on the way.
pub(super) fn tolerance(fray: &Fray, goal: Goal) -> u16 {
    let spare = u16::from(fray[fray.actor()].hp).saturating_sub(1);
    if matches!(goal, Goal::Job(_)) {
        spare / 2
    } else {
        spare / 4
    }
}

/// Whether a step is worth a thought: it can be paid for, and is neither rash nor idle.
pub(super) fn dares(fray: &Fray, ground: &dyn Ground, goal: Goal, from: Spot, step: Step) -> bool {
    // A search through all the air would use up a flier's patience within a few tiles.
    let soars = step.way == Way::Fly
        && step.to.z > from.z
        && from.z > ground.column(from.cell).surface()
        && fray
            .standing()
            .skip(1)
            .all(|(_, unit)| unit.spot.z <= from.z)
        && Direction::ALL.into_iter().all(|side| {
            let column = ground.column(from.cell.beside(side));
            column.wall || column.surface() < from.z
        });
    let is_sunk = || step.ap <= fray[fray.actor()].full_ap() && !can_afford(fray, ground, from, 0);
    !soars
        && step.damage <= tolerance(fray, goal)
        && (can_afford(fray, ground, step.to, step.ap) || is_sunk())
}

/// How good a place is for a goal.
pub(super) fn score(fray: &Fray, ground: &dyn Ground, goal: Goal, end: Reached) -> i32 {
    let (actor, Reached { spot, .. }) = (&fray[fray.actor()], end);
    let toll = i32::from(end.ap) + TILE * i32::from(end.damage);
    let far = |cell| TILE * i32::from(spot.cell.distance(cell));
    let worth = match goal {
        Goal::Job(post) if spot == ground.spot(post) => IN_REACH + THIS_TURN + ON_TARGET,
        Goal::Job(post) => -far(post),
        Goal::Kill(target) => {
            let (cell, blow) = (fray[target].spot.cell, actor.wielded().effort());
            let opening = |Effort { ap, .. }, bonus| {
                IN_REACH + THIS_TURN * i32::from(end.ap + ap <= fray.ap()) + bonus
            };
            let strikes = |id| can_strike(fray, ground, spot, id);
            if strikes(target) {
                opening(blow, ON_TARGET)
            } else if spot.cell.distance(cell) <= 4 && clear_shot(fray, ground, spot).is_some() {
                opening(Effort::SHOOT, ON_TARGET)
            } else if fray.of(actor.side.other()).any(|(id, _)| strikes(id)) {
                opening(blow, 0)
            } else {
                -far(cell)
            }
        }
        Goal::Survive | Goal::Idle => {
            let distance = nearest_enemy(fray, spot.cell).map_or(0, |(distance, _)| distance);
            let is_perch = end.ap < fray.ap() && actor.mover().can_cling(ground, spot);
            TILE * i32::from(distance) + PERCH * i32::from(is_perch)
        }
    };
    worth - toll
}

/// Whether no place from here on is likely to beat a score.
pub(super) fn is_good_enough(fray: &Fray, score: i32, latest: Reached) -> bool {
    score > IN_REACH + THIS_TURN || score > IN_REACH / 2 && latest.ap >= fray.ap()
}

/// As much of a path as this turn pays for, from its last step to its first. It ends where it is
/// safe to stop, unless the actor has sunk and has only to get on.
pub(super) fn affordable(fray: &Fray, ground: &dyn Ground, mut path: Path) -> Path {
    let actor = &fray[fray.actor()];
    let is_sunk = !can_afford(fray, ground, actor.spot, 0);
    let (mover, mut left, mut steps) = (actor.mover(), fray.legs(), 0);
    for (count, step) in (1..).zip(&path) {
        let Some(rest) = left.checked_sub(step.ap) else {
            break;
        };
        left = rest;
        if fray.is_free(step.to.cell) && (is_sunk || fray.peril(ground, step.to, left).is_none()) {
            steps = count;
        }
        if mover.drifts_at(ground, step.to) {
            break;
        }
    }
    path.truncate(steps);
    path.reverse();
    path
}
