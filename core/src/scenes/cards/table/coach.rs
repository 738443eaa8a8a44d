//! Hints, and the lesson, which explains each thing as it first comes up.

use brinebound_tables::bestiary::Bestiary;

use super::focus::Thing;
use super::{Mode, Table};
use crate::assets::text::cards::{self as words, LESSONS};
use crate::rules::cards::advice::advise;
use crate::rules::cards::card::Card;
use crate::rules::cards::duel::{Action, Aim, Duel, Spot};
use crate::rules::cards::record::Stake;
use crate::ui::Dialog;
use crate::world::parlour::Sitting;

#[derive(Default)]
pub(super) struct Coach {
    /// A bit for each lesson.
    taught: u16,
}

impl Coach {
    /// What has yet to be said of the table as it is, or of the action that is advised.
    fn next_lesson(&mut self, duel: &Duel, advice: Action) -> Option<&'static str> {
        let is_due: [bool; LESSONS.len()] = [
            duel.turn == 0,
            duel.turn > 1,
            duel.automaton.fallen() > 0,
            duel.active()
                .is_some_and(|active| active.health.is_ailing()),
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
    /// Hands the table back to the player, by way of the teacher in a lesson.
    pub(super) fn settle(&mut self, bestiary: &Bestiary, sitting: &Sitting) -> Option<Action> {
        let duel = &sitting.duel;
        (self.mode, self.advice) = (Mode::Browsing, None);
        if sitting.stake == Stake::Lesson {
            self.hint(bestiary, duel);
            let words = self.coach.next_lesson(duel, self.advice?)?;
            return self.go(Mode::Coaching(Dialog::new(words)));
        }
        self.focus.lead_on(bestiary, duel);
        None
    }

    pub(super) fn hint(&mut self, bestiary: &Bestiary, duel: &Duel) -> Option<Action> {
        self.advice = advise(bestiary, duel);
        let (thing, remark) = match self.advice? {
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
