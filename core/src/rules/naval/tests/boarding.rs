use super::*;
use crate::rules::fray::{Part as Limb, Wound};

const JUMP: Deed = Deed::Board(Crossing::Jump);
const SWING: Deed = Deed::Board(Crossing::Swing);
const SWIM: Deed = Deed::Board(Crossing::Swim);

fn on_rail(classes: [Class; 2], gap: i8) -> Drill {
    let mut drill = Drill::of(classes, gap);
    drill.place(CAPTAIN, Side::Ours, (7, 0));
    drill
}

fn brig_rail(gap: i8) -> Drill {
    on_rail([Class::Brig; 2], gap)
}

#[test]
fn a_jump_needs_hulls_that_touch_and_can_end_in_the_sea() {
    assert_eq!(brig_rail(2).work(JUMP, 0), Err(Refusal::TooFar));
    assert_eq!(Drill::brigs(1).work(JUMP, 0), Err(Refusal::NotHere));
    assert_eq!(
        on_rail([Class::Brig, Class::Galleon], 1).work(JUMP, 0),
        Err(Refusal::TooTall)
    );
    for (luck, ship) in [(79, Some(Side::Theirs)), (80, None)] {
        let mut drill = brig_rail(1);
        drill.work(JUMP, luck).unwrap();
        assert_eq!(drill.ship_of(CAPTAIN), ship);
    }
}

#[test]
fn defenders_nets_and_a_beast_each_make_a_jump_harder() {
    let mut drill = brig_rail(1);
    let mut odds = std::vec![drill.battle.odds(Crossing::Jump)];
    drill.place(HER_CAPTAIN, Side::Theirs, (7, 3));
    odds.push(drill.battle.odds(Crossing::Jump));
    drill.vessel(Side::Theirs).fabric.fit(Upgrade::Nets);
    odds.push(drill.battle.odds(Crossing::Jump));
    drill.station(Side::Theirs, Element::Beast);
    odds.push(drill.battle.odds(Crossing::Jump));
    assert_eq!(odds, [80, 65, 50, 35].map(Ok));
}

#[test]
fn nobody_walks_off_a_ship_but_over_a_plank_which_is_slow() {
    let mut drill = brig_rail(2);
    let north = |drill: &Drill| {
        let (captain, mut found) = (&drill.battle.fray[CAPTAIN], None);
        captain
            .mover()
            .steps(&drill.battle.arena, captain.spot, &mut |step| {
                found = found.or((step.to.cell.y < 0).then_some(step.ap));
            });
        found
    };
    assert_eq!(north(&drill), None);
    drill.work(Deed::LayPlank, 0).unwrap();
    assert_eq!(north(&drill), Some(2));
    assert_eq!(brig_rail(3).work(Deed::LayPlank, 0), Err(Refusal::TooFar));
    assert_eq!(
        on_rail([Class::Sloop; 2], 1).work(Deed::LayPlank, 0),
        Err(Refusal::NoPlank)
    );
}

#[test]
fn a_plank_falls_with_its_walkers_when_thrown_off_or_when_the_ships_shift() {
    for is_thrown in [true, false] {
        let mut drill = brig_rail(2);
        drill.work(Deed::LayPlank, 0).unwrap();
        drill.place(CAPTAIN, Side::Ours, (7, -1));
        drill.place(HER_CAPTAIN, Side::Theirs, (7, 3));
        drill.wait_for(HER_CAPTAIN);
        drill.with(|battle, dice, events| match is_thrown {
            true => battle.work(Deed::ThrowOff, dice, events).unwrap(),
            false => battle.shift(100, 0, events),
        });
        assert_eq!(drill.battle.arena.planks().count(), 0);
        assert_eq!(drill.battle.fray[CAPTAIN].spot.z, 0);
    }
}

#[test]
fn a_swing_needs_a_mast_takes_two_at_a_time_and_dazes_the_green() {
    let swing = |drill: &mut Drill| {
        drill.place(CAPTAIN, Side::Ours, (5, 1));
        drill.work(SWING, 85)
    };
    let was_dazed =
        |drill: &Drill| drill.saw(|&event| event == Event::Fray(fray::Event::Dazed(CAPTAIN)));
    assert_eq!(swing(&mut Drill::brigs(5)), Err(Refusal::TooFar));
    let mut drill = Drill::brigs(4);
    assert_eq!(swing(&mut drill), Ok(()));
    assert!(drill.ship_of(CAPTAIN) == Some(Side::Theirs) && !was_dazed(&drill));
    drill.battle.fray[CAPTAIN].body.experience = 0;
    assert_eq!(swing(&mut drill), Ok(()));
    assert!(was_dazed(&drill));
    assert_eq!(swing(&mut drill), Err(Refusal::NoRope));
    drill.pass(3);
    assert_eq!(swing(&mut drill), Ok(()));
    drill.wreck(Side::Ours, Part::Mast(0));
    assert_eq!(swing(&mut drill), Err(Refusal::NotHere));
}

#[test]
fn a_swim_needs_both_ships_stopped_and_risks_drowning() {
    let mut drill = brig_rail(11);
    assert_eq!(drill.work(SWIM, 0), Err(Refusal::UnderWay));
    drill.stop_both();
    assert_eq!(drill.work(SWIM, 0), Ok(()));
    drill.pass(8);
    assert!(drill.ship_of(CAPTAIN).is_none() && drill.battle.fray[CAPTAIN].hp < 40);
}

#[test]
fn a_hand_who_is_ordered_over_gets_there_by_each_way() {
    for (target, gap) in [
        (Target::Jumping, 1),
        (Target::Plank, 2),
        (Target::Swinging, 4),
        (Target::Swimming, 4),
    ] {
        let mut drill = Drill::brigs(gap);
        drill.stop_both();
        // A creature in command works no station, so she lies still.
        drill.battle.fray[HER_CAPTAIN].who = fray::Who::Creature(SpeciesId(0));
        let hand = drill.enlist(Side::Ours, Some(Job::Sails));
        let order = Order {
            subject: Subject::Hand(hand),
            target,
            manner: Manner::UntilDone,
        };
        drill
            .with(|battle, _, events| battle.give(order, events))
            .unwrap();
        drill.watch(10, |drill| drill.ship_of(hand) == Some(Side::Theirs));
        assert!(drill.saw(
            |event| matches!(*event, Event::Crossed { way, .. } if Some(way) == target.crossing())
        ));
    }
}

#[test]
fn a_swimmer_is_pushed_aside_by_her_hull() {
    let mut drill = Drill::brigs(3);
    drill.place(CAPTAIN, Side::Ours, (7, -3));
    drill.with(|battle, _, events| battle.shift(0, -200, events));
    assert_eq!(drill.battle.fray[CAPTAIN].spot.cell, Cell::new(7, -1));
}

#[test]
fn a_bad_leg_spoils_a_jump_and_a_bad_arm_leaves_nobody_in_the_sea() {
    let mut drill = brig_rail(1);
    let wounds = &mut drill.battle.fray[CAPTAIN].body.wounds;
    wounds[Limb::LeftLeg as usize] = Some(Wound::Broken);
    wounds[Limb::LeftArm as usize] = Some(Wound::Broken);
    assert_eq!(drill.battle.odds(Crossing::Jump), Ok(70));
    drill.work(JUMP, 99).unwrap();
    drill.pass(1);
    let (captain, mut can_climb_out) = (&drill.battle.fray[CAPTAIN], false);
    assert_eq!(drill.ship_of(CAPTAIN), None);
    (captain.mover()).steps(&drill.battle.arena, captain.spot, &mut |step| {
        can_climb_out |= step.to.z > captain.spot.z;
    });
    assert!(can_climb_out);
}

#[test]
fn our_badly_hurt_captain_hangs_back_unless_alone_or_ordered_to_fight() {
    for (hp, has_crew, is_ordered, fights) in [
        (40, true, false, true),
        (15, true, false, false),
        (15, false, false, true),
        (15, true, true, true),
    ] {
        let mut drill = Drill::brigs(3);
        if has_crew {
            drill.enlist(Side::Ours, None);
        }
        drill.place(CAPTAIN, Side::Ours, (7, 2));
        drill.place(HER_CAPTAIN, Side::Ours, (7, 1));
        drill.battle.fray[CAPTAIN].hp = hp;
        if is_ordered {
            let order = Order {
                subject: Target::Boarders.command().subject(),
                target: Target::Boarders,
                manner: Manner::UntilDone,
            };
            (drill.with(|battle, _, events| battle.give(order, events))).unwrap();
        }
        assert_eq!(drill.poll(), Status::Captain);
        drill.battle.carry_on();
        let mut finder = Finder::new();
        while drill.battle.fray.actor() == CAPTAIN {
            drill.with(|battle, dice, events| battle.poll(&mut finder, dice, events));
        }
        let [ours, hers] = [CAPTAIN, HER_CAPTAIN].map(|id| drill.battle.fray[id]);
        assert!(ours.is_fighting() && ours.panic == 0);
        assert_eq!(
            ours.spot.cell.distance(hers.spot.cell) <= 2,
            fights,
            "{hp} HP"
        );
    }
}
