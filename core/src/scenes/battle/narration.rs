//! The words for each event.

use core::fmt::{self, Display};

use brinebound_tables::bestiary::Bestiary;
use brinebound_tables::item::ItemEffect;

use super::Fight;
use crate::assets::text::{battle as text, items, terms};
use crate::phrase::Phrase;
use crate::rules::bag::item;
use crate::rules::battle::{Effectiveness, Event, EventKind, Harm, Remedy, Side};
use crate::rules::creature::Creature;
use crate::ui::Dialog;

/// A creature's name, marked if it is the foe's: both sides may have the same species.
pub(super) fn subject<'a>(
    bestiary: &'a Bestiary,
    side: Side,
    creature: &'a Creature,
) -> impl Display + 'a {
    let name = creature.name(bestiary);
    fmt::from_fn(move |f| {
        if side == Side::Foe {
            text::FOE.with([&name]).fmt(f)
        } else {
            f.write_str(name)
        }
    })
}

/// What is said of an event that happened to `creature`, if anything.
pub(super) fn words(
    bestiary: &Bestiary,
    fight: &Fight,
    event: Event,
    creature: &Creature,
) -> Option<Dialog> {
    let who = &subject(bestiary, event.side, creature);
    let name = &creature.name(bestiary);
    let tamer = fight
        .tamer
        .map(|tamer| tamer.persona.name())
        .filter(|_| event.side == Side::Foe);
    let of_it = |phrase: Phrase<1>| Dialog::new(phrase.with([who]));
    let with = |phrase: Phrase<2>, what: &dyn Display| Dialog::new(phrase.with([who, what]));
    let by_tamer = |phrase: Phrase<2>, tamer: &str, what: &dyn Display| {
        Dialog::new(phrase.with([&tamer, what]))
    };
    Some(match (event.kind, tamer) {
        (EventKind::SentOut { .. }, Some(tamer)) => by_tamer(text::TAMER_SENDS, tamer, name),
        (EventKind::SentOut { .. }, _) if event.side == Side::Player => of_it(text::GO),
        (EventKind::SentOut { .. }, _) if creature.shiny => {
            Dialog::new(text::SHINY_APPEARS.with([name]))
        }
        (EventKind::SentOut { .. }, _) => Dialog::new(text::APPEARS.with([name])),
        (EventKind::Withdrew, Some(tamer)) => by_tamer(text::TAMER_WITHDRAWS, tamer, name),
        (EventKind::Withdrew, None) => of_it(text::COME_BACK),
        (EventKind::UsedItem(id), Some(tamer)) => by_tamer(text::TAMER_USES, tamer, &item(id).name),
        (EventKind::UsedItem(id), None) => Dialog::new(
            match item(id).effect {
                ItemEffect::Bottle { .. } => text::YOU_THROW,
                _ => text::YOU_USE,
            }
            .with([&item(id).name]),
        ),
        (EventKind::UsedMove(id), _) => with(
            text::USES,
            &id.map_or(text::FALLBACK, |id| bestiary[id].name),
        ),
        (EventKind::Missed, _) => of_it(text::MISSES),
        (EventKind::Failed, _) => Dialog::new(text::FAILS),
        (EventKind::Immune, _) => of_it(text::IMMUNE),
        (
            EventKind::Hit {
                critical,
                effectiveness,
                ..
            },
            _,
        ) => Dialog::new(match (critical, effectiveness) {
            (true, Effectiveness::Strong) => text::CRITICAL_AND_STRONG,
            (true, Effectiveness::Weak) => text::CRITICAL_BUT_WEAK,
            (true, _) => text::CRITICAL,
            (false, Effectiveness::Strong) => text::STRONG,
            (false, Effectiveness::Weak) => text::WEAK,
            (false, _) => return None,
        }),
        (EventKind::HitCount(hits), _) => Dialog::new(text::HITS.with([&hits])),
        (EventKind::Hurt { cause, .. }, _) => of_it(match cause {
            Harm::Poison => text::HURT_BY_POISON,
            Harm::Burn => text::HURT_BY_BURN,
            Harm::Confusion => text::HURT_IN_CONFUSION,
            Harm::Recoil => text::HURT_BY_RECOIL,
            Harm::Thorns => text::HURT_BY_THORNS,
        }),
        (
            EventKind::Healed {
                cause: Remedy::Revival,
                ..
            },
            _,
        ) => of_it(items::REVIVED),
        (
            EventKind::Healed {
                cause: Remedy::Drain,
                ..
            },
            _,
        ) => of_it(text::DRAINS),
        (EventKind::Healed { .. }, _) => of_it(text::HEALS),
        (EventKind::Afflicted(ailment), _) => {
            with(text::SENTENCE, &text::AFFLICTED[ailment as usize])
        }
        (EventKind::Cured(ailment), _) => with(text::SENTENCE, &text::CURED[ailment as usize]),
        (EventKind::Hindered(ailment), _) => with(text::SENTENCE, &text::SUFFERS[ailment as usize]),
        (EventKind::Confused, _) => of_it(text::CONFUSED),
        (EventKind::Flinched, _) => of_it(text::FLINCHES),
        (EventKind::StageChanged { stat, by, stage }, _) => {
            let change = match by {
                0 if stage > 0 => text::NO_HIGHER,
                0 => text::NO_LOWER,
                1 => text::RISES,
                2.. => text::SOARS,
                -1 => text::FALLS,
                _ => text::PLUNGES,
            };
            Dialog::new(text::STAGE.with([who, &terms::STATS[stat as usize], &change]))
        }
        (EventKind::Ability(id), _) => with(text::ABILITY, &bestiary[id].name),
        (EventKind::PpRestored, _) => of_it(text::PP_RESTORED),
        (EventKind::Fled, _) if event.side == Side::Player => Dialog::new(text::ESCAPED),
        (EventKind::Fled, _) => of_it(text::FLEES),
        (EventKind::FailedToFlee, _) if event.side == Side::Player => Dialog::new(text::NO_WAY_OUT),
        (EventKind::FailedToFlee, _) => of_it(text::FAILS_TO_FLEE),
        (EventKind::KnockedOut, _) => of_it(text::KNOCKED_OUT),
        (EventKind::Bottled { .. } | EventKind::Yielded(_) | EventKind::Ended(_), _) => {
            return None;
        }
    })
}
