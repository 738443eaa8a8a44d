//! The light behind the panel.

use embedded_hal::pwm::SetDutyCycle;

use crate::board::BacklightPwm;

/// With 100 steps this gives 25 kHz, which is neither seen nor heard.
const DIVIDER: u8 = 50;

/// The light behind the panel.
pub struct Backlight(BacklightPwm);

impl Backlight {
    pub(crate) fn new(mut pwm: BacklightPwm) -> Self {
        pwm.set_div_int(DIVIDER);
        pwm.set_top(99);
        pwm.enable();
        Self(pwm)
    }

    /// Sets the brightness.
    pub fn set(&mut self, percent: u8) {
        // The board has connected one of the two channels to a pin.
        let Ok(()) = self.0.channel_a.set_duty_cycle(percent.into());
        let Ok(()) = self.0.channel_b.set_duty_cycle(percent.into());
    }
}
