//! Bottles.

use super::prelude::*;
use crate::assets::items::BOTTLE;
use crate::rules::hold::HOLD_SIZE;

const THROW: Action = Action::Item {
    item: BOTTLE,
    target: Slot(0),
};
const SIDES: u32 = 4080;

fn full_party() -> [Sketch; 6] {
    core::array::from_fn(|_| idle())
}

/// Checks that the throw catches on the highest roll below `odds`, and on none higher.
#[track_caller]
fn assert_odds(throw: Action, wild: Sketch, odds: u32) {
    for (roll, caught) in [(odds - 1, true), (odds, false)] {
        let mut arena = Arena::wild(Standard, &[idle()], wild.clone());
        assert_eq!(
            arena.turn(throw, FIRST, &[(roll, SIDES)])[1],
            (Foe, Bottled { shakes: 3, caught })
        );
    }
}

#[test]
fn a_classic_bottle_always_catches_and_the_catch_loses_its_move() {
    let mut arena = Arena::wild(Classic, &[idle()], plain(&[TAP]));
    let story = arena.turn(THROW, FIRST, &[]);
    assert_eq!(
        story[1],
        (
            Foe,
            Bottled {
                shakes: 3,
                caught: true
            }
        )
    );
    assert_eq!(
        (arena.battle.outcome(), arena.hp(Player)),
        (Some(Outcome::Caught), 200)
    );
    assert_eq!(arena.bag.count(BOTTLE), 4);
}

#[test]
fn with_a_full_classic_party_the_creature_breaks_out_and_flees() {
    assert_eq!(
        Arena::wild(Classic, &full_party(), idle()).turn(THROW, FIRST, &[])[1..],
        [
            (
                Foe,
                Bottled {
                    shakes: 0,
                    caught: false
                }
            ),
            (Foe, Fled),
            (Player, Ended(Outcome::FoeFled))
        ]
    );
}

#[test]
fn a_tamers_creature_cannot_be_caught() {
    for rules in [Classic, Standard] {
        assert_eq!(
            Arena::tamer(rules, &[idle()], &[idle()]).refusal(THROW),
            Refusal::NotWild
        );
    }
}

#[test]
fn a_throw_is_refused_only_when_party_and_hold_are_both_full() {
    let check = |party: &[Sketch], stowed| {
        let arena = Arena::wild_with_hold(Standard, party, idle(), stowed);
        arena.battle.check(Player, THROW, &arena.bag)
    };
    assert_eq!(check(&full_party(), HOLD_SIZE), Err(Refusal::NoRoom));
    assert_eq!(check(&full_party(), HOLD_SIZE - 1), Ok(()));
    assert_eq!(check(&full_party()[1..], HOLD_SIZE), Ok(()));
}

#[test]
fn the_odds_follow_the_species_its_hp_and_its_ailment() {
    assert_odds(THROW, idle(), 272);
    assert_odds(
        THROW,
        Sketch {
            capture_rate: 255,
            ..idle()
        },
        1360,
    );
    assert_odds(THROW, idle().hp(100), 544);
    assert_odds(THROW, idle().ailing(Ailment::Burn), 408);
    assert_odds(THROW, idle().ailing(Ailment::Sleep), 544);
}

#[test]
fn the_odds_follow_the_bottle() {
    let bottle = |strength, favours| use_item(ItemEffect::Bottle { strength, favours }, 0);
    assert_odds(bottle(20, None), idle(), 544);
    assert_odds(
        bottle(30, Some(Element::Water)),
        idle().of(Element::Water),
        816,
    );
    assert_odds(bottle(30, Some(Element::Water)), idle(), 272);
}

#[test]
fn good_enough_odds_need_no_roll() {
    let easy = Sketch {
        capture_rate: 255,
        ..idle().hp(1).ailing(Ailment::Sleep)
    };
    assert_eq!(
        Arena::wild(Standard, &[idle()], easy).turn(THROW, FIRST, &[])[1].1,
        Bottled {
            shakes: 3,
            caught: true
        }
    );
}

#[test]
fn a_wider_miss_shakes_less_and_uses_the_turn() {
    for (roll, shakes) in [(500, 2), (1000, 1), (SIDES - 1, 0)] {
        let mut arena = Arena::wild(Standard, &[idle()], plain(&[TAP]));
        assert_eq!(
            arena.turn(THROW, FIRST, &[(roll, SIDES), NO_CRITICAL, TOP_ROLL])[1..3],
            [
                (
                    Foe,
                    Bottled {
                        shakes,
                        caught: false
                    }
                ),
                (Foe, used(1))
            ]
        );
    }
}
