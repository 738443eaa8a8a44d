//! Taking a choice, and all that follows from it.

use brinebound_tables::bestiary::Bestiary;

pub(crate) use super::change::{Change, MAX_CHANGES};
use super::change::{Changes, earn, spend, stow};
use super::event::{Cost, Effect, Event, Risk};
use super::happening::{Happening, Onlookers, Refusal};
use super::justice::DAYS_LAID_UP;
use super::{Fight, Name, Pirate, Ship, Trait, Unrest};
use crate::rules::bag::Bag;
use crate::rules::dice::Dice;
use crate::rules::gold::Gold;
use crate::rules::party::{Party, Slot};

/// Making up a quarrel leaves morale no lower than this, so that it does not start again at once.
const FRESH_START: u8 = 35;

/// What the captain owns besides the ship.
pub(crate) struct Belongings<'a> {
    pub(crate) bestiary: &'a Bestiary,
    pub(crate) party: &'a mut Party,
    pub(crate) bag: &'a mut Bag,
    pub(crate) gold: &'a mut Gold,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// Whether it went as hoped, if it might not have.
    pub(crate) success: Option<bool>,
    pub(crate) words: &'static str,
    /// The pirate and the creature whom the words are about, as they were before.
    pub(crate) hand: Option<Pirate>,
    pub(crate) beast: Option<Slot>,
    pub(crate) changes: Changes,
}

impl Outcome {
    /// The sailing that was gained or lost.
    pub(crate) fn hours(&self) -> i32 {
        self.changes
            .iter()
            .map(|change| {
                if let Change::Hours(hours) = *change {
                    hours.into()
                } else {
                    0
                }
            })
            .sum()
    }

    fn note(&mut self, change: Change) {
        change.note_in(&mut self.changes);
    }
}

impl Ship {
    /// Puts the first pending happening away if it is only a notice.
    pub(crate) fn acknowledge(&mut self) {
        if self
            .pending
            .first()
            .is_some_and(|happening| !happening.event.is_decision())
        {
            self.pending.remove(0);
        }
    }

    /// Settles the first pending happening by one of its choices. A refusal changes nothing.
    pub(crate) fn decide(
        &mut self,
        choice: usize,
        own: &mut Belongings,
        dice: &mut impl Dice,
    ) -> Result<Outcome, Refusal> {
        let happening = *self.pending.first().ok_or(Refusal::NoSuchChoice)?;
        let choice = happening
            .event
            .choices
            .get(choice)
            .ok_or(Refusal::NoSuchChoice)?;
        let onlookers = Onlookers {
            bestiary: own.bestiary,
            party: own.party,
        };
        happening.check(choice, self, onlookers, *own.gold)?;
        let success = match choice.risk {
            Some((Risk::Test(condition), _)) => Some(happening.holds(condition, self, onlookers)),
            _ => happening
                .odds(choice, self, onlookers)
                .map(|odds| dice.chance(odds.into(), 100)),
        };
        let branch = match &choice.risk {
            Some((_, lose)) if success == Some(false) => lose,
            _ => &choice.win,
        };
        let names_beast = choice.needs.iter().any(|need| need.is_about_party());
        let mut outcome = Outcome {
            success,
            words: branch.words,
            hand: self
                .hand_for(choice.needs)
                .or_else(|| self.pirate(happening.cast.hand?))
                .copied(),
            beast: onlookers.beast(if names_beast {
                choice.needs
            } else {
                happening.event.when
            }),
            changes: Changes::new(),
        };
        self.pending.remove(0);
        for &cost in choice.costs {
            outcome.note(match cost {
                Cost::Goods(goods, count) => {
                    Change::Goods(goods, -i16::from(self.stowage.take(goods, count)))
                }
                Cost::Cargo(count) => Change::Cargo(-i16::from(self.stowage.take_crates(count))),
                Cost::Gold(_) | Cost::Shares(_) => {
                    spend(own.gold, happening.gold_for(cost, self).unwrap_or_default())
                }
            });
        }
        for &effect in branch.effects {
            if let Some(change) = self.apply(effect, &happening, own, &mut outcome, dice) {
                outcome.note(change);
            }
        }
        Ok(outcome)
    }

    fn apply(
        &mut self,
        effect: Effect,
        happening: &Happening,
        own: &mut Belongings,
        outcome: &mut Outcome,
        dice: &mut impl Dice,
    ) -> Option<Change> {
        let hand = outcome.hand.map(|pirate| pirate.name);
        Some(match effect {
            Effect::Gold(gold @ ..0) => spend(own.gold, happening.scaled(gold.unsigned_abs())),
            Effect::Gold(gold) => earn(own.gold, happening.scaled(gold.unsigned_abs())),
            Effect::Goods(goods, count @ ..0) => Change::Goods(
                goods,
                -i16::from(self.stowage.take(goods, count.unsigned_abs())),
            ),
            Effect::Goods(goods, count) => stow(&mut self.stowage, goods, count.unsigned_abs()),
            Effect::Jettison(count) => Change::Cargo(-i16::from(self.stowage.take_crates(count))),
            Effect::Item(id) if own.bag.add(id, 1) > 0 => Change::Item(id),
            Effect::Item(_) => Change::NoRoom,
            Effect::Hull(by) => Change::Hull(self.shift_hull(by)),
            Effect::Morale(_) | Effect::Boredom(_) if self.crew.is_empty() => return None,
            Effect::Morale(by) => Change::Morale(self.morale.shift(by)),
            Effect::Boredom(by) => Change::Boredom(self.boredom.shift(by)),
            Effect::Standing(faction, by) => {
                let faction = faction.unwrap_or(happening.faction);
                Change::Standing(faction, self.standing.shift(faction, by))
            }
            Effect::Hours(hours) => Change::Hours(hours),
            Effect::Drink => {
                self.crew.iter_mut().for_each(Pirate::tipple);
                return None;
            }
            Effect::Recruit => self
                .recruit(dice)
                .map_or(Change::NoRoom, |pirate| Change::Joined(pirate.name)),
            Effect::Injure => {
                self.pirate_mut(hand?)?.laid_up = DAYS_LAID_UP;
                Change::Injured(hand?)
            }
            Effect::Leave => {
                self.discharge(hand?);
                Change::Left(hand?)
            }
            Effect::Desert => {
                outcome.note(spend(own.gold, own.gold.half()));
                outcome.note(Change::Cargo(-i16::from(
                    self.stowage.take_crates(self.stowage.crates() / 2),
                )));
                Change::Deserted(self.desert(hand))
            }
            Effect::Calm => Change::Morale(self.calm()),
            Effect::Heal => {
                own.party.rest(own.bestiary);
                Change::Healed
            }
            Effect::Tire => {
                let hp = &mut own.party[outcome.beast?].0.condition.hp;
                *hp = hp.div_ceil(2);
                Change::Tired(outcome.beast?)
            }
            Effect::Battle => {
                self.fight = Some(Fight::Naval(happening.stranger()));
                return None;
            }
            Effect::Affray => {
                self.fight = Some(Fight::Mutiny(hand?));
                return None;
            }
            Effect::Duel => {
                self.fight = Some(Fight::Duel(happening.stranger()));
                return None;
            }
            Effect::Then(number) => {
                // The happening that was just settled left room.
                self.pending
                    .insert(
                        0,
                        Happening {
                            event: Event::numbered(number)?,
                            telling: 0,
                            ..*happening
                        },
                    )
                    .ok();
                return None;
            }
        })
    }

    /// Ends the unrest. Returns what that did to morale.
    fn calm(&mut self) -> i8 {
        self.unrest = Unrest::Content;
        self.morale
            .shift(FRESH_START.saturating_sub(self.morale.get()) as i8)
    }

    /// After a mutiny has been fought. Mutineers who have won leave with half of the cargo.
    pub(crate) fn end_mutiny(&mut self, leader: Name, succeeded: bool) {
        self.fight = None;
        if succeeded {
            self.stowage.take_crates(self.stowage.crates() / 2);
            self.desert(Some(leader));
        }
        self.calm();
    }

    /// The leader goes, with all who are not loyal. Returns how many that is.
    fn desert(&mut self, leader: Option<Name>) -> u8 {
        let before = self.crew.len();
        while let Some(pirate) = self
            .crew
            .iter()
            .find(|pirate| !pirate.is(Trait::Loyal) || Some(pirate.name) == leader)
        {
            self.discharge(pirate.name);
        }
        (before - self.crew.len()) as u8
    }
}
