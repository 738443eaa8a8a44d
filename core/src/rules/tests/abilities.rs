//! Each kind of ability.

use super::prelude::AbilityEffect::*;
use super::prelude::*;

const OURS: (Side, EventKind) = (Player, Ability(AbilityId(0)));
const THEIRS: (Side, EventKind) = (Foe, Ability(AbilityId(1)));
const SPECIAL: Move = Move {
    class: MoveClass::Special,
    ..TAP
};

#[test]
fn surge_works_for_its_type_at_a_third_of_full_hp() {
    let ours = plain(&[tap_of(Element::Wind), TAP]).able(Surge(Element::Wind));
    assert_eq!(
        Arena::duel(ours.clone().hp(67), idle()).fight(HIT)[1..],
        [(Foe, hit(24, 176))]
    );
    let mut arena = Arena::duel(ours.hp(66), idle());
    assert_eq!(arena.fight(HIT)[1..], [OURS, (Foe, hit(36, 164))]);
    assert_eq!(arena.turn(SECOND, FIRST, HIT)[1..], [(Foe, hit(24, 140))]);
}

#[test]
fn absorb_heals_a_quarter_and_counts_as_immunity() {
    let mut arena = Arena::duel(
        plain(&[tap_of(Element::Water)]),
        idle().able(Absorb(Element::Water)).hp(150),
    );
    assert!(arena.battle.offers_fallback(Player));
    assert_eq!(
        arena.battle.effectiveness(Player, MoveId(0)),
        Some(Effectiveness::Immune)
    );
    assert_eq!(
        arena.fight(&[])[1..],
        [
            THEIRS,
            (
                Foe,
                Healed {
                    cause: Remedy::Ability,
                    hp: 200
                }
            )
        ]
    );
    assert_eq!(arena.fight(&[])[1..], [THEIRS]);
}

#[test]
fn resist_halves_its_type() {
    let mut arena = Arena::duel(
        plain(&[tap_of(Element::Frost), TAP]),
        idle().able(Resist(Element::Frost)),
    );
    assert_eq!(arena.fight(HIT)[1..], [THEIRS, (Foe, hit(12, 188))]);
    assert_eq!(arena.turn(SECOND, FIRST, HIT)[1..], [(Foe, hit(24, 164))]);
}

#[test]
fn ward_keeps_off_its_ailment_alone() {
    let ours = plain(&[inflicts(Ailment::Sleep), inflicts(Ailment::Burn)]);
    let mut arena = Arena::duel(ours, idle().able(Ward(Ailment::Sleep)));
    assert_eq!(arena.fight(&[])[1..], [THEIRS]);
    assert_eq!(
        arena.turn(SECOND, FIRST, &[])[1],
        (Foe, Afflicted(Ailment::Burn))
    );
}

#[test]
fn barbs_answer_three_physical_hits_in_ten() {
    let mut arena = Arena::duel(
        plain(&[TAP, SPECIAL]),
        idle().able(Barbs(Ailment::Paralysis)),
    );
    assert_eq!(arena.turn(SECOND, FIRST, HIT).len(), 2);
    assert_eq!(arena.fight(&[NO_CRITICAL, TOP_ROLL, (30, 100)]).len(), 2);
    assert_eq!(
        arena.fight(&[NO_CRITICAL, TOP_ROLL, (29, 100)])[2..],
        [THEIRS, (Player, Afflicted(Ailment::Paralysis))]
    );
}

#[test]
fn thorns_answer_a_physical_move_once() {
    let double = tap_with(MoveEffect {
        hits: (2, 2),
        ..MoveEffect::NONE
    });
    let mut arena = Arena::duel(plain(&[double, SPECIAL]), idle().able(Thorns));
    assert_eq!(
        arena.fight(TWO_HITS)[4..],
        [
            THEIRS,
            (
                Player,
                Hurt {
                    cause: Harm::Thorns,
                    hp: 175
                }
            )
        ]
    );
    assert_eq!(arena.turn(SECOND, FIRST, HIT).len(), 2);
}

#[test]
fn menace_greets_the_creature_that_it_will_face() {
    let menace = || idle().able(Menace(Stat::Attack));
    let mut arena = Arena::tamer(Standard, &[menace(), menace()], &[idle(), idle()]);
    assert_eq!(
        arena.story()[2..],
        [OURS, (Foe, shifted(Stat::Attack, -1, -1))]
    );
    arena.turn(Action::Switch(Slot(1)), Action::Switch(Slot(1)), &[]);
    assert_eq!(arena.battle[Foe].stage(Stat::Attack), -1);
    assert_eq!(arena.fight(&[(0, 2)]), []);
}

#[test]
fn menace_waits_while_both_sides_replace() {
    let rash = plain(&[tap_with(MoveEffect {
        drain: -100,
        ..MoveEffect::NONE
    })])
    .hp(1);
    let mut arena = Arena::tamer(
        Standard,
        &[rash, idle().able(Menace(Stat::Speed))],
        &[idle().hp(1), idle()],
    );
    arena.fight(HIT);
    assert_eq!(arena.replace(Player, 1).len(), 1);
    assert_eq!(
        arena.replace(Foe, 1)[2],
        (Foe, shifted(Stat::Speed, -1, -1))
    );
}

#[test]
fn rally_follows_a_knock_out_unless_that_ends_the_battle() {
    let ours = plain(&[TAP]).able(Rally(Stat::Attack));
    let mut arena = Arena::tamer(Standard, &[ours], &[idle().hp(1), idle().hp(1)]);
    assert_eq!(
        arena.fight(HIT)[2..5],
        [
            (Foe, KnockedOut),
            OURS,
            (Player, shifted(Stat::Attack, 1, 1))
        ]
    );
    arena.replace(Foe, 1);
    assert!(!arena.fight(HIT).contains(&OURS));
}

#[test]
fn quicken_raises_speed_each_turn_until_the_limit() {
    let mut arena = Arena::duel(idle().able(Quicken), idle().base_speed(10));
    for stage in 1..=6 {
        assert_eq!(
            arena.fight(&[]),
            [OURS, (Player, shifted(Stat::Speed, 1, stage))]
        );
    }
    assert_eq!(arena.fight(&[]), []);
}

#[test]
fn mend_heals_a_sixteenth_while_there_is_a_wound() {
    let mut arena = Arena::duel(idle().able(Mend).hp(180), idle().base_speed(10));
    for hp in [192, 200] {
        assert_eq!(
            arena.fight(&[]),
            [
                OURS,
                (
                    Player,
                    Healed {
                        cause: Remedy::Ability,
                        hp
                    }
                )
            ]
        );
    }
    assert_eq!(arena.fight(&[]), []);
}

#[test]
fn unsinkable_survives_one_hit_from_full_hp() {
    let huge = || {
        plain(&[Move {
            power: 255,
            ..tap_of(Element::Fire)
        }])
    };
    let theirs = || idle().of(Element::Grass).able(Unsinkable);
    let mut arena = Arena::duel(huge(), theirs());
    assert_eq!((arena.fight(HIT)[2], arena.hp(Foe)), (THEIRS, 1));
    assert_eq!(
        Arena::duel(huge(), theirs().hp(199)).fight(HIT)[2],
        (Foe, KnockedOut)
    );
}

#[test]
fn armoured_leaves_no_roll_for_a_critical_hit() {
    let mut arena = Arena::duel(plain(&[TAP]), idle().able(Armoured));
    assert_eq!(arena.fight(&[TOP_ROLL])[1..], [(Foe, hit(24, 176))]);
}

#[test]
fn grit_adds_half_under_any_ailment_and_shrugs_off_a_burn() {
    let ours = || plain(&[TAP]).able(Grit);
    assert_eq!(
        Arena::duel(ours(), idle()).fight(HIT)[1],
        (Foe, hit(24, 176))
    );
    for ailment in [Ailment::Poison, Ailment::Burn] {
        assert_eq!(
            Arena::duel(ours().ailing(ailment), idle()).fight(HIT)[1..3],
            [OURS, (Foe, hit(36, 164))]
        );
    }
}

#[test]
fn steadfast_stops_only_what_a_foe_lowers() {
    let theirs = || {
        plain(&[shifts_self(&[(Stat::Defense, -1)])])
            .able(Steadfast)
            .base_speed(10)
    };
    let mut arena = Arena::duel(plain(&[shifts_foe(&[(Stat::Attack, -1)])]), theirs());
    assert_eq!(
        arena.fight(&[])[1..],
        [
            THEIRS,
            (Foe, used(1)),
            (Foe, shifted(Stat::Defense, -1, -1))
        ]
    );
    assert_eq!(
        Arena::duel(idle().able(Menace(Stat::Attack)), theirs()).story()[2..],
        [OURS, THEIRS]
    );
}

#[test]
fn keen_adds_three_tenths_to_accuracy() {
    let mut arena = Arena::duel(
        plain(&[Move {
            accuracy: 70,
            ..TAP
        }])
        .able(Keen),
        idle(),
    );
    assert_eq!(arena.fight(&[(91, 100)])[1], (Player, Missed));
    assert_eq!(
        arena.fight(&[(90, 100), NO_CRITICAL, TOP_ROLL])[1],
        (Foe, hit(24, 176))
    );
}

#[test]
fn reckless_takes_no_recoil() {
    let rash = tap_with(MoveEffect {
        drain: -50,
        healing: -25,
        ..MoveEffect::NONE
    });
    assert_eq!(
        Arena::duel(plain(&[rash]).able(Reckless), idle()).fight(HIT)[1..],
        [(Foe, hit(24, 176))]
    );
}
