//! What the firmware must keep within.

use anyhow::{Result, bail, ensure};

use crate::emulator::{Cycles, FRAME, MILLISECOND};
use crate::{Session, Tally};

/// Of the 2,083,333 in a frame. The rest is for misses in the flash cache, which take no time here.
pub const BUSY_CYCLES: Cycles = 1_250_000;
/// For composing and drawing a scrolling map.
pub const MAP_CYCLES: Cycles = 450_000;
/// The share of the time that a menu may keep the processor awake while no button is touched.
pub const RESTING_DUTY: f64 = 0.05;
/// From a button's contact until all that it changes is on the panel.
pub const RESPONSE: Cycles = 2 * FRAME;
/// The statics and the deepest stack.
pub const RAM_BYTES: u32 = 128 * 1024;
/// Saves need the rest of a Pico's flash.
pub const FLASH_BYTES: usize = 1536 * 1024;
/// From power-on to the title, and for making a sea or an island.
pub const WAIT: Cycles = 500 * MILLISECOND;

/// Checks some frames that a session has played.
///
/// # Errors
/// If any differed from the host's, was missed or was too busy, or if the board has used too much
/// RAM or was slow to start.
pub fn check(session: &mut Session, tally: &Tally) -> Result<()> {
    let Some((place, worst)) = &tally.busiest else {
        bail!("no frame was played");
    };
    // A test shows this if it fails, or with `--show-output`.
    print!("{tally}");
    let (busy, stalled) = (worst.busy, tally.busy_cycles_with_misses().max);
    let ram = session.machine().ram_bytes();
    let boot = session.booted_at().unwrap_or(Cycles::MAX);
    let faults = [
        (tally.first_mismatch.as_ref())
            .map(|mismatch| format!("the handheld and the host first differed in {mismatch}")),
        (busy > BUSY_CYCLES).then(|| format!("{place} took {busy} cycles")),
        (stalled > FRAME).then(|| {
            format!("with its misses in the flash cache, a frame would take {stalled} cycles")
        }),
        (tally.first_miss.as_ref()).map(|place| format!("{place} was missed")),
        (ram > RAM_BYTES).then(|| format!("it used {ram} bytes of RAM")),
        (boot > WAIT).then(|| format!("it took {} ms to start", boot / MILLISECOND)),
    ];
    let faults: Vec<_> = faults.into_iter().flatten().collect();
    ensure!(faults.is_empty(), "{}", faults.join("; "));
    Ok(())
}
