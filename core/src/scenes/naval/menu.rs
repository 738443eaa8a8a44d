//! The captain's lists: what to command, which plan to follow, and what to do in person.

use core::fmt::{self, Display};

use heapless::Vec;

use super::choice::Choice;
use super::refusal::{decide, draw_about};
use crate::assets::text::common;
use crate::gfx::{Frame, Look, Rect, SCREEN};
use crate::rules::fray::Side;
use crate::rules::naval::{Battle, Deed, Plan};
use crate::shell::Shell;
use crate::ui::{Cursor, DISABLED, Key, PANEL, Shape, Step};

const MAX_CHOICES: usize = 12;
const ROWS: usize = 6;
pub(super) const ROW: i32 = 16;
const WIDTH: i32 = 150;
/// The room for the picture before a label.
const PICTURE: i32 = 17;

#[derive(Clone)]
pub(super) struct Menu {
    choices: Vec<Choice, MAX_CHOICES, u8>,
    cursor: Cursor,
}

impl Menu {
    #[inline(never)]
    fn of(choices: &[Choice], start: usize) -> Self {
        Self {
            choices: choices.iter().copied().take(MAX_CHOICES).collect(),
            cursor: Cursor::at(start),
        }
    }

    /// It opens on the last order, unless she would strike to a hail.
    pub(super) fn commands(battle: &Battle) -> Self {
        let last = battle.recent_orders().first().copied();
        let hail = Choice::Work(Deed::Hail);
        let all = [
            last.map_or(Choice::Order, Choice::Repeat),
            Choice::Order,
            Choice::Replan,
            Choice::Report,
            hail,
            Choice::Work(Deed::Strike),
        ];
        let choices = &all[usize::from(last.is_none())..];
        let should_hail = battle.is_wavering() && hail.refusal(battle).is_none();
        Self::of(choices, (choices.len() - 2) * usize::from(should_hail))
    }

    pub(super) fn plans(battle: &Battle) -> Self {
        let plans = [Plan::Sink, Plan::Take, Plan::Run, Plan::Idle].map(Choice::Plan);
        Self::of(
            &plans,
            battle.plan(Side::Ours) as usize % Plan::Idle as usize,
        )
    }

    /// What can be worked from where the captain stands, if anything can. What can be done now
    /// comes first.
    pub(super) fn stations(battle: &Battle) -> Option<Self> {
        let mut menu = Self::of(&[], 0);
        let deeds = battle.deeds();
        for is_possible in [true, false] {
            for &deed in &deeds {
                let choice = match deed {
                    Deed::Fire(..) => continue,
                    Deed::Load(gun, _) => Choice::Gun(gun),
                    _ => Choice::Work(deed),
                };
                if choice.refusal(battle).is_none() == is_possible
                    && menu.choices.len() + 1 < MAX_CHOICES
                {
                    _ = menu.choices.push(choice);
                }
            }
        }
        let first = *menu.choices.first()?;
        if first.refusal(battle).is_some() {
            menu.cursor = Cursor::at(menu.choices.len());
        }
        _ = menu.choices.push(Choice::OnFoot);
        menu.cursor = menu.cursor.fitted(menu.shape());
        Some(menu)
    }

    /// The label of what the cursor is on.
    pub(super) fn current(&self, battle: &Battle) -> impl Display {
        fmt::from_fn(|f| self.choices[self.cursor.index()].label(battle, f))
    }

    fn shape(&self) -> Shape {
        Shape::scrolling(self.choices.len(), ROWS)
    }

    pub(super) fn update(&mut self, shell: &mut Shell, battle: &Battle) -> Step<Choice> {
        self.cursor.steer(shell, self.shape());
        let choice = self.choices[self.cursor.index()];
        decide(shell, choice, choice.refusal(battle))
    }

    pub(super) fn draw(&self, frame: &mut Frame, battle: &Battle, can_go_back: bool) {
        let chosen = self.choices[self.cursor.index()];
        let bottom = draw_about(
            frame,
            chosen.refusal(battle),
            &fmt::from_fn(|f| chosen.about(battle, f)),
        );
        let visible = self.cursor.visible(self.shape());
        let height = ROW * visible.len() as i32 + 6;
        let panel = Rect::new(SCREEN - WIDTH, bottom - height, WIDTH, height);
        frame.plate(panel, PANEL);
        self.cursor.draw_scroll_bar(frame, panel, self.shape());
        for (place, index) in visible.enumerate() {
            let (choice, row) = (self.choices[index], panel.inset(3, 3).row(place, ROW));
            let mut pen = frame.row(row, index == self.cursor.index()).indent(PICTURE);
            frame.sprite_around(choice.picture(battle), row.at(20, ROW / 2), Look::PLAIN);
            if choice.refusal(battle).is_some() {
                pen = pen.ink(DISABLED);
            }
            frame.write(pen, fmt::from_fn(|f| choice.label(battle, f)));
        }
        frame.hints(
            &[(Key::A, common::CHOOSE), (Key::B, common::BACK)][..1 + usize::from(can_go_back)],
        );
    }
}

#[cfg(test)]
mod tests {
    use std::format;
    use std::string::ToString;

    use super::super::choice::entry;
    use super::*;
    use crate::assets::text::naval as words;
    use crate::rules::naval::{Crossing, Part};

    #[test]
    fn every_deed_fits_its_row_with_any_part_or_odds() {
        let named = |deed| words::DEEDS[entry(deed)];
        let mends = words::PARTS.map(|part| format!("{} {part}", named(Deed::Mend(Part::Helm))));
        let odds = words::ODDS.with([&100]);
        let ways = [Crossing::Jump, Crossing::Swing, Crossing::Swim]
            .map(|way| format!("{}{odds}", named(Deed::Board(way))));
        let deeds = words::DEEDS.map(|deed| deed.to_string());
        for label in deeds.iter().chain(&mends).chain(&ways) {
            let mut frame = Frame::new();
            let pen = frame.row(Rect::new(0, 0, WIDTH, ROW).inset(3, 0), false);
            frame.write(pen.indent(PICTURE), label);
            assert!(!frame.is_abridged(), "{label}");
        }
    }
}
