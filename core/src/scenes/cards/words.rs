//! Cards and events, put into words. Each fits on one line of the screen.

use core::fmt::{self, Display, Formatter};

use brinebound_tables::bestiary::{Bestiary, MoveId};

use crate::assets::text::cards as words;
use crate::rules::cards::card::Card;
use crate::rules::cards::crew::Duty;
use crate::rules::cards::event::{Chart, Event, Roll, Side, is_heads};
use crate::rules::cards::face::{self, Rider};
use crate::rules::cards::{Ailment, Suit};

pub(super) fn name(bestiary: &Bestiary, card: Card) -> impl Display {
    fmt::from_fn(move |f| match card {
        Card::Creature(id) => f.write_str(bestiary[id].name),
        Card::Crew(crew) => f.write_str(words::CREW[crew as usize]),
        Card::Energy(suit) => words::ENERGY.with([&words::SUITS[suit as usize]]).fmt(f),
    })
}

pub(super) fn suit_or(suit: Option<Suit>, otherwise: &'static str) -> &'static str {
    suit.map_or(otherwise, |suit| words::SUITS[suit as usize])
}

pub(super) fn attack_name(bestiary: &Bestiary, name: Option<MoveId>) -> &'static str {
    name.map_or(words::FLAIL, |id| bestiary[id].name)
}

pub(super) fn ailing(ailment: Ailment) -> &'static str {
    words::AILING[ailment as usize]
}

pub(super) fn about(bestiary: &Bestiary, card: Card) -> impl Display {
    fmt::from_fn(move |f| match (card, card.earlier_form(bestiary)) {
        (_, Some(earlier)) => words::ABOUT_EVOLVED.with([&bestiary[earlier].name]).fmt(f),
        (Card::Creature(id), _) => words::ABOUT_BASIC.with([&face::hp(&bestiary[id])]).fmt(f),
        (Card::Crew(crew), _) => duty(f, crew.duty()),
        (Card::Energy(_), _) => f.write_str(words::ABOUT_ENERGY),
    })
}

fn duty(f: &mut Formatter<'_>, duty: Duty) -> fmt::Result {
    let (phrase, amount) = match duty {
        Duty::Draw(cards) => (&words::DRAW, cards.into()),
        Duty::Gamble(cards) => (&words::GAMBLE, cards.into()),
        Duty::Reshuffle(cards) => (&words::RESHUFFLE, cards.into()),
        Duty::StartOver(cards) => (&words::START_OVER, cards.into()),
        Duty::Strip(cards) => (&words::STRIP, cards.into()),
        Duty::Heal(hp) => (&words::HEAL, hp),
        Duty::HealAll(hp) => (&words::HEAL_ALL, hp),
        Duty::Sharpen(damage) => (&words::SHARPEN, damage),
        Duty::Guard(damage) => (&words::GUARD, damage),
        Duty::Search(quarry) => return f.write_str(words::SEARCHES[quarry as usize]),
        Duty::Cleanse => return f.write_str(words::CLEANSE),
        Duty::Switch => return f.write_str(words::SWITCH),
        Duty::Stoke => return f.write_str(words::STOKE),
        Duty::Poison => return rider(Rider::Inflict(Ailment::Poisoned)).fmt(f),
    };
    phrase.with([&amount]).fmt(f)
}

pub(super) fn rider(rider: Rider) -> impl Display {
    fmt::from_fn(move |f| {
        let (phrase, filling): (_, &dyn Display) = match rider {
            Rider::Inflict(ailment) => (&words::INFLICT, &ailing(ailment)),
            Rider::InflictOnHeads(ailment) => (&words::INFLICT_ON_HEADS, &ailing(ailment)),
            Rider::Lucky => (&words::LUCKY, &face::LUCKY_DAMAGE),
            Rider::Drain => (&words::DRAIN, &face::DRAINED),
            Rider::Recoil => (&words::RECOIL, &face::RECOIL),
            Rider::Strip => (&words::STRIP, &1u8),
            Rider::Exhaust => return f.write_str(words::EXHAUST),
            Rider::Draw => return f.write_str(words::DRAW_ONE),
        };
        phrase.with([filling]).fmt(f)
    })
}

/// Such as `, plus 1`, or nothing.
pub(super) fn modifier(by: i8) -> impl Display {
    fmt::from_fn(move |f| match by {
        0 => Ok(()),
        1.. => words::PLUS.with([&by.unsigned_abs()]).fmt(f),
        _ => words::MINUS.with([&by.unsigned_abs()]).fmt(f),
    })
}

pub(super) fn chart(chart: Chart) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str(match chart {
            Chart::Table(number) => return words::TABLE.with([&number]).fmt(f),
            Chart::Creature(part) => words::PARTS[part as usize],
            Chart::Heal => words::HEAL_CHART,
            Chart::Rewind => words::REWIND_CHART,
            Chart::Ailment => words::AILMENT_CHART,
            Chart::Coin(_, toss) => words::TOSSES[toss as usize],
        })
    })
}

/// An event, with what is needed to tell it.
pub(super) struct Narration<'a> {
    pub(super) bestiary: &'a Bestiary,
    pub(super) event: Event,
    /// The name of the player's active creature.
    pub(super) mine: &'a str,
    /// How the game ended and why, if it has.
    pub(super) ending: &'a str,
    pub(super) fielded: u8,
    /// Whether a die is still in the air.
    pub(super) is_rolling: bool,
}

impl Narration<'_> {
    fn roll(&self, f: &mut Formatter<'_>, roll: Roll) -> fmt::Result {
        let title = chart(roll.chart);
        match roll.chart {
            _ if self.is_rolling => words::ROLLING.with([&title]).fmt(f),
            Chart::Coin(..) => {
                let face = words::COIN_FACES[usize::from(is_heads(roll.row()))];
                words::COIN.with([&title, &roll.die, &face]).fmt(f)
            }
            _ => words::ROLLED
                .with([&title, &roll.die, &modifier(roll.modifier)])
                .fmt(f),
        }
    }
}

impl Display for Narration<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let bestiary = self.bestiary;
        let who = |side| match side {
            Side::Player => self.mine,
            Side::Automaton => words::ITS_CREATURE,
        };
        let (phrase, filling): (_, &dyn Display) = match self.event {
            Event::Fielded => (&words::FIELDED, &self.fielded),
            Event::Began(card) => (&words::BEGAN, &name(bestiary, card)),
            Event::Drew(ref cards) => (&words::DREW, cards),
            Event::Fetched(card) => (&words::FETCHED, &name(bestiary, card)),
            Event::Prize(card) => (&words::PRIZE, &name(bestiary, card)),
            Event::SteppedUp => (&words::STEPPED_UP, &self.mine),
            Event::Attacked(side, _, None) => (&words::ATTACKS, &who(side)),
            Event::Fizzled(side) => (&words::FIZZLED, &who(side)),
            Event::Healed(Side::Automaton, ref hp) => (&words::HEALED, hp),
            Event::Healed(Side::Player, ref hp) => (&words::YOU_HEAL, hp),
            Event::Cured(side) => (&words::CURED, &who(side)),
            Event::Woke(side) => (&words::WOKE, &who(side)),
            Event::SetBack(ref table) => (&words::SET_BACK, table),
            Event::KnockedOut(side) => (&words::KNOCKED_OUT, &who(side)),
            Event::Rolled(roll) => return self.roll(f, roll),
            Event::Placed(card, _) => return name(bestiary, card).fmt(f),
            Event::CrewPlayed(card) => return about(bestiary, card).fmt(f),
            Event::Attacked(side, _, attack) => {
                return words::USES
                    .with([&who(side), &attack_name(bestiary, attack)])
                    .fmt(f);
            }
            Event::Hurt {
                side,
                damage,
                cause,
                ..
            } => {
                let why = words::CAUSES[cause as usize];
                return words::TAKES.with([&who(side), &damage, &why]).fmt(f);
            }
            Event::Ailed(side, ailment) => {
                return words::AILED.with([&who(side), &ailing(ailment)]).fmt(f);
            }
            Event::Cursed(curse) => return f.write_str(words::CURSES[curse as usize]),
            Event::ForcedSwap => return f.write_str(words::FORCED_SWAP),
            Event::Ended(_) => return f.write_str(self.ending),
        };
        phrase.with([filling]).fmt(f)
    }
}
