//! Every chance in the game comes from here.

use core::ops::RangeInclusive;

use rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

/// A source of fair rolls.
///
/// A roll that can have only one result is never made, so it leaves the dice as they were.
pub trait Dice {
    /// A number from 0 to `sides - 1`, for `sides` of 2 or more. Call [`Dice::below`] instead.
    fn roll(&mut self, sides: u32) -> u32;

    /// A number from 0 to `limit - 1`, or 0 if `limit` is 0.
    #[inline]
    fn below(&mut self, limit: u32) -> u32 {
        if limit > 1 { self.roll(limit) } else { 0 }
    }

    /// True `times` times in `out_of`: when a roll below `out_of` is below `times`.
    #[inline]
    fn chance(&mut self, times: u32, out_of: u32) -> bool {
        times > 0 && (times >= out_of || self.roll(out_of) < times)
    }

    /// A number in the range, or its start if it is empty. It holds fewer than 2³² numbers.
    #[inline]
    fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = range.into_inner();
        let count = high.max(low).abs_diff(low).saturating_add(1);
        low.saturating_add_unsigned(self.below(count))
    }

    /// True half of the time: on a roll of 0.
    #[inline]
    fn coin(&mut self) -> bool {
        self.roll(2) == 0
    }

    /// One of the choices, if there are any.
    #[inline]
    fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T>
    where
        Self: Sized,
    {
        let count = u32::try_from(choices.len()).unwrap_or(u32::MAX);
        choices.get(self.below(count) as usize)
    }
}

/// Dice whose rolls follow from a seed, the same on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededDice(Xoshiro128PlusPlus);

impl SeededDice {
    /// Dice at the start of a seed's rolls.
    pub fn from_seed(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// Dice that go on from a saved [`state`](Self::state). Any bytes give working dice.
    pub(crate) fn from_state(state: [u8; 16]) -> Self {
        Self(Xoshiro128PlusPlus::from_seed(state))
    }

    /// All that decides the rolls to come.
    pub(crate) fn state(&self) -> [u8; 16] {
        self.0.state()
    }

    /// A seed for other dice.
    pub(crate) fn next_seed(&mut self) -> u64 {
        self.0.next_u64()
    }
}

impl Dice for SeededDice {
    /// Lemire's method: it is unbiased, and all but never divides.
    #[inline]
    fn roll(&mut self, sides: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(sides);
            let fraction = product as u32;
            if fraction >= sides || fraction >= sides.wrapping_neg() % sides {
                return (product >> 32) as u32;
            }
        }
    }
}

/// Dice for tests. They fail on a roll that is missing, left over or of another range.
#[cfg(test)]
pub(crate) struct ScriptedDice<'a>(&'a [(u32, u32)]);

#[cfg(test)]
impl<'a> ScriptedDice<'a> {
    /// Each roll is `(result, sides)`.
    pub(crate) fn new(rolls: &'a [(u32, u32)]) -> Self {
        Self(rolls)
    }
}

#[cfg(test)]
impl Dice for ScriptedDice<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        let Some((&(result, expected), rest)) = self.0.split_first() else {
            panic!("the script lacks a roll below {sides}");
        };
        assert_eq!(sides, expected, "wrong range, with {:?} to come", self.0);
        assert!(result < sides, "{result} is not below {sides}");
        self.0 = rest;
        result
    }
}

#[cfg(test)]
impl Drop for ScriptedDice<'_> {
    fn drop(&mut self) {
        let all_used = self.0.is_empty() || std::thread::panicking();
        assert!(all_used, "rolls left over: {:?}", self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saved_dice_go_on_where_they_left_off() {
        let mut dice = SeededDice::from_seed(7);
        dice.coin();
        let mut loaded = SeededDice::from_state(dice.state());
        assert_eq!(dice.next_seed(), loaded.next_seed());
        assert_ne!(SeededDice::from_state([0; 16]).next_seed(), 0);
    }

    #[test]
    fn rolls_are_fair_where_plain_scaling_is_not() {
        // Scaling 32 bits to this range would land on multiples of 3 half of the time.
        let mut dice = SeededDice::from_seed(1);
        let multiples = (0..3000).filter(|_| dice.below(3 << 30).is_multiple_of(3));
        assert!((900..1100).contains(&multiples.count()));
    }

    #[test]
    fn a_certainty_takes_no_roll() {
        let mut dice = ScriptedDice::new(&[]);
        assert_eq!((dice.below(0), dice.below(1), dice.range(4..=4)), (0, 0, 4));
        assert!(dice.chance(5, 5) && !dice.chance(0, 5));
        assert_eq!((dice.pick(&[9]), dice.pick::<u8>(&[])), (Some(&9), None));
    }

    #[test]
    fn a_range_includes_both_ends() {
        let mut dice = ScriptedDice::new(&[(0, 6), (5, 6)]);
        assert_eq!((dice.range(-2..=3), dice.range(-2..=3)), (-2, 3));
    }

    #[test]
    #[should_panic(expected = "lacks a roll")]
    fn a_script_fails_on_a_missing_roll() {
        ScriptedDice::new(&[]).coin();
    }

    #[test]
    #[should_panic(expected = "left over")]
    fn a_script_fails_on_a_leftover_roll() {
        ScriptedDice::new(&[(0, 2)]);
    }

    #[test]
    #[should_panic(expected = "wrong range")]
    fn a_script_fails_on_a_roll_of_another_range() {
        ScriptedDice::new(&[(0, 3)]).coin();
    }
}
