//! Where the tour goes.

use super::extremes;
use crate::assets::events;
use crate::game::tests::hand::Hand;
use crate::game::tests::journal::JOURNAL;
use crate::rules::dice::Dice;
use crate::rules::naval::Stranger;
use crate::rules::ship::happening::{Cast, Happening};
use crate::rules::ship::{Faction, Fight};
use crate::scenes::{Foe, Next};
use crate::ui::Cursor;
use crate::world::archipelago::Isle;
use crate::world::campaign::{Beat, CHAPTERS, Stage};
use crate::world::deck::Boarding;
use crate::world::island::plan::TownSize;
use crate::world::score::Death;
use crate::world::voyage::Voyage;
use crate::world::{affray::Affray, cue::Sparrer, prologue};

/// Where a visit begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Door(Next),
    Lair,
    Menu,
    Journal,
    Wild,
    Duel,
    Lesson,
    Chart,
    Deck,
    Event,
    Naval,
    Orders,
    Brawl,
    Dungeon,
    Story,
    Ending,
    Grave,
}

/// Each place, with the visits of a tour, the presses of a visit, and words that it must lead to.
#[rustfmt::skip]
pub(super) const TOUR: [(Place, u32, u32, &[&str]); 26] = [
    (Place::Door(Next::Title), 40, 30, &["Continue", "Difficulty"]),
    (Place::Door(Next::Tabletop), 3, 300, &["rolled"]),
    (Place::Door(Next::Haven), 30, 60, &["Notices", "Hold"]),
    (Place::Door(Next::Chandlery), 20, 60, &["how many?"]),
    (Place::Door(Next::Tavern), 20, 60, &["Hire"]),
    (Place::Door(Next::Shipwright), 50, 30, &["Galleon"]),
    (Place::Door(Next::Cards), 14, 900, &[extremes::MOVE, "Evolves"]),
    (Place::Door(Next::Pit), 10, 400, &["last one standing", "Entered"]),
    (Place::Door(Next::Threshold), 12, 20, &["Floors"]),
    (Place::Lair, 5, 10, &["Floors"]),
    (Place::Menu, 40, 200, &["Ability", "Swap", "Seen"]),
    (Place::Journal, 30, 16, &["stronghold's door", "Follow"]),
    (Place::Wild, 24, 300, &["On the field", "Battle log", "Accuracy", "earns"]),
    (Place::Duel, 10, 400, &["uncorks"]),
    (Place::Lesson, 12, 30, &["Companion"]),
    (Place::Chart, 60, 12, &["Rumour"]),
    (Place::Deck, 8, 300, &["Shanty"]),
    (Place::Event, 90, 30, &["chances in 100"]),
    (Place::Naval, 8, 900, &["Creatures", "Shout it"]),
    (Place::Orders, 4, 900, &["by swimming", "red hot", "guns and helm"]),
    (Place::Brawl, 8, 500, &["HP "]),
    (Place::Dungeon, 10, 600, &["Floor"]),
    (Place::Story, 40, 30, &["lies across", "quarter"]),
    (Place::Ending, 3, 120, &["You tamed", "aboard the longest"]),
    (Place::Grave, 5, 60, &["Score"]),
    (Place::Door(Next::Title), 30, 12, &["Scores"]),
];

impl Place {
    pub(super) fn suits(self, isle: &Isle) -> bool {
        match self {
            Self::Door(Next::Threshold) | Self::Dungeon => isle.dungeon.is_some(),
            Self::Door(Next::Shipwright) => isle.town == Some(TownSize::City),
            Self::Door(_) | Self::Brawl => isle.town >= Some(TownSize::Town),
            _ => !isle.is_maelstrom(),
        }
    }

    /// Sets the voyage up for the visit with this number, and says where it goes.
    pub(super) fn arrange(self, hand: &mut Hand, number: u32) -> Next {
        let (bestiary, island) = (hand.game.shell.bestiary, &hand.game.island);
        let voyage = hand.game.voyage.as_mut().unwrap();
        let faction = Faction::ALL[number as usize % Faction::ALL.len()];
        let stranger = Stranger::of(faction, number as u8);
        let finished = match self {
            Self::Ending => CHAPTERS.into(),
            _ => number % u32::from(CHAPTERS),
        };
        for _ in 0..finished {
            voyage.campaign.due = Some(Beat::Victory);
            voyage.close_beat(bestiary, false);
        }
        match self {
            Self::Door(next) => return next,
            Self::Menu | Self::Ending => {}
            Self::Lair => {
                let isle = voyage.chapter().unwrap().isle;
                let door = voyage.sea.landings(isle).next().unwrap();
                (voyage.at, voyage.campaign.stage) = (door, Stage::Lair);
                return Next::Lair;
            }
            Self::Journal => {
                let stages = [Stage::Flagship, Stage::Lair, Stage::Duel];
                voyage.campaign.stage = stages[number as usize % stages.len()];
                hand.game.shell.bookmarks.pause = Cursor::at(JOURNAL);
            }
            Self::Wild => {
                let level = voyage.party[voyage.companion()].level.get();
                let level = i32::from(level) >> (number % 2);
                return Next::Battle(Foe::Wild(extremes::creature(bestiary, voyage, level)));
            }
            Self::Duel => {
                return Next::Battle(match number % 3 {
                    0 => Foe::Adversary(voyage.chapter().unwrap()),
                    1 => Foe::Captain(stranger),
                    _ => Foe::Sparrer(Sparrer::Rival),
                });
            }
            Self::Lesson => {
                voyage.wash_up(bestiary);
                let stages = [prologue::Stage::Chest, prologue::Stage::Route];
                voyage.prologue.stage = stages[number as usize % 2];
            }
            Self::Chart => return Next::Board(Boarding::AtHelm),
            Self::Deck => voyage.board(Boarding::UnderWay),
            Self::Event => {
                voyage.board(Boarding::UnderWay);
                befall(voyage, number, faction);
            }
            Self::Naval | Self::Orders => {
                voyage.board(Boarding::UnderWay);
                voyage.ship.fight = Some(Fight::Naval(stranger));
            }
            Self::Brawl if number.is_multiple_of(2) => return Next::Affray(Affray::Clash(faction)),
            Self::Brawl => {
                voyage.board(Boarding::UnderWay);
                voyage.ship.fight = Some(Fight::Mutiny(voyage.ship.crew[0].name));
            }
            Self::Dungeon => voyage.walk_into_dungeon(island),
            Self::Story => {
                let beats = [Beat::Hail, Beat::Struck, Beat::Challenge, Beat::Victory];
                let campaign = &mut voyage.campaign;
                (campaign.stage, campaign.due) = (Stage::Duel, Some(beats[number as usize % 4]));
            }
            Self::Grave => {
                use Death::{Boarded, Brawl, Dungeon, Mutiny, Sunk};
                voyage.death = Some([Brawl, Dungeon, Mutiny, Sunk, Boarded][number as usize]);
            }
        }
        Next::Island
    }
}

fn befall(voyage: &mut Voyage, number: u32, faction: Faction) {
    let (event, waters) = (
        events::ALL[number as usize % events::ALL.len()],
        voyage.waters(),
    );
    let [hand, other] = [0, 1].map(|place| Some(voyage.ship.crew[place].name));
    voyage.ship.pending.extend([Happening {
        event,
        telling: voyage.dice.below(event.tellings.len() as u32) as u8,
        cast: Cast { hand, other },
        faction,
        waters,
    }]);
}
