//! Puts pictures and blueprints on the map.

use brinebound_tables::picture::TileId;
use heapless::Vec;

use super::Builder;
use crate::rules::grid::{Cell, Direction, Stance};
use crate::world::island::area::Area;
use crate::world::island::blueprint::{Blueprint, Symbol};
use crate::world::island::plan::{DungeonKind, Faction};
use crate::world::island::plot::{Mark, Plot};
use crate::world::island::scenery::Prop;
use crate::world::island::{
    Building, Crossing, Door, Flag, Island, Knack, Resident, Role, Sign, Trove,
};

/// The tile of a cell that will get its ground's picture at the end.
pub(super) const UNPAINTED: TileId = TileId(u16::MAX);

/// Adds to one of the island's lists, which have room for the fullest plan.
pub(super) fn list<T, const N: usize>(list: &mut Vec<T, N>, item: T) {
    let added = list.push(item);
    debug_assert!(added.is_ok(), "an island has over {N} of something");
}

impl Island {
    pub(super) fn plot_mut(&mut self, cell: Cell) -> &mut Plot {
        &mut self.plots[cell.y as usize][cell.x as usize]
    }

    pub(super) fn is_painted(&self, cell: Cell) -> bool {
        self.tiles[cell.y as usize][cell.x as usize] != UNPAINTED
    }

    /// The cells that a prop would cover.
    #[inline(never)]
    pub(super) fn footprint(&self, prop: Prop, corner: Cell) -> Area {
        let stamp = prop.picture(self.biome);
        let rows = stamp.tiles.len() as u8 / stamp.columns;
        Area::new(corner, stamp.columns as i8, rows as i8)
    }

    /// Shows a prop that can be walked over.
    #[inline(never)]
    pub(super) fn lay(&mut self, prop: Prop, corner: Cell) -> Area {
        let area = self.footprint(prop, corner);
        for (cell, &tile) in area.cells().zip(prop.picture(self.biome).tiles) {
            debug_assert!(!self.is_painted(cell), "{prop:?} covers another prop");
            self.tiles[cell.y as usize][cell.x as usize] = tile;
        }
        area
    }

    /// Shows a prop that bars the way.
    #[inline(never)]
    pub(super) fn erect(&mut self, prop: Prop, corner: Cell) -> Area {
        let area = self.lay(prop, corner);
        area.cells()
            .for_each(|cell| self.plot_mut(cell).mark(Mark::Solid));
        area
    }

    pub(super) fn add_chest(&mut self, cell: Cell) {
        self.plot_mut(cell).mark(Mark::Solid);
        list(&mut self.chests, cell);
    }

    pub(super) fn add_sign(&mut self, cell: Cell, town_lies: Option<Direction>) {
        self.erect(Prop::Sign, cell);
        list(&mut self.signs, Sign { cell, town_lies });
    }

    /// Residents count as solid until the island is painted, so that no way depends on their posts.
    pub(super) fn add_resident(&mut self, post: Stance, role: Role) {
        self.plot_mut(post.cell).mark(Mark::Solid);
        let rank = |resident: &Resident| match resident.role {
            Role::Tamer(_) => resident.post.cell.distance(self.start.cell),
            Role::Idler | Role::Stroller => 0,
        };
        let resident = Resident { post, role };
        let place = self
            .residents
            .partition_point(|other| rank(other) <= rank(&resident));
        list(&mut self.residents, resident);
        self.residents[place..].rotate_right(1);
    }

    fn add_building(&mut self, prop: Prop, corner: Cell, building: Building) {
        let area = self.erect(prop, corner);
        let cell = corner.moved(((area.width - 1) / 2, area.height - 1));
        list(&mut self.doors, Door { cell, building });
    }
}

impl Builder {
    /// Copies a blueprint to the cells of its lot.
    pub(super) fn build(&mut self, island: &mut Island, blueprint: Blueprint, lot: Area) {
        for local in Area::new(Cell::new(0, 0), lot.width, lot.height).cells() {
            let Some(ground) = blueprint.ground(local) else {
                continue;
            };
            let cell = lot.corner.moved((local.x, local.y));
            let plot = island.plot_mut(cell);
            plot.cover(ground);
            plot.mark(Mark::Designed);
            // A picture is put down from its north-west cell, and covers the others.
            if !island.is_painted(cell) {
                self.build_cell(island, blueprint.symbol(local), cell);
            }
        }
    }

    fn build_cell(&mut self, island: &mut Island, symbol: Symbol, cell: Cell) {
        let facing = |facing| Stance { cell, facing };
        let faction = self.plan.base.map_or(Faction::Crown, |base| base.faction);
        match symbol {
            Symbol::Wild | Symbol::Bare(_) => {}
            Symbol::Trim(props) => _ = island.lay(self.choose(props), cell),
            Symbol::Thing(props, _) => _ = island.erect(self.choose(props), cell),
            Symbol::House(props, building) => {
                island.add_building(self.choose(props), cell, building)
            }
            Symbol::DungeonMouth => {
                let prop = match self.plan.dungeon {
                    Some(DungeonKind::SeaCave) | None => Prop::SeaCave,
                    Some(DungeonKind::DrownedTemple) => Prop::DrownedTemple,
                    Some(DungeonKind::Fort) => Prop::Fort,
                    Some(DungeonKind::Volcano) => Prop::Volcano,
                };
                island.add_building(prop, cell, Building::Dungeon);
            }
            Symbol::Hall => {
                let prop = match faction {
                    Faction::Crown => Prop::CrownHall,
                    Faction::Company => Prop::CompanyHall,
                    Faction::Brethren => Prop::BrethrenHall,
                    Faction::Drowned => Prop::DrownedHall,
                };
                island.add_building(prop, cell, Building::Base);
            }
            Symbol::Flag => {
                island.plot_mut(cell).mark(Mark::Solid);
                list(&mut island.flags, Flag { cell, faction });
            }
            Symbol::Sign => {
                let elsewhere = island.town.filter(|town| !town.contains(cell));
                island.add_sign(cell, elsewhere.map(|town| cell.towards(town.centre())));
            }
            Symbol::Chest => island.add_chest(cell),
            Symbol::Trove => {
                island.plot_mut(cell).mark(Mark::Solid);
                // Whatever is built in the way of it says otherwise.
                let knack = Knack::Swim;
                list(&mut island.troves, Trove { cell, knack });
            }
            Symbol::Crossing(knack) => {
                let near = match knack {
                    Some(Knack::Jump) => facing(Direction::East),
                    _ => Stance {
                        cell: cell.beside(Direction::South),
                        facing: Direction::North,
                    },
                };
                list(&mut island.crossings, Crossing { near, knack });
                if let (Some(knack), Some(trove)) = (knack, island.troves.last_mut()) {
                    trove.knack = knack;
                }
            }
            Symbol::Person(role) => island.add_resident(facing(Direction::South), role),
            Symbol::Start => island.start = facing(Direction::North),
            Symbol::BesideGrass => island.beside_grass = facing(Direction::East),
        }
    }
}
