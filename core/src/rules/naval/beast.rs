//! Creatures at stations. Each type has its own, and one creature fills it.
//!
//! | type | does |
//! |---|---|
//! | Beast | guards the rail, so that boarders fail more often |
//! | Fire | heats shot, which then loads as fast as any and always catches |
//! | Water | douses a fire or pumps, each round |
//! | Grass | grows over a hole, every third round |
//! | Lightning | primes the guns, which load faster |
//! | Frost | ices the leaks, which let in a third less |
//! | Fighting | hauls with whoever hauls |
//! | Venom | poisons canister |
//! | Stone | shores up the hull, which takes a quarter less harm |
//! | Wind | spots from the crow's nest, so that shots fall closer |
//! | Psychic | clouds the enemy gunners' eyes |
//! | Ghost | haunts the enemy, who loses heart |

use brinebound_tables::bestiary::{Bestiary, Element, SpeciesId};

use super::{Battle, Class, Event, Events, Fitting};
use crate::rules::fray::{Side, UnitId};
use crate::rules::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Beast {
    pub(crate) element: Element,
    pub(crate) species: SpeciesId,
    /// A companion walks the deck, and helps from wherever it is for as long as it stands.
    pub(crate) unit: Option<UnitId>,
}

impl Beast {
    /// The ship's cell that it sits on, unless it is the companion. A Wind creature is aloft there.
    pub(crate) fn perch(self, class: Class) -> Option<Cell> {
        let (guns, masts, keel) = (class.guns(), class.masts(), class.keel());
        let far_gun = |gun: usize| Cell::new(guns[gun], class.beam() - 1);
        let cell = match self.element {
            Element::Beast => Cell::new(class.length() - 1, keel),
            Element::Fire => far_gun(0),
            Element::Lightning => far_gun(guns.len() - 1),
            Element::Water => class.find(Fitting::Pump),
            Element::Wind => Cell::new(masts[0], keel),
            Element::Psychic => class.find(Fitting::Rudder),
            Element::Ghost => Cell::new(0, 0),
            Element::Grass => Cell::new(0, class.beam() - 1),
            Element::Frost => Cell::new(2, class.beam() - 1),
            Element::Stone => Cell::new(4, class.beam() - 1),
            Element::Fighting => far_gun(0).moved((1, 0)),
            Element::Venom => far_gun(guns.len() - 1).moved((1, 0)),
        };
        self.unit.is_none().then_some(cell)
    }
}

impl Battle {
    /// Sends a creature to the station of the first of its types that has nobody.
    pub(crate) fn station(
        &mut self,
        side: Side,
        bestiary: &Bestiary,
        species: SpeciesId,
        unit: Option<UnitId>,
    ) {
        let vessel = self.arena.vessel_mut(side);
        let types = [Some(bestiary[species].primary), bestiary[species].secondary];
        let mut elements = types.into_iter().flatten().map(|id| bestiary[id].element);
        if let Some(element) = elements.find(|&element| !vessel.has(element)) {
            // There is room for a whole party.
            _ = vessel.beasts.push(Beast {
                element,
                species,
                unit,
            });
        }
    }

    /// Whether a side has a creature of this type, which is then seen to help.
    pub(super) fn is_helped(&self, side: Side, element: Element, events: &mut Events) -> bool {
        let helps = self.arena.vessel(side).has(element);
        if helps {
            events.add(Event::Helped { side, element });
        }
        helps
    }
}
