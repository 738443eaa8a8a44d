//! Building an order from a subject, a verb, a target and a manner.

use super::menu::ROW;
use super::refusal::{decide, draw_about};
use crate::assets::sound::effects;
use crate::assets::text::{common, naval as words, orders};
use crate::gfx::{Frame, Rect, SCREEN};
use crate::rules::fray::{Side, Who};
use crate::rules::naval::{Battle, Command, Manner, Order, Role, Subject, Target};
use crate::shell::Shell;
use crate::ui::{Cursor, Key, PANEL, QUIET, Shape, Step, turned, turned_place};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dial {
    Subject,
    Verb,
    Target,
    Manner,
}

const DIALS: [Dial; 4] = [Dial::Subject, Dial::Verb, Dial::Target, Dial::Manner];

/// It is kept as it was left, from one order to the next.
#[derive(Clone, Copy)]
pub(super) struct OrderForm {
    order: Order,
    cursor: Cursor,
}

/// Everyone, then each role, then each hand who still stands.
fn subject(battle: &Battle, place: usize) -> Option<Subject> {
    let fray = battle.fray();
    let mut hands = fray.ids().filter(|&id| {
        fray[id].side == Side::Ours
            && fray[id].is_fighting()
            && matches!(fray[id].who, Who::Hand(..))
    });
    match place.checked_sub(1) {
        None => Some(Subject::Everyone),
        Some(role) if role < Role::ALL.len() => Some(Subject::Role(Role::ALL[role])),
        Some(hand) => hands.nth(hand - Role::ALL.len()).map(Subject::Hand),
    }
}

impl OrderForm {
    pub(super) fn new() -> Self {
        Self {
            order: Order {
                subject: Command::FireAt.subject(),
                target: Target::Hull,
                manner: Manner::UntilDone,
            },
            cursor: Cursor::at(Dial::Verb as usize),
        }
    }

    pub(super) fn update(&mut self, shell: &mut Shell, battle: &Battle) -> Step<Order> {
        self.cursor.steer(shell, Shape::list(DIALS.len()));
        if let (by @ (-1 | 1), 0) = shell.pad.nudged.axes() {
            self.turn(battle, by);
            shell.audio.effect(&effects::CURSOR);
        }
        decide(shell, self.order, battle.check_order(self.order).err())
    }

    fn turn(&mut self, battle: &Battle, by: i8) {
        let order = &mut self.order;
        let command = order.target.command();
        match DIALS[self.cursor.index()] {
            Dial::Subject => {
                let (mut place, mut count) = (0, 0);
                while let Some(subject) = subject(battle, count) {
                    place = if subject == order.subject {
                        count
                    } else {
                        place
                    };
                    count += 1;
                }
                order.subject =
                    subject(battle, turned_place(place, by, count)).unwrap_or(Subject::Everyone);
            }
            Dial::Verb => {
                let next = turned(&Command::ALL, command as usize, by);
                // Whoever was picked on purpose keeps the order.
                if order.subject == command.subject() {
                    order.subject = next.subject();
                }
                order.target = next.targets()[0];
            }
            Dial::Target => {
                let targets = command.targets();
                let place = order.target as usize - targets[0] as usize;
                order.target = turned(targets, place, by);
            }
            Dial::Manner => order.manner = turned(&Manner::ALL, order.manner as usize, by),
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, battle: &Battle) {
        let Order {
            subject,
            target,
            manner,
        } = self.order;
        let about = match DIALS[self.cursor.index()] {
            Dial::Subject => words::ABOUT_SUBJECT,
            Dial::Verb | Dial::Target => orders::ABOUT[target as usize],
            Dial::Manner => orders::ABOUT_MANNERS[manner as usize],
        };
        let bottom = draw_about(frame, battle.check_order(self.order).err(), &about);
        let height = ROW * DIALS.len() as i32 + 6;
        let panel = Rect::new(34, bottom - height, SCREEN - 34, height);
        frame.plate(panel, PANEL);
        let values = [
            battle.call(subject),
            orders::VERBS[target.command() as usize],
            orders::TARGETS[target as usize],
            orders::MANNERS[manner as usize],
        ];
        for (index, value) in values.iter().enumerate() {
            let is_chosen = index == self.cursor.index();
            let pen = frame.row(panel.inset(3, 3).row(index, ROW), is_chosen);
            frame.write(pen.ink(QUIET), words::DIALS[index]);
            let pen = pen.indent(32).centred();
            if is_chosen {
                frame.write(pen, common::DIAL.with([value]));
            } else {
                frame.write(pen, value);
            }
        }
        frame.hints(&[
            (Key::A, words::SHOUT),
            (Key::B, common::BACK),
            (Key::Pad, common::CHANGE),
        ]);
    }
}
