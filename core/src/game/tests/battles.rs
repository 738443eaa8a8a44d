//! The battle scene, and what follows it.

use brinebound_tables::item::ItemId;

use super::hand::{Hand, species};
use crate::assets::items::{BOTTLE, KINGS_BOTTLE, POTION};
use crate::rules::hold::HOLD_SIZE;
use crate::rules::party::{Party, Slot};
use crate::scenes::{Foe, Next};
use crate::settings::{Animation, TextSpeed};
use crate::world::logbook::Acquaintance;
use crate::world::roam::PersonId;
use crate::{BESTIARY, Buttons, RuleSet};

const A: Buttons = Buttons::A;
const B: Buttons = Buttons::B;

impl Hand {
    /// From the commands, with the cursor in their top row.
    fn use_item(&mut self, item: ItemId) {
        let place = self
            .voyage()
            .bag
            .iter()
            .position(|(id, _)| id == item)
            .unwrap();
        self.press(&[Buttons::LEFT, Buttons::RIGHT, A]);
        self.press_until(Buttons::DOWN, |hand| {
            hand.game.shell.bookmarks.bag.index() == place
        });
        self.press(&[A]);
    }

    fn fill_party(&mut self) {
        for name in ["Squallet", "Harpoonar", "Marrowshark"] {
            let member = self.creature(name, 30);
            self.voyage().party.add(member).unwrap();
        }
    }
}

#[test]
fn moves_show_their_details_and_the_log_keeps_the_blows() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.voyage().party[Slot(0)] = hand.creature("Forgeclaw", 22);
    hand.meet("Keelmaw", 24);
    hand.press(&[Buttons::Y]);
    hand.look("battle-intel");
    hand.press(&[B, A]);
    hand.press_until(Buttons::RIGHT, |hand| hand.sees("Strong"));
    hand.look("battle-moves");
    hand.press(&[Buttons::Y]);
    assert!(hand.sees("Accuracy"));
    hand.look("battle-move-card");
    hand.press(&[A]);
    hand.wait_for("Forgeclaw uses");
    hand.wait(14);
    hand.look("battle-blast");
    hand.wait_for("mighty");
    hand.look("battle-hit");
    hand.wait_for("Switch");
    hand.press(&[Buttons::X]);
    assert!(hand.sees("Foe Keelmaw loses"));
    hand.look("battle-log");
}

#[test]
fn a_refused_choice_costs_neither_item_nor_turn() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    let tamer = PersonId(hand.game.island.residents.len() as u8 - 1);
    hand.game.curtain.close(Next::Battle(Foe::Tamer(tamer)));
    hand.wait_for("Switch");
    hand.look("battle-tamer");
    let before = hand.voyage().clone();
    hand.use_item(BOTTLE);
    assert!(hand.sees("another tamer's creature"));
    hand.press(&[A, B]);
    hand.use_item(POTION);
    hand.press(&[A]);
    assert!(hand.sees("already has all its HP"));
    hand.press(&[A, B, B, Buttons::DOWN, A]);
    assert!(hand.sees("no running from a tamer"));
    assert_eq!(
        (hand.voyage().bag, hand.voyage().dice.state()),
        (before.bag, before.dice.state())
    );
}

#[test]
fn a_knocked_out_creature_must_be_replaced_by_one_that_can_fight() {
    let mut hand = Hand::on_island(RuleSet::Classic);
    hand.meet("Galleodile", 60);
    hand.read_to("Who will fight?");
    hand.press(&[B, B]);
    hand.look("battle-replace");
    hand.press(&[Buttons::UP, A]);
    assert!(hand.sees("knocked out, and can't fight"));
    hand.press(&[A, Buttons::DOWN, A]);
    hand.wait_for("All hands, Kelpup!");
}

#[test]
fn a_catch_is_named_and_goes_to_the_hold_until_that_is_full() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.fill_party();
    let stowed = hand.creature("Bilgerat", 3);
    (1..HOLD_SIZE).for_each(|_| _ = hand.voyage().hold.add(stowed).unwrap());
    hand.voyage().bag.add(KINGS_BOTTLE, 2);
    hand.meet("Ropeworm", 2);
    hand.use_item(KINGS_BOTTLE);
    hand.wait_for("goes to the hold");
    hand.press(&[A]);
    hand.insist();
    hand.press(&[
        Buttons::RIGHT,
        A,
        Buttons::DOWN,
        A,
        Buttons::DOWN,
        Buttons::RIGHT,
        Buttons::RIGHT,
        Buttons::RIGHT,
        A,
    ]);
    hand.look("nickname");
    hand.go_to(Buttons::X, "island");
    assert_eq!(hand.voyage().hold.last().unwrap().name(&BESTIARY), "Bly");
    assert_eq!(
        hand.voyage().logbook.get(species("Ropeworm")),
        Acquaintance::Caught
    );

    hand.meet("Ropeworm", 2);
    hand.use_item(KINGS_BOTTLE);
    assert!(hand.sees("both full") && hand.voyage().bag.count(KINGS_BOTTLE) == 1);
}

#[test]
fn levels_bring_moves_and_an_evolution() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    let mut pupil = hand.creature("Cinderclaw", 30);
    let lesson = *BESTIARY[pupil.species]
        .learnset
        .iter()
        .find(|lesson| lesson.level > 30)
        .unwrap();
    let mut points =
        BESTIARY[pupil.species].growth[usize::from(lesson.level) - 1] - pupil.experience - 1;
    while pupil.gain_experience(&BESTIARY, &mut points).is_some() {}
    hand.voyage().party = Party::new(pupil);
    hand.meet("Ropeworm", 3);
    hand.read_to("reaches level");
    hand.wait(40);
    hand.look("level-up");
    hand.read_to("Forget which move?");
    hand.look("forget-move");
    // Mashing A neither forgets a move nor gives the new one up.
    (0..30).for_each(|_| hand.press(&[A]));
    assert!(
        hand.sees("Do without")
            && !hand.voyage().party[Slot(0)]
                .condition
                .moves
                .knows(lesson.teaches)
    );
    hand.press_until(B, |hand| !hand.sees("Do without"));
    hand.press(&[Buttons::UP, A]);
    hand.insist();
    assert!(
        hand.voyage().party[Slot(0)]
            .condition
            .moves
            .knows(lesson.teaches)
    );

    hand.go_to(A, "evolution");
    hand.read_to("is changing");
    hand.wait(60);
    hand.look("evolving");
    hand.wait_for("has become Forgeclaw!");
    hand.look("evolved");
    assert_eq!(hand.voyage().party[Slot(0)].species, species("Forgeclaw"));
}

#[test]
fn text_and_animation_speed_change_no_outcome() {
    let outcome = |text, animation| {
        let mut hand = Hand::on_island(RuleSet::Standard);
        (
            hand.game.shell.settings.text,
            hand.game.shell.settings.animation,
        ) = (text, animation);
        for _ in 0..3 {
            hand.hunt();
            hand.go_to(A, "island");
        }
        (hand.voyage().party.clone(), hand.voyage().dice.state())
    };
    assert_eq!(
        outcome(TextSpeed::Slow, Animation::Normal),
        outcome(TextSpeed::Instant, Animation::Off)
    );
}
