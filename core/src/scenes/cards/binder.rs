//! The deck editor.

use brinebound_tables::bestiary::Bestiary;

use super::list::{Captions, CardList};
use super::print;
use crate::Buttons;
use crate::assets::sound::effects;
use crate::assets::text::{cards as words, common, terms};
use crate::gfx::{Frame, Pen, Point, SCREEN};
use crate::rules::cards::Suit;
use crate::rules::cards::builder::Builder;
use crate::rules::cards::card::Card;
use crate::rules::cards::deck::{DECK_SIZE, Deck};
use crate::shell::Shell;
use crate::ui::{DISABLED, Key, Popup, Question, Step};
use crate::world::parlour::CardCase;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Filter {
    All,
    Deck,
    /// A type's creatures and energy.
    Suit(Option<Suit>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    PickBuild,
    PickSuit,
    Show(Filter),
    Build(Option<Suit>),
    Starter,
    Clear,
}

enum Mode {
    Editing,
    Tools(Popup<Tool>),
    Building(Builder),
    Reverting(Question),
}

/// It works on a draft, so the captain's deck is legal at every moment.
pub(super) struct Binder {
    draft: Deck,
    /// The draft as it was when the list was made. What is taken out stays in view, to be put back.
    listed: Deck,
    filter: Filter,
    list: CardList,
    mode: Mode,
    remark: Option<&'static str>,
}

fn suit_menu(first: &'static str, tool: fn(Option<Suit>) -> Tool) -> Mode {
    Mode::Tools(Popup::new(core::array::from_fn::<_, 7, _>(|index| {
        let suit = index.checked_sub(1).map(|index| Suit::ALL[index]);
        (tool(suit), super::words::suit_or(suit, first))
    })))
}

impl Binder {
    pub(super) fn new(bestiary: &Bestiary, case: &CardCase) -> Self {
        let mut binder = Self {
            draft: case.deck.clone(),
            listed: Deck::default(),
            filter: Filter::All,
            list: CardList::default(),
            mode: Mode::Editing,
            remark: None,
        };
        binder.show(bestiary, case, Filter::All);
        binder
    }

    fn cards(&self, bestiary: &Bestiary, case: &CardCase) -> impl Iterator<Item = Card> {
        Card::all(bestiary).filter(move |&card| self.lists(bestiary, case, card))
    }

    #[inline(never)]
    fn lists(&self, bestiary: &Bestiary, case: &CardCase, card: Card) -> bool {
        case.collection.copies(card) > 0
            && match self.filter {
                Filter::All => true,
                Filter::Deck => self.listed.cards().binary_search(&card).is_ok(),
                Filter::Suit(suit) => card.suit(bestiary) == suit,
            }
    }

    #[inline(never)]
    fn show(&mut self, bestiary: &Bestiary, case: &CardCase, filter: Filter) {
        (self.filter, self.mode) = (filter, Mode::Editing);
        self.listed.clone_from(&self.draft);
        self.list = CardList::new(self.cards(bestiary, case).count());
    }

    /// Returns whether it is closed.
    pub(super) fn update(&mut self, shell: &mut Shell, case: &mut CardCase) -> bool {
        let bestiary = shell.bestiary;
        match &mut self.mode {
            Mode::Editing => return self.edit(shell, case),
            Mode::Reverting(question) => match question.update(shell) {
                Some(true) => return true,
                Some(false) => self.mode = Mode::Editing,
                None => {}
            },
            Mode::Building(builder) => {
                if let Some(deck) = builder.step(bestiary, &case.collection) {
                    shell.audio.effect(&effects::CARD);
                    self.draft = deck;
                    self.show(bestiary, case, Filter::Deck);
                }
            }
            Mode::Tools(popup) => match popup.update(shell) {
                Step::Stay => {}
                Step::Back => self.mode = Mode::Editing,
                Step::Pick(Tool::PickBuild) => self.mode = suit_menu(words::BEST, Tool::Build),
                Step::Pick(Tool::PickSuit) => {
                    self.mode =
                        suit_menu(words::PLAIN_AND_CREW, |suit| Tool::Show(Filter::Suit(suit)));
                }
                Step::Pick(Tool::Build(suit)) => self.mode = Mode::Building(Builder::new(suit)),
                Step::Pick(Tool::Show(filter)) => self.show(bestiary, case, filter),
                Step::Pick(Tool::Starter) => {
                    self.draft = Deck::starter(bestiary);
                    self.show(bestiary, case, Filter::Deck);
                }
                Step::Pick(Tool::Clear) => {
                    self.draft = Deck::default();
                    self.show(bestiary, case, Filter::All);
                }
            },
        }
        false
    }

    fn edit(&mut self, shell: &mut Shell, case: &mut CardCase) -> bool {
        if shell.pad.fresh != Buttons::NONE {
            self.remark = None;
        }
        let (across, _) = shell.pad.nudged.axes();
        if !self.list.is_close() {
            if across != 0 {
                self.change(shell, case, across > 0);
                return false;
            }
            if shell.toggled(Buttons::X) {
                self.mode = Mode::Tools(Popup::new([
                    (Tool::PickBuild, words::AUTO_BUILD),
                    (Tool::Show(Filter::All), words::SHOW_ALL),
                    (Tool::Show(Filter::Deck), words::SHOW_DECK),
                    (Tool::PickSuit, words::SHOW_TYPE),
                    (Tool::Starter, words::STARTER),
                    (Tool::Clear, words::CLEAR),
                ]));
                return false;
            }
        }
        match (self.list.update(shell), self.draft.flaw(shell.bestiary)) {
            (Step::Stay, _) => {}
            (Step::Pick(_), _) => self.change(shell, case, true),
            (Step::Back, Some(flaw)) => {
                let words = words::ASK_REVERT.with([&words::FLAWS[flaw as usize]]);
                self.mode = Mode::Reverting(Question::grave(words));
            }
            (Step::Back, None) => {
                case.deck.clone_from(&self.draft);
                return true;
            }
        }
        false
    }

    fn change(&mut self, shell: &mut Shell, case: &CardCase, adds: bool) {
        let Some(card) = self.cards(shell.bestiary, case).nth(self.list.index()) else {
            return;
        };
        let changed = if !adds {
            self.draft.remove(card)
        } else if self.draft.copies(card) < case.collection.copies(card) {
            let added = self.draft.add(card, 1) > 0;
            self.remark = (!added).then_some(words::DECK_FULL);
            added
        } else {
            self.remark = Some(words::NO_MORE);
            false
        };
        shell.audio.effect(if changed {
            &effects::CARD
        } else {
            &effects::REFUSE
        });
    }

    pub(super) fn draw(&self, frame: &mut Frame, shell: &Shell, case: &CardCase) {
        let (bestiary, all) = (shell.bestiary, self.draft.cards());
        let creatures = all
            .iter()
            .filter(|card| matches!(card, Card::Creature(_)))
            .count() as u8;
        let energy = all.iter().filter(|card| card.is_energy()).count() as u8;
        let (size, crew) = (all.len() as u8, all.len() as u8 - creatures - energy);
        let make_up = words::MAKE_UP.with([&creatures, &crew, &energy]);
        let note = |frame: &mut Frame, pen: Pen, card: Card| {
            let (used, owned) = (self.draft.copies(card), case.collection.copies(card));
            let count = if used == 0 { pen.ink(DISABLED) } else { pen };
            match card {
                Card::Energy(_) => frame.write(count, used),
                _ => frame.write(count, terms::FRACTION.with([&used, &owned])),
            };
            if let Card::Creature(_) = card {
                frame.sprite(print::symbol(card.suit(bestiary)), pen.start(40));
            }
        };
        let hints = [
            (Key::Pad, words::COUNT),
            (Key::X, common::MENU),
            (Key::Y, common::DETAILS),
            (Key::B, common::DONE),
        ];
        let captions = Captions {
            title: &words::DECK,
            note: &note,
            foot: match (&self.mode, &self.remark) {
                (Mode::Building(_), _) => &words::BUILDING,
                (_, Some(remark)) => remark,
                (_, None) => &make_up,
            },
            hints: if matches!(self.mode, Mode::Editing) {
                &hints
            } else {
                &[]
            },
        };
        if let Some(pen) =
            self.list
                .draw(frame, bestiary, &mut self.cards(bestiary, case), &captions)
        {
            frame.write(pen, terms::FRACTION.with([&size, &(DECK_SIZE as u8)]));
        }
        match &self.mode {
            Mode::Tools(popup) => popup.draw(frame, Point::new(SCREEN, 226)),
            Mode::Reverting(question) => question.draw(frame, shell),
            Mode::Editing | Mode::Building(_) => {}
        }
    }
}
