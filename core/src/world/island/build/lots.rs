//! Finds room for each set piece.

use heapless::Vec;

use super::blocks::{Claim, MIDDLE, USABLE, cells_of};
use super::stamp::list;
use super::{Best, Builder};
use crate::rules::dice::Dice;
use crate::rules::grid::{Cell, Direction};
use crate::world::island::area::{Area, offset};
use crate::world::island::blueprint::{BLOCK, Blueprint, Symbol, bases, wilds};
use crate::world::island::plan::{BaseSize, IslandSize};
use crate::world::island::plot::Ground;
use crate::world::island::{Island, PEACE, Role};

/// Where a road leaves a lot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gate {
    /// Just outside the lot.
    pub(super) block: Cell,
    pub(super) inward: Direction,
}

/// The gates of a blueprint whose north-west block is `corner`.
pub(super) fn gates(blueprint: Blueprint, corner: Cell) -> Vec<Gate, 8> {
    let (width, height) = blueprint.blocks();
    let mut gates = Vec::new();
    for (inward, first, length) in [
        (Direction::South, Cell::new(0, 0), width),
        (Direction::East, Cell::new(0, 0), height),
        (Direction::West, Cell::new(width * BLOCK - 1, 0), height),
        (Direction::North, Cell::new(0, height * BLOCK - 1), width),
    ] {
        for along in 0..length {
            let lanes = [1, 2].map(|lane| offset(first, inward, 0, along * BLOCK + lane));
            let is_road = |cell| {
                matches!(
                    blueprint.symbol(cell),
                    Symbol::Bare(Ground::Path | Ground::Paving)
                )
            };
            if lanes.into_iter().all(is_road) {
                let inside = corner.moved((lanes[0].x / BLOCK, lanes[0].y / BLOCK));
                let block = inside.beside(inward.opposite());
                list(&mut gates, Gate { block, inward });
            }
        }
    }
    gates
}

/// What a set piece asks of its lot, besides dry land.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    /// Far from where the captain lands.
    Remote,
    Central,
    /// Away from other lots, with its north-west block out of sight of any guard.
    Apart,
    /// Apart, and not worth making land for.
    Spare,
    /// On a south shore, as near to a gate of the town as can be.
    Beached,
}

impl Builder {
    pub(super) fn place_wreck_and_base(&mut self, island: &mut Island) {
        if self.plan.wreck {
            let wreck = self.choose(wilds::WRECKS);
            let lot = self.place(island, &[wreck, wreck.mirrored(true)], Wish::Beached);
            self.stuck |= lot.is_none();
            self.wreck = lot.map(cells_of);
        }
        if let Some(base) = self.plan.base {
            let table = match base.size {
                BaseSize::Outpost => bases::OUTPOSTS,
                BaseSize::Stronghold => bases::STRONGHOLDS,
            };
            let (first, smallest) = (self.choose_either_way(table), table[table.len() - 1]);
            let lot = self.place(island, &[first], Wish::Remote);
            let lot = lot
                .or_else(|| self.place(island, &[smallest, smallest.mirrored(true)], Wish::Remote));
            self.stuck |= lot.is_none();
            island.base = lot.map(cells_of);
        }
    }

    pub(super) fn place_dungeon_and_cone(&mut self, island: &mut Island) {
        if self.style.cone {
            let size = usize::from(self.plan.size > IslandSize::Small);
            let blueprint = wilds::CONES[size].mirrored(self.dice.coin());
            self.place(island, &[blueprint], Wish::Central);
        }
        if self.plan.dungeon.is_some() {
            let blueprint = self.choose_either_way(bases::MOUTHS);
            self.stuck |= self.place(island, &[blueprint], Wish::Remote).is_none();
        }
    }

    pub(super) fn place_meadow(&mut self, island: &mut Island) {
        self.stuck |= self.place(island, wilds::MEADOWS, Wish::Apart).is_none();
    }

    /// A glade, then a pool, then something else.
    pub(super) fn place_sight(&mut self, island: &mut Island) {
        if self.sights < self.scale.sights {
            let table = [wilds::GLADES, wilds::POOLS, wilds::SIGHTS][usize::from(self.sights)];
            let blueprint = self.choose_either_way(table);
            self.place(island, &[blueprint], Wish::Spare);
            self.sights += 1;
        }
    }

    /// The wreck's lot, and the road that runs east or west from it into the town.
    pub(super) fn first_walk(&self) -> Option<Area> {
        let lot = self.wreck?;
        Some(Area::new(
            lot.corner.moved((-2 * BLOCK, 0)),
            lot.width + 4 * BLOCK,
            lot.height,
        ))
    }

    fn choose_either_way(&mut self, table: &[Blueprint]) -> Blueprint {
        self.choose(table).mirrored(self.dice.coin())
    }

    /// Builds whichever blueprint fits best, joins it to the roads, and gives its blocks.
    fn place(&mut self, island: &mut Island, choices: &[Blueprint], wish: Wish) -> Option<Area> {
        let mut best = Best::NONE;
        for &blueprint in choices {
            self.survey(island, blueprint, wish, &mut best);
        }
        let (blueprint, lot) = best.winner()?;
        self.blocks.claim(extent(lot, wish), Claim::Sea);
        self.blocks.claim(lot, Claim::Lot);
        let mut gates = gates(blueprint, lot.corner);
        let home = island.town.map_or(island.start.cell, Area::centre);
        let remoteness = |gate: &Gate| cells_of(gate.block.into()).centre().distance(home);
        if let Some(nearest) = (0..gates.len()).min_by_key(|&index| remoteness(&gates[index])) {
            let gate = gates.swap_remove(nearest);
            if !self.connect(island, gate, wish != Wish::Spare) {
                self.blocks.claim(lot, Claim::Free);
                return None;
            }
            let entrance = self.blocks[gate.block];
            for gate in gates {
                self.open_gate(gate, entrance.depth + 3, entrance.branch);
            }
        }
        list(&mut self.lots, lot);
        self.build(island, blueprint, cells_of(lot));
        Some(lot)
    }

    /// Offers each lot that a blueprint could have.
    fn survey(
        &mut self,
        island: &Island,
        blueprint: Blueprint,
        wish: Wish,
        best: &mut Best<(Blueprint, Area)>,
    ) {
        let (width, height) = blueprint.blocks();
        let gates = gates(blueprint, Cell::new(0, 0));
        let whim = self.noise();
        let corners = Area::new(
            USABLE.corner,
            USABLE.width + 1 - width,
            USABLE.height + 1 - height,
        );
        'corners: for corner in corners.cells() {
            let lot = Area::new(corner, width, height);
            let mut wet = 0;
            for block in lot.cells().map(|block| self.blocks[block]) {
                if block.claim != Claim::Free {
                    continue 'corners;
                }
                wet += i16::from(!block.dry);
            }
            let outside = || {
                gates
                    .iter()
                    .map(|gate| corner.moved((gate.block.x, gate.block.y)))
            };
            wet += outside().filter(|&block| !self.blocks[block].dry).count() as i16;
            let cells = cells_of(lot);
            let merit = match wish {
                Wish::Remote => cells.centre().distance(island.start.cell) as i16,
                Wish::Central => -6 * lot.centre().distance(MIDDLE) as i16,
                Wish::Spare if 3 * wet > i16::from(width * height) => continue,
                Wish::Apart if is_watched(island, Area::square(cells.corner, BLOCK)) => continue,
                Wish::Apart | Wish::Spare => {
                    let others = self.lots.iter().map(|other| other.gap(lot));
                    8 * i16::from(others.fold(3, i8::min))
                }
                Wish::Beached => {
                    let at_gate = outside().any(|block| self.blocks[block].leads_home());
                    100 * i16::from(at_gate) + 8 * wet
                        - 8 * i16::from((corner.y - MIDDLE.y - 2).abs())
                }
            };
            // A road should not have to be built out into the sea to get round to a gate.
            let is_approachable = |gate: &Gate| {
                let block = corner.moved((gate.block.x, gate.block.y));
                [-2, 2]
                    .iter()
                    .any(|&aside| self.blocks[offset(block, gate.inward, 0, aside)].dry)
            };
            let merit =
                merit + 12 * i16::from(wish != Wish::Beached && gates.iter().all(is_approachable));
            let score = merit - 8 * wet + i16::from(whim.speck(corner) / 32);
            if best.is_beaten_by(score)
                && outside().all(|block| self.blocks[block].is_passable())
                && self.blocks.can_spare(extent(lot, wish))
            {
                best.offer(score, (blueprint, lot));
            }
        }
    }
}

/// A lot, with the sea that it needs.
const fn extent(lot: Area, wish: Wish) -> Area {
    match wish {
        Wish::Beached => Area::new(lot.corner, lot.width, USABLE.last().y + 1 - lot.corner.y),
        _ => lot,
    }
}

fn is_watched(island: &Island, area: Area) -> bool {
    island.residents.iter().any(|resident| {
        matches!(resident.role, Role::Tamer(_)) && area.gap(resident.post.cell.into()) <= PEACE
    })
}
