//! The ship with nobody on her, for a fight to be drawn on.

use super::sea::Sea;
use super::ship_view::{DECK, ShipView};
use crate::gfx::{Frame, Point};
use crate::shell::Shell;
use crate::world::voyage::Voyage;

pub(crate) struct ClearedDeck(Sea);

impl ClearedDeck {
    /// The pixel of the deck's plan that is at the top left of the screen.
    pub(crate) const CAMERA: Point = Point::new(-DECK.x, -DECK.y);

    pub(crate) fn new(voyage: &Voyage) -> Self {
        Self(Sea::new(voyage))
    }

    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &Voyage) {
        self.0.update(shell, voyage, false);
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let Some(deck) = &voyage.deck else {
            return;
        };
        let light = self.0.light(shell, deck);
        let ship = ShipView::new(shell, voyage, deck, light, 0);
        self.0.draw(frame, shell, voyage, deck, light);
        ship.draw_hull(frame);
        ship.draw_gear(frame);
    }
}
