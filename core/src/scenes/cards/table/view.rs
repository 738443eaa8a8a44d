//! The near half of the table: the bench, the hand and the caption.

use core::fmt::Display;

use brinebound_tables::bestiary::Bestiary;

use super::focus::Thing;
use super::{Mode, Table, finds, orders};
use crate::assets::art::sprites::cards::BACK;
use crate::assets::text::{cards as words, common};
use crate::gfx::{Frame, Pen, Point, Rect, SCREEN};
use crate::rules::cards::card::Card;
use crate::rules::cards::deck::Cards;
use crate::rules::cards::duel::{Duel, Fighter, Place, Spot};
use crate::rules::cards::event::Event;
use crate::scenes::cards::board::{self, FOE, MINE};
use crate::scenes::cards::closeup;
use crate::scenes::cards::list::{Captions, CardList};
use crate::scenes::cards::print::{self, Inks, SMALL_HEIGHT, SMALL_WIDTH};
use crate::scenes::cards::words::{about, name, suit_or};
use crate::shell::Shell;
use crate::ui::{DARK, GOLDEN, Key, LIGHT};

const BENCH: Rect = Rect::new(2, 129, 203, 32);
const PILE: Rect = Rect::new(208, 128, SMALL_WIDTH, SMALL_HEIGHT);
const HAND_TOP: i32 = 165;
/// Where the hand is held while the teacher's words lie over its place.
const RAISED_HAND_TOP: i32 = 136;
const CAPTION: Rect = Rect::new(0, 199, SCREEN, 28);
/// Where a crew card is held up as it is played.
const HELD_UP: Point = Point::new(106, 72);

fn spot_area(spot: Spot) -> Rect {
    match spot.index() {
        0 => MINE,
        index => Rect::new(41 * index as i32 - 39, 129, 39, 32),
    }
}

pub(super) fn draw_caption(frame: &mut Frame, first: &dyn Display, second: &dyn Display) {
    frame.plate(CAPTION, DARK);
    let pen = Pen::new(CAPTION.at(4, 2), SCREEN - 6);
    frame.write(pen.ink(GOLDEN), first);
    frame.write(pen.down(12).ink(LIGHT), second);
}

impl Table {
    pub(in crate::scenes::cards) fn draw(&self, frame: &mut Frame, shell: &Shell, duel: &Duel) {
        let bestiary = shell.bestiary;
        let (duel, chosen) = match &self.mode {
            Mode::Closeup(card) => return closeup::draw(frame, bestiary, *card),
            Mode::Discards(list) => {
                let hints = [(Key::Y, common::DETAILS), (Key::B, common::BACK)];
                let (place, title) = (Place::Discards, &words::DISCARDS);
                return draw_pile(
                    frame,
                    bestiary,
                    duel,
                    (list, &duel.names(place), place),
                    title,
                    &hints,
                );
            }
            Mode::Searching(card, quarry, list) => {
                let hints = [
                    (Key::A, words::TAKE),
                    (Key::Y, common::DETAILS),
                    (Key::B, common::BACK),
                ];
                let pile = (list, &finds(bestiary, duel, *quarry), quarry.place());
                return draw_pile(frame, bestiary, duel, pile, &name(bestiary, *card), &hints);
            }
            Mode::Showing(replay) => (&replay.shown, None),
            Mode::Browsing | Mode::Coaching(_) => (duel, self.focus.thing(duel)),
            Mode::Aiming(_, spot) => (duel, Some(Thing::Spot(*spot))),
            _ => (duel, None),
        };
        let (foe, show) = (&duel.automaton, &self.show);
        board::draw_room(frame, shell, foe, show, duel.count(Place::Prizes));
        let area = chosen.and_then(|thing| match thing {
            Thing::Spot(spot) => Some(spot_area(spot)),
            Thing::Foe => Some(FOE),
            Thing::Pile => Some(PILE),
            Thing::Card(_) => None,
        });
        area.inspect(|&area| print::halo(frame, shell, area));
        board::draw_foe(frame, shell, foe, show);
        board::draw_mine(frame, shell, duel, show);
        match (&self.mode, chosen) {
            (Mode::Orders(_) | Mode::Tables(_), _) => {}
            _ if show.has_chart() => {}
            (Mode::Coaching(_), Some(Thing::Card(_))) => {
                self.draw_hand(frame, shell, duel, chosen, RAISED_HAND_TOP);
            }
            (Mode::Coaching(_), _) => draw_bench(frame, bestiary, duel, chosen),
            _ => {
                draw_bench(frame, bestiary, duel, chosen);
                self.draw_hand(frame, shell, duel, chosen, HAND_TOP);
            }
        }
        area.inspect(|&area| print::pointer(frame, shell, area));
        match &self.mode {
            Mode::Orders(cursor) => orders::draw(frame, bestiary, duel, *cursor),
            Mode::Extras(popup) => popup.draw(frame, Point::new(SCREEN, 226)),
            Mode::Conceding(question) => question.draw(frame, shell),
            Mode::Tables(leaflet) => leaflet.draw(frame),
            Mode::Coaching(dialog) => dialog.draw(frame, shell),
            Mode::Showing(_) => {
                self.draw_flight(frame, bestiary);
                let active = duel
                    .active()
                    .map(|active| bestiary[active.face.species].name);
                show.draw(
                    frame,
                    shell,
                    foe,
                    active.unwrap_or_default(),
                    self.ending(duel),
                );
            }
            Mode::Aiming(card, _) => {
                let prompt = card.map_or(words::PICK_SWAP, |_| words::PICK_TARGET);
                describe(frame, bestiary, duel, chosen, Some(prompt));
                frame.hints(&[(Key::A, common::CHOOSE), (Key::B, common::BACK)]);
            }
            Mode::Browsing => {
                let (prompt, menu) = match (duel.active(), duel.turn) {
                    (Some(_), _) => (None, words::ATTACK),
                    (None, 0) => (Some(words::PICK_LEAD), common::MENU),
                    (None, _) => (Some(words::PICK_NEXT), common::MENU),
                };
                describe(frame, bestiary, duel, chosen, self.remark.or(prompt));
                let verb = match chosen {
                    Some(Thing::Card(_)) => words::PLAY,
                    Some(Thing::Foe) => words::TABLES,
                    Some(Thing::Pile) => words::DISCARDS,
                    Some(Thing::Spot(spot)) if duel.fighter(spot).is_some() => common::CHOOSE,
                    _ => return frame.hints(&[(Key::X, menu)]),
                };
                frame.hints(&[(Key::A, verb), (Key::X, menu), (Key::Y, common::DETAILS)]);
            }
            _ => frame.hints(&[]),
        }
    }

    fn draw_hand(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        duel: &Duel,
        chosen: Option<Thing>,
        top: i32,
    ) {
        let (hand, shown) = (duel.names(Place::Hand), self.focus.shown());
        let cards = hand.iter().skip(shown.start).take(shown.len());
        let pitch = if hand.len() > shown.len() {
            SMALL_WIDTH
        } else {
            SMALL_WIDTH + 2
        };
        let left = (SCREEN + pitch - SMALL_WIDTH - cards.len() as i32 * pitch) / 2;
        let is_players_move = matches!(self.mode, Mode::Browsing | Mode::Aiming(..));
        for (&card, index) in cards.zip(0..) {
            let is_chosen = chosen == Some(Thing::Card(card));
            let is_held =
                is_chosen || matches!(self.mode, Mode::Aiming(Some(held), _) if held == card);
            let top = top - 3 * i32::from(is_held);
            let area = Rect::new(left + index * pitch, top, SMALL_WIDTH, SMALL_HEIGHT);
            if is_chosen {
                print::halo(frame, shell, area);
            }
            print::small(frame, shell.bestiary, card, area.at(0, 0));
            if is_players_move && duel.check_playable(shell.bestiary, card).is_err() {
                frame.shade(area.inset(1, 1));
            }
            match duel.copies(card, Place::Hand) {
                1 => {}
                copies => print::badge(frame, area.at(area.width, area.height), copies),
            }
            if is_chosen {
                print::pointer(frame, shell, area);
            }
        }
        let edge = Pen::new(Point::new(2, top + 11), SCREEN - 4).ink(GOLDEN);
        if shown.start > 0 {
            frame.write(edge, "◀");
        }
        if shown.end < hand.len() {
            frame.write(edge.right(), "▶");
        }
    }

    /// A card on its way across the table.
    fn draw_flight(&self, frame: &mut Frame, bestiary: &'static Bestiary) {
        let hand = Point::new(HELD_UP.x, HAND_TOP);
        let (card, from, to) = match self.show.event() {
            Some(Event::Placed(card, spot)) => {
                let area = spot_area(spot);
                (
                    Some(card),
                    hand,
                    area.at(
                        (area.width - SMALL_WIDTH) / 2,
                        (area.height - SMALL_HEIGHT) / 2,
                    ),
                )
            }
            Some(Event::CrewPlayed(card)) => (Some(card), hand, HELD_UP),
            Some(Event::Prize(card)) => (Some(card), FOE.at(28, -14), HELD_UP),
            Some(Event::Began(_) | Event::Drew(1..) | Event::Fetched(_)) => {
                (None, PILE.at(0, 0), hand)
            }
            _ => return,
        };
        let at = match self.show.motion().map(|motion| motion.eased()) {
            Some(way) => way.along(from, to),
            None if to == HELD_UP => to,
            None => return,
        };
        match card {
            Some(card) => print::small(frame, bestiary, card, at),
            None => frame.sprite(&BACK, at),
        }
    }
}

/// A warning lies in place of an empty bench, except while the cursor is on it.
fn draw_bench(frame: &mut Frame, bestiary: &'static Bestiary, duel: &Duel, chosen: Option<Thing>) {
    let is_visited = matches!(chosen, Some(Thing::Spot(spot)) if spot != Spot::ACTIVE);
    let is_exposed = duel.active().is_some() && !duel.has_bench() && !is_visited;
    if is_exposed {
        frame.shade(BENCH);
        let pen = Pen::new(BENCH.at(0, 3), BENCH.width).centred();
        frame.paragraph(pen.ink(GOLDEN), 2, words::NO_BENCH);
    }
    for spot in Spot::all().skip(1).filter(|_| !is_exposed) {
        let area = spot_area(spot);
        let Some(Fighter { face, health, .. }) = duel.fighter(spot) else {
            frame.shade(area);
            continue;
        };
        frame.plate(area, Inks::of_suit(face.suit).mount());
        frame.sprite(&bestiary[face.species].icon, area.at(1, 1));
        frame.hp_bar(area.part(2, 25, 35, 5), health.hp, health.max_hp);
        let charge = duel.charge(spot);
        if charge.total > 0 {
            frame.sprite(
                print::symbol(face.suit.filter(|_| charge.own > 0)),
                area.at(25, 2),
            );
            frame.write(Pen::new(area.at(23, 14), 15).centred(), charge.total);
        }
    }
    match duel.count(Place::Deck) {
        0 => frame.shade(PILE),
        _ => frame.sprite(&BACK, PILE.at(0, 0)),
    }
    print::badge(
        frame,
        PILE.at(PILE.width + 2, PILE.height),
        duel.count(Place::Deck),
    );
}

/// Says what the cursor is on. A remark takes the second line.
fn describe(
    frame: &mut Frame,
    bestiary: &'static Bestiary,
    duel: &Duel,
    thing: Option<Thing>,
    remark: Option<&str>,
) {
    let mut say = |first: &dyn Display, second: &dyn Display| match &remark {
        Some(remark) => draw_caption(frame, first, remark),
        None => draw_caption(frame, first, second),
    };
    let foe = &duel.automaton;
    match thing {
        None => say(&words::EMPTY_HAND, &""),
        Some(Thing::Card(card)) => say(&name(bestiary, card), &about(bestiary, card)),
        Some(Thing::Pile) => say(
            &words::PILE.with([&duel.count(Place::Deck), &duel.count(Place::Discards)]),
            &words::ABOUT_PILE.with([&duel.turn]),
        ),
        Some(Thing::Foe) => {
            let [weakness, resistance] = [foe.defences.weakness, foe.defences.resistance]
                .map(|suit| suit_or(suit, words::NONE));
            say(
                &words::BRASS.with([
                    &board::likeness(bestiary, foe).name,
                    &suit_or(Some(foe.suit), ""),
                ]),
                &words::ABOUT_FOE.with([&weakness, &resistance]),
            );
        }
        Some(Thing::Spot(spot)) => {
            let Some(Fighter { face, health, .. }) = duel.fighter(spot) else {
                return say(&words::EMPTY_PLACE, &"");
            };
            let (species, energy) = (&bestiary[face.species], duel.charge(spot).total);
            let first = words::ABOUT_FIGHTER.with([&species.name, &health.hp, &energy]);
            match (health.daze.or(health.poison), foe.curse) {
                (Some(ailment), _) => say(&first, &words::ABOUT_AILING[ailment as usize]),
                (None, Some(curse)) => say(&first, &words::CURSES[curse as usize]),
                (None, None) => {
                    let [weakness, resistance] = [face.defences.weakness, face.defences.resistance]
                        .map(|suit| suit_or(suit, words::NONE));
                    say(&first, &words::ABOUT_FOE.with([&weakness, &resistance]));
                }
            }
        }
    }
}

fn draw_pile(
    frame: &mut Frame,
    bestiary: &'static Bestiary,
    duel: &Duel,
    (list, names, place): (&CardList, &Cards, Place),
    title: &dyn Display,
    hints: &[(Key, &str)],
) {
    let captions = Captions {
        title,
        note: &|frame, pen, card: Card| {
            _ = frame.write(pen, words::TIMES.with([&duel.copies(card, place)]))
        },
        foot: &"",
        hints,
    };
    list.draw(frame, bestiary, &mut names.iter().copied(), &captions);
}
