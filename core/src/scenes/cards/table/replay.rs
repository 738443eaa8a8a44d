//! Carrying an action out, and then playing it again an event at a time to show it.

use brinebound_tables::bestiary::Bestiary;

use super::coach::LoadedDie;
use super::focus::Thing;
use super::{Mode, Table};
use crate::rules::cards::duel::{Action, Duel, Refusal};
use crate::rules::cards::event::{Event, Teller};
use crate::rules::cards::record::Stake;
use crate::rules::dice::SeededDice;
use crate::shell::Shell;
use crate::world::parlour::Sitting;

/// An action that has been carried out, and is being shown.
pub(super) struct Replay {
    before: Duel,
    dice: SeededDice,
    action: Action,
    stake: Stake,
    pub(super) shown: Duel,
}

#[inline(never)]
fn carry_out(
    bestiary: &Bestiary,
    duel: &mut Duel,
    stake: Stake,
    action: Action,
    teller: &mut Teller,
) -> Result<(), Refusal> {
    if stake != Stake::Lesson {
        return duel.act(bestiary, action, teller);
    }
    let teller = &mut Teller {
        dice: &mut LoadedDie(teller.dice),
        listener: teller.listener.as_deref_mut().map(|hear| hear as _),
    };
    duel.act(bestiary, action, teller)
}

impl Table {
    /// The game moves on at once, so that it can be saved at any moment of the showing.
    #[inline(never)]
    pub(super) fn act(
        &mut self,
        shell: &mut Shell,
        sitting: &mut Sitting,
        dice: &mut SeededDice,
        action: Action,
    ) {
        let (duel, stake) = (&mut sitting.duel, sitting.stake);
        let replay = Replay {
            before: duel.clone(),
            dice: dice.clone(),
            action,
            stake,
            shown: duel.clone(),
        };
        match carry_out(
            shell.bestiary,
            duel,
            stake,
            action,
            &mut Teller::unheard(dice),
        ) {
            Ok(()) => {
                self.mode = Mode::Showing(replay);
                self.play_on(shell)
            }
            Err(refusal) => self.refuse(shell, refusal),
        };
    }

    pub(super) fn play_on(&mut self, shell: &mut Shell) -> Option<Action> {
        let Mode::Showing(replay) = &mut self.mode else {
            return None;
        };
        self.show.update(shell).then_some(())?;
        let bestiary = shell.bestiary;
        let goes_on = self.show.advance(shell, &replay.dice, &mut |teller| {
            replay.shown.clone_from(&replay.before);
            let done = carry_out(
                bestiary,
                &mut replay.shown,
                replay.stake,
                replay.action,
                teller,
            );
            debug_assert_eq!(done, Ok(()));
        });
        match self.show.event() {
            Some(Event::Began(card) | Event::Fetched(card)) => {
                self.focus.point_at(&replay.shown, Thing::Card(card));
            }
            Some(Event::Prize(_)) => shell.purser.want_autosave(),
            _ => self.focus.fit(&replay.shown),
        }
        (!goes_on).then(|| self.go(Mode::Settling))?
    }
}
