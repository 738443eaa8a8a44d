//! The instruments: one to a line, as `name wave setting=value ...`.

use brinebound_tables::sound::{Instrument, SEMITONE, Wave};

use super::{number, stave};
use crate::file::TextFile;
use crate::{AssetError, source};

/// Every instrument that a tune may ask for.
pub(super) struct Band(Vec<Member>);

struct Member {
    name: String,
    instrument: Instrument,
    /// A drum has a key of its own, so its name alone is a note.
    key: Option<u8>,
}

impl Band {
    pub(super) fn parse(file: &TextFile) -> Result<Self, AssetError> {
        let mut band = Self(Vec::new());
        for line in file.statements() {
            let member = member(line.text).map_err(|cause| line.error(cause))?;
            if band.find(&member.name).is_some() {
                return Err(line.error("this name is already taken"));
            }
            if u8::try_from(band.0.len()).is_err() {
                return Err(line.error("there are at most 256 instruments"));
            }
            band.0.push(member);
        }
        Ok(band)
    }

    /// An instrument's index, and its own key if it has one.
    pub(super) fn find(&self, name: &str) -> Option<(u8, Option<u8>)> {
        (0..=u8::MAX)
            .zip(&self.0)
            .find(|(_, member)| member.name == name)
            .map(|(index, member)| (index, member.key))
    }

    pub(super) fn source(&self) -> String {
        let instruments = self
            .0
            .iter()
            .map(|member| format!("{:?}", member.instrument).replacen("wave: ", "wave: Wave::", 1));
        format!(
            "static INSTRUMENTS: [Instrument; {}] = {};\n",
            self.0.len(),
            source::array(instruments)
        )
    }
}

fn member(text: &str) -> Result<Member, String> {
    let mut words = text.split_whitespace();
    let (Some(name), Some(wave_name)) = (words.next(), words.next()) else {
        return Err("expected `name wave setting=value ...`".into());
    };
    source::constant_name(name)?;
    if stave::key(name).is_some() {
        return Err(format!("`{name}` is a note, so it cannot be a name"));
    }
    let mut key = None;
    let mut instrument = Instrument {
        wave: wave(wave_name)?,
        level: 100,
        sustain: 100,
        ..Instrument::default()
    };
    for word in words {
        let (setting, value) = word
            .split_once('=')
            .ok_or_else(|| format!("expected `setting=value`, not `{word}`"))?;
        let percent = || number(setting, value, 0, 100);
        let frames = || number(setting, value, 0, 255);
        let cents = |least| number::<i32>(setting, value, least, 1200).map(|c| c * SEMITONE / 100);
        match setting {
            "level" => instrument.level = percent()?,
            "attack" => instrument.attack = frames()?,
            "decay" => instrument.decay = frames()?,
            "sustain" => instrument.sustain = percent()?,
            "release" => instrument.release = frames()?,
            "vibrato" => instrument.vibrato = cents(0)? as u16,
            "delay" => instrument.vibrato_delay = frames()?,
            "slide" => instrument.slide = cents(-1200)? as i16,
            "note" => key = Some(stave::key(value).ok_or_else(|| stave::not_a_note(value))?),
            _ => return Err(format!("an instrument has no setting `{setting}`")),
        }
    }
    Ok(Member {
        name: name.to_owned(),
        instrument,
        key,
    })
}

fn wave(name: &str) -> Result<Wave, String> {
    match name {
        "sine" => Ok(Wave::Sine),
        "triangle" => Ok(Wave::Triangle),
        "square" => Ok(Wave::Square),
        "pulse" => Ok(Wave::Pulse),
        "saw" => Ok(Wave::Saw),
        "noise" => Ok(Wave::Noise),
        _ => Err(format!(
            "`{name}` is not a wave: use sine, triangle, square, pulse, saw or noise"
        )),
    }
}
