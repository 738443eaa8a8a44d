//! How a battle ends: a ship goes down, strikes or slips away, and the spoils are counted.

use super::ship::Ship;
use super::show::Show;
use super::sparks::Spark;
use super::view::{View, WINDOW, midships};
use crate::assets::art::sprites::deck::{CASK, WAKE};
use crate::assets::palette::INK;
use crate::assets::sound::effects;
use crate::assets::text::{common, naval as words, vessel};
use crate::gfx::{self, Frame, Look, Pen, Point, Rect, SCREEN, TILE};
use crate::math::Progress;
use crate::rules::award::Award;
use crate::rules::fray::Side;
use crate::rules::grid::{Cell, CellSet};
use crate::rules::naval::{Ending, System};
use crate::rules::ship::spoils::Spoils;
use crate::scenes::happening::draw_changes;
use crate::scenes::schooling::Schooling;
use crate::scenes::{Grown, Next};
use crate::shell::Shell;
use crate::ui::{DARK, Dialog, Emblem, GOLDEN, Key, Question};
use crate::world::voyage::{Arrival, Voyage};

/// It takes the place of the queue and the gauges.
const BANNER: Rect = Rect::new(0, 0, SCREEN, WINDOW.y);
const SINKING_TICKS: u16 = 210;
const PAUSE_TICKS: u16 = 70;
/// How far a ship sinks before the last of her masts is under.
const DEPTH: i32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Victory,
    Defeat,
    Parting,
}

enum Page {
    Watching,
    Spoils(Dialog),
    /// What became of a hand or a ship, with how many of the fallen have been named.
    Farewell(Dialog, usize),
    Prize(Question),
    Earning(Dialog, Award),
    Learning(Schooling),
}

pub(super) struct Finale {
    spoils: Spoils,
    /// If a ship sinks, the cells of the other. Only what is on those is still to be seen.
    pub(super) afloat: Option<CellSet>,
    /// Whether it has ended the voyage.
    is_fatal: bool,
    age: u16,
    page: Page,
    grown: Grown,
}

impl Finale {
    pub(super) fn new(
        shell: &mut Shell,
        show: &mut Show,
        mut spoils: Spoils,
        is_fatal: bool,
    ) -> Self {
        if is_fatal {
            spoils.changes.clear();
        }
        let mut afloat = None;
        if let Ending::Sunk(side) = spoils.ending {
            shell.audio.effect(&effects::FOUNDER);
            let (cells, class) = (
                afloat.insert(CellSet::EMPTY),
                show.arena.vessel(side.other()).class(),
            );
            for y in 0..class.beam() {
                for x in 0..class.length() {
                    cells.insert(show.arena.global(side.other(), Cell::new(x, y)));
                }
            }
        }
        Self {
            spoils,
            afloat,
            is_fatal,
            age: 0,
            page: Page::Watching,
            grown: Grown::default(),
        }
    }

    fn verdict(&self) -> Verdict {
        match self.spoils.ending {
            Ending::Escaped(_) | Ending::Nightfall => Verdict::Parting,
            Ending::Sunk(loser) | Ending::Captured(loser) | Ending::Surrendered(loser) => {
                [Verdict::Defeat, Verdict::Victory][loser as usize]
            }
        }
    }

    pub(super) fn is_celebrating(&self) -> bool {
        self.verdict() == Verdict::Victory && !matches!(self.page, Page::Watching)
    }

    /// A lesson that covers the ships.
    pub(super) fn full_page(&self) -> Option<&Schooling> {
        match &self.page {
            Page::Learning(schooling) if schooling.fills_screen() => Some(schooling),
            _ => None,
        }
    }

    /// How far a ship that sinks has gone down.
    fn depth(&self) -> i32 {
        let progress = Progress::of(self.age.into(), SINKING_TICKS.into());
        progress.between(0, progress.between(DEPTH / 2, DEPTH + 20))
    }

    pub(super) fn update(
        &mut self,
        shell: &mut Shell,
        voyage: &mut Voyage,
        show: &mut Show,
    ) -> Option<Next> {
        let named = match &mut self.page {
            Page::Watching => {
                self.watch(shell, show);
                return None;
            }
            Page::Spoils(dialog) => {
                dialog.update(shell).then_some(())?;
                let is_taken = matches!(
                    self.spoils.ending,
                    Ending::Captured(Side::Theirs) | Ending::Surrendered(Side::Theirs)
                );
                if is_taken && self.spoils.prize.is_none() {
                    self.page = Page::Farewell(Dialog::new(words::NO_BETTER), 0);
                    return None;
                }
                0
            }
            Page::Farewell(dialog, named) => dialog.update(shell).then_some(*named)?,
            Page::Earning(dialog, award) => {
                dialog.update(shell).then_some(())?;
                if let Some(schooling) = Schooling::begin(shell, voyage, *award, &mut self.grown) {
                    self.page = Page::Learning(schooling);
                    return None;
                }
                self.spoils.fallen.len()
            }
            Page::Learning(schooling) => {
                let is_given = schooling.update(shell, voyage, &mut self.grown);
                is_given.then_some(self.spoils.fallen.len())?
            }
            Page::Prize(question) => {
                let moves = question.update(shell)?;
                let (prize, own) = (self.spoils.prize.take()?, voyage.ship.fabric.class);
                if moves {
                    voyage.ship.move_into(prize);
                    voyage.refit();
                }
                let left = vessel::KINDS[if moves { own } else { prize.class } as usize];
                let news = words::CAST_ADRIFT.with([&words::OWNERS[usize::from(moves)], &left]);
                self.page = Page::Farewell(Dialog::new(news), self.spoils.fallen.len());
                return None;
            }
        };
        self.page = match (self.spoils.fallen.get(named), self.spoils.prize) {
            (Some(name), _) => Page::Farewell(Dialog::new(words::MOURNED.with([name])), named + 1),
            (None, Some(prize)) => {
                let kinds = [prize.class, voyage.ship.fabric.class]
                    .map(|class| vessel::KINDS[class as usize]);
                let hulls = [prize.condition(System::Hull).get(), voyage.ship.hull.get()];
                let question = words::ASK_PRIZE.with([&kinds[0], &hulls[0], &kinds[1], &hulls[1]]);
                let crates = voyage.ship.stowage.crates();
                Page::Prize(match crates.saturating_sub(prize.class.design().hold) {
                    0 => Question::grave(question),
                    excess => Question::grave(words::CRAMPED.with([&excess, &question])),
                })
            }
            (None, None) if let Some(award) = self.spoils.award.take() => {
                Page::Earning(Schooling::announce(shell, &voyage.party, award), award)
            }
            (None, None) if self.spoils.is_defeat() => return Some(Next::Land(Arrival::Waking)),
            (None, None) => {
                shell.purser.want_autosave();
                return Some(self.grown.next(shell, voyage));
            }
        };
        None
    }

    fn watch(&mut self, shell: &mut Shell, show: &mut Show) {
        let before = self.age;
        self.age = before
            .saturating_add(shell.animation_pace())
            .min(SINKING_TICKS);
        let (ticks, told) = match self.spoils.ending {
            Ending::Sunk(side) => {
                if before / 8 != self.age / 8 {
                    let beam = i32::from(show.arena.vessel(side).class().beam());
                    let along = Point::new(
                        i32::from(self.age) * 37 % 160 - 80,
                        (TILE * beam - self.depth()) / 2 + 14,
                    );
                    show.sparks
                        .add(Spark::Splash, midships(&show.arena, side) + along, 0);
                }
                (SINKING_TICKS, side as usize)
            }
            Ending::Captured(side) => (PAUSE_TICKS, 2 + side as usize),
            Ending::Surrendered(side) => (PAUSE_TICKS, 4 + side as usize),
            Ending::Escaped(side) => {
                show.slide = Point::new([-3, 3][side as usize], -2) * i32::from(self.age);
                (PAUSE_TICKS, 6 + side as usize)
            }
            Ending::Nightfall => (PAUSE_TICKS, 8),
        };
        if self.age >= ticks {
            let words = match self.spoils.ending {
                Ending::Sunk(_) if self.is_fatal => words::DROWNED,
                _ if self.is_fatal => words::SLAIN,
                _ => words::ENDINGS[told],
            };
            self.page = Page::Spoils(Dialog::new(words));
            if self.spoils.is_defeat() {
                shell.audio.effect(&effects::DEFEAT);
            }
        }
    }

    /// Draws the ship that sinks.
    pub(super) fn draw_wreck(
        &self,
        frame: &mut Frame,
        shell: &Shell,
        view: &View,
        ship: &mut Ship,
    ) {
        let (class, afloat) = (ship.vessel.class(), ship.origin);
        let depth = self.depth();
        // She settles a little, and the sea climbs over the rest.
        ship.origin.y += depth / 2;
        let line = afloat + Point::new(0, TILE * i32::from(class.beam()) + 14 - depth / 2);
        if depth < DEPTH {
            ship.draw_shadow(frame, view);
        }
        ship.draw(
            frame,
            shell,
            &View {
                waterline: Some(view.at(line).y),
                ..*view
            },
        );
        for streak in 0..i32::from(class.length()) {
            let foam = &WAKE[(shell.phase(7, 2) + streak as usize) % 2
                + 2 * usize::from(depth > DEPTH * 2 / 3)];
            let place = line + Point::new(TILE * streak + 8, streak % 3);
            view.put(frame, foam, place, Look::PLAIN);
            if depth > DEPTH - 4 * streak && streak % 4 == 1 {
                let bob = (shell.phase(20, 2) as i32 + streak / 4) % 2;
                let look = Look {
                    rows: 11 - bob as u8,
                    ..Look::PLAIN
                };
                view.put(
                    frame,
                    &CASK,
                    place + Point::new(0, streak * 7 % 30 + bob),
                    look,
                );
            }
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, shell: &Shell, voyage: &Voyage) {
        frame.fill(BANNER, INK[0]);
        let verdict = words::VERDICTS[self.verdict() as usize];
        let width = gfx::text_width(verdict) + 64;
        let plaque = BANNER.inset((SCREEN - width) / 2, 13);
        frame.plate(plaque, DARK);
        for x in [8, plaque.width - 24] {
            frame.emblem(Emblem::Fight, plaque.at(x, 7));
        }
        frame.write(Pen::within(plaque).centred().ink(GOLDEN), verdict);
        if self.spoils.ending == Ending::Nightfall {
            frame.shade(WINDOW);
        }
        match &self.page {
            Page::Watching => frame.hints(&[(Key::B, common::HURRY)]),
            Page::Spoils(dialog) => {
                dialog.draw(frame, shell);
                if dialog.is_whole() {
                    draw_changes(frame, shell.bestiary, &voyage.party, &self.spoils.changes);
                }
            }
            Page::Farewell(dialog, _) | Page::Earning(dialog, _) => dialog.draw(frame, shell),
            Page::Learning(schooling) => schooling.draw_with_pupil(frame, shell, voyage),
            Page::Prize(question) => question.draw(frame, shell),
        }
    }
}
