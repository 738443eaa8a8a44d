use std::fmt::Write;
use std::string::String;
use std::vec::Vec;

use expect_test::expect_file;

use super::*;
use crate::rules::cards::card::Card;
use crate::rules::naval::{Class, Fabric, Upgrade};
use crate::rules::ship::{Faction, Regard};
use crate::world::archipelago::journal::Knowledge;
use crate::world::island::{Builder, Island};
use crate::world::voyage::Charter;
use crate::{BESTIARY, RuleSet, Seed};

fn voyage(seed: u64) -> Voyage {
    let charter = Charter::new(Seed::new(seed), RuleSet::Standard);
    let mut voyage = Voyage::new(&BESTIARY, charter, &BESTIARY.starters);
    voyage.sea = Archipelago::surveyed(charter.seed);
    voyage
}

fn win_chapter(voyage: &mut Voyage) -> Chapter {
    let chapter = voyage.chapter().unwrap();
    voyage.campaign.due = Some(Beat::Victory);
    voyage.close_beat(&BESTIARY, false);
    chapter
}

#[test]
fn every_sea_has_five_chapters_that_rise_and_a_maelstrom_with_a_cave() {
    for seed in 0..24 {
        let (mut voyage, mut chapters) = (voyage(seed), Vec::new());
        for _ in 0..CHAPTERS {
            assert_eq!(voyage.sea.maelstrom().is_some(), chapters.len() == 4);
            for stage in [Stage::Flagship, Stage::Lair, Stage::Duel] {
                voyage.campaign.stage = stage;
                assert_eq!(voyage.objective().isle, voyage.chapter().map(|it| it.isle));
            }
            chapters.push(win_chapter(&mut voyage));
        }
        assert!(voyage.campaign.is_won());
        let mut met: Vec<_> = chapters.iter().map(|it| it.adversary as u8).collect();
        met.sort_unstable();
        assert_eq!(met, [0, 1, 2, 3, 4]);
        assert!(chapters[..4].is_sorted_by_key(|it| voyage.sea[it.isle].level.get()));
        assert!(chapters.is_sorted_by_key(|it| it.top_level()));

        let (mut builder, mut eye) = (
            Builder::new(voyage.sea.plan(chapters[4].isle)),
            Island::new(),
        );
        while !builder.step(&mut eye) {}
        assert!(eye.door(Building::Dungeon).is_some());
    }
}

#[test]
fn the_parties_keep_to_their_themes() {
    let mut table = String::new();
    for seed in [1, 7] {
        let mut voyage = voyage(seed);
        for _ in 0..CHAPTERS {
            let chapter = win_chapter(&mut voyage);
            let waters = voyage.sea[chapter.isle].level;
            write!(table, "{:?} (waters {waters}):", chapter.adversary).unwrap();
            for creature in chapter.lineup(&BESTIARY, voyage.charter).party.iter() {
                let species = &BESTIARY[creature.species];
                let types = [Some(species.primary), species.secondary].into_iter();
                let types: Vec<_> = types.flatten().map(|id| BESTIARY[id].name).collect();
                let (name, level) = (species.name, creature.level);
                write!(table, " {name} {level} {};", types.join("/")).unwrap();
            }
            table.push('\n');
        }
    }
    expect_file!["parties.txt"].assert_eq(&table);
}

#[test]
fn each_admiral_gives_what_is_promised() {
    let mut voyage = voyage(7);
    for _ in Faction::ALL {
        let before = voyage.clone();
        let chapter = win_chapter(&mut voyage);
        let (faction, ship) = (Some(chapter.adversary.faction()), &voyage.ship);
        assert_eq!(ship.standing.regard(faction), Regard::Honoured);
        for isle in voyage.sea.isle_ids() {
            let is_charted = voyage.journal[isle].knowledge >= Knowledge::Charted;
            assert!(is_charted || voyage.sea[isle].faction != faction);
        }
        match chapter.adversary {
            Adversary::Stickler => assert_eq!(ship.captain.rank(), 1),
            Adversary::Tuppence => assert!(voyage.gold.get() >= before.gold.get() + 1800),
            Adversary::Keelhaul => assert_eq!(ship.crew.len(), before.ship.crew.len() + 3),
            _ => {
                let legend = voyage.party[crate::rules::party::Slot(3)].species;
                assert!(BESTIARY[legend].legendary);
                assert!(voyage.cards.collection.copies(Card::Creature(legend)) > 0);
            }
        }
    }
    voyage.ship.move_into(Fabric::new(Class::Galleon));
    voyage.refit();
    for upgrade in Upgrade::ALL {
        assert_eq!(
            voyage.ship.fabric.has(upgrade),
            upgrade != Upgrade::ChainPump
        );
    }
}

#[test]
fn a_beaten_admirals_faction_honours_the_captain_however_bad_their_name() {
    for (before, after) in [(-100, 60), (-68, 60), (0, 60), (80, 80)] {
        let mut voyage = voyage(7);
        let faction = voyage.chapter().unwrap().adversary.faction();
        voyage.ship.standing.shift(faction, before);
        win_chapter(&mut voyage);
        assert_eq!(voyage.ship.standing.with(faction), after, "from {before}");
    }
}

#[test]
fn only_a_battle_with_the_flagship_moves_the_story() {
    let mut campaign = Campaign::default();
    campaign.note_battle(Ending::Sunk(Side::Theirs));
    assert_eq!((campaign.stage, campaign.due), (Stage::Flagship, None));
    for (ending, stage) in [
        (Ending::Escaped(Side::Ours), Stage::Flagship),
        (Ending::Surrendered(Side::Ours), Stage::Flagship),
        (Ending::Nightfall, Stage::Flagship),
        (Ending::Escaped(Side::Theirs), Stage::Lair),
        (Ending::Captured(Side::Theirs), Stage::Lair),
    ] {
        campaign.stage = Stage::Engaged;
        campaign.note_battle(ending);
        assert_eq!(campaign.stage, stage, "{ending:?}");
    }
    assert_eq!((campaign.chronicle.sunk, campaign.chronicle.taken), (1, 1));
}

#[test]
fn a_portent_waits_for_a_morning_with_nothing_else_to_decide() {
    let mut voyage = voyage(1);
    (1..CHAPTERS).for_each(|_| _ = win_chapter(&mut voyage));
    let eye = voyage.chapter().unwrap().isle;
    let eye = voyage.sea.landings(eye).next().unwrap();
    let shore = voyage.sea.neighbours(eye).next().unwrap();
    voyage.at = shore;
    voyage.embark(eye);
    let trial = &crate::assets::events::ship::TRIAL;
    assert!(voyage.ship.forestall(Some(trial), voyage.waters()));
    for portents in [0, 1] {
        voyage.watch_for_flagship();
        let pending = core::mem::take(&mut voyage.ship.pending);
        assert_eq!((voyage.campaign.portents, pending.len()), (portents, 1));
    }
}
