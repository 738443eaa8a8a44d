//! Laying a gun in person. The area that is drawn is the one that the rules fire into.

use super::refusal::{decide, reason};
use super::show::Show;
use super::view::View;
use crate::Buttons;
use crate::assets::art::sprites::naval::SHOT;
use crate::assets::palette::RED;
use crate::assets::sound::effects;
use crate::assets::text::{common, naval as words};
use crate::gfx::{Frame, LINE_HEIGHT, Nib, Point, TILE};
use crate::math::Angle;
use crate::rules::fray::Side;
use crate::rules::naval::{Aim, Area, Battle, Deed, Landing, Lay, Load, Measure, Part, Shot};
use crate::scenes::field::draw_bar;
use crate::shell::Shell;
use crate::ui::{GOLDEN, Key, Step, turned};

/// A press raises the gun by this many degrees.
const NOTCH: i8 = 3;
/// The straight pieces that a circle's edge is drawn in, and those of a cone's far end.
const CIRCLE_SIDES: i32 = 16;
const ARC_SIDES: i32 = 4;
const EDGE: Nib = Nib::broad(RED[2]);
const HATCHING: Nib = Nib::fine(RED[2]).dashed(0b0101_0101);
const HATCH_LINES: i32 = 14;

#[derive(Clone, Copy)]
pub(super) struct Aiming {
    gun: u8,
    shot: Shot,
    lay: Lay,
}

fn pixels(tiles: Measure) -> i32 {
    (tiles * TILE).round().to_num()
}

/// From the muzzle to a landing. Our guns point north.
fn offset(landing: Landing) -> Point {
    Point::new(pixels(landing.y), -pixels(landing.x))
}

impl Aiming {
    /// It starts as a gunner would lay the gun.
    pub(super) fn new(battle: &Battle, gun: u8) -> Self {
        let lay = battle.best_lay(gun);
        Self {
            gun,
            shot: battle.aim(gun, lay).shot,
            lay,
        }
    }

    fn area(self, battle: &Battle) -> Area {
        Aim {
            shot: self.shot,
            ..battle.aim(self.gun, self.lay)
        }
        .area()
    }

    /// The gun is fired if it holds the shot that is picked, and is otherwise loaded with it.
    fn deed(self, battle: &Battle) -> Deed {
        if battle.arena().vessel(Side::Ours).gun(self.gun) == Load::Ready(self.shot) {
            Deed::Fire(self.gun, self.lay)
        } else {
            Deed::Load(self.gun, self.shot)
        }
    }

    fn muzzle(self, show: &Show) -> Point {
        show.place(show.arena.site(Side::Ours, Part::Gun(self.gun))) - Point::new(0, TILE / 2)
    }

    /// The camera keeps the gun just above the words, to leave room for the longest shot.
    pub(super) fn focus(self, show: &Show) -> Point {
        self.muzzle(show) - Point::new(0, 5 * TILE)
    }

    pub(super) fn update(&mut self, shell: &mut Shell, battle: &Battle) -> Step<Deed> {
        let (across, down) = shell.pad.nudged.axes();
        let lay = Lay::new(
            self.lay.powder().saturating_add_signed(across),
            self.lay.elevation().saturating_add_signed(-NOTCH * down),
        );
        if core::mem::replace(&mut self.lay, lay) != lay {
            shell.audio.effect(&effects::CURSOR);
        }
        if shell.toggled(Buttons::X) {
            self.shot = turned(&Shot::ALL, self.shot as usize, 1);
        }
        let deed = self.deed(battle);
        decide(shell, deed, battle.check(deed).err())
    }

    pub(super) fn draw_area(self, frame: &mut Frame, view: &View, show: &Show, battle: &Battle) {
        let muzzle = self.muzzle(show);
        let mut line =
            |from: Point, to: Point, nib| view.line(frame, muzzle + from, muzzle + to, nib);
        let mirrored = |point: Point| Point::new(-point.x, point.y);
        match self.area(battle) {
            Area::Cone { half_angle, reach } => {
                let rim = |piece: i32| {
                    offset(Landing::at(
                        reach,
                        half_angle * (2 * piece - ARC_SIDES) / ARC_SIDES,
                    ))
                };
                let corner = rim(0);
                for row in 1..=HATCH_LINES {
                    let edge = corner * row / HATCH_LINES;
                    line(edge, mirrored(edge), HATCHING);
                }
                let mut last = Point::zero();
                for next in (0..=ARC_SIDES).map(rim).chain([Point::zero()]) {
                    line(core::mem::replace(&mut last, next), next, EDGE);
                }
            }
            Area::Circle { range, radius } => {
                let (centre, radius) = (Point::new(0, -pixels(range)), pixels(radius));
                let rim = |steps| {
                    let angle = Angle::from_steps(steps);
                    centre + Point::new(angle.sine_of(radius), angle.cosine_of(radius))
                };
                line(Point::zero(), centre, Nib::fine(RED[3]).dashed(0b0011_0011));
                for edge in (1..HATCH_LINES / 2 + 1).map(|row| rim(16 + row * 12)) {
                    line(edge, mirrored(edge), HATCHING);
                }
                for side in 0..CIRCLE_SIDES {
                    line(
                        rim(side * 256 / CIRCLE_SIDES),
                        rim((side + 1) * 256 / CIRCLE_SIDES),
                        EDGE,
                    );
                }
            }
        }
    }

    pub(super) fn draw(self, frame: &mut Frame, battle: &Battle) {
        let (pen, deed) = (draw_bar(frame, 2), self.deed(battle));
        frame.sprite(&SHOT[self.shot as usize], pen.start(0) + Point::new(0, 1));
        match battle.check(deed) {
            Ok(_) => frame.write(pen.indent(13).ink(GOLDEN), words::SHOTS[self.shot as usize]),
            Err(refusal) => frame.write(pen.indent(13).ink(RED[3]), reason(refusal)),
        };
        let (pen, stock) = (
            pen.down(LINE_HEIGHT),
            battle.arena().vessel(Side::Ours).powder(),
        );
        frame.write(pen, words::POWDER_DIAL.with([&self.lay.powder(), &stock]));
        match self.lay.elevation() {
            0 => frame.write(pen.right(), words::LEVEL),
            degrees => frame.write(pen.right(), words::RAISED.with([&degrees])),
        };
        let verb = if matches!(deed, Deed::Fire(..)) {
            words::FIRE
        } else {
            words::LOAD
        };
        frame.hints(&[
            (Key::A, verb),
            (Key::B, common::BACK),
            (Key::X, words::SHOT),
            (Key::Pad, words::LAY),
        ]);
    }
}
