//! The heaviest work that the handheld can be given, which would take hours to reach by buttons.
//! Its tests save a voyage that has been arranged so, and go on with it on the firmware.

use brinebound_tables::bestiary::{Bestiary, SpeciesId};

use super::Game;
use crate::rules::creature::Creature;
use crate::rules::fray::Body;
use crate::rules::gold::Gold;
use crate::rules::movement::{Ground, is_in_sight};
use crate::rules::naval::{Class, Fabric, Stranger};
use crate::rules::ship::{Faction, Fight, Gauge, MAX_CREW, Today, Weather};
use crate::world::archipelago::journal::Knowledge;
use crate::world::campaign::{Beat, Stage};
use crate::world::deck::Boarding;
use crate::world::dungeon::{Delve, Expedition, Surface, Whereabouts};
use crate::world::island::plan::TownSize;
use crate::world::voyage::Voyage;

/// A hard case for the handheld.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ordeal {
    /// A full crew in a storm, for a voyage that is under way.
    Storm,
    /// On the island with this number, for a voyage that is ashore.
    Island(usize),
    /// On the largest island that has a city, for a voyage that is ashore.
    City,
    /// At the helm where the islands lie thickest, with all of them charted.
    CrowdedChart,
    /// Before the guardian of the dungeon with this number, with the best flier for a companion.
    /// It is for a voyage that is ashore.
    Guardian(usize),
    /// Two galleons with full crews, for a voyage that is under way.
    Galleons,
    /// A full crew that has risen, for a voyage that is under way.
    Mutiny,
    /// Hailed by the flagship of the chapter with this number, for a voyage that is under way.
    Hail(u8),
    /// The duel of the chapter with this number has been won, with a full crew and a full party.
    /// It is for a voyage that is ashore. The last leads to the ending.
    Victory(u8),
}

impl Ordeal {
    /// Changes the voyage, which should then be saved and loaded. `None` if it has no such case.
    pub fn arrange(self, game: &mut Game) -> Option<()> {
        let voyage = game.voyage.as_mut()?;
        let (sea, mut isles) = (&voyage.sea, voyage.sea.isle_ids());
        let isle = match self {
            Self::Island(number) => isles.nth(number)?,
            Self::City => isles
                .filter(|&id| sea[id].town == Some(TownSize::City))
                .max_by_key(|&id| sea[id].size)?,
            Self::Guardian(number) => {
                let isle = isles.filter(|&id| sea[id].dungeon.is_some()).nth(number)?;
                voyage.at = sea.landings(isle).next()?;
                return confront_guardian(game.shell.bestiary, voyage);
            }
            Self::CrowdedChart => return chart_all(voyage),
            Self::Galleons => {
                voyage.ship.move_into(Fabric::new(Class::Galleon));
                voyage.ship.hull = Gauge::FULL;
                fill_berths(voyage)?;
                voyage
                    .ship
                    .crew
                    .iter_mut()
                    .for_each(|pirate| pirate.body = Body::of_rank(u8::MAX));
                voyage.ship.captain = Body::of_rank(u8::MAX);
                voyage.ship.fight = Some(Fight::Naval(Stranger::of(Faction::Drowned, u8::MAX)));
                return Some(());
            }
            Self::Mutiny => {
                fill_berths(voyage)?;
                voyage.ship.captain = Body::of_rank(u8::MAX);
                voyage.ship.fight = Some(Fight::Mutiny(voyage.ship.crew[0].name));
                return Some(());
            }
            Self::Hail(chapter) => {
                skip_to(game.shell.bestiary, voyage, chapter, Beat::Hail);
                return Some(());
            }
            Self::Victory(chapter) => {
                skip_to(game.shell.bestiary, voyage, chapter, Beat::Victory);
                voyage.campaign.stage = Stage::Duel;
                let first = voyage.party[voyage.companion()];
                while voyage.party.add(first).is_ok() {}
                voyage.ship.move_into(Fabric::new(Class::Galleon));
                return fill_berths(voyage);
            }
            Self::Storm => {
                let stormy = |&[from, to]: &[_; 2]| sea.weather(from, to, 0) == Weather::Storm;
                let [from, to] = sea.routes.iter().map(|route| route.ends).find(stormy)?;
                (voyage.at, voyage.day, voyage.passage) = (from, 0, None);
                voyage.embark(to);
                return fill_berths(voyage);
            }
        };
        voyage.at = sea.landings(isle).next()?;
        Some(())
    }
}

fn skip_to(bestiary: &Bestiary, voyage: &mut Voyage, chapter: u8, beat: Beat) {
    for _ in 0..chapter {
        voyage.campaign.due = Some(Beat::Victory);
        voyage.close_beat(bestiary, false);
    }
    voyage.campaign.due = Some(beat);
}

fn chart_all(voyage: &mut Voyage) -> Option<()> {
    /// The leagues from the middle of the chart's window within which an island shows.
    const SIGHT: (i16, i16) = (140, 106);
    let sea = &voyage.sea;
    let in_sight = |&node: &_| {
        let here = sea.isle(node).centre;
        let centres = sea.isles.iter().map(|isle| isle.centre);
        (centres.filter(|at| (at.x - here.x).abs() < SIGHT.0 && (at.y - here.y).abs() < SIGHT.1))
            .count()
    };
    (voyage.at, voyage.passage) = (sea.node_ids().max_by_key(in_sight)?, None);
    for isle in sea.isle_ids() {
        voyage.journal[isle].learn(Knowledge::Charted);
    }
    voyage.board(Boarding::AtHelm);
    Some(())
}

fn fill_berths(voyage: &mut Voyage) -> Option<()> {
    for day in 0..100 {
        let (port, mut purse) = (voyage.port(), Gold::MAX);
        _ = voyage.ship.hire(port, day, 0, &mut purse);
        voyage.ship.today = Today::default();
    }
    (voyage.ship.crew.len() == MAX_CREW).then_some(())
}

fn confront_guardian(bestiary: &'static Bestiary, voyage: &mut Voyage) -> Option<()> {
    let dungeon = voyage.dungeon()?;
    let all = (0..).map(SpeciesId).zip(bestiary.species);
    let (flier, _) = all.max_by_key(|(_, species)| species.movement.fly)?;
    let slot = voyage.companion();
    voyage.party[slot] = Creature::new(
        bestiary,
        voyage.rules(),
        flier,
        dungeon.level,
        &mut voyage.dice,
    );
    voyage.ship.captain = Body::of_rank(u8::MAX);
    let depth = dungeon.floors - 1;
    voyage.delve = Some(Delve {
        depth,
        ..Delve::new(voyage.likely_squad())
    });

    let mut expedition = Expedition::new(voyage, dungeon, depth);
    while !expedition.build(bestiary, voyage) {}
    let guardian = expedition
        .sentries(voyage)
        .find(|sentry| sentry.is_guardian)?
        .cell;
    let floor = &expedition.floor;
    let is_wall = |cell| floor.column(cell).wall;
    let mut around = (-3..=3).flat_map(|y| (-3..=3).map(move |x| guardian.moved((x, y))));
    let cell = around.find(|&cell| {
        cell.distance(guardian) == 3
            && floor.tile(cell).surface == Surface::Floor
            && is_in_sight(cell, guardian, &is_wall)
            && expedition
                .sentries(voyage)
                .all(|sentry| sentry.cell != cell)
    })?;
    voyage.delve.as_mut()?.whereabouts = Whereabouts::At(floor.spot(cell), cell.towards(guardian));
    Some(())
}
