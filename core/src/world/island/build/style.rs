//! How islands differ by their size and their biome.

use brinebound_tables::bestiary::Biome;
use fixed::types::I8F8;

use crate::world::island::plan::IslandSize;
use crate::world::island::scenery::Prop;

pub(super) struct Scale {
    /// From the middle to the edge of the grass, in cells.
    pub(super) radius: i8,
    /// From the middle to the town's waterfront, in blocks.
    pub(super) waterfront: i8,
    pub(super) bays: u8,
    pub(super) sights: u8,
    /// Not counting a base's guards.
    pub(super) tamers: u8,
    pub(super) chests: u8,
    /// Multiplies a style's patches.
    pub(super) patches: u8,
}

impl Scale {
    pub(super) fn of(size: IslandSize) -> &'static Self {
        #[rustfmt::skip]
        static SCALES: [Scale; 3] = [
            Scale { radius: 16, waterfront: 3, bays: 2, sights: 1, tamers: 2, chests: 2, patches: 1 },
            Scale { radius: 21, waterfront: 4, bays: 3, sights: 2, tamers: 4, chests: 4, patches: 2 },
            Scale { radius: 26, waterfront: 4, bays: 4, sights: 3, tamers: 7, chests: 5, patches: 3 },
        ];
        &SCALES[size as usize]
    }
}

pub(super) struct Style {
    /// How far the coast strays from an oval, in cells.
    pub(super) raggedness: i8,
    /// How much of the coast has wide beaches, from -1 (none) to 1 (all).
    pub(super) beaches: I8F8,
    /// How much of the open land is wooded, from -1 to 1.
    pub(super) woods: I8F8,
    /// What woods are made of. Repeats make an entry likelier.
    pub(super) trees: &'static [Prop],
    /// What lies about in the open.
    pub(super) litter: &'static [Prop],
    /// How far roads go out of their way, from 0 to 15.
    pub(super) winding: u8,
    /// Whether roads in the wild are one cell wide.
    pub(super) trails: bool,
    pub(super) islets: u8,
    pub(super) meadows: u8,
    pub(super) ponds: u8,
    pub(super) bogs: u8,
    pub(super) cliffs: u8,
    pub(super) cone: bool,
}

const TROPIC: Style = Style {
    raggedness: 5,
    beaches: I8F8::lit("0"),
    woods: I8F8::lit("0.5"),
    trees: &[
        Prop::Tree,
        Prop::Tree,
        Prop::Tree,
        Prop::Tree,
        Prop::Tree,
        Prop::Tree,
        Prop::Tree,
        Prop::FruitTree,
    ],
    litter: &[
        Prop::Bush,
        Prop::Bush,
        Prop::Rock,
        Prop::Stump,
        Prop::GrassPalm,
        Prop::GrassPalm,
    ],
    winding: 3,
    trails: false,
    islets: 1,
    meadows: 1,
    ponds: 0,
    bogs: 0,
    cliffs: 0,
    cone: false,
};

const JUNGLE: Style = Style {
    beaches: I8F8::lit("-0.3"),
    woods: I8F8::ONE,
    trees: &[
        Prop::Tree,
        Prop::Tree,
        Prop::Tree,
        Prop::Tree,
        Prop::FruitTree,
        Prop::GrassPalm,
    ],
    litter: &[Prop::Bush, Prop::Bush, Prop::Bush, Prop::GrassPalm],
    winding: 15,
    trails: true,
    islets: 0,
    ..TROPIC
};

const MARSH: Style = Style {
    raggedness: 8,
    beaches: I8F8::lit("-0.4"),
    woods: I8F8::lit("0.2"),
    litter: &[
        Prop::Stump,
        Prop::Stump,
        Prop::Bush,
        Prop::GrassPalm,
        Prop::Tree,
    ],
    winding: 8,
    trails: true,
    islets: 2,
    meadows: 1,
    ponds: 3,
    bogs: 2,
    ..TROPIC
};

const CRAG: Style = Style {
    raggedness: 7,
    beaches: I8F8::lit("-0.6"),
    woods: I8F8::lit("-0.1"),
    litter: &[
        Prop::Rock,
        Prop::Rock,
        Prop::Boulder,
        Prop::Bush,
        Prop::Tree,
    ],
    winding: 8,
    ponds: 0,
    cliffs: 2,
    ..TROPIC
};

const VOLCANO: Style = Style {
    raggedness: 3,
    beaches: I8F8::lit("0.1"),
    woods: I8F8::lit("-0.3"),
    litter: &[
        Prop::Rock,
        Prop::Rock,
        Prop::Boulder,
        Prop::Stump,
        Prop::GrassPalm,
    ],
    meadows: 1,
    ponds: 2,
    bogs: 1,
    cliffs: 1,
    cone: true,
    ..TROPIC
};

const ICE: Style = Style {
    raggedness: 6,
    beaches: I8F8::lit("0.5"),
    woods: I8F8::lit("0"),
    litter: &[
        Prop::Rock,
        Prop::Boulder,
        Prop::Bush,
        Prop::Tree,
        Prop::Tree,
    ],
    winding: 1,
    islets: 14,
    meadows: 1,
    ponds: 2,
    bogs: 1,
    ..TROPIC
};

impl Style {
    pub(super) const fn of(biome: Biome) -> &'static Self {
        match biome {
            Biome::Tropic => &TROPIC,
            Biome::Jungle => &JUNGLE,
            Biome::Marsh => &MARSH,
            Biome::Crag => &CRAG,
            Biome::Volcano => &VOLCANO,
            Biome::Ice => &ICE,
        }
    }
}
