//! Drawing an island round the captain.

use heapless::Vec;

use super::escort::Escort;
use super::folk::{Figure, Persona};
use crate::assets::art::sprites::chart::SKULL;
use crate::assets::art::sprites::effects::SPARKLE;
use crate::assets::art::sprites::island::{
    ALERT, CHEST, DUST, ROWBOAT, ROWBOAT_ACROSS, SHADOW, TROVE,
};
use crate::gfx::{Frame, Look, Point, SCREEN, TILE};
use crate::rules::grid::Direction;
pub(super) use crate::scenes::field::corner;
use crate::shell::Shell;
use crate::world::cue::Sparrer;
use crate::world::island::{Footing, Island, MAX_PEOPLE, is_trove};
use crate::world::roam::PersonId;
use crate::world::voyage::Voyage;
use crate::world::walker::{STEP, Walker};

/// Where the captain's tile is on the screen.
pub(crate) const CENTRE: Point = Point::new((SCREEN - TILE) / 2, (SCREEN - TILE) / 2 - 4);

enum Who {
    Captain,
    Companion,
    Person(PersonId),
}

/// The island with nobody on it.
pub(crate) fn draw_place(
    frame: &mut Frame,
    shell: &Shell,
    voyage: &Voyage,
    island: &Island,
    camera: Point,
) {
    frame.map(camera, shell.clock, |x, y| island.tile(x, y));
    for mooring in &island.moorings {
        let water = mooring.boat();
        let boat = if water.y == mooring.ashore.cell.y {
            &ROWBOAT_ACROSS
        } else {
            &ROWBOAT
        };
        // A boat is two tiles long, and reaches away from the shore.
        let far = water.beside(mooring.ashore.facing.opposite());
        let bob = Point::new(0, shell.phase(32, 2) as i32);
        frame.sprite(boat, corner(water.min(far)) - camera + bob);
        if voyage.prologue.has_skipper_in_boat() {
            let seat = (corner(water) + corner(far)) / 2 - Point::new(0, 8);
            let look = Look {
                rows: 18,
                ..Look::PLAIN
            };
            frame.sprite_with(&Sparrer::Skipper.figure()[0], seat - camera + bob, look);
        }
    }
    for flag in &island.flags {
        frame.sprite(
            &flag.frames()[shell.phase(16, 2)],
            corner(flag.cell) - camera,
        );
    }
    for crossing in &island.crossings {
        crossing.draw(frame, -camera);
    }
    for (chest, cell) in island.all_chests() {
        let (at, is_open) = (corner(cell) - camera, voyage.deeds().has_opened(chest));
        let pictures = if is_trove(chest) { &TROVE } else { &CHEST };
        frame.sprite(&pictures[usize::from(is_open)], at);
        if is_trove(chest)
            && !is_open
            && let Some(glint) = SPARKLE.get(shell.phase(6, 12))
        {
            frame.sprite(glint, at + Point::new(9, -2));
        }
    }
}

/// `alarmed` has a mark of surprise overhead.
pub(super) fn draw(
    frame: &mut Frame,
    shell: &Shell,
    voyage: &Voyage,
    island: &Island,
    escort: &Escort,
    alarmed: Option<PersonId>,
) {
    let roam = &voyage.roam;
    let [captain, follower] = escort.places(&roam.captain);
    let camera = captain - CENTRE;
    draw_place(frame, shell, voyage, island, camera);

    // Whoever is further south stands in front.
    let mut crowd = Vec::<(Point, Who), { MAX_PEOPLE + 2 }>::new();
    let people = (0..)
        .zip(&roam.people)
        .map(|(id, person)| (person.walker.position().into(), Who::Person(PersonId(id))));
    for (at, who) in people.chain([(follower, Who::Companion), (captain, Who::Captain)]) {
        let at = at - camera;
        if (-TILE..SCREEN).contains(&at.x) && (-TILE..SCREEN + 2 * TILE).contains(&at.y) {
            let place = crowd.partition_point(|(other, _)| other.y <= at.y);
            _ = crowd.insert(place, (at, who));
        }
    }
    let wanted = voyage.wanted_tamer(island);
    for (at, who) in crowd {
        let id = match who {
            Who::Person(id) => id,
            Who::Captain => {
                escort.draw_captain(frame, shell, voyage, island, at);
                continue;
            }
            Who::Companion => {
                escort.draw_follower(frame, shell, voyage, island, at);
                continue;
            }
        };
        let person = roam.person(id);
        draw_walker(
            frame,
            island,
            &person.walker,
            Persona::of(island, id).figure(),
            at,
        );
        if alarmed == Some(id) || person.is_startled() {
            frame.sprite(&ALERT, at + Point::new(2, -23));
        } else if wanted == Some(id) {
            frame.sprite(&SKULL, at + Point::new(4, -19 + shell.phase(20, 2) as i32));
        }
    }
}

pub(super) fn draw_dust(frame: &mut Frame, shell: &Shell, captain: &Walker) {
    if captain.is_moving() && shell.is_hurried() {
        let age = shell.phase(3, DUST.len());
        let heading = Point::new(captain.heading.0.into(), captain.heading.1.into());
        frame.sprite(
            &DUST[age],
            CENTRE + Point::new(4, 9) - heading * (8 + 6 * age as i32),
        );
    }
}

/// Draws a figure with its tile's corner at a point of the screen.
pub(crate) fn draw_figure(
    frame: &mut Frame,
    walker: &Walker,
    figure: &'static Figure,
    at: Point,
    look: Look,
) {
    let first = match walker.facing {
        Direction::South => 0,
        Direction::North => 3,
        Direction::East | Direction::West => 6,
    };
    // Each step has a stride and a pause, and the feet take turns.
    let foot = usize::from((walker.cell.x ^ walker.cell.y) & 1 != 0);
    let stride = if walker.behind > STEP * 2 / 5 {
        1 + foot
    } else {
        0
    };
    let look = look.mirrored(walker.facing == Direction::East);
    frame.sprite_with(&figure[first + stride], at - Point::new(0, 8), look);
}

pub(super) fn draw_walker(
    frame: &mut Frame,
    island: &Island,
    walker: &Walker,
    figure: &'static Figure,
    at: Point,
) {
    let wading = island.footing(walker.nearest()) == Footing::TallGrass;
    if !wading {
        frame.sprite(&SHADOW, at + Point::new(2, 13));
    }
    draw_figure(frame, walker, figure, at, Look::PLAIN);
    if wading {
        frame.sprite(
            &island.grass_front()[usize::from(walker.behind > STEP / 3)],
            at + Point::new(0, 9),
        );
    }
}
