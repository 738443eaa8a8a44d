//! The automaton, played by its buttons.

use super::hand::{Disk, Hand, setup, species};
use crate::rules::cards::card::Card;
use crate::rules::cards::crew::Crew;
use crate::rules::cards::duel::{Duel, LOSSES, Place, Spot, Stage};
use crate::rules::cards::record::Stake;
use crate::rules::cards::{Ailment, Outcome, Suit};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::gold::Gold;
use crate::save::{Age, LoadError, Record};
use crate::settings::{Animation, TextSpeed};
use crate::world::archipelago::journal::Knowledge;
use crate::{BESTIARY, Buttons, Seed, Setup, Start};

const A: Buttons = Buttons::A;
const B: Buttons = Buttons::B;
const X: Buttons = Buttons::X;
const Y: Buttons = Buttons::Y;
const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
/// The most that the lesson may take, with A pressed every two and a half seconds.
const LESSON_PRESSES: u32 = 40;

impl Hand {
    fn at_cards() -> Self {
        Self::new(setup().start(Start::Cards), Disk::default())
    }

    fn in_haste(mut self) -> Self {
        let settings = &mut self.game.shell.settings;
        (settings.animation, settings.text) = (Animation::Off, TextSpeed::Instant);
        self
    }

    fn duel(&mut self) -> &mut Duel {
        &mut self.voyage().cards.sitting.as_mut().unwrap().duel
    }

    fn is_watching(&self) -> bool {
        let hints = ["Details", "Back", "Next"];
        self.sees("Hold to hurry") || !self.frame().texts().any(|text| hints.contains(&text))
    }

    /// Waits until the player is wanted.
    fn watch(&mut self) {
        self.press_until(Buttons::NONE, |hand| !hand.is_watching());
    }

    fn sit_down(&mut self, stake: usize) {
        self.voyage().cards.record.is_taught = true;
        self.press(&[A]);
        (0..stake).for_each(|_| self.press(&[DOWN]));
        self.press(&[A]);
        self.watch();
    }

    fn with_only_a_lead() -> Self {
        let mut hand = Self::at_cards().in_haste();
        hand.sit_down(0);
        hand.ask_for_hint();
        hand.take_hint();
        hand
    }

    fn ask_for_hint(&mut self) {
        self.press(&[X]);
        if self.sees("More") {
            self.press_until(UP, |hand| hand.sees("Hint, its tables"));
            self.press(&[A]);
        }
        self.press(&[A]);
    }

    /// Does what the hint on the screen says.
    fn take_hint(&mut self) {
        self.press(&[if self.sees("press X") { X } else { A }]);
        while self.sees("Back") {
            self.press(&[A]);
        }
        self.watch();
    }

    fn play_out(&mut self) {
        while self.sees("Details") && !self.sees("Pick a prize") {
            self.ask_for_hint();
            self.take_hint();
        }
    }

    fn reload(&mut self) -> Result<Self, LoadError> {
        self.game.save(&mut self.disk).unwrap();
        let slot = self.game.shell.purser.slot.unwrap();
        self.disk
            .copies
            .remove(&(Record::Voyage(slot), Age::Previous));
        let mut other = Self::new(setup(), self.disk.clone());
        other.game.resume(slot, &mut other.disk)?;
        Ok(other)
    }
}

#[test]
fn a_newcomer_is_taught_and_wins_the_lesson_by_doing_as_told() {
    let mut hand = Hand::at_cards();
    hand.look("cards-parlour");
    hand.press(&[A]);
    hand.wait_for("Yes");
    hand.press(&[A]);
    hand.wait_for("I hold no cards. A die");
    hand.read_to("Hold to hurry");
    hand.wait_for("Its type:");
    hand.look("cards-new-creature");
    hand = hand.in_haste();
    hand.watch();
    hand.look("cards-lesson");
    let mut heard = std::string::String::new();
    while !hand.sees("Pick a prize") {
        if hand.sees("Hint:") {
            hand.take_hint();
        } else {
            hand.wait(2);
            heard.extend(hand.texts());
            hand.press(&[A]);
        }
    }
    for topic in [
        "basic creature",
        "bench",
        "Crew cards",
        "need energy",
        "press X",
        "evolve",
        "roll on a table",
        "prize",
    ] {
        assert!(heard.contains(topic), "{topic}");
    }
    hand.look("cards-prize");
    hand.press(&[A]);
    assert_eq!(hand.voyage().gold, Gold::new(130));
    let record = hand.voyage().cards.record;
    assert!(record.is_taught && record.played == 0);
}

#[test]
fn the_lesson_is_short_whatever_the_seed() {
    let presses = (0..20).map(|seed| {
        let setup = setup().seed(Seed::new(seed)).start(Start::Cards);
        let mut hand = Hand::new(setup, Disk::default());
        (1..=LESSON_PRESSES).find(|_| {
            hand.press(&[A]);
            hand.wait(150);
            hand.sees("Pick a prize")
        })
    });
    let presses = std::vec::Vec::from_iter(presses);
    std::println!("{presses:?}");
    assert!(!presses.contains(&None));
}

#[test]
fn every_ending_says_why() {
    fn empty_deck(duel: &mut Duel) {
        let deck = duel.cards.iter_mut().filter(|card| card.1 == Place::Deck);
        deck.for_each(|card| card.1 = Place::Discards);
    }
    fn doom_mine(duel: &mut Duel) {
        let health = &mut duel.fighters[0].as_mut().unwrap().health;
        (health.hp, health.poison) = (10, Some(Ailment::Poisoned));
    }
    fn doom_its_last(duel: &mut Duel) {
        let health = &mut duel.automaton.health;
        (health.hp, health.poison) = (10, Some(Ailment::Poisoned));
        let prizes = duel.cards.iter_mut().filter(|card| card.1 == Place::Prizes);
        prizes.skip(1).for_each(|card| card.1 = Place::Discards);
    }
    type Arrangement = fn(&mut Duel);
    let endings: [(&str, Arrangement); 7] = [
        ("the last prize", doom_its_last),
        ("bench was empty", doom_mine),
        ("six creatures fell", |duel| {
            duel.losses = LOSSES - 1;
            doom_mine(duel);
        }),
        ("both sides fell", |duel| {
            doom_mine(duel);
            doom_its_last(duel);
        }),
        ("no card left", empty_deck),
        ("gave up", |_| {}),
        ("gave up", empty_deck),
    ];
    for (why, arrange) in endings {
        let mut hand = Hand::with_only_a_lead();
        arrange(hand.duel());
        hand.press(&[X]);
        if why == "gave up" {
            hand.press_until(UP, |hand| hand.sees("Hint, its tables"));
            hand.press(&[A, UP, A]);
            hand.insist();
        } else {
            hand.press_until(DOWN, |hand| hand.sees("Pass without"));
            hand.press(&[A]);
        }
        hand.wait_for(why);
        assert!(hand.sees("Hold to hurry"));
        hand.wait(300);
        assert!(hand.sees(why) || hand.sees("Pick a prize"), "{why}");
        if why == "bench was empty" {
            hand.look("cards-lost");
        }
    }
}

#[test]
fn an_empty_bench_and_confusion_are_warned_of() {
    let mut hand = Hand::with_only_a_lead();
    hand.look("cards-no-bench");
    let duel = hand.duel();
    let energy = Card::Energy(duel.active().unwrap().face.suit.unwrap());
    let card = duel.cards.iter_mut().find(|card| card.0 == energy);
    card.unwrap().1 = Place::InPlay(Spot::ACTIVE);
    hand.press(&[X]);
    assert!(hand.sees("No bench"));
    hand.duel().fighters[0].as_mut().unwrap().health.daze = Some(Ailment::Confused);
    assert!(hand.sees("may hit itself"));
    hand.look("cards-confused");
    hand.press(&[B]);
    assert!(hand.sees("bench is empty"));
    hand.duel().fighters[1] = hand.duel().fighters[0];
    assert!(!hand.sees("bench is empty"));
}

#[test]
fn a_win_at_high_stakes_pays_gold_a_rare_card_and_a_chart() {
    let mut hand = Hand::at_cards().in_haste();
    hand.voyage().cards.record.is_taught = true;
    hand.press(&[A, DOWN, DOWN, A]);
    assert!(hand.sees("Beat me more often"));
    let record = &mut hand.voyage().cards.record;
    (record.played, record.won) = (2, 2);
    hand.press(&[A]);
    assert!(hand.sees("You haven't the gold"));
    hand.look("cards-stakes");
    for card in Card::all(&BESTIARY).filter(|card| card.suit(&BESTIARY) == Some(Suit::Water)) {
        hand.voyage().cards.collection.add(card, 4);
    }
    hand.press(&[B, DOWN, A, X, A, A]);
    hand.wait(30);
    hand.press(&[B, UP]);
    hand.voyage().gold = Gold::new(200);
    hand.sit_down(2);
    assert_eq!(hand.voyage().gold, Gold::ZERO);
    hand.play_out();
    assert_eq!(hand.duel().outcome(), Some(Outcome::Won));
    let offer = hand.voyage().offer(&BESTIARY);
    assert_eq!(hand.reload().unwrap().voyage().offer(&BESTIARY), offer);
    assert!(hand.sees("Rare") && offer.len() == 3);
    hand.press(&[A]);
    hand.read_to("New on your chart");
    let voyage = hand.voyage();
    let feats = voyage.cards.record.feats.count_ones();
    assert_eq!(voyage.gold.get(), 450 + 200 * feats);
    assert_eq!(
        (
            voyage.cards.collection.copies(offer[0]),
            voyage.cards.record.won
        ),
        (2, 3)
    );
    let known = voyage
        .sea
        .isle_ids()
        .map(|isle| voyage.journal[isle].knowledge);
    assert_eq!(known.filter(|&how| how == Knowledge::Charted).count(), 3);
    assert_eq!(hand.reload().unwrap().voyage(), hand.voyage());
    hand.read_to("Feats");
    hand.press(&[UP, UP, UP, A]);
    hand.look("cards-feats");
}

#[test]
fn a_draw_returns_the_wager_and_conceding_loses_it() {
    let mut hand = Hand::at_cards().in_haste();
    hand.sit_down(1);
    hand.duel().stage = Stage::Over(Outcome::Drawn);
    assert_eq!(
        hand.voyage().settle_game(None).gold,
        Stake::Silver.terms().wager
    );
    assert_eq!(hand.voyage().gold, Gold::new(100));

    let mut hand = Hand::at_cards().in_haste();
    hand.sit_down(1);
    hand.press(&[X, UP, A]);
    hand.insist();
    hand.wait_for("nothing personal");
    let voyage = hand.voyage();
    assert_eq!((voyage.gold.get(), voyage.cards.record.played), (40, 1));
}

#[test]
fn the_table_shows_the_hand_the_bench_the_die_and_any_card() {
    let mut hand = Hand::at_cards().in_haste();
    hand.sit_down(0);
    while hand.duel().turn < 6 {
        hand.ask_for_hint();
        hand.take_hint();
    }
    hand.wait(120);
    hand.look("cards-table");
    hand.press_until(DOWN, |hand| hand.sees("Weak:"));
    hand.press(&[Y]);
    hand.look("cards-close-look");
    hand.press(&[B, RIGHT, Y]);
    assert!(hand.sees("Edward T. Hrzic III"));
    hand.press_until(RIGHT, |hand| hand.sees("A new creature"));
    hand.look("cards-leaflet");
    hand.press(&[B, X]);
    hand.look("cards-orders");
    hand.press_until(DOWN, |hand| hand.sees("Pass without"));
    hand.press(&[A]);
    hand.press_until(Buttons::NONE, |hand| {
        hand.texts()
            .iter()
            .any(|text| text.starts_with("Table") && text.contains(':'))
    });
    hand.look("cards-roll");
}

#[test]
fn the_speed_of_the_show_changes_no_outcome() {
    let [mut slow, mut quick] = [Hand::at_cards(), Hand::at_cards().in_haste()];
    for hand in [&mut slow, &mut quick] {
        hand.sit_down(0);
        while hand.duel().turn < 4 {
            hand.ask_for_hint();
            hand.take_hint();
        }
    }
    assert_eq!(slow.duel(), quick.duel());
    assert_eq!(slow.voyage().dice, quick.voyage().dice);
}

#[test]
fn a_game_waits_through_a_save_or_a_walk() {
    let mut hand = Hand::at_cards().in_haste();
    hand.sit_down(0);
    hand.ask_for_hint();
    hand.take_hint();
    let mut loaded = hand.reload().unwrap();
    assert_eq!((loaded.scene(), loaded.voyage()), ("cards", hand.voyage()));
    let before = hand.duel().clone();
    hand.press(&[X]);
    hand.press_until(UP, |hand| hand.sees("Hint, its tables"));
    hand.press(&[A, DOWN, DOWN, A]);
    hand.go_to(B, "tavern");
    assert_eq!(hand.reload().unwrap().scene(), "island");
    hand.go_to(A, "cards");
    assert!(hand.sees("Resume"));
    hand.press(&[A]);
    assert!(hand.sees("Attack") && *hand.duel() == before);
}

#[test]
fn a_save_that_could_not_be_played_is_refused() {
    let spoilers: [fn(&mut Duel); 4] = [
        |duel| duel.automaton.table = 0,
        |duel| duel.stage = Stage::Playing,
        |duel| duel.cards.fill((Card::Crew(Crew::Cook), Place::Hand)),
        |duel| duel.automaton.health.hp = 500,
    ];
    let mut hand = Hand::at_cards().in_haste();
    hand.sit_down(0);
    let sound = hand.duel().clone();
    for spoil in spoilers {
        *hand.duel() = sound.clone();
        spoil(hand.duel());
        assert_eq!(hand.reload().err(), Some(LoadError::Damaged));
    }
    *hand.duel() = sound;
    let deck = &mut hand.voyage().cards.deck;
    deck.remove(Card::Energy(Suit::Fire));
    deck.add(Card::Crew(Crew::Captain), 1);
    assert_eq!(hand.reload().err(), Some(LoadError::Damaged));
}

#[test]
fn bought_crew_goes_into_the_deck_which_is_never_left_illegal() {
    let mut hand = Hand::at_cards().in_haste();
    hand.voyage().gold = Gold::new(1000);
    let crew = hand.voyage().stall()[2];
    let owned = hand.voyage().cards.collection.copies(crew);
    hand.press(&[DOWN, DOWN, A, DOWN, DOWN, A, A, A, A, A]);
    assert!(hand.sees("no more than four"));
    hand.look("cards-stall");
    hand.press(&[Y]);
    hand.look("cards-crew");
    let paid = u32::from(4 - owned) * crew.price(&BESTIARY).get();
    assert_eq!(hand.voyage().gold.get(), 1000 - paid);

    let old = hand.voyage().cards.deck.clone();
    hand.press(&[B, B, UP, A, LEFT]);
    hand.look("cards-deck");
    hand.press(&[B]);
    hand.insist();
    assert_eq!(hand.voyage().cards.deck, old);

    hand.press(&[A, RIGHT]);
    assert!(hand.sees("no more of those"));
    hand.press(&[LEFT]);
    let case = hand.voyage().cards.clone();
    let above =
        Card::all(&BESTIARY).filter(|&card| card < crew && case.collection.copies(card) > 0);
    above.for_each(|_| hand.press(&[DOWN]));
    hand.press(&[RIGHT, B]);
    assert_eq!(hand.voyage().cards.deck.copies(crew), old.copies(crew) + 1);
}

#[test]
fn catching_a_creature_adds_its_card() {
    let mut hand = Hand::on_island(crate::RuleSet::Classic).in_haste();
    hand.meet("Jellamp", 2);
    hand.press(&[RIGHT, A, UP]);
    hand.read_to("joins");
    let card = Card::Creature(species("Jellamp"));
    assert_eq!(hand.voyage().cards.collection.copies(card), 2);
}

#[test]
fn every_card_can_be_read_and_the_whole_collection_is_saved() {
    let mut hand = Hand::at_cards();
    for card in Card::all(&BESTIARY) {
        hand.voyage().cards.collection.add(card, 3);
    }
    hand.press(&[DOWN, A]);
    Card::all(&BESTIARY).for_each(|_| hand.press(&[Y, B, DOWN]));
    assert_eq!(hand.reload().unwrap().voyage(), hand.voyage());
}

#[test]
#[cfg_attr(
    not(test_pokedex),
    ignore = "set BRINEBOUND_TEST_POKEDEX to a folder of veekun tables"
)]
fn an_imported_bestiary_s_cards_fit_the_screen_and_the_save() {
    let folder = std::env::var_os("BRINEBOUND_TEST_POKEDEX").unwrap();
    let bestiary = brinebound_pack::bestiary::import(folder.as_ref())
        .unwrap()
        .bestiary;
    let setup = Setup::new(bestiary).seed(Seed::new(7)).start(Start::Cards);
    let mut hand = Hand::new(setup, Disk::default()).in_haste();
    let saved_bytes = |hand: &mut Hand| {
        hand.game.save(&mut hand.disk).unwrap();
        hand.disk
            .copies
            .values()
            .map(|copy| copy.len())
            .max()
            .unwrap()
    };
    let before = saved_bytes(&mut hand);
    for card in Card::all(bestiary) {
        hand.voyage().cards.collection.add(card, 4);
    }
    assert!(saved_bytes(&mut hand) - before < 600);
    hand.press(&[DOWN, A]);
    Card::all(bestiary).for_each(|_| hand.press(&[Y, B, DOWN]));
    hand.press(&[X, A, A]);
    hand.wait(200);
    hand.press(&[B, UP]);
    hand.sit_down(0);
    hand.play_out();
}

#[test]
fn table_mode_takes_entries_and_undoes_them_dice_and_all() {
    let mut hand = Hand::new(setup(), Disk::default()).in_haste();
    hand.press(&[UP, UP, UP]);
    hand.go_to(A, "table");
    hand.wait_for("Undo");
    let fresh = hand.texts();
    hand.look("cards-table-mode-opening");
    hand.press(&[LEFT, A]);
    hand.wait_for("Its creature takes 10.");
    hand.wait_for("Undo");
    hand.press(&[RIGHT, UP, UP]);
    let turns = [(); 2].map(|()| {
        hand.press(&[A]);
        hand.wait_for("Undo");
        let turn = hand.texts();
        hand.press(&[DOWN, A, UP]);
        turn
    });
    assert_eq!(turns[0], turns[1]);
    hand.press(&[DOWN, A]);
    assert_eq!(hand.texts(), fresh);
    hand.press(&[UP]);
    for _ in 0..4 {
        hand.press(&[A]);
        hand.wait_for("Undo");
    }
    hand.look("cards-table-mode");
    hand.press(&[B]);
    hand.insist();
    hand.go_to(Buttons::NONE, "title");
}

#[test]
fn mashing_never_panics_cuts_text_or_makes_a_bad_save() {
    let buttons = [A, A, A, A, X, Y, B, UP, DOWN, DOWN, LEFT, RIGHT, RIGHT];
    let mut dice = SeededDice::from_seed(3);
    let mut tabletop = Hand::new(setup(), Disk::default()).in_haste();
    tabletop.press(&[UP, UP, A]);
    for mut hand in [Hand::at_cards(), Hand::at_cards().in_haste(), tabletop] {
        for press in 0..5000 {
            match hand.scene() {
                "tavern" | "title" => hand.press(&[A]),
                _ => hand.press(&[*dice.pick(&buttons).unwrap()]),
            }
            if press % 250 == 0 && hand.scene() == "cards" {
                assert_eq!(hand.reload().unwrap().voyage().cards, hand.voyage().cards);
            }
        }
    }
}
