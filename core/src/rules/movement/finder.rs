//! The path finder: Dijkstra's search in lent storage, settling one place at a time.

use core::marker::PhantomData;

use heapless::Vec;

use super::search::{Figure, Progress, Search, Slot};
use super::{Ap, Ground, Mover, Spot, Step};
use crate::rules::grid::CellSet;

/// A flier with 7 AP, halfway up a sky that is 6 high, reaches 487 places by up to 503 paths.
const WAYPOINTS: usize = 512;
const MAX_STEPS: usize = 16;

/// The first steps of a path, which are more than a turn's AP pays for.
pub(crate) type Path = Vec<Step, MAX_STEPS, u8>;

/// Which of two paths is the better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preference {
    /// The least AP, and then the least damage.
    Quickest,
    /// The least damage, and then the least AP.
    #[default]
    Safest,
    /// The least AP and damage together.
    Mixed,
}

/// What is searched for.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    pub(crate) mover: Mover,
    pub(crate) from: Spot,
    pub(crate) prefer: Preference,
    /// The AP in hand, if the path has to fit into this turn.
    pub(crate) budget: Option<Ap>,
    /// Cells that cannot be entered, though they can be jumped over.
    pub(crate) blocked: CellSet,
}

/// The end of a path that has been found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reached {
    pub(crate) spot: Spot,
    pub(crate) ap: Ap,
    pub(crate) damage: u16,
    index: u32,
}

/// The handheld's holds sums of up to 255, in half the room of a [`super::Waypoint`].
pub(crate) struct Finder<S = [Slot<u8, u16>; WAYPOINTS], Sum = u8, Link = u16> {
    query: Option<Query>,
    storage: S,
    progress: Progress,
    figures: PhantomData<(Sum, Link)>,
}

impl Finder {
    pub(crate) fn new() -> Self {
        Self::within([Slot::default(); WAYPOINTS])
    }
}

impl<S, Sum: Figure, Link: Figure> Finder<S, Sum, Link>
where
    S: AsRef<[Slot<Sum, Link>]> + AsMut<[Slot<Sum, Link>]>,
{
    /// The storage must not be empty.
    pub(crate) fn within(storage: S) -> Self {
        Self {
            query: None,
            storage,
            progress: Progress::default(),
            figures: PhantomData,
        }
    }

    pub(crate) fn start(&mut self, query: Query) {
        let query = self.query.insert(query);
        Search::new(self.storage.as_mut(), query, &mut self.progress).start();
    }

    /// Settles the next best path. The first to end at a place is the best to it.
    pub(crate) fn advance(&mut self, ground: &dyn Ground) -> Option<Reached> {
        self.advance_by(ground, &|_, _| true)
    }

    /// The same, for one who makes only those steps from a spot that they `dare`.
    pub(crate) fn advance_by(
        &mut self,
        ground: &dyn Ground,
        dare: &dyn Fn(Spot, Step) -> bool,
    ) -> Option<Reached> {
        let query = self.query.as_ref()?;
        let mut search = Search::new(self.storage.as_mut(), query, &mut self.progress);
        let index = search.settle(ground, dare)?;
        Some(self.reached(index))
    }

    /// Whether a path was left out for want of room, or because its sums were too large.
    pub(super) fn overflowed(&self) -> bool {
        self.progress.overflowed
    }

    /// The end of every path so far, in no order.
    pub(crate) fn all(&self) -> impl Iterator<Item = Reached> {
        (0..self.progress.used).map(|index| self.reached(index))
    }

    /// The best path so far to a spot.
    pub(crate) fn best_to(&self, spot: Spot) -> Option<Reached> {
        let (all, prefer) = (self.storage.as_ref(), self.query.as_ref()?.prefer);
        let there = self.all().filter(|reached| reached.spot == spot);
        there.min_by_key(|reached| all[reached.index as usize].rank(prefer))
    }

    /// The steps of a path, from the last to the first.
    pub(crate) fn steps_back(&self, end: Reached) -> impl Iterator<Item = Step> {
        let all = self.storage.as_ref();
        let mut here = &all[end.index as usize];
        core::iter::from_fn(move || {
            let before = all.get(here.before.index())?;
            let step = Step {
                to: here.spot,
                way: here.way,
                ap: (here.ap.into() - before.ap.into()) as u16,
                damage: (here.damage.into() - before.damage.into()) as u16,
            };
            here = before;
            Some(step)
        })
    }

    pub(crate) fn path(&self, end: Reached) -> Path {
        let beyond = self.steps_back(end).count().saturating_sub(MAX_STEPS);
        let mut path: Path = self.steps_back(end).skip(beyond).collect();
        path.reverse();
        path
    }

    fn reached(&self, index: usize) -> Reached {
        let slot = &self.storage.as_ref()[index];
        let narrow = |sum: Sum| u16::try_from(sum.into()).unwrap_or(u16::MAX);
        Reached {
            spot: slot.spot,
            ap: narrow(slot.ap),
            damage: narrow(slot.damage),
            index: index as u32,
        }
    }
}
