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
    voyage.ship.crew = (0..MAX_CREW).map(|index| Pirate {
        name: Name::new(10 + index as u8).unwrap(), look: index as u8 % 5,
        merit: Trait::MERITS[index % Trait::MERITS.len()], flaw: Trait::FLAWS[(index + 1) % Trait::FLAWS.len()], drink, ..model
    }).collect();
    (shell, voyage)
}

/// Holds a button at random, or none.
pub(super) fn fidget(shell: &mut Shell, dice: &mut SeededDice) {
    let buttons = [Buttons::A, Buttons::A, Buttons::B, Buttons::Y, Buttons::UP, Buttons::DOWN, Buttons::LEFT, Buttons::RIGHT];
    shell.pad.update(buttons.get(dice.below(12) as usize).copied().unwrap_or(Buttons::NONE));
}

pub(super) fn assert_fits(draw: impl FnOnce(&mut Frame)) {
    let mut frame = Frame::new();
    draw(&mut frame);
    shoot(&frame); //TEMP
    assert!(!frame.is_abridged(), "{:?}", frame.texts().collect::<std::vec::Vec<_>>());
}
//TEMP-FROM
fn shoot(frame: &Frame) {
    use std::{format, string::String, vec::Vec};
    let Ok(dir) = std::env::var("SHOTS") else { return };
    let t: Vec<&str> = frame.texts().collect();
    let key: String = [t[0], t[t.len() - 1], t[t.len().saturating_sub(2)]].join("_").chars().filter(|c| c.is_ascii_alphabetic() || *c == '_').take(60).collect();
    let path = format!("{dir}/{key}.ppm");
    if std::path::Path::new(&path).exists() { return; }
    let mut out = b"P6 240 240 255\n".to_vec();
    let mut band = crate::gfx::Band::new();
    for i in 0..15 { frame.draw_band(i, &mut band); for &p in band.pixels() { out.extend([(p >> 11 << 3) as u8, (p >> 5 << 2) as u8, (p << 3) as u8]); } }
    std::fs::write(path, out).unwrap();
}
