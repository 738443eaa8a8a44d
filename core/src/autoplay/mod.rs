//! A bot that plays the campaign by the buttons, at a person's pace.
//!
//! Only [`seat`] can reach the game. It lends the rest of the bot the screen, the facts that the
//! menus show, and as much of a map as has been in view.

mod ashore;
mod care;
mod deck;
mod delving;
mod duelling;
mod headway;
mod judgement;
mod manners;
mod navigator;
mod notes;
mod pace;
mod readiness;
mod screen;
mod sea_fight;
mod seat;
mod tavern;
mod town;
mod trail;
mod walking;

use std::collections::BTreeMap;
use std::string::String;
use std::vec::Vec;

use self::ashore::Visit;
use self::delving::Descent;
use self::headway::Headway;
use self::notes::Notes;
use self::seat::{Flow, Halt, Seat};
use crate::save::Storage;
use crate::{Buttons, Setup};

/// A part of the game that the bot can be told to keep out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum System {
    /// It throws no bottle.
    Catching,
    /// It enters none but the lairs, which the campaign asks for.
    Dungeons,
    /// It sends nobody across to another ship.
    Boarding,
    /// It never goes in.
    Tavern,
}

impl System {
    /// Each, with its name on the command line.
    pub const NAMED: &[(Self, &str)] = &[
        (Self::Catching, "catching"),
        (Self::Dungeons, "dungeons"),
        (Self::Boarding, "boarding"),
        (Self::Tavern, "tavern"),
    ];
}

/// How a campaign went.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Run {
    /// Why it stopped short of the ending, if it did.
    pub failure: Option<String>,
    /// What was held down in each frame.
    pub buttons: Vec<Buttons>,
    /// The frames in which a press began while the captain was at rest, and could have saved.
    pub pauses: Vec<usize>,
    /// The frames spent in each scene.
    pub scenes: BTreeMap<&'static str, u32>,
    /// How often the captain was beaten.
    pub defeats: u32,
    /// The most frames that passed with nothing new seen, won or found.
    pub longest_grind: u32,
    /// A line on each landfall, defeat and chapter.
    pub diary: Vec<String>,
}

/// Plays a new game from the title screen to the first frame of the ending, or until it gives up.
pub fn play(setup: Setup, storage: &mut dyn Storage, without: Option<System>) -> Run {
    let mut bot = Bot {
        seat: Seat::new(setup, storage),
        without,
        notes: Notes::default(),
        visit: Visit::default(),
        descent: Descent::default(),
        headway: Headway::default(),
    };
    let halt = loop {
        if let Err(halt) = bot.carry_on() {
            break halt;
        }
    };
    bot.seat.rise(halt)
}

struct Bot<'a> {
    seat: Seat<'a>,
    without: Option<System>,
    notes: Notes,
    visit: Visit,
    descent: Descent,
    headway: Headway,
}

impl Bot<'_> {
    fn plays(&self, system: System) -> bool {
        self.without != Some(system)
    }

    /// Does the next thing. It goes by the screen, so a plan that is cut short does no harm.
    fn carry_on(&mut self) -> Flow {
        self.attend()?;
        match self.seat.scene() {
            "title" | "new-game" => self.seat.press(Buttons::A),
            "starter" => self.pick_starter(),
            "island" => self.go_about_island(),
            "battle" => self.duel(),
            "voyage" => self.keep_deck(),
            "chart" => self.pick_route(),
            "naval" => self.command_ship(),
            "threshold" => self.stand_at_threshold(),
            "dungeon" | "affray" => self.delve(),
            "haven" => self.use_haven(),
            "chandlery" => self.use_chandlery(),
            "shipwright" => self.use_shipwright(),
            "tavern" => self.use_tavern(),
            "cards" => self.play_cards(),
            "pit" => self.use_pit(),
            "evolution" | "story" => self.seat.wait(pace::GLANCE),
            "epitaph" => Err(Halt::Died),
            _ => self.seat.press(Buttons::B),
        }
    }

    /// The seed picks, so that a batch of seeds tries all three.
    fn pick_starter(&mut self) -> Flow {
        for _ in 0..self.seat.whim(3) {
            self.seat.press(Buttons::RIGHT)?;
        }
        self.seat.wait(pace::PLAN)?;
        self.seat.press(Buttons::A)
    }
}
