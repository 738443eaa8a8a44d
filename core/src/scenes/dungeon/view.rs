//! Drawing a dungeon.

use super::{BANNER_TICKS, DungeonScene, Mode, map};
use crate::assets::art::sprites::dungeon::KEY;
use crate::assets::art::sprites::island::ALERT;
use crate::assets::art::sprites::people;
use crate::assets::palette::INK;
use crate::assets::text::{common, dungeon as words, island, menus};
use crate::gfx::{self, Frame, Pen, Point, Rect, SCREEN, Tint};
use crate::math::Progress;
use crate::rules::fray::Side;
use crate::rules::grid::Direction;
use crate::rules::movement::Ground;
use crate::scenes::field::{Pose, Site, corner, draw_bust, draw_crown, draw_pose};
use crate::scenes::scenery;
use crate::shell::Shell;
use crate::ui::{DARK, GOLDEN, Key, LIGHT};
use crate::world::dungeon::{CAPTAIN, Delve, Fitting};
use crate::world::voyage::Voyage;

const STATUS: Rect = Rect::new(0, 0, SCREEN, 24);

impl DungeonScene {
    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let Some(delve) = voyage.delve.as_ref().filter(|_| !self.is_building()) else {
            return self.draw_descent(frame, shell);
        };
        match &self.mode {
            Mode::Paused(menu) if menu.fills_screen() => return menu.draw(frame, shell, voyage),
            Mode::Reckoning(reckoning) if reckoning.fills_screen() => {
                return reckoning.draw(frame, shell, voyage);
            }
            Mode::Map => return map::draw(frame, shell, &self.expedition, delve),
            _ => {}
        }
        let (floor, progress, stage) = (&self.expedition.floor, delve.progress(), &self.bout.stage);
        let site = Site {
            ground: floor,
            seen: Some(&progress.seen),
        };
        let (field, is_fighting) = (
            site.field(&self.expedition.fray, voyage),
            self.expedition.is_fighting(),
        );
        scenery::draw_ground(
            frame,
            floor,
            stage.camera,
            shell.clock,
            &progress.seen,
            progress.used,
        );
        self.bout.controls.draw_marks(frame, shell, field, stage);
        self.draw_sentries(frame, shell, voyage);
        stage.draw(frame, shell, field, is_fighting);
        scenery::draw_ceilings(frame, floor, stage.camera, &progress.seen);

        stage.draw_pops(frame);
        if is_fighting && !matches!(self.mode, Mode::Reckoning(_)) {
            stage.draw_queue(frame, shell, field);
        } else {
            self.draw_status(frame, shell, delve);
        }
        match &self.mode {
            Mode::Listing(menu) => menu.draw(frame, Point::new(SCREEN - 2, 224)),
            Mode::Talking(dialog) | Mode::Beaten(dialog) => dialog.draw(frame, shell),
            Mode::Leaving(question) => question.draw(frame, shell),
            Mode::Paused(menu) => menu.draw(frame, shell, voyage),
            Mode::Reckoning(reckoning) => reckoning.draw(frame, shell, voyage),
            Mode::Playing if is_fighting => self.bout.controls.draw(frame, shell, field, stage),
            Mode::Playing => self.draw_hints(frame, voyage),
            Mode::Alarm(..) | Mode::Building | Mode::Map => {
                stage.draw_caption(frame);
                frame.hints(&[]);
            }
        }
    }

    fn draw_descent(&self, frame: &mut Frame, shell: &Shell) {
        frame.fill(Rect::SCREEN, INK[0]);
        frame.sprite(
            &people::CAPTAIN[[1, 0, 2, 0][shell.phase(5, 4)]],
            Point::new(112, 96),
        );
        frame.write(
            Pen::new(Point::new(0, 132), SCREEN).centred().ink(LIGHT),
            words::DESCENDING,
        );
    }

    fn draw_sentries(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let expedition = &self.expedition;
        for sentry in expedition
            .sentries(voyage)
            .filter(|sentry| expedition.visible.contains(sentry.cell))
        {
            let is_alarmed =
                matches!(self.mode, Mode::Alarm(first, _) if first.band() == sentry.band());
            let glance = (shell.phase(70, 4) + usize::from(sentry.cell.x.unsigned_abs())) % 4;
            let facing = if is_alarmed {
                sentry.cell.towards(expedition.fray[CAPTAIN].spot.cell)
            } else {
                [
                    Direction::South,
                    Direction::West,
                    Direction::South,
                    Direction::East,
                ][glance]
            };
            let is_afloat = expedition.floor.column(sentry.cell).liquid > 0;
            let pose = if is_afloat {
                Pose::Swim(shell.phase(16, 2))
            } else {
                Pose::Stand
            };
            let tile = corner(sentry.cell) - self.bout.stage.camera;
            draw_pose(
                frame,
                shell.bestiary,
                sentry.who,
                (pose, facing),
                tile,
                Tint::None,
            );
            if sentry.is_guardian {
                draw_crown(frame, shell.bestiary, sentry.who, pose, tile);
            }
            if is_alarmed {
                let above = 23 + 5 * i32::from(sentry.is_guardian);
                frame.sprite(&ALERT, tile + Point::new(2, -above));
            }
        }
    }

    /// Everyone's health, the keys in hand, and for a while the name of the place.
    fn draw_status(&self, frame: &mut Frame, shell: &Shell, delve: &Delve) {
        let (expedition, pen) = (
            &self.expedition,
            Pen::within(STATUS).short_by(4).right().ink(LIGHT),
        );
        frame.fill(STATUS, INK[0]);
        for ((_, unit), place) in expedition.fray.of(Side::Ours).zip(0..) {
            let bar = STATUS.part(3 + 26 * place, 17, 24, 6);
            draw_bust(frame, shell.bestiary, unit.who, bar.at(4, -17));
            frame.hp_bar(bar, unit.hp.into(), unit.max_hp.into());
        }
        let used = frame.write(
            pen,
            words::FLOOR.with([&(delve.depth + 1), &expedition.dungeon.floors]),
        );
        for key in 1..=i32::from(expedition.keys(delve)) {
            frame.sprite(&KEY, pen.start(used + 4 + 10 * key));
        }
        if self.banner > 0 {
            let name = super::name(expedition.dungeon, expedition.keeper);
            let shown = Progress::of(self.banner.min(BANNER_TICKS - self.banner).into(), 10);
            let width = gfx::text_width(name) + 16;
            let plate = Rect::new(shown.between(-width, 3), STATUS.height + 3, width, 20);
            frame.plate(plate, DARK);
            frame.write(Pen::within(plate).centred().ink(GOLDEN), name);
        }
    }

    fn draw_hints(&self, frame: &mut Frame, voyage: &Voyage) {
        self.bout.stage.draw_caption(frame);
        let verb = match self.expedition.within_reach(voyage) {
            None => words::ACT,
            Some((_, Fitting::Door)) => words::UNLOCK,
            Some((_, Fitting::Spring)) => words::DRINK,
            Some(_) => words::OPEN,
        };
        frame.hints(&[
            (Key::A, verb),
            (Key::B, island::RUN),
            (Key::X, common::MENU),
            (Key::Y, menus::BAG),
        ]);
    }
}
