//! The companion: choosing it, keeping it, and where it takes the captain.

use brinebound_tables::bestiary::Movement;

use super::hand::{Disk, Hand, setup};
use crate::rules::creature::Creature;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::grid::{Cell, Direction, Stance};
use crate::rules::hold::Place;
use crate::rules::party::{Party, Slot};
use crate::scenes::Next;
use crate::world::archipelago::IsleId;
use crate::world::companion::BARE;
use crate::world::island::{Crossing, Knack};
use crate::world::walker::Walker;
use crate::{BESTIARY, Buttons, RuleSet, Start};

const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const RIGHT: Buttons = Buttons::RIGHT;

fn companion(hand: &mut Hand) -> &'static str {
    let voyage = hand.voyage();
    BESTIARY[voyage.party[voyage.companion()].species].name
}

fn knock_out(hand: &mut Hand) {
    let slot = hand.voyage().companion();
    let mut parts = *hand.voyage().party[slot];
    parts.condition.hp = 0;
    hand.voyage().party[slot] = Creature::from_parts(&BESTIARY, parts).unwrap();
}

#[test]
fn the_companion_is_picked_in_the_party_menu_and_saved() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.wait(100);
    assert_eq!(companion(&mut hand), "Cinderclaw");
    hand.open(0);
    hand.press(&[Buttons::DOWN, Buttons::A, Buttons::DOWN, Buttons::DOWN]);
    hand.press(&[Buttons::A]);
    hand.wait_for("Kelpup will walk");
    assert_eq!(companion(&mut hand), "Kelpup");
    hand.save().unwrap();
    assert_eq!(companion(&mut Hand::resumed(&hand.disk).unwrap()), "Kelpup");
}

#[test]
fn the_companion_stays_the_same_while_others_come_and_go() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.wait(100);
    hand.voyage().party.befriend(Slot(1));
    hand.voyage().party.swap(Slot(1), Slot(2)).unwrap();
    assert_eq!(companion(&mut hand), "Kelpup");
    let voyage = hand.voyage();
    voyage.hold.deposit(&mut voyage.party, Slot(0)).unwrap();
    voyage.hold.withdraw(&mut voyage.party, Place(0)).unwrap();
    assert_eq!(companion(&mut hand), "Kelpup");
    let voyage = hand.voyage();
    voyage.hold.deposit(&mut voyage.party, Slot(1)).unwrap();
    assert_eq!(companion(&mut hand), "Cocomite", "the first stands in");
}

#[test]
fn a_fit_companion_lends_only_its_better_scores() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.wait(100);
    for species in BESTIARY.species {
        hand.voyage().party[Slot(0)] = hand.creature(species.name, 5);
        let own = species.movement;
        let expected = Movement {
            walk: own.walk.max(1),
            jump: own.jump.max(1),
            climb: own.climb.max(0),
            swim: own.swim.max(0),
            fly: own.fly,
            height: 2,
        };
        assert_eq!(hand.voyage().scores(&BESTIARY), expected);
    }
    knock_out(&mut hand);
    assert_eq!(hand.voyage().scores(&BESTIARY), BARE);
}

/// At home, with one species for a companion and another beside it.
fn at_home_with(names: [&str; 2]) -> Hand {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.wait(100);
    let members = names.map(|name| hand.creature(name, 5));
    hand.voyage().party = Party::from_members(&members).unwrap();
    hand.voyage().journal[IsleId::HOME].deeds.beaten = u32::MAX;
    hand
}

fn stand(hand: &mut Hand, stance: Stance) {
    hand.voyage().roam.captain = Walker::standing(stance);
    hand.game.curtain.close(Next::Island);
    hand.wait(60);
}

fn crossing(hand: &Hand, knack: Option<Knack>) -> Crossing {
    let mut crossings = hand.game.island.crossings.iter();
    *crossings.find(|crossing| crossing.knack == knack).unwrap()
}

fn here(hand: &mut Hand) -> Cell {
    hand.voyage().roam.captain.cell
}

fn steps(hand: &mut Hand, buttons: &[Buttons]) {
    for &button in buttons {
        hand.press(&[button]);
        hand.wait(40);
    }
}

/// On the beach, facing the islet's chest across the water.
fn opposite_the_islet(hand: &mut Hand) -> Cell {
    let mut troves = hand.game.island.troves.iter();
    let chest = troves
        .find(|trove| trove.knack == Knack::Swim)
        .unwrap()
        .cell;
    let (cell, facing) = (chest.moved((0, -4)), Direction::South);
    stand(hand, Stance { cell, facing });
    cell
}

#[test]
fn vines_are_climbed_with_a_climber_and_left_without_one() {
    let mut hand = at_home_with(["Kelpup", "Kelpup"]);
    let vines = crossing(&hand, Some(Knack::Climb));
    stand(&mut hand, vines.near);
    steps(&mut hand, &[UP]);
    assert!(hand.sees("that climbs") && here(&mut hand) == vines.near.cell);
    hand.look("vines");
    hand.voyage().party[Slot(1)] = hand.creature("Cinderclaw", 5);
    assert!(hand.sees("Cinderclaw could help"));

    hand.voyage().party.befriend(Slot(1));
    hand.press(&[UP]);
    hand.wait(14);
    hand.look("climbing");
    hand.wait(30);
    assert_eq!(here(&mut hand), vines.far().cell);
    knock_out(&mut hand);
    hand.save().unwrap();
    let mut hand = Hand::resumed(&hand.disk).unwrap();
    assert_eq!(here(&mut hand), vines.far().cell);
    steps(&mut hand, &[DOWN, UP]);
    assert_eq!(here(&mut hand), vines.near.cell);
}

#[test]
fn a_gap_is_leapt_with_a_jumper() {
    let mut hand = at_home_with(["Cinderclaw", "Cocomite"]);
    let (ladder, gap) = (crossing(&hand, None), crossing(&hand, Some(Knack::Jump)));
    stand(&mut hand, ladder.near);
    steps(&mut hand, &[UP, RIGHT, RIGHT]);
    assert!(hand.sees("Cocomite could help") && here(&mut hand) == gap.near.cell);
    hand.voyage().party.befriend(Slot(1));
    hand.press(&[RIGHT]);
    hand.wait(14);
    hand.look("leaping");
    hand.wait(30);
    steps(&mut hand, &[RIGHT, UP, Buttons::A]);
    hand.wait_for("You find");
}

#[test]
fn an_islet_is_swum_to_and_left_after_a_change_of_companion_and_a_load() {
    let mut hand = at_home_with(["Cinderclaw", "Kelpup"]);
    let beach = opposite_the_islet(&mut hand);
    steps(&mut hand, &[DOWN]);
    assert!(hand.sees("Kelpup could help") && here(&mut hand) == beach);
    hand.look("islet");
    hand.voyage().party.befriend(Slot(1));
    steps(&mut hand, &[DOWN, DOWN]);
    hand.look("swimming");
    hand.voyage().party.befriend(Slot(0));
    hand.save().unwrap();
    let mut hand = Hand::resumed(&hand.disk).unwrap();
    let gold = hand.voyage().gold.get();
    steps(&mut hand, &[DOWN, Buttons::A]);
    assert!(hand.voyage().gold.get() >= gold + 60);
    hand.press_until(Buttons::B, |hand| hand.sees("Menu"));
    steps(&mut hand, &[UP, UP, UP, DOWN]);
    assert_eq!(here(&mut hand), beach, "ashore, the sea is shut again");
}

#[test]
fn a_flier_carries_the_captain() {
    let flier = BESTIARY
        .species
        .iter()
        .find(|species| species.movement.fly.is_some() && species.movement.swim < 0);
    let mut hand = at_home_with([flier.unwrap().name, "Kelpup"]);
    let beach = opposite_the_islet(&mut hand);
    steps(&mut hand, &[DOWN, DOWN]);
    assert_eq!(here(&mut hand), beach.moved((0, 2)));
    hand.look("flying");
}

#[test]
fn mashing_by_the_wreck_leaves_the_captain_where_a_save_can_hold() {
    for (seed, name) in [(1, "Kelpup"), (2, "Cocomite")] {
        let mut hand = at_home_with([name, "Cinderclaw"]);
        let start = crossing(&hand, Some(Knack::Climb)).near;
        stand(&mut hand, start);
        let dice = &mut SeededDice::from_seed(seed);
        for _ in 0..400 {
            hand.hold(
                Buttons::from_bits(dice.below(64) as u8),
                dice.range(1..=20) as usize,
            );
            hand.frame();
            let game = &hand.game;
            assert!(
                hand.scene() != "island" || game.voyage.as_ref().unwrap().roam.fits(&game.island)
            );
        }
    }
}

#[test]
fn on_deck_the_companion_keeps_up() {
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    hand.wait(100);
    for button in [RIGHT, Buttons::LEFT] {
        hand.hold(button, 120);
        hand.wait(100);
        let deck = hand.voyage().deck.as_ref().unwrap();
        assert!(deck.pet.cell.distance(deck.captain.walker.cell) <= 2);
    }
}
