//! Money.

use core::fmt;

/// A sum of money. It stops at [`Gold::MAX`], and never wraps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gold(u32);

impl Gold {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const MAX: Self = Self(9_999_999);

    pub(crate) const fn new(coins: u32) -> Self {
        if coins < Self::MAX.0 {
            Self(coins)
        } else {
            Self::MAX
        }
    }

    pub(crate) const fn get(self) -> u32 {
        self.0
    }

    #[must_use]
    pub(crate) const fn saturating_add(self, other: Self) -> Self {
        Self::new(self.0 + other.0)
    }

    #[must_use]
    pub(crate) const fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// What is left after paying, if there is enough.
    pub(crate) fn checked_sub(self, price: Self) -> Option<Self> {
        self.0.checked_sub(price.0).map(Self)
    }

    #[must_use]
    pub(crate) const fn half(self) -> Self {
        Self(self.0 / 2)
    }
}

impl fmt::Display for Gold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
