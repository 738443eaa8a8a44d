//! Measures a sea. It shares no code with the survey's geometry.

use std::collections::BTreeSet;
use std::vec;
use std::vec::Vec;

use crate::world::archipelago::*;

type Place = (f64, f64);

pub(super) fn place(spot: Spot) -> Place {
    (spot.x.into(), spot.y.into())
}

pub(super) fn distance(one: Place, other: Place) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

fn distance_to_line(point: Place, [from, to]: [Place; 2]) -> f64 {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let along =
        (((point.0 - from.0) * x + (point.1 - from.1) * y) / (x * x + y * y)).clamp(0.0, 1.0);
    distance(point, (from.0 + along * x, from.1 + along * y))
}

fn meet([a, b]: [Place; 2], [c, d]: [Place; 2]) -> bool {
    let cross = |p: Place, q: Place, r: Place, s: Place| {
        (q.0 - p.0) * (s.1 - r.1) - (q.1 - p.1) * (s.0 - r.0)
    };
    let shares = [cross(a, c, c, d), cross(a, c, a, b)].map(|part| part / cross(a, b, c, d));
    shares.iter().all(|share| (0.0..=1.0).contains(share))
}

/// The days by sea alone from each node to the nearest that is wanted.
pub(super) fn sailing_days(sea: &Archipelago, wanted: impl Fn(NodeId) -> bool) -> Vec<u32> {
    let mut days = vec![u32::MAX; sea.nodes.len()];
    let mut open: BTreeSet<_> = sea
        .node_ids()
        .filter(|&node| wanted(node))
        .map(|node| (0, node))
        .collect();
    while let Some((so_far, node)) = open.pop_first() {
        if so_far < days[usize::from(node.0)] {
            days[usize::from(node.0)] = so_far;
            open.extend(
                sea.routes
                    .iter()
                    .filter_map(|route| Some((so_far + u32::from(route.days), route.from(node)?))),
            );
        }
    }
    days
}

pub(super) fn assert_lawful(sea: &Archipelago) {
    let seed = sea.seed;
    assert!(
        !sailing_days(sea, |node| node == NodeId::HOME).contains(&u32::MAX),
        "seed {seed} is in pieces"
    );
    let line = |route: &Route| route.ends.map(|end| place(sea[end].at));
    for (index, route) in sea.routes.iter().enumerate() {
        let (here, length) = (line(route), distance(line(route)[0], line(route)[1]));
        assert!(
            length < f64::from(LONGEST_ROUTE)
                && (length / 32.0 - f64::from(route.days)).abs() < 1.0,
            "seed {seed}: {route:?}"
        );
        for reef in &sea.reefs {
            assert!(
                distance_to_line(place(*reef), here) > f64::from(REEF_RADIUS),
                "seed {seed}: {route:?} meets a reef"
            );
        }
        for id in sea.isle_ids() {
            let centre = place(sea[id].centre);
            // A route gets no nearer to the middle of its own island than it starts.
            let own = route.ends.iter().find(|&&end| sea[end].isle == id);
            let berth = own.map_or(f64::from(LAND_RADIUS + 5), |&end| {
                distance(centre, place(sea[end].at)) - 0.01
            });
            assert!(
                distance_to_line(centre, here) >= berth,
                "seed {seed}: {route:?} meets {id:?}"
            );
        }
        for other in &sea.routes[..index] {
            let shared = other
                .ends
                .iter()
                .filter(|end| route.ends.contains(end))
                .count();
            assert!(
                shared == 1 || (shared == 0 && !meet(here, line(other))),
                "seed {seed}: {route:?} meets {other:?}"
            );
        }
    }
}
