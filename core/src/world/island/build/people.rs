//! Tamers along the roads.

use heapless::Vec;

use super::blocks::{Claim, USABLE, crossing};
use super::stamp::list;
use super::{Best, Builder};
use crate::rules::grid::{Cell, Direction, Stance};
use crate::world::island::area::{Area, offset};
use crate::world::island::plot::{Ground, Mark};
use crate::world::island::{Island, PEACE, Role, Tactic};

const TACTICS: [Tactic; 4] = [Tactic::Guard, Tactic::Pace, Tactic::Wander, Tactic::Chase];

/// Whether a cell is well outside the town and the base.
fn is_wild(island: &Island, cell: Cell) -> bool {
    let mut settled = [island.town, island.base].into_iter().flatten();
    !settled.any(|lot| lot.grown(2).contains(cell))
}

impl Builder {
    /// Spreads tamers out, on the verges of roads for choice.
    pub(super) fn post_tamers(&mut self, island: &mut Island) {
        let whim = self.noise();
        let mut posts =
            Vec::<(Stance, i16), { USABLE.width as usize * USABLE.height as usize }>::new();
        for block in USABLE.cells() {
            let merit = match self.blocks[block].claim {
                Claim::Road => 60,
                Claim::Free | Claim::Gate | Claim::Lot => 0,
                Claim::Approach | Claim::Sea => continue,
            };
            let speck = whim.speck(block);
            let mut ways = Direction::ALL;
            ways.rotate_left(usize::from(speck & 3));
            let mut stances = ways.into_iter().map(|facing| {
                let back = 1 + i8::from(matches!(facing, Direction::North | Direction::West));
                let cell = offset(crossing(block).corner, facing, -back, 0);
                Stance { cell, facing }
            });
            if is_wild(island, crossing(block).corner)
                && let Some(post) = stances.find(|&post| self.suits_a_tamer(island, post))
            {
                list(&mut posts, (post, merit + i16::from(speck >> 5)));
            }
        }

        let first_tactic = self.roll(0, 3) as usize;
        for turn in 0..usize::from(self.scale.tamers) {
            let mut best = Best::NONE;
            for &(post, merit) in &posts {
                let tamers = island
                    .residents
                    .iter()
                    .rev()
                    .take_while(|other| matches!(other.role, Role::Tamer(_)));
                let room = tamers.fold(14, |room, other| {
                    post.cell.distance(other.post.cell).min(room)
                });
                let score = merit + 6 * room as i16;
                if room >= 4 && best.is_beaten_by(score) && self.suits_a_tamer(island, post) {
                    best.offer(score, post);
                }
            }
            if let Some(post) = best.winner() {
                island.add_resident(
                    post,
                    Role::Tamer(TACTICS[(first_tactic + turn) % TACTICS.len()]),
                );
                for ahead in 1..=3 {
                    island
                        .plot_mut(offset(post.cell, post.facing, ahead, 0))
                        .mark(Mark::Kept);
                }
            }
        }
    }

    fn suits_a_tamer(&self, island: &Island, post: Stance) -> bool {
        let (spot, plot) = (Area::from(post.cell), island.plot(post.cell));
        let is_open = |cell| island.plot(cell).is_open();
        let moorings = island.moorings.iter().map(|mooring| mooring.ashore.cell);
        let mut arrivals = moorings.chain([island.beside_grass.cell]);
        matches!(
            plot.ground(),
            Ground::Lawn | Ground::TallGrass | Ground::Bog
        ) && !plot.is(Mark::Designed)
            && self.land.has(post.cell)
            && (0..=3).all(|ahead| is_open(offset(post.cell, post.facing, ahead, 0)))
            && arrivals.all(|cell| spot.gap(cell.into()) > PEACE)
            && self.first_walk().is_none_or(|walk| spot.gap(walk) > PEACE)
            && spot.can_be_skirted(is_open)
    }
}
