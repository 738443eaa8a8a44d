use super::*;
use crate::assets::events::ALL;
use crate::rules::dice::SeededDice;
use crate::rules::gold::Gold;
use crate::rules::ship::event::Event;
use crate::rules::ship::happening::Cast;
use crate::rules::ship::{Drink, Faction, Goods};
use crate::scenes::rehearsal::{assert_fits, fidget, stage};

fn staged(event: &'static Event, telling: usize, drink: Drink) -> (Shell, Voyage) {
    let (shell, mut voyage) = stage(drink);
    let cast = Cast {
        hand: Some(voyage.ship.crew[0].name),
        other: Some(voyage.ship.crew[4].name),
    };
    let waters = voyage.waters();
    voyage.ship.pending.extend([Happening {
        event,
        telling: telling as u8,
        cast,
        faction: Faction::Brethren,
        waters,
    }]);
    (shell, voyage)
}

#[test]
fn every_events_words_fit_however_drunk_the_speaker() {
    for (event, drink) in ALL
        .into_iter()
        .flat_map(|event| Drink::ALL.map(|drink| (event, drink)))
    {
        for telling in 0..event.tellings.len() {
            let (mut shell, mut voyage) = staged(event, telling, drink);
            if drink >= Drink::Drunk {
                voyage.gold = Gold::MAX;
                voyage.ship.stowage.add(Goods::Spice, 20);
            }
            let mut scene = HappeningScene::new(&mut shell, &voyage).unwrap();
            assert_fits(|frame| scene.draw(frame, &shell, &voyage));
            for (index, choice) in event.choices.iter().enumerate() {
                (scene.cursor, scene.stage) = (Cursor::at(index), Stage::Choosing { hold_off: 0 });
                assert_fits(|frame| scene.draw(frame, &shell, &voyage));
                for branch in [&choice.win]
                    .into_iter()
                    .chain(choice.risk.iter().map(|(_, lose)| lose))
                {
                    let words = std::format!(
                        "{}",
                        scene.teller(&shell, &voyage).tell(
                            branch.words,
                            Some(voyage.ship.crew[0]),
                            None
                        )
                    );
                    assert_eq!(Dialog::new(&words).text(), words);
                    assert!(!words.contains(['{', '[']), "{words}");
                }
            }
        }
    }
}

#[test]
fn any_buttons_bring_every_event_to_an_end() {
    for (event, seed) in ALL
        .into_iter()
        .flat_map(|event| (0..12).map(move |seed| (event, seed)))
    {
        let (mut shell, mut voyage) = staged(event, 0, Drink::Legless);
        let mut dice = SeededDice::from_seed(seed);
        let mut scene = HappeningScene::new(&mut shell, &voyage).unwrap();
        let ended = (0..20_000).any(|tick| {
            // A grave question takes no A until the mashing has stopped for a moment.
            if tick % 80 < 25 {
                shell.pad.update(Buttons::NONE)
            } else {
                fidget(&mut shell, &mut dice)
            }
            assert_fits(|frame| scene.draw(frame, &shell, &voyage));
            scene.update(&mut shell, &mut voyage)
        });
        assert!(
            ended && voyage.ship.pending.iter().all(|next| next.event != event),
            "{}",
            event.title
        );
    }
}

#[test]
fn no_choice_that_starts_a_fight_or_loses_stores_is_called_free() {
    use crate::rules::ship::event::Effect;
    let mut warned = 0;
    for event in ALL {
        let (mut shell, voyage) = staged(event, 0, Drink::Clear);
        let scene = HappeningScene::new(&mut shell, &voyage).unwrap();
        for choice in event.choices {
            let terms = std::format!("{}", scene.teller(&shell, &voyage).terms(choice));
            let loses =
                |effect: &Effect| matches!(effect, Effect::Goods(_, ..0) | Effect::Morale(..0));
            if choice.risk.is_none() && choice.win.effects.iter().any(loses) {
                let warnings = ["You will lose", "It means", "Needs", "cannot afford"];
                assert!(warnings.iter().any(|it| terms.contains(it)), "{terms}");
            }
            let fights = [Effect::Battle, Effect::Duel, Effect::Affray];
            if fights.iter().any(|it| choice.win.effects.contains(it)) {
                assert_ne!(terms, crate::assets::text::happening::SURE);
                warned += usize::from(terms.starts_with("It means"));
            }
        }
    }
    assert!(warned > 0);
}
