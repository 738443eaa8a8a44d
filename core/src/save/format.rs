//! The body of a record, in types of its own, so that the live state can change shape freely.
//!
//! Postcard has no field names: the order of the fields here is the format. Species, moves and
//! items go by their numbers in the tables, and enums by their place in the lists below.

use brinebound_tables::bestiary::Ailment;
use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::rules::RuleSet;
use crate::rules::difficulty::Difficulty;
use crate::rules::grid::Direction;
use crate::settings::{Animation, TextSpeed};
use crate::world::island::Knack;
use crate::world::voyage::Mode;

/// The codes of an enum's variants. A list here only ever grows at its end.
pub(super) struct Codes<T: 'static>(pub(super) &'static [T]);

impl<T: Copy + PartialEq> Codes<T> {
    pub(super) fn code(&self, value: T) -> u8 {
        let place = self.0.iter().position(|known| *known == value);
        debug_assert!(place.is_some(), "a variant has no code");
        place.map_or(u8::MAX, |place| place as u8)
    }

    pub(super) fn value(&self, code: u8) -> Option<T> {
        self.0.get(usize::from(code)).copied()
    }
}

pub(super) const RULES: Codes<RuleSet> = Codes(&[RuleSet::Standard, RuleSet::Classic]);
pub(super) const MODES: Codes<Mode> = Codes(&Mode::ALL);
pub(super) const DIFFICULTIES: Codes<Difficulty> = Codes(&Difficulty::ALL);
pub(super) const DIRECTIONS: Codes<Direction> = Codes(&[
    Direction::North,
    Direction::East,
    Direction::South,
    Direction::West,
]);
pub(super) const WATERS: Codes<Option<Knack>> =
    Codes(&[None, Some(Knack::Swim), Some(Knack::DeepSwim)]);
pub(super) const AILMENTS: Codes<Option<Ailment>> = Codes(&[
    None,
    Some(Ailment::Poison),
    Some(Ailment::Burn),
    Some(Ailment::Sleep),
    Some(Ailment::Paralysis),
    Some(Ailment::Freeze),
]);
pub(super) const TEXT_SPEEDS: Codes<TextSpeed> = Codes(&[
    TextSpeed::Slow,
    TextSpeed::Normal,
    TextSpeed::Fast,
    TextSpeed::Instant,
]);
pub(super) const ANIMATIONS: Codes<Animation> =
    Codes(&[Animation::Off, Animation::Normal, Animation::Fast]);

/// The whole body of the settings.
#[derive(Serialize, Deserialize)]
pub(super) struct Settings {
    pub(super) text: u8,
    pub(super) animation: u8,
    pub(super) shake: bool,
    pub(super) volume: u8,
    pub(super) brightness: u8,
}

/// The start of a voyage's body. With the party, which follows, it is all that a slot shows.
#[derive(Serialize, Deserialize)]
pub(super) struct Head {
    pub(super) bestiary: u32,
    pub(super) seed: u64,
    pub(super) rules: u8,
    pub(super) mode: u8,
    pub(super) difficulty: u8,
    pub(super) ticks: u32,
    pub(super) gold: u32,
    pub(super) dice: [u8; 16],
}

#[derive(Serialize, Deserialize)]
pub(super) struct Creature<'a> {
    pub(super) species: u16,
    /// Empty for none.
    pub(super) nickname: &'a str,
    pub(super) level: u8,
    pub(super) experience: u32,
    /// HP, Attack, Defense, Sp. Attack, Sp. Defense, Speed.
    pub(super) ivs: [u8; 6],
    pub(super) hp: u16,
    pub(super) ailment: u8,
    /// Each number with its PP.
    pub(super) moves: Vec<(u16, u8), 4>,
    pub(super) shiny: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Stack {
    pub(super) item: u16,
    pub(super) count: u8,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Sighting {
    /// The species' number, less that of the sighting before, which mostly fits one byte.
    pub(super) gap: u16,
    pub(super) caught: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Ashore {
    pub(super) layout: u32,
    pub(super) dice: [u8; 16],
    pub(super) captain: Walker,
    pub(super) swum: u8,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Walker {
    pub(super) cell: (i8, i8),
    pub(super) facing: u8,
    pub(super) heading: (i8, i8),
    /// In 256ths of a pixel.
    pub(super) behind: u16,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Islander {
    pub(super) walker: Walker,
    pub(super) wait: u8,
    pub(super) chasing: bool,
}
