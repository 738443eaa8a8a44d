//! A player for tests.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::string::String;
use std::vec::Vec;

use brinebound_tables::bestiary::SpeciesId;

use crate::rules::Level;
use crate::rules::creature::Creature;
use crate::rules::grid::{Cell, Direction};
use crate::save::{Age, ReadError, Record, Storage, WriteError, is_intact};
use crate::scenes::{Foe, Next};
use crate::world::island::{Building, Footing};
use crate::world::voyage::Voyage;
use crate::{BESTIARY, Buttons, Frame, Game, RuleSet, Seed, Setup, Start};

/// No step of a test takes this many presses.
const PATIENCE: usize = 600;

#[derive(Clone, Default)]
pub(in crate::game) struct Disk {
    pub(super) copies: HashMap<(Record, Age), Vec<u8>>,
    pub(super) failure: Option<WriteError>,
    pub(super) writes: usize,
}

impl Storage for Disk {
    fn read(&mut self, record: Record, age: Age, buffer: &mut [u8]) -> Result<usize, ReadError> {
        let bytes = self.copies.get(&(record, age)).ok_or(ReadError::Empty)?;
        buffer[..bytes.len()].copy_from_slice(bytes);
        Ok(bytes.len())
    }

    fn write(&mut self, record: Record, bytes: &[u8]) -> Result<(), WriteError> {
        self.failure.map_or(Ok(()), Err)?;
        self.writes += 1;
        let old = self.copies.insert((record, Age::Latest), bytes.to_vec());
        self.copies.extend(
            old.filter(|old| is_intact(old))
                .map(|old| ((record, Age::Previous), old)),
        );
        Ok(())
    }
}

pub(super) struct Hand {
    pub(super) game: Game,
    pub(super) disk: Disk,
}

pub(super) fn setup() -> Setup {
    Setup::new(&BESTIARY).seed(Seed::new(7))
}

pub(super) fn species(name: &str) -> SpeciesId {
    SpeciesId(
        BESTIARY
            .species
            .iter()
            .position(|species| species.name == name)
            .unwrap() as u16,
    )
}

pub(super) fn button(direction: Direction) -> Buttons {
    [Buttons::UP, Buttons::RIGHT, Buttons::DOWN, Buttons::LEFT][direction as usize]
}

impl Hand {
    pub(super) fn new(setup: Setup, mut disk: Disk) -> Self {
        Self {
            game: Game::new(setup, &mut disk),
            disk,
        }
    }

    pub(super) fn on_island(rules: RuleSet) -> Self {
        Self::new(setup().rules(rules).start(Start::Island), Disk::default())
    }

    pub(super) fn voyage(&mut self) -> &mut Voyage {
        self.game.voyage.as_mut().unwrap()
    }

    pub(super) fn creature(&mut self, name: &str, level: u8) -> Creature {
        let voyage = self.voyage();
        Creature::new(
            &BESTIARY,
            voyage.rules(),
            species(name),
            Level::new(level).unwrap(),
            &mut voyage.dice,
        )
    }

    /// Meets a wild creature, and waits for the commands.
    pub(super) fn meet(&mut self, name: &str, level: u8) {
        let wild = self.creature(name, level);
        self.game.curtain.close(Next::Battle(Foe::Wild(wild)));
        self.wait_for("Switch");
    }

    pub(super) fn hold(&mut self, buttons: Buttons, ticks: usize) {
        (0..ticks).for_each(|_| self.game.tick(buttons, &mut self.disk));
    }

    pub(super) fn wait(&mut self, ticks: usize) {
        self.hold(Buttons::NONE, ticks);
    }

    /// Presses each in turn, and checks that no text is cut short.
    pub(super) fn press(&mut self, presses: &[Buttons]) {
        for &buttons in presses {
            self.hold(buttons, 2);
            self.wait(2);
            self.frame();
        }
    }

    pub(super) fn frame(&self) -> Frame {
        let mut frame = Frame::new();
        self.game.compose(&mut frame);
        assert!(
            !frame.is_abridged(),
            "{:?}",
            frame.texts().collect::<Vec<_>>()
        );
        frame
    }

    pub(super) fn texts(&self) -> Vec<String> {
        self.frame().texts().map(String::from).collect()
    }

    pub(super) fn sees(&self, words: &str) -> bool {
        self.frame().texts().any(|text| text.contains(words))
    }

    pub(super) fn scene(&self) -> &'static str {
        self.game.report().scene()
    }

    #[track_caller]
    pub(super) fn press_until(&mut self, buttons: Buttons, done: impl Fn(&Self) -> bool) {
        for _ in 0..PATIENCE {
            if done(self) {
                return;
            }
            self.press(&[buttons]);
        }
        panic!("stuck in {} at {:?}", self.scene(), self.texts());
    }

    #[track_caller]
    pub(super) fn wait_for(&mut self, words: &str) {
        self.press_until(Buttons::NONE, |hand| hand.sees(words));
    }

    /// Presses A until these words are on the screen.
    #[track_caller]
    pub(super) fn read_to(&mut self, words: &str) {
        self.press_until(Buttons::A, |hand| hand.sees(words));
    }

    /// Like [`read_to`](Self::read_to), where new levels may bring moves. It keeps the old ones.
    #[track_caller]
    pub(super) fn read_and_learn(&mut self, words: &str) {
        loop {
            self.press_until(Buttons::A, |hand| {
                hand.sees(words) || hand.sees("Do without")
            });
            if self.sees(words) {
                return;
            }
            self.insist();
        }
    }

    /// Presses a button until a scene is reached, and waits for the wave to pass.
    #[track_caller]
    pub(super) fn go_to(&mut self, buttons: Buttons, scene: &str) {
        self.press_until(buttons, |hand| hand.scene() == scene);
        self.wait(16);
    }

    /// Says yes to a question that starts on no.
    pub(super) fn insist(&mut self) {
        self.wait_for("Yes");
        self.wait(30);
        self.press(&[Buttons::UP, Buttons::A]);
    }

    /// Opens an entry of the pause menu.
    pub(super) fn open(&mut self, entry: usize) {
        self.press(&[Buttons::X]);
        self.press_until(Buttons::DOWN, |hand| {
            hand.game.shell.bookmarks.pause.index() == entry
        });
        self.press(&[Buttons::A]);
    }

    /// Walks until a cell that `goal` likes, or until something gets in the way.
    pub(super) fn walk(&mut self, goal: impl Fn(&Game, Cell) -> bool) {
        while self.sees("Menu") && self.game.curtain.heading().is_none() {
            let Some(direction) = self.way(&goal) else {
                return;
            };
            self.hold(button(direction), 1);
            self.wait(11);
        }
    }

    /// Walks to a building, keeping out of tall grass, and goes in.
    pub(super) fn enter(&mut self, building: Building, scene: &str) {
        let door = self.game.island.door(building).unwrap().cell;
        while self.voyage().roam.captain.cell != door.beside(Direction::South) {
            self.walk(|_, cell| cell == door.beside(Direction::South));
            self.press_until(Buttons::A, |hand| hand.sees("Menu"));
        }
        self.go_to(Buttons::UP, scene);
    }

    /// The first step of the cheapest way to a goal. `None` when there.
    fn way(&self, goal: impl Fn(&Game, Cell) -> bool) -> Option<Direction> {
        let (island, roam) = (&self.game.island, &self.game.voyage.as_ref()?.roam);
        let mut first_steps = BTreeMap::from([(roam.captain.cell, None)]);
        let (mut open, mut grassy) = (VecDeque::from([roam.captain.cell]), VecDeque::new());
        while let Some(cell) = open.pop_front().or_else(|| grassy.pop_front()) {
            if goal(&self.game, cell) {
                return first_steps[&cell];
            }
            for direction in Direction::ALL {
                let next = cell.beside(direction);
                let is_free =
                    island.footing(next).cost().is_some() && roam.person_at(next).is_none();
                if is_free && !first_steps.contains_key(&next) {
                    first_steps.insert(next, first_steps[&cell].or(Some(direction)));
                    let queue = if island.footing(next) == Footing::TallGrass {
                        &mut grassy
                    } else {
                        &mut open
                    };
                    queue.push_back(next);
                }
            }
        }
        // Someone is standing on the goal, or in the way, and will stroll off.
        Some(roam.captain.facing)
    }

    /// Wades through the nearest tall grass until the commands of a battle show.
    pub(super) fn hunt(&mut self) {
        self.walk(|game, cell| {
            let here = game.voyage.as_ref().unwrap().roam.captain.cell;
            cell != here && game.island.footing(cell) == Footing::TallGrass
        });
        self.wait_for("Switch");
    }
}
