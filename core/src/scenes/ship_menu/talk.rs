//! What a pirate looks like, and says when spoken to.

use crate::assets::text::{common, crew as words};
use crate::rules::ship::slur::slurred;
use crate::rules::ship::{Drink, Pirate, Ship, SongRefusal, TEDIUM, Trait, Unrest};
use crate::scenes::ashore::Figure;
use crate::scenes::field::HANDS;
use crate::ui::Dialog;
use crate::world::voyage::Voyage;

/// Below this morale, it shows in what they say.
const GLUM: u8 = 35;

pub(crate) fn figure_of(pirate: &Pirate) -> &'static Figure {
    HANDS[usize::from(pirate.look)].0
}

/// What one of the crew says when spoken to.
pub(crate) fn chat(voyage: &Voyage, pirate: &Pirate) -> Dialog {
    remark(&voyage.ship, pirate, voyage.ticks)
}

/// One of the things on a pirate's mind. A grudge drives out all the rest.
pub(super) fn remark(ship: &Ship, pirate: &Pirate, turn: u32) -> Dialog {
    let is_restless = ship.unrest > Unrest::Content && !pirate.is(Trait::Loyal);
    let lines = [
        is_restless.then(|| words::RESTLESS[ship.unrest as usize - 1]),
        (pirate.laid_up > 0).then_some(words::HURT),
        (pirate.drink == Drink::Legless).then_some(words::SOZZLED),
        (ship.morale.get() < GLUM).then_some(words::GLUM),
        (ship.boredom.get() >= TEDIUM).then_some(words::BORED),
        Some(words::AT_WORK[pirate.job as usize]),
        Some(words::IN_CHARACTER[pirate.flaw as usize]),
        Some(words::IN_CHARACTER[pirate.merit as usize]),
    ];
    let mut lines = lines.into_iter().flatten();
    let line = lines
        .nth(if is_restless {
            0
        } else {
            turn as usize % lines.clone().count()
        })
        .unwrap_or_default();
    Dialog::new(common::SAYS.with([&pirate.name, &slurred(line, pirate.drink)]))
}

/// Why there was no shanty.
pub(crate) fn excuse(refusal: SongRefusal) -> &'static str {
    match refusal {
        SongRefusal::NoCrew => words::NO_SINGERS,
        SongRefusal::Hoarse => words::HOARSE,
        SongRefusal::Sullen => words::SULLEN,
    }
}
