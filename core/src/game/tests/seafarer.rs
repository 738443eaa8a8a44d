//! A newcomer goes to sea, by the buttons.

use brinebound_tables::bestiary::Biome;

use super::hand::{Disk, Hand, setup};
use crate::assets::events::ship::QUARREL;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::gold::Gold;
use crate::rules::grid::{Direction, Stance};
use crate::rules::ship::{Faction, Goods, Ship, Weather};
use crate::scenes::Next;
use crate::world::archipelago::{Isle, NodeId};
use crate::world::deck::Boarding;
use crate::world::island::Building;
use crate::world::island::plan::TownSize;
use crate::world::prologue::Prologue;
use crate::world::voyage::Arrival;
use crate::world::walker::Walker;
use crate::{BESTIARY, Buttons, RuleSet, Start};

const A: Buttons = Buttons::A;
const B: Buttons = Buttons::B;
const DOWN: Buttons = Buttons::DOWN;

impl Hand {
    /// A new game, with nobody left to teach or to challenge the captain.
    fn past_prologue() -> Self {
        let mut hand = Self::new(setup(), Disk::default());
        hand.go_to(A, "starter");
        hand.press_until(A, |hand| hand.game.voyage.is_some());
        let voyage = hand.voyage();
        (voyage.prologue, voyage.rival.met) = (Prologue::default(), 1);
        hand.go_to(A, "island");
        hand
    }

    /// Walks to the first mooring, with no tamer in the way, and takes the boat.
    fn board(&mut self) {
        self.make_peace();
        let ashore = self.game.island.moorings[0].ashore;
        while self.voyage().roam.captain.cell != ashore.cell {
            self.walk(|_, cell| cell == ashore.cell);
            self.press_until(A, |hand| hand.sees("Menu") && hand.scene() == "island");
        }
        let seaward = [Buttons::DOWN, Buttons::LEFT, Buttons::UP, Buttons::RIGHT];
        self.press_until(seaward[ashore.facing as usize], |hand| hand.sees("Board"));
        self.go_to(A, "voyage");
    }

    pub(super) fn make_peace(&mut self) {
        let isle = self.voyage().isle_id();
        self.voyage().journal[isle].deeds.beaten = u32::MAX;
    }

    fn land_where(&mut self, suits: impl Fn(&Isle) -> bool) {
        let voyage = self.voyage();
        voyage.at = (0..)
            .map(NodeId)
            .find(|&node| suits(voyage.sea.isle(node)))
            .unwrap();
        self.game.curtain.close(Next::Land(Arrival::Dock));
        self.go_to(Buttons::NONE, "landing");
        self.go_to(Buttons::NONE, "island");
        self.make_peace();
    }

    /// Wanders the deck, and hauls wherever the hint line says to, until nothing is left to do.
    fn haul(&mut self) {
        let dice = &mut SeededDice::from_seed(1);
        for _ in 0..2000 {
            if !self.sees("No crew!") {
                return;
            }
            let way = [Buttons::UP, Buttons::RIGHT, DOWN, Buttons::LEFT][dice.below(4) as usize];
            let can_haul = self.texts().iter().any(|text| text == "Haul");
            self.press(&[if can_haul { A } else { way }]);
            self.wait(if can_haul { 120 } else { 10 });
        }
        panic!("the sails were never set");
    }

    fn set_sail(&mut self) {
        self.press_until(Buttons::UP, |hand| hand.sees("Chart"));
        self.go_to(A, "chart");
        self.go_to(A, "voyage");
    }

    /// Skips the quiet hours, and takes the first choice that is open, until something is so.
    pub(super) fn sail_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            if done(self) {
                return;
            }
            let is_skipping = self.sees("Stop skipping");
            let is_on_deck = self.sees("Menu") && self.scene() == "voyage";
            match (is_skipping, is_on_deck) {
                (_, true) if self.sees("Skip") => self.press(&[B]),
                (false, false) => self.press(&[A]),
                _ => self.wait(4),
            }
        }
        panic!("becalmed in {} at {:?}", self.scene(), self.texts());
    }
}

#[test]
fn a_newcomer_hires_sails_runs_dry_and_is_deserted() {
    let mut hand = Hand::past_prologue();
    hand.read_to("Menu");
    hand.make_peace();
    hand.enter(Building::Tavern, "tavern");
    hand.press(&[A]);
    hand.read_to("makes a mark");
    assert_eq!(hand.voyage().ship.crew.len(), 4);
    hand.go_to(B, "island");
    hand.enter(Building::Chandlery, "chandlery");
    hand.read_to("Ship's stores");
    hand.press(&[DOWN, DOWN, A]);
    hand.press(&[DOWN, A]);
    hand.press(&[A]);
    assert_eq!(hand.voyage().ship.stowage.count(Goods::Rum), 37);
    hand.go_to(B, "island");

    hand.voyage().ship.stowage.take(Goods::Rum, 33);
    let is_mutiny = |hand: &Hand| hand.sees("Let them go");
    while !is_mutiny(&hand) {
        hand.board();
        hand.set_sail();
        hand.sail_until(|hand| is_mutiny(hand) || hand.scene() == "island");
        hand.wait(30);
    }
    let choices = hand.voyage().ship.pending[0].event.choices.iter();
    choices
        .take_while(|choice| choice.label != "Let them go")
        .for_each(|_| hand.press(&[DOWN]));
    hand.press(&[A]);
    hand.insist();
    hand.sail_until(|hand| hand.sees("Menu"));
    assert_eq!(hand.voyage().ship.crew.len(), 1, "only the loyal one stays");
}

#[test]
fn with_nothing_at_all_a_captain_sails_to_a_port_and_is_helped() {
    let mut hand = Hand::new(setup().start(Start::Chart), Disk::default());
    let voyage = hand.voyage();
    (voyage.ship, voyage.gold) = (Ship::deserted(), Gold::ZERO);
    let has_town = |&node: &NodeId| voyage.sea.isle(node).town.is_some();
    voyage.at = voyage
        .sea
        .neighbours(NodeId::HOME)
        .find(|node| !has_town(node))
        .unwrap();
    hand.press(&[B]);
    hand.voyage().set_course(NodeId::HOME);
    hand.wait_for("No crew!");
    hand.haul();
    hand.sail_until(|hand| hand.sees("No crew!") || hand.scene() == "island");
    hand.haul();
    hand.go_to(Buttons::NONE, "island");
    hand.make_peace();
    hand.voyage().gold = Gold::ZERO;
    hand.enter(Building::Chandlery, "chandlery");
    hand.read_to("Ship's stores");
    hand.press(&[DOWN, DOWN, A]);
    hand.wait_for("No ship leaves");
    let ship = &hand.voyage().ship;
    assert!(!ship.crew.is_empty() && ship.stowage.count(Goods::Food) > 0);
}

#[test]
fn the_chart_warns_of_stores_that_will_not_last() {
    let mut hand = Hand::new(setup().start(Start::Chart), Disk::default());
    assert!(!hand.sees("run out"));
    hand.voyage().ship.stowage.take(Goods::Rum, 35);
    assert!(hand.sees("The rum will run out"));
    hand.look("chart-shortage");
    hand.voyage().ship.stowage.take(Goods::Food, 35);
    assert!(hand.sees("Food and rum"));
}

#[test]
fn a_skirmish_aboard_makes_no_island_until_it_lands() {
    for start in [Start::Chart, Start::Voyage] {
        let hand = Hand::new(setup().start(start), Disk::default());
        assert!(hand.game.island.moorings.is_empty());
    }
}

#[test]
fn the_note_of_a_save_leaves_an_islands_name_clear() {
    let mut hand = Hand::past_prologue();
    hand.land_where(|isle| isle.biome == Biome::Marsh);
    assert!(hand.sees("Saved"));
    hand.look("landfall");
}

#[test]
fn a_towns_sign_tells_of_the_boat_and_of_its_own_trades_only() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    for size in [
        TownSize::Hamlet,
        TownSize::Village,
        TownSize::Town,
        TownSize::City,
    ] {
        hand.land_where(|isle| isle.town == Some(size));
        let mut signs = hand.game.island.signs.iter();
        let sign = signs.find(|sign| sign.town_lies.is_none()).unwrap().cell;
        let (cell, facing) = (sign.beside(Direction::South), Direction::North);
        hand.voyage().roam.captain = Walker::standing(Stance { cell, facing });
        let mut said = std::string::String::new();
        hand.press(&[A]);
        while !hand.sees("Menu") {
            said.extend(hand.texts());
            hand.press(&[A]);
        }
        assert!(said.contains("Boats put in on"), "{said}");
        assert_eq!(said.contains("anchor"), size > TownSize::Hamlet);
        assert_eq!(said.contains("tankard"), size > TownSize::Village);
    }
}

#[test]
fn each_class_has_her_own_rig_on_deck() {
    use crate::rules::naval::{Class, Fabric};
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    for (class, boarding, screen) in [
        (Class::Brig, Boarding::UnderWay, "deck-brig"),
        (Class::Frigate, Boarding::From(0), "deck-frigate"),
        (Class::Galleon, Boarding::UnderWay, "deck-galleon"),
    ] {
        let voyage = hand.voyage();
        voyage.ship.move_into(Fabric::new(class));
        voyage.passage = None;
        voyage.board(boarding);
        hand.wait(200);
        hand.look(screen);
    }
}

#[test]
fn a_base_is_manned_by_its_own_faction() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.land_where(|isle| {
        isle.base
            .is_some_and(|base| base.faction == Faction::Brethren)
    });
    let flag = hand.game.island.flags[0].cell;
    hand.voyage().roam.captain.cell = flag.moved((2, 3));
    hand.game.curtain.close(Next::Island);
    hand.wait(60);
    hand.look("base");
}

#[test]
fn fog_hides_the_land_a_calm_leaves_no_wake_and_ice_is_white_from_afar() {
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    for (weather, screen) in [(Weather::Fog, "deck-fog"), (Weather::Calm, "deck-calm")] {
        let voyage = hand.voyage();
        voyage.at = (0..)
            .map(NodeId)
            .find(|&node| voyage.sea.isle(node).biome == Biome::Ice)
            .unwrap();
        voyage.passage = None;
        voyage.board(Boarding::UnderWay);
        while voyage.weather() != weather {
            voyage.day += 1;
        }
        hand.wait(25);
        hand.look(screen);
    }
}

#[test]
fn an_event_is_told_to_its_end_in_the_weather_that_brought_it() {
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    let voyage = hand.voyage();
    let is_downpour_before_a_fair_day = |_| {
        voyage.ship = Ship::new(&mut voyage.dice);
        voyage.pass_day(&BESTIARY);
        matches!(voyage.ship.pending[..], [only] if only.event.title == "A Warm Downpour")
            && voyage.weather() == Weather::Fair
    };
    assert!((0..5000).any(is_downpour_before_a_fair_day));
    hand.wait_for("Downpour");
    hand.wait(200);
    hand.look("downpour");
    while hand.sees("Downpour") {
        assert!(hand.sees("Rain") && !hand.sees("Fair"));
        hand.press(&[A]);
    }
    assert!(hand.sees("Fair"));
}

#[test]
fn no_quarrel_is_heard_twice_in_a_fortnight() {
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    let (voyage, mut heard) = (hand.voyage(), std::vec::Vec::new());
    for day in 0..300 {
        voyage.ship = Ship::new(&mut voyage.dice);
        voyage.pass_day(&BESTIARY);
        let quarrels = voyage.ship.pending.iter().filter(|it| it.event == &QUARREL);
        heard.extend(quarrels.map(|quarrel| (quarrel.words(), day)));
    }
    heard.sort_unstable();
    assert!(heard.len() > 50);
    assert!(heard.is_sorted_by(|one, next| one.0 != next.0 || next.1 - one.1 > 14));
}

#[test]
fn the_bar_counts_the_store_that_will_run_out_first() {
    for (food, rum, shown) in [(17, 99, "17"), (99, 13, "13")] {
        let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
        let stowage = &mut hand.voyage().ship.stowage;
        for (goods, count) in [(Goods::Food, food), (Goods::Rum, rum)] {
            stowage.take(goods, u8::MAX);
            stowage.add(goods, count);
        }
        assert!(hand.sees(shown) && !hand.sees("99"));
    }
}
