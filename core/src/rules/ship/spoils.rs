//! What a naval battle wins, and what it costs.

use heapless::Vec;

use super::change::{Change, Changes, earn, stow};
use super::{Faction, Gauge, Goods, MAX_CREW, Name, Ship, Stowage};
use crate::rules::award::Award;
use crate::rules::dice::Dice;
use crate::rules::fray::{Body, Side, State};
use crate::rules::gold::Gold;
use crate::rules::naval::{Battle, Ending, Fabric, Part, Stranger, System};

/// The charges in a crate of powder.
const CHARGES_PER_CRATE: u8 = 20;
/// The state that a wreck is towed home in, and that a jury mast and its sail are in.
const MAKESHIFT: Gauge = Gauge::new(25);
const MAX_RECRUITS: usize = 2;
/// What floats when she sinks: a percentage of her gold and cargo, and some timber.
const FLOTSAM_PERCENT: u32 = 20;
const FLOTSAM_TIMBER: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spoils {
    pub(crate) ending: Ending,
    pub(crate) changes: Changes,
    /// The crew who died.
    pub(crate) fallen: Vec<Name, MAX_CREW, u8>,
    /// Her ship, if it was taken. The captain may [move into](Ship::move_into) it.
    pub(crate) prize: Option<Fabric>,
    /// For a victory. The party has yet to be given it.
    pub(crate) award: Option<Award>,
}

impl Spoils {
    pub(crate) fn new(ending: Ending) -> Self {
        Self {
            ending,
            changes: Changes::new(),
            fallen: Vec::new(),
            prize: None,
            award: None,
        }
    }

    /// Whether the voyage is broken off. One who strikes in time is robbed, and sails on.
    pub(crate) fn is_defeat(&self) -> bool {
        matches!(
            self.ending,
            Ending::Sunk(Side::Ours) | Ending::Captured(Side::Ours)
        )
    }

    fn note(&mut self, change: Change) {
        change.note_in(&mut self.changes);
    }
}

impl Ship {
    /// Brings the sections into step with the hull, and broaches cargo if powder is short.
    pub(crate) fn clear_for_action(&mut self) {
        self.fabric = self.survey();
        let half = self.fabric.class.design().powder / 2;
        while self.fabric.powder < half && self.stowage.take(Goods::Powder, 1) > 0 {
            self.fabric.powder += CHARGES_PER_CRATE;
        }
    }

    /// Changes ship. The dearest cargo goes across first, and what does not fit is left.
    pub(crate) fn move_into(&mut self, fabric: Fabric) {
        let old = core::mem::replace(&mut self.stowage, Stowage::of(fabric.class));
        for &goods in Goods::ALL.iter().rev() {
            self.stowage.add(goods, old.count(goods));
        }
        self.take_over(fabric);
    }

    /// Takes a ship as a battle has left her. One with no mast gets a jury rig.
    fn take_over(&mut self, fabric: Fabric) {
        self.fabric = fabric;
        self.hull = fabric.condition(System::Hull);
        // This brings a wreck up to the worst hull that can sail.
        self.shift_hull(0);
        if fabric.condition(System::Masts) == Gauge::EMPTY {
            *self.fabric.health_mut(Part::Mast(0)) = MAKESHIFT;
            *self.fabric.health_mut(Part::Sail(0)) = MAKESHIFT;
        }
    }

    /// Takes the damage, the plunder and the blame of a battle that is over.
    pub(crate) fn share_out(
        &mut self,
        battle: &Battle,
        stranger: Stranger,
        purse: &mut Gold,
        dice: &mut impl Dice,
        spoils: &mut Spoils,
    ) {
        let ours = battle.arena().vessel(Side::Ours);
        self.take_over(ours.fabric);
        (self.fight, self.boredom) = (None, Gauge::EMPTY);
        self.battles = self.battles.saturating_add(1);
        let is_robbed = spoils.is_defeat() || spoils.ending == Ending::Surrendered(Side::Ours);
        let share = if is_robbed { 100 } else { ours.burnt.get() };
        let lost = u16::from(self.stowage.crates()) * u16::from(share) / 100;
        let mut cargo = -i16::from(self.stowage.take_crates(lost as u8));
        let (cheer, blame) = match spoils.ending {
            Ending::Sunk(Side::Theirs) => {
                cargo += self.plunder(battle, stranger, FLOTSAM_PERCENT, purse, spoils);
                spoils.note(stow(&mut self.stowage, Goods::Timber, FLOTSAM_TIMBER));
                (10, 12)
            }
            Ending::Captured(Side::Theirs) | Ending::Surrendered(Side::Theirs) => {
                cargo += self.plunder(battle, stranger, 100, purse, spoils);
                self.strip(battle, stranger, dice, spoils);
                (18, 8)
            }
            Ending::Escaped(Side::Theirs) => (4, 4),
            Ending::Escaped(Side::Ours) | Ending::Nightfall => (0, 2),
            _ => {
                spoils.note(Change::Gold(-(purse.half().get() as i32)));
                // After a defeat the voyage takes the gold, as it does for any other.
                if spoils.is_defeat() {
                    self.hull = self.hull.max(MAKESHIFT);
                } else {
                    *purse = purse.saturating_sub(purse.half());
                }
                (-10, 0)
            }
        };
        spoils.note(Change::Cargo(cargo));
        if !self.crew.is_empty() {
            let grief = 4 * spoils.fallen.len() as i8;
            spoils.note(Change::Morale(self.morale.shift(cheer - grief)));
        }
        self.standing.shift(stranger.faction.rival(), blame / 2);
        spoils.note(Change::Standing(
            stranger.faction,
            self.standing.shift(stranger.faction, -blame),
        ));
    }

    /// Takes a percentage of her gold, and of the cargo that has not burnt. Returns the crates.
    fn plunder(
        &mut self,
        battle: &Battle,
        stranger: Stranger,
        share: u32,
        purse: &mut Gold,
        spoils: &mut Spoils,
    ) -> i16 {
        let (gold, goods, crates) = stranger.lading();
        spoils.note(earn(purse, Gold::new(gold * share / 100)));
        let unburnt = u32::from(battle.arena().vessel(Side::Theirs).burnt.lack());
        let found = (u32::from(crates) * share * unburnt / 10_000) as u8;
        let stowed = self.stowage.add(goods, found);
        if found > 0 && stowed == 0 {
            spoils.note(Change::NoRoom);
        }
        stowed.into()
    }

    /// A prize gives up her rum, her powder and some of her people. The Drowned do not sign on.
    fn strip(
        &mut self,
        battle: &Battle,
        stranger: Stranger,
        dice: &mut impl Dice,
        spoils: &mut Spoils,
    ) {
        let (fray, prize) = (battle.fray(), battle.arena().vessel(Side::Theirs).fabric);
        spoils.prize = Some(prize);
        spoils.note(stow(&mut self.stowage, Goods::Rum, 4 + 2 * stranger.hands));
        let room = self.fabric.class.design().powder;
        self.fabric.powder = self.fabric.powder.saturating_add(prize.powder).min(room);
        let spared = fray
            .ids()
            .filter(|&id| fray[id].side == Side::Theirs && fray[id].state != State::Down);
        // There is always a cook, hiding in the bread room.
        let willing = if stranger.faction == Faction::Drowned {
            0
        } else {
            1 + spared.count() / 3
        };
        for _ in 0..willing.min(MAX_RECRUITS) {
            let mut pirate = self.newcomer(dice);
            while spoils.fallen.contains(&pirate.name) || self.pirate(pirate.name).is_some() {
                pirate.name = pirate.name.next();
            }
            pirate.body = Body::of_rank(stranger.danger);
            let joined = self.sign_on(pirate);
            spoils.note(joined.map_or(Change::NoRoom, |pirate| Change::Joined(pirate.name)));
        }
    }
}
