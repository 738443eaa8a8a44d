//! Picking the creature that a card is played on, or the one to retreat to.

use super::{Mode, Table, orders};
use crate::Buttons;
use crate::assets::sound::effects;
use crate::rules::cards::card::Card;
use crate::rules::cards::duel::{Action, Aim, Duel, Spot};
use crate::shell::Shell;

fn aimed(card: Option<Card>, spot: Spot) -> Action {
    card.map_or(Action::Retreat(spot), |card| {
        Action::Play(card, Aim::Spot(spot))
    })
}

impl Table {
    /// A sole target is picked for the player.
    pub(super) fn start_aiming(
        &mut self,
        shell: &mut Shell,
        duel: &Duel,
        card: Option<Card>,
    ) -> Option<Action> {
        let mut targets =
            Spot::all().filter(|&spot| duel.check(shell.bestiary, aimed(card, spot)).is_ok());
        let advised = Spot::all().find(|&spot| self.advice == Some(aimed(card, spot)));
        match (targets.next(), targets.next()) {
            (Some(first), Some(_)) => self.go(Mode::Aiming(card, advised.unwrap_or(first))),
            (Some(only), None) => Some(aimed(card, only)),
            _ => self.refuse(shell, orders::check_retreat(shell.bestiary, duel).err()?),
        }
    }

    pub(super) fn aim(
        &mut self,
        shell: &mut Shell,
        duel: &Duel,
        card: Option<Card>,
        spot: Spot,
    ) -> Option<Action> {
        if shell.cancelled() {
            return self.go(Mode::Browsing);
        }
        if shell.pad.pressed(Buttons::A) {
            return Some(aimed(card, spot));
        }
        let (across, down) = shell.pad.nudged.axes();
        let spots = Spot::all().count();
        let step = match across + down {
            0 => return None,
            1.. => 1,
            _ => spots - 1,
        };
        shell.audio.effect(&effects::CURSOR);
        let mut round =
            (1..spots).filter_map(|steps| Spot::new((spot.index() + steps * step) % spots));
        let next = round.find(|&next| duel.check(shell.bestiary, aimed(card, next)).is_ok())?;
        self.go(Mode::Aiming(card, next))
    }
}
