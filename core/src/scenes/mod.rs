//! One scene for each screen. A scene turns buttons into actions, and events into animation.

#![allow(
    clippy::large_enum_variant,
    reason = "there is no heap to move the large ones to"
)]

mod affray;
mod ashore;
mod battle;
mod cards;
mod chart;
mod deck;
mod dungeon;
mod epitaph;
mod evolution;
mod field;
mod front;
mod guide;
mod happening;
mod interlude;
mod journal;
mod landing;
mod menus;
mod naval;
mod pit;
mod port;
#[cfg(test)]
mod rehearsal;
mod scenery;
mod schooling;
mod ship_menu;
mod story;

use brinebound_tables::bestiary::SpeciesId;
use brinebound_tables::sound::Tune;

pub(crate) use self::affray::AffrayScene;
pub(crate) use self::ashore::{Chandlery, Haven, IslandScene};
pub(crate) use self::battle::{BattleScene, Foe};
pub(crate) use self::cards::{Parlour, Tabletop};
pub use self::chart::atlas::{Atlas, AtlasNode};
pub(crate) use self::deck::DeckScene;
pub(crate) use self::dungeon::{DungeonScene, Threshold};
pub(crate) use self::epitaph::Epitaph;
pub(crate) use self::evolution::{Evolution, Grown};
pub(crate) use self::front::{StarterChoice, Title, presses_from_title};
pub(crate) use self::landing::Landing;
use self::menus::pause::PauseMenu;
pub(crate) use self::naval::NavalScene;
pub(crate) use self::pit::PitScene;
pub(crate) use self::port::{Shipwright, Tavern};
pub use self::scenery::DungeonPortrait;
pub(crate) use self::story::StoryScene;
use crate::Start;
use crate::assets::sound::tunes;
use crate::gfx::Frame;
use crate::save::{Loading, Slot};
use crate::shell::Shell;
use crate::world::affray::Affray;
use crate::world::deck::Boarding;
use crate::world::island::Island;
use crate::world::voyage::{Arrival, Charter, Voyage};

/// A voyage that is about to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Commission {
    pub(crate) charter: Charter,
    pub(crate) slot: Option<Slot>,
}

/// Where a scene sends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Title,
    Tabletop,
    Starters(Commission),
    /// With whether the prologue is skipped.
    NewGame(Commission, SpeciesId, bool),
    Skirmish(Commission, Start),
    Continue(Slot),
    /// The island that the ship lies at is made, and then the captain turns up on it.
    Land(Arrival),
    /// The island has been made, and the captain turns up on it.
    Arrive(Arrival),
    Board(Boarding),
    /// Back to where the captain was: ashore, aboard or below ground.
    Island,
    /// Back to the island, through a door.
    Outdoors,
    Haven,
    Chandlery,
    Tavern,
    Shipwright,
    Cards,
    /// Back to the bar, from the automaton.
    LeaveCards,
    Pit,
    /// Back to the bar, from the pit.
    LeavePit,
    /// The mouth of the island's dungeon.
    Threshold,
    /// The door of an adversary's lair.
    Lair,
    /// The beat of the campaign that is due.
    Story,
    /// Down a floor, or else up one.
    Stairs(bool),
    LeaveDungeon,
    Affray(Affray),
    Battle(Foe),
    /// The battle that the ship has been drawn into.
    Naval,
    Evolution(Grown),
}

/// The scene that is showing. They share their memory.
pub(crate) enum Scene {
    Title(Title),
    /// Behind the curtain, on the way from the title. The game itself takes its steps.
    Loading(Loading),
    Tabletop(Tabletop),
    Starters(StarterChoice),
    Epitaph(Epitaph),
    Landing(Landing),
    Island(IslandScene),
    Deck(DeckScene),
    Haven(Haven),
    Chandlery(Chandlery),
    Tavern(Tavern),
    Shipwright(Shipwright),
    Cards(Parlour),
    Pit(PitScene),
    Threshold(Threshold),
    Dungeon(DungeonScene),
    Affray(AffrayScene),
    Naval(NavalScene),
    Battle(BattleScene),
    Evolution(Evolution),
    Story(StoryScene),
}

impl Scene {
    /// A scene that needs a voyage does nothing without one.
    pub(crate) fn update(
        &mut self,
        shell: &mut Shell,
        voyage: Option<&mut Voyage>,
        island: &mut Island,
    ) -> Option<Next> {
        match self {
            Self::Title(scene) => scene.update(shell),
            Self::Loading(_) => None,
            Self::Tabletop(scene) => scene.update(shell),
            Self::Starters(scene) => scene.update(shell),
            Self::Epitaph(scene) => scene.update(shell),
            Self::Landing(scene) => scene.update(shell, voyage?, island),
            Self::Island(scene) => scene.update(shell, voyage?, island),
            Self::Deck(scene) => scene.update(shell, voyage?),
            Self::Haven(scene) => scene.update(shell, voyage?),
            Self::Chandlery(scene) => scene.update(shell, voyage?),
            Self::Tavern(scene) => scene.update(shell, voyage?),
            Self::Cards(scene) => scene.update(shell, voyage?),
            Self::Story(scene) => scene.update(shell, voyage?),
            Self::Pit(scene) => scene.update(shell, voyage?),
            Self::Naval(scene) => scene.update(shell, voyage?),
            Self::Shipwright(scene) => scene.update(shell, voyage?),
            Self::Threshold(scene) => scene.update(shell, voyage?),
            Self::Dungeon(scene) => scene.update(shell, voyage?),
            Self::Affray(scene) => scene.update(shell, voyage?, island),
            Self::Battle(scene) => scene.update(shell, voyage?),
            Self::Evolution(scene) => scene.update(shell, voyage?),
        }
    }

    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        voyage: Option<&Voyage>,
        island: &Island,
    ) {
        match (self, voyage) {
            (Self::Title(scene), _) => scene.draw(frame, shell),
            (Self::Tabletop(scene), _) => scene.draw(frame, shell),
            (Self::Starters(scene), _) => scene.draw(frame, shell),
            (Self::Epitaph(scene), _) => scene.draw(frame, shell),
            (Self::Landing(scene), _) => scene.draw(frame, shell),
            (Self::Island(scene), Some(voyage)) => scene.draw(frame, shell, voyage, island),
            (Self::Deck(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Haven(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Chandlery(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Tavern(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Naval(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Cards(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Story(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Pit(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Shipwright(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Threshold(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Dungeon(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Affray(scene), Some(voyage)) => scene.draw(frame, shell, voyage, island),
            (Self::Battle(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Evolution(scene), Some(voyage)) => scene.draw(frame, shell, voyage),
            (Self::Loading(_), _) | (_, None) => {}
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Title(scene) => scene.name(),
            Self::Loading(_) => "title",
            Self::Starters(_) => "starter",
            Self::Epitaph(_) => "epitaph",
            Self::Landing(scene) => scene.name(),
            Self::Island(scene) => scene.name(),
            Self::Deck(scene) => scene.name(),
            Self::Haven(scene) => scene.name(),
            Self::Chandlery(scene) => scene.name(),
            Self::Tavern(_) => "tavern",
            Self::Cards(_) => "cards",
            Self::Tabletop(_) => "table",
            Self::Story(scene) => scene.name(),
            Self::Pit(_) => "pit",
            Self::Naval(_) => "naval",
            Self::Shipwright(_) => "shipwright",
            Self::Threshold(_) => "threshold",
            Self::Dungeon(scene) => scene.name(),
            Self::Affray(_) => "affray",
            Self::Battle(_) => "battle",
            Self::Evolution(_) => "evolution",
        }
    }

    pub(crate) fn music(&self) -> Option<&'static Tune> {
        match self {
            Self::Title(_) | Self::Loading(_) | Self::Starters(_) => Some(&tunes::TITLE),
            Self::Landing(_) => None,
            Self::Island(scene) => Some(scene.music()),
            Self::Deck(scene) => Some(scene.music()),
            Self::Story(scene) => Some(scene.music()),
            Self::Pit(scene) => Some(scene.music()),
            Self::Naval(scene) => scene.music(),
            Self::Cards(_) | Self::Tabletop(_) => Some(&tunes::CLOCKWORK),
            Self::Haven(_) | Self::Epitaph(_) => Some(&tunes::HAVEN),
            Self::Chandlery(_) | Self::Shipwright(_) => Some(&tunes::TOWN),
            Self::Tavern(_) => Some(&tunes::TAVERN),
            Self::Threshold(_) => Some(&tunes::DUNGEON),
            Self::Dungeon(scene) => scene.music(),
            Self::Affray(scene) => scene.music(),
            Self::Battle(scene) => scene.music(),
            Self::Evolution(_) => Some(&tunes::EVOLUTION),
        }
    }

    /// The pause menu, if it is open.
    pub(crate) fn pause_menu(&self) -> Option<&PauseMenu> {
        match self {
            Self::Island(scene) => scene.pause_menu(),
            Self::Deck(scene) => scene.pause_menu(),
            Self::Haven(scene) => scene.pause_menu(),
            Self::Dungeon(scene) => scene.pause_menu(),
            _ => None,
        }
    }

    pub(crate) fn is_loading(&self) -> bool {
        matches!(self, Self::Loading(_))
    }

    /// Whether a level is being made, which a host with no frames to keep up with need not wait for.
    pub(crate) fn is_building(&self) -> bool {
        matches!(self, Self::Landing(_))
            || matches!(self, Self::Dungeon(scene) if scene.is_building())
    }

    /// Whether a fight, or what it earned, is still being played out.
    pub(crate) fn is_fight(&self) -> bool {
        matches!(
            self,
            Self::Battle(_) | Self::Affray(_) | Self::Naval(_) | Self::Evolution(_)
        ) || matches!(self, Self::Dungeon(scene) if scene.is_fight())
    }
}
