//! The firmware does no more than it must, and answers at once.

use brinebound_core::save::NoStorage;
use brinebound_core::{
    BESTIARY, Band, Buttons, Changes, Frame, Game, Predicament, SCREEN_SIZE, Seed, Setup, Start,
};
use brinebound_flash::Board;
use brinebound_script::Mash;
use brinebound_tests::emulator::{Cycles, FRAME, MICROSECOND, Machine};
use brinebound_tests::veteran::Veteran;
use brinebound_tests::{Session, budget};

use crate::play::assert_within_budgets;
use crate::{image, new_session, play, skirmish};

const BAND_PIXELS: usize = SCREEN_SIZE * Band::ROWS;

/// A board that shows the menu's entry at this place.
fn in_menu(board: Board, place: usize) -> Session {
    let mut session = skirmish(board, Start::Island);
    let down = "press Down\n".repeat(place);
    play(&mut session, &format!("press X\n{down}press A"));
    session
}

#[test]
fn only_the_bands_that_change_are_sent() {
    for &board in Board::ALL {
        let mut session = in_menu(board, 6);
        assert_eq!(session.game().report().scene(), "help");
        // The last move takes the cursor from the first row to the last, which leaves a gap.
        let presses = [Buttons::DOWN, Buttons::UP, Buttons::UP];
        let mut moves = 0;
        for buttons in presses.into_iter().flat_map(|press| [press, Buttons::NONE]) {
            let before = session.machine().pixels().to_vec();
            let sent = session.step(buttons).unwrap().pixels_sent;
            let now = session.machine().pixels().chunks(BAND_PIXELS);
            let changed = now.zip(before.chunks(BAND_PIXELS)).filter(|(a, b)| a != b);
            assert_eq!(sent, changed.count() * BAND_PIXELS);
            moves += usize::from(sent > 0);
        }
        assert_eq!(moves, presses.len());
        assert_within_budgets(&mut session);
    }
}

/// A session checks this on every frame, but the host alone can play far more of them.
#[test]
fn a_band_that_is_not_sent_has_not_changed() {
    let (mut frame, mut band) = (Frame::new(), Band::new());
    for (seed, &start) in (1..).zip(Start::ALL) {
        let setup = Setup::new(&BESTIARY).seed(Seed::new(seed)).start(start);
        let mut game = Box::new(Game::new(setup, &mut NoStorage));
        let (mut changes, mut screen) = (Changes::default(), [const { Vec::new() }; Band::COUNT]);
        for (tick, buttons) in Mash::new(seed).take(4_000).enumerate() {
            game.tick(buttons, &mut NoStorage);
            game.compose(&mut frame);
            let sent: Vec<_> = changes.bands(&frame).collect();
            for (index, shown) in screen.iter_mut().enumerate() {
                frame.draw_band(index, &mut band);
                if sent.contains(&index) {
                    band.pixels().clone_into(shown);
                }
                assert!(shown == band.pixels(), "{start:?}, band {index} at {tick}");
            }
        }
    }
}

#[test]
fn the_hottest_loops_run_from_ram() {
    const RAM: std::ops::Range<u32> = 0x2000_0000..0x2004_2000;
    for name in ["tier::paint_half", "runs::whole_lines", "runs::rare_run"] {
        let address = image(Board::default()).function(name).unwrap();
        assert!(RAM.contains(&address), "{name} is at {address:#x}");
    }
}

/// Long enough for every animation to come round.
fn assert_rests(session: &mut Session, scene: &str) {
    assert_eq!(session.game().report().scene(), scene);
    assert_within_budgets(session);
    play(session, "wait 128");
    print!("at rest in {scene}: ");
    let duty = assert_within_budgets(session).duty();
    assert!(duty < budget::RESTING_DUTY, "{scene} is awake for {duty}");
}

#[test]
fn a_still_menu_lets_the_processor_sleep() {
    let mut session = skirmish(Board::default(), Start::Island);
    play(&mut session, "press X");
    assert_rests(&mut session, "menu");
    for (steps, scene) in [
        ("press A", "party"),
        ("press A\npress A", "summary"),
        ("press B\npress B\npress Down\npress A", "bag"),
        ("press B\npress Down\npress A", "bestiary"),
        ("press B\npress Down\npress Down\npress A", "journal"),
        ("press B\npress Down\npress A", "settings"),
        ("press B\npress Down\npress A", "help"),
        ("press A", "help"),
    ] {
        play(&mut session, steps);
        assert_rests(&mut session, scene);
    }
}

#[test]
fn the_pause_menu_lets_it_sleep_over_the_heaviest_scenes() {
    for start in [Start::Voyage, Start::Dungeon] {
        let mut session = skirmish(Board::default(), start);
        play(&mut session, "wait 20\npress X");
        assert_rests(&mut session, "menu");
        play(&mut session, "press Up\npress A\nwait 120");
        assert_rests(&mut session, "menu");
    }
}

#[test]
fn the_shops_let_the_processor_sleep() {
    let board = Board::default();
    for (number, scene) in [
        (8, "haven"),
        (9, "chandlery"),
        (10, "tavern"),
        (11, "shipwright"),
    ] {
        // Not every town has every shop.
        let voyages = (number..).step_by(Predicament::ALL.len()).take(4);
        let mut sessions = voyages
            .filter_map(|number| Veteran::new(number, &BESTIARY))
            .map(|veteran| {
                let mut session = veteran.continued(board, image(board)).unwrap();
                play(&mut session, "wait 120");
                session
            });
        let mut session = (sessions.find(|it| it.game().report().scene() == scene)).expect(scene);
        assert_rests(&mut session, scene);
    }
}

#[test]
fn the_title_lets_the_processor_sleep() {
    for &board in Board::ALL {
        let mut session = new_session(board);
        play(&mut session, "wait 2");
        assert_rests(&mut session, "title");
    }
}

/// The time from a press, which comes `after` this long, until the frame that answers it has all
/// arrived. The screen must be still until then.
fn response(mut machine: Machine, after: Cycles, button: Buttons) -> Cycles {
    let pressed = machine.now() + after;
    machine.hold_at(pressed, button);
    let mut frames = (0..5).map(|_| machine.run_frame().unwrap());
    let answer = frames.find(|shown| shown.pixels_sent > 0).unwrap();
    assert!(answer.pixels_sent >= 14 * BAND_PIXELS, "{answer:?}");
    answer.ends - pressed
}

#[test]
fn a_button_shows_within_two_frames_whenever_it_is_pressed() {
    for &board in Board::ALL {
        // Opening a page of help changes the whole screen, and fills it with words.
        let mut session = in_menu(board, 6);
        let machine = session.machine();
        let response = |after| response(machine.clone(), after, Buttons::A);
        // The worst moment is just after the buttons are read, and halving finds that.
        let (mut early, mut late) = (0, FRAME);
        let at_once = response(early);
        while late - early > MICROSECOND {
            let middle = early.midpoint(late);
            if response(middle) + middle > at_once + FRAME / 2 {
                late = middle;
            } else {
                early = middle;
            }
        }
        let (best, worst) = (response(early), response(late));
        println!("{board}: from {best} to {worst} cycles");
        assert!(worst > best + FRAME / 2 && worst <= budget::RESPONSE);
    }
}
