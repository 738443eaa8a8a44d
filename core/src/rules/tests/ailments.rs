//! Each ailment, from its start to its end.

use super::prelude::*;

#[test]
fn poison_takes_an_eighth_each_turn() {
    let mut arena = Arena::duel(plain(&[inflicts(Ailment::Poison)]), idle());
    let hurt = |hp| {
        (
            Foe,
            Hurt {
                cause: Harm::Poison,
                hp,
            },
        )
    };
    assert_eq!(
        arena.fight(&[])[1..],
        [(Foe, Afflicted(Ailment::Poison)), hurt(175)]
    );
    assert_eq!(arena.fight(&[])[1..], [(Player, Failed), hurt(150)]);
}

#[test]
fn a_burn_takes_a_sixteenth_and_halves_only_attack() {
    let moves = [
        TAP,
        Move {
            class: MoveClass::Special,
            ..TAP
        },
    ];
    let mut arena = Arena::duel(plain(&moves).ailing(Ailment::Burn), idle());
    assert_eq!(
        arena.fight(HIT)[1..],
        [
            (Foe, hit(13, 187)),
            (
                Player,
                Hurt {
                    cause: Harm::Burn,
                    hp: 188
                }
            )
        ]
    );
    assert_eq!(arena.turn(SECOND, FIRST, HIT)[1], (Foe, hit(24, 163)));
}

#[test]
fn sleep_costs_from_one_to_three_moves_and_no_pp() {
    for lost in 1..=3 {
        let lull = Move {
            priority: 1,
            ..inflicts(Ailment::Sleep)
        };
        let mut arena = Arena::duel(plain(&[lull, WAIT]), plain(&[Move { pp: 1, ..TAP }]));
        assert_eq!(
            arena.fight(&[(lost - 1, 3)])[2],
            (Foe, Hindered(Ailment::Sleep))
        );
        for _ in 1..lost {
            assert_eq!(
                arena.turn(SECOND, FIRST, &[]),
                [(Foe, Hindered(Ailment::Sleep))]
            );
        }
        assert_eq!(
            arena.turn(SECOND, FIRST, HIT)[..2],
            [(Foe, Cured(Ailment::Sleep)), (Foe, used(2))]
        );
    }
}

#[test]
fn one_that_comes_to_a_battle_asleep_loses_one_move() {
    let mut arena = Arena::duel(plain(&[TAP]).ailing(Ailment::Sleep), idle());
    assert_eq!(arena.fight(&[]), [(Player, Hindered(Ailment::Sleep))]);
    assert_eq!(arena.fight(HIT)[0], (Player, Cured(Ailment::Sleep)));
}

#[test]
fn paralysis_halves_speed_and_costs_one_move_in_four() {
    let mut arena = Arena::duel(plain(&[TAP]).ailing(Ailment::Paralysis), idle());
    assert_eq!(arena.battle[Player].speed(), 50);
    assert_eq!(
        arena.fight(&[(0, 4)]),
        [(Player, Hindered(Ailment::Paralysis))]
    );
    assert_eq!(
        arena.fight(&[(1, 4), NO_CRITICAL, TOP_ROLL])[0],
        (Player, used(0))
    );
}

#[test]
fn a_freeze_ends_one_time_in_four_or_with_fire() {
    let mut arena = Arena::duel(plain(&[TAP]).ailing(Ailment::Freeze), idle());
    assert_eq!(
        arena.fight(&[(1, 4)]),
        [(Player, Hindered(Ailment::Freeze))]
    );
    assert_eq!(
        arena.fight(&[(0, 4), NO_CRITICAL, TOP_ROLL])[0],
        (Player, Cured(Ailment::Freeze))
    );

    let mut arena = Arena::duel(
        plain(&[TAP, tap_of(Element::Fire)]),
        idle().ailing(Ailment::Freeze),
    );
    assert_eq!(
        arena.fight(&[NO_CRITICAL, TOP_ROLL, (1, 4)])[2],
        (Foe, Hindered(Ailment::Freeze))
    );
    assert_eq!(
        arena.turn(SECOND, FIRST, HIT)[2..],
        [(Foe, Cured(Ailment::Freeze))]
    );
}

#[test]
fn confusion_turns_one_move_in_three_on_its_user_until_it_passes() {
    let muddle = Move {
        priority: 1,
        ..inflicts(Ailment::Confusion)
    };
    let mut arena = Arena::duel(plain(&[muddle, WAIT]), plain(&[TAP]));
    assert_eq!(
        arena.fight(&[(0, 3), (0, 3)])[1..],
        [
            (Foe, Afflicted(Ailment::Confusion)),
            (Foe, Confused),
            (
                Foe,
                Hurt {
                    cause: Harm::Confusion,
                    hp: 185
                }
            )
        ]
    );
    assert_eq!(
        arena.fight(&[(1, 3), NO_CRITICAL, TOP_ROLL])[1..4],
        [(Player, Failed), (Foe, Confused), (Foe, used(2))]
    );
    assert_eq!(
        arena.turn(SECOND, FIRST, HIT)[..2],
        [(Foe, Cured(Ailment::Confusion)), (Foe, used(2))]
    );
}

#[test]
fn confusion_joins_a_lasting_ailment_but_only_that_outlasts_a_switch() {
    let ours = [idle().ailing(Ailment::Burn), idle()];
    let mut arena = Arena::tamer(
        Standard,
        &ours,
        &[plain(&[inflicts(Ailment::Confusion), WAIT])],
    );
    arena.fight(&[(2, 3), (2, 3)]);
    assert!(arena.battle[Player].is_confused());
    arena.turn(Action::Switch(Slot(1)), SECOND, &[]);
    let back = arena.turn(Action::Switch(Slot(0)), SECOND, &[]);
    assert_eq!(
        back[1].1,
        SentOut {
            hp: 188,
            max_hp: 200,
            ailment: Some(Ailment::Burn)
        }
    );
    assert!(!arena.battle[Player].is_confused());
}

#[test]
fn four_types_are_each_safe_from_an_ailment() {
    for (element, ailment) in [
        (Element::Venom, Ailment::Poison),
        (Element::Fire, Ailment::Burn),
        (Element::Lightning, Ailment::Paralysis),
        (Element::Frost, Ailment::Freeze),
    ] {
        let safe = Sketch {
            types: (Element::Wind, Some(element)),
            ..idle()
        };
        assert_eq!(
            Arena::duel(plain(&[inflicts(ailment)]), safe).fight(&[])[1..],
            [(Foe, Immune)]
        );
    }
}
