//! Where a naval battle meets the voyage: who goes into it, and what comes of it.

use brinebound_tables::bestiary::{Bestiary, Element, Movement, SpeciesId, TypeId};

use super::prologue;
use super::score::Death;
use super::voyage::Voyage;
use crate::rules::award::Award;
use crate::rules::difficulty::Difficulty;
use crate::rules::fray::muster::{self, Kind};
use crate::rules::fray::{Side, State, Who};
use crate::rules::naval::{Battle, Ending, Events, Plan, Status, Stranger};
use crate::rules::ship::spoils::Spoils;
use crate::rules::ship::{Faction, Fight, Job};

/// What her hands do, in the order that a growing crew takes them on.
pub(super) const JOBS: [Job; 6] = [
    Job::Cannon,
    Job::Sails,
    Job::Cannon,
    Job::Repairs,
    Job::Helm,
    Job::Sails,
];

impl Voyage {
    /// Clears for the battle that is pending, if one is.
    pub(crate) fn join_battle(&mut self, bestiary: &Bestiary) -> Option<Battle> {
        let Some(Fight::Naval(stranger)) = self.ship.fight else {
            return None;
        };
        self.refit();
        self.ship.clear_for_action();
        let fabrics = [self.ship.fabric, stranger.fabric()];
        let mut battle = Battle::new(fabrics, stranger.faction, self.weather(), &mut self.dice);
        self.muster_ours(bestiary, &mut battle);
        muster_hers(bestiary, stranger, self.charter.difficulty, &mut battle);
        if self.prologue.stage == prologue::Stage::Smuggler {
            // The list of plans opens on it.
            battle.adopt(Plan::Take, &mut Events::default());
        }
        Some(battle)
    }

    fn muster_ours(&self, bestiary: &Bestiary, battle: &mut Battle) {
        let lent = self.scores(bestiary);
        // The companion is too busy to carry anyone.
        let scores = Movement {
            fly: None,
            swim: lent.swim.max(1),
            ..lent
        };
        battle.enlist(muster::captain(self.ship.captain, scores), None, 3);
        for pirate in self.ship.crew.iter().filter(|pirate| pirate.laid_up == 0) {
            let unit = muster::hand(pirate, Side::Ours);
            battle.enlist(unit, Some(pirate.job), pirate.effort());
        }
        for slot in self
            .party
            .slots()
            .filter(|&slot| self.party[slot].can_fight())
        {
            let creature = &self.party[slot];
            let on_deck = (slot == self.companion())
                .then(|| battle.enlist(muster::creature(bestiary, creature, Side::Ours), None, 0));
            battle.station(Side::Ours, bestiary, creature.species, on_deck.flatten());
        }
    }

    /// Settles a battle that is over. After a defeat the captain has yet to wake ashore.
    pub(crate) fn settle_sea_fight(
        &mut self,
        bestiary: &Bestiary,
        battle: &Battle,
    ) -> Option<Spoils> {
        let (Status::Over(ending), Some(Fight::Naval(stranger))) =
            (battle.status(), self.ship.fight)
        else {
            return None;
        };
        self.campaign.note_battle(ending);
        let mut spoils = Spoils::new(ending);
        let has_won = matches!(
            ending,
            Ending::Sunk(Side::Theirs)
                | Ending::Captured(Side::Theirs)
                | Ending::Surrendered(Side::Theirs)
        );
        let experience = if has_won {
            3 + 6 * u16::from(stranger.danger)
        } else {
            1
        };
        self.end_hunt(has_won);
        spoils.award = has_won.then(|| self.award_for(battle, ending));
        let (fray, companion) = (battle.fray(), self.companion());
        for unit in fray
            .ids()
            .map(|id| &fray[id])
            .filter(|unit| unit.side == Side::Ours)
        {
            let mut body = unit.body_after();
            body.learn(experience);
            match unit.who {
                Who::Captain => self.ship.captain = body,
                Who::Hand(name, _) if unit.state == State::Down => {
                    spoils.fallen.extend([name]);
                    self.campaign.chronicle.mourn(name);
                    self.ship.discharge(name);
                }
                Who::Hand(name, _) => {
                    if let Some(pirate) = self.ship.pirate_mut(name) {
                        pirate.body = body;
                    }
                }
                Who::Creature(_) => unit.write_back(bestiary, &mut self.party[companion]),
                Who::Stranger(_) => {}
            }
        }
        self.party.rouse();
        (self.ship).share_out(
            battle,
            stranger,
            &mut self.gold,
            &mut self.dice,
            &mut spoils,
        );
        let is_lesson = self.prologue.stage == prologue::Stage::Smuggler;
        if is_lesson {
            // Her sloop is no better than ours, so a newcomer is spared the choice.
            spoils.prize = None;
        }
        if spoils.is_defeat() {
            self.ship.captain.rest();
            let death = match ending {
                Ending::Sunk(_) => Death::Sunk,
                _ => Death::Boarded,
            };
            self.suffer_defeat(bestiary, (!is_lesson).then_some(death));
        }
        Some(spoils)
    }

    /// The creatures at their stations learn most from a fight on her own deck.
    fn award_for(&self, battle: &Battle, ending: Ending) -> Award {
        let mut ours = battle.fray().of(Side::Ours);
        let is_boarded =
            ours.any(|(_, unit)| battle.arena().aboard(unit.spot.cell) == Some(Side::Theirs));
        let ahead = self.sea.isle(self.bound_for());
        let points = Award::for_exploit(ahead.level.max(self.isle().level));
        let stationed = self
            .party
            .slots()
            .filter(|&slot| self.party[slot].can_fight());
        match ending {
            Ending::Captured(_) | Ending::Surrendered(_) if is_boarded => {
                Award::new(2 * points, stationed)
            }
            _ => Award::new(points / 4, stationed),
        }
    }
}

/// Her captain and her hands. From risky waters on, she also ships a creature of her faction's
/// favourite type.
fn muster_hers(
    bestiary: &Bestiary,
    stranger: Stranger,
    difficulty: Difficulty,
    battle: &mut Battle,
) {
    let (rank, kind) = (
        difficulty.rank(2 * stranger.danger),
        Kind::serving(stranger.faction),
    );
    let captain = if stranger.danger == 0 {
        kind
    } else {
        Kind::Officer
    };
    let seasoning = 1 + u8::from(stranger.danger > 0);
    battle.enlist(muster::stranger(captain, rank + 1), None, seasoning);
    for &job in JOBS.iter().cycle().take(stranger.hands.into()) {
        let is_drilled = stranger.faction == Faction::Crown && job == Job::Cannon;
        let effort = seasoning + u8::from(is_drilled && stranger.danger > 0);
        battle.enlist(muster::stranger(kind, rank), Some(job), effort);
    }
    let favourite = [
        Element::Lightning,
        Element::Stone,
        Element::Fighting,
        Element::Fire,
    ];
    let is_favourite =
        |primary: TypeId| bestiary[primary].element == favourite[stranger.faction as usize];
    let mascot = (bestiary.species.iter()).position(|species| is_favourite(species.primary));
    if let Some(mascot) = mascot.filter(|_| stranger.danger >= 2) {
        battle.station(Side::Theirs, bestiary, SpeciesId(mascot as u16), None);
    }
}
