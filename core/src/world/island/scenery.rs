//! Which picture each biome has for each thing.

use brinebound_tables::bestiary::Biome;
use brinebound_tables::picture::{Sprite, Stamp, Terrain};

use crate::assets::art::{props, sprites, stamps, terrain};

/// An enum of things, with a table of each one's picture in every biome.
macro_rules! pictures {
    ($(#[$doc:meta])* $things:ident: $picture:ty { $($thing:ident = $folder:ident::$sub:ident::$name:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum $things { $($thing,)* }

        impl $things {
            pub(super) fn picture(self, _biome: Biome) -> &'static $picture {
                static TABLE: &[&$picture] = &[$(&$folder::$sub::$name,)*];
                TABLE[self as usize]
            }
        }
    };
}

pictures! {
    /// Ground that draws its own edges.
    Surface: Terrain {
        Deep = terrain::tropic::DEEP,
        Shallows = terrain::tropic::SHALLOWS,
        Grass = terrain::tropic::GRASS,
        Path = terrain::tropic::PATH,
        Paving = terrain::tropic::PAVING,
        TallGrass = terrain::tropic::TALL_GRASS,
        Bog = terrain::tropic::TALL_GRASS,
        Pond = terrain::tropic::POND,
        Cliff = terrain::tropic::PAVING,
    }
}

pictures! {
    /// Something that takes up whole tiles.
    Prop: Stamp {
        Sand = stamps::tropic::SAND,
        Shell = stamps::tropic::SAND_SHELL,
        Starfish = stamps::tropic::SAND_STARFISH,
        Ripples = stamps::tropic::SAND_RIPPLES,
        SandRock = stamps::tropic::SAND_ROCK,
        Driftwood = stamps::tropic::DRIFTWOOD,
        Palm = stamps::tropic::PALM,
        Grass = stamps::tropic::GRASS,
        Tuft = stamps::tropic::GRASS_TUFT,
        Flowers = stamps::tropic::GRASS_FLOWERS,
        Blooms = stamps::tropic::GRASS_BLOOMS,
        Bush = stamps::tropic::BUSH,
        Stump = stamps::tropic::STUMP,
        Rock = stamps::tropic::ROCK,
        Boulder = stamps::tropic::BOULDER,
        Tree = stamps::tropic::TREE,
        FruitTree = stamps::tropic::TREE_FRUIT,
        GrassPalm = stamps::tropic::GRASS_PALM,
        Wreck = props::tropic::WRECK,
        Haven = props::tropic::HAVEN,
        Chandlery = props::tropic::CHANDLERY,
        Tavern = props::tropic::HOUSE,
        Shipwright = props::tropic::HOUSE,
        Cottage = props::tropic::COTTAGE,
        Hut = props::tropic::HUT,
        House = props::tropic::HOUSE,
        Manor = props::tropic::HOUSE,
        Warehouse = props::tropic::HOUSE,
        Fountain = props::tropic::FOUNTAIN,
        Stall = props::tropic::FOUNTAIN,
        Lamp = props::tropic::PLANTER,
        Barrel = props::tropic::BARREL,
        Crate = props::tropic::CRATE,
        Planter = props::tropic::PLANTER,
        Fence = props::tropic::FENCE,
        Sign = props::tropic::SIGN,
        Pier = props::tropic::PIER,
        PierRootSouth = props::tropic::PIER_ROOT,
        PierEndSouth = props::tropic::PIER_END,
        PierRootNorth = props::tropic::PIER,
        PierEndNorth = props::tropic::PIER,
        PierAcross = props::tropic::PIER,
        PierRootEast = props::tropic::PIER,
        PierEndEast = props::tropic::PIER,
        PierRootWest = props::tropic::PIER,
        PierEndWest = props::tropic::PIER,
        SeaCave = props::tropic::HUT,
        DrownedTemple = props::tropic::HUT,
        Fort = props::tropic::HUT,
        Volcano = props::tropic::HUT,
        CrownHall = props::tropic::CHANDLERY,
        CompanyHall = props::tropic::CHANDLERY,
        BrethrenHall = props::tropic::CHANDLERY,
        DrownedHall = props::tropic::CHANDLERY,
        Palisade = props::tropic::FENCE,
        PalisadeSide = props::tropic::FENCE,
        Cannon = props::tropic::BARREL,
        Tent = stamps::tropic::BOULDER,
        Watchtower = stamps::tropic::BOULDER,
    }
}

pub(super) fn grass_front(_biome: Biome) -> &'static [Sprite; 2] {
    &sprites::island::GRASS_FRONT
}
