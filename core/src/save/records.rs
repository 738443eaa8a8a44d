//! Reading and writing whole records, with the fall back to the copy before.

use brinebound_tables::bestiary::Bestiary;

use super::envelope::{self, MAX_BYTES, Reader, Writer};
use super::format::{self, ANIMATIONS, TEXT_SPEEDS};
use super::voyage::{self, Glimpse};
use super::{Age, LoadError, Record, Slot, Storage, WriteError, scores};
use crate::settings::{NOTCHES, Settings};
use crate::world::score::Scores;
use crate::world::voyage::Voyage;

/// Brings one copy of a record into the buffer, and gives its body.
pub(super) fn fetch<'a>(
    storage: &mut dyn Storage,
    record: Record,
    age: Age,
    buffer: &'a mut [u8; MAX_BYTES],
) -> Result<Reader<'a>, LoadError> {
    let length = storage.read(record, age, buffer)?;
    let bytes = buffer.get(..length).ok_or(LoadError::Unreadable)?;
    match envelope::open(record, bytes)? {
        [] if record != Record::Settings => Err(LoadError::Empty),
        body => Ok(Reader(body)),
    }
}

/// The copy to try when one has failed, or else the error to give.
pub(super) fn fall_back(failed: Age, error: LoadError) -> Result<Age, LoadError> {
    match (failed, error) {
        (Age::Latest, LoadError::Damaged) => Ok(Age::Previous),
        (Age::Previous, LoadError::Empty) => Err(LoadError::Damaged),
        _ => Err(error),
    }
}

/// The buffer is on the stack, so this and [`write`] are kept out of their callers' frames.
#[inline(never)]
fn read(
    storage: &mut dyn Storage,
    record: Record,
    parse: &mut dyn FnMut(Reader) -> Result<(), LoadError>,
) -> Result<Age, LoadError> {
    let (mut buffer, mut age) = ([0; MAX_BYTES], Age::Latest);
    while let Err(error) = fetch(storage, record, age, &mut buffer).and_then(&mut *parse) {
        age = fall_back(age, error)?;
    }
    Ok(age)
}

#[inline(never)]
fn write(
    storage: &mut dyn Storage,
    record: Record,
    body: &dyn Fn(&mut Writer) -> postcard::Result<()>,
) -> Result<(), WriteError> {
    let mut buffer = [0; MAX_BYTES];
    let mut writer = Writer::new(&mut buffer);
    body(&mut writer).map_err(|_| WriteError::Full)?;
    storage.write(record, writer.seal(record))
}

pub(super) fn store_voyage(
    storage: &mut dyn Storage,
    slot: Slot,
    bestiary: &Bestiary,
    voyage: &Voyage,
) -> Result<(), WriteError> {
    write(storage, Record::Voyage(slot), &|out| {
        voyage::put(out, bestiary, voyage)
    })
}

/// Frees a slot, by writing a record with no body over both of its copies.
pub(super) fn erase(storage: &mut dyn Storage, slot: Slot) -> Result<(), WriteError> {
    (0..2).try_for_each(|_| write(storage, Record::Voyage(slot), &|_| Ok(())))
}

pub(super) fn glimpse(
    storage: &mut dyn Storage,
    slot: Slot,
    bestiary: &Bestiary,
) -> Result<Glimpse, LoadError> {
    let mut found = Err(LoadError::Damaged);
    read(storage, Record::Voyage(slot), &mut |mut body| {
        found = Ok(voyage::take_glimpse(&mut body, bestiary)?.0);
        Ok(())
    })?;
    found
}

/// Fills both, and says which copy they came from. On an error they are as they were.
pub(super) fn load_settings(
    storage: &mut dyn Storage,
    into: &mut Settings,
    table: &mut Scores,
) -> Result<Age, LoadError> {
    read(storage, Record::Settings, &mut |mut body| {
        let stored = body.take()?;
        (*into, *table) = (
            settings(stored).ok_or(LoadError::Damaged)?,
            scores::take(body)?,
        );
        Ok(())
    })
}

fn settings(stored: format::Settings) -> Option<Settings> {
    let format::Settings {
        text,
        animation,
        shake,
        volume,
        brightness,
    } = stored;
    let (text, animation) = (TEXT_SPEEDS.value(text)?, ANIMATIONS.value(animation)?);
    (volume <= NOTCHES && (1..=NOTCHES).contains(&brightness)).then_some(Settings {
        text,
        animation,
        shake,
        volume,
        brightness,
    })
}

pub(super) fn store_settings(
    storage: &mut dyn Storage,
    settings: Settings,
    table: &Scores,
) -> Result<(), WriteError> {
    let Settings {
        text,
        animation,
        shake,
        volume,
        brightness,
    } = settings;
    let (text, animation) = (TEXT_SPEEDS.code(text), ANIMATIONS.code(animation));
    let stored = format::Settings {
        text,
        animation,
        shake,
        volume,
        brightness,
    };
    write(storage, Record::Settings, &|out| {
        out.put(&stored)?;
        scores::put(out, table)
    })
}
