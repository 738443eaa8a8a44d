//! How someone who is not the player spends a turn. A mind only ever answers with a verb.

mod goal;
mod place;

use self::goal::{Goal, NEARBY, nearest_enemy, weigh};
use self::place::{affordable, can_strike, clear_shot, dares, is_good_enough, score, tolerance};
use super::queue::UPKEEP;
use super::{Event, Events, Fray, TurnId, UnitId, Verb, Weapon};
use crate::rules::grid::Cell;
use crate::rules::movement::{Finder, Ground, Path, Preference, Reached};

/// The places that are looked at in one call, and in one turn.
const SLICE: u16 = 24;
const PATIENCE: u16 = 168;
/// A crowd of more than this leaves less of a tick to think in, and a target is never far to seek.
const CROWD: usize = 12;
const CROWD_SLICE: u16 = 7;
const CROWD_PATIENCE: u16 = 34;
/// Nobody reloads with an enemy this near.
const TOO_NEAR_TO_RELOAD: u16 = 3;
/// Whoever has run for more turns than this without getting clear gives up.
const LONGEST_FLIGHT: u8 = 2;

/// What a mind wants done next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Do(Verb),
    /// The actor is at its post. The caller picks a verb of its own, or ends the turn.
    Work,
}

#[derive(Clone, Debug, Default)]
enum Stage {
    #[default]
    Fresh,
    /// With the count of places seen, and the best of them with its score.
    Searching(Goal, u16, Option<(i32, Reached)>),
    /// The steps that are left, from the last to the next.
    Moving(Goal, Path),
}

/// One serves every unit in turn: it starts afresh after the verb that ends a turn.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mind {
    stage: Stage,
    /// Whose turn it last thought in, and when that was.
    turn: TurnId,
    is_brief: bool,
}

impl Mind {
    /// One that thinks in a crowd's short slices however few are fighting. It decides the same.
    pub(crate) fn brief() -> Self {
        Self {
            is_brief: true,
            ..Self::default()
        }
    }

    /// Thinks for a moment. `None` asks to be called again with nothing changed.
    ///
    /// It notes on the actor that it is running away, and changes nothing else.
    pub(crate) fn think(
        &mut self,
        fray: &mut Fray,
        ground: &dyn Ground,
        post: Option<Cell>,
        finder: &mut Finder,
        events: &mut Events,
    ) -> Option<Intent> {
        let turn = fray.turn_id();
        let has_won = matches!(self.stage, Stage::Moving(Goal::Kill(target), _)
            if fray.standing().all(|(id, _)| id != target));
        if core::mem::replace(&mut self.turn, turn) != turn || has_won {
            self.stage = Stage::Fresh;
        }
        if matches!(self.stage, Stage::Fresh) {
            self.stage = Self::set_out(fray, ground, post, finder, events);
        }
        if let Stage::Searching(goal, seen, best) = &mut self.stage {
            let path = search(fray, ground, finder, *goal, self.is_brief, seen, best)?;
            self.stage = Stage::Moving(*goal, affordable(fray, ground, path));
        }
        let Stage::Moving(goal, path) = &mut self.stage else {
            return None;
        };
        if let Some(step) = path.pop().map(Verb::Step) {
            if fray.check(step, ground).is_ok() {
                return Some(Intent::Do(step));
            }
            path.clear();
        }
        let intent = arrive(fray, ground, *goal, post);
        if matches!(
            intent,
            Intent::Do(Verb::EndTurn | Verb::Quit | Verb::Reload | Verb::Cling)
        ) {
            self.stage = Stage::Fresh;
        }
        Some(intent)
    }

    /// Has the actor spend this turn keeping away from the enemy, in good order. Call it before
    /// [`Self::think`], and give that a post, or the actor leaves the fight once clear.
    pub(crate) fn hang_back(&mut self, fray: &Fray, finder: &mut Finder) {
        let is_new_turn = core::mem::replace(&mut self.turn, fray.turn_id()) != fray.turn_id();
        if is_new_turn || matches!(self.stage, Stage::Fresh) {
            finder.start(fray.query(Preference::Mixed, Some(fray.legs())));
            self.stage = Stage::Searching(Goal::Survive, 0, None);
        }
    }

    fn set_out(
        fray: &mut Fray,
        ground: &dyn Ground,
        post: Option<Cell>,
        finder: &mut Finder,
        events: &mut Events,
    ) -> Stage {
        let (id, goal) = (fray.actor(), weigh(fray, post));
        let panic = &mut fray[id].panic;
        *panic = if goal == Goal::Survive {
            panic.saturating_add(1)
        } else {
            0
        };
        if *panic == 1 {
            events.add(Event::Panicked(id));
        }
        let stays = match goal {
            Goal::Job(post) => fray[id].spot == ground.spot(post),
            Goal::Kill(target) => {
                can_strike(fray, ground, fray[id].spot, target)
                    || fray[id].sharp && would_reload(fray, ground)
            }
            Goal::Survive => false,
            Goal::Idle => true,
        };
        if stays && fray.is_free(fray[id].spot.cell) || fray.legs() == 0 {
            return Stage::Moving(goal, Path::new());
        }
        finder.start(fray.query(
            Preference::Mixed,
            (goal == Goal::Survive).then_some(fray.legs()),
        ));
        Stage::Searching(goal, 0, None)
    }
}

/// Looks at some more places. Gives the path to the best once there is no use in going on.
fn search(
    fray: &Fray,
    ground: &dyn Ground,
    finder: &mut Finder,
    goal: Goal,
    is_brief: bool,
    seen: &mut u16,
    best: &mut Option<(i32, Reached)>,
) -> Option<Path> {
    let dare = &|from, step| dares(fray, ground, goal, from, step);
    let is_crowded = fray.queue().len() > CROWD;
    let slice = if is_crowded || is_brief {
        CROWD_SLICE
    } else {
        SLICE
    };
    let patience = match goal {
        Goal::Kill(_) | Goal::Survive | Goal::Idle if is_crowded => CROWD_PATIENCE,
        _ => PATIENCE,
    };
    let is_done = (0..slice).any(|_| {
        let Some(end) = finder.advance_by(ground, dare).filter(|_| *seen < patience) else {
            return true;
        };
        *seen += 1;
        if end.damage <= tolerance(fray, goal) && fray.is_free(end.spot.cell) {
            let score = score(fray, ground, goal, end);
            if best.is_none_or(|(known, _)| score > known)
                && fray.peril(ground, end.spot, UPKEEP).is_none()
            {
                *best = Some((score, end));
            }
        }
        best.is_some_and(|(score, _)| is_good_enough(fray, score, end))
    });
    is_done.then(|| best.map_or(Path::new(), |(_, end)| finder.path(end)))
}

/// Whether the actor can do something, and still has the AP to hold on if there is any holding on.
fn can(fray: &Fray, ground: &dyn Ground, verb: Verb) -> bool {
    let peril = |left| fray.peril(ground, fray[fray.actor()].spot, left);
    let effort = fray.check(verb, ground);
    effort.is_ok_and(|effort| peril(fray.ap() - effort.ap) == peril(fray.ap()))
}

/// An attack that the actor can make from where it is, on its target if it can.
fn attack(fray: &Fray, ground: &dyn Ground, target: Option<UnitId>) -> Option<Verb> {
    let actor = &fray[fray.actor()];
    let can = |&verb: &Verb| can(fray, ground, verb);
    let force = |weapon: Weapon| weapon.damage().0 + weapon.damage().1;
    let rearm = || {
        let (_, weapon) = fray.loose_weapon()?;
        (force(weapon) > force(actor.wielded()) + 2)
            .then_some(Verb::PickUp)
            .filter(can)
    };
    let strike = || {
        let enemies = fray.of(actor.side.other()).map(|(id, _)| id);
        target
            .into_iter()
            .chain(enemies)
            .map(Verb::Strike)
            .find(can)
    };
    let shot = clear_shot(fray, ground, actor.spot).map(Verb::Shoot);
    shot.filter(can).or_else(rearm).or_else(strike)
}

/// Whether the actor has an empty gun, and the room to load it.
fn would_reload(fray: &Fray, ground: &dyn Ground) -> bool {
    let nearest = nearest_enemy(fray, fray[fray.actor()].spot.cell);
    nearest.is_none_or(|(distance, _)| distance > TOO_NEAR_TO_RELOAD)
        && can(fray, ground, Verb::Reload)
}

/// What to do once the moving is done.
fn arrive(fray: &Fray, ground: &dyn Ground, goal: Goal, post: Option<Cell>) -> Intent {
    let actor = &fray[fray.actor()];
    let distance = nearest_enemy(fray, actor.spot.cell).map_or(u16::MAX, |(distance, _)| distance);
    let is_at_post = post.is_some_and(|post| actor.spot == ground.spot(post));
    let verb = match goal {
        Goal::Job(_) if is_at_post => return Intent::Work,
        Goal::Kill(target) => match attack(fray, ground, Some(target)) {
            None if is_at_post && distance > 1 => return Intent::Work,
            None => would_reload(fray, ground).then_some(Verb::Reload),
            verb => verb,
        },
        Goal::Survive if distance == u16::MAX => None,
        Goal::Survive if actor.panic > LONGEST_FLIGHT => Some(Verb::Quit),
        Goal::Survive if actor.hp < actor.max_hp && can(fray, ground, Verb::Cling) => {
            Some(Verb::Cling)
        }
        Goal::Survive if distance > NEARBY => post.is_none().then_some(Verb::Quit),
        // One who is cornered fights.
        Goal::Survive => attack(fray, ground, None).filter(|_| distance == 1),
        Goal::Job(_) | Goal::Idle => None,
    };
    Intent::Do(verb.unwrap_or(Verb::EndTurn))
}
