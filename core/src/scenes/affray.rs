//! A mutiny on deck, or a clash with a rival crew in the street.

use brinebound_tables::sound::Tune;

use super::deck::ClearedDeck;
use super::field::{Bout, Reckoning, Site};
use super::guide::is_new_to_fights;
use super::{Next, ashore};
use crate::assets::sound::{effects, tunes};
use crate::assets::text::{chart, fray as words};
use crate::gfx::Frame;
use crate::rules::fray::{Events, Fray};
use crate::scenes::epitaph::last_words;
use crate::shell::Shell;
use crate::ui::{Dialog, Question};
use crate::world::affray::{Affray, Venue, Verdict};
use crate::world::island::Island;
use crate::world::score::Death;
use crate::world::voyage::{Arrival, Voyage};

enum Mode {
    /// Both sides have yet to be lined up.
    Gathering,
    Daring(Question),
    Opening(Dialog),
    Fighting,
    Reckoning(Reckoning),
    /// And whether the captain has fallen.
    Closing(Dialog, bool),
}

pub(crate) struct AffrayScene {
    affray: Affray,
    mode: Mode,
    fray: Fray,
    bout: Bout,
    deck: Option<ClearedDeck>,
}

fn venue<'a>(affray: Affray, voyage: &Voyage, island: &'a Island) -> Venue<'a> {
    match affray {
        Affray::Mutiny(_) => Venue::Deck,
        Affray::Clash(_) => Venue::Street(island, voyage.roam.captain.cell),
    }
}

impl AffrayScene {
    pub(crate) fn new(voyage: &Voyage, affray: Affray) -> Self {
        Self {
            affray,
            mode: Mode::Gathering,
            fray: Fray::default(),
            bout: Bout::new(),
            deck: matches!(affray, Affray::Mutiny(_)).then(|| ClearedDeck::new(voyage)),
        }
    }

    #[cfg(feature = "bench")]
    pub(crate) fn field<'a>(&self, voyage: &Voyage, island: &'a Island) -> (&Fray, Venue<'a>) {
        (&self.fray, venue(self.affray, voyage, island))
    }

    pub(crate) fn music(&self) -> Option<&'static Tune> {
        match self.mode {
            Mode::Reckoning(_) => Some(&tunes::VICTORY),
            Mode::Closing(..) => None,
            _ => Some(&tunes::FRAY),
        }
    }

    pub(crate) fn update(
        &mut self,
        shell: &mut Shell,
        voyage: &mut Voyage,
        island: &Island,
    ) -> Option<Next> {
        let venue = venue(self.affray, voyage, island);
        self.bout.animate(shell, &self.fray);
        let next = self.play(shell, voyage, &venue);
        if let Some(deck) = &mut self.deck {
            deck.update(shell, voyage);
            self.bout.stage.camera = ClearedDeck::CAMERA;
        }
        next
    }

    fn play(&mut self, shell: &mut Shell, voyage: &mut Voyage, venue: &Venue) -> Option<Next> {
        self.mode = match &mut self.mode {
            Mode::Gathering => {
                voyage.start_affray(
                    shell.bestiary,
                    self.affray,
                    venue,
                    &mut self.fray,
                    &mut self.bout.finder,
                );
                self.bout.start(&self.fray);
                self.bout.stage.centre_on(self.fray.actor());
                match self.affray {
                    Affray::Mutiny(leader) => {
                        Mode::Opening(Dialog::new(words::MUTINY.with([&leader])))
                    }
                    Affray::Clash(faction) => Mode::Daring(Question::new(
                        words::RIVALS.with([&chart::FACTIONS[faction as usize]]),
                    )),
                }
            }
            Mode::Daring(question) => match question.update(shell)? {
                true if is_new_to_fights(voyage) => Mode::Opening(Dialog::new(words::FIRST_FIGHT)),
                true => Mode::Fighting,
                false => {
                    voyage.back_down();
                    Mode::Closing(Dialog::new(words::BACKED_DOWN), false)
                }
            },
            Mode::Opening(dialog) => dialog.update(shell).then_some(Mode::Fighting)?,
            Mode::Fighting if self.affray.is_over(&self.fray) => self
                .bout
                .stage
                .is_idle()
                .then(|| self.conclude(shell, voyage))?,
            Mode::Fighting => {
                let site = Site {
                    ground: venue,
                    seen: None,
                };
                self.bout.act(
                    shell,
                    voyage,
                    (&mut self.fray, site),
                    &[],
                    &mut Events::default(),
                );
                return None;
            }
            Mode::Reckoning(reckoning) => {
                let grown = reckoning.update(shell, voyage, &self.fray)?;
                shell.purser.want_autosave();
                return Some(grown.next(shell, voyage));
            }
            Mode::Closing(dialog, has_fallen) => {
                dialog.update(shell).then_some(())?;
                if !*has_fallen {
                    return Some(Next::Outdoors);
                }
                let death = match self.affray {
                    Affray::Mutiny(_) => Death::Mutiny,
                    _ => Death::Brawl,
                };
                voyage.suffer_defeat(shell.bestiary, Some(death));
                return Some(Next::Land(Arrival::Waking));
            }
        };
        None
    }

    fn conclude(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Mode {
        self.bout.controls.reset();
        let is_mutiny = self.deck.is_some();
        match voyage.end_affray(shell.bestiary, self.affray, &mut self.fray) {
            Verdict::Won(winnings) => {
                let news = if is_mutiny {
                    words::MUTINY_BROKEN
                } else {
                    words::WON
                };
                Mode::Reckoning(Reckoning::new(shell, news, winnings))
            }
            Verdict::BrokenUp => Mode::Closing(Dialog::new(words::BROKEN_UP), false),
            Verdict::Lost => {
                shell.audio.effect(&effects::DEFEAT);
                let phrase = if is_mutiny {
                    words::DEPOSED
                } else {
                    words::FALLEN
                };
                Mode::Closing(last_words(voyage, &phrase), true)
            }
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage, island: &Island) {
        let (venue, stage) = (venue(self.affray, voyage, island), &self.bout.stage);
        let field = Site {
            ground: &venue,
            seen: None,
        }
        .field(&self.fray, voyage);
        match (&self.mode, &self.deck) {
            (Mode::Reckoning(reckoning), _) if reckoning.fills_screen() => {
                return reckoning.draw(frame, shell, voyage);
            }
            (_, Some(deck)) => deck.draw(frame, shell, voyage),
            (_, None) => ashore::draw_place(frame, shell, voyage, island, stage.camera),
        }
        self.bout.controls.draw_marks(frame, shell, field, stage);
        stage.draw(frame, shell, field, matches!(self.mode, Mode::Fighting));
        stage.draw_pops(frame);
        match &self.mode {
            Mode::Gathering => {}
            Mode::Daring(question) => question.draw(frame, shell),
            Mode::Opening(dialog) | Mode::Closing(dialog, _) => dialog.draw(frame, shell),
            Mode::Reckoning(reckoning) => reckoning.draw(frame, shell, voyage),
            Mode::Fighting => {
                stage.draw_queue(frame, shell, field);
                self.bout.controls.draw(frame, shell, field, stage);
            }
        }
    }
}
