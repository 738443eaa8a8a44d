//! A shell and a voyage, for testing a scene on its own.

use crate::gfx::Frame;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::ship::{Drink, MAX_CREW, Name, Pirate, Trait};
use crate::save::NoStorage;
use crate::settings::TextSpeed;
use crate::shell::Shell;
use crate::world::voyage::Voyage;
use crate::{BESTIARY, Buttons, Seed, Setup};

/// The voyage has a full crew, with every trait among them.
pub(super) fn stage(drink: Drink) -> (Shell, Voyage) {
    let mut shell = Shell::new(Setup::new(&BESTIARY).seed(Seed::new(1)), &mut NoStorage);
    shell.settings.text = TextSpeed::Instant;
    let mut voyage = Voyage::new(&BESTIARY, shell.charter(), &BESTIARY.starters);
    let model = voyage.ship.crew[0];
    voyage.ship.crew = (0..MAX_CREW)
        .map(|index| Pirate {
            name: Name::new(10 + index as u8).unwrap(),
            look: index as u8 % 5,
            merit: Trait::MERITS[index % Trait::MERITS.len()],
            flaw: Trait::FLAWS[(index + 1) % Trait::FLAWS.len()],
            drink,
            ..model
        })
        .collect();
    (shell, voyage)
}

/// Holds a button at random, or none.
pub(super) fn fidget(shell: &mut Shell, dice: &mut SeededDice) {
    let buttons = [
        Buttons::A,
        Buttons::A,
        Buttons::B,
        Buttons::Y,
        Buttons::UP,
        Buttons::DOWN,
        Buttons::LEFT,
        Buttons::RIGHT,
    ];
    shell.pad.update(
        buttons
            .get(dice.below(12) as usize)
            .copied()
            .unwrap_or(Buttons::NONE),
    );
}

pub(super) fn assert_fits(draw: impl FnOnce(&mut Frame)) {
    let mut frame = Frame::new();
    draw(&mut frame);
    assert!(
        !frame.is_abridged(),
        "{:?}",
        frame.texts().collect::<std::vec::Vec<_>>()
    );
}
