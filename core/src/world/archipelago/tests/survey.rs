//! Where the islands lie, and the routes between them.

use std::vec::Vec;

use super::SEAS;
use super::geometry::{assert_lawful, distance, place};
use crate::world::archipelago::survey::crawler::{Crawl, crawl};
use crate::world::archipelago::survey::merge::{Site, merge};
use crate::world::archipelago::*;

#[test]
fn every_node_is_reached_by_routes_that_nothing_crosses_or_blocks() {
    SEAS.iter().for_each(assert_lawful);
}

#[test]
fn a_sea_is_big_and_most_nodes_have_two_to_four_routes() {
    for sea in SEAS.iter() {
        let usual = sea
            .node_ids()
            .filter(|&node| (2..=4).contains(&sea.neighbours(node).count()))
            .count();
        assert!(
            sea.isles.len() >= 32 && !sea.reefs.is_empty(),
            "seed {}",
            sea.seed
        );
        assert!(
            4 * usual >= 3 * sea.nodes.len(),
            "seed {}: only {usual}",
            sea.seed
        );
        assert!(
            sea.neighbours(NodeId::HOME).count() >= 2,
            "seed {}",
            sea.seed
        );
        for (index, isle) in sea.isles.iter().enumerate() {
            let gaps = sea.isles[..index]
                .iter()
                .map(|other| distance(place(isle.centre), place(other.centre)));
            assert!(
                gaps.fold(f64::MAX, f64::min) > f64::from(2 * LAND_RADIUS),
                "seed {}",
                sea.seed
            );
        }
    }
}

#[test]
fn the_crawler_rejoins_a_sea_that_has_lost_most_of_its_routes() {
    for mut sea in SEAS.iter().take(40).cloned() {
        sea.routes.truncate(10);
        let verdicts = core::iter::repeat_with(|| crawl(&mut sea));
        assert_eq!(
            verdicts
                .take(MAX_NODES)
                .find(|&verdict| verdict != Crawl::Mended),
            Some(Crawl::Whole)
        );
        assert_lawful(&sea);
    }
}

fn sea_of(sites: &[(i32, i32, bool)]) -> Archipelago {
    let sites: Vec<_> = sites
        .iter()
        .map(|&(x, y, harbour)| Site {
            at: Spot::new(x, y),
            harbour,
        })
        .collect();
    let mut sea = Archipelago::unsurveyed(Seed::new(0));
    merge(&sites, &mut sea);
    sea
}

#[test]
fn the_crawler_sinks_only_the_reef_in_its_way_and_gives_up_on_a_gulf() {
    let mut sea = sea_of(&[(100, 100, false), (200, 100, false)]);
    sea.reefs.extend([Spot::new(150, 100), Spot::new(150, 130)]);
    assert_eq!(
        [crawl(&mut sea), crawl(&mut sea)],
        [Crawl::Mended, Crawl::Whole]
    );
    assert_eq!(sea.reefs, [Spot::new(150, 130)]);
    assert_eq!(
        crawl(&mut sea_of(&[(100, 100, false), (300, 100, false)])),
        Crawl::Hopeless
    );
}

#[test]
fn the_crawler_sinks_an_island_out_of_reach_only_if_there_is_one_to_spare() {
    for (near, verdict) in [(32, Crawl::Whole), (31, Crawl::Hopeless)] {
        let mut sites: Vec<_> = (0..near).map(|i| (i % 8 * 60, i / 8 * 60, false)).collect();
        sites.insert(5, (500, 500, false));
        let mut sea = sea_of(&sites);
        let last = core::iter::repeat_with(|| crawl(&mut sea)).find(|&last| last != Crawl::Mended);
        assert_eq!((last, sea.isles.len()), (Some(verdict), 32));
        assert!(
            sea.nodes
                .iter()
                .all(|node| node.at == sea[node.isle].centre)
        );
    }
}

#[test]
fn close_sites_are_one_node_unless_several_are_ports() {
    let one = sea_of(&[(100, 100, false), (112, 100, true), (200, 100, false)]);
    let nodes = |sea: &Archipelago| {
        sea.nodes
            .iter()
            .map(|node| (node.at.x, node.isle.0, node.is_port()))
            .collect::<Vec<_>>()
    };
    assert_eq!(nodes(&one), [(106, 0, true), (200, 1, false)]);

    let mut two = sea_of(&[(200, 100, false), (100, 100, true), (112, 100, true)]);
    assert_eq!(
        nodes(&two),
        [(200, 0, false), (87, 1, true), (125, 1, true)]
    );
    assert_eq!(
        two.plan(IsleId(1))
            .landings
            .iter()
            .map(|landing| landing.side)
            .collect::<Vec<_>>(),
        [Direction::West, Direction::East]
    );
    // No ship can get to the western dock.
    while crawl(&mut two) == Crawl::Mended {}
    assert_eq!(nodes(&two), [(200, 0, false), (125, 1, true)]);
    assert_lawful(&two);
}
