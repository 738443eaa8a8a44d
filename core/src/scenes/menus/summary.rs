//! One creature, over three pages.

use brinebound_tables::bestiary::{Bestiary, Species};

use super::move_card::{self, CARD_HEIGHT};
use crate::Buttons;
use crate::assets::palette::{BLUE, ORANGE, SAND};
use crate::assets::sound::effects;
use crate::assets::text::{common, menus, terms};
use crate::gfx::{Frame, LINE_HEIGHT, Look, Pen, Plate, Point, Rect};
use crate::rules::RuleSet;
use crate::rules::creature::Creature;
use crate::rules::moves::{KnownMove, MoveSlot};
use crate::shell::Shell;
use crate::ui::{self, BODY, Cursor, Emblem, Key, PANEL, QUIET, ROW, Shape};

/// The plate with the picture, and the rest of the page.
pub(super) const PORTRAIT: Rect = BODY.part(0, 0, BODY.width, 76);
pub(super) const BELOW: Rect = BODY.part(0, 78, BODY.width, BODY.height - 78);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Stats,
    Moves,
    Lore,
}

const PAGES: [Page; 3] = [Page::Stats, Page::Moves, Page::Lore];

#[derive(Clone, Debug)]
pub(crate) struct Summary {
    creature: Cursor,
    page: Page,
    chosen_move: Cursor,
}

impl Summary {
    pub(crate) fn new(index: usize) -> Self {
        Self {
            creature: Cursor::at(index),
            page: Page::Stats,
            chosen_move: Cursor::default(),
        }
    }

    /// Which of the creatures it shows.
    pub(crate) fn index(&self) -> usize {
        self.creature.index()
    }

    /// Returns whether it has closed.
    pub(crate) fn update(&mut self, shell: &mut Shell, creatures: &[Creature]) -> bool {
        let turn = if shell.pad.pressed(Buttons::A) {
            1
        } else {
            shell.pad.fresh.axes().0
        };
        if turn != 0 {
            self.page = ui::turned(&PAGES, self.page as usize, turn);
            self.chosen_move = Cursor::default();
            shell.audio.effect(&effects::CURSOR);
        } else if self.page == Page::Moves {
            self.chosen_move.steer(
                shell,
                Shape::list(creatures[self.index()].condition.moves.len()),
            );
        } else {
            self.creature.steer(shell, Shape::list(creatures.len()));
        }
        shell.cancelled() || shell.toggled(Buttons::Y)
    }

    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        rules: RuleSet,
        creatures: &[Creature],
    ) {
        let (bestiary, creature) = (shell.bestiary, &creatures[self.index()]);
        let note = frame.page(Emblem::Party, creature.name(bestiary));
        frame.write(
            note,
            format_args!("◀ {} ▶", menus::PAGES[self.page as usize]),
        );
        if self.page == Page::Moves {
            self.draw_moves(frame, bestiary, rules, creature);
        } else {
            draw_vitals(frame, bestiary, creature);
        }
        match self.page {
            Page::Stats => draw_stats(frame, bestiary, rules, creature),
            Page::Moves => {}
            Page::Lore => draw_lore(frame, bestiary, rules, &bestiary[creature.species]),
        }
        frame.hints(&[
            (Key::Pad, menus::BROWSE),
            (Key::A, menus::TURN_PAGE),
            (Key::B, common::BACK),
        ]);
    }

    fn draw_moves(
        &self,
        frame: &mut Frame,
        bestiary: &Bestiary,
        rules: RuleSet,
        creature: &Creature,
    ) {
        let list = BODY.part(0, 0, BODY.width, BODY.height - CARD_HEIGHT - 2);
        frame.plate(list, PANEL);
        let moves = &creature.condition.moves;
        for (slot, known) in moves.iter() {
            let index = usize::from(slot.0);
            let row = list.inset(4, 8).row(index, ROW + 8);
            draw_move_row(
                frame,
                row,
                bestiary,
                rules,
                known,
                index == self.chosen_move.index(),
            );
        }
        let card = BODY.part(0, BODY.height - CARD_HEIGHT, BODY.width, CARD_HEIGHT);
        match moves.get(MoveSlot(self.chosen_move.index() as u8)) {
            Some(known) => move_card::draw(frame, card, bestiary, rules, known.id),
            None => frame.paragraph(Pen::new(list.at(8, 8), list.width - 16), 3, menus::NO_MOVES),
        }
    }
}

pub(super) fn draw_move_row(
    frame: &mut Frame,
    row: Rect,
    bestiary: &Bestiary,
    rules: RuleSet,
    known: KnownMove,
    chosen: bool,
) {
    let (pen, shown) = (frame.row(row, chosen), &bestiary[known.id]);
    frame.type_icon(pen.start(0), bestiary, shown.type_id);
    let pp = match rules {
        RuleSet::Standard => frame.write(pen.right(), terms::FRACTION.with([&known.pp, &shown.pp])),
        RuleSet::Classic => 0,
    };
    frame.write(pen.indent(16).short_by(pp + 4), shown.name);
}

/// A species against the sky, in a square of 68.
pub(crate) fn draw_picture(frame: &mut Frame, at: Point, species: &'static Species, look: Look) {
    let sky = Rect::new(at.x, at.y, 68, 68);
    frame.plate(sky, Plate::flat(SAND[0], BLUE[5]));
    frame.sprite_with(&species.picture, sky.at(2, 2), look.mirrored(true));
}

/// A species' picture, with a pen for the lines beside it.
pub(super) fn draw_portrait(frame: &mut Frame, species: &'static Species, look: Look) -> Pen {
    frame.plate(PORTRAIT, PANEL);
    draw_picture(frame, PORTRAIT.at(4, 4), species, look);
    Pen::new(PORTRAIT.at(78, 4), PORTRAIT.width - 83)
}

pub(crate) fn draw_types(frame: &mut Frame, pen: Pen, bestiary: &Bestiary, species: &Species) {
    let used = frame.type_label(pen, bestiary, species.primary);
    if let Some(second) = species.secondary {
        frame.type_label(pen.indent(used + 4), bestiary, second);
    }
}

fn draw_vitals(frame: &mut Frame, bestiary: &'static Bestiary, creature: &Creature) {
    let species = &bestiary[creature.species];
    let pen = draw_portrait(frame, species, ui::look_of(creature));
    let (hp, max_hp) = (creature.condition.hp, creature.stats(bestiary).hp);
    let level = frame.write(pen.right(), terms::LEVEL.with([&creature.level]));
    let star = if creature.shiny { "★" } else { "" };
    frame.write(
        pen.short_by(level + 4),
        format_args!("{}{star}", species.name),
    );
    draw_types(frame, pen.down(LINE_HEIGHT + 1), bestiary, species);

    let pen = pen.down(2 * LINE_HEIGHT + 3);
    let Point { x, y } = pen.start(0);
    frame.write(pen.right(), terms::FRACTION.with([&hp, &max_hp]));
    if !frame.condition_tag(Point::new(x, y), hp, creature.condition.ailment) {
        frame.write(pen, terms::HP);
    }
    frame.hp_bar(Rect::new(x + 32, y + 2, 64, 7), hp, max_hp);
    match creature.progress(bestiary) {
        Some(progress) => frame.write(
            pen.down(LINE_HEIGHT).ink(QUIET),
            menus::TO_NEXT.with([&(progress.needed - progress.earned)]),
        ),
        None => frame.write(pen.down(LINE_HEIGHT).ink(QUIET), menus::TOP_LEVEL),
    };
    frame.experience_bar(
        Rect::new(x, y + 29, PORTRAIT.right() - x - 5, 5),
        bestiary,
        creature,
    );
}

fn draw_stats(frame: &mut Frame, bestiary: &Bestiary, rules: RuleSet, creature: &Creature) {
    frame.plate(BELOW, PANEL);
    let values = creature.stats(bestiary).into_array();
    let highest = values[1..].iter().copied().max().unwrap_or(1);
    for (index, (name, stat)) in shown_stats(rules).skip(1).enumerate() {
        let row = BELOW.inset(8, 4).row(index, 15);
        frame.write(Pen::within(row), name);
        frame.write(
            Pen::within(row.part(0, 0, 106, row.height)).right(),
            values[stat],
        );
        frame.bar(
            row.part(112, 4, row.width - 112, 8),
            values[stat].into(),
            highest.into(),
            ORANGE[2],
        );
    }
    draw_movement(frame, &bestiary[creature.species]);
}

/// A species' movement scores, along the foot of the page.
pub(super) fn draw_movement(frame: &mut Frame, species: &Species) {
    frame.fill(BELOW.part(7, 82, BELOW.width - 14, 1), SAND[0]);
    let ways = species.movement;
    let scores = [ways.walk, ways.jump, ways.climb, ways.swim].map(Some);
    for (index, (way, score)) in terms::WAYS
        .iter()
        .zip(scores.into_iter().chain([ways.fly]))
        .enumerate()
    {
        let column = Pen::new(BELOW.at(8 + 44 * index as i32, 88), 44).centred();
        frame.write(column.ink(QUIET), way);
        match score {
            Some(score) => frame.write(column.down(LINE_HEIGHT + 1), score),
            None => frame.write(column.down(LINE_HEIGHT + 1), move_card::or_dash(0)),
        };
    }
}

/// The name of each stat that matters under these rules, with its place among the six.
pub(crate) fn shown_stats(rules: RuleSet) -> impl Iterator<Item = (&'static str, usize)> {
    let names = [terms::HP].into_iter().chain(terms::STATS);
    names
        .zip(0..6)
        .filter(move |&(_, stat)| rules == RuleSet::Standard || !matches!(stat, 3 | 4))
}

fn draw_lore(frame: &mut Frame, bestiary: &Bestiary, rules: RuleSet, species: &Species) {
    frame.plate(BELOW, PANEL);
    let pen = Pen::new(BELOW.at(7, 6), BELOW.width - 14);
    frame.paragraph(pen, 4, species.lore);
    if rules == RuleSet::Standard {
        let (ability, pen) = (&bestiary[species.ability], pen.down(4 * LINE_HEIGHT + 10));
        frame.fill(BELOW.part(7, 66, BELOW.width - 14, 1), SAND[0]);
        frame.write(pen, menus::ABILITY.with([&ability.name]));
        frame.paragraph(pen.down(LINE_HEIGHT).ink(QUIET), 2, ability.about);
    }
}
