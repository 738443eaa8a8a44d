//! `brinebound lab cannon` and `brinebound lab naval`.

use serde_json::Value;

use crate::sandbox::Sandbox;

fn lab(arguments: &str) -> Value {
    Sandbox::new().run(arguments).quiet().json().remove(0)
}

#[test]
fn a_level_gun_marks_a_cone_and_a_raised_one_a_circle() {
    let level = lab("lab cannon --shot round --powder 2 --elevation 0 --shots 7");
    assert_eq!(level["area"]["cone"]["reach"], 8.0);
    assert_eq!(level["landings"].as_array().unwrap().len(), 7);
    let raised = lab("lab cannon --shot hot --powder 1 --elevation 45.0 --shots 0");
    assert!(raised["area"]["circle"]["radius"].is_f64());
    for (option, name) in [
        ("--powder 4", "--powder"),
        ("--elevation -1", "--elevation"),
        ("--elevation 22.5", "whole degrees"),
        ("--shot grape", "grape"),
    ] {
        let outcome = Sandbox::new().run(&format!("lab cannon {option}"));
        outcome.refuses(name);
    }
}

#[test]
fn every_battle_is_counted_once() {
    let report = lab("lab naval --games 6 --plan take");
    let ends = ["sank", "captured", "lost", "escaped", "unfinished"];
    let counts = ends.map(|end| report[end].as_u64().unwrap());
    assert_eq!((counts.iter().sum::<u64>(), counts[4]), (6, 0));
    assert!(report["shots"]["round"].as_u64() > Some(0));
    assert!(report["boardings"]["swim"].is_u64());
}
