//! Sites that lie very close together become one island.

use heapless::Vec;

use crate::rules::grid::Direction;
use crate::world::archipelago::geometry::{Offset, Spot};
use crate::world::archipelago::{
    Archipelago, Isle, IsleId, LAND_RADIUS, MAX_ISLES, MAX_NODES, Node,
};
use crate::world::island::plan::{IslandSize, Landing, MAX_LANDINGS};

/// Sites closer than this are on the same island.
const MERGING_DISTANCE: i32 = LAND_RADIUS;
/// From the middle of an island with several docks to each of them.
const DOCK_DISTANCE: i32 = LAND_RADIUS - 3;

/// A place where there will be land.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub(crate) at: Spot,
    pub(crate) harbour: bool,
}

/// Replaces the sea's islands and nodes with those that the sites make. An island is one node,
/// unless several of its sites are harbours: then each of those is a node on its own side.
pub(crate) fn merge(sites: &[Site], sea: &mut Archipelago) {
    sea.isles.clear();
    sea.nodes.clear();
    let mut merged = [false; MAX_NODES];
    for first in 0..sites.len() {
        let mut cluster = Vec::<Site, MAX_LANDINGS>::new();
        for (site, merged) in sites.iter().zip(&mut merged).skip(first) {
            if !*merged && site.at.is_within(MERGING_DISTANCE, sites[first].at) {
                *merged = true;
                // Any more than the level has room for are swallowed.
                _ = cluster.push(*site);
            }
        }
        if !cluster.is_empty() {
            add_isle(&cluster, sea);
        }
    }
}

fn add_isle(cluster: &[Site], sea: &mut Archipelago) {
    let mean = |part: fn(&Site) -> i16| {
        cluster
            .iter()
            .map(|site| i32::from(part(site)))
            .sum::<i32>()
            / cluster.len() as i32
    };
    let centre = Spot::new(mean(|site| site.at.x), mean(|site| site.at.y));
    let isle = IsleId(sea.isles.len() as u8);
    let size = if cluster.len() > 1 {
        IslandSize::Large
    } else {
        IslandSize::Small
    };
    if sea.isles.len() == MAX_ISLES - 1 || sea.isles.push(Isle::bare(centre, size)).is_err() {
        return;
    }
    // There are never more nodes than sites.
    let mut add_node = |at, side, dock| {
        _ = sea.nodes.push(Node {
            at,
            isle,
            landing: Landing { side, dock },
        })
    };
    let harbours = cluster.iter().filter(|site| site.harbour);
    match harbours.clone().count() {
        count @ (0 | 1) => add_node(centre, Direction::South, count == 1),
        _ => {
            let mut taken = [false; 4];
            for site in harbours {
                let mut side = centre.to(site.at).direction() as usize;
                while core::mem::replace(&mut taken[side], true) {
                    side = (side + 1) % 4;
                }
                let side = Direction::ALL[side];
                add_node(
                    centre.moved(Offset::towards(side, DOCK_DISTANCE)),
                    side,
                    true,
                );
            }
        }
    }
}
