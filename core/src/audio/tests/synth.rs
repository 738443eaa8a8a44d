use std::vec;
use std::vec::Vec;

use brinebound_tables::sound::Wave;

use super::{listen, playing};
use crate::assets::sound::tunes;
use crate::audio::pitch::Pitch;
use crate::audio::voice::Voice;
use crate::audio::{Sound, Synth};

const PITCHED: [Wave; 5] = [
    Wave::Sine,
    Wave::Triangle,
    Wave::Square,
    Wave::Pulse,
    Wave::Saw,
];

fn loudest(wave: Wave, key: u8) -> Voice {
    Voice {
        wave,
        pitch: Pitch::of_key(key),
        level: Voice::FULL,
    }
}

fn solo(wave: Wave, key: u8) -> Sound {
    Sound {
        effect: Some(loudest(wave, key)),
        ..Sound::default()
    }
}

fn render(synth: &mut Synth, sound: &Sound, length: usize) -> Vec<i16> {
    let mut samples = vec![1; length];
    synth.render(sound, &mut samples);
    samples
}

fn steepest(samples: &[i16]) -> u16 {
    let steps = samples.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
    steps.max().unwrap()
}

#[test]
fn concert_a_is_in_tune_at_any_rate() {
    for rate in [8000, 44_100, 48_000] {
        for wave in PITCHED {
            let second = render(&mut Synth::new(rate), &solo(wave, 69), rate as usize);
            let rises = second.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0);
            assert!((439..=440).contains(&rises.count()), "{wave:?} at {rate}");
        }
    }
}

#[test]
fn no_wave_has_an_offset() {
    for wave in PITCHED.into_iter().chain([Wave::Noise]) {
        let second = render(&mut Synth::new(48_000), &solo(wave, 93), 48_000);
        let mean = second.iter().map(|&sample| i32::from(sample)).sum::<i32>() / 48_000;
        let allowed = if wave == Wave::Noise { 150 } else { 1 };
        assert!(mean.abs() <= allowed, "{wave:?} is offset by {mean}");
    }
}

#[test]
fn every_voice_in_unison_at_full_level_does_not_clip() {
    for wave in PITCHED.into_iter().chain([Wave::Noise]) {
        for key in 48..=120 {
            let mut sound = solo(wave, key);
            sound.music.fill(loudest(wave, key));
            let samples = render(&mut Synth::new(48_000), &sound, 2000);
            let peak = samples.iter().map(|sample| sample.unsigned_abs()).max();
            assert!((16_000..32_767).contains(&peak.unwrap()), "{wave:?} {key}");
        }
    }
}

#[test]
fn starting_changing_and_stopping_are_no_steeper_than_a_held_note() {
    // The brightest wave at the highest key that is played here.
    let held = render(&mut Synth::new(48_000), &solo(Wave::Saw, 55), 4800);
    let sounds = [
        Sound::default(),
        solo(Wave::Saw, 48),
        solo(Wave::Square, 43),
        solo(Wave::Sine, 55),
    ];
    let frames = || sounds.iter().cycle().take(40);
    let mut synth = Synth::new(48_000);
    let joined = frames().flat_map(|sound| render(&mut synth, sound, 800));
    let cut = frames().flat_map(|sound| render(&mut Synth::new(48_000), sound, 800));
    assert!(steepest(&joined.collect::<Vec<_>>()) <= steepest(&held));
    assert!(steepest(&cut.collect::<Vec<_>>()) > 4 * steepest(&held));
}

#[test]
fn silence_is_exact_a_few_frames_after_a_note() {
    let mut synth = Synth::new(48_000);
    for wave in [Wave::Saw, Wave::Noise] {
        render(&mut synth, &solo(wave, 60), 800);
        render(&mut synth, &Sound::default(), 2400);
        assert_eq!(render(&mut synth, &Sound::default(), 800), [0; 800]);
    }
}

#[test]
fn the_size_of_the_buffers_makes_no_difference() {
    let (mut whole, mut pieces) = (Synth::new(48_000), Synth::new(48_000));
    for sound in listen(&mut playing(&tunes::BATTLE)).take(200) {
        let joined = [1, 0, 299, 500].map(|length| render(&mut pieces, &sound, length));
        assert_eq!(render(&mut whole, &sound, 800), joined.concat());
    }
}

#[test]
fn absurd_rates_still_make_a_sound() {
    for rate in [0, u32::MAX] {
        let samples = render(&mut Synth::new(rate), &solo(Wave::Saw, 69), 2000);
        assert!(samples.iter().any(|&sample| sample > 1000));
    }
}
