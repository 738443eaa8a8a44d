//! The water round the ship, and the weather over her.

use brinebound_tables::picture::Sprite;

use super::light::Light;
use crate::assets::art::sprites::deck::{BOW_WAVE, LAND, MIST, RAIN, WAKE, WAVE};
use crate::assets::palette::{BLUE, BROWN, GREEN, GREY, INK, OLIVE, STONE};
use crate::assets::sound::effects;
use crate::gfx::{Colour, Frame, Look, Point, Rect, SCREEN, Tint};
use crate::math::Angle;
use crate::settings::Animation;
use crate::shell::Shell;
use crate::world::archipelago::Weather;
use crate::world::deck::{Aim, DAY_TICKS, Deck, Gear, STROKES};
use crate::world::voyage::Voyage;

/// Speeds and distances are in sixteenths of a pixel.
const FINE: u32 = 16;
const SKIPPING_SPEED: u8 = 96;
/// Things that scroll come round again after this many pixels.
const LOOP: u32 = 256;
/// Where an island lies when the ship is at anchor off it.
const ANCHORAGE: Point = Point::new(164, 32);
const THUNDER_EVERY: u32 = 256;
/// The rows that waves run along. The hull hides those in between.
const SWELLS: [i32; 13] = [30, 38, 47, 55, 64, 72, 81, 99, 122, 170, 191, 207, 218];

/// An island from afar, in the colours of each biome.
static LANDS: [Sprite; 6] = [
    LAND,
    Sprite {
        palette: &hills([GREEN[0], GREEN[1], GREEN[2], GREEN[3]]),
        ..LAND
    },
    Sprite {
        palette: &hills([GREEN[0], OLIVE[0], OLIVE[1], OLIVE[2]]),
        ..LAND
    },
    Sprite {
        palette: &hills([GREY[0], GREY[1], GREY[2], GREY[3]]),
        ..LAND
    },
    Sprite {
        palette: &hills([INK[1], BROWN[0], STONE[0], STONE[1]]),
        ..LAND
    },
    Sprite {
        palette: &hills([BLUE[3], BLUE[4], BLUE[5], GREY[5]]),
        ..LAND
    },
];

/// The land's palette, with other colours for its four greens, from dark to light.
const fn hills(shades: [Colour; 4]) -> [Colour; 16] {
    let (mut palette, mut pair) = (*LAND.palette, 0);
    while pair < 16 * 4 {
        let (index, shade) = (pair / 4, pair % 4);
        if LAND.palette[index].0 == GREEN[1 + shade].0 {
            palette[index] = shades[shade];
        }
        pair += 1;
    }
    palette
}

/// How the water is going by. It is only for show, and is not saved.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sea {
    speed: u8,
    /// How far the ship has come since the scene began.
    run: u32,
    /// Whether it began at an island, which then drops astern.
    from_land: bool,
    pub(super) weather: Weather,
}

/// The same scatter each time, from 0 to 255.
fn scatter(index: usize) -> u32 {
    (index as u32 + 1).pow(2).wrapping_mul(0x9e37_79b9) >> 24
}

impl Sea {
    pub(super) fn new(voyage: &Voyage) -> Self {
        Self {
            speed: 0,
            run: 0,
            from_land: voyage.passage.is_none_or(|passage| passage.progress == 0),
            weather: voyage.sky(),
        }
    }

    pub(super) fn update(&mut self, shell: &mut Shell, voyage: &Voyage, skipping: bool) {
        let (Some(deck), weather) = (&voyage.deck, self.weather) else {
            return;
        };
        let wind = match weather {
            // Too slow to leave a wake.
            Weather::Calm => 5,
            Weather::Fog => 14,
            Weather::Fair | Weather::Rain => 24,
            Weather::Storm => 40,
        };
        let wanted = match deck.aim {
            Aim::LieAtAnchor | Aim::MakeReady => 0,
            Aim::KeepSailing if skipping => SKIPPING_SPEED,
            Aim::KeepSailing => wind,
            Aim::ComeToAnchor => wind * deck.rig.height(Gear::Mainsail) / STROKES,
        };
        self.speed = wanted.clamp(
            self.speed.saturating_sub(3),
            self.speed + 1 + self.speed / 16,
        );
        self.run = self.run.wrapping_add(self.speed.into());
        if weather == Weather::Storm && shell.clock.is_multiple_of(THUNDER_EVERY) {
            shell.audio.effect(&effects::THUNDER);
        }
    }

    pub(super) fn light(self, shell: &Shell, deck: &Deck) -> Light {
        let weather = self.weather;
        let flashes = weather == Weather::Storm && shell.settings.animation != Animation::Off;
        if flashes && shell.clock % THUNDER_EVERY < 5 {
            Light::LIGHTNING
        } else {
            Light::at(deck.time, weather)
        }
    }

    /// How far the swell lifts the ship.
    pub(super) fn heave(self, shell: &Shell) -> i32 {
        let (height, pace) = match self.weather {
            Weather::Storm => (2, 3),
            Weather::Calm => (0, 0),
            Weather::Fair | Weather::Fog | Weather::Rain => (1, 1),
        };
        Angle::from_steps((shell.clock % 256 * pace) as i32)
            .sine_of(height * i32::from(shell.settings.shake))
    }

    /// Where something that started at `x` has drifted to.
    fn drifted(self, x: u32) -> i32 {
        (x.wrapping_sub(self.run / FINE) % LOOP) as i32 - (LOOP as i32 - SCREEN)
    }

    /// All that lies behind the ship.
    pub(super) fn draw(
        self,
        frame: &mut Frame,
        shell: &Shell,
        voyage: &Voyage,
        deck: &Deck,
        light: Light,
    ) {
        frame.fill(Rect::SCREEN, light.sea);
        let in_row = match self.weather {
            Weather::Calm => 1,
            Weather::Fair | Weather::Fog | Weather::Rain => 3,
            Weather::Storm => 4,
        };
        for (row, y) in SWELLS.into_iter().enumerate() {
            for place in 0..in_row {
                let luck = scatter(row * 4 + place);
                let x = self.drifted(scatter(row) + place as u32 * 72 + luck / 8);
                let phase = (shell.clock / 12 + luck) as usize % WAVE.len();
                frame.sprite_with(&WAVE[phase], Point::new(x, y + luck as i32 % 4), light.look);
            }
        }

        let astern = (self.from_land).then(|| -((self.run / FINE / 2).min(LOOP * 2) as i32));
        let ahead = match deck.aim {
            Aim::KeepSailing if voyage.days_to_go() == Some(1) => {
                Some(i32::from(DAY_TICKS - deck.time) / 2)
            }
            Aim::ComeToAnchor | Aim::LieAtAnchor => Some(0),
            Aim::KeepSailing | Aim::MakeReady => None,
        };
        let goal = voyage.passage.map_or(voyage.at, |passage| passage.to);
        let look = match self.weather {
            Weather::Fog => Look::PLAIN.tinted(Tint::Solid(Tint::Lit(GREY[3]).apply(light.sea))),
            _ => light.look,
        };
        for (x, node) in [(astern, voyage.at), (ahead, goal)] {
            if let Some(x) = x {
                let land = &LANDS[voyage.sea.isle(node).biome as usize];
                frame.sprite_with(land, ANCHORAGE + Point::new(x, 0), look);
            }
        }
        self.draw_wake(frame, 86, -1, light);
    }

    /// Foam that peels off one side of the hull, and spreads.
    fn draw_wake(self, frame: &mut Frame, y: i32, outward: i32, light: Light) {
        const SPACING: u32 = 16;
        const LENGTH: u32 = 12 * SPACING;
        if self.speed < 8 {
            return;
        }
        for place in 0..LENGTH / SPACING {
            let age = (place * SPACING + self.run / FINE % LENGTH) % LENGTH;
            let spread = (age * (2 + scatter(place as usize) % 3 * 3) / 80) as i32;
            let at = Point::new(160 - age as i32, y + outward * spread);
            frame.sprite_with(&WAKE[(age / 52) as usize], at, light.look);
        }
    }

    /// The white water in front of the hull.
    pub(super) fn draw_spray(self, frame: &mut Frame, shell: &Shell, light: Light) {
        self.draw_wake(frame, 198, 1, light);
        if self.speed >= 8 {
            frame.sprite_with(
                &BOW_WAVE[shell.phase(5, BOW_WAVE.len())],
                Point::new(178, 170),
                light.look,
            );
        }
    }

    /// What falls or floats in front of everything.
    pub(super) fn draw_weather(self, frame: &mut Frame, shell: &Shell, light: Light) {
        let drops = match self.weather {
            Weather::Rain => 20,
            Weather::Storm => 36,
            Weather::Fair | Weather::Calm => 0,
            Weather::Fog => {
                for (index, y) in [34, 58, 80, 118, 160, 190, 210].into_iter().enumerate() {
                    let x =
                        (scatter(index) * 2).wrapping_sub(self.run / FINE + shell.clock / 4) % 320;
                    frame.sprite_with(&MIST, Point::new(x as i32 - 80, y), light.look);
                }
                0
            }
        };
        for index in 0..drops {
            // Each drop falls for twelve ticks and splashes for four, and then starts elsewhere.
            let clock = shell.clock.wrapping_add(scatter(index));
            let (fall, to_go) = ((clock / 16 % 64) as usize, 12 - (clock % 16).min(12) as i32);
            let lands = Point::new(
                scatter(index + fall * 7) as i32 - 16,
                40 + (index * 53 % 180) as i32,
            );
            let at = lands + Point::new(2, -5) * to_go;
            frame.sprite(&RAIN[usize::from(to_go == 0)], at);
        }
    }
}
