//! Drawing an island round the captain.

use heapless::Vec;

use super::folk::{Figure, Persona};
use crate::assets::art::sprites::island::{ALERT, CHEST, DUST, ROWBOAT, ROWBOAT_ACROSS, SHADOW};
use crate::assets::art::sprites::people::CAPTAIN;
use crate::gfx::{Frame, Look, Point, SCREEN, TILE};
use crate::shell::Shell;
use crate::world::grid::{Cell, Direction};
use crate::world::island::{Footing, Island, MAX_PEOPLE};
use crate::world::roam::PersonId;
use crate::world::voyage::Voyage;
use crate::world::walker::{STEP, Walker};

/// Where the captain's tile is on the screen.
const CENTRE: Point = Point::new((SCREEN - TILE) / 2, (SCREEN - TILE) / 2 - 4);

fn position(walker: &Walker) -> Point {
    walker.position().into()
}

fn corner(cell: Cell) -> Point {
    Point::new(cell.x.into(), cell.y.into()) * TILE
}

/// `alarmed` has a mark of surprise overhead.
pub(super) fn draw(
    frame: &mut Frame,
    shell: &Shell,
    voyage: &Voyage,
    island: &Island,
    alarmed: Option<PersonId>,
) {
    let roam = &voyage.roam;
    let camera = position(&roam.captain) - CENTRE;
    frame.map(camera, shell.clock, |x, y| island.tile(x, y));
    for mooring in &island.moorings {
        let water = mooring.ashore.cell.beside(mooring.ashore.facing.opposite());
        let boat = if water.y == mooring.ashore.cell.y {
            &ROWBOAT_ACROSS
        } else {
            &ROWBOAT
        };
        // A boat is two tiles long, and reaches away from the shore.
        let far = water.beside(mooring.ashore.facing.opposite());
        let bob = Point::new(0, shell.phase(32, 2) as i32);
        frame.sprite(boat, corner(water.min(far)) - camera + bob);
    }
    for flag in &island.flags {
        frame.sprite(
            &flag.frames()[shell.phase(16, 2)],
            corner(flag.cell) - camera,
        );
    }
    for (index, &chest) in (0..).zip(&island.chests) {
        frame.sprite(
            &CHEST[usize::from(voyage.deeds().has_opened(index))],
            corner(chest) - camera,
        );
    }

    // Whoever is further south stands in front.
    let mut crowd = Vec::<(i32, Option<PersonId>), { MAX_PEOPLE + 1 }>::new();
    let people = (0..)
        .map(PersonId)
        .zip(&roam.people)
        .map(|(id, person)| (&person.walker, Some(id)));
    for (walker, id) in people.chain([(&roam.captain, None)]) {
        let at = position(walker) - camera;
        if (-TILE..SCREEN).contains(&at.x) && (-TILE..SCREEN + 2 * TILE).contains(&at.y) {
            let place = crowd.partition_point(|&(y, _)| y <= at.y);
            _ = crowd.insert(place, (at.y, id));
        }
    }
    for (_, id) in crowd {
        let Some(id) = id else {
            draw_dust(frame, shell, &roam.captain);
            draw_walker(frame, island, &roam.captain, &CAPTAIN, CENTRE);
            continue;
        };
        let person = roam.person(id);
        let at = position(&person.walker) - camera;
        draw_walker(
            frame,
            island,
            &person.walker,
            Persona::of(island, id).figure(),
            at,
        );
        if alarmed == Some(id) || person.is_startled() {
            frame.sprite(&ALERT, at + Point::new(2, -23));
        }
    }
}

fn draw_dust(frame: &mut Frame, shell: &Shell, captain: &Walker) {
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

fn draw_walker(
    frame: &mut Frame,
    island: &Island,
    walker: &Walker,
    figure: &'static Figure,
    at: Point,
) {
    let (across, down) = walker.heading;
    let nearest = if walker.behind > STEP / 2 {
        walker.cell.moved((-across, -down))
    } else {
        walker.cell
    };
    let wading = island.footing(nearest) == Footing::TallGrass;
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
