//! The brawl pit, by its buttons.

use std::string::String;
use std::vec::Vec;

use super::hand::{Disk, Hand, setup};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::gold::Gold;
use crate::rules::nickname::Nickname;
use crate::rules::party::Slot;
use crate::settings::Animation;
use crate::{Buttons, Start, save};

const A: Buttons = Buttons::A;
const B: Buttons = Buttons::B;
const X: Buttons = Buttons::X;
const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;

fn at_pit() -> Hand {
    let mut hand = Hand::new(setup().start(Start::Pit), Disk::default());
    hand.wait(4);
    hand
}

/// Stakes 20 on the first fighter of the scrap.
fn bet(hand: &mut Hand) {
    hand.press(&[A, A, UP]);
    hand.wait_for("Stake up to");
    hand.press(&[A]);
    assert!(hand.sees("Skip"));
}

fn watch(hand: &mut Hand, held: Buttons) -> Vec<String> {
    while hand.sees("Skip") {
        hand.hold(held, 7);
    }
    hand.wait(150);
    hand.texts()
}

#[test]
fn a_title_bout_is_entered_won_and_the_champion_hired() {
    let mut hand = at_pit();
    assert_eq!(hand.scene(), "pit");
    hand.voyage().party[Slot(0)] = hand.creature("Cinderclaw", 95);
    hand.press(&[UP]);
    hand.look("pit-bill");
    hand.press(&[A]);
    hand.press_until(Buttons::NONE, |hand| !hand.sees("Odds…"));
    hand.look("pit-lineup");
    hand.press(&[X, A, UP, A]);
    hand.look("pit-entry");
    hand.press(&[B]);
    assert!(hand.sees("Odds…"), "entrants void the odds");
    hand.press_until(Buttons::NONE, |hand| !hand.sees("Odds…"));
    hand.press(&[Buttons::RIGHT, Buttons::Y]);
    hand.look("pit-form");
    hand.press(&[B, A, UP]);
    assert!(hand.sees("No bets on a sure thing") && hand.sees("Start, no bet"));
    hand.press(&[B, Buttons::LEFT, A]);
    hand.look("pit-stake");
    hand.press(&[A]);
    hand.wait(900);
    hand.look("pit-fight");
    hand.press(&[X]);
    hand.wait_for("Cinderclaw is the last one standing! The bookie thanks you for your 10 gold.");
    hand.look("pit-winner");
    let experience = hand.voyage().party[Slot(0)].experience;
    hand.read_to("You take the purse");
    hand.read_and_learn("Hire them");
    hand.insist();
    hand.read_to("Won: 1");
    assert_eq!(hand.voyage().ship.crew.len(), 4);
    assert!(hand.voyage().party[Slot(0)].experience > experience);
    assert!(hand.sees("left today: 2"));
}

#[test]
fn the_slip_opens_on_a_bet_and_a_bout_without_one_says_so() {
    let mut hand = at_pit();
    hand.press(&[A, A, A]);
    hand.look("pit-chalking");
    hand.wait_for("Place bet");
    hand.press(&[A]);
    assert!(!hand.sees("No bet"));
    watch(&mut hand, X);
    assert_ne!(hand.voyage().gold, Gold::new(500));

    for (gold, presses) in [(500, &[A, A, DOWN][..]), (9, &[A, A])] {
        let mut hand = at_pit();
        hand.voyage().gold = Gold::new(gold);
        hand.press(presses);
        assert!(hand.sees("Start, no bet"));
        hand.press(&[A]);
        assert!(hand.sees("No bet"));
        watch(&mut hand, X);
        assert!(hand.sees("You had no bet"));
        assert_eq!(hand.voyage().gold, Gold::new(gold));
    }
}

#[test]
fn the_tavern_leads_to_the_pit_and_back() {
    let mut hand = at_pit();
    hand.go_to(B, "tavern");
    hand.look("tavern");
    hand.go_to(A, "pit");
    hand.go_to(B, "island");
    hand.go_to(UP, "tavern");
}

#[test]
fn no_bet_is_taken_until_the_odds_are_final_and_they_never_change() {
    let mut hand = at_pit();
    hand.press(&[DOWN, A, A, UP, A]);
    assert!(hand.sees("Chalking up") && !hand.sees("Place bet"));
    hand.wait_for("Stake up to");
    let odds = hand.texts();
    hand.go_to(B, "tavern");
    hand.go_to(A, "pit");
    hand.press(&[DOWN, A, A, UP]);
    hand.wait_for("Stake up to");
    assert_eq!(hand.texts(), odds);
}

#[test]
fn switching_off_during_a_fight_takes_no_bet_back() {
    let mut hand = at_pit();
    hand.press(&[A, A, UP, UP]);
    hand.wait_for("Stake up to");
    let before = hand.voyage().gold;
    // A held direction puts an ordinary autosave off.
    hand.hold(A | Buttons::LEFT | Buttons::RIGHT, 1);
    let mut reloaded = Hand::new(setup(), hand.disk.clone());
    reloaded
        .game
        .resume(save::Slot::ALL[0], &mut reloaded.disk)
        .unwrap();
    hand.wait(1);
    watch(&mut hand, B);
    assert_ne!(hand.voyage().gold, before);
    assert_eq!(reloaded.voyage().gold, hand.voyage().gold);
    assert_eq!(reloaded.voyage().pit, hand.voyage().pit);
    assert_eq!(reloaded.voyage().pit.bouts, 1);
}

#[test]
fn the_show_ends_as_it_was_settled_at_any_speed() {
    let ending = |animation, held| {
        let mut hand = at_pit();
        hand.game.shell.settings.animation = animation;
        bet(&mut hand);
        watch(&mut hand, held)
    };
    let slow = ending(Animation::Normal, Buttons::NONE);
    assert!(slow.iter().any(|text| text.contains("last one standing")));
    assert_eq!(ending(Animation::Fast, B), slow);
    assert_eq!(ending(Animation::Normal, X), slow);
    assert_eq!(ending(Animation::Off, Buttons::NONE), slow);
}

#[test]
fn the_last_two_get_nameplates() {
    let mut hand = at_pit();
    bet(&mut hand);
    hand.press_until(Buttons::NONE, |hand| hand.sees("2 left"));
    hand.wait_for("last two");
    hand.wait(64);
    hand.look("pit-final");
}

#[test]
fn the_pit_fits_and_lets_go_whatever_is_pressed() {
    let buttons = [
        A,
        A,
        A,
        B,
        X,
        Buttons::Y,
        UP,
        DOWN,
        Buttons::LEFT,
        Buttons::RIGHT,
    ];
    for seed in 0..3 {
        let (mut hand, mut dice) = (at_pit(), SeededDice::from_seed(seed));
        let voyage = hand.voyage();
        let isle = voyage.isle_id();
        voyage.sea[isle].level = crate::rules::Level::clamped([2, 20, 50][seed as usize]);
        voyage.gold = [Gold::ZERO, Gold::new(500), Gold::MAX][seed as usize];
        voyage.party[Slot(0)].rename(Nickname::new("Hammerheaded"));
        for _ in 0..900 {
            hand.press(&[*dice.pick(&buttons).unwrap()]);
            if hand.scene() == "tavern" {
                hand.wait(30);
                hand.go_to(A, "pit");
            }
        }
        assert!(hand.voyage().pit.bouts > 3);
        hand.press_until(X, |hand| !hand.sees("Skip"));
        hand.press_until(B, |hand| hand.scene() != "pit");
    }
}
