//! Giving a creature a nickname.

use crate::assets::text::menus;
use crate::gfx::{Frame, Point};
use crate::rules::creature::Creature;
use crate::rules::nickname::Nickname;
use crate::shell::Shell;
use crate::ui::{Keyboard, Step, Typing};

#[derive(Clone, Debug)]
pub(crate) struct Naming(Keyboard);

impl Naming {
    pub(crate) fn new() -> Self {
        Self(Keyboard::new(Typing::Nickname))
    }

    /// Returns whether it has closed.
    pub(crate) fn update(&mut self, shell: &mut Shell, creature: &mut Creature) -> bool {
        let step = self.0.update(shell);
        if step == Step::Pick(()) {
            creature.rename(Nickname::new(self.0.text()));
        }
        step != Step::Stay
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, creature: &Creature) {
        let species = shell.bestiary[creature.species].name;
        self.0.draw(
            frame,
            shell,
            menus::NICKNAME,
            menus::IF_UNNAMED.with([&species]),
        );
        frame.creature_icon(Point::new(6, 29), shell.bestiary, creature);
    }
}
