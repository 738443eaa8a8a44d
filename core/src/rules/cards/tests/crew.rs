//! Crew cards.

use super::*;
use crate::rules::cards::crew::Crew;
use crate::rules::cards::{Ailment, Curse};

fn played(crew: Crew, aim: Aim, prepare: impl FnOnce(&mut Duel)) -> Duel {
    let mut duel = table();
    prepare(&mut duel);
    assert_eq!(duel.play(Card::Crew(crew), aim), Ok(()), "{crew:?}");
    duel
}

#[test]
fn some_draw() {
    for (crew, hand, discards) in [
        (Crew::CabinKid, 3, 1),
        (Crew::Navigator, 6, 1),
        (Crew::OldSalt, 7, 2),
    ] {
        let duel = played(crew, Aim::Nothing, |duel| duel.conjure(FIRE, Place::Hand));
        assert_eq!(
            (duel.count(Place::Hand), duel.count(Place::Discards)),
            (hand, discards)
        );
    }
    for (die, hand) in [(1, 1), (2, 4)] {
        let (mut duel, card) = (table(), Card::Crew(Crew::Gambler));
        duel.conjure(card, Place::Hand);
        duel.roll(Action::Play(card, Aim::Nothing), &[die]);
        assert_eq!(duel.count(Place::Hand), hand);
    }
}

#[test]
fn some_search_for_just_what_they_name() {
    let (basic, evolved, cook) = (
        creature("Kelpup"),
        creature("Surfang"),
        Card::Crew(Crew::Cook),
    );
    for (crew, place, finds) in [
        (Crew::Lookout, Place::Deck, [true, false, false, false]),
        (Crew::Tamer, Place::Deck, [false, true, false, false]),
        (Crew::Purser, Place::Deck, [false, false, true, false]),
        (Crew::Captain, Place::Deck, [true; 4]),
        (
            Crew::Beachcomber,
            Place::Discards,
            [true, true, true, false],
        ),
    ] {
        for (card, is_found) in [basic, evolved, FIRE, cook].into_iter().zip(finds) {
            let mut duel = table();
            assert_eq!(
                duel.play(Card::Crew(crew), Aim::Find(card)),
                Err(Refusal::NoUse)
            );
            duel.conjure(card, place);
            assert_eq!(
                duel.play(Card::Crew(crew), Aim::Find(card)).is_ok(),
                is_found
            );
            assert_eq!(duel.copies(card, Place::Hand), u8::from(is_found));
        }
    }
}

#[test]
fn some_heal_and_cure() {
    for (crew, aim, left) in [
        (Crew::Cook, Aim::Spot(spot(1)), [10, 40]),
        (Crew::Surgeon, Aim::Spot(ACTIVE), [60, 10]),
        (Crew::Fiddler, Aim::Nothing, [30, 30]),
    ] {
        let duel = played(crew, aim, |duel| {
            duel.mine().health.hp = 10;
            duel.seat(1, 0).health.hp = 10;
        });
        assert!(
            duel.fighters
                .iter()
                .flatten()
                .map(|one| one.health.hp)
                .eq(left)
        );
    }
    let mut duel = played(Crew::SeaWitch, Aim::Nothing, |duel| {
        duel.mine().health.daze = Some(Ailment::Asleep);
        duel.automaton.curse = Some(Curse::Fails);
    });
    assert_eq!(
        (duel.mine().health.daze, duel.automaton.curse),
        (None, None)
    );
}

#[test]
fn the_bosun_switches_even_a_sleeper_for_nothing() {
    let duel = played(Crew::Bosun, Aim::Spot(spot(1)), |duel| {
        duel.mine().health.daze = Some(Ailment::Asleep);
        duel.seat(1, 2);
    });
    assert_eq!(
        [ACTIVE, spot(1)].map(|spot| duel.charge(spot).total),
        [2, 1]
    );
}

#[test]
fn some_work_against_the_automaton() {
    let against = |crew| played(crew, Aim::Nothing, |duel| duel.automaton.table = 4);
    assert_eq!(against(Crew::Cutpurse).automaton.table, 3);
    assert_eq!(against(Crew::Saboteur).automaton.table, 1);
    assert_eq!(
        against(Crew::RatCatcher).automaton.health.poison,
        Some(Ailment::Poisoned)
    );
    assert_eq!(against(Crew::Stoker).attachments, 2);

    let mut duel = played(Crew::Gunner, Aim::Nothing, |_| ());
    duel.roll(Action::Attack(0), &[IDLE]);
    duel.roll(Action::Attack(0), &[IDLE]);
    assert_eq!(duel.automaton.health.hp, 60);

    let mut duel = against(Crew::Marine);
    duel.roll(Action::Pass, &[3]);
    duel.roll(Action::Pass, &[2]);
    assert_eq!((duel.mine().health.hp, duel.guard), (50, 0));
}

#[test]
fn none_is_wasted_where_it_could_do_nothing() {
    for crew in [
        Crew::Lookout,
        Crew::Cook,
        Crew::Fiddler,
        Crew::SeaWitch,
        Crew::Bosun,
        Crew::Cutpurse,
    ] {
        let mut duel = table();
        duel.conjure(Card::Crew(crew), Place::Hand);
        assert!(
            duel.check_playable(&BESTIARY, Card::Crew(crew)).is_err(),
            "{crew:?}"
        );
    }
}

#[test]
fn the_longest_game_that_navigators_can_make_is_fit_to_save_throughout() {
    /// The automaton's roll on table 4 for a curse, which does nothing to one who only passes.
    const CURSE: u8 = 3;
    let (mut duel, navigator) = (table(), Card::Crew(Crew::Navigator));
    duel.automaton.table = 4;
    (0..4).for_each(|_| duel.conjure(navigator, Place::Hand));
    let dice = &mut SeededDice::from_seed(1);
    while duel.outcome().is_none() {
        if duel.count(Place::Deck) == 0 && duel.copies(navigator, Place::Hand) > 0 {
            let play = Action::Play(navigator, Aim::Nothing);
            duel.act(&BESTIARY, play, &mut Teller::unheard(dice))
                .unwrap();
        }
        duel.roll(Action::Pass, &[CURSE]);
        assert!(duel.is_sound(&BESTIARY), "in turn {}", duel.turn);
    }
    assert!(duel.turn > 200);
}
