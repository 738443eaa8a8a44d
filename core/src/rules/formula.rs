//! The arithmetic of stats and damage. Every division rounds down.

use core::num::NonZeroU16;
use core::ops::{Add, Div, Mul};

use brinebound_tables::bestiary::Stats;

use super::Level;

/// All that decides the damage of one hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    /// The attacker's.
    pub level: Level,
    /// The move's.
    pub power: u16,
    /// The attacker's stat.
    pub attack: u16,
    /// The defender's stat.
    pub defense: NonZeroU16,
    /// Whether the hit is critical.
    pub critical: bool,
    /// In percent. A battle rolls it from 85 to 100.
    pub roll: u8,
    /// Whether the move is of one of the attacker's types.
    pub stab: bool,
    /// How well the move's type does against the defender's types, in percent.
    pub type_x100: u16,
}

/// The HP that a blow takes. No input overflows.
pub fn damage(blow: Blow) -> u64 {
    if blow.type_x100 == 0 { 0 } else { reckon(blow) }
}

/// [`damage`] for a target that is not immune, up to the most HP there can be. The handheld divides
/// 64-bit numbers slowly, and 32 bits hold the greatest power, stat and stage of any bestiary.
#[inline]
pub(super) fn battle_damage(blow: Blow) -> u16 {
    u16::try_from(reckon::<u32>(blow)).unwrap_or(u16::MAX)
}

#[inline]
fn reckon<N>(blow: Blow) -> N
where
    N: From<u16> + Ord + Add<Output = N> + Mul<Output = N> + Div<Output = N>,
{
    let n = N::from;
    let add_half_if = |adds: bool, damage: N| damage * n(2 + u16::from(adds)) / n(2);
    let force = n(2 * u16::from(blow.level.get()) / 5 + 2) * n(blow.power) * n(blow.attack);
    let plain = force / (n(50) * n(blow.defense.get())) + n(2);
    let rolled = add_half_if(blow.critical, plain) * n(blow.roll.into()) / n(100);
    (add_half_if(blow.stab, rolled) * n(blow.type_x100) / n(100)).max(n(1))
}

/// A creature's stats at a level.
#[inline]
pub(super) fn stats(base: Stats<u8>, ivs: Stats<u8>, level: Level) -> Stats<u16> {
    let level = u16::from(level.get());
    let grown = |base: u8, iv: u8| (u16::from(base) + u16::from(iv)) * level / 50;
    Stats {
        hp: grown(base.hp, ivs.hp) + level + 10,
        attack: grown(base.attack, ivs.attack) + 5,
        defense: grown(base.defense, ivs.defense) + 5,
        special_attack: grown(base.special_attack, ivs.special_attack) + 5,
        special_defense: grown(base.special_defense, ivs.special_defense) + 5,
        speed: grown(base.speed, ivs.speed) + 5,
    }
}

/// A percentage of some HP, and at least 1.
#[inline]
pub(super) fn percent_of(hp: u16, percent: u8) -> u16 {
    let share = u32::from(hp) * u32::from(percent) / 100;
    u16::try_from(share).unwrap_or(u16::MAX).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::creature::MAX_IV;

    #[test]
    fn the_hardest_blow_of_any_battle_fits_in_32_bits() {
        let all = |value| Stats {
            attack: value,
            ..Stats::default()
        };
        let blow = Blow {
            level: Level::MAX,
            power: u8::MAX.into(),
            attack: 4 * stats(all(u8::MAX), all(MAX_IV), Level::MAX).attack,
            defense: NonZeroU16::MIN,
            critical: true,
            roll: 100,
            stab: true,
            type_x100: 400,
        };
        assert_eq!(u64::from(reckon::<u32>(blow)), damage(blow));
    }
}
