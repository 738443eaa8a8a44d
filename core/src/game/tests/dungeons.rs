//! Dungeons and fights on foot, by their buttons.

use std::format;

use super::hand::{Disk, Hand, setup};
use crate::rules::Level;
use crate::rules::cards::card::Card;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fray::muster::Kind;
use crate::rules::fray::{Body, Events, Part, Side, UnitId, Who, Wound};
use crate::rules::grid::{Cell, Direction};
use crate::rules::movement::Spot;
use crate::rules::naval::Upgrade;
use crate::rules::ship::{Faction, Fight, Unrest};
use crate::save::{SaveError, Slot};
use crate::scenes::Next;
use crate::world::affray::Affray;
use crate::world::archipelago::Dungeon;
use crate::world::dungeon::{
    Band, CAPTAIN, Delve, Fitting, Fixture, Floor, Foe, Surface, Tile, Whereabouts,
};
use crate::world::island::plan::DungeonKind;
use crate::{BESTIARY, Buttons, Start};

const KINDS: [DungeonKind; 4] = [
    DungeonKind::SeaCave,
    DungeonKind::DrownedTemple,
    DungeonKind::Fort,
    DungeonKind::Volcano,
];

fn below_ground() -> Hand {
    Hand::new(setup().start(Start::Dungeon), Disk::default())
}

/// A dungeon of a kind, entered by a seasoned party.
fn in_a(kind: DungeonKind, floors: u8) -> Hand {
    let mut hand = below_ground();
    let voyage = hand.voyage();
    let (isle, level) = (voyage.isle_id(), Level::clamped(10));
    voyage.sea[isle].dungeon = Some(Dungeon {
        kind,
        floors,
        level,
    });
    voyage.ship.captain = Body::of_rank(8);
    voyage
        .ship
        .crew
        .iter_mut()
        .for_each(|pirate| pirate.body = Body::of_rank(8));
    voyage.delve = Some(Delve::new(voyage.likely_squad()));
    hand.game.curtain.close(Next::Island);
    hand.press_until(Buttons::NONE, |hand| hand.scene() == "descent");
    hand.go_to(Buttons::NONE, "dungeon");
    hand
}

/// Puts the party at `@` in a room of the test's own, whose corner is at 8, 8.
fn in_room(companion: &str, rows: &[&str]) -> Hand {
    let mut hand = below_ground();
    let creature = hand.creature(companion, 5);
    let slot = hand.voyage().companion();
    hand.voyage().party[slot] = creature;
    let mut floor = Floor::new(DungeonKind::Fort);
    let (mut start, mut foes) = (Cell::default(), heapless::Vec::new());
    for (row, y) in rows.iter().zip(8..) {
        for (mark, x) in row.chars().zip(8..) {
            let cell = Cell::new(x, y);
            let mut fit = |fitting| floor.fixtures.push(Fixture { cell, fitting }).unwrap();
            match mark {
                '@' => start = cell,
                'm' => foes.push((cell, Foe::Person(Kind::Marine))).unwrap(),
                's' => foes.push((cell, Foe::Person(Kind::Skeleton))).unwrap(),
                'G' => foes.insert(0, (cell, Foe::Beast)).unwrap(),
                'b' => foes.push((cell, Foe::Beast)).unwrap(),
                'D' => fit(Fitting::Door),
                'k' => fit(Fitting::Key),
                'x' => fit(Fitting::Trap),
                _ => {}
            }
            floor.tiles[y as usize][x as usize] = match mark {
                '#' => Tile::WALL,
                '1'..='4' => Tile::new(Surface::Floor, mark as i8 - b'0' as i8),
                'H' => Tile::new(Surface::Floor, 4).with(Tile::HOLDS),
                '~' => Tile::new(Surface::Water, 0),
                'U' => Tile::new(Surface::DeepWater, 0).with(Tile::LOW),
                'W' => Tile::new(Surface::DeepWater, 0),
                'n' => Tile::new(Surface::Floor, 0).with(Tile::LOW),
                'L' => Tile::new(Surface::Lava, 0),
                'x' => Tile::new(Surface::Blade, 0).with(Tile::HIDDEN),
                'D' => Tile::new(Surface::Door, 0),
                _ => Tile::new(Surface::Floor, 0),
            };
        }
    }
    floor.bands.extend((!foes.is_empty()).then_some(Band {
        members: foes,
        guards: rows.concat().contains('G'),
    }));
    hand.voyage().delve.as_mut().unwrap().whereabouts =
        Whereabouts::At(Spot::new(start, 0), Direction::East);
    let (crate::scenes::Scene::Dungeon(scene), Some(voyage)) =
        (&mut hand.game.scene, &mut hand.game.voyage)
    else {
        unreachable!()
    };
    scene.move_into(voyage, floor);
    hand.wait(130);
    hand
}

/// How far east and south of the room's corner the captain is, and how high.
fn place(hand: &mut Hand) -> [i16; 3] {
    let [x, y, z] = hand.expedition().fray[CAPTAIN].spot.coordinates();
    [x - 8, y - 8, z]
}

fn fight_in(companion: &str, rows: &[&str]) -> Hand {
    let mut hand = in_room(companion, rows);
    hand.read_to_the_fight();
    hand
}

#[test]
fn a_dungeon_of_each_kind_is_played_to_its_hoard() {
    let flier = BESTIARY
        .species
        .iter()
        .max_by_key(|species| species.movement.fly);
    let companions = ["Cinderclaw", flier.unwrap().name];
    for (kind, companion) in KINDS
        .into_iter()
        .flat_map(|kind| companions.map(|name| (kind, name)))
    {
        let mut hand = in_a(kind, 2);
        if companion == companions[0] {
            hand.look(&format!("dungeon-{kind:?}").to_lowercase());
        } else {
            let (creature, slot) = (hand.creature(companion, 40), hand.voyage().companion());
            hand.voyage().party[slot] = creature;
            hand.game.shell.settings.animation = crate::settings::Animation::Off;
            hand.press(&[Buttons::X, Buttons::B]);
        }
        for moves in 0.. {
            assert!(
                moves < 1500,
                "{kind:?}: stuck at {:?}: {:?}",
                place(&mut hand),
                hand.texts()
            );
            assert!(hand.voyage().delve.is_some(), "{kind:?}: beaten");
            if !hand.is_exploring() {
                hand.muddle_on();
            } else if !hand.delve_on() {
                break;
            }
        }
        assert!(hand.voyage().deeds().has_hoard(), "{kind:?}");
        let voyage = hand.voyage();
        assert_eq!(voyage.party.len(), 4);
        let card = Card::Creature(voyage.party.last().unwrap().species);
        assert!(voyage.cards.collection.copies(card) > 0, "{kind:?}");
        let mut parts = Upgrade::ALL.into_iter();
        assert!(parts.any(|part| voyage.ship.fabric.has(part)), "{kind:?}");
    }
}

#[test]
fn out_of_combat_a_held_direction_walks_on_and_diagonals_work() {
    let mut hand = in_room("Cinderclaw", &["@.....", "......", "......"]);
    hand.hold(Buttons::RIGHT | Buttons::DOWN, 12);
    assert_eq!(place(&mut hand), [2, 2, 0]);
    hand.hold(Buttons::RIGHT, 60);
    assert_eq!(place(&mut hand), [5, 2, 0]);
}

#[test]
fn the_pad_crawls_jumps_climbs_and_dives_as_the_companion_allows() {
    for (companion, row, end) in [
        ("Kelpup", "@n.L.1.", [6, 0, 0]),
        ("Kelpup", "@.H4", [1, 0, 0]),
        ("Cinderclaw", "@.H4", [3, 0, 4]),
        ("Cinderclaw", "@WUW.", [1, 0, 0]),
        ("Kelpup", "@WUW.", [4, 0, 0]),
    ] {
        let mut hand = in_room(companion, &[row]);
        hand.hold(Buttons::RIGHT, 200);
        assert_eq!(place(&mut hand), end, "{companion} in {row}");
        assert_eq!(hand.sees("A companion that"), end[0] == 1);
        assert_eq!(hand.voyage().ship.captain.hurt, 0);
    }
}

#[test]
fn a_wide_pool_is_leapt_at_a_run_and_swum_at_a_walk() {
    for (run, east) in [(Buttons::NONE, 1), (Buttons::B, 4)] {
        let mut hand = in_room("Cocomite", &["@~~~."]);
        hand.press(&[Buttons::RIGHT | run]);
        assert_eq!(
            (place(&mut hand)[0], hand.sees("Hold B")),
            (east, east == 1)
        );
    }
}

#[test]
fn a_step_that_hurts_takes_a_second_press() {
    let mut hand = in_room("Cinderclaw", &["@LLL"]);
    hand.hold(Buttons::RIGHT, 60);
    assert!(hand.sees("That costs 10 HP") && place(&mut hand)[0] == 0);
    hand.press(&[Buttons::NONE, Buttons::RIGHT]);
    assert_eq!(hand.voyage().ship.captain.hurt, 10);
}

#[test]
fn a_trap_that_is_searched_for_is_crawled_under() {
    for (searches, harm) in [(false, 5), (true, 0)] {
        let mut hand = in_room("Cinderclaw", &["@.x."]);
        if searches {
            hand.press(&[Buttons::A, Buttons::DOWN, Buttons::A]);
            assert!(hand.sees("Traps found: 1"));
        }
        hand.hold(Buttons::RIGHT, 90);
        assert_eq!(
            (place(&mut hand)[0], hand.voyage().ship.captain.hurt),
            (3, harm)
        );
    }
}

#[test]
fn a_door_takes_a_key_and_hides_what_is_behind_it() {
    let mut hand = in_room("Cinderclaw", &["k@D.."]);
    let is_seen = |hand: &mut Hand| {
        hand.voyage()
            .delve
            .as_ref()
            .unwrap()
            .progress()
            .seen
            .contains(Cell::new(12, 8))
    };
    hand.press(&[Buttons::A]);
    hand.wait_for("Locked.");
    hand.read_to("Menu");
    assert!(!is_seen(&mut hand));
    hand.hold(Buttons::LEFT, 20);
    hand.hold(Buttons::RIGHT, 20);
    hand.press(&[Buttons::A]);
    assert!(is_seen(&mut hand));
    hand.hold(Buttons::RIGHT, 60);
    assert_eq!(place(&mut hand)[0], 4);
}

const ARENA: [&str; 7] = [
    "...nn...HH44",
    "........HH44",
    "......L.....",
    "..@...Lm....",
    "....~~..s...",
    "...~WW~..22.",
    "...~WW~..22.",
];

#[test]
fn in_combat_each_step_takes_a_press_and_a_point() {
    let mut hand = fight_in("Cinderclaw", &ARENA);
    hand.look("fight");
    assert_eq!(hand.game.save(&mut hand.disk), Err(SaveError::InFight));
    let full = hand.expedition().fray.ap();
    hand.hold(Buttons::RIGHT, 60);
    assert_eq!(
        (place(&mut hand), hand.expedition().fray.ap()),
        ([3, 3, 0], full - 1)
    );
    hand.press(&[Buttons::NONE, Buttons::RIGHT | Buttons::UP]);
    assert_eq!(place(&mut hand), [3, 2, 0]);
}

#[test]
fn a_step_that_costs_too_much_says_how_to_end_the_turn() {
    let mut hand = fight_in("Cinderclaw", &["s...@....WW", ".........WW"]);
    for _ in 0..5 {
        hand.press(&[Buttons::RIGHT]);
        hand.wait(30);
    }
    hand.wait(200);
    hand.look("fight-short");
    assert!(hand.sees("and you have 2.") && hand.sees("Press A twice"));
    let turn = hand.expedition().fray.turn_id();
    hand.press(&[Buttons::A]);
    assert!(hand.sees("End turn"));
    hand.press(&[Buttons::A]);
    assert!(hand.expedition().fray.turn_id() != turn && !hand.sees("That takes"));
}

#[test]
fn a_guardian_is_named_and_crowned_and_the_camera_takes_in_its_band() {
    let rows = [
        "b.G..", "....b", ".....", ".....", ".....", "..@..", ".....",
    ];
    let mut hand = in_room("Cinderclaw", &rows);
    hand.wait_for("Beware the crowned");
    hand.wait(200);
    hand.look("fight-guardian");
    let fray = &hand.expedition().fray;
    let Who::Creature(species) = fray[fray.unit_at(Cell::new(10, 8)).unwrap()].who else {
        panic!("no beast is on guard");
    };
    hand.read_to(BESTIARY[species].name);
}

#[test]
fn the_move_command_shows_what_then_happens() {
    let mut hand = fight_in("Kelpup", &ARENA);
    hand.press(&[Buttons::A]);
    hand.look("fight-verbs");
    hand.press(&[Buttons::B]);
    hand.act("Move");
    hand.press(&[Buttons::RIGHT, Buttons::RIGHT, Buttons::DOWN, Buttons::DOWN]);
    assert!(hand.sees("Swim: 4 AP") && hand.sees("Height"));
    hand.look("fight-move");
    hand.press(&[Buttons::Y]);
    assert!(hand.sees("Swim: 6 AP") && hand.sees("you will drown"));
    hand.press(&[Buttons::Y, Buttons::A]);
    assert!(hand.sees("Swim: 5 AP. Go?"));
    hand.press(&[Buttons::A]);
    hand.wait(120);
    assert_eq!(
        (place(&mut hand), hand.expedition().fray.ap()),
        ([4, 5, -1], 1)
    );
    hand.press(&[Buttons::Y]);
    hand.look("fight-look");
}

#[test]
fn the_turns_between_two_of_the_players_take_at_most_two_seconds() {
    let mut hand = fight_in("Cinderclaw", &["@....s", "....sm", ".....s"]);
    let mut rounds = 0;
    while hand.is_to_act() {
        hand.act("End turn");
        let ticks = (0..).take_while(|_| {
            hand.wait(1);
            hand.sees("Hurry")
        });
        assert!(ticks.count() <= 120);
        rounds += 1;
    }
    assert!(rounds > 3);
}

#[test]
fn a_wound_is_patched_from_the_bag() {
    let mut hand = in_room("Cinderclaw", &["@."]);
    hand.voyage().ship.captain.wounds[Part::LeftLeg as usize] = Some(Wound::Broken);
    hand.press(&[
        Buttons::X,
        Buttons::B,
        Buttons::A,
        Buttons::DOWN,
        Buttons::DOWN,
        Buttons::A,
    ]);
    assert_eq!(hand.voyage().ship.captain, Body::default());
    assert_eq!(hand.voyage().bag.count(crate::assets::items::SPLINT), 0);
}

#[test]
fn a_fight_explains_itself_to_a_sea_fighter_until_one_has_been_won() {
    for (beaten, is_taught) in [(0, true), (1, false)] {
        let mut hand = in_room("Cinderclaw", &["@..............m"]);
        let voyage = hand.voyage();
        voyage.ship.captain = Body::of_rank(3);
        voyage.delve.as_mut().unwrap().floors[1].beaten = beaten;
        hand.press_until(Buttons::RIGHT, |hand| !hand.sees("Menu"));
        hand.press_until(Buttons::NONE, |hand| {
            hand.sees("A fight!") || hand.sees("Step")
        });
        assert_eq!(hand.sees("A fight!"), is_taught);
    }
}

/// A fight that cannot be won, in which a hand has fallen already.
fn doomed() -> Hand {
    let mut hand = fight_in("Cinderclaw", &["@.ms", "..ms"]);
    let fray = &mut hand.expedition().fray;
    for id in fray.ids() {
        let unit = &mut fray[id];
        (unit.nerve, unit.hp) = (u8::MAX, if unit.side == Side::Ours { 1 } else { 200 });
        unit.max_hp = unit.max_hp.max(unit.hp);
    }
    fray.harm(UnitId(2), 1, &mut Events::default());
    hand
}

#[test]
fn a_captain_with_one_life_stays_below() {
    let mut hand = doomed();
    hand.voyage().charter.mode = crate::world::voyage::Mode::Roguelike;
    while !hand.sees("it stays that way") {
        assert_eq!(hand.scene(), "dungeon");
        hand.muddle_on();
    }
    hand.read_to("went down for the gold");
}

#[test]
fn a_fallen_captain_wakes_outside_and_a_fallen_hand_does_not() {
    let mut hand = doomed();
    while hand.scene() != "island" {
        hand.muddle_on();
    }
    let voyage = hand.voyage();
    assert!(voyage.delve.is_none() && voyage.ship.crew.len() < 3);
    assert_eq!((voyage.gold.get(), voyage.ship.captain.hurt), (50, 0));
}

#[test]
fn a_delve_is_saved_and_can_be_left_and_entered_again() {
    let mut hand = below_ground();
    for _ in 0..4 {
        hand.delve_on();
    }
    hand.game.save(&mut hand.disk).unwrap();
    let mut loaded = Hand::new(setup(), hand.disk.clone());
    loaded.game.resume(Slot::ALL[0], &mut loaded.disk).unwrap();
    assert_eq!(
        (loaded.scene(), place(&mut loaded)),
        ("dungeon", place(&mut hand))
    );
    assert_eq!(loaded.voyage(), hand.voyage());

    loaded.press(&[Buttons::A, Buttons::A]);
    assert!(loaded.sees("Loot"));
    loaded.look("dungeon-map");
    loaded.press(&[Buttons::B, Buttons::A, Buttons::UP, Buttons::A]);
    loaded.insist();
    loaded.go_to(Buttons::NONE, "island");
    loaded.go_to(Buttons::UP, "threshold");
    loaded.press(&[Buttons::DOWN, Buttons::A]);
    loaded.look("dungeon-threshold");
    loaded.press(&[Buttons::UP, Buttons::A]);
    loaded.go_to(Buttons::NONE, "dungeon");
    assert_eq!(loaded.voyage().delve.as_ref().unwrap().squad.len(), 2);
}

#[test]
fn a_mutiny_is_fought_on_deck() {
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    let ship = &mut hand.voyage().ship;
    (ship.captain, ship.unrest) = (Body::of_rank(9), *Unrest::ALL.last().unwrap());
    ship.fight = Some(Fight::Mutiny(ship.crew[0].name));
    hand.go_to(Buttons::NONE, "affray");
    hand.read_to_the_fight();
    hand.look("fight-mutiny");
    while hand.scene() != "voyage" {
        hand.muddle_on();
    }
    let ship = &hand.voyage().ship;
    assert_eq!((ship.fight, ship.unrest), (None, Unrest::Content));
}

#[test]
fn a_rival_crew_is_fought_in_the_street_or_avoided() {
    for fights in [false, true] {
        let mut hand = Hand::on_island(crate::RuleSet::Standard);
        hand.enter(crate::world::island::Building::Haven, "haven");
        let morale = hand.voyage().ship.morale;
        hand.game
            .curtain
            .close(Next::Affray(Affray::Clash(Faction::Brethren)));
        hand.wait_for("Yes");
        hand.press(&[if fights { Buttons::A } else { Buttons::B }]);
        if fights {
            hand.read_to_the_fight();
            hand.look("fight-street");
        }
        while hand.scene() != "island" {
            hand.muddle_on();
        }
        assert_eq!(hand.voyage().ship.morale > morale, fights);
        assert_eq!(
            hand.voyage().ship.standing.with(Faction::Brethren) < 0,
            fights
        );
    }
}

#[test]
fn no_buttons_break_a_fight() {
    for (seed, companion) in (0..).zip(["Cinderclaw", "Kelpup", BESTIARY.species[11].name]) {
        let (mut hand, mut dice) = (fight_in(companion, &ARENA), SeededDice::from_seed(seed));
        for _ in 0..1500 {
            hand.press(&[Buttons::from_bits(1 << dice.below(8))]);
        }
    }
}
