//! The player's side of the table.

use super::*;
use crate::rules::cards::event::Side;
use crate::rules::cards::face::Rider;
use crate::rules::cards::{Ailment, Curse, Outcome};

const ATTACK: Action = Action::Attack(0);

#[test]
fn a_deal_is_seven_cards_with_a_basic_among_them_and_six_prizes() {
    let mut deck = Deck::default();
    deck.add(creature("Kelpup"), 1);
    deck.add(WATER, 59);
    for seed in 0..20 {
        let mut duel = Duel::deal(&BESTIARY, &deck, &mut SeededDice::from_seed(seed));
        let counts = [Place::Hand, Place::Prizes, Place::Deck].map(|place| duel.count(place));
        assert_eq!(counts, [7, 6, 47]);
        duel.roll(Action::Begin, &NEXT_FOE);
        assert_eq!(duel.refusal(Action::Pass), Some(Refusal::NeedsActive));
        duel.roll(Action::Play(creature("Kelpup"), Aim::Nothing), &[]);
        assert_eq!(
            (duel.turn, duel.count(Place::Hand), duel.count(Place::Deck)),
            (1, 7, 46)
        );
    }
}

#[test]
fn the_bench_holds_five() {
    let mut duel = table();
    for _ in 0..5 {
        assert_eq!(duel.play(creature("Kelpup"), Aim::Nothing), Ok(()));
    }
    assert_eq!(
        duel.play(creature("Jellamp"), Aim::Nothing),
        Err(Refusal::BenchFull)
    );
}

#[test]
fn one_energy_is_attached_in_a_turn() {
    let mut duel = table();
    assert_eq!(duel.play(FIRE, Aim::Spot(ACTIVE)), Ok(()));
    assert_eq!(duel.play(FIRE, Aim::Spot(ACTIVE)), Err(Refusal::OneEnergy));
    duel.roll(Action::Pass, &[IDLE]);
    assert_eq!(duel.play(FIRE, Aim::Spot(ACTIVE)), Ok(()));
    assert_eq!(duel.charge(ACTIVE).total, 3);
}

#[test]
fn evolving_waits_a_turn_keeps_damage_and_energy_and_cures() {
    let (second, third, onto) = (
        creature("Forgeclaw"),
        creature("Calderon"),
        Aim::Spot(ACTIVE),
    );
    let mut duel = table();
    duel.turn = 1;
    assert_eq!(duel.play(second, onto), Err(Refusal::TooSoon));
    duel.turn = 2;
    duel.play(creature("Cinderclaw"), Aim::Nothing).unwrap();
    assert_eq!(duel.play(second, Aim::Spot(spot(1))), Err(Refusal::TooSoon));
    assert_eq!(duel.play(third, onto), Err(Refusal::NoEarlierForm));
    let health = &mut duel.mine().health;
    (health.hp, health.daze, health.poison) = (30, Some(Ailment::Asleep), Some(Ailment::Poisoned));
    assert_eq!(duel.play(second, onto), Ok(()));
    let health = duel.mine().health;
    assert_eq!(
        (
            health.damage(),
            health.is_ailing(),
            duel.charge(ACTIVE).total
        ),
        (30, false, 1)
    );
    assert_eq!(duel.play(third, onto), Err(Refusal::TooSoon));
    duel.roll(Action::Pass, &[IDLE]);
    assert_eq!(duel.play(third, onto), Ok(()));
}

#[test]
fn a_retreat_costs_spare_energy_first_and_cures() {
    let mut duel = table();
    duel.seat(1, 0);
    duel.play(WATER, Aim::Spot(ACTIVE)).unwrap();
    duel.mine().health.poison = Some(Ailment::Poisoned);
    duel.roll(Action::Retreat(spot(1)), &[]);
    assert!(duel.at(Place::Discards).eq([WATER]));
    assert_eq!(duel.charge(spot(1)).own, 1);
    assert!(!duel.fighter(spot(1)).unwrap().health.is_ailing());
    assert_eq!(
        duel.refusal(Action::Retreat(spot(1))),
        Some(Refusal::ShortOfEnergy)
    );
}

#[test]
fn an_attack_needs_enough_energy_and_of_the_right_type() {
    let mut duel = table();
    (duel.mine().face.strong.cost, duel.mine().face.strong.own) = (2, 2);
    duel.play(WATER, Aim::Spot(ACTIVE)).unwrap();
    assert_eq!(duel.refusal(ATTACK), Some(Refusal::ShortOfEnergy));
    duel.mine().face.strong.own = 1;
    assert_eq!(duel.refusal(ATTACK), None);
}

#[test]
fn weakness_doubles_and_resistance_takes_off_30_on_both_sides() {
    let (fire, grass) = (Some(Suit::Fire), Some(Suit::Grass));
    let mut duel = table();
    duel.automaton.defences.weakness = fire;
    duel.mine().face.defences.weakness = grass;
    duel.roll(ATTACK, &[2]);
    assert_eq!((duel.automaton.health.hp, duel.mine().health.hp), (80, 40));

    let mut duel = table();
    (duel.automaton.defences.resistance, duel.automaton.table) = (fire, 4);
    duel.mine().face.defences.resistance = grass;
    duel.roll(ATTACK, &[6]);
    assert_eq!((duel.automaton.health.hp, duel.mine().health.hp), (120, 40));
}

#[test]
fn poison_bites_after_every_turn() {
    let mut duel = table();
    duel.mine().health.poison = Some(Ailment::BadlyPoisoned);
    duel.automaton.health.poison = Some(Ailment::Poisoned);
    duel.roll(Action::Pass, &[IDLE]);
    assert_eq!((duel.mine().health.hp, duel.automaton.health.hp), (20, 100));
}

#[test]
fn a_sleeper_flips_between_turns_and_neither_attacks_nor_retreats() {
    let mut duel = table();
    duel.seat(1, 0);
    duel.roll(Action::Pass, &[3, 4, 1]);
    assert_eq!(duel.refusal(ATTACK), Some(Refusal::Helpless));
    assert_eq!(
        duel.refusal(Action::Retreat(spot(1))),
        Some(Refusal::Helpless)
    );
    duel.roll(Action::Pass, &[3, IDLE, 2]);
    assert_eq!(duel.refusal(ATTACK), None);
}

#[test]
fn paralysis_ends_after_its_owners_next_turn() {
    let mut duel = table();
    duel.roll(Action::Pass, &[3, 5]);
    assert_eq!(duel.refusal(ATTACK), Some(Refusal::Helpless));
    duel.roll(Action::Pass, &[IDLE]);
    duel.mine().face.strong.rider = Some(Rider::InflictOnHeads(Ailment::Paralyzed));
    let events = duel.roll(ATTACK, &[2, 4]);
    assert!(events.contains(&Event::Fizzled(Side::Automaton)));
    assert_eq!(
        (duel.mine().health.hp, duel.automaton.health.daze),
        (50, None)
    );
}

#[test]
fn a_confused_attacker_flips_and_takes_20_on_tails() {
    let mut duel = table();
    duel.mine().health.daze = Some(Ailment::Confused);
    duel.roll(ATTACK, &[5, IDLE]);
    assert_eq!((duel.mine().health.hp, duel.automaton.health.hp), (40, 120));
    duel.roll(ATTACK, &[6, IDLE]);
    assert_eq!((duel.mine().health.hp, duel.automaton.health.hp), (40, 100));
}

#[test]
fn dazes_replace_each_other_and_poison_stands_beside_them() {
    use Ailment::*;
    let mut health = Health::new(60);
    for ailment in [Asleep, BadlyPoisoned, Paralyzed, Poisoned, Confused] {
        let _ = with_dice(&[], |teller| health.ail(Side::Player, ailment, teller));
    }
    assert_eq!(
        (health.daze, health.poison),
        (Some(Confused), Some(BadlyPoisoned))
    );
}

#[test]
fn a_curse_waits_for_the_next_attack_whoever_makes_it() {
    let mut duel = table();
    duel.seat(1, 1);
    duel.automaton.table = 4;
    duel.roll(Action::Pass, &[3]);
    duel.roll(Action::Pass, &[IDLE]);
    duel.roll(Action::Retreat(spot(1)), &[]);
    assert_eq!(duel.automaton.curse, Some(Curse::Fails));
    duel.automaton = Automaton {
        curse: duel.automaton.curse,
        ..foe(1)
    };
    duel.roll(ATTACK, &[IDLE]);
    assert_eq!(duel.automaton.health.hp, 120);
    duel.roll(ATTACK, &[IDLE]);
    assert_eq!(duel.automaton.health.hp, 100);
}

#[test]
fn a_forced_swap_takes_least_energy_then_weakest_attack_then_least_hp() {
    let swapped_in = |bench: &[(u8, u16, u16)]| {
        let mut duel = table();
        duel.automaton.table = 3;
        for (index, &(energy, damage, hp)) in bench.iter().enumerate() {
            let fighter = duel.seat(index + 1, energy);
            (fighter.face.strong.damage, fighter.health.hp) = (damage, hp);
        }
        duel.roll(Action::Pass, &[3]);
        let Fighter { face, health, .. } = *duel.mine();
        (duel.charge(ACTIVE).total, face.strong.damage, health.hp)
    };
    assert_eq!(swapped_in(&[(1, 10, 10), (0, 90, 50)]), (0, 90, 50));
    assert_eq!(swapped_in(&[(2, 40, 10), (2, 30, 50)]), (2, 30, 50));
    assert_eq!(
        swapped_in(&[(2, 30, 50), (2, 30, 40), (3, 10, 10)]),
        (2, 30, 40)
    );
    assert_eq!(swapped_in(&[]), (1, 20, 60));
}

#[test]
fn riders_do_what_they_say() {
    let after = |rider, faces: &[u8]| {
        let mut duel = table();
        (duel.mine().face.strong.rider, duel.mine().health.hp) = (Some(rider), 30);
        duel.automaton.table = 3;
        duel.roll(ATTACK, faces);
        let (foe, energy, hand) = (
            duel.automaton,
            duel.charge(ACTIVE).total,
            duel.count(Place::Hand),
        );
        (
            foe.health.hp,
            foe.table,
            duel.mine().health.hp,
            energy,
            hand,
        )
    };
    assert_eq!(after(Rider::Lucky, &[1, IDLE]), (100, 4, 30, 1, 1));
    assert_eq!(after(Rider::Lucky, &[2, IDLE]), (80, 4, 30, 1, 1));
    assert_eq!(
        after(Rider::Inflict(Ailment::Poisoned), &[IDLE]),
        (80, 4, 30, 1, 1)
    );
    assert_eq!(
        after(Rider::InflictOnHeads(Ailment::Poisoned), &[1, IDLE]),
        (100, 4, 30, 1, 1)
    );
    assert_eq!(after(Rider::Strip, &[IDLE]), (100, 3, 30, 1, 1));
    assert_eq!(after(Rider::Drain, &[IDLE]), (100, 4, 50, 1, 1));
    assert_eq!(after(Rider::Recoil, &[IDLE]), (100, 4, 10, 1, 1));
    assert_eq!(after(Rider::Exhaust, &[IDLE]), (100, 4, 30, 0, 1));
    assert_eq!(after(Rider::Draw, &[IDLE]), (100, 4, 30, 1, 2));
}

#[test]
fn each_knock_out_takes_a_prize_and_brings_the_next_and_the_sixth_wins() {
    let mut duel = table();
    duel.mine().face.strong.damage = 120;
    for number in 2..=6 {
        duel.roll(ATTACK, &[&NEXT_FOE[..], &[IDLE]].concat());
        assert_eq!(
            (duel.automaton.fielded, duel.count(Place::Prizes)),
            (number, 7 - number)
        );
    }
    assert_eq!(duel.count(Place::Hand), 10);
    duel.roll(ATTACK, &[]);
    assert_eq!(duel.outcome(), Some(Outcome::Won));
    assert_eq!(duel.refusal(Action::Pass), Some(Refusal::NotNow));
}

#[test]
fn a_fallen_creature_is_replaced_before_the_next_turn_whoever_has_it() {
    let mut duel = table();
    duel.seat(1, 0);
    duel.seat(2, 0);
    (duel.mine().face.strong.rider, duel.mine().health.hp) = (Some(Rider::Recoil), 20);
    duel.roll(ATTACK, &[]);
    assert_eq!(
        (duel.stage, duel.count(Place::Discards)),
        (Stage::Vacant(Side::Automaton), 2)
    );
    duel.fighters[1].as_mut().unwrap().health.hp = 10;
    duel.roll(Action::Promote(spot(1)), &[2]);
    assert_eq!((duel.stage, duel.losses), (Stage::Vacant(Side::Player), 2));
    duel.roll(Action::Promote(spot(2)), &[]);
    assert_eq!((duel.stage, duel.turn), (Stage::Playing, 3));
}

#[test]
fn the_player_loses_in_three_ways() {
    let mut sixth = table();
    sixth.seat(1, 0);
    (sixth.losses, sixth.mine().health.hp) = (5, 10);
    let mut alone = table();
    alone.mine().health.hp = 10;
    let mut dry = table();
    for (_, place) in dry.cards.iter_mut().filter(|slot| slot.1 == Place::Deck) {
        *place = Place::Discards;
    }
    for mut duel in [sixth, alone, dry] {
        duel.roll(Action::Pass, &[2]);
        assert_eq!(duel.outcome(), Some(Outcome::Lost));
    }
}

#[test]
fn winning_and_losing_at_once_is_a_draw() {
    let mut duel = table();
    duel.cards[55..].fill((WATER, Place::Hand));
    for health in [
        &mut duel.automaton.health,
        &mut duel.fighters[0].as_mut().unwrap().health,
    ] {
        (health.hp, health.poison) = (10, Some(Ailment::Poisoned));
    }
    duel.roll(Action::Pass, &[]);
    assert_eq!(duel.outcome(), Some(Outcome::Drawn));
}

#[test]
fn the_count_of_turns_stops_at_its_limit() {
    let mut duel = table();
    duel.turn = u8::MAX;
    duel.roll(Action::Pass, &[IDLE]);
    assert_eq!((duel.turn, duel.stage), (u8::MAX, Stage::Playing));
}
