//! The shipwright, who mends ships, improves them and builds them.

use super::draw_purse;
use crate::assets::art::sprites::ship::{CLASSES, UPGRADES};
use crate::assets::art::stamps::backdrops::SHIPWRIGHT;
use crate::assets::palette::{BLUE, GREEN, ORANGE, YELLOW};
use crate::assets::sound::effects;
use crate::assets::text::{common, port as words, town, vessel};
use crate::gfx::{Colour, Frame, Look, Pen, Point, Rect};
use crate::rules::naval::{Class, System, Upgrade};
use crate::rules::ship::harbour::HarbourError;
use crate::rules::ship::yard::{Estimate, Work};
use crate::rules::ship::{SOUND_HULL, Ship};
use crate::scenes::Next;
use crate::scenes::ship_menu::roster::LIST;
use crate::shell::Shell;
use crate::ui::{
    Cursor, DIALOG_CORNER, Dialog, Emblem, GOOD, Key, PANEL, Popup, Question, ROW, Shape, Step,
};
use crate::world::voyage::Voyage;

const SURVEY: Rect = Rect::new(0, 85, 134, 88);
const LINE: i32 = 13;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Service {
    Work(Work),
    Browse(Shelf),
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shelf {
    Upgrades,
    Ships,
}

impl Shelf {
    fn work(self, index: usize) -> Work {
        match self {
            Self::Upgrades => Work::Fit(Upgrade::ALL[index]),
            Self::Ships => Work::Build(Class::ALL[index]),
        }
    }

    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Upgrades => &vessel::UPGRADES,
            Self::Ships => &vessel::CLASSES,
        }
    }
}

enum Mode {
    Choosing,
    Asking(Work, Question),
    Saying(Dialog),
}

pub(crate) struct Shipwright {
    menu: Popup<Service>,
    /// It fills the screen while it is open.
    shelf: Option<(Shelf, Cursor)>,
    mode: Mode,
}

impl Shipwright {
    pub(crate) fn new() -> Self {
        Self {
            menu: Popup::new([
                (Service::Work(Work::Repair), words::REPAIR),
                (Service::Work(Work::Powder), words::POWDER),
                (Service::Browse(Shelf::Upgrades), words::UPGRADES),
                (Service::Browse(Shelf::Ships), words::SHIPS),
                (Service::Leave, common::LEAVE),
            ]),
            shelf: None,
            mode: Mode::Choosing,
        }
    }

    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        self.mode = match (&mut self.mode, &mut self.shelf) {
            (Mode::Choosing, None) => match self.menu.update(shell) {
                Step::Stay => return None,
                Step::Back | Step::Pick(Service::Leave) => return Some(Next::Outdoors),
                Step::Pick(Service::Work(work)) => offer(shell, voyage, work),
                Step::Pick(Service::Browse(shelf)) => {
                    self.shelf = Some((shelf, Cursor::default()));
                    return None;
                }
            },
            (Mode::Choosing, Some((shelf, cursor))) => {
                cursor.steer(shell, Shape::list(shelf.names().len()));
                let work = shelf.work(cursor.index());
                self.shelf.take_if(|_| shell.cancelled());
                shell.confirmed().then(|| offer(shell, voyage, work))?
            }
            (Mode::Asking(work, question), _) => match question.update(shell)? {
                true => commission(shell, voyage, *work),
                false => Mode::Choosing,
            },
            (Mode::Saying(dialog), _) => dialog.update(shell).then_some(Mode::Choosing)?,
        };
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        if let Some((shelf, cursor)) = self.shelf {
            draw_shelf(frame, voyage, shelf, cursor.index());
        } else {
            frame.backdrop(&SHIPWRIGHT, Point::zero(), shell.clock);
            draw_purse(frame, voyage.gold);
            draw_survey(frame, &voyage.ship);
        }
        match (&self.mode, self.shelf) {
            (Mode::Asking(_, question), _) => question.draw(frame, shell),
            (Mode::Saying(dialog), _) => dialog.draw(frame, shell),
            (Mode::Choosing, Some((shelf, cursor))) => {
                frame.caption(match shelf {
                    Shelf::Upgrades => vessel::ABOUT_UPGRADES[cursor.index()],
                    Shelf::Ships => vessel::ABOUT_CLASSES[cursor.index()],
                });
                frame.hints(&[(Key::A, town::BUY), (Key::B, common::BACK)]);
            }
            (Mode::Choosing, None) => {
                frame.caption(if voyage.ship.survey().is_whole() {
                    words::SHIPWRIGHT_CONTENT
                } else {
                    words::SHIPWRIGHT_GREETING
                });
                self.menu.draw(frame, DIALOG_CORNER);
            }
        }
    }
}

fn offer(shell: &mut Shell, voyage: &Voyage, work: Work) -> Mode {
    let Estimate { fabric, price } = match voyage.ship.estimate(work, voyage.port(), voyage.gold) {
        Ok(estimate) if estimate.price <= voyage.gold => estimate,
        refused => return refuse(shell, work, refused.err().unwrap_or(HarbourError::TooDear)),
    };
    let question = match work {
        Work::Repair if fabric.is_whole() => Question::new(words::ASK_REPAIR.with([&price])),
        Work::Repair => Question::new(words::ASK_PATCH.with([&price])),
        Work::Powder => Question::new(
            words::ASK_POWDER.with([&(fabric.powder - voyage.ship.fabric.powder), &price]),
        ),
        Work::Fit(upgrade) => {
            Question::new(words::ASK_UPGRADE.with([&vessel::UPGRADES[upgrade as usize], &price]))
        }
        Work::Build(class) => {
            Question::grave(words::ASK_SHIP.with([&vessel::KINDS[class as usize], &price]))
        }
    };
    Mode::Asking(work, question)
}

fn commission(shell: &mut Shell, voyage: &mut Voyage, work: Work) -> Mode {
    if let Err(error) = voyage
        .ship
        .commission(work, voyage.port(), &mut voyage.gold)
    {
        return refuse(shell, work, error);
    }
    voyage.refit();
    shell.audio.effect(&effects::COIN);
    Mode::Saying(Dialog::new(match work {
        Work::Repair => words::REPAIRED,
        Work::Powder => words::POWDERED,
        Work::Fit(_) => words::UPGRADED,
        Work::Build(_) => words::LAUNCHED,
    }))
}

fn refuse(shell: &mut Shell, work: Work, error: HarbourError) -> Mode {
    let why = match (error, work) {
        (HarbourError::TooDear, _) => town::TOO_DEAR,
        (HarbourError::NoBerth, _) => words::TOO_MUCH_CARGO,
        (_, Work::Repair) => words::NOTHING_TO_MEND,
        (_, Work::Powder) => words::MAGAZINE_FULL,
        (_, Work::Fit(_)) => words::HAS_UPGRADE,
        (_, Work::Build(_)) => words::HAS_SHIP,
    };
    Mode::Saying(Dialog::refusal(shell, why))
}

/// A name, a bar and a figure.
#[inline(never)]
fn measure(frame: &mut Frame, row: Rect, name: &str, [part, whole]: [u16; 2], colour: Colour) {
    frame.write(Pen::within(row), name);
    frame.bar(
        row.part(46, 3, row.width - 71, 7),
        part.into(),
        whole.into(),
        colour,
    );
    frame.write(Pen::within(row).right(), part);
}

fn draw_survey(frame: &mut Frame, ship: &Ship) {
    let (fabric, row) = (ship.survey(), |index| SURVEY.inset(6, 5).row(index, LINE));
    frame.plate(SURVEY, PANEL);
    for (index, &system) in System::ALL.iter().enumerate() {
        let health = fabric.condition(system).get();
        let colour = if health < SOUND_HULL {
            ORANGE[1]
        } else {
            GREEN[4]
        };
        measure(
            frame,
            row(index),
            vessel::SYSTEMS[index],
            [health.into(), 100],
            colour,
        );
    }
    let powder = [fabric.powder.into(), fabric.class.design().powder.into()];
    measure(
        frame,
        row(System::ALL.len()),
        words::POWDER,
        powder,
        YELLOW[1],
    );
}

fn draw_shelf(frame: &mut Frame, voyage: &Voyage, shelf: Shelf, chosen: usize) {
    let (title, owned, height) = match shelf {
        Shelf::Upgrades => (words::UPGRADES, words::FITTED, 27),
        Shelf::Ships => (words::SHIPS, words::YOURS, ROW),
    };
    let note = frame.page(Emblem::Hold, title);
    frame.price(note, voyage.gold);
    frame.plate(LIST, PANEL);
    for (index, name) in shelf.names().iter().enumerate() {
        let row = LIST.inset(4, 5).row(index, height);
        let mut pen = frame.row(row, index == chosen);
        if shelf == Shelf::Upgrades {
            frame.sprite_around(&UPGRADES[index], row.at(22, height / 2), Look::PLAIN);
            pen = pen.indent(22);
        }
        frame.write(pen, name);
        match voyage
            .ship
            .estimate(shelf.work(index), voyage.port(), voyage.gold)
        {
            Ok(estimate) => frame.price(pen, estimate.price),
            Err(_) => frame.write(pen.right().ink(GOOD), owned),
        };
    }
    if shelf == Shelf::Ships {
        draw_class(
            frame,
            Class::ALL[chosen],
            LIST.part(8, 4 * ROW + 10, LIST.width - 18, 60),
        );
    }
}

/// Her picture, and her figures beside the best of any class.
fn draw_class(frame: &mut Frame, class: Class, area: Rect) {
    frame.sprite_around(
        &CLASSES[class as usize],
        area.at(38, area.height / 2),
        Look::PLAIN,
    );
    let figures = |class: Class| {
        let design = class.design();
        [
            class.guns().len() as u16,
            design.timbers,
            design.speed.into(),
            design.hold.into(),
        ]
    };
    let names = [
        vessel::SYSTEMS[System::Guns as usize],
        vessel::SYSTEMS[System::Hull as usize],
        vessel::SPEED,
        vessel::HOLD,
    ];
    for (index, name) in names.into_iter().enumerate() {
        let best = Class::ALL.iter().map(|&class| figures(class)[index]).max();
        let row = area.part(84, 3, area.width - 84, 0).row(index, LINE + 1);
        measure(
            frame,
            row,
            name,
            [figures(class)[index], best.unwrap_or(1)],
            BLUE[3],
        );
    }
}
