//! Moves, from `moves.csv` and the tables of their effects.

use brinebound_tables::bestiary::{Ailment, Move, MoveClass, MoveEffect, MoveId, Stat};

use super::folder::Folder;
use super::keyed::{self, Keyed, Once};
use super::types::Types;
use super::{MAX_MOVES, effects, words};
use crate::AssetError;

const LIST_COLUMNS: [&str; 8] = [
    "id",
    "identifier",
    "type_id",
    "power",
    "pp",
    "accuracy",
    "priority",
    "damage_class_id",
];
const META_COLUMNS: [&str; 11] = [
    "move_id",
    "meta_category_id",
    "meta_ailment_id",
    "min_hits",
    "max_hits",
    "drain",
    "healing",
    "crit_rate",
    "ailment_chance",
    "flinch_chance",
    "stat_chance",
];
/// For a move whose `pp` is empty or 0.
const DEFAULT_PP: u8 = 10;
const MAX_HITS: u8 = 10;
/// The schema's ailments from id 1.
const AILMENTS: [Ailment; 6] = [
    Ailment::Paralysis,
    Ailment::Sleep,
    Ailment::Freeze,
    Ailment::Burn,
    Ailment::Poison,
    Ailment::Confusion,
];

/// A move as the tables describe it.
pub(super) struct Draft {
    pub(super) identifier: String,
    /// `None` if its type has no chart, so that it is skipped.
    pub(super) rules: Option<Move>,
    pub(super) hints: effects::Hints,
    /// Its place in the finished table, if a species may learn it.
    pub(super) teachable: Option<MoveId>,
}

pub(super) struct Moves(pub(super) Keyed<Draft>);

impl Moves {
    pub(super) fn into_table(self) -> &'static [Move] {
        let moves = self.0.into_values().filter_map(|draft| draft.rules);
        moves.collect::<Vec<_>>().leak()
    }
}

pub(super) fn read(
    folder: &Folder,
    types: &Types,
    notes: &mut Vec<String>,
) -> Result<Moves, AssetError> {
    let mut drafts = read_list(folder, types)?;
    let names = ("move_names.csv", "move_id");
    let names = words::read_names(folder, names, &drafts, |it| &it.identifier, notes)?;
    read_meta(folder, &mut drafts, notes)?;
    read_stat_changes(folder, &mut drafts)?;

    let (mut skipped, mut lacking) = (Vec::new(), Vec::new());
    let mut place = 0;
    for (draft, name) in drafts.values_mut().zip(names.into_values()) {
        let Some(rules) = &mut draft.rules else {
            skipped.push(name.to_owned());
            continue;
        };
        rules.name = name;
        rules.effect.changes_user = draft.hints.changes_user(rules);
        if draft.hints.is_playable(rules) {
            draft.teachable = Some(MoveId(place));
        } else {
            lacking.push(name.to_owned());
        }
        place += 1;
    }
    if place == 0 {
        let cause = "it has no move whose type is in type_efficacy.csv";
        return Err(AssetError::new(folder.file("moves.csv"), cause));
    }
    words::note(
        notes,
        "moves skipped because their type has no chart",
        &skipped,
    );
    let what = "moves left out of learnsets because the game lacks their effect";
    words::note(notes, what, &lacking);
    Ok(Moves(drafts))
}

fn read_list(folder: &Folder, types: &Types) -> Result<Keyed<Draft>, AssetError> {
    let (mut table, columns) = folder.table("moves.csv", LIST_COLUMNS)?;
    let [
        id,
        identifier,
        type_id,
        power,
        pp,
        accuracy,
        priority,
        class,
    ] = columns;
    let [target, effect] = table.optional(["target_id", "effect_id"])?;
    let mut drafts = Keyed::new(&table);
    while let Some(row) = table.next_row()? {
        let number = row.number(id, 1..=u16::MAX)?;
        let mut rules = None;
        if let Some(kind) = types.kinds.find(&row, type_id)? {
            let class = MoveClass::ALL[row.number(class, 1..=MoveClass::ALL.len())? - 1];
            let strength = row.optional_number(power, 0..=u8::MAX)?.unwrap_or(0);
            if class == MoveClass::Status && strength > 0 {
                return Err(row.error(power, "a status move (damage_class_id 1) has no power"));
            }
            let uses = row.optional_number(pp, 0..=u8::MAX)?;
            rules = Some(Move {
                number,
                name: "",
                type_id: kind.id,
                class,
                power: strength,
                accuracy: row.optional_number(accuracy, 0..=100)?.unwrap_or(0),
                pp: uses.filter(|&uses| uses > 0).unwrap_or(DEFAULT_PP),
                priority: row.optional_number(priority, -7..=7)?.unwrap_or(0),
                effect: MoveEffect::NONE,
            });
        }
        let draft = Draft {
            identifier: words::identifier(&row, identifier)?,
            rules,
            hints: effects::Hints {
                target: row.optional_number(target, 0..=u16::MAX)?,
                effect: row.optional_number(effect, 0..=u16::MAX)?,
                ..Default::default()
            },
            teachable: None,
        };
        drafts.insert(&row, id, draft)?;
        drafts.limit(&row, id, MAX_MOVES, "moves")?;
    }
    drafts.unless_empty()
}

fn read_meta(
    folder: &Folder,
    drafts: &mut Keyed<Draft>,
    notes: &mut Vec<String>,
) -> Result<(), AssetError> {
    let Some((mut table, columns)) = folder.optional_table("move_meta.csv", META_COLUMNS)? else {
        notes.push("there is no move_meta.csv, so no move has an ailment, drain or healing".into());
        return Ok(());
    };
    let [id, category, ailment, min_hits, max_hits, rest @ ..] = columns;
    let [drain, healing, critical, chances @ ..] = rest;
    let [ailment_chance, flinch_chance, stat_chance] = chances;
    let mut once = Once::new();
    while let Some(row) = table.next_row()? {
        let draft = drafts.find_mut(&row, id)?;
        once.check(keyed::id(&row, id)?, &row, id)?;
        let Some(rules) = &mut draft.rules else {
            continue;
        };
        // The schema writes 0 for an effect that is certain.
        let chance = |column| {
            let percent = row.optional_number(column, 0..=100)?;
            Ok::<_, AssetError>(percent.filter(|&percent| percent > 0).unwrap_or(100))
        };
        let ailment_id = row.optional_number(ailment, -1..=i16::MAX)?.unwrap_or(0);
        let ailment = (1..).zip(AILMENTS).find(|&(id, _)| id == ailment_id);
        let fewest = row
            .optional_number(min_hits, 0..=MAX_HITS)?
            .unwrap_or(1)
            .max(1);
        let most = row
            .optional_number(max_hits, 0..=MAX_HITS)?
            .filter(|&most| most > 0);
        if most.is_some_and(|most| most < fewest) {
            return Err(row.error(max_hits, "it is less than min_hits"));
        }
        draft.hints.category = row.optional_number(category, 0..=u16::MAX)?;
        draft.hints.strange_ailment = ailment_id != 0 && ailment.is_none();
        rules.effect = MoveEffect {
            ailment: ailment.map(|(_, ailment)| ailment),
            ailment_chance: chance(ailment_chance)?,
            flinch_chance: row.optional_number(flinch_chance, 0..=100)?.unwrap_or(0),
            stat_chance: chance(stat_chance)?,
            drain: row.optional_number(drain, -100..=100)?.unwrap_or(0),
            healing: row.optional_number(healing, -100..=100)?.unwrap_or(0),
            hits: (fewest, most.unwrap_or(fewest)),
            critical_stage: row.optional_number(critical, 0..=6)?.unwrap_or(0),
            ..MoveEffect::NONE
        };
    }
    Ok(())
}

fn read_stat_changes(folder: &Folder, drafts: &mut Keyed<Draft>) -> Result<(), AssetError> {
    let Some((mut table, [id, stat_id, change])) = folder.optional_table(
        "move_meta_stat_changes.csv",
        ["move_id", "stat_id", "change"],
    )?
    else {
        return Ok(());
    };
    let mut once = Once::new();
    while let Some(row) = table.next_row()? {
        let draft = drafts.find_mut(&row, id)?;
        // Stat 1 is HP, which has no stages.
        let stat = Stat::ALL[row.number(stat_id, 2..=Stat::ALL.len() + 1)? - 2];
        once.check((keyed::id(&row, id)?, stat), &row, stat_id)?;
        let stages = row.number(change, -6..=6)?;
        if let Some(rules) = draft.rules.as_mut().filter(|_| stages != 0) {
            let mut changes = [rules.effect.stat_changes, &[(stat, stages)]].concat();
            changes.sort_unstable();
            rules.effect.stat_changes = changes.leak();
        }
    }
    Ok(())
}
