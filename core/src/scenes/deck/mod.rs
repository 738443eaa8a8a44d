//! Aboard the ship, at anchor and under way.

mod captions;
mod cleared;
mod light;
mod outfit;
mod reach;
mod sea;
mod ship_view;

use brinebound_tables::sound::Tune;

pub(crate) use self::cleared::ClearedDeck;
use self::reach::Sight;
use self::sea::Sea;
use self::ship_view::ShipView;
use super::chart::Chart;
use super::happening::HappeningScene;
use super::interlude::Interlude;
use super::journal::announce;
use super::menus::hold::HoldMenu;
use super::menus::pause::PauseMenu;
use super::ship_menu::ShipMenu;
use super::{Foe, Next, guide};
use crate::Buttons;
use crate::assets::sound::{effects, tunes};
use crate::assets::text::{common, deck as words, island, menus};
use crate::gfx::Frame;
use crate::rules::ship::Fight;
use crate::shell::Shell;
use crate::ui::{Dialog, Key, Step};
use crate::world::affray::Affray;
use crate::world::deck::{Activity, Aim, Deck, Feat, Verb, Watch, Who};
use crate::world::voyage::{Arrival, Voyage};

/// The ticks that the captain leans on someone before squeezing past. A tap only turns to them.
const SHOVE_TICKS: u8 = 9;

static SHANTIES: [&Tune; 3] = [&tunes::SHANTY_1, &tunes::SHANTY_2, &tunes::SHANTY_3];

/// Time passes only in the first.
enum Mode {
    OnDeck,
    Talking(Dialog),
    Paused(PauseMenu),
    /// The chart opens a tick later, for a tick of life on deck leaves no time to draw it.
    Unrolling,
    Chart(Chart),
    Hold(HoldMenu),
    Log(ShipMenu),
    Happening(HappeningScene),
    Interlude(Interlude),
}

pub(crate) struct DeckScene {
    mode: Mode,
    sea: Sea,
    tune: &'static Tune,
    /// Whether the hours are racing by until something happens.
    skipping: bool,
    /// A tap that came during a step, kept for the next.
    tapped: Buttons,
    /// The ticks that the captain has been walking into something.
    blocked: u8,
}

impl DeckScene {
    pub(crate) fn new(voyage: &Voyage) -> Self {
        Self {
            mode: Mode::OnDeck,
            sea: Sea::new(voyage),
            tune: &tunes::SEA,
            skipping: false,
            tapped: Buttons::NONE,
            blocked: 0,
        }
    }

    pub(crate) fn at_chart(shell: &Shell, voyage: &Voyage) -> Self {
        Self {
            mode: Mode::Chart(Chart::new(shell, voyage)),
            ..Self::new(voyage)
        }
    }

    pub(crate) fn pause_menu(&self) -> Option<&PauseMenu> {
        match &self.mode {
            Mode::Paused(menu) => Some(menu),
            _ => None,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        match &self.mode {
            Mode::OnDeck
            | Mode::Unrolling
            | Mode::Talking(_)
            | Mode::Happening(_)
            | Mode::Interlude(_) => "voyage",
            Mode::Paused(menu) => menu.name(),
            Mode::Chart(_) => "chart",
            Mode::Hold(_) => "hold",
            Mode::Log(_) => "ship",
        }
    }

    #[cfg(feature = "autoplay")]
    pub(crate) fn is_at_rest(&self) -> bool {
        matches!(self.mode, Mode::OnDeck)
            && !self.skipping
            && self.tapped == Buttons::NONE
            && self.blocked == 0
    }

    pub(crate) fn music(&self) -> &'static Tune {
        self.tune
    }

    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        // A happening stops being pending before its outcome has been read.
        if !matches!(self.mode, Mode::Happening(_)) {
            self.sea.weather = voyage.sky();
        }
        if self.pause_menu().is_none() {
            self.sea.update(shell, voyage, self.skipping);
        }
        self.tune = match voyage.deck {
            Some(Deck { song: Some(_), .. }) => SHANTIES[voyage.ship.shanty as usize],
            _ => &tunes::SEA,
        };
        let closed = match &mut self.mode {
            Mode::OnDeck => return self.live(shell, voyage),
            Mode::Unrolling => {
                self.mode = Mode::Chart(Chart::new(shell, voyage));
                false
            }
            Mode::Talking(dialog) => dialog.update(shell),
            Mode::Hold(menu) => menu.update(shell, voyage),
            Mode::Happening(happening) => happening.update(shell, voyage),
            Mode::Paused(menu) => match menu.update(shell, voyage) {
                Step::Pick(next) => return Some(next),
                step => step == Step::Back,
            },
            Mode::Interlude(interlude) => match interlude.update(shell, voyage) {
                Step::Pick(next) => return Some(next),
                step => step == Step::Back,
            },
            Mode::Chart(chart) => {
                let step = chart.update(shell, voyage);
                if let Step::Pick(to) = step
                    && voyage.set_course(to)
                {
                    shell.audio.effect(&effects::WHISTLE);
                }
                step != Step::Stay
            }
            Mode::Log(menu) => menu.update(shell, voyage),
        };
        if closed {
            self.mode = Mode::OnDeck;
        }
        None
    }

    /// A tick of life on deck.
    fn live(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        if let Some(quest) = voyage.keep_lookout() {
            (self.skipping, self.mode) = (false, Mode::Talking(announce(shell, quest)));
            return None;
        }
        let watch = Watch::of(&voyage.ship);
        let deck = voyage.deck.as_mut()?;
        if let Some(fight) = voyage.ship.fight {
            deck.song = None;
            return Some(match fight {
                Fight::Naval(_) => Next::Naval,
                Fight::Mutiny(leader) => Next::Affray(Affray::Mutiny(leader)),
                Fight::Duel(stranger) => Next::Battle(Foe::Captain(stranger)),
            });
        }
        if !voyage.ship.pending.is_empty() {
            (self.skipping, deck.song) = (false, None);
            self.mode = HappeningScene::new(shell, voyage).map_or(Mode::OnDeck, Mode::Happening);
            return None;
        }
        if voyage.campaign.due.is_some() {
            deck.song = None;
            return Some(Next::Story);
        }
        if let Some(cue) = voyage.cue_aboard() {
            self.skipping = false;
            self.mode = Mode::Interlude(Interlude::new(shell, voyage, None, cue));
            return None;
        }
        let deck = voyage.deck.as_mut()?;
        match deck.tick(&watch) {
            Some(Feat::UnderWay) => shell.audio.effect(&effects::CHEER),
            Some(Feat::Anchored) => {
                shell.audio.effect(&effects::SPLASH);
                voyage.make_port();
                return Some(Next::Land(Arrival::Dock));
            }
            None => {}
        }

        if self.skipping {
            self.skipping = shell.pad.fresh == Buttons::NONE && deck.aim != Aim::ComeToAnchor;
        } else if can_skip(deck) && shell.pad.held.axes() == (0, 0) && shell.toggled(Buttons::B) {
            (self.skipping, deck.song) = (true, None);
        }
        if self.skipping {
            if deck.captain.busy.is_none() {
                deck.perform(Who::Captain, Verb::Begin(Activity::Rest), &watch);
            }
        } else if let Some(menu) = PauseMenu::opened(shell) {
            self.mode = Mode::Paused(menu);
        } else if self.steer(shell, deck, &watch)
            && let Some(sight) = Sight::ahead(voyage)
            && let Some(next) = self.examine(shell, voyage, sight, &watch)
        {
            return Some(next);
        }
        if voyage.sail(shell.bestiary, self.skipping) {
            shell.audio.effect(&effects::BELL);
        }
        None
    }

    /// Turns the pad into the captain's steps. Returns whether A is to be answered now.
    fn steer(&mut self, shell: &mut Shell, deck: &mut Deck, watch: &Watch) -> bool {
        if shell.pad.fresh.axes() != (0, 0) || shell.pad.pressed(Buttons::A) {
            self.tapped = shell.pad.fresh;
        }
        if deck.captain.walker.is_moving() {
            return false;
        }
        let tapped = core::mem::take(&mut self.tapped);
        let axes = shell.pad.steering(tapped).axes();
        if tapped.contains(Buttons::A) {
            return true;
        }
        let step = Verb::Step {
            axes,
            running: shell.is_hurried(),
        };
        let free = axes == (0, 0)
            || deck.perform(Who::Captain, step, watch)
            || self.blocked >= SHOVE_TICKS && deck.perform(Who::Captain, Verb::SqueezePast, watch);
        if !free && self.blocked == 0 {
            shell.audio.effect(&effects::BUMP);
        }
        self.blocked = if free {
            0
        } else {
            self.blocked.saturating_add(1)
        };
        false
    }

    pub(crate) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        match &self.mode {
            Mode::Chart(chart) => return chart.draw(frame, shell, voyage),
            Mode::Hold(menu) => return menu.draw(frame, shell, voyage),
            Mode::Log(menu) => return menu.draw(frame, shell, voyage),
            Mode::Paused(menu) if menu.fills_screen() => return menu.draw(frame, shell, voyage),
            _ => {}
        }
        let Some(deck) = &voyage.deck else {
            return;
        };
        let light = self.sea.light(shell, deck);
        let ship = ShipView::new(shell, voyage, deck, light, self.sea.heave(shell));
        self.sea.draw(frame, shell, voyage, deck, light);
        ship.draw_hull(frame);
        self.sea.draw_spray(frame, shell, light);
        ship.draw_deck(frame);
        self.sea.draw_weather(frame, shell, light);
        captions::draw_bar(frame, voyage, deck, self.sea.weather);
        match &self.mode {
            Mode::Talking(dialog) => dialog.draw(frame, shell),
            Mode::Paused(menu) => menu.draw(frame, shell, voyage),
            Mode::Happening(happening) => happening.draw(frame, shell, voyage),
            Mode::Interlude(interlude) => interlude.draw(frame, shell, voyage),
            _ => {
                guide::draw_step(frame, shell, voyage);
                captions::draw_pointers(frame, shell, &ship, deck);
                captions::draw_remark(frame, &ship, voyage, deck);
                captions::draw_song(frame, voyage, deck);
                self.draw_hints(frame, voyage, deck);
            }
        }
    }

    fn draw_hints(&self, frame: &mut Frame, voyage: &Voyage, deck: &Deck) {
        if self.skipping {
            return frame.hints(&[(Key::B, words::STOP_SKIPPING)]);
        }
        frame.hints(&[
            Sight::ahead(voyage).map_or((Key::Pad, island::WALK), |sight| (Key::A, sight.hint())),
            (
                Key::B,
                if can_skip(deck) {
                    words::SKIP
                } else {
                    island::RUN
                },
            ),
            (Key::X, common::MENU),
            (Key::Y, menus::BAG),
        ]);
    }
}

/// Whether the passage would go on with the captain asleep.
fn can_skip(deck: &Deck) -> bool {
    deck.aim == Aim::KeepSailing || deck.aim == Aim::MakeReady && !deck.hands.is_empty()
}
