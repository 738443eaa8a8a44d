//! Smooth noise over a map, in fixed point. No product is wider than 32 bits.

use fixed::types::I8F8;

use crate::rules::grid::Cell;

/// A field of chance: the same place always gives the same value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Noise(u32);

impl Noise {
    pub(crate) const fn new(seed: u64) -> Self {
        Self(seed as u32)
    }

    /// A value that has nothing to do with its neighbours'.
    #[inline]
    pub(crate) const fn speck(self, cell: Cell) -> u8 {
        let place = (cell.x as u8 as u32) << 8 | cell.y as u8 as u32;
        let mixed = (self.0 ^ place).wrapping_mul(0x9e37_79b1);
        ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as u8
    }

    /// Rolling values from -1 to 1, with a hill or a hollow every `2^scale` cells.
    pub(crate) fn swell(self, cell: Cell, scale: u32) -> I8F8 {
        let corner = Cell::new(cell.x >> scale, cell.y >> scale);
        let height =
            |offset| I8F8::from_bits(2 * i16::from(self.speck(corner.moved(offset))) - 255);
        let weight = |along: i8| {
            let part = I8F8::from_bits(i16::from(along) << (8 - scale)).frac();
            part * part * (const { I8F8::lit("3") } - 2 * part)
        };
        let blend = |from: I8F8, to: I8F8, weight: I8F8| from + (to - from) * weight;
        let across = weight(cell.x);
        blend(
            blend(height((0, 0)), height((1, 0)), across),
            blend(height((0, 1)), height((1, 1)), across),
            weight(cell.y),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swell_is_smooth_and_uses_its_range() {
        let noise = Noise::new(5);
        let (mut lowest, mut highest) = (I8F8::MAX, I8F8::MIN);
        for cell in (-60..60).flat_map(|y| (-60..60).map(move |x| Cell::new(x, y))) {
            let here = noise.swell(cell, 3);
            (lowest, highest) = (lowest.min(here), highest.max(here));
            for offset in [(1, 0), (0, 1)] {
                assert!(here.dist(noise.swell(cell.moved(offset), 3)) < 0.4);
            }
        }
        assert!(lowest >= -1 && lowest < -0.9 && highest > 0.9 && highest <= 1);
    }
}
