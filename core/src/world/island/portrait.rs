//! A whole island as one picture.

use brinebound_tables::picture::{Sprite, TILE_SIZE};

use super::plan::Plan;
use super::{Builder, Island, Role, SIDE};
use crate::assets::art::sprites::{island, people};
use crate::gfx::{Band, Colour, Frame, Point, SCREEN_SIZE, TILE};
use crate::rules::grid::Cell;

/// An island with its people and chests, for looking at rather than playing.
pub struct IslandPortrait(Island);

impl IslandPortrait {
    /// The width and the height of the picture, in pixels.
    pub const SIZE: usize = SIDE * TILE_SIZE;

    pub(crate) fn of(plan: Plan) -> Self {
        let (mut builder, mut island) = (Builder::new(plan), Island::new());
        while !builder.step(&mut island) {}
        Self(island)
    }

    /// Gives each pixel once, as its column, its row and its colour.
    pub fn draw(&self, mut pixel: impl FnMut(usize, usize, Colour)) {
        let (mut frame, mut band) = (Frame::new(), Band::new());
        let screens = || (0..Self::SIZE).step_by(SCREEN_SIZE);
        for (left, top) in screens().flat_map(|top| screens().map(move |left| (left, top))) {
            self.compose(&mut frame, Point::new(left as i32, top as i32));
            for index in 0..Band::COUNT {
                frame.draw_band(index, &mut band);
                for (at, &colour) in band.pixels().iter().enumerate() {
                    let (x, y) = (
                        left + at % SCREEN_SIZE,
                        top + index * Band::ROWS + at / SCREEN_SIZE,
                    );
                    if x < Self::SIZE && y < Self::SIZE {
                        pixel(x, y, Colour(colour));
                    }
                }
            }
        }
    }

    fn compose(&self, frame: &mut Frame, corner: Point) {
        let Self(island) = self;
        frame.clear();
        frame.map(corner, 0, |x, y| island.tile(x, y));
        for crossing in &island.crossings {
            crossing.draw(frame, -corner);
        }
        let mut stand = |sprite: &'static Sprite, cell: Cell| {
            let feet = Point::new(cell.x.into(), i32::from(cell.y) + 1) * TILE;
            frame.sprite(sprite, feet - Point::new(0, sprite.height.into()) - corner);
        };
        for &chest in &island.chests {
            stand(&island::CHEST[0], chest);
        }
        for trove in &island.troves {
            stand(&island::TROVE[0], trove.cell);
        }
        for flag in &island.flags {
            stand(&flag.frames()[0], flag.cell);
        }
        for resident in &island.residents {
            let figure = match resident.role {
                Role::Idler => &people::ELDER,
                Role::Stroller => &people::WASHER,
                Role::Tamer(_) => &people::BUCCANEER,
            };
            stand(&figure[0], resident.post.cell);
        }
        stand(&people::CAPTAIN[0], island.start.cell);
    }
}
