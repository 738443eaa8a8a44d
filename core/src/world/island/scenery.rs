//! Which picture each biome has for each thing.

use brinebound_tables::bestiary::Biome;
use brinebound_tables::picture::{Sprite, Stamp, Terrain};

use crate::assets::art::{sprites, stamps, terrain};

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
        Wreck = stamps::tropic::WRECK,
        Haven = stamps::town::HAVEN,
        Chandlery = stamps::town::CHANDLERY,
        Tavern = stamps::town::HOUSE,
        Shipwright = stamps::town::HOUSE,
        Cottage = stamps::town::COTTAGE,
        Hut = stamps::town::HUT,
        House = stamps::town::HOUSE,
        Manor = stamps::town::HOUSE,
        Warehouse = stamps::town::HOUSE,
        Fountain = stamps::town::FOUNTAIN,
        Stall = stamps::town::FOUNTAIN,
        Lamp = stamps::town::PLANTER,
        Barrel = stamps::town::BARREL,
        Crate = stamps::town::CRATE,
        Planter = stamps::town::PLANTER,
        Fence = stamps::town::FENCE,
        Sign = stamps::town::SIGN,
        Pier = stamps::town::PIER,
        PierRootSouth = stamps::town::PIER_ROOT,
        PierEndSouth = stamps::town::PIER_END,
        PierRootNorth = stamps::town::PIER,
        PierEndNorth = stamps::town::PIER,
        PierAcross = stamps::town::PIER,
        PierRootEast = stamps::town::PIER,
        PierEndEast = stamps::town::PIER,
        PierRootWest = stamps::town::PIER,
        PierEndWest = stamps::town::PIER,
        SeaCave = stamps::town::HUT,
        DrownedTemple = stamps::town::HUT,
        Fort = stamps::town::HUT,
        Volcano = stamps::town::HUT,
        CrownHall = stamps::town::CHANDLERY,
        CompanyHall = stamps::town::CHANDLERY,
        BrethrenHall = stamps::town::CHANDLERY,
        DrownedHall = stamps::town::CHANDLERY,
        Palisade = stamps::town::FENCE,
        PalisadeSide = stamps::town::FENCE,
        Cannon = stamps::town::BARREL,
        Tent = stamps::tropic::BOULDER,
        Watchtower = stamps::tropic::BOULDER,
    }
}

pub(super) fn grass_front(_biome: Biome) -> &'static [Sprite; 2] {
    &sprites::island::GRASS_FRONT
}
