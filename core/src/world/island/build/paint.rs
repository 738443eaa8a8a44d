//! Gives every cell that has no picture yet the one for its ground and its neighbours.

use super::Builder;
use super::stamp::UNPAINTED;
use crate::rules::grid::Cell;
use crate::world::island::plot::{Ground, Mark};
use crate::world::island::scenery::{Prop, Surface};
use crate::world::island::{Island, SIDE};
use crate::world::noise::Noise;

/// The stages that painting takes.
const PARTS: usize = 2;

/// The surface that a ground shows, and a bit for each ground that it draws no edge against.
const fn surface(ground: Ground) -> Option<(Surface, u16)> {
    const fn from_to(first: Ground, last: Ground) -> u16 {
        ((2u32 << last as u16) - (1 << first as u16)) as u16
    }
    let alone = from_to(ground, ground);
    Some(match ground {
        Ground::Deep => (Surface::Deep, alone),
        Ground::Shallows => (Surface::Shallows, from_to(Ground::Deep, Ground::Pier)),
        Ground::Rim => (Surface::Grass, from_to(Ground::Rim, Ground::Crater)),
        Ground::Path => (Surface::Path, from_to(Ground::Path, Ground::Paving)),
        Ground::Paving => (Surface::Paving, alone),
        Ground::TallGrass => (Surface::TallGrass, alone),
        Ground::Bog => (Surface::Bog, alone),
        Ground::Pond | Ground::Crater => (Surface::Pond, alone),
        Ground::Ledge => (Surface::Cliff, from_to(Ground::Ledge, Ground::Face)),
        Ground::Cliff | Ground::Peak => (Surface::Cliff, from_to(ground, Ground::Crater)),
        Ground::Pier | Ground::Sand | Ground::Lawn | Ground::Face => return None,
    })
}

/// A bit for the ground of each cell of a row, with the sea at both ends.
fn grounds(island: &Island, y: usize) -> [u16; SIDE + 2] {
    let mut bits = [1 << Ground::Deep as u16; SIDE + 2];
    for (bit, plot) in bits[1..]
        .iter_mut()
        .zip(island.plots.get(y).into_iter().flatten())
    {
        *bit = 1 << plot.ground() as u16;
    }
    bits
}

/// Plain ground, with a flower or a shell here and there. Flowers come in drifts.
fn plain(ground: Ground, cell: Cell, specks: Noise, bare: bool) -> Prop {
    let speck = if bare { u8::MAX } else { specks.speck(cell) };
    let drift = || specks.speck(Cell::new(-cell.x / 4, cell.y / 4));
    match (ground, speck) {
        (Ground::Lawn, ..20) => Prop::Tuft,
        (Ground::Lawn, ..100) => match drift() {
            ..28 => Prop::Flowers,
            28..48 => Prop::Blooms,
            _ => Prop::Grass,
        },
        (Ground::Lawn, _) => Prop::Grass,
        (_, ..5) => Prop::Shell,
        (_, 5..9) => Prop::Starfish,
        (_, 9..26) => Prop::Ripples,
        _ => Prop::Sand,
    }
}

impl Builder {
    pub(super) fn paint<const PART: usize>(&mut self, island: &mut Island) {
        if PART == 0 {
            for index in 0..island.residents.len() {
                island
                    .plot_mut(island.residents[index].post.cell)
                    .unmark(Mark::Solid);
            }
        }
        let (specks, biome) = (self.noise(), island.biome);
        let first = PART * SIDE / PARTS;
        let mut rows = [first.wrapping_sub(1), first, first + 1].map(|y| grounds(island, y));
        for y in first..first + SIDE / PARTS {
            let [above, here, below] = &rows;
            for x in 0..SIDE {
                let plot = island.plots[y][x];
                // FNV-1a, of all that decides where the captain can stand.
                island.fingerprint =
                    (island.fingerprint ^ plot.footing() as u32).wrapping_mul(0x0100_0193) ^ 1;
                if island.tiles[y][x] != UNPAINTED {
                    continue;
                }
                island.tiles[y][x] = if let Some((surface, like)) = surface(plot.ground()) {
                    let clockwise = [
                        above[x + 1],
                        above[x + 2],
                        here[x + 2],
                        below[x + 2],
                        below[x + 1],
                        below[x],
                        here[x],
                        above[x],
                    ];
                    let fold = |bits: u8, ground: &u16| bits << 1 | u8::from(ground & like != 0);
                    surface
                        .picture(biome)
                        .tile(clockwise.iter().rev().fold(0, fold))
                } else if plot.ground() == Ground::Face {
                    let is_end = |beside: u16| usize::from(beside != here[x + 1]);
                    Prop::CliffFace.picture(biome).tiles[1 + is_end(here[x + 2]) - is_end(here[x])]
                } else {
                    let cell = Cell::new(x as i8, y as i8);
                    plain(plot.ground(), cell, specks, plot.is(Mark::Solid))
                        .picture(biome)
                        .tiles[0]
                };
            }
            rows.rotate_left(1);
            rows[2] = grounds(island, y + 2);
        }
    }
}
