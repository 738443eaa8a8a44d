use super::*;
use crate::rules::dice::SeededDice;
use crate::rules::gold::Gold;
use crate::rules::ship::{Drink, Gauge, Unrest};
use crate::scenes::port::{Market, Shipwright, Tavern};
use crate::scenes::rehearsal::{assert_fits, fidget, stage};

#[test]
fn the_ships_screens_fit_whatever_is_pressed() {
    for seed in 0..12 {
        let mut dice = SeededDice::from_seed(seed);
        let (mut shell, mut voyage) = stage(Drink::Merry);
        voyage
            .ship
            .crew
            .truncate([5, MAX_CREW, 0][seed as usize % 3]);
        voyage.gold = [Gold::new(900), Gold::MAX, Gold::ZERO, Gold::new(60)][seed as usize % 4];
        voyage.ship.unrest = Unrest::ALL[seed as usize % 4];
        voyage.ship.hull = Gauge::new(55 - 4 * seed as u8);
        for (faction, by) in Faction::ALL.into_iter().zip([-100, -30, 20, 100]) {
            voyage.ship.standing.shift(faction, by);
        }
        let (mut menu, mut market) = (ShipMenu::new(), Market::new(&mut shell, &mut voyage));
        let (mut tavern, mut yard) = (Tavern::new(), Shipwright::new());
        for _ in 0..1500 {
            assert_fits(|frame| menu.draw(frame, &shell, &voyage));
            assert_fits(|frame| market.draw(frame, &shell, &voyage));
            assert_fits(|frame| tavern.draw(frame, &shell, &voyage));
            assert_fits(|frame| yard.draw(frame, &shell, &voyage));
            fidget(&mut shell, &mut dice);
            menu.update(&mut shell, &mut voyage);
            market.update(&mut shell, &mut voyage);
            tavern.update(&mut shell, &mut voyage);
            yard.update(&mut shell, &mut voyage);
        }
    }
}

#[test]
fn a_drunk_pirate_slurs_when_spoken_to() {
    let said = |drink| {
        let (_, voyage) = stage(drink);
        talk::remark(&voyage.ship, &voyage.ship.crew[0], 0)
    };
    assert_eq!(
        said(Drink::Clear).text(),
        "Wet Willem: She is pulling sweetly, Captain. So are my arms."
    );
    assert_eq!(
        said(Drink::Drunk).text(),
        "Wet Willem: She ish pullin' shweetly, *hic* Captain. Sho are my armsh."
    );
}
