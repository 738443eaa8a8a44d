//! Inside a dungeon: exploring it, and fighting in it.

mod fight;
mod map;
mod ramble;
mod threshold;
mod view;

use brinebound_tables::sound::Tune;

use self::ramble::{Errand, Ramble};
pub(crate) use self::threshold::Threshold;
use super::Next;
use super::field::{Bout, Reckoning};
use super::menus::pause::PauseMenu;
use crate::Buttons;
use crate::assets::sound::{effects, tunes};
use crate::assets::text::{dungeon as words, island, story};
use crate::rules::bag::item;
use crate::rules::fray::Events;
use crate::shell::Shell;
use crate::ui::{Dialog, Popup, Question, Step};
use crate::world::archipelago::Dungeon;
use crate::world::campaign::Adversary;
use crate::world::dungeon::{CAPTAIN, Expedition, Find, Notice, Sentry};
use crate::world::score::Death;
use crate::world::voyage::{Arrival, Voyage};

const BANNER_TICKS: u8 = 120;

enum Mode {
    Building,
    /// Exploring or fighting, whichever the expedition is.
    Playing,
    Listing(Popup<Errand>),
    Map,
    Talking(Dialog),
    Leaving(Question),
    Paused(PauseMenu),
    /// One of a band has seen the party, this many ticks ago.
    Alarm(Sentry, u16),
    Reckoning(Reckoning),
    Beaten(Dialog),
}

pub(crate) struct DungeonScene {
    mode: Mode,
    expedition: Expedition,
    bout: Bout,
    ramble: Ramble,
    /// The ticks that the floor's name has left to show.
    banner: u8,
}

fn name(dungeon: Dungeon, keeper: Option<Adversary>) -> &'static str {
    keeper.map_or(words::NAMES[dungeon.kind as usize], |who| {
        story::LAIRS[who as usize]
    })
}

impl DungeonScene {
    pub(crate) fn new(voyage: &Voyage, dungeon: Dungeon) -> Self {
        let depth = voyage.delve.as_ref().map_or(0, |delve| delve.depth);
        Self {
            mode: Mode::Building,
            expedition: Expedition::new(voyage, dungeon, depth),
            bout: Bout::new(),
            ramble: Ramble::default(),
            banner: BANNER_TICKS,
        }
    }

    pub(crate) fn is_building(&self) -> bool {
        matches!(self.mode, Mode::Building)
    }

    pub(crate) fn is_fight(&self) -> bool {
        self.expedition.is_fighting() || matches!(self.mode, Mode::Alarm(..) | Mode::Beaten(_))
    }

    pub(crate) fn pause_menu(&self) -> Option<&PauseMenu> {
        match &self.mode {
            Mode::Paused(menu) => Some(menu),
            _ => None,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        match &self.mode {
            Mode::Building => "descent",
            Mode::Paused(menu) => menu.name(),
            _ => "dungeon",
        }
    }

    #[cfg(any(feature = "autoplay", feature = "bench"))]
    pub(crate) fn party_below(&self) -> &Expedition {
        &self.expedition
    }

    #[cfg(feature = "autoplay")]
    pub(crate) fn is_at_rest(&self) -> bool {
        matches!(self.mode, Mode::Playing)
            && !self.is_fight()
            && self.bout.stage.is_idle()
            && !self.bout.controls.is_warning()
            && self.ramble.is_at_rest(&self.expedition)
    }

    pub(crate) fn music(&self) -> Option<&'static Tune> {
        match self.mode {
            Mode::Beaten(_) => None,
            Mode::Reckoning(_) => Some(&tunes::VICTORY),
            _ if self.is_fight() => Some(&tunes::FRAY),
            _ => Some(&tunes::DUNGEON),
        }
    }

    fn animate(&mut self, shell: &mut Shell) {
        self.banner = self.banner.saturating_sub(1);
        if self.is_fight() {
            self.bout.animate(shell, &self.expedition.fray);
        } else {
            self.ramble
                .animate(shell, &mut self.bout.stage, &self.expedition.fray);
        }
    }

    pub(crate) fn update(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        if self.is_building() {
            if self.expedition.build(shell.bestiary, voyage) {
                self.be_at_ease();
                self.tell_of_hoard(voyage);
                self.mode = Mode::Playing;
            }
            return None;
        }
        if self.pause_menu().is_none() {
            self.animate(shell);
        }
        self.mode = match &mut self.mode {
            Mode::Building => return None,
            Mode::Playing if self.expedition.is_decided() => self
                .bout
                .stage
                .is_idle()
                .then(|| self.conclude(shell, voyage))?,
            Mode::Playing if self.expedition.is_fighting() => return self.fight(shell, voyage),
            Mode::Playing if voyage.campaign.due.is_some() => return Some(Next::Story),
            Mode::Playing => return self.explore(shell, voyage),
            Mode::Listing(menu) => match menu.update(shell) {
                Step::Stay => return None,
                Step::Back => Mode::Playing,
                Step::Pick(errand) => return self.run(shell, voyage, errand),
            },
            Mode::Map => shell
                .toggled(Buttons::A | Buttons::B)
                .then_some(Mode::Playing)?,
            Mode::Talking(dialog) => dialog.update(shell).then_some(Mode::Playing)?,
            Mode::Leaving(question) => {
                if question.update(shell)? {
                    return Some(Next::LeaveDungeon);
                }
                Mode::Playing
            }
            Mode::Paused(menu) => match menu.update(shell, voyage) {
                Step::Stay => return None,
                Step::Pick(next) => return Some(next),
                // The companion, or anyone's health, may have changed.
                Step::Back => self.regroup(shell, voyage),
            },
            Mode::Alarm(sentry, ticks) => {
                *ticks = ticks.saturating_add(shell.animation_pace());
                let (sentry, is_over) = (*sentry, *ticks > fight::ALARM_TICKS);
                (is_over && self.bout.stage.is_idle())
                    .then(|| self.engage(shell, voyage, sentry))?
            }
            Mode::Reckoning(reckoning) => {
                let grown = reckoning.update(shell, voyage, &self.expedition.fray)?;
                shell.purser.want_autosave();
                match grown.next(shell, voyage) {
                    next @ Next::Evolution(_) => return Some(next),
                    _ => self.regroup(shell, voyage),
                }
            }
            Mode::Beaten(dialog) => {
                dialog.update(shell).then_some(())?;
                voyage.suffer_defeat(shell.bestiary, Some(Death::Dungeon));
                return Some(Next::Land(Arrival::Waking));
            }
        };
        None
    }

    /// Says what there is to look for. A lair has its story instead.
    fn tell_of_hoard(&mut self, voyage: &Voyage) {
        if self.expedition.keeper.is_none() && !voyage.deeds().has_hoard() {
            self.bout.stage.say(&match self.expedition.floor.down {
                Some(_) => words::HOARD_BELOW,
                None => words::HOARD_HERE,
            });
        }
    }

    /// Makes the party again, and has each walk back to the captain from where they were.
    fn regroup(&mut self, shell: &Shell, voyage: &mut Voyage) -> Mode {
        let before = self.ramble.whereabouts(&self.expedition.fray);
        self.expedition.regroup(shell.bestiary, voyage);
        self.bout.stage.crowned = None;
        self.ramble
            .gather(&mut self.bout.stage, &mut self.expedition.fray, &before);
        Mode::Playing
    }

    fn be_at_ease(&mut self) {
        self.ramble
            .gather(&mut self.bout.stage, &mut self.expedition.fray, &[]);
        self.bout.stage.centre_on(CAPTAIN);
    }

    /// Has the expedition take note of some events, and says what it came upon.
    fn digest(&mut self, shell: &mut Shell, voyage: &mut Voyage, events: &Events) {
        if events.is_empty() {
            return;
        }
        let Some(notice) = self.expedition.digest(shell.bestiary, voyage, events) else {
            return;
        };
        let (stage, companion) = (
            &mut self.bout.stage,
            voyage.party[voyage.companion()].name(shell.bestiary),
        );
        match notice {
            Notice::Key => stage.say(&words::FOUND_KEY),
            Notice::Traps(0) => stage.say(&words::NO_TRAPS),
            Notice::Traps(count) => stage.say(&words::TRAPS.with([&count])),
            Notice::Spotted => stage.say(&words::SPOTTED.with([&companion])),
        }
        shell.audio.effect(match notice {
            Notice::Key => &effects::COIN,
            Notice::Traps(0) => &effects::BACK,
            Notice::Traps(_) | Notice::Spotted => &effects::ALERT,
        });
    }

    /// Uses the fixture that is within the actor's reach.
    fn open(&mut self, shell: &mut Shell, voyage: &mut Voyage) {
        let mut events = Events::default();
        let Some(find) = self.expedition.open(shell.bestiary, voyage, &mut events) else {
            return;
        };
        self.bout.stage.cue_all(&self.expedition.fray, &events);
        self.digest(shell, voyage, &events);
        let (effect, dialog) = match find {
            Find::Unlocked => {
                shell.audio.effect(&effects::UNLOCK);
                return self.bout.stage.say(&words::UNLOCKED);
            }
            Find::Locked => (&effects::REFUSE, Dialog::new(words::LOCKED)),
            Find::Guarded => (&effects::REFUSE, Dialog::new(words::GUARDED)),
            Find::NoRoom => (&effects::REFUSE, Dialog::new(island::NO_ROOM_FOR_LOOT)),
            Find::Refreshed => (&effects::REST, Dialog::new(words::REFRESHED)),
            Find::Chest(loot) => (&effects::TREASURE, super::ashore::tell_of(loot)),
            Find::Hoard(loot, timber, has_part, creature) => {
                shell.purser.want_autosave();
                let news = core::fmt::from_fn(|f| {
                    write!(f, "{}", words::HOARD.with([&loot.gold, &timber]))?;
                    if has_part {
                        write!(
                            f,
                            " {}",
                            words::HOARD_PARTS[self.expedition.dungeon.kind as usize]
                        )?;
                    }
                    if let Some(id) = loot.item {
                        write!(f, " {}", words::HOARD_ITEM.with([&item(id).name]))?;
                    }
                    creature.map_or(Ok(()), |creature| {
                        write!(
                            f,
                            " {}",
                            words::HOARD_CREATURE.with([&creature.name(shell.bestiary)])
                        )
                    })
                });
                (&effects::CAUGHT, Dialog::new(news))
            }
        };
        shell.audio.effect(effect);
        self.mode = Mode::Talking(dialog);
    }

    /// Takes the stairs that the captain stands on. Those that lead out ask first.
    fn take_stairs(&mut self, shell: &mut Shell, voyage: &mut Voyage) -> Option<Next> {
        let down = self.expedition.stairs()?;
        if !down && voyage.delve.as_ref()?.depth == 0 && !self.expedition.is_fighting() {
            self.ask_to_leave();
            return None;
        }
        if self.expedition.is_fighting() {
            self.expedition.conclude(shell.bestiary, voyage);
        }
        shell.audio.effect(&effects::STAIRS);
        Some(Next::Stairs(down))
    }

    fn ask_to_leave(&mut self) {
        let name = name(self.expedition.dungeon, self.expedition.keeper);
        self.mode = Mode::Leaving(Question::grave(words::ASK_LEAVE.with([&name])));
    }
}

#[cfg(test)]
impl DungeonScene {
    pub(crate) fn expedition(&mut self) -> &mut Expedition {
        &mut self.expedition
    }

    /// Swaps the floor for one that a test has drawn.
    pub(crate) fn move_into(&mut self, voyage: &mut Voyage, floor: crate::world::dungeon::Floor) {
        self.expedition.move_into(voyage, floor);
        self.mode = Mode::Building;
    }
}
