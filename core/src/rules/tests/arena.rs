//! A battle to try things in.

use super::prelude::*;
use crate::rules::bag::{Bag, all_items, item};
use crate::rules::battle::{Battle, Event, Events};
use crate::rules::hold::Hold;

/// A result, and the sides of the die.
pub(super) type Roll = (u32, u32);

pub(super) const NO_CRITICAL: Roll = (255, 256);
pub(super) const TOP_ROLL: Roll = (15, 16);
/// The rolls of one plain hit.
pub(super) const HIT: &[Roll] = &[NO_CRITICAL, TOP_ROLL];
pub(super) const TWO_HITS: &[Roll] = &[NO_CRITICAL, TOP_ROLL, NO_CRITICAL, TOP_ROLL];

pub(super) const FIRST: Action = Action::Move(MoveSlot(0));
pub(super) const SECOND: Action = Action::Move(MoveSlot(1));

pub(super) const fn hit(damage: u16, hp: u16) -> EventKind {
    Hit {
        damage,
        hp,
        critical: false,
        effectiveness: Effectiveness::Normal,
    }
}

pub(super) const fn used(id: u16) -> EventKind {
    UsedMove(Some(MoveId(id)))
}

pub(super) const fn shifted(stat: Stat, by: i8, stage: i8) -> EventKind {
    StageChanged { stat, by, stage }
}

/// The first of the game's items with such an effect.
pub(super) fn item_that(wanted: impl Fn(ItemEffect) -> bool) -> ItemId {
    all_items()
        .find(|&id| wanted(item(id).effect))
        .expect("the game has such an item")
}

pub(super) fn use_item(effect: ItemEffect, target: u8) -> Action {
    Action::Item {
        item: item_that(|other| other == effect),
        target: Slot(target),
    }
}

impl Events for Vec<Event> {
    fn push(&mut self, event: Event) {
        self.push(event);
    }
}

/// A battle that has begun, whose player has five of every item.
pub(super) struct Arena {
    pub(super) battle: Battle,
    pub(super) party: Party,
    pub(super) bag: Bag,
    /// The whole of the latest events.
    pub(super) events: Vec<Event>,
}

impl Arena {
    pub(super) fn tamer(rules: RuleSet, ours: &[Sketch], theirs: &[Sketch]) -> Self {
        let (bestiary, creatures) = realise(&[ours, theirs].concat());
        let (ours, theirs) = creatures.split_at(ours.len());
        let [party, foes] = [ours, theirs].map(|members| Party::from_members(members).unwrap());
        Self::begin(Battle::tamer(bestiary, rules, &party, &foes), party)
    }

    /// One on one under the Standard rules.
    pub(super) fn duel(ours: Sketch, theirs: Sketch) -> Self {
        Self::tamer(Standard, &[ours], &[theirs])
    }

    pub(super) fn wild(rules: RuleSet, ours: &[Sketch], wild: Sketch) -> Self {
        Self::wild_with_hold(rules, ours, wild, 0)
    }

    pub(super) fn wild_with_hold(
        rules: RuleSet,
        ours: &[Sketch],
        wild: Sketch,
        stowed: usize,
    ) -> Self {
        let (bestiary, mut creatures) = realise(&[ours, &[wild]].concat());
        let wild = creatures.pop().unwrap();
        let party = Party::from_members(&creatures).unwrap();
        let mut hold = Hold::new();
        for _ in 0..stowed {
            hold.add(wild).unwrap();
        }
        Self::begin(Battle::wild(bestiary, rules, &party, &hold, &wild), party)
    }

    fn begin(mut battle: Battle, party: Party) -> Self {
        let (mut bag, mut events) = (Bag::EMPTY, Vec::new());
        for id in all_items() {
            bag.add(id, 5);
        }
        battle.begin(&mut events);
        Self {
            battle,
            party,
            bag,
            events,
        }
    }

    /// Both sides use their first move.
    #[track_caller]
    pub(super) fn fight(&mut self, rolls: &[Roll]) -> Vec<(Side, EventKind)> {
        self.turn(FIRST, FIRST, rolls)
    }

    #[track_caller]
    pub(super) fn turn(
        &mut self,
        ours: Action,
        theirs: Action,
        rolls: &[Roll],
    ) -> Vec<(Side, EventKind)> {
        let orders = [
            self.battle.order(Player, ours, &mut self.bag).unwrap(),
            self.battle
                .order(Foe, theirs, &mut Bag::starting_kit())
                .unwrap(),
        ];
        self.events.clear();
        self.battle
            .turn(orders, &mut ScriptedDice::new(rolls), &mut self.events);
        self.story()
    }

    #[track_caller]
    pub(super) fn replace(&mut self, side: Side, slot: u8) -> Vec<(Side, EventKind)> {
        self.events.clear();
        self.battle
            .replace(side, Slot(slot), &mut self.events)
            .unwrap();
        self.story()
    }

    /// The latest events, less the waiting.
    pub(super) fn story(&self) -> Vec<(Side, EventKind)> {
        let (mut story, mut events) = (Vec::new(), self.events.iter());
        while let Some(event) = events.next() {
            match event.kind {
                UsedMove(Some(id)) if self.battle.bestiary()[id].name == WAIT.name => {
                    assert_eq!(events.next().unwrap().kind, Failed);
                }
                kind => story.push((event.side, kind)),
            }
        }
        story
    }

    /// Why the player may not do this. Checks that asking cost nothing.
    #[track_caller]
    pub(super) fn refusal(&mut self, action: Action) -> Refusal {
        let before = self.bag;
        let refusal = self
            .battle
            .order(Player, action, &mut self.bag)
            .unwrap_err();
        assert_eq!(self.bag, before);
        refusal
    }

    pub(super) fn hp(&self, side: Side) -> u16 {
        self.battle[side].fighter().condition.hp
    }
}
