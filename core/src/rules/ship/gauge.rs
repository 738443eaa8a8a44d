//! A measure from nothing to full.

/// From 0 to 100. It stops at both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gauge(u8);

impl Gauge {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const FULL: Self = Self(100);

    pub(crate) const fn new(value: u8) -> Self {
        if value < Self::FULL.0 {
            Self(value)
        } else {
            Self::FULL
        }
    }

    pub(crate) const fn get(self) -> u8 {
        self.0
    }

    /// How far it is from full.
    pub(crate) const fn lack(self) -> u8 {
        Self::FULL.0 - self.0
    }

    /// Moves it, and returns how far it went.
    pub(crate) fn shift(&mut self, by: i8) -> i8 {
        let before = core::mem::replace(self, Self::new(self.0.saturating_add_signed(by)));
        self.0 as i8 - before.0 as i8
    }
}
