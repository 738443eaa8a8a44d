//! The captain and the companion as they are seen: walking, swimming, climbing and leaping.

use super::map_view;
use crate::assets::art::sprites::fray::RIPPLE;
use crate::assets::art::sprites::island::SHADOW;
use crate::assets::art::sprites::{people, poses};
use crate::assets::sound::effects;
use crate::assets::text::island as words;
use crate::gfx::{Frame, Look, Pen, Point, Rect};
use crate::math::Progress;
use crate::rules::grid::{Cell, Direction, Stance};
use crate::shell::Shell;
use crate::ui::{DIALOG, PANEL, look_of};
use crate::world::island::{Footing, Island, Knack};
use crate::world::roam::{Urge, Venture};
use crate::world::voyage::Voyage;
use crate::world::walker::{Pace, Walker};

const CROSSING_TICKS: u16 = 36;
const ADVICE_TICKS: u8 = 240;
/// The sea is only remarked on within this many steps of an islet's chest.
const IN_SIGHT: u16 = 9;

// Places among the captain's poses.
const JUMPING: usize = 2;
const CLIMBING: usize = 3;
const SWIMMING: usize = 5;

/// It is only for show, and is not saved.
pub(super) struct Escort {
    /// A step behind the captain.
    follower: Walker,
    /// Where the captain and the follower began a crossing, and the ticks since.
    crossing: Option<([Point; 2], u16)>,
    /// What the captain last lacked, and the ticks left to say so.
    advice: Option<(Knack, u8)>,
}

/// A place for the companion beside the captain: behind, if that is like ground.
fn at_heel(captain: &Walker, island: &Island) -> Walker {
    let here = captain.cell;
    let kind = |cell| {
        (
            island.footing(cell).cost().is_some(),
            island.is_ledge(cell),
            island.water(cell),
        )
    };
    let turns = [2, 1, 3, 0].map(|turn| Direction::ALL[(captain.facing as usize + turn) % 4]);
    let mut beside = turns.into_iter().map(|way| here.beside(way));
    Walker::standing(Stance {
        cell: beside
            .find(|&cell| kind(cell) == kind(here))
            .unwrap_or(here),
        facing: captain.facing,
    })
}

impl Escort {
    pub(super) fn new(voyage: &Voyage, island: &Island) -> Self {
        Self {
            follower: at_heel(&voyage.roam.captain, island),
            crossing: None,
            advice: None,
        }
    }

    #[cfg(feature = "autoplay")]
    pub(super) fn is_crossing(&self) -> bool {
        self.crossing.is_some()
    }

    /// The party may change behind a menu, and the advice with it.
    pub(super) fn drop_advice(&mut self) {
        self.advice = None;
    }

    /// Plays a crossing on by a tick. Returns whether the captain is still busy with it.
    pub(super) fn update(&mut self, shell: &mut Shell) -> bool {
        self.advice = (self.advice).and_then(|(knack, ticks)| Some((knack, ticks.checked_sub(1)?)));
        let Some((_, ticks)) = &mut self.crossing else {
            return false;
        };
        *ticks = ticks.saturating_add(shell.animation_pace());
        if *ticks >= CROSSING_TICKS {
            self.crossing = None;
            shell.audio.effect(&effects::LAND);
        }
        true
    }

    /// Moves the captain and brings the companion along. Returns whether they went anywhere.
    pub(super) fn lead(
        &mut self,
        shell: &mut Shell,
        voyage: &mut Voyage,
        island: &Island,
        urge: Urge,
        spare: Option<Pace>,
    ) -> bool {
        let (scores, before) = (voyage.scores(shell.bestiary), voyage.roam.captain);
        let venture = voyage.roam.venture(island, scores, urge, spare);
        let captain = &voyage.roam.captain;
        match venture {
            Venture::Stepped => {
                let Cell { x, y } = self.follower.cell;
                self.follower.start((before.cell.x - x, before.cell.y - y));
                if island.water(captain.cell).is_some() && scores.fly.is_none() {
                    shell.audio.effect(&effects::PADDLE);
                }
            }
            Venture::Crossed => {
                let from = [before.cell, self.follower.cell].map(map_view::corner);
                (self.crossing, self.follower) = (Some((from, 0)), at_heel(captain, island));
                let is_leap = before.cell.y == captain.cell.y;
                shell.audio.effect(if is_leap {
                    &effects::JUMP
                } else {
                    &effects::SCRAMBLE
                });
            }
            Venture::Lacks(knack) => {
                let lure = island
                    .troves
                    .iter()
                    .filter(|trove| trove.knack >= Knack::Swim);
                let mut lure = lure.filter(|trove| trove.cell.distance(captain.cell) <= IN_SIGHT);
                if knack < Knack::Swim || lure.next().is_some() {
                    self.advice = Some((knack, ADVICE_TICKS));
                }
                return false;
            }
            Venture::Blocked => return false,
        }
        self.advice = None;
        if captain.facing.offset().0 != 0 {
            self.follower.facing = captain.facing;
        }
        true
    }

    /// The corners of the captain's tile and of the follower's, in pixels of the map.
    pub(super) fn places(&self, captain: &Walker) -> [Point; 2] {
        let mut places =
            [*captain, self.in_step(captain)].map(|walker| Point::from(walker.position()));
        if let Some((from, ticks)) = self.crossing {
            let done = Progress::of(ticks.into(), CROSSING_TICKS.into());
            for (to, from) in places.iter_mut().zip(from) {
                *to = done.along(from, *to);
            }
        }
        places
    }

    fn in_step(&self, captain: &Walker) -> Walker {
        Walker {
            behind: captain.behind,
            ..self.follower
        }
    }

    /// Whether the companion has the captain in the air.
    fn is_flying(&self, shell: &Shell, voyage: &Voyage, island: &Island) -> bool {
        let is_afloat = island.water(voyage.roam.captain.nearest()).is_some();
        (is_afloat || self.crossing.is_some()) && voyage.scores(shell.bestiary).fly.is_some()
    }

    /// How far off the ground a leap has them.
    fn lift(&self, captain: &Walker) -> Point {
        let leap = self.crossing.filter(|_| captain.facing.offset().0 != 0);
        let done = Progress::of(
            leap.map_or(0, |(_, ticks)| ticks.into()),
            CROSSING_TICKS.into(),
        );
        Point::new(0, -done.arc(16))
    }

    pub(super) fn draw_captain(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        voyage: &Voyage,
        island: &Island,
        at: Point,
    ) {
        let captain = &voyage.roam.captain;
        let look = Look::PLAIN.mirrored(self.follower.facing == Direction::East);
        let mut top = at - Point::new(0, 8);
        let pose = if self.is_flying(shell, voyage, island) {
            frame.sprite(&SHADOW, at + Point::new(2, 13));
            top.y -= 6 + shell.phase(12, 2) as i32;
            draw_icon(frame, shell, voyage, top - Point::new(4, 17), look);
            JUMPING
        } else if self.crossing.is_some() && captain.facing.offset().0 != 0 {
            top += self.lift(captain);
            JUMPING
        } else if self.crossing.is_some() {
            CLIMBING + shell.phase(6, 2)
        } else if island.water(captain.nearest()).is_some() {
            frame.sprite(&RIPPLE[shell.phase(14, 2)], at + Point::new(-2, 8));
            top.y -= 3 + shell.phase(14, 2) as i32;
            SWIMMING
        } else {
            map_view::draw_dust(frame, shell, captain);
            return map_view::draw_walker(frame, island, captain, &people::CAPTAIN, at);
        };
        frame.sprite_with(&poses::CAPTAIN[pose], top, look);
    }

    /// One that is knocked out rests in its bottle.
    pub(super) fn draw_follower(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        voyage: &Voyage,
        island: &Island,
        at: Point,
    ) {
        if !voyage.party[voyage.companion()].can_fight() || self.is_flying(shell, voyage, island) {
            return;
        }
        let captain = &voyage.roam.captain;
        let cell = self.in_step(captain).nearest();
        let mut look = Look::PLAIN.mirrored(self.follower.facing == Direction::East);
        let hop = shell.phase(if captain.is_moving() { 5 } else { 28 }, 2) as i32;
        // It is bigger than a tile, and so hangs back a little from the captain.
        let rise = 7 + hop - (at.y - map_view::CENTRE.y) / 6;
        let mut top = at - Point::new(4, rise) + self.lift(captain);
        if voyage.scores(shell.bestiary).fly.is_some() {
            frame.sprite(&SHADOW, at + Point::new(2, 13));
            top.y -= 7;
        } else if island.water(cell).is_some() {
            frame.sprite(&RIPPLE[shell.phase(14, 2)], at + Point::new(-2, 8));
            (top.y, look.rows) = (top.y + 2, 17 + hop as u8);
        } else if island.footing(cell) == Footing::TallGrass {
            look.rows = 18;
        }
        draw_icon(frame, shell, voyage, top, look);
    }

    /// Says what kind of creature would help, and names one if it is in the party.
    pub(super) fn draw_advice(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let Some((knack, _)) = self.advice else {
            return;
        };
        let hurdle = words::HURDLES[knack as usize];
        let mut fit = voyage.party.iter().filter(|member| member.can_fight());
        let (line, help) =
            match fit.find(|member| knack.is_in(shell.bestiary[member.species].movement)) {
                Some(able) => (words::ABLE, able.name(shell.bestiary)),
                None => (words::WANTED, words::KNACKS[knack as usize]),
            };
        // It keeps clear of what the captain is looking at.
        let looks_down = voyage.roam.captain.facing == Direction::South;
        let panel = Rect {
            y: if looks_down { 0 } else { DIALOG.y },
            ..DIALOG
        };
        frame.plate(panel, PANEL);
        frame.paragraph(
            Pen::new(panel.at(8, 6), panel.width - 16),
            3,
            line.with([&hurdle, &help]),
        );
    }
}

fn draw_icon(frame: &mut Frame, shell: &Shell, voyage: &Voyage, at: Point, look: Look) {
    let companion = &voyage.party[voyage.companion()];
    let icon = &shell.bestiary[companion.species].icon;
    frame.sprite_with(icon, at, look.tinted(look_of(companion).tint));
}
