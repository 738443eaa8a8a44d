//! A bestiary's tables and pictures, in forms that a fuzzer can change.

use std::fs;
use std::path::Path;

use png::{BitDepth, ColorType, Compression};
use tempfile::TempDir;

const FIXTURE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../core/pack/tests/fixtures/bestiary-1"
);
const PNG_SIGNATURE_BYTES: usize = 8;

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(FIXTURE).join(name)).expect("the fixture is in the checkout")
}

/// A whole folder of tables in one file, in which `=NAME` starts the table of that name.
pub(crate) fn table_samples() -> Vec<Vec<u8>> {
    let entries = fs::read_dir(FIXTURE).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .flat_map(|it| it.file_name().into_string())
        .collect();
    files.sort();
    let tables = files.iter().filter_map(|file| {
        let heading = format!("={}\n", file.strip_suffix(".csv")?);
        Some([heading.into_bytes(), fixture(file)].concat())
    });
    vec![tables.flatten().collect()]
}

/// The folder that such a file stands for.
pub(crate) fn unpacked(bytes: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    for part in bytes.split(|&byte| byte == b'=') {
        let is_name = |byte: &&u8| matches!(byte, b'a'..=b'z' | b'_');
        let (name, rows) = part.split_at(part.iter().take(40).take_while(is_name).count());
        let file = format!("{}.csv", String::from_utf8_lossy(name));
        fs::write(folder.path().join(file), rows).expect("it can be written");
    }
    folder
}

pub(crate) fn svg_samples() -> Vec<Vec<u8>> {
    let own = include_bytes!("../../core/assets/bestiary/sprites/1.svg");
    let drawing = fixture("sprites/2.svg");
    let enlarged = String::from_utf8_lossy(&drawing).replace("\"64\"", "\"900\"");
    vec![own.to_vec(), enlarged.into_bytes(), drawing]
}

/// Most are not compressed, so that a changed byte is a changed pixel.
pub(crate) fn png_samples() -> Vec<Vec<u8>> {
    let formats = [
        (ColorType::Rgba, BitDepth::Eight, 8),
        (ColorType::GrayscaleAlpha, BitDepth::Sixteen, 8),
        (ColorType::Indexed, BitDepth::Two, 24),
        (ColorType::Grayscale, BitDepth::One, 72),
    ];
    let drawn = formats.map(|(colour, depth, side)| {
        stripes(colour, depth, side).expect("PNG has each of these formats")
    });
    drawn
        .into_iter()
        .chain([fixture("sprites/1.png")])
        .collect()
}

fn stripes(colour: ColorType, depth: BitDepth, side: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    encoder.set_compression(Compression::NoCompression);
    if colour == ColorType::Indexed {
        encoder.set_palette(Vec::from_iter((0..12).map(|channel| channel * 20)));
        encoder.set_trns(vec![0]);
    }
    let length = (side * side) as usize * colour.samples() * depth as usize / 8;
    let pixels: Vec<_> = (0..length).map(|at| (at * 7) as u8 | 0x90).collect();
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
}

/// A PNG with a true checksum on each chunk, so that the reader looks further than those.
pub(crate) fn resealed_png(bytes: &[u8]) -> Vec<u8> {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut file = bytes.to_vec();
    let mut rest = file.get_mut(PNG_SIGNATURE_BYTES..).unwrap_or_default();
    while let Some((length, chunk)) = rest.split_first_chunk_mut()
        && let kind_and_data = 4 + u32::from_be_bytes(*length) as usize
        && let Some((sealed, after)) = chunk.split_at_mut_checked(kind_and_data)
        && let Some((checksum, next)) = after.split_first_chunk_mut()
    {
        *checksum = crc.checksum(sealed).to_be_bytes();
        rest = next;
    }
    file
}
