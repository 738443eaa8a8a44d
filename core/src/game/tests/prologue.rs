//! The first ten minutes, by the buttons, going where the arrow points.

use std::boxed::Box;
use std::vec::Vec;

use brinebound_tables::bestiary::{Bestiary, Movement, Species};

use super::hand::{Disk, Hand, button, setup};
use crate::rules::creature::Creature;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fray::Side;
use crate::rules::gold::Gold;
use crate::rules::grid::Direction;
use crate::rules::movement::Finder;
use crate::rules::naval::{Ending, Events, Status};
use crate::rules::party::Party;
use crate::world::archipelago::Archipelago;
use crate::world::cue::Cue;
use crate::world::island::{Builder, Footing, Island, Knack};
use crate::world::prologue::{SKIPPED_GOLD, Stage};
use crate::world::rival::Presence;
use crate::world::voyage::{Arrival, Charter, Voyage};
use crate::{BESTIARY, Buttons, RuleSet, Seed};

const A: Buttons = Buttons::A;
const B: Buttons = Buttons::B;
const DOWN: Buttons = Buttons::DOWN;

impl Hand {
    /// Up to the question of whether to skip.
    fn with_starter(seed: u64, rules: RuleSet, starter: usize) -> Self {
        let mut hand = Self::new(setup().seed(Seed::new(seed)).rules(rules), Disk::default());
        hand.go_to(A, "starter");
        hand.read_to("Who will sail");
        (0..starter).for_each(|_| hand.press(&[Buttons::RIGHT]));
        hand.read_to("Sailed before?");
        hand.wait_for("Yes");
        hand
    }

    fn stage(&self) -> Stage {
        self.game.voyage.as_ref().unwrap().prologue.stage
    }

    fn is_free(&self) -> bool {
        self.sees("Menu") && self.game.curtain.heading().is_none()
    }

    /// Goes on from a save of this very moment.
    pub(super) fn take_up_again(&mut self) {
        self.save().unwrap();
        let mut resumed = Self::resumed(&self.disk).unwrap();
        assert_eq!(resumed.voyage(), self.voyage());
        *self = resumed;
    }

    /// Presses A through words and fights, and throws a Bottle when told to.
    pub(super) fn muddle_through(&mut self) {
        self.wait(2);
        for _ in 0..4000 {
            if self.is_free() {
                self.wait(2);
                if self.is_free() {
                    return;
                }
            } else if self.sees("throw a Bottle") {
                self.throw_bottle();
            } else {
                self.hold(A, 1);
                // A grave question takes no A that is being mashed.
                self.wait(if self.sees("Yes") { 25 } else { 5 });
            }
        }
        panic!("stuck in {} at {:?}", self.scene(), self.texts());
    }

    /// The cursor of the commands stays where it was, so Bag may or may not be under it.
    fn throw_bottle(&mut self) {
        self.press(&[A]);
        if !self.sees("Bottle") {
            self.press(&[B, Buttons::RIGHT, A]);
        }
        self.press(&[A]);
    }

    fn wade(&mut self) {
        self.walk(|game, cell| {
            let here = game.voyage.as_ref().unwrap().roam.captain.cell;
            cell != here && game.island.footing(cell) == Footing::TallGrass
        });
        self.muddle_through();
    }

    fn fetch_chest(&mut self) {
        assert!(self.sees("then Party"), "{:?}", self.texts());
        self.open(0);
        self.press(&[DOWN, A, DOWN, DOWN]);
        self.press(&[A]);
        self.press_until(B, Self::is_free);
        for _ in 0..40 {
            let voyage = self.game.voyage.as_ref().unwrap();
            let (here, place) = (voyage.roam.captain.cell, voyage.waypoint(&self.game.island));
            let place = place.unwrap();
            if self.sees("Open") {
                self.press(&[A]);
                return self.muddle_through();
            } else if self.game.island.is_mainland(here) && here.x != place.x {
                let is_south = place.y > self.game.island.start.cell.y;
                let row = if is_south {
                    self.game.island.start.cell.y
                } else {
                    place.y + 1
                };
                self.walk(|_, cell| (cell.x, cell.y) == (place.x, row));
                self.muddle_through();
            } else {
                let way = match place.x - here.x {
                    0 => here.towards(place),
                    1.. => Direction::East,
                    _ => Direction::West,
                };
                self.hold(button(way), 1);
                self.wait(40);
            }
        }
        panic!("the chest was never reached: {:?}", self.texts());
    }

    fn go_to_boat(&mut self) {
        let ashore = self.game.island.moorings[0].ashore;
        while self.voyage().roam.captain.cell != ashore.cell {
            self.walk(|_, cell| cell == ashore.cell);
            self.muddle_through();
        }
        self.press(&[button(ashore.facing.opposite())]);
        self.press(&[A]);
        self.muddle_through();
    }

    /// Goes back the way that the chest was reached.
    fn come_down(&mut self, knack: Option<Knack>) {
        let (here, vines) = (
            self.voyage().roam.captain.cell,
            self.game.island.crossings[0],
        );
        let ways = match knack {
            Some(Knack::Climb) => [button(here.towards(vines.far().cell)), DOWN],
            _ => [Buttons::UP; 2],
        };
        for step in 0..12 {
            let here = self.voyage().roam.captain.cell;
            if self.game.island.is_mainland(here) && self.game.island.water(here).is_none() {
                return;
            }
            self.hold(ways[step.min(1)], 1);
            self.wait(40);
        }
        panic!("marooned by the chest");
    }

    fn weigh_anchor(&mut self) {
        self.press_until(Buttons::UP, |hand| hand.sees("Chart"));
        self.go_to(A, "chart");
        self.go_to(A, "voyage");
    }

    /// Skips the quiet hours, and takes whatever comes, until something is so.
    fn sail_on(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            match () {
                () if done(self) => return,
                () if self.sees("Stop skipping") => self.wait(4),
                () if self.sees("Skip") => self.press(&[B]),
                () if self.is_free() => self.wait(8),
                () => self.press(&[A]),
            }
        }
        panic!("becalmed in {} at {:?}", self.scene(), self.texts());
    }
}

fn play_prologue(seed: u64, rules: RuleSet, starter: usize) {
    let mut hand = Hand::with_starter(seed, rules, starter);
    hand.go_to(A, "island");
    hand.muddle_through();
    assert!(hand.sees("Win a fight"));
    for stage in [Stage::Fight, Stage::Tame] {
        assert_eq!(hand.stage(), stage);
        hand.take_up_again();
        while hand.stage() == stage {
            hand.wade();
        }
    }
    let knack = hand.voyage().prologue.knack;
    assert!(!knack.unwrap().is_in(hand.voyage().scores(&BESTIARY)));
    hand.take_up_again();
    hand.fetch_chest();
    assert_eq!(hand.stage(), Stage::Sloop);
    hand.take_up_again();
    hand.come_down(knack);
    hand.go_to_boat();
    assert!(hand.stage() == Stage::Board && hand.voyage().prologue.beat_skipper);
    hand.take_up_again();
    hand.go_to(A, "voyage");
    hand.muddle_through();
    hand.weigh_anchor();
    hand.sail_on(|hand| hand.stage() == Stage::Smuggler);
    hand.take_up_again();
    let (gold, hands) = (hand.voyage().gold, hand.voyage().ship.crew.len());
    hand.sail_on(|hand| hand.scene() == "naval");
    hand.muddle_through();
    assert_eq!(hand.stage(), Stage::Dock);
    let ship = hand.voyage().ship.clone();
    assert!(
        hand.voyage().gold > gold && ship.crew.len() > hands,
        "she was not taken"
    );
    hand.take_up_again();
    hand.sail_on(|hand| hand.scene() == "island");
    hand.take_up_again();
    assert_eq!(hand.voyage().rival.presence, Presence::Hailing);
    hand.muddle_through();
    assert_eq!((hand.stage(), hand.voyage().rival.met), (Stage::Route, 1));
    let stronghold = hand.voyage().chapter().unwrap().isle;
    assert_eq!(hand.voyage().objective().isle, Some(stronghold));
    hand.take_up_again();
    hand.go_to_boat();
    hand.weigh_anchor();
    assert_eq!(hand.stage(), Stage::Over);
}

#[test]
fn a_newcomer_follows_the_arrow_from_the_wreck_to_the_second_route() {
    play_prologue(7, RuleSet::Standard, 0);
}

#[test]
fn so_does_one_with_a_swimmer_under_the_classic_rules() {
    play_prologue(3, RuleSet::Classic, 1);
}

#[test]
fn one_who_ignores_the_lessons_and_loses_still_gets_the_sloop() {
    let mut hand = Hand::with_starter(7, RuleSet::Classic, 0);
    hand.go_to(A, "island");
    hand.read_to("Menu");
    hand.look("prologue-step");
    hand.voyage().party = Party::new(hand.creature("Cinderclaw", 1));
    let ashore = hand.game.island.moorings[0].ashore;
    let captain = &mut hand.voyage().roam.captain;
    (captain.cell, captain.facing) = (ashore.cell, ashore.facing.opposite());
    let gold = hand.voyage().gold;
    hand.read_to("Take her anyway");
    hand.wait(100);
    hand.look("prologue-skipper");
    assert_eq!((hand.voyage().gold, hand.stage()), (gold, Stage::Board));
    hand.go_to(A, "voyage");
}

#[test]
fn the_haven_mends_no_ship_until_the_sloop_is_won() {
    let mut hand = Hand::on_island(RuleSet::Standard);
    hand.enter(crate::world::island::Building::Haven, "haven");
    for (stage, is_mended) in [(Stage::Sloop, false), (Stage::Board, true)] {
        hand.voyage().prologue.stage = stage;
        let hull = hand.voyage().ship.hull;
        hand.press(&[A]);
        hand.wait(90);
        assert_eq!(hand.sees("Your ship"), is_mended);
        assert_eq!(hand.voyage().ship.hull != hull, is_mended);
        hand.read_to("Leave");
        hand.press(&[DOWN]);
    }
}

#[test]
fn a_veteran_skips_to_the_pier_with_a_helper_and_the_gold() {
    let mut hand = Hand::with_starter(7, RuleSet::Standard, 2);
    hand.press(&[Buttons::UP]);
    hand.go_to(A, "island");
    let ashore = hand.game.island.moorings[0].ashore.cell;
    let voyage = hand.voyage();
    assert_eq!(voyage.gold, Gold::new(100).saturating_add(SKIPPED_GOLD));
    assert_eq!((voyage.party.len(), voyage.roam.captain.cell), (2, ashore));
    assert_eq!((voyage.prologue.stage, voyage.rival.met), (Stage::Over, 0));
    hand.go_to_boat();
    assert_eq!(hand.scene(), "voyage");
}

pub(super) fn washed_up(bestiary: &'static Bestiary, seed: u64, starter: usize) -> Voyage {
    let charter = Charter::new(Seed::new(seed), RuleSet::Standard);
    let mut voyage = Voyage::new(bestiary, charter, &[bestiary.starters[starter]]);
    voyage.wash_up(bestiary);
    voyage
}

/// The built-in bestiary, with every species moving alike.
fn all_moving(movement: Movement) -> &'static Bestiary {
    let species = (BESTIARY.species.iter()).map(|it| Species { movement, ..*it });
    Box::leak(Box::new(Bestiary {
        species: species.collect::<Vec<_>>().leak(),
        ..BESTIARY
    }))
}

#[test]
fn every_home_has_grass_a_helper_and_a_chest_by_the_wreck() {
    let mut island = Box::new(Island::new());
    for seed in 0..24 {
        let mut voyage = washed_up(&BESTIARY, seed, seed as usize % 3);
        voyage.sea = Archipelago::surveyed(voyage.charter.seed);
        let mut builder = Builder::new(voyage.plan());
        while !builder.step(&mut island) {}
        voyage.arrive(&island, Arrival::Wreck);
        let near = |voyage: &Voyage| {
            voyage
                .waypoint(&island)
                .unwrap()
                .distance(island.start.cell)
        };
        assert!(near(&voyage) <= 10, "seed {seed}");
        voyage.prologue.stage = Stage::Tame;
        let helper = voyage.lesson_in_grass(&BESTIARY, &island).unwrap();
        voyage.party.add(helper).unwrap();
        voyage.advance_prologue_ashore(&BESTIARY, &island);
        assert_eq!(voyage.prologue.stage, Stage::Chest, "seed {seed}");
        assert!(near(&voyage) <= 10, "seed {seed}");
    }
}

#[test]
fn the_first_foe_resists_no_blow_and_the_next_is_met_rested() {
    let island = Box::new(Island::new());
    for seed in 0..24 {
        let mut voyage = washed_up(&BESTIARY, seed, seed as usize % 3);
        voyage.sea = Archipelago::surveyed(voyage.charter.seed);
        let foe = &BESTIARY[voyage.lesson_in_grass(&BESTIARY, &island).unwrap().species];
        let slot = voyage.companion();
        let starter = &mut voyage.party[slot];
        let moves = starter.condition.moves.iter();
        for blow in moves.map(|(_, known)| &BESTIARY[known.id]) {
            for id in [Some(foe.primary), foe.secondary].into_iter().flatten() {
                let efficacy = BESTIARY[blow.type_id].efficacy[usize::from(id.0)];
                assert!(blow.power == 0 || efficacy >= 100, "{}", foe.name);
            }
        }
        let rested = starter.condition.hp;
        starter.gain_experience(&BESTIARY, &mut 1);
        let mut parts = **starter;
        parts.condition.hp = 1;
        *starter = Creature::from_parts(&BESTIARY, parts).unwrap();
        voyage.advance_prologue_ashore(&BESTIARY, &island);
        assert_eq!(voyage.party[slot].condition.hp, rested);
    }
}

#[test]
fn no_threat_follows_the_smuggler_until_the_first_landfall() {
    let mut under_way = washed_up(&BESTIARY, 1, 0);
    under_way.sea = Archipelago::surveyed(under_way.charter.seed);
    under_way.board(crate::world::deck::Boarding::UnderWay);
    let threats = |stage| {
        let is_threatened = |&seed: &u64| {
            let mut voyage = under_way.clone();
            (voyage.prologue.stage, voyage.dice) = (stage, SeededDice::from_seed(seed));
            voyage.pass_day(&BESTIARY);
            voyage.ship.pending.iter().any(|it| it.event.hostile)
        };
        (0..200).filter(is_threatened).count()
    };
    assert!(threats(Stage::Dock) == 0 && threats(Stage::Route) > 0);
}

#[test]
fn the_chest_is_left_out_where_no_creature_outdoes_the_starter() {
    let plodder = crate::world::companion::BARE;
    let flier = Movement {
        fly: Some(1),
        ..plodder
    };
    for bestiary in [plodder, flier].map(all_moving) {
        let (mut voyage, island) = (washed_up(bestiary, 1, 0), Box::new(Island::new()));
        voyage.prologue.stage = Stage::Tame;
        let second = voyage.lesson_in_grass(bestiary, &island).unwrap();
        voyage.party.add(second).unwrap();
        voyage.advance_prologue_ashore(bestiary, &island);
        assert_eq!(voyage.prologue.stage, Stage::Sloop);
    }
}

#[test]
fn one_who_only_carries_on_fires_at_the_smuggler_and_boards_her() {
    for seed in 0..4 {
        let mut voyage = washed_up(&BESTIARY, seed, seed as usize % 3);
        voyage.prologue.stage = Stage::Smuggler;
        voyage.heed(Cue::Lesson(Stage::Smuggler));
        let mut battle = voyage.join_battle(&BESTIARY).unwrap();
        let (mut finder, mut events) = (Finder::new(), Events::default());
        let ending = loop {
            match battle.poll(&mut finder, &mut voyage.dice, &mut events) {
                Status::Busy => {}
                Status::Captain => battle.carry_on(),
                Status::Over(ending) => break ending,
            }
        };
        let prizes = [Ending::Captured, Ending::Surrendered].map(|how| how(Side::Theirs));
        assert!(prizes.contains(&ending) && battle.boarders(Side::Ours) > 0);
        assert!(battle.arena().vessel(Side::Ours).fabric.powder < voyage.ship.fabric.powder);
    }
}

#[test]
fn mashing_through_the_prologue_breaks_nothing() {
    let mut hand = Hand::with_starter(11, RuleSet::Standard, 1);
    hand.go_to(A, "island");
    let dice = &mut SeededDice::from_seed(11);
    let buttons = [
        A,
        A,
        B,
        Buttons::UP,
        Buttons::UP,
        Buttons::LEFT,
        Buttons::RIGHT,
        DOWN,
    ];
    for _ in 0..600 {
        hand.hold(buttons[dice.below(8) as usize], dice.range(1..=12) as usize);
        hand.press(&[Buttons::NONE]);
    }
    assert!(hand.stage() > Stage::Fight);
}
