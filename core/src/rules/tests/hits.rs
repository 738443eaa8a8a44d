//! Accuracy, critical hits, damage, PP and the fallback.

use core::num::NonZeroU16;

use super::prelude::*;
use crate::rules::{Blow, damage};

/// What the player's first move does to the foe.
fn result(rules: RuleSet, ours: Sketch, theirs: Sketch, rolls: &[Roll]) -> EventKind {
    Arena::tamer(rules, &[ours], &[theirs]).fight(rolls)[1].1
}

#[test]
fn a_move_hits_on_a_roll_below_its_accuracy() {
    let shaky = || {
        plain(&[Move {
            accuracy: 70,
            ..TAP
        }])
    };
    assert_eq!(
        result(
            Classic,
            shaky(),
            idle(),
            &[(69, 100), NO_CRITICAL, TOP_ROLL]
        ),
        hit(24, 176)
    );
    assert_eq!(result(Classic, shaky(), idle(), &[(70, 100)]), Missed);
}

#[test]
fn a_move_without_accuracy_hits_whatever_the_evasion() {
    let mut arena = Arena::duel(
        plain(&[TAP]),
        plain(&[shifts_self(&[(Stat::Evasion, 6)])]).base_speed(99),
    );
    assert_eq!(arena.fight(HIT)[3], (Foe, hit(24, 176)));
}

#[test]
fn a_hit_is_critical_below_half_the_base_speed() {
    // The level-adjusted Speed would give 50, not 47.
    let critical = Hit {
        damage: 36,
        hp: 164,
        critical: true,
        effectiveness: Effectiveness::Normal,
    };
    assert_eq!(
        result(Classic, plain(&[TAP]), idle(), &[(46, 256), TOP_ROLL]),
        critical
    );
    assert_eq!(
        result(Classic, plain(&[TAP]), idle(), &[(47, 256), TOP_ROLL]),
        hit(24, 176)
    );
}

#[test]
fn the_lowest_roll_is_85_percent() {
    let heavy = plain(&[Move { power: 223, ..TAP }]);
    assert_eq!(
        result(Classic, heavy, idle(), &[NO_CRITICAL, (0, 16)]),
        hit(85, 115)
    );
}

#[test]
fn either_of_the_attackers_types_adds_half() {
    for types in [
        (Element::Beast, None),
        (Element::Wind, Some(Element::Beast)),
    ] {
        assert_eq!(
            result(
                Classic,
                Sketch {
                    types,
                    ..plain(&[TAP])
                },
                idle(),
                HIT
            ),
            hit(36, 164)
        );
    }
}

#[test]
fn the_defenders_types_multiply_and_the_hint_agrees() {
    for (types, damage, effectiveness) in [
        ((Element::Grass, None), 48, Effectiveness::Strong),
        (
            (Element::Grass, Some(Element::Frost)),
            96,
            Effectiveness::Strong,
        ),
        (
            (Element::Grass, Some(Element::Water)),
            24,
            Effectiveness::Normal,
        ),
        ((Element::Water, None), 12, Effectiveness::Weak),
        (
            (Element::Water, Some(Element::Stone)),
            6,
            Effectiveness::Weak,
        ),
    ] {
        let mut arena = Arena::duel(plain(&[tap_of(Element::Fire)]), Sketch { types, ..idle() });
        assert_eq!(
            arena.battle.effectiveness(Player, MoveId(0)),
            Some(effectiveness)
        );
        assert_eq!(
            arena.fight(HIT)[1].1,
            Hit {
                damage,
                hp: 200 - damage,
                critical: false,
                effectiveness
            }
        );
    }
}

#[test]
fn an_immune_foe_takes_nothing_and_brings_out_the_fallback() {
    for rules in [Classic, Standard] {
        let beast = plain(&[TAP]).of(Element::Beast);
        let mut arena = Arena::tamer(rules, &[beast], &[idle().of(Element::Ghost)]);
        assert_eq!(
            arena.battle.effectiveness(Player, MoveId(0)),
            Some(Effectiveness::Immune)
        );
        assert_eq!(arena.battle.effectiveness(Foe, MoveId(1)), None);
        assert_eq!(
            arena.battle.attacks(Player).collect::<Vec<_>>(),
            [FIRST, Action::Fallback]
        );
        assert_eq!(arena.fight(&[]), [(Player, used(0)), (Foe, Immune)]);
        assert_eq!(
            arena.turn(Action::Fallback, FIRST, HIT),
            [(Player, UsedMove(None)), (Foe, hit(15, 185))]
        );
    }
}

#[test]
fn the_fallback_is_only_for_those_that_cannot_do_damage() {
    assert_eq!(
        Arena::duel(plain(&[TAP]), idle()).refusal(Action::Fallback),
        Refusal::HasBetterMove
    );
    assert_eq!(
        Arena::duel(idle(), idle())
            .battle
            .attacks(Player)
            .collect::<Vec<_>>(),
        [FIRST, Action::Fallback]
    );
    let mut arena = Arena::duel(plain(&[]), idle());
    assert_eq!(arena.refusal(FIRST), Refusal::NoSuchMove);
    assert_eq!(
        arena.battle.attacks(Player).collect::<Vec<_>>(),
        [Action::Fallback]
    );
}

#[test]
fn pp_is_spent_even_on_a_miss_but_only_under_the_standard_rules() {
    let once = || {
        [plain(&[Move {
            pp: 1,
            accuracy: 50,
            ..TAP
        }])]
    };
    let mut arena = Arena::tamer(Standard, &once(), &[idle()]);
    arena.fight(&[(99, 100)]);
    assert_eq!(arena.refusal(FIRST), Refusal::NoPp);
    assert_eq!(
        arena.battle.attacks(Player).collect::<Vec<_>>(),
        [Action::Fallback]
    );

    let mut arena = Arena::tamer(Classic, &once(), &[idle()]);
    arena.fight(&[(99, 100)]);
    assert_eq!(arena.battle.attacks(Player).collect::<Vec<_>>(), [FIRST]);
}

#[test]
fn only_the_standard_rules_use_the_special_stats() {
    let mut mage = plain(&[Move {
        class: MoveClass::Special,
        ..TAP
    }]);
    let mut frail = idle();
    (mage.base.special_attack, frail.base.special_defense) = (195, 45);
    assert_eq!(
        result(Standard, mage.clone(), frail.clone(), HIT),
        hit(90, 110)
    );
    assert_eq!(
        result(Classic, mage.clone(), frail.clone(), HIT),
        hit(24, 176)
    );
    mage.learnset[0].1 = TAP;
    assert_eq!(result(Standard, mage, frail, HIT), hit(24, 176));
}

#[test]
fn the_classic_rules_have_no_move_effects_or_abilities() {
    let effect = MoveEffect {
        ailment: Some(Ailment::Burn),
        drain: -50,
        hits: (3, 3),
        ..MoveEffect::NONE
    };
    let ours = plain(&[tap_with(effect)]).able(AbilityEffect::Quicken);
    let mut arena = Arena::tamer(Classic, &[ours], &[idle().able(AbilityEffect::Thorns)]);
    assert_eq!(arena.fight(HIT), [(Player, used(0)), (Foe, hit(24, 176))]);
}

#[test]
fn damage_agrees_with_wide_arithmetic_at_every_extreme() {
    for case in 0..1 << 8 {
        let high = |bit: u32| case & (1 << bit) != 0;
        let extreme = |bit| if high(bit) { u16::MAX } else { 1 };
        let blow = Blow {
            level: if high(0) { Level::MAX } else { Level::MIN },
            power: extreme(1),
            attack: extreme(2),
            defense: NonZeroU16::new(extreme(3)).unwrap(),
            critical: high(4),
            roll: if high(5) { u8::MAX } else { 85 },
            stab: high(6),
            type_x100: extreme(7),
        };
        let half_again = |hp: u128, applies| if applies { hp * 3 / 2 } else { hp };
        let force = (2 * u128::from(blow.level.get()) / 5 + 2) * u128::from(blow.power);
        let base = force * u128::from(blow.attack) / u128::from(blow.defense.get()) / 50 + 2;
        let rolled = half_again(base, blow.critical) * u128::from(blow.roll) / 100;
        let expected = half_again(rolled, blow.stab) * u128::from(blow.type_x100) / 100;
        assert_eq!(u128::from(damage(blow)), expected.max(1), "{blow:?}");
    }
}

#[test]
fn the_strongest_hit_on_the_weakest_foe_overflows_nothing() {
    let moves = [
        shifts_self(&[(Stat::Attack, 6)]),
        Move {
            power: 255,
            ..tap_of(Element::Fire)
        },
    ];
    let mut giant = Sketch {
        level: 100,
        ..plain(&moves).of(Element::Fire)
    };
    let mut gnat = Sketch {
        level: 1,
        ..plain(&[shifts_self(&[(Stat::Defense, -6)])]).of(Element::Grass)
    };
    (giant.base.attack, gnat.base.defense) = (255, 1);
    let mut arena = Arena::duel(giant, gnat);
    arena.fight(&[]);
    assert_eq!(arena.battle.expected_damage(Player, SECOND), 13 * 256);
    arena.turn(SECOND, FIRST, &[(0, 256), TOP_ROLL]);
    assert_eq!(arena.battle.outcome(), Some(Outcome::Won));
}
