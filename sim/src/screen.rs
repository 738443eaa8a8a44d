//! The simulated display, through which goes every frame that is shown or photographed.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use brinebound_core::{Band, Colour, Frame, SCREEN_SIZE};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics_simulator::{OutputImage, OutputSettings, SimulatorDisplay};

/// The width and the height of the screen.
pub(crate) const SIDE: u32 = SCREEN_SIZE as u32;

pub(crate) struct Screen {
    band: Band,
    display: SimulatorDisplay<Colour>,
}

impl Screen {
    pub(crate) fn new() -> Self {
        Self {
            band: Band::new(),
            display: SimulatorDisplay::with_default_color(Size::new_equal(SIDE), Colour(0)),
        }
    }

    /// Sends a frame to the display a band at a time, as the handheld does.
    pub(crate) fn draw(&mut self, frame: &Frame) -> Picture {
        for index in 0..Band::COUNT {
            frame.draw_band(index, &mut self.band);
            let corner = Point::new(0, (index * Band::ROWS) as i32);
            let area = Rectangle::new(corner, Size::new(SIDE, Band::ROWS as u32));
            let colours = self.band.pixels().iter().copied().map(Colour);
            let Ok(()) = self.display.fill_contiguous(&area, colours);
        }
        Picture::of(&self.display)
    }
}

/// What a display shows, pixel for pixel.
pub(crate) struct Picture(OutputImage<Rgb888>);

impl Picture {
    pub(crate) fn of(display: &SimulatorDisplay<Colour>) -> Self {
        Self(display.to_rgb_output_image(&OutputSettings::default()))
    }

    /// Red, green and blue, row by row.
    pub(crate) fn rgb(&self) -> &[[u8; 3]] {
        self.0.as_image_buffer().into_raw().as_chunks().0
    }

    pub(crate) fn png(&self) -> Result<Vec<u8>> {
        let (mut bytes, size) = (Vec::new(), self.0.size());
        let mut encoder = png::Encoder::new(&mut bytes, size.width, size.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.rgb().as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }

    pub(crate) fn write_png(&self, path: &Path) -> Result<()> {
        fs::write(path, self.png()?).with_context(|| format!("cannot write {}", path.display()))
    }
}
