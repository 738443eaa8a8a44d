//! Buying stores and trading cargo, at a chandlery or at a haven that has none near it.

use core::fmt::{self, Display};

use crate::assets::art::sprites::ship::GOODS;
use crate::assets::sound::effects;
use crate::assets::text::{chart, common, port as words, ship, town};
use crate::gfx::{Frame, Pen, Rect};
use crate::rules::gold::Gold;
use crate::rules::ship::Goods;
use crate::rules::ship::harbour::Alms;
use crate::rules::ship::market::{Deal, Quote, TradeError};
use crate::scenes::ship_menu::days;
use crate::scenes::ship_menu::roster::LIST;
use crate::shell::Shell;
use crate::ui::{
    BAD, Cursor, DIALOG_CORNER, Dialog, Emblem, GOOD, Key, PANEL, Popup, QUIET, ROW, Shape, Step,
    Tally,
};
use crate::world::voyage::Voyage;

const SHELF: Shape = Shape::scrolling(Goods::ALL.len(), 7);
/// From a row's right edge to those of the columns for what is aboard, to buy and to sell.
const COLUMNS: [i32; 3] = [96, 54, 16];

enum Mode {
    Browsing,
    Asking(Popup<Deal>),
    Counting(Deal, Tally),
    Saying(Dialog),
}

/// It fills the screen.
pub(crate) struct Market {
    cursor: Cursor,
    mode: Mode,
}

impl Market {
    /// A destitute captain is given charity at the door.
    pub(crate) fn new(shell: &mut Shell, voyage: &mut Voyage) -> Self {
        let mode = voyage.ship.beg(voyage.gold, &mut voyage.dice).map_or(
            Mode::Browsing,
            |Alms { food, rum, hand }| {
                shell.audio.effect(&effects::HEAL);
                let alms = words::ALMS.with([&food, &rum]);
                Mode::Saying(match hand {
                    Some(pirate) => Dialog::new(words::ALMS_HAND.with([&alms, &pirate.name])),
                    None => Dialog::new(alms),
                })
            },
        );
        Self {
            cursor: Cursor::default(),
            mode,
        }
    }

    fn goods(&self) -> Goods {
        Goods::ALL[self.cursor.index()]
    }

    /// Returns whether it has closed.
    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> bool {
        if matches!(self.mode, Mode::Browsing) && shell.cancelled() {
            return true;
        }
        if let Some(mode) = self.next_mode(shell, voyage) {
            self.mode = mode;
        }
        false
    }

    fn next_mode(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Mode> {
        let goods = self.goods();
        Some(match &mut self.mode {
            Mode::Browsing if !shell.confirmed() => {
                self.cursor.steer(shell, SHELF);
                return None;
            }
            Mode::Browsing if goods.is_cargo() && voyage.ship.stowage.count(goods) > 0 => {
                Mode::Asking(Popup::new([
                    (Deal::Sell, town::SELL),
                    (Deal::Buy, town::BUY),
                ]))
            }
            Mode::Browsing => count(shell, voyage, Deal::Buy, goods),
            Mode::Asking(popup) => match popup.update(shell) {
                Step::Stay => return None,
                Step::Back => Mode::Browsing,
                Step::Pick(deal) => count(shell, voyage, deal, goods),
            },
            Mode::Counting(deal, tally) => match tally.update(shell) {
                Step::Stay => return None,
                Step::Back => Mode::Browsing,
                Step::Pick(count) => strike(shell, voyage, *deal, goods, count as u8),
            },
            Mode::Saying(dialog) => dialog.update(shell).then_some(Mode::Browsing)?,
        })
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let note = frame.page(Emblem::Hold, words::MARKET);
        frame.price(note, voyage.gold);
        self.draw_shelf(frame, voyage);
        let goods = self.goods();
        let quote = voyage.ship.quote(voyage.port(), goods);
        match &self.mode {
            Mode::Browsing => {
                frame.caption(about(voyage, goods, quote));
                frame.hints(&[
                    (
                        Key::A,
                        if goods.is_cargo() {
                            words::TRADE
                        } else {
                            town::BUY
                        },
                    ),
                    (Key::B, common::BACK),
                ]);
            }
            Mode::Asking(popup) => {
                frame.caption(about(voyage, goods, quote));
                popup.draw(frame, DIALOG_CORNER);
            }
            Mode::Counting(deal, tally) => {
                let verb = if *deal == Deal::Buy {
                    town::BUY
                } else {
                    town::SELL
                };
                tally.draw_priced(frame, ship::GOODS[goods as usize], verb, |count| {
                    quote.total(*deal, count as u8)
                });
            }
            Mode::Saying(dialog) => dialog.draw(frame, shell),
        }
    }

    fn draw_shelf(&self, frame: &mut Frame, voyage: &Voyage) {
        frame.plate(LIST, PANEL);
        let rows = LIST.part(4, 18, LIST.width - 12, 0);
        let column = |row: Rect, index: usize| Pen::within(row).short_by(COLUMNS[index]).right();
        for (index, label) in [words::HAVE, town::BUY, town::SELL].into_iter().enumerate() {
            frame.write(
                column(rows.part(0, -14, rows.width, 14), index).ink(QUIET),
                label,
            );
        }
        for (place, index) in self.cursor.visible(SHELF).enumerate() {
            let (goods, row) = (Goods::ALL[index], rows.row(place, ROW));
            let quote = voyage.ship.quote(voyage.port(), goods);
            let pen = frame.row(row, index == self.cursor.index());
            frame.sprite(&GOODS[index], row.at(13, 1));
            frame.write(pen.indent(20), ship::GOODS[index]);
            frame.write(column(row, 0), voyage.ship.stowage.count(goods));
            frame.write(column(row, 1), quote.total(Deal::Buy, 1));
            if goods.is_cargo() {
                frame.write(column(row, 2), quote.total(Deal::Sell, 1));
                match grade(quote) {
                    0 | 1 => _ = frame.write(pen.right().ink(GOOD), '▼'),
                    2 => {}
                    _ => _ = frame.write(pen.right().ink(BAD), '▲'),
                }
            }
        }
        self.cursor.draw_scroll_bar(frame, LIST, SHELF);
    }
}

/// From 0 for very cheap to 4 for very dear.
fn grade(quote: Quote) -> usize {
    [70, 88, 112, 130]
        .into_iter()
        .filter(|&step| quote.dearness() > step)
        .count()
}

fn about(voyage: &Voyage, goods: Goods, quote: Quote) -> impl Display {
    fmt::from_fn(move |f| {
        let about = match goods {
            Goods::Food => words::ABOUT_FOOD,
            Goods::Rum => words::ABOUT_RUM,
            Goods::Timber => words::ABOUT_TIMBER,
            _ => {
                let (dearness, crates) =
                    (words::DEARNESS[grade(quote)], voyage.ship.stowage.crates());
                let room = voyage.ship.stowage.room();
                (words::ABOUT_CARGO.with([&dearness, &quote.dearness(), &crates, &room])).fmt(f)?;
                match voyage.quests.crates_promised(goods) {
                    0 => writeln!(f)?,
                    count => writeln!(f, " {}", words::PROMISED.with([&count]))?,
                }
                let faction = voyage.port().faction;
                let regard = voyage.ship.standing.regard(faction);
                return match faction {
                    Some(faction) => words::TERMS
                        .with([
                            &chart::FACTIONS[faction as usize],
                            &ship::REGARDS[regard as usize],
                            &regard.markup(),
                        ])
                        .fmt(f),
                    None => words::FREE_TERMS.with([&regard.markup()]).fmt(f),
                };
            }
        };
        match voyage.ship.days_of(goods) {
            Some(left) => words::LASTS.with([&about, &days(left)]).fmt(f),
            None => f.write_str(about),
        }
    })
}

fn count(shell: &mut Shell, voyage: &Voyage, deal: Deal, goods: Goods) -> Mode {
    match voyage.ship.most(voyage.port(), deal, goods, voyage.gold) {
        Ok(most) => Mode::Counting(deal, Tally::new(most.into(), Gold::ZERO)),
        Err(error) => refuse(shell, error),
    }
}

fn strike(shell: &mut Shell, voyage: &mut Voyage, deal: Deal, goods: Goods, count: u8) -> Mode {
    match voyage
        .ship
        .trade(voyage.port(), deal, goods, count, &mut voyage.gold)
    {
        Ok(gold) => {
            shell.audio.effect(&effects::COIN);
            let phrase = if deal == Deal::Buy {
                town::BOUGHT
            } else {
                town::SOLD
            };
            Mode::Saying(Dialog::new(phrase.with([
                &ship::GOODS[goods as usize],
                &count,
                &gold,
            ])))
        }
        Err(error) => refuse(shell, error),
    }
}

fn refuse(shell: &mut Shell, error: TradeError) -> Mode {
    let why = match error {
        TradeError::TooDear => town::TOO_DEAR,
        TradeError::NoRoom => words::NO_ROOM,
        TradeError::SoldOut => words::SOLD_OUT,
        TradeError::NoneAboard => words::NONE_ABOARD,
        TradeError::Glutted => words::GLUTTED,
        TradeError::NotWanted => words::NOT_WANTED,
    };
    Mode::Saying(Dialog::refusal(shell, why))
}
