//! Commissions, from the notice board to the pay.

use super::hand::{Disk, Hand, setup};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::gold::Gold;
use crate::rules::grid::{Cell, Direction, Stance};
use crate::rules::ship::{Fight, Goods};
use crate::save::Slot;
use crate::scenes::Next;
use crate::world::archipelago::IsleId;
use crate::world::deck::Boarding;
use crate::world::island::Building;
use crate::world::passage::Passage;
use crate::world::quest::{CRATES, Hunt, Quest, Task};
use crate::world::voyage::Arrival;
use crate::{BESTIARY, Buttons, RuleSet, Start};

const A: Buttons = Buttons::A;
const B: Buttons = Buttons::B;
const DOWN: Buttons = Buttons::DOWN;
pub(super) const JOURNAL: usize = 4;

impl Hand {
    fn leap(&mut self, next: Next, scene: &str) {
        self.game.curtain.close(next);
        self.wait(40);
        self.go_to(Buttons::NONE, scene);
    }

    /// Takes the home town's notice for a kind of task, on a day when it is posted.
    fn take_notice(&mut self, kind: Task) -> Quest {
        let voyage = self.voyage();
        voyage.gold = Gold::new(500);
        let quest = (0..14).find_map(|day| {
            voyage.day = day;
            let mut notices = voyage.notices(&BESTIARY).into_iter();
            notices.find(|quest| quest.task.kind() == kind.kind())
        });
        voyage.accept(quest.unwrap()).unwrap();
        quest.unwrap()
    }

    fn land_on(&mut self, isle: IsleId) {
        let voyage = self.voyage();
        let node = voyage.sea.landings(isle).next().unwrap();
        voyage.at = node;
        self.leap(Next::Land(Arrival::Dock), "island");
    }

    fn errand(&self) -> Option<Cell> {
        self.game.voyage.as_ref()?.errand(&self.game.island)
    }

    fn power_cycle(&mut self) {
        self.game.save(&mut self.disk).unwrap();
        let before = self.voyage().quests.clone();
        self.game.resume(Slot::ALL[0], &mut self.disk).unwrap();
        assert_eq!(self.voyage().quests, before);
    }

    #[track_caller]
    fn expect_pay(&mut self, quest: Quest, gold: u32) {
        self.read_to("gold!");
        assert_eq!(self.voyage().gold.get(), gold + u32::from(quest.pay));
        assert!(self.voyage().quests.in_hand.is_empty());
    }
}

#[test]
fn a_map_is_bought_followed_and_dug_up() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.leap(Next::Haven, "haven");
    hand.press(&[Buttons::UP, Buttons::UP, A]);
    hand.wait(200);
    hand.look("notices");
    hand.press_until(DOWN, |hand| hand.sees("Gold lies"));
    hand.read_to("It goes in");
    let quest = hand.voyage().quests.in_hand[0];
    let gold = hand.voyage().gold.get();
    assert_eq!(gold, 100 - quest.price().get());

    hand.land_on(quest.isle);
    hand.power_cycle();
    assert_eq!(hand.errand(), None);
    hand.open(JOURNAL);
    assert!(hand.sees("You are here"));
    hand.press(&[Buttons::Y]);
    let island = &hand.game.island;
    let x = (hand.game.voyage.as_ref().unwrap().spot(island, quest)).unwrap();
    let (cell, facing) = (x.moved((3, 2)), Direction::South);
    let Hand { game, .. } = &mut hand;
    let voyage = game.voyage.as_mut().unwrap();
    voyage.roam.arrive(&game.island, Stance { cell, facing });
    hand.wait(200);
    hand.look("treasure-map");
    hand.press(&[B, B, B]);

    let sands = (-30..30).flat_map(|east| (-30..30).map(move |south| x.moved((east, south))));
    let mut far = sands.filter(|cell| cell.distance(x) > 4);
    let wrong = far.find(|&cell| hand.game.island.footing(cell) == hand.game.island.footing(x));
    hand.voyage().roam.captain.cell = wrong.unwrap();
    hand.press(&[A]);
    hand.wait_for("paces to the");
    hand.press_until(B, |hand| hand.sees("Dig"));
    hand.voyage().roam.captain.cell = x;
    hand.expect_pay(quest, gold);
    hand.press_until(B, |hand| hand.sees("Menu"));
    assert!(!hand.sees("Dig"));
}

#[test]
fn errands_are_paid_in_the_haven_that_they_name() {
    for kind in [Task::Letter, Task::Cargo(Goods::Tea)] {
        let mut hand = Hand::on_island(RuleSet::Standard);
        let quest = hand.take_notice(kind);
        hand.leap(Next::Haven, "haven");
        hand.land_on(quest.isle);
        hand.power_cycle();
        if let Task::Cargo(goods) = quest.task {
            hand.voyage().ship.stowage.add(goods, CRATES - 1);
            assert_eq!(hand.errand(), None);
            hand.open(JOURNAL);
            assert!(hand.sees("You have 4."));
            hand.look("journal-cargo");
            hand.leap(Next::Haven, "haven");
            assert_eq!(hand.voyage().gold.get(), 500);
            hand.voyage().ship.stowage.add(goods, 1);
        }
        let door = hand.game.island.door(Building::Haven).unwrap();
        assert_eq!(hand.errand(), Some(door.cell));
        hand.leap(Next::Haven, "haven");
        hand.expect_pay(quest, 500);
        assert_eq!(hand.voyage().ship.stowage.crates(), 0);
    }
}

#[test]
fn a_creature_is_given_up_only_on_purpose_and_never_the_companion() {
    let mut hand = Hand::on_island(RuleSet::Classic);
    let mut quest = hand.take_notice(Task::Creature(Default::default()));
    let voyage = hand.voyage();
    for (member, is_spare) in [(0, false), (1, true)] {
        quest.task = Task::Creature(BESTIARY[BESTIARY.starters[member]].primary);
        voyage.quests.in_hand[0] = quest;
        let stop = if is_spare { quest.town } else { quest.isle };
        assert_eq!(voyage.destination(&BESTIARY), Some(stop));
    }
    hand.power_cycle();
    hand.leap(Next::Haven, "haven");
    hand.wait_for("Yes");
    hand.press(&[B]);
    assert_eq!(hand.voyage().party.len(), 3);
    hand.leap(Next::Haven, "haven");
    hand.insist();
    hand.expect_pay(quest, 500);
    assert_eq!(hand.voyage().party.len(), 2);
}

#[test]
fn a_bounty_ashore_is_paid_as_soon_as_it_is_earned() {
    for kind in [Task::Tamer, Task::Guardian] {
        let mut hand = Hand::on_island(RuleSet::Standard);
        let quest = hand.take_notice(kind);
        hand.land_on(quest.isle);
        hand.power_cycle();
        hand.wait(8);
        assert_eq!(hand.voyage().gold.get(), 500);
        let wanted = (hand.game.voyage.as_ref().unwrap()).wanted_tamer(&hand.game.island);
        match wanted {
            Some(id) => hand.voyage().beat(id, Gold::ZERO),
            None => hand.voyage().journal[quest.isle].deeds.looted = u32::MAX,
        }
        hand.expect_pay(quest, 500);
    }
}

#[test]
fn the_chart_leads_to_a_pirate_who_is_met_on_the_way_and_beaten() {
    let mut hand = Hand::new(setup().start(Start::Chart), Disk::default());
    hand.take_notice(Task::Ship(Hunt::Seeking));
    hand.voyage().fit_out_for_skirmish();
    hand.voyage().ship.fight = None;
    hand.leap(Next::Board(Boarding::AtHelm), "chart");
    assert!(hand.sees("On to"));
    hand.look("chart-pointer");
    hand.press(&[A]);
    while !hand.sees("Sail ho! It's") {
        assert_eq!(hand.scene(), "voyage");
        assert!(hand.voyage().ticks < 5000, "the pirate never came");
        hand.voyage().ship.pending.clear();
        let button = if hand.sees("Skip") { B } else { Buttons::NONE };
        hand.hold(button, 1);
        hand.voyage().ship.pending.clear();
        hand.wait(1);
    }
    hand.power_cycle();
    assert!(matches!(hand.voyage().ship.fight, Some(Fight::Naval(_))));
    hand.go_to(Buttons::NONE, "naval");
    hand.fight_to("Gold");
    hand.press_until(B, |hand| hand.sees("One pirate fewer"));
    assert_eq!(hand.voyage().quests.finished, 1);
}

#[test]
fn the_journal_picks_what_the_chart_points_to_and_survives_mashing() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    let ship = Task::Ship(Hunt::Seeking);
    let quests =
        [Task::Letter, Task::Treasure, Task::Guardian, ship].map(|it| hand.take_notice(it));
    hand.open(JOURNAL);
    hand.look("journal");
    hand.press(&[DOWN, A]);
    assert_eq!(hand.voyage().quests.followed, None);
    hand.press(&[DOWN, A]);
    assert_eq!(hand.voyage().destination(&BESTIARY), Some(quests[0].isle));
    hand.press(&[Buttons::X]);
    hand.insist();
    assert_eq!(hand.voyage().quests.in_hand, quests[1..]);

    let mut dice = SeededDice::from_seed(9);
    let buttons = [A, A, Buttons::X, Buttons::Y, Buttons::UP, DOWN];
    for _ in 0..2 {
        (0..300).for_each(|_| hand.press(&[*dice.pick(&buttons).unwrap()]));
        hand.press_until(B, |hand| ["menu", "haven"].contains(&hand.scene()));
        hand.leap(Next::Haven, "haven");
        hand.press_until(B, |hand| hand.sees("Notices"));
        hand.press(&[Buttons::UP, Buttons::UP, A]);
    }
}

#[test]
fn every_notice_fits_the_page() {
    for seed in 0..3 {
        let setup = setup().seed(crate::Seed::new(seed)).start(Start::Island);
        let mut hand = Hand::new(setup, Disk::default());
        hand.open(JOURNAL);
        let sea = hand.voyage().sea.clone();
        for town in sea.node_ids().filter(|&node| sea.isle(node).town.is_some()) {
            for day in [0, 8] {
                let voyage = hand.voyage();
                (voyage.at, voyage.day) = (town, day);
                voyage.quests.in_hand.clear();
                let notices = voyage.notices(&BESTIARY);
                voyage.quests.in_hand.extend(notices);
                hand.press(&[DOWN; 5]);
            }
        }
        assert_eq!(hand.scene(), "journal");
    }
}

#[test]
fn under_way_the_journal_counts_the_days_that_are_left() {
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    hand.take_notice(Task::Letter);
    let voyage = hand.voyage();
    let passage = voyage.passage.as_mut().unwrap();
    (passage.days, passage.progress) = (9, 2 * Passage::DAY);
    voyage.quests.in_hand[0].isle = voyage.sea[passage.to].isle;
    hand.open(JOURNAL);
    assert!(hand.sees("7 days to the"));
}

#[test]
fn a_second_dock_is_named_by_the_journal_and_is_no_wilder_than_the_first() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.take_notice(Task::Letter);
    let sea = hand.voyage().sea.clone();
    let isle = sea
        .isle_ids()
        .find(|&isle| sea.landings(isle).count() > 1)
        .unwrap();
    hand.land_on(isle);
    let island = &hand.game.island;
    assert!(
        island
            .moorings
            .iter()
            .all(|dock| island.inland(dock.ashore.cell) == 0)
    );

    let first = sea.landings(isle).next().unwrap();
    let starts_elsewhere = |&goal: &IsleId| {
        sea.first_leg(first, goal)
            .is_some_and(|leg| leg.from != first)
    };
    hand.voyage().quests.in_hand[0].isle = sea.isle_ids().find(starts_elsewhere).unwrap();
    hand.open(JOURNAL);
    assert!(hand.sees(" from the ") && hand.sees(" dock"));
}
