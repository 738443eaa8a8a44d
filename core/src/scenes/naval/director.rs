//! Chooses the view, points the camera, and shares a frame's marks among all that is in it.

use super::NavalScene;
use super::show::Spectacle;
use super::view::{View, between, midships};
use crate::gfx::{Frame, Point, Rect, TILE};
use crate::rules::fray::Side;
use crate::rules::naval::{Crossing, Ending};
use crate::scenes::field::Field;
use crate::shell::Shell;

/// With more people than this, the sea does with fewer waves.
const CROWD: usize = 18;
/// The marks of the gauges, the words and the actor's name, and those of a blow.
const CHROME_MARKS: usize = 52;
const BLOW_MARKS: usize = 6;
/// A few people have a shadow and a bar each. In a crowd only the hurt have a bar.
const FEW_MARKS: usize = 36;
/// What her ship leaves for ours, which is drawn later.
const OUR_MARKS: usize = 30;
/// The close view keeps the captain within this many pixels of its middle.
const LEASH: Point = Point::new(5 * TILE, 3 * TILE);
/// With our far rail no further than this below the wide view's middle, a lesson leaves her deck clear.
const ABOVE_LESSON: i32 = 15 * TILE / 2;

impl NavalScene {
    pub(super) fn direct(&mut self, shell: &Shell) {
        let (show, battle) = (&self.show, &self.battle);
        let has_boarders = battle.boarders(Side::Ours) + battle.boarders(Side::Theirs) > 0;
        // A ship that weaves in and out does not flick the view back and forth.
        let reach = Crossing::Plank.range() + 2 * i8::from(self.was_close);
        let is_close = has_boarders || show.arena.gap() <= reach;
        let has_changed = core::mem::replace(&mut self.was_close, is_close) != is_close;
        if has_changed && !self.quarterdeck.is_in_person {
            self.view.is_wide = !is_close;
        }
        match self.close_up() {
            Some(place) => self.view.centre = place,
            None => self.view.glide(self.focus(), shell.animation_pace()),
        }
        self.show.stage.camera = -self.shown(shell).at(Point::zero());
    }

    /// What is worth cutting to, in the close view.
    fn close_up(&self) -> Option<Point> {
        let wreck = |side| midships(&self.show.arena, side) - Point::new(0, 3 * TILE / 2);
        match (self.show.spectacle, self.show.ending) {
            (_, Some(Ending::Sunk(side))) | (Some((Spectacle::Explosion(side), ..)), _) => {
                Some(wreck(side))
            }
            (Some((Spectacle::FallingMast(..), step, _)), _) => {
                Some(step - Point::new(TILE, 2 * TILE))
            }
            _ => None,
        }
    }

    fn focus(&self) -> Point {
        let (show, arena) = (&self.show, &self.show.arena);
        let ours = midships(arena, Side::Ours);
        match (show.ending, self.quarterdeck.focus(show)) {
            (Some(Ending::Captured(side) | Ending::Surrendered(side)), _) => {
                return midships(arena, side) - Point::new(0, TILE);
            }
            (Some(_), _) => return ours + Point::new(0, 2 * TILE),
            (_, Some(focus)) => return focus,
            _ if self.view.is_wide => {
                let mut middle = between(arena) + show.slide / 2;
                if self.quarterdeck.is_teaching() {
                    let beam = TILE * i32::from(arena.vessel(Side::Ours).class().beam());
                    middle.y = middle.y.max(ours.y + beam / 2 - ABOVE_LESSON);
                }
                return middle;
            }
            _ => {}
        }
        let (wanted, leashed) = match (show.flight, show.spectacle) {
            (Some(flight), _) => (self.view.centre, flight.place()),
            (_, Some((_, place, _))) => (self.view.centre, place),
            _ => {
                let y = if self.was_close {
                    between(arena).y
                } else {
                    ours.y - TILE
                };
                let captain = show.stage.position(self.battle.captain(Side::Ours));
                (Point::new(ours.x, y), captain)
            }
        };
        wanted
            .component_max(leashed - LEASH)
            .component_min(leashed + LEASH)
    }

    /// The view as it is drawn now.
    fn shown(&self, shell: &Shell) -> View {
        let quake = i32::from(self.show.quake.min(6) * u8::from(shell.settings.shake));
        let jolt = [Point::new(1, -1), Point::new(-1, 1)][shell.phase(2, 2)] * quake / 2;
        View {
            is_wide: (self.view.is_wide || self.quarterdeck.is_aiming())
                && self.close_up().is_none(),
            centre: self.view.centre + jolt,
            ..View::default()
        }
    }

    /// The ships give way to the people when marks run short, and those to the words.
    pub(super) fn draw_arena(&self, frame: &mut Frame, shell: &Shell, field: Field) {
        let (show, battle, mut view) = (&self.show, &self.battle, self.shown(shell));
        let people = show.stage.cast();
        let words = CHROME_MARKS + self.quarterdeck.marks() + (2 * people).min(people / 2 + 26);
        let signs = battle.fray().standing().map(|(_, unit)| {
            let is_troubled = unit.dazed || unit.panic > 0 || unit.drowning;
            usize::from(unit.hp < unit.max_hp) + usize::from(is_troubled)
        });
        let bodies = if view.is_wide {
            people + 1
        } else {
            (people + signs.sum::<usize>()).max(FEW_MARKS) + battle.fray().litter.len() + BLOW_MARKS
        };
        let thinning = if people > CROWD { 4 } else { 1 };
        let hidden = [Side::Theirs, Side::Ours].map(|side| match self.finale {
            None => show.ship(battle, side).midships(&view),
            Some(_) => Rect::new(0, 0, 0, 0),
        });
        self.sea.draw(frame, shell, &view, hidden, thinning);
        for side in [Side::Theirs, Side::Ours] {
            view.reserve = words + bodies + OUR_MARKS * side as usize;
            let mut ship = show.ship(battle, side);
            match &self.finale {
                Some(finale) if show.ending == Some(Ending::Sunk(side)) => {
                    finale.draw_wreck(frame, shell, &view, &mut ship);
                }
                _ => {
                    self.sea.draw_wake(frame, shell, &view, &ship, thinning);
                    ship.draw(frame, shell, &view);
                    show.draw_beasts(frame, shell, &view, &ship);
                }
            }
        }
        view.reserve = 0;
        show.draw_planks(frame, &view);
        self.draw_marks(frame, shell, &view, field);
        if view.is_wide {
            show.draw_figures(frame, shell, &view, battle);
        } else {
            show.stage.draw(frame, shell, field, self.was_close);
            if !self.was_close && self.is_captains_turn() {
                show.stage.mark_turn(frame, shell, battle.fray().actor());
            }
        }
        view.reserve = words;
        show.draw_aloft(frame, &view, battle);
        self.sea.draw_rain(frame, shell, &view, thinning);
        if !view.is_wide && frame.room() > words + 2 * BLOW_MARKS {
            show.stage.draw_pops(frame);
        }
    }
}
