//! The arithmetic of stats and damage. Every division rounds down.

use core::num::NonZeroU16;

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
#[inline]
pub fn damage(blow: Blow) -> u64 {
    if blow.type_x100 == 0 {
        return 0;
    }
    let force = (2 * u32::from(blow.level.get()) / 5 + 2) * u32::from(blow.power);
    let mut damage = scale(
        force.into(),
        blow.attack,
        50 * u32::from(blow.defense.get()),
    ) + 2;
    if blow.critical {
        damage += damage / 2;
    }
    damage = scale(damage, blow.roll.into(), 100);
    if blow.stab {
        damage += damage / 2;
    }
    scale(damage, blow.type_x100, 100).max(1)
}

/// The handheld divides 64-bit numbers slowly, and no real battle needs it to.
#[inline]
fn scale(value: u64, times: u16, over: u32) -> u64 {
    let product = value * u64::from(times);
    match u32::try_from(product) {
        Ok(small) => (small / over).into(),
        Err(_) => product / u64::from(over),
    }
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
pub(super) fn percent_of(hp: u16, percent: u8) -> u16 {
    let share = u32::from(hp) * u32::from(percent) / 100;
    u16::try_from(share).unwrap_or(u16::MAX).max(1)
}
