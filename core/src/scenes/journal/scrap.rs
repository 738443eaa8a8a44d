//! A torn scrap of the real island, with an X on it.

use core::fmt::Display;

use crate::assets::art::sprites::chart::{ROSE_SMALL, RUMOUR};
use crate::assets::art::sprites::journal::{CROSS, HAT, TASKS};
use crate::assets::palette::{BROWN, OLIVE, SAND, STEEL};
use crate::assets::text::{common, journal as words, terms};
use crate::gfx::{BLOCK, Colour, Frame, Look, Point};
use crate::rules::grid::Cell;
use crate::shell::Shell;
use crate::ui::Key;
use crate::world::island::{Footing, Island, SIDE};
use crate::world::quest::{Quest, Task};
use crate::world::voyage::Voyage;

const COLUMNS: i32 = 32;
const ROWS: i32 = 23;
const MIDDLE: i8 = SIDE as i8 / 2;
const CORNER: Point = Point::new(24, 27);
/// The cells that are torn from the left of each row. The right has them in reverse.
const TEARS: &[u8; ROWS as usize] = b"53211000110001221000124";
/// The paper, and over it the sea, the green, what bars the way, and roads.
const INKS: [Colour; 5] = [SAND[1], STEEL[2], OLIVE[2], OLIVE[1], BROWN[3]];

/// Such as *12 paces to the north*.
pub(super) fn bearing(from: Cell, to: Cell) -> impl Display {
    core::fmt::from_fn(move |f| {
        let way = terms::DIRECTIONS[from.towards(to) as usize];
        let paces = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
        match paces {
            0 | 1 => f.write_str(words::UNDERFOOT),
            _ => words::PACES.with([&paces, &way]).fmt(f),
        }
    })
}

pub(super) fn draw(
    frame: &mut Frame,
    shell: &Shell,
    voyage: &Voyage,
    island: Option<&Island>,
    quest: Quest,
) {
    let name = voyage.sea[quest.isle].name;
    frame.page_with(&TASKS[quest.task.kind()], &name);
    frame.hints(&[(Key::B, common::BACK)]);
    let place = island.and_then(|island| Some((island, voyage.spot(island, quest)?)));
    let Some((island, spot)) = place else {
        draw_paper(frame, &|_, _| 0);
        let middle = CORNER + Point::new(COLUMNS, ROWS) * BLOCK / 2;
        frame.sprite_around(&RUMOUR, middle, Look::PLAIN);
        return frame.caption(if quest.has_spot() {
            words::NOT_YET
        } else {
            words::NO_SPOT
        });
    };
    // The X is off centre, towards the nearest sea, so that there is more land to know it by.
    let corner = |at: i8, size: i32| (i32::from(at) * 3 + i32::from(MIDDLE)) / 4 - size / 2;
    let origin = Point::new(corner(spot.x, COLUMNS), corner(spot.y, ROWS));
    draw_paper(frame, &|x, y| match island
        .footing(Cell::new((origin.x + x) as i8, (origin.y + y) as i8))
    {
        Footing::Sand => 0,
        Footing::Water => 1,
        Footing::Grass | Footing::Marsh | Footing::TallGrass => 2,
        Footing::Blocked => 3,
        Footing::Road => 4,
    });
    // The rose keeps to the side away from the X.
    let across = if spot.x < MIDDLE { COLUMNS - 5 } else { 5 };
    let rose = CORNER + Point::new(across, 4) * BLOCK;
    frame.sprite_around(&ROSE_SMALL, rose, Look::PLAIN);
    let captain = voyage.roam.captain.cell;
    let bob = shell.phase(20, 2) as i32;
    for (sprite, cell, lift) in [(&CROSS, spot, 0), (&HAT, captain, bob)] {
        let at = Point::new(cell.x.into(), cell.y.into()) - origin;
        if (0..COLUMNS).contains(&at.x) && (0..ROWS).contains(&at.y) {
            let middle = Point::new(BLOCK / 2, BLOCK / 2 - lift);
            frame.sprite_around(sprite, CORNER + at * BLOCK + middle, Look::PLAIN);
        }
    }
    let advice = if quest.task == Task::Treasure {
        words::HOW_TO_DIG
    } else {
        ""
    };
    frame.caption(words::THE_X.with([&bearing(captain, spot), &advice]));
}

/// `ink` picks one of [`INKS`] for a column and a row. A margin of bare paper is left all round.
fn draw_paper(frame: &mut Frame, ink: &dyn Fn(i32, i32) -> usize) {
    for (y, (left, right)) in (0..).zip(TEARS.iter().zip(TEARS.iter().rev())) {
        let paper = u32::MAX << (left - b'0') & u32::MAX >> (right - b'0');
        let mut layers = [0; INKS.len()];
        if (1..ROWS - 1).contains(&y) {
            (0..COLUMNS).for_each(|x| layers[ink(x, y)] |= 1 << x & paper << 1 & paper >> 1);
        }
        layers[0] = layers[1..].iter().fold(paper, |bare, inked| bare & !inked);
        for (blocks, colour) in layers.into_iter().zip(INKS) {
            frame.blocks(CORNER + Point::new(0, y * BLOCK), blocks, colour);
        }
    }
}
