//! The deck, to and from the body of a record.

use serde::{Deserialize, Serialize};

use super::LoadError;
use super::envelope::{Reader, Writer};
use super::format::{self, Codes};
use super::voyage::{stored_walker, walker};
use crate::rules::dice::SeededDice;
use crate::rules::grid::Cell;
use crate::world::deck::{
    Activity, Aim, Body, Deck, Gear, Goal, Hand, Needs, Remark, Rig, Station, Task, Who,
};

const AIMS: Codes<Aim> = Codes(&[
    Aim::LieAtAnchor,
    Aim::MakeReady,
    Aim::KeepSailing,
    Aim::ComeToAnchor,
]);
const ACTIVITIES: Codes<Option<Activity>> = Codes(&[
    None,
    Some(Activity::Work),
    Some(Activity::Talk),
    Some(Activity::Drink),
    Some(Activity::Rest),
]);
const TASKS: Codes<Task> = Codes(&[
    Task::Raise(Gear::Anchor),
    Task::Raise(Gear::Mainsail),
    Task::Raise(Gear::Jib),
    Task::Lower(Gear::Anchor),
    Task::Lower(Gear::Mainsail),
    Task::Lower(Gear::Jib),
    Task::Steer,
    Task::KeepLookout,
]);

/// The hands follow it.
#[derive(Serialize, Deserialize)]
struct StoredDeck {
    captain: StoredBody,
    pet: format::Walker,
    aim: u8,
    /// The anchor, the mainsail and the jib.
    rig: [u8; 3],
    time: u16,
    pulse: u8,
    remark: Option<StoredRemark>,
    song: Option<u16>,
    dice: [u8; 16],
}

#[derive(Serialize, Deserialize)]
struct StoredBody {
    walker: format::Walker,
    running: bool,
    activity: u8,
    ticks_left: u8,
}

#[derive(Serialize, Deserialize)]
struct StoredRemark {
    /// `None` for the captain.
    speaker: Option<u8>,
    about: u8,
    wording: u8,
    age: u8,
}

#[derive(Serialize, Deserialize)]
struct StoredHand {
    key: u8,
    body: StoredBody,
    /// Rum, rest and company.
    needs: [u8; 3],
    goal: StoredGoal,
    resolve: u8,
}

#[derive(Serialize, Deserialize)]
enum StoredGoal {
    Idle,
    Duty(u8),
    /// The station's cell.
    Job(i8, i8),
    Rum,
    Rest(i8, i8),
    Company(u8),
}

pub(super) fn put(out: &mut Writer, deck: Option<&Deck>) -> postcard::Result<()> {
    let Some(Deck {
        captain,
        hands,
        pet,
        aim,
        rig,
        time,
        pulse,
        remark,
        song,
        dice,
    }) = deck
    else {
        return out.put(&None::<StoredDeck>);
    };
    out.put(&Some(StoredDeck {
        captain: stored_body(captain),
        pet: stored_walker(pet),
        aim: AIMS.code(*aim),
        rig: rig.0,
        time: *time,
        pulse: *pulse,
        remark: remark.map(|remark| StoredRemark {
            speaker: match remark.speaker {
                Who::Captain => None,
                Who::Hand(index) => Some(index),
            },
            about: ACTIVITIES.code(remark.about),
            wording: remark.wording,
            age: remark.age,
        }),
        song: *song,
        dice: dice.state(),
    }))?;
    out.put_all(hands.iter().map(stored_hand))
}

/// A passage needs a captain aboard, and a ship that is not lying at anchor.
pub(super) fn take(reader: &mut Reader, on_passage: bool) -> Result<Option<Deck>, LoadError> {
    let Some(stored) = reader.take()? else {
        return (!on_passage).then_some(None).ok_or(LoadError::Damaged);
    };
    let mut deck = deck(stored).ok_or(LoadError::Damaged)?;
    reader.take_all(|stored| deck.hands.push(hand(stored)?).ok())?;
    (deck.makes_sense() && on_passage != (deck.aim == Aim::LieAtAnchor))
        .then_some(Some(deck))
        .ok_or(LoadError::Damaged)
}

fn deck(stored: StoredDeck) -> Option<Deck> {
    let remark = match stored.remark {
        None => None,
        Some(remark) => Some(Remark {
            speaker: remark.speaker.map_or(Who::Captain, Who::Hand),
            about: ACTIVITIES.value(remark.about)?,
            wording: remark.wording,
            age: remark.age,
        }),
    };
    Some(Deck {
        captain: body(stored.captain)?,
        hands: heapless::Vec::new(),
        pet: walker(stored.pet)?,
        aim: AIMS.value(stored.aim)?,
        rig: Rig(stored.rig),
        time: stored.time,
        pulse: stored.pulse,
        remark,
        song: stored.song,
        dice: SeededDice::from_state(stored.dice),
    })
}

fn stored_body(body: &Body) -> StoredBody {
    StoredBody {
        walker: stored_walker(&body.walker),
        running: body.running,
        activity: ACTIVITIES.code(body.activity()),
        ticks_left: body.busy.map_or(0, |(_, left)| left),
    }
}

fn body(stored: StoredBody) -> Option<Body> {
    let activity = ACTIVITIES.value(stored.activity)?;
    Some(Body {
        walker: walker(stored.walker)?,
        running: stored.running,
        busy: activity.map(|activity| (activity, stored.ticks_left)),
    })
}

fn stored_hand(hand: &Hand) -> StoredHand {
    let Needs { rum, rest, company } = hand.needs;
    StoredHand {
        key: hand.key,
        body: stored_body(&hand.body),
        needs: [rum, rest, company],
        goal: match hand.goal {
            Goal::Idle => StoredGoal::Idle,
            Goal::Duty(task) => StoredGoal::Duty(TASKS.code(task)),
            Goal::Job(station) => StoredGoal::Job(station.cell().x, station.cell().y),
            Goal::Rum => StoredGoal::Rum,
            Goal::Rest(cell) => StoredGoal::Rest(cell.x, cell.y),
            Goal::Company(other) => StoredGoal::Company(other),
        },
        resolve: hand.resolve,
    }
}

fn hand(stored: StoredHand) -> Option<Hand> {
    let [rum, rest, company] = stored.needs;
    Some(Hand {
        key: stored.key,
        body: body(stored.body)?,
        needs: Needs { rum, rest, company },
        goal: match stored.goal {
            StoredGoal::Idle => Goal::Idle,
            StoredGoal::Duty(code) => Goal::Duty(TASKS.value(code)?),
            StoredGoal::Job(x, y) => Goal::Job(Station::at(Cell::new(x, y))?),
            StoredGoal::Rum => Goal::Rum,
            StoredGoal::Rest(x, y) => Goal::Rest(Cell::new(x, y)),
            StoredGoal::Company(other) => Goal::Company(other),
        },
        resolve: stored.resolve,
    })
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::rules::ship::Ship;
    use crate::save::{MAX_BYTES, Record, Slot, envelope};
    use crate::world::deck::Watch;

    fn stored(deck: Option<&Deck>) -> Vec<u8> {
        let (mut buffer, record) = ([0; MAX_BYTES], Record::Voyage(Slot::ALL[0]));
        let mut out = Writer::new(&mut buffer);
        put(&mut out, deck).unwrap();
        envelope::open(record, out.seal(record)).unwrap().to_vec()
    }

    fn making_ready() -> (Deck, Watch) {
        let mut dice = SeededDice::from_seed(1);
        let watch = Watch::of(&Ship::new(&mut dice));
        let mut deck = Deck::new(dice, &watch);
        deck.order(Aim::MakeReady);
        (deck, watch)
    }

    #[test]
    fn the_deck_comes_back_as_it_was_at_any_moment() {
        let (mut deck, watch) = making_ready();
        deck.song = Some(0);
        for _ in 0..4_000 {
            deck.tick(&watch);
            let loaded = take(&mut Reader(&stored(Some(&deck))), true);
            assert_eq!(loaded.unwrap().as_ref(), Some(&deck));
        }
    }

    #[test]
    fn a_deck_that_disagrees_with_the_passage_is_refused() {
        let sailing = stored(Some(&making_ready().0));
        assert_eq!(take(&mut Reader(&sailing), false), Err(LoadError::Damaged));
        assert_eq!(
            take(&mut Reader(&stored(None)), true),
            Err(LoadError::Damaged)
        );
    }

    #[test]
    fn a_garbled_deck_is_refused_or_plays_on() {
        let (mut deck, watch) = making_ready();
        (0..60).for_each(|_| _ = deck.tick(&watch));
        let (bytes, mut refused) = (stored(Some(&deck)), 0);
        for place in 0..bytes.len() {
            for garble in [0, 1, 2, 5, 100, 255] {
                let mut bytes = bytes.clone();
                bytes[place] = garble;
                match take(&mut Reader(&bytes), true) {
                    Ok(Some(mut deck)) => {
                        (0..200).for_each(|_| _ = deck.tick(&watch));
                        assert!(deck.makes_sense(), "byte {place} as {garble}");
                    }
                    _ => refused += 1,
                }
            }
        }
        assert!(refused > 0);
    }
}
