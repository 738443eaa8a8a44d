//! The damage formula against an outside calculator's answers.

use std::num::NonZeroU16;

use brinebound_core::rules::{Blow, Level, damage};

#[test]
fn damage_matches_the_reference_figures() {
    let rows = include_str!("../data/damage_cases.csv").lines().skip(1);
    assert_eq!(rows.clone().count(), 600);
    for row in rows {
        let cells: Vec<u16> = row.split(',').map(|cell| cell.parse().unwrap()).collect();
        let [
            level,
            power,
            attack,
            defense,
            critical,
            roll,
            stab,
            type_x100,
            expected,
        ] = cells[..]
        else {
            panic!("{row} does not have nine cells");
        };
        let blow = Blow {
            level: Level::new(level.try_into().unwrap()).unwrap(),
            power,
            attack,
            defense: NonZeroU16::new(defense).unwrap(),
            critical: critical == 1,
            roll: roll.try_into().unwrap(),
            stab: stab == 1,
            type_x100,
        };
        assert_eq!(damage(blow), u64::from(expected), "{row}");
    }
}
