//! The cheapest way to a place nearby.

use heapless::binary_heap::{BinaryHeap, Min};

use crate::rules::grid::{Cell, Direction};

/// The search stays within this many cells of the goal, each way.
const REACH: usize = 8;
const WINDOW: usize = 2 * REACH + 1;

/// The first step of the cheapest path, where `cost` is that of entering a cell.
///
/// It searches back from the goal, so a cell's first price is its lowest, and no cell is queued
/// twice. The goal and the start need not be free.
pub(crate) fn first_step(
    from: Cell,
    goal: Cell,
    cost: impl Fn(Cell) -> Option<u8>,
) -> Option<Direction> {
    let mut reached = [[false; WINDOW]; WINDOW];
    let mut frontier = BinaryHeap::<(u16, Cell), Min, { WINDOW * WINDOW }>::new();
    reached[REACH][REACH] = true;
    frontier.push((0, goal)).ok()?;
    while let Some((price, cell)) = frontier.pop() {
        for direction in Direction::ALL {
            let next = cell.beside(direction);
            if next == from {
                return Some(direction.opposite());
            }
            let place =
                |at: i8, centre: i8| (i32::from(at) - i32::from(centre) + REACH as i32) as usize;
            let row = reached.get_mut(place(next.y, goal.y));
            if let Some(seen @ false) = row.and_then(|row| row.get_mut(place(next.x, goal.x))) {
                *seen = true;
                if let Some(cost) = cost(next) {
                    frontier.push((price + u16::from(cost), next)).ok()?;
                }
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From the top left to the top right of a map of costs, where `#` is a wall.
    fn step(map: &[&str]) -> Option<Direction> {
        let cost = |cell: Cell| {
            let tile = map.get(cell.y as usize)?.chars().nth(cell.x as usize)?;
            tile.to_digit(10).map(|cost| cost as u8)
        };
        first_step(Cell::new(0, 0), Cell::new(map[0].len() as i8 - 1, 0), cost)
    }

    #[test]
    fn the_cheapest_path_need_not_be_the_shortest() {
        assert_eq!(step(&["25552", "22222"]), Some(Direction::South));
        assert_eq!(step(&["23332", "22222"]), Some(Direction::East));
    }

    #[test]
    fn there_is_no_way_through_a_wall_or_from_afar() {
        assert_eq!(step(&["2#2", "2#2"]), None);
        assert_eq!(step(&["222222222222"]), None);
    }
}
