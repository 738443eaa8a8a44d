//! What a side may do, and why not.

use core::hint::select_unpredictable;

use brinebound_tables::item::ItemId;

use super::{Battle, Side};
use crate::rules::bag::Bag;
use crate::rules::condition::ItemRefusal;

use crate::rules::moves::{KnownMove, MoveSlot};
use crate::rules::party::Slot;

/// What a side does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(MoveSlot),
    /// The weak, typeless move of a creature that has no other way to do damage.
    Fallback,
    /// Only healing items look at `target`; the rest work on the creatures that are fighting.
    Item {
        item: ItemId,
        target: Slot,
    },
    Switch(Slot),
    Run,
}

/// An action that was allowed, and paid for. It is good for the next turn only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order(pub(in crate::rules) Action);

/// Why an action is not allowed. It costs neither an item nor the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The battle is over, or waits for something else: a replacement, or a turn.
    NotNow,
    NoSuchMove,
    NoPp,
    /// The fallback is not on offer.
    HasBetterMove,
    NoSuchCreature,
    AlreadyFighting,
    KnockedOut,
    /// There is no running from a tamer.
    NoEscape,
    /// A tamer's creature cannot be caught.
    NotWild,
    /// The party and the hold are both full.
    NoRoom,
    /// The stat can go no higher, or the rules have no stages.
    CannotBoost,
    Item(ItemRefusal),
}

impl From<ItemRefusal> for Refusal {
    fn from(refusal: ItemRefusal) -> Self {
        Self::Item(refusal)
    }
}

impl Battle {
    /// Whether an action is allowed now.
    pub(crate) fn check(&self, side: Side, action: Action, bag: &Bag) -> Result<(), Refusal> {
        if !self.awaits_turn() {
            return Err(Refusal::NotNow);
        }
        let require = |allowed, refusal| if allowed { Ok(()) } else { Err(refusal) };
        match action {
            Action::Move(slot) => {
                let known = self[side].fighter().condition.moves.get(slot);
                require(
                    self.is_usable(known.ok_or(Refusal::NoSuchMove)?),
                    Refusal::NoPp,
                )
            }
            Action::Fallback => require(self.offers_fallback(side), Refusal::HasBetterMove),
            Action::Item { item, target } => {
                require(bag.count(item) > 0, ItemRefusal::NotInBag.into())?;
                self.check_item(side, item, target)
            }
            Action::Switch(slot) => self.check_switch(side, slot),
            Action::Run => require(self.is_wild(), Refusal::NoEscape),
        }
    }

    /// Commits a side to an action, and takes its item from the bag.
    pub(crate) fn order(
        &self,
        side: Side,
        action: Action,
        bag: &mut Bag,
    ) -> Result<Order, Refusal> {
        self.check(side, action, bag)?;
        if let Action::Item { item, .. } = action {
            bag.take(item, 1)?;
        }
        Ok(Order(action))
    }

    /// Whether a creature could come in, by a switch or as a replacement.
    pub(crate) fn check_switch(&self, side: Side, slot: Slot) -> Result<(), Refusal> {
        let fighter = self[side]
            .fighters()
            .get(slot.index())
            .ok_or(Refusal::NoSuchCreature)?;
        if !fighter.condition.can_fight() {
            Err(Refusal::KnockedOut)
        } else if slot == self[side].active_slot() {
            Err(Refusal::AlreadyFighting)
        } else {
            Ok(())
        }
    }

    /// Whether a side's creature is knocked out, and another must come in before the next turn.
    #[inline]
    pub(crate) fn must_replace(&self, side: Side) -> bool {
        self.outcome.is_none() && !self[side].is_standing()
    }

    /// The first side that [`must_replace`](Self::must_replace), if either must.
    #[inline]
    pub(in crate::rules) fn side_to_replace(&self) -> Option<Side> {
        let [player, foe] = [
            self[Side::Player].is_standing(),
            self[Side::Foe].is_standing(),
        ];
        let side = select_unpredictable(player, Side::Foe, Side::Player);
        (self.outcome.is_none() & !(player & foe)).then_some(side)
    }

    #[inline]
    pub(crate) fn awaits_turn(&self) -> bool {
        self.outcome.is_none() && self[Side::Player].is_standing() && self[Side::Foe].is_standing()
    }

    /// Whether none of a creature's usable moves can damage its present foe.
    #[inline]
    pub(crate) fn offers_fallback(&self, side: Side) -> bool {
        self.attacks(side).has_fallback()
    }

    #[inline]
    fn is_usable(&self, known: KnownMove) -> bool {
        known.pp > 0 || !self.is_standard()
    }
}
