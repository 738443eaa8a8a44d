//! One game, put in a predicament and mashed, with every check made as it goes.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::panic::{self, AssertUnwindSafe};

use brinebound_core::save::{Warning, WriteError};
use brinebound_core::{
    Auditor, Band, Battery, Bestiary, Buttons, Changes, Frame, Game, Predicament, RuleSet,
};
use brinebound_script::{Mash, MemoryStorage};

/// The frames of a sitting, and of the one in [`LONG_ONE_IN`] that is long.
const FRAMES: [u64; 2] = [3_000, 40_000];
const LONG_ONE_IN: u64 = 29;
const FAILING_ONE_IN: u64 = 7;
/// The mash must find its way to the title or the pause menu within this many frames.
const PATIENCE: u64 = 400_000;

/// The frames from one slow check to the next. None keeps step with an animation.
const PAINT: u64 = 61;
const SAVE: u64 = 59;
const RESUME: u64 = 23 * SAVE;

/// What some sittings came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The frames spent in each scene.
    pub scenes: BTreeMap<&'static str, u64>,
    /// How many screens were painted.
    pub painted: u64,
    /// How many saves were made and read back.
    pub saves: u64,
    /// How many of those were also continued.
    pub resumed: u64,
    /// The most frames that passed without the title or the pause menu.
    pub longest_stay: u64,
    /// A hash of the text and some pixels of each screen that was painted.
    pub seen: u64,
}

impl Tally {
    /// The frames of all scenes.
    pub fn frames(&self) -> u64 {
        self.scenes.values().sum()
    }
}

/// What went wrong in a sitting.
#[derive(Debug)]
pub struct Fault {
    /// The panic, or the invariant that was broken.
    pub cause: String,
    /// The frames that had been played.
    pub frame: u64,
    /// The scene, or nothing if the game had yet to be made.
    pub scene: &'static str,
    /// Every string on the last screen that was composed.
    pub screen: Vec<String>,
}

/// A sitting, all of which follows from its number.
#[derive(Clone, Copy, Debug)]
pub struct Sitting(pub u64);

impl Sitting {
    /// Any run of this many sittings has each predicament under both rule sets.
    pub const ROUND: u64 = 2 * Predicament::ALL.len() as u64;

    /// Where it starts.
    pub fn predicament(self) -> Predicament {
        Predicament::ALL[(self.0 % Self::ROUND / 2) as usize]
    }

    /// Its rules.
    pub fn rules(self) -> RuleSet {
        [RuleSet::Standard, RuleSet::Classic][(self.0 % 2) as usize]
    }

    pub(crate) fn stage(self, bestiary: &'static Bestiary, storage: &mut MemoryStorage) -> Game {
        (self.predicament()).stage(bestiary, self.rules(), self.0, storage)
    }

    /// Plays its frames, and then on until the title or the pause menu shows, from which a player
    /// could quit.
    ///
    /// # Errors
    /// At the first panic or broken invariant, or if neither ever shows.
    pub fn play(self, bestiary: &'static Bestiary, tally: &mut Tally) -> Result<(), Fault> {
        let mut watch = Watch {
            tally,
            frame: 0,
            scene: "",
            screen: Frame::new(),
            changes: Changes::default(),
            auditor: Auditor::default(),
            is_failing: self.0 % FAILING_ONE_IN == 1,
        };
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| self.mash(bestiary, &mut watch)));
        let cause = match outcome {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(broken)) => broken,
            Err(panic) => {
                let words = panic.downcast_ref::<String>().map(String::as_str);
                let words = words.or(panic.downcast_ref::<&str>().copied());
                format!("panic: {}", words.unwrap_or_default())
            }
        };
        Err(Fault {
            cause,
            frame: watch.frame,
            scene: watch.scene,
            screen: watch.screen.texts().map(String::from).collect(),
        })
    }

    fn mash(self, bestiary: &'static Bestiary, watch: &mut Watch) -> Result<(), String> {
        let mut storage = MemoryStorage::default();
        let mut game = self.stage(bestiary, &mut storage);
        if watch.is_failing {
            (1..9).for_each(|write| {
                storage.fail_write(storage.writes() + 2 * write, WriteError::Full)
            });
        }
        let length = FRAMES[usize::from(self.0.is_multiple_of(LONG_ONE_IN))];
        let is_dogged = (self.0 / Self::ROUND).is_multiple_of(2);
        let mut last_free = 0;
        for buttons in Mash::new(self.0) {
            // Without B for seven seconds in eight, a mash gets to the bottom of shops and menus.
            let is_deaf = is_dogged && watch.frame < length && watch.frame / 60 % 8 != 7;
            let deaf_to = if is_deaf { Buttons::B } else { Buttons::NONE };
            if watch.is_failing {
                let percent = 100 - watch.frame / 25 % 100;
                game.set_battery(Battery::new(percent as u8, false));
            }
            game.tick(
                Buttons::from_bits(buttons.bits() & !deaf_to.bits()),
                &mut storage,
            );
            if let Some(resumed) = watch.check(&mut game)? {
                (game, storage) = resumed;
            }
            let stay = watch.frame - last_free;
            watch.tally.longest_stay = watch.tally.longest_stay.max(stay);
            match watch.scene {
                "title" | "menu" if watch.frame >= length => break,
                "title" | "menu" => last_free = watch.frame,
                _ if stay > PATIENCE => return Err("the screen cannot be left".into()),
                _ => {}
            }
        }
        Ok(())
    }
}

/// Ten seconds of mashing that checks only for a panic, for a game that came from a hostile file.
pub(crate) fn rattle(game: &mut Game, storage: &mut MemoryStorage, seed: u64) {
    let (mut screen, mut band) = (Frame::new(), Band::new());
    for (frame, buttons) in Mash::new(seed).take(600).enumerate() {
        game.tick(buttons, storage);
        if frame % 10 == 0 {
            game.compose(&mut screen);
            screen.draw_band(frame / 10 % Band::COUNT, &mut band);
        }
    }
}

struct Watch<'a> {
    tally: &'a mut Tally,
    frame: u64,
    scene: &'static str,
    screen: Frame,
    changes: Changes,
    auditor: Auditor,
    /// Whether the battery runs down, and the disk refuses some writes.
    is_failing: bool,
}

impl Watch<'_> {
    /// Makes the checks that are due. Now and then it gives a game that was continued from a save,
    /// to go on with in place of this one.
    fn check(&mut self, game: &mut Game) -> Result<Option<(Game, MemoryStorage)>, String> {
        let scene = game.report().scene();
        let is_new = std::mem::replace(&mut self.scene, scene) != scene;
        self.frame += 1;
        *self.tally.scenes.entry(scene).or_default() += 1;
        black_box(game.sound());
        match game.take_warning() {
            Some(Warning::NotSaved(_)) if self.is_failing => {}
            Some(warning) => return Err(format!("a warning: {warning}")),
            None => {}
        }
        let frame = self.frame;
        let is_due = |every| frame.is_multiple_of(every);
        self.auditor.glance(game)?;
        self.look(game, is_new || is_due(PAINT))?;
        let mut scratch = MemoryStorage::default();
        if !(is_due(SAVE) && Auditor::save(game, &mut scratch)?) {
            return Ok(None);
        }
        self.tally.saves += 1;
        if !is_due(RESUME) {
            return Ok(None);
        }
        self.tally.resumed += 1;
        let twin = Auditor::resume(game, &mut scratch)?;
        Ok(is_due(3 * RESUME).then_some((twin, scratch)))
    }

    /// Composing panics if the list of marks overflows.
    fn look(&mut self, game: &Game, paints: bool) -> Result<(), &'static str> {
        game.compose(&mut self.screen);
        if self.screen.is_abridged() {
            return Err("text is cut short");
        }
        let has_changed = self.changes.bands(&self.screen).next().is_some();
        if has_changed && game.is_still() {
            return Err("a screen that is said to be still has changed");
        }
        if paints {
            self.tally.painted += 1;
            let (mut band, mut seen) = (Band::new(), DefaultHasher::new());
            for index in 0..Band::COUNT {
                self.screen.draw_band(index, &mut band);
                band.pixels()[..8].hash(&mut seen);
            }
            (self.tally.seen, self.screen.texts().collect::<Vec<_>>()).hash(&mut seen);
            self.tally.seen = seen.finish();
        }
        Ok(())
    }
}
