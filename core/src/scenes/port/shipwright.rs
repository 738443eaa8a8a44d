//! The shipwright, who mends the hull.

use super::draw_purse;
use crate::assets::art::stamps::backdrops::SHIPWRIGHT;
use crate::assets::sound::effects;
use crate::assets::text::{common, port as words, town};
use crate::gfx::{Frame, Point, Rect};
use crate::rules::ship::Gauge;
use crate::rules::ship::harbour::HarbourError;
use crate::scenes::Next;
use crate::scenes::ship_menu::draw_hull;
use crate::shell::Shell;
use crate::ui::{DIALOG, Dialog, PANEL, Popup, Question, Step};
use crate::world::voyage::Voyage;

const HULL: Rect = Rect::new(0, 149, 168, 24);

enum Mode {
    Choosing,
    Asking(Question),
    Saying(Dialog),
}

pub(crate) struct Shipwright {
    /// Whether to repair, or else to leave.
    menu: Popup<bool>,
    mode: Mode,
}

impl Shipwright {
    pub(crate) fn new() -> Self {
        Self {
            menu: Popup::new([(true, words::REPAIR), (false, common::LEAVE)]),
            mode: Mode::Choosing,
        }
    }

    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        let port = voyage.port();
        self.mode = match &mut self.mode {
            Mode::Choosing => match self.menu.update(shell) {
                Step::Stay => return None,
                Step::Back | Step::Pick(false) => return Some(Next::Outdoors),
                Step::Pick(true) => match voyage.ship.estimate(port, voyage.gold) {
                    Ok((points, price)) => Mode::Asking(Question::new(
                        words::ASK_REPAIR.with([&(voyage.ship.hull.get() + points), &price]),
                    )),
                    Err(error) => refuse(shell, error),
                },
            },
            Mode::Asking(question) => match question
                .update(shell)?
                .then(|| voyage.ship.refit(port, &mut voyage.gold))
            {
                None => Mode::Choosing,
                Some(Err(error)) => refuse(shell, error),
                Some(Ok(())) => {
                    shell.audio.effect(&effects::COIN);
                    self.menu.point_at(false);
                    Mode::Saying(Dialog::new(words::REPAIRED))
                }
            },
            Mode::Saying(dialog) => dialog.update(shell).then_some(Mode::Choosing)?,
        };
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        frame.backdrop(&SHIPWRIGHT, Point::zero(), shell.clock);
        draw_purse(frame, voyage.gold);
        frame.plate(HULL, PANEL);
        draw_hull(frame, HULL.inset(6, 1), &voyage.ship);
        match &self.mode {
            Mode::Choosing => {
                let is_whole = voyage.ship.hull == Gauge::FULL;
                frame.caption(if is_whole {
                    words::SHIPWRIGHT_CONTENT
                } else {
                    words::SHIPWRIGHT_GREETING
                });
                self.menu.draw(frame, DIALOG.at(DIALOG.width, 1));
            }
            Mode::Asking(question) => question.draw(frame, shell),
            Mode::Saying(dialog) => dialog.draw(frame, shell),
        }
    }
}

fn refuse(shell: &mut Shell, error: HarbourError) -> Mode {
    let why = if error == HarbourError::TooDear {
        town::TOO_DEAR
    } else {
        words::NOTHING_TO_MEND
    };
    Mode::Saying(Dialog::refusal(shell, why))
}
