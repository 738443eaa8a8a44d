//! Walking about an island.

mod examine;
mod sight;
mod view;

use brinebound_tables::bestiary::Biome;
use brinebound_tables::sound::Tune;

pub(crate) use self::examine::tell_of;
use self::sight::{Sight, ahead, is_open};
use super::escort::Escort;
use crate::Buttons;
use crate::assets::items::BOTTLE;
use crate::assets::sound::{effects, tunes};
use crate::scenes::interlude::Interlude;
use crate::scenes::journal::{announce, dig};
use crate::scenes::menus::bag;
use crate::scenes::menus::pause::PauseMenu;
use crate::scenes::{Foe, Next};
use crate::shell::Shell;
use crate::ui::{Dialog, Step};
use crate::world::island::{District, Footing, Island};
use crate::world::roam::{PersonId, Urge};
use crate::world::voyage::Voyage;

const ALARM_TICKS: u16 = 30;
const BANNER_TICKS: u8 = 110;

enum Mode {
    Walking,
    /// A tamer has seen the captain, starts, and then walks up.
    Spotted(PersonId, u16),
    Talking(Dialog, Option<Next>),
    Interlude(Interlude),
    Paused(PauseMenu),
}

pub(crate) struct IslandScene {
    mode: Mode,
    escort: Escort,
    biome: Biome,
    district: District,
    /// The ticks that the district's name has left to show.
    banner: u8,
    /// Whether the banner names the whole island instead.
    landfall: bool,
    /// A tap that came during a step, kept for the next.
    tapped: Buttons,
}

impl IslandScene {
    pub(crate) fn new(voyage: &Voyage, island: &Island) -> Self {
        let district = island.district(voyage.roam.captain.cell);
        Self {
            mode: Mode::Walking,
            escort: Escort::new(voyage, island),
            biome: voyage.isle().biome,
            district,
            banner: 0,
            landfall: false,
            tapped: Buttons::NONE,
        }
    }

    pub(crate) fn saying(self, words: &dyn core::fmt::Display) -> Self {
        Self {
            mode: Mode::Talking(Dialog::new(words), None),
            ..self
        }
    }

    /// Shows the island's name for a while.
    pub(crate) fn announcing(self) -> Self {
        Self {
            banner: BANNER_TICKS,
            landfall: true,
            ..self
        }
    }

    pub(crate) fn pause_menu(&self) -> Option<&PauseMenu> {
        match &self.mode {
            Mode::Paused(menu) => Some(menu),
            _ => None,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.pause_menu().map_or("island", PauseMenu::name)
    }

    #[cfg(feature = "autoplay")]
    pub(crate) fn is_at_rest(&self) -> bool {
        matches!(self.mode, Mode::Walking)
            && self.tapped == Buttons::NONE
            && !self.escort.is_crossing()
    }

    pub(crate) fn music(&self) -> &'static Tune {
        match self.biome {
            _ if self.district == District::Town => &tunes::TOWN,
            Biome::Tropic => &tunes::ISLAND,
            Biome::Jungle => &tunes::JUNGLE,
            Biome::Marsh => &tunes::MARSH,
            Biome::Crag => &tunes::CRAG,
            Biome::Volcano => &tunes::VOLCANO,
            Biome::Ice => &tunes::ICE,
        }
    }

    pub(crate) fn update(
        &mut self,
        shell: &mut Shell,
        voyage: &mut Voyage,
        island: &Island,
    ) -> Option<Next> {
        self.banner = self.banner.saturating_sub(1);
        match &mut self.mode {
            Mode::Walking => return self.walk(shell, voyage, island),
            Mode::Spotted(_, ticks) if *ticks < ALARM_TICKS => {
                *ticks = ticks.saturating_add(shell.animation_pace())
            }
            Mode::Spotted(id, _) => {
                let id = *id;
                if voyage.roam.approach(id) {
                    self.talk(voyage, island, id);
                }
            }
            Mode::Talking(dialog, next) => {
                dialog.update(shell).then_some(())?;
                if next.is_some() {
                    return *next;
                }
                self.mode = Mode::Walking;
            }
            Mode::Interlude(interlude) => match interlude.update(shell, voyage) {
                Step::Stay => {}
                Step::Back => self.mode = Mode::Walking,
                Step::Pick(next) => return Some(next),
            },
            Mode::Paused(menu) => match menu.update(shell, voyage) {
                Step::Stay => {}
                Step::Back => self.mode = Mode::Walking,
                Step::Pick(next) => return Some(next),
            },
        }
        None
    }

    fn walk(&mut self, shell: &mut Shell, voyage: &mut Voyage, island: &Island) -> Option<Next> {
        if self.escort.update(shell) {
            return None;
        }
        if let Some(quest) = voyage.claim_bounty(island) {
            self.mode = Mode::Talking(announce(shell, quest), None);
            return None;
        }
        if let Some(cue) = voyage.cue_ashore(shell.bestiary, island) {
            self.mode = Mode::Interlude(Interlude::new(shell, voyage, Some(island), cue));
            return None;
        }
        if let Some(menu) = PauseMenu::opened(shell) {
            self.escort.drop_advice();
            self.mode = Mode::Paused(menu);
            return None;
        }
        for (id, &resident) in (0..).map(PersonId).zip(&island.residents) {
            let (keen, was_chasing) = (voyage.is_keen(island, id), voyage.roam.person(id).chasing);
            voyage.roam.move_person(island, id, resident, keen);
            if voyage.roam.person(id).chasing && !was_chasing {
                shell.audio.effect(&effects::ALERT);
            }
        }

        if shell.pad.fresh.axes() != (0, 0) || shell.pad.pressed(Buttons::A) {
            self.tapped = shell.pad.fresh;
        }
        let steering = shell.pad.steering(self.tapped);
        let urge = Urge {
            axes: steering.axes(),
            running: shell.is_hurried(),
        };
        let spare = voyage.roam.finish_step(urge);
        if voyage.roam.captain.is_moving() {
            return None;
        }
        let tapped = core::mem::take(&mut self.tapped);
        if spare.is_some()
            && let Some(next) = self.end_step(shell, voyage, island)
        {
            return Some(next);
        }
        let mut people = (0..island.residents.len() as u8).map(PersonId);
        if let Some(id) =
            people.find(|&id| voyage.is_keen(island, id) && voyage.roam.spots_captain(island, id))
        {
            shell.audio.effect(&effects::ALERT);
            self.mode = Mode::Spotted(id, 0);
        } else if let Some(sight) = ahead(voyage, island).filter(|_| tapped.contains(Buttons::A)) {
            return self.examine(shell, voyage, island, sight);
        } else if tapped.contains(Buttons::A)
            && let Some(dialog) = dig(shell, voyage, island)
        {
            self.mode = Mode::Talking(dialog, None);
        } else if urge.axes != (0, 0) && !self.escort.lead(shell, voyage, island, urge, spare) {
            match ahead(voyage, island) {
                // A home only answers a knock, or a held button would knock for ever.
                Some(sight @ Sight::Door(door)) if is_open(voyage, door) => {
                    return self.examine(shell, voyage, island, sight);
                }
                _ if tapped != Buttons::NONE || spare.is_some() => {
                    shell.audio.effect(&effects::BUMP)
                }
                _ => {}
            }
        }
        None
    }

    fn end_step(
        &mut self,
        shell: &mut Shell,
        voyage: &mut Voyage,
        island: &Island,
    ) -> Option<Next> {
        let here = voyage.roam.captain.cell;
        if self.district != island.district(here) {
            self.district = island.district(here);
            if !self.landfall || self.banner == 0 {
                (self.banner, self.landfall) = (BANNER_TICKS, false);
            }
        }
        (island.footing(here) == Footing::TallGrass).then_some(())?;
        let wild = match voyage.lesson_in_grass(shell.bestiary, island) {
            Some(wild) => {
                bag::point_at(shell, &voyage.bag, BOTTLE);
                wild
            }
            None => voyage
                .wildlife(shell.bestiary)
                .encounter(island.inland(here), &mut voyage.dice)?,
        };
        shell.audio.effect(&effects::ENCOUNTER);
        Some(Next::Battle(Foe::Wild(wild)))
    }
}
