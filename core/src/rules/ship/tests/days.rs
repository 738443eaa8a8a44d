use super::Trait::*;
use super::*;

#[test]
fn traits_decide_what_a_day_takes() {
    let ship = Venture::with(&[(Sober, Glutton), (Brave, Sot), (Brave, Cruel)]).ship;
    assert_eq!(ship.daily_food(), 4);
    assert_eq!(
        Ration::ALL.map(|ration| ship.daily_rum(ration)),
        [0, 2, 3, 6]
    );
}

#[test]
fn the_ration_sets_drink_morale_and_boredom() {
    for (ration, rum, drink, morale, boredom) in [
        (Ration::Dry, 50, Drink::Clear, 54, 14),
        (Ration::Half, 49, Drink::Clear, 59, 12),
        (Ration::Full, 49, Drink::Merry, 62, 9),
        (Ration::Double, 48, Drink::Drunk, 64, 2),
    ] {
        let mut venture = Venture::plain(1);
        venture.ship.ration = ration;
        venture.quiet_day();
        let Ship {
            crew,
            morale: spirits,
            boredom: tedium,
            ..
        } = &venture.ship;
        assert_eq!(
            (
                venture.count(Goods::Rum),
                crew[0].drink,
                spirits.get(),
                tedium.get()
            ),
            (rum, drink, morale, boredom)
        );
    }
}

#[test]
fn drink_makes_a_gunner_bold_irritable_and_a_poor_shot() {
    let sober = Pirate {
        job: Job::Cannon,
        ..Venture::plain(1).ship.crew[0]
    };
    let drunk = Pirate {
        drink: Drink::Drunk,
        ..sober
    };
    assert_eq!(
        [sober, drunk].map(|pirate| (pirate.nerve(), pirate.temper(), pirate.effort())),
        [(4, 1, 2), (6, 3, 1)]
    );
}

#[test]
fn running_dry_brings_three_warnings_and_then_mutiny() {
    let mut venture = Venture::plain(1);
    venture.ship.morale = Gauge::FULL;
    venture.ship.stowage.take(Goods::Rum, 50);
    for warning in [&notices::THIRST, &notices::PLOTTING, &notices::BLACK_SPOT] {
        venture.quiet_day();
        assert!(venture.awaits(warning) && !venture.awaits(&notices::MUTINY));
    }
    venture.sail(FAIR, &mut ScriptedDice::new(&[]));
    assert!(venture.awaits(&notices::MUTINY));
}

#[test]
fn hunger_is_a_grievance_and_a_meal_mends_it() {
    let mut venture = Venture::plain(1);
    venture.ship.stowage.take(Goods::Food, 48);
    for notice in [Some(&notices::LOW_FOOD), None, Some(&notices::HUNGER)] {
        venture.quiet_day();
        assert_eq!(
            venture
                .ship
                .pending
                .first()
                .map(|happening| happening.event),
            notice
        );
    }
    venture.ship.stowage.add(Goods::Food, 9);
    venture.quiet_day();
    assert!(venture.awaits(&notices::APPEASED) && venture.ship.unrest == Unrest::Content);
}

#[test]
fn each_job_works_the_ship() {
    // The hull and the food after a storm, from 40 and 50.
    for (job, hull, food, speed) in [
        (Job::Sails, 30, 47, 90),
        (Job::Helm, 34, 47, 70),
        (Job::Pumps, 30, 49, 60),
        (Job::Repairs, 35, 47, 60),
    ] {
        let mut venture = Venture::plain(1);
        (venture.ship.hull, venture.ship.crew[0].job) = (Gauge::new(40), job);
        venture.ship.stowage.add(Goods::Timber, 3);
        venture.sail(
            Waters {
                weather: Weather::Storm,
                ..FAIR
            },
            &mut ScriptedDice::new(&[NO]),
        );
        assert_eq!(
            (
                venture.ship.hull.get(),
                venture.count(Goods::Food),
                venture.ship.speed()
            ),
            (hull, food, speed),
            "{job:?}"
        );
    }
}

#[test]
fn a_quarrel_may_end_in_words_or_in_a_trial() {
    // A merry hothead has a temper of 5: half of the days bring a quarrel, and 15 in 100 of those a blow.
    let day = |merit, rolls: &[(u32, u32)]| {
        let mut venture = Venture::with(&[(Brave, Hothead), (merit, Lazy)]);
        venture.sail(FAIR, &mut ScriptedDice::new(rolls));
        venture
    };
    assert!(day(Brave, &[(0, 2), (50, 100), NO]).ship.pending.is_empty());
    assert!(day(Brave, &[(0, 2), (49, 100), (15, 100), NO]).awaits(&notices::QUARREL));
    assert!(day(Kind, &[(0, 2), (49, 100), (15, 200), NO]).awaits(&notices::QUARREL));
    let brawl = day(Brave, &[(0, 2), (49, 100), (14, 100)]);
    assert!(brawl.awaits(&notices::TRIAL));
    assert_eq!(
        (brawl.ship.crew[0].offences, brawl.ship.crew[1].effort()),
        (1, 0)
    );
}

#[test]
fn a_shanty_eases_boredom_once_a_day() {
    for (merit, left) in [(Brave, 75), (Singer, 50)] {
        let mut ship = Ship {
            boredom: Gauge::FULL,
            ..Venture::with(&[(merit, Lazy)]).ship
        };
        assert_eq!(
            (ship.sing(), ship.sing()),
            (Ok(Shanty::Haul), Err(SongRefusal::Hoarse))
        );
        assert_eq!(ship.boredom.get(), left);
        ship.unrest = Unrest::Plotting;
        assert_eq!(ship.sing(), Err(SongRefusal::Sullen));
    }
    assert_eq!(Ship::deserted().sing(), Err(SongRefusal::NoCrew));
}
