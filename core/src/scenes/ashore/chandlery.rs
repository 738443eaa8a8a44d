//! The chandlery: a free top-up, the ship's stores, and under the Standard rules a shop.

use core::fmt::{self, Display};

use brinebound_tables::item::ItemId;

use crate::RuleSet;
use crate::assets::art::stamps::backdrops::CHANDLERY;
use crate::assets::sound::effects;
use crate::assets::text::{common, items, port, town as words};
use crate::gfx::{Frame, Point};
use crate::rules::bag::{all_items, item};
use crate::rules::gold::Gold;
use crate::rules::shop::{self, BuyError};
use crate::scenes::Next;
use crate::scenes::menus::bag::{draw_shelf, shelf};
use crate::scenes::port::{Market, draw_purse};
use crate::shell::Shell;
use crate::ui::{Cursor, DIALOG_CORNER, Dialog, Emblem, Key, Popup, Step, Tally};
use crate::world::voyage::Voyage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Deal {
    Buy,
    Sell,
}

impl Deal {
    fn goods(self, voyage: &Voyage) -> impl Iterator<Item = (ItemId, Gold)> {
        all_items().filter_map(move |id| match self {
            Self::Buy => Some((
                id,
                shop::asking_price(voyage.rules(), voyage.charter.difficulty, id)?,
            )),
            Self::Sell => Some((
                id,
                shop::offer(voyage.rules(), id).filter(|_| voyage.bag.count(id) > 0)?,
            )),
        })
    }

    /// The most that can change hands. At least 1, so that the rules can say why not.
    fn most(self, voyage: &Voyage, id: ItemId, price: Gold) -> u16 {
        let most = match self {
            Self::Buy => {
                (voyage.gold.get() / price.get()).min(voyage.bag.room_for(id).into()) as u8
            }
            Self::Sell => voyage.bag.count(id),
        };
        most.max(1).into()
    }

    fn strike(self, shell: &mut Shell, voyage: &mut Voyage, id: ItemId, count: u8) -> Dialog {
        let (rules, name) = (voyage.rules(), item(id).name);
        let (phrase, gold) = match self {
            Self::Buy => match shop::buy(
                rules,
                voyage.charter.difficulty,
                id,
                count,
                &mut voyage.bag,
                &mut voyage.gold,
            ) {
                Ok(gold) => (words::BOUGHT, gold),
                Err(BuyError::BagFull) => return Dialog::refusal(shell, words::BAG_FULL),
                Err(_) => return Dialog::refusal(shell, words::TOO_DEAR),
            },
            Self::Sell => match shop::sell(rules, id, count, &mut voyage.bag, &mut voyage.gold) {
                Ok(gold) => (words::SOLD, gold),
                Err(_) => return Dialog::refusal(shell, items::NONE_LEFT),
            },
        };
        shell.audio.effect(&effects::COIN);
        Dialog::new(phrase.with([&name, &count, &gold]))
    }
}

#[derive(Clone, Copy)]
enum Service {
    Deal(Deal),
    Market,
    Leave,
}

enum Mode {
    Greeting(Dialog),
    Choosing,
    Browsing(Deal),
    Counting(Deal, ItemId, Tally),
    Saying(Deal, Dialog),
    Market(Market),
}

pub(crate) struct Chandlery {
    menu: Popup<Service>,
    cursor: Cursor,
    mode: Mode,
}

impl Chandlery {
    pub(crate) fn new(shell: &mut Shell, voyage: &mut Voyage) -> Self {
        let given = voyage.bag.top_up();
        let given = given.iter().filter(|(_, count)| *count > 0);
        let list = fmt::from_fn(|f| {
            given
                .clone()
                .enumerate()
                .try_for_each(|(index, (id, count))| {
                    write!(
                        f,
                        "{}{} {}",
                        if index > 0 { ", " } else { "" },
                        item(*id).name,
                        items::COUNT.with([count])
                    )
                })
        });
        let greeting = if given.clone().next().is_some() {
            shell.audio.effect(&effects::HEAL);
            Dialog::new(words::TOPPED_UP.with([&list as &dyn Display]))
        } else {
            Dialog::new(words::WELL_STOCKED)
        };
        let has_shop = voyage.rules() == RuleSet::Standard;
        let menu = Popup::new([
            (Service::Deal(Deal::Buy), words::BUY),
            (Service::Deal(Deal::Sell), words::SELL),
            (Service::Market, port::MARKET),
            (Service::Leave, common::LEAVE),
        ])
        .keeping(|service| has_shop || !matches!(service, Service::Deal(_)));
        Self {
            menu,
            cursor: Cursor::default(),
            mode: Mode::Greeting(greeting),
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        if matches!(self.mode, Mode::Market(_)) {
            "market"
        } else {
            "chandlery"
        }
    }

    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        self.mode = match &mut self.mode {
            Mode::Greeting(dialog) => dialog.update(shell).then_some(Mode::Choosing)?,
            Mode::Market(market) => market.update(shell, voyage).then_some(Mode::Choosing)?,
            Mode::Choosing => match self.menu.update(shell) {
                Step::Stay => return None,
                Step::Back | Step::Pick(Service::Leave) => return Some(Next::Outdoors),
                Step::Pick(Service::Market) => Mode::Market(Market::new(shell, voyage)),
                Step::Pick(Service::Deal(deal)) => {
                    self.cursor = Cursor::default();
                    Mode::Browsing(deal)
                }
            },
            Mode::Browsing(_) if shell.cancelled() => Mode::Choosing,
            Mode::Browsing(deal) => {
                self.cursor.steer(shell, shelf(deal.goods(voyage).count()));
                let (id, price) = deal
                    .goods(voyage)
                    .nth(self.cursor.index())
                    .filter(|_| shell.confirmed())?;
                Mode::Counting(*deal, id, Tally::new(deal.most(voyage, id, price), price))
            }
            Mode::Counting(deal, id, tally) => match tally.update(shell) {
                Step::Stay => return None,
                Step::Back => Mode::Browsing(*deal),
                Step::Pick(count) => {
                    Mode::Saying(*deal, deal.strike(shell, voyage, *id, count as u8))
                }
            },
            Mode::Saying(deal, dialog) => dialog.update(shell).then_some(Mode::Browsing(*deal))?,
        };
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        frame.backdrop(&CHANDLERY, Point::zero(), shell.clock);
        match &self.mode {
            Mode::Greeting(dialog) => dialog.draw(frame, shell),
            Mode::Market(market) => market.draw(frame, shell, voyage),
            Mode::Choosing => {
                draw_purse(frame, voyage.gold);
                frame.caption(words::CHANDLERY_GREETING);
                self.menu.draw(frame, DIALOG_CORNER);
            }
            Mode::Browsing(deal) => {
                let verb = self.draw_goods(frame, voyage, *deal);
                let cursor = self.cursor.fitted(shelf(deal.goods(voyage).count()));
                let chosen = deal.goods(voyage).nth(cursor.index());
                match chosen {
                    Some((id, _)) => {
                        frame.caption(words::GOODS.with([&item(id).about, &voyage.bag.count(id)]))
                    }
                    None => frame.caption(words::NOTHING_TO_SELL),
                }
                frame.hints(
                    &[(Key::A, verb), (Key::B, common::BACK)][usize::from(chosen.is_none())..],
                );
            }
            Mode::Counting(deal, id, tally) => {
                let verb = self.draw_goods(frame, voyage, *deal);
                tally.draw(frame, item(*id).name, verb);
            }
            Mode::Saying(deal, dialog) => {
                self.draw_goods(frame, voyage, *deal);
                dialog.draw(frame, shell);
            }
        }
    }

    /// Returns the word for the deal.
    fn draw_goods(&self, frame: &mut Frame, voyage: &Voyage, deal: Deal) -> &'static str {
        let verb = if deal == Deal::Buy {
            words::BUY
        } else {
            words::SELL
        };
        let note = frame.page(Emblem::Bag, verb);
        frame.price(note, voyage.gold);
        draw_shelf(
            frame,
            self.cursor,
            deal.goods(voyage).count(),
            deal.goods(voyage),
            |frame, pen, price| {
                frame.price(pen, price);
            },
        );
        verb
    }
}
