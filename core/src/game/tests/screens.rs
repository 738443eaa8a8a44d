//! Whole screens, compared with the pictures in `tests/screens`.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::vec::Vec;

use super::hand::Hand;
use crate::{Band, Colour, SCREEN_SIZE};

impl Hand {
    /// With `BRINEBOUND_BLESS` set, it writes the picture instead, to be looked at and committed.
    pub(super) fn look(&self, name: &str) {
        let (frame, mut band, mut pixels) = (self.frame(), Band::new(), Vec::new());
        for index in 0..Band::COUNT {
            frame.draw_band(index, &mut band);
            pixels.extend(
                band.pixels()
                    .iter()
                    .flat_map(|&pixel| Colour(pixel).to_rgb()),
            );
        }
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/screens")
            .join(name)
            .with_extension("png");
        if std::env::var_os("BRINEBOUND_BLESS").is_some() {
            let mut encoder = png::Encoder::new(
                File::create(&path).unwrap(),
                SCREEN_SIZE as u32,
                SCREEN_SIZE as u32,
            );
            encoder.set_color(png::ColorType::Rgb);
            encoder.set_filter(png::Filter::NoFilter);
            encoder
                .write_header()
                .unwrap()
                .write_image_data(&pixels)
                .unwrap();
        }
        let mut reader = png::Decoder::new(BufReader::new(File::open(&path).unwrap()))
            .read_info()
            .unwrap();
        let mut expected = std::vec![0; pixels.len()];
        reader.next_frame(&mut expected).unwrap();
        assert!(
            pixels == expected,
            "the screen differs from {}: set BRINEBOUND_BLESS to see how",
            path.display()
        );
    }
}
