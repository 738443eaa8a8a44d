//! What a battle reports. Each event holds all that its animation and its message need.

use brinebound_tables::bestiary::{AbilityId, Ailment, MoveId, Stat};
use brinebound_tables::item::ItemId;

use super::{Outcome, Side};
use crate::rules::award::Award;
use crate::rules::party::Slot;

/// The most hits of one move, whatever its table says.
pub(super) const MAX_HITS: u8 = 6;

/// The most events of one move. Any other action has fewer.
const MAX_EVENTS_PER_MOVE: usize = {
    let waking_and_confusion = 2;
    let used = 1;
    // One ability on each side, the hits, and their count.
    let hits = 2 + MAX_HITS as usize + 1;
    let thaw_drain_healing_and_ailment = 4;
    let stages = Stat::ALL.len();
    let barbs_or_thorns = 2;
    // Two knock-outs, or one and a rally.
    let knock_outs = 3;
    waking_and_confusion
        + used
        + hits
        + thaw_drain_healing_and_ailment
        + stages
        + barbs_or_thorns
        + knock_outs
};

/// The most events from one call on a battle: two moves, then for each side an ailment's harm and
/// either a knock-out or an ability with its effect, then experience and the end.
const MAX_EVENTS_PER_TURN: usize = 2 * MAX_EVENTS_PER_MOVE + 2 * 3 + 2;

/// Room for all the events of one call on a battle.
pub(crate) type EventQueue = heapless::Deque<Event, MAX_EVENTS_PER_TURN>;

/// Where events go.
pub(crate) trait Events {
    fn push(&mut self, event: Event);
}

/// Drops them, at no cost.
pub(crate) struct Unseen;

impl Events for Unseen {
    #[inline]
    fn push(&mut self, _: Event) {}
}

impl Events for EventQueue {
    fn push(&mut self, event: Event) {
        let pushed = self.push_back(event);
        debug_assert!(pushed.is_ok(), "the queue is emptied between calls");
    }
}

/// Something that a creature did, or that happened to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) side: Side,
    pub(crate) slot: Slot,
    pub(crate) kind: EventKind,
}

/// Every `hp` is what the creature has afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EventKind {
    SentOut {
        hp: u16,
        max_hp: u16,
        ailment: Option<Ailment>,
    },
    Withdrew,
    /// `None` is the fallback.
    UsedMove(Option<MoveId>),
    /// Its move missed.
    Missed,
    /// Its move had nothing to do.
    Failed,
    /// Its type kept the foe's move off it.
    Immune,
    /// It was hit.
    Hit {
        damage: u16,
        hp: u16,
        critical: bool,
        effectiveness: Effectiveness,
    },
    /// Its move of several hits landed this many.
    HitCount(u8),
    Hurt {
        cause: Harm,
        hp: u16,
    },
    Healed {
        cause: Remedy,
        hp: u16,
    },
    Afflicted(Ailment),
    /// It woke, thawed, came to its senses, or was cured by an item.
    Cured(Ailment),
    /// It is about to try a move while confused.
    Confused,
    /// It lost its move to sleep, a freeze or paralysis.
    Hindered(Ailment),
    Flinched,
    /// A stat moved `by` some stages, to `stage`. `by` is 0 if it was at that limit already.
    StageChanged {
        stat: Stat,
        by: i8,
        stage: i8,
    },
    /// Its ability worked. What that changed, if anything, follows.
    Ability(AbilityId),
    /// Its side used an item: on it, unless that is a bottle or a way of escape.
    UsedItem(ItemId),
    PpRestored,
    /// The bottle that it is in shook up to three times.
    Bottled {
        shakes: u8,
        caught: bool,
    },
    Fled,
    FailedToFlee,
    KnockedOut,
    /// It was beaten or caught. Nothing but `Ended` follows this in a turn.
    Yielded(Award),
    /// Given for the player's creature.
    Ended(Outcome),
}

/// What took HP, other than a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Harm {
    Poison,
    Burn,
    Confusion,
    Recoil,
    Thorns,
}

/// What gave HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Move,
    Drain,
    Ability,
    Item,
    Revival,
}

/// How well a move's type does against a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effectiveness {
    Immune,
    Weak,
    Normal,
    Strong,
}

impl Effectiveness {
    pub(super) fn of(type_x100: u16) -> Self {
        match type_x100 {
            0 => Self::Immune,
            1..100 => Self::Weak,
            100 => Self::Normal,
            _ => Self::Strong,
        }
    }
}
