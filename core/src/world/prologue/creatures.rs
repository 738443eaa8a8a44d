//! The creatures that the prologue sends, which are picked to suit its lessons.

use brinebound_tables::bestiary::{Bestiary, Species, TypeId};

use super::{GRASS_REACH, Stage};
use crate::assets::items::BOTTLE;
use crate::rules::creature::Creature;
use crate::rules::party::Party;
use crate::rules::{Grade, Level};
use crate::world::island::Island;
use crate::world::voyage::Voyage;
use crate::world::wildlife::Lineup;

const FIRST_FOE_LEVEL: i32 = 2;
/// High enough to outlast a blow from the starter.
const HELPER_LEVEL: i32 = 4;
const SKIPPER_LEVEL: i32 = 4;
/// A species with this capture rate takes a Bottle or two.
const EASY_CATCH: u8 = 150;

pub(super) fn is_young(species: &Species) -> bool {
    !species.legendary && i32::from(species.first_level) <= HELPER_LEVEL
}

/// Whether a type of a species dulls any of a creature's blows.
fn resists(bestiary: &Bestiary, species: &Species, attacker: &Creature) -> bool {
    attacker.condition.moves.iter().any(|(_, known)| {
        let blow = &bestiary[known.id];
        let dulls = |id: TypeId| bestiary[blow.type_id].efficacy[usize::from(id.0)] < 100;
        blow.power > 0 && (dulls(species.primary) || species.secondary.is_some_and(dulls))
    })
}

impl Voyage {
    fn hatch_wild(
        &mut self,
        bestiary: &'static Bestiary,
        level: i32,
        suits: &dyn Fn(&Species) -> bool,
    ) -> Creature {
        let is_easy = |species: &Species| species.capture_rate >= EASY_CATCH;
        let mut wild = bestiary.species.iter();
        let has_easy = wild.any(|species| is_young(species) && suits(species) && is_easy(species));
        let species = self.wildlife(bestiary).species(
            Level::clamped(HELPER_LEVEL),
            &|species| suits(species) && (is_easy(species) || !has_easy),
            &mut self.dice,
        );
        self.hatch(bestiary, species, level)
    }

    pub(super) fn hatch_helper(&mut self, bestiary: &'static Bestiary) -> Creature {
        let prologue = self.prologue;
        self.hatch_wild(bestiary, HELPER_LEVEL, &|it| prologue.is_helped_by(it))
    }

    /// The creature that the first step into tall grass is sure to meet, while one is wanted.
    pub(crate) fn lesson_in_grass(
        &mut self,
        bestiary: &'static Bestiary,
        island: &Island,
    ) -> Option<Creature> {
        // Further off the grass is as wild as any, so one who walks on is not stopped at each step.
        let inland = self.roam.captain.cell.distance(island.start.cell);
        match self.prologue.stage {
            _ if inland > 2 * GRASS_REACH as u16 => None,
            Stage::Fight => {
                let (knack, starter) = (self.prologue.knack, self.party[self.companion()]);
                // It is no helper, so that taming it cannot cut the next lesson short.
                let is_plain = |it: &Species| knack.is_none_or(|knack| !knack.is_in(it.movement));
                let is_soft = |it: &Species| is_plain(it) && !resists(bestiary, it, &starter);
                let wishes: [&dyn Fn(&Species) -> bool; 2] = [&is_soft, &is_plain];
                let wish = wishes
                    .into_iter()
                    .find(|wish| bestiary.species.iter().any(|it| is_young(it) && wish(it)));
                Some(self.hatch_wild(bestiary, FIRST_FOE_LEVEL, wish.unwrap_or(&|_| true)))
            }
            Stage::Tame => {
                self.bag.add(BOTTLE, u8::from(self.bag.count(BOTTLE) == 0));
                Some(self.hatch_helper(bestiary))
            }
            _ => None,
        }
    }

    pub(in crate::world) fn skippers_lineup(&mut self, bestiary: &'static Bestiary) -> Lineup {
        Lineup {
            party: Party::new(self.hatch_wild(bestiary, SKIPPER_LEVEL, &|_| true)),
            grade: Grade::Random,
        }
    }
}
