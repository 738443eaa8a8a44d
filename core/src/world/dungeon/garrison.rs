//! The enemies of a floor: who they are, when they notice the party, and how a fight ends.

use brinebound_tables::bestiary::{Bestiary, Species, SpeciesId};
use heapless::Vec;

use super::expedition::Expedition;
use super::floor::{MAX_BAND, MAX_BANDS};
use super::{Floor, Foe, Surface};
use crate::rules::Level;
use crate::rules::award::Award;
use crate::rules::creature::Creature;
use crate::rules::dice::SeededDice;
use crate::rules::fray::{Event, Side, State, Unit, UnitId, Who, is_in_reach, muster};
use crate::rules::grid::Cell;
use crate::rules::movement::{Finder, Ground, Preference, Query, Spot};
use crate::seed::Stream;
use crate::world::archipelago::Dungeon;
use crate::world::campaign::Adversary;
use crate::world::squad::{CAPTAIN, Winnings, foes_initiative};
use crate::world::voyage::{Deeds, Voyage};

/// A band notices a captain who is this many steps from one of it, and in sight.
const NOTICE: u16 = 5;
/// A fight in which nobody has struck for this long is broken off. It is about five busy rounds.
const LULL: u32 = 90;
/// So is one in which nobody has done anything for this long, which is longer than any turn.
const STANDSTILL: u32 = 36;
/// The places that are looked at for the party to stand on.
const ROOM: usize = 40;

/// One enemy at its post.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sentry {
    pub(crate) who: Who,
    pub(crate) cell: Cell,
    pub(crate) is_guardian: bool,
    /// Its bit of those that are beaten.
    number: u8,
    unit: Option<UnitId>,
}

#[derive(Default)]
pub(super) struct Garrison {
    sentries: Vec<Sentry, { MAX_BANDS * MAX_BAND }, u8>,
    /// When the last blow was struck, and when anyone last did anything.
    last_blow: u32,
    last_deed: u32,
}

/// How a fight in a dungeon has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won(Winnings),
    Lost,
    /// Neither side could get at the other.
    BrokenOff,
}

impl Sentry {
    pub(crate) fn band(&self) -> u8 {
        self.number / MAX_BAND as u8
    }
}

fn numbered(floor: &Floor) -> impl Iterator<Item = (u8, Cell, Foe, bool)> {
    (0..).zip(&floor.bands).flat_map(|(index, band)| {
        (0..).zip(&band.members).map(move |(place, &(cell, foe))| {
            (
                index * MAX_BAND as u8 + place,
                cell,
                foe,
                band.guards && place == 0,
            )
        })
    })
}

/// The level of what lives on a floor. The last has the dungeon's own.
pub(super) fn level(dungeon: Dungeon, depth: u8) -> Level {
    Level::clamped(
        i32::from(dungeon.level.get()) - 2 * i32::from(dungeon.floors.saturating_sub(depth + 1)),
    )
}

impl Garrison {
    /// The bits of the guardian and its band.
    pub(super) fn guards(floor: &Floor) -> u32 {
        let guards = floor.bands.iter().enumerate().find(|(_, band)| band.guards);
        guards.map_or(0, |(place, band)| {
            ((1 << band.members.len()) - 1) << (place * MAX_BAND)
        })
    }

    /// Posts the next enemies, up to one creature, whose species is slow to pick.
    /// Returns whether all are posted.
    pub(super) fn cast(
        &mut self,
        bestiary: &'static Bestiary,
        voyage: &Voyage,
        floor: &Floor,
        dungeon: Dungeon,
        keeper: Option<Adversary>,
    ) -> bool {
        let depth = voyage.delve.as_ref().map_or(0, |delve| delve.depth);
        for (number, cell, foe, is_guardian) in numbered(floor).skip(self.sentries.len()) {
            let is_wet = matches!(
                floor.tile(cell).surface,
                Surface::Water | Surface::DeepWater
            );
            let foe = keeper.map_or(foe, |keeper| keeper.posts(foe, is_guardian, is_wet));
            let who = match foe {
                Foe::Person(kind) => Who::Stranger(kind),
                Foe::Beast => {
                    let wildlife = voyage.wildlife(bestiary);
                    let mut dice = SeededDice::from_seed(
                        wildlife.seed.stream(Stream::Sentry(depth * 32 + number)),
                    );
                    let suits = |species: &Species| !is_wet || species.movement.swim > 1;
                    Who::Creature(wildlife.species(level(dungeon, depth), &suits, &mut dice))
                }
            };
            self.sentries.extend([Sentry {
                who,
                cell,
                is_guardian,
                number,
                unit: None,
            }]);
            if foe == Foe::Beast {
                return false;
            }
        }
        true
    }

    pub(super) fn is_roused(&self) -> bool {
        self.sentries.iter().any(|sentry| sentry.unit.is_some())
    }

    pub(super) fn stand_down(&mut self) {
        self.sentries
            .iter_mut()
            .for_each(|sentry| sentry.unit = None);
    }

    pub(super) fn witness(&mut self, event: Event, now: u32) {
        match event {
            Event::Turn(_) => {}
            Event::Hurt(..) | Event::Missed(_) => self.stir(now),
            _ => self.last_deed = now,
        }
    }

    fn stir(&mut self, now: u32) {
        (self.last_blow, self.last_deed) = (now, now);
    }

    fn has_lost_interest(&self, now: u32) -> bool {
        now - self.last_blow > LULL || now - self.last_deed > STANDSTILL
    }
}

fn beast(bestiary: &Bestiary, voyage: &mut Voyage, species: SpeciesId, level: Level) -> Unit {
    voyage.logbook.see(species);
    let creature = Creature::new(bestiary, voyage.rules(), species, level, &mut voyage.dice);
    muster::creature(bestiary, &creature, Side::Theirs)
}

impl Expedition {
    pub(crate) fn is_fighting(&self) -> bool {
        self.garrison.is_roused()
    }

    /// The enemies who are at their posts.
    pub(crate) fn sentries(&self, voyage: &Voyage) -> impl Iterator<Item = &Sentry> {
        let beaten = voyage
            .delve
            .as_ref()
            .map_or(0, |delve| delve.progress().beaten);
        let all = self.garrison.sentries.iter();
        all.filter(move |sentry| sentry.unit.is_none() && beaten >> sentry.number & 1 == 0)
    }

    pub(super) fn is_guarded(&self, voyage: &Voyage) -> bool {
        let is_up = |sentry: &Sentry| {
            sentry.is_guardian && sentry.unit.is_some_and(|id| self.fray[id].is_fighting())
        };
        self.sentries(voyage).any(|sentry| sentry.is_guardian)
            || self.garrison.sentries.iter().any(is_up)
    }

    /// One of a band that has just noticed the party, if any has.
    pub(crate) fn alarm(&self, voyage: &Voyage) -> Option<Sentry> {
        let bored = voyage.delve.as_ref()?.progress().bored;
        let notices = |sentry: &Sentry, spot: Spot| {
            if bored >> sentry.band() & 1 == 0 {
                spot.cell.distance(sentry.cell) <= NOTICE
            } else {
                // From any further off, whatever kept the two sides apart might do so again.
                spot.cell == sentry.cell || is_in_reach(spot, self.floor.spot(sentry.cell))
            }
        };
        // Out of a fight the rest of the party is wherever the captain is.
        let abroad = if self.is_fighting() { usize::MAX } else { 1 };
        self.sentries(voyage).copied().find(|sentry| {
            let mut party = self.fray.of(Side::Ours).take(abroad);
            self.visible.contains(sentry.cell) && party.any(|(_, unit)| notices(sentry, unit.spot))
        })
    }

    /// Spreads the party out round the captain, behind them if there is room, to face an enemy.
    pub(crate) fn form_up(
        &mut self,
        bestiary: &Bestiary,
        voyage: &mut Voyage,
        enemy: Cell,
        finder: &mut Finder,
    ) {
        self.regroup(bestiary, voyage);
        let from = self.fray[CAPTAIN].spot;
        finder.start(Query {
            mover: self.rambler(),
            ..self.fray.query(Preference::Safest, None)
        });
        let near = core::iter::from_fn(|| finder.advance(&self.floor)).take(ROOM);
        let mut near: Vec<(Spot, u16), ROOM> = near
            .map(|end| (self.floor.spot(end.spot.cell), end.ap + end.damage))
            .collect();
        let is_post = |cell| self.sentries(voyage).any(|sentry| sentry.cell == cell);
        // A captain who has leapt onto a sentry gives way too.
        let keeps_place = !is_post(from.cell);
        near.retain(|(spot, _)| !is_post(spot.cell));
        for id in self.fray.ids().skip(keeps_place.into()) {
            let is_vacant = |cell| self.fray.unit_at(cell).is_none();
            let places = near.iter().filter(|(spot, _)| is_vacant(spot.cell));
            let best = places.min_by_key(|&&(spot, toll)| {
                let is_ahead = spot.cell.distance(enemy) < from.cell.distance(enemy);
                // A figure is taller than its tile, and hides whoever is to its north.
                let hides =
                    [(0, -1), (0, 1)].map(|by| self.fray.unit_at(spot.cell.moved(by)).is_some());
                (
                    !self.is_standing_room(spot.cell),
                    toll + 2 * u16::from(is_ahead) + 2 * u16::from(hides.contains(&true)),
                )
            });
            match best {
                Some(&(spot, _)) => self.fray.place(id, spot),
                None if id == CAPTAIN => {}
                None => self.fray.retire(id, State::Fled),
            }
        }
        for id in self.fray.ids() {
            self.fray[id].facing = self.fray[id].spot.cell.towards(enemy);
        }
    }

    /// Brings a sentry's band into the fight. Whoever finds no room there slinks off.
    pub(crate) fn rouse(&mut self, bestiary: &Bestiary, voyage: &mut Voyage, first: Sentry) {
        let Some(delve) = &voyage.delve else {
            return;
        };
        let (level, mut beaten) = (level(self.dungeon, delve.depth), delve.progress().beaten);
        let level = voyage.charter.difficulty.level(level);
        let captain = self.fray[CAPTAIN].spot.cell;
        for sentry in &mut self.garrison.sentries {
            if sentry.band() != first.band() || beaten >> sentry.number & 1 != 0 {
                continue;
            }
            let level = Level::clamped(i32::from(
                level.get() + muster::LEVELS_TO_A_RANK * u8::from(sentry.is_guardian),
            ));
            let mut unit = match sentry.who {
                Who::Stranger(kind) => {
                    muster::stranger(kind, level.get() / muster::LEVELS_TO_A_RANK)
                }
                Who::Creature(species) => beast(bestiary, voyage, species, level),
                Who::Captain | Who::Hand(..) => continue,
            };
            if sentry.is_guardian {
                unit.max_hp = unit.max_hp.saturating_add(unit.max_hp / 2 + 10);
                (unit.hp, unit.nerve, unit.sharp) = (unit.max_hp, Unit::FEARLESS, true);
            }
            unit.facing = sentry.cell.towards(captain);
            if self.fray.unit_at(sentry.cell).is_none() {
                sentry.unit = self.fray.join(
                    unit.at(self.floor.spot(sentry.cell)),
                    foes_initiative(&unit),
                );
            }
            beaten |= u32::from(sentry.unit.is_none()) << sentry.number;
        }
        self.garrison.stir(self.fray.clock());
        if let Some(delve) = &mut voyage.delve {
            let progress = delve.progress_mut();
            progress.beaten = beaten;
            // Nobody is struck out of the dark.
            self.fray
                .of(Side::Theirs)
                .for_each(|(_, foe)| progress.seen.insert(foe.spot.cell));
        }
    }

    pub(crate) fn is_decided(&self) -> bool {
        !self.fray[CAPTAIN].is_fighting()
            || self.is_fighting()
                && (self.fray.of(Side::Theirs).next().is_none()
                    || self.garrison.has_lost_interest(self.fray.clock()))
    }

    /// Ends a fight as it stands, and keeps what came of it.
    pub(crate) fn conclude(&mut self, bestiary: &Bestiary, voyage: &mut Voyage) -> Outcome {
        if let Some(delve) = &mut voyage.delve {
            let progress = delve.progress_mut();
            for sentry in &self.garrison.sentries {
                match sentry.unit {
                    Some(id) if self.fray[id].is_fighting() => progress.bored |= 1 << sentry.band(),
                    Some(_) => progress.beaten |= 1 << sentry.number,
                    None => {}
                }
            }
        }
        if self.fray[CAPTAIN].is_fighting() && self.fray.of(Side::Theirs).next().is_none() {
            let mut winnings = voyage.win_fray(bestiary, &mut self.fray);
            let mut fought = self.garrison.sentries.iter().filter(|it| it.unit.is_some());
            // A lair's prize is its keeper.
            let is_first = self.keeper.is_none() && voyage.deeds().looted & Deeds::EXPLOIT_BIT == 0;
            if is_first && fought.any(|it| it.is_guardian) {
                voyage.deeds_mut().looted |= Deeds::EXPLOIT_BIT;
                let feat = u32::from(self.dungeon.floors) * Award::for_exploit(self.dungeon.level);
                winnings.award = Award::new(winnings.award.points + feat, voyage.party.slots());
            }
            return Outcome::Won(winnings);
        }
        voyage.take_stock(bestiary, &self.fray);
        if self.fray[CAPTAIN].is_fighting() {
            Outcome::BrokenOff
        } else {
            Outcome::Lost
        }
    }
}
