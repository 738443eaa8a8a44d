//! What is said when a bout is over: the winner, the bet, the purse, and the champion's offer.

use crate::assets::sound::effects;
use crate::assets::text::{pit as words, port, ship, town};
use crate::gfx::Frame;
use crate::rules::award::Award;
use crate::rules::ship::MAX_CREW;
use crate::scenes::Grown;
use crate::scenes::port::draw_purse;
use crate::scenes::schooling::Schooling;
use crate::shell::Shell;
use crate::ui::{Dialog, Question};
use crate::world::pit::{Bout, Entrant, Settlement, Wager};
use crate::world::voyage::Voyage;

enum Stage {
    Saying(Dialog),
    Learning(Schooling),
    Hiring(Question),
}

/// Each part of the settlement is struck out as it is told.
pub(super) struct Payout {
    untold: Settlement,
    is_happy: bool,
    stage: Stage,
}

impl Payout {
    pub(super) fn new(shell: &mut Shell, bout: &Bout, settlement: Settlement) -> Self {
        let mut is_happy = settlement.laurels.is_some();
        let mut effect = &effects::CHEER;
        let news = settlement
            .winner
            .map_or(Dialog::new(words::DRAW), |winner| {
                let name = bout.contenders[winner].who.name(shell.bestiary);
                let news = words::WINS.with([&name]);
                match settlement.wager {
                    Some(Wager {
                        fighter,
                        stake,
                        odds,
                    }) if fighter == winner => {
                        (is_happy, effect) = (true, &effects::TREASURE);
                        Dialog::new(words::BET_WON.with([&news, &odds.on(stake)]))
                    }
                    Some(Wager { stake, .. }) => {
                        effect = &effects::GRUMBLE;
                        Dialog::new(words::BET_LOST.with([&news, &stake]))
                    }
                    None if settlement.had_entrants => Dialog::new(news),
                    None => Dialog::new(words::NOT_BACKED.with([&news])),
                }
            });
        shell.audio.effect(effect);
        Self {
            untold: settlement,
            is_happy,
            stage: Stage::Saying(news),
        }
    }

    pub(super) fn is_happy(&self) -> bool {
        self.is_happy
    }

    pub(super) fn fills_screen(&self) -> bool {
        matches!(&self.stage, Stage::Learning(schooling) if schooling.fills_screen())
    }

    /// Returns whether all has been told.
    pub(super) fn update(
        &mut self,
        shell: &mut Shell,
        voyage: &mut Voyage,
        grown: &mut Grown,
    ) -> bool {
        let is_read = match &mut self.stage {
            Stage::Saying(dialog) => dialog.update(shell),
            Stage::Learning(schooling) => schooling.update(shell, voyage, grown),
            Stage::Hiring(question) => match question.update(shell) {
                Some(true) if let Ok(hand) = voyage.hire_champion() => {
                    shell.audio.effect(&effects::COIN);
                    shell.purser.want_autosave();
                    let job = ship::JOBS[hand.job as usize];
                    self.stage = Stage::Saying(Dialog::new(port::HIRED.with([&hand.name, &job])));
                    false
                }
                answer => answer.is_some(),
            },
        };
        is_read
            && self
                .next_stage(shell, voyage, grown)
                .map(|stage| self.stage = stage)
                .is_none()
    }

    fn next_stage(
        &mut self,
        shell: &mut Shell,
        voyage: &mut Voyage,
        grown: &mut Grown,
    ) -> Option<Stage> {
        let (untold, bestiary) = (&mut self.untold, shell.bestiary);
        if core::mem::take(&mut untold.had_entrants) {
            return Some(Stage::Saying(match untold.laurels {
                Some(won) => {
                    shell.audio.effect(&effects::COIN);
                    let who = voyage.brawler(won.entrant);
                    let name = who.name(bestiary);
                    let news = words::PURSE.with([&won.purse, &name, &won.experience]);
                    match won.new_rank {
                        Some(rank) => Dialog::new(words::PROMOTED.with([&news, &rank])),
                        None => Dialog::new(news),
                    }
                }
                None => Dialog::new(words::CARRIED_OUT),
            }));
        }
        if let Some(won) = untold.laurels.take()
            && let Entrant::Creature(slot) = won.entrant
            && let Some(schooling) =
                Schooling::begin(shell, voyage, Award::new(won.experience, [slot]), grown)
        {
            return Some(Stage::Learning(schooling));
        }
        shell.purser.want_autosave();
        core::mem::take(&mut untold.outlasted_champion).then(|| offer(voyage))
    }

    pub(super) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        if !self.fills_screen() {
            draw_purse(frame, voyage.gold);
        }
        match &self.stage {
            Stage::Saying(dialog) => dialog.draw(frame, shell),
            Stage::Learning(schooling) => schooling.draw_with_pupil(frame, shell, voyage),
            Stage::Hiring(question) => question.draw(frame, shell),
        }
    }
}

fn offer(voyage: &Voyage) -> Stage {
    let (name, fee) = (voyage.champion().name, voyage.champions_fee());
    let why = if voyage.ship.crew.len() == MAX_CREW {
        port::NO_BERTH
    } else if voyage.gold < fee {
        town::TOO_DEAR
    } else {
        return Stage::Hiring(Question::grave(words::ASK_HIRE.with([&name, &fee])));
    };
    Stage::Saying(Dialog::new(words::CANNOT_HIRE.with([&name, &fee, &why])))
}
