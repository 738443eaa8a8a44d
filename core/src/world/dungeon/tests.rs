//! Fights that the ground keeps from coming to blows.

use super::{Band, CAPTAIN, Delve, Expedition, Floor, Foe, Outcome, Surface, Tile, Whereabouts};
use crate::BESTIARY;
use crate::rules::award::Award;
use crate::rules::fray::muster::Kind;
use crate::rules::fray::{Body, Events, Intent, Mind, Side};
use crate::rules::grid::{Cell, Direction};
use crate::rules::movement::{Finder, Ground};
use crate::rules::{Level, RuleSet};
use crate::world::archipelago::Dungeon;
use crate::world::archipelago::tests::SEAS;
use crate::world::island::plan::DungeonKind;
use crate::world::voyage::{Charter, Deeds, Voyage};

struct Room {
    voyage: Voyage,
    expedition: Expedition,
    finder: Finder,
}

impl Room {
    /// The captain is at `@`, and one of the drowned, who cannot jump, at `d`. At `D` it is the
    /// guardian.
    fn new(rows: &[&str]) -> Self {
        let (mut floor, mut start) = (Floor::new(DungeonKind::Volcano), Cell::default());
        floor.danger = 8;
        for (row, y) in rows.iter().zip(0..) {
            for (mark, x) in row.chars().zip(0..) {
                let cell = Cell::new(x, y);
                match mark {
                    '@' => start = cell,
                    'd' | 'D' => floor.bands.extend([Band {
                        members: [(cell, Foe::Person(Kind::Drowned))].into_iter().collect(),
                        guards: mark == 'D',
                    }]),
                    _ => {}
                }
                let tile = match mark {
                    '#' => Tile::WALL,
                    'L' => Tile::new(Surface::Lava, 0),
                    '^' => Tile::new(Surface::Spikes, 0),
                    'o' => Tile::new(Surface::Prop, 0),
                    '4' => Tile::new(Surface::Floor, 4),
                    _ => Tile::new(Surface::Floor, 0),
                };
                floor.set(cell, tile);
            }
        }
        let charter = Charter::new(SEAS[0].seed, RuleSet::Standard);
        let mut voyage = Voyage {
            sea: SEAS[0].clone(),
            delve: Some(Delve::new(Default::default())),
            ..Voyage::new(&BESTIARY, charter, &BESTIARY.starters[..1])
        };
        let dungeon = Dungeon {
            kind: floor.kind,
            floors: 2,
            level: Level::clamped(5),
        };
        let mut expedition = Expedition::new(&voyage, dungeon, 0);
        while !expedition.build(&BESTIARY, &mut voyage) {}
        expedition.move_into(&mut voyage, floor);
        while !expedition.build(&BESTIARY, &mut voyage) {}
        let mut room = Self {
            voyage,
            expedition,
            finder: Finder::new(),
        };
        room.go_to(start.x, start.y);
        room
    }

    /// Returns whether the band notices the captain there.
    fn go_to(&mut self, x: i8, y: i8) -> bool {
        let spot = self.expedition.floor.spot(Cell::new(x, y));
        self.voyage.delve.as_mut().unwrap().whereabouts = Whereabouts::At(spot, Direction::East);
        self.expedition.regroup(&BESTIARY, &mut self.voyage);
        self.expedition.alarm(&self.voyage).is_some()
    }

    fn engage(&mut self) {
        let sentry = self.expedition.alarm(&self.voyage).unwrap();
        (self.expedition).form_up(&BESTIARY, &mut self.voyage, sentry.cell, &mut self.finder);
        self.expedition.rouse(&BESTIARY, &mut self.voyage, sentry);
    }

    /// Has minds play both sides. Gives how it ended, and the turns that the captain took.
    fn fight(&mut self) -> (Outcome, usize) {
        self.engage();
        let (mut mind, mut turns) = (Mind::default(), 0);
        while !self.expedition.is_decided() {
            let Expedition { fray, floor, .. } = &mut self.expedition;
            let (turn, mut events) = (fray.turn_id(), Events::default());
            let is_captains = fray.actor() == CAPTAIN;
            let intent = mind.think(fray, floor, None, &mut self.finder, &mut events);
            if let Some(Intent::Do(verb)) = intent {
                (fray.perform(verb, floor, &mut self.voyage.dice, &mut events)).unwrap();
            }
            turns += usize::from(is_captains && fray.turn_id() != turn);
            self.expedition.digest(&BESTIARY, &mut self.voyage, &events);
        }
        (self.expedition.conclude(&BESTIARY, &mut self.voyage), turns)
    }
}

#[test]
fn a_fight_across_a_barrier_is_soon_broken_off_and_not_begun_again_from_that_side() {
    for barrier in ["LLL", "^^^", "444", "4", "o"] {
        let mut room = Room::new(&[&std::format!("..@{barrier}d"), "."]);
        let (outcome, turns) = room.fight();
        assert_eq!(outcome, Outcome::BrokenOff, "{barrier}");
        assert!(turns <= 8, "{barrier}: {turns} turns");
        // The second of these is out of the band's sight.
        for (x, y) in [(2, 0), (0, 1), (1, 0), (2, 0)] {
            assert!(!room.go_to(x, y), "{barrier}: noticed at {x}, {y}");
        }
    }
}

#[test]
fn a_band_that_has_lost_interest_fights_one_who_comes_within_reach() {
    let mut room = Room::new(&[".@4d.."]);
    assert_eq!(room.fight().0, Outcome::BrokenOff);
    assert!(!room.go_to(2, 0) && !room.go_to(5, 0) && room.go_to(4, 0));
    assert!(matches!(room.fight().0, Outcome::Won(_)));
}

#[test]
fn a_band_is_on_its_guard_again_when_the_party_next_comes_down() {
    let mut room = Room::new(&[".@od"]);
    room.voyage.take_stairs(true);
    assert_eq!(room.fight().0, Outcome::BrokenOff);
    assert!(!room.go_to(1, 0));
    room.voyage.take_stairs(false);
    room.voyage.take_stairs(true);
    assert!(room.go_to(1, 0));
}

#[test]
fn a_sentry_is_not_beaten_by_being_landed_on() {
    let mut room = Room::new(&["@.d.."]);
    assert!(room.go_to(2, 0));
    room.engage();
    let fray = &room.expedition.fray;
    let (foe, _) = fray.of(Side::Theirs).next().unwrap();
    assert!(fray.reaches(fray[CAPTAIN].spot, foe));
}

#[test]
fn a_guardian_is_an_exploit_only_the_first_time_that_it_is_beaten() {
    let mut deeds = Deeds::default();
    let [first, second] = [(); 2].map(|()| {
        let mut room = Room::new(&["@.D", "..."]);
        *room.voyage.deeds_mut() = deeds;
        room.voyage.ship.captain = Body::of_rank(12);
        room.go_to(0, 0);
        let (Outcome::Won(winnings), _) = room.fight() else {
            panic!("the guardian was not beaten");
        };
        deeds = room.voyage.deeds();
        winnings.award.points
    });
    assert_eq!(first - second, 2 * Award::for_exploit(Level::clamped(5)));
}

#[test]
fn a_hoard_scores_the_same_in_a_lair_as_outside_one() {
    let mut voyage = Room::new(&["@"]).voyage;
    let before = voyage.score().points;
    voyage.deeds_mut().looted = Deeds::HOARD_BIT;
    voyage.campaign.looted[2] = Deeds::HOARD_BIT;
    assert_eq!(voyage.score().points, before + 400);
}
