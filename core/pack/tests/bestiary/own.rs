//! The game's own bestiary is complete, and fits the screen.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use brinebound_pack::bestiary::{Import, import};
use brinebound_tables::bestiary::{Ailment, Element, Move, Species, Stat};

use crate::promises;
use crate::scratch::OWN;

static IMPORT: LazyLock<Import> = LazyLock::new(|| import(OWN.as_ref()).unwrap());

fn known_by(
    species: &Species,
    level: u8,
) -> impl DoubleEndedIterator<Item = &'static Move> + use<> {
    let lessons = species.learnset.iter().filter(move |it| it.level <= level);
    lessons.map(|it| &IMPORT.bestiary[it.teaches])
}

#[test]
fn it_is_whole() {
    let bestiary = IMPORT.bestiary;
    promises::check(bestiary);
    promises::check_biomes(bestiary);
    assert_eq!(bestiary.identity, 0);
    assert!(
        bestiary.species.len() >= 96
            && bestiary.moves.len() >= 160
            && bestiary.abilities.len() >= 24
    );
    assert!(bestiary.types.iter().map(|it| it.element).eq(Element::ALL));
    let abilities: BTreeSet<_> = bestiary.species.iter().map(|it| it.ability).collect();
    assert_eq!(abilities.len(), bestiary.abilities.len());
}

#[test]
fn nothing_is_cut_left_out_or_made_up() {
    assert_eq!(IMPORT.notes, [""; 0]);
}

#[test]
fn names_are_short_and_distinct() {
    let bestiary = IMPORT.bestiary;
    let names = (bestiary.species.iter().map(|it| it.name))
        .chain(bestiary.moves.iter().map(|it| it.name))
        .chain(bestiary.abilities.iter().map(|it| it.name));
    let mut seen = BTreeSet::new();
    for name in names {
        assert!(name.len() <= 14 && seen.insert(name), "{name}");
    }
}

#[test]
fn every_species_can_fight_early_and_late() {
    for it in IMPORT.bestiary.species {
        assert!(known_by(it, 1).any(|known| known.power > 0), "{}", it.name);
        let last_four = known_by(it, 50).rev().take(4);
        assert!(
            last_four.filter(|known| known.power > 0).count() >= 3,
            "{}",
            it.name
        );
    }
    for starter in IMPORT.bestiary.starters.map(|id| &IMPORT.bestiary[id]) {
        let attacks = known_by(starter, 5).filter(|known| known.power > 0);
        let of_its_type: BTreeSet<_> = attacks
            .map(|known| known.type_id == starter.primary)
            .collect();
        assert_eq!(of_its_type.len(), 2, "{}", starter.name);
    }
}

#[test]
fn every_move_is_learnt_and_every_effect_is_used() {
    let moves = IMPORT.bestiary.moves;
    let known = IMPORT
        .bestiary
        .species
        .iter()
        .flat_map(|it| known_by(it, 100));
    let known: BTreeSet<_> = known.map(|it| it.name).collect();
    for it in moves {
        assert!(known.contains(it.name), "{}", it.name);
    }
    let ailments: BTreeSet<_> = moves.iter().filter_map(|it| it.effect.ailment).collect();
    assert_eq!(ailments, Ailment::ALL.into());
    let changes = moves.iter().flat_map(|it| it.effect.stat_changes);
    assert_eq!(
        BTreeSet::from_iter(changes.map(|&(stat, _)| stat)),
        Stat::ALL.into()
    );
    let traits: [fn(&Move) -> bool; _] = [
        |it| it.priority > 0,
        |it| it.power > 0 && it.accuracy == 0,
        |it| it.effect.flinch_chance > 0,
        |it| it.effect.drain > 0,
        |it| it.effect.drain < 0,
        |it| it.effect.healing > 0,
        |it| it.effect.hits.1 > 1,
        |it| it.effect.critical_stage > 0,
    ];
    assert_eq!(traits.map(|has| moves.iter().any(has)), [true; 8]);
}
