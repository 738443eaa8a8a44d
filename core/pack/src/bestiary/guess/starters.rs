//! The three species that a new game offers.

use std::cmp::Reverse;

use brinebound_tables::bestiary::{Element, Move, SpeciesId};

use crate::bestiary::species::Draft;

/// A starter should have a damaging move by this level.
const STARTING_LEVEL: u8 = 5;

/// Those that the tables name, then the best for whichever of Fire, Water and Grass are left.
pub(in crate::bestiary) fn starters(drafts: &[Draft], moves: &[Move]) -> [SpeciesId; 3] {
    let mut chosen: Vec<&Draft> = drafts.iter().filter(|it| it.extras.starter).collect();
    let mut elements = vec![Element::Fire, Element::Water, Element::Grass];
    elements.retain(|&element| chosen.iter().all(|it| it.primary.element != element));
    let later_forms = |draft: &Draft| {
        let next = draft
            .evolutions
            .iter()
            .map(|it| &drafts[usize::from(it.into.0)]);
        next.map(|it| 1 + usize::from(!it.evolutions.is_empty()))
            .max()
    };
    let can_fight = |draft: &Draft| {
        let mut known = draft
            .learnset
            .iter()
            .take_while(|it| it.level <= STARTING_LEVEL);
        known.any(|it| moves[usize::from(it.teaches.0)].power > 0)
    };
    for element in elements {
        let best = drafts.iter().max_by_key(|&it| {
            (
                chosen.iter().all(|other| other.id != it.id),
                !it.legendary,
                it.stage == 0,
                can_fight(it),
                it.primary.element == element,
                later_forms(it),
                Reverse(it.number),
            )
        });
        chosen.extend(best);
    }
    std::array::from_fn(|slot| chosen[slot].id)
}
