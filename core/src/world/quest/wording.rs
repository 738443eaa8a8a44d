//! A commission in words.

use core::fmt::{self, Display};

use brinebound_tables::bestiary::Bestiary;

use super::{CRATES, Hunt, Quest, Task};
use crate::assets::text::{journal as words, ship};
use crate::world::voyage::Voyage;

impl Quest {
    /// Neighbouring towns, and the same town in another sea, pick different words.
    fn pick(self, choices: &[&'static str]) -> &'static str {
        choices[(usize::from(self.town.0) + 3 * usize::from(self.isle.0)) % choices.len()]
    }

    /// A few words for a list.
    pub(crate) fn title(self, bestiary: &Bestiary) -> impl Display {
        fmt::from_fn(move |f| {
            let subject = match self.task {
                Task::Ship(_) => self.pick(&words::PIRATES),
                Task::Creature(wanted) => bestiary[wanted].name,
                Task::Cargo(goods) => ship::GOODS[goods as usize],
                task => return f.write_str(words::TITLES[task.kind()]),
            };
            (words::TITLED.with([&words::TITLES[self.task.kind()], &subject])).fmt(f)
        })
    }

    /// What is to be done.
    pub(crate) fn terms(self, bestiary: &Bestiary, voyage: &Voyage) -> impl Display {
        fmt::from_fn(move |f| {
            let (town, isle) = (&voyage.sea[self.town].name, &voyage.sea[self.isle].name);
            match self.task {
                Task::Letter => (words::LETTER.with([&self.pick(&words::LETTERS), isle])).fmt(f),
                Task::Ship(_) => {
                    (words::SHIP.with([&self.pick(&words::PIRATES), town, isle])).fmt(f)
                }
                Task::Creature(wanted) => {
                    (words::CREATURE.with([&bestiary[wanted].name, town, isle])).fmt(f)
                }
                Task::Treasure => words::TREASURE.with([isle]).fmt(f),
                Task::Tamer => (words::TAMER.with([isle, &self.pick(&words::CRIMES)])).fmt(f),
                Task::Cargo(goods) => {
                    let aboard = voyage.ship.stowage.count(goods);
                    (words::CARGO.with([&CRATES, &ship::GOODS[goods as usize], isle, &aboard]))
                        .fmt(f)
                }
                Task::Guardian => words::GUARDIAN.with([isle]).fmt(f),
            }
        })
    }

    /// What is said when it is paid, or when its pirate is sighted.
    pub(crate) fn news(self) -> impl Display {
        fmt::from_fn(move |f| match self.task {
            Task::Ship(Hunt::Engaged) => {
                let [pirate, hail] = [&words::PIRATES[..], &words::HAILS].map(|all| self.pick(all));
                words::SIGHTED.with([&pirate, &hail]).fmt(f)
            }
            task => (words::PAID.with([&words::ENDINGS[task.kind()], &self.pay])).fmt(f),
        })
    }
}
