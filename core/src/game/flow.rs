//! Which scene follows which.

use core::task::Poll;

use brinebound_tables::bestiary::SpeciesId;

use super::Game;
use crate::assets::text::island as words;
use crate::curtain::Curtain;
use crate::rules::grid::Direction;
use crate::save::{Loading, Record, Slot, Storage, Warning};
use crate::scenes::{
    AffrayScene, BattleScene, Chandlery, Commission, DeckScene, DungeonScene, Epitaph, Evolution,
    Haven, IslandScene, Landing, NavalScene, Next, Parlour, PitScene, Scene, Shipwright,
    StarterChoice, StoryScene, Tabletop, Tavern, Threshold, Title,
};
use crate::ui::Bookmarks;
use crate::world::deck::Boarding;
use crate::world::voyage::{Arrival, Voyage};

impl Game {
    /// Gives the scene its tick.
    pub(super) fn play(&mut self, storage: &mut dyn Storage) {
        let Some(next) = self
            .scene
            .update(&mut self.shell, self.voyage.as_mut(), &mut self.island)
        else {
            return;
        };
        // A landing looks like the closed curtain, so it need not be covered first.
        if matches!(self.scene, Scene::Landing(_)) {
            self.curtain.cover();
            self.enter(next, storage);
        } else {
            self.curtain.close(next);
        }
    }

    /// Makes the island in one go, for a host that has no frame to keep up with yet.
    pub(super) fn finish_landing(&mut self, storage: &mut dyn Storage) {
        while self.scene.is_building() {
            self.play(storage);
        }
        self.curtain = Curtain::default();
    }

    /// The screen stays covered meanwhile, and so need not be drawn. That leaves the whole frame
    /// for each step.
    #[inline(never)]
    pub(super) fn go_on_loading(&mut self, storage: &mut dyn Storage) {
        let Scene::Loading(loading) = &mut self.scene else {
            return;
        };
        self.curtain.cover();
        let (purser, record) = (&mut self.shell.purser, Record::Voyage(loading.slot));
        match purser.go_on_loading(loading, storage, &mut self.voyage) {
            Poll::Pending => {}
            Poll::Ready(Ok(())) => self.set_out(),
            Poll::Ready(Err(error)) => {
                purser.warn(Warning::NotLoaded(record, error));
                self.enter(Next::Title, storage);
            }
        }
    }

    /// Goes to where a voyage that has just been loaded was saved.
    #[inline(never)]
    pub(super) fn set_out(&mut self) {
        if let Some(voyage) = &self.voyage {
            self.shell.bookmarks = Bookmarks::at(voyage.menu_rows);
            self.scene = match voyage.deck {
                Some(_) => Scene::Deck(DeckScene::new(voyage)),
                None => Scene::Landing(Landing::new(voyage, Arrival::AsSaved)),
            };
        }
    }

    /// It is out of line because the scene holds a whole record.
    #[inline(never)]
    fn begin_loading(&mut self, slot: Slot) {
        self.scene = Scene::Loading(Loading::new(slot));
    }

    #[inline(never)]
    fn begin(&mut self, commission: Commission, starters: &[SpeciesId]) -> &mut Voyage {
        self.shell.purser.begin(commission.slot);
        self.shell.bookmarks = Bookmarks::default();
        self.voyage.insert(Voyage::new(
            self.shell.bestiary,
            commission.charter,
            starters,
        ))
    }

    #[inline(never)]
    pub(super) fn enter(&mut self, next: Next, storage: &mut dyn Storage) {
        self.scene = match next {
            Next::Title => {
                self.voyage = None;
                Scene::Title(Title::new(&self.shell))
            }
            Next::Tabletop => Scene::Tabletop(Tabletop::new(&self.shell)),
            Next::Starters(commission) => Scene::Starters(StarterChoice::new(commission)),
            Next::NewGame(commission, starter, skips) => {
                let bestiary = self.shell.bestiary;
                let voyage = self.begin(commission, &[starter]);
                voyage.wash_up(bestiary);
                if skips {
                    voyage.skip_prologue(bestiary);
                }
                let arrival = if skips { Arrival::Dock } else { Arrival::Wreck };
                Scene::Landing(Landing::new(voyage, arrival))
            }
            Next::Skirmish(commission, start) => {
                let party = self.shell.bestiary.starters;
                Scene::Landing(Landing::for_skirmish(self.begin(commission, &party), start))
            }
            Next::Continue(slot) => return self.begin_loading(slot),
            _ if let Some(
                voyage @ Voyage {
                    death: Some(death), ..
                },
            ) = &self.voyage =>
            {
                self.shell.purser.bury(storage);
                Scene::Epitaph(Epitaph::new(&mut self.shell, voyage, *death))
            }
            _ => return self.enter_on_voyage(next),
        };
    }

    #[inline(never)]
    fn enter_on_voyage(&mut self, next: Next) {
        let (shell, island) = (&mut self.shell, &self.island);
        let Some(voyage) = &mut self.voyage else {
            return;
        };
        let next = match next {
            Next::Stairs(down) => {
                voyage.take_stairs(down);
                shell.purser.want_autosave();
                Next::Outdoors
            }
            Next::LeaveDungeon => {
                voyage.delve = None;
                shell.purser.want_autosave();
                Next::Outdoors
            }
            Next::Arrive(Arrival::AsSaved)
                if voyage.delve.is_some() || voyage.campaign.due.is_some() =>
            {
                voyage.arrive(island, Arrival::AsSaved);
                Next::Island
            }
            _ => next,
        };
        self.scene = match next {
            Next::Board(boarding) => {
                voyage.board(boarding);
                Scene::Deck(match boarding {
                    Boarding::AtHelm => DeckScene::at_chart(shell, voyage),
                    Boarding::From(_) | Boarding::UnderWay => DeckScene::new(voyage),
                })
            }
            Next::Land(arrival) => {
                voyage.deck = None;
                Scene::Landing(Landing::new(voyage, arrival))
            }
            Next::Arrive(Arrival::AsSaved) if voyage.cards.is_at_table() => {
                voyage.arrive(island, Arrival::AsSaved);
                apart(|| Scene::Cards(Parlour::new(voyage)))
            }
            Next::Affray(affray) => apart(|| Scene::Affray(AffrayScene::new(voyage, affray))),
            Next::Threshold => Scene::Threshold(Threshold::new(voyage, None)),
            Next::Lair => Scene::Threshold(Threshold::new(voyage, voyage.chapter_here())),
            Next::Arrive(arrival) => {
                voyage.arrive(island, arrival);
                if arrival == Arrival::Dock {
                    voyage.look_out_for_rival();
                }
                if arrival != Arrival::AsSaved {
                    shell.purser.want_autosave();
                }
                let scene = IslandScene::new(voyage, island);
                Scene::Island(match arrival {
                    Arrival::Waking if voyage.haven.is_some() => {
                        scene.saying(&words::WAKE_AT_HAVEN.with([&voyage.isle().name]))
                    }
                    Arrival::Waking => scene.saying(&words::WAKE_ON_BEACH),
                    Arrival::Dock => scene.announcing(),
                    Arrival::Wreck | Arrival::BesideGrass | Arrival::AsSaved => scene,
                })
            }
            Next::Haven => {
                shell.purser.want_autosave();
                Scene::Haven(Haven::new(shell, voyage, island))
            }
            Next::Chandlery => Scene::Chandlery(Chandlery::new(shell, voyage)),
            Next::Tavern => Scene::Tavern(Tavern::new()),
            Next::Cards => apart(|| Scene::Cards(Parlour::new(voyage))),
            Next::LeaveCards => Scene::Tavern(Tavern::after_cards()),
            Next::Naval if let Some(battle) = voyage.join_battle(shell.bestiary) => {
                apart(|| Scene::Naval(NavalScene::new(battle, voyage)))
            }
            Next::Pit => apart(|| Scene::Pit(PitScene::new())),
            Next::LeavePit => Scene::Tavern(Tavern::after_pit()),
            Next::Shipwright => Scene::Shipwright(Shipwright::new()),
            Next::Battle(foe) => {
                apart(|| Scene::Battle(BattleScene::new(shell, voyage, island, foe)))
            }
            Next::Evolution(grown) if let Some(scene) = Evolution::new(shell, voyage, grown) => {
                Scene::Evolution(scene)
            }
            _ if let Some(scene) = StoryScene::new(shell, voyage) => Scene::Story(scene),
            _ if let (Some(_), Some(dungeon)) = (&voyage.delve, voyage.dungeon()) => {
                apart(|| Scene::Dungeon(DungeonScene::new(voyage, dungeon)))
            }
            _ if voyage.deck.is_some() => Scene::Deck(DeckScene::new(voyage)),
            _ => {
                if next == Next::Outdoors {
                    voyage.roam.captain.facing = Direction::South;
                }
                Scene::Island(IslandScene::new(voyage, island))
            }
        };
    }
}

/// Makes a large scene in a stack frame of its own. Otherwise the caller's would have room for the
/// parts of all such scenes at once.
#[inline(never)]
fn apart(make: impl FnOnce() -> Scene) -> Scene {
    make()
}
