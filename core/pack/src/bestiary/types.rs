//! Types, and the chart of what each does to each.

use std::collections::{BTreeMap, BTreeSet};

use brinebound_tables::bestiary::{Element, Type, TypeId};

use super::folder::Folder;
use super::keyed::{self, Keyed, Once};
use super::words;
use crate::AssetError;

const MAX_TYPES: usize = 64;

/// The game's type that stands for each of the schema's usual types with another name.
const LIKENESSES: [(&str, Element); 12] = [
    ("normal", Element::Beast),
    ("flying", Element::Wind),
    ("poison", Element::Venom),
    ("ground", Element::Stone),
    ("rock", Element::Stone),
    ("steel", Element::Stone),
    ("bug", Element::Grass),
    ("electric", Element::Lightning),
    ("ice", Element::Frost),
    ("dragon", Element::Fire),
    ("dark", Element::Ghost),
    ("fairy", Element::Psychic),
];

/// A type that has a place in the chart.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub(super) id: TypeId,
    pub(super) element: Element,
}

pub(super) struct Types {
    /// `None` for a type that the chart leaves out.
    pub(super) kinds: Keyed<Option<Kind>>,
    pub(super) table: &'static [Type],
}

struct Listed {
    identifier: String,
    element: Option<Element>,
}

pub(super) fn read(folder: &Folder, notes: &mut Vec<String>) -> Result<Types, AssetError> {
    let listed = read_list(folder)?;
    let names = ("type_names.csv", "type_id");
    let names = words::read_names(folder, names, &listed, |it| &it.identifier, notes)?;
    let chart = read_chart(folder, &listed)?;
    let charted: BTreeSet<u32> = chart
        .keys()
        .flat_map(|&(one, other)| [one, other])
        .collect();

    let (mut table, mut strangers) = (Vec::new(), Vec::new());
    let kinds = listed.try_map(|number, listed| {
        let Some(&name) = names.get(number).filter(|_| charted.contains(&number)) else {
            return Ok(None);
        };
        let element = listed.element.unwrap_or_else(|| {
            strangers.push(name.to_owned());
            Element::Beast
        });
        let factor = |&target: &u32| chart.get(&(number, target)).copied().unwrap_or(100);
        let id = TypeId(table.len() as u8);
        table.push(Type {
            name,
            element,
            efficacy: charted.iter().map(factor).collect::<Vec<_>>().leak(),
        });
        Ok(Some(Kind { id, element }))
    })?;

    words::note(
        notes,
        "types with no `element`, which count as Beast",
        &strangers,
    );
    let unsaid = charted.len().pow(2) - chart.len();
    if unsaid > 0 {
        notes.push(format!(
            "pairs of types with no row in the chart, which do plain damage: {unsaid}"
        ));
    }
    Ok(Types {
        kinds,
        table: table.leak(),
    })
}

fn read_list(folder: &Folder) -> Result<Keyed<Listed>, AssetError> {
    let (mut table, [id, identifier]) = folder.table("types.csv", ["id", "identifier"])?;
    let [element] = table.optional(["element"])?;
    let mut listed = Keyed::new(&table);
    while let Some(row) = table.next_row()? {
        let identifier = words::identifier(&row, identifier)?;
        let own = Element::ALL.map(|element| (element.identifier(), element));
        let likeness = own
            .iter()
            .chain(&LIKENESSES)
            .find(|(name, _)| *name == identifier);
        let element = (row.optional_word(element, &Element::ALL, Element::identifier)?)
            .or(likeness.map(|&(_, element)| element));
        listed.insert(
            &row,
            id,
            Listed {
                identifier,
                element,
            },
        )?;
        listed.limit(&row, id, MAX_TYPES, "types")?;
    }
    listed.unless_empty()
}

/// Percentages, by the ids of the attacking and the defending type.
fn read_chart(
    folder: &Folder,
    listed: &Keyed<Listed>,
) -> Result<BTreeMap<(u32, u32), u8>, AssetError> {
    let (mut table, [attacker, target, factor]) = folder.table(
        "type_efficacy.csv",
        ["damage_type_id", "target_type_id", "damage_factor"],
    )?;
    let (mut chart, mut once) = (BTreeMap::new(), Once::new());
    while let Some(row) = table.next_row()? {
        listed.find(&row, attacker)?;
        listed.find(&row, target)?;
        let pair = (keyed::id(&row, attacker)?, keyed::id(&row, target)?);
        once.check(pair, &row, target)?;
        match row.number(factor, i64::MIN..=i64::MAX)? {
            percent @ (0 | 50 | 100 | 200) => chart.insert(pair, percent as u8),
            _ => return Err(row.refuse(factor, "0, 50, 100 or 200")),
        };
    }
    if chart.is_empty() {
        return Err(AssetError::new(table.name(), "it has no rows"));
    }
    Ok(chart)
}
