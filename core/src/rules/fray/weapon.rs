//! What a blow is struck with.

use super::{Effort, Wound};

/// Whatever is in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weapon {
    Scimitar,
    Cudgel,
    /// It hits hard, once.
    Bottle,
    /// It ends up on the head, and dazes.
    Bucket,
    BelayingPin,
    Hook,
    Fists,
    Claws,
    /// A fiery creature's, or a witch's.
    Flame,
}

/// The state of a blunderbuss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gun {
    Loaded,
    Empty,
}

/// For each weapon in order: the least and the most damage, the AP, the duration and the wound.
const FIGURES: [(u8, u8, u16, u8, Wound); 9] = [
    (4, 7, 3, 7, Wound::Cut),
    (3, 9, 3, 9, Wound::Broken),
    (7, 10, 2, 5, Wound::Cut),
    (1, 3, 2, 5, Wound::Broken),
    (3, 5, 2, 5, Wound::Broken),
    (3, 6, 2, 6, Wound::Cut),
    (1, 3, 2, 4, Wound::Broken),
    (3, 6, 3, 7, Wound::Cut),
    (3, 6, 3, 8, Wound::Burnt),
];

impl Weapon {
    /// The least and the most, before might is added.
    pub(crate) fn damage(self) -> (u8, u8) {
        let (least, most, ..) = FIGURES[self as usize];
        (least, most)
    }

    pub(crate) fn effort(self) -> Effort {
        let (_, _, ap, duration, _) = FIGURES[self as usize];
        Effort { ap, duration }
    }

    pub(super) fn wound(self) -> Wound {
        FIGURES[self as usize].4
    }

    /// Whether it can be put down and picked up.
    pub(super) fn is_loose(self) -> bool {
        !matches!(self, Self::Hook | Self::Fists | Self::Claws | Self::Flame)
    }
}
