//! The budgets in the hardest cases, which are reached through a save.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use brinebound_core::save::{Age, Record, Slot};
use brinebound_core::{BESTIARY, Buttons, Game, Ordeal, Seed, Setup, Start};
use brinebound_flash::Board;
use brinebound_script::MemoryStorage;
use brinebound_tests::Session;
use brinebound_tests::budget::WAIT;
use brinebound_tests::emulator::MILLISECOND;
use brinebound_tests::veteran::Veteran;

use crate::play::assert_within_budgets;
use crate::{image, play};

const SLOT: Slot = Slot::ALL[0];
/// A tenth of a second.
const RANGE_FRAMES: usize = 6;

/// Gives a save for each of the ordeals that a new voyage has.
fn saves(
    seed: u64,
    start: Start,
    ordeals: impl IntoIterator<Item = Ordeal>,
) -> impl Iterator<Item = MemoryStorage> {
    let mut storage = MemoryStorage::default();
    let setup = Setup::new(&BESTIARY).seed(Seed::new(seed)).start(start);
    let mut game = Box::new(Game::new(setup, &mut storage));
    ordeals.into_iter().map_while(move |ordeal| {
        ordeal.arrange(&mut game)?;
        game.save(&mut storage).unwrap();
        Some(storage.clone())
    })
}

/// A board on which Continue has just been chosen.
fn continuing(save: &MemoryStorage) -> Session {
    let bytes = save.get(Record::Voyage(SLOT), Age::Latest).unwrap();
    Session::continuing(Board::default(), image(Board::default()), bytes, &BESTIARY).unwrap()
}

/// The ticks that the host takes to reach a save's island.
fn ticks_to_land(save: &MemoryStorage) -> usize {
    let mut storage = save.clone();
    let mut game = Game::new(Setup::new(&BESTIARY), &mut storage);
    game.tick(Buttons::NONE, &mut storage);
    game.tick(Buttons::A, &mut storage);
    let landed = (0..600).position(|_| {
        game.tick(Buttons::NONE, &mut storage);
        game.report().scene() == "island"
    });
    landed.expect("the captain lands")
}

fn assert_made_in_time(save: &MemoryStorage) {
    let mut session = continuing(save);
    let mut began = None;
    while session.game().report().scene() != "island" {
        let shown = session.step(Buttons::NONE).unwrap();
        if session.game().report().scene() == "landing" {
            began.get_or_insert(shown.began);
        }
    }
    let taken = session.machine().now() - began.unwrap();
    println!("{} ms", taken / MILLISECOND);
    play(&mut session, "wait 14\nhold Up 20");
    assert!(taken <= WAIT, "it took {} ms", taken / MILLISECOND);
    assert_within_budgets(&mut session);
}

#[test]
fn the_largest_cities_are_made_in_half_a_second() {
    let cities = (1..=3).flat_map(|seed| saves(seed, Start::Island, [Ordeal::City]));
    assert_eq!(cities.inspect(assert_made_in_time).count(), 3);
}

#[test]
fn the_slowest_island_of_ten_seas_is_made_in_half_a_second() {
    let islands = (1..=10).flat_map(|seed| saves(seed, Start::Island, (0..).map(Ordeal::Island)));
    assert_made_in_time(&islands.max_by_key(ticks_to_land).unwrap());
}

#[test]
fn a_full_crew_weathers_a_storm_within_the_budgets() {
    let mut storms = (1..=20).flat_map(|seed| saves(seed, Start::Voyage, [Ordeal::Storm]));
    let mut session = continuing(&storms.next().unwrap());
    session.wait_for("voyage").unwrap();
    play(&mut session, "wait 120\npress X\npress B\nhold Down 60");
    assert_within_budgets(&mut session);
}

#[test]
fn the_most_crowded_charts_are_drawn_within_the_budgets() {
    let ways = ["Up", "Right", "Down", "Left"].map(|way| format!("press {way}\nwait 8\n"));
    for save in (1..=8).flat_map(|seed| saves(seed, Start::Chart, [Ordeal::CrowdedChart])) {
        let mut session = continuing(&save);
        session.wait_for("voyage").unwrap();
        play(&mut session, &format!("press A\n{}press Y", ways.concat()));
        assert_eq!(session.game().report().scene(), "chart");
        assert_within_budgets(&mut session);
    }
}

fn sees(session: &Session, words: &str) -> bool {
    session.screen().texts().any(|text| text == words)
}

/// Presses a button until some words are on the screen.
fn press_until(session: &mut Session, button: &str, words: &str) {
    let shown = (0..200).any(|_| {
        sees(session, words) || {
            play(session, button);
            false
        }
    });
    let texts: Vec<_> = session.screen().texts().collect();
    assert!(shown, "no {words} in {texts:?}");
}

#[test]
fn a_flier_fights_each_guardian_within_the_budgets() {
    for save in saves(7, Start::Island, (0..4).map(Ordeal::Guardian)) {
        let mut session = continuing(&save);
        session.wait_for("dungeon").unwrap();
        press_until(&mut session, "press B", "Step");
        play(&mut session, "press A");
        press_until(&mut session, "press Right", "Move");

        // The question is asked once the range is whole.
        play(&mut session, "hold A 1");
        let mut frames = 1;
        while !sees(&session, "Where to?") {
            session.step(Buttons::NONE).unwrap();
            frames += 1;
            assert!(frames <= RANGE_FRAMES, "the range took too long");
        }
        play(
            &mut session,
            "press Left\npress Up\npress Up\npress Y\npress A\npress A\nwait 60",
        );
        let mut longest = 0;
        for _ in 0..4 {
            press_until(&mut session, "press B", "Step");
            play(&mut session, "press A");
            press_until(&mut session, "press Left", "End turn");
            play(&mut session, "hold A 1");
            let turns = (0..).take_while(|_| {
                session.step(Buttons::NONE).unwrap();
                sees(&session, "Hurry")
            });
            longest = longest.max(turns.count());
        }
        assert!(longest <= 120, "the others took {longest} frames");
        assert_within_budgets(&mut session);
        print!("{} bytes of RAM, ", session.machine().ram_bytes());
        println!("range in {frames} frames, the others in {longest}");
    }
}

#[test]
fn two_galleons_fight_at_sixty_frames_a_second() {
    let save = saves(7, Start::Voyage, [Ordeal::Galleons]).next().unwrap();
    let mut session = continuing(&save);
    session.wait_for("naval").unwrap();
    let turns = "press A\nwait 20\n".repeat(12);
    play(&mut session, &turns.repeat(8));
    assert_within_budgets(&mut session);

    // The view from close by, with the deck ablaze, is the heaviest in the game.
    play(&mut session, &format!("press Y\n{turns}").repeat(3));
    assert_within_budgets(&mut session);
}

#[test]
fn a_galleon_is_boarded_at_sixty_frames_a_second() {
    // Of the first few, this battle has the heaviest frames.
    let save = saves(9, Start::Voyage, [Ordeal::Galleons]).next().unwrap();
    let mut session = continuing(&save);
    session.wait_for("naval").unwrap();
    play(&mut session, "wait 60\npress Down");
    play(&mut session, &"press A\nwait 20\n".repeat(150));
    assert_within_budgets(&mut session);
}

#[test]
fn the_story_is_told_within_the_budgets() {
    let hails = saves(7, Start::Voyage, [0, 4].map(Ordeal::Hail));
    let victories = [3, 4].map(|chapter| saves(7, Start::Island, [Ordeal::Victory(chapter)]));
    let mut scenes = BTreeSet::new();
    for save in hails.chain(victories.into_iter().flatten()) {
        let mut session = continuing(&save);
        session.wait_for("story").unwrap();
        let told = (0..200).any(|_| {
            scenes.extend(play(&mut session, "wait 24\npress A"));
            !["story", "ending"].contains(&session.game().report().scene())
        });
        assert!(told);
        assert_within_budgets(&mut session);
    }
    assert!(scenes.contains("ending"), "{scenes:?}");
}

#[test]
fn a_mutiny_is_fought_within_the_budgets() {
    let save = saves(7, Start::Voyage, [Ordeal::Mutiny]).next().unwrap();
    let mut session = continuing(&save);
    session.wait_for("affray").unwrap();
    press_until(&mut session, "press B", "Step");
    play(
        &mut session,
        "press A\npress A\npress Right\npress Right\npress Up\nmash 700 1",
    );
    assert_within_budgets(&mut session);
}

#[test]
fn the_largest_saves_are_loaded_and_mashed_within_the_budgets() {
    let mut veterans: Vec<_> = (0..108)
        .filter_map(|number| Veteran::new(number, &BESTIARY))
        .collect();
    veterans.sort_by_key(|veteran| Reverse(veteran.save.len()));
    for (veteran, &board) in veterans.iter().zip(Board::ALL) {
        let mut session = veteran.continued(board, image(board)).unwrap();
        session.play(veteran.buttons().take(600)).unwrap();
        print!("{} bytes: ", veteran.save.len());
        assert_within_budgets(&mut session);
    }
}
