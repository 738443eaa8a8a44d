//! The admirals, the Maelstrom and the ending, by their buttons.

use std::format;
use std::string::String;

use super::hand::{Disk, Hand, setup};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fray::{Body, Side, Who, muster::Kind};
use crate::rules::naval::{Class, Ending, Fabric};
use crate::rules::nickname::Nickname;
use crate::rules::party::{Party, Slot};
use crate::rules::ship::{Gauge, Goods, Job, Name};
use crate::scenes::Next;
use crate::settings::{Animation, TextSpeed};
use crate::world::archipelago::NodeId;
use crate::world::campaign::{Adversary, Beat, Chapter, MAX_MOURNED, PORTENTS, Stage};
use crate::world::deck::Boarding;
use crate::world::dungeon::CAPTAIN;
use crate::world::island::{Building, Role};
use crate::world::rival::MEETINGS;
use crate::world::roam::PersonId;
use crate::world::voyage::Arrival;
use crate::{BESTIARY, Buttons, Seed, Start};

const A: Buttons = Buttons::A;
const NONE: Buttons = Buttons::NONE;

/// A captain whom nothing in the campaign should stop, with some chapters behind them.
fn veteran(finished: u8) -> Hand {
    veteran_of(Seed::new(7), finished)
}

fn veteran_of(seed: Seed, finished: u8) -> Hand {
    let mut hand = Hand::new(setup().seed(seed).start(Start::Island), Disk::default());
    let settings = &mut hand.game.shell.settings;
    (settings.animation, settings.text) = (Animation::Off, TextSpeed::Instant);
    let party = ["Thunderoc", "Atollus", "Cutlassfin"].map(|name| hand.creature(name, 100));
    let voyage = hand.voyage();
    voyage.party = Party::from_members(&party).unwrap();
    voyage.rival.met = MEETINGS;
    for _ in 0..finished {
        voyage.campaign.due = Some(Beat::Victory);
        voyage.close_beat(&BESTIARY, false);
    }
    hand.fit_out();
    hand
}

impl Hand {
    /// A new galleon, with every berth filled by a seasoned hand.
    fn fit_out(&mut self) {
        let voyage = self.voyage();
        voyage.ship.move_into(Fabric::new(Class::Galleon));
        while voyage.ship.recruit(&mut voyage.dice).is_some() {}
        voyage.ship.captain = Body::of_rank(20);
        for (place, pirate) in voyage.ship.crew.iter_mut().enumerate() {
            pirate.body = Body::of_rank(20);
            pirate.job = [Job::Cannon, Job::Sails, Job::Cannon, Job::Helm][place % 4];
        }
        voyage.ship.stowage.add(Goods::Food, 60);
        voyage.ship.stowage.add(Goods::Rum, 60);
        voyage.ship.morale = Gauge::FULL;
    }

    fn chapter(&mut self) -> Chapter {
        self.voyage().chapter().unwrap()
    }

    /// Saves, and checks that loading gives the same voyage and the same scene.
    #[track_caller]
    fn survives_a_save(&mut self) {
        self.save().unwrap();
        let mut loaded = Self::resumed(&self.disk).unwrap();
        assert_eq!(loaded.voyage().campaign, self.voyage().campaign);
        assert_eq!(loaded.voyage().sea, self.voyage().sea);
        assert_eq!(loaded.voyage().delve, self.voyage().delve);
        loaded.go_to(NONE, self.scene());
    }

    /// Puts out from a neighbour of the objective's island, bound for it.
    fn make_for_objective(&mut self) {
        let voyage = self.voyage();
        let goal = voyage.objective().isle.unwrap();
        let to = voyage.sea.landings(goal).next().unwrap();
        let from = voyage.sea.neighbours(to).next().unwrap();
        (voyage.at, voyage.passage) = (from, None);
        voyage.board(Boarding::AtHelm);
        assert!(voyage.set_course(to));
        self.game.curtain.close(Next::Island);
        self.go_to(NONE, "voyage");
    }

    fn sail_to_story(&mut self) {
        self.sail_until(|hand| hand.scene() == "story");
        self.wait(16);
    }

    fn meet_flagship(&mut self) {
        self.fit_out();
        self.make_for_objective();
        self.sail_to_story();
        self.voyage().ship.hull = Gauge::FULL;
    }

    fn land_at_objective(&mut self) {
        let voyage = self.voyage();
        let goal = voyage.objective().isle.unwrap();
        let node = voyage.sea.landings(goal).next().unwrap();
        voyage.at = node;
        self.game.curtain.close(Next::Land(Arrival::Dock));
        self.go_to(NONE, "landing");
        self.go_to(NONE, "island");
        self.make_peace();
    }

    fn answer(&mut self, yes: bool) {
        self.read_to("Yes");
        self.press(if yes { &[A] } else { &[Buttons::DOWN, A] });
    }

    /// Returns whether she struck.
    fn fight_flagship(&mut self) -> bool {
        self.answer(true);
        self.go_to(NONE, "naval");
        for _ in 0..20_000 {
            // A captain who is sunk wakes ashore, and hears no story.
            if matches!(self.scene(), "story" | "island") {
                self.wait(16);
                return self.voyage().campaign.due == Some(Beat::Struck);
            }
            self.hold(A, 1);
            self.wait(if self.game.scene.is_fight() { 24 } else { 1 });
        }
        panic!("the battle never ended: {:?}", self.texts());
    }

    fn delve_to_story(&mut self) {
        for _ in 0..2000 {
            match self.scene() {
                "story" => return self.wait(16),
                _ if self.is_exploring() => assert!(self.delve_on()),
                _ => self.muddle_on(),
            }
        }
        let spot = self.expedition().fray[CAPTAIN].spot;
        panic!("lost at {spot:?}: {:?}", self.texts());
    }

    /// Tries each move in turn, since some do nothing to some types.
    fn win_duel(&mut self) {
        self.answer(true);
        self.go_to(NONE, "battle");
        if self.chapter().adversary == Adversary::Thirst {
            self.read_to("Switch");
            self.look("battle-lair");
        }
        let dice = &mut SeededDice::from_seed(1);
        for _ in 0..3000 {
            if self.scene() == "story" {
                return self.wait(16);
            }
            if self.sees("Back") {
                let ways = [Buttons::UP, Buttons::RIGHT, Buttons::DOWN, Buttons::LEFT];
                self.press(&[ways[dice.below(4) as usize]]);
            }
            self.press(&[A]);
        }
        panic!("no win in {} at {:?}", self.scene(), self.texts());
    }

    /// All that is said until the scene changes.
    fn read_on(&mut self) -> String {
        let (scene, mut said) = (self.scene(), String::new());
        while self.scene() == scene {
            said += &(self.texts().join(" ") + " ");
            self.press(&[A]);
        }
        said
    }
}

#[test]
fn the_first_admiral_is_fled_from_met_again_and_beaten() {
    let mut hand = veteran(0);
    let chapter = hand.chapter();
    hand.make_for_objective();
    hand.sail_to_story();
    hand.survives_a_save();
    hand.press(&[A, A]);
    hand.look("story-hail");
    hand.answer(false);
    hand.sail_until(|hand| hand.scene() == "island");
    hand.wait(16);
    hand.make_peace();
    assert!(hand.voyage().objective().what.starts_with("Put to sea"));
    hand.voyage().campaign.stage = Stage::Lair;
    hand.enter(Building::Base, "threshold");
    hand.go_to(Buttons::B, "island");
    hand.voyage().campaign.stage = Stage::Flagship;
    hand.press(&[Buttons::UP, A]);
    hand.wait_for("barred");

    hand.game.curtain.close(Next::Board(Boarding::UnderWay));
    hand.go_to(NONE, "voyage");
    hand.sail_to_story();
    assert!(hand.fight_flagship());
    hand.survives_a_save();
    hand.go_to(A, "voyage");
    hand.sail_until(|hand| hand.scene() == "island");

    // The test's way of steering below ground is made for a walker, at the usual pace.
    let walker = hand.creature("Cinderclaw", 100);
    let party = &mut hand.voyage().party;
    let slot = party.add(walker).unwrap();
    party.befriend(slot);
    hand.game.shell.settings.animation = Animation::Normal;
    hand.land_at_objective();
    hand.enter(Building::Base, "threshold");
    hand.go_to(A, "dungeon");
    hand.survives_a_save();
    let voyage = hand.voyage().clone();
    let staff = [Kind::serving(chapter.adversary.faction()), Kind::Officer].map(Who::Stranger);
    let expedition = hand.expedition();
    assert!(expedition.sentries(&voyage).count() > 0);
    for sentry in expedition.sentries(&voyage) {
        assert!(staff.contains(&sentry.who) || matches!(sentry.who, Who::Creature(_)));
    }
    hand.delve_to_story();
    hand.survives_a_save();
    assert_eq!(hand.voyage().deeds().looted, 0);
    hand.answer(false);
    hand.go_to(NONE, "island");
    hand.survives_a_save();
    hand.go_to(Buttons::UP, "story");
    hand.win_duel();
    hand.survives_a_save();
    hand.go_to(A, "island");
    assert_eq!(hand.chapter().number, 1);
    hand.go_to(Buttons::UP, "threshold");
}

#[test]
fn a_lost_duel_is_offered_again_at_the_door() {
    let mut hand = veteran(1);
    let weakling = hand.creature("Cinderclaw", 2);
    hand.voyage().party = Party::new(weakling);
    hand.voyage().campaign.stage = Stage::Duel;
    hand.land_at_objective();
    hand.enter(Building::Base, "story");
    hand.look("story-challenge");
    hand.go_to(A, "battle");
    hand.go_to(A, "island");
    let campaign = &hand.voyage().campaign;
    assert_eq!(
        (campaign.finished, campaign.stage, campaign.due),
        (1, Stage::Duel, None)
    );
    assert_eq!(campaign.chronicle.defeats, 1);
}

#[test]
fn the_fourth_quarter_leads_through_the_maelstrom_to_the_ending_and_home() {
    let mut hand = veteran(3);
    hand.voyage().campaign.stage = Stage::Duel;
    hand.land_at_objective();
    hand.enter(Building::Base, "story");
    hand.win_duel();
    hand.read_to("A quarter");
    hand.look("story-quarters");
    hand.go_to(A, "island");

    hand.make_for_objective();
    hand.sail_to_story();
    assert!(hand.voyage().campaign.portents >= 2);
    hand.answer(false);
    hand.go_to(A, "island");
    assert!(!hand.voyage().isle().is_maelstrom());
    hand.survives_a_save();
    hand.game.curtain.close(Next::Board(Boarding::AtHelm));
    hand.go_to(NONE, "chart");
    hand.press(&[Buttons::Y]);
    hand.look("chart-maelstrom");

    hand.meet_flagship();
    assert_eq!(usize::from(hand.voyage().campaign.portents), PORTENTS.len());
    hand.press(&[A, A]);
    hand.look("story-maelstrom");
    let mut tries = 1;
    while !hand.fight_flagship() {
        assert!(tries < 10, "she never strikes");
        tries += 1;
        hand.go_to(A, "island");
        hand.meet_flagship();
    }
    hand.sail_until(|hand| hand.scene() == "island");
    hand.wait(16);
    hand.make_peace();
    hand.fit_out();
    hand.enter(Building::Dungeon, "threshold");
    hand.go_to(A, "dungeon");
    hand.voyage().delve.as_mut().unwrap().depth = 2;
    hand.game.curtain.close(Next::Stairs(true));
    hand.press_until(NONE, |hand| hand.scene() == "descent");
    hand.go_to(NONE, "dungeon");
    hand.survives_a_save();
    hand.delve_to_story();
    hand.look("story-thirst");
    hand.voyage().party.rest(&BESTIARY);
    hand.win_duel();
    hand.go_to(A, "ending");
    hand.survives_a_save();
    let day = hand.voyage().day;
    assert!(hand.read_on().contains(&format!("{day} days")));
    hand.go_to(NONE, "island");
    let voyage = hand.voyage();
    assert!(voyage.campaign.is_won() && voyage.party.len() > 3);
    assert_eq!((voyage.at, voyage.chapter()), (NodeId::HOME, None));
    hand.survives_a_save();
}

#[test]
fn the_ending_names_the_dead_and_the_longest_names_fit() {
    let mut hand = veteran(5);
    let mut party = ["Cinderclaw", "Maelkraken", "Atollus"]
        .repeat(2)
        .into_iter();
    let party = [(); 6].map(|()| {
        let mut creature = hand.creature(party.next().unwrap(), 50);
        creature.rename(Nickname::new("WWWWWWWWWW"));
        creature
    });
    let voyage = hand.voyage();
    voyage.party = Party::from_members(&party).unwrap();
    let dead = (0..MAX_MOURNED as u8 + 3).map(|number| Name::new(number).unwrap());
    let chronicle = &mut voyage.campaign.chronicle;
    dead.clone().for_each(|name| chronicle.mourn(name));
    (chronicle.taken, chronicle.defeats) = (17, u8::MAX);
    hand.game.curtain.close(Next::Story);
    hand.go_to(NONE, "ending");
    hand.save().unwrap();
    let mut again = Hand::resumed(&hand.disk).unwrap();
    again.go_to(NONE, "ending");
    let said = again.read_on();
    for name in dead.take(MAX_MOURNED) {
        assert!(said.contains(name.as_str().split(' ').next().unwrap()));
    }
    assert!(said.contains("taken: 17") && said.contains("3 more") && said.contains("256"));
    for (words, screen) in [
        ("aboard", "crew"),
        ("tamed", "party"),
        ("turns for", "close"),
    ] {
        hand.read_to(words);
        hand.look(&format!("ending-{screen}"));
    }
    let points = hand.voyage().score().points;
    assert!(hand.sees(&format!("{points}")));
}

#[test]
fn every_objective_fits_the_journal() {
    for finished in 0..5 {
        let mut hand = veteran(finished);
        hand.open(super::journal::JOURNAL);
        let (goal, sea) = (hand.chapter().isle, &mut hand.voyage().sea);
        let names = sea.isles.iter().map(|isle| isle.name);
        if let Some(longest) = names
            .max_by_key(|name| name.spelt().len())
            .filter(|_| finished < 4)
        {
            sea[goal].name = longest;
        }
        let there = sea.landings(goal).next().unwrap();
        for at in [NodeId::HOME, there] {
            for stage in [Stage::Flagship, Stage::Lair, Stage::Duel] {
                let voyage = hand.voyage();
                (voyage.at, voyage.campaign.stage) = (at, stage);
                let what = voyage.objective().what;
                assert!(hand.sees(&what[..12]), "{what}");
            }
        }
    }
}

#[test]
fn every_beat_can_be_mashed_through() {
    let dice = &mut SeededDice::from_seed(9);
    for finished in 0..5 {
        for beat in [Beat::Struck, Beat::Parted, Beat::Challenge, Beat::Victory] {
            let mut hand = veteran(finished);
            hand.game.shell.settings.animation = Animation::Normal;
            hand.voyage().campaign.due = Some(beat);
            hand.game.curtain.close(Next::Story);
            hand.go_to(NONE, "story");
            for presses in 0.. {
                assert!(presses < 500, "{beat:?} traps the player");
                hand.press(&[Buttons::from_bits(dice.below(256) as u8)]);
                if hand.scene() != "story" {
                    break;
                }
            }
        }
    }
}

#[test]
fn a_flagship_loses_hands_in_each_battle_that_she_comes_through() {
    let mut hand = veteran(3);
    let (chapter, campaign) = (hand.chapter(), &mut hand.voyage().campaign);
    let hands = [(); 6].map(|()| {
        let hands = chapter.flagship(campaign.maulings).hands;
        campaign.stage = Stage::Engaged;
        campaign.note_battle(Ending::Sunk(Side::Ours));
        hands
    });
    assert_eq!(hands, [11, 9, 7, 5, 4, 4]);
    campaign.due = Some(Beat::Victory);
    hand.voyage().close_beat(&BESTIARY, false);
    assert_eq!(hand.voyage().campaign.maulings, 0);
}

#[test]
fn a_lair_is_entered_again_at_the_deepest_floor_that_was_reached() {
    let mut hand = veteran(0);
    hand.voyage().campaign.stage = Stage::Lair;
    hand.land_at_objective();
    hand.enter(Building::Base, "threshold");
    hand.go_to(A, "dungeon");
    hand.voyage().take_stairs(true);
    hand.game.curtain.close(Next::LeaveDungeon);
    hand.go_to(NONE, "island");
    hand.survives_a_save();
    hand.enter(Building::Base, "threshold");
    assert!(hand.sees("where you left off"));
    hand.go_to(A, "dungeon");
    assert!(hand.sees("Floor 2 of 2"));
}

#[test]
fn no_tamer_outdoes_the_admiral_whose_island_it_is() {
    // The last three have tamers at the very limit.
    for (seed, finished) in [(7, 0), (7, 1), (7, 2), (7, 3), (42, 0), (31, 3), (91, 3)] {
        let mut hand = veteran_of(Seed::new(seed), finished);
        hand.land_at_objective();
        let top = hand.chapter().top_level();
        let (voyage, island) = (hand.game.voyage.as_ref().unwrap(), &hand.game.island);
        let tamers = (0..).map(PersonId).zip(&island.residents);
        let levels = (tamers.filter(|(_, it)| matches!(it.role, Role::Tamer(_)))).map(|(id, _)| {
            voyage.lineup(&BESTIARY, island, id).party[Slot(0)]
                .level
                .get()
        });
        assert!(
            levels.max().is_some_and(|most| most <= top),
            "chapter {finished}"
        );
    }
}
