//! A dungeon, as far as its map has it.

use std::vec::Vec;

use crate::rules::fray::{Side, Unit};
use crate::rules::grid::{Cell, Direction};
use crate::rules::movement::{Ground, Spot, Step};
use crate::scenes::Scene;
use crate::world::dungeon::{CAPTAIN, Expedition, Fitting, Fixture};

use super::Senses;

impl<'a> Senses<'a> {
    fn expedition(self) -> Option<&'a Expedition> {
        match self.scene {
            Scene::Dungeon(scene) if !scene.is_building() => Some(scene.party_below()),
            _ => None,
        }
    }

    /// The level that the threshold gives, and whether it is a lair's.
    pub(crate) fn threshold(self) -> Option<(u8, bool)> {
        let Scene::Threshold(scene) = self.scene else {
            return None;
        };
        let dungeon = scene
            .lair()
            .map(|chapter| chapter.lair())
            .or(self.voyage.dungeon())?;
        Some((dungeon.level.get(), scene.lair().is_some()))
    }

    pub(crate) fn depth(self) -> Option<u8> {
        Some(self.voyage.delve.as_ref()?.depth)
    }

    pub(crate) fn is_mapped(self, cell: Cell) -> bool {
        (self.voyage.delve.as_ref()).is_some_and(|delve| delve.progress().seen.contains(cell))
    }

    /// The captain first, and then all of ours who still stand.
    pub(crate) fn squad(self) -> Vec<&'a Unit> {
        let ours = self
            .expedition()
            .into_iter()
            .flat_map(|it| it.fray.of(Side::Ours));
        ours.filter(|&(id, unit)| id == CAPTAIN || unit.is_fighting())
            .map(|(_, unit)| unit)
            .collect()
    }

    pub(crate) fn is_fighting(self) -> bool {
        self.scene.is_fight()
    }

    pub(crate) fn whereabouts(self) -> Option<Spot> {
        Some(self.expedition()?.fray[CAPTAIN].spot)
    }

    /// What a way on the pad would do from a spot, or else what would come of leaving it alone.
    /// A trap that has not been found counts for nothing.
    pub(crate) fn stride(self, from: Spot, way: Option<(Direction, bool)>) -> Option<Step> {
        let expedition = self.expedition()?;
        let (mover, floor) = (expedition.rambler(), &expedition.floor);
        let step = match way {
            Some((way, runs)) => mover.step_towards(floor, from, way, runs),
            None => mover.step_at_ease(floor, from),
        };
        step.filter(|step| self.is_mapped(step.to.cell))
    }

    /// The stairs up, and then those down.
    pub(crate) fn stairs(self) -> [Option<Cell>; 2] {
        let floor = self.expedition().map(|it| &it.floor);
        [floor.map(|it| it.up), floor.and_then(|it| it.down)]
            .map(|stairs| Some(stairs?.cell).filter(|&cell| self.is_mapped(cell)))
    }

    /// What has been seen and not yet used, with the height that it stands at.
    pub(crate) fn fixtures(self) -> Vec<(Fixture, i16)> {
        let (Some(expedition), Some(delve)) = (self.expedition(), &self.voyage.delve) else {
            return Vec::new();
        };
        let all = expedition.floor.fixtures.iter().enumerate();
        all.filter(|&(index, it)| {
            delve.progress().used >> index & 1 == 0
                && it.fitting != Fitting::Trap
                && self.is_mapped(it.cell)
        })
        .map(|(_, &it)| (it, expedition.floor.tile(it.cell).height.into()))
        .collect()
    }

    pub(crate) fn keys(self) -> u8 {
        (self.expedition().zip(self.voyage.delve.as_ref())).map_or(0, |(it, delve)| it.keys(delve))
    }

    /// Where the hoard's guardian waits, if it has been seen.
    pub(crate) fn guardian(self) -> Option<Spot> {
        let expedition = self.expedition()?;
        let mut sentries = expedition.sentries(self.voyage);
        let guardian = sentries.find(|it| it.is_guardian && self.is_mapped(it.cell))?;
        Some(expedition.floor.spot(guardian.cell))
    }
}
