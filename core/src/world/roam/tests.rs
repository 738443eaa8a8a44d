use std::vec::Vec;

use super::*;
use crate::rules::dice::ScriptedDice;
use crate::world::island::{Resident, Role, Tactic};

const TAMER: PersonId = PersonId(0);

/// `@` is the captain, `T` a tamer facing east, `#` a wall, `"` tall grass and the rest road.
struct Map(&'static [&'static str]);

impl Ground for Map {
    fn footing(&self, cell: Cell) -> Footing {
        match self
            .0
            .get(cell.y as usize)
            .and_then(|row| row.as_bytes().get(cell.x as usize))
        {
            None | Some(b'#') => Footing::Blocked,
            Some(b'"') => Footing::TallGrass,
            Some(_) => Footing::Road,
        }
    }
}

impl Map {
    fn find(&self, mark: char) -> Option<Stance> {
        let mut rows = (0..).zip(self.0);
        let cell = rows.find_map(|(y, row)| Some(Cell::new(row.find(mark)? as i8, y)))?;
        Some(Stance {
            cell,
            facing: Direction::East,
        })
    }

    fn roam(&self) -> Roam {
        let mut roam = Roam::new(SeededDice::from_seed(0));
        roam.captain = Walker::standing(self.find('@').unwrap());
        roam.people.extend(self.find('T').map(Islander::at));
        roam
    }

    /// The cells that the tamer visits in ten seconds, rolling no dice.
    fn track(&self, tactic: Tactic, keen: bool) -> Vec<(i8, i8)> {
        let resident = Resident {
            post: self.find('T').unwrap(),
            role: Role::Tamer(tactic),
        };
        let mut roam = self.roam();
        let mut track: Vec<_> = (0..600)
            .map(|_| {
                roam.people[0] =
                    roam.moved(self, TAMER, resident, keen, &mut ScriptedDice::new(&[]));
                (roam.people[0].walker.cell.x, roam.people[0].walker.cell.y)
            })
            .collect();
        track.dedup();
        track
    }

    fn step(&self, axes: (i8, i8)) -> (i8, i8) {
        let mut roam = self.roam();
        roam.start_step(
            self,
            Urge {
                axes,
                running: false,
            },
            None,
        );
        (roam.captain.cell.x, roam.captain.cell.y)
    }
}

#[test]
fn a_diagonal_slides_along_walls_and_cuts_no_corner() {
    assert_eq!(Map(&["@.", ".."]).step((1, 1)), (1, 1));
    assert_eq!(Map(&["@#", ".."]).step((1, 1)), (0, 1));
    assert_eq!(Map(&["@#", "T."]).step((1, 1)), (0, 0));
}

#[test]
fn a_held_walk_keeps_an_even_pace_across_cells() {
    let map = Map(&["@........."]);
    let (mut roam, urge) = (
        map.roam(),
        Urge {
            axes: (1, 0),
            running: true,
        },
    );
    for tick in 1..40 {
        let spare = roam.finish_step(urge);
        if !roam.captain.is_moving() {
            roam.start_step(&map, urge, spare);
        }
        assert_eq!(roam.captain.position(), (3 * tick, 0));
    }
}

#[test]
fn a_guard_stands_and_a_pacer_goes_to_and_fro() {
    let map = Map(&["T.....", "@....."]);
    assert_eq!(map.track(Tactic::Guard, true), [(0, 0)]);
    let across: Vec<_> = map
        .track(Tactic::Pace, true)
        .iter()
        .map(|cell| cell.0)
        .collect();
    assert_eq!(across[..8], [1, 2, 3, 2, 1, 0, 1, 2]);
}

#[test]
fn a_wanderer_goes_where_the_dice_say_if_it_can() {
    let map = Map(&["T#@", "..."]);
    let resident = Resident {
        post: map.find('T').unwrap(),
        role: Role::Tamer(Tactic::Wander),
    };
    for (direction, cell) in [(2, Cell::new(0, 1)), (1, Cell::new(0, 0))] {
        let rolls = [(direction, 4), (5, 91)];
        let person = map
            .roam()
            .moved(&map, TAMER, resident, true, &mut ScriptedDice::new(&rolls));
        assert_eq!((person.walker.cell, person.wait), (cell, 35));
    }
}

#[test]
fn a_chaser_takes_the_cheapest_path_until_beaten() {
    let map = Map(&["T\"\"\"@", "....."]);
    let round_the_grass = [(0, 0), (0, 1), (1, 1), (2, 1), (3, 1), (4, 1)];
    assert_eq!(map.track(Tactic::Chase, true), round_the_grass);
    assert_eq!(map.track(Tactic::Chase, false), [(0, 0)]);
}

#[test]
fn a_tamer_sees_four_cells_ahead_and_not_through_walls() {
    let spots = |rows| Map(rows).roam().spots_captain(&Map(rows), TAMER);
    assert!(spots(&["T.\".@"]));
    assert!(!spots(&["T....@"]) && !spots(&["T.#@"]) && !spots(&["@T"]) && !spots(&["T.", ".@"]));
}

#[test]
fn a_tamer_walks_up_and_goes_back_afterwards() {
    let map = Map(&["T...@"]);
    let mut roam = map.roam();
    assert!((0..60).any(|_| roam.approach(TAMER)));
    assert_eq!(roam.person(TAMER).walker.cell, Cell::new(3, 0));
    roam.send_back(&map, TAMER, map.find('T').unwrap());
    assert_eq!(roam.person(TAMER).walker.cell, Cell::new(0, 0));
}
