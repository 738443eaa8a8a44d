//! A place in a tune.

use brinebound_tables::sound::{Note, Tune, VOICES};

use super::voice::Voice;

/// A tune that is being played.
#[derive(Clone, Copy, Debug)]
pub(super) struct Playback {
    tune: &'static Tune,
    /// The first tick only sets this, so a tune's first frame is heard whether it was asked for
    /// before or after the tick.
    has_begun: bool,
    /// An index into the tune's order.
    place: usize,
    tracks: [Track; VOICES],
}

/// What is left of one voice's part in a section.
#[derive(Clone, Copy, Debug)]
struct Track {
    notes: &'static [Note],
    /// How many frames of the first note have passed.
    age: u16,
}

impl Playback {
    pub(super) fn new(tune: &'static Tune) -> Option<Self> {
        Some(Self {
            tune,
            has_begun: false,
            place: 0,
            tracks: tracks(tune, 0)?,
        })
    }

    pub(super) fn is_of(&self, tune: &Tune) -> bool {
        core::ptr::eq(self.tune, tune)
    }

    /// Moves on by a frame, and says whether there is more to hear.
    pub(super) fn advance(&mut self, may_loop: bool) -> bool {
        if !core::mem::replace(&mut self.has_begun, true) {
            return true;
        }
        self.tracks.iter_mut().for_each(Track::advance);
        let [lead, ..] = &self.tracks;
        if !lead.notes.is_empty() {
            return true;
        }
        let loop_start = self.tune.loop_start.filter(|_| may_loop);
        self.enter(self.place + 1) || loop_start.is_some_and(|place| self.enter(place.into()))
    }

    fn enter(&mut self, place: usize) -> bool {
        let Some(tracks) = tracks(self.tune, place) else {
            return false;
        };
        (self.place, self.tracks) = (place, tracks);
        true
    }

    /// What the voice of that number is doing.
    pub(super) fn voice(&self, number: usize, volume: u8) -> Voice {
        let Track { notes, age } = self.tracks[number];
        let sounding = notes.first().and_then(|&note| {
            let instrument = self.tune.instruments.get(usize::from(note.instrument))?;
            Some(Voice::of(note, instrument, age, volume))
        });
        sounding.unwrap_or_default()
    }
}

fn tracks(tune: &Tune, place: usize) -> Option<[Track; VOICES]> {
    let section = tune.sections.get(usize::from(*tune.order.get(place)?))?;
    Some(section.voices.map(|notes| Track { notes, age: 0 }))
}

impl Track {
    fn advance(&mut self) {
        if let [note, later @ ..] = self.notes {
            self.age += 1;
            if self.age >= note.frames {
                (self.notes, self.age) = (later, 0);
            }
        }
    }
}
