//! Places deep in a voyage, which random buttons would never reach. `mash` is started from them.

use brinebound_tables::bestiary::Bestiary;

use super::Game;
use super::veteran::Veteran;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::difficulty::Difficulty;
use crate::rules::grid::Direction;
use crate::rules::grid::Stance;
use crate::rules::naval::Stranger;
use crate::rules::ship::{Faction, Fight};
use crate::save::{Slot, Storage};
use crate::scenes::{Commission, Foe, Next};
use crate::settings::{Animation, TextSpeed};
use crate::world::affray::Affray;
use crate::world::archipelago::{Isle, NodeId};
use crate::world::campaign::{Beat, CHAPTERS, Stage};
use crate::world::deck::{Boarding, Station, is_planked};
use crate::world::dungeon::Delve;
use crate::world::island::{Building, Role};
use crate::world::roam::PersonId;
use crate::world::voyage::{Arrival, Charter, Mode, Voyage};
use crate::world::walker::Walker;
use crate::{Ordeal, RuleSet, Seed, Setup, Start};

/// Where a game is put before it is mashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Predicament(Place);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Title,
    Table,
    Starters,
    Prologue,
    Skirmish,
    Grass,
    Wild,
    Tamer,
    Haven,
    Chandlery,
    Tavern,
    Shipwright,
    Cards,
    Pit,
    Clash,
    Dungeon,
    Guardian,
    Lair,
    /// With this due, at the door of the adversary's lair.
    Story(Beat),
    Ending,
    /// Facing something on deck, at anchor.
    Station,
    Passage,
    Flagship,
    Naval,
    Mutiny,
    Duel,
}

impl Predicament {
    /// Every one of them.
    #[rustfmt::skip]
    pub const ALL: [Self; 27] = {
        use Place::*;
        [
            Self(Title), Self(Table), Self(Starters), Self(Prologue), Self(Skirmish), Self(Grass),
            Self(Wild), Self(Tamer), Self(Haven), Self(Chandlery), Self(Tavern), Self(Shipwright),
            Self(Cards), Self(Pit), Self(Clash), Self(Dungeon), Self(Guardian), Self(Lair),
            Self(Story(Beat::Challenge)), Self(Story(Beat::Victory)), Self(Ending), Self(Station),
            Self(Passage), Self(Flagship), Self(Naval), Self(Mutiny), Self(Duel),
        ]
    };

    /// A game in this predicament. The seed decides its sea, its settings and all that was won.
    pub fn stage(
        self,
        bestiary: &'static Bestiary,
        rules: RuleSet,
        seed: u64,
        storage: &mut dyn Storage,
    ) -> Game {
        let dice = &mut SeededDice::from_seed(seed);
        let charter = Charter {
            mode: any(dice, &Mode::ALL),
            difficulty: any(dice, &Difficulty::ALL),
            ..Charter::new(Seed::new(dice.next_seed()), rules)
        };
        let mut game = Game::new(Setup::new(bestiary).rules(rules).entropy(seed), storage);
        let settings = &mut game.shell.settings;
        settings.text = any(dice, &TextSpeed::ALL);
        settings.animation = any(dice, &Animation::ALL);
        let commission = Commission {
            charter,
            slot: dice.chance(7, 8).then_some(Slot::ALL[0]),
        };
        let starter = any(dice, &bestiary.starters);
        let first = match self.0 {
            Place::Title => Next::Title,
            Place::Table => Next::Tabletop,
            Place::Starters => Next::Starters(commission),
            Place::Prologue => Next::NewGame(commission, starter, false),
            Place::Skirmish => Next::Skirmish(commission, any(dice, Start::ALL)),
            _ => Next::Skirmish(commission, Start::Chart),
        };
        let mut stage = Stagehand {
            game,
            storage,
            dice,
        };
        stage.enter(first);
        stage.arrange(self.0);
        stage.game
    }
}

pub(super) fn any<T: Copy>(dice: &mut SeededDice, choices: &[T]) -> T {
    *dice.pick(choices).expect("there is a choice")
}

struct Stagehand<'a> {
    game: Game,
    storage: &'a mut dyn Storage,
    dice: &'a mut SeededDice,
}

impl Stagehand<'_> {
    fn voyage(&mut self) -> &mut Voyage {
        self.game.voyage.as_mut().expect("a voyage has begun")
    }

    fn enter(&mut self, next: Next) {
        self.game.enter(next, self.storage);
        self.game.finish_landing(self.storage);
    }

    fn arrange(&mut self, place: Place) {
        let chapters = match place {
            Place::Title => return self.fill_slots(),
            Place::Table | Place::Starters | Place::Prologue | Place::Skirmish => {
                return;
            }
            Place::Ending => CHAPTERS - 1,
            Place::Lair | Place::Story(_) | Place::Flagship => {
                self.dice.below(CHAPTERS.into()) as u8
            }
            _ => self.dice.below(u32::from(CHAPTERS) + 1) as u8,
        };
        Veteran {
            bestiary: self.game.shell.bestiary,
            voyage: self.game.voyage.as_mut().expect("a voyage has begun"),
            dice: self.dice,
        }
        .season(chapters);
        let next = self.set_scene(place);
        self.enter(next.unwrap_or(Next::Island));
    }

    fn fill_slots(&mut self) {
        for slot in Slot::ALL {
            if self.dice.coin() {
                let (charter, slot) = (self.game.shell.charter(), Some(slot));
                self.enter(Next::Skirmish(Commission { charter, slot }, Start::Voyage));
                self.game.save(self.storage).expect("the storage works");
            }
        }
        self.enter(Next::Title);
    }

    /// `None` leaves the captain where they are.
    fn set_scene(&mut self, place: Place) -> Option<Next> {
        let faction = any(self.dice, &Faction::ALL);
        let stranger = Stranger::of(faction, self.dice.below(5) as u8);
        match place {
            Place::Haven => self.visit(Building::Haven, Next::Haven),
            Place::Chandlery => self.visit(Building::Chandlery, Next::Chandlery),
            Place::Shipwright => self.visit(Building::Shipwright, Next::Shipwright),
            Place::Tavern => self.visit(Building::Tavern, Next::Tavern),
            Place::Cards => self.visit(Building::Tavern, Next::Cards),
            Place::Pit => self.visit(Building::Tavern, Next::Pit),
            Place::Clash => self.visit(Building::Tavern, Next::Affray(Affray::Clash(faction))),
            Place::Tamer => self.meet_tamer(),
            Place::Wild => self.meet_wild(),
            Place::Dungeon | Place::Guardian => self.go_below(place == Place::Guardian),
            Place::Lair => self.call_on_adversary(None),
            Place::Story(beat) => self.call_on_adversary(Some(beat)),
            Place::Ending => self.call_on_adversary(Some(Beat::Victory)),
            Place::Station => self.face_station(),
            Place::Passage => self.put_to_sea(None),
            Place::Naval => self.put_to_sea(Some(Fight::Naval(stranger))),
            Place::Duel => self.put_to_sea(Some(Fight::Duel(stranger))),
            Place::Mutiny => {
                let leader = self.voyage().ship.crew.last().map(|pirate| pirate.name);
                self.put_to_sea(leader.map(Fight::Mutiny))
            }
            Place::Flagship => self.make_for_adversary(),
            _ => {
                self.land(&|_| true, Arrival::BesideGrass);
                None
            }
        }
    }

    /// Brings the ship to any island that suits, but never to the Maelstrom.
    fn moor(&mut self, suits: &dyn Fn(&Isle) -> bool) {
        let roll = self.dice.below(1000) as usize;
        let voyage = self.voyage();
        let sea = &voyage.sea;
        let is_open = |&node: &NodeId| suits(sea.isle(node)) && !sea.isle(node).is_maelstrom();
        let node = sea.node_ids().filter(is_open).cycle().nth(roll);
        voyage.at = node.unwrap_or(NodeId::HOME);
    }

    fn land(&mut self, suits: &dyn Fn(&Isle) -> bool, arrival: Arrival) {
        self.moor(suits);
        self.enter(Next::Land(arrival));
    }

    /// Puts the captain on a doorstep, if the island has that building.
    fn knock(&mut self, building: Building) -> Option<()> {
        let Game { island, voyage, .. } = &mut self.game;
        let door = island.door(building)?;
        let (cell, facing) = (door.cell.beside(Direction::South), Direction::North);
        (voyage.as_mut()?.roam).arrive(island, Stance { cell, facing });
        Some(())
    }

    fn visit(&mut self, building: Building, inside: Next) -> Option<Next> {
        (0..8).find_map(|_| {
            self.land(&|isle| isle.town.is_some(), Arrival::Dock);
            self.knock(building).map(|()| inside)
        })
    }

    fn meet_wild(&mut self) -> Option<Next> {
        self.land(&|_| true, Arrival::BesideGrass);
        let bestiary = self.game.shell.bestiary;
        let voyage = self.voyage();
        let wildlife = voyage.wildlife(bestiary);
        let wild = wildlife.creature(wildlife.lowest, &mut voyage.dice);
        Some(Next::Battle(Foe::Wild(wild)))
    }

    fn meet_tamer(&mut self) -> Option<Next> {
        self.land(&|_| true, Arrival::Dock);
        let residents = (0..).map(PersonId).zip(&self.game.island.residents);
        let tamers = residents.filter(|(_, resident)| matches!(resident.role, Role::Tamer(_)));
        let (id, _) = tamers.cycle().nth(self.dice.below(24) as usize)?;
        Some(Next::Battle(Foe::Tamer(id)))
    }

    fn go_below(&mut self, to_guardian: bool) -> Option<Next> {
        self.land(&|isle| isle.dungeon.is_some(), Arrival::Dock);
        self.knock(Building::Dungeon)?;
        if to_guardian {
            let voyage = self.voyage();
            let (sea, here) = (&voyage.sea, voyage.isle_id());
            let before = |&id: &_| id != here;
            let earlier = sea.isle_ids().take_while(before);
            let number = earlier.filter(|&id| sea[id].dungeon.is_some()).count();
            Ordeal::Guardian(number).arrange(&mut self.game);
            let voyage = self.voyage();
            voyage
                .logbook
                .catch(voyage.party[voyage.companion()].species);
            return None;
        }
        self.descend(false).or(Some(Next::Threshold))
    }

    /// Goes down to any floor, or else stays at the mouth.
    fn descend(&mut self, is_lair: bool) -> Option<Next> {
        let roll = self.dice.chance(3, 4).then(|| self.dice.below(60) as u8)?;
        let voyage = self.voyage();
        voyage.delve = Some(Delve {
            is_lair,
            ..Delve::new(voyage.likely_squad())
        });
        voyage.delve.as_mut()?.depth = roll % voyage.dungeon()?.floors;
        Some(Next::Island)
    }

    fn call_on_adversary(&mut self, due: Option<Beat>) -> Option<Next> {
        let voyage = self.voyage();
        voyage.at = voyage.sea.landings(voyage.chapter()?.isle).next()?;
        voyage.campaign.stage = due.map_or(Stage::Lair, |_| Stage::Duel);
        self.enter(Next::Land(Arrival::Dock));
        self.knock(Building::Base)
            .or_else(|| self.knock(Building::Dungeon));
        self.voyage().campaign.due = due;
        match due {
            Some(_) => Some(Next::Story),
            None => self.descend(true).or(Some(Next::Lair)),
        }
    }

    fn face_station(&mut self) -> Option<Next> {
        self.moor(&|_| true);
        let station = any(self.dice, &[Station::Helm, Station::Log, Station::Hatch]);
        let voyage = self.voyage();
        voyage.board(Boarding::From(0));
        let deck = voyage.deck.as_mut()?;
        let stance = Direction::ALL.into_iter().find_map(|facing| {
            let cell = station.cell().beside(facing.opposite());
            let is_free = is_planked(cell) && deck.who_at(cell).is_none();
            is_free.then_some(Stance { cell, facing })
        })?;
        deck.captain.walker = Walker::standing(stance);
        None
    }

    fn put_to_sea(&mut self, fight: Option<Fight>) -> Option<Next> {
        self.moor(&|_| true);
        let voyage = self.voyage();
        voyage.board(Boarding::UnderWay);
        voyage.ship.fight = fight;
        None
    }

    fn make_for_adversary(&mut self) -> Option<Next> {
        let voyage = self.voyage();
        let to = voyage.sea.landings(voyage.chapter()?.isle).next()?;
        let from = voyage.sea.neighbours(to).next()?;
        voyage.at = from;
        // Boarding under way keeps a course that has been set.
        voyage.embark(to);
        voyage.board(Boarding::UnderWay);
        None
    }
}
