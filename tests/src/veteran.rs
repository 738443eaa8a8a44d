//! Voyages that hours of play might have led to, for `mash` to be played from on the handheld.

use std::sync::Arc;

use anyhow::Result;
use brinebound_core::save::{Age, Record};
use brinebound_core::{Bestiary, Buttons, Predicament, RuleSet};
use brinebound_flash::Board;
use brinebound_script::{Mash, MemoryStorage};

use crate::Session;
use crate::campaign::SLOT;
use crate::emulator::Image;

/// Long enough to step through a door.
const DOORSTEP_FRAMES: usize = 24;

/// A saved voyage in one of the predicaments, half of whose figures are at their limits.
pub struct Veteran {
    number: u64,
    bestiary: &'static Bestiary,
    /// Its record.
    pub save: Vec<u8>,
}

impl Veteran {
    /// Its number decides all else. `None` if its predicament is one that cannot be saved.
    pub fn new(number: u64, bestiary: &'static Bestiary) -> Option<Self> {
        let round = Predicament::ALL.len() as u64;
        let predicament = Predicament::ALL[(number % round) as usize];
        let rules = [RuleSet::Standard, RuleSet::Classic][(number % 2) as usize];
        let mut storage = MemoryStorage::default();
        let mut game = Box::new(predicament.stage(bestiary, rules, number, &mut storage));
        game.save(&mut storage).ok()?;
        let save = storage.get(Record::Voyage(SLOT), Age::Latest).ok()?.into();
        Some(Self {
            number,
            bestiary,
            save,
        })
    }

    /// A board on which the voyage has been continued. One that was saved indoors is back there.
    pub fn continued(&self, board: Board, image: &Arc<Image>) -> Result<Session> {
        let mut session = Session::continuing(board, image, &self.save, self.bestiary)?;
        session.wait_until("play", |scene| {
            !["title", "landing", "descent"].contains(&scene)
        })?;
        session.play([Buttons::UP; DOORSTEP_FRAMES])?;
        Ok(session)
    }

    /// Its random buttons. B is dropped for three seconds in four, so that they go deep into menus.
    pub fn buttons(&self) -> impl Iterator<Item = Buttons> + use<> {
        Mash::new(self.number).enumerate().map(|(frame, held)| {
            let deaf_to = if frame / 60 % 4 == 3 {
                0
            } else {
                Buttons::B.bits()
            };
            Buttons::from_bits(held.bits() & !deaf_to)
        })
    }
}
