//! Follows the steps of the modding guide, as the guide itself words them.

use std::path::Path;

use brinebound_pack::bestiary::import;
use brinebound_tables::bestiary::Biome;
use brinebound_tables::picture::Colour;

use crate::scratch::{OWN, Scratch, assert_same, numbered};

const GUIDE: &str = include_str!("../../../../docs/modding.md");

#[test]
fn the_guide_leads_to_a_new_creature() {
    let scratch = Scratch::copy_of(OWN);
    scratch.copy_in(&Path::new(OWN).join("sprites"), "sprites/");
    let own = import(OWN.as_ref()).unwrap();
    assert_same(&own, &scratch.import());

    let (steps, _reference) = GUIDE.split_once("\n## The tables").unwrap();
    for line in steps.lines().filter(|line| line.starts_with("| `")) {
        let mut quoted = line.split('`').skip(1).step_by(2);
        let file = quoted.next().unwrap();
        scratch.add_all(file, quoted.map(str::to_owned));
    }
    let svg = steps.split("```svg").nth(1).unwrap().split("```").next();
    scratch.write("sprites/500.svg", svg.unwrap().trim());

    let import = scratch.import();
    let (bestiary, new) = (import.bestiary, numbered(import.bestiary, 500));
    assert_eq!(import.notes, own.notes);
    assert_ne!(bestiary.identity, 0);
    assert_eq!(
        (new.name, new.habitat, new.base.defense),
        ("Buoyo", Biome::Tropic, 65)
    );
    assert_eq!(bestiary[new.primary].name, "Water");
    let moves: Vec<_> = new
        .learnset
        .iter()
        .map(|it| bestiary[it.teaches].name)
        .collect();
    assert_eq!(moves, ["Barge", "Spritz", "Bell Toll"]);
    assert!(new.picture.palette.contains(&Colour(0xe44)));

    let starter = steps
        .split("change `")
        .nth(1)
        .unwrap()
        .split('`')
        .collect::<Vec<_>>();
    scratch.replace("extra_species.csv", starter[0], starter[2]);
    scratch.replace("extra_species.csv", starter[4], starter[6]);
    let bestiary = scratch.import().bestiary;
    assert_eq!(
        bestiary.starters.map(|id| bestiary[id].name),
        ["Cinderclaw", "Cocomite", "Buoyo"]
    );
}
