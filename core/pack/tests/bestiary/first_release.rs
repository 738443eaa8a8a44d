//! A folder as the first release read it. The fixture stays for ever, and is never changed.

use brinebound_pack::bestiary::import;
use brinebound_tables::bestiary::*;
use brinebound_tables::picture::Colour;

use crate::promises;
use crate::scratch::{Scratch, numbered};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/bestiary-1");
/// A folder with no abilities of its own may name any of these.
const ABILITIES: &str = "last-ember spring-tide deep-roots second-wind sponge storm-eater \
    fire-eater blubber iron-belly night-watch sea-legs foul-spines live-hull barnacled black-flag \
    plunderer following-sea shipwright unsinkable ironclad old-salt anchored lookout daredevil";

fn bestiary() -> &'static Bestiary {
    let bestiary = import(FIXTURE.as_ref()).unwrap().bestiary;
    promises::check(bestiary);
    bestiary
}

#[test]
fn its_species_mean_what_they_meant() {
    let bestiary = bestiary();
    assert_eq!(bestiary.identity, 2_374_431_489);
    let [ash, soot, zap] = [1, 2, 3].map(|number| numbered(bestiary, number));
    assert_eq!([ash, soot, zap].map(|it| it.name), ["Ash,é", "Soot", "Zap"]);
    assert_eq!(promises::stats(soot), [20, 40, 60, 80, 100, 120]);
    let (primary, secondary) = (&bestiary[soot.primary], &bestiary[soot.secondary.unwrap()]);
    assert_eq!(
        (primary.element, primary.efficacy),
        (Element::Fire, &[200, 50][..])
    );
    assert_eq!(
        (secondary.name, secondary.element),
        ("Plain", Element::Beast)
    );
    assert_eq!(
        (ash.capture_rate, ash.base_experience, ash.growth[99]),
        (190, 60, 891)
    );
    let evolutions = ash.evolutions.iter();
    assert!(
        evolutions
            .map(|it| (it.level, bestiary[it.into].name))
            .eq([(7, "Soot")])
    );
    let lessons = ash.learnset.iter();
    assert!(
        lessons
            .map(|it| (it.level, bestiary[it.teaches].name))
            .eq([(1, "Bump"), (6, "Flare Up")])
    );
    assert_eq!((ash.habitat, ash.lore), (Biome::Tropic, "It smoulders."));
    assert_eq!(
        bestiary[ash.ability].effect,
        AbilityEffect::Surge(Element::Fire)
    );
    assert_eq!(bestiary[bestiary.starters[0]].number, 1);
    let movement = Movement {
        walk: 9,
        jump: 0,
        climb: 9,
        swim: -9,
        fly: Some(9),
        height: 4,
    };
    assert_eq!((zap.legendary, zap.movement), (true, movement));
}

#[test]
fn its_moves_mean_what_they_meant() {
    let [bump, flare, brace, lull] = bestiary().moves else {
        panic!("it has four moves");
    };
    let figures = |it: &Move| (it.class, it.power, it.pp, it.accuracy, it.priority);
    assert_eq!(figures(bump), (MoveClass::Physical, 40, 35, 100, 0));
    assert_eq!(figures(flare), (MoveClass::Special, 255, 10, 0, 7));
    assert_eq!(figures(lull), (MoveClass::Status, 0, 5, 60, -7));
    assert_eq!(
        flare.effect,
        MoveEffect {
            ailment: Some(Ailment::Burn),
            ailment_chance: 30,
            flinch_chance: 10,
            stat_changes: &[(Stat::SpecialAttack, -2)],
            changes_user: true,
            drain: -25,
            hits: (2, 5),
            critical_stage: 1,
            ..MoveEffect::NONE
        }
    );
    assert_eq!(brace.effect.stat_changes, [(Stat::Defense, 6)]);
    assert_eq!(lull.effect.ailment, Some(Ailment::Sleep));
}

#[test]
fn its_pictures_are_drawn() {
    let bestiary = bestiary();
    let colour = |number, x, y| numbered(bestiary, number).picture.pixel(x, y);
    assert_eq!(
        [30, 48, 58].map(|y| colour(1, 32, y)),
        [None, Some(Colour(0xe44)), Some(Colour(0x26b))]
    );
    assert_eq!(
        [(40, 24), (24, 24), (32, 48)].map(|(x, y)| colour(2, x, y)),
        [0x5a4, 0xfff, 0x26b].map(|rgb| Some(Colour(rgb)))
    );
}

#[test]
fn the_games_abilities_keep_their_identifiers() {
    let scratch = Scratch::copy_of(FIXTURE);
    scratch.remove("extra_abilities.csv");
    let mut ids = Vec::from_iter(ABILITIES.split(' ').map(|identifier| {
        scratch.write(
            "extra_species.csv",
            format!("species_id,ability\n1,{identifier}"),
        );
        numbered(scratch.import().bestiary, 1).ability
    }));
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 24);
}
