//! `--wav`: what would be heard, as a file.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use brinebound_core::{Sound, Synth};
use hound::{SampleFormat, WavSpec, WavWriter};

pub(crate) const SAMPLE_RATE: u32 = 48_000;
pub(crate) const FRAME_SAMPLES: usize = SAMPLE_RATE as usize / 60;
/// A WAV file counts its bytes in 32 bits, which is a little over this.
const MAX_HOURS: u64 = 12;

pub(crate) struct Wav {
    path: PathBuf,
    writer: WavWriter<BufWriter<File>>,
    synth: Synth,
}

impl Wav {
    /// Starts a file that is to hold this many frames.
    pub(crate) fn create(path: &Path, frames: u64) -> Result<Self> {
        let fits = frames <= MAX_HOURS * 60 * 60 * 60;
        ensure!(
            fits,
            "a WAV file holds {MAX_HOURS} hours, and this script is longer"
        );
        let format = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        Ok(Self {
            path: path.to_owned(),
            writer: WavWriter::create(path, format).with_context(|| trouble(path))?,
            synth: Synth::new(SAMPLE_RATE),
        })
    }

    pub(crate) fn add_frame(&mut self, sound: &Sound) -> Result<()> {
        let mut samples = [0; FRAME_SAMPLES];
        self.synth.render(sound, &mut samples);
        let mut writer = self.writer.get_i16_writer(FRAME_SAMPLES as u32);
        samples
            .into_iter()
            .for_each(|sample| writer.write_sample(sample));
        writer.flush().with_context(|| trouble(&self.path))
    }

    pub(crate) fn finish(self) -> Result<()> {
        self.writer.finalize().with_context(|| trouble(&self.path))
    }
}

fn trouble(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
