//! Things that flare up and are gone: flashes, smoke, splashes and splinters, and shot in flight.

use brinebound_tables::bestiary::Element;
use heapless::Vec;

use super::sign::Sign;
use super::view::View;
use crate::assets::art::sprites::effects::IMPACT;
use crate::assets::art::sprites::fray::SPLASH;
use crate::assets::art::sprites::naval::{BLAST, SHADOW, SHOT};
use crate::assets::art::sprites::ui::TYPES;
use crate::gfx::{Frame, Look, Point, TILE};
use crate::math::Progress;
use crate::rules::naval::{Aim, Shot};

/// A new one pushes out the oldest.
const MAX_SPARKS: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spark {
    Flash,
    Smoke,
    Splash,
    Splinters,
    Blast,
    /// What somebody has just worked at.
    Work(Sign),
    /// A creature's help.
    Help(Element),
}

impl Spark {
    fn ticks(self) -> i16 {
        match self {
            Self::Flash => 6,
            Self::Splinters | Self::Splash | Self::Blast => 21,
            Self::Work(_) => 36,
            Self::Smoke | Self::Help(_) => 52,
        }
    }
}

/// Each has a place, and an age that is negative until it shows.
#[derive(Default)]
pub(super) struct Sparks(Vec<(Spark, Point, i16), MAX_SPARKS, u8>);

impl Sparks {
    #[inline(never)]
    pub(super) fn add(&mut self, spark: Spark, place: Point, delay: u16) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        _ = self.0.push((spark, place, -(delay as i16)));
    }

    pub(super) fn update(&mut self, pace: u16) {
        self.0.retain_mut(|(spark, _, age)| {
            *age = age.saturating_add_unsigned(pace);
            *age < spark.ticks()
        });
    }

    /// How long a creature of a type has been seen to help at a place, if it is now.
    pub(super) fn helping(&self, element: Element, place: Point) -> Option<i32> {
        let mut sparks = self.0.iter();
        let is_it = |spark, at: Point| spark == Spark::Help(element) && at.y.abs_diff(place.y) < 40;
        sparks.find_map(|&(spark, at, age)| is_it(spark, at).then_some(age.into()))
    }

    pub(super) fn draw(&self, frame: &mut Frame, view: &View) {
        for &(spark, place, age) in self.0.iter().filter(|(.., age)| *age >= 0) {
            let progress = Progress::of(age.into(), spark.ticks().into());
            let frame_of = |count: usize| progress.between(0, count as i32) as usize;
            let rise = Point::new(0, -progress.eased().between(28, 42));
            let (picture, drift) = match spark {
                Spark::Flash if view.is_wide => (&view.kit().splinters[0], Point::zero()),
                Spark::Flash => (&IMPACT[frame_of(2)], Point::zero()),
                Spark::Smoke => (
                    &view.kit().smoke[frame_of(4)],
                    Point::new(-2, -1) * i32::from(age) / 3,
                ),
                Spark::Splash => (&SPLASH[frame_of(3)], Point::new(-i32::from(age) / 2, -4)),
                Spark::Splinters => (&view.kit().splinters[frame_of(3)], Point::zero()),
                Spark::Blast => (&BLAST[frame_of(3)], Point::new(0, -i32::from(age) / 2)),
                Spark::Work(sign) => (sign.picture(), rise),
                Spark::Help(element) => (&TYPES[element as usize], rise),
            };
            view.put(frame, picture, place + drift, Look::PLAIN);
        }
    }
}

/// A shot on its way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    shot: Shot,
    from: Point,
    pub(super) to: Point,
    pub(super) strikes: bool,
    /// How high it climbs, in pixels.
    loft: i32,
    age: u16,
    ticks: u16,
}

impl Flight {
    pub(super) fn new(aim: Aim, from: Point, to: Point, strikes: bool) -> Self {
        let (cells, elevation) = ((to.y - from.y).abs() / TILE, i32::from(aim.lay.elevation()));
        Self {
            shot: aim.shot,
            from,
            to,
            strikes,
            loft: elevation.min(1) * 14 + elevation * cells / 8,
            age: 0,
            ticks: (12 + 2 * cells + elevation / 4) as u16,
        }
    }

    /// Returns whether it has come down.
    pub(super) fn update(&mut self, pace: u16) -> bool {
        self.age = self.age.saturating_add(pace);
        self.age >= self.ticks
    }

    fn progress(&self) -> Progress {
        Progress::of(self.age.into(), self.ticks.into())
    }

    /// The place on the water that it is over.
    pub(super) fn place(&self) -> Point {
        let progress = self.progress();
        progress.along(self.from, self.to)
    }

    pub(super) fn draw(&self, frame: &mut Frame, view: &View) {
        let (place, height) = (self.place(), self.progress().arc(self.loft));
        view.put(frame, &SHADOW, place + Point::new(0, 12), Look::PLAIN);
        let tumbles = self.shot != Shot::Round && self.age & 4 != 0;
        let picture = &SHOT[self.shot as usize];
        view.put(
            frame,
            picture,
            place - Point::new(0, height),
            Look::PLAIN.mirrored(tumbles),
        );
    }
}
