//! The modes, the difficulties and the score table.

use super::hand::{Disk, Hand, setup};
use crate::rules::difficulty::Difficulty;
use crate::rules::naval::Stranger;
use crate::rules::ship::{Faction, Fight, Gauge};
use crate::save::{LoadError, Slot};
use crate::scenes::Next;
use crate::world::roam::PersonId;
use crate::world::score::Death;
use crate::world::voyage::{Arrival, Mode};
use crate::{BESTIARY, Buttons, RuleSet, Seed, Setup, Start};

const A: Buttons = Buttons::A;
const UP: Buttons = Buttons::UP;
const RIGHT: Buttons = Buttons::RIGHT;

fn defeated(mode: Mode, death: Option<Death>) -> Hand {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.voyage().charter.mode = mode;
    (0..2).for_each(|_| hand.game.save(&mut hand.disk).unwrap());
    hand.voyage().suffer_defeat(&BESTIARY, death);
    hand.game.curtain.close(Next::Land(Arrival::Waking));
    hand.wait(40);
    hand
}

#[test]
fn only_a_death_in_roguelike_mode_ends_a_voyage() {
    for (mode, death) in [(Mode::Story, Some(Death::Sunk)), (Mode::Roguelike, None)] {
        let mut hand = defeated(mode, death);
        hand.go_to(Buttons::NONE, "island");
        assert_eq!(hand.voyage().gold.get(), 50);
        assert!(hand.game.shell.purser.scores.all().is_empty());
    }
}

#[test]
fn a_death_frees_the_slot_and_its_sea_can_be_sailed_again_from_the_scores() {
    let mut hand = defeated(Mode::Roguelike, Some(Death::Dungeon));
    hand.wait_for("The best yet");
    hand.look("epitaph");
    assert!(hand.game.save(&mut hand.disk).is_err());
    hand.go_to(A, "title");
    hand.voyage_is_gone();

    let mut hand = Hand::new(Setup::new(&BESTIARY), hand.disk);
    hand.voyage_is_gone();
    hand.press(&[UP, UP, A]);
    hand.look("scores");
    hand.press(&[A, UP, UP, RIGHT]);
    hand.look("new-game-roguelike");
    hand.press(&[Buttons::DOWN, Buttons::DOWN]);
    hand.press_until(A, |hand| hand.game.voyage.is_some());
    let charter = hand.voyage().charter;
    assert_eq!(
        (charter.seed, charter.mode, charter.difficulty),
        (Seed::new(7), Mode::Roguelike, Difficulty::Hard)
    );
    hand.go_to(Buttons::NONE, "island");
    hand.game.save(&mut hand.disk).unwrap();
    hand.game.resume(Slot::ALL[0], &mut hand.disk).unwrap();
    assert_eq!(hand.voyage().charter, charter);
}

impl Hand {
    fn voyage_is_gone(&mut self) {
        assert!(!self.sees("Continue"));
        let loaded = self.game.resume(Slot::ALL[0], &mut self.disk);
        assert_eq!(loaded, Err(LoadError::Empty));
    }
}

#[test]
fn a_battle_lost_at_sea_is_a_death() {
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    let voyage = hand.voyage();
    (voyage.charter.mode, voyage.ship.hull) = (Mode::Roguelike, Gauge::new(1));
    voyage.ship.fight = Some(Fight::Naval(Stranger::of(Faction::Crown, 4)));
    hand.go_to(Buttons::NONE, "naval");
    hand.fight_to("Defeat");
    hand.wait(400);
    assert!((hand.sees("your hat") || hand.sees("do not get up")) && !hand.sees("Gold"));
    hand.go_to(A, "epitaph");
    let death = hand.game.shell.purser.scores.all()[0].death;
    assert!(matches!(death, Some(Death::Sunk | Death::Boarded)));
}

#[test]
fn a_win_is_kept_with_the_settings() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    let (score, _) = (hand.game.shell).enter_score(hand.game.voyage.as_ref().unwrap());
    hand.wait(1);
    // The win, three species, a level of 5, home and the purse.
    assert_eq!(score.points, 5000 + 3 * 40 + 5 * 20 + 50 + 100 / 20);
    let mut hand = Hand::new(setup(), hand.disk);
    hand.press(&[UP, UP, A]);
    assert!(hand.sees("Won!") && hand.sees("5275") && hand.sees("Seed 7"));
}

#[test]
fn tamers_grow_with_the_difficulty() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    let last = PersonId(hand.game.island.residents.len() as u8 - 1);
    let levels = Difficulty::ALL.map(|difficulty| {
        hand.voyage().charter.difficulty = difficulty;
        let voyage = hand.game.voyage.as_ref().unwrap();
        let lineup = voyage.lineup(&BESTIARY, &hand.game.island, last);
        lineup.party.iter().map(|it| it.level.get()).max()
    });
    assert!(levels[0] < levels[1] && levels[1] < levels[2], "{levels:?}");
}
