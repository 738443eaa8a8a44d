//! The bag: a list of items, and using them outside battle.

use core::fmt::Display;

use brinebound_tables::item::{ItemEffect, ItemId, Remedy};

use super::party_list::PartyList;
use crate::Buttons;
use crate::assets::sound::effects;
use crate::assets::text::{common, fray, items as words, menus};
use crate::gfx::{Frame, Pen, Rect};
use crate::rules::bag::{Bag, item};
use crate::rules::condition::ItemRefusal;
use crate::rules::creature::Creature;
use crate::rules::ship::Name;
use crate::shell::Shell;
use crate::ui::{self, ABOVE_DIALOG, Cursor, Dialog, Emblem, Key, PANEL, QUIET, ROW, Shape, Step};
use crate::world::voyage::Voyage;

const LIST: Rect = ABOVE_DIALOG;
const ROWS: usize = 7;

pub(crate) const fn shelf(count: usize) -> Shape {
    Shape::scrolling(count, ROWS)
}

/// Draws a list of items. `detail` writes at the right of each row.
pub(crate) fn draw_shelf<T>(
    frame: &mut Frame,
    cursor: Cursor,
    count: usize,
    items: impl Iterator<Item = (ItemId, T)>,
    detail: impl Fn(&mut Frame, Pen, T),
) {
    frame.plate(LIST, PANEL);
    let cursor = cursor.fitted(shelf(count));
    let visible = cursor.visible(shelf(count));
    for (place, (id, extra)) in items.skip(visible.start).take(visible.len()).enumerate() {
        let row = LIST.part(4, 4, LIST.width - 12, 0).row(place, ROW + 2);
        let pen = frame.row(row, visible.start + place == cursor.index());
        frame.sprite(ui::item_icon(id), row.at(13, 2));
        frame.write(pen.indent(20), item(id).name);
        detail(frame, pen.right(), extra);
    }
    if count == 0 {
        frame.write(Pen::within(LIST).centred().ink(QUIET), words::NOTHING);
    }
    cursor.draw_scroll_bar(frame, LIST, shelf(count));
}

fn chosen(shell: &Shell, bag: &Bag) -> Option<ItemId> {
    let cursor = shell.bookmarks.bag.fitted(shelf(bag.iter().count()));
    bag.iter().nth(cursor.index()).map(|(id, _)| id)
}

/// Lets the player pick an item. The cursor stays where it is between visits.
pub(crate) fn pick_item(shell: &mut Shell, bag: &Bag) -> Step<ItemId> {
    let mut cursor = shell.bookmarks.bag;
    cursor.steer(shell, shelf(bag.iter().count()));
    shell.bookmarks.bag = cursor;
    match chosen(shell, bag) {
        _ if shell.cancelled() => Step::Back,
        Some(id) if shell.confirmed() => Step::Pick(id),
        _ => Step::Stay,
    }
}

/// Leaves the cursor on an item, for the next time that the bag is opened.
pub(crate) fn point_at(shell: &mut Shell, bag: &Bag, item: ItemId) {
    let place = bag.iter().position(|(id, _)| id == item);
    shell.bookmarks.bag = Cursor::at(place.unwrap_or(0));
}

/// Draws the bag, with a dialog or else the chosen item's description.
pub(crate) fn draw_items(
    frame: &mut Frame,
    shell: &Shell,
    voyage: &Voyage,
    dialog: Option<&Dialog>,
) {
    let note = frame.page(Emblem::Bag, menus::BAG);
    frame.price(note, voyage.gold);
    let bag = &voyage.bag;
    draw_shelf(
        frame,
        shell.bookmarks.bag,
        bag.iter().count(),
        bag.iter(),
        |frame, pen, count| {
            frame.write(pen, words::COUNT.with([&count]));
        },
    );
    if let Some(dialog) = dialog {
        return dialog.draw(frame, shell);
    }
    let chosen = chosen(shell, bag);
    frame.caption(chosen.map_or(words::RESTOCK, |id| item(id).about));
    frame.hints(&[(Key::A, words::USE), (Key::B, common::BACK)][usize::from(chosen.is_none())..]);
}

/// Whether an item is given to a creature of the player's choosing.
pub(crate) fn needs_patient(id: ItemId) -> bool {
    use ItemEffect::{Cure, Heal, Refresh, Restore, Revive};
    matches!(
        item(id).effect,
        Heal(_) | Restore | Revive(_) | Cure(_) | Refresh(_)
    )
}

pub(crate) fn refuse(shell: &mut Shell, refusal: ItemRefusal, patient: &Creature) -> Dialog {
    let name: &dyn Display = &patient.name(shell.bestiary);
    let phrase = match refusal {
        ItemRefusal::NotInBag | ItemRefusal::NoSuchCreature => {
            return Dialog::refusal(shell, words::NONE_LEFT);
        }
        ItemRefusal::BattleOnly => return Dialog::refusal(shell, words::BATTLE_ONLY),
        ItemRefusal::Treasure => return Dialog::refusal(shell, words::TREASURE),
        ItemRefusal::NotForCreatures => return Dialog::refusal(shell, words::NOT_FOR_CREATURES),
        ItemRefusal::KnockedOut => words::KNOCKED_OUT,
        ItemRefusal::NotKnockedOut => words::NOT_KNOCKED_OUT,
        ItemRefusal::FullHp => words::FULL_HP,
        ItemRefusal::FullPp => words::FULL_PP,
        ItemRefusal::NothingToCure => words::NOTHING_TO_CURE,
    };
    Dialog::refusal(shell, phrase.with([name]))
}

/// The bag outside battle.
#[derive(Debug, Default)]
pub(crate) struct BagMenu {
    treatment: Option<(ItemId, PartyList)>,
    dialog: Option<Dialog>,
}

impl BagMenu {
    /// Returns whether it has closed.
    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> bool {
        if self.dialog.is_some() {
            self.dialog.take_if(|dialog| dialog.update(shell));
            self.treatment
                .take_if(|(id, _)| self.dialog.is_none() && voyage.bag.count(*id) == 0);
        } else if let Some((id, list)) = &mut self.treatment {
            match list.update(shell, voyage) {
                Step::Stay => {}
                Step::Back => self.treatment = None,
                Step::Pick(slot) => {
                    self.dialog = Some(treat(shell, &mut voyage.bag, *id, &mut voyage.party[slot]))
                }
            }
        } else {
            match pick_item(shell, &voyage.bag) {
                Step::Stay => return shell.toggled(Buttons::Y),
                Step::Back => return true,
                Step::Pick(id) if needs_patient(id) => {
                    self.treatment = Some((id, PartyList::new(shell.bookmarks.party, voyage)));
                }
                Step::Pick(id) if let ItemEffect::Mend(remedy) = item(id).effect => {
                    self.dialog = Some(mend(shell, voyage, id, remedy));
                }
                // The rules say why it is of no use here.
                Step::Pick(id) => {
                    self.dialog = Some(treat(
                        shell,
                        &mut voyage.bag,
                        id,
                        &mut voyage.party.members_mut()[0],
                    ))
                }
            }
        }
        false
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        match &self.treatment {
            None => draw_items(frame, shell, voyage, self.dialog.as_ref()),
            Some((id, list)) => {
                draw_patients(frame, shell, voyage, *id, list, self.dialog.as_ref())
            }
        }
    }
}

/// Draws the party while one of them is picked for an item.
pub(crate) fn draw_patients(
    frame: &mut Frame,
    shell: &Shell,
    voyage: &Voyage,
    id: ItemId,
    list: &PartyList,
    dialog: Option<&Dialog>,
) {
    let (name, count) = (item(id).name, voyage.bag.count(id));
    let title = words::FOR_WHOM.with([&name, &count]);
    match dialog {
        None => list.draw(frame, shell, voyage, title, words::USE),
        Some(dialog) => {
            list.draw_rows(frame, shell, voyage, &title);
            dialog.draw(frame, shell);
        }
    }
}

fn treat(shell: &mut Shell, bag: &mut Bag, id: ItemId, patient: &mut Creature) -> Dialog {
    let before = patient.condition;
    if let Err(refusal) = bag.use_on(shell.bestiary, id, patient) {
        return refuse(shell, refusal, patient);
    }
    shell.audio.effect(&effects::HEAL);
    let name = patient.name(shell.bestiary);
    match patient.condition.hp - before.hp {
        _ if !before.can_fight() => Dialog::new(words::REVIVED.with([&name])),
        0 => Dialog::new(words::BETTER.with([&name])),
        gain => Dialog::new(words::HEALED.with([&name, &gain])),
    }
}

fn mend(shell: &mut Shell, voyage: &mut Voyage, id: ItemId, remedy: Remedy) -> Dialog {
    let Some((name, part)) = voyage.ship.mend(remedy) else {
        return Dialog::refusal(shell, words::NOBODY_NEEDS_IT);
    };
    _ = voyage.bag.take(id, 1);
    shell.audio.effect(&effects::HEAL);
    let name = name.map_or(fray::CAPTAIN, Name::as_str);
    Dialog::new(fray::MENDED.with([&name, &fray::PARTS[part as usize]]))
}
