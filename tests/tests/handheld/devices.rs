//! The firmware's pacing, buttons and last words.

use brinebound_core::{Band, Buttons, Frame};
use brinebound_flash::Board;
use brinebound_tests::emulator::{Cycles, FRAME, Fault, MILLISECOND, Machine};

use crate::{assert_agrees, image, new_machine, new_session};

/// The times from one frame's start to the next, once the pacing has settled. The panel sees only
/// the frames that change something, so the time between two of those is shared out.
fn periods(machine: &mut Machine) -> Vec<Cycles> {
    let frames = (0..30).map(|number| (number, machine.run_frame().unwrap()));
    let seen: Vec<_> = frames
        .filter(|(number, shown)| *number >= 8 && shown.pixels_sent > 0)
        .collect();
    assert!(seen.len() >= 6);
    seen.windows(2)
        .map(|pair| (pair[1].1.began - pair[0].1.began) / (pair[1].0 - pair[0].0))
        .collect()
}

fn assert_steady(machine: &mut Machine, period: Cycles) {
    let periods = periods(machine);
    assert!(
        periods.iter().all(|p| p.abs_diff(period) < 300),
        "{periods:?}"
    );
}

#[test]
fn the_timer_paces_a_board_with_no_tearing_signal() {
    assert_steady(&mut new_machine(Board::PicoLcd), FRAME);
}

#[test]
fn the_picosystem_follows_its_panel_whether_that_is_fast_or_slow() {
    for period in [FRAME * 97 / 100, FRAME * 103 / 100] {
        let mut machine = new_machine(Board::PicoSystem);
        machine.set_tearing(Some(period));
        assert_steady(&mut machine, period);
    }
}

#[test]
fn the_picosystem_sleeps_while_it_falls_into_step_with_its_panel() {
    let mut machine = new_machine(Board::PicoSystem);
    machine.run_frame().unwrap();
    for _ in 0..8 {
        let cost = machine.run_frame().unwrap().cost;
        assert!(cost.busy - cost.draw < 50_000, "{cost:?}");
    }
}

#[test]
fn the_picosystem_keeps_time_when_the_tearing_signal_never_comes() {
    let mut machine = new_machine(Board::PicoSystem);
    machine.set_tearing(None);
    assert_steady(&mut machine, FRAME);
}

#[test]
fn a_frame_takes_12_4_ms_to_send_and_the_processor_sleeps_in_between() {
    let mut machine = new_machine(Board::PicoLcd);
    periods(&mut machine);
    machine.hold(Buttons::A);
    let shown = machine.run_frame().unwrap();
    assert!(shown.ends - shown.began >= 240 * 240 * 27);
    assert!(
        shown.cost.draw > 0 && shown.cost.busy - shown.cost.draw < 50_000,
        "{shown:?}"
    );
}

#[test]
fn the_flash_cache_holds_two_lines_of_each_set() {
    /// Lines this far apart share a set.
    const LINES: [u32; 3] = [0x101F_0000, 0x101F_2000, 0x101F_4000];
    let mut machine = new_machine(Board::PicoLcd);
    machine.run_frame().unwrap();
    let [a, b, c] = LINES;
    let misses = [a, a + 4, a + 8, b, a, c, a, b].map(|address| {
        let before = machine.cache_misses();
        machine.probe().read(address);
        machine.cache_misses() - before
    });
    assert_eq!(misses, [1, 0, 1, 1, 0, 1, 0, 1]);
}

#[test]
fn a_slow_frame_is_counted_as_missed() {
    const SPARE_RAM: u32 = 0x2004_1000;
    /// Spins for 3 << 21 cycles, about three frames, and returns with nothing changed:
    /// `push {r0}; mrs r0, apsr; push {r0}; movs r0, 1; lsls r0, 21; subs r0, 1; bne .-2;
    /// pop {r0}; msr apsr, r0; pop {r0}; bx lr`.
    const DAWDLE: [u16; 14] = [
        0xB401, 0xF3EF, 0x8000, 0xB401, 0x2001, 0x0540, 0x3801, 0xD1FD, 0xBC01, 0xF380, 0x8800,
        0xBC01, 0x4770, 0,
    ];
    let mut session = new_session(Board::PicoLcd);
    session.play([Buttons::NONE; 3]).unwrap();
    assert_eq!(session.take_tally().missed_frames, 0);
    let mut probe = session.machine().probe();
    for (address, pair) in (SPARE_RAM..).step_by(4).zip(DAWDLE.chunks(2)) {
        probe.write(address, u32::from(pair[1]) << 16 | u32::from(pair[0]));
    }
    probe.call(SPARE_RAM);
    session.play([Buttons::NONE; 3]).unwrap();
    let tally = session.take_tally();
    // The first of the three sixtieths is that of the frame before, which had nothing to send.
    assert_eq!(tally.missed_frames, 2);
    assert!(tally.busy_cycles().max > 3 << 21);
    assert_eq!(tally.mismatched_frames, 0);
}

#[test]
fn a_button_that_only_the_handheld_sees_is_a_mismatch() {
    let mut session = new_session(Board::PicoLcd);
    session.play([Buttons::NONE; 3]).unwrap();
    tap(session.machine(), Buttons::A);
    session.play([Buttons::NONE; 8]).unwrap();
    let tally = session.take_tally();
    assert!(tally.mismatched_frames > 0 && tally.first_mismatch.is_some());
}

/// Closes and opens a contact in no time at all.
fn tap(machine: &mut Machine, button: Buttons) {
    machine.hold(button);
    machine.hold(Buttons::NONE);
}

/// Makes a contact chatter for 4 ms, starting now, and come to rest on `rest`.
fn chatter(machine: &mut Machine, rest: Buttons, other: Buttons) {
    let now = machine.now();
    for (step, buttons) in (0..).zip([other, rest, other, rest, other, rest]) {
        machine.hold_at(now + step * MILLISECOND * 4 / 5, buttons);
    }
}

/// The screens of the title's menu when `press` has worked the Down button for some frames.
fn screens(press: impl Fn(&mut Machine, usize)) -> Vec<Vec<u16>> {
    let mut machine = new_machine(Board::PicoLcd);
    let frames = (0..10).map(|frame| {
        press(&mut machine, frame);
        machine.run_frame().unwrap();
        machine.pixels().to_vec()
    });
    frames.collect()
}

#[test]
fn a_button_acts_once_and_on_its_first_edge() {
    let (down, up) = (Buttons::DOWN, Buttons::NONE);
    let clean =
        screens(|machine, frame| machine.hold(if (2..5).contains(&frame) { down } else { up }));
    assert!(clean != screens(|_, _| {}), "the button does nothing here");

    // The firmware reads the buttons just as each of these has bounced the wrong way.
    let bouncing = screens(|machine, frame| match frame {
        2 => {
            machine.hold(down);
            chatter(machine, down, up);
        }
        5 => {
            let now = machine.now();
            machine.hold(up);
            machine.hold_at(now + 2 * MILLISECOND, down);
            machine.hold_at(now + 3 * MILLISECOND, up);
        }
        _ => {}
    });
    assert!(bouncing == clean);

    let one_frame = screens(|machine, frame| machine.hold(if frame == 2 { down } else { up }));
    let between_readings = screens(|machine, frame| {
        if frame == 2 {
            tap(machine, down);
        }
    });
    assert!(between_readings == one_frame);
}

/// Runs a board that has been made to fail, and returns the place that it names.
fn last_words(mut machine: Machine) -> String {
    let steps = machine.flash_steps();
    machine.run_frame().unwrap();
    assert_eq!(machine.run_frame().err(), Some(Fault::Hang));
    assert_eq!(machine.flash_steps(), steps);
    assert!(machine.backlight() > 0 && machine.piezo().is_none());

    let log = machine.take_log().pop().unwrap();
    let place = log.strip_prefix("ERROR stopped: ").unwrap();
    let (mut frame, mut band) = (Frame::new(), Band::new());
    frame.notice(format!(
        "The game has stopped.\nYour saves are safe.\nSwitch off and on again.\n\n{place}"
    ));
    assert!(!frame.is_abridged());
    for (index, shown) in machine.pixels().chunks(band.pixels().len()).enumerate() {
        frame.draw_band(index, &mut band);
        assert!(shown == band.pixels());
    }
    place.to_owned()
}

#[test]
fn a_hard_fault_shows_its_address_and_leaves_flash_alone() {
    for &board in Board::ALL {
        let mut session = new_session(board);
        session.play([Buttons::NONE; 10]).unwrap();
        assert_agrees(&session.take_tally());
        session.machine().probe().call(0x3000_0000);
        assert_eq!(last_words(session.machine().clone()), "fault at 30000000");
    }
}

#[test]
fn a_panic_shows_its_line_and_leaves_flash_alone() {
    const BLANK_RAM: u32 = 0x2000_0000;
    for &board in Board::ALL {
        let mut machine = new_machine(board);
        machine.run_frame().unwrap();
        let mut probe = machine.probe();
        // There is no band 99, whatever the frame holds.
        for (register, value) in [BLANK_RAM, 99, BLANK_RAM].into_iter().enumerate() {
            probe.set_register(register, value);
        }
        probe.call(image(board).function("stage::draw_band").unwrap());
        let place = last_words(machine);
        assert!(place.starts_with("frame/painting.rs:"), "{place}");
    }
}
