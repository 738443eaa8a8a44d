//! The factions' footholds, and the ways into dungeons.

use super::Blueprint;

/// A hall behind a palisade.
#[rustfmt::skip]
pub(in crate::world::island) static OUTPOSTS: &[Blueprint] = &[
    Blueprint::new(&[
        "____________",
        "|ee.BBBBB.b|",
        "|ee.BBBBB.b|",
        "|...BBBBB..|",
        "|b.!BBBBB!.|",
        "|..,,,,,,..|",
        "|.k..,,..ee|",
        "|....,,..ee|",
        "|$.c.,,.c..|",
        "_____,,_____",
        " ...g,,.... ",
        "    .,,.    ",
    ]),
];

/// A hall, a parade ground and a camp, between four towers. The last is the smallest.
#[rustfmt::skip]
pub(in crate::world::island) static STRONGHOLDS: &[Blueprint] = &[
    Blueprint::new(&[
        "ww________________ww",
        "ww.ee..BBBBB...bb.ww",
        "ww.ee..BBBBB.ee.b$ww",
        "|......BBBBB.ee....|",
        "|.ee..!BBBBB!......|",
        "|.ee.==========.ee.|",
        "|....=g========.ee.|",
        "|.ee.========k=....|",
        "|.ee.==========..bb|",
        "|b.......==.......b|",
        "ww..k....==.......ww",
        "ww.c..c..==..c..c.ww",
        "ww_______==_______ww",
        " .....!.g,,g.!..... ",
        "       ..,,..       ",
        "        .,,.        ",
    ]),
    Blueprint::new(&[
        "ww____________ww",
        "ww..BBBBB.ee.$ww",
        "ww..BBBBB.ee..ww",
        "|b..BBBBB......|",
        "|b.!BBBBB!..ee.|",
        "|..=======..ee.|",
        "|.k=====g=.....|",
        "|..=======.k.bb|",
        "ww...==.......ww",
        "ww.c.==.c..c..ww",
        "ww___==_______ww",
        " ..!g,,g.!....  ",
    ]),
];

/// A door in the rock, at the end of a trail.
#[rustfmt::skip]
pub(in crate::world::island) static MOUTHS: &[Blueprint] = &[
    Blueprint::new(&[
        "   ######   ",
        " #########  ",
        "####DDD#####",
        "####DDD#####",
        " ###DDD#### ",
        "  r..,..RR  ",
        "  ..r,..RR  ",
        "    .,,.    ",
    ]),
    Blueprint::new(&[
        "  ######    ",
        " #########  ",
        " ###DDD#### ",
        "RR##DDD#### ",
        "RR..DDD.tt  ",
        "  r*.,..tt  ",
        "   ..,.r    ",
        "    .,,.    ",
    ]),
];
