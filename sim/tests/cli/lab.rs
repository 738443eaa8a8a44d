//! `brinebound lab`.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;

use crate::sandbox::{Sandbox, decode_png};

const HEADER: &str = "level,power,attack,defense,critical,roll,stab,type_x100\n";

#[test]
fn damage_prints_a_number_for_each_row() {
    let sandbox = Sandbox::new();
    let rows = "44,203,130,241,1,86,0,200\n69,20,61,234,0,85,1,200\n50,90,80,80,0,100,1,0\n";
    let table = format!("{HEADER}{rows}");
    sandbox.write("blows.csv", &table);
    assert_eq!(
        sandbox.run("lab damage blows.csv").quiet().stdout,
        "110\n12\n0\n"
    );
    let from_a_spreadsheet = format!(
        "\u{feff}{}",
        table.to_uppercase().replace(',', ";").replace('\n', "\r\n")
    );
    assert_eq!(
        sandbox
            .feed("lab damage -", from_a_spreadsheet)
            .quiet()
            .stdout,
        "110\n12\n0\n"
    );
}

#[test]
fn damage_names_a_bad_cell_and_prints_nothing() {
    let sandbox = Sandbox::new();
    for (row, place) in [
        ("0,90,80,80,0,100,1,100", ":3: column level"),
        ("50,ninety,80,80,0,100,1,100", ":3: column power"),
        ("50,90,80,0,0,100,1,100", ":3: column defense"),
        ("50,90,80,80,,100,1,100", ":3: column critical"),
        ("50,90,80,80,0,84,1,100", ":3: column roll"),
        ("50,90,80,80,0,100,1,2", ":3: column type_x100"),
    ] {
        let table = format!("{HEADER}50,90,80,80,0,100,1,100\n{row}\n");
        sandbox.feed("lab damage -", table).refuses(place);
    }
    sandbox
        .feed("lab damage -", HEADER.replace("roll,", ""))
        .refuses("roll");
    sandbox
        .run("lab damage lost.csv")
        .refuses("cannot read lost.csv");
}

#[test]
fn dex_lists_and_draws_the_bestiary() {
    let sandbox = Sandbox::new();
    let dex = sandbox
        .run("lab dex --png sheet.png")
        .quiet()
        .json()
        .remove(0);
    let bestiary = &brinebound_core::BESTIARY;
    let counts = ["species", "moves", "types"].map(|list| dex[list].as_array().unwrap().len());
    assert_eq!(
        counts,
        [
            bestiary.species.len(),
            bestiary.moves.len(),
            bestiary.types.len()
        ]
    );
    let fields = |row: &Value| row.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(fields(&dex["species"][0]), ["id", "name", "types", "stats"]);
    assert_eq!(
        fields(&dex["moves"][0]),
        ["id", "name", "power", "accuracy", "priority"]
    );
    let first = &bestiary.species[0];
    assert_eq!(dex["species"][0]["types"][0], bestiary[first.primary].name);
    assert_eq!(dex["species"][0]["stats"][5], first.base.speed);

    let (width, height, pixels) = decode_png(&sandbox.read("sheet.png"));
    assert!(width * height >= 64 * 64 * counts[0] as u32);
    assert!(pixels.chunks(3).collect::<HashSet<_>>().len() > 16);
}

#[test]
fn a_pokedex_takes_the_place_of_the_bestiary_but_not_of_its_saves() {
    let sandbox = Sandbox::new();
    let tables = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/assets/bestiary");
    let name = brinebound_core::BESTIARY.species[0].name;
    for entry in fs::read_dir(tables).unwrap().map(Result::unwrap) {
        if let Ok(text) = fs::read_to_string(entry.path()) {
            let copy = format!("mod/{}", entry.file_name().display());
            // A new identifier, unlike a new name, makes it another bestiary.
            let text = text.replace(&name.to_lowercase(), "bilgewort");
            sandbox.write(&copy, text.replace(name, "Bilgewort"));
        }
    }
    assert_eq!(
        sandbox.run("lab dex --pokedex mod").json()[0]["species"][0]["name"],
        "Bilgewort"
    );

    let own = sandbox.new_voyage("own.sav", 1);
    sandbox
        .play("--pokedex mod --save own.sav", "save")
        .refuses("another bestiary");
    assert_eq!(sandbox.read("own.sav"), own);
    sandbox.run("lab dex --pokedex nowhere").refuses("nowhere");
}

#[test]
fn battle_counts_every_game_and_repeats_from_its_seed() {
    let sandbox = Sandbox::new();
    let tally = |options: &str| {
        let line = format!("lab battle --games 100 --left greedy --right random {options}");
        let report = sandbox.run(&line).quiet().json().remove(0);
        assert!(report["seconds"].is_f64());
        ["left", "right", "draws", "turns"].map(|field| report[field].as_u64().unwrap())
    };
    let first @ [left, right, draws, turns] = tally("--seed kraken");
    assert!(
        left + right + draws == 100 && left > right && turns >= 600,
        "{first:?}"
    );
    assert_eq!(tally("--seed KRAKEN --rules standard"), first);
    assert_ne!(tally("--seed 2"), first);
    assert_ne!(tally("--seed kraken --rules classic"), first);
}

#[test]
fn battle_refuses_bad_options() {
    let sandbox = Sandbox::new();
    sandbox.run("lab battle --left genius").refuses("genius");
    sandbox.run("lab battle --games -1").refuses("--games");
    sandbox.run("lab battle --rules house").refuses("house");
}
