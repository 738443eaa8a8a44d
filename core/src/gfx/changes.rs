//! Finding the bands that have changed, without drawing them or keeping their pixels.

use super::mark::Shape;
use super::{Band, Colour, Decals, Frame, Look, Point, Rect, Tint};

/// Remembers what a screen shows, so that a host may draw and send only what is new.
///
/// It keeps a 32-bit digest of what was described in each band. So about one change in four
/// thousand million is overlooked, until that band changes again.
#[derive(Debug, Default)]
pub struct Changes {
    /// `None` until the first frame.
    digests: Option<[Digest; Band::COUNT]>,
    /// Which frame of their animations the tiles showed.
    phase: usize,
}

impl Changes {
    /// The bands, from the top, that may look different in this frame and in the last one given.
    /// The first time, that is all of them.
    pub fn bands(&mut self, frame: &Frame) -> impl Iterator<Item = usize> + use<> {
        let changed = self.compare(frame);
        (0..Band::COUNT).filter(move |index| changed >> index & 1 != 0)
    }

    /// Returns a bit for each band.
    #[inline(never)]
    fn compare(&mut self, frame: &Frame) -> u16 {
        let mut digests = frame.tiles.digests(frame.covered);
        for mark in frame.marks.iter().filter(|mark| mark.bands != 0) {
            let digest = mark.shape.digest(frame.text.as_bytes());
            let first = usize::from(mark.rows.start) / Band::ROWS;
            let mut bands = mark.bands >> first;
            for band in &mut digests[first..] {
                if bands & 1 != 0 {
                    *band = band.and_digest(digest);
                }
                bands >>= 1;
                if bands == 0 {
                    break;
                }
            }
        }
        let phase = core::mem::replace(&mut self.phase, frame.tiles.phase());
        let Some(before) = self.digests.replace(digests) else {
            return u16::MAX;
        };
        let mut changed = 0;
        for (index, (before, now)) in before.iter().zip(&digests).enumerate() {
            let stirs = || frame.covered >> index & 1 == 0 && frame.tiles.is_animated(index);
            changed |= u16::from(before != now || phase != self.phase && stirs()) << index;
        }
        changed
    }
}

/// Stands for a list of words. Two lists that differ in just one word never share a digest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Digest(u32);

impl Digest {
    pub(super) const EMPTY: Self = Self(0x811c_9dc5);

    #[inline(always)]
    pub(super) fn and(self, word: u32) -> Self {
        Self((self.0 ^ word).wrapping_mul(0x9e37_79b1).rotate_right(15))
    }

    #[inline(always)]
    pub(super) fn and_digest(self, other: Self) -> Self {
        self.and(other.0)
    }
}

impl Shape {
    /// Each pattern names every field, so that a new one cannot be forgotten here.
    #[inline(always)]
    fn digest(&self, text: &[u8]) -> Digest {
        let kind = |kind: i32, Colour(colour): Colour| halves(kind, colour.into());
        let plain = Colour::default();
        let [first, second, third, fourth] = match *self {
            Self::Fill(area, colour) => [kind(0, colour), corner(area), size(area), 0],
            Self::Shade(area) => [kind(1, plain), corner(area), size(area), 0],
            Self::Glaze(at, tiles, colour) => [kind(2, colour), place(at), tiles.into(), 0],
            Self::Decals(Decals { kinds, tiles }, (x, y)) => [
                address(kinds),
                halves(x.into(), y.into()),
                halves(tiles[0].into(), tiles[1].into()),
                halves(tiles[2].into(), tiles[3].into()),
            ],
            Self::Blocks(at, blocks, colour) => [kind(3, colour), place(at), blocks, 0],
            Self::Plate(area, super::Plate { edge, rim, face }) => {
                let inside = halves(rim.0.into(), face.0.into());
                [kind(4, edge), corner(area), size(area), inside]
            }
            Self::Sprite(sprite, at, look) => {
                let Look {
                    mirrored,
                    tint,
                    rows,
                } = look;
                let pose = halves(mirrored.into(), rows.into());
                [address(sprite), place(at), pose, code(tint)]
            }
            Self::Text(ref bytes, at, colour) => {
                let bytes = text[bytes.start.into()..bytes.end.into()].iter();
                let words = bytes.fold(Digest::EMPTY, |sum, &byte| sum.and(byte.into()));
                [kind(5, colour), place(at), words.0, 0]
            }
            Self::Ring(circle, colour) => {
                [kind(6, colour), place(circle.top_left), circle.diameter, 0]
            }
            Self::Tide(super::Tide { cover, ebbing }) => {
                [kind(7, plain), cover.into(), ebbing.into(), 0]
            }
            Self::Stroke(segment, nib) => {
                let super::Nib {
                    colour,
                    dashes,
                    broad,
                } = nib;
                let [top, bottom] = segment.ends().map(place);
                let style = halves(dashes.into(), broad.into());
                [kind(8, colour), top, bottom, style]
            }
            Self::Coast(coast, (x, y)) => {
                let super::Coast {
                    outline,
                    turn,
                    radius,
                    land,
                    shallows,
                } = coast;
                let form = kind(i32::from(turn) << 8 | i32::from(radius), land);
                let centre = halves(x.into(), y.into());
                [address(outline), address(shallows), form, centre]
            }
        };
        Digest::EMPTY.and(first).and(second).and(third).and(fourth)
    }
}

/// A picture never changes, so its address stands for it.
#[inline(always)]
fn address<T>(picture: &'static T) -> u32 {
    core::ptr::from_ref(picture).addr() as u32
}

#[inline(always)]
fn halves(low: i32, high: i32) -> u32 {
    low.wrapping_add(high << 16) as u32
}

#[inline(always)]
fn place(at: Point) -> u32 {
    halves(at.x, at.y)
}

#[inline(always)]
fn corner(area: Rect) -> u32 {
    halves(area.x, area.y)
}

#[inline(always)]
fn size(area: Rect) -> u32 {
    halves(area.width, area.height)
}

#[inline(always)]
fn code(tint: Tint) -> u32 {
    match tint {
        Tint::None => 0,
        Tint::Shiny => 1,
        Tint::Faded => 2,
        Tint::Brass => 3,
        Tint::Pale => 4,
        Tint::Solid(colour) => halves(5, colour.0.into()),
        Tint::Lit(colour) => halves(6, colour.0.into()),
        Tint::Painted(paint) => halves(7, paint as i32),
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::super::Pen;
    use super::*;
    use crate::assets::art::stamps::backdrops::{MENU, TITLE};

    fn changed(changes: &mut Changes, draw: impl Fn(&mut Frame)) -> Vec<usize> {
        let mut frame = Frame::new();
        draw(&mut frame);
        changes.bands(&frame).collect()
    }

    #[test]
    fn only_the_bands_that_a_mark_leaves_and_enters_change() {
        let mut changes = Changes::default();
        let mut show = |y, words: &'static str| {
            changed(&mut changes, |frame| {
                frame.write(Pen::new(Point::new(0, y), 200), words);
                frame.write(Pen::new(Point::new(0, 200), 200), "still");
            })
        };
        assert_eq!(show(2, "Ahoy").len(), Band::COUNT);
        assert_eq!(show(2, "Ahoy"), [0; 0]);
        assert_eq!(show(2, "Avast"), [0]);
        assert_eq!(show(40, "Avast"), [0, 2, 3]);
    }

    #[test]
    fn the_clock_changes_only_tiles_that_are_animated() {
        for (stamp, moves) in [(&MENU, false), (&TITLE, true)] {
            let mut changes = Changes::default();
            let [_, within_phase, next_phase] = [0, 1, 16].map(|clock| {
                changed(&mut changes, |frame| {
                    frame.backdrop(stamp, Point::zero(), clock)
                })
            });
            assert!(within_phase.is_empty());
            assert_eq!(!next_phase.is_empty(), moves);
        }
    }
}
