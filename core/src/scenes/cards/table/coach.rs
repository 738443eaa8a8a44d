//! Hints, and the lesson, which explains each thing as it first comes up.

use brinebound_tables::bestiary::Bestiary;

use super::focus::Thing;
use super::{Mode, Table};
use crate::assets::text::cards::{self as words, LESSONS};
use crate::rules::cards::advice::advise;
use crate::rules::cards::card::Card;
use crate::rules::cards::duel::{Action, Aim, Duel, Spot, Stage};
use crate::rules::cards::record::Stake;
use crate::rules::dice::Dice;
use crate::ui::Dialog;
use crate::world::parlour::Sitting;

/// The lesson's die, which shows only 1 or 2. On the usual tables that makes creatures of 30 or 40 HP
/// which resist nothing and are slow to hit back, and it leaves a coin fair.
pub(super) struct LoadedDie<'a>(pub(super) &'a mut dyn Dice);

impl Dice for LoadedDie<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0.roll(if sides == 6 { 2 } else { sides })
    }
}

#[derive(Default)]
pub(super) struct Coach {
    /// A bit for each lesson.
    taught: u16,
}

impl Coach {
    /// What has yet to be said of the table as it is, or of the action that is advised.
    fn next_lesson(&mut self, duel: &Duel, advice: Action) -> Option<&'static str> {
        let is_due: [bool; LESSONS.len()] = [
            duel.stage == Stage::Dealt,
            duel.turn == 0 && duel.stage != Stage::Dealt,
            duel.turn > 1,
            duel.automaton.fallen() > 0,
            duel.automaton.curse.is_some(),
            duel.turn > 0 && matches!(advice, Action::Play(Card::Creature(_), Aim::Nothing)),
            matches!(advice, Action::Play(Card::Creature(_), Aim::Spot(_))),
            matches!(advice, Action::Play(Card::Crew(_), _)),
            matches!(advice, Action::Play(Card::Energy(_), _)),
            matches!(advice, Action::Attack(_) | Action::Pass),
        ];
        let topic =
            (0..is_due.len()).find(|&topic| is_due[topic] && self.taught >> topic & 1 == 0)?;
        self.taught |= 1 << topic;
        Some(LESSONS[topic])
    }
}

impl Table {
    /// Begins the game, or hands the table back to the player. In a lesson the teacher speaks first.
    pub(super) fn settle(&mut self, bestiary: &Bestiary, sitting: &Sitting) -> Option<Action> {
        let duel = &sitting.duel;
        (self.mode, self.advice) = (Mode::Browsing, None);
        if sitting.stake == Stake::Lesson {
            self.hint(bestiary, duel);
            if let Some(words) = self.coach.next_lesson(duel, self.advice?) {
                return self.go(Mode::Coaching(Dialog::new(words)));
            }
        } else if duel.stage != Stage::Dealt {
            self.focus.lead_on(bestiary, duel);
        }
        (duel.stage == Stage::Dealt).then_some(Action::Begin)
    }

    pub(super) fn hint(&mut self, bestiary: &Bestiary, duel: &Duel) -> Option<Action> {
        self.advice = advise(bestiary, duel);
        let (thing, remark) = match self.advice? {
            Action::Begin => return None,
            Action::Play(card, _) => (Thing::Card(card), words::HINT_PLAY),
            Action::Promote(spot) => (Thing::Spot(spot), words::HINT_PLAY),
            Action::Retreat(_) => (Thing::Spot(Spot::ACTIVE), words::HINT_RETREAT),
            Action::Attack(_) => (Thing::Spot(Spot::ACTIVE), words::HINT_ATTACK),
            _ => (Thing::Spot(Spot::ACTIVE), words::HINT_PASS),
        };
        self.focus.point_at(duel, thing);
        self.remark = Some(remark);
        self.go(Mode::Browsing)
    }
}

#[cfg(test)]
#[test]
fn the_hints_win_the_lesson_in_three_turns_whatever_the_die_shows() {
    use crate::rules::cards::Outcome;
    use crate::rules::cards::event::Teller;
    use crate::rules::dice::SeededDice;
    use crate::rules::ship::Drink;

    let (shell, mut voyage) = crate::scenes::rehearsal::stage(Drink::Clear);
    for seed in 0..2000 {
        voyage.dice = SeededDice::from_seed(seed);
        voyage.sit_down(shell.bestiary, Stake::Lesson).unwrap();
        let mut duel = voyage.cards.sitting.take().unwrap().duel;
        let die = &mut LoadedDie(&mut voyage.dice);
        while let Some(action) = advise(shell.bestiary, &duel) {
            let teller = &mut Teller::unheard(die);
            duel.act(shell.bestiary, action, teller).unwrap();
        }
        assert_eq!((duel.outcome(), duel.losses), (Some(Outcome::Won), 0));
        assert!(duel.turn <= 3, "seed {seed} took {} turns", duel.turn);
    }
}
