//! Turning a choice down, and saying why.

use core::fmt::Display;

use crate::Buttons;
use crate::assets::palette::RED;
use crate::assets::sound::effects;
use crate::assets::text::{fray, naval as words};
use crate::gfx::Frame;
use crate::rules::naval::Refusal;
use crate::scenes::field::draw_bar;
use crate::shell::Shell;
use crate::ui::Step;

/// Why something cannot be done, in words.
pub(super) fn reason(refusal: Refusal) -> &'static str {
    words::REFUSALS[match refusal {
        Refusal::Fray(refusal) => return fray::REFUSALS[refusal as usize],
        Refusal::NotYourTurn | Refusal::NotHere => 0,
        Refusal::NothingToDo => 1,
        Refusal::Nobody => 2,
        Refusal::Broken => 3,
        Refusal::NotLoaded => 4,
        Refusal::NoPowder => 5,
        Refusal::TooFar => 6,
        Refusal::NotAbreast => 7,
        Refusal::TooTall => 8,
        Refusal::NoPlank => 9,
        Refusal::NoMast => 10,
        Refusal::NoRope => 11,
        Refusal::UnderWay => 12,
    }]
}

/// A picks the choice unless it is refused, and B goes back. Each press is heard.
pub(super) fn decide<T>(shell: &mut Shell, choice: T, refusal: Option<Refusal>) -> Step<T> {
    if is_accepted(shell, refusal) {
        Step::Pick(choice)
    } else if shell.cancelled() {
        Step::Back
    } else {
        Step::Stay
    }
}

/// Whether A was pressed on something that can be done.
fn is_accepted(shell: &mut Shell, refusal: Option<Refusal>) -> bool {
    if refusal.is_some() && shell.pad.pressed(Buttons::A) {
        shell.audio.effect(&effects::REFUSE);
    }
    refusal.is_none() && shell.confirmed()
}

/// The two lines above the hints: why something cannot be done, or else what it does. Returns
/// the row at which they start.
#[inline(never)]
pub(super) fn draw_about(frame: &mut Frame, refusal: Option<Refusal>, about: &dyn Display) -> i32 {
    let pen = draw_bar(frame, 2);
    match refusal {
        Some(refusal) => frame.paragraph(pen.ink(RED[3]), 2, reason(refusal)),
        None => frame.paragraph(pen, 2, about),
    }
    pen.start(0).y - 2
}
