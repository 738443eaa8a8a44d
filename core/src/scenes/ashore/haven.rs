//! The haven, where the party is healed, the ship is mended and commissions are settled.

use crate::RuleSet;
use crate::assets::art::sprites::effects::SPARKLE;
use crate::assets::art::stamps::backdrops::HAVEN;
use crate::assets::sound::effects;
use crate::assets::text::{common, hold, journal, port, town as words};
use crate::gfx::{Frame, Point};
use crate::scenes::Next;
use crate::scenes::journal::{NoticeBoard, announce};
use crate::scenes::menus::hold::HoldMenu;
use crate::scenes::menus::pause::PauseMenu;
use crate::scenes::port::Market;
use crate::shell::Shell;
use crate::ui::{DIALOG_CORNER, Dialog, Popup, Question, Step};
use crate::world::island::{Building, Island};
use crate::world::voyage::Voyage;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Service {
    Rest,
    Hold,
    Market,
    Notices,
    Leave,
}

enum Mode {
    Choosing,
    Rested(Dialog),
    Hold(HoldMenu),
    Market(Market),
    Notices(NoticeBoard),
    Paid(Dialog),
    /// With a creature that was asked for.
    Parting(Question),
    Paused(PauseMenu),
}

pub(crate) struct Haven {
    menu: Popup<Service>,
    mode: Mode,
}

/// Settles an errand that ends here, if there is one.
fn next_errand(shell: &mut Shell, voyage: &mut Voyage) -> Mode {
    if let Some(quest) = voyage.deliver() {
        Mode::Paid(announce(shell, quest))
    } else if let Some(creature) = voyage.adoptee(shell.bestiary) {
        let name = creature.name(shell.bestiary);
        Mode::Parting(Question::grave(
            journal::ASK_PART.with([&name, &creature.level]),
        ))
    } else {
        Mode::Choosing
    }
}

impl Haven {
    /// The captain will wake here after a defeat from now on.
    pub(crate) fn new(shell: &mut Shell, voyage: &mut Voyage, island: &Island) -> Self {
        voyage.haven = Some(voyage.at);
        let menu = Popup::new([
            (Service::Rest, words::REST),
            (Service::Hold, hold::TITLE),
            (Service::Market, port::MARKET),
            (Service::Notices, journal::NOTICES),
            (Service::Leave, common::LEAVE),
        ]);
        let has_hold = voyage.rules() == RuleSet::Standard;
        let has_chandlery = island.door(Building::Chandlery).is_some();
        Self {
            menu: menu.keeping(|service| match service {
                Service::Hold => has_hold,
                Service::Market => !has_chandlery,
                Service::Rest | Service::Notices | Service::Leave => true,
            }),
            mode: next_errand(shell, voyage),
        }
    }

    pub(crate) fn pause_menu(&self) -> Option<&PauseMenu> {
        match &self.mode {
            Mode::Paused(menu) => Some(menu),
            _ => None,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        match &self.mode {
            Mode::Hold(_) => "hold",
            Mode::Market(_) => "market",
            Mode::Notices(_) => "notices",
            Mode::Paused(menu) => menu.name(),
            _ => "haven",
        }
    }

    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        self.mode = match &mut self.mode {
            Mode::Choosing => match self.menu.update(shell) {
                Step::Stay => Mode::Paused(PauseMenu::opened(shell)?),
                Step::Back | Step::Pick(Service::Leave) => return Some(Next::Outdoors),
                Step::Pick(Service::Hold) => Mode::Hold(HoldMenu::new()),
                Step::Pick(Service::Market) => Mode::Market(Market::new(shell, voyage)),
                Step::Pick(Service::Notices) => Mode::Notices(NoticeBoard::new(shell, voyage)),
                Step::Pick(Service::Rest) => {
                    voyage.party.rest(shell.bestiary);
                    voyage.ship.see_surgeon(voyage.charter.rules);
                    shell.audio.effect(&effects::REST);
                    shell.purser.want_autosave();
                    let has_ship = !voyage.prologue.is_marooned();
                    let timber = if has_ship { voyage.ship.careen() } else { 0 };
                    Mode::Rested(match timber {
                        0 => Dialog::new(words::RESTED),
                        timber => {
                            Dialog::new(words::CAREENED.with([&timber, &voyage.ship.hull.get()]))
                        }
                    })
                }
            },
            Mode::Rested(dialog) => {
                dialog.update(shell).then_some(())?;
                self.menu.point_at(Service::Leave);
                Mode::Choosing
            }
            Mode::Hold(hold) => hold.update(shell, voyage).then_some(Mode::Choosing)?,
            Mode::Market(market) => market
                .update(shell, voyage)
                .then(|| next_errand(shell, voyage))?,
            Mode::Notices(board) => board
                .update(shell, voyage)
                .then(|| next_errand(shell, voyage))?,
            Mode::Paid(dialog) => dialog.update(shell).then(|| next_errand(shell, voyage))?,
            Mode::Parting(question) => {
                let parts = question.update(shell)?;
                match parts.then(|| voyage.hand_over(shell.bestiary)).flatten() {
                    Some(quest) => Mode::Paid(announce(shell, quest)),
                    None => Mode::Choosing,
                }
            }
            Mode::Paused(menu) => match menu.update(shell, voyage) {
                Step::Stay => return None,
                Step::Back => Mode::Choosing,
                Step::Pick(next) => return Some(next),
            },
        };
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        frame.backdrop(&HAVEN, Point::zero(), shell.clock);
        match &self.mode {
            Mode::Choosing => {
                frame.caption(words::HAVEN_GREETING);
                self.menu.draw(frame, DIALOG_CORNER);
            }
            Mode::Rested(dialog) => {
                for (index, member) in voyage.party.iter().enumerate() {
                    let beat = (shell.phase(8, 4) + index) % 4;
                    let at = Point::new(124 + index as i32 % 3 * 34, 116 + index as i32 / 3 * 26);
                    frame.creature_icon(
                        at - Point::new(0, beat as i32 / 2 * 2),
                        shell.bestiary,
                        member,
                    );
                    frame.sprite(&SPARKLE[beat], at + Point::new(18, -4));
                }
                dialog.draw(frame, shell);
            }
            Mode::Notices(board) => board.draw(frame, shell, voyage),
            Mode::Paid(dialog) => dialog.draw(frame, shell),
            Mode::Parting(question) => question.draw(frame, shell),
            Mode::Hold(hold) => hold.draw(frame, shell, voyage),
            Mode::Market(market) => market.draw(frame, shell, voyage),
            Mode::Paused(menu) => menu.draw(frame, shell, voyage),
        }
    }
}
