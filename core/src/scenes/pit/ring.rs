//! Drawing the fight.

use core::fmt::Display;

use super::figure::{self, Guise, Pose};
use super::show::{self, Beat, IMPACT, Show, WHOLE};
use super::stands;
use crate::assets::art::sprites::effects::{IMPACT as BURST, SPARKLE};
use crate::assets::art::sprites::fray::{SLASH, STARS};
use crate::assets::art::sprites::island::SHADOW;
use crate::assets::art::sprites::pit::GUARD;
use crate::assets::art::sprites::ui::COIN;
use crate::assets::palette::{BROWN, GREEN, GREY, INK, RED, YELLOW};
use crate::assets::text::pit as words;
use crate::gfx::{Colour, Frame, Look, Nib, Pen, Point, Rect, SCREEN, Tint};
use crate::math::Progress;
use crate::rules::pit::{Arena, Blow, TavernBrawl, Turn};
use crate::shell::Shell;
use crate::ui::{DARK, GOLDEN, LIGHT};
use crate::world::pit::Bout;

const MIDDLE: Point = Point::new(SCREEN / 2, SCREEN / 2);
/// The room for each fighter, by the arena's width. A smaller ring is roomier.
const PITCHES: [(i32, i32); 6] = [(48, 32), (38, 28), (34, 28), (30, 28), (28, 26), (26, 25)];
const BAR_WIDTH: i32 = 18;

/// An arena on the screen.
#[derive(Clone, Copy)]
struct Grid {
    columns: i32,
    pitch: (i32, i32),
    ring: Rect,
}

impl Grid {
    fn holding(fighters: usize) -> Self {
        let Arena { width, height } = Arena::holding(fighters as u32);
        let pitch = PITCHES[width as usize - 1];
        let size = Point::new(width as i32 * pitch.0 + 4, height as i32 * pitch.1 + 4);
        let corner = MIDDLE - size / 2;
        Self {
            columns: width as i32,
            pitch,
            ring: Rect::new(corner.x, corner.y, size.x, size.y),
        }
    }

    #[inline(never)]
    fn feet(&self, place: usize) -> Point {
        let (x, y) = (place as i32 % self.columns, place as i32 / self.columns);
        let (across, down) = self.pitch;
        self.ring
            .at(2 + x * across + across / 2, y * down + down / 2 + 11)
    }
}

/// Where a fighter is in this frame, and what they are doing.
struct Stance {
    feet: Point,
    pose: Pose,
    look: Look,
}

pub(super) fn draw(
    frame: &mut Frame,
    shell: &Shell,
    bout: &Bout,
    brawl: &TavernBrawl,
    show: &Show,
) {
    let (places, time) = (brawl.places(), show.progress());
    let progress = Progress::of(time, WHOLE);
    let grid = Grid::holding(places.len());
    let next = Grid::holding(places.iter().filter(|place| place.stands()).count());
    let (mut ring, mut shudder) = (grid.ring, 0);
    let mut is_roaring = matches!(show.beat, Beat::Entrance | Beat::Bell | Beat::Over);
    match show.beat {
        Beat::Closing => {
            let (across, down) = (next.ring.x - ring.x, next.ring.y - ring.y);
            ring = ring.inset(progress.between(0, across), progress.between(0, down));
        }
        Beat::Swing(turn) if time >= IMPACT && show::floors(brawl, turn) => {
            is_roaring = true;
            shudder = i32::from(shell.settings.shake) * shell.phase(2, 2) as i32;
        }
        _ => {}
    }
    stands::draw_behind(frame, ring, shell.clock << u32::from(is_roaring));

    let mut survivors = 0;
    for (at, place) in places.iter().enumerate() {
        let (home, hp) = (grid.feet(at), place.hp + show.unseen_damage(at));
        let mut stance = Stance {
            feet: home,
            pose: if hp > 0 { Pose::Wary } else { Pose::Flat },
            look: Look::PLAIN.mirrored(home.x < MIDDLE.x),
        };
        match show.beat {
            Beat::Entrance => {
                // They vault the ropes one after another.
                let leap = Progress::of(time - at as i32 * 150 / places.len() as i32, 100);
                stance.feet.x = leap.between(wing(home), home.x);
                stance.feet.y -= leap.arc(28);
                stance.pose = if stance.feet == home {
                    Pose::Wary
                } else {
                    Pose::Leaping
                };
            }
            Beat::Swing(turn) => act(&mut stance, &grid, turn, at, time),
            Beat::Dragging if hp <= 0 => {
                stance.feet.x =
                    Progress::of(time * time, WHOLE * WHOLE).between(home.x, wing(home));
                let hook = stance.feet - Point::new(0, 5);
                frame.stroke(Point::new(wing(home), hook.y), hook, Nib::broad(BROWN[1]));
            }
            Beat::Closing if hp <= 0 => continue,
            Beat::Closing => {
                let goal = next.feet(survivors);
                stance.feet = progress.along(home, goal);
                if goal != home {
                    (stance.pose, stance.look.mirrored) = (Pose::Striding, goal.x > home.x);
                }
                survivors += 1;
            }
            Beat::Over if places.len() == 1 => {
                let hop = Progress::of(shell.phase(1, 40) as i32, 24).arc(10);
                stance.feet.y -= hop;
                stance.pose = if hop > 0 {
                    Pose::Leaping
                } else {
                    Pose::Standing
                };
                stance.look.mirrored = shell.phase(40, 2) == 0;
            }
            _ => stance.feet.y -= i32::from(hp > 0 && (shell.phase(16, 2) + at).is_multiple_of(2)),
        }
        let (contender, Stance { feet, pose, look }) =
            (&bout.contenders[place.fighter as usize], stance);
        if matches!(show.beat, Beat::Over) {
            frame.sprite_around(&SHADOW, home, Look::PLAIN.tinted(Tint::Solid(BROWN[3])));
        }
        figure::draw(
            frame,
            shell,
            Guise::in_bout(bout, place.fighter as usize),
            feet,
            pose,
            look,
        );
        if hp <= 0 {
            frame.sprite_around(
                &STARS[shell.phase(8, 2)],
                feet - Point::new(0, 17),
                Look::PLAIN,
            );
            continue;
        }
        figure::draw_badge(frame, contender.corner, feet);
        if show.pick == Some(place.fighter) {
            frame.sprite(&COIN, feet - Point::new(16, 24 + shell.phase(12, 2) as i32));
        }
        if !matches!(show.beat, Beat::Entrance | Beat::Over) {
            let under = if show.beat == Beat::Closing {
                feet
            } else {
                home
            };
            draw_health(
                frame,
                under,
                hp,
                show.full_hp[place.fighter as usize].into(),
            );
        }
    }
    stands::draw_before(frame, ring.inset(0, shudder));

    match show.beat {
        Beat::Bell => {
            let plate = Rect::new(84, Progress::of(time, 64).eased().between(-26, 106), 72, 26);
            frame.plate(plate, DARK);
            frame.write(Pen::within(plate).centred().ink(GOLDEN), words::FIGHT);
        }
        Beat::Swing(turn) if time >= IMPACT => {
            draw_blow(
                frame,
                &grid,
                turn,
                Progress::of(time - IMPACT, WHOLE - IMPACT),
            );
        }
        Beat::Over => draw_tribute(frame, shell),
        _ => {}
    }
}

/// Just off the nearer side of the screen.
fn wing(feet: Point) -> i32 {
    if feet.x < MIDDLE.x { -16 } else { SCREEN + 16 }
}

/// The attacker lunges, and the target reels.
fn act(stance: &mut Stance, grid: &Grid, turn: Turn, at: usize, time: i32) {
    let (from, to) = (grid.feet(turn.from as usize), grid.feet(turn.to as usize));
    let after = Progress::of(time - IMPACT, WHOLE - IMPACT);
    if at == turn.from as usize {
        let reach = from + (to - from) * 5 / 9;
        stance.look.mirrored = to.x > from.x;
        (stance.feet, stance.pose) = match turn.blow {
            _ if time < IMPACT => (
                Progress::of(time, IMPACT).along(from, reach),
                Pose::Striding,
            ),
            _ if time > WHOLE - IMPACT => (
                Progress::of(WHOLE - time, IMPACT).along(from, reach),
                Pose::Wary,
            ),
            Blow::Fumble => (reach, Pose::Flat),
            _ => (reach, Pose::Striking),
        };
    } else if at == turn.to as usize && turn.blow != Blow::Miss {
        stance.look.mirrored = from.x >= to.x;
        if let Blow::Hit(_) = turn.blow
            && time >= IMPACT
        {
            let knock = after.arc(if stance.pose == Pose::Flat { 12 } else { 5 });
            stance.feet += Point::new((to.x - from.x).signum() * knock / 2, -knock);
            if time < IMPACT + 40 {
                stance.look.tint = Tint::Solid(GREY[5]);
            }
        }
    }
}

fn draw_blow(frame: &mut Frame, grid: &Grid, turn: Turn, after: Progress) {
    let (from, to) = (grid.feet(turn.from as usize), grid.feet(turn.to as usize));
    let (contact, look) = (
        from + (to - from) * 4 / 5 - Point::new(0, 11),
        Look::PLAIN.mirrored(to.x > from.x),
    );
    let (picture, rise) = (
        after.between(0, 5) as usize,
        Point::new(0, after.eased().between(26, 36)),
    );
    match turn.blow {
        Blow::Miss => {
            if let Some(slash) = SLASH.get(picture) {
                frame.sprite_around(slash, contact, look);
            }
            draw_cry(frame, to - rise + Point::new(0, 8), &words::MISS, LIGHT);
        }
        Blow::Fumble => draw_cry(
            frame,
            (from + to) / 2 - rise + Point::new(0, 6),
            &words::FUMBLE,
            LIGHT,
        ),
        Blow::Block => {
            frame.sprite_around(&GUARD, contact - Point::new(0, after.arc(3)), Look::PLAIN)
        }
        Blow::Hit(damage) => {
            if let Some(burst) = [&BURST[0], &BURST[2]].get(picture) {
                frame.sprite_around(burst, contact, look);
            }
            draw_cry(frame, to - rise, &-damage, GOLDEN);
        }
    }
}

/// A word or a number over someone's head, on a tag so that it shows against the crowd.
#[inline(never)]
fn draw_cry(frame: &mut Frame, at: Point, cry: &dyn Display, colour: Colour) {
    let pen = Pen::new(at - Point::new(30, 4), 60).centred();
    let width = frame.write(pen, cry) + 6;
    frame.plate(Rect::new(at.x - width / 2, at.y - 6, width, 15), DARK);
    frame.write(pen.ink(colour), cry);
}

/// Leaner than the menus' bar, as there may be 36 of them.
fn draw_health(frame: &mut Frame, feet: Point, hp: i32, full: i32) {
    let length = (hp * (BAR_WIDTH - 2) + full - 1) / full;
    let colour = match length {
        ..=4 => RED[2],
        5..=8 => YELLOW[1],
        _ => GREEN[4],
    };
    let bar = Rect::new(feet.x - BAR_WIDTH / 2, feet.y - 1, BAR_WIDTH, 4);
    frame.fill(bar, INK[1]);
    frame.fill(bar.part(1, 1, length, 2), colour);
}

/// The crowd throws coins.
fn draw_tribute(frame: &mut Frame, shell: &Shell) {
    for coin in 0..12 {
        let age = (shell.phase(1, 64) as i32 + coin * 27) & 63;
        let from = Point::new(10 + coin * 20, 30 + coin * 53 % 130);
        let to = MIDDLE + Point::new(coin * 5 - 28, coin * 7 % 20);
        let flight = Progress::of(age, 48);
        let at = flight.along(from, to) - Point::new(0, flight.arc(44));
        let sprite = if age < 48 {
            &COIN
        } else {
            &SPARKLE[(age - 48) as usize / 4]
        };
        frame.sprite_around(sprite, at, Look::PLAIN);
    }
}
