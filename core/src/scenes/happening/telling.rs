//! Putting an event and its terms into words.

use core::fmt::{self, Display};

use brinebound_tables::bestiary::Bestiary;

use crate::assets::text::{chart, happening as words, ship, vessel};
use crate::rules::naval::Stranger;
use crate::rules::party::Slot;
use crate::rules::ship::event::{Choice, Condition, Cost, Effect, Risk};
use crate::rules::ship::happening::{Happening, Refusal};
use crate::rules::ship::slur::slurred;
use crate::rules::ship::{Drink, Name, Pirate};
use crate::world::voyage::Voyage;

/// A happening, with all that is needed to speak of it.
#[derive(Clone, Copy)]
pub(super) struct Teller<'a> {
    pub(super) happening: &'a Happening,
    pub(super) voyage: &'a Voyage,
    pub(super) bestiary: &'a Bestiary,
}

impl<'a> Teller<'a> {
    fn hand(self) -> Option<Pirate> {
        self.voyage.ship.pirate(self.happening.cast.hand?).copied()
    }

    /// How the happening begins.
    pub(super) fn story(self) -> impl Display {
        let beast = self
            .voyage
            .onlookers(self.bestiary)
            .beast(self.happening.event.when);
        self.tell(self.happening.words(), self.hand(), beast)
    }

    /// Fills the `{holes}` of an event's words, and quotes the hand's `[speech]` as drink leaves it.
    pub(super) fn tell(
        self,
        text: &'static str,
        hand: Option<Pirate>,
        beast: Option<Slot>,
    ) -> impl Display {
        let name = |name: Option<Name>| name.map_or(words::SOMEBODY, Name::as_str);
        fmt::from_fn(move |f| {
            text.split_inclusive(['}', ']']).try_for_each(|piece| {
                let (plain, marked) = piece.split_at(piece.find(['{', '[']).unwrap_or(piece.len()));
                f.write_str(plain)?;
                f.write_str(match marked {
                    "" => "",
                    "{hand}" => name(hand.map(|pirate| pirate.name)),
                    "{other}" => name(self.happening.cast.other),
                    "{beast}" => self.voyage.party[beast.unwrap_or_default()].name(self.bestiary),
                    "{faction}" => chart::FACTIONS[self.happening.faction as usize],
                    "{ship}" => {
                        let Stranger { class, hands, .. } = self.happening.stranger();
                        return vessel::STRANGER
                            .with([&vessel::KINDS[class as usize], &hands])
                            .fmt(f);
                    }
                    speech => {
                        let drink = hand.map_or(Drink::Clear, |pirate| pirate.drink);
                        return write!(
                            f,
                            "\"{}\"",
                            slurred(speech.trim_matches(['[', ']']), drink)
                        );
                    }
                })
            })
        })
    }

    pub(super) fn check(self, choice: &Choice) -> Result<(), Refusal> {
        let Self {
            happening,
            voyage,
            bestiary,
        } = self;
        happening.check(
            choice,
            &voyage.ship,
            voyage.onlookers(bestiary),
            voyage.gold,
        )
    }

    pub(super) fn odds(self, choice: &Choice) -> Option<u8> {
        self.happening.odds(
            choice,
            &self.voyage.ship,
            self.voyage.onlookers(self.bestiary),
        )
    }

    /// What a choice takes and what it turns on, or why it cannot be taken.
    pub(super) fn terms(self, choice: &'static Choice) -> impl Display {
        fmt::from_fn(move |f| {
            match self.check(choice) {
                Err(Refusal::Needs(need)) => {
                    return words::NEEDS.with([&self.condition(need)]).fmt(f);
                }
                Err(Refusal::Costs(cost)) => {
                    return write!(
                        f,
                        "{}\n{}",
                        words::COSTS.with([&self.cost(cost)]),
                        words::CANNOT_AFFORD
                    );
                }
                _ => {}
            }
            for &cost in choice.costs {
                writeln!(f, "{}", words::COSTS.with([&self.cost(cost)]))?;
            }
            match (&choice.risk, self.odds(choice)) {
                (Some((Risk::Odds(_, edges), _)), Some(odds)) => {
                    words::ODDS.with([&odds]).fmt(f)?;
                    self.weightiest(edges).map_or(Ok(()), |(edge, condition)| {
                        let phrase = if edge > 0 {
                            words::HELPED
                        } else {
                            words::HINDERED
                        };
                        write!(f, " {}", phrase.with([&self.condition(condition)]))
                    })
                }
                (&Some((Risk::Test(condition), _)), _) => {
                    words::DEPENDS.with([&self.condition(condition)]).fmt(f)
                }
                _ => self.certainties(choice, f),
            }
        })
    }

    /// What a choice that leaves nothing to luck is owed to, and what it will lose the ship.
    fn certainties(self, choice: &Choice, f: &mut fmt::Formatter) -> fmt::Result {
        let is_free = choice.costs.is_empty();
        let need = choice.needs.first().filter(|_| is_free);
        if let Some(&need) = need {
            write!(f, "{} ", words::THANKS_TO.with([&self.condition(need)]))?;
        }
        let mut losses = choice.win.effects.iter().filter_map(loss_in);
        match (fight_in(choice), losses.next(), losses.next()) {
            (Some(fight), ..) => f.write_str(fight),
            (_, Some(one), Some(other)) if one != other => {
                words::LOSES_BOTH.with([&one, &other]).fmt(f)
            }
            (_, Some(one), _) => words::LOSES.with([&one]).fmt(f),
            _ if is_free && need.is_none() => f.write_str(words::SURE),
            _ => Ok(()),
        }
    }

    /// Of the conditions that hold, the one that moves the odds most.
    fn weightiest(self, edges: &[(i8, Condition)]) -> Option<(i8, Condition)> {
        let onlookers = self.voyage.onlookers(self.bestiary);
        let held = edges.iter().filter(|&&(_, condition)| {
            self.happening
                .holds(condition, &self.voyage.ship, onlookers)
        });
        held.max_by_key(|(edge, _)| edge.unsigned_abs()).copied()
    }

    fn cost(self, cost: Cost) -> impl Display {
        let Voyage { ship, gold, .. } = self.voyage;
        let (count, name, held) = match cost {
            Cost::Goods(goods, count) => (
                count.into(),
                words::GOODS[goods as usize],
                ship.stowage.count(goods).into(),
            ),
            Cost::Cargo(count) => (count.into(), words::CRATES, ship.stowage.crates().into()),
            Cost::Gold(_) | Cost::Shares(_) => (
                self.happening
                    .gold_for(cost, ship)
                    .unwrap_or_default()
                    .get(),
                words::GOLD,
                gold.get(),
            ),
        };
        fmt::from_fn(move |f| {
            words::YOU_HAVE
                .with([&words::AMOUNT.with([&count, &name]), &held])
                .fmt(f)
        })
    }

    fn condition(self, condition: Condition) -> impl Display {
        fmt::from_fn(move |f| match condition {
            Condition::Weather(_) => f.write_str(words::WEATHER),
            Condition::Waters(_) | Condition::Danger(_) => f.write_str(words::WATERS),
            Condition::Type(element) => {
                let known = self
                    .bestiary
                    .types
                    .iter()
                    .find(|known| known.element == element);
                words::CREATURE_OF
                    .with([&known.map_or(element.identifier(), |known| known.name)])
                    .fmt(f)
            }
            Condition::Level(level) => words::CREATURE_AT.with([&level]).fmt(f),
            Condition::Trait(wanted) => words::HAND_WITH
                .with([&ship::TRAITS[wanted as usize]])
                .fmt(f),
            Condition::Job(job) => f.write_str(words::POSTS[job as usize]),
            Condition::Crew(count) => words::CREW_OF.with([&count]).fmt(f),
            Condition::Berth => f.write_str(words::BERTH),
            Condition::Bold => f.write_str(words::BOLD),
            Condition::Stronger => f.write_str(words::STRONGER),
            Condition::Duellist => f.write_str(words::DUELLIST),
            Condition::Morale(_) => f.write_str(words::MORALE),
            Condition::Boredom(_) => f.write_str(words::BOREDOM),
            Condition::HullBelow(_) => f.write_str(words::HULL),
            Condition::Standing(_) => words::STANDING
                .with([&chart::FACTIONS[self.happening.faction as usize]])
                .fmt(f),
            Condition::Has(goods, count) => self.cost(Cost::Goods(goods, count)).fmt(f),
            Condition::Cargo(count) => self.cost(Cost::Cargo(count)).fmt(f),
            Condition::Verdict(_) => {
                let fights = self.hand().map_or(0, |pirate| pirate.offences);
                f.write_str(
                    words::VERDICTS
                        [usize::from(fights.saturating_sub(1)).min(words::VERDICTS.len() - 1)],
                )
            }
        })
    }
}

/// What an effect takes away, if anything.
fn loss_in(effect: &Effect) -> Option<&'static str> {
    Some(match *effect {
        Effect::Gold(..0) => words::GOLD,
        Effect::Goods(goods, ..0) => words::GOODS[goods as usize],
        Effect::Jettison(_) => words::CRATES,
        Effect::Hull(..0) => words::PLANKING,
        Effect::Morale(..0) => words::CHEER,
        Effect::Standing(_, ..0) => words::GOOD_NAME,
        Effect::Hours(..0) => words::TIME,
        _ => return None,
    })
}

/// A warning of the fight that a choice starts, if it starts one.
fn fight_in(choice: &Choice) -> Option<&'static str> {
    choice.win.effects.iter().find_map(|effect| match effect {
        Effect::Battle => Some(words::TO_BATTLE),
        Effect::Duel => Some(words::TO_DUEL),
        Effect::Affray => Some(words::TO_AFFRAY),
        _ => None,
    })
}
