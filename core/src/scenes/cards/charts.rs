//! The automaton's tables, as the player sees them.

use core::fmt::{self, Display};

use super::print;
use super::words::{ailing, chart as title, modifier};
use crate::Buttons;
use crate::assets::palette::{SAND, YELLOW};
use crate::assets::text::{cards as words, common};
use crate::gfx::{Frame, Pen, Rect, SCREEN};
use crate::rules::cards::event::{Chart, Part};
use crate::rules::cards::tables::{self, Deed};
use crate::rules::cards::{Effect, Heal, Suit};
use crate::shell::Shell;
use crate::ui::{Cursor, DARK, GOLDEN, Key, LIGHT, PANEL, QUIET, Shape};

pub(super) const AREA: Rect = Rect::new(0, 126, SCREEN, 86);
pub(super) const ROW: i32 = 13;
/// The left edges of the four columns for a creature, and the right edge of the last.
const COLUMNS: [i32; 5] = [22, 56, 110, 157, 234];
/// Where those columns are named.
const HEADINGS: Rect = Rect::new(0, AREA.y - 16, SCREEN, 17);

/// The row that was picked in each column for a creature.
pub(super) type Picks = [Option<u8>; 4];

pub(super) fn column(part: Part) -> usize {
    (part as usize).min(Part::Type as usize)
}

fn entry(chart: Chart, row: usize) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str(match chart {
            Chart::Table(number) => match tables::TURNS[usize::from(number - 1)][row] {
                Deed::Nothing => words::NOTHING,
                Deed::WindUp => words::WIND_UP,
                Deed::Hit(damage) => return words::HIT.with([&damage]).fmt(f),
                Deed::HitAndStay(damage) => return words::HIT_AND_STAY.with([&damage]).fmt(f),
                Deed::HitAndAil(damage, by) => {
                    return words::HIT_AND_AIL.with([&damage, &modifier(by)]).fmt(f);
                }
                Deed::Heal(by) => return words::HEAL_ROLL.with([&modifier(by)]).fmt(f),
                Deed::Effect(Effect::Curse(curse)) => words::CURSES[curse as usize],
                Deed::Effect(Effect::Swap) => words::SWAP,
            },
            Chart::Heal => match tables::HEALS[row] {
                Heal::Cure => words::CURE,
                Heal::Hp(hp) => return words::HEAL_HP.with([&hp]).fmt(f),
                Heal::All => words::HEAL_FULLY,
            },
            Chart::Ailment if let Some(ailment) = tables::AILMENTS[row] => {
                return words::YOU_ARE.with([&ailing(ailment)]).fmt(f);
            }
            Chart::Rewind if row + 1 >= tables::REWINDS_FROM => words::REWINDS,
            _ => words::NOTHING,
        })
    })
}

/// Draws a chart with the row that a die has picked, or for a creature, its picks so far.
#[inline(never)]
pub(super) fn draw(frame: &mut Frame, chart: Chart, picked: Option<usize>, picks: Picks) {
    frame.plate(AREA, PANEL);
    let body = AREA.inset(3, 4);
    let cell = |column: usize, area: Rect| Rect {
        x: COLUMNS[column] - 2,
        width: COLUMNS[column + 1] - COLUMNS[column],
        ..area
    };
    if let Chart::Creature(part) = chart {
        frame.fill(cell(column(part), body), SAND[1]);
        frame.plate(HEADINGS, DARK);
        for (column, heading) in words::COLUMNS.iter().enumerate() {
            let pen = Pen::within(cell(column, HEADINGS)).indent(2);
            frame.write(pen.ink(LIGHT), heading);
        }
    }
    for row in 0..tables::HP.len() {
        let area = body.row(row, ROW);
        let is_creature = matches!(chart, Chart::Creature(_));
        let pen = frame
            .row(area, picked == Some(row) && !is_creature)
            .short_by(-2);
        frame.write(
            pen.indent(if is_creature { -9 } else { 0 }).ink(QUIET),
            row as u8 + 1,
        );
        if !is_creature {
            frame.write(pen.indent(12), entry(chart, row));
            continue;
        }
        for column in (0..picks.len()).filter(|&column| picks[column] == Some(row as u8)) {
            frame.fill(cell(column, area), YELLOW[1]);
        }
        let pen = |column| Pen::within(cell(column, area)).indent(2);
        let answer = |has| if has { common::YES } else { common::NO };
        frame.write(pen(0), tables::HP[row]);
        frame.write(pen(1), answer(tables::HAS_RESISTANCE[row]));
        frame.write(pen(2), answer(tables::HAS_WEAKNESS[row]));
        frame.sprite(print::symbol(Some(Suit::ALL[row])), pen(3).start(0));
        frame.write(pen(3).indent(14), words::SUITS[row]);
    }
}

const PAGES: [Chart; 7] = [
    Chart::Table(1),
    Chart::Table(2),
    Chart::Table(3),
    Chart::Table(4),
    Chart::Heal,
    Chart::Ailment,
    Chart::Creature(Part::Hp),
];
const SHAPE: Shape = Shape {
    count: PAGES.len(),
    columns: PAGES.len(),
    rows: 1,
};

/// All the tables, to be leafed through.
pub(super) struct Leaflet(Cursor);

impl Leaflet {
    pub(super) fn at_table(table: u8) -> Self {
        Self(Cursor::at(usize::from(table) - 1))
    }

    /// Returns whether it is closed.
    pub(super) fn update(&mut self, shell: &mut Shell) -> bool {
        self.0.steer(shell, SHAPE);
        shell.cancelled() || shell.toggled(Buttons::Y)
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        let chart = PAGES[self.0.index()];
        let top = match chart {
            Chart::Creature(_) => HEADINGS.y,
            _ => AREA.y,
        };
        let head = Rect::new(0, top - 16, SCREEN, 17);
        let foot = Rect::new(0, AREA.bottom() - 1, SCREEN, 15);
        frame.plate(head, DARK);
        frame.write(
            Pen::within(head).centred().ink(GOLDEN),
            common::DIAL.with([&title(chart)]),
        );
        frame.plate(foot, DARK);
        frame.write(Pen::within(foot).centred().ink(LIGHT), words::CREDIT);
        draw(frame, chart, None, Picks::default());
        frame.hints(&[(Key::Pad, common::CHANGE), (Key::B, common::BACK)]);
    }
}
