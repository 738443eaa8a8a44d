//! The buzzer.

use brinebound_core::Tone;
use embedded_hal::pwm::SetDutyCycle;
use rp2040_hal::fugit::HertzU32;

use crate::board::PiezoPwm;

/// The least that lets the lowest tone, 131 Hz, fit the 16-bit counter with room to spare.
const DIVIDER: u8 = 16;

/// A buzzer that plays one square wave.
pub struct Piezo {
    pwm: PiezoPwm,
    counts_in_second: u32,
}

impl Piezo {
    pub(crate) fn new(mut pwm: PiezoPwm, clock_rate: HertzU32) -> Self {
        pwm.set_div_int(DIVIDER);
        pwm.enable();
        Self {
            pwm,
            counts_in_second: clock_rate.to_Hz() / u32::from(DIVIDER),
        }
    }

    /// Plays a tone until the next call. The slice changes over at the end of a wave, so there is
    /// no click.
    pub fn play(&mut self, tone: Option<Tone>) {
        let mut high = 0;
        if let Some(tone) = tone {
            let period = self.counts_in_second / tone.hertz();
            self.pwm.set_top((period - 1) as u16);
            // A square wave is loudest when it is high for half of the time.
            high = (period * u32::from(tone.loudness()) / 200) as u16;
        }
        // The board has connected one of the two channels to a pin.
        let Ok(()) = self.pwm.channel_a.set_duty_cycle(high);
        let Ok(()) = self.pwm.channel_b.set_duty_cycle(high);
    }
}
