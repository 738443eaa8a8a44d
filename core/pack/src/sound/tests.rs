use brinebound_tables::sound::Note;

use super::band::Band;
use super::score::{self, Role, Score};
use crate::file::TextFile;

fn band(text: &str) -> Result<Band, String> {
    Band::parse(&TextFile::new("band.txt", text)).map_err(|error| error.to_string())
}

fn parse(role: Role, text: &str) -> Result<Vec<Score>, String> {
    let band = band("fife square\nviol saw\nk sine note=c2")?;
    let mut scores = Vec::new();
    score::parse(&TextFile::new("a.txt", text), &band, role, &mut scores)
        .map_err(|error| error.to_string())?;
    Ok(scores)
}

fn tune(body: &str) -> Result<Score, String> {
    parse(Role::Music, &format!("tune a\n{body}")).map(|mut scores| scores.remove(0))
}

/// The key, instrument and frames of each note of a section's lead.
fn lead(body: &str, section: usize) -> Vec<(u8, u8, u16)> {
    let parts = |note: &Note| (note.key, note.instrument, note.frames);
    let score = tune(body).unwrap();
    score.sections[section][0].iter().map(parts).collect()
}

#[test]
fn notes_are_held_across_bars_and_rests_are_joined() {
    assert_eq!(
        lead(
            "step 5\nbar 3\nlead @viol | c4 f#5 - | - . . |\nlead bb2 k a4",
            0
        ),
        [
            (60, 1, 5),
            (78, 1, 15),
            (0, 0, 10),
            (46, 1, 5),
            (36, 2, 5),
            (69, 1, 5)
        ]
    );
}

#[test]
fn steps_swing_and_divide_without_losing_a_frame() {
    let notes = lead("step 10 6\nlead @fife c4,d4,e4 f4 -,g4 a4", 0);
    let frames: Vec<u16> = notes.iter().map(|note| note.2).collect();
    assert_eq!(frames, [3, 3, 4, 11, 5, 6]);
}

#[test]
fn a_percent_sign_repeats_the_last_bar() {
    assert_eq!(
        lead("step 1\nbar 2\nlead @fife | c4 d4 | % |\nlead | % |", 0),
        lead("step 1\nlead @fife c4 d4 c4 d4 c4 d4", 0)
    );
}

#[test]
fn sections_are_stored_once_and_keep_the_instrument() {
    let body = "step 1\nplay A loop B B A\nsection A\nlead @viol c4\nsection B\nlead d4";
    let score = tune(body).unwrap();
    assert_eq!(score.sections.len(), 2);
    assert_eq!((score.order, score.loop_start), (vec![0, 1, 1, 0], Some(1)));
    assert_eq!(lead(body, 1), [(62, 1, 1)]);
}

#[test]
fn faults_in_a_tune_name_their_line() {
    let too_long = format!("lead @fife c4{}", " -".repeat(40_000));
    for (body, message) in [
        ("", "1: a tune has notes, in 1 to 255 sections"),
        ("bar 2\nlead @fife c4 - | c4", "4: bar 2 has 1 steps, not 2"),
        ("lead @fife c4 | c4", "3: set `bar` before the first bar"),
        ("lead @fife c4\nbass k k", "3: `bass` has 2 steps here, but"),
        ("section A\nbass k", "3: this section has no lead"),
        ("lead @fife h4", "3: `h4` is not a note"),
        ("lead @fife c9", "3: `c9` is not a note"),
        ("lead @fife c4,", "3: `` is not a note"),
        ("lead @kazoo c4", "3: there is no instrument `kazoo`"),
        ("lead c4", "3: choose an `@instrument` before"),
        ("lead - k", "3: `-` has no note to hold"),
        ("lead %", "3: `%` has no bar to repeat"),
        ("lead k,k,k", "3: `k,k,k` has more notes than"),
        (&too_long, "3: a note lasts at most 65535 frames"),
        ("step 0", "3: `step` takes a number from 1 to 255, not `0`"),
        ("step\nlead k", "4: set `step` before the first note"),
        ("lead k\nstep 3", "4: set `step` before the notes"),
        ("tempo 90", "3: `tempo` is not a voice or a setting"),
        ("play B\nsection A\nlead k", "3: there is no section `B`"),
        ("play A loop\nsection A\nlead k", "3: `play` must end with"),
        ("play loop A loop A\nsection A", "3: a tune has one `loop`"),
        ("section A\nsection A", "4: this name is already taken"),
        ("lead k\ntune a", "4: this name is already taken"),
        ("fanfare\nlead k", "1: a fanfare belongs in the `effects`"),
    ] {
        let error = tune(&format!("step 2\n{body}")).unwrap_err();
        assert!(error.starts_with(&format!("a.txt:{message}")), "{error}");
    }
}

#[test]
fn an_effect_ends_and_only_a_fanfare_has_backing() {
    let effect = |body| parse(Role::Effect, &format!("tune a\nstep 1\n{body}"));
    assert_eq!(
        effect("play loop A\nsection A\nlead k").unwrap_err(),
        "a.txt:1: an effect cannot loop"
    );
    assert_eq!(
        effect("lead k\nbass k").unwrap_err(),
        "a.txt:1: an effect has only a lead, unless it is a `fanfare`"
    );
    assert!(effect("fanfare\nlead k\nbass k").unwrap()[0].is_fanfare);
}

#[test]
fn an_instruments_bends_are_written_in_cents() {
    let source = band("a saw vibrato=50 slide=-200").unwrap().source();
    assert!(source.contains("vibrato: 128,"), "{source}");
    assert!(source.contains("slide: -512 "), "{source}");
}

#[test]
fn faults_in_an_instrument_name_their_line() {
    for (text, message) in [
        ("fife", "1: expected `name wave setting=value ...`"),
        ("fife tin", "1: `tin` is not a wave"),
        ("c4 saw", "1: `c4` is a note, so it cannot be a name"),
        ("a saw\na sine", "2: this name is already taken"),
        ("a saw level=101", "1: `level` takes a number from 0 to 100"),
        ("a saw echo=1", "1: an instrument has no setting `echo`"),
        ("a saw note=x", "1: `x` is not a note"),
    ] {
        let error = band(text).err().unwrap();
        assert!(error.starts_with(&format!("band.txt:{message}")), "{error}");
    }
}
