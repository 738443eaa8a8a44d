//! What a shipwright does: repairs, powder, upgrades and new ships.

use super::harbour::HarbourError;
use super::market::Port;
use super::{Gauge, Ship};
use crate::rules::gold::Gold;
use crate::rules::naval::{Class, Fabric, Upgrade};

/// For a sloop. Each larger class pays as much again for its hull, and half as much for an upgrade.
const GOLD_PER_HULL: u32 = 2;
const UPGRADE_PRICES: [u32; Upgrade::ALL.len()] = [220, 300, 260, 140, 160];
/// What one gold mends of any other part, and buys of powder.
const GEAR_PER_GOLD: u32 = 4;
const CHARGES_PER_GOLD: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    /// As much as the purse pays for, the hull first.
    Repair,
    /// As much as the purse pays for.
    Powder,
    Fit(Upgrade),
    /// In exchange for the old one.
    Build(Class),
}

/// The ship as some work would leave her, and its price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Estimate {
    pub(crate) fabric: Fabric,
    pub(crate) price: Gold,
}

impl Ship {
    /// Her fabric, with its sections in step with the hull.
    pub(crate) fn survey(&self) -> Fabric {
        let mut fabric = self.fabric;
        fabric.set_hull(self.hull);
        fabric
    }

    /// An upgrade or a ship has its price whatever is in the purse.
    pub(crate) fn estimate(
        &self,
        work: Work,
        port: Port,
        purse: Gold,
    ) -> Result<Estimate, HarbourError> {
        let (mut fabric, size) = (self.survey(), self.fabric.class as u32);
        let design = fabric.class.design();
        let affords = |fair| self.marked_up(port, fair) <= purse;
        let (is_wanted, fair) = match work {
            Work::Repair => {
                let rate = GOLD_PER_HULL * (1 + size);
                let points =
                    (0..=self.hull.lack()).rfind(|&points| affords(rate * u32::from(points)));
                let points = points.unwrap_or(0);
                fabric.set_hull(Gauge::new(self.hull.get() + points));
                let mut fair = rate * u32::from(points);
                for part in self.gear() {
                    let more = u32::from(fabric.health(part).lack()).div_ceil(GEAR_PER_GOLD);
                    if affords(fair + more) {
                        (fair, *fabric.health_mut(part)) = (fair + more, Gauge::FULL);
                    }
                }
                (!self.survey().is_whole(), fair)
            }
            Work::Powder => {
                let cost = |charges| u32::from(charges).div_ceil(CHARGES_PER_GOLD);
                let lack = design.powder - fabric.powder;
                let charges = (0..=lack)
                    .rfind(|&charges| affords(cost(charges)))
                    .unwrap_or(0);
                fabric.powder += charges;
                (lack > 0, cost(charges))
            }
            Work::Fit(upgrade) => {
                fabric.fit(upgrade);
                (
                    !self.fabric.has(upgrade),
                    UPGRADE_PRICES[upgrade as usize] * (2 + size) / 2,
                )
            }
            Work::Build(class) => {
                let worth = u32::from(design.price) * u32::from(self.hull.get()) / 200;
                fabric = Fabric::new(class);
                let price = u32::from(class.design().price);
                (
                    class != self.fabric.class,
                    price.saturating_sub(worth).max(price / 10),
                )
            }
        };
        match fair {
            _ if !is_wanted => Err(HarbourError::NoCall),
            0 => Err(HarbourError::TooDear),
            _ => Ok(Estimate {
                fabric,
                price: self.marked_up(port, fair),
            }),
        }
    }

    /// Has the work in the [estimate](Self::estimate) done.
    pub(crate) fn commission(
        &mut self,
        work: Work,
        port: Port,
        purse: &mut Gold,
    ) -> Result<(), HarbourError> {
        let Estimate { fabric, price } = self.estimate(work, port, *purse)?;
        if self.stowage.crates() > fabric.class.design().hold {
            return Err(HarbourError::NoBerth);
        }
        *purse = purse.checked_sub(price).ok_or(HarbourError::TooDear)?;
        self.move_into(fabric);
        Ok(())
    }
}
