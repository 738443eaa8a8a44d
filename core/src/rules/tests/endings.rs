//! How battles end, and what comes of them.

use super::prelude::*;
use crate::rules::Grade;
use crate::rules::battle::{Award, Unseen};
use crate::rules::exhibition::play_out;

/// A level-50 sketch is worth 71 × 50 / 7.
const WORTH: u32 = 507;

fn award(story: &[(Side, EventKind)]) -> Option<Award> {
    story.iter().find_map(|event| match event {
        (Foe, Yielded(award)) => Some(*award),
        _ => None,
    })
}

fn shares(story: &[(Side, EventKind)]) -> [u32; 3] {
    [0, 1, 2].map(|slot| award(story).unwrap().share(Slot(slot)))
}

#[test]
fn a_tamer_battle_ends_only_with_a_whole_party() {
    let mut arena = Arena::tamer(Classic, &[plain(&[TAP])], &[idle().hp(1), idle().hp(1)]);
    arena.fight(HIT);
    assert_eq!(arena.battle.outcome(), None);
    arena.replace(Foe, 1);
    assert_eq!(
        arena.fight(HIT).last(),
        Some(&(Player, Ended(Outcome::Won)))
    );
    assert_eq!(arena.refusal(FIRST), Refusal::NotNow);
}

#[test]
fn a_wild_battle_ends_with_either_knock_out() {
    let mut arena = Arena::wild(Classic, &[plain(&[TAP])], idle().hp(1));
    assert_eq!(
        arena.fight(HIT).last(),
        Some(&(Player, Ended(Outcome::Won)))
    );
    let mut arena = Arena::wild(Classic, &[idle().hp(1), idle().hp(0)], plain(&[TAP]));
    assert_eq!(
        arena.fight(HIT)[2..],
        [(Player, KnockedOut), (Player, Ended(Outcome::Lost))]
    );
}

#[test]
fn a_party_that_cannot_fight_loses_at_once() {
    assert_eq!(
        Arena::duel(idle().hp(0), idle()).story().last(),
        Some(&(Player, Ended(Outcome::Lost)))
    );
}

#[test]
fn if_both_sides_fall_at_once_the_player_has_lost() {
    let rash = plain(&[tap_with(MoveEffect {
        drain: -50,
        ..MoveEffect::NONE
    })])
    .hp(1);
    let mut arena = Arena::duel(rash, idle().hp(10));
    assert_eq!(
        arena.fight(HIT)[3..],
        [
            (Foe, KnockedOut),
            (Player, KnockedOut),
            (Player, Ended(Outcome::BothFell))
        ]
    );
    assert!(Outcome::BothFell.is_defeat());
}

#[test]
fn one_that_falls_to_its_own_recoil_leaves_the_foe_no_target() {
    let rash = plain(&[tap_with(MoveEffect {
        drain: -50,
        ..MoveEffect::NONE
    })])
    .hp(1);
    let mut arena = Arena::tamer(Standard, &[rash, idle()], &[plain(&[TAP]).base_speed(10)]);
    assert_eq!(arena.fight(HIT).last(), Some(&(Player, KnockedOut)));
}

#[test]
fn poison_does_nothing_after_the_deciding_blow() {
    let dying = || [plain(&[TAP]).hp(1).ailing(Ailment::Poison)];
    let mut arena = Arena::tamer(Standard, &dying(), &[idle().hp(1)]);
    arena.fight(HIT);
    assert_eq!(
        (arena.battle.outcome(), arena.hp(Player)),
        (Some(Outcome::Won), 1)
    );

    let mut arena = Arena::tamer(Standard, &dying(), &[idle().hp(1), idle()]);
    assert_eq!(award(&arena.fight(HIT)), None);
    assert_eq!(arena.battle.outcome(), Some(Outcome::Lost));
}

#[test]
fn the_first_to_fall_to_poison_decides_the_battle() {
    let dying = || idle().hp(1).ailing(Ailment::Poison);
    let mut arena = Arena::duel(dying(), dying().base_speed(200));
    assert!(award(&arena.fight(&[])).is_some());
    assert_eq!(
        (arena.battle.outcome(), arena.hp(Player)),
        (Some(Outcome::Won), 1)
    );
}

#[test]
fn those_that_fought_get_full_experience_and_the_rest_half() {
    let ours = [idle(), idle(), plain(&[TAP])];
    let mut arena = Arena::tamer(Classic, &ours, &[idle().hp(1), idle().hp(1)]);
    arena.turn(Action::Switch(Slot(2)), FIRST, &[]);
    assert_eq!(shares(&arena.fight(HIT)), [WORTH, WORTH / 2, WORTH]);
    arena.replace(Foe, 1);
    assert_eq!(shares(&arena.fight(HIT)), [WORTH / 2, WORTH / 2, WORTH]);
}

#[test]
fn a_catch_gives_experience_too() {
    let bottle = use_item(
        ItemEffect::Bottle {
            strength: 10,
            favours: None,
        },
        0,
    );
    let story = Arena::wild(Classic, &[idle()], idle()).turn(bottle, FIRST, &[]);
    assert_eq!(shares(&story)[0], WORTH);
}

#[test]
fn wounds_ailments_and_spent_pp_outlast_the_battle() {
    let ours = [
        idle().hp(1).ailing(Ailment::Burn),
        plain(&[TAP]).ailing(Ailment::Poison),
    ];
    let mut arena = Arena::tamer(Standard, &ours, &[idle().base_speed(10)]);
    arena.fight(&[]);
    arena.replace(Player, 1);
    arena.fight(HIT);
    arena.battle.store(Player, arena.party.members_mut());
    let [fallen, fighter] = [0, 1].map(|slot| arena.party[Slot(slot)].condition);
    assert_eq!((fallen.hp, fallen.ailment), (0, None));
    assert_eq!((fighter.hp, fighter.ailment), (175, Some(Ailment::Poison)));
    assert_eq!(fighter.moves.get(MoveSlot(0)).unwrap().pp, 9);
}

#[test]
fn a_new_level_and_move_count_in_the_same_battle() {
    let mut arena = Arena::duel(
        plain(&[shifts_self(&[(Stat::Speed, 2)])]).hp(150),
        plain(&[WAIT, TAP]),
    );
    let bestiary = arena.battle.bestiary();
    arena.fight(&[]);
    arena.battle.store(Player, arena.party.members_mut());
    arena.party[Slot(0)]
        .gain_experience(bestiary, &mut 100)
        .unwrap();
    arena.party[Slot(0)].learn(bestiary, MoveId(2)).unwrap();
    arena.battle.reload(Player, &arena.party);
    assert_eq!((arena.hp(Player), arena.battle[Player].speed()), (153, 202));
    assert_eq!(
        arena.battle.attacks(Player).collect::<Vec<_>>(),
        [FIRST, SECOND]
    );
}

#[test]
fn a_battle_ends_even_if_both_mend_faster_than_they_can_be_hurt() {
    let heal = status(MoveEffect {
        healing: 50,
        ..MoveEffect::NONE
    });
    let mut wall = plain(&[TAP, heal])
        .of(Element::Ghost)
        .able(AbilityEffect::Mend);
    (wall.base.attack, wall.base.defense) = (1, 255);
    let walls = [wall.clone(), wall];
    // Mending, then 1 HP a turn off two creatures, their twenty heals, and the expert's items.
    let longest = 200 + 2 * 200 + 20 * (100 + 1) + 2 * (200 + 1);
    for grade in [Grade::Random, Grade::Greedy, Grade::Expert] {
        let mut battle = Arena::tamer(Standard, &walls, &walls).battle;
        let report = play_out(
            &mut battle,
            [grade; 2],
            &mut SeededDice::from_seed(1),
            &mut Unseen,
        );
        assert!(
            (200..longest).contains(&report.turns),
            "{grade:?}: {report:?}"
        );
    }
}
