//! Fights on foot above ground: a mutiny on deck, and a clash with a rival crew in town.

use brinebound_tables::bestiary::Bestiary;
use heapless::Vec;

use super::deck::is_planked;
use super::island::{Footing, Island};
use super::squad::{CAPTAIN, JUNK, Winnings, foes_initiative};
use super::voyage::Voyage;
use crate::rules::dice::Dice;
use crate::rules::fray::muster::{self, Kind};
use crate::rules::fray::{Fray, Litter, Side, State, Unit, Who};
use crate::rules::grid::{Cell, Direction};
use crate::rules::movement::{Column, Finder, Ground, Mover, Preference, Query};
use crate::rules::ship::{Faction, MAX_CREW, Name, Regard, Trait};

/// The ringleader and the angriest fight, and as many of the loyal. The rest wait to see who wins.
const RINGLEADERS: usize = 4;
const QUARTERDECK: Cell = Cell::new(1, 2);
/// The steps between the two sides at the start.
const APART: u16 = 6;
/// A street fight keeps within this many tiles of the tavern's door.
const STREET: u8 = 8;
/// The places that are looked at for the two sides to stand on.
const ROOM: usize = 56;
/// A fight that has gone on this long is broken up.
const LONGEST: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Affray {
    /// Led by one of the crew.
    Mutiny(Name),
    Clash(Faction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Won(Winnings),
    Lost,
    BrokenUp,
}

/// The ground that an affray is on.
pub(crate) enum Venue<'a> {
    Deck,
    /// Round a doorstep. The townsfolk have gone indoors.
    Street(&'a Island, Cell),
}

impl Ground for Venue<'_> {
    fn column(&self, cell: Cell) -> Column {
        let cost = match *self {
            Self::Deck => is_planked(cell).then_some(2),
            Self::Street(_, door)
                if door.x.abs_diff(cell.x).max(door.y.abs_diff(cell.y)) > STREET =>
            {
                None
            }
            Self::Street(island, _) => match island.footing(cell) {
                Footing::Water | Footing::Blocked => None,
                Footing::Road | Footing::Sand | Footing::Grass => Some(2),
                Footing::Marsh | Footing::TallGrass => Some(3),
            },
        };
        cost.map_or(Column::WALL, |cost| Column {
            cost,
            ..Column::FLAT
        })
    }

    fn sky(&self) -> i16 {
        2
    }
}

impl Voyage {
    /// A rival crew may be waiting outside a tavern, at most once between two days at sea: more
    /// often after a round, and where there is a grudge. None waits until a day has been sailed.
    pub(crate) fn meet_rivals(&mut self) -> Option<Faction> {
        let ship = &mut self.ship;
        if ship.crew.is_empty()
            || self.day == 0
            || core::mem::replace(&mut ship.today.jostled, true)
        {
            return None;
        }
        let factions = [
            Faction::Brethren,
            Faction::Crown,
            Faction::Company,
            Faction::Drowned,
        ];
        let rival = factions
            .into_iter()
            .min_by_key(|&faction| ship.standing.with(faction))?;
        let has_grudge = matches!(
            ship.standing.regard(Some(rival)),
            Regard::Hunted | Regard::Disliked
        );
        let odds = 1 + 2 * u32::from(ship.today.caroused) + 2 * u32::from(has_grudge);
        self.dice.chance(odds, 6).then_some(rival)
    }

    /// Walks away from a rival crew, which the captain's own does not like.
    pub(crate) fn back_down(&mut self) {
        self.ship.morale.shift(-5);
    }

    /// Lines both sides up.
    pub(crate) fn start_affray(
        &self,
        bestiary: &Bestiary,
        affray: Affray,
        venue: &Venue,
        fray: &mut Fray,
        finder: &mut Finder,
    ) {
        let (mut ours, mut theirs) = (
            Vec::<Name, MAX_CREW>::new(),
            Vec::<Unit, RINGLEADERS>::new(),
        );
        match affray {
            Affray::Mutiny(leader) => {
                let mut rest: Vec<_, MAX_CREW> = self.ship.crew.iter().collect();
                while let Some(angriest) = (0..rest.len())
                    .max_by_key(|&index| (rest[index].name == leader, rest[index].temper()))
                {
                    let pirate = rest.swap_remove(angriest);
                    if pirate.name == leader || !pirate.is(Trait::Loyal) {
                        _ = theirs.push(muster::hand(pirate, Side::Theirs));
                    } else if ours.len() < RINGLEADERS {
                        ours.extend([pirate.name]);
                    }
                }
            }
            Affray::Clash(faction) => {
                ours.extend(self.likely_squad());
                let rival = muster::stranger(
                    Kind::serving(faction),
                    self.charter
                        .difficulty
                        .rank(self.isle().level.get() / muster::LEVELS_TO_A_RANK),
                );
                theirs.extend(core::iter::repeat_n(
                    rival,
                    (ours.len() + 1).min(RINGLEADERS),
                ));
            }
        }
        let start = venue.spot(if let Venue::Street(_, door) = venue {
            *door
        } else {
            QUARTERDECK
        });
        self.muster(bestiary, &ours, start, fray);
        finder.start(Query {
            mover: Mover::stranger(super::companion::BARE),
            ..fray.query(Preference::Quickest, None)
        });
        let places = core::iter::from_fn(|| finder.advance(venue)).take(ROOM);
        let places: Vec<Cell, ROOM> = places.map(|end| end.spot.cell).collect();
        let vacancy = |fray: &Fray, near: Cell| {
            let vacant = places
                .iter()
                .copied()
                .filter(|&cell| fray.unit_at(cell).is_none());
            vacant.min_by_key(|cell| cell.distance(near))
        };
        for id in fray.ids().skip(1) {
            match vacancy(fray, start.cell) {
                Some(cell) => fray.place(id, venue.spot(cell)),
                None => fray.retire(id, State::Fled),
            }
        }
        let across = places.iter().copied().min_by_key(|cell| {
            (
                cell.distance(start.cell).abs_diff(APART),
                cell.y.abs_diff(start.cell.y),
            )
        });
        let across = across.unwrap_or(start.cell);
        for unit in theirs {
            if let Some(cell) = vacancy(fray, across) {
                fray.join(unit.at(venue.spot(cell)), foes_initiative(&unit));
            }
        }
        for id in fray.ids() {
            let unit = &mut fray[id];
            unit.facing = unit.spot.cell.towards(if unit.side == Side::Ours {
                across
            } else {
                start.cell
            });
        }
        let middle = Cell::new(
            start.cell.x.midpoint(across.x),
            start.cell.y.midpoint(across.y),
        );
        for (weapon, way) in JUNK.into_iter().zip(Direction::ALL) {
            if let Some(cell) = vacancy(fray, middle.beside(way).beside(way)) {
                fray.drop_litter(cell, Litter::Weapon(weapon));
            }
        }
    }

    /// Keeps what came of an affray that [is over](Affray::is_over).
    pub(crate) fn end_affray(
        &mut self,
        bestiary: &Bestiary,
        affray: Affray,
        fray: &mut Fray,
    ) -> Verdict {
        let verdict = if !fray[CAPTAIN].is_fighting() {
            Verdict::Lost
        } else if fray.clock() > LONGEST {
            Verdict::BrokenUp
        } else {
            Verdict::Won(self.win_fray(bestiary, fray))
        };
        self.take_stock(bestiary, fray);
        match (affray, &verdict) {
            (Affray::Mutiny(leader), _) => self.ship.end_mutiny(leader, verdict == Verdict::Lost),
            (Affray::Clash(faction), Verdict::Won(_)) => {
                self.ship.morale.shift(10);
                self.ship.standing.shift(faction, -5);
                self.ship.standing.shift(faction.rival(), 5);
            }
            (Affray::Clash(_), _) => {}
        }
        verdict
    }
}

impl Affray {
    /// A mutiny ends with its leader.
    pub(crate) fn is_over(self, fray: &Fray) -> bool {
        let matters = |unit: &Unit| match self {
            Self::Mutiny(leader) => matches!(unit.who, Who::Hand(name, _) if name == leader),
            Self::Clash(_) => true,
        };
        !fray[CAPTAIN].is_fighting()
            || fray.clock() > LONGEST
            || !fray.of(Side::Theirs).any(|(_, unit)| matters(unit))
    }
}
