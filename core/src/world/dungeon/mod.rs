//! Dungeons: floors made from a seed, and the captain's way through them.

mod delve;
mod expedition;
mod floor;
mod garrison;
mod mason;
mod plunder;
mod sight;
#[cfg(test)]
mod tests;

pub(crate) use self::delve::{Delve, MAX_FLOORS, Progress, Whereabouts};
pub(crate) use self::expedition::{Expedition, Notice};
pub(crate) use self::floor::{Band, Fitting, Fixture, Floor, Foe, SIDE, Surface, Tile};
pub(crate) use self::garrison::{Outcome, Sentry};
pub(crate) use self::mason::{Mason, Piece, Role};
pub(crate) use self::plunder::Find;
pub(crate) use super::squad::CAPTAIN;
