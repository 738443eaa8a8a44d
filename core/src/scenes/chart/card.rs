//! The card below the chart, which says what is known of a route and of where it leads.

use core::fmt::{self, Display};

use super::legend;
use crate::assets::art::sprites::chart::{SKULL, WEATHER};
use crate::assets::palette::INK;
use crate::assets::text::{chart as words, terms};
use crate::gfx::{Band, Frame, Pen, Plate, Point, Rect, SCREEN};
use crate::rules::ship::{Goods, Ship};
use crate::ui::{BAD, GOOD, LIGHT, PANEL, QUIET};
use crate::world::archipelago::journal::Knowledge;
use crate::world::archipelago::{Danger, Isle, NodeId};
use crate::world::passage::Passage;
use crate::world::voyage::Voyage;

pub(super) const AREA: Rect = Rect::new(0, 172, SCREEN, 54);
/// The band that the card shares with the hints. Filling it spares the drawing of the sea there.
const FOOT: Rect = Rect::new(0, SCREEN - Band::ROWS as i32, SCREEN, Band::ROWS as i32);
const LINE: i32 = 16;

pub(super) fn draw(frame: &mut Frame, voyage: &Voyage, goal: NodeId) {
    let isle = voyage.sea.isle(goal);
    frame.fill(FOOT, INK[0]);
    frame.plate(AREA, PANEL);
    let pen = Pen::new(AREA.at(6, 4), AREA.width - 12);

    let holder = match isle.faction {
        Some(faction) => words::FACTIONS[faction as usize],
        None => words::FREE,
    };
    let used = frame.write(pen.right().ink(QUIET), holder) + 14;
    frame.sprite(
        legend::flag(isle.faction),
        pen.right().start(used) + Point::new(0, 2),
    );
    frame.write(pen.short_by(used + 4), isle.name);

    draw_route(frame, pen.down(LINE), voyage, goal);

    let pen = pen.down(2 * LINE).ink(QUIET);
    match voyage.journal[voyage.sea[goal].isle].knowledge {
        Knowledge::Outline => frame.write(pen, words::UNCHARTED),
        Knowledge::Rumoured => frame.write(pen, words::SAID_TO_HAVE.with([&isle.fame()])),
        Knowledge::Charted | Knowledge::Visited => {
            let used = frame.write(pen.right(), terms::LEVEL.with([&isle.level.get()]));
            frame.write(pen.short_by(used + 4), features(isle))
        }
    };
}

/// The days still to sail, with the weather of each, and the danger.
fn draw_route(frame: &mut Frame, pen: Pen, voyage: &Voyage, goal: NodeId) {
    let Some(route) = voyage.sea.route(voyage.at, goal) else {
        return;
    };
    let days = voyage.passage.map_or(route.days, Passage::days_left);
    let mut used = 4 + if days == 1 {
        frame.write(pen, words::ONE_DAY)
    } else {
        frame.write(pen, words::DAYS.with([&days]))
    };
    let forecast = (0..days).map(|ahead| {
        voyage
            .sea
            .weather(voyage.at, goal, voyage.day.saturating_add(ahead.into()))
    });
    for weather in forecast.clone() {
        frame.sprite(&WEATHER[weather as usize], pen.indent(used).start(0));
        used += 13;
    }
    if let Some(worst) = forecast.max() {
        used += 2 + frame.write(pen.indent(used + 2), words::WEATHERS[worst as usize]);
    }

    if voyage.passage.is_none() {
        warn_of_shortage(frame, &voyage.ship, days);
    }

    let danger = voyage.sea.danger(voyage.at, goal);
    let skulls = 8 * danger as i32;
    let pen = pen.indent(used + 4).right();
    for offset in (0..skulls).step_by(8) {
        frame.sprite(&SKULL, pen.start(offset + 8) + Point::new(0, 2));
    }
    let ink = if danger == Danger::Safe { GOOD } else { BAD };
    frame.write(
        pen.short_by(skulls + 2).ink(ink),
        words::DANGERS[danger as usize],
    );
}

/// Says, above the card, which of the stores would run out on the way.
fn warn_of_shortage(frame: &mut Frame, ship: &Ship, charted_days: u8) {
    let days = (u16::from(charted_days) * 100 + ship.speed() / 2) / ship.speed();
    let [food, rum] = [Goods::Food, Goods::Rum].map(|goods| {
        usize::from(
            ship.days_of(goods)
                .is_some_and(|left| u16::from(left) < days),
        )
    });
    if let Some(which) = (food + 2 * rum).checked_sub(1) {
        let strip = AREA.part(0, -16, SCREEN, 17);
        frame.plate(strip, Plate::flat(INK[0], BAD));
        frame.write(
            Pen::within(strip).centred().ink(LIGHT),
            words::SHORTAGES[which],
        );
    }
}

/// Such as *Jungle, village, fort*.
fn features(isle: &Isle) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str(words::BIOMES[isle.biome as usize])?;
        let town = isle.town.map(|town| words::TOWNS[town as usize]);
        let base = isle.base.map(|base| words::BASES[base.size as usize]);
        let dungeon = isle
            .dungeon
            .map(|dungeon| words::DUNGEONS[dungeon.kind as usize]);
        [town, base, dungeon]
            .into_iter()
            .flatten()
            .try_for_each(|feature| words::AND.with([&feature]).fmt(f))
    })
}
