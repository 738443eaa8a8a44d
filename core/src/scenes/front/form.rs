//! The choices before a new game or a skirmish.

use heapless::String;

use crate::assets::sound::effects;
use crate::assets::text::{common, front as words, saves, terms};
use crate::gfx::{Frame, Rect};
use crate::rules::RuleSet;
use crate::rules::difficulty::Difficulty;
use crate::save::{LoadError, Slot};
use crate::scenes::{Commission, Next};
use crate::shell::Shell;
use crate::ui::{
    ABOVE_DIALOG, Cursor, Emblem, Key, Keyboard, PANEL, Question, Shape, Step, Typing, turned,
};
use crate::world::voyage::{self, Charter};
use crate::{Seed, Setup, Start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Seed,
    Rules,
    Mode,
    Difficulty,
    /// The slot of a new game, or the scene of a skirmish.
    Kind,
    Go,
}

const _: () = assert!(words::SCENES.len() == Start::ALL.len());

#[derive(Clone, Copy, Debug)]
enum Kind {
    /// Without a slot the voyage is not saved.
    NewGame(Option<Slot>),
    Skirmish(Start),
}

impl Kind {
    fn fields(self) -> &'static [Field] {
        use Field::{Difficulty, Go, Kind, Mode, Rules, Seed};
        match self {
            Self::NewGame(_) => &[Seed, Rules, Mode, Difficulty, Kind, Go],
            Self::Skirmish(_) => &[Seed, Rules, Kind, Go],
        }
    }
}

enum Mode {
    Filling,
    Typing(Keyboard),
    Replacing(Question),
}

/// The charter's choices are kept in the shell's setup, so they outlast the form.
pub(super) struct Form {
    kind: Kind,
    cursor: Cursor,
    /// The seed as it was typed, which is easier to pass on than its hash.
    typed: String<20, u8>,
    mode: Mode,
}

/// The slots that a new game may take.
fn open_slots(shell: &Shell) -> impl Iterator<Item = Slot> + Clone {
    shell
        .purser
        .slots()
        .iter()
        .copied()
        .filter(|&slot| shell.purser.check_writable(slot).is_ok())
}

/// The choice `by` places on from the current one, wrapping round.
fn cycled<T: Copy + PartialEq>(choices: impl Iterator<Item = T> + Clone, current: T, by: i8) -> T {
    let count = choices.clone().count();
    let at = choices
        .clone()
        .position(|choice| choice == current)
        .unwrap_or(0);
    choices
        .cycle()
        .nth((at + count).saturating_add_signed(by.into()))
        .unwrap_or(current)
}

impl Form {
    pub(super) fn new_game(shell: &Shell) -> Self {
        Self::new(Kind::NewGame(
            shell
                .purser
                .first_empty()
                .or_else(|| open_slots(shell).next()),
        ))
    }

    /// A new game on the terms of an old one.
    pub(super) fn again(shell: &mut Shell, charter: Charter) -> Self {
        let setup = &mut shell.setup;
        (setup.seed, setup.rules) = (Some(charter.seed), charter.rules);
        (setup.mode, setup.difficulty) = (charter.mode, charter.difficulty);
        Self::new_game(shell)
    }

    pub(super) fn skirmish(shell: &Shell) -> Self {
        Self::new(Kind::Skirmish(shell.setup.start.unwrap_or(Start::Island)))
    }

    fn new(kind: Kind) -> Self {
        Self {
            kind,
            cursor: Cursor::at(kind.fields().len() - 1),
            typed: String::new(),
            mode: Mode::Filling,
        }
    }

    pub(super) fn name(&self) -> &'static str {
        match (&self.mode, self.kind) {
            (Mode::Typing(_), _) => "seed",
            (_, Kind::NewGame(_)) => "new-game",
            (_, Kind::Skirmish(_)) => "skirmish",
        }
    }

    pub(super) fn update(&mut self, shell: &mut Shell) -> Step<Next> {
        match &mut self.mode {
            Mode::Filling => return self.fill(shell),
            Mode::Typing(keyboard) => match keyboard.update(shell) {
                Step::Stay => return Step::Stay,
                Step::Back => {}
                Step::Pick(()) => {
                    self.typed = String::try_from(keyboard.text()).unwrap_or_default();
                    shell.setup.seed =
                        (!self.typed.is_empty()).then(|| Seed::from_text(&self.typed));
                }
            },
            Mode::Replacing(question) => match question.update(shell) {
                None => return Step::Stay,
                Some(true) => return Step::Pick(self.begin(shell)),
                Some(false) => {}
            },
        }
        self.mode = Mode::Filling;
        Step::Stay
    }

    fn fill(&mut self, shell: &mut Shell) -> Step<Next> {
        let fields = self.kind.fields();
        self.cursor.steer(shell, Shape::list(fields.len()));
        if shell.cancelled() {
            return Step::Back;
        }
        let confirmed = shell.confirmed();
        let by = if confirmed {
            1
        } else {
            shell.pad.fresh.axes().0
        };
        match (fields[self.cursor.index()], &mut self.kind) {
            (Field::Seed, _) if confirmed => self.mode = Mode::Typing(Keyboard::new(Typing::Seed)),
            (Field::Go, Kind::NewGame(Some(slot)))
                if confirmed && !shell.purser.is_empty(*slot) =>
            {
                self.mode = Mode::Replacing(Question::grave(saves::ASK_REPLACE.with([slot])));
            }
            (Field::Go, _) if confirmed => return Step::Pick(self.begin(shell)),
            _ if by == 0 => return Step::Stay,
            (Field::Rules, _) => {
                let all = [RuleSet::Standard, RuleSet::Classic];
                shell.setup.rules = turned(&all, shell.setup.rules as usize, by);
            }
            (Field::Mode, _) => {
                shell.setup.mode = turned(&voyage::Mode::ALL, shell.setup.mode as usize, by)
            }
            (Field::Difficulty, _) => {
                shell.setup.difficulty =
                    turned(&Difficulty::ALL, shell.setup.difficulty as usize, by)
            }
            (Field::Kind, Kind::NewGame(Some(slot))) => {
                *slot = cycled(open_slots(shell), *slot, by)
            }
            (Field::Kind, Kind::Skirmish(start)) => {
                *start = turned(Start::ALL, *start as usize, by)
            }
            _ => return Step::Stay,
        }
        shell.audio.effect(&effects::CURSOR);
        Step::Stay
    }

    fn begin(&self, shell: &Shell) -> Next {
        let charter = shell.charter();
        match self.kind {
            Kind::NewGame(slot) => {
                let Setup {
                    mode, difficulty, ..
                } = shell.setup;
                let charter = Charter {
                    mode,
                    difficulty,
                    ..charter
                };
                Next::Starters(Commission { charter, slot })
            }
            Kind::Skirmish(start) => Next::Skirmish(
                Commission {
                    charter,
                    slot: shell.purser.spare_slot(),
                },
                start,
            ),
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, shell: &Shell) {
        if let Mode::Typing(keyboard) = &self.mode {
            return keyboard.draw(frame, shell, words::SEED, words::IF_BLANK);
        }
        let title = if matches!(self.kind, Kind::NewGame(_)) {
            words::NEW_GAME
        } else {
            words::SKIRMISH
        };
        frame.page(Emblem::Settings, title);
        frame.plate(ABOVE_DIALOG, PANEL);
        let fields = self.kind.fields();
        let rows = ABOVE_DIALOG.inset(4, 6);
        for (index, field) in fields.iter().copied().enumerate() {
            self.draw_field(
                frame,
                shell,
                field,
                rows.row(index, rows.height / fields.len() as i32),
                index == self.cursor.index(),
            );
        }
        if let Mode::Replacing(question) = &self.mode {
            return question.draw(frame, shell);
        }
        let field = fields[self.cursor.index()];
        frame.caption(match (field, self.kind) {
            (Field::Seed, _) => words::ABOUT_SEED,
            (Field::Rules, _) => words::ABOUT_RULES[shell.setup.rules as usize],
            (Field::Mode, _) => words::ABOUT_MODES[shell.setup.mode as usize],
            (Field::Difficulty, _) => words::ABOUT_DIFFICULTIES[shell.setup.difficulty as usize],
            (Field::Kind, Kind::NewGame(None)) => words::ABOUT_NO_SLOT,
            (Field::Kind, Kind::NewGame(_)) => words::ABOUT_SLOT,
            (Field::Go, Kind::NewGame(_)) => words::ABOUT_NEW_GAME,
            (Field::Kind, Kind::Skirmish(start)) => words::ABOUT_SCENES[start as usize],
            (Field::Go, Kind::Skirmish(_)) if shell.purser.spare_slot().is_none() => {
                words::ABOUT_UNSAVED_SKIRMISH
            }
            (Field::Go, Kind::Skirmish(_)) => words::ABOUT_SKIRMISH,
        });
        let verb = if field == Field::Go {
            words::START
        } else {
            common::CHANGE
        };
        frame.hints(&[(Key::A, verb), (Key::B, common::BACK)]);
    }

    fn draw_field(&self, frame: &mut Frame, shell: &Shell, field: Field, row: Rect, chosen: bool) {
        let pen = frame.row(row, chosen);
        let value = pen.indent(40).right();
        let label = match (field, self.kind) {
            (Field::Go, _) => {
                frame.write(pen.short_by(9).centred(), words::SET_SAIL);
                return;
            }
            (Field::Seed, _) => {
                match shell.setup.seed {
                    None => frame.write(value, words::RANDOM),
                    Some(seed) if self.typed.is_empty() => frame.write(value, seed),
                    Some(_) => frame.write(value, &self.typed),
                };
                words::SEED
            }
            (Field::Rules, _) => {
                frame.write(
                    value,
                    common::DIAL.with([&terms::RULES[shell.setup.rules as usize]]),
                );
                words::RULES
            }
            (Field::Mode, _) => {
                frame.write(
                    value,
                    common::DIAL.with([&terms::MODES[shell.setup.mode as usize]]),
                );
                words::MODE
            }
            (Field::Difficulty, _) => {
                let difficulty = terms::DIFFICULTIES[shell.setup.difficulty as usize];
                frame.write(value, common::DIAL.with([&difficulty]));
                words::DIFFICULTY
            }
            (Field::Kind, Kind::Skirmish(start)) => {
                frame.write(value, common::DIAL.with([&words::SCENES[start as usize]]));
                words::SCENE
            }
            (Field::Kind, Kind::NewGame(slot)) => {
                match slot.map(|slot| (slot, shell.purser.contents(slot).err())) {
                    None => frame.write(value, words::NO_SLOT),
                    Some((slot, Some(LoadError::Empty))) => {
                        frame.write(value, common::DIAL.with([&words::FREE.with([&slot])]))
                    }
                    Some((slot, _)) => {
                        frame.write(value, common::DIAL.with([&words::TAKEN.with([&slot])]))
                    }
                };
                words::SLOT
            }
        };
        frame.write(pen, label);
    }
}
