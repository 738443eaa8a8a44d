//! What must hold of a game at every tick, whatever was pressed.

use super::Game;
use crate::rules::bag::MAX_STACK;
use crate::rules::battle::{Battle, Side};
use crate::rules::cards::card::Card;
use crate::rules::cards::deck::DECK_SIZE;
use crate::rules::creature::Creature;
use crate::rules::fray::Fray;
use crate::rules::grid::{Cell, CellSet, Direction};
use crate::rules::movement::Ground;
use crate::rules::ship::{Goods, Ship, Stowage};
use crate::save::{Purser, Slot, Storage};
use crate::scenes::Scene;
use crate::settings::Settings;
use crate::world::companion::BARE;
use crate::world::deck::is_planked;
use crate::world::island::{Island, SIDE};
use crate::world::logbook::Acquaintance;
use crate::world::roam::{Roam, Urge};
use crate::world::voyage::Voyage;
use crate::{Bestiary, Setup};

/// The invariant that is broken, if one is.
type Verdict = Result<(), &'static str>;

fn require(holds: bool, otherwise: &'static str) -> Verdict {
    holds.then_some(()).ok_or(otherwise)
}

/// Checks a game's invariants. It changes nothing in the game.
#[derive(Default)]
pub struct Auditor {
    /// The cards of the game that was last seen on the table, in order.
    dealt: Option<[Card; DECK_SIZE]>,
}

impl Auditor {
    /// The checks that are quick. They must be made often enough to see each card game end.
    ///
    /// # Errors
    /// The first invariant that is broken.
    pub fn glance(&mut self, game: &Game) -> Verdict {
        let (bestiary, dealt) = (game.shell.bestiary, self.dealt.take());
        let Some(voyage) = game.whole_voyage() else {
            return Ok(());
        };
        belongings(bestiary, voyage)?;
        ship(&voyage.ship)?;
        if let Some(sitting) = &voyage.cards.sitting {
            let mut cards = sitting.duel.cards.map(|(card, _)| card);
            cards.sort_unstable();
            self.dealt = Some(cards);
            let is_same = dealt.is_none_or(|dealt| dealt == cards);
            require(is_same, "a card was lost or doubled")?;
            let is_sound = sitting.duel.is_sound(bestiary);
            require(is_sound, "a card game cannot go on")?;
        }
        // What a scene sets in motion is settled by the time that the next one begins.
        if game.curtain.heading().is_some() {
            return Ok(());
        }
        let can_fight = voyage.party.leader().is_some() || game.check_saveable().is_err();
        require(can_fight, "the whole party is knocked out")?;
        match &game.scene {
            Scene::Island(_) => ashore(voyage, &game.island),
            Scene::Deck(_) => aboard(voyage),
            Scene::Battle(scene) => battle(scene.battle()),
            Scene::Affray(scene) => {
                let (fight, venue) = scene.field(voyage, &game.island);
                fray(fight, &|cell| venue.column(cell).wall)
            }
            Scene::Naval(scene) => {
                // The sea counts as a wall for all but the swimmer whose turn it is.
                let arena = scene.battle().arena();
                let is_solid = |cell| arena.aboard(cell).is_some() && arena.column(cell).wall;
                fray(scene.battle().fray(), &is_solid)
            }
            Scene::Dungeon(scene) if !scene.is_building() => {
                let expedition = scene.party_below();
                fray(&expedition.fray, &|cell| expedition.floor.column(cell).wall)
            }
            _ => Ok(()),
        }
    }

    /// If the game could be saved now, saves it to the first slot of `scratch`, and checks that
    /// reading that gives the same voyage. Returns whether it could.
    ///
    /// # Errors
    /// The part that differs.
    pub fn save(game: &Game, scratch: &mut dyn Storage) -> Result<bool, &'static str> {
        let (Ok(()), Some(voyage)) = (game.check_saveable(), &game.voyage) else {
            return Ok(false);
        };
        let mut purser = Purser::open(game.shell.bestiary, scratch, &mut Settings::default());
        let slot = Slot::ALL[0];
        let saved = purser.save(scratch, Some(slot), voyage);
        require(saved.is_ok(), "the voyage does not fit a save")?;
        let loaded = purser.load(scratch, slot).ok();
        same(voyage, &loaded.ok_or("a save cannot be opened")?).map(|()| true)
    }

    /// Switches another game on, and continues what [`save`](Self::save) has just stored. That
    /// makes the island and the floor again, so it is slow.
    ///
    /// # Errors
    /// If that game has another voyage, or the captain could never get back to the boat.
    pub fn resume(game: &Game, scratch: &mut dyn Storage) -> Result<Game, &'static str> {
        let mut twin = Game::new(Setup::new(game.shell.bestiary), scratch);
        let resumed = twin.resume(Slot::ALL[0], scratch);
        require(resumed.is_ok(), "a save cannot be continued")?;
        twin.shell.settings = game.shell.settings;
        // Between two scenes or floors, the twin has already arrived.
        let is_settled = game.curtain.heading().is_none() && !game.scene.is_building();
        if let (true, Some(voyage), Some(other)) = (is_settled, &game.voyage, &twin.voyage) {
            same(voyage, other)?;
            let is_free = voyage.deck.is_some() || reaches_boat(&voyage.roam, &game.island);
            require(is_free, "no way leads from the captain to a boat")?;
        }
        Ok(twin)
    }
}

fn same(voyage: &Voyage, loaded: &Voyage) -> Verdict {
    macro_rules! compare {
        ($($part:ident)*) => {$(
            let differs = concat!("a save changes `", stringify!($part), "`");
            require(voyage.$part == loaded.$part, differs)?;
        )*};
    }
    compare!(party hold sea journal cards quests campaign ship deck delve roam);
    require(voyage == loaded, "a save changes the voyage")
}

fn belongings(bestiary: &Bestiary, voyage: &Voyage) -> Verdict {
    let party = &voyage.party;
    let has_companion = party.companion().index() < party.len();
    require(has_companion, "the party lacks its companion")?;
    for creature in party.iter() {
        let is_sound = Creature::from_parts(bestiary, **creature) == Ok(*creature);
        require(is_sound, "HP, PP or experience is out of bounds")?;
        let is_logged = voyage.logbook.get(creature.species) == Acquaintance::Caught;
        require(is_logged, "a creature is not logged as caught")?;
    }
    let may_hold = voyage.has_hold() || voyage.hold.is_empty();
    require(may_hold, "the Classic rules have a hold")?;
    let fits = voyage.bag.iter().all(|(_, count)| count <= MAX_STACK);
    require(fits, "the bag holds too many of an item")?;

    let (deck, collection) = (&voyage.cards.deck, &voyage.cards.collection);
    let mut names = deck.cards().chunk_by(|one, other| one == other);
    let is_owned = names.all(|copies| copies.len() as u8 <= collection.copies(copies[0]));
    require(is_owned, "the deck has a card that the collection lacks")?;
    require(deck.flaw(bestiary).is_none(), "the deck is not legal")
}

fn ship(ship: &Ship) -> Verdict {
    let mut stowage = Stowage::of(ship.fabric.class);
    for goods in Goods::ALL {
        stowage.add(goods, ship.stowage.count(goods));
    }
    require(stowage == ship.stowage, "the ship carries more than fits")?;
    let mut crew = ship.crew.iter();
    let is_distinct = crew.all(|pirate| ship.pirate(pirate.name).is_some_and(|it| it == pirate));
    require(is_distinct, "two of the crew have one name")
}

fn ashore(voyage: &Voyage, island: &Island) -> Verdict {
    let roam = &voyage.roam;
    let is_elsewhere = voyage.deck.is_some() || voyage.passage.is_some() || voyage.delve.is_some();
    require(!is_elsewhere, "the captain is in two places")?;
    require(roam.fits(island), "someone stands where nobody can")?;
    let is_alone = roam.person_at(roam.captain.cell).is_none();
    require(is_alone, "an islander stands on the captain")
}

fn aboard(voyage: &Voyage) -> Verdict {
    let deck = voyage.deck.as_ref().ok_or("there is no deck to stand on")?;
    let hands = deck.hands.iter().map(|hand| &hand.body);
    let mut taken = CellSet::EMPTY;
    for body in hands.chain([&deck.captain]) {
        let cell = body.walker.cell;
        require(is_planked(cell), "someone stands off the deck")?;
        require(!taken.contains(cell), "two stand in one place on deck")?;
        taken.insert(cell);
    }
    let is_on_course = voyage.passage.is_none_or(|it| it.progress <= it.length());
    require(is_on_course, "the ship has sailed past her port")
}

fn battle(battle: &Battle) -> Verdict {
    let mut fighters = Side::BOTH.iter().flat_map(|&side| battle[side].fighters());
    let is_sound = fighters.all(|fighter| fighter.condition.hp <= fighter.stats.hp);
    require(is_sound, "a creature in battle has too many HP")
}

fn fray(fray: &Fray, is_solid: &dyn Fn(Cell) -> bool) -> Verdict {
    for (_, unit) in fray.standing() {
        let is_up = unit.is_fighting() && (1..=unit.max_hp).contains(&unit.hp);
        require(is_up, "a fighter's HP is out of bounds")?;
        require(!is_solid(unit.spot.cell), "a fighter stands in a wall")?;
        let mut enemies = fray.of(unit.side.other());
        let is_apart = enemies.all(|(_, enemy)| enemy.spot.cell != unit.spot.cell);
        require(is_apart, "two enemies stand in one place")?;
    }
    Ok(())
}

/// Whether the captain's own steps lead to a mooring, with no companion's help and nobody about.
fn reaches_boat(roam: &Roam, island: &Island) -> bool {
    let mut walk = roam.clone();
    walk.people.clear();
    let mut seen = [[false; SIDE]; SIDE];
    let mut open = heapless::Deque::<_, { SIDE * SIDE }>::new();
    open.extend([(walk.captain, walk.swum)]);
    while let Some(from) = open.pop_front() {
        if (island.moorings.iter()).any(|mooring| mooring.ashore.cell == from.0.cell) {
            return true;
        }
        for direction in Direction::ALL {
            let urge = Urge {
                axes: direction.offset(),
                running: false,
            };
            (walk.captain, walk.swum) = from;
            walk.venture(island, BARE, urge, None);
            let cell = walk.captain.cell;
            let row = seen.get_mut(cell.y as usize);
            if let Some(seen @ false) = row.and_then(|row| row.get_mut(cell.x as usize)) {
                *seen = true;
                open.extend([(walk.captain, walk.swum)]);
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::hand::Disk;
    use crate::rules::cards::record::Stake;
    use crate::rules::fray::{State, UnitId};
    use crate::rules::movement::Spot;
    use crate::rules::party::Party;
    use crate::{BESTIARY, Seed, Start};

    fn on_island() -> Game {
        let setup = Setup::new(&BESTIARY).seed(Seed::new(7));
        Game::new(setup.start(Start::Island), &mut Disk::default())
    }

    fn audit(auditor: &mut Auditor, game: &Game) -> Verdict {
        let scratch = &mut Disk::default();
        auditor.glance(game)?;
        assert!(Auditor::save(game, scratch)?);
        Auditor::resume(game, scratch).map(drop)
    }

    fn after(harm: fn(&mut Voyage)) -> &'static str {
        let (mut game, auditor) = (on_island(), &mut Auditor::default());
        let voyage = game.voyage.as_mut().unwrap();
        voyage.sit_down(&BESTIARY, Stake::Friendly).unwrap();
        assert_eq!(audit(auditor, &game), Ok(()));
        harm(game.voyage.as_mut().unwrap());
        audit(auditor, &game).err().unwrap_or("sound")
    }

    #[test]
    fn harm_is_noticed() {
        assert_eq!(
            after(|voyage| {
                let cards = &mut voyage.cards.sitting.as_mut().unwrap().duel.cards;
                let first = cards[0].0;
                cards.iter_mut().find(|card| card.0 != first).unwrap().0 = first;
            }),
            "a card was lost or doubled"
        );
        assert_eq!(
            after(|voyage| voyage.ship.crew[1].name = voyage.ship.crew[0].name),
            "two of the crew have one name"
        );
        assert_eq!(
            after(|voyage| voyage.pit.entries = u8::MAX),
            "a save cannot be opened"
        );
        assert_eq!(
            after(|voyage| voyage.sea.seed = Seed::new(8)),
            "a save changes `sea`"
        );
    }

    #[test]
    fn open_sea_is_no_place_to_stand_or_to_walk_from() {
        let mut game = on_island();
        let roam = &mut game.voyage.as_mut().unwrap().roam;
        assert!(reaches_boat(roam, &game.island));
        roam.captain.cell = Cell::new(0, 0);
        assert!(!reaches_boat(roam, &game.island));
        let verdict = Auditor::default().glance(&game);
        assert_eq!(verdict, Err("someone stands where nobody can"));
    }

    #[test]
    fn a_lone_companion_who_falls_on_foot_comes_round_so_that_the_save_opens() {
        let (mut game, mut fight) = (on_island(), Fray::default());
        let voyage = game.voyage.as_mut().unwrap();
        voyage.party = Party::new(voyage.party[voyage.companion()]);
        voyage.muster(&BESTIARY, &[], Spot::new(Cell::new(0, 0), 0), &mut fight);
        let companion = UnitId(1);
        assert!(!fight[companion].is_person());
        fight[companion].hp = 0;
        fight.retire(companion, State::Down);
        voyage.take_stock(&BESTIARY, &fight);
        assert_eq!(voyage.party[voyage.companion()].condition.hp, 1);
        assert_eq!(audit(&mut Auditor::default(), &game), Ok(()));
    }
}
