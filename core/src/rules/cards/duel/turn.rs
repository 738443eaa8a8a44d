//! Carrying out an action, and all that follows it until the player has a choice again.

use brinebound_tables::bestiary::{Bestiary, SpeciesId};

use super::{Action, Aim, Duel, Fighter, LOSSES, Outcome, Place, Refusal, Spot, Stage};
use crate::rules::cards::card::Card;
use crate::rules::cards::event::{Cause, Event, GO_ON, Play, Side, Teller, Toss};
use crate::rules::cards::face::{self, Attack, Face, Rider};
use crate::rules::cards::health::Health;
use crate::rules::cards::tables::Effect;

const ACTIVE: Place = Place::InPlay(Spot::ACTIVE);

impl Duel {
    /// An action that is refused changes nothing.
    #[inline(never)]
    pub(crate) fn act(
        &mut self,
        bestiary: &Bestiary,
        action: Action,
        teller: &mut Teller,
    ) -> Result<(), Refusal> {
        self.check(bestiary, action)?;
        let _stopped_early = self.carry_out(bestiary, action, teller);
        Ok(())
    }

    fn carry_out(&mut self, bestiary: &Bestiary, action: Action, teller: &mut Teller) -> Play {
        match action {
            Action::Begin => {
                self.stage = Stage::Vacant(Side::Player);
                return self.automaton.field(teller);
            }
            Action::Concede => return self.end(Outcome::Lost, teller),
            Action::Attack(_) | Action::Pass => {
                if let Some(attack) = self.attack_of(action) {
                    self.attack(attack, teller)?;
                }
                self.end_turn(Side::Player, teller)?;
            }
            Action::Retreat(spot) => {
                self.discard_energy(self.active().map_or(0, |active| active.face.retreat));
                self.swap_in(spot, teller)?;
            }
            Action::Promote(spot) => self.swap_in(spot, teller)?,
            Action::Play(Card::Crew(crew), aim) => self.play_crew(crew, aim, teller)?,
            Action::Play(card, aim) => {
                let spot = match aim {
                    Aim::Spot(spot) => spot,
                    _ => self.free_spot().unwrap_or(Spot::ACTIVE),
                };
                self.shift(card, Place::Hand, Place::InPlay(spot));
                match card {
                    Card::Creature(species) => self.put_down(bestiary, species, spot),
                    _ => self.attachments -= 1,
                }
                teller.tell(Event::Placed(card, spot))?;
            }
        }
        while let (Stage::Vacant(side), Some(_)) = (self.stage, self.active()) {
            match side {
                Side::Player => self.begin_turn(teller)?,
                Side::Automaton => self.face_automaton(teller)?,
            }
        }
        GO_ON
    }

    /// A later form keeps the damage of the earlier, but is never knocked out by it.
    fn put_down(&mut self, bestiary: &Bestiary, species: SpeciesId, spot: Spot) {
        let face = Face::of(bestiary, species);
        let damage = self.fighter(spot).map_or(0, |old| old.health.damage());
        let health = Health {
            hp: face.hp.saturating_sub(damage).max(10),
            ..Health::new(face.hp)
        };
        self.fighters[spot.index()] = Some(Fighter {
            face,
            health,
            is_new: true,
        });
    }

    /// Energy of other types is spent before the creature's own.
    #[inline(never)]
    fn discard_energy(&mut self, cards: u8) {
        let own = self.active().and_then(|active| active.face.suit);
        for _ in 0..cards {
            let is_spare = |card| matches!(card, Card::Energy(suit) if Some(suit) != own);
            self.shift_first(ACTIVE, Place::Discards, &is_spare)
                .or_else(|| self.shift_first(ACTIVE, Place::Discards, &Card::is_energy));
        }
    }

    #[inline(never)]
    pub(super) fn swap_in(&mut self, spot: Spot, teller: &mut Teller) -> Play {
        if let Some(leaving) = &mut self.fighters[0] {
            leaving.health.cure();
        }
        self.fighters.swap(0, spot.index());
        for (_, place) in &mut self.cards {
            if *place == ACTIVE {
                *place = Place::InPlay(spot);
            } else if *place == Place::InPlay(spot) {
                *place = ACTIVE;
            }
        }
        teller.tell(Event::SteppedUp)
    }

    fn attack(&mut self, attack: Attack, teller: &mut Teller) -> Play {
        let Some(Fighter { face, health, .. }) = &mut self.fighters[0] else {
            return GO_ON;
        };
        let foe = &mut self.automaton;
        if !health.steadies(Side::Player, teller)? || !foe.lets_attack(teller)? {
            return GO_ON;
        }
        let is_tossed = matches!(attack.rider, Some(Rider::Lucky | Rider::InflictOnHeads(_)));
        let heads = is_tossed && teller.flip(Side::Player, Toss::Luck)?;
        teller.tell(Event::Attacked(Side::Player, face.suit, attack.name))?;
        if attack.damage > 0 {
            let is_lucky = heads && attack.rider == Some(Rider::Lucky);
            let damage = attack.damage + self.edge + u16::from(is_lucky) * face::LUCKY_DAMAGE;
            self.best_hit = self.best_hit.max(foe.defences.against(face.suit, damage).0);
            foe.take_hit(face.suit, damage, teller)?;
        }
        match attack.rider {
            Some(Rider::InflictOnHeads(_)) if !heads => GO_ON,
            Some(Rider::Inflict(ailment) | Rider::InflictOnHeads(ailment)) => {
                foe.health.ail(Side::Automaton, ailment, teller)
            }
            Some(Rider::Drain) if health.damage() > 0 => {
                teller.tell(Event::Healed(Side::Player, health.heal(face::DRAINED)))
            }
            Some(Rider::Recoil) => health.hurt(Side::Player, (face::RECOIL, Cause::Recoil), teller),
            Some(Rider::Strip) if foe.health.hp > 0 => foe.strip(1, teller),
            Some(Rider::Draw) => self.draw(1, teller),
            Some(Rider::Exhaust) => {
                self.discard_energy(1);
                GO_ON
            }
            _ => GO_ON,
        }
    }

    /// Only the draw that begins a turn loses the game when the deck is out.
    pub(super) fn draw(&mut self, cards: u8, teller: &mut Teller) -> Play {
        teller.tell(Event::Drew(self.deal_to(Place::Hand, cards)))
    }

    fn begin_turn(&mut self, teller: &mut Teller) -> Play {
        let Some(card) = self.shift_top(Place::Deck, Place::Hand) else {
            return self.end(Outcome::Lost, teller);
        };
        (self.stage, self.attachments) = (Stage::Playing, 1);
        self.turn = self.turn.saturating_add(1);
        for fighter in self.fighters.iter_mut().flatten() {
            fighter.is_new = false;
        }
        teller.tell(Event::Began(card))
    }

    fn face_automaton(&mut self, teller: &mut Teller) -> Play {
        let turn = self.automaton.take_turn(teller)?;
        if let Some(Fighter { face, health, .. }) = &mut self.fighters[0]
            && turn.hit > 0
        {
            let (damage, cause) = face.defences.against(Some(self.automaton.suit), turn.hit);
            let damage = damage.saturating_sub(core::mem::take(&mut self.guard));
            health.hurt(Side::Player, (damage, cause), teller)?;
            if let Some(ailment) = turn.ailment {
                health.ail(Side::Player, ailment, teller)?;
            }
        }
        if turn.effect == Some(Effect::Swap)
            && let Some(spot) = self.least_ready()
        {
            teller.tell(Event::ForcedSwap)?;
            self.swap_in(spot, teller)?;
        }
        self.end_turn(Side::Automaton, teller)
    }

    /// The benched creature with the least energy, then the weakest best attack, then the least HP.
    fn least_ready(&self) -> Option<Spot> {
        let readiness = |spot| {
            let Fighter { face, health, .. } = self.fighter(spot)?;
            Some((self.charge(spot).total, face.best_damage(), health.hp))
        };
        let benched = Spot::all()
            .skip(1)
            .filter(|&spot| self.fighter(spot).is_some());
        benched.min_by_key(|&spot| readiness(spot))
    }

    /// The active place may be left empty, and then the next turn waits for it to be filled.
    #[inline(never)]
    fn end_turn(&mut self, moved: Side, teller: &mut Teller) -> Play {
        self.edge = 0;
        self.settle(teller)?;
        if let Some(active) = &mut self.fighters[0] {
            active.health.between_turns(Side::Player, moved, teller)?;
        }
        let foe = &mut self.automaton.health;
        foe.between_turns(Side::Automaton, moved, teller)?;
        self.settle(teller)?;
        self.stage = Stage::Vacant(match moved {
            Side::Player => Side::Automaton,
            Side::Automaton => Side::Player,
        });
        GO_ON
    }

    /// Clears away whatever is knocked out, and ends the game if that decides it.
    #[inline(never)]
    fn settle(&mut self, teller: &mut Teller) -> Play {
        let felled = self.automaton.health.hp == 0;
        if felled {
            teller.tell(Event::KnockedOut(Side::Automaton))?;
            if let Some(card) = self.shift_top(Place::Prizes, Place::Hand) {
                teller.tell(Event::Prize(card))?;
            }
        }
        if self.active().is_some_and(|active| active.health.hp == 0) {
            self.losses += 1;
            teller.tell(Event::KnockedOut(Side::Player))?;
            self.fighters[0] = None;
            self.shift_all(ACTIVE, Place::Discards);
        }
        let is_beaten = self.losses >= LOSSES || self.fighters.iter().all(Option::is_none);
        match (self.count(Place::Prizes) == 0, is_beaten) {
            (true, true) => self.end(Outcome::Drawn, teller),
            (true, false) => self.end(Outcome::Won, teller),
            (false, true) => self.end(Outcome::Lost, teller),
            (false, false) if felled => self.automaton.field(teller),
            (false, false) => GO_ON,
        }
    }

    fn end(&mut self, outcome: Outcome, teller: &mut Teller) -> Play {
        self.stage = Stage::Over(outcome);
        teller.tell(Event::Ended(outcome))?;
        Play::Break(())
    }
}
