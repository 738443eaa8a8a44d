//! What is put on the islands.

use std::collections::BTreeSet;
use std::format;

use brinebound_tables::bestiary::Biome;

use super::SEAS;
use super::geometry::sailing_days;
use crate::world::archipelago::*;
use crate::world::island::plan::{Base, BaseSize, Faction, TownSize};
use crate::world::island::{Builder, Building, Island};

#[test]
fn the_classifier_keeps_its_promises() {
    for sea in SEAS.iter() {
        let (seed, isles) = (sea.seed, &sea.isles);
        assert!(
            Biome::ALL
                .iter()
                .all(|&biome| isles.iter().any(|isle| isle.biome == biome)),
            "seed {seed}"
        );
        for faction in Faction::ALL {
            let seat = Some(Base {
                faction,
                size: BaseSize::Stronghold,
            });
            assert_eq!(
                isles.iter().filter(|isle| isle.base == seat).count(),
                1,
                "seed {seed}"
            );
        }
        assert!(
            isles
                .iter()
                .any(|isle| isle.faction.is_none() && isle.town == Some(TownSize::City)),
            "seed {seed}"
        );
        assert!(
            isles.iter().any(|isle| isle.dungeon.is_some()),
            "seed {seed}"
        );
        for isle in isles {
            assert!(
                isle.has_room()
                    && isle
                        .base
                        .is_none_or(|base| isle.faction == Some(base.faction)),
                "seed {seed}: {isle:?}"
            );
        }
        assert!(
            sea.node_ids()
                .all(|node| sea[node].is_port() == sea.isle(node).town.is_some()),
            "seed {seed}"
        );
        assert!(
            sailing_days(sea, |node| sea[node].is_port())
                .iter()
                .all(|&days| days <= 3),
            "seed {seed}"
        );

        let home = &sea[IsleId::HOME];
        let plan = sea.plan(IsleId::HOME);
        assert_eq!(
            (home.biome, home.size, home.town, home.faction),
            (plan.biome, plan.size, plan.town, None)
        );
        assert!(
            home.dungeon.is_none()
                && home.base.is_none()
                && plan.landings == [sea[NodeId::HOME].landing]
        );
        assert!(sea.landings(IsleId::HOME).eq([NodeId::HOME]), "seed {seed}");

        let names: BTreeSet<_> = isles.iter().map(|isle| isle.name.words()[0]).collect();
        assert_eq!(names.len(), isles.len(), "seed {seed}");
    }
}

#[test]
fn levels_rise_gently_from_home_to_the_far_end() {
    for sea in SEAS.iter() {
        let level = |node| sea.isle(node).level.get();
        assert_eq!(
            (level(NodeId::HOME), sea.node_ids().map(level).max()),
            (2, Some(50))
        );
        assert!(
            sea.neighbours(NodeId::HOME).map(level).min() <= Some(11),
            "seed {}",
            sea.seed
        );
        for id in sea.isle_ids().skip(1) {
            let mut from = sea.landings(id).flat_map(|node| sea.neighbours(node));
            assert!(
                from.any(|node| level(node) < sea[id].level.get()),
                "seed {}",
                sea.seed
            );
        }
    }
}

#[test]
fn biomes_lie_in_regions_with_ice_north_of_jungle() {
    let (mut alike, mut routes) = (0, 0);
    for sea in SEAS.iter() {
        let latitude = |biome| {
            let isles = sea.isles.iter().filter(|isle| isle.biome == biome);
            isles
                .clone()
                .map(|isle| f64::from(isle.centre.y))
                .sum::<f64>()
                / isles.count() as f64
        };
        assert!(
            latitude(Biome::Ice) < latitude(Biome::Jungle),
            "seed {}",
            sea.seed
        );
        alike += sea
            .routes
            .iter()
            .filter(|route| sea.isle(route.ends[0]).biome == sea.isle(route.ends[1]).biome)
            .count();
        routes += sea.routes.len();
    }
    // By chance alone it would be one in six.
    assert!(2 * alike > routes, "{alike} of {routes}");
}

#[test]
fn many_seas_have_an_island_with_several_ports() {
    let several = SEAS
        .iter()
        .filter(|sea| sea.nodes.len() > sea.isles.len())
        .count();
    assert!(10 * several >= SEAS.len(), "only {several}");
}

/// Making all 36,000 levels would take minutes, so each kind of plan is made once.
#[test]
fn every_kind_of_plan_is_built_with_all_that_it_asks_for() {
    let (mut island, mut seen) = (Island::new(), BTreeSet::new());
    for plan in SEAS
        .iter()
        .flat_map(|sea| sea.isle_ids().map(|id| sea.plan(id)))
    {
        let Plan {
            size,
            town,
            dungeon,
            base,
            ref landings,
            ..
        } = plan;
        if seen.insert(format!(
            "{:?}",
            (size, town, dungeon, base.map(|base| base.size), landings)
        )) {
            let mut builder = Builder::new(plan.clone());
            while !builder.step(&mut island) {}
            let has = |building| island.door(building).is_some();
            assert_eq!(
                [
                    Building::Haven,
                    Building::Tavern,
                    Building::Shipwright,
                    Building::Dungeon,
                    Building::Base
                ]
                .map(has),
                [
                    town.is_some(),
                    town >= Some(TownSize::Town),
                    town == Some(TownSize::City),
                    dungeon.is_some(),
                    base.is_some()
                ],
                "{plan:?}"
            );
            assert!(
                island
                    .moorings
                    .iter()
                    .map(|mooring| &mooring.landing)
                    .eq(landings),
                "{plan:?}"
            );
        }
    }
}
