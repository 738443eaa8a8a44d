use std::vec::Vec;

use brinebound_tables::sound::{Instrument, Note, SEMITONE, Section, Tune, Wave};

use super::{listen, playing};
use crate::assets::sound::{effects, tunes};
use crate::audio::pitch::Pitch;
use crate::audio::voice::Voice;
use crate::audio::{Player, Sound, Tone};

const PLAIN: Instrument = Instrument {
    wave: Wave::Square,
    level: 100,
    attack: 0,
    decay: 0,
    sustain: 100,
    release: 0,
    vibrato: 0,
    vibrato_delay: 0,
    slide: 0,
};

const fn note(key: u8, frames: u16) -> Note {
    Note {
        key,
        instrument: 0,
        frames,
    }
}

const fn solo(notes: &'static [Note]) -> Section {
    Section {
        voices: [notes, &[], &[], &[]],
    }
}

/// 220 Hz once, then 440, 440 and 880 Hz for ever.
static MUSIC: Tune = Tune {
    instruments: &[PLAIN],
    sections: &[solo(&[note(57, 1)]), solo(&[note(69, 2), note(81, 1)])],
    order: &[0, 1],
    loop_start: Some(1),
    is_fanfare: false,
};
static BLIP: Tune = Tune {
    sections: &[solo(&[note(93, 1), note(Note::REST, 1), note(93, 1)])],
    order: &[0],
    loop_start: None,
    ..MUSIC
};
static FANFARE: Tune = Tune {
    sections: &[solo(&[note(105, 4)])],
    is_fanfare: true,
    ..BLIP
};

/// The piezo's frequency in each frame, or 0.
fn hear(player: &mut Player, frames: usize) -> Vec<u32> {
    let hertz = |sound: Sound| sound.piezo().map_or(0, Tone::hertz);
    listen(player).take(frames).map(hertz).collect()
}

#[test]
fn music_loops_without_its_introduction_or_a_gap() {
    let heard = hear(&mut playing(&MUSIC), 8);
    assert_eq!(heard, [220, 440, 440, 880, 440, 440, 880, 440]);
}

#[test]
fn asking_for_the_same_tune_changes_nothing_and_none_stops_it() {
    let mut player = playing(&MUSIC);
    hear(&mut player, 2);
    player.play(Some(&MUSIC));
    assert_eq!(hear(&mut player, 2), [440, 880]);
    player.play(None);
    assert_eq!(player.sound(100), Sound::default());
    player.play(Some(&MUSIC));
    assert_eq!(hear(&mut player, 1), [220]);
}

#[test]
fn an_effect_has_the_piezo_to_itself_while_the_music_runs_on() {
    let mut player = playing(&MUSIC);
    player.effect(&BLIP);
    assert_eq!(hear(&mut player, 5), [1760, 0, 1760, 880, 440]);
}

#[test]
fn music_played_as_an_effect_ends() {
    let mut player = Player::new();
    player.effect(&MUSIC);
    assert_eq!(hear(&mut player, 6), [220, 440, 440, 880, 0, 0]);
}

#[test]
fn the_music_waits_for_a_fanfare_which_outlasts_an_effect() {
    let mut player = playing(&MUSIC);
    hear(&mut player, 2);
    player.effect(&FANFARE);
    player.effect(&BLIP);
    assert_eq!(hear(&mut player, 6), [1760, 0, 1760, 3520, 440, 880]);
}

#[test]
fn volume_scales_the_loudness() {
    let player = playing(&MUSIC);
    let loudness = |volume| player.sound(volume).piezo().map(Tone::loudness);
    assert_eq!([1, 40, 255].map(loudness), [Some(1), Some(40), Some(100)]);
    assert_eq!(player.sound(0), Sound::default());
}

#[test]
fn a_note_swells_settles_and_ends_in_silence() {
    let instrument = Instrument {
        attack: 1,
        decay: 2,
        sustain: 60,
        release: 2,
        ..PLAIN
    };
    let percent = |age| Voice::of(note(69, 7), &instrument, age, 100).level / 100;
    let levels: Vec<u16> = (0..7).map(percent).collect();
    assert_eq!(levels, [50, 100, 80, 60, 60, 30, 0]);
}

#[test]
fn vibrato_waits_then_swings_evenly_about_the_note() {
    let instrument = Instrument {
        vibrato: SEMITONE as u16,
        vibrato_delay: 5,
        ..PLAIN
    };
    let pitch = |age| Voice::of(note(69, 99), &instrument, age, 100).pitch;
    assert!((0..=5).all(|age| pitch(age) == Pitch::of_key(69)));
    assert_eq!((5..15).map(pitch).min(), Some(Pitch::of_key(68)));
    assert_eq!((5..15).map(pitch).max(), Some(Pitch::of_key(70)));
}

#[test]
fn the_longest_slides_stop_at_the_ends_of_hearing() {
    for (semitones, hertz) in [(12, 8372), (-12, 16)] {
        let slide = semitones * SEMITONE as i16;
        let instrument = Instrument { slide, ..PLAIN };
        let voice = Voice::of(note(69, u16::MAX), &instrument, u16::MAX - 1, 100);
        assert_eq!(voice.pitch.hertz().to_num::<u32>(), hertz);
    }
}

#[test]
fn every_pitch_is_within_two_cents() {
    for parts in 0..96 * SEMITONE {
        let key = 24.0 + f64::from(parts) / f64::from(SEMITONE);
        let exact = 440.0 * ((key - 69.0) / 12.0).exp2();
        let hertz: f64 = Pitch::of_key(24).bent(parts).hertz().to_num();
        assert!((hertz / exact).log2().abs() * 1200.0 < 2.0, "key {key}");
    }
}

#[test]
fn noise_leaps_about_on_a_piezo_and_never_falls_to_a_tick() {
    let mut player = Player::new();
    player.effect(&effects::MISS);
    for pair in hear(&mut player, 8).windows(2) {
        assert!(pair[0].abs_diff(pair[1]) > pair[0] / 5, "{pair:?}");
    }
    player.effect(&effects::STONE);
    let heard = hear(&mut player, 30);
    assert!(heard.iter().all(|&hertz| hertz >= 131), "{heard:?}");
}

#[test]
fn the_main_tunes_loop_after_30_to_60_seconds() {
    use tunes::{BATTLE, DUEL, ISLAND, TITLE, TOWN};
    for tune in [&TITLE, &ISLAND, &TOWN, &BATTLE, &DUEL] {
        let looped = &tune.order[tune.loop_start.unwrap().into()..];
        let lead = |&index: &u8| tune.sections[usize::from(index)].voices[0];
        let frames: u16 = looped.iter().flat_map(lead).map(|note| note.frames).sum();
        assert!((30..=60).contains(&(frames / 60)), "{frames} frames");
    }
}
