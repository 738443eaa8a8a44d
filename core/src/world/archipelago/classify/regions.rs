//! Home, the climates, the factions' waters, and how wild each island is.

use brinebound_tables::bestiary::Biome;

use crate::rules::Level;
use crate::rules::dice::{Dice, SeededDice};
use crate::world::archipelago::geometry::Spot;
use crate::world::archipelago::{Archipelago, EXTENT, FARTHEST_LEVEL, HOME_LEVEL, IsleId, NodeId};
use crate::world::island::plan::{Base, BaseSize, Faction, IslandSize, Plan, TownSize};

/// Places in hundredths of the sea, for a home in the south-west. Half of all seas are mirrored.
type Anchor = (i32, i32);

const HOME: Anchor = (22, 82);
/// The hearts of the other climates: hot in the south and cold in the north. Those of a pair may
/// change places.
const CLIMATES: [(Biome, Anchor); 5] = [
    (Biome::Marsh, (22, 46)),
    (Biome::Volcano, (74, 48)),
    (Biome::Crag, (28, 18)),
    (Biome::Ice, (70, 12)),
    (Biome::Jungle, (68, 84)),
];
/// Where the factions sit. The last is furthest from home, and is always that of the Drowned.
const SEATS: [Anchor; 4] = [(76, 80), (18, 26), (48, 48), (82, 18)];
/// Islands this many days from home are left in peace.
const HOME_WATERS: u8 = 3;

pub(crate) fn regions(sea: &mut Archipelago, dice: &mut SeededDice) {
    let mirrored = dice.coin();
    let place = |(x, y): Anchor, dice: &mut SeededDice| {
        let (x, y) = (x + dice.range(-6..=6), y + dice.range(-5..=5));
        Spot::new(
            i32::from(EXTENT.x) * if mirrored { 100 - x } else { x } / 100,
            i32::from(EXTENT.y) * y / 100,
        )
    };
    settle_home(sea, place(HOME, dice));
    let days = sea.days_from(IsleId::HOME);
    let farthest = sea
        .isle_ids()
        .map(|isle| i32::from(days[isle]))
        .fold(1, i32::max);
    for id in sea.isle_ids() {
        // A quarter of the rise goes by the square of the distance, so the first steps are gentle.
        let out = i32::from(days[id]);
        let rise =
            (FARTHEST_LEVEL - HOME_LEVEL) * out * (3 * farthest + out) / (4 * farthest * farthest);
        sea[id].level = Level::clamped(HOME_LEVEL + rise);
    }

    let mut anchors = CLIMATES.map(|(_, anchor)| place(anchor, dice));
    for pair in anchors
        .as_chunks_mut::<2>()
        .0
        .iter_mut()
        .filter(|_| dice.coin())
    {
        (pair[0].x, pair[1].x) = (pair[1].x, pair[0].x);
    }
    let hearts = claim(sea, anchors, |isle| isle != IsleId::HOME);
    for id in sea.isle_ids() {
        let climates = hearts.into_iter().zip(CLIMATES.map(|(biome, _)| biome));
        let nearest = climates
            .chain([(IsleId::HOME, Biome::Tropic)])
            .min_by_key(|&(heart, _)| gap(sea, id, heart));
        sea[id].biome = nearest.map_or(Biome::Tropic, |(_, biome)| biome);
    }

    let mut factions = Faction::ALL;
    for last in [2, 1] {
        factions.swap(last, dice.below(last as u32 + 1) as usize);
    }
    let seats = claim(sea, SEATS.map(|anchor| place(anchor, dice)), |isle| {
        days[isle] > HOME_WATERS + 1
    });
    for id in sea.isle_ids().filter(|&id| days[id] > HOME_WATERS) {
        let nearest = seats
            .into_iter()
            .zip(factions)
            .min_by_key(|&(seat, _)| gap(sea, id, seat));
        sea[id].faction = nearest.map(|(_, faction)| faction);
    }
    for (seat, faction) in seats.into_iter().zip(factions) {
        sea[seat].base = Some(Base {
            faction,
            size: BaseSize::Stronghold,
        });
        sea.found(seat, TownSize::Village);
        sea.enlarge(seat, IslandSize::Large);
    }
}

fn gap(sea: &Archipelago, one: IsleId, other: IsleId) -> i32 {
    sea[one].centre.to(sea[other].centre).squared()
}

/// A different island for each anchor: the nearest of those that suit.
fn claim<const N: usize>(
    sea: &Archipelago,
    anchors: [Spot; N],
    suits: impl Fn(IsleId) -> bool,
) -> [IsleId; N] {
    let mut claimed = [IsleId::HOME; N];
    for (index, anchor) in anchors.into_iter().enumerate() {
        let free = sea.isle_ids().filter(|isle| !claimed.contains(isle));
        let nearest =
            free.min_by_key(|&isle| (!suits(isle), sea[isle].centre.to(anchor).squared()));
        claimed[index] = nearest.unwrap_or(IsleId::HOME);
    }
    claimed
}

/// Home is the nearest island with one landing and a choice of routes. It becomes the first.
fn settle_home(sea: &mut Archipelago, anchor: Spot) {
    let counts = sea.route_counts();
    let node = sea.node_ids().min_by_key(|&node| {
        let suits = counts[usize::from(node.0)] >= 2 && sea[node].at == sea.isle(node).centre;
        (!suits, sea[node].at.to(anchor).squared())
    });
    let node = node.unwrap_or(NodeId::HOME);
    let isle = sea[node].isle;
    sea.nodes.swap(0, node.0.into());
    sea.isles.swap(0, isle.0.into());
    let renumber = |id: &mut u8, home: u8| {
        if *id == 0 || *id == home {
            *id = home - *id;
        }
    };
    sea.routes
        .iter_mut()
        .flat_map(|route| &mut route.ends)
        .for_each(|end| renumber(&mut end.0, node.0));
    sea.nodes
        .iter_mut()
        .for_each(|node| renumber(&mut node.isle.0, isle.0));

    let plan = Plan::home(0);
    sea[NodeId::HOME].landing = plan.landings[0];
    (sea[IsleId::HOME].size, sea[IsleId::HOME].town) = (plan.size, plan.town);
}
