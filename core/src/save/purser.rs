//! Who decides what is saved, where and when.

use core::task::{Poll, ready};

use brinebound_tables::bestiary::Bestiary;
use heapless::Deque;

use super::voyage::Glimpse;
use super::{Age, LoadError, Loading, Record, SaveError, Slot, Storage, Warning, records};
use crate::settings::Settings;
use crate::world::score::Scores;
use crate::world::voyage::Voyage;

/// Autosaves are at least this many ticks apart, which spares the flash.
const AUTOSAVE_GAP: u16 = 30 * 60;
/// A tick gives at most one warning for the settings and one for the voyage. A host that never
/// takes them loses the oldest.
const MAX_WARNINGS: usize = 4;

/// Knows what the slots hold, and keeps anything that it does not understand from being written
/// over.
pub(crate) struct Purser {
    bestiary: &'static Bestiary,
    slots: &'static [Slot],
    contents: [Result<Glimpse, LoadError>; Slot::ALL.len()],
    /// Where the voyage is saved.
    pub(crate) slot: Option<Slot>,
    /// They are stored with the settings.
    pub(crate) scores: Scores,
    /// Why the stored settings must stay as they are, if they must.
    settings_kept: Option<LoadError>,
    autosave_wanted: bool,
    until_autosave: u16,
    /// Autosaves that go on failing in this way are not reported again.
    last_failure: Option<SaveError>,
    for_host: Deque<Warning, MAX_WARNINGS>,
    for_player: Deque<Warning, MAX_WARNINGS>,
}

impl Purser {
    /// Looks into every slot, and loads the settings.
    pub(crate) fn open(
        bestiary: &'static Bestiary,
        storage: &mut dyn Storage,
        settings: &mut Settings,
    ) -> Self {
        let mut purser = Self {
            bestiary,
            slots: storage.slots(),
            contents: [const { Err(LoadError::Empty) }; _],
            slot: None,
            scores: Scores::default(),
            settings_kept: None,
            autosave_wanted: false,
            until_autosave: 0,
            last_failure: None,
            for_host: Deque::new(),
            for_player: Deque::new(),
        };
        for &slot in purser.slots {
            purser.contents[slot.index()] = records::glimpse(storage, slot, bestiary);
        }
        match records::load_settings(storage, settings, &mut purser.scores) {
            Ok(Age::Latest) | Err(LoadError::Empty) => {}
            Ok(Age::Previous) => purser.warn(Warning::FellBack(Record::Settings)),
            Err(error) => {
                purser.settings_kept = Some(error).filter(|error| *error != LoadError::Damaged);
                purser.warn(Warning::NotLoaded(Record::Settings, error));
            }
        }
        purser
    }

    pub(crate) fn slots(&self) -> &'static [Slot] {
        self.slots
    }

    pub(crate) fn contents(&self, slot: Slot) -> Result<&Glimpse, LoadError> {
        self.contents[slot.index()].as_ref().map_err(|error| *error)
    }

    pub(crate) fn is_empty(&self, slot: Slot) -> bool {
        self.contents(slot) == Err(LoadError::Empty)
    }

    fn empty_slots(&self) -> impl Iterator<Item = Slot> {
        (self.slots.iter().copied()).filter(|&slot| self.is_empty(slot))
    }

    pub(crate) fn first_empty(&self) -> Option<Slot> {
        self.empty_slots().next()
    }

    /// An empty slot for a skirmish. It leaves the last of several to a new game.
    pub(crate) fn spare_slot(&self) -> Option<Slot> {
        let is_spare = self.slots.len() == 1 || self.empty_slots().count() > 1;
        self.first_empty().filter(|_| is_spare)
    }

    /// Only an empty slot, or a voyage that the player could have opened, may be written over.
    pub(crate) fn check_writable(&self, slot: Slot) -> Result<(), SaveError> {
        match self.contents(slot) {
            Ok(_) | Err(LoadError::Empty) => Ok(()),
            Err(error) => Err(SaveError::Kept(error)),
        }
    }

    /// Makes a slot the home of the voyage that is starting.
    pub(crate) fn begin(&mut self, slot: Option<Slot>) {
        (self.slot, self.autosave_wanted, self.last_failure) = (slot, false, None);
    }

    /// Takes a step of loading. `into` is fit to be played only once this has given `Ok`.
    pub(crate) fn go_on_loading(
        &mut self,
        loading: &mut Loading,
        storage: &mut dyn Storage,
        into: &mut Option<Voyage>,
    ) -> Poll<Result<(), LoadError>> {
        let slot = loading.slot;
        if !self.slots.contains(&slot) {
            return Poll::Ready(Err(LoadError::Empty));
        }
        let age = ready!(loading.step(storage, self.bestiary, into))
            .inspect_err(|error| self.contents[slot.index()] = Err(*error))?;
        self.contents[slot.index()] = into.as_ref().map(Glimpse::of).ok_or(LoadError::Empty);
        if age == Age::Previous {
            self.warn(Warning::FellBack(Record::Voyage(slot)));
        }
        self.begin(Some(slot));
        Poll::Ready(Ok(()))
    }

    /// Takes all the steps at once.
    pub(crate) fn load(
        &mut self,
        storage: &mut dyn Storage,
        slot: Slot,
    ) -> Result<Voyage, LoadError> {
        let (mut loading, mut voyage) = (Loading::new(slot), None);
        while self
            .go_on_loading(&mut loading, storage, &mut voyage)?
            .is_pending()
        {}
        voyage.ok_or(LoadError::Empty)
    }

    /// Saves to a slot that the player chose, or else to the voyage's own or an empty one.
    pub(crate) fn save(
        &mut self,
        storage: &mut dyn Storage,
        chosen: Option<Slot>,
        voyage: &Voyage,
    ) -> Result<(), SaveError> {
        let slot = chosen
            .or(self.slot)
            .or_else(|| self.first_empty())
            .ok_or(SaveError::NoSlot)?;
        (self.autosave_wanted, self.until_autosave) = (false, AUTOSAVE_GAP);
        self.check_writable(slot)?;
        records::store_voyage(storage, slot, self.bestiary, voyage)?;
        self.contents[slot.index()] = Ok(Glimpse::of(voyage));
        self.begin(Some(slot));
        Ok(())
    }

    /// Frees the slot of a voyage that is over for good.
    pub(crate) fn bury(&mut self, storage: &mut dyn Storage) {
        let Some(slot) = self.slot.take().filter(|&slot| self.contents(slot).is_ok()) else {
            return;
        };
        match records::erase(storage, slot) {
            Ok(()) => self.contents[slot.index()] = Err(LoadError::Empty),
            Err(error) => self.warn(Warning::NotSaved(error.into())),
        }
    }

    /// Asks for an autosave. One that comes too soon after the last is put off, not dropped.
    pub(crate) fn want_autosave(&mut self) {
        self.autosave_wanted = true;
    }

    /// Asks for an autosave that does not wait, as the power is about to go.
    pub(crate) fn need_autosave(&mut self) {
        (self.autosave_wanted, self.until_autosave) = (true, 0);
    }

    /// Counts a tick, and autosaves if one is due and a voyage is offered. Says whether it did.
    pub(crate) fn autosave(&mut self, storage: &mut dyn Storage, voyage: Option<&Voyage>) -> bool {
        self.until_autosave = self.until_autosave.saturating_sub(1);
        let due = self.autosave_wanted && self.until_autosave == 0 && self.slot.is_some();
        let Some(voyage) = voyage.filter(|_| due) else {
            return false;
        };
        let outcome = self.save(storage, None, voyage);
        if let Err(error) = outcome
            && self.last_failure.replace(error) != Some(error)
        {
            self.warn(Warning::NotSaved(error));
        }
        outcome.is_ok()
    }

    pub(crate) fn save_settings(&mut self, storage: &mut dyn Storage, settings: Settings) {
        let outcome = match self.settings_kept {
            Some(error) => Err(SaveError::Kept(error)),
            None => {
                records::store_settings(storage, settings, &self.scores).map_err(SaveError::from)
            }
        };
        if let Err(error) = outcome {
            self.warn(Warning::NotSaved(error));
        }
    }

    pub(crate) fn warn(&mut self, warning: Warning) {
        for queue in [&mut self.for_host, &mut self.for_player] {
            if let Err(warning) = queue.push_back(warning) {
                queue.pop_front();
                queue.extend([warning]);
            }
        }
    }

    pub(crate) fn take_warning_for_host(&mut self) -> Option<Warning> {
        self.for_host.pop_front()
    }

    pub(crate) fn take_warning_for_player(&mut self) -> Option<Warning> {
        self.for_player.pop_front()
    }
}
