//! What the `state` command prints.

use brinebound_core::{Frame, Game};
use serde_json::{Map, Value, json};

/// One line of JSON about a game that has played `frames` frames, and whose screen is `screen`.
pub fn state_line(frames: u64, game: &Game, screen: &Frame) -> String {
    let report = game.report();
    let party = report.party().map(|member| {
        json!({"name": member.name, "level": member.level, "hp": member.hp, "max_hp": member.max_hp})
    });
    let bag = report
        .bag()
        .map(|(name, count)| (name.to_owned(), count.into()));
    json!({
        "frame": frames,
        "scene": report.scene(),
        "text": screen.texts().collect::<Value>(),
        "gold": report.gold(),
        "party": party.collect::<Value>(),
        "bag": bag.collect::<Map<_, _>>(),
    })
    .to_string()
}
