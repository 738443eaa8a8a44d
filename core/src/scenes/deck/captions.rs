//! The words over the deck: the bar at the top, speech, song, and where the captain is wanted.

use core::fmt::{Display, Write};

use heapless::String;

use super::ship_view::ShipView;
use crate::assets::art::sprites::deck::{GAUGES, POINTER};
use crate::assets::palette::{BLUE, GREEN, GREY, INK, RED, YELLOW};
use crate::assets::text::{chart, deck as words};
use crate::gfx::{self, Frame, Pen, Plate, Point, Rect, SCREEN};
use crate::rules::ship::slur::slurred;
use crate::rules::ship::{Goods, Unrest};
use crate::shell::Shell;
use crate::ui::{CHOSEN, DARK, GOLDEN, LIGHT};
use crate::world::archipelago::Weather;
use crate::world::deck::{Activity, Aim, Deck, Remark, SONG_TICKS, Station, Who};
use crate::world::voyage::Voyage;

const BAR: Rect = Rect::new(0, 0, SCREEN, 29);
const FOOT: Rect = Rect::new(0, 207, SCREEN, 18);
/// Over the stern, and clear of what the crew say.
const HELM_SIGN: Point = Point::new(54, 68);
const SPEECH: Plate = Plate::flat(INK[1], GREY[5]);
const LOW_MORALE: u8 = 35;

/// A picture in the bar, in the order that they are drawn.
#[derive(Clone, Copy)]
enum Icon {
    Sun,
    Moon,
    Rain,
    Storm,
    Fog,
    Cheer,
    Anger,
    Food,
    Rum,
    Ship,
    Land,
}

pub(super) fn draw_bar(frame: &mut Frame, voyage: &Voyage, deck: &Deck, weather: Weather) {
    let icon =
        |frame: &mut Frame, icon: Icon, x, y| frame.sprite(&GAUGES[icon as usize], BAR.at(x, y));
    let pen = |x, y, width| Pen::new(BAR.at(x, y), width).ink(LIGHT);
    let ship = &voyage.ship;
    frame.fill(BAR, INK[0]);
    frame.fill(BAR.part(0, BAR.height - 1, SCREEN, 1), YELLOW[0]);

    let sky = match weather {
        Weather::Fair | Weather::Calm if deck.is_night() => Icon::Moon,
        Weather::Fair | Weather::Calm => Icon::Sun,
        Weather::Fog => Icon::Fog,
        Weather::Rain => Icon::Rain,
        Weather::Storm => Icon::Storm,
    };
    icon(frame, sky, 2, 1);
    let used = frame.write(
        pen(18, 2, 70),
        words::DAY.with([&(u32::from(voyage.day) + 1)]),
    );
    frame.write(
        pen(18, 2, 118).indent(used + 8).ink(BLUE[4]),
        chart::WEATHERS[weather as usize],
    );

    let sullen = ship.morale.get() < LOW_MORALE || ship.unrest > Unrest::Content;
    let (face, colour) = if sullen {
        (Icon::Anger, RED[2])
    } else {
        (Icon::Cheer, GREEN[4])
    };
    icon(frame, face, 138, 1);
    frame.bar(
        BAR.part(152, 4, 44, 7),
        ship.morale.get().into(),
        100,
        colour,
    );
    // There is room only for the store that will run out first.
    let days = |goods| ship.days_of(goods).unwrap_or(u8::MAX);
    let (store, picture) = if days(Goods::Food) < days(Goods::Rum) {
        (Goods::Food, Icon::Food)
    } else {
        (Goods::Rum, Icon::Rum)
    };
    icon(frame, picture, 201, 1);
    frame.write(
        pen(215, 2, 24).ink(if days(store) < 2 { RED[3] } else { LIGHT }),
        ship.stowage.count(store),
    );

    let Some(passage) = voyage.passage else {
        frame.write(
            pen(4, 15, SCREEN - 8).ink(GOLDEN),
            words::AT_ANCHOR.with([&voyage.isle().name]),
        );
        return;
    };
    let used = frame.write(
        pen(4, 15, SCREEN - 8).right().ink(GOLDEN),
        voyage.sea.isle(passage.to).name,
    );
    let end = SCREEN - used - 21;
    let sailed = (end - 14) * i32::from(passage.progress) / i32::from(passage.length()).max(1);
    frame.fill(BAR.part(4, 24, end - 2, 2), BLUE[1]);
    frame.fill(BAR.part(4, 24, sailed + 4, 2), BLUE[4]);
    icon(frame, Icon::Land, end, 14);
    icon(frame, Icon::Ship, 2 + sailed, 14);
}

/// A plate just big enough for some words, standing on a point but kept on the screen.
fn tag(frame: &mut Frame, foot: Point, plate: Plate, words: &str) {
    let width = (gfx::text_width(words) + 10).min(SCREEN);
    let area = Rect::new(
        (foot.x - width / 2).clamp(0, SCREEN - width),
        (foot.y - 16).max(BAR.height),
        width,
        16,
    );
    frame.plate(area, plate);
    frame.write(Pen::within(area).centred(), words);
}

pub(super) fn draw_remark(frame: &mut Frame, view: &ShipView, voyage: &Voyage, deck: &Deck) {
    let Some(remark) = deck.heard() else {
        return;
    };
    let mut said = String::<64>::new();
    let (written, plate) = match remark.speaker {
        Who::Captain if deck.aim == Aim::MakeReady => (said.write_str(words::MAKE_READY), CHOSEN),
        Who::Captain => (said.write_str(words::COME_TO_ANCHOR), CHOSEN),
        Who::Hand(index) => {
            let Some(pirate) = voyage.hand(index) else {
                return;
            };
            (
                write!(
                    said,
                    "{}",
                    slurred(line(remark, voyage.weather()), pirate.drink)
                ),
                SPEECH,
            )
        }
    };
    debug_assert!(written.is_ok(), "too long for a remark: {said}");
    let head = view.place(deck.body(remark.speaker)) + Point::new(8, -11);
    tag(frame, head, plate, &said);
    if head.y - 16 >= BAR.height {
        frame.fill(Rect::new(head.x - 2, head.y, 4, 3), plate.edge);
        frame.fill(Rect::new(head.x - 1, head.y - 1, 2, 3), plate.face);
    }
}

fn line(remark: Remark, weather: Weather) -> &'static str {
    let grumbles = remark.wording >= 128;
    let lines: &[&str] = match (remark.about, weather) {
        (None, _) => &words::ANSWERS,
        (Some(Activity::Work), Weather::Calm) if grumbles => &words::IN_CALM,
        (Some(Activity::Work), Weather::Fog) if grumbles => &words::IN_FOG,
        (Some(Activity::Work), Weather::Rain) if grumbles => &words::IN_RAIN,
        (Some(Activity::Work), Weather::Storm) => &words::IN_STORM,
        (Some(Activity::Work), _) => &words::WORKING,
        (Some(Activity::Talk), _) => &words::TALKING,
        (Some(Activity::Drink), _) => &words::DRINKING,
        (Some(Activity::Rest), _) => &words::RESTING,
    };
    lines[usize::from(remark.wording) % lines.len()]
}

fn foot_note(frame: &mut Frame, words: impl Display) {
    frame.plate(FOOT, DARK);
    frame.write(Pen::within(FOOT.inset(3, 0)).centred().ink(LIGHT), words);
}

pub(super) fn draw_song(frame: &mut Frame, voyage: &Voyage, deck: &Deck) {
    if let Some(ticks) = deck.song {
        let lines = voyage.ship.shanty.lines();
        foot_note(
            frame,
            lines[usize::from(ticks) * lines.len() / usize::from(SONG_TICKS)],
        );
    }
}

/// Points at the helm until a course is set, and then at the chores that are left to the captain.
pub(super) fn draw_pointers(frame: &mut Frame, shell: &Shell, view: &ShipView, deck: &Deck) {
    let point_at = |frame: &mut Frame, station: Station| {
        let at = view.corner(station.cell()) + Point::new(4, -20 + 2 * shell.phase(16, 2) as i32);
        frame.sprite(&POINTER, at);
    };
    if deck.aim == Aim::LieAtAnchor {
        tag(frame, HELM_SIGN, CHOSEN, words::HELM_SIGN);
        point_at(frame, Station::Helm);
    } else if deck.aim.is_urgent() && deck.hands.is_empty() {
        for task in deck.tasks().into_iter().filter(|task| task.is_chore()) {
            point_at(frame, task.station());
        }
        foot_note(frame, words::ALL_YOURS);
    }
}
