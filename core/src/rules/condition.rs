//! What a battle wears down, and what items do for it.

use brinebound_tables::bestiary::{Ailment, Bestiary};
use brinebound_tables::item::ItemEffect;

use super::formula::percent_of;
use super::moves::Moves;

/// The part of a creature that a battle changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Condition {
    pub(crate) hp: u16,
    /// Never confusion, which ends when the creature leaves the fight.
    pub(crate) ailment: Option<Ailment>,
    pub(crate) moves: Moves,
}

/// Why an item was not used. It is still in the bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ItemRefusal {
    NotInBag,
    NoSuchCreature,
    /// It works only in a battle.
    BattleOnly,
    /// It is for selling.
    Treasure,
    /// It mends people.
    NotForCreatures,
    /// Only a reviving item helps a knocked-out creature.
    KnockedOut,
    NotKnockedOut,
    FullHp,
    FullPp,
    NothingToCure,
}

impl Condition {
    #[inline]
    pub(crate) fn can_fight(&self) -> bool {
        self.hp > 0
    }

    /// The condition after a use of a healing item.
    pub(super) fn treated(
        self,
        bestiary: &Bestiary,
        effect: ItemEffect,
        max_hp: u16,
    ) -> Result<Self, ItemRefusal> {
        let mut after = self;
        let if_unchanged = match effect {
            ItemEffect::Treasure => return Err(ItemRefusal::Treasure),
            ItemEffect::Mend(_) => return Err(ItemRefusal::NotForCreatures),
            ItemEffect::Boost(_) | ItemEffect::Bottle { .. } | ItemEffect::Escape => {
                return Err(ItemRefusal::BattleOnly);
            }
            ItemEffect::Revive(percent) => {
                if !self.can_fight() {
                    after.hp = percent_of(max_hp, percent).min(max_hp);
                }
                ItemRefusal::NotKnockedOut
            }
            _ if !self.can_fight() => return Err(ItemRefusal::KnockedOut),
            ItemEffect::Heal(hp) => {
                after.hp = self.hp.saturating_add(hp).min(max_hp);
                ItemRefusal::FullHp
            }
            ItemEffect::Restore => {
                (after.hp, after.ailment) = (max_hp, None);
                ItemRefusal::FullHp
            }
            ItemEffect::Cure(_) => {
                after.ailment.take_if(|ailment| cures(effect, *ailment));
                ItemRefusal::NothingToCure
            }
            ItemEffect::Refresh(pp) => {
                after.moves.refresh(bestiary, pp);
                ItemRefusal::FullPp
            }
        };
        if after == self {
            Err(if_unchanged)
        } else {
            Ok(after)
        }
    }
}

pub(super) fn cures(effect: ItemEffect, ailment: Ailment) -> bool {
    match effect {
        ItemEffect::Restore | ItemEffect::Cure(None) => true,
        ItemEffect::Cure(Some(cured)) => cured == ailment,
        _ => false,
    }
}
