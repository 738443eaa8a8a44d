//! Checks that every node can be reached by sea, and mends the graph where one cannot.

use crate::world::archipelago::{Archipelago, LONGEST_ROUTE, MAX_NODES, MIN_ISLES, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crawl {
    /// Nothing needed mending.
    Whole,
    /// One fault was mended. There may be more.
    Mended,
    /// No route that keeps the rules joins the parts.
    Hopeless,
}

impl Archipelago {
    /// Which nodes a ship can reach from the first.
    fn reachable(&self) -> [bool; MAX_NODES] {
        let mut reached = [false; MAX_NODES];
        reached[0] = true;
        let mut spreading = true;
        while core::mem::take(&mut spreading) {
            for route in &self.routes {
                let [one, other] = route.ends.map(|end| usize::from(end.0));
                if reached[one] != reached[other] {
                    (reached[one], reached[other], spreading) = (true, true, true);
                }
            }
        }
        reached
    }

    pub(crate) fn is_connected(&self) -> bool {
        !self.reachable()[..self.nodes.len()].contains(&false)
    }

    /// Forgets a node and its routes, and its island too if that has no other.
    fn close(&mut self, node: NodeId) {
        let isle = self.nodes.remove(node.0.into()).isle;
        if self.landings(isle).next().is_none() {
            self.isles.remove(isle.0.into());
            for other in &mut self.nodes {
                other.isle.0 -= u8::from(other.isle.0 > isle.0);
            }
        }
        self.routes.retain(|route| !route.ends.contains(&node));
        for end in self.routes.iter_mut().flat_map(|route| &mut route.ends) {
            end.0 -= u8::from(*end > node);
        }
    }
}

/// Adds the shortest lawful route out of what can be reached, and sinks the reefs in its way if
/// every such route has some. Failing that, it closes a spare dock that no ship can get to, and
/// failing that it sinks a spare island.
pub(crate) fn crawl(sea: &mut Archipelago) -> Crawl {
    if sea.is_connected() {
        return Crawl::Whole;
    }
    let reached = sea.reachable();
    let is_reached = |node: &NodeId| reached[usize::from(node.0)];
    let cut_off = sea.node_ids().filter(|node| !is_reached(node));
    let bridges = cut_off
        .flat_map(|far| {
            sea.node_ids()
                .filter(is_reached)
                .map(move |near| [near, far])
        })
        .filter(|&[near, far]| {
            sea[near].at.is_within(LONGEST_ROUTE, sea[far].at) && sea.is_open_water([near, far])
        });
    if let Some(ends) = sea.easiest(bridges) {
        return if sea.join(ends) {
            Crawl::Mended
        } else {
            Crawl::Hopeless
        };
    }
    let counts = sea.route_counts();
    let spare = sea.node_ids().filter(|&node| {
        (!is_reached(&node) || counts[usize::from(node.0)] == 0)
            && sea.landings(sea[node].isle).count() > 1
    });
    let lost = sea
        .node_ids()
        .filter(|node| !is_reached(node) && sea.isles.len() > MIN_ISLES);
    let routes_at = |node: &NodeId| counts[usize::from(node.0)];
    spare
        .min_by_key(routes_at)
        .or_else(|| lost.min_by_key(routes_at))
        .map_or(Crawl::Hopeless, |node| {
            sea.close(node);
            Crawl::Mended
        })
}
