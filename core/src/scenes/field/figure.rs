//! A unit's picture in each of its poses.

use brinebound_tables::bestiary::Bestiary;
use brinebound_tables::picture::Sprite;

use crate::assets::art::sprites::fray::{BUBBLES, LIMBS, RIPPLE, WEAPONS, WOUNDS};
use crate::assets::art::sprites::island::SHADOW;
use crate::assets::art::sprites::pit::BADGES;
use crate::assets::art::sprites::{crew, people, poses};
use crate::assets::palette::BLUE;
use crate::assets::text::fray as words;
use crate::gfx::{Frame, Look, Point, TILE, Tint};
use crate::rules::fray::{Body, Litter, Weapon, Who, Wound};
use crate::rules::grid::{Cell, Direction};
use crate::rules::movement::{Footing, Ground, Mover, Spot, Way};
use crate::rules::ship::LOOKS;

/// A person's walking pictures, and their poses.
pub(crate) type Costume = (&'static [Sprite; 9], &'static [Sprite; 8]);

static CAPTAIN: Costume = (&people::CAPTAIN, &poses::CAPTAIN);
/// For each of a pirate's looks.
pub(crate) static HANDS: [Costume; LOOKS as usize] = [
    (&crew::BOSUN, &poses::BOSUN),
    (&crew::BRAIDS, &poses::BRAIDS),
    (&crew::OLD_SALT, &poses::OLD_SALT),
    (&crew::TOPMAN, &poses::TOPMAN),
    (&people::SAILOR, &poses::SAILOR),
];
/// For each kind in order.
static STRANGERS: [Costume; 7] = [
    (&people::BUCCANEER, &poses::BUCCANEER),
    (&people::MARINE, &poses::MARINE),
    (&people::CLERK, &poses::CLERK),
    (&people::SKELETON, &poses::SKELETON),
    (&people::DROWNED, &poses::DROWNED),
    (&people::SEA_WITCH, &poses::SEA_WITCH),
    (&people::OFFICER, &poses::OFFICER),
];
const BLUNDERBUSS: usize = 2;
pub(super) static CROWN: &Sprite = &BADGES[0];

/// A pose with a number has two pictures, and one of 0 is at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Stand,
    Walk(usize),
    Crawl(usize),
    Jump,
    Climb(usize),
    Swim(usize),
    Dive(usize),
    Fly(usize),
    /// With a weapon, or else with a blunderbuss.
    Strike(Option<Weapon>),
    Down,
}

impl Pose {
    /// How someone is at a spot, and how far from the tile's corner that puts them.
    pub(crate) fn at(ground: &dyn Ground, mover: Mover, spot: Spot, beat: usize) -> (Self, Point) {
        let column = ground.column(spot.cell);
        let above = i32::from(spot.z - column.surface());
        if above < 0 {
            return (Self::Dive(beat), Point::new(0, (-above).min(3) - 3));
        }
        match mover.footing(ground, spot) {
            Footing::Floor if mover.crawls_in(&column) => (Self::Crawl(beat), Point::zero()),
            Footing::Floor => (Self::Stand, Point::zero()),
            Footing::Afloat => (Self::Swim(beat), Point::new(0, -3)),
            Footing::Flying => (Self::Fly(beat), Point::new(0, -3 - 3 * above.min(5))),
            Footing::Wall(side) => {
                let lean = Point::new(5 * i32::from(side.offset().0), -3 - 3 * above.min(4));
                (Self::Climb(beat), lean)
            }
            Footing::Falling => (Self::Jump, Point::zero()),
        }
    }

    /// How someone is during a step that ends in a pose.
    pub(super) fn during(way: Way, end: Self, beat: usize) -> Self {
        match (way, end) {
            (Way::Jump | Way::Fall, _) => Self::Jump,
            (Way::Climb, _) => Self::Climb(beat),
            (Way::Fly, _) => Self::Fly(beat),
            (_, Self::Stand) => Self::Walk(beat),
            _ => end,
        }
    }
}

/// The top left of a cell, in the map's pixels.
pub(crate) fn corner(cell: Cell) -> Point {
    Point::new(cell.x.into(), cell.y.into()) * TILE
}

pub(crate) fn name(bestiary: &Bestiary, who: Who) -> &'static str {
    match who {
        Who::Captain => words::CAPTAIN,
        Who::Hand(name, _) => name.as_str(),
        Who::Stranger(kind) => words::KINDS[kind as usize],
        Who::Creature(species) => bestiary[species].name,
    }
}

/// Draws a mark for each wound, leftward from a point.
pub(crate) fn draw_wounds(frame: &mut Frame, right: Point, body: &Body) {
    for ((part, wound), place) in body.marks().zip(1..) {
        let is_peg = wound == Wound::Replaced && !part.is_arm();
        frame.sprite(
            &WOUNDS[wound as usize + usize::from(is_peg)],
            right + Point::new(-10 * place, 2),
        );
    }
}

fn weapon_picture(weapon: Weapon) -> Option<&'static Sprite> {
    WEAPONS.get(weapon as usize + usize::from(weapon as usize >= BLUNDERBUSS))
}

pub(super) fn litter_picture(litter: Litter) -> Option<&'static Sprite> {
    match litter {
        Litter::Weapon(weapon) => weapon_picture(weapon),
        Litter::Arm => Some(&LIMBS[0]),
        Litter::Leg => Some(&LIMBS[1]),
    }
}

fn costume(who: Who) -> Costume {
    match who {
        Who::Hand(_, look) => HANDS[usize::from(look)],
        Who::Stranger(kind) => STRANGERS[kind as usize],
        Who::Captain | Who::Creature(_) => CAPTAIN,
    }
}

/// The empty rows at the top of a picture. Each is stored as a lone 0.
fn headroom(sprite: &Sprite) -> u8 {
    sprite.runs.iter().take_while(|&&bytes| bytes == 0).count() as u8
}

/// Draws the head and shoulders in a box 16 wide and 18 high. A creature takes 4 more each side.
pub(crate) fn draw_bust(frame: &mut Frame, bestiary: &'static Bestiary, who: Who, at: Point) {
    let (sprite, spread, lift) = match who {
        Who::Creature(species) => {
            let icon = &bestiary[species].icon;
            (icon, 4, headroom(icon).min(6))
        }
        _ => (&costume(who).0[0], 0, 0),
    };
    let look = Look {
        rows: 18 + lift,
        ..Look::PLAIN
    };
    frame.sprite_with(sprite, at - Point::new(spread, lift.into()), look);
}

/// Crowns whoever [`draw_pose`] has drawn on a tile.
pub(crate) fn draw_crown(
    frame: &mut Frame,
    bestiary: &Bestiary,
    who: Who,
    pose: Pose,
    tile: Point,
) {
    let top = match who {
        Who::Creature(species) => headroom(&bestiary[species].icon),
        _ => headroom(&costume(who).0[0]),
    };
    let is_low = matches!(pose, Pose::Crawl(_) | Pose::Swim(_) | Pose::Dive(_));
    frame.sprite(
        CROWN,
        tile + Point::new(4, i32::from(top) + 5 * i32::from(is_low) - 13),
    );
}

pub(super) fn draw_shadow(frame: &mut Frame, tile: Point) {
    frame.sprite(&SHADOW, tile + Point::new(2, 12));
}

/// Draws someone on the tile whose corner is at a point of the screen.
#[inline(never)]
pub(crate) fn draw_pose(
    frame: &mut Frame,
    bestiary: &'static Bestiary,
    who: Who,
    (pose, facing): (Pose, Direction),
    tile: Point,
    tint: Tint,
) {
    let tint = match pose {
        Pose::Dive(_) if tint == Tint::None => Tint::Lit(BLUE[5]),
        _ => tint,
    };
    let look = Look::PLAIN.mirrored(facing == Direction::East).tinted(tint);
    if let Pose::Swim(beat) = pose {
        frame.sprite(&RIPPLE[beat], tile + Point::new(0, 12));
    }
    match who {
        Who::Creature(species) => draw_creature(frame, &bestiary[species].icon, pose, tile, look),
        _ => draw_person(frame, costume(who), pose, facing, tile, look),
    }
    if let Pose::Dive(beat) = pose {
        frame.sprite(&BUBBLES[beat], tile + Point::new(8, -6));
    }
}

/// A creature has one picture, which hops, ducks and sinks.
fn draw_creature(frame: &mut Frame, icon: &'static Sprite, pose: Pose, tile: Point, look: Look) {
    let (shift, rows) = match pose {
        Pose::Walk(beat) | Pose::Fly(beat) => (Point::new(0, -2 * beat as i32), 24),
        Pose::Climb(beat) => (Point::new(2 * beat as i32 - 1, 0), 24),
        Pose::Crawl(beat) => (Point::new(beat as i32, 4), 20),
        Pose::Swim(beat) => (Point::new(0, 5 + beat as i32), 18 - beat as u8),
        Pose::Dive(beat) => (Point::new(0, 2 + beat as i32), 24),
        Pose::Down => (Point::new(0, 4), 20),
        Pose::Stand | Pose::Jump | Pose::Strike(_) => (Point::zero(), 24),
    };
    let look = if pose == Pose::Down {
        look.tinted(Tint::Faded)
    } else {
        look
    };
    frame.sprite_with(
        icon,
        tile + Point::new(-4, -8) + shift,
        Look { rows, ..look },
    );
}

fn draw_person(
    frame: &mut Frame,
    (walking, posing): Costume,
    pose: Pose,
    facing: Direction,
    tile: Point,
    look: Look,
) {
    let standing = [3, 6, 0, 6][facing as usize];
    let is_sideways = standing == 6;
    let (sprite, bob) = match pose {
        Pose::Stand => (&walking[standing], 0),
        Pose::Walk(beat) => (&walking[standing + 1 + beat], 0),
        Pose::Crawl(beat) => (&posing[beat], 0),
        Pose::Jump if is_sideways => (&posing[2], 0),
        Pose::Jump => (&walking[standing + 1], 0),
        Pose::Fly(beat) => (&posing[2], -(beat as i32)),
        Pose::Climb(beat) => (&posing[3 + beat], 0),
        Pose::Swim(beat) | Pose::Dive(beat) => (&posing[5], beat as i32),
        Pose::Strike(_) => (&posing[6], 0),
        Pose::Down => (&posing[7], 0),
    };
    let at = tile + Point::new(0, bob - 8);
    frame.sprite_with(sprite, at, look);
    if let Pose::Strike(weapon) = pose
        && let Some(held) = weapon.map_or(Some(&WEAPONS[BLUNDERBUSS]), weapon_picture)
    {
        frame.sprite_with(
            held,
            at + Point::new(if look.mirrored { 12 } else { -8 }, 10),
            look,
        );
    }
}
