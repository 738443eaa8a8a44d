//! The small pictures that stand for a ship's parts and work.

use brinebound_tables::picture::Sprite;

use crate::assets::art::sprites::naval::SIGNS;
use crate::rules::naval::Deed;

/// In the order of their pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Hull,
    Sails,
    Water,
    Heart,
    Crew,
    Fire,
    Mast,
    Gun,
    Wheel,
    Powder,
    Repair,
    Boarding,
    Surrender,
}

impl Sign {
    pub(super) fn of(deed: Deed) -> Self {
        match deed {
            Deed::Load(..) => Self::Powder,
            Deed::Fire(..) => Self::Gun,
            Deed::Steer(_) => Self::Wheel,
            Deed::Haul(..) => Self::Sails,
            Deed::Pump | Deed::Douse => Self::Water,
            Deed::Patch(_) | Deed::Mend(_) => Self::Repair,
            Deed::LayPlank | Deed::ThrowOff | Deed::Board(_) => Self::Boarding,
            Deed::Hail | Deed::Strike | Deed::StandBy => Self::Surrender,
        }
    }

    pub(super) fn picture(self) -> &'static Sprite {
        &SIGNS[self as usize]
    }
}
