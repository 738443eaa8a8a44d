//! The journal, which says what to do next and where, and the notice board that fills it.

mod board;
mod leaf;
mod scrap;

pub(crate) use self::board::NoticeBoard;
use self::leaf::Whither;
use crate::Buttons;
use crate::assets::art::sprites::journal::{COMPASS, PIN};
use crate::assets::sound::effects;
use crate::assets::text::{common, journal as words};
use crate::gfx::Frame;
use crate::shell::Shell;
use crate::ui::{Cursor, Dialog, Emblem, Key, QUIET, Question, Shape};
use crate::world::island::Island;
use crate::world::quest::{Hunt, Quest, Task};
use crate::world::voyage::Voyage;

/// Tells of a commission that has been paid, or whose pirate has been sighted.
pub(crate) fn announce(shell: &mut Shell, quest: Quest) -> Dialog {
    if quest.task == Task::Ship(Hunt::Engaged) {
        shell.audio.effect(&effects::ALERT);
    } else {
        shell.audio.effect(&effects::TREASURE);
        shell.purser.want_autosave();
    }
    Dialog::new(quest.news())
}

/// Digs where the captain stands, if a map says that this beach is worth it.
pub(crate) fn dig(shell: &mut Shell, voyage: &mut Voyage, island: &Island) -> Option<Dialog> {
    Some(match voyage.dig(island)? {
        Ok(quest) => announce(shell, quest),
        Err(spot) => {
            shell.audio.effect(&effects::SCRAMBLE);
            let bearing = scrap::bearing(voyage.roam.captain.cell, spot);
            Dialog::new(words::ONLY_SAND.with([&bearing]))
        }
    })
}

#[derive(Debug)]
enum Mode {
    Listing,
    Map(Quest),
    Abandoning(Question),
}

/// The campaign is the first row, and the commissions in hand follow it.
#[derive(Debug)]
pub(crate) struct JournalMenu {
    cursor: Cursor,
    whither: Option<Whither>,
    mode: Mode,
}

fn followed_row(voyage: &Voyage) -> usize {
    (voyage.quests.followed).map_or(0, |place| usize::from(place) + 1)
}

impl JournalMenu {
    pub(crate) fn new(shell: &Shell, voyage: &Voyage) -> Self {
        let mut menu = Self {
            cursor: Cursor::at(followed_row(voyage)),
            whither: None,
            mode: Mode::Listing,
        };
        menu.reckon(shell, voyage);
        menu
    }

    fn place(&self) -> Option<usize> {
        self.cursor.index().checked_sub(1)
    }

    fn quest(&self, voyage: &Voyage) -> Option<Quest> {
        voyage.quests.in_hand.get(self.place()?).copied()
    }

    fn reckon(&mut self, shell: &Shell, voyage: &Voyage) {
        let isle = match self.quest(voyage) {
            Some(quest) => Some(voyage.next_stop(shell.bestiary, quest)),
            None => voyage.objective().isle,
        };
        self.whither = isle.map(|isle| Whither::new(voyage, isle));
    }

    /// Returns whether it has closed.
    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> bool {
        let before = (self.cursor, voyage.quests.in_hand.len());
        match &mut self.mode {
            Mode::Listing if shell.cancelled() => return true,
            Mode::Listing => self.list(shell, voyage),
            Mode::Map(_) => {
                if shell.toggled(Buttons::A | Buttons::B | Buttons::Y) {
                    self.mode = Mode::Listing;
                }
            }
            Mode::Abandoning(question) => {
                let Some(is_sure) = question.update(shell) else {
                    return false;
                };
                self.mode = Mode::Listing;
                if let Some(place) = self.place().filter(|_| is_sure) {
                    voyage.quests.abandon(place);
                    self.cursor = Cursor::at(place);
                }
            }
        }
        if before != (self.cursor, voyage.quests.in_hand.len()) {
            self.reckon(shell, voyage);
        }
        false
    }

    fn list(&mut self, shell: &mut Shell, voyage: &mut Voyage) {
        let rows = 1 + voyage.quests.in_hand.len();
        self.cursor.steer(shell, Shape::list(rows));
        if shell.confirmed() {
            voyage.quests.followed = self.place().map(|place| place as u8);
        } else if let Some(quest) = self.quest(voyage) {
            if shell.toggled(Buttons::Y) {
                self.mode = Mode::Map(quest);
            } else if shell.toggled(Buttons::X) {
                self.mode = Mode::Abandoning(Question::grave(words::ASK_DROP));
            }
        }
    }

    /// There is an island while the captain is out of doors on it.
    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        voyage: &Voyage,
        island: Option<&Island>,
    ) {
        if let Mode::Map(quest) = self.mode {
            return scrap::draw(frame, shell, voyage, island, quest);
        }
        let note = frame.page(Emblem::Journal, words::TITLE);
        frame.write(note, words::DAY.with([&(u32::from(voyage.day) + 1)]));
        let quests = &voyage.quests.in_hand;
        leaf::draw_quests(frame, shell, quests, 1, self.cursor);
        let pen = leaf::draw_row(frame, 0, &COMPASS, self.cursor);
        frame.write(pen, words::CAMPAIGN);
        frame.sprite(&PIN, leaf::row(followed_row(voyage)).at(216, 1));
        if quests.is_empty() {
            frame.paragraph(pen.down(40).ink(QUIET), 2, words::NONE_IN_HAND);
        }
        if let Mode::Abandoning(question) = &self.mode {
            return question.draw(frame, shell);
        }
        let (follow, back) = ((Key::A, words::FOLLOW), (Key::B, common::BACK));
        if let Some(quest) = self.quest(voyage) {
            let terms = quest.terms(shell.bestiary, voyage);
            leaf::draw_terms(frame, voyage, &terms, self.whither);
            frame.hints(&[follow, (Key::Y, words::MAP), (Key::X, words::DROP), back]);
        } else {
            leaf::draw_terms(frame, voyage, &voyage.objective().what, self.whither);
            frame.hints(&[follow, back][usize::from(quests.is_empty())..]);
        }
    }
}
