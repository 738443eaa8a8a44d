use std::collections::BTreeSet;

use super::*;
use crate::rules::ship::harbour::{HarbourError, SEATS};
use crate::rules::ship::market::{Deal, TradeError};
use crate::rules::ship::yard::Work;

#[test]
fn no_run_of_trades_in_one_port_turns_a_profit() {
    for seed in 0..300 {
        let mut dice = SeededDice::from_seed(seed);
        let (port, mut ship, mut purse) =
            (Port { seed, ..PORT }, Ship::deserted(), Gold::new(50_000));
        for _ in 0..30 {
            ship.standing
                .shift(Faction::Crown, dice.range(-40..=60) as i8);
            let (deal, goods) = (
                *dice.pick(&[Deal::Buy, Deal::Sell]).unwrap(),
                *dice.pick(&[Goods::Sugar, Goods::Silk]).unwrap(),
            );
            if let Ok(most) = ship.most(port, deal, goods, purse) {
                ship.trade(
                    port,
                    deal,
                    goods,
                    dice.range(1..=most.into()) as u8,
                    &mut purse,
                )
                .unwrap();
            }
        }
        for goods in Goods::cargoes() {
            ship.trade(
                port,
                Deal::Sell,
                goods,
                ship.stowage.count(goods),
                &mut purse,
            )
            .unwrap();
        }
        assert!(purse < Gold::new(50_000), "seed {seed}");
    }
}

#[test]
fn prices_follow_the_port_the_trade_and_the_standing() {
    let ask = |ship: &Ship, port| ship.quote(port, Goods::Silk).total(Deal::Buy, 1);
    let mut venture = Venture::plain(0);
    let ports = (0..20).map(|seed| Port {
        seed: seed << 8,
        ..PORT
    });
    let best_bid = ports
        .clone()
        .map(|port| venture.ship.quote(port, Goods::Silk).total(Deal::Sell, 1))
        .max();
    assert!(best_bid > ports.map(|port| ask(&venture.ship, port)).min());

    let first = ask(&venture.ship, PORT);
    venture
        .ship
        .trade(PORT, Deal::Buy, Goods::Silk, 4, &mut Gold::new(9999))
        .unwrap();
    assert!(ask(&venture.ship, PORT) > first);
    (0..2).for_each(|_| venture.quiet_day());
    assert_eq!(ask(&venture.ship, PORT), first);
    venture.ship.standing.shift(Faction::Crown, 50);
    assert!(ask(&venture.ship, PORT) < first);
}

#[test]
fn a_refused_trade_changes_nothing() {
    let Venture {
        mut ship, mut gold, ..
    } = Venture::plain(1);
    ship.stowage.add(Goods::Timber, 20);
    let before = ship.clone();
    for (deal, goods, error) in [
        (Deal::Buy, Goods::Silk, TradeError::TooDear),
        (Deal::Buy, Goods::Timber, TradeError::NoRoom),
        (Deal::Sell, Goods::Tea, TradeError::NoneAboard),
        (Deal::Sell, Goods::Rum, TradeError::NotWanted),
    ] {
        assert_eq!(ship.trade(PORT, deal, goods, 5, &mut gold), Err(error));
    }
    assert_eq!((ship, gold.get()), (before, 100));
}

#[test]
fn a_tavern_hires_each_sailor_once_until_the_berths_are_full() {
    let (mut ship, mut purse) = (Ship::deserted(), Gold::new(5000));
    assert_eq!(
        ship.hire(PORT, 0, 0, &mut Gold::new(1)),
        Err(HarbourError::TooDear)
    );
    let hired = ship.hire(PORT, 0, 0, &mut purse).unwrap();
    ship.discharge(hired.name);
    assert_eq!(ship.hire(PORT, 0, 0, &mut purse), Err(HarbourError::NoCall));
    assert_eq!(ship.applicants(PORT, 0).len(), SEATS - 1);

    let (mut full, before) = (Venture::plain(MAX_CREW).ship, purse);
    assert_eq!(
        full.hire(PORT, 0, full.applicants(PORT, 0)[0].seat, &mut purse),
        Err(HarbourError::NoBerth)
    );
    assert_eq!(purse, before);
}

#[test]
fn a_round_and_a_refit_cost_what_they_say() {
    let Venture {
        mut ship, mut gold, ..
    } = Venture::plain(3);
    (ship.unrest, ship.hull) = (Unrest::Plotting, Gauge::new(20));
    assert_eq!(ship.stand_round(PORT, &mut gold), Ok(()));
    assert_eq!(
        ship.stand_round(PORT, &mut gold),
        Err(HarbourError::HadEnough)
    );
    assert_eq!(
        (gold.get(), ship.morale.get(), ship.unrest),
        (86, 75, Unrest::Grumbling)
    );
    assert_eq!(ship.commission(Work::Repair, PORT, &mut gold), Ok(()));
    assert_eq!((gold.get(), ship.hull.get()), (0, 59));
    assert_eq!(
        ship.commission(Work::Repair, PORT, &mut gold),
        Err(HarbourError::TooDear)
    );
}

#[test]
fn a_wild_port_has_seasoned_sailors_and_one_who_is_cheap() {
    let ship = Ship::deserted();
    let [green, wild] = [0, 6].map(|rank| ship.applicants(Port { rank, ..PORT }, 0));
    assert!(wild.iter().map(|it| it.pirate.body.rank()).eq([6, 6, 3, 0]));
    assert_eq!(wild[0].fee.get(), 7 * green[0].fee.get());
    assert_eq!(wild[3].fee, green[3].fee);
}

#[test]
fn sailors_who_are_met_together_look_different() {
    let count = |looks: &mut dyn Iterator<Item = u8>| looks.collect::<BTreeSet<_>>().len();
    for day in 0..20 {
        let (mut ship, mut dice) = (Ship::deserted(), SeededDice::from_seed(day.into()));
        let seated = ship.applicants(PORT, day);
        assert_eq!(count(&mut seated.iter().map(|it| it.pirate.look)), SEATS);
        (0..LOOKS).for_each(|_| _ = ship.recruit(&mut dice));
        assert_eq!(
            count(&mut ship.crew.iter().map(|it| it.look)),
            usize::from(LOOKS)
        );
    }
}
