//! The colours and the parts that generated creatures are made of.

use brinebound_tables::bestiary::Element;

use super::brush::Edge::{Joined, Lined, Within};
use super::brush::{Brush, Point, Ramp};
use crate::bestiary::species::Draft;

pub(super) const CREAM: Ramp = [0xdb8, 0xeda, 0xffd];
const WHITE: Ramp = [0xfff; 3];

/// A type's two coats, and the colour of its crests and claws.
fn colours(element: Element) -> [Ramp; 3] {
    match element {
        Element::Beast => [
            [0x643, 0x964, 0xc95],
            [0x964, 0xc95, 0xeda],
            [0x422, 0x643, 0x964],
        ],
        Element::Fire => [
            [0xa23, 0xe44, 0xf87],
            [0xb42, 0xf82, 0xfb5],
            [0xf82, 0xfc3, 0xfe7],
        ],
        Element::Water => [
            [0x26b, 0x39d, 0x6ce],
            [0x237, 0x26b, 0x39d],
            [0x288, 0x3ba, 0x8ec],
        ],
        Element::Grass => [
            [0x384, 0x5a4, 0x8c5],
            [0x773, 0xaa4, 0xbe7],
            [0x254, 0x384, 0x8c5],
        ],
        Element::Lightning => [
            [0xc82, 0xfc3, 0xfe7],
            [0x357, 0x58a, 0x9bd],
            [0xfc3, 0xfe7, 0xffd],
        ],
        Element::Frost => [
            [0x39d, 0x6ce, 0xaef],
            [0x9bd, 0xdde, 0xfff],
            [0x6ce, 0xaef, 0xfff],
        ],
        Element::Fighting => [
            [0x643, 0xb42, 0xf82],
            [0x964, 0xd97, 0xfca],
            [0x613, 0xa23, 0xe44],
        ],
        Element::Venom => [
            [0x537, 0x85b, 0xb8e],
            [0x156, 0x288, 0x3ba],
            [0x936, 0xd58, 0xf9b],
        ],
        Element::Stone => [
            [0x544, 0x876, 0xba9],
            [0x667, 0x99a, 0xbbc],
            [0x445, 0x667, 0x99a],
        ],
        Element::Wind => [
            [0x58a, 0x9bd, 0xdde],
            [0x288, 0x3ba, 0x8ec],
            [0xbbc, 0xdde, 0xfff],
        ],
        Element::Psychic => [
            [0xd58, 0xf9b, 0xfcd],
            [0x85b, 0xb8e, 0xfcd],
            [0x44a, 0x77d, 0xaaf],
        ],
        Element::Ghost => [
            [0x324, 0x537, 0x85b],
            [0x237, 0x44a, 0x77d],
            [0x3ba, 0x8ec, 0xaef],
        ],
    }
}

/// One creature being drawn.
pub(super) struct Figure {
    pub(super) brush: Brush,
    pub(super) coat: Ramp,
    pub(super) trim: Ramp,
    /// The type that its crests and tail show.
    flair: Element,
    grown: bool,
    pub(super) winged: bool,
    /// Dice that fall alike for a whole line, so that its forms look related.
    family: u32,
    /// Dice of its own.
    own: u32,
}

impl Figure {
    pub(super) fn new(draft: &Draft, root: &Draft) -> Self {
        let flair = draft.secondary.unwrap_or(draft.primary).element;
        let might = f32::from(draft.total().clamp(200, 540) - 200) / 340.0;
        let mut figure = Self {
            brush: Brush::new(0.6 + 0.4 * might),
            coat: CREAM,
            trim: colours(flair)[2],
            flair,
            grown: might > 0.6,
            winged: draft.is(Element::Wind),
            family: root.number.into(),
            own: u32::from(draft.number) << 16,
        };
        figure.coat = colours(draft.primary.element)[usize::from(figure.inherit(3) == 0)];
        figure
    }

    /// A number below `sides`, shared by the line.
    pub(super) fn inherit(&mut self, sides: usize) -> usize {
        roll(&mut self.family) as usize % sides
    }

    /// A length from `least` to `most`, of its own.
    pub(super) fn vary(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * (roll(&mut self.own) % 16) as f32 / 15.0
    }

    /// The coat in shadow, for limbs on the far side.
    pub(super) fn far(&self) -> Ramp {
        [self.coat[0]; 3]
    }

    /// A trunk with a pale belly, and maybe stripes or spots.
    pub(super) fn trunk(&mut self, (x, y): Point, (across, down): Point) {
        self.brush.oval((x, y), (across, down), self.coat, Lined);
        let belly = (x - across * 0.3, y + down * 0.42);
        self.brush
            .oval(belly, (across * 0.55, down * 0.5), CREAM, Within);
        let (pattern, ink) = (
            self.inherit(3),
            [self.trim[usize::from(self.flair != Element::Beast)]; 3],
        );
        for (step, drop) in [(-0.15, 0.0), (0.25, 0.12), (0.6, 0.35)] {
            let (x, y) = (x + across * step, y - down * (0.85 - drop));
            match pattern {
                0 => self.brush.limb(
                    &[((x, y), 1.8), ((x + 1.0, y + down * 0.6), 0.0)],
                    ink,
                    Within,
                ),
                1 => self
                    .brush
                    .oval((x, y + 3.0 + drop * 6.0), (2.0, 2.0), ink, Within),
                _ => {}
            }
        }
    }

    /// A flame, leaf, fin, bolt or spike, growing from a point by `(dx, dy)`.
    pub(super) fn plume(&mut self, (x, y): Point, (dx, dy): Point) {
        let at =
            |along: f32, aside: f32| (x + dx * along - dy * aside, y + dy * along + dx * aside);
        let joints: &[(Point, f32)] = match self.flair {
            Element::Fire | Element::Ghost => &[
                (at(0.0, 0.0), 2.5),
                (at(0.4, -0.1), 3.6),
                (at(0.75, 0.1), 1.8),
                (at(1.1, 0.0), 0.0),
            ],
            Element::Grass | Element::Wind => &[
                (at(0.0, 0.0), 1.0),
                (at(0.55, 0.0), 3.6),
                (at(1.1, 0.2), 0.0),
            ],
            Element::Lightning => &[
                (at(0.0, 0.0), 2.0),
                (at(0.55, -0.2), 2.0),
                (at(0.5, 0.2), 1.8),
                (at(1.15, 0.0), 0.0),
            ],
            Element::Psychic | Element::Venom => &[
                (at(0.0, 0.0), 1.2),
                (at(0.7, 0.0), 1.0),
                (at(0.85, 0.0), 3.0),
            ],
            Element::Water => &[
                (at(0.0, 0.0), 4.0),
                (at(0.55, 0.1), 3.0),
                (at(0.9, 0.45), 0.0),
            ],
            Element::Stone => &[(at(0.0, 0.0), 5.0), (at(0.65, 0.0), 2.2)],
            Element::Frost | Element::Beast | Element::Fighting => {
                &[(at(0.0, 0.0), 3.6), (at(1.0, 0.0), 0.0)]
            }
        };
        self.brush.limb(joints, self.trim, Lined);
    }

    /// Plumes along the top of a trunk that is yet to be drawn.
    pub(super) fn ridge(&mut self, (x, y): Point, (across, down): Point) {
        let count = self.inherit(3) + usize::from(self.grown);
        let length = self.vary(8.0, 13.0);
        for (dx, dy) in [(0.3, -0.9), (0.7, -0.6), (-0.15, -0.95)]
            .into_iter()
            .take(count)
        {
            self.plume((x + across * dx, y + down * dy), (length * dx, length * dy));
        }
    }

    pub(super) fn tail(&mut self, (x, y): Point) {
        let (rise, girth) = (self.vary(2.0, 12.0), self.vary(2.2, 3.6));
        let tip = (x + 9.0, y - rise);
        self.brush.limb(
            &[
                ((x, y), girth + 1.0),
                ((x + 7.0, y - 1.0), girth),
                (tip, 1.8),
            ],
            self.coat,
            Lined,
        );
        if self.inherit(4) > 0 {
            self.plume(tip, (1.0, -10.0));
        }
    }

    pub(super) fn wing(&mut self, (x, y): Point) {
        let lift = self.vary(0.8, 1.1);
        for (dx, dy) in [(22.0, -4.0), (21.0, -13.0), (15.0, -21.0), (6.0, -25.0)] {
            let at = |along: f32| (x + dx * along, y + dy * along * lift);
            self.brush.limb(
                &[(at(0.0), 3.0), (at(0.6), 4.0), (at(1.0), 1.0)],
                self.trim,
                Lined,
            );
        }
        self.brush.limb(
            &[((x, y), 5.0), ((x + 5.0, y - 9.0), 3.5)],
            self.coat,
            Joined,
        );
    }

    pub(super) fn leg(&mut self, (x, y): Point, girth: f32, ramp: Ramp) {
        let knee = (x + 1.5, (y + 60.0) / 2.0);
        let joints = [
            ((x, y), girth + 1.2),
            (knee, girth),
            ((x, 59.5), 2.6),
            ((x - 3.0, 60.0), 2.2),
        ];
        self.brush.limb(&joints, ramp, Lined);
    }

    /// A head with ears, horns or a crest, and a muzzle or a beak.
    pub(super) fn head(&mut self, (x, y): Point, beaked: bool) {
        let radius = if self.grown {
            self.vary(9.0, 10.5)
        } else {
            self.vary(11.0, 12.5)
        };
        let (crown, reach) = (self.inherit(4), self.vary(7.0, 11.0));
        for side in [-0.45, 0.5] {
            let base = (x + radius * side, y - radius * 0.7);
            let tip = (base.0 + reach * side, base.1 - reach);
            match crown {
                0 if !beaked => self
                    .brush
                    .limb(&[(base, 4.2), (tip, 0.8)], self.coat, Lined),
                1 if !beaked => self.brush.oval(
                    (base.0 + side * 4.0, base.1 - 2.5),
                    (4.2, 4.6),
                    self.trim,
                    Lined,
                ),
                2 if !beaked => {
                    let bend = (base.0 + side * 8.0, base.1 - reach * 0.55);
                    self.brush
                        .limb(&[(base, 2.6), (bend, 2.0), (tip, 0.0)], CREAM, Lined);
                }
                _ => self.plume((base.0 + 1.0, base.1), (reach * (side + 0.3), -reach)),
            }
        }
        self.brush
            .oval((x, y), (radius, radius * 0.9), self.coat, Lined);
        let (chin, snout) = (y + radius * 0.4, x - radius - self.vary(-1.0, 3.0));
        if beaked {
            let beak = [
                ((x - radius * 0.75, chin - 1.0), 3.6),
                ((snout - 5.0, chin + 1.0), 0.0),
            ];
            self.brush.limb(&beak, [0xc82, 0xfc3, 0xfc3], Lined);
        } else {
            let muzzle = if self.inherit(2) == 0 {
                CREAM
            } else {
                self.coat
            };
            self.brush.limb(
                &[((x - 4.0, chin), 4.6), ((snout + 2.0, chin), 3.8)],
                muzzle,
                Joined,
            );
            self.brush
                .crease(&[(snout - 0.5, chin - 2.0), (snout + 0.5, chin - 2.0)]);
            self.mouth((snout - 1.0, chin + 1.0), x - snout - 1.0);
        }
        self.eye((x - radius * 0.2, y - radius * 0.2));
    }

    pub(super) fn eye(&mut self, at: Point) {
        self.brush.eye(at, self.grown);
    }

    /// A smile, with a fang once it is grown.
    pub(super) fn mouth(&mut self, (x, y): Point, width: f32) {
        if self.grown {
            let x = x + width * 0.5;
            self.brush
                .limb(&[((x, y + 1.5), 1.3), ((x, y + 3.5), 0.0)], WHITE, Joined);
        }
        self.brush
            .crease(&[(x, y), (x + width * 0.7, y + 0.8), (x + width, y - 1.0)]);
    }
}

/// Steps a Weyl sequence and scrambles it, so that neighbouring ids give unlike creatures.
fn roll(state: &mut u32) -> u32 {
    *state = state.wrapping_add(0x9e37_79b9);
    let mixed = (*state ^ *state >> 16).wrapping_mul(0x21f0_aaad);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x735a_2d97);
    mixed ^ mixed >> 15
}
