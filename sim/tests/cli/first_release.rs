//! The program opens what the first release stored.

use std::fs;

use crate::sandbox::Sandbox;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// A sandbox in which the folder `mod` holds the first release's sample tables.
fn with_tables() -> Sandbox {
    let sandbox = Sandbox::new();
    let entries = fs::read_dir(format!("{ROOT}/core/pack/tests/fixtures/bestiary-1")).unwrap();
    for entry in entries.map(Result::unwrap) {
        if let Ok(table) = fs::read(entry.path()) {
            sandbox.write(&format!("mod/{}", entry.file_name().display()), table);
        }
    }
    sandbox
}

#[test]
fn a_recording_continues_the_voyage_that_it_holds() {
    let recording = include_str!("../../../script/tests/fixtures/continued-1.txt");
    let outcome = Sandbox::new().play("", &format!("{recording}state"));
    assert_eq!(outcome.code, Some(0), "{outcome:?}");
    let state = outcome.json().remove(0);
    assert_eq!([&state["frame"], &state["gold"]], [50, 1234]);
    assert_eq!(state["party"][0]["name"], "Embers");
}

#[test]
fn a_recording_plays_with_its_bestiary_in_another_folder() {
    let recording = include_str!("../../../script/tests/fixtures/skirmish-1.txt");
    let sandbox = with_tables();
    sandbox.play("", recording).refuses("give --pokedex");
    let outcome = sandbox.play("--pokedex mod --save a.sav", recording);
    assert!(
        outcome.code == Some(0) && !outcome.stderr.contains("another"),
        "{outcome:?}"
    );
    assert_eq!(outcome.json()[0]["party"][0]["name"], "Ash,é");
}

#[test]
fn a_voyage_with_an_imported_bestiary_opens_with_that_folder() {
    let sandbox = with_tables();
    sandbox.write("a.sav", include_bytes!("../fixtures/imported-1.sav"));
    sandbox
        .play("--save a.sav", "state")
        .refuses("another bestiary");
    let state = sandbox
        .play("--save a.sav --pokedex mod", "state")
        .json()
        .remove(0);
    assert_eq!(
        [&state["scene"], &state["party"][0]["name"]],
        ["island", "Ash,é"]
    );
}
