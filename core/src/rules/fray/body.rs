//! What a person takes from one fight to the next: bruises, wounds and experience.

use brinebound_tables::item::Remedy;

/// Nobody gets better than this.
const MAX_RANK: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Head,
    Torso,
    LeftArm,
    RightArm,
    LeftLeg,
    RightLeg,
}

impl Part {
    pub(crate) const ALL: [Self; 6] = [
        Self::Head,
        Self::Torso,
        Self::LeftArm,
        Self::RightArm,
        Self::LeftLeg,
        Self::RightLeg,
    ];
    pub(super) const ARMS: [Self; 2] = [Self::LeftArm, Self::RightArm];
    pub(super) const LEGS: [Self; 2] = [Self::LeftLeg, Self::RightLeg];

    pub(crate) fn is_arm(self) -> bool {
        Self::ARMS.contains(&self)
    }

    pub(crate) fn is_limb(self) -> bool {
        !matches!(self, Self::Head | Self::Torso)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wound {
    Cut,
    Broken,
    Burnt,
    /// Only a limb can be.
    Lost,
    /// By a hook or a peg leg, which works as well and feels nothing.
    Replaced,
}

impl Wound {
    /// What mends it in a part.
    pub(crate) fn remedy(self, part: Part) -> Option<Remedy> {
        match self {
            Self::Cut => Some(Remedy::Bandage),
            Self::Broken => Some(Remedy::Splint),
            Self::Burnt => Some(Remedy::Salve),
            Self::Lost if part.is_arm() => Some(Remedy::Hook),
            Self::Lost => Some(Remedy::PegLeg),
            Self::Replaced => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Body {
    /// The HP that is missing between fights. It never kills by itself.
    pub(crate) hurt: u8,
    pub(crate) experience: u16,
    /// For each of [`Part::ALL`].
    pub(crate) wounds: [Option<Wound>; 6],
}

impl Body {
    /// One who has just reached a rank.
    pub(crate) fn of_rank(rank: u8) -> Self {
        Self {
            experience: 4 * u16::from(rank.min(MAX_RANK)).pow(2),
            ..Self::default()
        }
    }

    /// From 0 to [`MAX_RANK`]. Each adds to HP and to the force of blows.
    pub(crate) fn rank(&self) -> u8 {
        ((self.experience / 4).isqrt() as u8).min(MAX_RANK)
    }

    /// Returns whether that brought a new rank.
    pub(crate) fn learn(&mut self, experience: u16) -> bool {
        let before = self.rank();
        self.experience = self.experience.saturating_add(experience);
        self.rank() > before
    }

    pub(crate) fn wound(&self, part: Part) -> Option<Wound> {
        self.wounds[part as usize]
    }

    /// Each part that is not as it was born.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (Part, Wound)> {
        let parts = Part::ALL.into_iter();
        parts.filter_map(|part| Some((part, self.wound(part)?)))
    }

    /// How many of these parts are wounded or lost.
    pub(super) fn ailing(&self, parts: &[Part]) -> u8 {
        let ails = |&&part: &&Part| !matches!(self.wound(part), None | Some(Wound::Replaced));
        parts.iter().filter(ails).count() as u8
    }

    /// How many of these limbs are out of use.
    pub(super) fn useless(&self, limbs: [Part; 2]) -> u8 {
        let is_out = |&&limb: &&Part| matches!(self.wound(limb), Some(Wound::Broken | Wound::Lost));
        limbs.iter().filter(is_out).count() as u8
    }

    /// The first part that a remedy would mend.
    pub(crate) fn needs(&self, remedy: Remedy) -> Option<Part> {
        let mut marks = self.marks();
        marks.find_map(|(part, wound)| (wound.remedy(part) == Some(remedy)).then_some(part))
    }

    /// Uses a remedy on the first part that needs it.
    pub(crate) fn mend(&mut self, remedy: Remedy) -> Option<Part> {
        let part = self.needs(remedy)?;
        let wound = &mut self.wounds[part as usize];
        *wound = (*wound == Some(Wound::Lost)).then_some(Wound::Replaced);
        Some(part)
    }

    /// A surgeon's care, which mends all but a lost limb.
    pub(crate) fn rest(&mut self) {
        self.hurt = 0;
        for wound in &mut self.wounds {
            wound.take_if(|wound| !matches!(wound, Wound::Lost | Wound::Replaced));
        }
    }
}
