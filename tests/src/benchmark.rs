//! Times the core's blitter beside embedded-graphics' `ImageRaw`, on the emulated board.

use std::sync::Arc;

use anyhow::{Result, ensure};
use brinebound_flash::Board;

use crate::emulator::Machine;
use crate::{Spread, firmware};

/// Enough to scroll through every position within a tile.
const POSITIONS: usize = 32;

/// The cycles that drawing a scrolling map with eight sprites takes.
#[derive(Debug)]
#[non_exhaustive]
pub struct Drawing {
    /// By the core.
    pub blitter: Spread,
    /// By `ImageRaw`.
    pub image_raw: Spread,
}

/// Runs the firmware that draws each position one way and then the other.
///
/// # Errors
/// If the two ways ever give different pixels.
pub fn drawing(board: Board) -> Result<Drawing> {
    let image = Arc::new(firmware::build_benchmark(board)?);
    let flash = firmware::new_flash(board, &image)?;
    let mut machine = Machine::switch_on(board, image, flash)?;
    let (mut blitter, mut image_raw, mut last) = (Vec::new(), Vec::new(), Vec::new());
    for position in 0..POSITIONS {
        blitter.push(machine.run_frame()?.cost.draw);
        ensure!(
            machine.pixels() != last,
            "the map did not scroll at {position}"
        );
        last = machine.pixels().to_vec();
        image_raw.push(machine.run_frame()?.cost.draw);
        ensure!(
            machine.pixels() == last,
            "the two pictures differ at {position}"
        );
    }
    Ok(Drawing {
        blitter: Spread::of(&blitter),
        image_raw: Spread::of(&image_raw),
    })
}
