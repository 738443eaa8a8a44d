use std::vec::Vec;

use super::*;
use crate::rules::creature::Creature;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fray::Body;
use crate::rules::party::Slot;
use crate::rules::pit::{Book, Brawler, Odds, TavernBrawl};
use crate::rules::ship::harbour::HarbourError;
use crate::world::archipelago::IsleId;
use crate::world::voyage::Charter;
use crate::{BESTIARY, RuleSet, Seed};

const STAKE: Gold = Gold::new(100);
const FIRST: Entrant = Entrant::Creature(Slot(0));

fn visit(seed: u64, town: TownSize, level: i32) -> Voyage {
    let (seed, rules) = (Seed::new(seed), RuleSet::Standard);
    let mut voyage = Voyage::new(&BESTIARY, Charter::new(seed, rules), &BESTIARY.starters);
    let home = &mut voyage.sea[IsleId::HOME];
    (home.town, home.level) = (Some(town), Level::clamped(level));
    voyage.gold = Gold::new(1_000_000);
    voyage
}

fn bout(voyage: &Voyage, billing: Billing, entrants: &[Entrant]) -> Bout {
    let mut bout = Bout::new();
    bout.billing = billing;
    bout.draw_up(&BESTIARY, voyage, entrants);
    bout
}

/// The book, and the steps that it took.
fn book(bout: &Bout) -> (Book, u32) {
    let (mut book, mut brawl, mut steps) = (Book::new(), TavernBrawl::empty(), 0);
    while !book.is_made() {
        book.step(&bout.roster, &mut brawl);
        steps += 1;
    }
    (book, steps)
}

fn settle(voyage: &mut Voyage, bout: &Bout, wager: Option<Wager>) -> Settlement {
    voyage.settle(bout, wager, &mut TavernBrawl::empty())
}

fn train(voyage: &mut Voyage, level: i32) {
    let (species, level) = (BESTIARY.starters[0], Level::clamped(level));
    voyage.party[Slot(0)] = Creature::new(
        &BESTIARY,
        RuleSet::Standard,
        species,
        level,
        &mut voyage.dice,
    );
}

#[test]
fn bigger_towns_hold_bigger_brawls_for_higher_stakes() {
    let bill = |town| {
        let voyage = visit(1, town, 10);
        let bouts = Billing::ALL.map(|billing| bout(&voyage, billing, &[FIRST]));
        (
            voyage.top_stake(&bouts[0]).get(),
            bouts.map(|bout| bout.roster.len()),
        )
    };
    assert_eq!(bill(TownSize::Town), (200, [5, 9, 16]));
    assert_eq!(bill(TownSize::City), (1000, [9, 20, 36]));
}

#[test]
fn a_roster_changes_only_with_a_bout_or_a_day() {
    let mut voyage = visit(2, TownSize::City, 20);
    let first = bout(&voyage, Billing::Title, &[]);
    voyage.dice.coin();
    assert_eq!(bout(&voyage, Billing::Title, &[]), first);
    let entered = bout(&voyage, Billing::Title, &[FIRST]);
    assert_eq!(entered.contenders[2..], first.contenders[1..35]);
    settle(&mut voyage, &first, None);
    let second = bout(&voyage, Billing::Title, &[]);
    voyage.day += 1;
    let third = bout(&voyage, Billing::Title, &[]);
    assert!(first != second && second != third);
    assert_eq!(
        first.contenders[0], third.contenders[0],
        "the champion stays"
    );
}

#[test]
fn no_two_of_the_house_or_the_crew_share_a_name() {
    for seed in 0..20 {
        let voyage = visit(seed, TownSize::City, 3 * seed as i32);
        let bout = bout(&voyage, Billing::Title, &[Entrant::Hand(0)]);
        let mut names: Vec<_> = bout
            .contenders
            .iter()
            .map(|one| one.who.name(&BESTIARY))
            .collect();
        names.sort_unstable();
        assert!(names.is_sorted_by(|one, next| one != next), "{names:?}");
    }
}

#[test]
fn the_longest_book_takes_a_few_seconds() {
    let (book, steps) = book(&bout(&visit(3, TownSize::City, 20), Billing::Title, &[]));
    assert_eq!(book.fights(), 3000);
    assert!(steps < 12 * 60, "{steps}");
    assert_eq!(
        (0..36).filter_map(|fighter| book.odds(fighter)).max(),
        Some(Odds::LONGEST)
    );
}

/// Twelve cards, half of them with entrants, are each fought a thousand times with the game's own
/// dice. Every fighter is backed in each, so any way of betting is some part of these bets.
#[test]
fn the_odds_match_the_results_and_no_way_of_betting_pays() {
    const BOUTS: u32 = 1000;
    const WAYS: [&str; 6] = [
        "all",
        "favourite",
        "outsider",
        "own",
        "champion",
        "uncapped",
    ];
    let mut tallies = [(0, 0); WAYS.len()];
    for card in 0..12 {
        let town = if card % 4 == 3 {
            TownSize::City
        } else {
            TownSize::Town
        };
        let mut voyage = visit(card, town, 2 + 4 * card as i32);
        train(&mut voyage, 6 + 5 * card as i32);
        let entrants = [FIRST, Entrant::Hand(0), Entrant::Creature(Slot(1))];
        let bout = bout(
            &voyage,
            Billing::ALL[card as usize % 3],
            &entrants[..card as usize / 6 * 3],
        );
        let (book, mut wins) = (book(&bout).0, [0; 36]);
        for _ in 0..BOUTS {
            wins[settle(&mut voyage, &bout, None).winner.unwrap()] += 1;
        }
        let offered =
            || (0..bout.roster.len()).filter_map(|fighter| Some((fighter, book.odds(fighter)?)));
        let (shortest, longest) = (
            offered().min_by_key(|bet| bet.1),
            offered().max_by_key(|bet| bet.1),
        );
        for (fighter, odds) in offered() {
            let (shown, seen) = (
                f64::from(book.percent(fighter)),
                f64::from(wins[fighter]) / 10.0,
            );
            let deviation = (shown.max(1.0) * (100.0 - shown) / 750.0).sqrt();
            assert!(
                (shown - seen).abs() < 0.5 + 4.0 * deviation,
                "shown {shown}%, won {seen}%"
            );
            let corner = bout.contenders[fighter].corner;
            let backs = [
                true,
                Some((fighter, odds)) == shortest,
                Some((fighter, odds)) == longest,
                matches!(corner, Corner::Captain(_)),
                corner == Corner::Champion,
                odds < Odds::LONGEST,
            ];
            for (tally, _) in tallies.iter_mut().zip(backs).filter(|(_, backs)| *backs) {
                *tally = (
                    tally.0 + BOUTS,
                    tally.1 + wins[fighter] * odds.on(STAKE).get(),
                );
            }
        }
    }
    for (way, (bets, paid)) in WAYS.into_iter().zip(tallies) {
        std::println!(
            "{way}: {bets} bets of {STAKE} brought back {} each",
            paid / bets
        );
        assert!(paid / bets < 93, "{way}");
        assert!(way != "uncapped" || (78..=88).contains(&(paid / bets)));
    }
}

#[test]
fn a_bet_is_paid_at_its_odds_or_lost_and_never_exceeds_the_cap() {
    let mut voyage = visit(4, TownSize::Town, 10);
    let bout = bout(&voyage, Billing::Scrap, &[]);
    let (book, mut dice, mut won) = (book(&bout).0, SeededDice::from_seed(4), 0);
    for _ in 0..200 {
        let (fighter, before) = (dice.below(5) as usize, voyage.gold.get());
        let odds = book.odds(fighter).unwrap();
        let wins = settle(
            &mut voyage,
            &bout,
            Some(Wager {
                fighter,
                stake: STAKE,
                odds,
            }),
        )
        .winner
            == Some(fighter);
        won += u32::from(wins);
        assert_eq!(
            voyage.gold.get(),
            before - 100 + u32::from(wins) * odds.on(STAKE).get()
        );
    }
    assert!((20..60).contains(&won));
    for (gold, stake) in [(1000, 210), (90, 100)] {
        voyage.gold = Gold::new(gold);
        let wager = Wager {
            fighter: 0,
            stake: Gold::new(stake),
            odds: Odds::LONGEST,
        };
        assert_eq!(settle(&mut voyage, &bout, Some(wager)).wager, None);
        assert_eq!(voyage.gold.get(), gold);
    }
}

#[test]
fn a_ringer_takes_three_purses_a_day_and_no_bets() {
    let mut voyage = visit(5, TownSize::Town, 2);
    train(&mut voyage, 80);
    let bout = bout(&voyage, Billing::Scrap, &[FIRST, Entrant::Hand(1)]);
    assert_eq!(book(&bout).0.odds(0), None);
    let (gold, purse) = (
        voyage.gold.get(),
        voyage.pit_terms(Billing::Scrap).purse.get(),
    );
    for left in [2, 1, 0] {
        assert_eq!(
            settle(&mut voyage, &bout, None).laurels.unwrap().entrant,
            FIRST
        );
        assert_eq!(voyage.pit_entries_left(), left);
    }
    assert_eq!(
        (voyage.gold.get(), voyage.pit.purses),
        (gold + 3 * purse, 3)
    );
    let (hp, most) = voyage.brawler(FIRST).health(&BESTIARY);
    assert!(1 < hp && hp < most);
    assert_eq!(voyage.brawler(Entrant::Hand(1)).health(&BESTIARY).0, 1);
    voyage.day += 1;
    assert_eq!(voyage.pit_entries_left(), ENTRIES_IN_DAY);
}

#[test]
fn a_hand_who_wins_the_title_learns_and_the_champion_can_be_hired() {
    let mut voyage = visit(6, TownSize::Town, 2);
    voyage.ship.crew[0].body = Body::of_rank(11);
    let (before, title) = (
        voyage.ship.crew[0].body,
        bout(&voyage, Billing::Title, &[Entrant::Hand(0)]),
    );
    let settlement = settle(&mut voyage, &title, None);
    let gained = voyage.ship.crew[0].body.experience - before.experience;
    assert!(gained > 0 && settlement.laurels.unwrap().experience == u32::from(gained));
    assert!(settlement.outlasted_champion);

    voyage.gold = Gold::ZERO;
    assert_eq!(voyage.hire_champion(), Err(HarbourError::TooDear));
    voyage.gold = voyage.champions_fee();
    let hand = voyage.hire_champion().unwrap();
    assert!(
        matches!(title.contenders[0].who, Brawler::Pirate(was) if (was.name, was.body) == (hand.name, hand.body))
    );
    assert_eq!((voyage.gold, voyage.ship.crew.len()), (Gold::ZERO, 4));
    assert_ne!(voyage.champion().name, hand.name);

    let unentered = bout(&voyage, Billing::Title, &[]);
    assert!(!settle(&mut voyage, &unentered, None).outlasted_champion);
}
