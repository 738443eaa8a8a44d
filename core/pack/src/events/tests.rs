use super::*;

const GOOD: &str = "\
event 1 cask
title A Cask
weight 5
when weather fog
say A cask!
choice Fish it out
  needs trait sot
  costs gold 5
  odds 40, +20 type water
  win [Mine!] cries {hand}.
  gives rum +3, item tar
  lose It sinks.
  gives crown -2, then cask
choice Sail on
  result You sail on.
";

fn compiled(text: &str) -> Result<String, String> {
    compile(
        &[TextFile::new("sea.txt", text)],
        &|c| c.is_ascii(),
        &|item| item == "TAR",
    )
    .map_err(|error| error.to_string())
}

#[test]
fn an_event_becomes_a_static() {
    let source = compiled(GOOD).unwrap();
    for part in [
        "static CASK: Event = Event { number: 1, title: \"A Cask\", weight: 5, hostile: false",
        "when: &[Condition::Weather(Weather::Fog)]",
        "Risk::Odds(40, &[(20, Condition::Type(Element::Water))])",
        "[Effect::Goods(Goods::Rum, 3), Effect::Item(items::TAR)]",
        "[Effect::Standing(Some(Faction::Crown), -2), Effect::Then(1)]",
        "ALL: [&Event; 1] = [&sea::CASK]",
    ] {
        assert!(source.contains(part), "{part} is not in {source}");
    }
}

#[test]
fn faults_name_their_line() {
    let long = "a".repeat(161);
    for (good, bad, fault) in [
        ("event 1 cask\n", "", "1: expected `event NUMBER NAME`"),
        (
            "event 1",
            "event 128",
            "1: `128` is not a number from 0 to 127",
        ),
        (
            "choice Sail on",
            "event 1 keg",
            "14: an earlier event has this number",
        ),
        ("title A Cask", "# Untitled.", "1: an event needs a `title`"),
        ("title A Cask", "title", "2: expected a keyword, and"),
        ("weight", "wait", "3: `wait` is not a keyword"),
        (
            "weather fog",
            "weather hail",
            "4: `hail` is not one of fair,",
        ),
        ("weather fog", "moon", "4: `moon` is not a condition"),
        (
            "say A cask!",
            "# Untold.",
            "1: an event needs from 1 to 255 `say`",
        ),
        ("A cask!", "A cåsk!", "5: the font has no 'å'"),
        ("A cask!", &long, "5: it is over 160 bytes"),
        ("A cask!", "{hand} waves.", "5: there may be no pirate"),
        (
            "A cask!",
            "{other} waves.",
            "5: an event that comes by chance has no",
        ),
        ("A cask!", "{cat} waves.", "5: `cat` is not one of hand,"),
        ("Mine!]", "Mine!", "10: a bracket has no partner"),
        (
            "Fish it out",
            "Fish it out of the deep blue sea",
            "6: a title or a choice is at most 28",
        ),
        (
            "costs gold 5",
            "costs blood 5",
            "8: `blood 5` is not a cost",
        ),
        (
            "costs gold 5",
            "costs gold 5, shares 1",
            "6: a choice has at most one cost in gold",
        ),
        ("costs gold 5", "gives gold 5", "8: `gives` is out of place"),
        ("+20 type", "type", "9: `type` is not a number"),
        ("item tar", "item pitch", "11: there is no item `pitch`"),
        (
            "item tar",
            "desert, desert",
            "6: a choice changes at most 7",
        ),
        ("lose It", "result It", "6: a choice has one `result`, or"),
        ("then cask", "then keg", "13: there is no event `keg`"),
        ("crown -2", "fame -2", "13: `fame -2` is not an effect"),
        (
            "You sail on.",
            "Oh.\ngives leave",
            "16: there may be no pirate",
        ),
        (
            "You sail on.",
            "Oh.\ncosts rum 1",
            "1: one choice must have no `needs`",
        ),
        (
            "choice Sail on\n  result You sail on.",
            "",
            "1: an event needs from 2 to 5",
        ),
    ] {
        let error = compiled(&GOOD.replace(good, bad)).unwrap_err();
        assert!(error.starts_with(&format!("sea.txt:{fault}")), "{error}");
    }
}
