//! What the cursor is on.

use core::ops::Range;

use brinebound_tables::bestiary::Bestiary;

use crate::assets::sound::effects;
use crate::rules::cards::card::Card;
use crate::rules::cards::duel::{BENCH_SIZE, Duel, Place, Spot};
use crate::shell::Shell;
use crate::ui::{turned, turned_place};

/// How many names of the hand show at once.
pub(super) const HAND_SHOWN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Thing {
    Spot(Spot),
    Foe,
    /// The deck and the discards.
    Pile,
    /// In the hand.
    Card(Card),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Row {
    Actives,
    Bench,
    #[default]
    Hand,
}

const ROWS: [Row; 3] = [Row::Actives, Row::Bench, Row::Hand];

/// Each row remembers its column.
#[derive(Clone, Copy, Default)]
pub(super) struct Focus {
    row: Row,
    columns: [usize; ROWS.len()],
    first_shown: usize,
}

impl Focus {
    /// `None` on an empty hand.
    #[inline(never)]
    pub(super) fn thing(&self, duel: &Duel) -> Option<Thing> {
        Some(match (self.row, self.columns[self.row as usize]) {
            (Row::Actives, 0) => Thing::Spot(Spot::ACTIVE),
            (Row::Actives, _) => Thing::Foe,
            (Row::Bench, column) => Spot::new(column + 1).map_or(Thing::Pile, Thing::Spot),
            (Row::Hand, column) => Thing::Card(*duel.names(Place::Hand).get(column)?),
        })
    }

    /// The places in the hand that show.
    pub(super) fn shown(&self) -> Range<usize> {
        self.first_shown..self.first_shown + HAND_SHOWN
    }

    #[inline(never)]
    pub(super) fn point_at(&mut self, duel: &Duel, thing: Thing) {
        let (row, column) = match thing {
            Thing::Spot(Spot::ACTIVE) => (Row::Actives, 0),
            Thing::Foe => (Row::Actives, 1),
            Thing::Spot(spot) => (Row::Bench, spot.index() - 1),
            Thing::Pile => (Row::Bench, BENCH_SIZE.into()),
            Thing::Card(card) => {
                let hand = duel.names(Place::Hand);
                (
                    Row::Hand,
                    hand.iter().take_while(|&&held| held < card).count(),
                )
            }
        };
        (self.row, self.columns[row as usize]) = (row, column);
        self.fit(duel);
    }

    /// Moves to what must be chosen next, when the hand has nothing more to offer.
    pub(super) fn lead_on(&mut self, bestiary: &Bestiary, duel: &Duel) {
        let hand = duel.names(Place::Hand);
        let playable = hand
            .iter()
            .find(|&&card| duel.check_playable(bestiary, card).is_ok());
        let first = Spot::all().find(|&spot| duel.fighter(spot).is_some());
        match (playable, first) {
            (None, Some(spot)) => self.point_at(duel, Thing::Spot(spot)),
            (Some(&card), None) => self.point_at(duel, Thing::Card(card)),
            _ => {}
        }
    }

    /// Keeps the cursor on a hand that has changed, and in view.
    #[inline(never)]
    pub(super) fn fit(&mut self, duel: &Duel) {
        let names = duel.names(Place::Hand).len();
        let column = &mut self.columns[Row::Hand as usize];
        *column = names.saturating_sub(1).min(*column);
        let highest = names.saturating_sub(HAND_SHOWN).min(*column);
        let lowest = (*column + 1).saturating_sub(HAND_SHOWN);
        self.first_shown = self.first_shown.min(highest).max(lowest);
    }

    /// It wraps round every way.
    pub(super) fn steer(&mut self, shell: &mut Shell, duel: &Duel) {
        let (across, down) = shell.pad.nudged.axes();
        if (across, down) == (0, 0) {
            return;
        }
        self.row = turned(&ROWS, self.row as usize, down);
        let count = match self.row {
            Row::Actives => 2,
            Row::Bench => usize::from(BENCH_SIZE) + 1,
            Row::Hand => duel.names(Place::Hand).len().max(1),
        };
        let column = &mut self.columns[self.row as usize];
        *column = turned_place(*column, across, count);
        self.fit(duel);
        shell.audio.effect(&effects::CURSOR);
    }
}
