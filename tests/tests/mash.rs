//! Random buttons never break the game, or leave it with nothing happening.

use std::hash::{DefaultHasher, Hash, Hasher};

use brinebound_core::{BESTIARY, Band, Bestiary, Frame, Game, RuleSet, Seed, Setup, Start};
use brinebound_script::{Mash, MemoryStorage, state_line};

/// The state is looked at this often. Something that is seen to change has changed.
const GLANCE: usize = 5;
const LONGEST_STILL: usize = 5_000;

/// Returns a hash of all that was seen.
fn mash(bestiary: &'static Bestiary, setup: Setup, seed: u64, frames: usize) -> u64 {
    let mut storage = MemoryStorage::default();
    let mut game = Game::new(setup.seed(Seed::new(seed)), &mut storage);
    let (mut frame, mut band, mut seen) = (Frame::new(), Band::new(), DefaultHasher::new());
    let (mut last, mut changed_at) = (String::new(), 0);
    for (tick, buttons) in Mash::new(seed).take(frames).enumerate() {
        game.tick(buttons, &mut storage);
        if tick % GLANCE != 0 {
            continue;
        }
        game.compose(&mut frame);
        frame.draw_band(tick / GLANCE % Band::COUNT, &mut band);
        let state = state_line(0, &game, &frame);
        (&state, band.pixels()).hash(&mut seen);
        // An imported name may be longer than any of the game's own.
        assert!(
            !frame.is_abridged() || bestiary.identity != 0,
            "cut short at {tick}: {state}"
        );
        assert!(
            tick - changed_at < LONGEST_STILL,
            "nothing changed up to {tick}: {state}"
        );
        assert_eq!(game.take_warning(), None);
        if state != last {
            (last, changed_at) = (state, tick);
        }
    }
    seen.finish()
}

fn mash_every_start(bestiary: &'static Bestiary, frames: usize) {
    for (seed, &start) in (10..).zip(Start::ALL) {
        for rules in [RuleSet::Standard, RuleSet::Classic] {
            mash(
                bestiary,
                Setup::new(bestiary).rules(rules).start(start),
                seed,
                frames,
            );
        }
    }
}

#[test]
fn a_long_mash_from_the_title_repeats_exactly() {
    let play = |seed, frames| mash(&BESTIARY, Setup::new(&BESTIARY), seed, frames);
    assert_eq!(play(1, 300_000), play(1, 300_000));
    assert_ne!(play(1, 1_000), play(2, 1_000));
}

#[test]
fn every_start_survives_under_both_rule_sets() {
    mash_every_start(&BESTIARY, 100_000);
}

#[test]
#[cfg_attr(not(test_pokedex), ignore = "needs BRINEBOUND_TEST_POKEDEX")]
fn every_start_survives_with_the_real_tables() {
    let folder = std::env::var_os("BRINEBOUND_TEST_POKEDEX").unwrap();
    mash_every_start(
        brinebound_pack::bestiary::import(folder.as_ref())
            .unwrap()
            .bestiary,
        50_000,
    );
}
