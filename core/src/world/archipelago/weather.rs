//! The weather on a route, which is settled for every day to come, so the chart can foretell it.

use brinebound_tables::bestiary::Biome;

use super::{Archipelago, NodeId};
use crate::rules::grid::Cell;
use crate::rules::ship::Weather;
use crate::seed::Stream;
use crate::world::noise::Noise;

/// Eight typical days off each biome's shores.
const fn climate(biome: Biome) -> [Weather; 8] {
    use Weather::{Calm, Fair, Fog, Rain, Storm};
    match biome {
        Biome::Tropic => [Fair, Fair, Fair, Fair, Fair, Calm, Calm, Rain],
        Biome::Jungle => [Fair, Fair, Fair, Calm, Rain, Rain, Rain, Storm],
        Biome::Marsh => [Fair, Fair, Calm, Calm, Fog, Fog, Fog, Rain],
        Biome::Crag => [Fair, Fair, Fair, Fog, Rain, Rain, Storm, Storm],
        Biome::Volcano => [Fair, Fair, Fair, Calm, Calm, Fog, Storm, Storm],
        Biome::Ice => [Fair, Fair, Calm, Fog, Fog, Rain, Storm, Storm],
    }
}

/// Round the Maelstrom, day after day.
const WHIRL: [Weather; 4] = [Weather::Storm, Weather::Rain, Weather::Storm, Weather::Fog];

impl Archipelago {
    /// The weather between two nodes on a day of the voyage. It is that of either end's climate.
    pub(crate) fn weather(&self, from: NodeId, to: NodeId, day: u16) -> Weather {
        let ends = [from.min(to), from.max(to)];
        if self.isle(ends[1]).is_maelstrom() {
            return WHIRL[usize::from(day) % WHIRL.len()];
        }
        let sky = Noise::new(self.seed.stream(Stream::Weather) ^ u64::from(day) << 16);
        let roll = usize::from(sky.speck(Cell::new(ends[0].0 as i8, ends[1].0 as i8)));
        climate(self.isle(ends[roll >> 7]).biome)[roll % 8]
    }
}
