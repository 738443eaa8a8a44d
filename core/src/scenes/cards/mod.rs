//! The tavern's back room, where the automaton plays cards.

mod binder;
mod board;
mod charts;
mod closeup;
mod counter;
mod figure;
mod list;
mod print;
mod show;
mod table;
mod tabletop;
mod words;

use core::fmt::Display;

use self::binder::Binder;
use self::counter::Spread;
use self::figure::Mood;
use self::list::CardList;
use self::table::{Exit, Table};
pub(crate) use self::tabletop::Tabletop;
use super::Next;
use super::port::draw_purse;
use crate::Buttons;
use crate::assets::art::sprites::cards::{BACK, DIE};
use crate::assets::art::sprites::deck::LANTERN;
use crate::assets::art::stamps::backdrops::CARD_TABLE;
use crate::assets::sound::effects;
use crate::assets::text::{cards as text, common};
use crate::gfx::{Frame, Point};
use crate::rules::cards::Outcome;
use crate::rules::cards::card::Card;
use crate::rules::cards::record::Stake;
use crate::rules::gold::Gold;
use crate::shell::Shell;
use crate::ui::{Cursor, DIALOG_CORNER, Dialog, Popup, Question, Step};
use crate::world::parlour::Winnings;
use crate::world::voyage::Voyage;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Service {
    Play,
    Deck,
    Stall,
    Feats,
    Lesson,
    Leave,
}

enum Page {
    Menu,
    OfferingLesson(Question),
    Stakes(Cursor),
    Table(Table),
    Picking(Spread),
    Paying(Outcome, Winnings, Dialog),
    Binder(Binder),
    Stall(CardList),
    Feats,
}

pub(crate) struct Parlour {
    menu: Popup<Service>,
    page: Page,
    /// Why the last thing was refused. It stands until the next press.
    remark: Option<&'static str>,
}

/// While a game is waiting, no other can be begun.
fn menu(voyage: &Voyage) -> Popup<Service> {
    let is_waiting = voyage.cards.sitting.is_some();
    Popup::new([
        (
            Service::Play,
            if is_waiting { text::RESUME } else { text::PLAY },
        ),
        (Service::Deck, text::DECK),
        (Service::Stall, text::BUY),
        (Service::Feats, text::FEATS),
        (Service::Lesson, text::LESSON),
        (Service::Leave, common::LEAVE),
    ])
    .keeping(|service| service != Service::Lesson || !is_waiting)
}

impl Parlour {
    #[inline(never)]
    pub(crate) fn new(voyage: &Voyage) -> Self {
        Self {
            menu: menu(voyage),
            page: if voyage.cards.is_at_table() {
                Page::Table(Table::new())
            } else {
                Page::Menu
            },
            remark: None,
        }
    }

    #[inline(never)]
    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        if shell.pad.fresh != Buttons::NONE {
            self.remark = None;
        }
        match &mut self.page {
            Page::Menu => match self.menu.update(shell) {
                Step::Stay => {}
                Step::Back | Step::Pick(Service::Leave) => {
                    shell.purser.want_autosave();
                    return Some(Next::LeaveCards);
                }
                Step::Pick(service) => self.serve(shell, voyage, service),
            },
            Page::OfferingLesson(question) => match question.update(shell)? {
                true => self.sit_down(shell, voyage, Stake::Lesson),
                false => self.page = Page::Stakes(Cursor::default()),
            },
            Page::Stakes(cursor) => {
                cursor.steer(shell, counter::STAKES_SHAPE);
                let stake = counter::STAKES[cursor.index()];
                if shell.confirmed() {
                    self.sit_down(shell, voyage, stake);
                } else if shell.cancelled() {
                    self.page = Page::Menu;
                }
            }
            Page::Table(table) => {
                let sitting = voyage.cards.sitting.as_mut()?;
                match table.update(shell, sitting, &mut voyage.dice)? {
                    Exit::SteppedAway => {
                        sitting.is_attended = false;
                        shell.purser.want_autosave();
                        (self.menu, self.page) = (menu(voyage), Page::Menu);
                    }
                    Exit::GameOver => match voyage.offer(shell.bestiary) {
                        offer if offer.is_empty() => self.pay(shell, voyage, None),
                        offer => self.page = Page::Picking(Spread::new(offer)),
                    },
                }
            }
            Page::Picking(spread) => {
                let prize = spread.update(shell)?;
                self.pay(shell, voyage, Some(prize));
            }
            Page::Paying(_, winnings, dialog) => {
                dialog.update(shell).then_some(())?;
                match counter::next_news(winnings) {
                    Some(news) => *dialog = news,
                    None => (self.menu, self.page) = (menu(voyage), Page::Menu),
                }
            }
            Page::Binder(binder) => {
                binder.update(shell, &mut voyage.cards).then_some(())?;
                self.page = Page::Menu;
            }
            Page::Stall(list) => match list.update(shell) {
                Step::Stay => {}
                Step::Back => self.page = Page::Menu,
                Step::Pick(index) => match voyage.buy_card(shell.bestiary, voyage.stall()[index]) {
                    Ok(()) => shell.audio.effect(&effects::COIN),
                    Err(error) => self.remark = Some(counter::refusal(shell, error)),
                },
            },
            Page::Feats => {
                shell.toggled(Buttons::A | Buttons::B).then_some(())?;
                self.page = Page::Menu;
            }
        }
        None
    }

    fn serve(&mut self, shell: &mut Shell, voyage: &mut Voyage, service: Service) {
        let case = &mut voyage.cards;
        self.page = match (service, &mut case.sitting) {
            (Service::Play, Some(sitting)) => {
                sitting.is_attended = true;
                Page::Table(Table::new())
            }
            (Service::Play, _) if case.record.played == 0 && !case.record.is_taught => {
                Page::OfferingLesson(Question::new(text::ASK_LESSON))
            }
            (Service::Play, _) => Page::Stakes(Cursor::default()),
            (Service::Deck, _) => Page::Binder(Binder::new(shell.bestiary, case)),
            (Service::Stall, _) => Page::Stall(CardList::new(voyage.stall().len())),
            (Service::Feats, _) => Page::Feats,
            (Service::Lesson, _) => return self.sit_down(shell, voyage, Stake::Lesson),
            (Service::Leave, _) => Page::Menu,
        };
    }

    fn sit_down(&mut self, shell: &mut Shell, voyage: &mut Voyage, stake: Stake) {
        match voyage.sit_down(shell.bestiary, stake) {
            Ok(()) => {
                shell.purser.want_autosave();
                self.page = Page::Table(Table::new());
            }
            Err(error) => self.remark = Some(counter::refusal(shell, error)),
        }
    }

    fn pay(&mut self, shell: &mut Shell, voyage: &mut Voyage, prize: Option<Card>) {
        let sitting = voyage.cards.sitting.as_ref();
        let outcome = sitting
            .and_then(|game| game.duel.outcome())
            .unwrap_or(Outcome::Lost);
        // This waits to be read, which the last line at the table does not.
        let ending = match (&self.page, sitting) {
            (Page::Table(table), Some(game)) if outcome != Outcome::Won => {
                Some(table.ending(&game.duel))
            }
            _ => None,
        };
        let winnings = voyage.settle_game(prize);
        let parting = text::PARTINGS[outcome as usize];
        let parting: &dyn Display = match &ending {
            Some(ending) => &text::PARTING.with([ending, &parting]),
            None => &parting,
        };
        let dialog = if winnings.gold == Gold::ZERO {
            Dialog::new(parting)
        } else {
            shell.audio.effect(&effects::COIN);
            Dialog::new(text::GOLD_WON.with([parting, &winnings.gold]))
        };
        shell.purser.want_autosave();
        self.page = Page::Paying(outcome, winnings, dialog);
    }

    #[inline(never)]
    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let case = &voyage.cards;
        match &self.page {
            Page::Table(table) => {
                if let Some(sitting) = &case.sitting {
                    table.draw(frame, shell, &sitting.duel);
                }
            }
            Page::Stakes(cursor) => counter::draw_stakes(frame, voyage, *cursor, self.remark),
            Page::Picking(spread) => spread.draw(frame, shell, &case.collection),
            Page::Stall(list) => counter::draw_stall(frame, shell, voyage, list, self.remark),
            Page::Feats => counter::draw_feats(frame, case.record),
            Page::Binder(binder) => binder.draw(frame, shell, case),
            Page::OfferingLesson(question) => {
                draw_room(frame, shell, voyage, Mood::Calm);
                question.draw(frame, shell);
            }
            Page::Paying(outcome, _, dialog) => {
                let mood = if *outcome == Outcome::Won {
                    Mood::Dazed
                } else {
                    Mood::Calm
                };
                draw_room(frame, shell, voyage, mood);
                dialog.draw(frame, shell);
            }
            Page::Menu => {
                draw_room(frame, shell, voyage, Mood::Calm);
                let greeting =
                    text::GREETINGS[usize::from(case.record.played) % text::GREETINGS.len()];
                frame.caption(case.sitting.as_ref().map_or(greeting, |_| text::KEPT));
                self.menu.draw(frame, DIALOG_CORNER);
            }
        }
    }
}

fn draw_room(frame: &mut Frame, shell: &Shell, voyage: &Voyage, mood: Mood) {
    frame.backdrop(&CARD_TABLE, Point::zero(), 0);
    for x in [8, 120] {
        frame.sprite(&LANTERN[1], Point::new(x, 30));
    }
    figure::draw(frame, shell, Point::new(45, 48), mood, None);
    frame.sprite(&BACK, Point::new(8, 130));
    frame.sprite(&BACK, Point::new(10, 127));
    let dealt = voyage.cards.deck.cards().iter().step_by(8);
    for (&card, place) in dealt.zip(0..3) {
        let at = Point::new(42 + 22 * place, 131 - 4 * (place % 2));
        print::small(frame, shell.bestiary, card, at);
    }
    frame.sprite(&DIE[4], Point::new(122, 136));
    draw_purse(frame, voyage.gold);
}
