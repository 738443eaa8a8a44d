//! The beat of 60 frames a second.

use rp2040_hal::gpio::Interrupt::EdgeHigh;

use crate::board::Signal;
use crate::clock::{Clock, Duration, Instant};

const PERIOD: Duration = Duration::micros(1_000_000 / 60);
/// The buttons are read this long before a beat. A press that just misses one reading is then
/// all on the panel within two frames: one until the next reading, this, and 12.4 ms of sending.
const LEAD: Duration = Duration::micros(3_900);
/// The panel's own oscillator may run this much slow in a frame, and still be followed.
const TEARING_GRACE: Duration = Duration::millis(2);

/// Keeps time by the panel's tearing signal, so that a frame is sent just ahead of the refresh.
/// Where the board has no such signal, or it does not come, the timer keeps time.
pub struct Pacer {
    clock: Clock,
    tearing: Option<Signal>,
    next_beat: Instant,
    /// Whether the signal has come for that beat.
    has_refreshed: bool,
}

impl Pacer {
    pub(crate) fn new(clock: Clock, tearing: Option<Signal>) -> Self {
        if let Some(pin) = &tearing {
            pin.set_interrupt_enabled(EdgeHigh, true);
        }
        Self {
            next_beat: clock.now(),
            clock,
            tearing,
            has_refreshed: false,
        }
    }

    /// Sleeps until it is time to start on the frame for the next beat, unless that has passed.
    pub fn rest(&mut self) {
        self.sleep_until(self.next_beat - LEAD);
    }

    /// Sleeps until the next beat, unless that has passed. A frame that is a little late is made
    /// up for in those after it, but whole beats that were lost stay lost.
    pub fn wait(&mut self) {
        if !self.has_refreshed {
            self.sleep_until(match self.tearing {
                Some(_) => self.next_beat + TEARING_GRACE,
                None => self.next_beat,
            });
        }
        let now = self.clock.now();
        if now >= self.next_beat + PERIOD {
            self.next_beat = now;
        }
        (self.next_beat, self.has_refreshed) = (self.next_beat + PERIOD, false);
    }

    /// The tearing signal cuts the sleep short, and is taken for the beat.
    fn sleep_until(&mut self, deadline: Instant) {
        let mut take_edge = || self.tearing.as_mut().is_some_and(take_edge);
        if take_edge() {
            // Nothing tells when it came. Taking it for now would make the next frame late too.
            self.next_beat = self.next_beat.min(self.clock.now());
            self.has_refreshed = true;
            return;
        }
        self.clock.sleep_until(deadline, || {
            self.has_refreshed = take_edge();
            self.has_refreshed
        });
        if self.has_refreshed {
            self.next_beat = self.clock.now();
        }
    }
}

fn take_edge(pin: &mut Signal) -> bool {
    let rose = pin.interrupt_status(EdgeHigh);
    if rose {
        pin.clear_interrupt(EdgeHigh);
    }
    rose
}
