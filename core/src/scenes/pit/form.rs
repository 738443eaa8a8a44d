//! A fighter's five ranges, beside the best of the field.

use core::fmt::{self, Display};

use super::figure::{self, Guise, Pose};
use crate::assets::palette::{BLUE, GREEN, ORANGE, RED, SAND, TEAL};
use crate::assets::text::{pit as words, ship, terms};
use crate::gfx::{Colour, Frame, LINE_HEIGHT, Look, Pen, Rect};
use crate::rules::pit::{Book, Brawler, Fighter, Interval};
use crate::shell::Shell;
use crate::ui::{self, BAD, Emblem, GOOD, PANEL, QUIET};
use crate::world::pit::Bout;

pub(super) const CARD: Rect = Rect::new(0, 148, 240, 78);
const COLOURS: [Colour; 5] = [TEAL[1], ORANGE[1], BLUE[2], RED[2], GREEN[2]];

fn intervals(fighter: &Fighter) -> [Interval; 5] {
    [
        fighter.initiative,
        fighter.attack,
        fighter.defense,
        fighter.damage,
        fighter.hp,
    ]
}

/// A creature's level, or a pirate's rank.
pub(super) fn grade(who: &Brawler) -> impl Display {
    fmt::from_fn(move |f| match who {
        Brawler::Creature(creature) => terms::LEVEL.with([&creature.level]).fmt(f),
        Brawler::Pirate(pirate) => words::RANK.with([&pirate.body.rank()]).fmt(f),
    })
}

/// The numbers at the right of a pen's room, and a bar whose whole length is the field's best.
#[inline(never)]
fn draw_range(
    frame: &mut Frame,
    pen: Pen,
    bar: Rect,
    bout: &Bout,
    fighter: usize,
    attribute: usize,
) {
    let of = |fighter| intervals(fighter)[attribute];
    let range = of(&bout.roster[fighter]);
    let best = bout
        .roster
        .iter()
        .fold(1, |best, other| of(other).max().max(best));
    frame.write(pen.right(), words::RANGE.with([&range.min(), &range.max()]));
    let [from, to] = [range.min().max(0), range.max()].map(|roll| roll * (bar.width - 2) / best);
    frame.fill(bar, SAND[1]);
    frame.fill(
        bar.part(from, 0, to - from + 2, bar.height),
        COLOURS[attribute],
    );
}

/// Under the line-up.
pub(super) fn draw_card(
    frame: &mut Frame,
    shell: &Shell,
    bout: &Bout,
    book: &Book,
    fighter: usize,
) {
    let who = &bout.contenders[fighter].who;
    frame.plate(CARD, PANEL);
    let pen = Pen::new(CARD.at(8, 4), CARD.width - 16);
    frame.write(pen, who.name(shell.bestiary));
    frame.write(pen.right().ink(QUIET), grade(who));
    let cell = |index: usize| {
        CARD.part(
            8 + 117 * (index as i32 & 1),
            19 + 19 * (index as i32 / 2),
            107,
            16,
        )
    };
    for (attribute, label) in words::SHORT_ATTRIBUTES.iter().enumerate() {
        let cell = cell(attribute);
        let pen = Pen::new(cell.at(0, 0), cell.width);
        frame.write(pen.ink(QUIET), label);
        draw_range(
            frame,
            pen,
            cell.part(0, 12, cell.width, 3),
            bout,
            fighter,
            attribute,
        );
    }
    let chance = book.percent(fighter);
    frame.write(
        Pen::within(cell(5)).right().ink(GOOD),
        words::CHANCE.with([&chance]),
    );
}

/// A page of its own, which also says what each range does.
pub(super) fn draw_page(
    frame: &mut Frame,
    shell: &Shell,
    bout: &Bout,
    book: &Book,
    fighter: usize,
) {
    let contender = &bout.contenders[fighter];
    let note = frame.page(Emblem::Fight, contender.who.name(shell.bestiary));
    frame.write(note, grade(&contender.who));
    let page = Rect::new(0, 20, 240, 206);
    frame.plate(page, PANEL);
    let pen = Pen::new(page.at(84, 12), 148);
    match &contender.who {
        Brawler::Creature(creature) => {
            let picture = &shell.bestiary[creature.species].picture;
            frame.sprite_with(picture, page.at(8, 3), ui::look_of(creature).mirrored(true));
        }
        Brawler::Pirate(pirate) => {
            let feet = page.at(40, 48);
            figure::draw(
                frame,
                shell,
                Guise::in_bout(bout, fighter),
                feet,
                Pose::Standing,
                Look::PLAIN,
            );
            figure::draw_badge(frame, contender.corner, feet);
            let pen = pen.down(2 * LINE_HEIGHT);
            let used = frame.write(pen.ink(GOOD), ship::TRAITS[pirate.merit as usize]);
            frame.write(
                pen.indent(used + 8).ink(BAD),
                ship::TRAITS[pirate.flaw as usize],
            );
        }
    }
    frame.write(pen, words::CHANCE.with([&book.percent(fighter)]));
    if let Some(odds) = book.odds(fighter) {
        frame.write(pen.down(LINE_HEIGHT), words::PAYS.with([&odds]));
    }
    for (attribute, label) in words::ATTRIBUTES.iter().enumerate() {
        let row = page.part(8, 69, 224, 0).row(attribute, 27);
        let pen = Pen::new(row.at(0, 0), row.width);
        frame.write(pen, label);
        draw_range(frame, pen, row.part(68, 3, 80, 6), bout, fighter, attribute);
        frame.write(pen.down(12).ink(QUIET), words::MEANINGS[attribute]);
    }
}
