//! Drawing all that is in the arena, from the sea up.

use super::ship::{Ensign, Ship};
use super::show::{FALL_TICKS, Show, Spectacle};
use super::view::{FEET, View, between, middle};
use crate::assets::art::sprites::fray::TURN;
use crate::assets::art::sprites::naval::SHOT;
use crate::assets::art::sprites::naval::wide::FIGURES;
use crate::assets::art::sprites::ui::PAW;
use crate::assets::palette::{GREY, RED, SAND, YELLOW};
use crate::assets::text::naval as words;
use crate::gfx::{Frame, Look, Nib, Pen, Point, SCREEN, TILE, Tint};
use crate::math::Progress;
use crate::rules::fray::Side;
use crate::rules::grid::Cell;
use crate::rules::naval::{Arena, Battle, Ending, Load, Part, Shot};
use crate::scenes::field::corner;
use crate::shell::Shell;
use crate::ui::LIGHT;

fn has_swimmers(battle: &Battle) -> bool {
    let fray = battle.fray();
    fray.ids()
        .any(|id| fray[id].spot.z <= 0 && fray[id].is_fighting())
}

impl Show {
    #[inline(never)]
    pub(super) fn ship(&self, battle: &Battle, side: Side) -> Ship<'_> {
        let owner = Ensign::of(side, battle.faction);
        let is_hers = side == Side::Theirs;
        Ship {
            vessel: self.arena.vessel(side),
            side,
            origin: corner(self.arena.origin(side)) + self.adrift() * i32::from(is_hers),
            owner,
            flies: match self.ending {
                Some(Ending::Surrendered(loser)) if loser == side => Ensign::White,
                Some(Ending::Captured(loser)) => Ensign::of(loser.other(), battle.faction),
                _ => owner,
            },
            clearance: match side {
                Side::Theirs => i8::MAX,
                // Swimmers would seem to stand on the yards.
                Side::Ours if has_swimmers(battle) => 0,
                Side::Ours => self.arena.gap(),
            },
            falling: match self.spectacle {
                Some((Spectacle::FallingMast(hers, mast), _, left)) if hers == side => Some((
                    mast,
                    Progress::of((FALL_TICKS - left).into(), FALL_TICKS.into()),
                )),
                _ => None,
            },
        }
    }

    /// They are drawn over both rails.
    pub(super) fn draw_planks(&self, frame: &mut Frame, view: &View) {
        for x in self.arena.planks() {
            for y in -self.arena.gap() - 1..0 {
                let place = middle(Cell::new(x, y)) + Point::new(0, 4);
                view.put(frame, view.kit().plank, place, Look::PLAIN);
            }
        }
    }

    /// Creatures hop as they help. The wide view has room for them only then.
    pub(super) fn draw_beasts(&self, frame: &mut Frame, shell: &Shell, view: &View, ship: &Ship) {
        for beast in &ship.vessel.beasts {
            let Some(perch) = ship.perch(beast.element) else {
                continue;
            };
            let helping = self.sparks.helping(beast.element, perch);
            if helping.is_some() || !view.is_wide {
                let hop = helping.map_or(0, |age| Progress::of(age % 16, 16).arc(7));
                let icon = &shell.bestiary[beast.species].icon;
                view.stand(frame, icon, perch - Point::new(0, hop), Look::PLAIN);
            }
        }
    }

    /// The people, as the wide view shows them.
    pub(super) fn draw_figures(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        view: &View,
        battle: &Battle,
    ) {
        let fray = battle.fray();
        for id in fray.ids() {
            let Some(glimpse) = self.stage.glimpse(id) else {
                continue;
            };
            let (unit, foot) = (&fray[id], self.stage.position(id) + FEET);
            let rank = 2 * usize::from(id == battle.captain(unit.side));
            let figure = &FIGURES[rank + usize::from(glimpse.is_moving) * shell.phase(4, 2)];
            let mut look = Ensign::of(unit.side, battle.faction).livery();
            if glimpse.is_hit {
                look.tint = Tint::Solid(GREY[5]);
            }
            if glimpse.spot.z <= 0 {
                look.rows = 5;
            }
            let at = view.at(foot);
            let picture = if unit.is_person() { figure } else { &PAW };
            frame.sprite_with(
                picture,
                at - Point::new(i32::from(picture.width) / 2, 8),
                look,
            );
            if self.stage.is_acting(id) {
                frame.sprite(&TURN, at + Point::new(-3, shell.phase(12, 2) as i32 - 16));
            }
        }
    }

    pub(super) fn draw_range(&self, frame: &mut Frame, view: &View) {
        let label = Point::new(3, view.at(between(&self.arena)).y - 4);
        frame.write(
            Pen::new(label, SCREEN).ink(LIGHT),
            words::RANGE.with([&self.arena.gap()]),
        );
    }

    /// A line from each gun that bears to the other ship, with what is loaded, and a stub from
    /// each that does not.
    pub(super) fn draw_bearings(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        view: &View,
        battle: &Battle,
    ) {
        for (side, colour) in [(Side::Theirs, RED[2]), (Side::Ours, YELLOW[2])] {
            let (vessel, outward) = (self.arena.vessel(side), i32::from(Arena::outward(side)));
            let guns = 0..vessel.class().guns().len() as u8;
            for gun in guns.filter(|&gun| vessel.fabric.works(Part::Gun(gun))) {
                let port = self.place(self.arena.site(side, Part::Gun(gun)));
                let out = |pixels: i32| port + Point::new(2 * outward, pixels * outward);
                let (colour, reach) = if battle.bears(side, gun, Shot::Round) {
                    (colour, TILE * i32::from(self.arena.gap()) + 4)
                } else {
                    (GREY[2], 2 * TILE)
                };
                let march = (shell.phase(6, 4) as i32 * outward) as u32;
                let nib = Nib::fine(colour).dashed(0b0011_0011_u8.rotate_left(march));
                view.line(frame, out(TILE), out(reach), nib);
                if let (Side::Ours, Load::Ready(shot)) = (side, vessel.gun(gun)) {
                    view.put(frame, &SHOT[shot as usize], out(TILE + 8), Look::PLAIN);
                }
            }
        }
    }

    /// What is in the air.
    pub(super) fn draw_aloft(&self, frame: &mut Frame, view: &View, battle: &Battle) {
        if let Some((Spectacle::Swing(id, side), ..)) = self.spectacle {
            let hand = self.stage.position(id) + Point::new(FEET.x, -8);
            let head = self.ship(battle, side).masthead_near(hand.x);
            view.line(frame, head, hand, Nib::broad(SAND[1]));
        }
        self.sparks.draw(frame, view);
        if let Some(flight) = &self.flight {
            flight.draw(frame, view);
        }
    }
}
