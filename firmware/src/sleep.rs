//! Waiting with the processor stopped.

use rp2040_hal::pac::{Interrupt, NVIC};

/// Sleeps until `done` says so. It is asked again whenever one of `wakers` is raised.
///
/// The processor is set to wake when an interrupt becomes pending, even a masked one. That
/// wake-up is remembered, so one that comes between the check and the sleep is not lost.
pub(crate) fn until(wakers: &[Interrupt], mut done: impl FnMut() -> bool) {
    loop {
        wakers.iter().copied().for_each(NVIC::unpend);
        if done() {
            return;
        }
        cortex_m::asm::wfe();
    }
}

pub(crate) fn for_ever() -> ! {
    loop {
        cortex_m::asm::wfe();
    }
}
