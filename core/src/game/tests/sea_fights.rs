//! All that lies round a naval battle: the parley, the duel, the spoils and the shipwright.

use super::hand::{Disk, Hand, setup};
use crate::assets::events::sails::HOSTILE_SAIL;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fray::Side;
use crate::rules::gold::Gold;
use crate::rules::movement::Finder;
use crate::rules::naval::{
    Action, Class, Deed, Ending, Events, Part, Plan, Status, Stranger, Upgrade,
};
use crate::rules::party::{Party, Slot};
use crate::rules::ship::happening::Happening;
use crate::rules::ship::spoils::Spoils;
use crate::rules::ship::{Faction, Fight, Goods};
use crate::scenes::Next;
use crate::world::voyage::{Charter, Voyage};
use crate::{BESTIARY, Buttons, RuleSet, Seed, Start};

const A: Buttons = Buttons::A;
const DOWN: Buttons = Buttons::DOWN;

/// A new game's sloop, crew and creature, with a battle pending.
fn newcomer(seed: u8, danger: u8) -> Voyage {
    let charter = Charter::new(Seed::new(seed.into()), RuleSet::Standard);
    let mut voyage = Voyage::new(
        &BESTIARY,
        charter,
        &[BESTIARY.starters[usize::from(seed % 3)]],
    );
    let faction = Faction::ALL[usize::from(seed % 4)];
    voyage.ship.fight = Some(Fight::Naval(Stranger::of(faction, danger)));
    voyage.ship.stowage.add(Goods::Silk, 4);
    voyage
}

/// Fights by a plan alone, or with none strikes at once. Returns the captain's turns too.
fn fight(voyage: &mut Voyage, plan: Option<Plan>) -> (Spoils, u32) {
    let mut battle = voyage.join_battle(&BESTIARY).unwrap();
    let (mut finder, events, mut turns) = (Finder::new(), &mut Events::default(), 0);
    battle.adopt(plan.unwrap_or(Plan::Idle), events);
    loop {
        match battle.poll(&mut finder, &mut voyage.dice, events) {
            Status::Busy => {}
            Status::Captain if plan.is_none() => {
                (battle.perform(Action::Work(Deed::Strike), &mut voyage.dice, events)).unwrap();
            }
            Status::Captain => {
                turns += 1;
                battle.carry_on();
            }
            Status::Over(_) => {
                return (voyage.settle_sea_fight(&BESTIARY, &battle).unwrap(), turns);
            }
        }
    }
}

#[test]
fn a_first_battle_is_won_by_a_plan_alone_and_a_prize_is_worth_more_than_a_wreck() {
    let [sink, take] = [(Plan::Sink, 14), (Plan::Take, 8)].map(|(plan, shortest)| {
        let (mut wins, mut turns, mut gold) = (0, 0, 0);
        for seed in 0..48 {
            let mut voyage = newcomer(seed, 0);
            let (spoils, taken) = fight(&mut voyage, Some(plan));
            let ship = &voyage.ship;
            assert_eq!((ship.fight, ship.battles), (None, 1));
            assert!(
                spoils
                    .fallen
                    .iter()
                    .all(|&name| ship.pirate(name).is_none())
            );
            let is_taken = matches!(
                spoils.ending,
                Ending::Captured(Side::Theirs) | Ending::Surrendered(Side::Theirs)
            );
            assert_eq!(spoils.prize.is_some(), is_taken);
            wins += u32::from(is_taken || spoils.ending == Ending::Sunk(Side::Theirs));
            turns += taken;
            gold += voyage.gold.get() + 10 * u32::from(ship.stowage.crates());
        }
        assert!(
            wins >= 40 && (shortest..=35).contains(&(turns / 48)),
            "{plan:?}: {wins} wins in {turns} turns"
        );
        gold
    });
    assert!(take > sink);
}

#[test]
fn a_beaten_captain_keeps_a_wreck_and_one_who_strikes_sails_on() {
    let mut beaten = newcomer(0, 4);
    let (spoils, _) = fight(&mut beaten, Some(Plan::Idle));
    assert!(spoils.is_defeat() && !beaten.ship.fabric.is_whole());
    assert!(beaten.ship.hull.get() >= 25 && beaten.party.leader().is_some());

    let mut robbed = newcomer(0, 4);
    assert!(!fight(&mut robbed, None).0.is_defeat());
    for voyage in [beaten, robbed] {
        assert_eq!((voyage.gold.get(), voyage.ship.stowage.crates()), (50, 0));
    }
}

#[test]
fn damage_lasts_into_the_next_battle_and_cargo_makes_up_the_powder() {
    let mut voyage = newcomer(1, 0);
    voyage.ship.fabric.health_mut(Part::Rudder).shift(-100);
    voyage.ship.fabric.powder = 3;
    voyage.ship.stowage.add(Goods::Powder, 5);
    let battle = voyage.join_battle(&BESTIARY).unwrap();
    let fabric = battle.arena().vessel(Side::Ours).fabric;
    assert_eq!(
        (fabric.works(Part::Rudder), fabric.health(Part::Hull(1))),
        (false, voyage.ship.hull)
    );
    assert_eq!(
        (fabric.powder, voyage.ship.stowage.count(Goods::Powder)),
        (63, 2)
    );
}

/// Meets a hostile sail, parleys, and proposes a duel with some creatures of a level.
fn duel(count: usize, level: u8) -> Hand {
    let mut hand = Hand::new(setup().start(Start::Voyage), Disk::default());
    let champion = BESTIARY[BESTIARY.starters[0]].name;
    let creature = hand.creature(champion, level);
    hand.voyage().party = Party::from_members(&[creature; 6][..count]).unwrap();
    let waters = hand.voyage().waters();
    hand.voyage().ship.pending.extend([Happening {
        event: &HOSTILE_SAIL,
        telling: 0,
        cast: Default::default(),
        faction: Faction::Brethren,
        waters,
    }]);
    hand.read_to("Clear for action!");
    hand.wait(20);
    hand.press(&[DOWN, DOWN, A]);
    hand.read_to("Pay the toll");
    hand.wait(20);
    hand.press(&[DOWN, DOWN]);
    hand.look("parley");
    hand.go_to(A, "battle");
    hand
}

#[test]
fn a_duel_that_is_won_sends_her_away_and_one_that_is_lost_leads_to_battle() {
    let mut winner = duel(3, 9);
    winner.read_to("pays up");
    winner.go_to(A, "voyage");
    assert!(winner.voyage().ship.fight.is_none() && winner.voyage().gold.get() > 100);

    let mut loser = duel(1, 1);
    loser.go_to(A, "naval");
    assert_eq!(
        (loser.voyage().gold.get(), loser.voyage().party.leader()),
        (100, Some(Slot(0)))
    );
}

fn at_shipwright() -> Hand {
    let mut hand = Hand::on_island(RuleSet::Standard);
    let voyage = hand.voyage();
    voyage.gold = Gold::new(3400);
    voyage.ship.fabric.powder = 31;
    voyage.ship.fabric.health_mut(Part::Sail(0)).shift(-60);
    hand.game.curtain.close(Next::Shipwright);
    hand.go_to(Buttons::NONE, "shipwright");
    hand
}

#[test]
fn the_shipwright_mends_arms_improves_and_replaces_the_ship() {
    let mut hand = at_shipwright();
    hand.look("shipwright");
    hand.read_to("outside");
    hand.read_to("Upgrades");
    hand.press(&[DOWN]);
    hand.read_to("pipe");
    hand.read_to("Upgrades");
    let fabric = hand.voyage().ship.survey();
    assert!(fabric.is_whole() && fabric.powder == 120);

    hand.press(&[DOWN, A, DOWN]);
    hand.read_to("hardly");
    hand.read_to("harder");
    hand.look("upgrades");
    assert!(hand.voyage().ship.fabric.has(Upgrade::Oak));

    hand.press(&[
        Buttons::B,
        DOWN,
        A,
        DOWN,
        DOWN,
        DOWN,
        Buttons::UP,
        Buttons::UP,
    ]);
    hand.look("ships");
    hand.voyage().campaign.finished = 4;
    hand.press(&[A]);
    hand.insist();
    let fabric = hand.voyage().ship.fabric;
    assert_eq!(fabric.class, Class::Brig);
    assert!(fabric.has(Upgrade::Nets), "an admiral's fitting moves too");
}

#[test]
fn no_buttons_break_the_shipwright() {
    let (mut hand, mut dice) = (at_shipwright(), SeededDice::from_seed(1));
    for _ in 0..800 {
        hand.press(&[*dice
            .pick(&[A, A, Buttons::B, Buttons::UP, DOWN, DOWN])
            .unwrap()]);
        if hand.scene() != "shipwright" {
            hand.wait(40);
            hand.game.curtain.close(Next::Shipwright);
        }
    }
    assert!(hand.voyage().gold.get() < 2400);
}
