//! What a game starts from.

use std::path::PathBuf;

use brinebound_core::save::{NoStorage, Slot};
use brinebound_core::{Bestiary, Buttons, Game, RuleSet, Seed, Setup, Start};

use crate::MemoryStorage;

/// Each rule set, as the command line and recordings spell it.
pub const RULE_SETS: [(RuleSet, &str); 2] = [
    (RuleSet::Standard, "standard"),
    (RuleSet::Classic, "classic"),
];

/// Everything besides the buttons that decides a game. A recording holds one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// The seed on offer, or `None` for a random one.
    pub seed: Option<Seed>,
    /// The host's share of a random seed.
    pub entropy: u64,
    /// The rules on offer.
    pub rules: RuleSet,
    /// The skirmish that takes the place of the title screen.
    pub start: Option<Start>,
    /// The slot that is continued before the first frame.
    pub resume: Option<Slot>,
    /// The folder of the bestiary, if it is not the game's own.
    pub pokedex: Option<PathBuf>,
    /// The [identity](Bestiary::identity) of the bestiary.
    pub bestiary: u32,
    /// The saves and settings.
    pub storage: MemoryStorage,
}

impl Opening {
    /// The part of it that `Game::new` takes.
    pub fn setup(&self, bestiary: &'static Bestiary) -> Setup {
        let setup = Setup::new(bestiary).entropy(self.entropy).rules(self.rules);
        let setup = self.seed.map_or(setup, |seed| setup.seed(seed));
        self.start.map_or(setup, |start| setup.start(start))
    }

    /// The buttons for each frame that it takes to choose this seed, these rules and this start on
    /// the title screen, as on a handheld. They end with the first frame of the skirmish.
    pub fn menu_frames(&self, bestiary: &'static Bestiary) -> Vec<Buttons> {
        let presses = self.setup(bestiary).presses();
        let mut frames: Vec<_> = presses
            .flat_map(|press| [Buttons::NONE, Buttons::NONE, press, press])
            .collect();
        // How long the island takes depends on its seed, so a rehearsal finds out.
        let mut game = Game::new(Setup::new(bestiary), &mut NoStorage);
        for &buttons in &frames {
            game.tick(buttons, &mut NoStorage);
        }
        while self
            .start
            .is_some_and(|start| game.report().scene() != start.name())
        {
            game.tick(Buttons::NONE, &mut NoStorage);
            frames.push(Buttons::NONE);
        }
        frames
    }
}
