//! `brinebound script`.

use std::io::Cursor;

use brinebound_core::{Seed, Start};
use brinebound_script::{Mash, Opening, Recorder, VERSION};

use crate::sandbox::{Outcome, Sandbox, decode_png};

#[test]
fn state_has_every_field_in_every_scene() {
    let sandbox = Sandbox::new();
    let starts = Start::ALL
        .iter()
        .map(|start| (format!("--start {}", start.name()), start.name()));
    for (options, scene) in starts.chain([(String::new(), "title")]) {
        let states = sandbox
            .play(&options, "state\nwait 2\npress Up\nhold Up+Down 3\nstate")
            .quiet()
            .json();
        let fields: Vec<_> = states[0].as_object().unwrap().keys().collect();
        assert_eq!(fields, ["frame", "scene", "text", "gold", "party", "bag"]);
        assert_eq!([&states[0]["frame"], &states[1]["frame"]], [0, 13]);
        assert_eq!(states[0]["scene"], scene);
        let leader = states[0]["party"][0]
            .as_object()
            .map(|leader| leader.keys().collect::<Vec<_>>());
        match leader {
            Some(fields) => assert_eq!(fields, ["name", "level", "hp", "max_hp"]),
            None => assert_eq!(scene, "title"),
        }
    }
}

#[test]
fn a_script_repeats_exactly_and_looking_changes_nothing() {
    let sandbox = Sandbox::new();
    let ending = |options, between| {
        let script = format!("mash 1500 1\n{between}\nmash 1500 2\nshot end.png\nstate");
        let state = sandbox.play(options, &script).quiet().json().pop();
        (state, sandbox.read("end.png"))
    };
    assert_eq!(
        ending("--start island", ""),
        ending("--start island", "state\nshot middle.png")
    );
    assert_ne!(
        ending("--start island --seed 1", ""),
        ending("--start island --seed 2", "")
    );
}

#[test]
fn a_shot_is_the_screen() {
    let sandbox = Sandbox::new();
    sandbox.play("", "wait 60\nshot the title.png").quiet();
    let (width, height, pixels) = decode_png(&sandbox.read("the title.png"));
    assert_eq!((width, height), (240, 240));
    assert!(pixels.chunks(3).any(|pixel| pixel != &pixels[..3]));
    assert!(
        pixels.iter().all(|channel| channel % 17 == 0),
        "the panel has 12 bits"
    );
}

#[test]
fn a_wav_holds_the_sound_of_every_frame() {
    let sandbox = Sandbox::new();
    sandbox.play("--wav title.wav", "wait 120").quiet();
    let mut wav = hound::WavReader::open(sandbox.path("title.wav")).unwrap();
    assert_eq!(wav.duration(), 2 * wav.spec().sample_rate);
    assert!(
        wav.samples::<i16>()
            .any(|sample| sample.unwrap().abs() > 1000)
    );
    sandbox
        .play("--wav long.wav", "wait 100000000")
        .refuses("12 hours");
}

#[test]
fn bad_input_is_refused_before_anything_plays() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.txt", "state\nshot a.png\npress Start\n");
    sandbox
        .run("script bad.txt --wav a.wav")
        .refuses("bad.txt: line 3: unknown button `Start`");
    sandbox
        .run("script lost.txt")
        .refuses("cannot read lost.txt");
    sandbox
        .feed("script -", [0x89, b'P', 0, 0])
        .refuses("not a text file");
    sandbox
        .play("--save a.sav", "state\nshot a.sav")
        .refuses("line 2: a.sav is needed");
    sandbox
        .play("--save a.sav --wav a.sav", "state")
        .refuses("a.sav is needed");
    sandbox.play("--wav a", "shot a").refuses("a is needed");
    assert_eq!(sandbox.listing(), ["bad.txt"]);
}

#[test]
fn a_line_that_fails_is_named() {
    let sandbox = Sandbox::new();
    sandbox
        .play("", "wait 1\nshot lost/a.png")
        .refuses("line 2: cannot write lost/a.png");
    sandbox
        .play("--save a.sav", "save\nstate")
        .refuses("line 1: not saved: no voyage");
    sandbox
        .play("--save a.sav --start battle", "save\nstate")
        .refuses("during a fight");
}

#[test]
fn a_closed_pipe_does_not_stop_it() {
    let sandbox = Sandbox::new();
    sandbox.write("chatty.txt", "state\n".repeat(3000) + "shot end.png");
    let mut child = sandbox.command("script chatty.txt").spawn().unwrap();
    drop(child.stdout.take());
    Outcome::from(child.wait_with_output().unwrap()).quiet();
    assert!(sandbox.path("end.png").exists());
}

#[test]
fn a_recording_brings_its_own_options_and_warns_of_others() {
    let mut opening = Opening::default();
    (opening.seed, opening.start) = (Some(Seed::new(9)), Some(Start::Island));
    let mut recorder = Recorder::new(Cursor::new(Vec::new()), &opening).unwrap();
    Mash::new(4)
        .take(2000)
        .for_each(|buttons| recorder.frame(buttons).unwrap());
    let recording = str::from_utf8(recorder.output().get_ref())
        .unwrap()
        .to_owned()
        + "state";

    let sandbox = Sandbox::new();
    let expected = sandbox
        .play("--seed 9 --start island", "mash 2000 4\nstate")
        .stdout;
    assert_eq!(sandbox.play("", &recording).quiet().stdout, expected);
    let foreign = recording.replace(VERSION, "99.0.0");
    assert_eq!(
        sandbox.play("", &foreign).warns("version `99.0.0`").stdout,
        expected
    );
    sandbox.play("--seed 10", &recording).warns("another seed");
}
