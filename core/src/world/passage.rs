//! The ship's way from one node to the next.

use super::archipelago::journal::Knowledge;
use super::archipelago::rumour::Rumour;
use super::archipelago::{Danger, NodeId, Weather};
use super::voyage::Voyage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Passage {
    pub(crate) from: NodeId,
    pub(crate) to: NodeId,
    pub(crate) days: u8,
    /// The way made, in [`Passage::DAY`]ths of a day's sail. It never passes [`Passage::length`].
    pub(crate) progress: u16,
}

impl Passage {
    /// A day's sail at a speed of 100%.
    pub(crate) const DAY: u16 = 1200;

    pub(crate) const fn length(self) -> u16 {
        self.days as u16 * Self::DAY
    }

    /// At a speed of 100%. The last counts until the ship is at anchor.
    pub(crate) fn days_left(self) -> u8 {
        (self.days - (self.progress / Self::DAY) as u8).max(1)
    }
}

impl Voyage {
    /// Makes the node of one of this island's moorings the one that the ship lies at.
    pub(super) fn board_at(&mut self, mooring: usize) {
        self.at = self
            .sea
            .landings(self.isle_id())
            .nth(mooring)
            .unwrap_or(self.at);
    }

    /// Sets out for a neighbour. It does nothing if there is no such route, or the ship is at sea.
    pub(crate) fn embark(&mut self, to: NodeId) {
        if let (None, Some(route)) = (self.passage, self.sea.route(self.at, to)) {
            self.passage = Some(Passage {
                from: self.at,
                to,
                days: route.days,
                progress: 0,
            });
        }
    }

    /// Ends the passage at its far end. The island there has yet to be made.
    pub(crate) fn make_port(&mut self) {
        if let Some(passage) = self.passage.take() {
            self.at = passage.to;
            self.ship.take_shore_leave();
            self.journal[self.sea[passage.to].isle].learn(Knowledge::Visited);
        }
    }

    /// The far end of the passage, or else where the ship lies.
    pub(super) fn bound_for(&self) -> NodeId {
        self.passage.map_or(self.at, |passage| passage.to)
    }

    /// Today's weather. It is always fair at anchor.
    pub(crate) fn weather(&self) -> Weather {
        self.passage.map_or(Weather::Fair, |passage| {
            self.sea.weather(passage.from, passage.to, self.day)
        })
    }

    /// The weather that is seen from the deck. A day's happenings are told the next morning, and
    /// its weather lasts until they have been.
    pub(crate) fn sky(&self) -> Weather {
        (self.ship.pending.first()).map_or_else(|| self.weather(), |first| first.waters.weather)
    }

    /// That of the route, or of the waters round the island.
    pub(crate) fn danger(&self) -> Danger {
        self.sea.danger(self.at, self.bound_for())
    }

    /// News of an island nearby, which is marked on the chart. `None` once all are known.
    pub(crate) fn hear_rumour(&mut self) -> Option<Rumour> {
        Rumour::hear(&self.sea, self.at, &mut self.journal, &mut self.dice)
    }
}

#[cfg(test)]
mod tests {
    use super::super::archipelago::Archipelago;
    use super::super::archipelago::tests::SEAS;
    use super::super::island::{Builder, Building, Island};
    use super::super::voyage::{Arrival, Charter};
    use super::*;
    use crate::rules::grid::Stance;
    use crate::{BESTIARY, RuleSet};

    fn voyage_on(sea: &Archipelago) -> Voyage {
        let charter = Charter::new(sea.seed, RuleSet::Standard);
        Voyage {
            sea: sea.clone(),
            ..Voyage::new(&BESTIARY, charter, &BESTIARY.starters)
        }
    }

    fn land(voyage: &mut Voyage, arrival: Arrival) -> Island {
        let (mut builder, mut island) = (Builder::new(voyage.plan()), Island::new());
        while !builder.step(&mut island) {}
        voyage.arrive(&island, arrival);
        island
    }

    #[test]
    fn each_island_keeps_its_own_deeds() {
        let mut voyage = voyage_on(&SEAS[0]);
        let home = land(&mut voyage, Arrival::Wreck);
        voyage.open_chest(&BESTIARY, &home, 0).unwrap();
        let abroad = voyage.sea.neighbours(NodeId::HOME).next().unwrap();
        for (to, opened) in [(abroad, false), (NodeId::HOME, true)] {
            voyage.embark(to);
            voyage.make_port();
            assert_eq!((voyage.at, voyage.deeds().has_opened(0)), (to, opened));
            assert_eq!(
                voyage.journal[voyage.isle_id()].knowledge,
                Knowledge::Visited
            );
        }
    }

    #[test]
    fn the_ship_sails_only_along_a_route() {
        let mut voyage = voyage_on(&SEAS[0]);
        let far = voyage
            .sea
            .node_ids()
            .find(|&node| voyage.sea.isle(node).level.get() == 50)
            .unwrap();
        voyage.embark(far);
        assert_eq!(voyage.passage, None);
    }

    #[test]
    fn each_dock_of_an_island_is_its_own_node() {
        let sea = SEAS
            .iter()
            .find(|sea| sea.nodes.len() > sea.isles.len())
            .unwrap();
        let isle = sea
            .isle_ids()
            .find(|&isle| sea.landings(isle).count() > 1)
            .unwrap();
        let mut voyage = voyage_on(sea);
        voyage.at = sea.landings(isle).last().unwrap();
        for (index, dock) in sea.landings(isle).enumerate() {
            voyage.board_at(index);
            let mooring = land(&mut voyage, Arrival::Dock).moorings[index];
            let Stance { cell, .. } = mooring.ashore;
            assert_eq!(
                (voyage.at, mooring.landing, voyage.roam.captain.cell),
                (dock, sea[dock].landing, cell)
            );
        }
    }

    #[test]
    fn a_beaten_captain_wakes_at_the_last_haven_with_the_ship() {
        let mut voyage = voyage_on(&SEAS[0]);
        let port = voyage
            .sea
            .node_ids()
            .skip(1)
            .find(|&node| voyage.sea[node].is_port())
            .unwrap();
        voyage.haven = Some(port);
        voyage.embark(SEAS[0].neighbours(NodeId::HOME).next().unwrap());
        voyage.suffer_defeat(&BESTIARY, None);
        let island = land(&mut voyage, Arrival::Waking);
        let door = island.door(Building::Haven).unwrap();
        assert_eq!(
            (
                voyage.at,
                voyage.passage,
                voyage.roam.captain.cell.distance(door.cell)
            ),
            (port, None, 1)
        );
    }
}
