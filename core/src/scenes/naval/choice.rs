//! A row of the captain's lists: whether it can be done, and its picture and words.

use core::fmt::{self, Display};

use brinebound_tables::picture::Sprite;

use super::cues::part_kind;
use super::sign::Sign;
use crate::assets::art::sprites::naval::SHOT;
use crate::assets::text::naval as words;
use crate::rules::fray::Side;
use crate::rules::naval::{Battle, Crossing, Deed, Helm, Load, Order, Plan, Refusal, Shot, Trim};
use crate::scenes::field::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Repeat(Order),
    /// Opens the order form.
    Order,
    /// Opens the plans.
    Replan,
    /// Opens both ships in figures.
    Report,
    Plan(Plan),
    /// Opens the aiming screen.
    Gun(u8),
    Work(Deed),
    /// Opens the verbs of any fight.
    OnFoot,
}

/// A deed's place in the lists of words.
pub(super) fn entry(deed: Deed) -> usize {
    match deed {
        Deed::Load(..) | Deed::Fire(..) | Deed::StandBy => 0,
        Deed::Steer(Helm::Closer) => 1,
        Deed::Steer(Helm::Away) => 2,
        Deed::Haul(_, Trim::Set) => 3,
        Deed::Haul(_, Trim::TakeIn) => 4,
        Deed::Pump => 5,
        Deed::Patch(_) => 6,
        Deed::Douse => 7,
        Deed::Mend(_) => 8,
        Deed::LayPlank | Deed::Board(Crossing::Plank) => 9,
        Deed::ThrowOff => 10,
        Deed::Board(Crossing::Jump) => 11,
        Deed::Board(Crossing::Swing) => 12,
        Deed::Board(Crossing::Swim) => 13,
        Deed::Hail => 14,
        Deed::Strike => 15,
    }
}

impl Choice {
    pub(super) fn refusal(self, battle: &Battle) -> Option<Refusal> {
        match self {
            Self::Repeat(order) => battle.check_order(order).err(),
            Self::Gun(gun) => battle.check(Deed::Load(gun, Shot::Round)).err(),
            Self::Work(deed) => battle.check(deed).err(),
            _ => None,
        }
    }

    pub(super) fn picture(self, battle: &Battle) -> &'static Sprite {
        match self {
            Self::Repeat(_) => Icon::Reload.picture(),
            Self::Order => Icon::Orders.picture(),
            Self::Replan => Icon::Map.picture(),
            Self::Report => Sign::Hull.picture(),
            Self::OnFoot => Icon::Move.picture(),
            Self::Plan(plan) => {
                [Sign::Gun, Sign::Boarding, Sign::Sails, Sign::Crew][plan as usize].picture()
            }
            Self::Gun(gun) => match battle.arena().vessel(Side::Ours).gun(gun) {
                Load::Ready(shot) => &SHOT[shot as usize],
                _ => Sign::Gun.picture(),
            },
            Self::Work(deed) => Sign::of(deed).picture(),
        }
    }

    pub(super) fn label(self, battle: &Battle, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Repeat(_) => words::REPEAT,
            Self::Order => words::GIVE_ORDER,
            Self::Replan => words::REPLAN,
            Self::Report => words::REPORT,
            Self::OnFoot => words::ON_FOOT,
            Self::Plan(plan) => words::PLANS[plan as usize],
            Self::Gun(_) => words::DEEDS[0],
            Self::Work(deed) => words::DEEDS[entry(deed)],
        })?;
        match self {
            Self::Work(Deed::Mend(part)) => write!(f, " {}", words::PARTS[part_kind(part)]),
            Self::Work(Deed::Board(way)) if let Ok(odds) = battle.odds(way) => {
                words::ODDS.with([&odds]).fmt(f)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn about(self, battle: &Battle, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Repeat(order) => return battle.shout(order).fmt(f),
            Self::Order => words::ABOUT_ORDER,
            Self::Replan => words::ABOUT_REPLAN,
            Self::Report => words::ABOUT_REPORT,
            Self::OnFoot => words::ABOUT_ON_FOOT,
            Self::Plan(plan) => words::ABOUT_PLANS[plan as usize],
            Self::Gun(_) => words::ABOUT_DEEDS[0],
            Self::Work(deed) => words::ABOUT_DEEDS[entry(deed)],
        })
    }
}
