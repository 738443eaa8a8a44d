//! The menu that X opens, and the screens that it leads to.

use super::bag::BagMenu;
use super::help::HelpMenu;
use super::logbook::LogbookMenu;
use super::party::PartyMenu;
use super::settings::SettingsMenu;
use super::slots::SlotList;
use crate::Buttons;
use crate::assets::art::sprites::ui::BATTERY;
use crate::assets::text::{common, help, journal, menus, saves, settings, terms};
use crate::gfx::{Frame, LINE_HEIGHT, Pen, Rect, SCREEN};
use crate::save::{SaveError, Slot, Warning};
use crate::scenes::Next;
use crate::scenes::journal::JournalMenu;
use crate::shell::{Errand, Shell};
use crate::ui::{DARK, Emblem, GOLDEN, Key, LIGHT, PANEL, Question, Shape, Step};
use crate::world::island::Island;
use crate::world::voyage::Voyage;

const ENTRIES: [(Emblem, &str); 8] = [
    (Emblem::Party, menus::PARTY),
    (Emblem::Bag, menus::BAG),
    (Emblem::Logbook, menus::BESTIARY),
    (Emblem::Save, menus::SAVE),
    (Emblem::Journal, journal::TITLE),
    (Emblem::Settings, settings::TITLE),
    (Emblem::Help, help::TITLE),
    (Emblem::Quit, menus::QUIT),
];
const ROW_HEIGHT: i32 = 21;
const MENU: Rect = Rect::new(134, 2, 104, ENTRIES.len() as i32 * ROW_HEIGHT + 8);
const STATUS: Rect = Rect::new(2, 188, SCREEN - 4, 36);

#[derive(Debug)]
enum Mode {
    Listing,
    Party(PartyMenu),
    Bag(BagMenu),
    Logbook(LogbookMenu),
    Journal(JournalMenu),
    Settings(SettingsMenu),
    Help(HelpMenu),
    /// A voyage that has no slot yet is given one.
    Placing(SlotList, Option<(Slot, Question)>),
    Quitting(Question),
}

#[derive(Debug)]
pub(crate) struct PauseMenu {
    mode: Mode,
    /// Whether closing the screen that is open closes the whole menu.
    shortcut: bool,
}

impl PauseMenu {
    /// Opens the menu on X, or the bag on Y.
    pub(crate) fn opened(shell: &mut Shell) -> Option<Self> {
        if shell.toggled(Buttons::X) {
            Some(Self {
                mode: Mode::Listing,
                shortcut: false,
            })
        } else {
            shell.toggled(Buttons::Y).then(|| Self {
                mode: Mode::Bag(BagMenu::default()),
                shortcut: true,
            })
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        match &self.mode {
            Mode::Listing | Mode::Quitting(_) => "menu",
            Mode::Party(party) => party.name(),
            Mode::Bag(_) => "bag",
            Mode::Logbook(_) => "bestiary",
            Mode::Journal(_) => "journal",
            Mode::Settings(_) => "settings",
            Mode::Help(_) => "help",
            Mode::Placing(..) => "slots",
        }
    }

    /// Whether it covers the scene behind it.
    pub(crate) fn fills_screen(&self) -> bool {
        !matches!(self.mode, Mode::Listing | Mode::Quitting(_))
    }

    /// Whether it lies over the scene, and only a button can change it.
    pub(crate) fn is_waiting(&self) -> bool {
        match &self.mode {
            Mode::Listing => true,
            Mode::Quitting(question) => question.is_asked(),
            _ => false,
        }
    }

    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Step<Next> {
        let closed = match &mut self.mode {
            Mode::Listing => return self.list(shell, voyage),
            Mode::Party(party) => party.update(shell, voyage),
            Mode::Bag(bag) => bag.update(shell, voyage),
            Mode::Logbook(logbook) => logbook.update(shell),
            Mode::Journal(journal) => journal.update(shell, voyage),
            Mode::Settings(settings) => settings.update(shell),
            Mode::Help(help) => help.update(shell),
            Mode::Placing(list, doubt) => place(shell, list, doubt),
            Mode::Quitting(question) => match question.update(shell) {
                Some(true) => return Step::Pick(Next::Title),
                answer => answer.is_some(),
            },
        };
        if closed {
            self.mode = Mode::Listing;
        }
        if closed && self.shortcut {
            Step::Back
        } else {
            Step::Stay
        }
    }

    fn list(&mut self, shell: &mut Shell, voyage: &Voyage) -> Step<Next> {
        let mut cursor = shell.bookmarks.pause;
        cursor.steer(shell, Shape::list(ENTRIES.len()));
        shell.bookmarks.pause = cursor;
        if shell.cancelled() || shell.toggled(Buttons::X) {
            return Step::Back;
        } else if shell.confirmed() {
            self.mode = match ENTRIES[cursor.index()].0 {
                Emblem::Party => Mode::Party(PartyMenu::new(shell, voyage)),
                Emblem::Bag => Mode::Bag(BagMenu::default()),
                Emblem::Logbook => Mode::Logbook(LogbookMenu::default()),
                Emblem::Journal => Mode::Journal(JournalMenu::new(shell, voyage)),
                Emblem::Save => save(shell),
                Emblem::Settings => Mode::Settings(SettingsMenu::new(shell)),
                Emblem::Help => Mode::Help(HelpMenu::default()),
                _ => Mode::Quitting(Question::grave(menus::ASK_QUIT)),
            };
        }
        Step::Stay
    }

    /// Like [`draw`](Self::draw), out of doors, where the journal's maps can be read.
    pub(crate) fn draw_ashore(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        voyage: &Voyage,
        island: &Island,
    ) {
        match &self.mode {
            Mode::Journal(journal) => journal.draw(frame, shell, voyage, Some(island)),
            _ => self.draw(frame, shell, voyage),
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        match &self.mode {
            Mode::Listing => {
                draw_entries(frame, shell);
                draw_status(frame, shell, voyage);
                frame.hints(&[(Key::A, common::CHOOSE), (Key::B, common::CLOSE)]);
            }
            Mode::Party(party) => party.draw(frame, shell, voyage),
            Mode::Bag(bag) => bag.draw(frame, shell, voyage),
            Mode::Logbook(logbook) => logbook.draw(frame, shell, &voyage.logbook),
            Mode::Journal(journal) => journal.draw(frame, shell, voyage, None),
            Mode::Settings(settings) => settings.draw(frame, shell),
            Mode::Help(help) => help.draw(frame),
            Mode::Placing(list, None) => list.draw(frame, shell, saves::WHERE),
            Mode::Placing(list, Some((_, question))) => {
                list.draw_slots(frame, shell, saves::WHERE);
                question.draw(frame, shell);
            }
            Mode::Quitting(question) => question.draw(frame, shell),
        }
    }
}

fn save(shell: &mut Shell) -> Mode {
    match shell.purser.slot {
        Some(slot) => shell.errand = Some(Errand::SaveVoyage(slot)),
        None if shell.purser.slots().is_empty() => {
            shell.purser.warn(Warning::NotSaved(SaveError::NoSlot))
        }
        None => return Mode::Placing(SlotList::new(shell, shell.purser.first_empty()), None),
    }
    Mode::Listing
}

/// Returns whether the list of slots has closed.
fn place(shell: &mut Shell, list: &mut SlotList, doubt: &mut Option<(Slot, Question)>) -> bool {
    let slot = match doubt {
        Some((slot, question)) => match question.update(shell) {
            Some(true) => *slot,
            answer => {
                doubt.take_if(|_| answer.is_some());
                return false;
            }
        },
        None => match list.update(shell) {
            Step::Pick(slot) if shell.purser.contents(slot).is_ok() => {
                *doubt = Some((slot, Question::grave(saves::ASK_REPLACE.with([&slot]))));
                return false;
            }
            Step::Pick(slot) => slot,
            step => return step == Step::Back,
        },
    };
    shell.errand = Some(Errand::SaveVoyage(slot));
    true
}

fn draw_entries(frame: &mut Frame, shell: &Shell) {
    frame.plate(MENU, PANEL);
    for (index, (emblem, label)) in ENTRIES.into_iter().enumerate() {
        let row = MENU.inset(3, 4).row(index, ROW_HEIGHT);
        let pen = frame.row(row, index == shell.bookmarks.pause.index());
        frame.emblem(emblem, row.at(13, 2));
        frame.write(pen.indent(20), label);
    }
}

fn draw_status(frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
    frame.plate(STATUS, DARK);
    let pen = Pen::new(STATUS.at(7, 5), STATUS.width - 14).ink(LIGHT);
    frame.price(pen.ink(GOLDEN), voyage.gold);
    frame.write(
        pen.down(LINE_HEIGHT),
        saves::SEED.with([&voyage.charter.seed]),
    );
    match shell.power.battery {
        Some(battery) => {
            let bars = if battery.charging {
                4
            } else {
                usize::from(battery.percent.min(100) + 14) / 30
            };
            frame.sprite(&BATTERY[bars], STATUS.at(7, 6));
            frame.write(pen.indent(20), format_args!("{}%", battery.percent));
        }
        None => {
            _ = frame.write(
                pen,
                menus::RULES.with([&terms::RULES[voyage.rules() as usize]]),
            )
        }
    }
}
