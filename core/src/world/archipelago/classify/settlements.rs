//! Ports and their towns. Each kind goes where the nearest of that kind is too far off.

use core::cmp::Reverse;

use crate::rules::dice::{Dice, SeededDice};
use crate::world::archipelago::{Archipelago, IsleId};
use crate::world::island::plan::{IslandSize, TownSize};

/// The most days from an island with no base to a city's shipwright, and to a tavern.
const DAYS_TO_CITY: u8 = 8;
const DAYS_TO_TAVERN: u8 = 5;
/// The most days from any island to a port.
const DAYS_TO_PORT: u8 = 3;

impl Archipelago {
    /// Makes an island a port, with room for its town.
    pub(super) fn found(&mut self, id: IsleId, town: TownSize) {
        self[id].town = Some(town);
        self.enlarge(
            id,
            match town {
                TownSize::Hamlet => IslandSize::Small,
                TownSize::Village => IslandSize::Medium,
                TownSize::Town | TownSize::City => IslandSize::Large,
            },
        );
        self.nodes
            .iter_mut()
            .filter(|node| node.isle == id)
            .for_each(|node| node.landing.dock = true);
    }

    /// Founds towns until every unsettled island has one this big within so many days. The best
    /// harbours with the most routes come first.
    fn serve(&mut self, town: TownSize, within: u8) {
        let (counts, mut trade) = (self.route_counts(), [0; super::super::MAX_ISLES]);
        for (node, count) in self.nodes.iter().zip(counts) {
            trade[usize::from(node.isle.0)] += count + u8::from(node.is_port());
        }
        loop {
            let days = self.days_to(|isle| self[isle].town >= Some(town));
            let remote = self
                .isle_ids()
                .filter(|&isle| days[isle] > within && self[isle].town.is_none());
            let Some(best) = remote.min_by_key(|isle| Reverse(trade[usize::from(isle.0)])) else {
                return;
            };
            self.found(best, town);
        }
    }
}

/// Cities. The first is a free port, where the most factions' waters meet.
pub(crate) fn great_ports(sea: &mut Archipelago, _: &mut SeededDice) {
    let unsettled = sea
        .isle_ids()
        .filter(|&id| sea[id].town.is_none() && sea[id].faction.is_some());
    let crossroads = unsettled.min_by_key(|&id| {
        let flags = sea
            .around(id)
            .chain([&sea[id]])
            .filter_map(|isle| isle.faction);
        (
            Reverse(
                flags
                    .fold(0_u8, |set, faction| set | 1 << faction as u8)
                    .count_ones(),
            ),
            sea[id].level.get(),
        )
    });
    if let Some(id) = crossroads {
        sea[id].faction = None;
        sea.found(id, TownSize::City);
    }
    sea.serve(TownSize::City, DAYS_TO_CITY);
}

/// Towns, and then a village or a hamlet at each natural harbour and wherever else one is needed.
pub(crate) fn small_ports(sea: &mut Archipelago, dice: &mut SeededDice) {
    sea.serve(TownSize::Town, DAYS_TO_TAVERN);
    for node in sea.node_ids() {
        let id = sea[node].isle;
        if sea[node].is_port() && sea[id].town.is_none() {
            let thrives = sea[id].size == IslandSize::Large || dice.coin();
            sea.found(
                id,
                if thrives {
                    TownSize::Village
                } else {
                    TownSize::Hamlet
                },
            );
        }
    }
    sea.serve(TownSize::Hamlet, DAYS_TO_PORT);
}
