//! Battles of creatures.

use std::vec::Vec;

use brinebound_tables::bestiary::Move;
use brinebound_tables::item::{ItemEffect, ItemId};

use super::care::best_food;
use super::judgement::{best_member, bites, merit, party_fitness, prospects};
use super::notes::Opponent;
use super::seat::{Flow, Foe};
use super::{Bot, System, pace};
use crate::assets::text::{battle as words, menus};
use crate::rules::bag::item;
use crate::rules::creature::Creature;
use crate::rules::hold::HOLD_SIZE;
use crate::rules::party::Slot;
use crate::{Buttons, RuleSet};

/// After this many turns a wild creature is not worth another bottle.
const TURNS_TO_CATCH: u16 = 6;

enum Tactic {
    Attack(&'static str),
    /// With the member that it is for, if it is for one.
    Use(ItemId, Option<usize>),
    Switch(usize),
    Run,
}

impl Bot<'_> {
    pub(super) fn duel(&mut self) -> Flow {
        let (screen, senses) = (&self.seat.screen, self.seat.senses());
        let (Some(foe), Some((active, fighter))) = (senses.foe(), senses.fighter()) else {
            return self.seat.wait(pace::GLANCE);
        };
        if screen.hints(words::SEND) && fighter.condition.hp == 0 {
            let next = self.best_against(&foe);
            self.seat.wait(pace::TURN)?;
            return self.pick_member(next);
        } else if !screen.hints(words::LOG) {
            return self.seat.press(Buttons::B);
        }
        if !foe.is_wild
            && self.visit.is_among_tamers
            && senses.deck().is_none()
            && self.notes.opponent != Some(Opponent::Adversary)
        {
            let known = &mut self.notes.page(senses.here()).tamers;
            *known = Some(foe.level).max(*known);
            self.notes
                .opponent
                .get_or_insert(Opponent::Tamer(senses.here()));
        }
        self.headway.note(senses.turns(), active, &foe);
        let tactic = self.tactic(active, &foe);
        self.seat.wait(pace::TURN)?;
        match tactic {
            Tactic::Attack(name) => _ = self.pick(words::FIGHT)? && self.pick(name)?,
            Tactic::Use(id, patient) => {
                _ = self.pick(menus::BAG)? && self.pick(item(id).name)?;
                if let Some(place) = patient.filter(|_| self.seat.senses().party().len() > 1) {
                    self.pick_member(place)?;
                }
            }
            Tactic::Switch(place) => {
                self.pick(words::SWITCH)?;
                self.pick_member(place)?;
            }
            Tactic::Run => _ = self.pick(words::RUN)?,
        }
        Ok(())
    }

    fn best_against(&self, foe: &Foe) -> usize {
        let senses = self.seat.senses();
        let measure =
            |place, it: &Creature| (!self.headway.has_baffled(place), prospects(senses, it, foe));
        best_member(senses, measure).unwrap_or(0)
    }

    fn tactic(&self, active: usize, foe: &Foe) -> Tactic {
        let senses = self.seat.senses();
        let (party, member) = (senses.party(), &senses.party()[Slot(active as u8)]);
        let attacks: Vec<_> = bites(senses, member, foe)
            .filter(|&(_, bite)| bite > 0)
            .collect();
        let hardest_below = |limit| {
            let gentle = attacks.iter().filter(|&&(_, bite)| bite < limit);
            gentle.max_by_key(|&&(_, bite)| bite).copied()
        };
        if let Some(bottle) = self.bottle_for(foe) {
            return match hardest_below(foe.percent * 2 / 3) {
                Some((attack, _)) if foe.percent > 50 && senses.rules() == RuleSet::Standard => {
                    Tactic::Attack(attack.name)
                }
                _ => Tactic::Use(bottle, None),
            };
        }
        let best = hardest_below(u32::MAX);
        let finishes = best.is_some_and(|(_, bite)| bite >= foe.percent);
        if foe.is_wild && !finishes && (party_fitness(senses) < 30 || senses.turns() > 20) {
            return Tactic::Run;
        }
        let other = self.best_against(foe);
        let [now, then] = [member, &party[Slot(other as u8)]].map(|it| prospects(senses, it, foe));
        let (hp, most) = (member.condition.hp, member.stats(senses.bestiary).hp);
        let food = best_food(senses, most - hp).filter(|&(_, gain)| gain > most / 2);
        match food {
            _ if self.headway.has_baffled(active) && !self.headway.has_baffled(other) => {
                return Tactic::Switch(other);
            }
            _ if finishes => {}
            Some((food, _)) if hp < most / 3 && !foe.is_wild => {
                return Tactic::Use(food, Some(active));
            }
            _ if then > 3 * now && (hp > most / 2 || best.is_none()) => {
                return Tactic::Switch(other);
            }
            _ => {}
        }
        let any = || {
            bites(senses, member, foe)
                .next()
                .map(|(attack, _)| attack.name)
        };
        Tactic::Attack(match best {
            Some((attack, _)) => attack.name,
            None if senses.offers_fallback() => words::FALLBACK,
            None => any().unwrap_or(words::FALLBACK),
        })
    }

    /// The bottle to throw, if the foe is wanted.
    fn bottle_for(&self, foe: &Foe) -> Option<ItemId> {
        let senses = self.seat.senses();
        let (party, is_standard) = (senses.party(), senses.rules() == RuleSet::Standard);
        let weakest = party.iter().map(|it| it.level.get()).min()?;
        let is_new = !senses.has_caught(foe.id);
        let is_wanted = match party.is_full() {
            // The first fight is for winning.
            _ if party.len() == 1 && foe.level < 4 && senses.is_in_prologue() => false,
            false => is_new || party.len() == 1 || foe.level > weakest,
            true => {
                is_standard
                    && senses.hold().len() < HOLD_SIZE - 10
                    && (is_new || foe.level > weakest + 5)
            }
        };
        (foe.is_wild
            && is_wanted
            && self.plays(System::Catching)
            && senses.turns() < TURNS_TO_CATCH)
            .then_some(())?;
        let bottles = senses
            .bag()
            .iter()
            .filter_map(|(id, _)| match item(id).effect {
                ItemEffect::Bottle { strength, favours } => {
                    Some((strength * u8::from(favours.is_none()), id))
                }
                _ => None,
            });
        bottles.max().map(|(_, id)| id)
    }

    /// Gives up the least of five moves. A second move of a type is worth half.
    pub(super) fn forget_a_move(&mut self) -> Flow {
        let (screen, senses) = (&self.seat.screen, self.seat.senses());
        let is_pupil = |it: &&Creature| {
            let mut known = it
                .condition
                .moves
                .iter()
                .map(|(_, known)| senses.bestiary[known.id].name);
            it.condition.moves.len() == 4 && known.all(|name| screen.has(name))
        };
        let listed: Vec<&'static Move> = senses
            .bestiary
            .moves
            .iter()
            .filter(|it| screen.has(it.name))
            .collect();
        let least = senses.party().iter().find(is_pupil).and_then(|pupil| {
            let value = |attack: &Move| {
                let own = merit(senses, pupil, attack);
                let is_outdone = (listed.iter())
                    .any(|it| it.type_id == attack.type_id && merit(senses, pupil, it) > own);
                own >> u32::from(is_outdone)
            };
            listed.iter().min_by_key(|it| value(it)).map(|it| it.name)
        });
        self.seat.wait(pace::PLAN)?;
        match least {
            Some(name) => self.pick(name).map(drop),
            None => self.seat.press(Buttons::B),
        }
    }
}
