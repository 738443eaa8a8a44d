//! The list of what a choice changed.

use core::fmt::Display;

use brinebound_tables::bestiary::Bestiary;
use brinebound_tables::picture::Sprite;

use crate::assets::art::sprites::ship::{GOODS, STATE};
use crate::assets::art::sprites::ui::COIN;
use crate::assets::text::{chart, happening as words, ship};
use crate::gfx::{Frame, Look, Pen, Rect};
use crate::rules::bag::item;
use crate::rules::party::Party;
use crate::rules::ship::outcome::Change;
use crate::scenes::ship_menu::{State, flag};
use crate::ui::{BAD, DIALOG, GOOD, PANEL, ROW, item_icon};

const WIDTH: i32 = 176;
/// A change of standing takes more words than any other.
const WIDTH_WITH_STANDING: i32 = 208;

pub(crate) fn draw(frame: &mut Frame, bestiary: &Bestiary, party: &Party, changes: &[Change]) {
    if changes.is_empty() {
        return;
    }
    let height = changes.len() as i32 * ROW + 8;
    let is_standing = |change: &Change| matches!(change, Change::Standing(..));
    let width = if changes.iter().any(is_standing) {
        WIDTH_WITH_STANDING
    } else {
        WIDTH
    };
    let panel = Rect::new(DIALOG.right() - width, DIALOG.y + 1 - height, width, height);
    frame.plate(panel, PANEL);
    for (index, &change) in changes.iter().enumerate() {
        let row = panel.inset(5, 4).row(index, ROW);
        let mut line =
            |icon: &'static Sprite, label: &dyn Display, amount: Option<i32>, is_good: bool| {
                frame.sprite_around(icon, row.at(8, ROW / 2), Look::PLAIN);
                let pen =
                    Pen::within(row)
                        .indent(20)
                        .short_by(2)
                        .ink(if is_good { GOOD } else { BAD });
                let used = amount.map_or(0, |amount| {
                    frame.write(pen.right(), format_args!("{amount:+}"))
                });
                frame.write(pen.short_by(used), label);
            };
        let mut gain =
            |icon, label: &str, amount: i32| line(icon, &label, Some(amount), amount > 0);
        let state = |state: State| &STATE[state as usize];
        match change {
            Change::Gold(by) => gain(&COIN, ship::GOLD, by),
            Change::Goods(goods, by) => gain(
                &GOODS[goods as usize],
                ship::GOODS[goods as usize],
                by.into(),
            ),
            Change::Cargo(by) => gain(state(State::Cargo), ship::CARGO, by.into()),
            Change::Item(id) => gain(item_icon(id), item(id).name, 1),
            Change::Hull(by) => gain(state(State::Hull), ship::HULL, by.into()),
            Change::Morale(by) => gain(state(State::Morale), ship::MORALE, by.into()),
            Change::Standing(faction, by) => line(
                flag(faction),
                &words::STANDING_WITH.with([&chart::FACTIONS[faction as usize]]),
                Some(by.into()),
                by > 0,
            ),
            Change::Deserted(count) => gain(state(State::Crew), words::DESERTED, -i32::from(count)),
            Change::Boredom(by) => line(
                state(State::Boredom),
                &ship::BOREDOM,
                Some(by.into()),
                by < 0,
            ),
            Change::Hours(by) => {
                let phrase = if by > 0 {
                    words::TIME_GAINED
                } else {
                    words::TIME_LOST
                };
                line(
                    state(State::Time),
                    &phrase.with([&by.unsigned_abs()]),
                    None,
                    by > 0,
                );
            }
            Change::Joined(name) => {
                line(state(State::Crew), &words::JOINED.with([&name]), None, true)
            }
            Change::Injured(name) => line(
                state(State::Crew),
                &words::INJURED.with([&name]),
                None,
                false,
            ),
            Change::Left(name) => line(state(State::Crew), &words::LEFT.with([&name]), None, false),
            Change::Healed => line(state(State::Morale), &words::HEALED, None, true),
            Change::Tired(slot) => line(
                state(State::Boredom),
                &words::TIRED.with([&party[slot].name(bestiary)]),
                None,
                false,
            ),
            Change::NoRoom => line(state(State::Cargo), &words::NO_ROOM, None, false),
        }
    }
}
