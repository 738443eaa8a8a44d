//! The bouts on offer, with the champion warming up behind them.

use super::figure::{self, Guise, Pose};
use super::stands;
use crate::assets::palette::SAND;
use crate::assets::text::{common, pit as words, terms};
use crate::gfx::{Frame, Look, Pen, Rect};
use crate::rules::pit::Brawler;
use crate::scenes::port::draw_purse;
use crate::shell::Shell;
use crate::ui::{Cursor, DARK, GOLDEN, Key, LIGHT, PANEL, QUIET};
use crate::world::pit::{Billing, Corner};
use crate::world::voyage::Voyage;

const RING: Rect = Rect::new(72, 46, 96, 36);
const NAMEPLATE: Rect = Rect::new(42, 90, 156, 18);
const ROW: i32 = 15;
/// A row of headings, and one for each bout.
const BILL: Rect = Rect::new(0, 109, 240, 4 * ROW + 4);

pub(super) fn draw(frame: &mut Frame, shell: &Shell, voyage: &Voyage, cursor: Cursor) {
    let champion = voyage.champion();
    stands::draw_behind(frame, RING, shell.clock / 2);
    let beat = shell.phase(12, 8);
    let pose = [Pose::Wary, Pose::Striking, Pose::Wary, Pose::Standing][beat % 4];
    let (feet, look) = (RING.at(RING.width / 2, 28), Look::PLAIN.mirrored(beat >= 4));
    let who = Brawler::Pirate(champion);
    figure::draw(frame, shell, Guise::own(&who), feet, pose, look);
    figure::draw_badge(frame, Corner::Champion, feet);
    stands::draw_before(frame, RING);
    frame.plate(NAMEPLATE, DARK);
    frame.write(
        Pen::within(NAMEPLATE).centred().ink(GOLDEN),
        common::SAYS.with([&words::CHAMPION, &champion.name]),
    );
    draw_purse(frame, voyage.gold);
    if voyage.pit.purses > 0 {
        let plate = Rect::new(2, 2, 84, 20);
        frame.plate(plate, DARK);
        frame.write(
            Pen::within(plate).centred().ink(LIGHT),
            words::PURSES_WON.with([&voyage.pit.purses]),
        );
    }

    frame.plate(BILL, PANEL);
    let rows = BILL.inset(3, 2);
    frame.fill(rows.row(0, ROW - 1), SAND[1]);
    let headings = frame.row(rows.row(0, ROW), false).ink(QUIET);
    frame.write(headings, words::FREE);
    frame.write(headings.right(), words::PURSE_HEADING);
    for (index, billing) in Billing::ALL.into_iter().enumerate() {
        let bout = voyage.pit_terms(billing);
        let pen = frame.row(rows.row(index + 1, ROW), index == cursor.index());
        frame.write(pen, words::BILLINGS[index]);
        frame.write(
            pen.short_by(106).right().ink(QUIET),
            words::FIGHTERS.with([&bout.fighters]),
        );
        frame.write(pen.indent(124).ink(QUIET), terms::LEVEL.with([&bout.level]));
        frame.price(pen, bout.purse);
    }
    let top_stake = voyage.pit_terms(Billing::ALL[cursor.index()]).top_stake;
    frame.caption(words::TERMS.with([
        &words::ABOUT[cursor.index()],
        &top_stake,
        &voyage.pit_entries_left(),
    ]));
    frame.hints(&[(Key::A, common::CHOOSE), (Key::B, common::LEAVE)]);
}
