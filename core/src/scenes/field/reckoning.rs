//! What is said after a fight on foot has been won.

use super::name;
use crate::assets::sound::effects;
use crate::assets::text::fray as words;
use crate::gfx::Frame;
use crate::rules::fray::{Fray, State, UnitId, Who};
use crate::rules::gold::Gold;
use crate::scenes::Grown;
use crate::scenes::schooling::Schooling;
use crate::shell::Shell;
use crate::ui::Dialog;
use crate::world::squad::Winnings;
use crate::world::voyage::Voyage;

enum Page {
    Saying(Dialog),
    Learning(Schooling),
}

/// The gold, then the dead, then new ranks, and then the party's experience.
pub(crate) struct Reckoning {
    winnings: Winnings,
    page: Page,
    /// The units up to this one have been mourned, if they are to be.
    mourned: u8,
    is_award_told: bool,
    grown: Grown,
}

impl Reckoning {
    pub(crate) fn new(shell: &mut Shell, opening: &str, winnings: Winnings) -> Self {
        shell.audio.effect(&effects::CHEER);
        let purse = words::PURSES.with([&winnings.gold]);
        let news = core::fmt::from_fn(|f| {
            f.write_str(opening)?;
            if winnings.gold > Gold::ZERO {
                write!(f, " {purse}")?;
            }
            Ok(())
        });
        Self {
            page: Page::Saying(Dialog::new(news)),
            winnings: winnings.clone(),
            mourned: 0,
            is_award_told: false,
            grown: Grown::default(),
        }
    }

    pub(crate) fn fills_screen(&self) -> bool {
        matches!(&self.page, Page::Learning(schooling) if schooling.fills_screen())
    }

    /// Says who gained a level, once all has been said.
    pub(crate) fn update(
        &mut self,
        shell: &mut Shell,
        voyage: &mut Voyage,
        fray: &Fray,
    ) -> Option<Grown> {
        match &mut self.page {
            Page::Saying(dialog) => dialog.update(shell).then_some(())?,
            Page::Learning(schooling) => {
                return schooling
                    .update(shell, voyage, &mut self.grown)
                    .then_some(self.grown);
            }
        }

        let is_lost =
            |&id: &UnitId| matches!((fray[id].who, fray[id].state), (Who::Hand(..), State::Down));
        self.page = if let Some(id) = fray.ids().skip(self.mourned.into()).find(is_lost) {
            self.mourned = id.0 + 1;
            Page::Saying(Dialog::new(
                words::MOURNED.with([&name(shell.bestiary, fray[id].who)]),
            ))
        } else if !self.winnings.promoted.is_empty() {
            shell.audio.effect(&effects::STAT_UP);
            Page::Saying(promotions(shell, &mut self.winnings))
        } else if !core::mem::replace(&mut self.is_award_told, true) {
            Page::Saying(Schooling::announce(
                shell,
                &voyage.party,
                self.winnings.award,
            ))
        } else if let Some(schooling) =
            Schooling::begin(shell, voyage, self.winnings.award, &mut self.grown)
        {
            Page::Learning(schooling)
        } else {
            return Some(self.grown);
        };
        None
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        match &self.page {
            Page::Saying(dialog) => dialog.draw(frame, shell),
            Page::Learning(schooling) => schooling.draw_with_pupil(frame, shell, voyage),
        }
    }
}

/// Tells of the next few who rose. A whole crew would be too many for one dialog.
fn promotions(shell: &Shell, winnings: &mut Winnings) -> Dialog {
    const AT_ONCE: usize = 6;
    let count = winnings.promoted.len().min(AT_ONCE);
    let list = core::fmt::from_fn(|f| {
        let commas = core::iter::once("").chain(core::iter::repeat(", "));
        let mut told = winnings.promoted[..count].iter().zip(commas);
        told.try_for_each(|(&(who, rank), comma)| {
            let name = name(shell.bestiary, who);
            write!(f, "{comma}{}", words::RANKED.with([&name, &rank]))
        })
    });
    let dialog = Dialog::new(words::PROMOTED.with([&list]));
    (0..count).for_each(|_| _ = winnings.promoted.remove(0));
    dialog
}

#[cfg(test)]
mod tests {
    use std::string::String;

    use super::*;
    use crate::rules::ship::Drink;
    use crate::scenes::rehearsal::stage;

    #[test]
    fn a_whole_crew_that_rises_is_named() {
        let (shell, voyage) = stage(Drink::Clear);
        let (mut winnings, mut said) = (Winnings::default(), String::new());
        let hands = voyage
            .ship
            .crew
            .iter()
            .map(|it| Who::Hand(it.name, it.look));
        winnings
            .promoted
            .extend(hands.chain([Who::Captain]).map(|who| (who, 10)));
        while !winnings.promoted.is_empty() {
            said += promotions(&shell, &mut winnings).text();
        }
        assert_eq!(said.matches("(10)").count(), voyage.ship.crew.len() + 1);
    }
}
