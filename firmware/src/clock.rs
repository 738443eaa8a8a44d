//! The time, and sleeping until a time.

use rp2040_hal::fugit::{MicrosDurationU32, TimerInstantU32};
use rp2040_hal::pac::{Interrupt, RESETS, TIMER};

use crate::sleep;

/// Wraps every 71 minutes, which its comparisons allow for.
pub(crate) type Instant = TimerInstantU32<1_000_000>;
pub(crate) type Duration = MicrosDurationU32;

/// The HAL hands each alarm out only once, and the fault screen must start this afresh. So it
/// uses the timer's registers.
pub(crate) struct Clock(TIMER);

impl Clock {
    pub(crate) fn new(timer: TIMER, resets: &mut RESETS) -> Self {
        resets.reset().modify(|_, w| w.timer().clear_bit());
        while resets.reset_done().read().timer().bit_is_clear() {}
        timer.inte().write(|w| w.alarm_0().set_bit());
        Self(timer)
    }

    pub(crate) fn now(&self) -> Instant {
        Instant::from_ticks(self.0.timerawl().read().bits())
    }

    pub(crate) fn sleep(&mut self, duration: Duration) {
        self.sleep_until(self.now() + duration, || false);
    }

    /// Sleeps until the deadline, or until a pin's interrupt makes `woken` true.
    pub(crate) fn sleep_until(&mut self, deadline: Instant, mut woken: impl FnMut() -> bool) {
        // SAFETY: Every value is a valid time.
        self.0
            .alarm0()
            .write(|w| unsafe { w.bits(deadline.ticks()) });
        self.0.intr().write(|w| w.alarm_0().clear_bit_by_one());
        let wakers = [Interrupt::TIMER_IRQ_0, Interrupt::IO_IRQ_BANK0];
        sleep::until(&wakers, || woken() || self.now() >= deadline);
    }
}
