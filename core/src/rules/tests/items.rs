//! Each kind of item, in and out of battle.

use super::prelude::*;
use crate::assets::items::{BOTTLE, POTION, REVIVE};
use crate::rules::bag::Bag;
use crate::rules::condition::ItemRefusal;

fn give(item: ItemId, target: u8) -> Action {
    Action::Item {
        item,
        target: Slot(target),
    }
}

fn healed(hp: u16) -> (Side, EventKind) {
    (
        Player,
        Healed {
            cause: Remedy::Item,
            hp,
        },
    )
}

#[test]
fn a_potion_heals_twenty_up_to_the_maximum_and_is_used_up() {
    let mut arena = Arena::tamer(Classic, &[idle(), idle().hp(170)], &[idle()]);
    assert_eq!(
        arena.turn(give(POTION, 1), FIRST, &[]),
        [(Player, UsedItem(POTION)), healed(190)]
    );
    assert_eq!(arena.events[1].slot, Slot(1));
    assert_eq!(arena.turn(give(POTION, 1), FIRST, &[])[1], healed(200));
    assert_eq!(arena.bag.count(POTION), 3);
}

#[test]
fn a_revive_brings_back_half_rounded_down() {
    let odd = Sketch {
        level: 1,
        ..idle().hp(0)
    };
    let mut arena = Arena::tamer(Classic, &[idle(), odd], &[idle()]);
    assert_eq!(arena.battle[Player].fighters()[1].stats.hp, 13);
    assert_eq!(
        arena.turn(give(REVIVE, 1), FIRST, &[])[1].1,
        Healed {
            cause: Remedy::Revival,
            hp: 6
        }
    );
}

#[test]
fn a_use_that_would_do_nothing_is_refused() {
    let mut arena = Arena::tamer(
        Standard,
        &[idle(), idle().hp(0), idle().hp(9).ailing(Ailment::Burn)],
        &[idle()],
    );
    for (action, refusal) in [
        (give(POTION, 0), ItemRefusal::FullHp),
        (give(POTION, 1), ItemRefusal::KnockedOut),
        (give(POTION, 3), ItemRefusal::NoSuchCreature),
        (give(REVIVE, 2), ItemRefusal::NotKnockedOut),
        (give(ItemId(u8::MAX), 0), ItemRefusal::NotInBag),
        (use_item(ItemEffect::Restore, 0), ItemRefusal::FullHp),
        (use_item(ItemEffect::Restore, 1), ItemRefusal::KnockedOut),
        (
            use_item(ItemEffect::Cure(None), 0),
            ItemRefusal::NothingToCure,
        ),
        (
            use_item(ItemEffect::Cure(Some(Ailment::Poison)), 2),
            ItemRefusal::NothingToCure,
        ),
        (
            give(
                item_that(|effect| matches!(effect, ItemEffect::Refresh(_))),
                0,
            ),
            ItemRefusal::FullPp,
        ),
        (use_item(ItemEffect::Treasure, 0), ItemRefusal::Treasure),
    ] {
        assert_eq!(arena.refusal(action), Refusal::Item(refusal));
    }
    arena.bag = Bag::EMPTY;
    assert_eq!(
        arena.refusal(give(POTION, 2)),
        Refusal::Item(ItemRefusal::NotInBag)
    );
}

#[test]
fn each_lasting_ailment_has_its_cure_and_one_item_cures_any() {
    for ailment in Ailment::ALL
        .into_iter()
        .filter(|&ailment| ailment != Ailment::Confusion)
    {
        for cure in [Some(ailment), None] {
            let mut arena = Arena::duel(idle().ailing(ailment), idle());
            assert_eq!(
                arena.turn(use_item(ItemEffect::Cure(cure), 0), FIRST, &[])[1..],
                [(Player, Cured(ailment))]
            );
        }
    }
}

#[test]
fn confusion_is_cured_only_on_the_one_that_is_fighting() {
    let muddler = plain(&[inflicts(Ailment::Confusion), WAIT]);
    let mut arena = Arena::tamer(Standard, &[idle(), idle()], &[muddler]);
    arena.fight(&[(2, 3), (2, 3)]);
    let cure = |slot| use_item(ItemEffect::Cure(Some(Ailment::Confusion)), slot);
    assert_eq!(
        arena.refusal(cure(1)),
        Refusal::Item(ItemRefusal::NothingToCure)
    );
    assert_eq!(
        arena.turn(cure(0), SECOND, &[])[1..],
        [(Player, Cured(Ailment::Confusion))]
    );
    assert!(!arena.battle[Player].is_confused());
}

#[test]
fn restoring_heals_and_cures_everything() {
    let mut arena = Arena::duel(
        idle().hp(50).ailing(Ailment::Burn),
        plain(&[inflicts(Ailment::Confusion), WAIT]),
    );
    arena.fight(&[(2, 3), (2, 3)]);
    assert_eq!(
        arena.turn(use_item(ItemEffect::Restore, 0), SECOND, &[])[1..],
        [
            healed(200),
            (Player, Cured(Ailment::Burn)),
            (Player, Cured(Ailment::Confusion))
        ]
    );
}

#[test]
fn refreshing_gives_pp_back_up_to_the_limit() {
    let mut arena = Arena::duel(plain(&[Move { pp: 1, ..TAP }]), idle());
    arena.fight(HIT);
    let brew = item_that(|effect| matches!(effect, ItemEffect::Refresh(2..)));
    assert_eq!(
        arena.turn(give(brew, 0), FIRST, &[])[1..],
        [(Player, PpRestored)]
    );
    arena.fight(HIT);
    assert_eq!(arena.refusal(FIRST), Refusal::NoPp);
}

#[test]
fn a_boost_is_two_stages_while_there_is_room() {
    let boost = use_item(ItemEffect::Boost(Stat::Attack), 0);
    let mut arena = Arena::duel(idle(), idle());
    for stage in [2, 4, 6] {
        assert_eq!(
            arena.turn(boost, FIRST, &[])[1..],
            [(Player, shifted(Stat::Attack, 2, stage))]
        );
    }
    assert_eq!(arena.refusal(boost), Refusal::CannotBoost);
    assert_eq!(
        Arena::tamer(Classic, &[idle()], &[idle()]).refusal(boost),
        Refusal::CannotBoost
    );
}

#[test]
fn an_escape_item_ends_only_a_wild_battle() {
    let ink = use_item(ItemEffect::Escape, 0);
    let mut arena = Arena::wild(Standard, &[idle()], plain(&[TAP]));
    assert_eq!(
        arena.turn(ink, FIRST, &[])[1..],
        [(Player, Fled), (Player, Ended(Outcome::Escaped))]
    );
    assert_eq!(Arena::duel(idle(), idle()).refusal(ink), Refusal::NoEscape);
}

#[test]
fn the_bag_heals_and_revives_outside_battle() {
    let (bestiary, mut creatures) = realise(&[idle().hp(0)]);
    let (patient, mut bag) = (&mut creatures[0], Bag::starting_kit());
    assert_eq!(
        bag.use_on(bestiary, POTION, patient),
        Err(ItemRefusal::KnockedOut)
    );
    assert_eq!(
        bag.use_on(bestiary, BOTTLE, patient),
        Err(ItemRefusal::BattleOnly)
    );
    assert_eq!(bag, Bag::starting_kit());
    assert_eq!(bag.use_on(bestiary, REVIVE, patient), Ok(()));
    for _ in 0..4 {
        assert_eq!(bag.use_on(bestiary, POTION, patient), Ok(()));
    }
    assert_eq!(
        (patient.condition.hp, bag.count(POTION), bag.count(REVIVE)),
        (180, 1, 1)
    );
    assert_eq!(
        { Bag::EMPTY }.use_on(bestiary, POTION, patient),
        Err(ItemRefusal::NotInBag)
    );
    assert_eq!(patient.condition.hp, 180);
}
