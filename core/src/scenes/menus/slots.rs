//! The list of save slots.

use crate::assets::art::sprites::ui::CURSOR;
use crate::assets::text::{common, saves as words, terms};
use crate::gfx::{Frame, LINE_HEIGHT, Pen, Rect};
use crate::save::{Glimpse, LoadError, Slot};
use crate::shell::Shell;
use crate::ui::{BAD, BODY, CHOSEN, Cursor, Emblem, Key, PANEL, QUIET, Shape, Step};

const HEIGHT: i32 = 68;
const TICKS_PER_MINUTE: u32 = 60 * 60;

#[derive(Debug)]
pub(crate) struct SlotList(Cursor);

impl SlotList {
    pub(crate) fn new(shell: &Shell, first: Option<Slot>) -> Self {
        let slots = shell.purser.slots();
        Self(Cursor::at(
            slots
                .iter()
                .position(|&slot| Some(slot) == first)
                .unwrap_or(0),
        ))
    }

    pub(crate) fn update(&mut self, shell: &mut Shell) -> Step<Slot> {
        let slots = shell.purser.slots();
        self.0.steer(shell, Shape::list(slots.len()));
        match slots.get(self.0.index()) {
            _ if shell.cancelled() => Step::Back,
            Some(&slot) if shell.confirmed() => Step::Pick(slot),
            _ => Step::Stay,
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, title: &str) {
        self.draw_slots(frame, shell, title);
        frame.hints(&[(Key::A, common::CHOOSE), (Key::B, common::BACK)]);
    }

    /// Draws it without the hint line, to go behind something else.
    pub(crate) fn draw_slots(&self, frame: &mut Frame, shell: &Shell, title: &str) {
        frame.page(Emblem::Save, title);
        for (index, &slot) in shell.purser.slots().iter().enumerate() {
            let plate = BODY.part(0, index as i32 * HEIGHT, BODY.width, HEIGHT - 2);
            frame.plate(
                plate,
                if index == self.0.index() {
                    CHOSEN
                } else {
                    PANEL
                },
            );
            if index == self.0.index() {
                frame.sprite(&CURSOR, plate.at(4, 5));
            }
            let pen = Pen::new(plate.at(15, 5), plate.width - 22);
            frame.write(pen, words::SLOT.with([&slot]));
            let note = pen.down(LINE_HEIGHT + 1);
            match shell.purser.contents(slot) {
                Ok(glimpse) => draw_glimpse(frame, shell, plate, pen, glimpse),
                Err(LoadError::Empty) => _ = frame.write(note.ink(QUIET), words::EMPTY),
                Err(error) => frame.paragraph(note.ink(BAD), 3, words::KEPT.with([&error])),
            }
        }
    }
}

fn draw_glimpse(frame: &mut Frame, shell: &Shell, plate: Rect, pen: Pen, glimpse: &Glimpse) {
    let minutes = glimpse.ticks / TICKS_PER_MINUTE;
    let rules = terms::RULES[glimpse.charter.rules as usize];
    frame.write(
        pen.right(),
        format_args!("{rules}  {}:{:02}", minutes / 60, minutes % 60),
    );
    frame.write(
        pen.down(LINE_HEIGHT).ink(QUIET),
        words::SEED.with([&glimpse.charter.seed]),
    );
    for (index, member) in glimpse.party.iter().enumerate() {
        frame.creature_icon(plate.at(13 + 25 * index as i32, 37), shell.bestiary, member);
    }
    frame.price(pen.down(40), glimpse.gold);
}
