//! Pictures from a player's files, and generated ones.

use std::collections::BTreeSet;

use brinebound_tables::picture::{Colour, Sprite};
use png::{BitDepth, ColorType};

use crate::scratch::{OWN, Scratch, assert_noted, numbered};

const OUTLINE: Option<Colour> = Some(Colour(0x223));

fn png(
    (width, height): (u32, u32),
    (colour, depth): (ColorType, BitDepth),
    pixel: impl Fn(u32, u32) -> Vec<u8>,
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(&[1, 2, 3, 136, 136, 136][..]);
        encoder.set_trns(&[0][..]);
    }
    let samples: Vec<_> = (0..width * height)
        .flat_map(|i| pixel(i % width, i / width))
        .collect();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&samples)
        .unwrap();
    bytes
}

fn rgba(size: (u32, u32), pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    png(size, (ColorType::Rgba, BitDepth::Eight), |x, y| {
        pixel(x, y).into()
    })
}

pub(crate) fn imported(file: &str, bytes: impl AsRef<[u8]>) -> Sprite {
    let scratch = Scratch::small();
    scratch.write(&format!("sprites/{file}"), bytes);
    let import = scratch.import();
    assert_noted(&import, "pictures are generated: 3 ");
    numbered(import.bestiary, 7).picture
}

#[test]
fn every_colour_type_is_trimmed_and_stood_on_the_ground() {
    let formats: [(_, &[u8], &[u8]); _] = [
        (
            (ColorType::Rgba, BitDepth::Eight),
            &[136, 136, 136, 255],
            &[9, 9, 9, 0],
        ),
        ((ColorType::Rgb, BitDepth::Eight), &[136; 3], &[255; 3]),
        ((ColorType::Rgb, BitDepth::Sixteen), &[136; 6], &[255; 6]),
        ((ColorType::Grayscale, BitDepth::Eight), &[136], &[0]),
        (
            (ColorType::GrayscaleAlpha, BitDepth::Eight),
            &[136, 255],
            &[136, 20],
        ),
        ((ColorType::Indexed, BitDepth::Eight), &[1], &[0]),
    ];
    for (format, body, paper) in formats {
        let is_body = |x, y| (5..15).contains(&x) && (30..50).contains(&y);
        let sprite = imported(
            "7.png",
            png((96, 96), format, |x, y| {
                if is_body(x, y) { body } else { paper }.into()
            }),
        );
        let grey = Some(Colour(0x888));
        assert_eq!(
            [25, 26, 27, 36, 37].map(|x| sprite.pixel(x, 50)),
            [None, OUTLINE, grey, grey, OUTLINE],
            "{format:?}"
        );
        assert_eq!(
            [41, 42, 43, 62, 63].map(|y| sprite.pixel(30, y)),
            [None, OUTLINE, grey, grey, OUTLINE],
            "{format:?}"
        );
    }
}

#[test]
fn paper_is_cleared_only_from_outside() {
    let is_ring = |x: u32, y: u32| x.abs_diff(4).max(y.abs_diff(4)) == 2;
    let sprite = imported(
        "7.png",
        rgba((9, 9), |x, y| {
            if is_ring(x, y) {
                [255, 0, 0, 255]
            } else {
                [255; 4]
            }
        }),
    );
    assert_eq!(
        [5, 12, 31].map(|x| sprite.pixel(x, 40)),
        [None, Some(Colour(0xf00)), Some(Colour(0xfff))]
    );
}

#[test]
fn a_big_rainbow_keeps_its_shape_and_roughly_its_colours() {
    let sprite = imported(
        "7.PNG",
        rgba((512, 256), |x, y| [(x / 2) as u8, y as u8, 128, 255]),
    );
    assert_eq!([30, 31].map(|y| sprite.pixel(32, y)), [None, OUTLINE]);
    for (x, y) in (1..63).flat_map(|x| (32..63).map(move |y| (x, y))) {
        let [red, green, _] = sprite.pixel(x, y).unwrap().to_rgb().map(usize::from);
        assert!(red.abs_diff((x - 1) * 256 / 62) < 80 && green.abs_diff((y - 32) * 256 / 31) < 80);
    }
}

#[test]
fn odd_sizes_fit() {
    for size in [
        (1, 1),
        (16, 3),
        (1, 4096),
        (4096, 1),
        (4096, 400),
        (64, 64),
        (65, 63),
    ] {
        let sprite = imported("7.png", rgba(size, |_, _| [255, 0, 0, 255]));
        assert_eq!(sprite.pixel(31, 62), Some(Colour(0xf00)), "{size:?}");
    }
}

#[test]
fn a_bad_picture_names_its_file() {
    let svg = |body: &str| {
        Vec::from(format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='64' height='64'>{body}</svg>"
        ))
    };
    let whole = rgba((40, 40), |x, y| [x as u8, y as u8, 0, 255]);
    for (file, bytes, fault) in [
        ("7.png", b"GIF89a, not a PNG".to_vec(), "it is not a PNG"),
        (
            "7.png",
            whole[..whole.len() / 2].to_vec(),
            "it is not a sound PNG",
        ),
        ("7.png", rgba((8, 8), |_, _| [0; 4]), "it is all background"),
        (
            "7.png",
            rgba((4097, 1), |_, _| [255; 4]),
            "the limit is 4096",
        ),
        (
            "7.svg",
            svg("<rect x='9' y='9' width='1' height='1' fill='red'/>"),
            "it is so slight",
        ),
        ("7.png", vec![0; (32 << 20) + 1], "the limit of 32 MiB"),
        ("7.svg", vec![b' '; (1 << 20) + 1], "the limit of 1 MiB"),
        ("7.svg", b"<svg\n<".to_vec(), "7.svg:2: "),
    ] {
        let scratch = Scratch::small();
        scratch.write(&format!("sprites/{file}"), bytes);
        let error = scratch.fault();
        assert!(
            error.starts_with(&format!("sprites/{file}:")) && error.contains(fault),
            "{error}"
        );
    }
}

#[test]
fn generated_pictures_differ_and_have_eyes_and_shading() {
    let species = Scratch::copy_of(OWN).import().bestiary.species;
    let distinct: BTreeSet<_> = species.iter().map(|it| it.picture.runs).collect();
    assert_eq!(distinct.len(), species.len());
    for it in species {
        let palette = it.picture.palette;
        assert!(
            palette.contains(&Colour(0xfff)) && palette[6] != Colour(0),
            "{}",
            it.name
        );
    }
}
