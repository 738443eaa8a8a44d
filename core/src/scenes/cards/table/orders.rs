//! The menu that ends a turn: attack, retreat or pass.

use core::fmt::Display;

use brinebound_tables::bestiary::Bestiary;

use super::view::draw_caption;
use crate::Buttons;
use crate::assets::text::{cards as words, common};
use crate::gfx::{Frame, Rect, SCREEN};
use crate::rules::cards::Ailment;
use crate::rules::cards::duel::{Action, Duel, Fighter, Refusal, Spot};
use crate::scenes::cards::words::rider;
use crate::scenes::cards::{closeup, print};
use crate::shell::Shell;
use crate::ui::{Cursor, DISABLED, Key, PANEL, Shape, Step};

const AREA: Rect = Rect::new(0, 124, SCREEN, 76);
const ROW: i32 = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Act(Action),
    Retreat,
    More,
}

const ORDERS: [Order; 5] = [
    Order::Act(Action::Attack(0)),
    Order::Act(Action::Attack(1)),
    Order::Retreat,
    Order::Act(Action::Pass),
    Order::More,
];

/// The rows that the active creature has.
fn rows(duel: &Duel) -> impl Iterator<Item = Order> + Clone {
    let has_two = duel.attack_of(Action::Attack(1)).is_some();
    ORDERS
        .into_iter()
        .filter(move |&order| has_two || order != ORDERS[1])
}

/// Every benched creature costs the same to retreat to, so any one of them will tell.
pub(super) fn check_retreat(bestiary: &Bestiary, duel: &Duel) -> Result<(), Refusal> {
    let benched = Spot::all()
        .skip(1)
        .find(|&spot| duel.fighter(spot).is_some());
    duel.check(bestiary, Action::Retreat(benched.unwrap_or(Spot::ACTIVE)))
}

fn check(bestiary: &Bestiary, duel: &Duel, order: Order) -> Result<(), Refusal> {
    match order {
        Order::Act(action) => duel.check(bestiary, action),
        Order::Retreat => check_retreat(bestiary, duel),
        Order::More => Ok(()),
    }
}

/// It opens on what was advised, or else on the dearest attack that can be made.
pub(super) fn open(bestiary: &Bestiary, duel: &Duel, advice: Option<Action>) -> Cursor {
    let can = |action| duel.check(bestiary, action).is_ok();
    let wanted = match advice {
        Some(Action::Retreat(_)) => Order::Retreat,
        Some(action @ Action::Attack(_)) => Order::Act(action),
        _ if can(Action::Attack(1)) => ORDERS[1],
        _ if can(Action::Attack(0)) => ORDERS[0],
        _ => Order::Act(Action::Pass),
    };
    Cursor::at(rows(duel).take_while(|&order| order != wanted).count())
}

pub(super) fn update(cursor: &mut Cursor, shell: &mut Shell, duel: &Duel) -> Step<Order> {
    cursor.steer(shell, Shape::list(rows(duel).count()));
    match rows(duel).nth(cursor.index()) {
        Some(order) if shell.confirmed() => Step::Pick(order),
        _ if shell.cancelled() || shell.toggled(Buttons::X) => Step::Back,
        _ => Step::Stay,
    }
}

pub(super) fn draw(frame: &mut Frame, bestiary: &Bestiary, duel: &Duel, cursor: Cursor) {
    let Some(Fighter { face, health, .. }) = duel.active() else {
        return;
    };
    frame.plate(AREA, PANEL);
    for (index, order) in rows(duel).enumerate() {
        let is_chosen = index == cursor.index();
        let refusal = check(bestiary, duel, order).err();
        let mut pen = frame.row(AREA.inset(3, 3).row(index, ROW), is_chosen);
        if refusal.is_some() {
            pen = pen.ink(DISABLED);
        }
        let label = pen.indent(4 * print::SYMBOL + 2);
        let (mut effect, mut confusion, mut curse) = (None, None, None);
        let about = match order {
            Order::Act(action) if let Some(attack) = duel.attack_of(action) => {
                let damage = duel.forecast(face, attack);
                closeup::draw_attack(frame, pen, bestiary, face.suit, attack, damage);
                effect = attack.rider;
                confusion = health.daze.filter(|&daze| daze == Ailment::Confused);
                curse = duel.automaton.curse;
                words::ABOUT_ATTACK
            }
            Order::Act(_) => {
                frame.write(label, words::END_TURN);
                words::ABOUT_END_TURN
            }
            Order::Retreat => {
                closeup::draw_retreat(frame, pen, face);
                frame.write(label, words::RETREAT);
                words::ABOUT_RETREAT
            }
            Order::More => {
                frame.write(label, words::MORE);
                words::ABOUT_MORE
            }
        };
        if is_chosen {
            let why_not = refusal.map(|refusal| words::REFUSALS[refusal as usize]);
            let is_exposed = matches!(order, Order::Act(_)) && !duel.has_bench();
            // There is room for two lines, so the most pressing come first.
            let notes = [
                confusion.map(|daze| words::ABOUT_AILING[daze as usize]),
                curse.map(|curse| words::CURSES[curse as usize]),
                is_exposed.then_some(words::ABOUT_NO_BENCH),
                Some(about),
            ];
            let mut notes = notes.iter().flatten().copied();
            let first: &dyn Display = match effect {
                Some(effect) => &rider(effect),
                None => &notes.next().unwrap_or_default(),
            };
            draw_caption(frame, first, &why_not.or(notes.next()).unwrap_or_default());
        }
    }
    frame.hints(&[(Key::A, common::CHOOSE), (Key::B, common::BACK)]);
}
