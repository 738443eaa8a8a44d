//! Naval battles, by their buttons.

use super::hand::{Disk, Hand, setup};
use crate::rules::naval::{Class, Stranger, Upgrade};
use crate::rules::ship::{Faction, Fight, Goods};
use crate::world::prologue::Stage;
use crate::{Buttons, Start};

const A: Buttons = Buttons::A;
const X: Buttons = Buttons::X;

/// At the plans of a skirmish.
fn engaged() -> Hand {
    let mut hand = Hand::new(setup().start(Start::Naval), Disk::default());
    hand.wait(40);
    assert_eq!(hand.scene(), "naval");
    hand
}

impl Hand {
    /// Presses A until these words show, and returns the seconds that it took a player who
    /// thinks for two at each turn.
    pub(super) fn fight_to(&mut self, words: &str) -> usize {
        let mut ticks = 0;
        while !self.sees(words) {
            assert!(
                self.scene() == "naval" && ticks < 60 * 60 * 15,
                "{:?}",
                self.texts()
            );
            ticks += 16 + 120 * usize::from(self.sees("Go on"));
            self.hold(A, 1);
            self.wait(15);
        }
        ticks / 60
    }
}

#[test]
fn a_first_battle_teaches_itself_and_is_won_with_a_plan_alone() {
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    hand.voyage().ship.fight = Some(Fight::Naval(Stranger::of(Faction::Brethren, 0)));
    let gold = hand.voyage().gold;
    hand.go_to(Buttons::NONE, "naval");
    hand.press(&[A]);
    assert!(hand.sees("Press A, and the crew carries on"));
    hand.wait(130);
    hand.look("naval-lesson");
    hand.read_to("Blue is ours");
    let seconds = hand.fight_to("Gold");
    assert!(seconds <= 4 * 60, "{seconds} s");
    hand.go_to(Buttons::B, "voyage");
    assert!(hand.voyage().gold > gold && hand.voyage().ship.fight.is_none());

    hand.voyage().ship.fight = Some(Fight::Naval(Stranger::of(Faction::Brethren, 0)));
    hand.go_to(Buttons::NONE, "naval");
    hand.press(&[A]);
    assert!(hand.sees("Go on") && !hand.sees("Press A, and"));
}

#[test]
fn an_order_is_built_shouted_and_given_again_in_two_presses() {
    let mut hand = engaged();
    hand.look("naval-plans");
    hand.press(&[A, X, A, Buttons::DOWN, Buttons::RIGHT]);
    hand.look("naval-order");
    hand.press(&[A]);
    let shout = "Gunners, fire at her mast until it falls!";
    assert!(hand.sees(shout));
    hand.wait(130);
    assert!(!hand.sees(shout));
    hand.press(&[X, A]);
    assert!(hand.sees(shout) && hand.sees("Go on"));
    hand.press(&[X]);
    hand.press_until(Buttons::DOWN, |hand| hand.sees("Both ships in figures"));
    hand.press(&[A, A]);
    assert!(hand.sees("Orders and boarding") && hand.sees(shout));
}

#[test]
fn y_changes_the_view_in_anyones_turn_and_b_never_does() {
    let mut hand = engaged();
    hand.press(&[A]);
    hand.wait(130);
    // Only the wide view gives the range.
    for (button, is_wide) in [(Buttons::B, true), (Buttons::Y, false), (Buttons::Y, true)] {
        hand.press(&[button]);
        assert_eq!(hand.sees("Range"), is_wide);
    }
    hand.press(&[A, Buttons::Y]);
    assert!(hand.sees("Hurry") && hand.sees("View"));
    hand.wait_for("Go on");
    hand.wait(130);
    assert!(!hand.sees("Range"));
}

#[test]
fn the_captain_lays_and_fires_a_gun_in_person() {
    let mut hand = engaged();
    hand.press(&[A, Buttons::RIGHT]);
    hand.wait(30);
    hand.look("naval-deck");
    for step in [Buttons::UP, Buttons::RIGHT, Buttons::RIGHT, Buttons::RIGHT] {
        hand.press(&[step]);
        hand.wait(30);
    }
    hand.press(&[A]);
    assert!(hand.sees("Work the gun"), "{:?}", hand.texts());
    hand.press(&[A]);
    hand.wait(30);
    hand.look("naval-circle");
    hand.press_until(Buttons::DOWN, |hand| hand.sees("Level"));
    hand.look("naval-cone");
    hand.press(&[X]);
    assert!(hand.sees("Chain shot") && hand.sees("Load"));
    hand.press(&[X, X, X]);
    assert!(hand.sees("Fire!") && hand.sees("of 160"));
    hand.press(&[A]);
    hand.wait(90);
    hand.press(&[A, A]);
    assert!(
        hand.sees("Load") && hand.sees("of 158"),
        "{:?}",
        hand.texts()
    );
}

#[test]
fn a_prize_can_be_made_the_captains_own() {
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    hand.voyage().fit_out_for_skirmish();
    hand.voyage().ship.fight = Some(Fight::Naval(Stranger::of(Faction::Brethren, 0)));
    hand.go_to(Buttons::NONE, "naval");
    hand.press(&[Buttons::DOWN, A]);
    hand.fight_to("Gold");
    hand.look("naval-spoils");
    hand.voyage().ship.stowage.add(Goods::Tea, u8::MAX);
    hand.voyage().campaign.finished = 4;
    hand.read_to("too small for 20 of your crates. Make her sloop");
    hand.wait(200);
    hand.look("naval-prize");
    hand.insist();
    assert!(hand.voyage().ship.fabric.has(Upgrade::Nets));
    let before = hand.voyage().party.clone();
    hand.wait_for("your old brig is cast adrift");
    hand.read_to("experience");
    hand.read_to("Attack");
    hand.look("naval-level");
    hand.read_and_learn("Menu");
    assert_eq!(hand.voyage().ship.fabric.class, Class::Sloop);
    let mut members = before.iter().zip(hand.voyage().party.iter());
    assert!(members.all(|(before, after)| after.experience > before.experience));
}

#[test]
fn a_prize_that_is_not_kept_is_seen_off() {
    for is_lesson in [false, true] {
        let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
        let voyage = hand.voyage();
        voyage.fit_out_for_skirmish();
        voyage.ship.fight = Some(Fight::Naval(Stranger::of(Faction::Brethren, 0)));
        hand.go_to(Buttons::NONE, "naval");
        hand.press(&[Buttons::DOWN, A]);
        if is_lesson {
            hand.voyage().prologue.stage = Stage::Smuggler;
        }
        hand.fight_to("Standing with Brethren");
        if is_lesson {
            hand.read_to("no better than your own");
        } else {
            hand.read_to("Yes");
            hand.press(&[Buttons::B]);
            hand.wait_for("her sloop is cast adrift");
        }
        hand.read_to("experience");
        assert_eq!(hand.voyage().ship.fabric.class, Class::Brig);
    }
}

#[test]
fn a_badly_hurt_captain_is_told_what_to_do_before_a_is_heeded() {
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    let ship = &mut hand.voyage().ship;
    ship.captain.hurt = 25;
    ship.fight = Some(Fight::Naval(Stranger::of(Faction::Brethren, 0)));
    hand.go_to(Buttons::NONE, "naval");
    hand.press(&[A; 8]);
    assert!(hand.sees("A to hang back") && !hand.sees("Go on"));
    hand.wait(130);
    hand.look("naval-hurt");
    hand.press(&[A]);
    assert!(hand.sees("Hurry"));
    // The same wound does not hold up the next turn.
    hand.wait_for("A to hang back");
    assert!(hand.sees("Go on"));
}

#[test]
fn striking_is_asked_about_and_a_battle_cannot_be_saved() {
    let mut hand = engaged();
    hand.press(&[A, X, Buttons::UP, A]);
    hand.wait_for("Yes");
    hand.press(&[Buttons::B]);
    assert!(hand.sees("Go on"));
    assert!(hand.game.check_saveable().is_err());
    hand.press(&[X, Buttons::UP, A]);
    hand.insist();
    hand.wait_for("You strike your colours");
    hand.go_to(A, "voyage");
}
