//! Panels, title bars and the hint line.

use core::fmt::Display;

use brinebound_tables::picture::Sprite;

use crate::assets::art::sprites::ui as sprites;
use crate::assets::art::stamps::backdrops;
use crate::assets::palette::{BLUE, BROWN, GREEN, GREY, INK, RED, SAND, STONE, YELLOW};
use crate::gfx::{Colour, Frame, Pen, Plate, Point, Rect, SCREEN};

pub(crate) const PAPER: Colour = SAND[2];
/// Text on a dark ground.
pub(crate) const LIGHT: Colour = GREY[5];
pub(crate) const GOLDEN: Colour = YELLOW[2];
/// Text that matters less.
pub(crate) const QUIET: Colour = BROWN[1];
/// What cannot be chosen now.
pub(crate) const DISABLED: Colour = STONE[1];
pub(crate) const GOOD: Colour = GREEN[1];
pub(crate) const BAD: Colour = RED[1];

pub(crate) const PANEL: Plate = Plate {
    edge: INK[0],
    rim: BROWN[3],
    face: PAPER,
};
/// The row or panel that the cursor is on.
pub(crate) const CHOSEN: Plate = Plate {
    edge: BROWN[2],
    rim: YELLOW[1],
    face: YELLOW[2],
};
pub(crate) const DARK: Plate = Plate {
    edge: INK[0],
    rim: BLUE[1],
    face: BLUE[0],
};

const HEADER: Rect = Rect::new(0, 0, SCREEN, 20);
pub(crate) const HINTS: Rect = Rect::new(0, 226, SCREEN, 14);
/// The room between a page's title and the hint line.
pub(crate) const BODY: Rect = Rect::new(2, 22, SCREEN - 4, 202);
/// The height of a row in a list.
pub(crate) const ROW: i32 = 18;

/// A button in the hint line, in the order of their pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    A,
    B,
    X,
    Y,
    Pad,
}

/// A menu's picture, in the order that they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emblem {
    Party,
    Bag,
    Logbook,
    Save,
    Settings,
    Quit,
    Fight,
    Switch,
    Run,
    Hold,
    Journal,
    Help,
}

impl Frame {
    #[inline(never)]
    pub(crate) fn emblem(&mut self, emblem: Emblem, at: Point) {
        self.sprite(&sprites::MENU[emblem as usize], at);
    }

    /// Starts a screen of its own. Returns a pen for a note at the right of its title.
    pub(crate) fn page(&mut self, emblem: Emblem, title: impl Display) -> Pen {
        self.page_with(&sprites::MENU[emblem as usize], &title)
    }

    /// Like [`page`](Self::page), with any picture for an emblem.
    #[inline(never)]
    pub(crate) fn page_with(&mut self, emblem: &'static Sprite, title: &dyn Display) -> Pen {
        self.backdrop(&backdrops::MENU, Point::zero(), 0);
        self.fill(HEADER, INK[0]);
        self.fill(HEADER.part(0, HEADER.height - 1, SCREEN, 1), YELLOW[0]);
        self.sprite(emblem, Point::new(3, 1));
        let pen = Pen::within(HEADER).indent(23).short_by(4);
        let used = self.write(pen.ink(GOLDEN), title);
        pen.indent(used + 6).right().ink(LIGHT)
    }

    /// Says what the buttons do now, in the same order on every screen. Each calls this once.
    #[inline(never)]
    pub(crate) fn hints(&mut self, hints: &[(Key, &str)]) {
        self.fill(HINTS, INK[0]);
        let mut x = 3;
        for key in [Key::Pad, Key::A, Key::B, Key::X, Key::Y] {
            let Some(&(_, meaning)) = hints.iter().find(|hint| hint.0 == key) else {
                continue;
            };
            self.sprite(&sprites::BUTTONS[key as usize], HINTS.at(x, 2));
            x += 13;
            x += 7 + self.write(Pen::new(HINTS.at(x, 1), SCREEN - x).ink(LIGHT), meaning);
        }
        self.hints_end = x as u8;
    }

    /// Marks a row if the cursor is on it, and returns a pen for the rest of the row.
    #[inline(never)]
    pub(crate) fn row(&mut self, area: Rect, chosen: bool) -> Pen {
        if chosen {
            self.plate(area, CHOSEN);
            self.sprite(&sprites::CURSOR, area.at(3, (area.height - 11) / 2));
        }
        Pen::within(area).indent(13).short_by(4)
    }

    /// A number with a coin before it, at the right of a pen's room.
    #[inline(never)]
    pub(crate) fn price(&mut self, pen: Pen, gold: impl Display) -> i32 {
        let width = self.write(pen.right(), gold);
        self.sprite(
            &sprites::COIN,
            pen.right().start(width + 12) + Point::new(0, 1),
        );
        width + 12
    }
}

#[cfg(test)]
#[test]
fn hints_stand_in_one_order_however_they_are_given() {
    let mut frame = Frame::new();
    frame.hints(&[
        (Key::Y, "y"),
        (Key::B, "b"),
        (Key::Pad, "pad"),
        (Key::A, "a"),
    ]);
    assert!(frame.texts().eq(["pad", "a", "b", "y"]));
}
