use std::vec::Vec;

use super::board::{DARING, REACH};
use super::*;
use crate::rules::ship::Fight;
use crate::world::archipelago::Archipelago;
use crate::world::archipelago::tests::SEAS;
use crate::world::island::{Builder, Footing, Island};
use crate::world::voyage::{Arrival, Charter};
use crate::{BESTIARY, RuleSet};

fn voyage_on(sea: &Archipelago) -> Voyage {
    let charter = Charter::new(sea.seed, RuleSet::Standard);
    let mut voyage = Voyage::new(&BESTIARY, charter, &BESTIARY.starters);
    (voyage.sea, voyage.gold) = (sea.clone(), Gold::MAX.half());
    voyage
}

/// Takes every notice that the town ever posts.
fn strip_board(voyage: &mut Voyage) -> Vec<Quest> {
    let mut all = Vec::new();
    for day in (0..28).step_by(4) {
        voyage.day = day;
        for quest in voyage.notices(&BESTIARY) {
            voyage.accept(quest).unwrap();
            all.push(voyage.quests.abandon(0));
        }
    }
    all
}

#[test]
fn every_town_posts_work_nearby_and_none_of_it_twice() {
    for sea in &SEAS[..6] {
        let (mut voyage, mut posted) = (voyage_on(sea), [0; Task::KINDS as usize]);
        for town in sea.isle_ids().filter(|&isle| sea[isle].town.is_some()) {
            voyage.at = sea.landings(town).next().unwrap();
            let (before, days) = (posted, sea.days_from(town));
            for quest in strip_board(&mut voyage) {
                posted[quest.task.kind()] += 1;
                assert!(days[quest.isle] <= REACH);
                assert!(sea[quest.isle].level.get() <= sea[town].level.get() + DARING);
                assert!(quest.pay >= 30 && quest.price().get() < u32::from(quest.pay));
            }
            assert!(posted != before && (0..7).all(|kind| posted[kind] <= before[kind] + 1));
            assert_eq!(strip_board(&mut voyage), []);
        }
        assert!(posted.iter().all(|&count| count >= 3), "{posted:?}");
    }
}

#[test]
fn every_x_is_on_the_mainland_and_every_wanted_tamer_is_there() {
    let (sea, mut island) = (&SEAS[0], Island::new());
    let mut voyage = voyage_on(sea);
    for isle in sea.isle_ids().step_by(2) {
        voyage.at = sea.landings(isle).next().unwrap();
        let mut builder = Builder::new(voyage.plan());
        while !builder.step(&mut island) {}
        voyage.arrive(&island, Arrival::Dock);
        let spot = |task| {
            let (town, pay) = (IsleId::HOME, 10);
            voyage.spot(
                &island,
                Quest {
                    task,
                    town,
                    isle,
                    pay,
                },
            )
        };
        let x = spot(Task::Treasure).unwrap();
        assert!(island.is_mainland(x) && island.footing(x) == Footing::Sand);
        assert!(spot(Task::Tamer).is_some());
        assert_eq!(spot(Task::Letter).is_some(), sea[isle].town.is_some());
    }
}

fn hunting_a_pirate() -> (Voyage, Quest) {
    let mut voyage = voyage_on(&SEAS[0]);
    let mut all = strip_board(&mut voyage).into_iter();
    let quest = all
        .find(|quest| matches!(quest.task, Task::Ship(_)))
        .unwrap();
    voyage.accept(quest).unwrap();
    (voyage, quest)
}

#[test]
fn a_pirate_who_gets_away_is_met_again_on_the_next_passage() {
    let (mut voyage, quest) = hunting_a_pirate();
    let gold = voyage.gold.get();
    for has_won in [false, true] {
        let goal = voyage.destination(&BESTIARY).unwrap();
        voyage.embark(voyage.sea.first_leg(voyage.at, goal).unwrap().to);
        assert_eq!(voyage.keep_lookout(), None);
        let passage = voyage.passage.as_mut().unwrap();
        passage.progress = passage.length() / 2;
        assert!(voyage.keep_lookout().is_some());
        assert!(matches!(voyage.ship.fight.take(), Some(Fight::Naval(_))));
        voyage.end_hunt(has_won);
        assert_eq!(voyage.keep_lookout().is_some(), has_won);
        voyage.make_port();
        assert_eq!(voyage.keep_lookout(), None);
    }
    assert_eq!(voyage.gold.get(), gold + u32::from(quest.pay));
    assert_eq!((voyage.quests.finished, voyage.quests.followed), (1, None));
}

#[test]
fn a_ship_that_is_set_back_does_not_meet_the_pirate_twice_in_a_passage() {
    let (mut voyage, quest) = hunting_a_pirate();
    voyage.embark(voyage.sea.first_leg(voyage.at, quest.isle).unwrap().to);
    let half = voyage.passage.unwrap().length() / 2;
    for (progress, is_met) in [(half, true), (half - 1, false), (half, false)] {
        voyage.passage.as_mut().unwrap().progress = progress;
        assert_eq!(voyage.keep_lookout().is_some(), is_met, "at {progress}");
        voyage.ship.fight = None;
        voyage.end_hunt(false);
    }
}

#[test]
fn a_fifth_is_refused_and_the_chart_keeps_to_its_commission() {
    let mut voyage = voyage_on(&SEAS[0]);
    let all = strip_board(&mut voyage);
    for &quest in &all[..MAX_IN_HAND] {
        voyage.accept(quest).unwrap();
    }
    let gold = voyage.gold;
    assert_eq!(voyage.accept(all[0]), Err(Refusal::HandsFull));
    voyage.quests.abandon(1);
    assert_eq!((voyage.quests.followed, voyage.gold), (Some(2), gold));
    voyage.quests.abandon(2);
    assert_eq!(voyage.quests.followed, None);
}
