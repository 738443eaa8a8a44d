//! The buttons during the turn of a unit that the player commands.

use core::fmt::Display;

use brinebound_tables::item::ItemId;

use super::figure::corner;
use super::menu::{Entry, Icon, Item, Menu};
use super::options::Options;
use super::route::Route;
use super::{Field, Stage, gaze, notes};
use crate::Buttons;
use crate::assets::sound::effects;
use crate::assets::text::{common, fray as words};
use crate::gfx::{Frame, Point};
use crate::rules::fray::{Fray, Peril, Refusal, TurnId, Verb};
use crate::rules::grid::{Cell, Direction};
use crate::rules::movement::{self, Ap, Finder, Path, Preference, Way};
use crate::shell::Shell;
use crate::ui::{Key, Step};

/// What the player wants done. The rules have been asked, and will allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Do(Verb),
    /// A verb that uses up one of an item.
    Use(ItemId, Verb),
    /// The number of an [`Entry`].
    Added(u8),
}

#[derive(Default)]
enum Mode {
    #[default]
    Free,
    Listing(Menu),
    Routing(Route),
    /// The steps that are left, from the last to the next.
    Following(Path),
    Picking(Options),
    Looking(Cell),
}

#[derive(Default)]
pub(crate) struct Controls {
    mode: Mode,
    prefer: Preference,
    /// A rash step that has been warned of, and is made if it is asked for again.
    warned: Option<movement::Step>,
    /// The cost of a step or a blow that the last press could not pay for.
    shortfall: Option<Ap>,
    /// The turn that the player was last asked about: whose it is, and when.
    turn: Option<TurnId>,
    /// A tap that came while the last verb was being shown.
    tapped: Buttons,
}

/// The one way that some buttons point. Up and down win over a diagonal.
pub(crate) fn direction(buttons: Buttons) -> Option<Direction> {
    match buttons.axes() {
        (_, -1) => Some(Direction::North),
        (_, 1) => Some(Direction::South),
        (-1, _) => Some(Direction::West),
        (1, _) => Some(Direction::East),
        _ => None,
    }
}

impl Controls {
    /// Whether nothing is open, so that a scene may give a button a meaning of its own.
    pub(crate) fn is_free(&self) -> bool {
        matches!(self.mode, Mode::Free)
    }

    #[cfg(feature = "autoplay")]
    pub(crate) fn is_warning(&self) -> bool {
        self.warned.is_some()
    }

    /// Whether the last press asked for more AP than are left. A then offers to end the turn.
    pub(crate) fn is_short(&self, fray: &Fray) -> bool {
        self.shortfall.is_some() && self.turn == Some(fray.turn_id())
    }

    /// Opens the verbs, as A does.
    pub(crate) fn open(&mut self, field: Field, added: &[Entry]) {
        self.mode = Mode::Listing(Menu::new(field, added));
    }

    /// Closes whatever is open.
    pub(crate) fn reset(&mut self) {
        *self = Self {
            prefer: self.prefer,
            ..Self::default()
        };
    }

    fn is_players(&self, field: Field) -> bool {
        self.turn == Some(field.fray.turn_id())
    }

    /// Call it in place of [`Self::update`] while the stage is busy, so that no tap is lost.
    pub(crate) fn listen(&mut self, shell: &Shell, field: Field) {
        if self.is_players(field) && self.is_free() && shell.pad.fresh != Buttons::NONE {
            self.tapped = shell.pad.fresh;
        }
    }

    /// The point of the map that the camera should keep in view, if it is not the actor.
    pub(crate) fn focus(&self) -> Option<Point> {
        match self.mode {
            Mode::Routing(Route { cursor, .. }) | Mode::Looking(cursor) => Some(corner(cursor)),
            _ => None,
        }
    }

    /// Call it in each tick in which the stage is idle and the actor is commanded.
    pub(crate) fn update(
        &mut self,
        shell: &mut Shell,
        field: Field,
        stage: &mut Stage,
        finder: &mut Finder,
        added: &[Entry],
    ) -> Option<Command> {
        stage.rest();
        if !self.is_players(field) {
            self.reset();
            self.turn = Some(field.fray.turn_id());
        }
        shell.pad.fresh |= core::mem::take(&mut self.tapped);
        let was_short = self.shortfall.is_some();
        if shell.pad.fresh != Buttons::NONE {
            stage.hush();
            self.shortfall = None;
        }
        let mut command = None;
        self.mode = match &mut self.mode {
            Mode::Free if shell.toggled(Buttons::A | Buttons::X) => {
                let mut menu = Menu::new(field, added);
                if was_short {
                    menu.point_at_end();
                }
                Mode::Listing(menu)
            }
            Mode::Free if shell.toggled(Buttons::Y) => {
                Mode::Looking(field.fray[field.fray.actor()].spot.cell)
            }
            Mode::Free if field.fray.ap() == 0 => return Some(Command::Do(Verb::EndTurn)),
            Mode::Free => {
                return self
                    .step(shell, field, stage, direction(shell.pad.fresh)?)
                    .map(Command::Do);
            }
            Mode::Looking(_) if shell.cancelled() || shell.toggled(Buttons::Y) => Mode::Free,
            Mode::Looking(cursor) => {
                gaze::steer(shell, field, cursor);
                return None;
            }
            Mode::Listing(menu) => match menu.update(shell) {
                Step::Stay => return None,
                Step::Back => Mode::Free,
                Step::Pick(Item::Common(Icon::Move)) => {
                    Mode::Routing(Route::new(field, self.prefer, finder))
                }
                Step::Pick(item) => {
                    let mode;
                    (command, mode) = choose(field, item);
                    mode
                }
            },
            Mode::Picking(options) => match options.update(shell) {
                Step::Stay => return None,
                Step::Back => Mode::Free,
                Step::Pick(chosen) => {
                    command = Some(chosen);
                    Mode::Free
                }
            },
            Mode::Routing(route) => match route.update(shell, field, &mut self.prefer, finder) {
                Step::Stay => return None,
                Step::Back => Mode::Free,
                Step::Pick(mut path) => {
                    path.reverse();
                    Mode::Following(path)
                }
            },
            // A trap may have changed what the rest of the path would cost.
            Mode::Following(path) => match path.pop().map(Verb::Step) {
                Some(step) if field.fray.check(step, field.ground).is_ok() => {
                    return Some(Command::Do(step));
                }
                _ => Mode::Free,
            },
        };
        self.warned = None;
        command
    }

    /// A step, or a blow at whoever is in the way. A rash one has to be asked for twice.
    fn step(
        &mut self,
        shell: &mut Shell,
        field: Field,
        stage: &mut Stage,
        way: Direction,
    ) -> Option<Verb> {
        let (fray, actor) = (field.fray, &field.fray[field.fray.actor()]);
        let ahead = actor.spot.cell.beside(way);
        let enemy = fray
            .unit_at(ahead)
            .filter(|&id| fray[id].side != actor.side);
        let step = actor
            .mover()
            .step_towards(field.ground, actor.spot, way, false);
        let verb = match (enemy, step) {
            (Some(enemy), _) => Verb::Strike(enemy),
            (None, Some(step)) if fray.is_free(step.to.cell) => Verb::Step(step),
            (None, Some(step)) => Verb::Swap(step),
            (None, None) => {
                bump(
                    shell,
                    stage,
                    notes::obstacle(field.ground, actor.mover(), actor.spot, ahead),
                );
                return None;
            }
        };
        match (fray.check(verb, field.ground), verb) {
            (Err(Refusal::NoAp), _) => {
                self.shortfall = Some(match verb {
                    Verb::Step(step) | Verb::Swap(step) => step.ap,
                    _ => actor.wielded().effort().ap,
                });
                bump(shell, stage, None);
            }
            (Err(refusal), _) => bump(shell, stage, Some(words::REFUSALS[refusal as usize])),
            (Ok(effort), Verb::Step(step) | Verb::Swap(step)) => {
                let peril = fray.peril(field.ground, step.to, fray.ap() - effort.ap);
                return self.allows(shell, stage, step, peril).then_some(verb);
            }
            (Ok(_), _) => return Some(verb),
        }
        None
    }

    /// Whether a step is harmless, or has been warned of and is now asked for by a new press.
    pub(crate) fn allows(
        &mut self,
        shell: &mut Shell,
        stage: &mut Stage,
        step: movement::Step,
        peril: Option<Peril>,
    ) -> bool {
        let is_rash = step.damage > 0 || peril.is_some();
        if !is_rash || self.warned == Some(step) && direction(shell.pad.fresh).is_some() {
            self.warned = None;
            return true;
        }
        if self.warned.replace(step) != Some(step) {
            shell.audio.effect(&effects::REFUSE);
        }
        match peril {
            Some(Peril::Falling) => stage.say(&words::WILL_FALL),
            Some(Peril::Drowning) => stage.say(&words::WILL_DROWN),
            None if step.way == Way::Fall => stage.say(&words::WILL_DROP.with([&step.damage])),
            None => stage.say(&words::WILL_HURT.with([&step.damage])),
        }
        false
    }

    /// Draws what lies on the ground, under the units.
    pub(crate) fn draw_marks(&self, frame: &mut Frame, shell: &Shell, field: Field, stage: &Stage) {
        match &self.mode {
            Mode::Routing(route) => route.draw_marks(frame, shell, field, stage.camera),
            Mode::Picking(options) => options.draw_marks(frame, field, stage.camera),
            _ => {}
        }
    }

    /// Says what the last press would have cost, if that was too much. Returns whether it was.
    pub(crate) fn draw_shortfall(&self, frame: &mut Frame, field: Field) -> bool {
        let Some(needed) = self.shortfall.filter(|_| self.is_players(field)) else {
            return false;
        };
        let left = field.fray.ap();
        let cost = words::SHORTFALL.with([&needed, &left]);
        let why: &dyn Display = if needed > left { &cost } else { &words::ADRIFT };
        notes::draw_note(frame, why, Some((&words::HOW_TO_END, false)));
        true
    }

    /// Draws the cursor, the words and the hint line, whoever's turn it is.
    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, field: Field, stage: &Stage) {
        match &self.mode {
            Mode::Listing(menu) => menu.draw(frame, field),
            Mode::Routing(route) => route.draw(frame, shell, field, self.prefer, stage.camera),
            Mode::Picking(options) => options.draw(frame, shell, field, stage.camera),
            Mode::Looking(cell) => {
                gaze::draw_cursor(frame, shell, *cell, stage.camera);
                gaze::draw_details(frame, shell, field, *cell);
                frame.hints(&[(Key::Pad, words::LOOK), (Key::B, common::BACK)]);
            }
            Mode::Free | Mode::Following(_) => {
                if !self.draw_shortfall(frame, field) {
                    stage.draw_caption(frame);
                }
                if self.is_players(field) && field.fray.ap() > 0 {
                    frame.hints(&[
                        (Key::Pad, words::STEP),
                        (Key::A, words::ACT),
                        (Key::Y, words::LOOK),
                    ]);
                } else {
                    frame.hints(&[(Key::B, words::HURRY)]);
                }
            }
        }
    }
}

fn bump(shell: &mut Shell, stage: &mut Stage, why: Option<&str>) {
    shell.audio.effect(&effects::BUMP);
    if let Some(why) = why {
        stage.say(&why);
    }
}

/// What an item of the menu comes to, or else the options that are still to be picked from.
fn choose(field: Field, item: Item) -> (Option<Command>, Mode) {
    let at_once = |command| (Some(command), Mode::Free);
    let options = match item {
        Item::Added(entry) => return at_once(Command::Added(entry.number)),
        Item::Common(Icon::Attack) => Options::blows(field),
        Item::Common(Icon::Shoot) => Options::shots(field),
        Item::Common(Icon::PatchUp) => Options::treatments(field),
        Item::Common(Icon::Reload) => return at_once(Command::Do(Verb::Reload)),
        Item::Common(Icon::Search) => return at_once(Command::Do(Verb::Search)),
        Item::Common(Icon::Hand) => return at_once(Command::Do(Verb::PickUp)),
        Item::Common(_) => return at_once(Command::Do(Verb::EndTurn)),
    };
    match options {
        Ok(options) => options
            .only()
            .map_or((None, Mode::Picking(options)), at_once),
        Err(_) => (None, Mode::Free),
    }
}
