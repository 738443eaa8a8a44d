//! The battery, and saving it.

/// A reading of a handheld's battery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Battery {
    pub(crate) percent: u8,
    pub(crate) charging: bool,
}

impl Battery {
    /// A battery that is `percent` full.
    pub const fn new(percent: u8, charging: bool) -> Self {
        Self { percent, charging }
    }
}

/// The warning comes at this charge. It comes again only after the charge has been well above
/// that, since a reading wobbles with the load.
const LOW_PERCENT: u8 = 10;
const RECOVERED_PERCENT: u8 = 20;
/// The backlight dims after half a minute without a button.
const IDLE_TICKS: u16 = 30 * 60;
const DIMMED_PERCENT: u8 = 8;

/// Watches the battery, and how long the player has been away.
#[derive(Debug, Default)]
pub(crate) struct Power {
    /// `None` on a host without one.
    pub(crate) battery: Option<Battery>,
    warned: bool,
    idle: u16,
}

impl Power {
    /// Returns whether the battery has just run low.
    pub(crate) fn tick(&mut self, touched: bool) -> bool {
        self.idle = if touched {
            0
        } else {
            self.idle.saturating_add(1)
        };
        let Some(battery) = self.battery else {
            return false;
        };
        let warn = self.is_low() && !self.warned;
        self.warned = warn || self.warned && battery.percent < RECOVERED_PERCENT;
        warn
    }

    pub(crate) fn is_low(&self) -> bool {
        self.battery
            .is_some_and(|battery| battery.percent <= LOW_PERCENT && !battery.charging)
    }

    /// Only a host with a battery dims.
    pub(crate) fn backlight(&self, brightness: u8) -> u8 {
        let dimmed = self.battery.is_some() && self.idle >= IDLE_TICKS;
        if dimmed {
            brightness.min(DIMMED_PERCENT)
        } else {
            brightness
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wobbling_reading_warns_once_until_it_recovers() {
        let mut power = Power::default();
        let warnings = [11, 10, 12, 9, 25, 10].map(|percent| {
            power.battery = Some(Battery::new(percent, false));
            power.tick(false)
        });
        assert_eq!(warnings, [false, true, false, false, false, true]);
    }

    #[test]
    fn an_idle_handheld_dims_until_it_is_touched() {
        let mut power = Power {
            battery: Some(Battery::new(90, false)),
            ..Power::default()
        };
        (0..IDLE_TICKS).for_each(|_| _ = power.tick(false));
        assert_eq!(power.backlight(80), DIMMED_PERCENT);
        power.tick(true);
        assert_eq!(power.backlight(80), 80);
    }
}
