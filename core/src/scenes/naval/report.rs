//! The details behind the gauges: both ships in figures, the orders in force, and the creatures.

use core::fmt::Display;

use super::refusal::reason;
use super::sign::Sign;
use crate::Buttons;
use crate::assets::art::sprites::ui::TYPES;
use crate::assets::sound::effects;
use crate::assets::text::{chart, common, naval as words, vessel};
use crate::gfx::{Frame, LINE_HEIGHT, Pen, Point, Rect};
use crate::rules::fray::Side;
use crate::rules::naval::{Battle, Crossing, Part, System};
use crate::shell::Shell;
use crate::ui::{BAD, BODY, Emblem, GOOD, Key, PANEL, QUIET, turned_place};

const SHEET: Rect = BODY.inset(7, 5);
const SIDES: [Side; 2] = [Side::Ours, Side::Theirs];
/// The width of each ship's column.
const COLUMN: i32 = 66;
const SIGNS: [Sign; 11] = [
    Sign::Hull,
    Sign::Sails,
    Sign::Water,
    Sign::Heart,
    Sign::Crew,
    Sign::Repair,
    Sign::Fire,
    Sign::Mast,
    Sign::Gun,
    Sign::Wheel,
    Sign::Powder,
];

#[derive(Clone, Copy, Default)]
pub(super) struct Report {
    page: u8,
}

enum Figure {
    Percent(u8),
    Count(usize),
    OutOf(usize, usize),
}

impl Report {
    /// Returns whether it has been closed.
    pub(super) fn update(&mut self, shell: &mut Shell) -> bool {
        let by = shell.pad.nudged.axes().0 + i8::from(shell.pad.pressed(Buttons::A));
        if by != 0 {
            self.page = turned_place(self.page.into(), by, words::PAGES.len()) as u8;
            shell.audio.effect(&effects::CURSOR);
        }
        shell.cancelled()
    }

    pub(super) fn draw(self, frame: &mut Frame, shell: &Shell, battle: &Battle) {
        let note = frame.page(Emblem::Fight, words::PAGES[usize::from(self.page)]);
        frame.write(note, words::RANGE.with([&battle.arena().gap()]));
        frame.plate(BODY, PANEL);
        match self.page {
            0 => draw_ships(frame, battle),
            1 => draw_orders(frame, battle),
            _ => draw_creatures(frame, shell, battle),
        }
        frame.hints(&[(Key::A, common::NEXT), (Key::B, common::BACK)]);
    }
}

/// A figure of the table, and whether it is bad news for the ship that it is of.
fn figure(battle: &Battle, side: Side, sign: Sign) -> (Figure, bool) {
    let vessel = battle.arena().vessel(side);
    let (fabric, class) = (&vessel.fabric, vessel.class());
    let health = |percent: u8| (Figure::Percent(percent), percent < 40);
    let trouble = |count: usize| (Figure::Count(count), count > 0);
    let working = |part: fn(u8) -> Part, all: usize| {
        let count = (0..all as u8)
            .filter(|&one| fabric.works(part(one)))
            .count();
        (Figure::OutOf(count, all), count < all)
    };
    match sign {
        Sign::Hull => health(fabric.condition(System::Hull).get()),
        Sign::Sails => health(fabric.condition(System::Sails).get()),
        Sign::Heart => health(vessel.heart.get()),
        Sign::Wheel => health(
            fabric
                .health(Part::Rudder)
                .min(fabric.health(Part::Helm))
                .get(),
        ),
        Sign::Water => (
            Figure::Percent(vessel.water().get()),
            vessel.water().get() > 40,
        ),
        Sign::Repair => trouble((0..class.length()).filter(|&x| vessel.is_holed(x)).count()),
        Sign::Fire => trouble(vessel.fires().count()),
        Sign::Mast => working(Part::Mast, class.masts().len()),
        Sign::Gun => working(Part::Gun, class.guns().len()),
        Sign::Powder => (Figure::Count(vessel.powder().into()), vessel.powder() < 6),
        _ => (Figure::Count(battle.fray().of(side).count()), false),
    }
}

fn draw_ships(frame: &mut Frame, battle: &Battle) {
    let top = Pen::new(SHEET.at(0, 0), SHEET.width);
    let line = |row: usize| top.down(row as i32 * LINE_HEIGHT + 8 * i32::from(row > 1));
    for (row, sign) in SIGNS.into_iter().enumerate() {
        let pen = line(row + 2);
        frame.sprite(sign.picture(), pen.start(0) + Point::new(0, 1));
        frame.write(pen.indent(14), words::FIGURES[row]);
    }
    for side in SIDES {
        let indent = SHEET.width - COLUMN * (2 - side as i32);
        let mut write = |row, text: &dyn Display, is_bad| {
            let pen = line(row)
                .indent(indent)
                .short_by(SHEET.width - indent - COLUMN)
                .centred();
            frame.write(if is_bad { pen.ink(BAD) } else { pen }, text);
        };
        write(
            0,
            &[words::WHOSE[0], chart::FACTIONS[battle.faction as usize]][side as usize],
            false,
        );
        write(
            1,
            &vessel::KINDS[battle.arena().vessel(side).class() as usize],
            false,
        );
        for (row, sign) in (2..).zip(SIGNS) {
            match figure(battle, side, sign) {
                (Figure::Percent(percent), is_bad) => {
                    write(row, &words::PERCENT.with([&percent]), is_bad)
                }
                (Figure::Count(count), is_bad) => write(row, &count, is_bad),
                (Figure::OutOf(count, all), is_bad) => {
                    write(row, &words::OUT_OF.with([&count, &all]), is_bad)
                }
            }
        }
    }
}

fn draw_orders(frame: &mut Frame, battle: &Battle) {
    let mut pen = Pen::new(SHEET.at(0, 0), SHEET.width);
    frame.write(pen, words::PLANS[battle.plan(Side::Ours) as usize]);
    frame.write(
        pen.right().ink(BAD),
        words::HER_PLANS[battle.plan(Side::Theirs) as usize],
    );
    pen = pen.down(LINE_HEIGHT + 3);
    if battle.orders().next().is_none() {
        frame.write(pen.ink(QUIET), words::NO_ORDERS);
    }
    for (order, place) in battle.orders().zip(0..) {
        frame.paragraph(
            pen.down(place * 2 * LINE_HEIGHT).ink(QUIET),
            2,
            battle.shout(order),
        );
    }
    pen = pen.down(8 * LINE_HEIGHT + 6);
    for way in Crossing::ALL {
        frame.write(pen, words::WAYS[way as usize]);
        match battle.is_open(Side::Ours, way) {
            Ok(()) => frame.write(pen.indent(40).ink(GOOD), words::OPEN),
            Err(refusal) => frame.write(pen.indent(40).ink(BAD), reason(refusal)),
        };
        pen = pen.down(LINE_HEIGHT);
    }
}

fn draw_creatures(frame: &mut Frame, shell: &Shell, battle: &Battle) {
    let mut row = SHEET.row(0, 27);
    for side in SIDES {
        for beast in &battle.arena().vessel(side).beasts {
            let (species, pen) = (
                &shell.bestiary[beast.species],
                Pen::new(row.at(30, 0), row.width - 30),
            );
            frame.sprite(&species.icon, row.at(0, 0));
            frame.sprite(&TYPES[beast.element as usize], row.at(row.width - 12, 0));
            frame.write(
                pen,
                words::DOES.with([&words::WHOSE[side as usize], &species.name]),
            );
            frame.write(
                pen.down(12).ink(QUIET),
                words::HELPS[beast.element as usize],
            );
            row.y += row.height;
        }
    }
    if row.y == SHEET.y {
        frame.write(Pen::within(row).ink(QUIET), words::NO_CREATURES);
    }
}
