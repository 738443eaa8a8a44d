//! All that there is to know of a move.

use core::fmt::{self, Display};

use brinebound_tables::bestiary::{Bestiary, Move, MoveId};

use crate::assets::text::{moves as words, terms};
use crate::gfx::{Frame, LINE_HEIGHT, Pen, Rect};
use crate::rules::RuleSet;
use crate::ui::{PANEL, QUIET};

pub(crate) const CARD_HEIGHT: i32 = 80;

pub(crate) fn draw(frame: &mut Frame, card: Rect, bestiary: &Bestiary, rules: RuleSet, id: MoveId) {
    let chosen = &bestiary[id];
    frame.plate(card, PANEL);
    let pen = Pen::new(card.at(7, 5), card.width - 14);
    frame.type_label(pen, bestiary, chosen.type_id);
    if rules == RuleSet::Standard {
        frame.write(pen.right(), terms::CLASSES[chosen.class as usize]);
    }
    let pen = pen.down(LINE_HEIGHT);
    frame.write(pen, words::POWER.with([&or_dash(chosen.power)]));
    match chosen.accuracy {
        0 => frame.write(pen.right(), words::NEVER_MISSES),
        accuracy => frame.write(pen.right(), words::ACCURACY.with([&accuracy])),
    };
    frame.paragraph(
        pen.down(LINE_HEIGHT + 1).ink(QUIET),
        3,
        fmt::from_fn(|f| describe(f, chosen, rules)),
    );
}

/// A number, where 0 means that there is none.
pub(crate) fn or_dash(number: u8) -> impl Display {
    fmt::from_fn(move |f| {
        if number == 0 {
            f.write_str("-")
        } else {
            number.fmt(f)
        }
    })
}

/// Puts a move's effect into words, so that an imported move needs no text of its own.
fn describe(f: &mut fmt::Formatter<'_>, chosen: &Move, rules: RuleSet) -> fmt::Result {
    let mut said = false;
    let mut say = |applies: bool, sentence: &dyn Display| {
        if applies {
            write!(
                f,
                "{}{sentence}",
                if core::mem::replace(&mut said, true) {
                    " "
                } else {
                    ""
                }
            )?;
        }
        Ok(())
    };
    say(chosen.priority > 0, &words::FIRST)?;
    say(chosen.priority < 0, &words::LAST)?;
    if rules == RuleSet::Standard {
        let effect = &chosen.effect;
        let odds = |chance: u8| {
            fmt::from_fn(move |f| {
                if chance < 100 {
                    write!(f, " {}", words::ODDS.with([&chance]))
                } else {
                    Ok(())
                }
            })
        };
        let (fewest, most) = effect.hits;
        say(most > 1 && fewest == most, &words::HITS.with([&most]))?;
        say(fewest < most, &words::HITS_BETWEEN.with([&fewest, &most]))?;
        if let Some(ailment) = effect.ailment {
            say(
                true,
                &words::INFLICTS.with([
                    &words::AILMENTS[ailment as usize],
                    &odds(effect.ailment_chance),
                ]),
            )?;
        }
        let changes = fmt::from_fn(|f| {
            effect
                .stat_changes
                .iter()
                .enumerate()
                .try_for_each(|(index, &(stat, by))| {
                    let names = if effect.stat_changes.len() > 2 {
                        terms::SHORT_STATS
                    } else {
                        terms::STATS
                    };
                    write!(
                        f,
                        "{}{} {by:+}",
                        if index > 0 { ", " } else { "" },
                        names[stat as usize]
                    )
                })
        });
        let whose = if effect.changes_user {
            words::OWN
        } else {
            words::FOES
        };
        say(
            !effect.stat_changes.is_empty(),
            &words::STAGES.with([&whose, &changes, &odds(effect.stat_chance)]),
        )?;
        say(
            effect.flinch_chance > 0,
            &words::FLINCH.with([&odds(effect.flinch_chance)]),
        )?;
        say(effect.drain > 0, &words::DRAIN.with([&effect.drain]))?;
        say(
            effect.drain < 0,
            &words::RECOIL.with([&effect.drain.unsigned_abs()]),
        )?;
        say(effect.healing > 0, &words::HEALS.with([&effect.healing]))?;
        say(
            effect.healing < 0,
            &words::COSTS.with([&effect.healing.unsigned_abs()]),
        )?;
        say(effect.critical_stage > 0, &words::CRITICAL)?;
    }
    if said {
        Ok(())
    } else {
        f.write_str(words::PLAIN)
    }
}
