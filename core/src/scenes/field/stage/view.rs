//! Drawing what is on the stage.

use heapless::Vec;

use super::{Act, POP_TICKS, Pop, Puppet, Stage, TICK};
use crate::assets::art::sprites::fray::{
    HP, MUZZLE, SLASH, SPLASH, STARS, SWEAT, TURN, TURN_FRAME,
};
use crate::assets::palette::{GREEN, GREY, INK, YELLOW};
use crate::assets::text::fray as words;
use crate::gfx::{self, Frame, Look, Pen, Point, Rect, SCREEN, TILE, Tint};
use crate::math::Progress;
use crate::rules::fray::{MAX_UNITS, Side, UnitId};
use crate::rules::grid::Direction;
use crate::rules::movement::{Footing, Way};
use crate::scenes::field::figure::{self, Pose, draw_crown, draw_pose};
use crate::scenes::field::{Field, notes};
use crate::shell::Shell;

/// In a crowd of more than this, only the hurt have a bar, and nobody a shadow.
const CROWD: usize = 12;

fn ahead(facing: Direction) -> Point {
    let (x, y) = facing.offset();
    Point::new(x.into(), y.into())
}

impl Puppet {
    /// Which of three pictures of an effect shows.
    fn third(&self) -> usize {
        self.progress().between(0, 3).min(2) as usize
    }
}

impl Stage {
    /// Draws the litter and the units, with their HP if they are `fighting`.
    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, field: Field, fighting: bool) {
        for &(cell, litter) in &field.fray.litter {
            if let Some(picture) = figure::litter_picture(litter).filter(|_| field.shows(cell)) {
                let tile = self.relief.corner(field.ground.spot(cell));
                frame.sprite(picture, tile - self.camera + Point::new(2, 4));
            }
        }
        // Whoever is further south stands in front, and the first of those on a tile. Nobody
        // hides the one whom the player is to move in a fight.
        let mut crowd = Vec::<(i32, UnitId), MAX_UNITS>::new();
        for (id, puppet) in (0..).map(UnitId).zip(&self.puppets) {
            let at = self.position(id) - self.camera;
            let is_near = (-2 * TILE..SCREEN + TILE).contains(&at.x)
                && (-TILE..SCREEN + TILE).contains(&at.y);
            if is_near && puppet.act != Act::Gone && field.shows(puppet.spot.cell) {
                let is_played = self.is_acting(id)
                    && field.fray[id].commanded
                    && field.fray.of(Side::Theirs).next().is_some();
                let depth = at.y + 2 * TILE * i32::from(is_played);
                _ = crowd.insert(crowd.partition_point(|&(y, _)| y < depth), (depth, id));
            }
        }
        let is_crowded = crowd.len() > CROWD;
        for &(_, id) in &crowd {
            self.draw_unit(frame, shell, field, id, is_crowded);
        }
        for &(_, id) in crowd.iter().filter(|_| fighting) {
            self.draw_condition(frame, shell, field, id, is_crowded);
        }
    }

    fn draw_unit(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        field: Field,
        id: UnitId,
        is_crowded: bool,
    ) {
        let (unit, puppet) = (&field.fray[id], &self.puppets[id.index()]);
        let (tile, progress, mover) = (
            self.position(id) - self.camera,
            puppet.progress(),
            unit.mover(),
        );
        let beat = match puppet.act {
            Act::Step(_, Way::Walk) => {
                usize::from((puppet.spot.cell.x ^ puppet.spot.cell.y) & 1 != 0)
            }
            Act::Step(..) => usize::from(puppet.age / (4 * TICK) % 2),
            _ => (shell.clock as usize >> 4) & 1,
        };
        let (mut pose, mut lift) = Pose::at(field.ground, mover, puppet.spot, beat);
        let (mut facing, mut tint) = (puppet.facing, Tint::None);
        match (puppet.act, pose) {
            (Act::Step(from, way), _) => {
                let (_, before) = Pose::at(field.ground, mover, from, beat);
                let hop = match way {
                    Way::Jump => 10,
                    Way::Fall => 5,
                    _ => 3 * i32::from(way == Way::Walk && from.z != puppet.spot.z),
                };
                lift = progress.along(before, lift) - Point::new(0, progress.arc(hop));
                pose = Pose::during(way, pose, beat);
                if matches!(pose, Pose::Walk(_)) && puppet.third() == 2 {
                    pose = Pose::Stand;
                }
            }
            (Act::Strike(weapon), _) => {
                pose = Pose::Strike(weapon);
                lift += ahead(facing) * progress.arc(if weapon.is_some() { 7 } else { -3 });
            }
            (Act::Flinch, _) => {
                lift.x += [2, -2, 1][puppet.third()];
                if puppet.third() == 0 {
                    tint = Tint::Solid(GREY[5]);
                }
            }
            (Act::Fall | Act::Flee, _) if puppet.third() == 2 && shell.clock & 2 == 0 => return,
            (Act::Fall, _) => (pose, lift) = (Pose::Down, Point::new(0, -progress.arc(3))),
            (Act::Flee, _) => lift += ahead(facing) * progress.between(0, TILE),
            (Act::Idle, Pose::Crawl(_)) => pose = Pose::Crawl(0),
            (Act::Idle, Pose::Climb(_)) => pose = Pose::Climb(0),
            (Act::Idle | Act::Gone, _) => {}
        }
        if let (Pose::Climb(_), Footing::Wall(side)) =
            (pose, mover.footing(field.ground, puppet.spot))
        {
            facing = side;
        }
        let is_aloft = matches!(pose, Pose::Jump | Pose::Fly(_) | Pose::Climb(_));
        if is_aloft || !is_crowded && matches!(pose, Pose::Stand | Pose::Walk(_)) {
            figure::draw_shadow(frame, tile);
        }
        draw_pose(
            frame,
            shell.bestiary,
            unit.who,
            (pose, facing),
            tile + lift,
            tint,
        );
        if self.crowned == Some(id) && pose != Pose::Down {
            draw_crown(frame, shell.bestiary, unit.who, pose, tile + lift);
        }
        if let Act::Strike(weapon) = puppet.act {
            let (effect, reach) = if weapon.is_some() {
                (&SLASH, 12)
            } else {
                (&MUZZLE, 18)
            };
            let look = Look::PLAIN.mirrored(facing == Direction::East);
            frame.sprite_with(
                &effect[puppet.third()],
                tile + ahead(facing) * reach - Point::new(0, 3),
                look,
            );
        }
    }

    /// The bar of HP, and a sign of whose turn it is or of what ails the unit.
    fn draw_condition(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        field: Field,
        id: UnitId,
        is_crowded: bool,
    ) {
        let (unit, puppet) = (&field.fray[id], &self.puppets[id.index()]);
        let tile = self.position(id) - self.camera;
        if puppet.hp > 0 && (!is_crowded || puppet.hp < unit.max_hp) {
            let length = (12 * u16::from(puppet.hp.min(unit.max_hp))).div_ceil(unit.max_hp.into());
            let bar = &HP[12 * unit.side as usize + usize::from(length) - 1];
            frame.sprite(bar, tile + Point::new(1, 14));
        }
        if self.lineup.actor() == Some(id) {
            self.mark_turn(frame, shell, id);
        } else if unit.dazed {
            frame.sprite(&STARS[shell.phase(8, 2)], tile + Point::new(2, -11));
        } else if unit.panic > 0 || unit.drowning {
            frame.sprite(&SWEAT, tile + Point::new(12, -8));
        }
    }

    /// An arrow over a unit, or a frame round it if the arrow would lie on a face or a crown.
    #[inline(never)]
    pub(crate) fn mark_turn(&self, frame: &mut Frame, shell: &Shell, id: UnitId) {
        let tile = self.position(id) - self.camera;
        let behind = self.puppets[id.index()].spot.cell.beside(Direction::North);
        let is_behind = |other: &Puppet| other.spot.cell == behind && other.act != Act::Gone;
        if self.crowned == Some(id) || self.puppets.iter().any(is_behind) {
            frame.sprite(&TURN_FRAME, tile - Point::new(4, 10));
        } else {
            frame.sprite(&TURN, tile + Point::new(5, shell.phase(12, 2) as i32 - 16));
        }
    }

    /// Draws the figures that rise from those who were hit. They go over everything on the map.
    pub(crate) fn draw_pops(&self, frame: &mut Frame) {
        for &(id, pop, age) in &self.pops {
            let tile = self.position(id) - self.camera;
            let rise = Progress::of((3 * age).min(POP_TICKS).into(), POP_TICKS.into()).eased();
            let mut label = |text: &dyn core::fmt::Display, width: i32, ink| {
                let area = Rect::new(
                    tile.x + (TILE - width) / 2 - 2,
                    tile.y - rise.between(6, 22),
                    width + 4,
                    11,
                );
                frame.fill(area, INK[0]);
                frame.write(Pen::within(area).centred().ink(ink), text);
            };
            let digits = |figure: u8| 7 * (1 + figure.max(1).ilog10() as i32);
            match pop {
                Pop::Damage(damage) => label(&damage, digits(damage), YELLOW[2]),
                Pop::Healing(hp) => label(&words::HEALED.with([&hp]), digits(hp) + 7, GREEN[4]),
                Pop::Miss => label(&words::MISS, gfx::text_width(words::MISS), GREY[4]),
                Pop::Splash => {
                    if let Some(picture) = SPLASH.get(usize::from(age / 5)) {
                        frame.sprite(picture, tile);
                    }
                }
            }
        }
    }

    /// Draws the queue in the top 32 rows of the screen.
    pub(crate) fn draw_queue(&self, frame: &mut Frame, shell: &Shell, field: Field) {
        let hp = |id: UnitId| self.puppets[id.index()].hp;
        self.lineup
            .draw(frame, shell, field.fray, &hp, self.crowned, self.is_idle());
    }

    /// Draws the last thing that was said, if it is recent. Returns whether it was.
    pub(crate) fn draw_caption(&self, frame: &mut Frame) -> bool {
        if !self.caption.is_empty() {
            let lines = 1 + usize::from(gfx::text_width(&self.caption) > notes::WIDTH);
            let pen = notes::draw_bar(frame, lines as i32);
            frame.paragraph(pen, lines, &self.caption);
        }
        !self.caption.is_empty()
    }
}
