//! Which nodes are neighbours.

use super::{Surveyor, Then};
use crate::world::archipelago::geometry::{Offset, Spot};
use crate::world::archipelago::{
    Archipelago, LAND_RADIUS, LEAGUES_PER_DAY, LONGEST_ROUTE, MAX_NODES, MAX_ROUTES, NodeId,
    Ornaments, REEF_RADIUS, Route,
};

/// How near a route may pass to the middle of a third island, or of a reef.
const ISLAND_BERTH: i32 = LAND_RADIUS + 6;
const REEF_BERTH: i32 = REEF_RADIUS + 2;
/// More than this at one node would clutter the chart.
const MOST_ROUTES: u8 = 4;

/// The rules that every route keeps.
impl Archipelago {
    /// Whether a route is short enough, and meets neither land nor another route.
    pub(super) fn is_open_water(&self, ends: [NodeId; 2]) -> bool {
        let line = self.line(ends);
        let isles = ends.map(|end| self[end].isle);
        let is_near = line.passes_within(ISLAND_BERTH);
        line.from.is_within(LONGEST_ROUTE, line.to)
            && isles[0] != isles[1]
            && self.faces(ends[0], line.to)
            && self.faces(ends[1], line.from)
            && !self
                .isle_ids()
                .zip(&self.isles)
                .any(|(id, isle)| is_near(isle.centre) && !isles.contains(&id))
            && !self
                .routes
                .iter()
                .any(|route| line.crosses(self.line(route.ends)))
    }

    /// From a dock on the shore, the island itself is in the way of all that lies behind.
    fn faces(&self, node: NodeId, other: Spot) -> bool {
        let at = self[node].at;
        self.isle(node).centre.to(at).dot(at.to(other)) >= 0
    }

    /// A test for the reefs that bar a route.
    fn bars(&self, ends: [NodeId; 2]) -> impl Fn(Spot) -> bool + use<> {
        self.line(ends).passes_within(REEF_BERTH)
    }

    fn is_barred(&self, ends: [NodeId; 2]) -> bool {
        self.reefs.iter().copied().any(self.bars(ends))
    }

    /// The shortest of some routes that no reef bars, or else the shortest of all.
    pub(super) fn easiest(&self, ways: impl Iterator<Item = [NodeId; 2]>) -> Option<[NodeId; 2]> {
        ways.min_by_key(|&ends| (self.is_barred(ends), self.line(ends).offset().squared()))
    }

    /// The route to the newest node: the easiest over open water, or else the shortest. Any reef in
    /// its way is sunk.
    pub(in crate::world::archipelago) fn clear_way_to(&mut self, node: NodeId) -> [NodeId; 2] {
        let ways = || (0..node.0).map(|from| [NodeId(from), node]);
        let open = self.easiest(ways().filter(|&ends| self.is_open_water(ends)));
        let shortest = || ways().min_by_key(|&ends| self.line(ends).offset().squared());
        let ends = open.or_else(shortest).unwrap_or([NodeId::HOME, node]);
        self.sink_reefs(ends);
        ends
    }

    fn sink_reefs(&mut self, ends: [NodeId; 2]) {
        let bars = self.bars(ends);
        self.reefs.retain(|&reef| !bars(reef));
    }

    /// Adds a route, and sinks any reef in its way. Says whether there was room for it.
    pub(super) fn join(&mut self, ends: [NodeId; 2]) -> bool {
        self.sink_reefs(ends);
        let leagues = self.line(ends).offset().length();
        let days = ((leagues + LEAGUES_PER_DAY / 3) / LEAGUES_PER_DAY).max(1) as u8;
        self.routes.len() < MAX_ROUTES - 1 && self.routes.push(Route { ends, days }).is_ok()
    }

    /// The routes at each node.
    pub(in crate::world::archipelago) fn route_counts(&self) -> [u8; MAX_NODES] {
        let mut counts = [0; MAX_NODES];
        self.routes
            .iter()
            .flat_map(|route| route.ends)
            .for_each(|end| counts[usize::from(end.0)] += 1);
        counts
    }

    /// Whether a route is open water, and looks well too. Reefs may still bar it.
    fn is_handsome(&self, [from, to]: [NodeId; 2]) -> bool {
        let is_pinched = |from: NodeId, to: NodeId| {
            let way = |to: NodeId| self[from].at.to(self[to].at);
            self.neighbours(from)
                .any(|other| self[other].isle == self[to].isle || is_sharp(way(to), way(other)))
        };
        !is_pinched(from, to)
            && !is_pinched(to, from)
            && !self
                .ornaments
                .spots()
                .into_iter()
                .any(self.line([from, to]).passes_within(Ornaments::RADIUS - 2))
            && self.is_open_water([from, to])
    }

    fn share_a_neighbour(&self, [one, other]: [NodeId; 2]) -> bool {
        let around = |node| {
            self.neighbours(node)
                .fold(0_u64, |set, next| set | 1 << self[next].isle.0)
        };
        around(one) & around(other) != 0
    }
}

/// Whether two ways part at less than about 37 degrees.
fn is_sharp(one: Offset, other: Offset) -> bool {
    4 * one.cross(other).abs() < 3 * one.dot(other)
}

impl Surveyor {
    /// Draws the routes of one range of lengths. None closes a triangle, which saves little
    /// sailing and adds much clutter.
    pub(super) fn draw_routes<const FROM: i32, const BELOW: i32>(
        &mut self,
        sea: &mut Archipelago,
    ) -> Then {
        let mut counts = sea.route_counts();
        for (one, other) in
            (0..sea.nodes.len()).flat_map(|one| (0..one).map(move |other| (other, one)))
        {
            let ends = [NodeId(one as u8), NodeId(other as u8)];
            if (FROM * FROM..BELOW * BELOW).contains(&sea.line(ends).offset().squared())
                && counts[one].max(counts[other]) < MOST_ROUTES
                && !sea.share_a_neighbour(ends)
                && !sea.is_barred(ends)
                && sea.is_handsome(ends)
                && sea.join(ends)
            {
                counts[one] += 1;
                counts[other] += 1;
            }
        }
        Then::Next
    }

    /// Gives a node with one route or none another, even if that closes a triangle or sinks a
    /// reef.
    pub(super) fn open_dead_ends(&mut self, sea: &mut Archipelago) -> Then {
        let mut counts = sea.route_counts();
        for from in sea.node_ids() {
            if counts[usize::from(from.0)] < 2 {
                let ways = sea.node_ids().filter(|&to| {
                    sea[from].at.is_within(LONGEST_ROUTE, sea[to].at)
                        && counts[usize::from(to.0)] < MOST_ROUTES
                        && sea.is_handsome([from, to])
                });
                if let Some(ends) = sea.easiest(ways.map(|to| [from, to])) {
                    sea.join(ends);
                    counts = sea.route_counts();
                }
            }
        }
        Then::Next
    }
}

#[cfg(test)]
#[test]
fn the_way_to_the_maelstrom_meets_no_route_reef_or_land() {
    use crate::world::archipelago::IsleId;
    use crate::world::campaign::Chapter;

    // In these seas the way from the nearest landing would.
    for seed in [22, 34, 80, 114, 398, 589] {
        let mut sea = Archipelago::surveyed(crate::Seed::new(seed));
        sea.reveal_maelstrom(Chapter::last(IsleId::HOME).lair());
        let ends = sea.routes.pop().unwrap().ends;
        assert!(sea.is_open_water(ends) && !sea.is_barred(ends), "{seed}");
    }
}
