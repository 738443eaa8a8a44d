//! What moves do besides plain damage, and stat stages.

use super::prelude::*;

const NONE: MoveEffect = MoveEffect::NONE;

#[test]
fn a_side_ailment_comes_with_its_chance() {
    let sting = tap_with(MoveEffect {
        ailment: Some(Ailment::Poison),
        ailment_chance: 30,
        ..NONE
    });
    let mut arena = Arena::duel(plain(&[sting]), idle());
    assert_eq!(arena.fight(&[NO_CRITICAL, TOP_ROLL, (30, 100)]).len(), 2);
    assert_eq!(
        arena.fight(&[NO_CRITICAL, TOP_ROLL, (29, 100)])[2],
        (Foe, Afflicted(Ailment::Poison))
    );
}

#[test]
fn a_flinch_costs_only_a_move_that_is_yet_to_come() {
    let scare = plain(&[tap_with(MoveEffect {
        flinch_chance: 30,
        ..NONE
    })]);
    let mut arena = Arena::duel(scare.clone(), plain(&[TAP]).base_speed(50));
    assert_eq!(
        arena.fight(&[NO_CRITICAL, TOP_ROLL, (29, 100)])[2..],
        [(Foe, Flinched)]
    );
    assert_eq!(
        arena.fight(&[HIT, &[(30, 100)], HIT].concat())[2],
        (Foe, used(1))
    );

    let mut arena = Arena::duel(scare.clone(), plain(&[TAP]).base_speed(150));
    assert_eq!(arena.fight(TWO_HITS).len(), 4);
    let mut arena = Arena::duel(scare, idle().hp(100));
    assert_eq!(
        arena
            .turn(FIRST, use_item(ItemEffect::Heal(20), 0), HIT)
            .len(),
        4
    );
}

#[test]
fn drain_and_recoil_are_shares_of_the_hp_taken() {
    let drains = |drain| plain(&[tap_with(MoveEffect { drain, ..NONE })]);
    let healed = |hp| {
        (
            Player,
            Healed {
                cause: Remedy::Drain,
                hp,
            },
        )
    };
    assert_eq!(
        Arena::duel(drains(50).hp(100), idle()).fight(HIT)[2],
        healed(112)
    );
    assert_eq!(
        Arena::duel(drains(50).hp(100), idle().hp(1)).fight(HIT)[2],
        healed(101)
    );
    assert_eq!(
        Arena::duel(drains(50).hp(195), idle()).fight(HIT)[2],
        healed(200)
    );
    assert_eq!(
        Arena::duel(drains(-25), idle()).fight(HIT)[2],
        (
            Player,
            Hurt {
                cause: Harm::Recoil,
                hp: 194
            }
        )
    );
}

#[test]
fn healing_is_a_share_of_full_hp_and_fails_when_there_is_no_wound() {
    let heals = |healing| plain(&[status(MoveEffect { healing, ..NONE })]);
    let mut arena = Arena::duel(heals(50).hp(30), idle());
    assert_eq!(
        arena.fight(&[])[1],
        (
            Player,
            Healed {
                cause: Remedy::Move,
                hp: 130
            }
        )
    );
    assert_eq!(
        arena.fight(&[])[1],
        (
            Player,
            Healed {
                cause: Remedy::Move,
                hp: 200
            }
        )
    );
    assert_eq!(arena.fight(&[])[1], (Player, Failed));
    assert_eq!(
        Arena::duel(heals(-25), idle()).fight(&[])[1],
        (
            Player,
            Hurt {
                cause: Harm::Recoil,
                hp: 150
            }
        )
    );
}

#[test]
fn each_of_several_hits_has_its_own_rolls_and_they_stop_at_a_knock_out() {
    let flurry = plain(&[tap_with(MoveEffect {
        hits: (2, 5),
        ..NONE
    })]);
    let mut arena = Arena::duel(flurry, idle().hp(60));
    assert_eq!(
        arena.fight(&[(0, 4), NO_CRITICAL, TOP_ROLL, NO_CRITICAL, (0, 16)])[1..],
        [
            (Foe, hit(24, 36)),
            (Foe, hit(20, 16)),
            (Player, HitCount(2))
        ]
    );
    assert_eq!(
        arena.fight(&[(3, 4), NO_CRITICAL, TOP_ROLL])[1..4],
        [(Foe, hit(16, 0)), (Player, HitCount(1)), (Foe, KnockedOut)]
    );
}

#[test]
fn each_critical_stage_doubles_the_rate() {
    let is_critical = |critical_stage, rolls: &[Roll]| {
        let slash = plain(&[tap_with(MoveEffect {
            critical_stage,
            ..NONE
        })]);
        matches!(
            Arena::duel(slash, idle()).fight(rolls)[1].1,
            Hit { critical: true, .. }
        )
    };
    assert!(is_critical(1, &[(93, 256), TOP_ROLL]));
    assert!(!is_critical(1, &[(94, 256), TOP_ROLL]));
    assert!(is_critical(u8::MAX, &[TOP_ROLL]));
}

#[test]
fn side_stat_changes_share_one_roll() {
    let stat_changes = &[(Stat::Speed, -1), (Stat::Attack, -2)];
    let mut arena = Arena::duel(
        plain(&[tap_with(MoveEffect {
            stat_changes,
            stat_chance: 20,
            ..NONE
        })]),
        idle(),
    );
    assert_eq!(arena.fight(&[NO_CRITICAL, TOP_ROLL, (20, 100)]).len(), 2);
    assert_eq!(
        arena.fight(&[NO_CRITICAL, TOP_ROLL, (19, 100)])[2..],
        [
            (Foe, shifted(Stat::Speed, -1, -1)),
            (Foe, shifted(Stat::Attack, -2, -2))
        ]
    );
}

#[test]
fn stages_stop_at_six_and_are_lost_on_leaving() {
    let mut arena = Arena::tamer(
        Standard,
        &[plain(&[shifts_self(&[(Stat::Speed, 4)])]), idle()],
        &[idle()],
    );
    for (by, stage, speed) in [(4, 4, 300), (2, 6, 400), (0, 6, 400)] {
        assert_eq!(
            arena.fight(&[])[1],
            (Player, shifted(Stat::Speed, by, stage))
        );
        assert_eq!(arena.battle[Player].speed(), speed);
    }
    arena.turn(Action::Switch(Slot(1)), FIRST, &[]);
    arena.turn(Action::Switch(Slot(0)), FIRST, &[]);
    assert_eq!(arena.battle[Player].speed(), 100);
}

#[test]
fn each_stage_bears_on_its_own_stat() {
    let special = Move {
        class: MoveClass::Special,
        ..TAP
    };
    for (setup, attack, damage) in [
        (shifts_self(&[(Stat::Attack, 2)]), TAP, 46),
        (shifts_self(&[(Stat::Attack, -2)]), TAP, 13),
        (shifts_self(&[(Stat::Attack, 2)]), special, 24),
        (shifts_self(&[(Stat::SpecialAttack, 1)]), special, 35),
        (shifts_foe(&[(Stat::Defense, -2)]), TAP, 46),
        (shifts_foe(&[(Stat::SpecialDefense, -2)]), TAP, 24),
        (shifts_foe(&[(Stat::SpecialDefense, 2)]), special, 13),
    ] {
        let mut arena = Arena::duel(plain(&[setup, attack]), idle());
        arena.fight(&[]);
        assert_eq!(
            arena.turn(SECOND, FIRST, HIT)[1],
            (Foe, hit(damage, 200 - damage))
        );
    }
}

#[test]
fn accuracy_and_evasion_move_in_thirds() {
    for (setup, chance) in [
        (shifts_self(&[(Stat::Accuracy, 1)]), 80),
        (shifts_self(&[(Stat::Accuracy, -1)]), 45),
        (shifts_foe(&[(Stat::Evasion, 3)]), 30),
        (shifts_foe(&[(Stat::Evasion, -1)]), 80),
    ] {
        let mut arena = Arena::duel(
            plain(&[
                setup,
                Move {
                    accuracy: 60,
                    ..TAP
                },
            ]),
            idle(),
        );
        arena.fight(&[]);
        assert_eq!(
            arena.turn(SECOND, FIRST, &[(chance, 100)])[1],
            (Player, Missed)
        );
        assert_eq!(
            arena.turn(SECOND, FIRST, &[(chance - 1, 100), NO_CRITICAL, TOP_ROLL])[1],
            (Foe, hit(24, 176))
        );
    }
}

#[test]
fn no_stat_falls_below_one() {
    let snail = Sketch {
        level: 1,
        ..idle().base_speed(1).ailing(Ailment::Paralysis)
    };
    let mut arena = Arena::duel(plain(&[shifts_foe(&[(Stat::Speed, -6)])]), snail);
    arena.fight(&[(3, 4)]);
    assert_eq!(arena.battle[Foe].speed(), 1);
}
