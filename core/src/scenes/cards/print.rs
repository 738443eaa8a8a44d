//! How cards look: their colours, their symbols and their small form.

use core::fmt::Display;

use brinebound_tables::bestiary::Bestiary;
use brinebound_tables::picture::Sprite;

use crate::assets::art::sprites::cards::{MARKS, PROPS};
use crate::assets::art::sprites::ship::GOODS;
use crate::assets::art::sprites::ui::{ITEMS, MENU, MORE, TYPES};
use crate::assets::art::sprites::{crew, people};
use crate::assets::palette::{
    BLUE, BROWN, GREEN, GREY, INK, ORANGE, PINK, PURPLE, RED, SAND, SKIN, TEAL, YELLOW,
};
use crate::gfx::{Colour, Frame, Pen, Plate, Point, Rect};
use crate::rules::cards::Suit;
use crate::rules::cards::card::Card;
use crate::rules::cards::crew::Crew;
use crate::shell::Shell;
use crate::ui::{Emblem, GOLDEN, LIGHT};

pub(super) const SMALL_WIDTH: i32 = 28;
pub(super) const SMALL_HEIGHT: i32 = 34;
pub(super) const SYMBOL: i32 = 12;

pub(super) static ANY_ENERGY: &Sprite = &MARKS[0];
pub(super) static CURSE: &Sprite = &MARKS[1];
pub(super) static GUARD: &Sprite = &MARKS[2];
pub(super) static EDGE: &Sprite = &MARKS[3];
pub(super) static EMBLEM: &Sprite = &PROPS[0];

/// The colours that a card is printed in.
#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub(super) stock: Colour,
    pub(super) sky: Colour,
    pub(super) ground: Colour,
}

const fn inks(stock: Colour, sky: Colour, ground: Colour) -> Inks {
    Inks { stock, sky, ground }
}

/// For each type, then for plain creatures, and then for crew.
static INKS: [Inks; 8] = [
    inks(RED[3], SKIN[1], ORANGE[2]),
    // A bar of HP would be lost on stock of its own green.
    inks(GREEN[3], GREEN[5], GREEN[4]),
    inks(BLUE[4], BLUE[5], BLUE[3]),
    inks(YELLOW[1], YELLOW[2], ORANGE[2]),
    inks(PURPLE[3], PINK[3], PINK[2]),
    inks(BROWN[3], SAND[1], SAND[0]),
    inks(GREY[3], GREY[4], GREY[2]),
    inks(TEAL[2], SAND[2], BROWN[3]),
];

impl Inks {
    pub(super) fn of_suit(suit: Option<Suit>) -> Self {
        INKS[suit.map_or(Suit::ALL.len(), |suit| suit as usize)]
    }

    pub(super) fn of(bestiary: &Bestiary, card: Card) -> Self {
        match card {
            Card::Crew(_) => INKS[INKS.len() - 1],
            _ => Self::of_suit(card.suit(bestiary)),
        }
    }

    /// A whole card, to be written on.
    pub(super) fn blank(self) -> Plate {
        Plate {
            edge: INK[0],
            rim: self.sky,
            face: self.stock,
        }
    }

    /// A small card, which is nearly all picture.
    pub(super) fn mount(self) -> Plate {
        Plate {
            edge: INK[0],
            rim: self.stock,
            face: self.sky,
        }
    }
}

/// Who is on each crew card, and what they carry.
pub(super) static CAST: [(&Sprite, &Sprite); Crew::ALL.len()] = [
    (&people::CHILD[0], &PROPS[0]),
    (&people::BUCCANEER[0], &PROPS[1]),
    (&people::OFFICER[0], &MENU[Emblem::Settings as usize]),
    (&crew::OLD_SALT[0], &ITEMS[5]),
    (&crew::TOPMAN[0], &PROPS[2]),
    (&crew::BRAIDS[0], &MENU[Emblem::Party as usize]),
    (&people::CLERK[0], &MENU[Emblem::Bag as usize]),
    (&people::CAPTAIN[0], &ITEMS[9]),
    (&people::CASTAWAY[0], &ITEMS[6]),
    (&people::WASHER[0], &GOODS[0]),
    (&people::ELDER[0], &ITEMS[0]),
    (&people::SAILOR[0], &PROPS[3]),
    (&people::SEA_WITCH[0], &ITEMS[7]),
    (&crew::BOSUN[0], &MENU[Emblem::Switch as usize]),
    (&people::DROWNED[0], &PROPS[4]),
    (&people::SKELETON[0], &ITEMS[8]),
    (&people::BUCCANEER[0], &GOODS[6]),
    (&people::MARINE[0], &PROPS[5]),
    (&crew::BOSUN[0], &GOODS[2]),
    (&people::FISHER[0], &ITEMS[3]),
];

pub(super) fn symbol(suit: Option<Suit>) -> &'static Sprite {
    suit.map_or(ANY_ENERGY, |suit| &TYPES[suit.element() as usize])
}

/// A card's picture, in a square of 24.
#[inline(never)]
pub(super) fn icon(frame: &mut Frame, bestiary: &'static Bestiary, card: Card, at: Point) {
    match card {
        Card::Creature(id) => frame.sprite(&bestiary[id].icon, at),
        Card::Crew(crew) => {
            let (person, prop) = CAST[crew as usize];
            frame.sprite(person, at - Point::new(1, 0));
            frame.sprite(prop, at + Point::new(9, 9));
        }
        Card::Energy(suit) => {
            let Inks { stock, sky, .. } = Inks::of_suit(Some(suit));
            let token = Plate {
                edge: stock,
                rim: LIGHT,
                face: sky,
            };
            frame.plate(Rect::new(at.x + 2, at.y + 3, 20, 20), token);
            frame.sprite(symbol(Some(suit)), at + Point::new(6, 7));
        }
    }
}

/// A card as it is in the hand. An evolution has an arrow at its foot.
#[inline(never)]
pub(super) fn small(frame: &mut Frame, bestiary: &'static Bestiary, card: Card, at: Point) {
    let (area, inks) = (
        Rect::new(at.x, at.y, SMALL_WIDTH, SMALL_HEIGHT),
        Inks::of(bestiary, card),
    );
    if card.is_energy() {
        frame.plate(area, inks.blank());
        return icon(frame, bestiary, card, area.at(2, 4));
    }
    frame.plate(area, inks.mount());
    frame.fill(area.part(1, 25, SMALL_WIDTH - 2, 8), inks.stock);
    icon(frame, bestiary, card, area.at(2, 2));
    if matches!(card, Card::Creature(_)) && !card.is_basic(bestiary) {
        frame.write(Pen::new(area.at(3, 23), SYMBOL), "▲");
    }
}

/// A number on a dark ground, with its bottom right corner at a point.
#[inline(never)]
pub(super) fn badge(frame: &mut Frame, corner: Point, number: u8) {
    let width = if number < 10 { 10 } else { 17 };
    let area = Rect::new(corner.x - width, corner.y - 12, width, 12);
    frame.fill(area, INK[0]);
    frame.write(Pen::new(area.at(0, 1), width).centred().ink(LIGHT), number);
}

/// A row of energy symbols, of which the first are of a type.
#[inline(never)]
pub(super) fn cost(frame: &mut Frame, at: Point, suit: Option<Suit>, own: u8, total: u8) {
    for index in 0..total {
        let sprite = symbol(suit.filter(|_| index < own));
        frame.sprite(sprite, at + Point::new(i32::from(index) * SYMBOL, 0));
    }
}

/// A glow behind what is chosen.
#[inline(never)]
pub(super) fn halo(frame: &mut Frame, shell: &Shell, area: Rect) {
    let colour = [GOLDEN, LIGHT][shell.phase(20, 2)];
    frame.plate(area.inset(-2, -2), Plate::flat(colour, colour));
}

#[inline(never)]
pub(super) fn pointer(frame: &mut Frame, shell: &Shell, area: Rect) {
    let x = (area.width - i32::from(MORE.width)) / 2;
    // Above an active card it would be lost among the hearts and the prizes.
    let y = if area.y < SMALL_HEIGHT { 16 } else { -7 };
    frame.sprite(&MORE, area.at(x, y + shell.phase(16, 2) as i32));
}

/// Starts a screen of its own. Returns a pen for a note at the right of its title.
pub(super) fn page(frame: &mut Frame, title: &dyn Display) -> Pen {
    frame.page_with(EMBLEM, title)
}
