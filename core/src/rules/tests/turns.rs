//! Who goes first, switching, replacing and running.

use super::prelude::*;

const POTION: ItemEffect = ItemEffect::Heal(20);

fn first_mover(ours: Sketch, theirs: Sketch, coin: &[Roll]) -> Side {
    Arena::duel(ours, theirs).fight(&[coin, TWO_HITS].concat())[0].0
}

#[test]
fn the_first_that_can_fight_starts() {
    let arena = Arena::tamer(Classic, &[idle().hp(0), idle().hp(7), idle()], &[idle()]);
    let sent = |hp| SentOut {
        hp,
        max_hp: 200,
        ailment: None,
    };
    assert_eq!(arena.story(), [(Foe, sent(200)), (Player, sent(7))]);
    assert_eq!(arena.events[1].slot, Slot(1));
}

#[test]
fn priority_comes_before_speed_and_speed_before_a_coin() {
    let (quick, tap) = (plain(&[Move { priority: 1, ..TAP }]), plain(&[TAP]));
    assert_eq!(
        first_mover(quick.clone().base_speed(10), tap.clone(), &[]),
        Player
    );
    assert_eq!(first_mover(tap.clone(), quick.base_speed(10), &[]), Foe);
    assert_eq!(
        first_mover(tap.clone().base_speed(96), tap.clone(), &[]),
        Player
    );
    assert_eq!(
        first_mover(tap.clone().base_speed(94), tap.clone(), &[]),
        Foe
    );
    assert_eq!(first_mover(tap.clone(), tap.clone(), &[(0, 2)]), Player);
    assert_eq!(first_mover(tap.clone(), tap, &[(1, 2)]), Foe);
}

#[test]
fn speed_is_adjusted_for_level() {
    let young = Sketch {
        level: 40,
        ..plain(&[TAP]).base_speed(110)
    };
    assert_eq!(first_mover(young, plain(&[TAP]), &[]), Foe);
}

#[test]
fn anything_but_a_move_goes_first() {
    let quick = plain(&[Move { priority: 5, ..TAP }])
        .base_speed(200)
        .hp(100);
    let mut arena = Arena::duel(plain(&[TAP]).hp(100), quick.clone());
    assert_eq!(
        arena.turn(use_item(POTION, 0), FIRST, HIT).last(),
        Some(&(Player, hit(24, 96)))
    );
    let mut arena = Arena::duel(quick, plain(&[TAP]).hp(100));
    assert_eq!(
        arena.turn(FIRST, use_item(POTION, 0), HIT).last(),
        Some(&(Foe, hit(24, 96)))
    );
}

#[test]
fn switching_uses_the_turn_and_the_newcomer_takes_the_hit() {
    let mut arena = Arena::tamer(Classic, &[idle(), idle().hp(50)], &[plain(&[TAP])]);
    let sent = SentOut {
        hp: 50,
        max_hp: 200,
        ailment: None,
    };
    assert_eq!(
        arena.turn(Action::Switch(Slot(1)), FIRST, HIT),
        [
            (Player, Withdrew),
            (Player, sent),
            (Foe, used(2)),
            (Player, hit(24, 26))
        ]
    );
    let slots: Vec<_> = arena.events.iter().map(|event| event.slot.0).collect();
    assert_eq!(slots, [0, 1, 0, 1]);
}

#[test]
fn only_a_fit_reserve_can_be_switched_in() {
    let mut arena = Arena::tamer(Classic, &[idle(), idle().hp(0)], &[idle()]);
    assert_eq!(
        arena.refusal(Action::Switch(Slot(0))),
        Refusal::AlreadyFighting
    );
    assert_eq!(arena.refusal(Action::Switch(Slot(1))), Refusal::KnockedOut);
    assert_eq!(
        arena.refusal(Action::Switch(Slot(2))),
        Refusal::NoSuchCreature
    );
}

#[test]
fn a_knocked_out_creature_loses_its_move_and_must_be_replaced_for_free() {
    let slow = plain(&[TAP]).base_speed(10).hp(5);
    let mut arena = Arena::tamer(Classic, &[slow, idle()], &[plain(&[TAP])]);
    assert_eq!(
        arena.battle.replace(Player, Slot(1), &mut Vec::new()),
        Err(Refusal::NotNow)
    );
    assert_eq!(
        arena.fight(HIT),
        [(Foe, used(2)), (Player, hit(5, 0)), (Player, KnockedOut)]
    );

    assert!(arena.battle.must_replace(Player) && !arena.battle.must_replace(Foe));
    assert_eq!(arena.refusal(FIRST), Refusal::NotNow);
    assert_eq!(
        arena.battle.replace(Player, Slot(0), &mut Vec::new()),
        Err(Refusal::KnockedOut)
    );
    assert_eq!(
        arena.replace(Player, 1),
        [(
            Player,
            SentOut {
                hp: 200,
                max_hp: 200,
                ailment: None
            }
        )]
    );
    assert_eq!(arena.battle.turns(), 1);
}

#[test]
fn running_gets_easier_with_each_attempt() {
    // 100 × 32 / (100 / 4) is 128, and each attempt adds 30.
    let mut arena = Arena::wild(Classic, &[idle()], plain(&[TAP]));
    assert_eq!(
        arena.turn(Action::Run, FIRST, &[(158, 256), NO_CRITICAL, TOP_ROLL]),
        [
            (Player, FailedToFlee),
            (Foe, used(1)),
            (Player, hit(24, 176))
        ]
    );
    assert_eq!(
        arena.turn(Action::Run, FIRST, &[(187, 256)]),
        [(Player, Fled), (Player, Ended(Outcome::Escaped))]
    );
    let mut arena = Arena::wild(Classic, &[idle()], idle());
    assert_eq!(
        arena.turn(Action::Run, FIRST, &[(157, 256)])[0],
        (Player, Fled)
    );
}

#[test]
fn a_zero_divisor_means_escape() {
    // Six stages take a Speed of 256 to 1,024, whose quarter is 0 modulo 256.
    let wild = plain(&[shifts_self(&[(Stat::Speed, 6)])]).base_speed(251);
    let mut arena = Arena::wild(Standard, &[idle().base_speed(1)], wild);
    arena.fight(&[]);
    assert_eq!(arena.battle[Foe].speed(), 1024);
    assert_eq!(arena.turn(Action::Run, FIRST, &[])[0], (Player, Fled));
}

#[test]
fn there_is_no_running_from_a_tamer() {
    assert_eq!(
        Arena::duel(idle(), idle()).refusal(Action::Run),
        Refusal::NoEscape
    );
}

#[test]
fn a_wild_creature_that_flees_ends_the_battle_before_the_players_move() {
    let mut arena = Arena::wild(Classic, &[plain(&[TAP])], idle());
    assert_eq!(
        arena.turn(FIRST, Action::Run, &[(157, 256)]),
        [(Foe, Fled), (Player, Ended(Outcome::FoeFled))]
    );
}
