//! `lab cannon`: the area that a gun marks, and where its shots land.

use anyhow::Result;
use brinebound_core::Seed;
use brinebound_core::rules::dice::SeededDice;
use brinebound_core::rules::{Aim, Area, Lay, Measure, Shot};
use clap::{Args, value_parser};
use serde_json::json;

use crate::cli::one_of;
use crate::console;

pub(super) const SHOTS: [(Shot, &str); 4] = [
    (Shot::Round, "round"),
    (Shot::Chain, "chain"),
    (Shot::Canister, "canister"),
    (Shot::Hot, "hot"),
];
/// Every landing is held in memory.
const MAX_SHOTS: i64 = 1_000_000;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Options {
    /// What the gun is loaded with
    #[arg(long, value_name = "KIND", default_value = "round", ignore_case = true, value_parser = one_of(SHOTS))]
    shot: Shot,
    /// Charges of powder, from 1 to 3
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=i64::from(Lay::MAX_POWDER)))]
    powder: u8,
    /// From 0, which is level, to 45
    #[arg(long, value_name = "DEGREES", default_value_t = 0, value_parser = degrees)]
    elevation: u8,
    /// How many shots to fire
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(0..=MAX_SHOTS))]
    shots: u32,
}

/// A program that writes the argument may spell 30 as 30.0.
fn degrees(text: &str) -> Result<u8, String> {
    let number = text.parse::<f64>().ok();
    let whole = (0..=Lay::MAX_ELEVATION).find(|&degrees| Some(degrees.into()) == number);
    whole.ok_or_else(|| {
        format!(
            "a gun is laid in whole degrees from 0 to {}",
            Lay::MAX_ELEVATION
        )
    })
}

pub(super) fn run(options: &Options, seed: Seed) -> Result<()> {
    let mut dice = SeededDice::from_seed(seed.get());
    let aim = Aim::new(options.shot, Lay::new(options.powder, options.elevation));
    let real = Measure::to_num::<f64>;
    let area = match aim.area() {
        Area::Cone { half_angle, reach } => {
            json!({"cone": {"half_angle_deg": real(half_angle), "reach": real(reach)}})
        }
        Area::Circle { range, radius } => {
            json!({"circle": {"x": real(range), "y": 0.0, "radius": real(radius)}})
        }
    };
    let landings: Vec<_> = (0..options.shots)
        .map(|_| aim.fire(&mut dice))
        .map(|landing| [real(landing.x), real(landing.y)])
        .collect();
    console::print(json!({"area": area, "landings": landings}))
}
