//! The battery gauge.

use brinebound_core::Battery;
use embedded_hal::digital::InputPin;
use rp2040_hal::adc::{Adc, AdcPin};
use rp2040_hal::pac::{ADC, RESETS};

use crate::board::{Analogue, BatteryWiring, Switch};

const EMPTY_MILLIVOLTS: u32 = 2800;
const FULL_MILLIVOLTS: u32 = 4100;
/// The converter's 3.3 V, before the board divides the battery's voltage by three.
const FULL_SCALE_MILLIVOLTS: u32 = 3 * 3300;
const FULL_SCALE: u32 = 1 << 12;
/// A reading is the mean of this many, since the converter is noisy.
const SAMPLES: u32 = 16;
const FRAMES_BETWEEN_READINGS: u8 = 60;

/// Measures the battery.
pub struct Gauge {
    adc: Adc,
    level: AdcPin<Analogue>,
    charging: Switch,
    frames_to_wait: u8,
}

impl Gauge {
    pub(crate) fn new(wiring: BatteryWiring, adc: ADC, resets: &mut RESETS) -> Self {
        Self {
            adc: Adc::new(adc, resets),
            level: AdcPin::new(wiring.level).expect("the battery is on an analogue pin"),
            charging: wiring.charging,
            frames_to_wait: 0,
        }
    }

    /// Call it once a frame. It gives a reading at first, and then once a second.
    pub fn poll(&mut self) -> Option<Battery> {
        if let Some(frames) = self.frames_to_wait.checked_sub(1) {
            self.frames_to_wait = frames;
            return None;
        }
        self.frames_to_wait = FRAMES_BETWEEN_READINGS - 1;
        let mut sum = 0;
        for _ in 0..SAMPLES {
            sum += u32::from(self.adc.read(&mut self.level).ok()?);
        }
        let millivolts = sum * FULL_SCALE_MILLIVOLTS / (SAMPLES * FULL_SCALE);
        let charge = millivolts.clamp(EMPTY_MILLIVOLTS, FULL_MILLIVOLTS) - EMPTY_MILLIVOLTS;
        let percent = charge * 100 / (FULL_MILLIVOLTS - EMPTY_MILLIVOLTS);
        Some(Battery::new(
            percent as u8,
            self.charging.is_low() == Ok(true),
        ))
    }
}
