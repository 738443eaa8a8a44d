//! Choosing which of the party and the crew go in.

use super::figure::{self, Guise, Pose};
use crate::Buttons;
use crate::assets::sound::effects;
use crate::assets::text::{common, pit as words};
use crate::gfx::{Frame, Look, Pen};
use crate::scenes::ship_menu::roster::{self, LIST};
use crate::shell::Shell;
use crate::ui::{BAD, Cursor, Emblem, GOOD, Key, PANEL, QUIET, Shape};
use crate::world::pit::{Bout, Corner, Entrants, MAX_ENTRANTS};
use crate::world::voyage::Voyage;

const ROW_HEIGHT: i32 = 28;

#[derive(Debug, Default)]
pub(super) struct Entry {
    cursor: Cursor,
}

fn shape(voyage: &Voyage) -> Shape {
    roster::shape(voyage.party.len() + voyage.ship.crew.len())
}

impl Entry {
    /// Returns whether the choice is made.
    pub(super) fn update(
        &mut self,
        shell: &mut Shell,
        voyage: &Voyage,
        entrants: &mut Entrants,
    ) -> bool {
        self.cursor.steer(shell, shape(voyage));
        if shell.confirmed() {
            let entrant = voyage.entrant(self.cursor.index());
            if entrants.contains(&entrant) {
                entrants.retain(|&other| other != entrant);
            } else if !voyage.brawler(entrant).is_fit(shell.bestiary)
                || entrants.push(entrant).is_err()
            {
                shell.audio.effect(&effects::REFUSE);
            }
        }
        shell.cancelled() || shell.toggled(Buttons::X)
    }

    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        voyage: &Voyage,
        bout: &Bout,
        entrants: &Entrants,
    ) {
        let note = frame.page(Emblem::Fight, words::YOUR_CORNER);
        frame.write(note, words::ENTERED.with([&entrants.len(), &MAX_ENTRANTS]));
        frame.plate(LIST, PANEL);
        for (place, index) in self.cursor.visible(shape(voyage)).enumerate() {
            let row = LIST.part(4, 4, LIST.width - 12, 0).row(place, ROW_HEIGHT);
            frame.row(row, index == self.cursor.index());
            let entrant = voyage.entrant(index);
            let (who, feet) = (voyage.brawler(entrant), row.at(24, 26));
            figure::draw(
                frame,
                shell,
                Guise::own(&who),
                feet,
                Pose::Standing,
                Look::PLAIN,
            );
            let pen = Pen::new(row.at(44, 3), row.width - 48);
            frame.write(pen, who.name(shell.bestiary));
            frame.write(pen.right().ink(QUIET), super::form::grade(&who));
            let (hp, max_hp) = who.health(shell.bestiary);
            frame.hp_bar(row.part(44, 18, 90, 6), hp, max_hp);
            let state = pen.down(12).right();
            if entrants.contains(&entrant) {
                figure::draw_badge(frame, Corner::Captain(entrant), feet);
                frame.write(state.ink(GOOD), words::IS_IN);
            } else if !who.is_fit(shell.bestiary) {
                frame.write(state.ink(BAD), words::TOO_HURT);
            }
        }
        self.cursor.draw_scroll_bar(frame, LIST, shape(voyage));
        frame.caption(words::ENTRY_TERMS.with([&voyage.pit_terms(bout.billing).purse]));
        let is_in = entrants.contains(&voyage.entrant(self.cursor.index()));
        let verb = if is_in { words::WITHDRAW } else { words::ENTER };
        frame.hints(&[(Key::A, verb), (Key::B, common::DONE)]);
    }
}
