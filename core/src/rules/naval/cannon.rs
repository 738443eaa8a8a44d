//! Where a shot should fall, and where it does. Both come from [`Aim::area`].
//!
//! Lengths are in tiles, with `x` straight out from the muzzle and `y` to the side.

use fixed::types::I16F16;

use crate::math::Angle;
use crate::rules::dice::Dice;

/// A length in tiles, or an angle in degrees.
pub type Measure = I16F16;

/// Chain shot flies true for this far.
const CLOSE_RANGE: Measure = Measure::lit("5");
const RADIANS_PER_DEGREE: Measure = Measure::lit("0.0174533");

/// How far from the middle of the area every twentieth shot falls, in hundredths of the way to
/// its edge. These are the quantiles of a normal scatter, in two dimensions for the circle and in
/// one for the cone, scaled so that the sixteenth is the edge: four shots in five fall inside.
const MISS_IN_CIRCLE: [u8; 21] = [
    0, 18, 26, 32, 37, 42, 47, 52, 56, 61, 66, 70, 75, 81, 86, 93, 100, 109, 120, 136, 180,
];
const MISS_IN_CONE: [u8; 21] = [
    0, 5, 10, 15, 20, 25, 30, 35, 41, 47, 53, 59, 66, 73, 81, 90, 100, 112, 128, 153, 210,
];

/// What a cannon is loaded with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    /// Holes hulls.
    Round,
    /// Tears down rigging, and is wild beyond close range.
    Chain,
    /// Sweeps the crew and spares the ship.
    Canister,
    /// Starts fires.
    Hot,
}

impl Shot {
    pub(crate) const ALL: [Self; 4] = [Self::Round, Self::Chain, Self::Canister, Self::Hot];
}

/// How a cannon is laid. It cannot swing sideways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lay {
    powder: u8,
    elevation: u8,
}

impl Lay {
    /// The most charges of powder. The least is one.
    pub const MAX_POWDER: u8 = 3;
    /// In degrees.
    pub const MAX_ELEVATION: u8 = 45;

    /// Each is kept within its limits.
    pub fn new(powder: u8, elevation: u8) -> Self {
        Self {
            powder: powder.clamp(1, Self::MAX_POWDER),
            elevation: elevation.min(Self::MAX_ELEVATION),
        }
    }

    pub(crate) fn powder(self) -> u8 {
        self.powder
    }

    pub(crate) fn elevation(self) -> u8 {
        self.elevation
    }
}

/// Where four shots in five come down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// Of a level gun, from its muzzle. The shot strikes whatever is in its way.
    Cone {
        /// In degrees.
        half_angle: Measure,
        /// No shot goes further, and none less than half as far.
        reach: Measure,
    },
    /// Of a raised gun.
    Circle {
        /// From the muzzle to its middle.
        range: Measure,
        /// Its size.
        radius: Measure,
    },
}

/// Where a shot comes down, if nothing stops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    /// Straight out from the muzzle.
    pub x: Measure,
    /// To the side, which in a battle is the east.
    pub y: Measure,
}

impl Landing {
    /// The point that lies `distance` away, at an angle in degrees of up to 90 either way.
    pub(crate) fn at(distance: Measure, degrees: Measure) -> Self {
        Self {
            x: distance * sine(Measure::from_num(90) - degrees.abs()),
            y: distance * sine(degrees),
        }
    }
}

/// All that decides a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub(crate) shot: Shot,
    pub(crate) lay: Lay,
    /// The size of the area, in percent of an ordinary gunner's.
    pub(crate) scatter: u8,
}

impl Aim {
    /// That of an ordinary gunner.
    pub fn new(shot: Shot, lay: Lay) -> Self {
        Self {
            shot,
            lay,
            scatter: 100,
        }
    }

    /// How far the shot would carry from a level gun.
    pub(super) fn reach(self) -> Measure {
        let tenths = match self.shot {
            Shot::Round => 10,
            Shot::Hot => 9,
            Shot::Chain => 8,
            Shot::Canister => 6,
        };
        Measure::from_num((2 + 3 * self.lay.powder) * tenths) / 10
    }

    /// How far away the middle of the area is.
    pub(super) fn range(self) -> Measure {
        let lift = sine(Measure::from_num(2 * self.lay.elevation));
        self.reach() * (Measure::lit("0.75") + lift)
    }

    /// The area that is marked.
    pub fn area(self) -> Area {
        let (range, powder) = (self.range(), i32::from(self.lay.powder));
        let wild = match self.shot {
            Shot::Chain => (range - CLOSE_RANGE).max(Measure::ZERO),
            Shot::Canister => Measure::from_num(2),
            Shot::Round | Shot::Hot => Measure::ZERO,
        };
        let scaled = |size: Measure| size * i32::from(self.scatter) / 100;
        if self.lay.elevation == 0 {
            Area::Cone {
                half_angle: scaled(Measure::from_num(6 + 2 * powder) + wild * 6),
                reach: self.reach(),
            }
        } else {
            let radius = Measure::from_num(2 + powder) / 6 + range / 7 + wild * 2 / 5;
            Area::Circle {
                range,
                radius: scaled(radius),
            }
        }
    }

    /// Fires a shot.
    pub fn fire(self, dice: &mut dyn Dice) -> Landing {
        match self.area() {
            Area::Cone { half_angle, reach } => {
                let wide = half_angle * miss(&MISS_IN_CONE, dice);
                let short = (1 + dice.below(256) + dice.below(256)) as i32;
                let degrees = if dice.coin() { wide } else { -wide };
                Landing::at(reach - reach * short / 1024, degrees)
            }
            Area::Circle { range, radius } => {
                let off = radius * miss(&MISS_IN_CIRCLE, dice);
                let bearing = Angle::from_steps(dice.below(256) as i32);
                let part = |share| off * Measure::from_bits(share << 2);
                Landing {
                    x: range + part(bearing.cosine_of(1 << 14)),
                    y: part(bearing.sine_of(1 << 14)),
                }
            }
        }
    }
}

/// How far out a shot falls, where the edge of the area is 1.
fn miss(quantiles: &[u8; 21], dice: &mut dyn Dice) -> Measure {
    let roll = dice.below(20 << 8);
    let step = roll as usize >> 8;
    let [near, far] = [step, step + 1].map(|step| Measure::from_num(quantiles[step]));
    (near + (far - near) * (roll & 255) as i32 / 256) / 100
}

/// By its series, for the table in `math` is too coarse for a narrow cone.
fn sine(degrees: Measure) -> Measure {
    let x = degrees * RADIANS_PER_DEGREE;
    let term = |rest: Measure, divisor: i32| Measure::ONE - x * x * rest / divisor;
    x * term(term(term(Measure::ONE, 42), 20), 6)
}
