//! Finding the tables, and the limits on them.

use std::fs::{self, File};

use brinebound_pack::bestiary::{MAX_MOVES, MAX_SPECIES, import};
use brinebound_pack::table::MAX_BYTES;

use crate::scratch::{Scratch, assert_noted};

#[test]
fn any_parent_of_the_tables_will_do() {
    let checkout = Scratch::empty();
    for below in ["repo/data/v2/csv/", "repo/data/v2/csv/old/", ".git/"] {
        checkout.copy_in(Scratch::small().path(), below);
    }
    checkout.write("pokemon.csv", "a stray file");
    assert_eq!(
        checkout.import().folder,
        checkout.path().join("repo/data/v2/csv")
    );
}

#[test]
fn two_bestiaries_are_not_chosen_between() {
    let parent = Scratch::empty();
    parent.copy_in(Scratch::small().path(), "a/");
    parent.copy_in(Scratch::small().path(), "b/");
    assert_eq!(
        parent.fault(),
        ": both /a and /b hold tables: give one of them"
    );
}

#[test]
fn what_is_not_a_bestiary_says_so() {
    assert!(
        Scratch::empty()
            .fault()
            .starts_with(": no bestiary is in it")
    );
    let scratch = Scratch::small();
    let fault = |name| import(&scratch.path().join(name)).unwrap_err().to_string();
    assert!(fault("moves.csv").contains("it is a file"));
    assert!(fault("nowhere").contains("nowhere: "));
    scratch.remove("experience.csv");
    assert!(
        scratch
            .fault()
            .starts_with("experience.csv: this table is missing")
    );
    fs::create_dir(scratch.path().join("experience.csv")).unwrap();
    assert_eq!(scratch.fault(), "experience.csv: it is not a file");
}

#[cfg(unix)]
#[test]
fn links_in_a_circle_end_the_search() {
    let scratch = Scratch::empty();
    for name in ["a", "b"] {
        std::os::unix::fs::symlink(scratch.path(), scratch.path().join(name)).unwrap();
    }
    assert!(scratch.fault().starts_with(": no bestiary is in it"));
}

#[test]
fn optional_tables_may_go_and_names_may_be_in_any_case() {
    let scratch = Scratch::small();
    for table in [
        "pokemon_species_names",
        "pokemon_evolution",
        "move_meta",
        "extra_species",
    ] {
        scratch.remove(&format!("{table}.csv"));
    }
    fs::rename(
        scratch.path().join("moves.csv"),
        scratch.path().join("Moves.CSV"),
    )
    .unwrap();
    assert_noted(&scratch.import(), "there is no move_meta.csv");
}

#[test]
fn tables_that_are_too_big_together_are_refused_unread() {
    let scratch = Scratch::small();
    // These are all zero bytes, which would be another error if they were read.
    for file in ["pokemon_moves.csv", "move_names.csv"] {
        File::create(scratch.path().join(file))
            .unwrap()
            .set_len(MAX_BYTES / 2)
            .unwrap();
    }
    assert_eq!(
        scratch.fault(),
        "move_names.csv: it takes the tables over the limit of 256 MiB in all"
    );
}

#[test]
fn the_limits_on_species_and_moves_are_exact() {
    let scratch = Scratch::small();
    let ids = || (100..).filter(|&id| id != 10001).take(MAX_SPECIES - 4);
    scratch.add_all(
        "pokemon_species.csv",
        ids().map(|id| format!("{id},s{id},,45,1,0")),
    );
    scratch.add_all("pokemon.csv", ids().map(|id| format!("{id},{id},50,1")));
    scratch.add_all("pokemon_types.csv", ids().map(|id| format!("{id},1,1")));
    scratch.add_all(
        "pokemon_stats.csv",
        ids().flat_map(|id| (1..=6).map(move |stat| format!("{id},{stat},9"))),
    );
    scratch.add_all(
        "moves.csv",
        (100..)
            .take(MAX_MOVES - 10)
            .map(|id| format!("{id},m{id},1,40,5,90,0,10,2,")),
    );
    assert_eq!(scratch.import().bestiary.species.len(), MAX_SPECIES);

    scratch.add("pokemon_species.csv", "9000,more,,45,1,0");
    assert_eq!(
        scratch.fault(),
        "pokemon_species.csv:2050: column id: this is past the limit of 2048 species"
    );
    scratch.add("moves.csv", "9000,more,1,40,5,90,0,10,2,");
    assert_eq!(
        scratch.fault(),
        "moves.csv:2050: column id: this is past the limit of 2048 moves"
    );
}
