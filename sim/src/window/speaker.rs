//! The sound card. Nothing else in the simulator knows which library drives it.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, SyncSender};

use brinebound_core::{Sound, Synth};
use maudio::audio::sample_rate::SampleRate;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::wav::{FRAME_SAMPLES, SAMPLE_RATE};

/// The card's clock and the game's drift apart. Past this many frames behind, sound skips ahead.
const MAX_LAG: usize = 5;
/// A late frame is covered by holding the last one. After this many, the game has stalled.
const MAX_REPEATS: u32 = 6;

pub(super) struct Speaker {
    frames: SyncSender<Sound>,
    /// Plays for as long as it lives.
    _device: Device<i16>,
}

impl Speaker {
    /// `None` where there is nothing to play on.
    pub(super) fn open() -> Option<Self> {
        // With no card, ALSA prints a page of errors as it looks for one.
        #[cfg(target_os = "linux")]
        let _hush = gag::Gag::stderr();
        let (frames, incoming) = mpsc::sync_channel(4 * MAX_LAG);
        let mut stream = Stream::new(incoming);
        let mut device = DeviceBuilder::playback()
            .i16()
            .playback_channels(1)
            .sample_rate(SampleRate::Custom(SAMPLE_RATE))
            .with_callback(move |_, samples| stream.fill(samples))
            .ok()?;
        device.device_start().ok()?;
        Some(Self {
            frames,
            _device: device,
        })
    }

    /// Queues one frame's sound.
    pub(super) fn play(&self, sound: Sound) {
        // A card that has stopped taking sound must not stop the game.
        let _ = self.frames.try_send(sound);
    }
}

/// The card's side of the queue. It is synthesised here, so a late frame is a longer note, not a
/// click.
struct Stream {
    incoming: Receiver<Sound>,
    waiting: VecDeque<Sound>,
    synth: Synth,
    playing: Sound,
    samples_left: usize,
    repeats: u32,
}

impl Stream {
    fn new(incoming: Receiver<Sound>) -> Self {
        Self {
            incoming,
            waiting: VecDeque::with_capacity(MAX_LAG),
            synth: Synth::new(SAMPLE_RATE),
            playing: Sound::default(),
            samples_left: 0,
            repeats: 0,
        }
    }

    fn fill(&mut self, mut samples: &mut [i16]) {
        while !samples.is_empty() {
            if self.samples_left == 0 {
                self.next_frame();
            }
            let (now, later) = samples.split_at_mut(self.samples_left.min(samples.len()));
            self.synth.render(&self.playing, now);
            self.samples_left -= now.len();
            samples = later;
        }
    }

    fn next_frame(&mut self) {
        for sound in self.incoming.try_iter() {
            if self.waiting.len() == MAX_LAG {
                self.waiting.pop_front();
            }
            self.waiting.push_back(sound);
        }
        match self.waiting.pop_front() {
            Some(sound) => (self.playing, self.repeats) = (sound, 0),
            None if self.repeats < MAX_REPEATS => self.repeats += 1,
            None => self.playing = Sound::default(),
        }
        self.samples_left = FRAME_SAMPLES;
    }
}
