//! The parts of a game that the bot's senses are made from.

use super::Game;
use crate::scenes::Scene;
use crate::world::island::Island;
use crate::world::voyage::Voyage;

impl Game {
    pub(crate) fn insight(&self) -> (&Scene, Option<&Voyage>, &Island) {
        (&self.scene, self.whole_voyage(), &self.island)
    }

    /// Whether the captain is on foot, with nothing being shown or said and no press waiting.
    pub(crate) fn is_at_rest(&self) -> bool {
        !self.is_changing_scene()
            && match &self.scene {
                Scene::Island(scene) => scene.is_at_rest(),
                Scene::Deck(scene) => scene.is_at_rest(),
                Scene::Dungeon(scene) => scene.is_at_rest(),
                _ => false,
            }
    }

    /// Whether the wave is covering the screen, so that no button is heard.
    pub(crate) fn is_changing_scene(&self) -> bool {
        self.curtain.heading().is_some() || self.scene.is_loading() || self.scene.is_building()
    }
}
