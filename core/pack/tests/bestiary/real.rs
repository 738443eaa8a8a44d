//! The veekun tables, in the folder that `BRINEBOUND_TEST_POKEDEX` names.

use std::env;
use std::path::PathBuf;
use std::sync::LazyLock;

use brinebound_pack::bestiary::{Import, import};
use brinebound_tables::bestiary::Element;

use crate::promises;
use crate::scratch::{Scratch, assert_noted, assert_same, numbered};

static IMPORT: LazyLock<Import> = LazyLock::new(|| {
    let folder = env::var_os("BRINEBOUND_TEST_POKEDEX").expect("BRINEBOUND_TEST_POKEDEX is set");
    let shell = env::var_os("PWD").map_or_else(|| "../..".into(), PathBuf::from);
    import(&shell.join(folder)).unwrap()
});

#[test]
#[cfg_attr(not(test_pokedex), ignore = "needs BRINEBOUND_TEST_POKEDEX")]
fn they_make_a_playable_bestiary() {
    let bestiary = IMPORT.bestiary;
    promises::check(bestiary);
    promises::check_biomes(bestiary);
    assert_eq!((bestiary.species.len(), bestiary.types.len()), (898, 18));
    assert_ne!(bestiary.identity, 0);
    assert_eq!(bestiary.starters.map(|id| bestiary[id].number), [4, 7, 1]);
    assert_eq!(
        bestiary[numbered(bestiary, 25).primary].element,
        Element::Lightning
    );
    assert_eq!(numbered(bestiary, 26).first_level, 32);
    assert_eq!(numbered(bestiary, 292).base.hp, 1);
    assert!(numbered(bestiary, 29).name.ends_with('♀'));
    // Skipped moves, moves left out and generated pictures, but nothing cut or unprintable.
    assert_eq!(IMPORT.notes.len(), 3, "{:?}", IMPORT.notes);
    assert_noted(&IMPORT, "left out of learnsets");
}

#[test]
#[cfg_attr(not(test_pokedex), ignore = "needs BRINEBOUND_TEST_POKEDEX")]
fn moves_with_rules_of_their_own_are_never_learnt() {
    let bestiary = IMPORT.bestiary;
    let is_learnt = |number| {
        let mut lessons = bestiary.species.iter().flat_map(|it| it.learnset);
        lessons.any(|it| bestiary[it.teaches].number == number)
    };
    // Self-destruction, two turns, a rest, fixed damage, a one-hit knock-out, a trap, no effect.
    assert_eq!([153, 76, 63, 82, 12, 35, 150].map(is_learnt), [false; 7]);
    // A plain hit, a boost, a cut, sleep, healing, recoil, several hits.
    assert_eq!([33, 14, 45, 79, 105, 38, 31].map(is_learnt), [true; 7]);
}

#[test]
#[cfg_attr(not(test_pokedex), ignore = "needs BRINEBOUND_TEST_POKEDEX")]
fn a_spreadsheets_copy_reads_the_same() {
    let scratch = Scratch::copy_of(&IMPORT.folder);
    scratch.through_a_spreadsheet();
    assert_same(&IMPORT, &scratch.import());
}
