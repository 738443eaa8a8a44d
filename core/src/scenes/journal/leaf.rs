//! The page that the journal and the notice board share: a list, over the terms of one entry.

use core::fmt::Display;

use brinebound_tables::picture::Sprite;

use crate::assets::art::sprites::journal::TASKS;
use crate::assets::palette::SAND;
use crate::assets::text::{chart, journal as words, terms};
use crate::gfx::{Frame, LINE_HEIGHT, Pen, Rect};
use crate::rules::grid::Direction;
use crate::shell::Shell;
use crate::ui::{BODY, Cursor, GOOD, PANEL, QUIET, ROW};
use crate::world::archipelago::IsleId;
use crate::world::quest::{MAX_IN_HAND, Quest, Task};
use crate::world::voyage::Voyage;

const LIST: Rect = BODY.part(0, 0, BODY.width, (1 + MAX_IN_HAND as i32) * ROW + 6);
const TERMS: Rect = BODY.part(
    0,
    LIST.height + 1,
    BODY.width,
    BODY.height - LIST.height - 1,
);
const TERMS_LINES: usize = 4;

/// An island and the days to it, which are too slow to work out for each frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Whither {
    isle: IsleId,
    days: u8,
    /// The side of the dock that the way starts from, if the ship lies at another.
    dock: Option<Direction>,
}

impl Whither {
    pub(super) fn new(voyage: &Voyage, isle: IsleId) -> Self {
        let days = match voyage.passage.filter(|_| isle != voyage.isle_id()) {
            Some(passage) => {
                let onward = voyage.sea.days_from(voyage.sea[passage.to].isle)[isle];
                onward.saturating_add(passage.days_left())
            }
            None => voyage.sea.days_from(voyage.isle_id())[isle],
        };
        let leg = match voyage.passage {
            Some(_) => None,
            None => voyage.sea.first_leg(voyage.at, isle),
        };
        let dock =
            (leg.filter(|leg| leg.from != voyage.at)).map(|leg| voyage.sea[leg.from].landing.side);
        Self { isle, days, dock }
    }
}

pub(super) const fn row(index: usize) -> Rect {
    LIST.inset(3, 3).row(index, ROW)
}

/// Returns a pen for the words after its picture.
pub(super) fn draw_row(
    frame: &mut Frame,
    index: usize,
    picture: &'static Sprite,
    cursor: Cursor,
) -> Pen {
    let pen = frame.row(row(index), index == cursor.index());
    frame.sprite(picture, row(index).at(12, 1));
    pen.indent(18).short_by(14)
}

/// The list, with commissions from one of its rows on. Returns a pen for a note in its middle.
pub(super) fn draw_quests(
    frame: &mut Frame,
    shell: &Shell,
    quests: &[Quest],
    first_row: usize,
    cursor: Cursor,
) -> Pen {
    frame.plate(LIST, PANEL);
    for (index, quest) in (first_row..).zip(quests) {
        let pen = draw_row(frame, index, &TASKS[quest.task.kind()], cursor);
        let used = match quest.task {
            Task::Treasure => frame.price(pen, words::UNKNOWN_SUM),
            _ => frame.price(pen, quest.pay),
        };
        frame.write(pen.short_by(used + 2), quest.title(shell.bestiary));
    }
    Pen::within(row(1)).indent(13).short_by(13)
}

pub(super) fn draw_terms(
    frame: &mut Frame,
    voyage: &Voyage,
    what: &dyn Display,
    whither: Option<Whither>,
) {
    frame.plate(TERMS, PANEL);
    let pen = Pen::new(TERMS.at(6, 6), TERMS.width - 12);
    frame.paragraph(pen, TERMS_LINES, what);
    let Some(Whither { isle, days, dock }) = whither else {
        return;
    };
    let (isle, rule) = (&voyage.sea[isle], TERMS_LINES as i32 * LINE_HEIGHT + 10);
    frame.fill(TERMS.part(6, rule, TERMS.width - 12, 1), SAND[0]);
    let pen = pen.down(rule);
    frame.write(
        pen.right().ink(QUIET),
        terms::LEVEL.with([&isle.level.get()]),
    );
    frame.write(pen, isle.name);
    let pen = pen.down(LINE_HEIGHT).ink(GOOD);
    let (phrase, way) = match dock {
        Some(side) => (words::AWAY_BY_DOCK, side),
        None => (
            words::AWAY,
            voyage.isle().centre.to(isle.centre).direction(),
        ),
    };
    let way = terms::DIRECTIONS[way as usize];
    match days {
        0 if voyage.passage.is_some() => frame.write(pen, words::ASTERN),
        0 => frame.write(pen, words::HERE),
        1 => frame.write(pen, phrase.with([&chart::ONE_DAY, &way])),
        _ => frame.write(pen, phrase.with([&chart::DAYS.with([&days]), &way])),
    };
}
