//! A page of tips for each system of the game.

use brinebound_tables::picture::Sprite;

use crate::assets::art::sprites::{
    cards, chart, deck, dungeon, fray, island, naval, pit, ship, ui,
};
use crate::assets::text::{common, help as words};
use crate::gfx::{Frame, LINE_HEIGHT, Look, Pen};
use crate::shell::Shell;
use crate::ui::{BODY, Cursor, Emblem, Key, PANEL, Shape, turned_place};

const TIPS_ON_PAGE: usize = 4;
const TIP_HEIGHT: i32 = 49;
const TOPIC_HEIGHT: i32 = 19;
const TOPICS: Shape = Shape::list(words::TOPICS.len());

/// One for each tip. The first of a page stands for its topic.
#[rustfmt::skip]
static ICONS: [&Sprite; words::TIPS.len()] = [
    &ui::ITEMS[6], &ui::TYPES[1], &ui::MENU[Emblem::Hold as usize], &ui::ITEMS[0],
    &ui::MENU[Emblem::Party as usize], &island::VINES, &island::TROVE[0], &island::ALERT,
    &fray::VERBS[8], &chart::SKULL, &chart::WEATHER[4], &chart::RUMOUR,
    &ship::STATE[4], &ship::GOODS[1], &deck::SIGNS[3], &ship::STATE[0],
    &ship::STATE[5], &ui::COIN, &chart::FLAGS[1], &ship::GOODS[0],
    &fray::VERBS[1], &fray::VERBS[0], &fray::VERBS[2], &fray::VERBS[5],
    &fray::VERBS[11], &fray::VERBS[4], &dungeon::KEY, &ui::ITEMS[9],
    &naval::SIGNS[7], &naval::SHOT[1], &fray::VERBS[9], &naval::SIGNS[12],
    &fray::VERBS[10], &cards::MARKS[0], &cards::PRIZE[0], &ui::ITEMS[6],
    &ui::TYPES[6], &ui::COIN, &pit::BADGES[1], &pit::BADGES[0],
];

const _: () = assert!(words::TIPS.len() == TIPS_ON_PAGE * words::TOPICS.len());

#[derive(Debug, Default)]
pub(crate) struct HelpMenu {
    cursor: Cursor,
    reading: bool,
}

impl HelpMenu {
    /// Returns whether it has closed.
    pub(crate) fn update(&mut self, shell: &mut Shell) -> bool {
        if shell.cancelled() {
            return !core::mem::take(&mut self.reading);
        }
        let (across, _) = shell.pad.fresh.axes();
        if self.reading && across != 0 {
            shell.toggled(shell.pad.fresh);
            self.cursor = Cursor::at(turned_place(self.cursor.index(), across, TOPICS.count));
        } else {
            self.cursor.steer(shell, TOPICS);
        }
        self.reading ^= shell.confirmed();
        false
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        if self.reading {
            return draw_page(frame, self.cursor.index());
        }
        frame.page(Emblem::Help, words::TITLE);
        frame.plate(BODY, PANEL);
        for (index, topic) in words::TOPICS.iter().enumerate() {
            let row = BODY.inset(4, 6).row(index, TOPIC_HEIGHT);
            let pen = frame.row(row, index == self.cursor.index());
            frame.sprite_around(ICONS[index * TIPS_ON_PAGE], row.at(22, 9), Look::PLAIN);
            frame.write(pen.indent(22), topic);
        }
        frame.hints(&[(Key::A, words::READ), (Key::B, common::BACK)]);
    }
}

fn draw_page(frame: &mut Frame, topic: usize) {
    let note = frame.page(Emblem::Help, words::TOPICS[topic]);
    frame.write(note, words::PAGE.with([&(topic + 1), &TOPICS.count]));
    frame.plate(BODY, PANEL);
    for place in 0..TIPS_ON_PAGE {
        let (tip, row) = (
            topic * TIPS_ON_PAGE + place,
            BODY.inset(5, 6).row(place, TIP_HEIGHT),
        );
        frame.sprite_around(ICONS[tip], row.at(9, LINE_HEIGHT - 2), Look::PLAIN);
        frame.paragraph(Pen::new(row.at(23, 0), row.width - 23), 3, words::TIPS[tip]);
    }
    frame.hints(&[(Key::Pad, words::TURN), (Key::B, common::BACK)]);
}
