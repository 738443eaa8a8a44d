//! A voyage, to and from the body of a record.

use brinebound_tables::bestiary::Bestiary;

use super::envelope::{Reader, Writer};
use super::format::{self, DIFFICULTIES, DIRECTIONS, MODES, RULES, WATERS};
use super::{LoadError, creatures, sea};
use crate::Seed;
use crate::rules::dice::SeededDice;
use crate::rules::gold::Gold;
use crate::rules::grid::Cell;
use crate::rules::hold::Hold;
use crate::rules::party::Party;
use crate::world::archipelago::journal::Journal;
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

pub(super) fn take(mut body: Reader, bestiary: &Bestiary) -> Result<Voyage, LoadError> {
    let (
        Glimpse {
            charter,
            ticks,
            gold,
            party,
        },
        dice,
    ) = take_glimpse(&mut body, bestiary)?;
    let mut hold = Hold::new();
    body.take_all(|stored| {
        hold.add(creatures::creature(bestiary, stored)?)
            .ok()
            .map(drop)
    })?;
    let bag = creatures::take_bag(&mut body)?;
    let logbook = creatures::take_logbook(&mut body, bestiary)?;
    let mut journal = Journal::default();
    let sea = sea::take_sea(&mut body, charter.seed, &mut journal)?;
    let sea::Position {
        at,
        day,
        haven,
        passage,
    } = sea::take_position(&mut body, &sea)?;
    let cards = super::cards::take(&mut body, bestiary)?;
    let pit = super::pit::take(&mut body)?;
    let quests = super::quests::take(&mut body, bestiary, &sea)?;
    let (prologue, rival) = super::prologue::take(&mut body)?;
    let ship = super::ship::take(&mut body)?;
    let campaign = super::campaign::take(&mut body, &sea, ship.fight)?;
    let deck = super::deck::take(&mut body, passage.is_some())?;
    let lair = campaign.chapter_on(&sea, sea[at].isle).map(Chapter::lair);
    let dungeons = [sea.isle(at).dungeon, lair].map(|one| one.filter(|_| deck.is_none()));
    let delve = super::delve::take(&mut body, dungeons)?;
    let roam = take_roam(&mut body)?;
    let menu_rows = body.take()?;
    body.finish()?;

    Ok(Voyage {
        charter,
        ticks,
        dice,
        party,
        hold,
        bag,
        gold,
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
        death: None,
        campaign,
        prologue,
        rival,
        ship,
        deck,
        delve,
        roam,
        menu_rows,
    })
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
