//! The first minutes, with nothing but the buttons.

use super::hand::{Disk, Hand, setup};
use crate::assets::items::{BOTTLE, POTION};
use crate::rules::party::Slot;
use crate::world::island::Building;
use crate::world::prologue::Prologue;
use crate::world::roam::PersonId;
use crate::{BESTIARY, Buttons, RuleSet};

const A: Buttons = Buttons::A;
const B: Buttons = Buttons::B;

fn is_rested(hand: &Hand) -> bool {
    hand.game
        .report()
        .party()
        .all(|member| member.hp == member.max_hp)
}

#[test]
fn a_newcomer_picks_a_starter_wins_catches_restocks_and_heals() {
    let mut hand = Hand::new(setup().rules(RuleSet::Classic), Disk::default());
    hand.look("title");
    hand.press(&[A]);
    hand.look("new-game");
    hand.go_to(A, "starter");
    hand.read_to("Who will sail");
    hand.press(&[Buttons::RIGHT]);
    hand.look("starter");
    hand.go_to(A, "island");
    hand.wait(120);
    hand.look("wreck");
    assert!(
        hand.game
            .report()
            .party()
            .map(|member| member.name)
            .eq(["Kelpup"])
    );
    hand.read_to("Menu");
    // The guided way has tests of its own.
    hand.voyage().prologue = Prologue::default();

    hand.hunt();
    hand.look("battle-commands");
    let experience = hand.voyage().party[Slot(0)].experience;
    hand.go_to(A, "island");
    assert!(hand.voyage().party[Slot(0)].experience > experience);

    hand.hunt();
    hand.press(&[Buttons::RIGHT, A, Buttons::DOWN, Buttons::DOWN, A]);
    hand.wait(90);
    hand.look("battle-bottle");
    hand.go_to(A, "island");
    assert_eq!(
        (hand.voyage().party.len(), hand.voyage().bag.count(BOTTLE)),
        (2, 4)
    );

    assert!(!is_rested(&hand), "the first fight left no mark");
    hand.press(&[Buttons::Y, Buttons::UP, Buttons::UP]);
    hand.look("bag");
    hand.press(&[A, A]);
    hand.wait_for("HP back");
    assert!(is_rested(&hand) && hand.voyage().bag.count(POTION) == 4);
    hand.go_to(B, "island");

    hand.enter(Building::Chandlery, "chandlery");
    hand.wait_for("Potion ×1, Bottle ×1.");
    hand.look("chandlery");
    hand.go_to(B, "island");
    assert!(
        hand.game
            .report()
            .bag()
            .eq([("Potion", 5), ("Revive", 2), ("Bottle", 5)])
    );

    hand.meet("Bilgerat", 6);
    hand.go_to(A, "island");
    assert!(!is_rested(&hand));
    hand.enter(Building::Haven, "haven");
    hand.look("haven");
    hand.press(&[A]);
    assert!(is_rested(&hand));
    hand.go_to(A, "island");
    hand.look("town");
}

#[test]
fn a_beaten_captain_wakes_on_the_beach_and_later_at_the_haven() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    let lose = |hand: &mut Hand| {
        hand.meet("Calderon", 80);
        hand.read_to("All goes dark");
        hand.go_to(A, "island");
        assert!(is_rested(hand));
        hand.read_to("Menu");
        (hand.voyage().roam.captain.cell, hand.voyage().gold.get())
    };
    let beach = hand.game.island.start.cell;
    assert_eq!(lose(&mut hand), (beach, 50));

    hand.enter(Building::Haven, "haven");
    let doorstep = hand.voyage().roam.captain.cell;
    hand.go_to(B, "island");
    hand.hunt();
    hand.go_to(A, "island");
    assert_eq!(lose(&mut hand), (doorstep, 25));
}

#[test]
fn every_tamer_can_be_duelled_pays_and_stays_beaten() {
    let mut hand = Hand::on_island(RuleSet::Classic);
    hand.voyage().party[Slot(0)] = hand.creature("Mangrilla", 70);
    for id in (0..hand.game.island.residents.len() as u8).map(PersonId) {
        let is_keen = |hand: &Hand| {
            hand.game
                .voyage
                .as_ref()
                .unwrap()
                .is_keen(&hand.game.island, id)
        };
        let is_tamer = is_keen(&hand);
        let gold = hand.voyage().gold;
        while is_keen(&hand) {
            hand.walk(|game, cell| {
                game.voyage.as_ref().unwrap().roam.person(id).walker.ahead() == cell
            });
            hand.wait(4);
            hand.press_until(A, |hand| hand.sees("Menu"));
            hand.voyage().party.rest(&BESTIARY);
        }
        assert_eq!(hand.voyage().gold > gold, is_tamer);
    }
    let post = hand.game.island.residents.last().unwrap().post;
    hand.walk(|_, cell| cell == post.cell.beside(post.facing));
    hand.wait(300);
    assert!(hand.sees("Menu"), "{:?}", hand.texts());
}

#[test]
fn a_chest_gives_its_loot_once() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    let chest = hand.game.island.chests[0];
    let (gold, kinds) = (hand.voyage().gold, hand.voyage().bag.iter().count());
    let beside = crate::rules::grid::Direction::ALL
        .into_iter()
        .find(|&side| {
            hand.game
                .island
                .footing(chest.beside(side))
                .cost()
                .is_some()
        })
        .unwrap();
    let captain = &mut hand.voyage().roam.captain;
    (captain.cell, captain.facing) = (chest.beside(beside), beside.opposite());
    hand.read_to("You find");
    assert!(hand.voyage().gold > gold && hand.voyage().bag.iter().count() == kinds + 1);
    let gold = hand.voyage().gold;
    hand.read_to("Empty.");
    assert_eq!(hand.voyage().gold, gold);
}
