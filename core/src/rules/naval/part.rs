//! What a ship is made of, and what of her lasts from one battle to the next.

use super::class::Class;
use crate::rules::ship::Gauge;

/// A piece of a ship with health of its own. Those that are numbered count from the stern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// The stern, the waist or the bow.
    Hull(u8),
    Mast(u8),
    Sail(u8),
    Gun(u8),
    Rudder,
    Helm,
    Magazine,
}

impl Part {
    /// Those of the largest ship.
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 17] = [
        Self::Hull(0), Self::Hull(1), Self::Hull(2),
        Self::Mast(0), Self::Mast(1), Self::Mast(2),
        Self::Sail(0), Self::Sail(1), Self::Sail(2),
        Self::Gun(0), Self::Gun(1), Self::Gun(2), Self::Gun(3), Self::Gun(4),
        Self::Rudder, Self::Helm, Self::Magazine,
    ];

    fn index(self) -> usize {
        usize::from(match self {
            Self::Hull(section) => section,
            Self::Mast(mast) => 3 + mast,
            Self::Sail(mast) => 6 + mast,
            Self::Gun(gun) => 9 + gun,
            Self::Rudder => 14,
            Self::Helm => 15,
            Self::Magazine => 16,
        })
    }

    pub(crate) fn system(self) -> System {
        match self {
            Self::Hull(_) => System::Hull,
            Self::Mast(_) => System::Masts,
            Self::Sail(_) => System::Sails,
            Self::Gun(_) | Self::Magazine => System::Guns,
            Self::Rudder | Self::Helm => System::Steering,
        }
    }
}

/// Parts that are reported together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum System {
    Hull,
    Masts,
    Sails,
    Guns,
    Steering,
}

impl System {
    pub(crate) const ALL: [Self; 5] = [
        Self::Hull,
        Self::Masts,
        Self::Sails,
        Self::Guns,
        Self::Steering,
    ];
}

/// What a shipwright can add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Upgrade {
    /// A tenth more speed.
    Copper,
    /// The hull takes a third more to break, and is harder to hole.
    Oak,
    /// Shots fall in a smaller area.
    Sights,
    /// Pumping clears half as much again.
    ChainPump,
    /// Boarders fail more often.
    Nets,
}

impl Upgrade {
    pub(crate) const ALL: [Self; 5] = [
        Self::Copper,
        Self::Oak,
        Self::Sights,
        Self::ChainPump,
        Self::Nets,
    ];
}

/// A ship as a thing of wood and iron.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fabric {
    pub(crate) class: Class,
    /// A bit for each [`Upgrade`].
    upgrades: u8,
    health: [Gauge; Part::ALL.len()],
    /// The charges in the magazine. A shot burns from one to three.
    pub(crate) powder: u8,
}

impl Fabric {
    /// Fresh from the yard.
    pub(crate) fn new(class: Class) -> Self {
        Self {
            class,
            upgrades: 0,
            health: [Gauge::FULL; Part::ALL.len()],
            powder: class.design().powder,
        }
    }

    pub(crate) fn has(&self, upgrade: Upgrade) -> bool {
        self.upgrades >> upgrade as u8 & 1 != 0
    }

    pub(crate) fn fit(&mut self, upgrade: Upgrade) {
        self.upgrades |= 1 << upgrade as u8;
    }

    pub(crate) fn health(&self, part: Part) -> Gauge {
        self.health[part.index()]
    }

    pub(crate) fn health_mut(&mut self, part: Part) -> &mut Gauge {
        &mut self.health[part.index()]
    }

    pub(crate) fn works(&self, part: Part) -> bool {
        self.health(part) > Gauge::EMPTY
    }

    /// The numbers of those that have not fallen, from the stern.
    pub(super) fn standing_masts(&self) -> impl Iterator<Item = u8> {
        (0..self.class.masts().len() as u8).filter(|&mast| self.works(Part::Mast(mast)))
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.class
            .parts()
            .all(|part| self.health(part) == Gauge::FULL)
    }

    /// The mean health of a system's parts.
    pub(crate) fn condition(&self, system: System) -> Gauge {
        let (mut sum, mut count) = (0, 0);
        for part in self.class.parts().filter(|part| part.system() == system) {
            sum += u16::from(self.health(part).get());
            count += 1;
        }
        Gauge::new((sum / count) as u8)
    }

    /// Mends or wears the three sections evenly, until the hull as a whole is in this condition.
    pub(crate) fn set_hull(&mut self, hull: Gauge) {
        loop {
            let by = hull.get() as i8 - self.condition(System::Hull).get() as i8;
            if by == 0 {
                return;
            }
            for section in 0..3 {
                self.health_mut(Part::Hull(section)).shift(by);
            }
        }
    }

    /// The force that breaks a part.
    pub(super) fn strength(&self, part: Part) -> u16 {
        let timbers = self.class.design().timbers * 3 / 2;
        match part {
            Part::Hull(_) if self.has(Upgrade::Oak) => timbers + timbers / 3,
            Part::Hull(_) => timbers,
            Part::Mast(_) => 120,
            Part::Sail(_) | Part::Magazine => 90,
            Part::Gun(_) => 70,
            Part::Rudder | Part::Helm => 50,
        }
    }
}
