//! Makes the sea, a little at a time.
//!
//! Sites are scattered, close ones merge into islands, reefs grow between them, routes are drawn
//! from the shortest up, and a crawler joins whatever is left apart. Only then does the
//! classifier say what each island is.

pub(super) mod crawler;
pub(super) mod merge;
mod routes;
mod scatter;

use heapless::Vec;

use self::crawler::Crawl;
use self::merge::Site;
use super::{Archipelago, MAX_NODES, classify};
use crate::rules::dice::SeededDice;
use crate::seed::{Seed, Stream};

/// What follows a stage.
enum Then {
    Next,
    /// The stage has more to do.
    Again,
    /// This sea cannot be mended, so the dice go on to another.
    StartOver,
}

type Stage = fn(&mut Surveyor, &mut Archipelago) -> Then;

/// Each is short enough for one tick of the handheld.
static STAGES: &[Stage] = &[
    Surveyor::clear_the_sea,
    Surveyor::scatter_sites,
    Surveyor::merge_sites,
    Surveyor::grow_reefs,
    Surveyor::draw_routes::<0, 68>,
    Surveyor::draw_routes::<68, 78>,
    Surveyor::draw_routes::<78, 90>,
    Surveyor::draw_routes::<90, 106>,
    Surveyor::draw_routes::<106, { super::LONGEST_ROUTE }>,
    Surveyor::open_dead_ends,
    Surveyor::crawl,
    |surveyor, sea| surveyor.classify(sea, classify::regions),
    |surveyor, sea| surveyor.classify(sea, classify::great_ports),
    |surveyor, sea| surveyor.classify(sea, classify::small_ports),
    |surveyor, sea| surveyor.classify(sea, classify::wilds),
    |surveyor, sea| surveyor.classify(sea, classify::names),
];

pub(crate) struct Surveyor {
    dice: SeededDice,
    stage: u8,
    sites: Vec<Site, MAX_NODES>,
}

impl Surveyor {
    pub(crate) fn new(seed: Seed) -> Self {
        Self {
            dice: SeededDice::from_seed(seed.stream(Stream::Sea)),
            stage: 0,
            sites: Vec::new(),
        }
    }

    /// Does the next part of the work, and says whether the sea is finished.
    pub(crate) fn step(&mut self, sea: &mut Archipelago) -> bool {
        if let Some(stage) = STAGES.get(usize::from(self.stage)) {
            match stage(self, sea) {
                Then::Next => self.stage += 1,
                Then::Again => {}
                Then::StartOver => self.stage = 0,
            }
        }
        usize::from(self.stage) == STAGES.len()
    }

    fn merge_sites(&mut self, sea: &mut Archipelago) -> Then {
        self.add_close_sites();
        merge::merge(&self.sites, sea);
        Then::Next
    }

    fn crawl(&mut self, sea: &mut Archipelago) -> Then {
        match crawler::crawl(sea) {
            Crawl::Whole => Then::Next,
            Crawl::Mended => Then::Again,
            Crawl::Hopeless => Then::StartOver,
        }
    }

    fn classify(
        &mut self,
        sea: &mut Archipelago,
        pass: fn(&mut Archipelago, &mut SeededDice),
    ) -> Then {
        pass(sea, &mut self.dice);
        Then::Next
    }
}
