//! What the chart's colours, patterns and signs stand for.

use brinebound_tables::bestiary::Biome;
use brinebound_tables::picture::Sprite;

use crate::assets::art::sprites::chart::{FLAGS, LANDSCAPES, PLACES};
use crate::assets::palette::{BLUE, GREEN, INK, OLIVE, PURPLE, RED, SAND, SKIN, STONE, YELLOW};
use crate::assets::text::chart as words;
use crate::gfx::{Colour, Frame, Hatching, Outline, Pen, Point, Rect, SCREEN};
use crate::ui::LIGHT;
use crate::world::archipelago::Isle;
use crate::world::archipelago::rumour::Fame;
use crate::world::island::plan::Faction;

/// An island that has not been visited is left blank.
pub(super) const BLANK: Colour = SAND[2];

/// Those that have room for a dock on every side come first.
pub(super) static OUTLINES: [&Outline; 14] = [
    b"887798667898579987688996",
    b"799865788976699887579878",
    b"988767998647899778866897",
    b"998754456678998653345689",
    b"788997521136899878767877",
    b"997643579986433689974458",
    b"678998766421479987789865",
    b"989754334679886545544579",
    b"579975687446899631468864",
    b"899866775324689975665468",
    b"467998875567630279988754",
    b"986445787547998643567889",
    b"776899742357865799864356",
    b"999753223455789986677789",
];
pub(super) const PLUMP_OUTLINES: usize = 3;

/// Each faction's waters have their own pattern as well as their own colour.
pub(super) fn shallows(faction: Option<Faction>) -> &'static Hatching {
    static FREE: Hatching = Hatching {
        colour: YELLOW[0],
        rows: [0x77, 0, 0xdd, 0],
    };
    static HELD: [Hatching; 4] = [
        Hatching {
            colour: BLUE[3],
            rows: [0xff, 0, 0xff, 0],
        },
        Hatching {
            colour: GREEN[3],
            rows: [0x11, 0x88, 0x44, 0x22],
        },
        Hatching {
            colour: RED[2],
            rows: [0x55, 0, 0xaa, 0],
        },
        Hatching {
            colour: PURPLE[2],
            rows: [0x11, 0x11, 0x44, 0x44],
        },
    ];
    faction.map_or(&FREE, |faction| &HELD[faction as usize])
}

pub(super) fn flag(faction: Option<Faction>) -> &'static Sprite {
    &FLAGS[faction.map_or(Faction::ALL.len(), |faction| faction as usize)]
}

pub(super) const fn wash(biome: Biome) -> Colour {
    match biome {
        Biome::Tropic => GREEN[5],
        Biome::Jungle => GREEN[3],
        Biome::Marsh => OLIVE[2],
        Biome::Crag => STONE[2],
        Biome::Volcano => SKIN[0],
        Biome::Ice => BLUE[5],
    }
}

/// The picture for what an island is known for.
pub(super) fn sign(isle: &Isle) -> &'static Sprite {
    match isle.fame() {
        Fame::Town(size) => &PLACES[size as usize],
        Fame::Base(_) => &PLACES[4],
        Fame::Dungeon(_) => &PLACES[5],
        Fame::Wilds(biome) => &LANDSCAPES[biome as usize],
    }
}

/// Names the colours of the factions' waters and flags, along the top of the screen.
pub(super) fn draw(frame: &mut Frame) {
    frame.fill(Rect::new(0, 0, SCREEN, 15), INK[0]);
    let mut x = 2;
    for (faction, name) in Faction::ALL.into_iter().zip(words::FACTIONS) {
        frame.fill(Rect::new(x, 3, 5, 9), shallows(Some(faction)).colour);
        x += 7;
        x += 5 + frame.write(Pen::new(Point::new(x, 1), SCREEN - x).ink(LIGHT), name);
    }
}
