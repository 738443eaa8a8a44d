//! Species, with the stats and types of their default forms.

use brinebound_tables::bestiary::{Element, Evolution, Lesson, SpeciesId, Stats};

use super::extras::Extras;
use super::folder::Folder;
use super::growth::{self, Curve};
use super::keyed::{self, Keyed, Once};
use super::types::{Kind, Types};
use super::{MAX_SPECIES, words};
use crate::AssetError;

const STAT_NAMES: [&str; 6] = [
    "hp",
    "attack",
    "defense",
    "special-attack",
    "special-defense",
    "speed",
];
const MAX_FORMS: usize = 16 * MAX_SPECIES;
const MAX_BASE_EXPERIENCE: u16 = 9999;

/// A species as the tables describe it. What is `None` will be guessed.
pub(super) struct Draft {
    pub(super) id: SpeciesId,
    pub(super) number: u16,
    pub(super) identifier: String,
    pub(super) name: &'static str,
    pub(super) primary: Kind,
    pub(super) secondary: Option<Kind>,
    pub(super) base: Stats<u8>,
    pub(super) base_experience: Option<u16>,
    pub(super) capture_rate: Option<u8>,
    pub(super) growth: Curve,
    pub(super) legendary: bool,
    /// The number of its earlier form.
    pub(super) evolves_from: Option<u32>,
    /// The first form of its line, which may be itself.
    pub(super) root: SpeciesId,
    /// How many evolutions it is from that.
    pub(super) stage: usize,
    pub(super) first_level: u8,
    pub(super) evolutions: Vec<Evolution>,
    pub(super) learnset: Vec<Lesson>,
    pub(super) extras: Extras,
}

impl Draft {
    /// The sum of its base stats.
    pub(super) fn total(&self) -> u16 {
        self.base.into_array().map(u16::from).iter().sum()
    }

    pub(super) fn is(&self, element: Element) -> bool {
        self.primary.element == element || self.secondary.is_some_and(|it| it.element == element)
    }
}

pub(super) struct Roster {
    pub(super) species: Keyed<Draft>,
    /// For each row of `pokemon.csv`, the number of the species whose default form it is.
    pub(super) forms: Keyed<Option<u32>>,
}

/// A species while its rows are gathered from four tables.
struct Parts {
    identifier: String,
    evolves_from: Option<u32>,
    capture_rate: Option<u8>,
    growth: Curve,
    legendary: bool,
    form: Option<u32>,
    base_experience: Option<u16>,
    stats: [Option<u8>; 6],
    types: [Option<Kind>; 2],
}

pub(super) fn read(
    folder: &Folder,
    types: &Types,
    notes: &mut Vec<String>,
) -> Result<Roster, AssetError> {
    let mut parts = read_list(folder)?;
    let names = ("pokemon_species_names.csv", "pokemon_species_id");
    let names = words::read_names(folder, names, &parts, |it| &it.identifier, notes)?;
    let forms = read_forms(folder, &mut parts)?;
    read_stats(folder, &forms, &mut parts)?;
    read_types(folder, &forms, types, &mut parts)?;

    let mut place = 0;
    let species = parts.try_map(|number, it| {
        let name = names.get(number).copied().unwrap_or_default();
        let form = it.form.ok_or_else(|| {
            parts.error(
                number,
                "id",
                format!("{name} has no default form in pokemon.csv"),
            )
        })?;
        let lacks = |what: String| forms.error(form, "id", format!("{name} has no {what}"));
        let stat = |index: usize| {
            let (id, stat) = (index + 1, STAT_NAMES[index]);
            it.stats[index]
                .ok_or_else(|| lacks(format!("{stat} (stat_id {id}) in pokemon_stats.csv")))
        };
        let id = SpeciesId(place);
        place += 1;
        Ok(Draft {
            id,
            number: number as u16,
            identifier: it.identifier.clone(),
            name,
            base: Stats {
                hp: stat(0)?,
                attack: stat(1)?,
                defense: stat(2)?,
                special_attack: stat(3)?,
                special_defense: stat(4)?,
                speed: stat(5)?,
            },
            primary: it.types[0]
                .ok_or_else(|| lacks("type in slot 1 in pokemon_types.csv".into()))?,
            secondary: it.types[1],
            base_experience: it.base_experience,
            capture_rate: it.capture_rate,
            growth: it.growth,
            legendary: it.legendary,
            evolves_from: it.evolves_from,
            root: id,
            stage: 0,
            first_level: 1,
            evolutions: Vec::new(),
            learnset: Vec::new(),
            extras: Extras::default(),
        })
    })?;
    Ok(Roster { species, forms })
}

fn read_list(folder: &Folder) -> Result<Keyed<Parts>, AssetError> {
    let curves = growth::read(folder)?;
    let (mut table, [id, identifier, evolves_from, capture_rate, growth_rate]) = folder.table(
        "pokemon_species.csv",
        [
            "id",
            "identifier",
            "evolves_from_species_id",
            "capture_rate",
            "growth_rate_id",
        ],
    )?;
    let [legendary, mythical] = table.optional(["is_legendary", "is_mythical"])?;
    let mut parts = Keyed::new(&table);
    while let Some(row) = table.next_row()? {
        row.number(id, 1..=u16::MAX)?;
        let rate = keyed::id(&row, growth_rate)?;
        let flags = [row.flag(legendary)?, row.flag(mythical)?];
        let species = Parts {
            identifier: words::identifier(&row, identifier)?,
            evolves_from: row
                .optional_number(evolves_from, 0..=u32::MAX)?
                .filter(|&id| id > 0),
            capture_rate: row
                .optional_number(capture_rate, 0..=u8::MAX)?
                .map(|rate| rate.max(1)),
            growth: curves.get(&rate).ok_or_else(|| {
                row.error(
                    growth_rate,
                    format!("experience.csv has no growth rate {rate}"),
                )
            })?,
            legendary: flags.contains(&Some(true)),
            form: None,
            base_experience: None,
            stats: [None; 6],
            types: [None; 2],
        };
        parts.insert(&row, id, species)?;
        parts.limit(&row, id, MAX_SPECIES, "species")?;
    }
    parts.unless_empty()
}

fn read_forms(folder: &Folder, parts: &mut Keyed<Parts>) -> Result<Keyed<Option<u32>>, AssetError> {
    let (mut table, [id, species_id, experience, is_default]) = folder.table(
        "pokemon.csv",
        ["id", "species_id", "base_experience", "is_default"],
    )?;
    let mut forms = Keyed::new(&table);
    while let Some(row) = table.next_row()? {
        let species = parts.find_mut(&row, species_id)?;
        let number = keyed::id(&row, species_id)?;
        let counts = row.flag(is_default)?.unwrap_or(true);
        forms.insert(&row, id, counts.then_some(number))?;
        forms.limit(&row, id, MAX_FORMS, "forms")?;
        if !counts {
            continue;
        }
        if let Some(other) = species.form.replace(keyed::id(&row, id)?) {
            let cause = format!("species {number} already has a default form, with the id {other}");
            return Err(row.error(is_default, cause));
        }
        let points = row.optional_number(experience, 0..=MAX_BASE_EXPERIENCE)?;
        species.base_experience = points.filter(|&points| points > 0);
    }
    forms.unless_empty()
}

fn read_stats(
    folder: &Folder,
    forms: &Keyed<Option<u32>>,
    parts: &mut Keyed<Parts>,
) -> Result<(), AssetError> {
    let (mut table, [form, stat, value]) =
        folder.table("pokemon_stats.csv", ["pokemon_id", "stat_id", "base_stat"])?;
    let mut once = Once::new();
    while let Some(row) = table.next_row()? {
        let number = *forms.find(&row, form)?;
        if let Some(species) = number.and_then(|number| parts.get_mut(number)) {
            let index = row.number(stat, 1..=STAT_NAMES.len())? - 1;
            once.check((number, index), &row, stat)?;
            species.stats[index] = Some(row.number(value, 1..=u8::MAX)?);
        }
    }
    Ok(())
}

fn read_types(
    folder: &Folder,
    forms: &Keyed<Option<u32>>,
    types: &Types,
    parts: &mut Keyed<Parts>,
) -> Result<(), AssetError> {
    let (mut table, [form, type_id, slot]) =
        folder.table("pokemon_types.csv", ["pokemon_id", "type_id", "slot"])?;
    let (mut slots, mut kinds) = (Once::new(), Once::new());
    while let Some(row) = table.next_row()? {
        let number = *forms.find(&row, form)?;
        if let Some(species) = number.and_then(|number| parts.get_mut(number)) {
            let kind = (*types.kinds.find(&row, type_id)?)
                .ok_or_else(|| row.error(type_id, "type_efficacy.csv has no row for this type"))?;
            let index = row.number(slot, 1..=species.types.len())? - 1;
            slots.check((number, index), &row, slot)?;
            kinds.check((number, kind.id), &row, type_id)?;
            species.types[index] = Some(kind);
        }
    }
    Ok(())
}
