//! A broken table is refused with its file, line, column and cause.

use brinebound_pack::bestiary::import;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::promises;
use crate::scratch::{Scratch, files};

/// A table, a row to add to it, and the column and cause that the error must give.
const BAD_ROWS: &str = "\
types | 10,again | id: line 3 has the id 10 too
type_efficacy | 1,4,100 | target_type_id: types.csv has no id 4
type_efficacy | 1,1,50 | target_type_id: line 2 already gives this
type_efficacy | 1,10002,75 | damage_factor: `75` is not 0, 50, 100 or 200
experience | 1,101,5000 | level: `101` is not from 1 to 100
experience | 1,50,490 | level: line 51 already gives this
experience | 2,1,0 | level: growth rate 2 has no level 2
experience | 2,1,5 | experience: level 1 must take 0
pokemon_species | 2,again,,45,1,0 | id: line 3 has the id 2 too
pokemon_species | 65536,big,,45,1,0 | id: `65536` is not from 1 to 65535
pokemon_species | 3,,,45,1,0 | identifier: it is empty
pokemon_species | 3,-,,45,1,0 | identifier: `-` is not an identifier
pokemon_species | 3,new,,256,1,0 | capture_rate: `256` is not from 0 to 255
pokemon_species | 3,new,,45,2,0 | growth_rate_id: experience.csv has no growth rate 2
pokemon_species | 3,new,,45,1,0 | id: New has no default form in pokemon.csv
pokemon | 3,3,50,1 | species_id: pokemon_species.csv has no id 3
pokemon | 3,2,50,1 | is_default: species 2 already has a default form
pokemon_species_names | 2,9,Again | pokemon_species_id: line 3 already gives this
pokemon_species_names | 3,9,Nobody | pokemon_species_id: pokemon_species.csv has no id 3
pokemon_stats | 7,1,50 | pokemon_id: pokemon.csv has no id 7
pokemon_stats | 2,7,50 | stat_id: `7` is not from 1 to 6
pokemon_stats | 2,1,50 | stat_id: line 2 already gives this
pokemon_types | 2,1,3 | slot: `3` is not from 1 to 2
pokemon_types | 2,10,2 | type_id: line 2 already gives this
pokemon_types | 2,10002,2 | type_id: type_efficacy.csv has no row for this type
pokemon_moves | 2,77,1,5 | move_id: moves.csv has no id 77
pokemon_moves | 2,1,1,101 | level: `101` is not from 0 to 100
pokemon_evolution | 3,20 | evolved_species_id: pokemon_species.csv has no id 3
moves | 20,new,4,40,35,100,0,10,2, | type_id: types.csv has no id 4
moves | 20,new,1,strong,35,100,0,10,2, | power: `strong` is not a whole number
moves | 20,new,1,40,35,101,0,10,2, | accuracy: `101` is not from 0 to 100
moves | 20,new,1,40,35,100,0,10,1, | power: a status move
moves | 20,new,1,40,35,100,0,10,4, | damage_class_id: `4` is not from 1 to 3
move_meta | 1,0,0,3,2,0,0,0,0,0,0 | max_hits: it is less than min_hits
move_meta | 2,0,0,,,0,0,0,0,0,0 | move_id: line 2 already gives this
move_meta_stat_changes | 1,1,1 | stat_id: `1` is not from 2 to 8
move_meta_stat_changes | 1,2,7 | change: `7` is not from -6 to 6
extra_species | 2,moon,,,,,,,,, | habitat: `moon` is not one of tropic, jungle
extra_species | 2,,luck,,,,,,,, | ability: `luck` is not one of last-ember
extra_species | 2,,,,,,,,,0, | height: `0` is not from 1 to 4";

/// A table, text in it, what to put there instead, and how the error must start.
const BAD_EDITS: &str = "\
pokemon_stats | 2,1,1 | 2,1,0 | pokemon_stats.csv:2: column base_stat: `0` is not from 1 to 255
pokemon_stats | 70,6,101 | , , | pokemon.csv:4: column id: Old Ash has no speed (stat_id 6)
pokemon_types | 9,13,1 | 9,13,2 | pokemon.csv:5: column id: Zap has no type in slot 1
experience | 1,3,20 | 1,3,10 | experience.csv:4: column experience: it must be more than the 10
moves | power | might | moves.csv:1: column power: the header has no such column
move_meta | drain | sap | move_meta.csv:1: column drain: the header has no such column
pokemon_species | zap, | zap,4 | pokemon_species.csv:5: column evolves_from_species_id: pokemon_species.csv has no id 4
pokemon_species | zap, | zap,9 | pokemon_species.csv:5: column evolves_from_species_id: Zap evolves from itself
pokemon_species | 2,ash, | 2,ash,7 | pokemon_species.csv:2: column evolves_from_species_id: Old Ash evolves from itself";

fn cases<const N: usize>(text: &str) -> impl Iterator<Item = [&str; N]> {
    text.lines()
        .map(|line| Vec::from_iter(line.split(" | ")).try_into().unwrap())
}

#[test]
fn a_bad_row_is_blamed() {
    for [table, row, fault] in cases(BAD_ROWS) {
        let (scratch, file) = (Scratch::small(), format!("{table}.csv"));
        scratch.add(&file, row);
        let line = scratch.read(&file).lines().count();
        let error = scratch.fault();
        assert!(
            error.starts_with(&format!("{file}:{line}: column {fault}")),
            "{error}"
        );
    }
}

#[test]
fn a_bad_edit_is_traced() {
    for [table, old, new, fault] in cases(BAD_EDITS) {
        let scratch = Scratch::small();
        scratch.replace(&format!("{table}.csv"), old, new);
        let error = scratch.fault();
        assert!(error.starts_with(fault), "{error}");
    }
}

#[test]
fn a_line_that_runs_into_a_circle_is_refused() {
    let scratch = Scratch::small();
    scratch.replace("pokemon_species.csv", "2,ash,", "2,ash,9");
    scratch.replace("pokemon_species.csv", "zap,", "zap,9");
    assert!(
        scratch
            .fault()
            .ends_with("Zap evolves from itself, in a circle")
    );
}

#[test]
fn a_fourth_starter_is_refused() {
    let scratch = Scratch::small();
    scratch.add_all(
        "extra_species.csv",
        [2, 5, 7, 9].map(|id| format!("{id},,,1,,,,,,,")),
    );
    assert!(
        scratch
            .fault()
            .starts_with("extra_species.csv:5: column starter")
    );
}

#[test]
fn a_bad_ability_is_blamed() {
    for (rows, fault) in [
        ("", ": it has no rows"),
        (
            "a,A,fly,,Hm.",
            ":2: column effect: `fly` is not one of surge",
        ),
        (
            "a,A,ward,fire,Hm.",
            ":2: column subject: `fire` is not one of poison",
        ),
        (
            "a,A,keen,,Hm.\nA,B,keen,,Hm.",
            ":3: column identifier: line 2 already",
        ),
    ] {
        let scratch = Scratch::small();
        scratch.write(
            "extra_abilities.csv",
            format!("identifier,name,effect,subject,about\n{rows}"),
        );
        let error = scratch.fault();
        assert!(
            error.starts_with(&format!("extra_abilities.csv{fault}")),
            "{error}"
        );
    }
}

#[test]
fn a_table_of_only_its_header_is_refused_or_harmless() {
    for (file, _) in files(Scratch::small().path()) {
        let scratch = Scratch::small();
        scratch.write(&file, scratch.read(&file).lines().next().unwrap());
        refused_or_sound(&scratch);
    }
}

fn refused_or_sound(scratch: &Scratch) {
    match import(scratch.path()) {
        Ok(import) => promises::check(import.bestiary),
        Err(error) => assert!(error.to_string().contains(".csv:"), "{error}"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_changed_cell_is_refused_or_leaves_a_sound_bestiary(
        (file, line, cell) in any::<(Index, Index, Index)>(),
        value in select(&["", "0", "1", "2", "5", "7", "9", "-1", "100", "255", "65535", "4294967296", "\u{1}", "\""][..]),
    ) {
        let scratch = Scratch::small();
        let tables: Vec<_> = files(scratch.path()).map(|(name, _)| name).collect();
        let file = file.get(&tables);
        let text = scratch.read(file);
        let mut rows: Vec<Vec<_>> = text.lines().map(|line| line.split(',').collect()).collect();
        *cell.get_mut(line.get_mut::<Vec<_>>(&mut rows)) = value;
        scratch.write(file, Vec::from_iter(rows.iter().map(|row| row.join(","))).join("\n"));
        refused_or_sound(&scratch);
    }
}

#[test]
fn a_table_that_others_refer_to_is_itself_blamed_for_being_empty() {
    for table in ["types", "moves", "pokemon", "pokemon_species"] {
        let (scratch, file) = (Scratch::small(), format!("{table}.csv"));
        scratch.write(&file, scratch.read(&file).lines().next().unwrap());
        assert_eq!(scratch.fault(), format!("{file}: it has no rows"));
    }
}
