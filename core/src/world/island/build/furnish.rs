//! The last things to stand on the land: signs, chests, and whatever lies about.

use super::blocks::{Claim, USABLE, cells_of};
use super::coast::MAP;
use super::{Best, Builder};
use crate::rules::grid::{Cell, Direction};
use crate::world::island::Island;
use crate::world::island::area::Area;
use crate::world::island::plot::{Ground, Mark};
use crate::world::island::scenery::Prop;

/// The least distance between two signs.
const SIGN_SPACING: u16 = 12;

impl Island {
    fn can_be_barred(&self, area: Area) -> bool {
        area.can_be_skirted(|cell| self.plot(cell).is_open())
    }

    /// Keeps the way to something open.
    fn keep_access(&mut self, cell: Cell) {
        for way in Direction::ALL {
            self.plot_mut(cell.beside(way)).mark(Mark::Kept);
        }
    }

    /// Puts a prop down if it stands on bare ground, and is in nobody's way.
    fn drop_prop(&mut self, prop: Prop, corner: Cell, ground: Ground) {
        let area = self.footprint(prop, corner);
        let is_free = |cell| self.plot(cell).is_bare(ground) && !self.is_painted(cell);
        if area.cells().all(is_free) && self.can_be_barred(area) {
            self.erect(prop, corner);
        }
    }
}

impl Builder {
    pub(super) fn furnish(&mut self, island: &mut Island) {
        if island.town.is_some() {
            self.put_up_signs(island);
        }
        self.hide_chests(island);
    }

    /// At forks and landings.
    fn put_up_signs(&mut self, island: &mut Island) {
        for block in USABLE
            .cells()
            .filter(|&block| self.blocks[block].claim == Claim::Road)
        {
            let cells = cells_of(block.into());
            let middle = cells.grown(-1).corner;
            let ways = [(0, -1), (2, 0), (0, 2), (-1, 0)].map(|way| middle.moved(way));
            let is_fork = ways
                .iter()
                .filter(|&&cell| island.plot(cell).ground() == Ground::Path)
                .count()
                > 2;
            let is_landing = self
                .harbours
                .iter()
                .any(|harbour| cells.contains(harbour.cell(0, 0)));
            let is_needed = (is_fork || is_landing)
                && island
                    .signs
                    .iter()
                    .all(|sign| sign.cell.distance(middle) >= SIGN_SPACING);
            let suits = |&cell: &Cell| {
                let plot = island.plot(cell);
                plot.ground() == Ground::Lawn
                    && plot.is_open()
                    && island.plot(cell.beside(Direction::South)).is_open()
                    && island
                        .residents
                        .iter()
                        .all(|resident| resident.post.cell.distance(cell) > 3)
                    && island.can_be_barred(cell.into())
            };
            let corners = [(0, 0), (3, 0), (0, 3), (3, 3)].map(|corner| cells.corner.moved(corner));
            if is_needed
                && !island.signs.is_full()
                && let Some(cell) = corners.into_iter().find(suits)
            {
                island.add_sign(cell, Some(self.blocks[block].homeward));
                island.keep_access(cell);
            }
        }
    }

    /// In dead ends and corners, far from each other.
    fn hide_chests(&mut self, island: &mut Island) {
        let mut nooks = heapless::Vec::<(Cell, u8), 160>::new();
        self.land.for_each(|cell| {
            let plot = island.plot(cell);
            if plot.is_bare(Ground::Lawn) || plot.is_bare(Ground::Sand) {
                let [north, east, south, west] =
                    Direction::ALL.map(|way| !self.land.has(cell.beside(way)));
                if north && (east || west) && !south {
                    let merit =
                        4 * u8::from(east && west) + 8 * u8::from(plot.ground() == Ground::Lawn);
                    // A full list offers choice enough.
                    _ = nooks.push((cell, merit));
                }
            }
        });
        while island.chests.len() < usize::from(self.scale.chests) {
            let mut best = Best::NONE;
            for &(cell, merit) in &nooks {
                let others = island.chests.iter().chain([&island.start.cell]);
                let room = others.fold(24, |room, other| cell.distance(*other).min(room));
                let score = room as i16 + i16::from(merit);
                if room > 2
                    && best.is_beaten_by(score)
                    && !island.plot(cell).is(Mark::Kept)
                    && island.plot(cell.beside(Direction::South)).is_open()
                    && island.can_be_barred(cell.into())
                {
                    best.offer(score, cell);
                }
            }
            let Some(cell) = best.winner() else {
                break;
            };
            island.add_chest(cell);
            island.keep_access(cell);
        }
    }

    /// Rocks, bushes, lone trees and driftwood: at most one to each square of three by three.
    pub(super) fn scatter(&mut self, island: &mut Island) {
        const ON_SAND: [Prop; 4] = [Prop::Palm, Prop::Palm, Prop::SandRock, Prop::Driftwood];
        let (places, kinds) = (self.noise(), self.noise());
        for square in Area::square(Cell::new(1, 1), MAP.width / 3 - 2).cells() {
            let (place, kind) = (places.speck(square), usize::from(kinds.speck(square)));
            let cell = Cell::new(
                3 * square.x + (place & 1) as i8,
                3 * square.y + (place >> 1 & 1) as i8,
            );
            match island.plot(cell).ground() {
                Ground::Lawn if place < 170 => {
                    let litter = self.style.litter;
                    island.drop_prop(litter[(kind * litter.len()) >> 8], cell, Ground::Lawn);
                }
                Ground::Sand if place < 130 => {
                    island.drop_prop(ON_SAND[kind % 4], cell, Ground::Sand)
                }
                _ => {}
            }
        }
    }
}
