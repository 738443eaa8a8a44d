//! A ship as she is seen: her hull, what stands on it, and her wounds.

use brinebound_tables::bestiary::Element;
use brinebound_tables::picture::Sprite;

use super::rigging::YARDS;
use super::view::{FEET, RISE, View};
use crate::assets::art::sprites::deck::{HELM, PUMP};
use crate::assets::art::sprites::naval::{LOSSES, SHOT};
use crate::assets::palette::BLUE;
use crate::gfx::{Frame, Look, Paint, Point, Rect, TILE, Tint};
use crate::math::Progress;
use crate::rules::fray::Side;
use crate::rules::grid::Cell;
use crate::rules::naval::{Fitting, Load, Part, Vessel};
use crate::rules::ship::Faction;
use crate::scenes::field::corner;
use crate::shell::Shell;

/// From the corner of her first cell to that of her hull's picture.
const HULL: Point = Point::new(-8, -20);
/// The most fires that are drawn on one ship.
const MAX_FLAMES: usize = 14;
/// Where each third of the deck is scarred: columns from its start, and rows from the keel.
const SCARS: [(i8, i8); 3] = [(2, 1), (1, -1), (3, -1)];

/// What flies at the masthead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ensign {
    Of(Faction),
    Ours,
    White,
}

impl Ensign {
    pub(super) fn of(side: Side, faction: Faction) -> Self {
        match side {
            Side::Ours => Self::Ours,
            Side::Theirs => Self::Of(faction),
        }
    }

    /// The first of its two pictures.
    pub(super) fn picture(self) -> usize {
        match self {
            Self::Of(faction) => 2 * faction as usize,
            Self::Ours | Self::White => 2 * Faction::ALL.len(),
        }
    }

    /// How a ship that sails under it is painted, and her people dressed.
    pub(super) fn livery(self) -> Look {
        const PAINTS: [Paint; 4] = [Paint::Blue, Paint::Green, Paint::Black, Paint::Purple];
        match self {
            Self::Of(faction) => Look::PLAIN.tinted(Tint::Painted(PAINTS[faction as usize])),
            Self::Ours | Self::White => Look::PLAIN,
        }
    }
}

pub(super) struct Ship<'a> {
    pub(super) vessel: &'a Vessel,
    pub(super) side: Side,
    /// The corner of her first cell.
    pub(super) origin: Point,
    /// Whose she is, and what she flies now.
    pub(super) owner: Ensign,
    pub(super) flies: Ensign,
    /// The rows of water to the north of her before a ship or a swimmer, which her sails must not hide.
    pub(super) clearance: i8,
    /// A mast that is on its way down.
    pub(super) falling: Option<(u8, Progress)>,
}

impl Ship<'_> {
    /// Where things stand in one of her cells.
    #[inline(never)]
    pub(super) fn foot(&self, cell: Cell) -> Point {
        let steps = self
            .vessel
            .class()
            .tile(cell)
            .map_or(0, |tile| tile.floor() - 2);
        self.origin + corner(cell) + FEET - Point::new(0, RISE * i32::from(steps))
    }

    /// Where a creature of a type sits, unless it walks the deck or there is none.
    pub(super) fn perch(&self, element: Element) -> Option<Point> {
        let beast = self
            .vessel
            .beasts
            .iter()
            .find(|beast| beast.element == element)?;
        let foot = self.foot(beast.perch(self.vessel.class())?);
        let is_aloft = element == Element::Wind && self.vessel.fabric.works(Part::Mast(0));
        Some(foot - Point::new(0, (self.mast_height() - YARDS[1]) * i32::from(is_aloft)))
    }

    /// A part of the screen that her deck is sure to cover.
    pub(super) fn midships(&self, view: &View) -> Rect {
        let class = self.vessel.class();
        let far = Point::new((class.length() - 4).into(), (class.beam() - 1).into());
        let [near, far] = [Point::new(1, 1), far].map(|cell| view.at(self.origin + cell * TILE));
        Rect::new(near.x, near.y, far.x - near.x, far.y - near.y)
    }

    /// Her hull alone, in any look.
    pub(super) fn draw_hull(&self, frame: &mut Frame, view: &View, look: Look) {
        let mut at = view.at(self.origin + HULL);
        for piece in view.kit().hulls[self.vessel.class() as usize] {
            // Whatever else there is no room for, she cannot do without this.
            View {
                reserve: 0,
                ..*view
            }
            .paste(frame, piece, at, look);
            at.x += i32::from(piece.width);
        }
    }

    #[inline(never)]
    pub(super) fn draw(&self, frame: &mut Frame, shell: &Shell, view: &View) {
        // The water in her hides the foot of her side.
        let side = TILE * i32::from(self.vessel.class().beam()) - HULL.y + 16;
        let rows = view.scaled(side - i32::from(self.vessel.water().get()) / 8) as u8;
        self.draw_hull(
            frame,
            view,
            Look {
                rows,
                ..self.owner.livery()
            },
        );
        self.draw_wounds(frame, shell, view);
        self.draw_guns(frame, view);
        if !view.is_wide {
            self.draw_gear(frame, shell, view);
        }
        for (cell, number) in self.vessel.fires().zip(0..MAX_FLAMES) {
            let flames = &view.kit().flames[(shell.phase(6, 3) + number) % 3];
            view.stand(
                frame,
                flames,
                self.foot(cell),
                Look::PLAIN.mirrored(cell.x & 1 != 0),
            );
        }
        self.draw_rigging(frame, shell, view);
    }

    fn draw_wounds(&self, frame: &mut Frame, shell: &Shell, view: &View) {
        let (class, kit) = (self.vessel.class(), view.kit());
        for section in 0..3 {
            let lack = self.vessel.fabric.health(Part::Hull(section)).lack();
            for &(x, y) in SCARS.iter().take(usize::from(lack + 20) / 35) {
                let cell = Cell::new(
                    section as i8 * (class.length() - 3) / 3 + x,
                    class.keel() + y,
                );
                let scar = &kit.scar[usize::from(lack > 60)];
                view.stand(frame, scar, self.foot(cell), Look::PLAIN.mirrored(y > 0));
            }
        }
        for x in (0..class.length()).filter(|&x| self.vessel.is_holed(x)) {
            // Ours are seen from the inside, and hers from the outside. The bow curves away.
            let curve = 7 * i32::from(x + 4 - class.length()).max(0);
            let y = match self.side {
                Side::Ours => 13 + curve / 2,
                Side::Theirs => TILE * i32::from(class.beam()) + 6 - curve,
            };
            let place = self.origin + Point::new(TILE * i32::from(x) + FEET.x, y);
            view.put(frame, &kit.hole[shell.phase(7, 2)], place, Look::PLAIN);
        }
    }

    fn draw_guns(&self, frame: &mut Frame, view: &View) {
        let (class, kit, look) = (self.vessel.class(), view.kit(), self.owner.livery());
        for (gun, &x) in (0..).zip(class.guns()) {
            for (row, y) in [0, class.beam() - 1].into_iter().enumerate() {
                let place =
                    self.origin + corner(Cell::new(x, y)) + Point::new(FEET.x, 9 - 3 * row as i32);
                let is_engaged = row == self.side as usize;
                let load = self.vessel.gun(gun);
                if is_engaged && !self.vessel.fabric.works(Part::Gun(gun)) {
                    view.put(frame, kit.wrecked_gun, place, look);
                    continue;
                }
                // An empty gun stands where its recoil left it.
                let is_run_in = is_engaged && !matches!(load, Load::Ready(_));
                let recoil = Point::new(0, [4, -4][row] * i32::from(is_run_in));
                view.put(frame, &kit.cannon[row], place + recoil, look);
                if let (Load::Ready(shot), true, false) = (load, is_engaged, view.is_wide) {
                    let pip = place + Point::new(9, [-8, 8][row]);
                    view.put(frame, &SHOT[shot as usize], pip, Look::PLAIN);
                }
            }
        }
    }

    /// What the wide view's hulls have drawn on them, or do without.
    fn draw_gear(&self, frame: &mut Frame, shell: &Shell, view: &View) {
        let (class, fabric) = (self.vessel.class(), &self.vessel.fabric);
        let mut stand = |sprite: &'static Sprite, fitting, is_sound| {
            let tint = if is_sound { Tint::None } else { Tint::Faded };
            view.stand(
                frame,
                sprite,
                self.foot(class.find(fitting)),
                Look::PLAIN.tinted(tint),
            );
        };
        let is_leaking = self.vessel.water().get() > 0;
        stand(
            &HELM[shell.phase(50, 2)],
            Fitting::Wheel,
            fabric.works(Part::Helm),
        );
        stand(
            &PUMP[shell.phase(14, 2) * usize::from(is_leaking)],
            Fitting::Pump,
            true,
        );
        for (part, fitting, sign) in [
            (Part::Rudder, Fitting::Rudder, 2),
            (Part::Magazine, Fitting::Magazine, 3),
        ] {
            if !fabric.works(part) {
                stand(&LOSSES[sign], fitting, true);
            }
        }
    }

    /// What is left to see of her under the water.
    pub(super) fn draw_shadow(&self, frame: &mut Frame, view: &View) {
        self.draw_hull(frame, view, Look::PLAIN.tinted(Tint::Solid(BLUE[1])));
    }
}
