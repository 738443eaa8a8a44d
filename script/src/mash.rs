//! Random play that gets somewhere: it taps through menus, and walks and runs across maps.

use std::ops::RangeInclusive;

use brinebound_core::Buttons;
use brinebound_core::rules::dice::{Dice, SeededDice};

/// Which buttons a gesture holds.
#[derive(Clone, Copy)]
enum Grip {
    Just(Buttons),
    /// One direction, and these.
    Straight(Buttons),
    /// Two neighbouring directions, and these.
    Diagonal(Buttons),
    /// Any of the 256 chords, opposite directions included.
    Fistful,
}

const TAP: RangeInclusive<i32> = 1..=5;
const PAUSE: RangeInclusive<i32> = 1..=6;
/// A walk may flow into the next gesture with no frame between.
const FLOW: RangeInclusive<i32> = 0..=1;

/// Each gesture's chance in a hundred, its buttons, its frames down and its frames up.
const GESTURES: [(u32, Grip, RangeInclusive<i32>, RangeInclusive<i32>); 13] = [
    (36, Grip::Just(Buttons::A), TAP, PAUSE),
    (14, Grip::Just(Buttons::B), TAP, PAUSE),
    (2, Grip::Just(Buttons::X), TAP, PAUSE),
    (2, Grip::Just(Buttons::Y), TAP, PAUSE),
    (20, Grip::Straight(Buttons::NONE), TAP, PAUSE),
    (9, Grip::Straight(Buttons::NONE), 12..=64, FLOW),
    (7, Grip::Straight(Buttons::B), 16..=96, FLOW),
    (3, Grip::Diagonal(Buttons::NONE), 12..=48, FLOW),
    (2, Grip::Diagonal(Buttons::B), 16..=64, FLOW),
    (1, Grip::Just(Buttons::A), 20..=60, PAUSE),
    (1, Grip::Just(Buttons::B), 20..=60, PAUSE),
    (2, Grip::Fistful, TAP, FLOW),
    // Long enough for a prompt that ignores mashing to start listening.
    (1, Grip::Just(Buttons::NONE), 20..=60, FLOW),
];

const CLOCKWISE: [Buttons; 4] = [Buttons::UP, Buttons::RIGHT, Buttons::DOWN, Buttons::LEFT];

/// The buttons of each frame, without end. The seed decides them all.
#[derive(Clone, Debug)]
pub struct Mash {
    dice: SeededDice,
    buttons: Buttons,
    frames_down: i32,
    frames_up: i32,
}

impl Mash {
    /// What `mash FRAMES seed` plays.
    pub fn new(seed: u64) -> Self {
        Self {
            dice: SeededDice::from_seed(seed),
            buttons: Buttons::NONE,
            frames_down: 0,
            frames_up: 0,
        }
    }

    fn begin_gesture(&mut self) {
        let mut roll = self.dice.below(100);
        for (chance, grip, down, up) in GESTURES {
            if roll < chance {
                self.buttons = self.choose(grip);
                self.frames_down = self.dice.range(down);
                self.frames_up = self.dice.range(up);
                return;
            }
            roll -= chance;
        }
    }

    fn choose(&mut self, grip: Grip) -> Buttons {
        let way = self.dice.below(4) as usize;
        match grip {
            Grip::Just(buttons) => buttons,
            Grip::Straight(with) => CLOCKWISE[way] | with,
            Grip::Diagonal(with) => CLOCKWISE[way] | CLOCKWISE[(way + 1) % 4] | with,
            Grip::Fistful => Buttons::from_bits(self.dice.below(256) as u8),
        }
    }
}

impl Iterator for Mash {
    type Item = Buttons;

    fn next(&mut self) -> Option<Buttons> {
        if self.frames_down + self.frames_up == 0 {
            self.begin_gesture();
        }
        if self.frames_down > 0 {
            self.frames_down -= 1;
            Some(self.buttons)
        } else {
            self.frames_up -= 1;
            Some(Buttons::NONE)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mashed(seed: u64) -> Vec<Buttons> {
        Mash::new(seed).take(10_000).collect()
    }

    #[test]
    fn the_chances_add_up() {
        assert_eq!(GESTURES.iter().map(|gesture| gesture.0).sum::<u32>(), 100);
    }

    #[test]
    fn it_repeats_from_its_seed() {
        assert_eq!(mashed(7), mashed(7));
        assert_ne!(mashed(7), mashed(8));
    }

    #[test]
    fn it_taps_walks_and_runs() {
        let frames = mashed(7);
        let holds: Vec<&[Buttons]> = frames.chunk_by(|a, b| a == b).collect();
        let held = |buttons, frames: RangeInclusive<usize>| {
            holds
                .iter()
                .any(|hold| hold[0] == buttons && frames.contains(&hold.len()))
        };
        for (button, name) in Buttons::NAMED {
            assert!(held(button, 1..=5), "no tap of {name}");
        }
        for way in CLOCKWISE {
            assert!(held(way, 32..=999) && held(way | Buttons::B, 32..=999));
        }
        assert!(held(Buttons::UP | Buttons::RIGHT, 12..=999));
    }
}
