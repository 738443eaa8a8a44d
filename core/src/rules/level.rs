//! How far a creature has grown.

use core::fmt;

/// A creature's level, from 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// Level 1.
    pub const MIN: Self = Self(1);
    /// Level 100.
    pub const MAX: Self = Self(100);

    /// That level, if there is one.
    pub const fn new(level: u8) -> Option<Self> {
        if Self::MIN.0 <= level && level <= Self::MAX.0 {
            Some(Self(level))
        } else {
            None
        }
    }

    /// The level nearest to a number.
    pub(crate) fn clamped(level: i32) -> Self {
        Self(level.clamp(Self::MIN.0.into(), Self::MAX.0.into()) as u8)
    }

    /// As a number.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(crate) const fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// The experience that this level takes on a growth curve.
    pub(crate) fn experience(self, growth: &[u32; 100]) -> u32 {
        growth[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
