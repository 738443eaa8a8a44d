use super::*;
use crate::rules::fray::Side;
use crate::rules::naval::{Battle, Ending};
use crate::rules::ship::spoils::Spoils;

const SUNK: Ending = Ending::Sunk(Side::Theirs);
const TAKEN: Ending = Ending::Captured(Side::Theirs);

/// What a ship with this many hands, and no room for some goods, gets from a rich enemy.
fn changes(ending: Ending, hands: usize, full: &[Goods]) -> std::vec::Vec<Change> {
    let Venture {
        mut ship, mut gold, ..
    } = Venture::plain(hands);
    for &goods in full {
        ship.stowage.add(goods, u8::MAX);
    }
    let (stranger, dice) = (
        Stranger::of(Faction::Company, 3),
        &mut SeededDice::from_seed(1),
    );
    let fabrics = [ship.fabric, stranger.fabric()];
    let battle = Battle::new(fabrics, stranger.faction, Weather::Fair, dice);
    let mut spoils = Spoils::new(ending);
    ship.share_out(&battle, stranger, &mut gold, dice, &mut spoils);
    spoils.changes.to_vec()
}

#[test]
fn plunder_that_there_is_no_room_for_is_told_once() {
    let cases: [(_, _, &[Goods], _); 8] = [
        (SUNK, 3, &[], 0),
        (TAKEN, 3, &[], 0),
        (SUNK, 3, &[Goods::Silk], 1),
        (SUNK, 3, &[Goods::Timber], 1),
        (TAKEN, 3, &[Goods::Silk], 1),
        (TAKEN, 3, &[Goods::Rum], 1),
        (TAKEN, MAX_CREW, &[], 1),
        (TAKEN, MAX_CREW, &[Goods::Silk, Goods::Rum], 1),
    ];
    for (ending, hands, full, told) in cases {
        let changes = changes(ending, hands, full);
        let lines = changes.iter().filter(|&&change| change == Change::NoRoom);
        assert_eq!(lines.count(), told, "{ending:?}, {hands} hands, {full:?}");
    }
}
