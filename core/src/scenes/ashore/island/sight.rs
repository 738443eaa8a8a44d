//! What the captain is facing.

use crate::assets::text::island as words;
use crate::rules::grid::Direction;
use crate::world::campaign::Gate;
use crate::world::island::{Building, Island};
use crate::world::roam::PersonId;
use crate::world::voyage::Voyage;

#[derive(Clone, Copy)]
pub(super) enum Sight {
    Person(PersonId),
    Chest(u8),
    /// The boat at one of the moorings.
    Boat(u8),
    Door(Building),
    Sign(Option<Direction>),
}

impl Sight {
    /// What A does to it.
    pub(super) fn verb(self, voyage: &Voyage) -> &'static str {
        match self {
            Self::Person(_) => words::TALK,
            Self::Chest(_) => words::OPEN,
            Self::Boat(_) if voyage.prologue.is_marooned() => words::TALK,
            Self::Boat(_) => words::BOARD,
            Self::Door(door) if is_open(voyage, door) => words::ENTER,
            Self::Door(_) => words::KNOCK,
            Self::Sign(_) => words::READ,
        }
    }
}

/// Whether the captain can walk in, rather than knock.
pub(super) fn is_open(voyage: &Voyage, door: Building) -> bool {
    match door {
        Building::Haven
        | Building::Chandlery
        | Building::Tavern
        | Building::Shipwright
        | Building::Dungeon => true,
        Building::Base => matches!(voyage.gate(door), Some(Gate::Open | Gate::ToDuel)),
        _ => false,
    }
}

pub(super) fn ahead(voyage: &Voyage, island: &Island) -> Option<Sight> {
    let captain = &voyage.roam.captain;
    let cell = captain.ahead();
    let door = island
        .doors
        .iter()
        .find(|door| door.cell == cell && captain.facing == Direction::North);
    (voyage.roam.person_at(cell).map(Sight::Person))
        .or_else(|| door.map(|door| Sight::Door(door.building)))
        .or_else(|| {
            let mut shores = island.moorings.iter().map(|mooring| mooring.ashore);
            let boat =
                shores.position(|shore| shore.cell.beside(shore.facing.opposite()) == cell)?;
            Some(Sight::Boat(boat as u8))
        })
        .or_else(|| {
            let (chest, _) = island.all_chests().find(|&(_, chest)| chest == cell)?;
            let is_level = island.is_on_high(cell) == island.is_on_high(captain.cell);
            is_level.then_some(Sight::Chest(chest))
        })
        .or_else(|| {
            Some(Sight::Sign(
                island
                    .signs
                    .iter()
                    .find(|sign| sign.cell == cell)?
                    .town_lies,
            ))
        })
}
