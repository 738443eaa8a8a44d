//! The roster with its odds, and the placing of a bet.

use super::figure::{self, Guise, Pose};
use super::form::{self, CARD};
use crate::Buttons;
use crate::assets::palette::YELLOW;
use crate::assets::sound::effects;
use crate::assets::text::{common, pit as words};
use crate::gfx::{Frame, Look, Pen, Rect};
use crate::rules::gold::Gold;
use crate::rules::pit::{Book, FIGHTS};
use crate::shell::Shell;
use crate::ui::{BAD, CHOSEN, Cursor, DISABLED, Dialog, Emblem, Key, PANEL, QUIET, Shape};
use crate::world::pit::{Bout, Wager};
use crate::world::voyage::Voyage;

const FIELD: Rect = Rect::new(0, 20, 240, 129);
const COLUMNS: usize = 6;
const ROWS: usize = 3;
/// Stakes are counted in these.
const CHIP: u32 = 10;

pub(super) enum Choice {
    Back,
    Enter,
    Fight(Option<Wager>),
}

enum Mode {
    Browsing,
    Studying,
    /// So many chips.
    Staking(u32),
    Refusing(Dialog),
}

pub(super) struct Lineup {
    cursor: Cursor,
    mode: Mode,
}

fn shape(bout: &Bout) -> Shape {
    let count = bout.roster.len();
    // A small field stands in a block, much as it will in the ring.
    let columns = if count <= 5 {
        3
    } else {
        count.div_ceil(ROWS).min(COLUMNS)
    };
    Shape {
        count,
        columns,
        rows: ROWS,
    }
}

impl Lineup {
    pub(super) fn new() -> Self {
        Self {
            cursor: Cursor::default(),
            mode: Mode::Browsing,
        }
    }

    pub(super) fn update(
        &mut self,
        shell: &mut Shell,
        voyage: &Voyage,
        bout: &Bout,
        book: &Book,
    ) -> Option<Choice> {
        if matches!(self.mode, Mode::Browsing | Mode::Studying) {
            self.cursor.steer(shell, shape(bout));
        }
        self.mode = match &mut self.mode {
            Mode::Browsing if shell.cancelled() => return Some(Choice::Back),
            Mode::Browsing if shell.toggled(Buttons::X) => match voyage.pit_entries_left() {
                0 => Mode::Refusing(Dialog::refusal(shell, words::NO_ENTRIES)),
                _ => return Some(Choice::Enter),
            },
            Mode::Browsing if shell.toggled(Buttons::Y) => Mode::Studying,
            Mode::Browsing => {
                shell.confirmed().then_some(())?;
                let most = most_chips(voyage.top_stake(bout), book, self.cursor.index());
                Mode::Staking(most.min(1))
            }
            Mode::Studying => shell
                .toggled(Buttons::A | Buttons::B | Buttons::Y)
                .then_some(Mode::Browsing)?,
            Mode::Refusing(dialog) => dialog.update(shell).then_some(Mode::Browsing)?,
            Mode::Staking(_) if shell.cancelled() => Mode::Browsing,
            Mode::Staking(chips) => {
                return stake(
                    shell,
                    chips,
                    voyage.top_stake(bout),
                    book,
                    self.cursor.index(),
                );
            }
        };
        None
    }

    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        voyage: &Voyage,
        bout: &Bout,
        book: &Book,
    ) {
        let fighter = self.cursor.index();
        if matches!(self.mode, Mode::Studying) {
            form::draw_page(frame, shell, bout, book, fighter);
            return frame.hints(&[(Key::Pad, words::BROWSE), (Key::B, common::BACK)]);
        }
        let note = frame.page(Emblem::Fight, words::BILLINGS[bout.billing as usize]);
        if book.is_made() {
            frame.price(note, voyage.gold);
        } else {
            frame.write(note.short_by(64), words::CHALKING);
            frame.bar(
                Rect::new(176, 6, 60, 8),
                book.fights().into(),
                FIGHTS.into(),
                YELLOW[1],
            );
        }
        self.draw_field(frame, shell, bout, book);
        match &self.mode {
            Mode::Staking(chips) => {
                let name = bout.contenders[fighter].who.name(shell.bestiary);
                draw_slip(
                    frame,
                    name,
                    Gold::new(chips * CHIP),
                    voyage.top_stake(bout),
                    book,
                    fighter,
                );
            }
            Mode::Refusing(dialog) => {
                frame.plate(CARD, PANEL);
                dialog.draw(frame, shell);
            }
            _ => {
                form::draw_card(frame, shell, bout, book, fighter);
                frame.hints(&[
                    (Key::A, words::BET),
                    (Key::X, words::ENTER),
                    (Key::Y, common::DETAILS),
                    (Key::B, common::BACK),
                ]);
            }
        }
    }

    fn draw_field(&self, frame: &mut Frame, shell: &Shell, bout: &Bout, book: &Book) {
        frame.plate(FIELD, PANEL);
        let shape = shape(bout);
        let (shown, columns) = (self.cursor.visible(shape), shape.columns as i32);
        let rows = shape.count.div_ceil(shape.columns).min(ROWS) as i32;
        let (width, height) = (228 / columns, 123 / rows);
        let shortest = (0..shape.count).map(|fighter| book.odds(fighter)).min();
        for (place, fighter) in (0..).zip(shown) {
            let (x, y) = (
                place % columns * width + (width - 38) / 2,
                place / columns * height + (height - 41) / 2,
            );
            let cell = FIELD.part(4 + x, 3 + y, 38, 41);
            let mut pose = Pose::Standing;
            if fighter == self.cursor.index() {
                frame.plate(cell, CHOSEN);
                pose = Pose::Striding;
            }
            let (contender, feet) = (&bout.contenders[fighter], cell.at(19, 27));
            figure::draw(
                frame,
                shell,
                Guise::in_bout(bout, fighter),
                feet,
                pose,
                Look::PLAIN,
            );
            figure::draw_badge(frame, contender.corner, feet);
            let (pen, odds) = (
                Pen::new(cell.at(0, 27), cell.width).centred(),
                book.odds(fighter),
            );
            let pen = match book.is_made() {
                false => pen.ink(DISABLED),
                true if Some(odds) == shortest => pen.ink(BAD),
                true => pen,
            };
            match odds {
                Some(odds) => frame.write(pen, odds),
                None => frame.write(pen, words::NO_BETS),
            };
        }
        self.cursor.draw_scroll_bar(frame, FIELD, shape);
    }
}

fn most_chips(top_stake: Gold, book: &Book, fighter: usize) -> u32 {
    if book.is_made() && book.odds(fighter).is_none() {
        0
    } else {
        top_stake.get() / CHIP
    }
}

/// Up and down count in chips, and left and right in tens of them.
fn stake(
    shell: &mut Shell,
    chips: &mut u32,
    most: Gold,
    book: &Book,
    fighter: usize,
) -> Option<Choice> {
    let odds = book.odds(fighter);
    let (across, down) = shell.pad.nudged.axes();
    let count = chips
        .saturating_add_signed((10 * across - down).into())
        .min(most_chips(most, book, fighter));
    if core::mem::replace(chips, count) != count {
        shell.audio.effect(&effects::CURSOR);
    }
    shell.confirmed().then_some(())?;
    if count == 0 {
        return Some(Choice::Fight(None));
    }
    // No bet is taken at odds that are still rough.
    let Some(odds) = odds.filter(|_| book.is_made()) else {
        shell.audio.effect(&effects::REFUSE);
        return None;
    };
    let stake = Gold::new(count * CHIP);
    Some(Choice::Fight(Some(Wager {
        fighter,
        stake,
        odds,
    })))
}

fn draw_slip(frame: &mut Frame, name: &str, stake: Gold, most: Gold, book: &Book, fighter: usize) {
    frame.plate(CARD, PANEL);
    let pen = Pen::new(CARD.at(8, 7), CARD.width - 16);
    frame.write(pen, words::ASK_STAKE.with([&name]));
    let dial = CARD.part(8, 26, 110, 22);
    frame.plate(dial, CHOSEN);
    let label: &dyn core::fmt::Display = if stake == Gold::ZERO {
        &words::NO_BET
    } else {
        &stake
    };
    frame.write(Pen::within(dial).centred(), format_args!("▼ {label} ▲"));
    let small_print = pen.down(48).ink(QUIET);
    let beside = Pen::within(dial.part(dial.width + 8, 0, 106, dial.height));
    match book.odds(fighter) {
        _ if !book.is_made() => {
            if stake != Gold::ZERO {
                frame.write(beside, words::FOR_NO_BET);
            }
            let percent = book.fights() / (FIGHTS / 100);
            frame.write(small_print, words::STILL_CHALKING.with([&percent]))
        }
        None => frame.write(small_print, words::TOO_SURE),
        Some(odds) => {
            frame.write(beside, words::TO_WIN);
            frame.price(beside, odds.on(stake));
            frame.write(
                small_print,
                words::SMALL_PRINT.with([&odds, &(most.get() / CHIP * CHIP)]),
            )
        }
    };
    let (change, back) = ((Key::Pad, common::CHANGE), (Key::B, common::BACK));
    if stake == Gold::ZERO {
        frame.hints(&[change, (Key::A, words::START), back]);
    } else if book.is_made() {
        frame.hints(&[change, (Key::A, words::PLACE_BET), back]);
    } else {
        frame.hints(&[change, back]);
    }
}
