//! `lab world`, `lab island` and `lab dungeon`.

use crate::sandbox::{Sandbox, decode_png};

#[test]
fn the_world_lists_nodes_and_routes_and_its_chart_and_islands_are_drawn() {
    let sandbox = Sandbox::new();
    let world = sandbox
        .run("lab world --png chart.png")
        .quiet()
        .json()
        .remove(0);
    let fields = |list: &str| {
        let names = world[list][0].as_object().unwrap().keys();
        Vec::from_iter(names.map(String::as_str)).join(" ")
    };
    assert_eq!(
        fields("nodes"),
        "id x y island biome faction port town dungeon base name level"
    );
    assert_eq!(fields("routes"), "from to days");
    sandbox.run("lab island --node 0 --png home.png").quiet();
    for file in ["chart.png", "home.png"] {
        let (width, height, pixels) = decode_png(&sandbox.read(file));
        assert!(width.min(height) > 240 && pixels.chunks(3).any(|it| it != &pixels[..3]));
    }
    sandbox
        .run("lab island --node 999 --png x.png")
        .refuses("there is no node 999");
}

#[test]
fn every_floor_is_in_the_picture() {
    let sandbox = Sandbox::new();
    sandbox
        .run("lab dungeon --seed 1 --node 25 --png temple.png")
        .quiet();
    let (width, height, _) = decode_png(&sandbox.read("temple.png"));
    assert_eq!((width, height), (3 * 512, 512));
}

#[test]
fn a_node_that_has_none_is_an_error() {
    let sandbox = Sandbox::new();
    for (node, cause) in [(0, "node 0 has no dungeon"), (99, "there is no node 99")] {
        sandbox
            .run(&format!("lab dungeon --seed 1 --node {node} --png x.png"))
            .fails(cause);
    }
}
