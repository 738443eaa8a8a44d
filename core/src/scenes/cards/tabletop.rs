//! Table mode: the automaton alone, against real cards.

use core::fmt::Display;

use heapless::Vec;

use super::board::{self, MINE};
use super::charts::{Leaflet, ROW};
use super::print;
use super::show::Show;
use super::words::{ailing, suit_or};
use crate::Buttons;
use crate::assets::sound::effects;
use crate::assets::text::{cards as words, common, front};
use crate::gfx::{Frame, Pen, Rect, SCREEN};
use crate::rules::cards::automaton::Automaton;
use crate::rules::cards::event::{Event, GO_ON, Side, Teller};
use crate::rules::cards::tables::CREATURES;
use crate::rules::cards::tabletop::Entry;
use crate::rules::cards::{Ailment, Suit};
use crate::rules::dice::SeededDice;
use crate::scenes::Next;
use crate::seed::Stream;
use crate::shell::Shell;
use crate::ui::{Cursor, DISABLED, Key, PANEL, QUIET, Question, Shape, turned_place};

/// Older entries are forgotten.
const UNDOS: usize = 16;
const FORM: Rect = Rect::new(0, 127, SCREEN, 99);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Damage,
    Suit,
    Ailment,
    Strip,
    Curse,
    EndTurn,
    Undo,
}

const FIELDS: [Field; words::ENTRIES.len()] = [
    Field::Damage,
    Field::Suit,
    Field::Ailment,
    Field::Strip,
    Field::Curse,
    Field::EndTurn,
    Field::Undo,
];
/// The settings of each field that has a dial. Damage goes in tens.
const NOTCHES: [u8; 4] = [50, 1 + Suit::ALL.len() as u8, Ailment::ALL.len() as u8, 3];

/// What its last turn did to the player, who has to do it to the real cards.
#[derive(Clone, Copy, Default, PartialEq)]
struct Notice {
    hit: Option<(u16, Suit)>,
    ailment: Option<Ailment>,
    swap: bool,
}

/// The dice are undone too, so that undoing is no way to roll again.
#[derive(Clone)]
struct Moment {
    automaton: Automaton,
    dice: SeededDice,
    notice: Notice,
}

enum Mode {
    Entering,
    /// An entry, and the automaton as it is drawn.
    Showing(Entry, Moment, Automaton),
    Tables(Leaflet),
    Leaving(Question),
}

pub(crate) struct Tabletop {
    now: Moment,
    history: Vec<Moment, UNDOS, u8>,
    cursor: Cursor,
    dials: [u8; NOTCHES.len()],
    show: Show,
    mode: Mode,
}

impl Tabletop {
    #[inline(never)]
    pub(crate) fn new(shell: &Shell) -> Self {
        Self {
            now: Moment {
                automaton: Automaton::new(),
                dice: SeededDice::from_seed(shell.charter().seed.stream(Stream::Play)),
                notice: Notice::default(),
            },
            history: Vec::new(),
            cursor: Cursor::default(),
            dials: [1, 0, 0, 0],
            show: Show::default(),
            mode: Mode::Entering,
        }
    }

    fn damage(&self) -> u16 {
        10 * (1 + u16::from(self.dials[0]))
    }

    fn suit(&self) -> Option<Suit> {
        Some(Suit::ALL[usize::from(self.dials[1].checked_sub(1)?)])
    }

    fn ailment(&self) -> Ailment {
        Ailment::ALL[usize::from(self.dials[2])]
    }

    fn is_open(&self, field: Field) -> bool {
        let automaton = &self.now.automaton;
        match field {
            Field::Undo => !self.history.is_empty(),
            Field::EndTurn => true,
            Field::Curse if automaton.curse.is_none() => false,
            _ => !automaton.is_beaten(),
        }
    }

    #[inline(never)]
    pub(crate) fn update(&mut self, shell: &mut Shell) -> Option<Next> {
        match &mut self.mode {
            Mode::Entering if self.now.automaton.fielded == 0 => self.enter(Entry::Begin),
            Mode::Entering => self.fill_in(shell),
            Mode::Showing(entry, before, shown) => {
                self.show.update(shell).then_some(())?;
                let goes_on = self.show.advance(shell, &before.dice, &mut |teller| {
                    *shown = before.automaton;
                    let _stopped_early = shown.enter(*entry, teller);
                });
                if !goes_on {
                    self.mode = Mode::Entering;
                }
            }
            Mode::Tables(leaflet) => self.mode = leaflet.update(shell).then_some(Mode::Entering)?,
            Mode::Leaving(question) => match question.update(shell)? {
                true => return Some(Next::Title),
                false => self.mode = Mode::Entering,
            },
        }
        None
    }

    fn fill_in(&mut self, shell: &mut Shell) {
        self.cursor.steer(shell, Shape::list(FIELDS.len()));
        let (index, (across, _)) = (self.cursor.index(), shell.pad.nudged.axes());
        if let Some(dial) = self.dials.get_mut(index).filter(|_| across != 0) {
            *dial = turned_place((*dial).into(), across, NOTCHES[index].into()) as u8;
            shell.audio.effect(&effects::CURSOR);
        }
        if shell.cancelled() {
            self.mode = Mode::Leaving(Question::grave(words::ASK_LEAVE));
        } else if shell.toggled(Buttons::Y) {
            self.mode = Mode::Tables(Leaflet::at_table(self.now.automaton.table));
        } else if shell.confirmed() {
            let entry = match FIELDS[index] {
                field if !self.is_open(field) => return shell.audio.effect(&effects::REFUSE),
                Field::Damage | Field::Suit => Entry::Damage(self.damage(), self.suit()),
                Field::Ailment => Entry::Ailment(self.ailment()),
                Field::Strip => Entry::Strip(1 + self.dials[3]),
                Field::Curse => Entry::BraveCurse,
                Field::EndTurn if self.now.automaton.is_beaten() => Entry::Begin,
                Field::EndTurn => Entry::EndTurn,
                Field::Undo => {
                    self.now = self.history.pop().unwrap_or_else(|| self.now.clone());
                    self.show = Show::default();
                    return;
                }
            };
            if self.history.is_full() {
                self.history.remove(0);
            }
            self.history.extend(Some(self.now.clone()));
            self.enter(entry);
        }
    }

    fn enter(&mut self, entry: Entry) {
        let Moment {
            automaton, notice, ..
        } = &mut self.now;
        if entry == Entry::Begin {
            *automaton = Automaton::new();
        }
        if matches!(entry, Entry::Begin | Entry::EndTurn) {
            *notice = Notice::default();
        }
        self.mode = Mode::Showing(entry, self.now.clone(), self.now.automaton);
        let Moment {
            automaton,
            dice,
            notice,
        } = &mut self.now;
        let mut striker = automaton.suit;
        let listener = &mut |event| {
            match event {
                Event::Attacked(Side::Automaton, Some(suit), _) => striker = suit,
                Event::Hurt {
                    side: Side::Player,
                    damage,
                    ..
                } => notice.hit = Some((damage, striker)),
                Event::Ailed(Side::Player, ailment) => notice.ailment = Some(ailment),
                Event::ForcedSwap => notice.swap = true,
                _ => {}
            }
            GO_ON
        };
        let _stopped_early = automaton.enter(
            entry,
            &mut Teller {
                dice,
                listener: Some(listener),
            },
        );
    }

    #[inline(never)]
    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell) {
        let (foe, notice) = match &self.mode {
            Mode::Showing(_, before, shown) => (shown, before.notice),
            _ => (&self.now.automaton, self.now.notice),
        };
        board::draw_room(frame, shell, foe, &self.show, CREATURES - foe.fallen());
        board::draw_foe(frame, shell, foe, &self.show);
        frame.plate(MINE, PANEL);
        let pen = Pen::new(MINE.at(5, 4), MINE.width - 10);
        // Before the first entry there is nothing to tell, but what the screen is for.
        if self.history.is_empty() && notice == Notice::default() && foe.curse.is_none() {
            frame.paragraph(pen, 7, words::ABOUT_TABLE_MODE);
        } else {
            draw_notice(frame, pen, foe, notice);
        }
        match &self.mode {
            Mode::Showing(..) => {
                self.show
                    .draw(frame, shell, foe, words::YOUR_CREATURE, words::WON)
            }
            Mode::Tables(leaflet) => leaflet.draw(frame),
            Mode::Leaving(question) => question.draw(frame, shell),
            Mode::Entering => self.draw_form(frame),
        }
    }

    fn draw_form(&self, frame: &mut Frame) {
        frame.plate(FORM, PANEL);
        let suit = suit_or(self.suit(), words::AS_GIVEN);
        let values: [&dyn Display; NOTCHES.len()] = [
            &self.damage(),
            &suit,
            &ailing(self.ailment()),
            &(1 + self.dials[3]),
        ];
        for (index, field) in FIELDS.into_iter().enumerate() {
            let pen = frame.row(
                FORM.inset(3, 4).row(index, ROW),
                index == self.cursor.index(),
            );
            let pen = if self.is_open(field) {
                pen
            } else {
                pen.ink(DISABLED)
            };
            let starts_again = field == Field::EndTurn && self.now.automaton.is_beaten();
            frame.write(
                pen,
                if starts_again {
                    front::NEW_GAME
                } else {
                    words::ENTRIES[index]
                },
            );
            if let Some(&value) = values.get(index) {
                frame.write(pen.right(), common::DIAL.with([value]));
            }
        }
        frame.hints(&[
            (Key::A, words::ENTER),
            (Key::Y, words::TABLES),
            (Key::B, common::LEAVE),
        ]);
    }
}

fn draw_notice(frame: &mut Frame, mut pen: Pen, foe: &Automaton, notice: Notice) {
    frame.write(pen.centred().ink(QUIET), words::TO_YOU);
    pen = pen.down(17);
    if let Some((damage, suit)) = notice.hit {
        frame.sprite(print::symbol(Some(suit)), pen.start(0));
        frame.write(pen.indent(15), words::HIT.with([&damage]));
    } else {
        frame.write(
            pen,
            if notice.swap {
                words::SWAP_SHORT
            } else {
                words::NO_HIT
            },
        );
    }
    if let Some(ailment) = notice.ailment {
        frame.paragraph(pen.down(15), 2, ailing(ailment));
    }
    if let Some(curse) = foe.curse {
        frame.sprite(print::CURSE, pen.down(50).start(0));
        frame.paragraph(
            pen.down(44).indent(15),
            3,
            words::SHORT_CURSES[curse as usize],
        );
    }
}
