//! Battles between equal ships with nobody at the buttons, for balancing.

use super::{Battle, Class, Crossing, Ending, Event, Events, Fabric, Plan, Shot, Status};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fray::{Body, Side, Unit, muster};
use crate::rules::movement::Finder;
use crate::rules::ship::{Faction, Job, Pirate, Weather};

/// The hands of each class.
const CREWS: [usize; 4] = [4, 6, 9, 12];
/// No battle that is getting anywhere takes this many polls.
const PATIENCE: u32 = 200_000;

/// What came of some battles, for the side whose plan was set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trials {
    /// The enemy was sunk.
    pub sank: u32,
    /// The enemy was taken, or struck her colours.
    pub captured: u32,
    /// The ship was sunk or taken.
    pub lost: u32,
    /// Either ship got away.
    pub escaped: u32,
    /// Of those, the battles that lasted until dark.
    pub nightfalls: u32,
    /// It was broken off.
    pub unfinished: u32,
    /// The turns of the captain.
    pub turns: u32,
    /// The tries by either side, for each [`Crossing`] in order.
    pub boardings: [u32; Crossing::ALL.len()],
    /// By either side, for each [`Shot`] in order.
    pub shots: [u32; Shot::ALL.len()],
}

impl Trials {
    /// Plays one more battle. The class, the crew and the enemy's faction are drawn by the dice.
    pub fn play(&mut self, plan: Plan, dice: &mut SeededDice) {
        let battle = &mut equals(dice);
        battle.adopt(plan, &mut Events::default());
        self.play_out(battle, dice, &mut |battle, _, _| battle.carry_on());
    }

    pub(super) fn play_out(
        &mut self,
        battle: &mut Battle,
        dice: &mut SeededDice,
        captain: &mut dyn FnMut(&mut Battle, &mut SeededDice, &mut Events),
    ) {
        let (mut finder, mut events, mut last_turn) = (Finder::new(), Events::default(), None);
        for _ in 0..PATIENCE {
            let status = battle.poll(&mut finder, dice, &mut events);
            self.count(&events);
            match status {
                Status::Busy => {}
                Status::Captain => {
                    let clock = battle.fray().clock();
                    self.turns += u32::from(last_turn.replace(clock) != Some(clock));
                    events.clear();
                    captain(battle, dice, &mut events);
                    self.count(&events);
                }
                Status::Over(ending) => {
                    self.nightfalls += u32::from(ending == Ending::Nightfall);
                    return *match ending {
                        Ending::Sunk(Side::Theirs) => &mut self.sank,
                        Ending::Captured(Side::Theirs) | Ending::Surrendered(Side::Theirs) => {
                            &mut self.captured
                        }
                        Ending::Escaped(_) | Ending::Nightfall => &mut self.escaped,
                        _ => &mut self.lost,
                    } += 1;
                }
            }
        }
        self.unfinished += 1;
    }

    fn count(&mut self, events: &Events) {
        for event in events.iter() {
            match *event {
                Event::Fired { aim, .. } => self.shots[aim.shot as usize] += 1,
                Event::Crossed { way, .. } => self.boardings[way as usize] += 1,
                _ => {}
            }
        }
    }
}

/// Two ships of one class, whose companies are twins.
pub(super) fn equals(dice: &mut SeededDice) -> Battle {
    let class = Class::ALL[dice.below(4) as usize];
    let faction = Faction::ALL[dice.below(4) as usize];
    let mut battle = Battle::new([Fabric::new(class); 2], faction, Weather::Fair, dice);
    let mut enlist = |mut unit: Unit, job, effort| {
        for side in [Side::Ours, Side::Theirs] {
            unit.side = side;
            battle.enlist(unit, job, effort);
        }
    };
    let model = muster::hand(&Pirate::random(dice), Side::Ours);
    enlist(muster::captain(Body::of_rank(2), model.scores), None, 3);
    let jobs = [
        Job::Helm,
        Job::Cannon,
        Job::Sails,
        Job::Cannon,
        Job::Repairs,
        Job::Sails,
    ];
    for &job in jobs.iter().cycle().take(CREWS[class as usize]) {
        let pirate = Pirate {
            job,
            body: Body::of_rank(dice.below(3) as u8),
            ..Pirate::random(dice)
        };
        enlist(
            muster::hand(&pirate, Side::Ours),
            Some(job),
            pirate.effort(),
        );
    }
    battle
}
