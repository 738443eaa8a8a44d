//! Growth curves: the experience that each level takes.

use std::collections::BTreeMap;

use super::folder::Folder;
use super::keyed::{self, Once};
use crate::AssetError;

const LEVELS: usize = 100;
const MAX_EXPERIENCE: u32 = 100_000_000;

pub(super) type Curve = &'static [u32; LEVELS];

/// The curves by `growth_rate_id`.
pub(super) fn read(folder: &Folder) -> Result<BTreeMap<u32, Curve>, AssetError> {
    let (mut table, [rate, level, experience]) =
        folder.table("experience.csv", ["growth_rate_id", "level", "experience"])?;
    let mut rates = BTreeMap::<u32, BTreeMap<usize, (u64, u32)>>::new();
    let mut once = Once::new();
    while let Some(row) = table.next_row()? {
        let key = (keyed::id(&row, rate)?, row.number(level, 1..=LEVELS)?);
        once.check(key, &row, level)?;
        let points = row.number(experience, 0..=MAX_EXPERIENCE)?;
        rates
            .entry(key.0)
            .or_default()
            .insert(key.1, (row.line(), points));
    }

    let mut curves = BTreeMap::new();
    for (rate, levels) in rates {
        let mut curve = [0; LEVELS];
        let mut line = levels.values().next().map_or(1, |&(line, _)| line);
        for level in 1..=LEVELS {
            let fault = |line, column: &str, cause: String| {
                Err(AssetError::new(table.name(), cause)
                    .at_line(line)
                    .in_column(column))
            };
            let Some(&(here, points)) = levels.get(&level) else {
                return fault(
                    line,
                    "level",
                    format!("growth rate {rate} has no level {level}"),
                );
            };
            line = here;
            if level == 1 && points != 0 {
                return fault(line, "experience", "level 1 must take 0".into());
            }
            if level > 1 && points <= curve[level - 2] {
                let cause = format!(
                    "it must be more than the {} of the level before",
                    curve[level - 2]
                );
                return fault(line, "experience", cause);
            }
            curve[level - 1] = points;
        }
        curves.insert(rate, &*Box::leak(Box::new(curve)));
    }
    Ok(curves)
}
