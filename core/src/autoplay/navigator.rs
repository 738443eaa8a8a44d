//! Where to sail next.

use super::Bot;
use super::care::has_food;
use super::judgement::{party_fitness, party_level};
use super::town::spare_gold;
use crate::world::archipelago::pilot::Leg;
use crate::world::archipelago::{Isle, IsleId};
use crate::world::campaign::Stage;
use crate::world::island::plan::TownSize;

/// The levels of one skull on the chart.
const LEVELS_PER_SKULL: u8 = 11;
/// After this many calls at port the ship goes as she is.
const MOST_REFITS: u8 = 3;

impl Bot<'_> {
    /// The level that an island calls for, or a guess from the skulls on the way to it.
    fn level_of(&self, isle: IsleId) -> Option<u8> {
        let senses = self.seat.senses();
        let guess = || Some(senses.skulls(isle)? * LEVELS_PER_SKULL + LEVELS_PER_SKULL / 4);
        let tamers = self.notes.on(isle).tamers.map(|level| level + 2);
        tamers
            .or(senses.charted(isle).map(|it| it.level.get()))
            .or_else(guess)
    }

    /// The best island that is new, or that was too wild when it was left.
    fn next_adventure(&self) -> Option<IsleId> {
        let senses = self.seat.senses();
        let (level, lair) = (
            party_level(senses),
            senses.adversary().map(|(isle, _)| isle),
        );
        let drawbacks = |isle: IsleId| {
            let (wild, page) = (self.level_of(isle)?, self.notes.on(isle));
            let is_new = !page.is_cleared
                && page
                    .left_at
                    .is_none_or(|then| then < wild || then + 3 < level);
            let is_eye = senses.charted(isle).is_some_and(Isle::is_maelstrom);
            (is_new && wild <= level && isle != senses.here() && !is_eye).then_some(())?;
            let is_commissioned = senses.commissions().iter().any(|it| it.isle == isle);
            let days = 4 * u32::from(senses.days_between(senses.here(), isle));
            let astray = lair.map_or(0, |lair| senses.days_between(lair, isle));
            Some(
                days + u32::from(astray)
                    + u32::from(level - wild)
                    + 6 * u32::from(!is_commissioned),
            )
        };
        let open = senses
            .isles()
            .filter_map(|isle| Some((drawbacks(isle)?, isle)));
        open.min_by_key(|&(cost, _)| cost).map(|(_, isle)| isle)
    }

    pub(super) fn must_train(&self) -> bool {
        !self.seat.senses().is_in_prologue()
            && !self.is_party_ready()
            && self.next_adventure().is_none()
    }

    /// The nearest other island that is known to suit.
    fn nearest(&self, suits: impl Fn(&Isle) -> bool) -> Option<IsleId> {
        let senses = self.seat.senses();
        let known = senses
            .isles()
            .filter(|&isle| isle != senses.here() && senses.charted(isle).is_some_and(&suits));
        known.min_by_key(|&isle| senses.days_between(senses.here(), isle))
    }

    /// A port that has what the ship or the bag lacks, or else somewhere to earn the gold for that.
    fn next_refit(&self) -> Option<IsleId> {
        let senses = self.seat.senses();
        let is_last_leg = self.is_party_ready() && senses.progress().1 == Stage::Flagship;
        let class = self.wanted_fleet().0;
        let wants_ship = senses.ship().fabric.class < class
            && spare_gold(senses) > u32::from(class.design().price);
        let town = match () {
            () if self.notes.refits >= MOST_REFITS => return None,
            () if wants_ship && is_last_leg => TownSize::City,
            () if self.is_short_handed() => TownSize::Town,
            // A hamlet's haven gives rest, but sells nothing to eat below ground.
            () if senses.progress().1 == Stage::Lair && !has_food(senses) => TownSize::Village,
            () if !self.is_seaworthy() && (is_last_leg || senses.ship().hull.get() < 40) => {
                TownSize::Hamlet
            }
            () => return None,
        };
        let earnings = self.next_adventure().filter(|_| spare_gold(senses) == 0);
        earnings.or_else(|| self.nearest(|isle| isle.town >= Some(town)))
    }

    fn next_goal(&self) -> Option<IsleId> {
        let senses = self.seat.senses();
        let level = party_level(senses);
        let has_haven = senses
            .charted(senses.here())
            .is_some_and(|isle| isle.town.is_some());
        let haven = || self.nearest(|isle| isle.town.is_some());
        let is_good_grass = |isle: &Isle| {
            !isle.is_maelstrom()
                && (level.min(50).saturating_sub(10)..=level).contains(&isle.level.get())
        };
        match senses.objective().filter(|&isle| isle != senses.here()) {
            _ if party_fitness(senses) < 55 && !has_haven => haven(),
            objective if senses.is_in_prologue() || self.is_party_ready() => objective,
            _ => self
                .next_adventure()
                .or_else(|| self.nearest(is_good_grass)),
        }
        .or_else(haven)
    }

    /// The next route to sail, on the way to a goal that is picked if there is none.
    pub(super) fn next_leg(&mut self) -> Option<Leg> {
        if self.notes.goal.is_none() {
            let refit = self.next_refit();
            self.notes.is_refitting = refit.is_some();
            self.notes.refits += u8::from(refit.is_some());
            self.notes.goal = refit.or_else(|| self.next_goal());
        }
        self.seat.senses().first_leg(self.notes.goal?)
    }
}
