//! The pictures behind the story's words.

use brinebound_tables::picture::Sprite;

use super::script::Shot;
use super::{StoryScene, cast};
use crate::assets::art::sprites::chart::MAELSTROM;
use crate::assets::art::sprites::dungeon::HOARD;
use crate::assets::art::sprites::people::CAPTAIN;
use crate::assets::art::sprites::story::{FLAGSHIP, QUARTERS};
use crate::assets::art::sprites::title::{GULL, LOGO, SHIP};
use crate::assets::art::stamps::backdrops::{MENU, TITLE};
use crate::assets::palette::{BLUE, GREEN, GREY, INK, PURPLE, RED, TEAL};
use crate::assets::text::{scores, story as words};
use crate::gfx::{self, Colour, Frame, Look, Nib, Pen, Point, Rect, SCREEN, Tint};
use crate::math::{Angle, Progress};
use crate::rules::fray::Who;
use crate::rules::grid::Direction;
use crate::scenes::field::{Pose, draw_pose};
use crate::scenes::scenery::draw_hall;
use crate::shell::Shell;
use crate::ui::{self, DARK, GOLDEN, LIGHT, PANEL};
use crate::world::campaign::{Adversary, Beat};
use crate::world::voyage::Voyage;

/// The light that each flagship is seen by.
const LIVERIES: [Colour; 5] = [BLUE[5], GREEN[5], RED[3], PURPLE[3], TEAL[2]];
/// How far apart the quarters of the chart lie when they fit.
const QUARTER: i32 = 46;
const CENTRE: Point = Point::new(SCREEN / 2, 90);
const ENTRANCE_TICKS: i32 = 45;

impl StoryScene {
    /// Where something is on its way in.
    fn entering(&self, from: i32, to: i32) -> i32 {
        let done = Progress::of(i32::from(self.age).min(ENTRANCE_TICKS), ENTRANCE_TICKS);
        done.eased().between(from, to)
    }

    pub(super) fn draw_stage(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let at_sea = matches!(self.beat, Beat::Hail | Beat::Struck | Beat::Parted);
        match self.shot {
            Shot::Setting | Shot::Speaking if at_sea => self.draw_flagship(frame, shell),
            Shot::Setting | Shot::Speaking => self.draw_lair(frame, shell),
            Shot::Chart => self.draw_chart(frame, shell),
            Shot::Whirl => draw_whirl(frame, shell),
            _ => self.draw_homecoming(frame, shell, voyage),
        }
        if self.shot == Shot::Speaking {
            let who = self.chapter.adversary;
            frame.speaker(cast::speaker(shell.bestiary, who, at_sea));
        }
    }

    fn draw_flagship(&self, frame: &mut Frame, shell: &Shell) {
        let who = self.chapter.adversary;
        if who == Adversary::Thirst {
            draw_whirl(frame, shell);
        } else {
            frame.backdrop(&TITLE, Point::zero(), shell.clock);
        }
        let is_arriving = self.beat == Beat::Hail && self.page == 0;
        let x = if is_arriving {
            self.entering(SCREEN, 120)
        } else {
            120
        };
        let mut look = Look::PLAIN
            .mirrored(true)
            .tinted(Tint::Lit(LIVERIES[who as usize]));
        let mut at = Point::new(x, 52 + swell(shell, 0));
        if self.beat == Beat::Struck {
            let sunk = self.entering(0, 22);
            (look.rows, at.y) = (FLAGSHIP.height - sunk as u8, at.y + sunk);
        }
        frame.sprite_with(&FLAGSHIP, at, look);
        draw_title(frame, words::SHIPS[who as usize]);
    }

    fn draw_lair(&self, frame: &mut Frame, shell: &Shell) {
        let who = self.chapter.adversary;
        draw_hall(frame, self.chapter.lair().kind, shell.clock);
        frame.sprite(&HOARD[HOARD.len() - 1], Point::new(112, 80));
        let mut stand = |picture: &'static Sprite, x, mirrored| {
            let at = Point::new(x, 138 - i32::from(picture.height));
            frame.sprite_with(picture, at, Look::PLAIN.mirrored(mirrored));
        };
        stand(&CAPTAIN[6], 92, true);
        if who == Adversary::Thirst {
            stand(
                &shell.bestiary[who.legend(shell.bestiary)].picture,
                130,
                false,
            );
        } else {
            stand(&cast::persona(who).figure()[6], 136, false);
        }
        draw_title(frame, words::LAIRS[who as usize]);
    }

    fn draw_chart(&self, frame: &mut Frame, shell: &Shell) {
        frame.backdrop(&MENU, Point::new(0, shell.phase(2, 32) as i32), 0);
        let newest = i32::from(self.chapter.number);
        for (place, quarter) in (0..).zip(&QUARTERS) {
            let side = Point::new(place % 2, place / 2);
            let home = CENTRE - Point::new(48, 48) + side * QUARTER;
            if place < newest {
                frame.sprite(quarter, home);
            } else {
                frame.sprite_with(quarter, home, Look::PLAIN.tinted(Tint::Solid(INK[0])));
            }
        }
        let side = Point::new(newest % 2, newest / 2);
        let away = (side * 2 - Point::new(1, 1)) * self.entering(90, 0);
        let at = CENTRE - Point::new(48, 48) + side * QUARTER + away;
        frame.sprite(&QUARTERS[newest as usize], at);
    }

    fn draw_homecoming(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        frame.backdrop(&TITLE, Point::zero(), shell.clock);
        for (lead, y) in [(0, 72), (22, 64), (36, 77)] {
            let x = (shell.phase(5, 280) as i32 + lead) % 280 - 20;
            frame.sprite(&GULL[shell.phase(18, 2)], Point::new(x, y));
        }
        let x = if self.page == 0 {
            self.entering(-90, 20)
        } else {
            20
        };
        if matches!(self.shot, Shot::Sunset | Shot::Crew | Shot::Close) {
            let at = Point::new(x, 73 + swell(shell, 0));
            frame.sprite(&SHIP[shell.phase(20, 2)], at);
        }
        match self.shot {
            Shot::Crew => self.draw_crew(frame, shell, voyage),
            Shot::Party | Shot::Companion => self.draw_party(frame, shell, voyage),
            Shot::Close => {
                frame.sprite(&LOGO, Point::new(6, self.entering(-70, 8)));
                let card = Rect::new(122, 128, 112, 38);
                frame.plate(card, DARK);
                let pen = Pen::within(card).centred().down(-7);
                frame.write(pen.ink(GOLDEN), words::THE_END);
                frame.write(pen.down(14).ink(LIGHT), scores::SCORE.with([&self.points]));
            }
            _ => {}
        }
    }

    fn draw_crew(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let crew = &voyage.ship.crew;
        let width = 17 * (crew.len() as i32 + 1) + 12;
        let row = Rect::new((SCREEN - width) / 2, self.entering(-40, 14), width, 38);
        frame.plate(row, PANEL);
        let hands = crew.iter().map(|hand| Who::Hand(hand.name, hand.look));
        for (who, place) in [Who::Captain].into_iter().chain(hands).zip(0..) {
            let at = row.at(6 + 17 * place, 15 + swell(shell, place).min(0));
            let pose = (Pose::Stand, Direction::South);
            draw_pose(frame, shell.bestiary, who, pose, at, Tint::None);
        }
    }

    /// In rows of three, or the companion alone.
    fn draw_party(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let shown = match self.shot {
            Shot::Companion => core::slice::from_ref(&voyage.party[voyage.companion()]),
            _ => &voyage.party,
        };
        let top = if shown.len() > 3 { 54 } else { CENTRE.y };
        for (row, y) in shown.chunks(3).zip([top, 126]) {
            for (creature, place) in row.iter().zip(0..) {
                let x = CENTRE.x + 37 * (2 * place + 1 - row.len() as i32);
                let at = Point::new(self.entering(x + SCREEN, x), y + swell(shell, place));
                let picture = &shell.bestiary[creature.species].picture;
                frame.sprite_around(picture, at, ui::look_of(creature));
            }
        }
    }
}

/// The rise and fall of the `place`th of some things that are afloat.
fn swell(shell: &Shell, place: i32) -> i32 {
    Angle::from_steps(shell.phase(1, 128) as i32 * 2 + 70 * place).sine_of(2)
}

fn draw_title(frame: &mut Frame, title: &str) {
    let width = gfx::text_width(title) + 16;
    let plate = Rect::new(SCREEN - 3 - width, 3, width, 20);
    frame.plate(plate, DARK);
    frame.write(Pen::within(plate).centred().ink(GOLDEN), title);
}

/// Arms of foam, which darken as they wind in.
fn draw_whirl(frame: &mut Frame, shell: &Shell) {
    const FOAM: [Colour; 4] = [BLUE[2], BLUE[3], BLUE[5], GREY[5]];
    frame.fill(Rect::SCREEN, BLUE[1]);
    let (eye, turn) = (Point::new(96, 104), shell.phase(1, 256) as i32);
    for arm in 0..6 {
        let along = |step: i32| {
            let angle = Angle::from_steps(arm * 43 + turn - 13 * step);
            let radius = 20 + 3 * step + step * step / 3;
            eye + Point::new(angle.cosine_of(radius), angle.sine_of(radius * 3 / 4))
        };
        let mut from = along(0);
        for step in 1..=19 {
            let to = along(step);
            let colour = FOAM[(step as usize / 4).min(1 + arm as usize % 2 * 2)];
            frame.stroke(from, to, Nib::broad(colour));
            from = to;
        }
    }
    frame.sprite_around(&MAELSTROM[shell.phase(8, 3)], eye, Look::PLAIN);
}
