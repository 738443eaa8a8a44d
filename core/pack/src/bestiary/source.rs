//! A bestiary as Rust source.

use std::fmt::Write;

use brinebound_tables::bestiary::{Bestiary, Move, MoveEffect, Species, Type};

use crate::source::{array, sprite};

/// The expression for a `Bestiary`. It needs the types of `brinebound_tables` in scope.
pub(super) fn bestiary(bestiary: &Bestiary) -> String {
    let Bestiary {
        identity,
        types,
        species,
        moves,
        abilities,
        starters,
    } = bestiary;
    let mut curves = Vec::new();
    let species = array(species.iter().map(|it| one_species(it, &mut curves)));
    let types = array(types.iter().map(one_type));
    let moves = array(moves.iter().map(one_move));

    let mut out = String::from("{\n#[allow(unused_imports)]\n");
    out += "use {AbilityEffect::*, Ailment::*, Biome::*, Element::*, MoveClass::*, Stat::*};\n";
    for (index, curve) in curves.iter().enumerate() {
        let _ = writeln!(out, "static GROWTH_{index}: [u32; 100] = {curve:?};");
    }
    let _ = writeln!(
        out,
        "Bestiary {{ identity: {identity}, starters: {starters:?},\nabilities: &{abilities:?},\n\
         types: &{types},\nmoves: &{moves},\nspecies: &{species} }}\n}}"
    );
    out
}

fn one_type(
    Type {
        name,
        element,
        efficacy,
    }: &Type,
) -> String {
    format!("\nType {{ name: {name:?}, element: {element:?}, efficacy: &{efficacy:?} }}")
}

fn one_move(it: &Move) -> String {
    let Move {
        number,
        name,
        type_id,
        class,
        power,
        accuracy,
        pp,
        priority,
        effect,
    } = it;
    let effect = match *effect {
        MoveEffect::NONE => "MoveEffect::NONE".to_owned(),
        // Its one slice lacks only the `&`.
        _ => format!("{effect:?}").replace('[', "&["),
    };
    format!(
        "\nMove {{ number: {number}, name: {name:?}, type_id: {type_id:?}, class: {class:?}, \
         power: {power}, accuracy: {accuracy}, pp: {pp}, priority: {priority}, effect: {effect} }}"
    )
}

/// Species share their growth curves, which are gathered in `curves`.
fn one_species(it: &Species, curves: &mut Vec<&'static [u32; 100]>) -> String {
    let Species {
        number,
        name,
        lore,
        primary,
        secondary,
        base,
        base_experience,
        capture_rate,
        growth,
        learnset,
        evolutions,
        first_level,
        ability,
        habitat,
        movement,
        legendary,
        picture,
        icon,
    } = it;
    let curve = curves
        .iter()
        .position(|curve| curve == growth)
        .unwrap_or_else(|| {
            curves.push(growth);
            curves.len() - 1
        });
    let (picture, icon) = (sprite(picture), sprite(icon));
    format!(
        "\nSpecies {{ number: {number}, name: {name:?}, lore: {lore:?}, primary: {primary:?}, \
         secondary: {secondary:?}, base: {base:?}, base_experience: {base_experience}, \
         capture_rate: {capture_rate}, growth: &GROWTH_{curve}, learnset: &{learnset:?}, \
         evolutions: &{evolutions:?}, first_level: {first_level}, ability: {ability:?}, \
         habitat: {habitat:?}, movement: {movement:?}, legendary: {legendary}, \
         picture: {picture}, icon: {icon} }}"
    )
}
