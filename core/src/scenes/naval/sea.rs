//! The water going by, and the weather over it.

use super::ship::Ship;
use super::view::{View, WINDOW};
use crate::assets::art::sprites::deck::{BOW_WAVE, RAIN, WAKE, WAVE};
use crate::assets::palette::{BLUE, STEEL};
use crate::gfx::{Frame, Look, Nib, Point, Rect, TILE};
use crate::rules::ship::Weather;
use crate::shell::Shell;

/// The run is in these parts of a pixel, so that a ship's speed can be added to it each tick.
const FINE: u32 = 160;
/// Waves come round again after this many pixels of the screen, across and down.
const LOOP: Point = Point::new(256, 192);
const WAVES: i32 = 24;
/// How far foam trails astern, in pixels.
const TRAIL: u32 = 128;
/// A ship that is slower than this leaves no wake.
const DRIFTING: u16 = 30;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sea {
    weather: Weather,
    /// How far our ship has come.
    run: u32,
}

impl Sea {
    pub(super) fn new(weather: Weather) -> Self {
        Self { weather, run: 0 }
    }

    pub(super) fn update(&mut self, speed: u16) {
        self.run = self.run.wrapping_add(speed.into());
    }

    /// With `thinning`, only one in so many waves is drawn.
    /// No water is painted in the areas that the two ships hide.
    pub(super) fn draw(
        self,
        frame: &mut Frame,
        shell: &Shell,
        view: &View,
        [hers, ours]: [Rect; 2],
        thinning: usize,
    ) {
        let colour = match self.weather {
            Weather::Fair | Weather::Calm => BLUE[2],
            Weather::Fog => STEEL[1],
            Weather::Rain | Weather::Storm => STEEL[0],
        };
        // The halves meet between two bands, or the tiles would be painted behind that one.
        let upper = (ours.y / TILE * TILE - WINDOW.y).clamp(0, WINDOW.height);
        frame.fill_around(WINDOW.part(0, 0, WINDOW.width, upper), hers, colour);
        let lower = WINDOW.part(0, upper, WINDOW.width, WINDOW.height - upper);
        frame.fill_around(lower, ours, colour);
        let scroll = view.at(Point::new(-((self.run / FINE) as i32), 0));
        for wave in (0..WAVES).step_by(thinning) {
            let x = (scroll.x + wave * 97 + wave * wave * 5) & (LOOP.x - 1);
            let y = (scroll.y + wave * LOOP.y / WAVES).rem_euclid(LOOP.y);
            let picture = &WAVE[(shell.clock as usize / 16 + wave as usize * 3 / 2) % WAVE.len()];
            view.paste(frame, picture, WINDOW.at(x - TILE, y - 4), Look::PLAIN);
        }
    }

    pub(super) fn draw_rain(self, frame: &mut Frame, shell: &Shell, view: &View, thinning: usize) {
        let drops = match self.weather {
            Weather::Rain => 10,
            Weather::Storm => 18,
            Weather::Fair | Weather::Calm | Weather::Fog => 0,
        };
        let fallen = shell.phase(1, 256) as i32;
        for drop in (0..drops).step_by(thinning) {
            let at = WINDOW.at(
                (drop * 71 - 2 * fallen) & 255,
                (drop * drop * 29 + 5 * fallen) % 160,
            );
            view.paste(frame, &RAIN[0], at, Look::PLAIN);
        }
    }

    /// Foam that peels off a ship's quarters and spreads, and the wave at her bow.
    pub(super) fn draw_wake(
        self,
        frame: &mut Frame,
        shell: &Shell,
        view: &View,
        ship: &Ship,
        thinning: usize,
    ) {
        if ship.vessel.speed() < DRIFTING {
            return;
        }
        let class = ship.vessel.class();
        let (length, beam) = (
            TILE * i32::from(class.length()),
            TILE * i32::from(class.beam()),
        );
        let flow = view.scaled((self.run / FINE % TRAIL) as i32) as u32;
        for (lane, dashes) in [(-1, 0b0111_1100_u8), (1, 0b0011_1110), (0, 0b0110_0110)] {
            let from = ship.origin + Point::new(12, beam / 2 + 10 + lane * beam / 2);
            let nib =
                Nib::fine(BLUE[4 + lane.unsigned_abs() as usize]).dashed(dashes.rotate_right(flow));
            let reach = 24 + i32::from(ship.vessel.speed()) / 3;
            view.line(
                frame,
                from,
                from + Point::new(-reach, lane * reach / 10),
                nib,
            );
        }
        for streak in (0..6).step_by(thinning) {
            let age = ((self.run / FINE + streak * 43) % TRAIL) as i32;
            let lane = streak as i32 % 3 - 1;
            let place = Point::new(20 - age, beam / 2 + 10 + lane * (beam / 2 - 6 + age / 10));
            view.put(
                frame,
                &WAKE[1 + age as usize / 43],
                ship.origin + place,
                Look::PLAIN,
            );
        }
        let (wave, place) = if view.is_wide {
            (
                &WAKE[1 + shell.phase(8, 2)],
                Point::new(length - 30, beam + 4),
            )
        } else {
            (
                &BOW_WAVE[shell.phase(5, BOW_WAVE.len())],
                Point::new(length - 26, beam - 2),
            )
        };
        view.put(frame, wave, ship.origin + place, Look::PLAIN);
    }
}
