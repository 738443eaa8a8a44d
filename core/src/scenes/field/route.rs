//! The Move command: the range, the path as ghosts, and its price.

use core::fmt::{self, Display};

use super::figure::{Pose, corner, draw_pose};
use super::{Field, gaze, notes};
use crate::Buttons;
use crate::assets::palette::BLUE;
use crate::assets::sound::effects;
use crate::assets::text::{common, fray as words};
use crate::gfx::{Frame, Point, Tint};
use crate::rules::grid::{Cell, CellSet};
use crate::rules::movement::{Finder, Path, Preference, Reached, Way};
use crate::shell::Shell;
use crate::ui::{Key, Step, turned};

/// The places that are settled in a tick. A walker's range takes two of these, and a flier's five or so.
const SLICE: usize = 66;
const PREFERENCES: [Preference; 3] = [Preference::Quickest, Preference::Safest, Preference::Mixed];

pub(super) struct Route {
    pub(super) cursor: Cell,
    range: CellSet,
    is_searching: bool,
    /// The end of the path to the cursor, and whether other heights there can be reached.
    end: Option<(Reached, bool)>,
    path: Path,
    is_asking: bool,
}

impl Route {
    pub(super) fn new(field: Field, prefer: Preference, finder: &mut Finder) -> Self {
        finder.start(field.fray.query(prefer, Some(field.fray.legs())));
        Self {
            cursor: field.fray[field.fray.actor()].spot.cell,
            range: CellSet::EMPTY,
            is_searching: true,
            end: None,
            path: Path::new(),
            is_asking: false,
        }
    }

    pub(super) fn update(
        &mut self,
        shell: &mut Shell,
        field: Field,
        prefer: &mut Preference,
        finder: &mut Finder,
    ) -> Step<Path> {
        if self.is_asking {
            self.is_asking = !shell.cancelled();
            return if self.is_asking && shell.confirmed() {
                Step::Pick(self.path.clone())
            } else {
                Step::Stay
            };
        }
        if shell.cancelled() {
            return Step::Back;
        }
        if shell.toggled(Buttons::X) {
            *prefer = turned(&PREFERENCES, *prefer as usize, 1);
            finder.start(field.fray.query(*prefer, Some(field.fray.legs())));
            self.is_searching = true;
        }
        let was_searching = self.is_searching;
        if was_searching {
            // The range is shown in the tick after the last, which has time to draw it.
            self.is_searching = false;
            for end in core::iter::from_fn(|| finder.advance(field.ground)).take(SLICE) {
                self.is_searching = true;
                if field.shows(end.spot.cell) && field.fray.is_free(end.spot.cell) {
                    self.range.insert(end.spot.cell);
                }
            }
        }
        if gaze::steer(shell, field, &mut self.cursor) || was_searching && !self.is_searching {
            self.aim(field, finder, None);
        } else if let Some((end, true)) = self.end
            && shell.toggled(Buttons::Y)
        {
            self.aim(field, finder, Some(end.spot.z));
        }
        if shell.pad.pressed(Buttons::A) {
            self.is_asking = !self.path.is_empty() && !self.is_searching;
            shell.audio.effect(if self.is_asking {
                &effects::CONFIRM
            } else {
                &effects::REFUSE
            });
        }
        Step::Stay
    }

    /// Picks the height in the cursor's cell that is nearest its surface, or the next above one.
    fn aim(&mut self, field: Field, finder: &Finder, above: Option<i16>) {
        let surface = field.ground.column(self.cursor).surface();
        let spots = || {
            finder
                .all()
                .map(|end| end.spot)
                .filter(|spot| spot.cell == self.cursor)
        };
        let spot = spots().min_by_key(|spot| match above {
            None => (false, (spot.z - surface).abs()),
            Some(z) => (spot.z <= z, spot.z),
        });
        let end = spot
            .filter(|_| self.range.contains(self.cursor))
            .and_then(|spot| finder.best_to(spot));
        self.end = end.map(|end| (end, spots().any(|spot| spot != end.spot)));
        self.path = end.map_or(Path::new(), |end| finder.path(end));
    }

    /// Draws what lies under the units.
    pub(super) fn draw_marks(&self, frame: &mut Frame, shell: &Shell, field: Field, camera: Point) {
        if !self.is_asking && !self.is_searching {
            gaze::tint(frame, camera, BLUE[5], &|cell| self.range.contains(cell));
        }
        let actor = &field.fray[field.fray.actor()];
        let mut from = actor.spot.cell;
        let mut facing = actor.facing;
        for (beat, step) in self.path.iter().enumerate() {
            if from != step.to.cell {
                facing = from.towards(step.to.cell);
            }
            let (end, mut lift) = Pose::at(field.ground, actor.mover(), step.to, beat % 2);
            lift.y -= 4 * i32::from(step.way == Way::Jump);
            let (pose, tile) = (
                Pose::during(step.way, end, beat % 2),
                corner(step.to.cell) - camera,
            );
            draw_pose(
                frame,
                shell.bestiary,
                actor.who,
                (pose, facing),
                tile + lift,
                Tint::Pale,
            );
            from = step.to.cell;
        }
    }

    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        field: Field,
        prefer: Preference,
        camera: Point,
    ) {
        gaze::draw_cursor(frame, shell, self.cursor, camera);
        let spot = self
            .end
            .map_or(field.ground.spot(self.cursor), |(end, _)| end.spot);
        let place = notes::describe(field, spot);
        match self.end.filter(|_| !self.path.is_empty()) {
            None if self.is_searching => notes::draw_note(frame, &"", Some((&place, false))),
            None if self.range.contains(self.cursor) => {
                notes::draw_note(frame, &words::PICK_A_TILE, Some((&place, false)));
            }
            None => notes::draw_note(frame, &words::OUT_OF_RANGE, Some((&place, false))),
            Some((end, _)) => {
                let peril = field
                    .fray
                    .peril(field.ground, end.spot, field.fray.ap() - end.ap);
                let warning = peril.map(|peril| words::PERILS[peril as usize]);
                let second: &dyn Display = match &warning {
                    Some(warning) => warning,
                    None if self.is_asking && end.damage == 0 => &words::NO_HARM,
                    None => &place,
                };
                let price = self.price(end);
                let question = words::ASK_GO.with([&price]);
                let first: &dyn Display = if self.is_asking { &question } else { &price };
                notes::draw_note(frame, first, Some((second, peril.is_some())));
            }
        }
        let hints = [
            (
                Key::A,
                if self.is_asking {
                    words::GO
                } else {
                    words::PICK
                },
            ),
            (Key::B, common::BACK),
            (Key::X, words::PREFERENCES[prefer as usize]),
            (Key::Y, words::HEIGHT),
        ];
        let has_heights = matches!(self.end, Some((_, true)));
        frame.hints(
            &hints[..if self.is_asking {
                2
            } else {
                3 + usize::from(has_heights)
            }],
        );
    }

    /// A path is named after its last step that is not a walk.
    fn price(&self, Reached { ap, damage, .. }: Reached) -> impl Display {
        let way = self
            .path
            .iter()
            .map(|step| step.way)
            .rfind(|&way| way != Way::Walk);
        let way = words::WAYS[way.unwrap_or_default() as usize];
        fmt::from_fn(move |f| match damage {
            0 => words::PATH.with([&way, &ap]).fmt(f),
            _ => words::HARMFUL_PATH.with([&way, &ap, &damage]).fmt(f),
        })
    }
}
