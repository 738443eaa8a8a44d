//! The party on a floor that has been made: what it sees, and what it sets off.

use brinebound_tables::bestiary::{Bestiary, Element};

use super::delve::{Delve, Progress, Whereabouts};
use super::garrison::Garrison;
use super::sight::look_from;
use super::{Fitting, Floor, Mason, Surface};
use crate::rules::fray::{Event, Fray, Litter, UnitId, Who};
use crate::rules::grid::{Cell, CellSet, Direction};
use crate::rules::movement::{Ground, Mover, Spot};
use crate::world::archipelago::Dungeon;
use crate::world::campaign::Adversary;
use crate::world::squad::CAPTAIN;
use crate::world::voyage::{Deeds, Voyage};

/// How near a search finds a trap.
const SEARCH: u16 = 4;
/// How near a sharp-eyed companion finds a trap unasked.
const SHARP_EYES: u16 = 2;

/// Something that the party came upon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Key,
    /// How many a search found.
    Traps(u8),
    /// The companion found one.
    Spotted,
}

pub(crate) struct Expedition {
    pub(crate) dungeon: Dungeon,
    /// Whose lair it is, if it is one.
    pub(crate) keeper: Option<Adversary>,
    pub(crate) floor: Floor,
    /// The party, and during a fight its enemies.
    pub(crate) fray: Fray,
    /// What the captain sees now.
    pub(crate) visible: CellSet,
    pub(super) garrison: Garrison,
    /// Until the floor has been made.
    mason: Option<Mason>,
}

fn fingerprint(floor: &Floor) -> u32 {
    let tiles = floor.tiles.as_flattened().iter();
    let ground = tiles.map(|tile| (tile.surface as u32) << 8 | u32::from(tile.height as u8));
    let cells = floor.fixtures.iter().map(|fixture| fixture.cell);
    let places = cells.map(|cell| u32::from(cell.x as u8) << 8 | u32::from(cell.y as u8));
    ground.chain(places).fold(1, |hash: u32, word| {
        hash.wrapping_mul(31).wrapping_add(word)
    })
}

impl Expedition {
    /// It has to be made with [`Self::build`].
    pub(crate) fn new(voyage: &Voyage, dungeon: Dungeon, depth: u8) -> Self {
        let keeper = voyage.lair().map(|chapter| chapter.adversary);
        Self {
            dungeon,
            keeper,
            floor: Floor::new(dungeon.kind),
            fray: Fray::default(),
            visible: CellSet::EMPTY,
            garrison: Garrison::default(),
            // A lair's floors are unlike those of any dungeon on its island.
            mason: Some(Mason::new(
                voyage.sea.isle_seed(voyage.isle_id()) ^ u64::from(keeper.is_some()),
                dungeon,
                depth,
            )),
        }
    }

    /// Does a tick's worth of making the floor. Returns whether the party now stands on it.
    pub(crate) fn build(&mut self, bestiary: &'static Bestiary, voyage: &mut Voyage) -> bool {
        if let Some(mason) = &mut self.mason {
            if mason.step(&mut self.floor) {
                self.mason = None;
            }
            return false;
        }
        if !self
            .garrison
            .cast(bestiary, voyage, &self.floor, self.dungeon, self.keeper)
        {
            return false;
        }
        let deeds = voyage.deeds_below();
        if let Some(delve) = &mut voyage.delve {
            self.restore(delve, deeds);
        }
        self.regroup(bestiary, voyage);
        true
    }

    /// Brings the floor up to date with what was done on it. If it is not the floor that was
    /// saved, it starts afresh, but for the loot that has been taken.
    fn restore(&mut self, delve: &mut Delve, deeds: Deeds) {
        let (layout, depth) = (fingerprint(&self.floor), delve.depth);
        if delve.progress().layout != layout {
            *delve.progress_mut() = Progress {
                layout,
                ..Progress::NONE
            };
            if matches!(delve.whereabouts, Whereabouts::At(..)) {
                delve.whereabouts = Whereabouts::StairsUp;
            }
        }
        let progress = delve.progress_mut();
        for (index, fixture) in self.floor.fixtures.clone().into_iter().enumerate() {
            let bit = match fixture.fitting {
                Fitting::Chest(chest, _) => Deeds::chest_bit(depth, chest),
                Fitting::Hoard => Deeds::HOARD_BIT,
                _ => 0,
            };
            progress.used |= u32::from(deeds.looted & bit != 0) << index;
            if progress.used >> index & 1 != 0 {
                self.floor.apply(fixture);
            }
        }
        if deeds.has_hoard() {
            progress.beaten |= Garrison::guards(&self.floor);
        }
        let stairs = match delve.whereabouts {
            Whereabouts::At(spot, _) if self.can_hold(spot) => return,
            Whereabouts::StairsDown => self.floor.down.unwrap_or(self.floor.up),
            _ => self.floor.up,
        };
        delve.whereabouts = Whereabouts::At(self.floor.spot(stairs.cell), stairs.facing);
    }

    fn can_hold(&self, spot: Spot) -> bool {
        let column = self.floor.column(spot.cell);
        !column.wall && (column.floor..=self.floor.sky()).contains(&spot.z)
    }

    /// Makes the party again from the voyage, gathered round the captain with no enemy about.
    pub(crate) fn regroup(&mut self, bestiary: &Bestiary, voyage: &mut Voyage) {
        let Some(
            delve @ Delve {
                whereabouts: Whereabouts::At(spot, facing),
                ..
            },
        ) = &voyage.delve
        else {
            return;
        };
        voyage.muster(bestiary, &delve.squad, *spot, &mut self.fray);
        self.garrison.stand_down();
        for id in self.fray.ids() {
            self.fray[id].facing = *facing;
        }
        self.obey(delve.commands_crew);
        for fixture in &self.floor.fixtures {
            if let Fitting::Junk(weapon) = fixture.fitting {
                self.fray.drop_litter(fixture.cell, Litter::Weapon(weapon));
            }
        }
        self.look(voyage, CAPTAIN);
    }

    /// Sets whether the player chooses the crew's verbs.
    pub(crate) fn obey(&mut self, commands_crew: bool) {
        for id in self.fray.ids() {
            if matches!(self.fray[id].who, Who::Hand(..)) {
                self.fray[id].commanded = commands_crew;
            }
        }
    }

    /// How the captain moves out of combat, where friends make up for any wound.
    pub(crate) fn rambler(&self) -> Mover {
        Mover::stranger(self.fray[CAPTAIN].scores)
    }

    pub(crate) fn keys(&self, delve: &Delve) -> u8 {
        let used = |fitting| {
            let all = self.floor.fixtures.iter().enumerate();
            all.filter(|&(index, fixture)| {
                fixture.fitting == fitting && delve.progress().used >> index & 1 != 0
            })
            .count() as u8
        };
        used(Fitting::Key).saturating_sub(used(Fitting::Door))
    }

    /// Whether the captain stands on stairs, and whether they lead down.
    pub(crate) fn stairs(&self) -> Option<bool> {
        let spot = self.fray[CAPTAIN].spot;
        let is_down = self
            .floor
            .down
            .is_some_and(|stairs| stairs.cell == spot.cell);
        (is_down || self.floor.up.cell == spot.cell).then_some(is_down)
    }

    /// Takes note of what some verbs did.
    pub(crate) fn digest(
        &mut self,
        bestiary: &Bestiary,
        voyage: &mut Voyage,
        events: &[Event],
    ) -> Option<Notice> {
        let mut notice = None;
        // Looking is slow, so several steps of one tick are looked from only at their end.
        let walker = events.iter().find_map(|event| match *event {
            Event::Stepped(id, ..) if self.fray[id].side == self.fray[CAPTAIN].side => Some(id),
            _ => None,
        });
        if let Some(id) = walker {
            self.look(voyage, id);
        }
        for &event in events {
            self.garrison.witness(event, self.fray.clock());
            match event {
                Event::Trap(cell) => _ = self.use_near(voyage, Fitting::Trap, cell, 0),
                Event::Searched(id) => {
                    let found =
                        self.use_near(voyage, Fitting::Trap, self.fray[id].spot.cell, SEARCH);
                    notice = Some(Notice::Traps(found));
                }
                Event::Stepped(id, _, step) if self.fray[id].side == self.fray[CAPTAIN].side => {
                    if self.use_near(voyage, Fitting::Key, step.to.cell, 0) > 0 {
                        notice = Some(Notice::Key);
                    }
                    if has_sharp_eyes(bestiary, voyage)
                        && self.use_near(voyage, Fitting::Trap, step.to.cell, SHARP_EYES) > 0
                    {
                        notice = Some(Notice::Spotted);
                    }
                }
                _ => {}
            }
        }
        let captain = &self.fray[CAPTAIN];
        voyage.delve.as_mut()?.whereabouts = Whereabouts::At(captain.spot, captain.facing);
        if !self.garrison.is_roused() {
            voyage.take_stock(bestiary, &self.fray);
        }
        notice
    }

    pub(crate) fn turn_captain(&mut self, voyage: &mut Voyage, facing: Direction) {
        self.fray[CAPTAIN].facing = facing;
        if let Some(delve) = &mut voyage.delve {
            delve.whereabouts = Whereabouts::At(self.fray[CAPTAIN].spot, facing);
        }
    }

    pub(super) fn look(&mut self, voyage: &mut Voyage, id: UnitId) {
        let Some(delve) = &mut voyage.delve else {
            return;
        };
        if id == CAPTAIN {
            self.visible = CellSet::EMPTY;
        }
        look_from(&self.floor, self.fray[id].spot.cell, &mut self.visible);
        delve.progress_mut().seen.add_all(&self.visible);
    }

    /// Uses each fixture of a kind that is within some steps and in sight, and counts them.
    fn use_near(&mut self, voyage: &mut Voyage, fitting: Fitting, cell: Cell, steps: u16) -> u8 {
        let (Some(delve), mut count) = (&mut voyage.delve, 0) else {
            return 0;
        };
        for index in 0..self.floor.fixtures.len() {
            let fixture = self.floor.fixtures[index];
            if fixture.fitting == fitting
                && fixture.cell.distance(cell) <= steps
                && self.visible.contains(fixture.cell)
                && delve.progress().used >> index & 1 == 0
            {
                self.mark_used(delve, index);
                count += 1;
            }
        }
        count
    }

    pub(super) fn mark_used(&mut self, delve: &mut Delve, index: usize) {
        delve.progress_mut().used |= 1 << index;
        self.floor.apply(self.floor.fixtures[index]);
    }

    /// Whether someone could be put on a cell without harm or a swim.
    pub(super) fn is_standing_room(&self, cell: Cell) -> bool {
        matches!(
            self.floor.tile(cell).surface,
            Surface::Floor | Surface::Rough
        )
    }
}

fn has_sharp_eyes(bestiary: &Bestiary, voyage: &Voyage) -> bool {
    let companion = &voyage.party[voyage.companion()];
    let keen = [Element::Wind, Element::Psychic, Element::Ghost];
    companion.can_fight()
        && keen
            .into_iter()
            .any(|element| companion.is_of(bestiary, element))
}

#[cfg(test)]
impl Expedition {
    pub(crate) fn move_into(&mut self, voyage: &mut Voyage, floor: Floor) {
        let layout = fingerprint(&floor);
        *voyage.delve.as_mut().unwrap().progress_mut() = Progress {
            layout,
            ..Progress::NONE
        };
        (self.floor, self.garrison) = (floor, Garrison::default());
    }
}
