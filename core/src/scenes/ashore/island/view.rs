//! Drawing the island, and what stands over it.

use super::sight::ahead;
use super::{ALARM_TICKS, BANNER_TICKS, IslandScene, Mode};
use crate::assets::text::{common, island as words, journal, menus};
use crate::gfx::{self, Frame, Pen, Rect, SCREEN};
use crate::math::Progress;
use crate::scenes::ashore::map_view;
use crate::scenes::guide;
use crate::shell::Shell;
use crate::ui::{DARK, Key, LIGHT};
use crate::world::island::Island;
use crate::world::voyage::Voyage;
use crate::world::walker::Walker;

impl IslandScene {
    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage, island: &Island) {
        let alarmed = match &self.mode {
            Mode::Paused(menu) if menu.fills_screen() => {
                return menu.draw_ashore(frame, shell, voyage, island);
            }
            Mode::Spotted(id, ..ALARM_TICKS) => Some(*id),
            _ => None,
        };
        map_view::draw(frame, shell, voyage, island, &self.escort, alarmed);
        match &self.mode {
            Mode::Talking(dialog, _) => dialog.draw(frame, shell),
            Mode::Paused(menu) => menu.draw(frame, shell, voyage),
            Mode::Interlude(interlude) => {
                self.draw_banner(frame, voyage);
                interlude.draw(frame, shell, voyage);
            }
            Mode::Spotted(..) => frame.hints(&[]),
            Mode::Walking => {
                self.draw_banner(frame, voyage);
                let Walker { cell, facing, .. } = voyage.roam.captain;
                let place = voyage.waypoint(island).or_else(|| voyage.errand(island));
                if let Some(place) = place.filter(|&it| it != cell && it != cell.beside(facing)) {
                    let [captain, _] = self.escort.places(&voyage.roam.captain);
                    guide::draw_arrow(frame, shell, map_view::corner(place) - captain);
                }
                guide::draw_step(frame, shell, voyage);
                self.escort.draw_advice(frame, shell, voyage);
                let verb = ahead(voyage, island).map(|sight| sight.verb(voyage));
                let verb = verb.or(voyage.can_dig(island).then_some(journal::DIG));
                let first = verb.map_or((Key::Pad, words::WALK), |verb| (Key::A, verb));
                frame.hints(&[
                    first,
                    (Key::B, words::RUN),
                    (Key::X, common::MENU),
                    (Key::Y, menus::BAG),
                ]);
            }
        }
    }

    fn draw_banner(&self, frame: &mut Frame, voyage: &Voyage) {
        if self.banner > 0 {
            let isle = voyage.isle().name.spelt();
            let name = if self.landfall {
                &isle
            } else {
                words::DISTRICTS[self.district as usize]
            };
            let shown = Progress::of(self.banner.min(BANNER_TICKS - self.banner).into(), 10);
            let width = gfx::text_width(name) + 16;
            let plate = Rect::new((SCREEN - width) / 2, shown.between(-20, 3), width, 20);
            frame.plate(plate, DARK);
            frame.write(Pen::within(plate).centred().ink(LIGHT), name);
        }
    }
}
