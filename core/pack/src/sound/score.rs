//! Whole tunes: their settings, their sections and the order that those are played in.

use brinebound_tables::sound::{Note, VOICES};

use super::band::Band;
use super::number;
use super::stave::{Metre, Stave};
use crate::file::{Line, TextFile};
use crate::{AssetError, source};

const VOICE_NAMES: [&str; VOICES] = ["lead", "harmony", "bass", "drums"];

/// What the tunes of a folder are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Music,
    Effect,
}

/// A checked tune.
#[derive(Debug)]
pub(super) struct Score {
    pub(super) name: String,
    pub(super) sections: Vec<[Vec<Note>; VOICES]>,
    pub(super) order: Vec<u8>,
    pub(super) loop_start: Option<u8>,
    pub(super) is_fanfare: bool,
}

/// Adds the tunes of a file to `scores`.
pub(super) fn parse(
    file: &TextFile,
    band: &Band,
    role: Role,
    scores: &mut Vec<Score>,
) -> Result<(), AssetError> {
    let lines: Vec<Line> = file.statements().collect();
    for lines in lines.chunk_by(|_, next| split(next).0 != "tune") {
        let heading = lines[0];
        let ("tune", name) = split(&heading) else {
            return Err(heading.error("expected `tune name`"));
        };
        let name = source::constant_name(name).map_err(|cause| heading.error(cause))?;
        if scores.iter().any(|score| score.name == name) {
            return Err(heading.error("this name is already taken"));
        }
        let mut draft = Draft::default();
        for &line in &lines[1..] {
            draft.read(line, band).map_err(|cause| line.error(cause))?;
        }
        let score = draft.finish(name, heading)?;
        check_role(&score, role).map_err(|cause| heading.error(cause))?;
        scores.push(score);
    }
    Ok(())
}

/// A line's first word, and the rest.
fn split<'a>(line: &Line<'a>) -> (&'a str, &'a str) {
    let parts = line.text.split_once(char::is_whitespace);
    parts.map_or((line.text, ""), |(first, rest)| (first, rest.trim()))
}

fn check_role(score: &Score, role: Role) -> Result<(), &'static str> {
    let mut backing = score.sections.iter().flat_map(|voices| &voices[1..]);
    let has_backing = backing.any(|notes| !notes.is_empty());
    match role {
        Role::Music if score.is_fanfare => Err("a fanfare belongs in the `effects` folder"),
        Role::Effect if score.loop_start.is_some() => Err("an effect cannot loop"),
        Role::Effect if has_backing && !score.is_fanfare => {
            Err("an effect has only a lead, unless it is a `fanfare`")
        }
        _ => Ok(()),
    }
}

/// A tune as far as it has been read.
#[derive(Default)]
struct Draft<'a> {
    metre: Metre,
    is_fanfare: bool,
    play: Option<Line<'a>>,
    sections: Vec<Section<'a>>,
}

struct Section<'a> {
    /// Empty for the notes of a tune that has no `section` lines.
    name: &'a str,
    start: Line<'a>,
    staves: [Stave; VOICES],
}

impl<'a> Draft<'a> {
    fn read(&mut self, line: Line<'a>, band: &Band) -> Result<(), String> {
        let (keyword, rest) = split(&line);
        if let Some(voice) = VOICE_NAMES.iter().position(|&name| name == keyword) {
            if self.sections.is_empty() {
                self.open_section("", line);
            }
            let last = self.sections.len() - 1;
            return self.sections[last].staves[voice].write(rest, &self.metre, band);
        }
        match keyword {
            "step" | "bar" if !self.sections.is_empty() => {
                return Err(format!("set `{keyword}` before the notes and sections"));
            }
            "step" => {
                let lengths = rest.split_whitespace();
                let lengths = lengths.map(|word| number(keyword, word, 1, 255));
                self.metre.step_frames = lengths.collect::<Result<_, _>>()?;
            }
            "bar" => self.metre.steps_in_bar = Some(number(keyword, rest, 1, 64)?),
            "fanfare" if rest.is_empty() => self.is_fanfare = true,
            "fanfare" => return Err("`fanfare` stands alone on its line".into()),
            "play" if self.play.is_some() => return Err("a tune has one `play` line".into()),
            "play" => self.play = Some(line),
            "section" if rest == "loop" || rest.split_whitespace().count() != 1 => {
                return Err("a section's name is one word, other than `loop`".into());
            }
            "section" if self.sections.iter().any(|known| known.name == rest) => {
                return Err("this name is already taken".into());
            }
            "section" => self.open_section(rest, line),
            _ => return Err(format!("`{keyword}` is not a voice or a setting")),
        }
        Ok(())
    }

    /// Each voice keeps the instrument that it had.
    fn open_section(&mut self, name: &'a str, start: Line<'a>) {
        let mut staves: [Stave; VOICES] = Default::default();
        if let Some(last) = self.sections.last() {
            for (stave, before) in staves.iter_mut().zip(&last.staves) {
                stave.instrument = before.instrument;
            }
        }
        self.sections.push(Section {
            name,
            start,
            staves,
        });
    }

    fn finish(self, name: String, heading: Line) -> Result<Score, AssetError> {
        let count = u8::try_from(self.sections.len()).ok();
        let count = count.filter(|&count| count > 0);
        let count = count.ok_or_else(|| heading.error("a tune has notes, in 1 to 255 sections"))?;
        let (order, loop_start) = match self.play {
            Some(line) => self.order(split(&line).1).map_err(|e| line.error(e))?,
            None => ((0..count).collect(), None),
        };
        let sections = self.sections.into_iter().map(Section::finish);
        Ok(Score {
            name,
            sections: sections.collect::<Result<_, _>>()?,
            order,
            loop_start,
            is_fanfare: self.is_fanfare,
        })
    }

    /// The sections that a `play` line names, and the place that it loops back to.
    fn order(&self, words: &str) -> Result<(Vec<u8>, Option<u8>), String> {
        let mut order = Vec::new();
        let mut loop_start = None;
        for word in words.split_whitespace() {
            let place = u8::try_from(order.len()).map_err(|_| "at most 256 sections are played")?;
            if word != "loop" {
                let index = self.sections.iter().position(|known| known.name == word);
                order.push(index.ok_or_else(|| format!("there is no section `{word}`"))? as u8);
            } else if loop_start.replace(place).is_some() {
                return Err("a tune has one `loop`".into());
            }
        }
        if order.len() == usize::from(loop_start.unwrap_or(0)) {
            return Err("`play` must end with a section".into());
        }
        Ok((order, loop_start))
    }
}

impl Section<'_> {
    fn finish(self) -> Result<[Vec<Note>; VOICES], AssetError> {
        let lead = self.staves[0].steps;
        if lead == 0 {
            return Err(self.start.error("this section has no lead"));
        }
        for (Stave { steps, .. }, name) in self.staves.iter().zip(VOICE_NAMES) {
            if ![0, lead].contains(steps) {
                let cause = format!("`{name}` has {steps} steps here, but `lead` has {lead}");
                return Err(self.start.error(cause));
            }
        }
        Ok(self.staves.map(|stave| stave.notes))
    }
}
