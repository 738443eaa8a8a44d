//! The story of this voyage, from what happened in it.

use core::fmt::{self, Display};

use brinebound_tables::bestiary::Bestiary;

use super::script::{Page, Shot};
use crate::assets::text::story as words;
use crate::world::archipelago::IsleId;
use crate::world::archipelago::journal::Knowledge;
use crate::world::campaign::Chronicle;
use crate::world::voyage::Voyage;

const NAMES_TO_A_PAGE: usize = 5;
/// The page on which the dead begin.
const ROLL: u8 = 4;

/// Such as *Ann, Bob and Cy*.
fn list<'a>(count: usize, name: &'a dyn Fn(usize) -> &'a str) -> impl Display {
    fmt::from_fn(move |f| {
        (0..count).try_for_each(|place| match place {
            0 => f.write_str(name(place)),
            _ if place + 1 < count => words::COMMA.with([&name(place)]).fmt(f),
            _ => write!(f, " {}", words::AND.with([&name(place)])),
        })
    })
}

/// `None` after the last.
pub(super) fn page(bestiary: &Bestiary, voyage: &Voyage, number: u8) -> Option<Page> {
    let (chronicle, sea) = (&voyage.campaign.chronicle, &voyage.sea);
    let count = |has: &dyn Fn(IsleId) -> bool| sea.isle_ids().filter(|&isle| has(isle)).count();
    let tell = |words: &dyn Display| Page::told(Shot::Sunset, words);
    Some(match number {
        0 => tell(&words::STILLED),
        1 => {
            let visited = count(&|isle| voyage.journal[isle].knowledge == Knowledge::Visited);
            let home = sea[IsleId::HOME].name;
            tell(&words::SAILED.with([&home, &voyage.day, &visited, &sea.isles.len()]))
        }
        2 => tell(&words::FOUGHT.with([&chronicle.taken, &chronicle.sunk, &voyage.hoards()])),
        3 => match chronicle.defeats {
            0 => tell(&words::NEVER_BEATEN),
            1 => tell(&words::BEATEN_ONCE),
            defeats => tell(&words::BEATEN.with([&defeats, &(u16::from(defeats) + 1)])),
        },
        _ => {
            let page = usize::from(number - ROLL);
            let named = chronicle.mourned.len().div_ceil(NAMES_TO_A_PAGE).max(1);
            match page.checked_sub(named + usize::from(chronicle.unnamed > 0)) {
                None => the_dead(chronicle, page),
                Some(page) => the_living(bestiary, voyage, page)?,
            }
        }
    })
}

fn the_dead(chronicle: &Chronicle, page: usize) -> Page {
    let tell = |words: &dyn Display| Page::told(Shot::Sunset, words);
    match chronicle.mourned.chunks(NAMES_TO_A_PAGE).nth(page) {
        Some(names) => {
            let name = |place: usize| names[place].as_str();
            tell(&words::LOST.with([&list(names.len(), &name)]))
        }
        None if page == 0 => tell(&words::NONE_LOST),
        None => tell(&words::LOST_MORE.with([&chronicle.unnamed])),
    }
}

fn the_living(bestiary: &Bestiary, voyage: &Voyage, page: usize) -> Option<Page> {
    let party = &*voyage.party;
    let name = |place: usize| party[place].name(bestiary);
    Some(match (page, voyage.ship.crew.first()) {
        (0, Some(hand)) => Page::told(Shot::Crew, &words::OLDEST_HAND.with([&hand.name])),
        (0, None) => Page::told(Shot::Crew, &words::NO_HANDS),
        (1, _) => {
            let (kinds, names) = (voyage.logbook.count_caught(), list(party.len(), &name));
            Page::told(Shot::Party, &words::PARTY.with([&kinds, &names]))
        }
        (2, _) => {
            let companion = name(voyage.companion().index());
            Page::told(Shot::Companion, &words::COMPANION.with([&companion]))
        }
        (3, _) => Page::told(Shot::Close, &words::SAIL_ON),
        _ => return None,
    })
}
