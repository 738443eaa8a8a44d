//! How untidy tables are read, and what is guessed where they say nothing.

use brinebound_tables::bestiary::*;

use crate::promises;
use crate::scratch::{OWN, Scratch, assert_noted, assert_same, numbered};

fn lessons(bestiary: &Bestiary, number: u16) -> Vec<(u8, &'static str)> {
    let learnset = numbered(bestiary, number).learnset.iter();
    learnset
        .map(|it| (it.level, bestiary[it.teaches].name))
        .collect()
}

#[test]
fn species_take_their_default_form_and_english_name() {
    let bestiary = Scratch::small().import().bestiary;
    let names: Vec<_> = bestiary.species.iter().map(|it| it.name).collect();
    assert_eq!(names, ["Ash,é♀", "Soot", "Old Ash", "Zap"]);
    let [ash, soot, old_ash, zap] = [2, 5, 7, 9].map(|number| numbered(bestiary, number));
    assert_eq!(promises::stats(ash), [1, 21, 41, 61, 81, 101]);
    assert_eq!((bestiary[ash.primary].name, ash.secondary), ("Fire", None));
    assert_eq!(soot.secondary.map(|id| bestiary[id].name), Some("Normal"));
    assert_eq!(
        [ash, soot, old_ash].map(|it| it.base_experience),
        [60, 77, 77]
    );
    assert_eq!(
        [ash, soot, old_ash].map(|it| it.capture_rate),
        [190, 190, 1]
    );
    assert_eq!([ash.legendary, zap.legendary], [false, true]);
}

#[test]
fn only_types_with_a_chart_are_kept() {
    let import = Scratch::small().import();
    let types: Vec<_> = import
        .bestiary
        .types
        .iter()
        .map(|it| (it.element, it.efficacy))
        .collect();
    assert_eq!(
        types,
        [
            (Element::Beast, &[100, 100, 0][..]),
            (Element::Fire, &[200, 50, 100]),
            (Element::Lightning, &[100, 100, 50]),
        ]
    );
    assert_eq!(import.bestiary.moves.len(), 9);
    assert_noted(&import, "their type has no chart: 1 (Stray)");
}

#[test]
fn a_new_type_needs_only_the_rows_that_matter() {
    let scratch = Scratch::small();
    scratch.add("type_efficacy.csv", "10002,10,200");
    let import = scratch.import();
    assert_eq!(import.bestiary.types[3].efficacy, [100, 200, 100, 100]);
    assert_noted(&import, "plain damage: 6");
    assert_noted(&import, "count as Beast: 1 (Unlisted)");

    scratch.write(
        "types.csv",
        "id,identifier,element\n1,normal,\n10,fire,\n13,electric,\n10002,fog,Wind",
    );
    assert_eq!(scratch.import().bestiary.types[3].element, Element::Wind);
}

#[test]
fn learnsets_keep_the_lowest_level_of_moves_that_work() {
    let import = Scratch::small().import();
    assert_eq!(lessons(import.bestiary, 2), [(1, "Bump"), (12, "Flare")]);
    assert_eq!(lessons(import.bestiary, 7), [(1, "Brace"), (8, "Lull")]);
    assert_eq!(lessons(import.bestiary, 5), []);
    assert_noted(
        &import,
        "the game lacks their effect: 5 (Blow Up, Clamp, Nothing, ...)",
    );
}

#[test]
fn effects_come_from_the_meta_tables() {
    let moves = Scratch::small().import().bestiary.moves;
    let (bump, flare, brace, lull) = (moves[0], moves[1], moves[2], moves[8]);
    assert_eq!(bump.effect, MoveEffect::NONE);
    assert_eq!(
        (flare.class, flare.accuracy, flare.pp, flare.priority),
        (MoveClass::Special, 0, 10, 1)
    );
    let effect = MoveEffect {
        ailment: Some(Ailment::Burn),
        ailment_chance: 30,
        flinch_chance: 10,
        stat_changes: &[(Stat::SpecialAttack, -2)],
        stat_chance: 100,
        changes_user: true,
        drain: -25,
        healing: 0,
        hits: (2, 5),
        critical_stage: 1,
    };
    assert_eq!(flare.effect, effect);
    assert_eq!(
        (brace.effect.stat_changes, brace.effect.changes_user),
        (&[(Stat::Defense, 1)][..], true)
    );
    assert_eq!(
        (lull.effect.ailment, lull.effect.ailment_chance),
        (Some(Ailment::Sleep), 100)
    );
}

#[test]
fn an_evolution_takes_its_lowest_level_or_32() {
    let bestiary = Scratch::small().import().bestiary;
    let evolutions = numbered(bestiary, 2).evolutions.iter();
    let evolutions: Vec<_> = evolutions
        .map(|it| (it.level, bestiary[it.into].number))
        .collect();
    assert_eq!(evolutions, [(18, 7), (32, 5)]);
}

#[test]
fn texts_are_fitted_to_the_screen() {
    let scratch = Scratch::small();
    scratch.add(
        "pokemon_species_names.csv",
        &format!("7,9,{}", "é".repeat(14)),
    );
    scratch.add("pokemon_species_names.csv", "9,9,\"“Ze\u{301}”\n\t– Ж\"");
    let import = scratch.import();
    assert_eq!(numbered(import.bestiary, 7).name, "é".repeat(13));
    assert_eq!(numbered(import.bestiary, 9).name, "\"Zé\" - Ж");
    assert_noted(&import, "names cut to 27 bytes: 1");
    assert_noted(&import, "the font lacks: 1 (`Ж`)");
}

#[test]
fn extras_are_taken_cell_by_cell() {
    let scratch = Scratch::small();
    let guessed = numbered(scratch.import().bestiary, 2);
    scratch.add("extra_species.csv", "2,ICE,Sea Legs,,,5,,,2,,");
    scratch.add("extra_species.csv", "9,,,yes,,,,,,,Shocking.");
    let bestiary = scratch.import().bestiary;
    let ash = numbered(bestiary, 2);
    assert_eq!(
        (ash.habitat, bestiary[ash.ability].name, ash.lore),
        (Biome::Ice, "Sea Legs", guessed.lore)
    );
    assert_eq!(
        ash.movement,
        Movement {
            jump: 5,
            fly: Some(2),
            ..guessed.movement
        }
    );
    assert_eq!(numbered(bestiary, 7).habitat, Biome::Ice);
    assert_eq!(bestiary[bestiary.starters[0]].lore, "Shocking.");

    scratch.replace("extra_species.csv", "habitat", "habitta");
    assert_noted(&scratch.import(), "does not have: 1 (habitat)");
}

#[test]
fn without_extras_the_guesses_make_a_playable_game() {
    let scratch = Scratch::copy_of(OWN);
    scratch.remove("extra_species.csv");
    scratch.remove("extra_abilities.csv");
    let bestiary = scratch.import().bestiary;
    promises::check_biomes(bestiary);
    assert_eq!(
        bestiary.starters.map(|id| bestiary[id].name),
        ["Cinderclaw", "Kelpup", "Cocomite"]
    );
    let [cinderclaw, kelpup, galebatross] =
        [1, 4, 12].map(|number| numbered(bestiary, number).movement);
    assert!(cinderclaw.swim < 0 && kelpup.swim > 0 && galebatross.fly.is_some());
}

#[test]
fn a_bestiary_of_one_type_still_fills_every_biome() {
    let scratch = Scratch::small();
    for id in 100..116 {
        scratch.add("pokemon_species.csv", &format!("{id},ember-{id},,45,1,0"));
        scratch.add("pokemon.csv", &format!("{id},{id},50,1"));
        scratch.add("pokemon_types.csv", &format!("{id},10,1"));
        scratch.add_all(
            "pokemon_stats.csv",
            (1..=6).map(|stat| format!("{id},{stat},50")),
        );
    }
    // With Ash and Soot on their own, that is exactly three for each biome.
    scratch.replace("pokemon_species.csv", "soot,2", "soot,");
    promises::check_biomes(scratch.import().bestiary);
}

#[test]
fn a_spreadsheets_copy_reads_the_same() {
    for scratch in [Scratch::small(), Scratch::copy_of(OWN)] {
        let before = scratch.import();
        scratch.through_a_spreadsheet();
        assert_same(&before, &scratch.import());
    }
}

#[test]
fn identity_follows_only_ids_and_identifiers() {
    let scratch = Scratch::copy_of(OWN);
    scratch.replace("pokemon_species_names.csv", "Kelpup", "Soggy");
    scratch.replace("type_efficacy.csv", ",200", ",50");
    let mut seen = vec![scratch.import().bestiary.identity];
    assert_eq!(seen, [0]);
    for (file, old) in [("moves.csv", "barge"), ("pokemon_species.csv", "kelpup")] {
        scratch.replace(file, old, "other");
        let identity = scratch.import().bestiary.identity;
        assert!(!seen.contains(&identity));
        seen.push(identity);
    }
}

#[test]
fn identity_never_changes_under_a_save() {
    assert_eq!(Scratch::small().import().bestiary.identity, 0x649a_80c7);
}
