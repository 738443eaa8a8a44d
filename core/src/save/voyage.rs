//! A voyage, to and from the body of a record.

use core::num::NonZeroU32;

use brinebound_tables::bestiary::Bestiary;

use super::envelope::{Reader, Writer};
use super::format::{self, DIFFICULTIES, DIRECTIONS, MODES, RULES, WATERS};
use super::{LoadError, creatures, sea};
use crate::Seed;
use crate::rules::dice::SeededDice;
use crate::rules::gold::Gold;
use crate::rules::grid::Cell;
use crate::rules::party::Party;
use crate::world::campaign::Chapter;
use crate::world::roam::{Islander, Roam};
use crate::world::voyage::{Charter, Voyage};
use crate::world::walker::{Pace, STEP, Walker};

/// What the list of slots shows of a voyage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Glimpse {
    pub(crate) charter: Charter,
    pub(crate) ticks: u32,
    pub(crate) gold: Gold,
    pub(crate) party: Party,
}

impl Glimpse {
    pub(super) fn of(voyage: &Voyage) -> Self {
        Self {
            charter: voyage.charter,
            ticks: voyage.ticks,
            gold: voyage.gold,
            party: voyage.party.clone(),
        }
    }
}

pub(super) fn put(out: &mut Writer, bestiary: &Bestiary, voyage: &Voyage) -> postcard::Result<()> {
    // Naming every field makes one that is added to the voyage, and not to the save, an error.
    let Voyage {
        charter,
        ticks,
        dice,
        party,
        hold,
        bag,
        gold,
        logbook,
        sea: _,
        journal: _,
        at: _,
        day: _,
        haven: _,
        passage: _,
        cards,
        pit,
        quests,
        death: _,
        campaign,
        prologue,
        rival,
        ship,
        deck,
        delve,
        roam,
        menu_rows,
    } = voyage;
    out.put(&format::Head {
        bestiary: bestiary.identity,
        seed: charter.seed.get(),
        rules: RULES.code(charter.rules),
        mode: MODES.code(charter.mode),
        difficulty: DIFFICULTIES.code(charter.difficulty),
        ticks: *ticks,
        gold: gold.get(),
        dice: dice.state(),
    })?;
    creatures::put_party(out, bestiary, party)?;
    creatures::put_creatures(out, bestiary, hold)?;
    creatures::put_bag(out, bag)?;
    creatures::put_logbook(out, bestiary, logbook)?;
    sea::put(out, voyage)?;
    super::cards::put(out, bestiary, cards)?;
    super::pit::put(out, *pit)?;
    super::quests::put(out, quests)?;
    super::prologue::put(out, *prologue, *rival)?;
    super::ship::put(out, ship)?;
    super::campaign::put(out, campaign)?;
    super::deck::put(out, deck.as_ref())?;
    super::delve::put(out, delve.as_ref())?;
    put_roam(out, roam)?;
    out.put(menu_rows)
}

pub(super) fn take_glimpse(
    body: &mut Reader,
    bestiary: &Bestiary,
) -> Result<(Glimpse, SeededDice), LoadError> {
    let head: format::Head = body.take()?;
    if head.bestiary != bestiary.identity {
        return Err(LoadError::OtherBestiary);
    }
    let rules = RULES
        .value(head.rules)
        .filter(|_| head.gold <= Gold::MAX.get());
    let glimpse = Glimpse {
        charter: Charter {
            seed: Seed::new(head.seed),
            rules: rules.ok_or(LoadError::Damaged)?,
            mode: MODES.value(head.mode).ok_or(LoadError::Damaged)?,
            difficulty: DIFFICULTIES
                .value(head.difficulty)
                .ok_or(LoadError::Damaged)?,
        },
        ticks: head.ticks,
        gold: Gold::new(head.gold),
        party: creatures::take_party(body, bestiary)?,
    };
    Ok((glimpse, SeededDice::from_state(head.dice)))
}

/// As much of a body as is read in one tick.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Head,
    /// With the number of its creatures that are yet to be read.
    Hold(NonZeroU32),
    Rest,
}

impl Part {
    fn with_creatures_left(count: u32) -> Self {
        NonZeroU32::new(count).map_or(Self::Rest, Self::Hold)
    }
}

/// The creatures that are read in one tick.
const CREATURES_IN_PART: u32 = 60;

/// Reads a part into the voyage, which the head makes, and names the next part if there is one.
pub(super) fn take_part(
    part: Part,
    body: &mut Reader,
    bestiary: &Bestiary,
    into: &mut Option<Voyage>,
) -> Result<Option<Part>, LoadError> {
    Ok(match (part, into) {
        (Part::Hold(left), Some(voyage)) => {
            let count = left.get().min(CREATURES_IN_PART);
            for _ in 0..count {
                let creature = creatures::creature(bestiary, body.take()?);
                let stowed = creature.and_then(|creature| voyage.hold.add(creature).ok());
                stowed.ok_or(LoadError::Damaged)?;
            }
            Some(Part::with_creatures_left(left.get() - count))
        }
        (Part::Rest, Some(voyage)) => {
            take_rest(body, bestiary, voyage)?;
            None
        }
        (_, into) => {
            take_head(body, bestiary, into)?;
            Some(Part::with_creatures_left(body.take()?))
        }
    })
}

#[inline(never)]
fn take_head(
    body: &mut Reader,
    bestiary: &Bestiary,
    into: &mut Option<Voyage>,
) -> Result<(), LoadError> {
    let (glimpse, dice) = take_glimpse(body, bestiary)?;
    let voyage = into.insert(Voyage::new(
        bestiary,
        glimpse.charter,
        &bestiary.starters[..1],
    ));
    (voyage.ticks, voyage.gold) = (glimpse.ticks, glimpse.gold);
    (voyage.party, voyage.dice) = (glimpse.party, dice);
    Ok(())
}

#[inline(never)]
fn take_rest(body: &mut Reader, bestiary: &Bestiary, voyage: &mut Voyage) -> Result<(), LoadError> {
    // As in `put`, every field is named.
    let Voyage {
        charter,
        ticks: _,
        dice: _,
        party: _,
        hold: _,
        gold: _,
        death: _,
        bag,
        logbook,
        sea,
        journal,
        at,
        day,
        haven,
        passage,
        cards,
        pit,
        quests,
        campaign,
        prologue,
        rival,
        ship,
        deck,
        delve,
        roam,
        menu_rows,
    } = voyage;
    *bag = creatures::take_bag(body)?;
    *logbook = creatures::take_logbook(body, bestiary)?;
    *sea = sea::take_sea(body, charter.seed, journal)?;
    let position = sea::take_position(body, sea)?;
    (*at, *day) = (position.at, position.day);
    (*haven, *passage) = (position.haven, position.passage);
    *cards = super::cards::take(body, bestiary)?;
    *pit = super::pit::take(body)?;
    *quests = super::quests::take(body, bestiary, sea)?;
    (*prologue, *rival) = super::prologue::take(body)?;
    *ship = super::ship::take(body)?;
    *campaign = super::campaign::take(body, sea, ship.fight)?;
    *deck = super::deck::take(body, passage.is_some())?;
    let lair = campaign.chapter_on(sea, sea[*at].isle).map(Chapter::lair);
    let dungeons = [sea.isle(*at).dungeon, lair].map(|one| one.filter(|_| deck.is_none()));
    *delve = super::delve::take(body, dungeons)?;
    *roam = take_roam(body)?;
    *menu_rows = body.take()?;
    body.finish()
}

#[cfg(test)]
pub(super) fn take(mut body: Reader, bestiary: &Bestiary) -> Result<Voyage, LoadError> {
    let (mut next, mut voyage) = (Some(Part::Head), None);
    while let Some(part) = next {
        next = take_part(part, &mut body, bestiary, &mut voyage)?;
    }
    Ok(voyage.expect("the head has made one"))
}

fn put_roam(out: &mut Writer, roam: &Roam) -> postcard::Result<()> {
    let Roam {
        layout,
        captain,
        swum,
        people,
        dice,
    } = roam;
    out.put(&format::Ashore {
        layout: *layout,
        dice: dice.state(),
        captain: stored_walker(captain),
        swum: WATERS.code(*swum),
    })?;
    out.put_all(people.iter().map(|person| format::Islander {
        walker: stored_walker(&person.walker),
        wait: person.wait,
        chasing: person.chasing,
    }))
}

fn take_roam(body: &mut Reader) -> Result<Roam, LoadError> {
    let ashore: format::Ashore = body.take()?;
    let mut roam = Roam::new(SeededDice::from_state(ashore.dice));
    roam.layout = ashore.layout;
    roam.swum = WATERS.value(ashore.swum).ok_or(LoadError::Damaged)?;
    roam.captain = walker(ashore.captain).ok_or(LoadError::Damaged)?;
    body.take_all(
        |format::Islander {
             walker: stored,
             wait,
             chasing,
         }| {
            roam.people
                .push(Islander {
                    walker: walker(stored)?,
                    wait,
                    chasing,
                })
                .ok()
        },
    )?;
    Ok(roam)
}

pub(super) fn stored_walker(walker: &Walker) -> format::Walker {
    format::Walker {
        cell: (walker.cell.x, walker.cell.y),
        facing: DIRECTIONS.code(walker.facing),
        heading: walker.heading,
        behind: walker.behind.to_bits(),
    }
}

pub(super) fn walker(stored: format::Walker) -> Option<Walker> {
    let format::Walker {
        cell: (x, y),
        facing,
        heading,
        behind,
    } = stored;
    let (facing, behind) = (DIRECTIONS.value(facing)?, Pace::from_bits(behind));
    let is_a_step = [heading.0, heading.1]
        .iter()
        .all(|axis| (-1..=1).contains(axis));
    (is_a_step && behind <= STEP).then_some(Walker {
        cell: Cell::new(x, y),
        facing,
        heading,
        behind,
    })
}
