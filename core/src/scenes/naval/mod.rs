//! A battle between two ships.
//!
//! The rules run ahead by a few turns, and the [`Show`] catches up with them. When it has, and the
//! turn is the captain's, the [`Quarterdeck`] takes the buttons.

mod aiming;
mod choice;
mod cues;
mod director;
mod finale;
mod gauges;
mod menu;
mod order_form;
mod quarterdeck;
mod refusal;
mod report;
mod rigging;
mod scenery;
mod sea;
mod ship;
mod show;
mod sign;
mod sparks;
#[cfg(test)]
mod tests;
mod view;

use brinebound_tables::sound::Tune;

use self::finale::Finale;
use self::quarterdeck::Quarterdeck;
use self::sea::Sea;
use self::show::Show;
use self::view::{View, between};
use super::Next;
use super::field::Field;
use crate::Buttons;
use crate::assets::sound::tunes;
use crate::gfx::Frame;
use crate::rules::fray::Side;
use crate::rules::movement::Finder;
use crate::rules::naval::{Battle, Status};
use crate::shell::Shell;
use crate::world::voyage::Voyage;

/// The slices of the rules' work that a tick has time for, and how many of them may be thinking.
const POLLS: usize = 5;
const THOUGHTS: usize = 2;
/// From this many fires on, the decks are a blaze.
const BLAZE: usize = 5;

pub(crate) struct NavalScene {
    battle: Battle,
    finder: Finder,
    show: Show,
    quarterdeck: Quarterdeck,
    sea: Sea,
    view: View,
    /// Whether the fight was last at close quarters. The view changes when that does.
    was_close: bool,
    finale: Option<Finale>,
}

fn field<'a>(battle: &'a Battle, voyage: &'a Voyage) -> Field<'a> {
    Field {
        fray: battle.fray(),
        ground: battle.arena(),
        bag: &voyage.bag,
        seen: None,
    }
}

impl NavalScene {
    #[cfg(any(feature = "autoplay", feature = "bench"))]
    pub(crate) fn battle(&self) -> &Battle {
        &self.battle
    }

    #[inline(never)]
    pub(crate) fn new(battle: Battle, voyage: &Voyage) -> Self {
        Self {
            finder: Finder::new(),
            show: Show::new(&battle),
            quarterdeck: Quarterdeck::new(&battle, voyage.ship.battles == 0),
            sea: Sea::new(voyage.weather()),
            view: View {
                is_wide: true,
                centre: between(battle.arena()),
                ..View::default()
            },
            was_close: false,
            finale: None,
            battle,
        }
    }

    pub(crate) fn music(&self) -> Option<&'static Tune> {
        match &self.finale {
            None => Some(&tunes::BROADSIDE),
            Some(finale) => finale.is_celebrating().then_some(&tunes::VICTORY),
        }
    }

    /// Whether the player is being waited for.
    fn is_captains_turn(&self) -> bool {
        self.battle.status() == Status::Captain && self.show.is_idle()
    }

    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        self.sea.update(self.show.arena.vessel(Side::Ours).speed());
        self.show.update(shell, &self.battle);
        let mut next = None;
        if let Some(finale) = &mut self.finale {
            next = finale.update(shell, voyage, &mut self.show);
        } else if self.show.ending.is_some() {
            let spoils = voyage.settle_sea_fight(shell.bestiary, &self.battle)?;
            self.quarterdeck.stand_down();
            self.finale = Some(Finale::new(
                shell,
                &mut self.show,
                spoils,
                voyage.death.is_some(),
            ));
        } else if self.is_captains_turn() {
            self.command(shell, voyage);
        } else {
            self.run_ahead(shell, voyage);
        }
        self.direct(shell);
        next
    }

    /// The close view is slow to draw. With a blaze in it, there is time for only one thought.
    fn is_short_of_time(&self) -> bool {
        let fires = |side| self.show.arena.vessel(side).fires().take(BLAZE).count();
        !self.view.is_wide && fires(Side::Ours) + fires(Side::Theirs) >= BLAZE
    }

    fn run_ahead(&mut self, shell: &mut Shell, voyage: &mut Voyage) {
        if shell.toggled(Buttons::Y) {
            self.view.is_wide ^= true;
        }
        let mut thoughts = usize::from(self.is_short_of_time());
        for _ in 0..POLLS {
            thoughts += usize::from(self.battle.must_think());
            if thoughts > THOUGHTS
                || !self.show.wants_more()
                || self.battle.status() != Status::Busy
            {
                return;
            }
            self.battle
                .poll(&mut self.finder, &mut voyage.dice, self.show.inbox());
            self.show.play(shell, &self.battle);
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        let (show, battle) = (&self.show, &self.battle);
        if let Some(report) = self.quarterdeck.report() {
            return report.draw(frame, shell, battle);
        } else if let Some(schooling) = self.finale.as_ref().and_then(Finale::full_page) {
            return schooling.draw(frame, shell, voyage);
        }
        let field = Field {
            seen: self
                .finale
                .as_ref()
                .and_then(|finale| finale.afloat.as_ref()),
            ..field(battle, voyage)
        };
        self.draw_arena(frame, shell, field);
        if let Some(finale) = &self.finale {
            return finale.draw(frame, shell, voyage);
        }
        show.stage.draw_queue(frame, shell, field);
        gauges::draw(frame, shell, show, battle);
        gauges::draw_shout(frame, &show.shout);
        self.draw_commands(frame, shell, field);
    }
}
