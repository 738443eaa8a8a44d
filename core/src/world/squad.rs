//! The captain's people in a fight on foot, and what they take home from it.

use brinebound_tables::bestiary::Bestiary;
use heapless::Vec;

use super::voyage::Voyage;
use crate::rules::award::Award;
use crate::rules::fray::{Fray, Side, State, Unit, UnitId, Weapon, Who, muster};
use crate::rules::gold::Gold;
use crate::rules::movement::Spot;
use crate::rules::ship::{MAX_CREW, Name};

/// The first to be [mustered](Voyage::muster).
pub(crate) const CAPTAIN: UnitId = UnitId(0);
/// The most of the crew who go ashore to fight.
pub(crate) const MAX_SQUAD: usize = 3;
/// What the death of a shipmate does to morale.
const GRIEF: i8 = -6;
/// What may be lying about where a fight breaks out.
pub(super) const JUNK: [Weapon; 3] = [Weapon::Bottle, Weapon::Bucket, Weapon::BelayingPin];

pub(crate) type Squad = Vec<Name, MAX_SQUAD, u8>;

/// What a fight that was won has brought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Winnings {
    pub(crate) gold: Gold,
    /// Each who rose, with their new rank.
    pub(crate) promoted: Vec<(Who, u8), { MAX_CREW + 1 }, u8>,
    /// The party has yet to be given it.
    pub(crate) award: Award,
}

/// How long one of ours waits for its first turn.
fn initiative(unit: &Unit) -> u8 {
    16_u8.saturating_sub(unit.speed).max(1)
}

/// A foe waits a little longer.
pub(super) fn foes_initiative(unit: &Unit) -> u8 {
    initiative(unit) + 2
}

impl Voyage {
    /// The fittest of the crew.
    pub(crate) fn likely_squad(&self) -> Squad {
        let mut squad = Squad::new();
        while let Some(pirate) = (self.ship.crew.iter())
            .filter(|pirate| pirate.laid_up == 0 && !squad.contains(&pirate.name))
            .max_by_key(|pirate| muster::hand(pirate, Side::Ours).strength())
            && squad.push(pirate.name).is_ok()
        {}
        squad
    }

    /// A fight in which the captain acts first, with the companion and some hands, all at a spot.
    pub(crate) fn muster(&self, bestiary: &Bestiary, hands: &[Name], spot: Spot, fray: &mut Fray) {
        *fray = Fray::default();
        let captain = muster::captain(self.ship.captain, self.scores(bestiary));
        let companion = Some(&self.party[self.companion()]).filter(|creature| creature.can_fight());
        let companion = companion.map(|creature| muster::creature(bestiary, creature, Side::Ours));
        let hands = hands
            .iter()
            .filter_map(|&name| Some(muster::hand(self.ship.pirate(name)?, Side::Ours)));
        for unit in [captain].into_iter().chain(companion).chain(hands) {
            fray.join(unit.at(spot), initiative(&unit));
        }
    }

    /// Keeps what a fight has done to the captain, the companion and any of the crew.
    pub(crate) fn take_stock(&mut self, bestiary: &Bestiary, fray: &Fray) {
        for unit in fray.ids().map(|id| &fray[id]) {
            match unit.who {
                Who::Captain => self.ship.captain = unit.body_after(),
                Who::Creature(_) if unit.side == Side::Ours => {
                    let slot = self.companion();
                    unit.write_back(bestiary, &mut self.party[slot]);
                }
                Who::Hand(name, _) if let Some(pirate) = self.ship.pirate_mut(name) => {
                    pirate.body = unit.body_after();
                    if unit.state == State::Down {
                        self.campaign.chronicle.mourn(name);
                        self.ship.discharge(name);
                        self.ship.morale.shift(GRIEF);
                    }
                }
                _ => {}
            }
        }
        // The companion may have been the last on its feet, and a party always has one that is.
        self.party.rouse();
    }

    /// Goes through the pockets of the beaten, and credits all of ours who came through alive.
    pub(super) fn win_fray(&mut self, bestiary: &Bestiary, fray: &mut Fray) -> Winnings {
        let (mut winnings, mut lessons, mut points) = (Winnings::default(), 0, 0);
        for foe in fray
            .ids()
            .map(|id| &fray[id])
            .filter(|unit| unit.side == Side::Theirs)
        {
            let worth = u32::from(foe.max_hp) + 4 * u32::from(foe.might);
            lessons += worth as u16 / 12;
            points += worth * worth / 6;
            if matches!(foe.who, Who::Stranger(_)) {
                winnings.gold = winnings.gold.saturating_add(Gold::new(worth / 2));
            }
        }
        for id in fray.ids() {
            let unit = &mut fray[id];
            if unit.side == Side::Ours
                && unit.is_person()
                && unit.state != State::Down
                && unit.body.learn(lessons)
            {
                _ = winnings.promoted.push((unit.who, unit.body.rank()));
            }
        }
        self.gold = self.gold.saturating_add(winnings.gold);
        self.take_stock(bestiary, fray);
        winnings.award = Award::new(points, [self.companion()]);
        winnings
    }
}
