//! `lab world` and `lab island`: the sea of a seed, and the levels in it.

use std::path::Path;

use anyhow::{Context, Result};
use brinebound_core::{Atlas, Colour, IslandPortrait, Seed};
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::SimulatorDisplay;
use serde_json::{Value, json};

use crate::console;
use crate::screen::Picture;

pub(super) fn world(seed: Seed, png: Option<&Path>) -> Result<()> {
    let atlas = Atlas::new(seed);
    if let Some(path) = png {
        picture(Atlas::SIZE, |pixel| atlas.draw(pixel)).write_png(path)?;
    }
    let nodes = atlas.nodes().map(|(node, name)| {
        json!({
            "id": node.id,
            "x": node.position.0,
            "y": node.position.1,
            "island": node.island,
            "biome": node.biome,
            "faction": node.faction,
            "port": node.port,
            "town": node.town,
            "dungeon": node.dungeon,
            "base": node.base,
            "name": name.to_string(),
            "level": node.level,
        })
    });
    let routes = atlas
        .routes()
        .map(|([from, to], days)| json!({"from": from, "to": to, "days": days}));
    console::print(json!({
        "nodes": nodes.collect::<Value>(),
        "routes": routes.collect::<Value>(),
    }))
}

pub(super) fn island(seed: Seed, node: usize, png: &Path) -> Result<()> {
    let atlas = Atlas::new(seed);
    let island = atlas.island(node).with_context(|| {
        let last = atlas.nodes().count() - 1;
        format!("there is no node {node}: the sea of seed {seed} has nodes 0 to {last}")
    })?;
    picture((IslandPortrait::SIZE, IslandPortrait::SIZE), |pixel| {
        island.draw(pixel)
    })
    .write_png(png)
}

fn picture(
    (width, height): (usize, usize),
    draw: impl FnOnce(&mut dyn FnMut(usize, usize, Colour)),
) -> Picture {
    let mut display =
        SimulatorDisplay::with_default_color(Size::new(width as u32, height as u32), Colour(0));
    draw(&mut |x, y, colour| {
        let Ok(()) = Pixel(Point::new(x as i32, y as i32), colour).draw(&mut display);
    });
    Picture::of(&display)
}
