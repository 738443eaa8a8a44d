//! The row of verbs that A opens.

use core::fmt::Display;

use brinebound_tables::picture::Sprite;
use heapless::Vec;

use super::options::Options;
use super::{Field, notes};
use crate::Buttons;
use crate::assets::art::sprites::fray::VERBS;
use crate::assets::palette::RED;
use crate::assets::sound::effects;
use crate::assets::text::{common, fray as words};
use crate::gfx::{Frame, LINE_HEIGHT, Look, Point, Rect, Tint};
use crate::rules::fray::{Effort, Gun, Refusal, Verb};
use crate::shell::Shell;
use crate::ui::{CHOSEN, DARK, GOLDEN, Key, Step, turned_place};

const MAX_ITEMS: usize = 11;
const PITCH: i32 = 21;

/// The pictures of verbs, in the order that they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Move,
    Attack,
    Shoot,
    Reload,
    Search,
    PatchUp,
    Hand,
    EndTurn,
    Map,
    Orders,
    Auto,
    Stairs,
}

impl Icon {
    pub(crate) fn picture(self) -> &'static Sprite {
        &VERBS[self as usize]
    }
}

/// A verb that a scene adds to the menu. It is given back by its number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) number: u8,
    pub(crate) icon: &'static Sprite,
    pub(crate) label: &'static str,
    pub(crate) about: &'static str,
    /// Whether the menu opens on it.
    pub(crate) is_urgent: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Item {
    /// One of the first eight.
    Common(Icon),
    Added(Entry),
}

pub(super) struct Menu {
    /// Each with why it cannot be done now.
    items: Vec<(Item, Option<Refusal>), MAX_ITEMS, u8>,
    index: usize,
}

impl Menu {
    /// It opens on what is most likely wanted: a blow, a shot, a move, or the end of the turn.
    pub(super) fn new(field: Field, added: &[Entry]) -> Self {
        let (fray, actor) = (field.fray, &field.fray[field.fray.actor()]);
        let refusal = |verb| fray.check(verb, field.ground).err();
        let shots = Options::shots(field);
        let has_clear_shot = shots.as_ref().is_ok_and(|shots| shots.is_clear_shot(field));
        let (no_blow, no_move) = (
            Options::blows(field).err(),
            (fray.legs() == 0).then_some(Refusal::NoAp),
        );
        let no_pick_up = refusal(Verb::PickUp);
        let common = [
            (true, Icon::Move, no_move),
            (true, Icon::Attack, no_blow),
            (actor.gun == Some(Gun::Loaded), Icon::Shoot, shots.err()),
            (
                actor.gun == Some(Gun::Empty),
                Icon::Reload,
                refusal(Verb::Reload),
            ),
            (
                no_pick_up != Some(Refusal::NothingToDo),
                Icon::Hand,
                no_pick_up,
            ),
            (
                actor.is_person(),
                Icon::PatchUp,
                Options::treatments(field).err(),
            ),
            (field.seen.is_some(), Icon::Search, refusal(Verb::Search)),
        ];
        let common = common
            .into_iter()
            .filter(|&(applies, ..)| applies)
            .map(|(_, icon, why)| (Item::Common(icon), why));
        let others = added.iter().map(|&entry| (Item::Added(entry), None));
        let mut items: Vec<_, MAX_ITEMS, u8> = common.chain(others).take(MAX_ITEMS - 1).collect();
        items.extend([(Item::Common(Icon::EndTurn), None)]);

        let is_spent = fray.ap() < actor.wielded().effort().ap;
        let likely = match no_blow {
            None => Icon::Attack,
            _ if has_clear_shot => Icon::Shoot,
            _ if is_spent || no_move.is_some() => Icon::EndTurn,
            _ => Icon::Move,
        };
        let urgent = items
            .iter()
            .position(|(item, _)| matches!(item, Item::Added(entry) if entry.is_urgent));
        let index = urgent.or_else(|| {
            items
                .iter()
                .position(|(item, _)| matches!(item, Item::Common(icon) if *icon == likely))
        });
        Self {
            items,
            index: index.unwrap_or(0),
        }
    }

    /// Moves to the end of the turn, which is the last item.
    pub(super) fn point_at_end(&mut self) {
        self.index = self.items.len() - 1;
    }

    pub(super) fn update(&mut self, shell: &mut Shell) -> Step<Item> {
        let (across, down) = shell.pad.nudged.axes();
        if across + down != 0 {
            self.index = turned_place(self.index, (across + down).signum(), self.items.len());
            shell.audio.effect(&effects::CURSOR);
        }
        match self.items[self.index] {
            _ if shell.cancelled() => Step::Back,
            (item, None) if shell.confirmed() => Step::Pick(item),
            _ => {
                if shell.pad.pressed(Buttons::A) {
                    shell.audio.effect(&effects::REFUSE);
                }
                Step::Stay
            }
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, field: Field) {
        let weapon = field.fray[field.fray.actor()].wielded();
        let about_attack = words::ATTACK_ABOUT.with([&words::WEAPONS[weapon as usize]]);
        let (item, refusal) = &self.items[self.index];
        let (label, about, effort): (_, &dyn Display, _) = match item {
            Item::Added(entry) => (entry.label, &entry.about, None),
            Item::Common(Icon::Move) => (words::MOVE, &words::MOVE_ABOUT, None),
            Item::Common(Icon::Attack) => (words::ATTACK, &about_attack, Some(weapon.effort())),
            Item::Common(Icon::Shoot) => (words::SHOOT, &words::SHOOT_ABOUT, Some(Effort::SHOOT)),
            Item::Common(Icon::Reload) => {
                (words::RELOAD, &words::RELOAD_ABOUT, Some(Effort::RELOAD))
            }
            Item::Common(Icon::Search) => {
                (words::SEARCH, &words::SEARCH_ABOUT, Some(Effort::SEARCH))
            }
            Item::Common(Icon::PatchUp) => {
                (words::PATCH_UP, &words::PATCH_UP_ABOUT, Some(Effort::TREAT))
            }
            Item::Common(Icon::Hand) => {
                (words::PICK_UP, &words::PICK_UP_ABOUT, Some(Effort::HANDLE))
            }
            Item::Common(_) => (words::END_TURN, &words::END_TURN_ABOUT, None),
        };
        let pen = notes::draw_bar(frame, 2);
        frame.write(pen.ink(GOLDEN), label);
        if let Some(effort) = effort {
            frame.write(pen.right(), words::COST.with([&effort.ap]));
        }
        match refusal {
            Some(refusal) => frame.write(
                pen.down(LINE_HEIGHT).ink(RED[3]),
                words::REFUSALS[*refusal as usize],
            ),
            None => frame.write(pen.down(LINE_HEIGHT), about),
        };

        let row = Rect::new(
            2,
            pen.start(0).y - 27,
            PITCH * self.items.len() as i32 + 5,
            26,
        );
        frame.plate(row, DARK);
        for (place, (item, refusal)) in self.items.iter().enumerate() {
            let slot = row.part(3 + PITCH * place as i32, 3, 20, 20);
            if place == self.index {
                frame.plate(slot, CHOSEN);
            }
            let icon = match item {
                Item::Common(icon) => icon.picture(),
                Item::Added(entry) => entry.icon,
            };
            let tint = refusal.map_or(Tint::None, |_| Tint::Faded);
            frame.sprite_around(
                icon,
                slot.at(0, 0) + Point::new(10, 10),
                Look::PLAIN.tinted(tint),
            );
        }
        frame.hints(&[(Key::A, common::CHOOSE), (Key::B, common::BACK)]);
    }
}
