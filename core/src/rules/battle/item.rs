//! Items in a battle, and catching.

use brinebound_tables::bestiary::{Ailment, Element};
use brinebound_tables::item::{ItemEffect, ItemId};

use super::play::Play;
use super::team::MAX_STAGE;
use super::{Battle, EventKind, Events, Kind, Outcome, Refusal, Remedy, Side};
use crate::rules::bag::item;
use crate::rules::condition::{ItemRefusal, cures};
use crate::rules::dice::Dice;
use crate::rules::party::Slot;

/// Catch odds are out of this: sixteenths of a point of capture rate.
const SURE_CATCH: u32 = 255 * 16;
const PLAIN_BOTTLE: u8 = 10;
const MAX_SHAKES: u8 = 3;
const BOOST_STAGES: i8 = 2;

impl Battle {
    pub(super) fn check_item(&self, side: Side, id: ItemId, target: Slot) -> Result<(), Refusal> {
        match item(id).effect {
            ItemEffect::Bottle { .. } => match self.kind {
                Kind::Wild {
                    room_for_catch: false,
                } if self.is_standard() => Err(Refusal::NoRoom),
                Kind::Wild { .. } if side == Side::Player => Ok(()),
                _ => Err(Refusal::NotWild),
            },
            ItemEffect::Escape if self.is_wild() => Ok(()),
            ItemEffect::Escape => Err(Refusal::NoEscape),
            ItemEffect::Boost(stat) if self.is_standard() && self[side].stage(stat) < MAX_STAGE => {
                Ok(())
            }
            ItemEffect::Boost(_) => Err(Refusal::CannotBoost),
            effect => {
                let patient = self[side]
                    .fighters()
                    .get(target.index())
                    .ok_or(ItemRefusal::NoSuchCreature)?;
                if !self.clears_confusion(side, effect, target) {
                    patient
                        .condition
                        .treated(self.bestiary, effect, patient.stats.hp)?;
                }
                Ok(())
            }
        }
    }

    fn clears_confusion(&self, side: Side, effect: ItemEffect, target: Slot) -> bool {
        target == self[side].active_slot()
            && self[side].is_confused()
            && cures(effect, Ailment::Confusion)
    }

    /// Out of [`SURE_CATCH`], under the Standard rules.
    fn catch_odds(&self, strength: u8, favours: Option<Element>) -> u32 {
        let (wild, active) = (self[Side::Foe].fighter(), &self[Side::Foe].active);
        let suited = favours.is_none_or(|element| active.has_element(self.bestiary, element));
        let tenths = u32::from(if suited { strength } else { PLAIN_BOTTLE });
        let halves = match wild.condition.ailment {
            Some(Ailment::Sleep | Ailment::Freeze) => 4,
            Some(_) => 3,
            None if self[Side::Foe].is_confused() => 3,
            None => 2,
        };
        let (hp, thirds) = (u32::from(wild.condition.hp), 3 * u32::from(wild.stats.hp));
        let worn = 16 * u32::from(active.species.capture_rate) * (thirds - 2 * hp) / thirds;
        (worn * tenths * halves / 20).max(1)
    }
}

impl<D: Dice, E: Events> Play<'_, D, E> {
    pub(super) fn use_item(&mut self, side: Side, id: ItemId, target: Slot) {
        let used = EventKind::UsedItem(id);
        match item(id).effect {
            ItemEffect::Bottle { strength, favours } => {
                self.report(side, used);
                self.throw_bottle(strength, favours);
            }
            ItemEffect::Escape => {
                self.report(side, used);
                self.flee(side);
            }
            ItemEffect::Boost(stat) => {
                self.report(side, used);
                self.battle
                    .corner(side)
                    .shift_stage(stat, BOOST_STAGES, self.events);
            }
            effect => {
                self.report_on(side, target, used);
                self.treat(side, effect, target);
            }
        }
    }

    fn treat(&mut self, side: Side, effect: ItemEffect, target: Slot) {
        let bestiary = self.battle.bestiary;
        let patient = &mut self.team(side).fighters[target.index()];
        let before = patient.condition;
        let after = before
            .treated(bestiary, effect, patient.stats.hp)
            .unwrap_or(before);
        patient.condition = after;
        if after.hp != before.hp {
            let cause = if before.can_fight() {
                Remedy::Item
            } else {
                Remedy::Revival
            };
            self.report_on(
                side,
                target,
                EventKind::Healed {
                    cause,
                    hp: after.hp,
                },
            );
        }
        if let (Some(ailment), None) = (before.ailment, after.ailment) {
            self.report_on(side, target, EventKind::Cured(ailment));
        }
        if after.moves != before.moves {
            self.report_on(side, target, EventKind::PpRestored);
        }
        if self.battle.clears_confusion(side, effect, target) {
            self.team(side).active.confusion = 0;
            self.report(side, EventKind::Cured(Ailment::Confusion));
        }
    }

    fn throw_bottle(&mut self, strength: u8, favours: Option<Element>) {
        // Only the Classic rules allow a throw with no room for the catch.
        if self.battle.kind
            == (Kind::Wild {
                room_for_catch: false,
            })
        {
            self.report(
                Side::Foe,
                EventKind::Bottled {
                    shakes: 0,
                    caught: false,
                },
            );
            return self.flee(Side::Foe);
        }
        let odds = match self.battle.is_standard() {
            true => self.battle.catch_odds(strength, favours),
            false => SURE_CATCH,
        };
        let roll = if odds < SURE_CATCH {
            self.dice.below(SURE_CATCH)
        } else {
            0
        };
        // The nearer the miss, the longer the bottle shakes.
        let shakes = (4 * odds / (roll + 1)).min(MAX_SHAKES.into()) as u8;
        let caught = roll < odds;
        self.report(Side::Foe, EventKind::Bottled { shakes, caught });
        if caught {
            self.battle.outcome = Some(Outcome::Caught);
        }
    }
}
