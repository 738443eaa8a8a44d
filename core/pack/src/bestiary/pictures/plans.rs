//! Body plans for species that have no picture. Each faces left, and is drawn from back to front.

use brinebound_tables::bestiary::Element;

use super::anatomy::{CREAM, Figure};
use super::brush::Edge::{Joined, Lined, Within};
use crate::bestiary::species::Draft;
use crate::picture::Image;

/// A picture from its types and id. It takes after `root`, the first form of its line.
pub(super) fn sketch(draft: &Draft, root: &Draft) -> Image {
    let plans: &[fn(&mut Figure)] = match root.primary.element {
        _ if root.is(Element::Wind) => &[bird, bird, bird, serpent],
        Element::Water => &[fish, fish, serpent, crab, quadruped, drifter],
        Element::Grass => &[quadruped, biped, crab, blob, serpent],
        Element::Fighting => &[biped, biped, biped, quadruped],
        Element::Venom => &[serpent, crab, blob, drifter],
        Element::Stone => &[crab, quadruped, biped, blob, serpent],
        Element::Psychic | Element::Ghost => &[drifter, drifter, biped, blob, quadruped],
        Element::Beast => &[quadruped, quadruped, quadruped, biped, blob],
        _ => &[quadruped, quadruped, biped, biped, serpent, blob],
    };
    let mut figure = Figure::new(draft, root);
    plans[figure.inherit(plans.len())](&mut figure);
    figure.brush.image
}

fn quadruped(it: &mut Figure) {
    let radii = (it.vary(13.0, 16.0), it.vary(8.5, 12.0));
    let (y, girth) = (it.vary(41.0, 46.0), it.vary(2.6, 4.0));
    it.tail((34.0 + radii.0, y - 2.0));
    it.leg((22.0, y + 4.0), girth, it.far());
    it.leg((39.0, y + 4.0), girth, it.far());
    it.ridge((36.0, y), radii);
    it.trunk((36.0, y), radii);
    it.leg((29.0, y + 5.0), girth, it.coat);
    it.leg((46.0, y + 4.0), girth + 0.6, it.coat);
    if it.winged {
        it.wing((36.0, y - 6.0));
    }
    let neck = it.vary(8.0, 17.0);
    it.brush.limb(
        &[((27.0, y - 3.0), 6.0), ((20.0, y - neck), 5.0)],
        it.coat,
        Joined,
    );
    it.head((18.0, y - neck), false);
}

fn biped(it: &mut Figure) {
    let radii = (it.vary(9.5, 14.0), it.vary(12.0, 14.0));
    let (girth, fist) = (it.vary(3.2, 4.6), it.vary(3.2, 5.4));
    if it.winged {
        it.wing((39.0, 35.0));
    } else {
        it.ridge((38.0, 42.0), radii);
    }
    it.tail((42.0, 51.0));
    it.leg((27.0, 50.0), girth, it.far());
    let raised = it.vary(33.0, 44.0);
    it.brush.limb(
        &[
            ((27.0, 37.0), 3.6),
            ((18.0, 42.0), 3.0),
            ((12.0, raised), fist),
        ],
        it.coat,
        Lined,
    );
    it.trunk((33.0, 42.0), radii);
    it.leg((39.0, 51.0), girth, it.coat);
    it.brush.limb(
        &[
            ((39.0, 35.0), 3.8),
            ((43.0, 42.0), 3.0),
            ((36.0, 44.0), 2.6),
        ],
        it.coat,
        Lined,
    );
    it.brush.oval((34.0, 44.0), (fist, fist), it.trim, Lined);
    it.head((29.0, 23.0), false);
}

fn bird(it: &mut Figure) {
    let radii = (it.vary(12.0, 15.0), it.vary(10.0, 12.5));
    let (y, neck) = (it.vary(40.0, 45.0), it.vary(12.0, 20.0));
    for x in [29.0, 37.0] {
        let joints = [
            ((x, y + 8.0), 1.6),
            ((x, 60.5), 1.2),
            ((x - 5.0, 61.0), 1.0),
        ];
        it.brush.limb(&joints, [0xc82, 0xfc3, 0xfc3], Lined);
    }
    for lift in [7.0, 0.0, -6.0] {
        it.plume((43.0, y + 4.0), (15.0, lift));
    }
    it.trunk((33.0, y), radii);
    it.brush.limb(
        &[((26.0, y - 4.0), 6.0), ((21.0, y - neck), 4.5)],
        it.coat,
        Joined,
    );
    if it.inherit(3) > 0 {
        it.wing((36.0, y - 2.0));
    } else {
        it.brush.limb(
            &[((35.0, y - 1.0), 6.5), ((50.0, y + 3.0), 1.0)],
            it.trim,
            Lined,
        );
    }
    it.head((21.0, y - neck), true);
}

fn fish(it: &mut Figure) {
    let radii = (it.vary(17.0, 21.0), it.vary(10.5, 16.0));
    let (y, fin) = (42.0, it.vary(9.0, 14.0));
    for side in [-fin, fin] {
        let joints = [
            ((49.0, y), 2.0),
            ((55.0, y + side * 0.5), 4.2),
            ((60.0, y + side), 0.8),
        ];
        it.brush.limb(&joints, it.trim, Lined);
    }
    it.plume((26.0, y - radii.1 + 2.0), (3.0, -13.0));
    it.ridge((28.0, y), radii);
    it.plume((33.0, y + radii.1 - 3.0), (6.0, 6.0));
    if it.inherit(3) == 0 {
        it.brush.limb(
            &[((14.0, y - 5.0), 3.0), ((3.0, y - 14.0), 0.0)],
            CREAM,
            Lined,
        );
    }
    it.trunk((27.0, y), radii);
    it.brush
        .limb(&[((40.0, y), 6.0), ((50.0, y), 3.0)], it.coat, Joined);
    it.brush.limb(
        &[((27.0, y + 3.0), 2.0), ((35.0, y + 7.0), 4.0)],
        it.trim,
        Lined,
    );
    it.mouth((27.0 - radii.0, y + 2.0), 11.0);
    it.eye((36.0 - radii.0, y - 4.0));
}

fn serpent(it: &mut Figure) {
    let (girth, top) = (it.vary(5.0, 7.0), it.vary(21.0, 28.0));
    let ground = 62.0 - girth;
    it.tail((48.0, ground));
    if it.winged {
        it.wing((33.0, 37.0));
    } else {
        it.plume((34.0, 36.0), (11.0, -5.0));
        it.plume((42.0, ground - 3.0), (3.0, -11.0));
    }
    let spine = [
        (48.0, ground),
        (36.0, ground - 1.0),
        (22.0, ground),
        (20.0, 48.0),
        (32.0, 38.0),
        (28.0, top + 3.0),
    ];
    it.brush
        .limb(&spine.map(|point| (point, girth)), it.coat, Lined);
    let belly = [(19.0, ground + 1.0), (17.0, 47.0), (28.0, 37.0)];
    it.brush
        .limb(&belly.map(|point| (point, girth * 0.45)), CREAM, Within);
    for x in [30.0, 37.0, 44.0] {
        it.brush
            .oval((x, ground - 2.0), (1.8, 3.0), it.trim, Within);
    }
    it.head((23.0, top), false);
}

fn crab(it: &mut Figure) {
    let radii = (it.vary(14.0, 18.0), it.vary(10.0, 14.0));
    let (y, claw) = (it.vary(41.0, 45.0), it.vary(4.0, 6.0));
    for (hip, knee) in [(44.0, 57.0), (40.0, 50.0), (34.0, 41.0), (28.0, 22.0)] {
        let joints = [
            ((hip, y + 4.0), 2.6),
            ((knee, y + 8.0), 2.4),
            ((knee + 1.0, 61.0), 1.0),
        ];
        it.brush.limb(&joints, it.coat, Lined);
    }
    if it.winged {
        it.wing((38.0, y - 8.0));
    }
    it.plume((36.0, y - radii.1 + 2.0), (0.0, -11.0));
    it.ridge((37.0, y), radii);
    it.trunk((37.0, y), radii);
    let stalk = it.vary(11.0, 16.0);
    for x in [18.0, 27.0] {
        it.brush.limb(
            &[((x + 2.0, y - 3.0), 1.8), ((x, y - stalk), 1.8)],
            it.coat,
            Lined,
        );
        it.eye((x, y - stalk));
    }
    it.brush.oval((23.0, y + 1.0), (9.0, 7.0), it.coat, Lined);
    it.mouth((17.0, y), 10.0);
    it.brush.limb(
        &[((26.0, y + 8.0), 2.4), ((15.0, y + 9.0), 2.4)],
        it.coat,
        Lined,
    );
    it.brush.limb(
        &[((13.0, y + 10.0), claw * 0.6), ((4.0, y + 12.0), 0.8)],
        it.trim,
        Lined,
    );
    it.brush.limb(
        &[
            ((13.0, y + 7.0), claw),
            ((7.0, y + 3.0), claw * 0.6),
            ((3.0, y + 6.0), 0.8),
        ],
        it.trim,
        Lined,
    );
}

fn blob(it: &mut Figure) {
    let radii = (it.vary(15.0, 20.0), it.vary(15.0, 20.0));
    let (y, reach) = (59.0 - radii.1, it.vary(-8.0, 4.0));
    if it.winged {
        it.wing((38.0, y - 2.0));
    }
    for lean in [-0.5, 0.5, 0.0].into_iter().skip(it.inherit(3)) {
        it.plume(
            (31.0 + radii.0 * lean, y - radii.1 * 0.8),
            (14.0 * lean, -14.0),
        );
    }
    it.brush.oval((22.0, 59.0), (6.0, 3.4), it.trim, Lined);
    it.brush.limb(
        &[((20.0, y + 4.0), 4.0), ((27.0 - radii.0, y + reach), 2.8)],
        it.coat,
        Lined,
    );
    it.trunk((32.0, y), radii);
    it.brush.oval((39.0, 59.0), (6.0, 3.4), it.trim, Lined);
    it.brush.limb(
        &[
            ((28.0 + radii.0, y + 2.0), 3.6),
            ((34.0 + radii.0, y + 8.0), 2.8),
        ],
        it.coat,
        Lined,
    );
    it.eye((21.0, y - 6.0));
    it.eye((32.0, y - 6.0));
    it.mouth((21.0, y + 1.0), 11.0);
}

/// A floating bell that trails tentacles, or a wisp.
fn drifter(it: &mut Figure) {
    let radii = (it.vary(13.0, 18.0), it.vary(12.0, 15.0));
    let (y, sway) = (29.0, it.vary(2.0, 5.0));
    if it.winged {
        it.wing((38.0, y));
    }
    it.plume((28.0, y - radii.1 + 2.0), (-2.0, -12.0));
    it.ridge((31.0, y), radii);
    if it.inherit(2) == 0 {
        for (x, ramp) in [
            (21.0, it.coat),
            (28.0, it.trim),
            (35.0, it.coat),
            (41.0, it.trim),
        ] {
            let joints = [
                ((x, y + 6.0), 3.2),
                ((x - sway, 47.0), 2.8),
                ((x + 1.0, 54.0), 2.2),
                ((x + sway + 2.0, 60.0), 1.0),
            ];
            it.brush.limb(&joints, ramp, Lined);
        }
        it.trunk((31.0, y), radii);
    } else {
        it.brush.limb(
            &[
                ((32.0, y + 5.0), 12.0),
                ((35.0, 50.0), 6.5),
                ((44.0, 57.0), 3.0),
                ((53.0, 54.0), 0.8),
            ],
            it.coat,
            Lined,
        );
        it.brush.oval((31.0, y), radii, it.coat, Joined);
        for x in [13.0, 45.0] {
            it.brush.limb(
                &[
                    ((x + 4.0, y + 11.0), 3.6),
                    ((x - 4.0, y + 11.0 + sway), 2.0),
                ],
                it.trim,
                Lined,
            );
        }
    }
    it.eye((22.0, y - 3.0));
    it.eye((32.0, y - 3.0));
    it.mouth((22.0, y + 4.0), 10.0);
}
