//! A haven's notice board.

use heapless::Vec;

use super::leaf::{self, Whither};
use crate::assets::art::sprites::journal::TASKS;
use crate::assets::sound::effects;
use crate::assets::text::{common, journal as words, town};
use crate::gfx::Frame;
use crate::shell::Shell;
use crate::ui::{Cursor, Dialog, Key, QUIET, Question, Shape};
use crate::world::quest::{Quest, Refusal, SHOWN, Task};
use crate::world::voyage::Voyage;

enum Mode {
    Reading,
    Buying(Question),
    Saying(Dialog),
}

pub(crate) struct NoticeBoard {
    notices: Vec<Quest, SHOWN, u8>,
    cursor: Cursor,
    whither: Option<Whither>,
    mode: Mode,
}

impl NoticeBoard {
    pub(crate) fn new(shell: &Shell, voyage: &Voyage) -> Self {
        let mut board = Self {
            notices: voyage.notices(shell.bestiary),
            cursor: Cursor::default(),
            whither: None,
            mode: Mode::Reading,
        };
        board.reckon(voyage);
        board
    }

    fn chosen(&self) -> Option<Quest> {
        self.notices.get(self.cursor.index()).copied()
    }

    fn reckon(&mut self, voyage: &Voyage) {
        self.cursor = self.cursor.fitted(Shape::list(self.notices.len()));
        self.whither = self.chosen().map(|quest| Whither::new(voyage, quest.isle));
    }

    /// Returns whether it has closed.
    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> bool {
        if matches!(self.mode, Mode::Reading) && shell.cancelled() {
            return true;
        } else if let Some(mode) = self.next_mode(shell, voyage) {
            self.mode = mode;
            self.reckon(voyage);
        }
        false
    }

    fn next_mode(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Mode> {
        let chosen = self.chosen();
        let quest = match &mut self.mode {
            Mode::Saying(dialog) => return dialog.update(shell).then_some(Mode::Reading),
            Mode::Buying(question) => match question.update(shell)? {
                true => chosen?,
                false => return Some(Mode::Reading),
            },
            Mode::Reading => match chosen.filter(|_| shell.confirmed()) {
                Some(quest) if quest.task == Task::Treasure => {
                    let question = Question::new(words::ASK_BUY.with([&quest.price()]));
                    return Some(Mode::Buying(question));
                }
                Some(quest) => quest,
                None => {
                    let before = self.cursor;
                    self.cursor.steer(shell, Shape::list(self.notices.len()));
                    return (self.cursor != before).then_some(Mode::Reading);
                }
            },
        };
        Some(Mode::Saying(match voyage.accept(quest) {
            Ok(()) => {
                self.notices.remove(self.cursor.index());
                shell.audio.effect(&effects::CARD);
                shell.purser.want_autosave();
                Dialog::new(words::TAKEN)
            }
            Err(Refusal::HandsFull) => Dialog::refusal(shell, words::HANDS_FULL),
            Err(Refusal::TooDear) => Dialog::refusal(shell, town::TOO_DEAR),
        }))
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let note = frame.page_with(&TASKS[Task::Tamer.kind()], &words::NOTICES);
        frame.price(note, voyage.gold);
        let pen = leaf::draw_quests(frame, shell, &self.notices, 0, self.cursor);
        let hints = [(Key::A, words::TAKE), (Key::B, common::BACK)];
        match (&self.mode, self.chosen()) {
            (Mode::Buying(question), _) => question.draw(frame, shell),
            (Mode::Saying(dialog), _) => dialog.draw(frame, shell),
            (Mode::Reading, Some(quest)) => {
                let terms = quest.terms(shell.bestiary, voyage);
                leaf::draw_terms(frame, voyage, &terms, self.whither);
                frame.hints(&hints);
            }
            (Mode::Reading, None) => {
                frame.paragraph(pen.ink(QUIET), 3, words::BARE);
                frame.hints(&hints[1..]);
            }
        }
    }
}
